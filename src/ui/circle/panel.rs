//! Beside the ring: the rule, the turn in words, and any prediction, selection or what-if.

use ratatui::prelude::*;

use super::order::OrderOfRemoval;
use super::quiz;
use super::story::{last_turn, story};
use crate::app::{Action, CircleTab, key_for};
use crate::english::{count, grouped};
use crate::left_out::{Fate, Rule};
use crate::ui::areas::{panel_block, split_rows};
use crate::ui::text::shorten;
use crate::ui::widgets::{Priority, Section, Sections};
use crate::ui::{note, style};
use crate::words::left_out::{self, Who};

/// A panel with fewer rows does not say how many players still stand.
const ROWS_FOR_STANDING: u16 = 14;
const ROWS_FOR_RULE_IN_QUIZ: u16 = 28;

pub struct Panel<'a> {
    pub tab: &'a CircleTab,
}

impl Widget for Panel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let tab = self.tab;
        let block = panel_block(area);
        let inner = block.inner(area);
        block.render(area, buffer);

        let room = inner.as_size();
        let sections = if tab.replay().is_over() { at_end(tab, room) } else { in_play(tab, room) };
        let sections = Sections::new(sections, room);
        let [above, rest] = split_rows(inner, sections.height());
        sections.render(above, buffer);
        OrderOfRemoval { replay: tab.replay() }.render(rest, buffer);
    }
}

fn in_play(tab: &CircleTab, room: Size) -> Vec<Section> {
    let is_asked = tab.quiz().is_some() || tab.selected().is_some();
    let story_priority = if is_asked { Priority::High } else { Priority::Essential };
    let seed_priority = if tab.replay().played() == 0 { Priority::High } else { Priority::Medium };
    // In a quiz, the verdict and the next question fill a small panel, so the rule and the seed are
    // then omitted.
    let verdict = quiz::verdict(tab);
    let is_crowded = !verdict.lines.is_empty() && room.height < ROWS_FOR_RULE_IN_QUIZ;
    let unless_crowded = |text| if is_crowded { Text::default() } else { text };
    vec![
        (Priority::Low, title(tab, room)),
        (Priority::High, notes(tab)),
        (Priority::Medium, unless_crowded(rule(tab))),
        (seed_priority, unless_crowded(seed(tab))),
        (Priority::Essential, verdict),
        (story_priority, story(tab, room)),
        (Priority::Essential, quiz::question(tab)),
        (Priority::Highest, selected(tab)),
        (Priority::Highest, what_if(tab)),
    ]
}

/// The panel's sections once the game is over. The result comes first, and the rule is omitted.
/// With a what-if the last turn is omitted too, since what matters is how the two games compare.
fn at_end(tab: &CircleTab, room: Size) -> Vec<Section> {
    let answer = left_out::answer(Who(tab.game(), tab.replay().left_out()));
    let has_what_ifs = !tab.setup().what_ifs.is_empty();
    let is_asked = has_what_ifs || tab.quiz().is_some();
    vec![
        (Priority::Low, title(tab, room)),
        (
            if is_asked { Priority::High } else { Priority::Essential },
            Text::styled(answer, style::GOOD),
        ),
        (Priority::Highest, what_if(tab)),
        (Priority::Essential, quiz::verdict(tab)),
        (Priority::Essential, quiz::question(tab)),
        (Priority::High, notes(tab)),
        (Priority::Highest, selected(tab)),
        (Priority::Medium, if has_what_ifs { Text::default() } else { last_turn(tab) }),
        (Priority::High, seed(tab)),
    ]
}

fn title(tab: &CircleTab, room: Size) -> Text<'static> {
    let name = shorten(tab.setup().name.as_str(), room.width);
    let mut text = Text::from(Line::styled(name, style::HEADING));
    if room.height >= ROWS_FOR_STANDING {
        let standing = grouped(tab.replay().standing() as u64);
        let size = grouped(tab.replay().size() as u64);
        text.push_line(Line::styled(format!("{standing} of {size} standing"), style::MUTED));
    }
    text
}

fn notes(tab: &CircleTab) -> Text<'static> {
    let mut text = note::text(tab.note());
    text.extend(tab.warnings().map(|warning| Line::styled(warning.to_string(), style::BAD)));
    text
}

fn rule(tab: &CircleTab) -> Text<'static> {
    Text::styled(left_out::rule(tab.game().rule()), style::MUTED)
}

fn seed(tab: &CircleTab) -> Text<'static> {
    let Some(seed) = tab.setup().seed_in_use() else { return Text::default() };
    let mut text = Text::from(Line::styled(format!("Random Ns, seed {seed}."), style::MUTED));
    if tab.offers_another_round() {
        let offer = format!("{} deals new Ns.", key_for(Action::DealAgain));
        text.push_line(Line::styled(offer, style::COOL.bold()));
    }
    text
}

fn selected(tab: &CircleTab) -> Text<'static> {
    let Some(player) = tab.selected().filter(|_| !tab.hides_future()) else {
        return Text::default();
    };
    let game = tab.game();
    let mut who = format!("Player {}", Who(game, player));
    if game.rule().uses_numbers() {
        who += &format!(", N = {}", game.number(player));
    }
    let mut text = Text::from(Line::styled(who, style::PICKED));
    let has_happened = !tab.replay().stands(player) || tab.replay().is_over();
    if has_happened || tab.selection().is_found() {
        text.push_line(Line::styled(fate(tab, player), style::TEXT));
    }
    text
}

fn fate(tab: &CircleTab, player: usize) -> String {
    let Fate::Removed { turn, by } = tab.replay().fate(player) else {
        return "is never removed.".into();
    };
    let how = match tab.game().rule() {
        Rule::Ahead if by == player => ", removing themselves".into(),
        Rule::Ahead => format!(", removed by player {by}"),
        Rule::EveryKth(_) | Rule::Password(_) => String::new(),
    };
    format!("leaves on turn {}{how}.", grouped(turn as u64))
}

fn what_if(tab: &CircleTab) -> Text<'static> {
    let setup = tab.setup();
    let Some((&player, number)) = setup.what_ifs.first_key_value() else { return Text::default() };
    let change = match setup.what_ifs.len() {
        1 => {
            let own = setup.game.number(player);
            format!("What if player {} had {number}, not {own}?", Who(tab.game(), player))
        }
        changes => format!("What if: you have changed {}.", count(changes, "number")),
    };
    let mut text = Text::from(Line::styled(change, style::ACCENT));
    text.extend(what_if_verdict(tab).map(|verdict| Line::styled(verdict, style::TEXT)));
    text
}

/// Says whether the what-if changes who is left out. To avoid a spoiler, the two results are
/// compared only once the playback has reached the end.
fn what_if_verdict(tab: &CircleTab) -> Option<String> {
    let real = tab.real_left_out();
    let who = Who(tab.game(), real);
    if !tab.game().rule().uses_numbers() {
        Some("This rule uses no N, so nothing changes.".into())
    } else if !tab.replay().is_over() {
        None
    } else if real == tab.replay().left_out() {
        Some(format!("No change: player {who} is still left out."))
    } else {
        Some(format!("That changes it: before, player {who} was left out."))
    }
}
