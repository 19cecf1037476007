//! What a player does and sees.
