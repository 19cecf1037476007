//! What Master knows of the solved game.

use std::borrow::Cow;
use std::sync::Arc;

use merels_rules::Rules;

use crate::network::Network;
use crate::tables::{DataError, Endings, Opening, is_solved_game};

const NETWORK: &str = "network.bin";
const OPENING: &str = "opening.bin";
const ENDINGS: &str = "endings.bin";

/// Why the data files could not be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum KnowledgeError {
    /// One of [`Knowledge::FILES`] was not supplied.
    #[error("the data file {0} is missing")]
    Missing(&'static str),
    /// One of them is damaged, or of another kind or version.
    #[error("{0}: {1}")]
    Unusable(&'static str, DataError),
}

pub(crate) struct Data {
    pub(crate) network: Network,
    pub(crate) opening: Opening,
    pub(crate) endings: Endings,
}

/// The tables and the network. Clones share the data.
#[derive(Clone)]
pub struct Knowledge(pub(crate) Arc<Data>);

impl Knowledge {
    /// The names of its files in `crates/engine/data`.
    pub const FILES: &[&str] = &[NETWORK, OPENING, ENDINGS];

    /// Whether the data applies to games under `rules`: the standard ones, with any rules for draws.
    ///
    /// ```
    /// use merels_engine::Knowledge;
    /// use merels_rules::{Preset, Rules};
    ///
    /// assert!(Knowledge::covers(Rules::default().with_draw_after(0)));
    /// assert!(!Knowledge::covers(Preset::Lasker.rules()));
    /// ```
    pub fn covers(rules: Rules) -> bool {
        is_solved_game(rules)
    }

    /// Reads each of [`Knowledge::FILES`] from `file`, and checks its version and checksum.
    pub fn from_files(
        mut file: impl FnMut(&str) -> Option<Cow<'static, [u8]>>,
    ) -> Result<Self, KnowledgeError> {
        let mut read = |name| file(name).ok_or(KnowledgeError::Missing(name));
        let unusable = |name| move |cause| KnowledgeError::Unusable(name, cause);
        Ok(Self(Arc::new(Data {
            network: Network::open(read(NETWORK)?).map_err(unusable(NETWORK))?,
            opening: Opening::from_bytes(read(OPENING)?).map_err(unusable(OPENING))?,
            endings: Endings::from_bytes(read(ENDINGS)?).map_err(unusable(ENDINGS))?,
        })))
    }

    /// The copy that is compiled into the program.
    #[cfg(feature = "embedded")]
    pub fn embedded() -> Self {
        let file = |name: &str| {
            Some(Cow::Borrowed(match name {
                NETWORK => &include_bytes!("../data/network.bin")[..],
                OPENING => include_bytes!("../data/opening.bin"),
                ENDINGS => include_bytes!("../data/endings.bin"),
                _ => return None,
            }))
        };
        Self::from_files(file).expect("the tests open the same files")
    }
}

impl std::fmt::Debug for Knowledge {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Knowledge").finish_non_exhaustive()
    }
}
