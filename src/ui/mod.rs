//! Draws the app. Nothing here changes state, so any moment can be drawn at any size.

mod action_menu;
mod bars;
mod canvas;
mod circle;
mod digits;
mod help;
mod jungle;
mod list;
mod logbook;
mod menu;
mod note;
mod popup;
mod prompt;
mod style;
#[cfg(test)]
mod tests;
mod text;
mod theme;

use ratatui::buffer::Buffer;

use self::canvas::{Area, Canvas};
use self::text::Text;
pub use self::theme::{Charset, Colours, Theme};
use crate::app::{Action, App, Drawn, Overlay, Tab, key_for};

const LEAST_WIDTH: i32 = 40;
const LEAST_HEIGHT: i32 = 12;
/// The columns and rows that the classic island needs.
const USUAL_PICTURE: (i32, i32) = (46, 22);

pub fn draw(app: &App, theme: Theme, buffer: &mut Buffer) -> Drawn {
    let mut drawn = Drawn::default();
    let mut screen = Canvas::new(buffer, &mut drawn, theme.charset);
    if screen.width() < LEAST_WIDTH || screen.height() < LEAST_HEIGHT {
        ask_for_room(&mut screen);
        drawn.cramped = true;
    } else {
        bars::draw(&mut screen, app);
        body(&mut screen.part(screen.area().inset(0, 1)), app);
    }
    theme.apply(buffer);
    drawn
}

fn body(canvas: &mut Canvas, app: &App) {
    match app.tab() {
        Tab::Jungle => jungle::draw(canvas, app),
        Tab::Circle => circle::draw(canvas, app.circle()),
    }
    match app.overlay() {
        Some(Overlay::Help(help)) => help::draw(canvas, *help),
        Some(Overlay::Menu(menu)) => menu::draw(canvas, menu),
        Some(Overlay::Prompt(prompt)) => prompt::draw(canvas, prompt, app.circle().game()),
        Some(Overlay::Notice(notice)) => popup::notice(canvas, notice, app.file().is_some()),
        Some(Overlay::Actions(menu)) => action_menu::draw(canvas, menu),
        Some(Overlay::Chart(chart)) => circle::chart::draw(canvas, *chart),
        Some(Overlay::Logbook(page)) => logbook::draw(canvas, page),
        Some(Overlay::Replay(replay, _)) => jungle::replay::draw(canvas, replay),
        None => {}
    }
    if let Some(busy) = app.busy() {
        popup::busy(canvas, busy);
    }
}

fn ask_for_room(screen: &mut Canvas) {
    screen.fill(style::PAGE);
    let mut text = Text::new(screen.width());
    text.say(style::HEADING, "More room, please");
    text.say(style::TEXT, &format!("Marooned needs {LEAST_WIDTH}×{LEAST_HEIGHT}."));
    text.say(
        style::MUTED,
        &format!("This is {}×{}. {} quits.", screen.width(), screen.height(), key_for(Action::Quit)),
    );
    text.draw_centred(screen);
}

/// Divides a tab into its picture and its panel, which goes below in a tall, narrow window.
fn picture_and_panel(tab: Area, (width, height): (i32, i32)) -> (Area, Area) {
    match tab.width - width {
        // Where it can, the picture gets a column to spare on each side.
        spare @ 24.. => tab.split_at_column(tab.width - (spare - 2).clamp(24, (tab.width * 3 / 8).clamp(24, 48))),
        _ if tab.height >= height + 7 => tab.split_at_row(height.max(tab.height - 16)),
        _ => tab.split_at_column((tab.width * 3 / 5 - 2).max(tab.width - 30)),
    }
}

/// Paints a panel, and gives the room inside its margins.
fn panel<'a>(canvas: &'a mut Canvas, area: Area) -> Canvas<'a> {
    canvas.part(area).fill(style::PANEL);
    canvas.part(area.inset(if area.width > 32 { 2 } else { 1 }, i32::from(area.height > 24)))
}

/// A number that looks random and depends on the place alone.
fn noise(x: i32, y: i32) -> usize {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16) as usize
}
