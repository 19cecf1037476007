//! The session's files, in the app's data folder.

mod settings;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use merels_session::{SETTINGS_FILE, Storage, StorageError};
use tauri::{AppHandle, Runtime};

/// Each file is written as a draft, synced, and renamed over the old one.
pub(super) struct Disk<R: Runtime> {
    app: AppHandle<R>,
    folder: PathBuf,
}

impl<R: Runtime> Disk<R> {
    pub(super) fn new(app: AppHandle<R>, folder: PathBuf) -> Self {
        Self { app, folder }
    }

    fn path(&self, name: &str) -> Result<PathBuf, StorageError> {
        if !is_save_name(name) {
            return Err(StorageError::new(format_args!("{name:?} is not the name of a save")));
        }
        Ok(self.folder.join(name))
    }

    fn replace(&self, path: &Path, draft: &Path) -> io::Result<()> {
        File::options().write(true).open(draft)?.sync_all()?;
        fs::rename(draft, path)?;
        self.sync_folder();
        Ok(())
    }

    /// Makes a rename outlast a power cut. Windows and some file systems cannot, and need not.
    fn sync_folder(&self) {
        let _ = File::open(&self.folder).and_then(|folder| folder.sync_all());
    }
}

impl<R: Runtime> Storage for Disk<R> {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        let path = self.path(name)?;
        if unless_absent(fs::metadata(&path))?.is_none() {
            Ok(None)
        } else if name == SETTINGS_FILE {
            // The session tells a damaged file from one that cannot be read, so it gets the bytes.
            Ok(Some(settings::load(&self.app, &path).or_else(|_| fs::read(path))?))
        } else {
            Ok(Some(fs::read(path)?))
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        let path = self.path(name)?;
        let draft = self.folder.join(format!(".{name}.draft"));
        fs::create_dir_all(&self.folder)?;
        let drafted = if name == SETTINGS_FILE {
            settings::save(&self.app, &draft, bytes).map_err(StorageError::new)
        } else {
            fs::write(&draft, bytes).map_err(StorageError::new)
        };
        drafted.and_then(|()| Ok(self.replace(&path, &draft)?)).inspect_err(|_| {
            // On a full disk, half a draft is only in the way.
            let _ = fs::remove_file(&draft);
        })
    }

    fn remove(&mut self, name: &str) -> Result<(), StorageError> {
        unless_absent(fs::remove_file(self.path(name)?))?;
        self.sync_folder();
        Ok(())
    }

    fn list(&self, prefix: &str) -> Result<Vec<String>, StorageError> {
        let mut names = Vec::new();
        for entry in unless_absent(fs::read_dir(&self.folder))?.into_iter().flatten() {
            names.extend(entry?.file_name().into_string());
        }
        names.retain(|name| name.starts_with(prefix) && is_save_name(name));
        Ok(names)
    }

    /// By renaming, which also works on a full disk and for a file that cannot be read.
    fn set_aside(&mut self, name: &str) -> Result<String, StorageError> {
        let new_name = self.name_to_keep(name)?;
        fs::rename(self.path(name)?, self.path(&new_name)?)?;
        self.sync_folder();
        Ok(new_name)
    }
}

/// No such name leads out of the folder, or to a draft.
fn is_save_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphanumeric())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-.".contains(&byte))
}

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}
