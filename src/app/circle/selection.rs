//! The selected player, and any index or name that is being typed to select one.

use crate::left_out::Game;

#[derive(Debug, Default)]
pub struct Selection {
    player: Option<usize>,
    typed: String,
}

impl Selection {
    pub fn of(player: usize) -> Self {
        Self { player: Some(player), typed: String::new() }
    }

    pub fn player(&self) -> Option<usize> {
        self.player
    }

    /// The start of a name, while one is being typed.
    pub fn typed_name(&self) -> Option<&str> {
        self.typed.starts_with(char::is_alphabetic).then_some(&self.typed)
    }

    /// Whether what is typed fits several names.
    pub fn is_ambiguous(&self, game: &Game) -> bool {
        self.typed_name().is_some_and(|name| game.names().matching(name).len() > 1)
    }

    pub fn type_character(&mut self, c: char, game: &Game) {
        let is_in_name = self.typed_name().is_some();
        self.typed.push(c);
        let is_index = self.typed.parse().is_ok_and(|index: usize| index <= game.size());
        // A letter after an index, or a digit that would go past the last player, starts afresh.
        if !is_in_name && !is_index {
            self.typed = c.to_string();
        }
        self.player = self.typed_player(game);
    }

    pub fn erase(&mut self, game: &Game) {
        self.typed.pop();
        self.player = self.typed_player(game);
    }

    /// The player whose index has been typed, or the only one whose name fits.
    fn typed_player(&self, game: &Game) -> Option<usize> {
        if let Ok(index) = self.typed.parse() {
            return (1..=game.size()).contains(&index).then_some(index);
        }
        match game.names().matching(self.typed_name()?)[..] {
            [only] => Some(only),
            _ => None,
        }
    }
}
