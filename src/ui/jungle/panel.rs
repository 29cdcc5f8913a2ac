//! Beside the map: the island's name, the score or where things are, and the news.

use super::face::{Face, arrow};
use super::news::news;
use super::{ending, legend};
use crate::app::{Action, App, JungleAction, JungleTab, key_for};
use crate::english::{capitalised, count, grouped};
use crate::files::{FileKind, Source};
use crate::jungle::{Fact, Ground, Move, Outcome, Past, Trust, View, Walk};
use crate::store::Origin;
use crate::ui::paint::note;
use crate::ui::paint::{Canvas, Text, shorten, stack, style};
use crate::voyage::Leg;
use crate::words::jungle;
use crate::words::share::Charset;

pub fn draw(canvas: &mut Canvas, app: &App) {
    let (tab, width, charset) = (app.jungle(), canvas.width(), canvas.charset());
    let (title, saving) = (title(tab.origin(), width), saving(app, width));
    let rest = if tab.walk().is_finished() {
        let (verdict, hazards, after_walk) = (
            ending::verdict(tab, width),
            ending::hazards(tab, width),
            ending::after_walk(tab, width),
        );
        let (key, day) = (ending::route_key(tab, width), ending::day(app, width, charset));
        stack(
            canvas,
            [
                (5, title),
                (4, facts(tab.view(), width)),
                (0, verdict),
                (1, hazards),
                (6, key),
                (3, day),
                (2, after_walk),
                (1, saving),
            ],
        )
    } else {
        let news = news(tab, width, canvas.height());
        // In a low panel, the introduction makes way for the log.
        let has_room =
            tab.view().kind().is_puzzle() || tab.view().steps() == 0 || canvas.height() >= 16;
        let [about, advice] = [about, advice].map(|section| {
            if news.height() == 0 && has_room { section(tab, width) } else { Text::new(width) }
        });
        let about_rank = if matches!(tab.origin(), Origin::Voyage(_)) { 1 } else { 6 };
        let (facts, score, legend) = (
            facts(tab.view(), width),
            score(tab.walk(), width),
            grounds(tab.view(), width, charset),
        );
        stack(
            canvas,
            [
                (4, title),
                (2, facts),
                (3, score),
                (2, legend),
                (1, note::text(tab.note(), width)),
                (0, news),
                (about_rank, about),
                (if tab.controls().cursor().is_some() { 0 } else { 5 }, advice),
                (1, saving),
            ],
        )
    };
    if !tab.view().kind().is_puzzle() {
        log(&mut canvas.part(rest), tab.view());
    }
}

fn title(origin: &Origin, width: i32) -> Text {
    let mut text = Text::new(width);
    match origin {
        Origin::File(name) => text.row([(style::HEADING, shorten(name.as_str(), width))]),
        _ => text.say(style::HEADING, &origin.to_string()),
    }
    if let (Origin::Daily(_), Some(level)) = (origin, origin.level()) {
        text.say(style::TEXT, &level.to_string());
    }
    text
}

fn saving(app: &App, width: i32) -> Text {
    let mut text = Text::new(width);
    app.save_error().into_iter().for_each(|error| {
        text.say(style::BAD, &shorten(&format!("Cannot save: {error}"), 2 * width))
    });
    text
}

fn score(walk: &Walk, width: i32) -> Text {
    let (mut text, score) = (Text::new(width), walk.score());
    let counts = [(score.hints, "hint"), (score.gambles, "gamble"), (score.deaths, "death")];
    let blots =
        counts.into_iter().filter(|&(times, _)| times > 0).map(|(times, noun)| count(times, noun));
    let blots: Vec<_> =
        blots.chain((score.past == Past::Revealed).then(|| "hazards seen".into())).collect();
    if walk.view().kind().is_puzzle() {
        text.say(
            style::MUTED,
            &if score.is_clean() { "Clean so far".into() } else { capitalised(&blots.join(", ")) },
        );
    }
    text
}

/// Where there are no numbers, places are all that there is to go by.
fn facts(view: &View, width: i32) -> Text {
    let mut text = Text::new(width);
    if view.kind().is_puzzle() {
        return text;
    }
    let mut fact = |face: Option<Face>, name: &str, value: String| {
        let swatch = face.map_or((style::TEXT, "  ".into()), Face::swatch);
        let icon = [swatch, (style::TEXT, " ".into())].into_iter().filter(|_| width >= 22);
        let name = if width >= 22 { format!("{name:7}") } else { format!("{name:5}") };
        text.row(icon.chain([(style::MUTED, name), (style::TEXT, value)]));
    };
    fact(Some(Face::WALKER), "You", view.position().to_string());
    fact(Some(Face::BOAT), "Boat", view.boat().to_string());
    fact(None, "", jungle::shore(view.boat()));
    text
}

