//! All that is saved: the files, the settings, progress in learning, and the library of games.

mod files;
pub(crate) mod library;
mod mistakes;
mod progress;
mod settings;
mod storage;

pub(crate) use self::files::{Files, Stored};
pub(crate) use self::mistakes::{MistakesSummary, OwnMistake, OwnMistakes};
pub(crate) use self::progress::Progress;
pub use self::settings::SETTINGS_FILE;
pub(crate) use self::settings::{Preferences, Settings};
pub use self::storage::{MemoryStorage, Storage, StorageError};
