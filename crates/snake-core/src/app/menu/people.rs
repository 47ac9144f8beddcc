//! The names and colours of the people at a party.

use super::{Deed, MenuPage};
use crate::app::context::Context;
use crate::app::hud::player_lines;
use crate::app::page::{Field, Page, Row, item};
use crate::seats::GameKind;
use crate::text::NAME_LIMIT;
use crate::view::words::colour_name;
use crate::view::{Control, Item, Layout, Line, Roster, SnakeColour};

pub(super) fn lines(cx: &Context<'_>) -> Vec<Line> {
    let setup = cx.settings.game(GameKind::Party).setup;
    let names = cx.settings.names_for(Roster::new(&setup, &[]).local());
    player_lines(&Roster::with_people(&setup, &[], &names), cx)
}

pub(super) fn page(cx: &Context<'_>) -> MenuPage {
    let mut page = Page::new(Layout::Sheet, say!("people"));
    page.panel.lines = lines(cx);
    let players = cx.settings.game(GameKind::Party).setup.players();
    for index in 0..players {
        let player = cx.settings.player(index);
        let rename = move |name: String| {
            Deed::new(move |cx| {
                let mut settings = cx.settings.clone();
                settings.players[index].set_name(&name);
                vec![settings.into()]
            })
        };
        let name = item(say!("player-number", number = index + 1), player.name)
            .with_about(say!("type-name"));
        page.add(Row::field(name, Field::replacing(NAME_LIMIT), rename));

        let others = (0..players).filter(|&other| other != index);
        let taken: Vec<_> = others.filter_map(|other| cx.settings.player(other).colour).collect();
        let choices = SnakeColour::choices_beside(&taken);
        let colour = Item::new(
            Control::Choice,
            say!("colour-number", number = index + 1),
            colour_name(player.colour),
        );
        page.choice(colour, move |way, cx| {
            let mut settings = cx.settings.clone();
            settings.players[index].colour = way.among(&choices, settings.players[index].colour);
            vec![settings.into()]
        });
    }
    page.with_back()
}
