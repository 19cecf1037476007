//! The computer player.

pub mod tables;
