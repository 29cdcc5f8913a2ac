//! The middle of the ring: the running count, or who is next, leaves or is left out.

use crate::app::{CircleTab, Scene};
use crate::english::grouped;
use crate::ui::paint::{Canvas, Text, digits, style, width};

pub fn draw(canvas: &mut Canvas, tab: &CircleTab) {
    let actor = tab.replay().actor() as u64;
    let (above, figure, below, style) = match tab.playback().scene() {
        Scene::Counting { turn, counted, .. } => (
            "counting",
            counted,
            format!("of {}", grouped(turn.number.unsigned_abs())),
            style::COOL.bold(),
        ),
        Scene::Leaving(turn, _) => ("player", turn.removed as u64, "leaves".into(), style::BAD),
        Scene::Resting(_) if tab.replay().is_over() => {
            ("player", actor, "is left out".into(), style::GOOD)
        }
        Scene::Resting(None) => ("player", actor, "acts first".into(), style::HEADING),
        Scene::Resting(Some(_)) => ("player", actor, "acts next".into(), style::HEADING),
    };
    let large = digits::large(figure, canvas.charset());
    let mut text = Text::new(canvas.width());
    if canvas.height() >= 5 && width(&large[0]) <= canvas.width() {
        text.say(style::MUTED, above);
        large.into_iter().for_each(|row| text.row([(style, row)]));
    } else {
        text.say(style, &grouped(figure));
    }
    text.say(style::MUTED, &below);
    if text.height() <= canvas.height() && width(&below) <= canvas.width() {
        text.draw_centred(canvas);
    }
}
