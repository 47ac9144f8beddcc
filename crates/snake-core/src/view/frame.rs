//! One moment of the game, lent to a renderer.

use std::time::Duration;

use super::{Figure, Panel, Roster, SnakeColour, Status, Theme};
use crate::game::{Board, Cell, Direction, Food, Outcome, Seat, Snake};
use crate::language::Language;

/// Everything that is on screen at one moment. All its text is safe to print.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Frame<'a> {
    /// The board after the latest move.
    pub board: &'a Board,
    /// How the game ended, once it has.
    pub outcome: Option<Outcome>,
    /// Whether it ended in something to celebrate: a player's win, or a new best score.
    pub is_triumph: bool,
    /// Recent meals, oldest first.
    pub meals: &'a [Meal],
    /// The cells that a pilot means to enter, when the player asked to see them.
    pub plan: Vec<Cell>,
    /// Names to show beside the heads, while players look for their snakes.
    pub tags: Vec<(Seat, String)>,
    /// The snakes that are reacting to their players' keys while a round waits, each with the
    /// progress of its reaction, from 0 to 1. Their tags react too.
    pub answers: Vec<(Seat, f32)>,
    /// The status line.
    pub status: Status,
    /// The menu or notice, if there is one.
    pub panel: Option<Panel>,
    /// The language of its words. Han letters differ by it, so tell it to the fonts.
    pub language: Language,
    /// The theme. Draw with [`colours`](Self::colours), which suits it to this game.
    pub theme: &'static Theme,
    /// Whether the player asked for no animation but the snake's movement.
    pub reduced_motion: bool,
    /// Whether the player asked for plain ASCII.
    pub ascii: bool,
    /// Whether the player asked for more than ASCII, whatever the screen seems to have.
    pub unicode: bool,
    /// Whether the player asked for the whole screen.
    pub fullscreen: bool,
    /// Whether the player asked for arrows to tap on a touch screen.
    pub touch_pad: bool,
    /// The snake of whoever looks at this screen, or the one that they follow.
    pub viewer: Seat,
    /// A recorded snake that is being raced. It moves with the others, and touches nothing.
    pub ghost: Option<&'a Snake>,
    /// The editor's cursor.
    pub cursor: Option<Cell>,
    /// What the editor shows on cells, later ones over earlier ones.
    pub marks: Vec<(Cell, Mark)>,
    snake_colours: Vec<(Seat, SnakeColour)>,
    /// The seats of the people at this screen, if there are several.
    pub(crate) party: Vec<Seat>,
    /// The level's own theme, which holds unless the player has chosen one.
    pub(crate) level_theme: Option<&'static Theme>,
    /// Whether other screens show this game too. If so, a snake's colour is never chosen locally.
    pub(crate) is_shared: bool,
    since_move: Duration,
    interval: Duration,
}

/// What the editor says about a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// No snake can get here.
    Unreachable,
    /// A snake that gets here cannot get out again.
    DeadEnd,
    /// A snake starts here, facing this way.
    Start(Seat, Direction),
    /// The editor's warning is about this cell, such as a start that must crash. It comes last.
    Doomed,
    /// One end of a pair of portals, by the number that [`Theme::portal`] takes.
    Portal(usize),
    /// The stroke that is being made would change this cell.
    Stroke,
}

/// A food that was eaten.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meal {
    /// Who ate it.
    pub seat: Seat,
    /// What it was.
    pub food: Food,
    /// When.
    pub tick: u64,
}

impl<'a> Frame<'a> {
    /// An effect is over this long after the move that began it. Frames stop coming then.
    pub const LONGEST_EFFECT: Duration = Duration::from_millis(2500);
    /// A gate shows a warning for this many moves before it shuts.
    pub const GATE_WARNING: u32 = 3;
    /// Shed skin looks broken for this many moves before it goes.
    pub const SKIN_CRUMBLING: u32 = 12;

    pub(crate) fn new(
        board: &'a Board,
        outcome: Option<Outcome>,
        roster: &Roster,
        motion: &'a Motion,
        now: Duration,
        status: Status,
    ) -> Self {
        // A resting snake has just come back or swapped ends, so its player needs help to find it.
        let is_sought = |&&seat: &&Seat| {
            let snake = board.snake(seat);
            snake.is_alive() && snake.rest() > 0 && board.snakes().len() > 1 && outcome.is_none()
        };
        let sought = roster.local().iter().filter(is_sought);
        Self {
            board,
            outcome,
            is_triumph: matches!(outcome, Some(Outcome::Won(seat)) if roster.local().contains(&seat)),
            meals: &motion.meals,
            plan: Vec::new(),
            tags: sought.map(|&seat| (seat, roster.name(seat))).collect(),
            answers: Vec::new(),
            status,
            panel: None,
            language: Language::current(),
            theme: Theme::standard(),
            reduced_motion: false,
            ascii: false,
            unicode: false,
            fullscreen: false,
            touch_pad: false,
            viewer: roster.viewer(),
            ghost: None,
            cursor: None,
            marks: Vec::new(),
            snake_colours: Vec::new(),
            party: if roster.is_party() { roster.local().to_vec() } else { Vec::new() },
            level_theme: board.setup().level().and_then(|level| Theme::of_design(level.design())),
            is_shared: false,
            since_move: motion.since_move(now),
            interval: motion.interval,
        }
    }

