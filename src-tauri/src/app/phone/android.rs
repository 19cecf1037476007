//! Android: the window and haptics. The rest is in `phone/android/MainActivity.kt`.

use tauri::{AppHandle, Builder, Wry};
use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle, NotificationFeedbackType};

use crate::app::commands::Haptic;
use crate::app::window;

pub(crate) fn builder() -> Builder<Wry> {
    Builder::default().plugin(tauri_plugin_haptics::init()).on_window_event(super::follow_lifecycle)
}

pub(crate) fn open_window(app: &AppHandle) -> tauri::Result<()> {
    window::builder(app).initialization_script(include_str!("../page/android.js")).build().map(drop)
}

pub(in crate::app) fn vibrate(app: &AppHandle, kind: Haptic) {
    let haptics = app.haptics();
    // Many tablets have no motor.
    let _ = match kind {
        Haptic::Tap => haptics.selection_feedback(),
        Haptic::Mill => haptics.impact_feedback(ImpactFeedbackStyle::Medium),
        Haptic::Capture => haptics.impact_feedback(ImpactFeedbackStyle::Light),
        Haptic::End => haptics.notification_feedback(NotificationFeedbackType::Success),
    };
}
