//! The `ground` lines of a Wilds file: a letter a square, a line a row, from North to South.

use crate::files::text::{Cause, TextError, Tokens};
use crate::jungle::{Ground, Position, Terrain};
use crate::safe_text::SafeText;

pub const WORD: &str = "ground";

fn letter(ground: Ground) -> char {
    match ground {
        Ground::Forest => 'f',
        Ground::Grass => 'g',
        Ground::Marsh => 'm',
        Ground::Rock => 'r',
    }
}

pub fn text(terrain: &Terrain, radius: i32) -> String {
    let row = |y| {
        (-radius..=radius)
            .filter_map(|x| terrain.ground(Position::new(x, y)))
            .map(letter)
            .collect::<String>()
    };
    (-radius..=radius).rev().map(|y| format!("{WORD} {}\n", row(y))).collect()
}

/// The rows read so far, each with its line.
#[derive(Default)]
pub struct GroundRows(Vec<(usize, Vec<Ground>)>);

impl GroundRows {
    /// Reads the rest of a `ground` line. A spreadsheet may have put each letter in a cell of its own.
    pub fn read(&mut self, tokens: &mut Tokens, line: usize) -> Result<(), TextError> {
        let mut row = Vec::new();
        while let Some(word) = tokens.read_on_line()? {
            for typed in word.text.chars() {
                let ground = Ground::ALL
                    .into_iter()
                    .find(|&ground| letter(ground).eq_ignore_ascii_case(&typed));
                let quoted = || (!typed.is_numeric()).then(|| SafeText::quote(&typed.to_string()));
                row.push(ground.ok_or_else(|| Cause::UnknownGround(quoted()).on(line))?);
            }
        }
        self.0.push((line, row));
        Ok(())
    }

    /// The ground of each square, if the rows are those of an island of this radius.
    pub fn covering(
        self,
        radius: i32,
        marker_line: usize,
    ) -> Result<impl Fn(Position) -> Ground, TextError> {
        let (Self(rows), side) = (self, 2 * radius as usize + 1);
        if let Some((line, row)) = rows.iter().find(|(_, row)| row.len() != side) {
            return Err(Cause::GroundLetters { found: row.len(), side }.on(*line));
        }
        if rows.len() != side {
            let line = rows.get(side).or(rows.last()).map_or(marker_line, |(line, _)| *line);
            return Err(Cause::GroundLines { found: rows.len(), side }.on(line));
        }
        Ok(move |at: Position| rows[(radius - at.y) as usize].1[(at.x + radius) as usize])
    }
}
