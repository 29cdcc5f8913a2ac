//! A path as people type it, and as terminals and file managers paste it.

use std::env;
use std::path::{self, PathBuf};

use percent_encoding::percent_decode_str;

/// The path without the quotes, backslashes or `file://` that it came in.
pub fn plain(typed: &str) -> String {
    let text = typed.trim_end();
    if let Some(address) = text.strip_prefix("file://") {
        return of_address(address, cfg!(windows));
    }
    // A shell escapes no letter or digit, so those backslashes are meant. On Windows they all are.
    let has_escape =
        text.split('\\').skip(1).any(|after| !after.starts_with(char::is_alphanumeric));
    let words = shlex::split(text)
        .filter(|_| !cfg!(windows) && (has_escape || text.starts_with(['"', '\''])));
    match words.as_deref() {
        Some([word]) => word.clone(),
        _ => text.trim_matches(['"', '\'']).into(),
    }
}

/// Only Windows can reach another host's files by a path, and there no slash comes before the drive.
pub(super) fn of_address(address: &str, is_windows: bool) -> String {
    let (host, path) = address.split_at(address.find('/').unwrap_or(0));
    let path = match host {
        _ if !is_windows => path.into(),
        "" | "localhost" if path.get(2..3) == Some(":") => path[1..].into(),
        "" | "localhost" => path.into(),
        _ if host.ends_with(':') => address.into(),
        _ => format!("//{address}"),
    };
    percent_decode_str(&path).decode_utf8_lossy().into()
}

/// The folder that a plain path names, if it has one, and the name in it.
pub fn split(path: &str) -> (Option<PathBuf>, &str) {
    let (folder, name) = match path.rfind(path::is_separator) {
        Some(separator) => path.split_at(separator + 1),
        None if path == "~" => (path, ""),
        None => return (None, path),
    };
    let below_home = path::Path::new(folder).strip_prefix("~").ok().zip(env::home_dir());
    (Some(below_home.map_or_else(|| folder.into(), |(below, home)| home.join(below))), name)
}
