//! The session as a shell drives it: JSON in, JSON out.

mod app;
mod clock;
mod computer;
mod random_games;
mod replay;
mod saves;
mod turns;
