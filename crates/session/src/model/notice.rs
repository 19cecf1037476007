//! News that stays on screen until the player has seen it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Notice {
    /// A file was damaged, and now has the name `new_name`.
    Damaged {
        #[serde(rename = "keptAs")]
        new_name: String,
    },
    /// A file comes from a newer version, and now has the name `new_name`.
    Newer {
        #[serde(rename = "keptAs")]
        new_name: String,
    },
    /// The system would not hand out a file. It stays where it is.
    Unreadable {
        name: String,
        cause: String,
    },
    /// A file that could not be read had to make way for a new one, and now has the name `new_name`.
    MovedUnread {
        new_name: String,
    },
    SaveFailed {
        cause: String,
    },
    /// The engine's data could not be had, so the plain search stands in.
    PlainSearch,
}

#[derive(Debug, Default)]
pub(crate) struct Notices(Vec<Notice>);

impl Notices {
    pub(crate) fn post(&mut self, notice: Notice) {
        if !self.0.contains(&notice) {
            self.0.push(notice);
        }
    }

    pub(crate) fn withdraw(&mut self, is_over: impl Fn(&Notice) -> bool) {
        self.0.retain(|notice| !is_over(notice));
    }

    pub(crate) fn to_vec(&self) -> Vec<Notice> {
        self.0.clone()
    }
}
