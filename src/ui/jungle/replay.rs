//! A finished walk, watched again.

use super::board::Board;
use super::map::{self, map_and_panel};
use super::panel;
use crate::app::WalkReplay;
use crate::jungle::Status;
use crate::ui::paint::{Canvas, Text, open_panel, popup, stack, style};
use crate::words::jungle;
use crate::words::page::Page;

pub fn draw(canvas: &mut Canvas, replay: &WalkReplay) {
    let (walk, view) = (replay.walk(), replay.walk().view());
    let (picture, side) = map_and_panel(canvas.area(), view);
    // What a hint said was seen. Why a step was fatal is left out, since that tells of other hazards.
    let page = Page::all(walk).pop().filter(|_| walk.hint().is_some());
    let told = page.as_ref().map(|page| page.text.clone());
    map::draw(&mut canvas.part(picture), &Board::new(walk, page, 1.0));
    canvas.on_click(None);

    let mut side = open_panel(canvas, side);
    let mut news = Text::new(side.width());
    match (view.status(), view.moves().last(), told) {
        (Status::Walking, _, Some(told)) => news.say(style::TEXT, &told),
        (Status::Walking, ..) | (_, None, _) => {}
        (status, Some(last), _) => {
            let style = if status == &Status::Escaped { style::GOOD } else { style::BAD };
            news.say(style, &jungle::ending(last.outcome, view));
        }
    }
    let (width, charset, (shown, all)) = (side.width(), side.charset(), replay.progress());
    let (gauge, rest) = side.area().split_at_row(2);
    popup::gauge(&mut side.part(gauge.row(0)), "Replay", shown as f64 / all.max(1) as f64);
    let sections = [
        (1, panel::title(replay.origin(), width)),
        (2, panel::score(walk, width)),
        (3, panel::grounds(view, width, charset)),
        (0, news),
    ];
    stack(&mut side.part(rest), sections);
}
