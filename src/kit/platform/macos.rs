//! What macOS needs beyond `desktop.rs`. miniquad's clipboard does nothing here, so this has its own.

#![allow(unsafe_code)]

use objc2_app_kit::{NSApplication, NSPasteboard, NSPasteboardType, NSPasteboardTypeString};
use objc2_foundation::{MainThreadMarker, NSString};

pub fn clipboard_set(text: &str) {
    let clipboard = NSPasteboard::generalPasteboard();
    clipboard.clearContents();
    clipboard.setString_forType(&NSString::from_str(text), plain_text());
}

pub fn clipboard_get() -> Option<String> {
    let text = NSPasteboard::generalPasteboard().stringForType(plain_text())?;
    Some(text.to_string())
}

fn plain_text() -> &'static NSPasteboardType {
    // SAFETY: AppKit sets this constant as it loads, and never changes it.
    unsafe { NSPasteboardTypeString }
}

/// The key window is the one that gets the keys. An app has none while it is in the background.
pub fn has_key_window() -> bool {
    let Some(main_thread) = MainThreadMarker::new() else { return false };
    NSApplication::sharedApplication(main_thread).keyWindow().is_some()
}
