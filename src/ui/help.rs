//! The help: a page of rules and keys for each way to play.

use super::canvas::{Canvas, width};
use super::jungle::piece::Piece;
use super::text::Text;
use super::{bars, popup, style};
use crate::app::{Action, Help, Page, keys};
use crate::jungle::Hazard;

pub fn draw(canvas: &mut Canvas, help: Help) {
    let columns = popup::inner_width(canvas, 76);
    let tallest = Page::ALL.map(|page| text(page, columns).height()).into_iter().max().unwrap_or(0);
    let mut inside = popup::open(canvas, "Help", columns, tallest + 2);
    Page::ALL.into_iter().fold(0, |x, page| {
        bars::button(&mut inside, x, &format!(" {} ", name(page)), page == help.page, Action::HelpPage(page))
    });

    let mut page = inside.part(inside.area().split_at_row(2).1);
    let mut text = text(help.page, columns);
    let overflow = (text.height() - page.height()).max(0) as usize;
    page.note_help_overflow(overflow);
    text.skip(help.scroll.min(overflow));
    text.draw(&mut page);
    if help.scroll < overflow {
        inside.put(columns - 6, 1, "↓ more", style::COOL);
    }
}

fn name(page: Page) -> &'static str {
    match page {
        Page::Jungle => "Jungle",
        Page::Tracker => "Tracker",
        Page::Circle => "Circle",
        Page::General => "General",
    }
}

fn text(page: Page, columns: i32) -> Text {
    let mut text = Text::new(columns);
    match page {
        Page::Jungle => jungle(&mut text),
        Page::Tracker => tracker(&mut text),
        Page::Circle => circle(&mut text),
        Page::General => {
            text.say(style::TEXT, "The mouse works on tabs, keys, lists, squares, players and the timeline.")
        }
    }
    text.gap();
    let bindings = || keys::bindings(page.contexts());
    let indent = bindings().map(|binding| width(&binding.key_names())).max().unwrap_or(0).min(columns / 3) as usize;
    for binding in bindings() {
        text.entry((style::HEADING, &format!("{:indent$}  ", binding.key_names())), style::TEXT, binding.help);
    }
    text
}

fn jungle(text: &mut Text) {
    text.say(
        style::TEXT,
        "Walk from the middle of the island to the boat on its shore. An elephant, a lion, a snake and a cliff \
         lie hidden, and a step on one ends the walk. So does a step into the ocean. Only a death shows where \
         they were.",
    );
    text.gap();
    let hazards = Hazard::ALL.map(|hazard| (Piece::Hazard(hazard), hazard.name()));
    let legend = [[(Piece::Player(None), "you"), (Piece::Boat, "boat")].as_slice(), &hazards].concat();
    for row in legend.chunks(if text.width() >= 72 { 6 } else { 3 }) {
        text.row(row.iter().flat_map(|&(piece, name)| [piece.swatch(), (style::TEXT, format!(" {name:9}"))]));
    }
    text.gap();
    text.say(
        style::TEXT,
        "East is +x and North is +y. For a game of thought and not luck, press n and pick a Tracker island.",
    );
}

fn tracker(text: &mut Text) {
    use Piece::{Clear, Number, Safe, Suspect};
    text.say(
        style::TEXT,
        "Hazards are many, but each square that you stand on counts those on the eight squares round it. \
         The shore hides them too. Reach the boat; a guess is never needed.",
    );
    text.gap();
    let picture = [
        [Clear, Clear, Clear, Suspect, Safe],
        [Clear, Number(0), Number(1), Number(1), Safe],
        [Clear, Number(0), Number(0), Clear, Safe],
    ];
    text.beside(
        picture.map(|pieces| pieces.map(Piece::swatch).into()),
        "Squares beside a 0 are clear. The left 1 has only one square left, which must be a hazard (!). \
         The right 1 touches that hazard too, so its other squares are safe (ok).",
    );
    text.say(style::MUTED, "A click travels and a right click flags. Press o for three lessons.");
}

fn circle(text: &mut Text) {
    text.say(
        style::TEXT,
        "Each player has a number N, and player 1 acts first. The actor, who is place 0, removes the player N \
         places ahead among those still standing; a negative N counts backwards. The next player ahead of the \
         removed one acts next. The last one standing is left out.",
    );
}
