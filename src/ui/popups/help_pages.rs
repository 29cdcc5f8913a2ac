//! What the help says: the rules and the keys of each way to play.

use ratatui::text::{Line, Span, Text};

use crate::app::{Action, Topic, key_for};
use crate::jungle::{Ground, Hazard, Tally};
use crate::ui::jungle::{Face, legend};
use crate::ui::style;
use crate::ui::text::{line_width, width, wrap};
use crate::words::share::Charset;

/// The least page width at which the legend's six pictures fit on one row instead of two.
const COLUMNS_FOR_ONE_ROW: u16 = 72;

type Lines = Vec<Line<'static>>;

pub fn page(topic: Topic, columns: u16, charset: Charset) -> Text<'static> {
    let mut blocks = match topic {
        Topic::Jungle => jungle(columns),
        Topic::Tracker => tracker(columns),
        Topic::Wilds => wilds(columns, charset),
        Topic::Expedition => expedition(),
        Topic::Circle => circle(),
        Topic::Class => class(),
        Topic::General => general(),
    };
    blocks.push(keys(topic, columns));
    blocks.join(&Line::default()).into()
}

fn paragraph(words: impl Into<String>) -> Lines {
    vec![Line::styled(words.into(), style::TEXT)]
}

fn bullets(rules: &[&'static str]) -> Lines {
    let bullet = |&rule| Span::styled("· ", style::ACCENT) + Span::styled(rule, style::TEXT);
    rules.iter().map(bullet).collect()
}

fn keys(topic: Topic, columns: u16) -> Lines {
    let widest = topic.rows().map(|row| width(&row.keys)).max().unwrap_or(0);
    let indent = usize::from(widest.min(columns / 3));
    let mut lines = Vec::new();
    for row in topic.rows() {
        let keys = Span::styled(format!("{:indent$}  ", row.keys), style::HEADING);
        lines.push(keys + Span::styled(row.help, style::TEXT));
    }
    lines
}

/// The rows of a picture, with `caption` to their right.
fn beside(mut picture: Lines, caption: &'static str, columns: u16) -> Lines {
    let indent = picture.first().map_or(0, line_width) + 2;
    let caption = wrap(&Line::styled(caption, style::TEXT), columns.saturating_sub(indent));
    picture.resize(picture.len().max(caption.len()), Line::default());
    for (row, words) in picture.iter_mut().zip(caption) {
        let padding = indent - line_width(row);
        row.push_span(" ".repeat(padding.into()));
        row.extend(words);
    }
    picture
}

fn jungle(columns: u16) -> Vec<Lines> {
    let islands = key_for(Action::Islands);
    vec![
        paragraph(
            "Walk from the middle of the island to the boat on its shore. An elephant, a lion, a \
             snake and a cliff lie hidden, and a step on one ends the walk. So does a step into \
             the ocean. Only a death shows where they were.",
        ),
        pictures(columns),
        paragraph(format!(
            "East is +x and North is +y. For puzzles that need no luck, press {islands} and take \
             the voyage."
        )),
    ]
}

/// What each picture on a classic island stands for.
fn pictures(columns: u16) -> Lines {
    let mut faces = vec![(Face::WALKER, "you"), (Face::BOAT, "boat")];
    faces.extend(Hazard::ALL.map(|hazard| (Face::hazard(hazard, style::HAZARD), hazard.name())));
    let entry = |&(face, name): &(Face, &str)| {
        [face.swatch(), Span::styled(format!(" {name:9}"), style::TEXT)]
    };
    let across = if columns >= COLUMNS_FOR_ONE_ROW { 6 } else { 3 };
    faces.chunks(across).map(|row| row.iter().flat_map(entry).collect()).collect()
}

fn tracker(columns: u16) -> Vec<Lines> {
    let clear = Face::CLEAR;
    let flag = Face::FLAG;
    let safe = Face::MARKED_SAFE;
    let zero = Face::number(0, Tally::Spent);
    let one = Face::number(1, Tally::Spent);
    let full = Face::number(1, Tally::Full);
    let picture = [
        [clear, clear, clear, flag, safe],
        [clear, zero, one, full, safe],
        [clear, zero, zero, clear, safe],
    ];
    vec![
        paragraph(
            "Each square that you stand on counts the hazards on the eight squares round it. You \
             never have to guess. A first walk with no hint, gamble or death is clean. Where \
             known ground ends, the arrows move a cursor, so they never take you into danger.",
        ),
        beside(
            picture.map(|faces| Line::from_iter(faces.map(Face::swatch))).to_vec(),
            "Squares beside a 0 are clear. The left 1 has one square left, so flag that. The \
             right 1 then has its hazard, so it is underlined, and its other squares are safe. A \
             number with nothing left to tell is dim.",
            columns,
        ),
    ]
}

fn wilds(columns: u16, charset: Charset) -> Vec<Lines> {
    vec![
        paragraph(
            "Wilds is played like Tracker, but each hazard keeps to its own ground and has its \
             own shape.",
        ),
        Ground::ALL.map(|ground| legend::shape(ground, columns, charset)).to_vec(),
        bullets(&[
            "An elephant is two squares by two, in forest. A lion is one square, on grass. A \
             snake is three squares in a bend, in marsh. A cliff is three in a line, on rock.",
            "There can be any number of each. No two bodies touch, not even at a corner, so every \
             square round a body is safe.",
            "A number counts covered squares, not bodies. Try every way that bodies could give \
             that number: what they all agree on is certain.",
            "To try a body out, pencil it. A number that would have all its hazards is then \
             underlined, and one that would be wrong gets a !. Once the body lies right, flag it.",
        ]),
    ]
}

fn expedition() -> Vec<Lines> {
    vec![
        paragraph("An expedition has the rules and the keys of the Wilds, with two changes."),
        bullets(&[
            "The boat sails only when you have walked every safe square. You are not told how \
             many are left.",
            "Some safe squares lie in mist (≡), and give no number. You see the mist only when \
             you step there.",
        ]),
        paragraph(
            "A square where no body fits is safe, and the game walks it for you. To settle any \
             other square, pencil each place where a body could lie, and rule out those that \
             would make a number wrong. A dealt island never has more than four to try.",
        ),
    ]
}

fn circle() -> Vec<Lines> {
    vec![
        paragraph(
            "Each player has a number N, and player 1 acts first. The actor, who is place 0, \
             removes the player N places ahead among those still standing; a negative N counts \
             backwards. The next player ahead of the removed one acts next. The last one standing \
             is left out.",
        ),
        paragraph(
            "12(5) is player 12, whose N is 5. ▸ acts, ○ was counted, ● is being counted, and × \
             is removed.",
        ),
    ]
}

fn class() -> Vec<Lines> {
    let deal = key_for(Action::DealAgain);
    vec![
        paragraph(
            "A class list first shows what was read, and you can change any guess. Tick columns \
             in the order in which they make a name. For a seating plan, tick \"Each cell is a \
             pupil\". Your file is never changed.",
        ),
        paragraph(format!(
            "With random Ns, {deal} deals new ones. To remove every 3rd player, type 3."
        )),
    ]
}

fn general() -> Vec<Lines> {
    vec![paragraph("The mouse works on tabs, keys, lists, squares, players and the timeline.")]
}
