//! The clipboard on every system but Linux.

use tauri::AppHandle;
use tauri_plugin_clipboard_manager::ClipboardExt;

pub(super) fn read(app: &AppHandle) -> Result<String, String> {
    app.clipboard().read_text().map_err(|error| error.to_string())
}

pub(super) fn write(app: &AppHandle, text: String) -> Result<(), String> {
    app.clipboard().write_text(text).map_err(|error| error.to_string())
}
