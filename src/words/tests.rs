//! Snapshot tests of the wording of every hint on a few walks. The snapshots are in `transcripts/`.
//!
//! After changing the wording on purpose, run the tests with `INSTA_UPDATE=always`, and read the
//! diff.

use std::fmt::Write;

use super::naming::Naming;
use super::page::Page;
use super::proof;
use crate::jungle::{Grade, Island, Past, Trust, Walk};

/// Plays `island` by walking the known safe squares, and asking for a hint whenever none is left.
/// Returns the text of each hint as `marooned walk` prints it, followed by its pages on the screen.
fn transcript(island: Island) -> String {
    let mut walk = Walk::new(island, Past::None);
    let mut text = String::new();
    while walk.view().is_walking() {
        if walk.sweep(Trust::Hints).is_ok() {
            continue;
        }
        walk.ask();
        walk.ask();
        let (hint, _) = walk.hint().unwrap();
        let mut naming = Naming::coordinates(walk.view());
        let where_to_look = proof::where_to_look(hint, &mut naming);
        writeln!(text, "{where_to_look} {}", proof::why(hint, &mut naming)).unwrap();
        for page in Page::all(&walk) {
            writeln!(text, "    {}", page.text).unwrap();
        }
        walk.travel(hint.square).unwrap();
    }
    text
}

#[test]
fn the_hints_of_a_hard_island_of_each_kind() {
    let islands = [
        ("tracker", Island::graded(Grade::Hard, 0)),
        ("wilds", Island::graded_wilds(Grade::Hard, 0)),
        ("expedition", Island::graded_expedition(Grade::Hard, 9003)),
    ];
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path("transcripts");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    for (name, island) in islands {
        settings.bind(|| insta::assert_snapshot!(name, transcript(island.unwrap())));
    }
}
