//! Settings go through `tauri-plugin-store`, which left to itself can lose them.
//!
//! | the plugin | here |
//! |---|---|
//! | opens a damaged file as an empty store | opened empty, then reloaded, which reports it |
//! | saves with a plain write | it saves only to a draft, which the caller syncs and renames |
//! | auto-saves late, and drops the errors | off; each change is saved at once |
//! | writes every open store at exit | none stays open |

use std::path::Path;

use serde_json::{Map, Value};
use tauri::{AppHandle, Runtime};
use tauri_plugin_store::{Result, Store, StoreExt};

/// The store at `path`, as one JSON object.
pub(super) fn load<R: Runtime>(app: &AppHandle<R>, path: &Path) -> Result<Vec<u8>> {
    with_empty_store(app, path, |store| {
        store.reload()?;
        Ok(serde_json::to_vec(&Map::from_iter(store.entries()))?)
    })
}

/// Makes a store at `draft` from one JSON object.
pub(super) fn save<R: Runtime>(app: &AppHandle<R>, draft: &Path, object: &[u8]) -> Result<()> {
    let entries: Map<String, Value> = serde_json::from_slice(object)?;
    with_empty_store(app, draft, |store| {
        for (key, value) in entries {
            store.set(key, value);
        }
        store.save()
    })
}

fn with_empty_store<R: Runtime, T>(
    app: &AppHandle<R>,
    path: &Path,
    work: impl FnOnce(&Store<R>) -> Result<T>,
) -> Result<T> {
    let store = app.store_builder(path).create_new().disable_auto_save().build()?;
    let result = work(&store);
    store.close_resource();
    result
}
