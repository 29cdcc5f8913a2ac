//! The help: a page of rules and keys for each way to play.

use crate::app::{Action, Ask, Help, OverlayAction, Topic, key_for};
use crate::jungle::{Ground, Hazard, Tally};
use crate::ui::jungle::face::Face;
use crate::ui::jungle::legend;
use crate::ui::paint::list;
use crate::ui::paint::{Canvas, Text, popup, style, width};
use crate::words::share::Charset;

pub fn draw(canvas: &mut Canvas, help: Help) {
    let columns = popup::inner_width(canvas, 76);
    let charset = canvas.charset();
    let tallest =
        Topic::ALL.iter().map(|&topic| text(topic, columns, charset).height()).max().unwrap_or(0);
    let mut inside = popup::open(canvas, "Help", columns, tallest + 2);
    // A narrow window has room for the name of the open page alone.
    let named = Topic::ALL.iter().filter(|&&topic| columns >= 56 || topic == help.topic);
    named.fold(0, |x, &topic| {
        list::button(
            &mut inside,
            x,
            &format!(" {topic} "),
            topic == help.topic,
            Action::Overlay(OverlayAction::Click(topic as usize)),
        )
    });

    let mut page = inside.part(inside.area().split_at_row(2).1);
    let mut text = text(help.topic, columns, charset);
    let overflow = (text.height() - page.height()).max(0) as usize;
    page.note_help_overflow(overflow);
    text.skip(help.scroll.min(overflow));
    text.draw(&mut page);
    if help.scroll < overflow {
        inside.put(columns - 6, 1, "↓ more", style::COOL);
    }
}

fn text(topic: Topic, columns: i32, charset: Charset) -> Text {
    let mut text = Text::new(columns);
    match topic {
        Topic::Jungle => jungle(&mut text),
        Topic::Tracker => tracker(&mut text),
        Topic::Wilds => wilds(&mut text, charset),
        Topic::Expedition => expedition(&mut text),
        Topic::Circle => circle(&mut text),
        Topic::General => text.say(
            style::TEXT,
            "The mouse works on tabs, keys, lists, squares, players and the timeline.",
        ),
    }
    text.gap();
    let rows = || topic.rows();
    let indent = rows().map(|row| width(&row.keys)).max().unwrap_or(0).min(columns / 3) as usize;
    for row in rows() {
        text.entry((style::HEADING, &format!("{:indent$}  ", row.keys)), style::TEXT, row.help);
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
    let hazards = Hazard::ALL.map(|hazard| (Face::hazard(hazard, style::HAZARD), hazard.name()));
    let legend = [[(Face::WALKER, "you"), (Face::BOAT, "boat")].as_slice(), &hazards].concat();
    for row in legend.chunks(if text.width() >= 72 { 6 } else { 3 }) {
        text.row(
            row.iter()
                .flat_map(|&(face, name)| [face.swatch(), (style::TEXT, format!(" {name:9}"))]),
        );
    }
    text.gap();
    text.say(
        style::TEXT,
        &format!("East is +x and North is +y. For puzzles that need no luck, press {} to take the voyage, or {} to pick an island.", key_for(Action::Voyage), key_for(Action::Ask(Ask::NewIsland))),
    );
}

fn tracker(text: &mut Text) {
    text.say(
        style::TEXT,
        "Each square that you stand on counts the hazards on the eight squares round it. You never have to \
         guess. A walk with no hint, gamble or death is called clean. Where known ground ends, the arrows move a \
         cursor, so they never take you into danger.",
    );
    text.gap();
    let (clear, flag, safe) = (Face::CLEAR, Face::FLAG, Face::MARKED_SAFE);
    let [zero, one, full] = [(0, Tally::Spent), (1, Tally::Spent), (1, Tally::Full)]
        .map(|(number, tally)| Face::number(number, tally));
    let picture = [
        [clear, clear, clear, flag, safe],
        [clear, zero, one, full, safe],
        [clear, zero, zero, clear, safe],
    ];
    text.beside(
        picture.map(|faces| faces.map(Face::swatch).into()),
        "Squares beside a 0 are clear. The left 1 has one square left, so flag that. The right 1 then has its \
         hazard, so it is underlined, and its other squares are safe. A number with nothing left to tell is dim.",
    );
}

fn wilds(text: &mut Text, charset: Charset) {
    text.say(
        style::TEXT,
        "Wilds is played like Tracker, but each hazard keeps to its own ground and has its own shape.",
    );
    text.gap();
    legend::shapes(text, Ground::ALL.into_iter(), charset);
    text.gap();
    let kind = [
        "An elephant is two squares by two, in forest. A lion is one square, on grass. A snake is three squares in \
         a bend, in marsh. A cliff is three in a line, on rock.",
        "There can be any number of each. No two bodies touch, not even at a corner, so every square round a body is safe.",
        "A number counts covered squares, not bodies. Try every way that bodies could give that number: what they all agree on is certain.",
        "To try a body out, pencil it. Each number then shows whether it would have all its hazards (=), too many (+) or too little room (-).",
    ];
    kind.into_iter().for_each(|rule| text.entry((style::ACCENT, "· "), style::TEXT, rule));
}

fn expedition(text: &mut Text) {
    text.say(
        style::TEXT,
        "An expedition has the rules and the keys of the Wilds, with two changes.",
    );
    text.gap();
    let rules = [
        "The boat sails only when you have walked every safe square. You are not told how many are left.",
        "Some safe squares lie in mist (░), and give no number. You see the mist only when you step there.",
    ];
    rules.into_iter().for_each(|rule| text.entry((style::ACCENT, "· "), style::TEXT, rule));
    text.gap();
    text.say(
        style::TEXT,
        "A square where no body fits is safe, and the game walks it for you. To settle \
         any other square, pencil each place where a body could lie, and rule out those that would make a number \
         wrong. A dealt island never has more than four to try.",
    );
}

fn circle(text: &mut Text) {
    text.say(
        style::TEXT,
        "Each player has a number N, and player 1 acts first. The actor, who is place 0, removes the player N \
         places ahead among those still standing; a negative N counts backwards. The next player ahead of the \
         removed one acts next. The last one standing is left out.",
    );
    text.gap();
    text.say(
        style::TEXT,
        "12:5 is player 12, whose N is 5. ▸ acts, ○ was counted, ● is being counted, and × is removed.",
    );
}
