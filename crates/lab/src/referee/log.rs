//! Results as they come in, one JSON line each, so that a long run can be resumed.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) struct Log<T> {
    file: Option<File>,
    pub(crate) entries: Vec<T>,
}

impl<T: Serialize + DeserializeOwned> Log<T> {
    /// Reads what an earlier run with the same `heading` left at `path`.
    pub(crate) fn open(path: Option<&Path>, heading: &str) -> Result<Self> {
        let Some(path) = path else { return Ok(Self { file: None, entries: Vec::new() }) };
        let unusable = || format!("cannot use the log {}", path.display());
        let mut file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(path)
            .with_context(unusable)?;
        let (mut text, heading) = (String::new(), format!("{}\n", serde_json::to_string(heading)?));
        if file.read_to_string(&mut text).with_context(unusable)? == 0 {
            file.write_all(heading.as_bytes())?;
            text.clone_from(&heading);
        }
        ensure!(
            text.starts_with(&heading),
            "{} is the log of a run with other players or settings",
            path.display()
        );
        // A run that was killed may have left half a line.
        text.truncate(text.rfind('\n').map_or(0, |end| end + 1));
        file.set_len(text.len() as u64)?;
        let entries = text.lines().skip(1).map(serde_json::from_str).collect::<Result<_, _>>();
        Ok(Self { file: Some(file), entries: entries.with_context(unusable)? })
    }

    pub(crate) fn push(&mut self, entry: T) -> Result<()> {
        if let Some(file) = &mut self.file {
            file.write_all(format!("{}\n", serde_json::to_string(&entry)?).as_bytes())?;
        }
        self.entries.push(entry);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_resumes_after_a_kill_but_not_with_other_settings() {
        let dir = tempfile::tempdir().unwrap();
        let path = dir.path().join("log");
        let open = |heading| Log::<u32>::open(Some(&path), heading);
        open("a").unwrap().push(1).unwrap();
        File::options().append(true).open(&path).unwrap().write_all(b"2").unwrap();
        open("a").unwrap().push(3).unwrap();
        assert!(open("b").is_err());
        assert_eq!(open("a").unwrap().entries, [1, 3]);
    }
}
