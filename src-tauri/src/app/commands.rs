//! What the page may ask for. Each command leaves the main thread, so none can freeze the window.

use std::io::{Read, Write};
use std::sync::Arc;

use merels_session::{Refusal, Reply};
use serde::{Deserialize, Serialize};
use tauri::ipc::Response;
use tauri::{AppHandle, Manager, WebviewWindow, Wry};
use tauri_plugin_clipboard_manager::ClipboardExt;
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};
use tauri_plugin_fs::{FsExt, OpenOptions};

use super::host::Host;

/// One byte more than the largest record, which is enough to tell that a file is too big.
const MOST_BYTES_READ: u64 = 20 * 1024 * 1024 + 1;

/// Why the system did not do as asked, in its own words.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum SystemError {
    #[error("the file could not be used: {message}")]
    File { message: String },
    #[error("the clipboard could not be used: {message}")]
    Clipboard { message: String },
}

impl From<std::io::Error> for SystemError {
    fn from(error: std::io::Error) -> Self {
        Self::File { message: error.to_string() }
    }
}

impl From<tauri_plugin_clipboard_manager::Error> for SystemError {
    fn from(error: tauri_plugin_clipboard_manager::Error) -> Self {
        Self::Clipboard { message: error.to_string() }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Haptic {
    Tap,
    Mill,
    Capture,
    End,
}

/// Takes plain JSON, so that a malformed request gets a [`Refusal`] like any other.
#[tauri::command]
pub(super) async fn request(app: AppHandle, request: serde_json::Value) -> Result<Reply, Refusal> {
    blocking(move || app.state::<Arc<Host>>().request(serde_json::from_value(request)?)).await
}

/// The bytes of a file that the player picks, or `null` if none is picked.
#[tauri::command]
pub(super) async fn open_file(window: WebviewWindow) -> Result<Response, SystemError> {
    blocking(move || {
        let Some(address) = file_dialog(&window).blocking_pick_file() else {
            return Ok(Response::new("null".to_owned()));
        };
        // On Android the address is `content://`, which only the plugin can open.
        let file = window.fs().open(address, OpenOptions::new().read(true).clone())?;
        let mut bytes = Vec::new();
        file.take(MOST_BYTES_READ).read_to_end(&mut bytes)?;
        Ok(Response::new(bytes))
    })
    .await
}

/// Whether the player chose a place for the file.
#[tauri::command]
pub(super) async fn save_file(
    window: WebviewWindow,
    name: String,
    bytes: Vec<u8>,
) -> Result<bool, SystemError> {
    blocking(move || {
        let Some(address) = file_dialog(&window).set_file_name(name).blocking_save_file() else {
            return Ok(false);
        };
        let options = OpenOptions::new().write(true).create(true).truncate(true).clone();
        window.fs().open(address, options)?.write_all(&bytes)?;
        Ok(true)
    })
    .await
}

#[tauri::command]
pub(super) async fn read_clipboard(app: AppHandle) -> Result<String, SystemError> {
    blocking(move || Ok(app.clipboard().read_text()?)).await
}

#[tauri::command]
pub(super) async fn write_clipboard(app: AppHandle, text: String) -> Result<(), SystemError> {
    blocking(move || Ok(app.clipboard().write_text(text)?)).await
}

#[tauri::command]
pub(super) async fn haptic(app: AppHandle, kind: Haptic) {
    blocking(move || super::platform::vibrate(&app, kind)).await;
}

fn file_dialog(window: &WebviewWindow) -> FileDialogBuilder<Wry> {
    let dialog = window.dialog().file();
    #[cfg(desktop)]
    let dialog = dialog.set_parent(window);
    dialog
}

async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    tauri::async_runtime::spawn_blocking(work).await.expect("a command panicked")
}
