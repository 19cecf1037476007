use serde_json::{Value, json};
use tauri::test::{MockRuntime, mock_builder, mock_context, noop_assets};
use tauri_plugin_store::StoreExt;
use tempfile::TempDir;

use super::*;

const OLD: &[u8] = br#"{"format":1,"sound":true}"#;
const NEW: &[u8] = br#"{"format":1,"sound":false}"#;
const BOTH_KINDS: [&str; 2] = ["game.json", SETTINGS_FILE];

fn disk() -> (Disk<MockRuntime>, TempDir) {
    let plugin = tauri_plugin_store::Builder::new().build();
    let app = mock_builder().plugin(plugin).build(mock_context(noop_assets())).unwrap();
    let home = TempDir::new().unwrap();
    (Disk::new(app.handle().clone(), home.path().join("not-made-yet")), home)
}

#[test]
fn a_first_launch_finds_nothing() {
    let (mut disk, _home) = disk();
    for name in BOTH_KINDS {
        assert_eq!(disk.read(name), Ok(None));
        assert_eq!(disk.remove(name), Ok(()));
    }
    assert_eq!(disk.list(""), Ok(vec![]));
}

#[test]
fn files_are_written_listed_and_removed() {
    let (mut disk, _home) = disk();
    for name in BOTH_KINDS {
        disk.write(name, OLD).unwrap();
        disk.write(name, NEW).unwrap();
        assert_eq!(disk.read(name).unwrap().unwrap(), NEW);
        assert_eq!(disk.list(&name[..3]).unwrap(), [name]);
        disk.remove(name).unwrap();
    }
    assert_eq!(fs::read_dir(&disk.folder).unwrap().count(), 0);
}

#[test]
fn settings_are_a_store_that_is_on_the_disk_at_once() {
    let (mut disk, _home) = disk();
    disk.write(SETTINGS_FILE, br#"{"dropped":1}"#).unwrap();
    disk.write(SETTINGS_FILE, NEW).unwrap();
    let store = disk.app.store(disk.folder.join(SETTINGS_FILE)).unwrap();
    assert_eq!(Value::from_iter(store.entries()), json!({"format": 1, "sound": false}));
}

#[test]
fn the_old_file_is_never_written_to() {
    let (mut disk, home) = disk();
    for name in BOTH_KINDS {
        disk.write(name, OLD).unwrap();
        let same_file = home.path().join(name);
        fs::hard_link(disk.folder.join(name), &same_file).unwrap();
        let before = fs::read(&same_file).unwrap();
        disk.write(name, NEW).unwrap();
        assert_eq!(fs::read(&same_file).unwrap(), before);
    }
}

#[test]
fn a_failed_write_is_reported_and_leaves_the_old_content() {
    let (mut disk, _home) = disk();
    for name in BOTH_KINDS {
        disk.write(name, OLD).unwrap();
        fs::create_dir(disk.folder.join(format!(".{name}.draft"))).unwrap();
        assert!(disk.write(name, NEW).is_err());
        assert_eq!(disk.read(name).unwrap().unwrap(), OLD);
    }
}

#[test]
fn a_draft_left_by_a_crash_is_neither_listed_nor_merged() {
    let (mut disk, _home) = disk();
    disk.write(SETTINGS_FILE, OLD).unwrap();
    fs::write(disk.folder.join(".settings.json.draft"), br#"{"stale":1}"#).unwrap();
    assert_eq!(disk.list("").unwrap(), [SETTINGS_FILE]);
    disk.write(SETTINGS_FILE, NEW).unwrap();
    assert_eq!(disk.read(SETTINGS_FILE).unwrap().unwrap(), NEW);
}

#[test]
fn damaged_settings_are_handed_on_as_they_are_and_set_aside_untouched() {
    let (mut disk, _home) = disk();
    fs::create_dir(&disk.folder).unwrap();
    let damaged = [&OLD[..12], b"", b"[1]", b"\xff\xfe"];
    let set_aside = damaged.map(|bytes| {
        fs::write(disk.folder.join(SETTINGS_FILE), bytes).unwrap();
        assert_eq!(disk.read(SETTINGS_FILE), Ok(Some(bytes.to_vec())));
        disk.set_aside(SETTINGS_FILE).unwrap()
    });
    assert_eq!(set_aside.map(|name| fs::read(disk.folder.join(name)).unwrap()), damaged);
    assert_eq!(disk.read(SETTINGS_FILE), Ok(None));
}

#[test]
fn no_store_stays_open_for_the_plugin_to_write_at_exit() {
    let (mut disk, _home) = disk();
    let path = disk.folder.join(SETTINGS_FILE);
    disk.write(SETTINGS_FILE, OLD).unwrap();
    assert!(disk.app.get_store(disk.folder.join(".settings.json.draft")).is_none());
    for content in [OLD, b"{"] {
        fs::write(&path, content).unwrap();
        let _ = disk.read(SETTINGS_FILE);
        assert!(disk.app.get_store(&path).is_none());
    }
}

#[test]
fn no_name_leads_out_of_the_folder() {
    let (mut disk, _home) = disk();
    for name in ["", "..", "../game.json", "a/b", "a\\b", ".lock"] {
        assert!(disk.write(name, NEW).is_err(), "{name}");
        assert!(disk.read(name).is_err(), "{name}");
    }
}
