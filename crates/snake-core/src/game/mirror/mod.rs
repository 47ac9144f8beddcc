//! A copy of a board that follows a game without its seed.
