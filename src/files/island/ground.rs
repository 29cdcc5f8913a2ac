//! The `ground` lines of a Wilds file: a row of squares each, North to South, one letter a square.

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

fn of_letter(typed: char) -> Result<Ground, Cause> {
    let ground =
        Ground::ALL.into_iter().find(|&ground| letter(ground).eq_ignore_ascii_case(&typed));
    ground.ok_or_else(|| {
        // A digit is not quoted, since it could be part of a hazard's coordinates.
        let quote = (!typed.is_numeric()).then(|| SafeText::quote(&typed.to_string()));
        Cause::UnknownGround(quote)
    })
}

pub fn text(terrain: &Terrain, radius: i32) -> String {
    let mut text = String::new();
    for y in (-radius..=radius).rev() {
        let row = (-radius..=radius).filter_map(|x| terrain.ground(Position::new(x, y)));
        let letters: String = row.map(letter).collect();
        text += &format!("{WORD} {letters}\n");
    }
    text
}

#[derive(Default)]
pub struct GroundRows(Vec<GroundRow>);

struct GroundRow {
    line: usize,
    squares: Vec<Ground>,
}

impl GroundRows {
    /// Reads the rest of a `ground` line. A spreadsheet may have given each letter its own cell.
    pub fn read(&mut self, tokens: &mut Tokens, line: usize) -> Result<(), TextError> {
        let mut squares = Vec::new();
        while let Some(word) = tokens.read_on_line()? {
            for typed in word.text.chars() {
                squares.push(of_letter(typed).map_err(|cause| cause.on(line))?);
            }
        }
        self.0.push(GroundRow { line, squares });
        Ok(())
    }

    /// Checks that the rows fit an island of this radius, and returns a lookup by square.
    pub fn covering(
        &self,
        radius: i32,
        marker_line: usize,
    ) -> Result<impl Fn(Position) -> Ground, TextError> {
        let rows = &self.0;
        let side = 2 * radius as usize + 1;
        if let Some(row) = rows.iter().find(|row| row.squares.len() != side) {
            return Err(Cause::GroundLetters { found: row.squares.len(), side }.on(row.line));
        }
        if rows.len() != side {
            // Blame the first extra row or, if there are too few rows, the last one.
            let line = rows.get(side).or(rows.last()).map_or(marker_line, |row| row.line);
            return Err(Cause::GroundLines { found: rows.len(), side }.on(line));
        }
        Ok(move |at: Position| {
            let row = &rows[(radius - at.y) as usize];
            row.squares[(at.x + radius) as usize]
        })
    }
}
