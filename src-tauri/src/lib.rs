//! The entry point on Android and iOS.

#[cfg(mobile)]
mod app;

#[cfg(mobile)]
#[tauri::mobile_entry_point]
fn run() {
    app::run().expect("Merels could not start");
}
