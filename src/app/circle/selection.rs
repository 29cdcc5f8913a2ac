//! The selected player, and any index or name that is being typed to select one.

use crate::left_out::Replay;

/// The limit on typed text, in bytes. No index or name is longer.
const MAX_TYPED_BYTES: usize = 400;

#[derive(Debug, Default)]
pub struct Selection {
    player: Option<usize>,
    typed: String,
    /// Enter has been pressed, so the next character replaces the typed text.
    is_entered: bool,
    /// The user has asked on which turn this player leaves. Until then, the screen hides that turn,
    /// so as not to spoil the game.
    is_found: bool,
}

impl Selection {
    pub fn of(player: usize) -> Self {
        Self { player: Some(player), ..Self::default() }
    }

    pub fn found(player: usize) -> Self {
        Self { is_found: true, ..Self::of(player) }
    }

    pub fn is_found(&self) -> bool {
        self.is_found
    }

    pub fn player(&self) -> Option<usize> {
        self.player
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub fn has_name(&self) -> bool {
        self.typed.starts_with(char::is_alphabetic)
    }

    /// Whether a name is being typed, so that any character is appended to it.
    pub fn is_in_name(&self) -> bool {
        self.has_name() && !self.is_entered
    }

    /// The players who match the typed text. Removed players are included only if no standing
    /// player matches.
    pub fn candidates(&self, replay: &Replay) -> Vec<usize> {
        if !self.has_name() {
            let index = self.typed.parse().ok();
            return Vec::from_iter(index.filter(|index| (1..=replay.size()).contains(index)));
        }
        let mut players = replay.game().names().matching(&self.typed);
        if players.iter().any(|&player| replay.stands(player)) {
            players.retain(|&player| replay.stands(player));
        }
        players
    }

    pub fn type_character(&mut self, c: char, replay: &Replay) {
        let is_letter_after_index = !self.has_name() && !c.is_ascii_digit();
        if self.is_entered || is_letter_after_index {
            *self = Self::default();
        }
        if self.typed.len() < MAX_TYPED_BYTES {
            self.typed.push(c);
        }
        self.select_typed(replay);
    }

    pub fn erase(&mut self, replay: &Replay) {
        self.typed.pop();
        self.is_entered = false;
        self.select_typed(replay);
    }

    /// Handles Enter when the text does not identify one standing player. If several match, the
    /// user can go on typing the name. Otherwise the next character starts afresh.
    pub fn refuse(&mut self, replay: &Replay) {
        let standing = self.candidates(replay).into_iter().filter(|&player| replay.stands(player));
        self.is_entered = standing.count() < 2;
    }

    fn select_typed(&mut self, replay: &Replay) {
        self.player = match self.candidates(replay)[..] {
            [only] => Some(only),
            _ => None,
        };
    }
}
