//! The `--output` file, which is replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

/// As many symbolic links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// The output so far. It has no name, so that nothing is left behind however the run ends.
pub struct Draft {
    file: File,
    /// The file that it will replace.
    pub path: PathBuf,
}

/// Where to write. A device, a pipe or an open descriptor cannot be replaced, and is opened itself.
pub fn open(path: &Path) -> io::Result<(File, Option<Draft>)> {
    let existing = fs::metadata(path).ok();
    let is_special = existing.as_ref().is_some_and(|existing| !existing.is_file());
    let Some(target) = (if is_special { None } else { behind_links(path)? }) else {
        return Ok((File::options().append(true).open(path)?, None));
    };
    if existing.is_some_and(|existing| existing.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let file = tempfile::tempfile_in(folder(&target))?;
    Ok((file.try_clone()?, Some(Draft { file, path: target })))
}

/// The file that the path leads to, which need not exist; none if it leads to a descriptor, as `/dev/stdout` does.
fn behind_links(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let folder = fs::canonicalize(folder(&path))?;
        if folder == Path::new("/dev/fd") || (folder.starts_with("/proc") && folder.ends_with("fd")) {
            return Ok(None);
        }
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(Some(path)),
        }
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}

fn folder(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

impl Draft {
    /// Puts the output in place, with the permissions of the file that was there.
    pub fn persist(mut self) -> io::Result<()> {
        let create_new = |name: &Path| File::create_new(name);
        let mut named = tempfile::Builder::new().prefix(".cagewise-").make_in(folder(&self.path), create_new)?;
        if let Ok(existing) = fs::metadata(&self.path) {
            named.as_file().set_permissions(existing.permissions())?;
        }
        self.file.rewind()?;
        io::copy(&mut self.file, named.as_file_mut())?;
        named.as_file().sync_all()?;
        named.persist(&self.path).map(drop).map_err(|failure| failure.error)
    }
}
