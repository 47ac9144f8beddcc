//! The level editor.