fn grounds(view: &View, width: i32, charset: Charset) -> Text {
    let mut text = Text::new(width);
    let is_there =
        |&ground: &Ground| view.evidence().squares().any(|at| view.ground(at) == Some(ground));
    legend::shapes(&mut text, Ground::ALL.into_iter().filter(is_there), charset);
    text
}

fn about(tab: &JungleTab, width: i32) -> Text {
    let mut text = Text::new(width);
    match tab.origin() {
        Origin::Voyage(leg) => text.say(style::TEXT, leg.example().about),
        Origin::Example(example) => text.say(style::MUTED, example.about),
        _ if tab.walk().score().past != Past::None
            && tab.walk().log().is_empty()
            && tab.view().kind().is_puzzle() =>
        {
            text.say(style::ACCENT, "You have finished this island before.");
        }
        // Whoever has taken a step on the numbers has read what they mean.
        _ if !tab.walk().scored_steps().is_empty() => {}
        _ if tab.view().kind().must_be_charted() => {
            text.say(
                style::MUTED,
                &format!(
                    "Walk every safe square, and the boat will sail. Mist ({}) hides a number.",
                    Face::MIST.sign
                ),
            );
        }
        _ if tab.view().kind().has_ground() => {
            text.say(
                style::MUTED,
                "A number counts the covered squares round it. No two bodies touch.",
            );
        }
        _ if tab.view().kind().is_puzzle() => {
            text.say(style::MUTED, "A number counts the hazards on the eight squares round it.");
        }
        _ => text.say(style::MUTED, "Reach the boat. Four hazards lie hidden."),
    }
    text
}

/// The key that is of use just now. It goes by the player's marks, and so is no hint.
fn advice(tab: &JungleTab, width: i32) -> Text {
    /// Looking no farther keeps a frame quick on a vast island.
    const REACH: i32 = 20;
    let (mut text, walk) = (Text::new(width), tab.walk());
    let is_any_free = |trust| walk.view().position().block(REACH).any(|at| walk.is_free(at, trust));
    let [go, chord, step, flag] = [
        JungleAction::Clear,
        JungleAction::Chord,
        JungleAction::Step,
        JungleAction::Mark(Fact::Hazard),
    ]
    .map(key_for);
    if tab.origin() == &Origin::of(&Source::example(FileKind::Island)) {
        text.say(style::MUTED, &format!("For puzzles, press {}.", key_for(Action::Voyage)));
    } else if !walk.view().kind().is_puzzle() {
        // A classic walk is luck, so there is nothing to advise.
    } else if tab.controls().cursor().is_some() && walk.scored_steps().is_empty() {
        text.say(
            style::COOL,
            &format!(
                "You are moving a cursor now. {step} steps on its square, and {flag} flags it."
            ),
        );
    } else if tab.origin() == &Origin::Voyage(Leg::FIRST) && walk.view().steps() < 4 {
        // One key would cross the first island before its idea had been seen.
        text.say(style::COOL, "Walk onto the dots, and watch the numbers.");
    } else if is_any_free(Trust::Marks) {
        text.say(style::COOL, &format!("{go} walks the clear ground."));
    } else if is_any_free(Trust::Flags) {
        text.say(style::COOL, &format!("{chord} walks the squares that your flags make safe."));
    } else if walk.scored_steps().is_empty() {
        text.say(style::COOL, "Move to a square that you can prove is safe.");
    }
    text
}

fn log(canvas: &mut Canvas, view: &View) {
    let rows = (canvas.height() - 1).max(0) as usize;
    if rows == 0 || view.steps() == 0 {
        return;
    }
    canvas.put(0, 0, "Latest moves", style::STRONG);
    let first = view.steps().saturating_sub(rows);
    for (y, &Move { direction, to, outcome }) in (1..).zip(&view.moves()[first..]) {
        let (word, style) = match outcome {
            Outcome::Jungle => ("", style::TEXT),
            Outcome::Shore => (" shore", style::ACCENT),
            Outcome::Escaped => (" boat", style::GOOD),
            Outcome::Ocean => (" ocean", style::BAD),
            Outcome::Consumed(hazard) => (&*format!(" {hazard}"), style::BAD),
        };
        let step = grouped((first + y as usize) as u64);
        canvas.put(
            0,
            y,
            &shorten(&format!("{step} {} {to}{word}", arrow(direction)), canvas.width()),
            style,
        );
    }
}
