//! The entry point on Android and iOS.

#![cfg_attr(target_os = "ios", allow(missing_docs, reason = "Tauri generates `start_app`"))]

#[cfg(mobile)]
mod app;

#[cfg(mobile)]
#[tauri::mobile_entry_point]
fn run() {
    app::run().expect("Merels could not start");
}
