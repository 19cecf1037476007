//! iOS: a window that outlives its scene, and haptics.

use objc2::rc::Retained;
use objc2::{MainThreadMarker, MainThreadOnly};
use objc2_ui_kit::{
    UIColor, UIImpactFeedbackGenerator, UIImpactFeedbackStyle, UINotificationFeedbackGenerator,
    UINotificationFeedbackType, UIScrollView, UIScrollViewContentInsetAdjustmentBehavior,
    UISelectionFeedbackGenerator, UIView,
};
use tauri::{AppHandle, Builder, Manager, RunEvent, Wry};

use crate::app::commands::Haptic;
use crate::app::window;

pub(crate) fn builder() -> Builder<Wry> {
    Builder::default().on_window_event(super::follow_lifecycle)
}

/// To free memory, iOS discards the scene of an app in the background, which destroys its window.
/// The process lives on, and is given an empty scene when the player returns.
pub(crate) fn follow_scene(app: &AppHandle, event: &RunEvent) {
    match event {
        RunEvent::ExitRequested { code: None, api, .. } => api.prevent_exit(),
        RunEvent::SceneRequested { .. } if app.get_webview_window(window::LABEL).is_none() => {
            // Everything is saved, so a new launch is better than a blank screen.
            open_window(app).expect("the window could not be opened again");
        }
        _ => {}
    }
}

pub(crate) fn open_window(app: &AppHandle) -> tauri::Result<()> {
    let script = include_str!("../page/ios.js");
    window::builder(app).initialization_script(script).build()?.with_webview(|webview| {
        // SAFETY: Tauri calls this on the main thread with a live `WKWebView`, which is a `UIView`.
        let view = unsafe { &*webview.inner().cast::<UIView>() };
        // The launch screen's colour, light or dark, shows until the page paints.
        let page = UIColor::colorNamed(objc2_foundation::ns_string!("Page"));
        view.setBackgroundColor(page.as_deref());
        // SAFETY: every `WKWebView` on iOS has this property, and it is never null.
        let scroller: Retained<UIScrollView> = unsafe { objc2::msg_send![view, scrollView] };
        // The page keeps clear of the notch itself.
        scroller
            .setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never);
    })
}

/// UIKit's generators belong to the main thread, and Tauri's haptics plugin uses them on another.
pub(in crate::app) fn vibrate(app: &AppHandle, kind: Haptic) {
    // This fails only while the app is quitting.
    let _ = app.run_on_main_thread(move || {
        let Some(main) = MainThreadMarker::new() else { return };
        #[allow(deprecated, reason = "its successor needs iOS 17.5")]
        let impact = |style| {
            UIImpactFeedbackGenerator::initWithStyle(UIImpactFeedbackGenerator::alloc(main), style)
                .impactOccurred();
        };
        match kind {
            Haptic::Tap => UISelectionFeedbackGenerator::new(main).selectionChanged(),
            Haptic::Mill => impact(UIImpactFeedbackStyle::Medium),
            Haptic::Capture => impact(UIImpactFeedbackStyle::Light),
            Haptic::End => UINotificationFeedbackGenerator::new(main)
                .notificationOccurred(UINotificationFeedbackType::Success),
        }
    });
}
