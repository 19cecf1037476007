//! The session and the computer player as WebAssembly, for the workers in `web/`.
//!
//! Requests, views, jobs and reports cross into JavaScript as JSON text. `web/env.d.ts` declares
//! this interface for the type checker.

mod browser;
mod json;
mod session;
mod thinker;

pub use browser::{Files, Listener};
pub use session::Session;
pub use thinker::Thinker;
