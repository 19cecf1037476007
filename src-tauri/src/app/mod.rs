//! The Tauri shell: commands, background work, files and platform hooks. No game logic.

mod arrivals;
#[cfg_attr(target_os = "linux", path = "clipboard/gtk.rs")]
#[cfg_attr(not(target_os = "linux"), path = "clipboard/plugin.rs")]
mod clipboard;
mod commands;
#[cfg(desktop)]
mod desktop;
mod dialogs;
#[cfg(target_os = "linux")]
mod handover;
mod host;
#[cfg(mobile)]
mod phone;
mod storage;
mod window;

use std::error::Error;
use std::sync::Arc;

use merels_session::{Session, SystemClock};
use tauri::{App, Emitter, Manager, RunEvent};

#[cfg(desktop)]
use desktop as platform;
use host::Host;
#[cfg(mobile)]
use phone as platform;
use storage::Disk;

/// Runs the app until it quits.
pub(crate) fn run() -> tauri::Result<()> {
    let builder = platform::builder();
    #[cfg(not(target_os = "linux"))]
    let builder = builder.plugin(tauri_plugin_clipboard_manager::init());
    let app = builder
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(tauri_plugin_store::Builder::new().build())
        .manage(arrivals::Waiting::default())
        .invoke_handler(tauri::generate_handler![
            commands::request,
            commands::open_file,
            commands::save_file,
            commands::read_clipboard,
            commands::write_clipboard,
            commands::haptic,
            commands::take_arrival,
        ])
        .setup(start)
        .build(tauri::generate_context!())?;
    app.run(|app, event| {
        #[cfg(target_os = "ios")]
        phone::follow_scene(app, &event);
        #[cfg(any(mobile, target_os = "macos"))]
        if let RunEvent::Opened { urls } = &event {
            arrivals::add(app, urls.iter().cloned().map(Into::into));
        }
        if let (RunEvent::Exit, Some(host)) = (event, app.try_state::<Arc<Host>>()) {
            host.set_away(true);
        }
    });
    Ok(())
}

fn start(app: &mut App) -> Result<(), Box<dyn Error>> {
    let folder = app.path().app_data_dir()?;
    #[cfg(desktop)]
    {
        desktop::claim_or_quit(app, &folder);
        arrivals::add(app.handle(), arrivals::in_arguments(std::env::args_os(), "".as_ref()));
    }

    let disk = Disk::new(app.handle().clone(), folder);
    let session = Session::open(Box::new(disk), Arc::new(SystemClock), rand::random());
    let handle = app.handle().clone();
    app.manage(Host::start(session, move |view| {
        // A page that is not listening yet asks for the view when it is.
        let _ = handle.emit("view", view);
    }));
    Ok(platform::open_window(app.handle())?)
}
