//! Writes a picture or a starter to a file, and loses nothing by it.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use crate::failure::Failure;
use crate::input;

/// Of the files that exist, only an SVG picture or an empty one is replaced.
pub(crate) fn picture(path: &Path, picture: &str) -> Result<(), Failure> {
    let name = input::name(path);
    let may_go = |text: &str| text.is_empty() || is_a_picture(text.trim());
    if path.is_file() && !input::read("picture", Some(path), may_go).unwrap_or(false) {
        return Err(Failure::WouldOverwrite { name });
    }
    let written = if path.is_file() { replace(path, picture) } else { create(path, picture) };
    written.map_err(|error| Failure::Write { name, error })
}

/// Writes a file that does not exist yet. A failure leaves none behind to block the next try.
pub(crate) fn new_file(path: &Path, text: &str) -> Result<(), Failure> {
    let written = File::create_new(path).and_then(|file| {
        drop(file);
        create(path, text)
    });
    written.map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Failure::Exists { name: input::name(path) },
        _ => Failure::Write { name: input::name(path), error },
    })
}

/// Whether it is one `svg` element, with at most declarations and comments before it.
fn is_a_picture(text: &str) -> bool {
    let first_element = text.split('<').skip(1).find(|tag| !tag.starts_with(['?', '!']));
    text.starts_with('<')
        && first_element.is_some_and(|tag| tag.starts_with("svg"))
        && (text.ends_with("</svg>") || text.ends_with("/>"))
}

/// Writes to a device, or to a new file, which a failure does not leave behind.
fn create(path: &Path, text: &str) -> io::Result<()> {
    fs::write(path, text).inspect_err(|_| {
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
