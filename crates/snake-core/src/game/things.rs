//! All that lies on one cell, for a frontend that draws cell by cell.

use super::{Board, Cell, Feature, Food, Patrol, Seat, Tile};

/// One of the things that lie on a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Thing {
    /// The ground, under everything else.
    Floor,
    /// A wall.
    Wall,
    /// Ground that no snake can reach.
    Sealed,
    /// One end of a pair of portals, by the pair's place in [`Board::portals`].
    Portal(usize),
    /// A key, door, plate, gate or exit, a patrol's beat, shed skin, a closing edge or a hazard.
    Feature(Feature),
    /// A fruit, a bonus or poison.
    Food(Food),
    /// A segment behind the head of the snake in this seat.
    Body(Seat),
    /// The head of the snake in this seat.
    Head(Seat),
    /// A patrol.
    Patrol(Patrol),
}

impl Board {
    /// All that lies on a cell, the lowest first, so a frontend with room for one thing draws the
    /// last. There is always one, and outside the board it is a wall.
    ///
    /// ```
    /// use snake_core::game::{Game, Seat, Setup, Thing};
    ///
    /// let game = Game::new(&Setup::default(), 1)?;
    /// let head = game.board().snake(Seat::FIRST).head();
    /// assert!(game.board().things_on(head).eq([Thing::Floor, Thing::Head(Seat::FIRST)]));
    /// # Ok::<(), snake_core::text::BadValue>(())
    /// ```
    pub fn things_on(&self, cell: Cell) -> impl Iterator<Item = Thing> {
        let tile = self.tile(cell);
        let ground = match tile {
            Tile::Wall => Thing::Wall,
            Tile::Sealed => Thing::Sealed,
            Tile::Portal => {
                let pair = self.portals().iter().position(|ends| ends.contains(&cell));
                Thing::Portal(pair.unwrap_or_default())
            }
            _ => Thing::Floor,
        };
        let on_floor = (ground == Thing::Floor).then(|| self.things_on_floor(cell, tile));
        [ground].into_iter().chain(on_floor.into_iter().flatten())
    }

    fn things_on_floor(&self, cell: Cell, tile: Tile) -> impl Iterator<Item = Thing> {
        let body = match tile {
            Tile::Snake(seat) if self.snake(seat).head() != cell => Some(Thing::Body(seat)),
            _ => None,
        };
        // Where snakes may cross, a head can lie on a tile that names another snake.
        let heads = self.snakes().iter().filter(move |it| it.is_on_board() && it.head() == cell);
        let patrols = self.patrols().filter(move |patrol| patrol.cell == cell);
        self.features_on(cell)
            .map(Thing::Feature)
            .chain(self.food_at(cell).map(Thing::Food))
            .chain(body)
            .chain(heads.map(|snake| Thing::Head(snake.seat())))
            .chain(patrols.map(Thing::Patrol))
    }
}
