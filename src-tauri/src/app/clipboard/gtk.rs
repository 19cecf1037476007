//! The clipboard on Linux. GTK is loaded already, and serves both X11 and Wayland. Tauri's plugin
//! would add its own clients for the two, and an image library.

use std::sync::mpsc;

use gtk::gdk::SELECTION_CLIPBOARD;
use gtk::{Clipboard, glib};
use tauri::AppHandle;

/// Waits for the main thread, so it must be called from another.
pub(super) fn read(_: &AppHandle) -> Result<String, String> {
    let (sender, receiver) = mpsc::channel();
    glib::idle_add_once(move || {
        Clipboard::get(&SELECTION_CLIPBOARD).request_text(move |_, text| {
            let _ = sender.send(text.map(str::to_owned));
        });
    });
    receiver.recv().ok().flatten().ok_or_else(|| "it holds no text".to_owned())
}

/// Waits for the main thread, so it must be called from another.
pub(super) fn write(_: &AppHandle, text: String) -> Result<(), String> {
    let (sender, receiver) = mpsc::channel();
    glib::idle_add_once(move || {
        let clipboard = Clipboard::get(&SELECTION_CLIPBOARD);
        clipboard.set_text(&text);
        let _ = sender.send(());
        // A desktop's clipboard manager then keeps the text after Merels has quit.
        clipboard.store();
    });
    receiver.recv().map_err(|error| error.to_string())
}
