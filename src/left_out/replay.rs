//! A recording of a whole game, which can seek quickly to any turn.

use std::ops::Range;

use super::circle::CircleError;
use super::game::Game;
use super::memory::reserve;
use super::standing::Standing;
use super::turns::{Turn, ahead};

/// How the game ends for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Removed { turn: usize, by: usize },
    LeftOut,
}

/// A recorded game and the current position in it. Players and turns are counted from 1.
#[derive(Debug)]
pub struct Replay {
    game: Game,
    /// The actor of each turn, followed by one more entry for the player who is left out.
    actors: Vec<u32>,
    /// The player removed on each turn.
    removed: Vec<u32>,
    /// By seat, the turn on which each player leaves.
    exits: Vec<u32>,
    /// The players standing at the current position.
    standing: Standing,
}

/// The value in `exits` for the player who is left out.
const NEVER: u32 = u32::MAX;
const TURNS_BETWEEN_REPORTS: usize = 1 << 16;

impl Replay {
    /// Plays and records the whole game. `report` is called with the fraction done, and can cancel
    /// the recording by returning an error.
    pub fn record<E: From<CircleError>>(
        game: Game,
        mut report: impl FnMut(f32) -> Result<(), E>,
    ) -> Result<Self, E> {
        let size = game.size();
        let mut actors = with_room_for(size)?;
        let mut removed = with_room_for(size)?;
        let mut exits = with_room_for(size)?;
        actors.push(game.variant().first as u32);
        for turn in game.turns() {
            if removed.len() % TURNS_BETWEEN_REPORTS == 0 {
                report(removed.len() as f32 / size as f32)?;
            }
            actors.push(turn.next as u32);
            removed.push(turn.removed as u32);
        }
        exits.resize(size, NEVER);
        for (turn, &player) in (1..).zip(&removed) {
            exits[player as usize - 1] = turn;
        }
        Ok(Self { game, actors, removed, exits, standing: Standing::all(size) })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn size(&self) -> usize {
        self.game.size()
    }

    /// How many turns the whole game has.
    pub fn length(&self) -> usize {
        self.removed.len()
    }

    pub fn left_out(&self) -> usize {
        self.actors[self.length()] as usize
    }

    pub fn turn(&self, turn: usize) -> Option<Turn> {
        let before = turn.checked_sub(1)?;
        let removed = *self.removed.get(before)? as usize;
        let actor = self.actors[before] as usize;
        let emptied = self.removed[..before].last().map(|&player| player as usize - 1);
        Some(Turn {
            actor,
            number: self.game.rule().count(self.game.numbers(), actor - 1, emptied),
            removed,
            next: self.actors[turn] as usize,
            standing: self.size() - before,
        })
    }

    pub fn fate(&self, player: usize) -> Fate {
        match self.exits[player - 1] {
            NEVER => Fate::LeftOut,
            turn => {
                let turn = turn as usize;
                Fate::Removed { turn, by: self.actors[turn - 1] as usize }
            }
        }
    }

    /// The last `count` players standing, sorted by index. `count` is from 1 to the circle's size.
    pub fn last_players(&self, count: usize) -> Vec<usize> {
        let removed_last = &self.removed[self.size() - count..];
        let mut players: Vec<usize> = removed_last.iter().map(|&player| player as usize).collect();
        players.push(self.left_out());
        players.sort_unstable();
        players
    }

    /// How many of the last `count` players standing have a lower index than `player`.
    pub fn rank_among_last(&self, count: usize, player: usize) -> usize {
        if count == self.size() {
            return player - 1;
        }
        self.last_players(count).partition_point(|&other| other < player)
    }

    /// The number of turns before the current position.
    pub fn played(&self) -> usize {
        self.size() - self.standing()
    }

    pub fn is_over(&self) -> bool {
        self.standing() == 1
    }

    /// Moves to the position after `played` turns, or to the end if the game is shorter.
    pub fn seek(&mut self, played: usize) {
        let from = self.played();
        let to = played.min(self.length());
        // For a long jump, rebuilding the set is faster. Updating one player costs about as much as
        // rebuilding 64 seats.
        if from.abs_diff(to) > self.size() / 64 {
            self.standing = Standing::of(&self.exits, |&exit| exit > to as u32);
        } else if from < to {
            for &player in &self.removed[from..to] {
                self.standing.remove(player as usize - 1);
            }
        } else {
            for &player in &self.removed[to..from] {
                self.standing.restore(player as usize - 1);
            }
        }
    }

    /// The player who acts next. At the end of the game, the player who is left out.
    pub fn actor(&self) -> usize {
        self.actors[self.played()] as usize
    }

    /// The number of players still standing.
    pub fn standing(&self) -> usize {
        self.standing.len()
    }

    pub fn stands(&self, player: usize) -> bool {
        self.exits[player - 1] as usize > self.played()
    }

    /// How many of these players stand now.
    pub fn standing_among(&self, players: Range<usize>) -> usize {
        self.standing_before(players.end) - self.standing_before(players.start)
    }

    /// How many of the players before `player` are still standing. `player` may be greater than the
    /// circle's size.
    fn standing_before(&self, player: usize) -> usize {
        if player > self.size() { self.standing() } else { self.standing.rank(player - 1) }
    }

    /// How many places `to` is ahead of `from`. Both players must be standing.
    pub fn places_between(&self, from: usize, to: usize) -> usize {
        let lap = self.standing();
        (lap + self.standing_before(to) - self.standing_before(from)) % lap
    }

    /// The standing player who is `places` ahead of `player`. If `player` has been removed, 1 and
    /// -1 give the nearest standing player on each side.
    pub fn ahead_of(&self, player: usize, mut places: i64) -> usize {
        let rank = self.standing_before(player) % self.standing();
        // If `player` has been removed, `rank` is already that of the next player ahead.
        if places > 0 && !self.stands(player) {
            places -= 1;
        }
        self.standing.seat(ahead(rank, places, self.standing())) + 1
    }
}

fn with_room_for(size: usize) -> Result<Vec<u32>, CircleError> {
    let mut list = Vec::new();
    reserve(&mut list, size)?;
    Ok(list)
}
