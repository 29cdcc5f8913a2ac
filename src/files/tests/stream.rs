//! Large files, which are read a block at a time.

use std::fs;

use super::*;
use crate::files::preview::Preview;
use crate::files::source::Source;

#[test]
fn a_stream_reads_the_same_wherever_its_blocks_end() {
    let ends = ["\r\r\n", " /* a\r\n\r\nb */\r\n", " Zoë\u{2028}", "\n", "\r"];
    let row = |player: usize| {
        format!("{player} /* {} */ {}{}", "x\n".repeat(player % 9), player * 7, ends[player % 5])
    };
    let rows: String = (1..=60_000).map(row).collect();
    let text = format!("{rows}/* {} */ 60001 -1\n", "a long comment\n".repeat(100_000));
    let whole = game_of(players::parse(&text, &[]).unwrap()).unwrap();
    assert_eq!(
        (whole.size(), whole.number(60_000), whole.names().get(59_997)),
        (60_001, 420_000, Some("Zoë"))
    );
    assert!(
        read_players(&text) == Ok(whole.clone())
            && read_players(utf16(&text, u16::to_be_bytes)) == Ok(whole)
    );
    let spoilt = format!("{text}7 7");
    assert_eq!(
        read_players(&spoilt).err(),
        players::parse(&spoilt, &[]).err().map(|error| error.to_string())
    );
}

#[test]
fn a_wrong_file_is_refused_after_its_first_mebibyte() {
    let starts = [
        ("", "# A comment.\n".as_bytes(), "no player in the first 1 MiB"),
        ("", b"Ann Lee\n", "larger than 1 MiB, which is the limit for a class list"),
        ("ID,Name\n", b"17,Ann\n", "larger than 1 MiB, which is the limit for a class list"),
        ("", b"\xff", "this is not UTF-8 text"),
        ("1 3\n", b"\xff", "line 2: longer than 1 MiB"),
    ];
    for (start, filling, cause) in starts {
        let bytes = [start.as_bytes(), &filling.repeat((8 << 20) / filling.len())].concat();
        let mut unread = &bytes[..];
        let error =
            players::read(Blocks::new(&mut unread, 0, u64::MAX / 2, &Progress::default()), &[])
                .unwrap_err();
        assert!(
            matches!(error, ReadError::Text(error) if error.to_string().starts_with(cause))
                && unread.len() > 6 << 20
        );
    }
}

#[test]
fn a_cancelled_load_reads_no_further() {
    let (progress, blank_lines) =
        (Progress::default(), [b"1 3".as_slice(), &[b'\n'; 8 << 20]].concat());
    let mut unread = &blank_lines[..];
    progress.cancel();
    assert!(matches!(
        players::read(Blocks::new(&mut unread, 0, 9 << 20, &progress), &[]),
        Err(ReadError::Cancelled)
    ));
    assert!(unread.len() > 6 << 20);
}

#[test]
fn a_large_file_is_not_read_for_a_preview_and_its_load_can_be_cancelled() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("large");
    let text: String = (1..=150_000).map(|player| format!("{player} 7 /* 9 */\r\n")).collect();
    for bytes in [
        format!("/* a class */\n{}", text.replace("/* 9 */", "")).into_bytes(),
        utf16(&text, u16::to_le_bytes),
    ] {
        fs::write(&path, bytes).unwrap();
        let source = Source::Found(path.clone());
        assert!(matches!(Preview::of(&source, FileKind::Players), Preview::LargeFile { .. }));
        let progress = Progress::default();
        assert_eq!(game_of(source.players(&[], &progress).unwrap()).unwrap().size(), 150_000);
        progress.cancel();
        assert!(source.players(&[], &progress).unwrap_err().to_string().contains("cancelled"));
    }
}
