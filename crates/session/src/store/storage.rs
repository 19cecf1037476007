//! Where a shell keeps the files.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A failure of [`Storage`], with the platform's own words for the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StorageError(String);

impl StorageError {
    /// Wraps the platform's error.
    pub fn new(cause: impl std::fmt::Display) -> Self {
        Self(cause.to_string())
    }
}

impl From<std::io::Error> for StorageError {
    fn from(error: std::io::Error) -> Self {
        Self::new(error)
    }
}

/// A flat folder of files. Names hold only ASCII letters, digits, `-` and `.`.
pub trait Storage: Send {
    /// The file's content, or `None` if there is no such file.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError>;

    /// Replaces the file so that a crash leaves either the old content or the new.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError>;

    /// Deletes the file, if there is one.
    fn remove(&mut self, name: &str) -> Result<(), StorageError>;

    /// The names that begin with `prefix`, in any order.
    fn list(&self, prefix: &str) -> Result<Vec<String>, StorageError>;

    /// Whether a write or a removal that returns `Ok` has only begun. The shell then gives the
    /// result of each to [`Session::write_ended`](crate::Session::write_ended).
    fn is_deferred(&self) -> bool {
        false
    }

    /// An unused name, beginning with `kept-`, under which the file can be set aside.
    fn name_to_keep(&self, name: &str) -> Result<String, StorageError> {
        let taken = self.list("kept-")?;
        let mut names = (1..).map(|number| format!("kept-{number}-{name}"));
        Ok(names.find(|name| !taken.contains(name)).unwrap_or_default())
    }

    /// Moves the file, untouched, to [`Storage::name_to_keep`], and returns that.
    fn set_aside(&mut self, name: &str) -> Result<String, StorageError> {
        let new_name = self.name_to_keep(name)?;
        let bytes = self.read(name)?.unwrap_or_default();
        self.write(&new_name, &bytes)?;
        self.remove(name)?;
        Ok(new_name)
    }
}

/// Files in memory. Its clones share them, so one can watch what a session stores.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage(Arc<Mutex<BTreeMap<String, Vec<u8>>>>);

impl MemoryStorage {
    fn files(&self) -> MutexGuard<'_, BTreeMap<String, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for MemoryStorage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(self.files().get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.files().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<(), StorageError> {
        self.files().remove(name);
        Ok(())
    }

    fn list(&self, prefix: &str) -> Result<Vec<String>, StorageError> {
        Ok(self.files().keys().filter(|name| name.starts_with(prefix)).cloned().collect())
    }
}
