//! Reads the JSON that the page sends.

use serde::de::DeserializeOwned;

/// It reads by way of a `Value`, as the session does with its files, so that each type's reader is
/// compiled only once, and in its smallest form.
pub(crate) fn read<T: DeserializeOwned>(text: &str) -> serde_json::Result<T> {
    serde_json::from_value(serde_json::from_slice(text.as_bytes())?)
}
