//! Bots in other processes.
