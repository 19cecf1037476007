//! What a player of Merels does and sees: a [`Request`] goes in and a [`View`] comes out.
//!
//! A [`Session`] knows neither Tauri nor the browser. A shell hands it storage, a clock and a
//! seed, passes requests and views along as JSON, and runs its [`Job`]s on a [`Worker`].
//!
//! ```
//! use std::sync::Arc;
//! use merels_session::{MemoryStorage, Session, SystemClock};
//!
//! let mut session = Session::open(Box::new(MemoryStorage::default()), Arc::new(SystemClock), 1);
//! let tap = r#"{"revision": 0, "command": {"board": {"do": "tap", "point": "d6"}}}"#;
//! session.handle(serde_json::from_str(tap)?)?;
//! assert!(session.job().is_some(), "the computer is to move");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod coach;
mod command;
mod editor;
mod files;
mod game_text;
mod host;
mod job;
mod learn;
mod library;
mod notice;
mod play;
mod refusal;
mod replay;
mod scene;
mod session;
mod settings;
mod shape;
mod sheet;
mod table;
mod view;

pub use coach::{Flaw, Review, Verdict, Worth};
pub use command::{Reply, Request};
pub use host::{Clock, MemoryStorage, Storage, StorageError, SystemClock};
pub use job::{Job, Report, Worker};
pub use learn::{Goal, Grade, Puzzle, PuzzleError, Theme};
pub use merels_engine::{Knowledge, Watch};
pub use refusal::Refusal;
pub use session::Session;
pub use settings::SETTINGS_FILE;
pub use view::View;
