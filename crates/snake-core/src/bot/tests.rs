//! Asking, on a fake clock and over a fake link.
