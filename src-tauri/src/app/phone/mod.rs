//! What Android and iOS share: the app is suspended, and comes back.

#[cfg(target_os = "android")]
mod android;
#[cfg(target_os = "ios")]
mod ios;

use std::sync::Arc;

use tauri::{Manager, Window, WindowEvent};

use super::host::Host;

#[cfg(target_os = "android")]
pub(super) use android::{builder, open_window, vibrate};
#[cfg(target_os = "ios")]
pub(super) use ios::{builder, follow_scene, open_window, vibrate};

fn follow_lifecycle(window: &Window, event: &WindowEvent) {
    let away = match event {
        WindowEvent::Suspended => true,
        // After a glance at its Control Centre, iOS gives focus back but sends no `Resumed`.
        WindowEvent::Resumed | WindowEvent::Focused(true) => false,
        _ => return,
    };
    if let Some(host) = window.try_state::<Arc<Host>>() {
        host.set_away(away);
    }
}
