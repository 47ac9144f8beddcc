//! A level that is being drawn.
