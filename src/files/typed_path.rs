//! Cleans up a path that was typed, or pasted by a terminal or a file manager.

use std::env;
use std::path::{self, Path, PathBuf};

use percent_encoding::percent_decode_str;

const QUOTES: [char; 2] = ['"', '\''];

/// Removes quotes, shell escapes or a `file://` prefix from a path.
pub fn plain(typed: &str) -> String {
    let text = typed.trim_end();
    if let Some(address) = text.strip_prefix("file://") {
        return of_address(address, cfg!(windows));
    }
    // On Windows a backslash is a separator, and never an escape.
    if !cfg!(windows)
        && is_written_for_shell(text)
        && let Some([word]) = shlex::split(text).as_deref()
    {
        return word.clone();
    }
    text.trim_matches(QUOTES).into()
}

fn is_written_for_shell(text: &str) -> bool {
    // A shell escapes no letter or digit, so a backslash before one is part of the path.
    let mut after_backslashes = text.split('\\').skip(1);
    let has_escape = after_backslashes.any(|after| !after.starts_with(char::is_alphanumeric));
    has_escape || text.starts_with(QUOTES)
}

/// Converts `address`, the part of a URL after `file://`, to a path.
pub(super) fn of_address(address: &str, is_windows: bool) -> String {
    let (host, path) = address.split_at(address.find('/').unwrap_or(0));
    // Only Windows can reach another host's files by a path.
    let path = if is_windows { windows_path(host, path) } else { path.into() };
    percent_decode_str(&path).decode_utf8_lossy().into()
}

fn windows_path(host: &str, path: &str) -> String {
    if matches!(host, "" | "localhost") {
        // In `/C:/isle`, the first slash is no part of the path.
        let has_drive = path.get(2..3) == Some(":");
        if has_drive { path[1..].into() } else { path.into() }
    } else if host.ends_with(':') {
        // In `file://C:/isle`, what looks like the host is the drive.
        format!("{host}{path}")
    } else {
        format!("//{host}{path}")
    }
}

/// Splits a path from [`plain`] into its folder, if any, and its file name. Expands `~`.
pub fn split(path: &str) -> (Option<PathBuf>, &str) {
    let (folder, name) = match path.rfind(path::is_separator) {
        Some(separator) => path.split_at(separator + 1),
        None if path == "~" => (path, ""),
        None => return (None, path),
    };
    (Some(with_home_for_tilde(Path::new(folder))), name)
}

fn with_home_for_tilde(folder: &Path) -> PathBuf {
    match (folder.strip_prefix("~"), env::home_dir()) {
        (Ok(below_home), Some(home)) => home.join(below_home),
        _ => folder.into(),
    }
}
