//! Walks every square that can be proved safe, except the boat's. Times the safety verdict for each
//! possible step on the way.

use std::collections::BTreeSet;
use std::hint::black_box;
use std::time::Duration;

use marooned::jungle::Direction::{East, North, South, West};
use marooned::jungle::{Direction, Game, Island, Position};

use crate::timed;

pub struct Judge {
    game: Game,
    pub worst: Duration,
    /// The total time spent judging safe steps. This is an upper bound for any single key press.
    pub on_safe_steps: Duration,
    /// Hazards that were judged safe because the search gave up.
    pub missed_gambles: BTreeSet<Position>,
    pub moves: Vec<Move>,
}

pub struct Move {
    pub way: Direction,
    pub reaches_new_square: bool,
}

impl Judge {
    pub fn walk(island: Island) -> Self {
        let mut judge = Self {
            game: Game::new(island),
            worst: Duration::ZERO,
            on_safe_steps: Duration::ZERO,
            missed_gambles: BTreeSet::new(),
            moves: Vec::new(),
        };
        loop {
            let mut passed = BTreeSet::from([Position::START]);
            if !judge.explore(&mut passed) {
                return judge;
            }
        }
    }

    /// Depth-first search from the current square, over walked and provably safe squares, ending
    /// back at the same square. Returns whether any new square was walked.
    fn explore(&mut self, passed: &mut BTreeSet<Position>) -> bool {
        let Position { x, y } = self.game.view().position();
        let neighbours = [
            (North, South, Position::new(x, y + 1)),
            (South, North, Position::new(x, y - 1)),
            (East, West, Position::new(x + 1, y)),
            (West, East, Position::new(x - 1, y)),
        ];
        let mut has_found = false;
        for (there, back, to) in neighbours {
            if self.ends_walk(to) || !passed.insert(to) {
                continue;
            }
            let is_new = !self.is_walked(to);
            if is_new && (self.missed_gambles.contains(&to) || !self.is_safe(to)) {
                continue;
            }
            self.game.step(there);
            if !self.is_walked(to) {
                self.game.take_back();
                self.missed_gambles.insert(to);
                continue;
            }
            self.moves.push(Move { way: there, reaches_new_square: is_new });
            let has_found_beyond = self.explore(passed);
            has_found = has_found || is_new || has_found_beyond;
            self.moves.push(Move { way: back, reaches_new_square: false });
            self.game.step(back);
        }
        has_found
    }

    /// Whether `at` is the boat or the ocean.
    fn ends_walk(&self, at: Position) -> bool {
        let radius = |at: Position| at.x.abs().max(at.y.abs());
        let boat = self.game.view().boat();
        at == boat || radius(at) > radius(boat)
    }

    fn is_walked(&self, at: Position) -> bool {
        let view = self.game.view();
        view.number(at).is_some() || view.is_misty(at)
    }

    /// Judges and times one step. Takes the faster of two timings, to exclude time lost to
    /// preemption.
    fn is_safe(&mut self, to: Position) -> bool {
        let (is_safe, first) = timed(|| self.game.view().proves_safe(to));
        let (_, second) = timed(|| black_box(self.game.view().proves_safe(to)));
        let time = first.min(second);
        self.worst = self.worst.max(time);
        if is_safe {
            self.on_safe_steps += time;
        }
        is_safe
    }
}
