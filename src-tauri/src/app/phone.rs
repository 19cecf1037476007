//! Android and iOS: suspension, haptics, and what the page must be told of the system.

use std::sync::Arc;

use tauri::{App, AppHandle, Builder, Manager, Window, WindowEvent, Wry};
use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle, NotificationFeedbackType};

use super::commands::Haptic;
use super::host::Host;
use super::window;

pub(super) fn builder() -> Builder<Wry> {
    Builder::default().plugin(tauri_plugin_haptics::init()).on_window_event(follow_lifecycle)
}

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

pub(super) fn vibrate(app: &AppHandle, kind: Haptic) {
    let haptics = app.haptics();
    // Many tablets have no motor.
    let _ = match kind {
        Haptic::Tap => haptics.selection_feedback(),
        Haptic::Mill => haptics.impact_feedback(ImpactFeedbackStyle::Medium),
        Haptic::Capture => haptics.impact_feedback(ImpactFeedbackStyle::Light),
        Haptic::End => haptics.notification_feedback(NotificationFeedbackType::Success),
    };
}

/// The activity, `phone/android/MainActivity.kt`, is the other end of this script.
#[cfg(target_os = "android")]
pub(super) fn open_window(app: &App) -> tauri::Result<()> {
    window::builder(app).initialization_script(include_str!("page/android.js")).build().map(drop)
}

#[cfg(target_os = "ios")]
pub(super) fn open_window(app: &App) -> tauri::Result<()> {
    use objc2::rc::Retained;
    use objc2_ui_kit::{UIColor, UIScrollView, UIScrollViewContentInsetAdjustmentBehavior, UIView};

    let window = window::builder(app).initialization_script(include_str!("page/ios.js")).build()?;
    window.with_webview(|webview| {
        // SAFETY: Tauri calls this on the main thread with a live `WKWebView`, which is a `UIView`.
        let view = unsafe { &*webview.inner().cast::<UIView>() };
        // The launch screen's colour, light or dark, until the page paints.
        let page = UIColor::colorNamed(objc2_foundation::ns_string!("Page"));
        view.setBackgroundColor(page.as_deref());
        // SAFETY: every `WKWebView` on iOS has this property, and it is never null.
        let scroller: Retained<UIScrollView> = unsafe { objc2::msg_send![view, scrollView] };
        // The page keeps clear of the notch itself.
        scroller
            .setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never);
    })
}
