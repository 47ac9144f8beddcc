//! The page of choices that are no rule of the game.

use super::{Menu, MenuPage, keys, language_row};
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::page::{Page, Way, item};
use crate::app::prompt::ask_name;
use crate::store::settings::{Preference, Settings};
use crate::view::words::shown_name;
use crate::view::words::{choice_name, colour_name};
use crate::view::{Control, Item, Layout, Line, SnakeColour, Theme, Tone, prizes};

const VOLUMES: [u8; 6] = [10, 20, 40, 60, 80, 100];

/// The options as the home screen opens them, with Quit, since a pad needs a way out too.
pub(super) fn options(cx: &Context<'_>) -> MenuPage {
    let mut page = choices(cx);
    if cx.screen.can_quit {
        page.button(item(say!("quit-game"), ""), |_| vec![Effect::quit()]);
    }
    page.with_back()
}

pub(in crate::app) fn options_in_a_game() -> Menu {
    Menu::new(|cx| choices(cx).with_back())
}

fn choices(cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Sheet, say!("options"));
    let settings = &cx.settings;
    let choice = |label: String, value: String| Item::new(Control::Choice, label, value);
    add_setting(&mut page, choice(say!("theme"), choice_name(settings.theme)), |settings, way| {
        settings.theme = way.among(Theme::all(), settings.theme);
    });
    let stars = cx.records.campaign().total_stars();
    let won = prizes().filter(|prize| prize.1 <= stars).map(|prize| prize.0);
    let colours: Vec<_> =
        [None].into_iter().chain(won.chain(SnakeColour::named()).map(Some)).collect();
    let snake = choice(say!("own-look"), colour_name(settings.snake_colour))
        .with_about(say!("own-look-help"));
    add_setting(&mut page, snake, move |settings, way| {
        settings.snake_colour = way.among(&colours, settings.snake_colour);
    });
    add_preferences(&mut page, &[Preference::Sound], cx);
    if cx.screen.offers(Preference::Sound) {
        let volume = choice(say!("volume"), settings.volume.to_string());
        let is_on = cx.screen.prefers(Preference::Sound, settings);
        let volume = if is_on { volume } else { volume.disabled(say!("volume-off")) };
        add_setting(&mut page, volume, |it, way| it.volume = way.along(&VOLUMES, it.volume));
    }
    if cx.screen.lacks_sound_device {
        page.panel.lines.push(Line::new(Tone::Warning, say!("no-sound-device")));
    }
    use Preference::{Ascii, Fullscreen, ReducedMotion, TouchPad, Vibration};
    add_preferences(&mut page, &[Vibration, TouchPad, Fullscreen, Ascii, ReducedMotion], cx);
    page.add(language_row(cx));
    let name = Item::new(Control::Link, say!("name"), shown_name(&settings.name))
        .with_about(say!("name-help"));
    page.button(name, |cx| vec![ask_name(|_| Effect::Redraw, cx)]);
    if !cx.screen.is_touched {
        page.link(item(say!("keys"), ""), keys::keys);
    }
    page
}

fn add_setting(
    page: &mut MenuPage,
    item: Item,
    step: impl Fn(&mut Settings, Way) + Clone + 'static,
) {
    page.choice(item, move |way, cx| {
        let mut settings = cx.settings.clone();
        step(&mut settings, way);
        vec![settings.into()]
    });
}

/// Adds a switch for each of these preferences that makes any difference on this screen.
pub(super) fn add_preferences(page: &mut MenuPage, preferences: &[Preference], cx: &Context<'_>) {
    for &preference in preferences.iter().filter(|&&it| cx.screen.offers(it)) {
        let ((label, help), is_on) =
            (preference.words(), cx.screen.prefers(preference, &cx.settings));
        let switch = Item::new(Control::Switch(is_on), label, "").with_about(help);
        page.button(switch, move |cx| vec![cx.settings.with(preference, !is_on).into()]);
    }
}
