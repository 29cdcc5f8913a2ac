//! Tests that read bytes and check the resulting island, game or error message.

mod class_lists;
mod formats;
mod forms;
mod island_files;
mod outside;
mod player_files;
mod stream;

use std::fmt::Debug;

use super::contents::{self, Contents, Players};
use super::text::{Blocks, ReadError};
use super::{Column, FileKind};
use crate::jungle::Island;
use crate::left_out::{Circle, Game};
use crate::progress::Progress;

/// Reads a file whose name implies no kind, while the tab for `in_view` is shown.
fn read(bytes: &[u8], in_view: FileKind, columns: &[Column]) -> Result<Contents, String> {
    read_named(bytes, None, in_view, columns)
}

fn read_named(
    bytes: &[u8],
    declared: Option<FileKind>,
    preferred: FileKind,
    columns: &[Column],
) -> Result<Contents, String> {
    let progress = Progress::default();
    let blocks = Blocks::new(bytes, 0, &progress);
    contents::read(blocks, declared, preferred, columns).map_err(|error| match error {
        ReadError::Text(error) => error.to_string(),
        error => format!("{error:?}"),
    })
}

fn read_island(bytes: impl AsRef<[u8]>) -> Result<Island, String> {
    match read(bytes.as_ref(), FileKind::Island, &[])? {
        Contents::Island(island) => Ok(island),
        Contents::Players(_) => Err("players".into()),
    }
}

fn read_any_players(bytes: &[u8], columns: &[Column]) -> Result<Players, String> {
    match read(bytes, FileKind::Players, columns)? {
        Contents::Players(players) => Ok(players),
        Contents::Island(_) => Err("an island".into()),
    }
}

/// The game of a player file. A class list is an error here.
fn read_players(bytes: impl AsRef<[u8]>) -> Result<Game, String> {
    read_any_players(bytes.as_ref(), &[]).and_then(game_of)
}

fn game_of(players: Players) -> Result<Game, String> {
    match players {
        Players::File(file) => Ok(file.game),
        Players::Class(list) => Err(format!("a class list of {}", list.size())),
    }
}

fn nameless(numbers: impl Into<Vec<i64>>) -> Result<Game, String> {
    Ok(Circle::new(numbers.into()).unwrap().into())
}

/// Each case is a text, and how the message that refuses it begins.
#[track_caller]
fn assert_refused<'a, T: Debug>(
    read: impl Fn(&'a str) -> Result<T, String>,
    cases: &'a [(impl AsRef<str>, &str)],
) {
    for (text, cause) in cases {
        let text = text.as_ref();
        let message = read(text).expect_err(text);
        assert!(message.starts_with(cause), "{text:?} gave: {message}");
    }
}

fn utf16(text: &str, byte_order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    marked.encode_utf16().flat_map(byte_order).collect()
}
