//! What the page may ask for. Each command leaves the main thread, so none can freeze the window.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use merels_session::{Refusal, Reply};
use serde::{Deserialize, Serialize};
use tauri::ipc::Response;
use tauri::{AppHandle, Manager, WebviewWindow};

use super::arrivals::{self, Arrival};
use super::host::Host;
use super::{clipboard, dialogs};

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

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Haptic {
    Tap,
    Mill,
    Capture,
    End,
}

/// A file's content. Android passes only JSON, in which a list of numbers is slow and large.
#[derive(Deserialize)]
#[serde(untagged)]
pub(super) enum Bytes {
    Base64(String),
    List(Vec<u8>),
}

/// Takes plain JSON, so that a malformed request gets a [`Refusal`] like any other.
#[tauri::command]
pub(super) async fn request(app: AppHandle, request: serde_json::Value) -> Result<Reply, Refusal> {
    blocking(move || app.state::<Arc<Host>>().request(serde_json::from_value(request)?)).await
}

/// The bytes of a file that the player picks, or `null` if none is picked.
#[tauri::command]
pub(super) async fn open_file(window: WebviewWindow) -> Result<Response, SystemError> {
    let bytes = blocking(move || dialogs::open(&window)).await?;
    Ok(bytes.map_or_else(|| Response::new("null".to_owned()), Response::new))
}

/// The next thing that the app was asked to open: a link as text, a file as bytes, or `null`.
#[tauri::command]
pub(super) async fn take_arrival(window: WebviewWindow) -> Result<Response, SystemError> {
    Ok(match arrivals::take(window.app_handle()) {
        Some(Arrival::Link(link)) => Response::new(serde_json::Value::String(link).to_string()),
        Some(Arrival::File(file)) => {
            #[cfg(target_os = "ios")]
            let copy = arrivals::inbox_copy(&file);
            let bytes = blocking(move || dialogs::read(&window, file)).await;
            #[cfg(target_os = "ios")]
            if let Some(copy) = copy {
                // The player's own file is elsewhere, and a copy that stays only takes room.
                let _ = std::fs::remove_file(copy);
            }
            Response::new(bytes?)
        }
        None => Response::new("null".to_owned()),
    })
}

/// Whether the player chose a place for the file.
#[tauri::command]
pub(super) async fn save_file(
    window: WebviewWindow,
    name: String,
    mime: Option<String>,
    bytes: Bytes,
) -> Result<bool, SystemError> {
    blocking(move || {
        let bytes = match bytes {
            Bytes::Base64(text) => STANDARD.decode(text).map_err(std::io::Error::other)?,
            Bytes::List(bytes) => bytes,
        };
        let mime = mime.as_deref().unwrap_or("application/octet-stream");
        Ok(dialogs::save(&window, &name, mime, &bytes)?)
    })
    .await
}

#[tauri::command]
pub(super) async fn read_clipboard(app: AppHandle) -> Result<String, SystemError> {
    blocking(move || clipboard::read(&app))
        .await
        .map_err(|message| SystemError::Clipboard { message })
}

#[tauri::command]
pub(super) async fn write_clipboard(app: AppHandle, text: String) -> Result<(), SystemError> {
    blocking(move || clipboard::write(&app, text))
        .await
        .map_err(|message| SystemError::Clipboard { message })
}

#[tauri::command]
pub(super) async fn haptic(app: AppHandle, kind: Haptic) {
    blocking(move || super::platform::vibrate(&app, kind)).await;
}

async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    tauri::async_runtime::spawn_blocking(work).await.expect("a command panicked")
}