    /// A board on which nothing moves, under a status line that says only `state`.
    pub(crate) fn still(board: &'a Board, state: impl Into<String>) -> Self {
        let (roster, status) = (Roster::new(board.setup(), &[]), Status::of_state(state));
        Self::new(board, None, &roster, const { &Motion::STILL }, Duration::ZERO, status)
    }

    /// The theme as this game needs it: each snake in the colour that its player chose, the
    /// viewer's marked as their own, and the fruit unlike any of them. Ask once for each frame.
    pub fn colours(&self) -> Theme {
        let theme = self.theme.clone().seen_from(self.viewer);
        let chosen = self.snake_colours.iter();
        let theme = chosen.fold(theme, |theme, &(seat, colour)| theme.recoloured(seat, colour));
        theme.with_clear_fruit(self.board.snakes().len())
    }

    /// Sets the theme. The viewer's snake gets the look `own`, unless it has one already or the
    /// game is shared.
    pub(crate) fn set_theme(&mut self, theme: &'static Theme, own: Option<SnakeColour>) {
        let is_given = self.snake_colours.iter().any(|&(seat, _)| seat == self.viewer);
        self.theme = theme;
        if let Some(colour) = own.filter(|_| !is_given && !self.is_shared) {
            self.colour_snake(self.viewer, colour);
        }
    }

    /// Gives a snake the look that its player chose. Of two that clash, the later one stays.
    pub(crate) fn colour_snake(&mut self, seat: Seat, colour: SnakeColour) {
        self.snake_colours.push((seat, colour));
    }

    /// The snakes to draw.
    pub fn snakes_on_board(&self) -> impl Iterator<Item = &'a Snake> + use<'a> {
        self.board.snakes().iter().filter(|snake| snake.is_on_board())
    }

    /// The snake whose colour stands beside a figure. Only a score has one, and only among
    /// several snakes.
    pub fn swatch_of(&self, figure: &Figure) -> Option<Seat> {
        figure.seat.filter(|_| self.board.snakes().len() > 1)
    }

    /// How far the snakes have glided from their previous cells to those on the board, from 0
    /// to 1. A drawing that follows it is never ahead of the rules.
    pub fn progress(&self) -> f32 {
        self.since_move.div_duration_f32(self.interval).min(1.0)
    }

    /// Seconds since the move that made `tick` began.
    pub fn age(&self, tick: u64) -> f32 {
        let moves = self.board.tick().saturating_sub(tick);
        self.since_move.as_secs_f32() + moves as f32 * self.interval.as_secs_f32()
    }

    /// Seconds that a move takes.
    pub fn pace(&self) -> f32 {
        self.interval.as_secs_f32()
    }

    /// The share of its time that a food has left, if its time is limited.
    pub fn time_left(&self, food: Food) -> Option<f32> {
        let until = food.until?;
        let moves = until.saturating_sub(self.board.tick()) as f32 - self.progress();
        Some((moves / (until - food.since) as f32).max(0.0))
    }
}

/// The recent past of a game, which is what animations are made from.
#[derive(Debug, Clone)]
pub(crate) struct Motion {
    moved_at: Option<Duration>,
    interval: Duration,
    meals: Vec<Meal>,
}

impl Motion {
    const MEALS_KEPT: usize = 8;

    /// At rest.
    pub(crate) const STILL: Self =
        Self { moved_at: None, interval: Duration::from_secs(1), meals: Vec::new() };

    /// Notes the move just made on `board`, which began `at` and takes `interval`.
    pub(crate) fn note(&mut self, board: &Board, at: Duration, interval: Duration) {
        (self.moved_at, self.interval) = (Some(at), interval);
        for snake in board.snakes() {
            self.meals.extend(snake.meal().map(|food| Meal {
                seat: snake.seat(),
                food,
                tick: board.tick(),
            }));
        }
        self.meals.drain(..self.meals.len().saturating_sub(Self::MEALS_KEPT));
    }

    pub(crate) fn is_at_rest(&self, now: Duration) -> bool {
        self.since_move(now) >= Frame::LONGEST_EFFECT
    }

    fn since_move(&self, now: Duration) -> Duration {
        self.moved_at.map_or(Frame::LONGEST_EFFECT, |at| now.saturating_sub(at))
    }
}
