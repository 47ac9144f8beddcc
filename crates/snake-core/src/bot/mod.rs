//! Bots that speak Battlesnake's protocol.
