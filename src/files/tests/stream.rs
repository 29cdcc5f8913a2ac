//! Large files, which are read a block at a time.

use std::fs;

use super::*;
use crate::files::players;
use crate::files::preview::Preview;
use crate::files::source::Source;

const MIB: usize = 1 << 20;

/// The error that stopped a read of 8 MiB, and how many bytes were left unread.
struct Stopped {
    error: ReadError,
    unread: usize,
}

/// Reads `start`, and after it `filling` over and over.
fn read_endless(start: &str, filling: &[u8], progress: &Progress) -> Stopped {
    let mut bytes = start.as_bytes().to_vec();
    bytes.extend(filling.repeat(8 * MIB / filling.len()));
    let mut unread = bytes.as_slice();
    let blocks = Blocks::new(&mut unread, 0, progress);
    let error = contents::read(blocks, None, FileKind::Players, &[]).unwrap_err();
    Stopped { error, unread: unread.len() }
}

fn parse_whole(text: &str) -> Result<Game, String> {
    players::parse(text).map(|file| file.game).map_err(|error| error.to_string())
}

#[test]
fn a_stream_reads_the_same_wherever_its_blocks_end() {
    let ends = ["\r\r\n", " /* a\r\n\r\nb */\r\n", " Zoë\u{2028}", "\n", "\r"];
    let mut text = String::new();
    for player in 1..=60_000 {
        let comment = "x\n".repeat(player % 9);
        let number = player * 7;
        let end = ends[player % ends.len()];
        text += &format!("{player} /* {comment} */ {number}{end}");
    }
    let long_comment = "a long comment\n".repeat(100_000);
    text += &format!("/* {long_comment} */ 60001 -1\n");

    let whole = parse_whole(&text).unwrap();
    assert_eq!(whole.size(), 60_001);
    assert_eq!(whole.number(60_000), 420_000);
    assert_eq!(whole.names().get(59_997), Some("Zoë"));
    // `assert_eq` would print all the players.
    assert!(read_players(&text).unwrap() == whole);
    assert!(read_players(utf16(&text, u16::to_be_bytes)).unwrap() == whole);

    let spoilt = format!("{text}7 7");
    assert_eq!(read_players(&spoilt).unwrap_err(), parse_whole(&spoilt).unwrap_err());
}

#[test]
fn a_wrong_file_is_refused_after_its_first_mebibyte() {
    let long_list = "larger than 1 MiB, which is the limit for a class list";
    let cases: [(&str, &[u8], &str); 5] = [
        ("", b"# A comment.\n", "no player in the first 1 MiB"),
        ("", b"Ann Lee\n", long_list),
        ("ID,Name\n", b"17,Ann\n", long_list),
        ("", b"\xff", "this is not UTF-8 text"),
        ("1 3\n", b"\xff", "line 2: longer than 1 MiB"),
    ];
    for (start, filling, cause) in cases {
        let stopped = read_endless(start, filling, &Progress::default());
        let ReadError::Text(error) = stopped.error else { panic!("{:?}", stopped.error) };
        assert!(error.to_string().starts_with(cause), "{error}");
        assert!(stopped.unread > 6 * MIB);
    }
}

#[test]
fn a_cancelled_load_reads_no_further() {
    let progress = Progress::default();
    progress.cancel();
    let stopped = read_endless("1 3", b"\n", &progress);
    assert!(matches!(stopped.error, ReadError::Cancelled));
    assert!(stopped.unread > 6 * MIB);
}

#[test]
fn a_large_file_is_not_read_for_a_preview_and_its_load_can_be_cancelled() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("large");
    let source = Source::Found(path.clone());
    let rows = |end| (1..=150_000).map(|player| format!("{player} 7 {end}")).collect::<String>();
    let plain = format!("/* a class */\n{}", rows("\r\n")).into_bytes();
    let commented = utf16(&rows("/* 9 */\r\n"), u16::to_le_bytes);
    for bytes in [plain, commented] {
        fs::write(&path, bytes).unwrap();
        let preview = Preview::of(&source, FileKind::Players);
        assert!(matches!(preview, Preview::LargeFile { .. }));

        let progress = Progress::default();
        let players = source.players(&[], &progress).unwrap();
        assert_eq!(game_of(players).unwrap().size(), 150_000);

        progress.cancel();
        let error = source.players(&[], &progress).unwrap_err();
        assert!(error.to_string().contains("cancelled"));
    }
}
