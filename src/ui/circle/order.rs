//! The order of removal so far.

use crate::left_out::{Replay, Rule};
use crate::ui::canvas::Canvas;
use crate::ui::style;
use crate::ui::text::shorten;

/// A row for each turn if the whole game fits, and otherwise as many of the latest as do.
pub fn draw(canvas: &mut Canvas, replay: &Replay) {
    let (width, rows) = (canvas.width() as usize, (canvas.height() - 1).max(0) as usize);
    if rows == 0 || replay.played() == 0 {
        return;
    }
    canvas.put(0, 0, "Order of removal", style::STRONG);
    let style = |turn| if turn == replay.played() { style::BAD } else { style::TEXT };
    let turns = |first| (first..=replay.played()).filter_map(|number| Some((number, replay.turn(number)?)));
    if replay.length() <= rows && width >= 22 {
        for (number, turn) in turns(1) {
            let x = canvas.put(0, number as i32, &format!("{number:>2}. "), style::MUTED);
            let x = canvas.put(x, number as i32, &format!("player {:<3}", turn.removed), style(number));
            let by = (replay.game().rule() == Rule::Ahead).then(|| format!("by {}", turn.actor));
            let more = replay.game().names().get(turn.removed).map(String::from).or(by).unwrap_or_default();
            canvas.put(x, number as i32, &shorten(&more, canvas.width() - x), style::MUTED);
        }
        return;
    }
    let digits = replay.size().to_string().len();
    let across = ((width + 1) / (digits + 1)).max(1);
    let rows_gone = replay.played().div_ceil(across).saturating_sub(rows);
    if rows_gone > 0 && width >= 24 {
        canvas.put(16, 0, ", latest", style::MUTED);
    }
    for (place, (number, turn)) in turns(rows_gone * across + 1).enumerate() {
        let (x, y) = (place % across * (digits + 1), place / across + 1);
        canvas.put(x as i32, y as i32, &format!("{:>digits$}", turn.removed), style(number));
    }
}
