//! Bytes in, and an island, a game or a message out.

mod class_lists;
mod forms;
mod island_files;
mod outside;
mod player_files;
mod stream;

use std::fs;

use super::kind::FileKind;
use super::text::{Blocks, ReadError};
use super::{players, source};
use crate::jungle::{Grade, Island};
use crate::left_out::{Circle, Game};
use crate::progress::Progress;
use crate::testing::{EXAMPLE, WILDS_EASY, recorded, seeded};

fn read<T>(
    bytes: &[u8],
    kind: FileKind,
    read: fn(Blocks) -> Result<T, ReadError>,
) -> Result<T, String> {
    read(Blocks::new(bytes, 0, kind.max_bytes(), &Progress::default())).map_err(|error| match error
    {
        ReadError::Text(error) => error.to_string(),
        error => format!("{error:?}"),
    })
}

fn read_island(bytes: impl AsRef<[u8]>) -> Result<Island, String> {
    read(bytes.as_ref(), FileKind::Island, source::read_island)
}

fn read_players(bytes: impl AsRef<[u8]>) -> Result<Game, String> {
    read(bytes.as_ref(), FileKind::Players, players::read)
        .map(|players| players.named_by_whole_rows().game(0).unwrap())
}

fn nameless(numbers: impl Into<Vec<i64>>) -> Result<Game, String> {
    Ok(Circle::new(numbers.into()).unwrap().into())
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(
    read: impl Fn(&'static str) -> Result<T, String>,
    cases: &[(&'static str, &str)],
) {
    for (text, cause) in cases {
        let message = read(text).expect_err(text);
        assert!(message.starts_with(cause), "{text:?} gave: {message}");
    }
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(order).collect()
}
