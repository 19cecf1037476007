//! Versioned JSON files, read and written so that nothing is lost.

use std::collections::{BTreeMap, BTreeSet};

use super::storage::{Storage, StorageError};
use crate::model::{Notice, Notices};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The content of a file: a JSON object, stored with a `format` number beside its own fields.
pub(crate) trait Stored: Serialize + DeserializeOwned {
    const FORMAT: u32;
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    format: u32,
    #[serde(flatten)]
    content: &'a T,
}

#[derive(Deserialize)]
struct Header {
    format: u32,
}

enum Unusable {
    Damaged,
    Newer,
}

pub(crate) struct Files {
    storage: Box<dyn Storage>,
    /// Files that could be neither used nor moved, and so must not be written over.
    stuck: BTreeSet<String>,
    /// What could not be written, to try again.
    unsaved: BTreeMap<String, Vec<u8>>,
    pub(crate) notices: Notices,
}

impl Files {
    pub(crate) fn new(storage: Box<dyn Storage>) -> Self {
        let (stuck, unsaved, notices) = Default::default();
        Self { storage, stuck, unsaved, notices }
    }

    /// Reads a file and passes it through `check`. One that fails is set aside, with a notice.
    pub(crate) fn load<S: Stored, T>(
        &mut self,
        name: &str,
        check: impl FnOnce(S) -> Option<T>,
    ) -> Option<T> {
        let bytes = match self.unsaved.get(name) {
            Some(bytes) => Ok(bytes.clone()),
            None => self.storage.read(name).transpose()?,
        };
        let content = bytes.map_err(|_| Unusable::Damaged).and_then(|bytes| decode(&bytes));
        let checked = content.and_then(|content| check(content).ok_or(Unusable::Damaged));
        checked.map_err(|why| self.set_aside(name, &why)).ok()
    }

    /// Writes a file. A failure posts a notice, which stays until [`Files::retry`] succeeds.
    pub(crate) fn save<S: Stored>(&mut self, name: &str, content: &S) {
        match serde_json::to_vec(&Versioned { format: S::FORMAT, content }) {
            Ok(bytes) => self.write(name.to_owned(), bytes),
            Err(error) => self.report_failure(&StorageError::new(error)),
        }
    }

    /// Whether all that was given to [`Files::save`] has been written.
    pub(crate) fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub(crate) fn list(&self, prefix: &str) -> Result<Vec<String>, StorageError> {
        self.storage.list(prefix)
    }

    /// Sets aside a file that was loaded, and has since proved to be damaged.
    pub(crate) fn set_aside_damaged(&mut self, name: &str) {
        self.set_aside(name, &Unusable::Damaged);
    }

    /// Writes again what could not be written before.
    pub(crate) fn retry(&mut self) {
        for (name, bytes) in self.unsaved.clone() {
            if self.try_write(&name, &bytes).is_ok() {
                self.mark_saved(&name);
            }
        }
    }

    pub(crate) fn report_failure(&mut self, error: &StorageError) {
        self.withdraw_failures();
        self.notices.post(Notice::SaveFailed { cause: error.to_string() });
    }

    fn write(&mut self, name: String, bytes: Vec<u8>) {
        match self.try_write(&name, &bytes) {
            Ok(()) => self.mark_saved(&name),
            Err(error) => {
                self.report_failure(&error);
                self.unsaved.insert(name, bytes);
            }
        }
    }

    fn try_write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        if self.stuck.contains(name) {
            let new_name = self.storage.set_aside(name)?;
            self.stuck.remove(name);
            self.notices.post(Notice::Damaged { new_name });
        }
        self.storage.write(name, bytes)
    }

    fn mark_saved(&mut self, name: &str) {
        if self.unsaved.remove(name).is_some() && self.unsaved.is_empty() {
            self.withdraw_failures();
        }
    }

    pub(crate) fn withdraw_failures(&mut self) {
        self.notices.withdraw(|notice| matches!(notice, Notice::SaveFailed { .. }));
    }

    fn set_aside(&mut self, name: &str, why: &Unusable) {
        let new_name = self.storage.set_aside(name).unwrap_or_else(|_| {
            self.stuck.insert(name.to_owned());
            name.to_owned()
        });
        self.notices.post(match why {
            Unusable::Damaged => Notice::Damaged { new_name },
            Unusable::Newer => Notice::Newer { new_name },
        });
    }
}

fn decode<S: Stored>(bytes: &[u8]) -> Result<S, Unusable> {
    let header: Header = serde_json::from_slice(bytes).map_err(|_| Unusable::Damaged)?;
    if header.format > S::FORMAT {
        return Err(Unusable::Newer);
    }
    serde_json::from_slice(bytes).map_err(|_| Unusable::Damaged)
}
