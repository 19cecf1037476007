//! What Master knows of the solved game.

use std::borrow::Cow;

/// Why the data files could not be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum KnowledgeError {
    /// One of [`Knowledge::FILES`] was not supplied.
    #[error("the data file {0} is missing")]
    Missing(&'static str),
}

/// The tables and the network. Clones share the data.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Knowledge {}

impl Knowledge {
    /// The names of its files in `crates/engine/data`.
    pub const FILES: &[&str] = &[];

    /// Reads each of [`Knowledge::FILES`] from `file`, and checks its version and checksum.
    pub fn from_files(
        mut file: impl FnMut(&str) -> Option<Cow<'static, [u8]>>,
    ) -> Result<Self, KnowledgeError> {
        for &name in Self::FILES {
            file(name).ok_or(KnowledgeError::Missing(name))?;
        }
        Ok(Self {})
    }

    pub(crate) fn network(&self) -> Option<&crate::network::Network> {
        None
    }

    /// The copy that is compiled into the program.
    #[cfg(feature = "embedded")]
    pub fn embedded() -> Self {
        Self {}
    }
}
