//! Writes a picture to a file, and loses nothing by it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use crate::failure::Failure;
use crate::input;

/// A file with a technique in it is refused. That protects the input however it reached us: by
/// name, link, redirection or pipe.
pub(crate) fn save(path: &Path, picture: &str) -> Result<(), Failure> {
    let name = input::name(path);
    let has_a_technique = |text: &str| slam_parser::lines(text).any(|line| line.is_ok());
    if path.is_file() && input::read("picture", Some(path), has_a_technique).unwrap_or(false) {
        return Err(Failure::WouldOverwrite { name });
    }
    let written = if path.is_file() { replace(path, picture) } else { create(path, picture) };
    written.map_err(|error| Failure::Write { name, error })
}

/// Writes to a device, or to a new file, which a failure does not leave behind.
fn create(path: &Path, picture: &str) -> io::Result<()> {
    fs::write(path, picture).inspect_err(|_| {
        if path.is_file() {
            // The failed write is the error to report.
            let _ = path.canonicalize().and_then(fs::remove_file);
        }
    })
}

/// Writes beside the old file and then takes its place, so that a failure leaves it whole.
fn replace(path: &Path, picture: &str) -> io::Result<()> {
    let path = path.canonicalize()?;
    // Opening it to write changes nothing, but fails if it is read-only.
    let permissions = File::options().write(true).open(&path)?.metadata()?.permissions();
    let mut new = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    new.write_all(picture.as_bytes())?;
    new.as_file().set_permissions(permissions)?;
    new.as_file().sync_all()?;
    new.persist(path)?;
    Ok(())
}
