//! The `input.txt` format: one player a line, the index and then N.

use super::text_error::{Cause, Slot, TextError};
use super::titles::Titles;
use super::tokens::{Gap, Token, Tokens, Value};
use super::{Progress, Stage};
use crate::left_out::{Circle, CircleError};

pub(super) fn parse(text: &str, progress: &Progress) -> Result<Circle, TextError> {
    let mut tokens = Tokens::new(text);
    let titles = Titles::skip(&mut tokens)?;
    let mut numbers = Vec::new();
    while let Some(index) = tokens.read()? {
        let player = numbers.len() + 1;
        if index.gap == Gap::SameLine {
            whole(index, Slot::AfterNumber(player - 1))?;
            return Err(Cause::Surplus { player: player - 1 }.on(index.line));
        }
        if whole(index, Slot::Index(player))? != player as i64 {
            let remark = titles.remark().filter(|_| player == 1);
            return Err(Cause::WrongIndex { expected: player }.on(index.line).remarking(remark));
        }
        if player > Circle::MAX_PLAYERS {
            return Err(Cause::Circle(CircleError::TooLarge).on(index.line));
        }
        let Some(number) = tokens.read_in_row()? else { return Err(Cause::NoNumber { player }.on(index.line)) };
        numbers.push(whole(number, Slot::Number(player))?);
        if player % (1 << 16) == 0 {
            progress.report(Stage::Checking, tokens.share_read())?;
        }
    }
    Circle::new(numbers).map_err(|_| titles.and_nothing_else())
}

#[inline]
fn whole(token: Token, slot: Slot) -> Result<i64, TextError> {
    match token.value {
        Value::Whole(number) => Ok(number),
        Value::Unfit(why) => Err(Cause::NotWhole { slot, why, text: token.quote() }.on(token.line)),
    }
}

/// Whether a text that is no island was evidently meant as players.
pub(super) fn is_likely(text: &str) -> bool {
    parse(text, &Progress::default()).is_ok_and(|circle| circle.size() > 1)
}

/// The index in the last row, which in a good file is the number of players.
pub(super) fn last_index(text: &str) -> Option<usize> {
    let (mut tokens, mut last) = (Tokens::new(text), None);
    while let Some(token) = tokens.read().ok()? {
        if let (Gap::NewLine, Value::Whole(index)) = (token.gap, token.value) {
            last = usize::try_from(index).ok();
        }
    }
    last
}
