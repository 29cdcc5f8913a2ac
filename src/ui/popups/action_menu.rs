//! Everything that can be done just now, each with its key.

use ratatui::text::{Line, Span};

use crate::app::ActionMenu;
use crate::ui::paint::{Canvas, list, popup, shorten, style, width};

pub fn draw(canvas: &mut Canvas, menu: &ActionMenu) {
    const KEY_COLUMNS: usize = 9;
    let widest = menu.rows().iter().map(|row| width(row.help)).max().unwrap_or(0);
    let mut inside = popup::open(
        canvas,
        "Menu",
        list::INDENT + KEY_COLUMNS as i32 + widest,
        menu.rows().len() as i32,
    );
    let room = inside.width() - list::INDENT - KEY_COLUMNS as i32;
    list::draw(&mut inside, menu.rows().len(), menu.selected(), |index| {
        let row = &menu.rows()[index];
        let keys = Span::styled(format!("{:KEY_COLUMNS$}", row.keys), style::HEADING);
        Line::from(vec![keys, Span::styled(shorten(row.help, room), style::TEXT)])
    });
}
