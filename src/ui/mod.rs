//! Draws the app. Nothing here changes state, so any moment can be drawn at any size.

mod bars;
mod circle;
mod jungle;
mod note;
mod paint;
mod popups;
#[cfg(test)]
mod tests;

use ratatui::Frame;

use self::paint::{Canvas, Text, popup, style};
pub use self::paint::{Colours, Theme};
use self::popups::{action_menu, chart, help, logbook, menu, prompt};
use crate::app::{Action, App, Drawn, Overlay, Tab, key_for};

const MIN_WIDTH: i32 = 40;
const MIN_HEIGHT: i32 = 12;

pub fn draw(frame: &mut Frame, app: &App, theme: Theme) -> Drawn {
    let buffer = frame.buffer_mut();
    let mut drawn = Drawn::default();
    let mut screen = Canvas::new(buffer, &mut drawn, theme.charset);
    if screen.width() < MIN_WIDTH || screen.height() < MIN_HEIGHT {
        ask_for_room(&mut screen);
        drawn.cramped = true;
    } else {
        bars::draw(&mut screen, app);
        body(&mut screen.part(screen.area().inset(0, 1)), app);
    }
    theme.apply(buffer);
    frame.set_cursor_position(drawn.focus);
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
        Some(Overlay::Chart(chart)) => chart::draw(canvas, *chart),
        Some(Overlay::Logbook(page)) => logbook::draw(canvas, page),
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
    text.say(style::TEXT, &format!("Marooned needs {MIN_WIDTH}×{MIN_HEIGHT}."));
    text.say(
        style::MUTED,
        &format!(
            "This is {}×{}. {} quits.",
            screen.width(),
            screen.height(),
            key_for(Action::Quit)
        ),
    );
    text.draw_centred(screen);
}
