//! The text of a circle's game. `--trace` may print ten million turns, so the sentences for a turn
//! are `Display` types, which need no allocation.

use std::fmt::{self, Display};

use crate::english::{grouped, ordinal, plural};
use crate::left_out::{Game, Rule, Turn};

/// The name of a circle that is given only by its size and the rule "remove every k-th player".
pub const JOSEPHUS_NAME: &str = "Josephus circle";

/// Displays a player's number and name, if any: `2` or `2 (Zoë Ann)`.
pub struct Who<'a>(pub &'a Game, pub usize);

impl Display for Who<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(game, player) = *self;
        player.fmt(f)?;
        if let Some(name) = game.names().get(player) {
            write!(f, " ({name})")?;
        }
        Ok(())
    }
}

/// Displays a turn's count: `Player 1 counts 3` or `Counting 3 backwards from player 1`.
pub struct Counts<'a>(pub &'a Game, pub Turn);

impl Display for Counts<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(game, turn) = *self;
        let actor = Who(game, turn.actor);
        let count = turn.number.unsigned_abs();
        let way = if turn.number < 0 { " backwards" } else { "" };
        match game.rule() {
            Rule::Ahead => write!(f, "Player {actor} counts {count}{way}"),
            Rule::EveryKth(_) | Rule::Password(_) => {
                write!(f, "Counting {count}{way} from player {actor}")
            }
        }
    }
}

/// Displays a whole turn: `Player 1 counts 3 and removes player 4.`
pub struct Told<'a>(pub &'a Game, pub Turn);

impl Display for Told<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(game, turn) = *self;
        let removed = Who(game, turn.removed);
        Counts(game, turn).fmt(f)?;
        match game.rule() {
            Rule::Ahead if turn.removed == turn.actor => f.write_str(" and removes themselves."),
            Rule::Ahead => write!(f, " and removes player {removed}."),
            Rule::EveryKth(_) => write!(f, " removes player {removed}."),
            Rule::Password(_) => {
                write!(f, " removes player {removed}, whose N is {}.", game.number(turn.removed))
            }
        }
    }
}

pub fn answer(player: impl Display) -> String {
    format!("Player {player} is left out.")
}

pub fn rule(rule: Rule) -> String {
    match rule {
        Rule::Ahead => "The actor counts as 0, and removes the player N places ahead.".into(),
        Rule::EveryKth(k) => {
            format!("Every {} goes, counting the actor as 1.", ordinal(k.unsigned_abs()))
        }
        Rule::Password(_) => {
            "The removed player's N is the next count, with their neighbour as 1.".into()
        }
    }
}

/// Shows how a count wraps round the circle: `4 standing, 4 mod 4 = 0: themselves.` Returns `None`
/// if the count is less than one lap.
pub fn arithmetic(rule: Rule, turn: Turn) -> Option<String> {
    let all_places = rule.places(turn.number).unsigned_abs();
    let lap = turn.standing as u64;
    if all_places < lap {
        return None;
    }
    let places = all_places % lap;
    let way = if turn.number < 0 { "back" } else { "ahead" };
    let lands = match places {
        0 => "themselves".into(),
        _ => format!("{} {} {way}", grouped(places), plural(places, "place")),
    };
    let count = grouped(turn.number.unsigned_abs());
    // Every rule but `Ahead` starts counting at 1 on the actor, so it moves one place fewer.
    let count = if rule == Rule::Ahead { count } else { format!("({count}-1)") };
    let standing = grouped(lap);
    Some(format!("{standing} standing, {count} mod {standing} = {}: {lands}.", grouped(places)))
}
