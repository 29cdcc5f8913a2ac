//! A game played once to its end, so that any moment of it can be shown at once.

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

/// A recorded game and a moment in it. Players and turns are counted from 1.
#[derive(Debug)]
pub struct Replay {
    game: Game,
    /// The actor of each turn, and then the one left out.
    actors: Vec<u32>,
    removed: Vec<u32>,
    /// By seat, the turn on which each player leaves.
    exits: Vec<u32>,
    standing: Standing,
}

const NEVER: u32 = u32::MAX;

impl Replay {
    /// Plays the game through. `report` hears what share is done, and may stop it with an error.
    pub fn record<E: From<CircleError>>(
        game: Game,
        mut report: impl FnMut(f32) -> Result<(), E>,
    ) -> Result<Self, E> {
        let size = game.size();
        let [mut actors, mut removed, mut exits] = [Vec::new(), Vec::new(), Vec::new()];
        for list in [&mut actors, &mut removed, &mut exits] {
            reserve(list, size).map_err(CircleError::from)?;
        }
        actors.push(game.variant().first as u32);
        for turn in game.turns() {
            if removed.len() % (1 << 16) == 0 {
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
                Fate::Removed { turn: turn as usize, by: self.actors[turn as usize - 1] as usize }
            }
        }
    }

    /// How many turns lie before the present moment.
    pub fn played(&self) -> usize {
        self.size() - self.standing()
    }

    pub fn is_over(&self) -> bool {
        self.standing() == 1
    }

    /// Goes to the moment after `played` turns, or to the end if there are fewer.
    pub fn seek(&mut self, played: usize) {
        let (from, to) = (self.played(), played.min(self.length()));
        // One scattered update costs about as much as a sweep over 64 seats.
        if from.abs_diff(to) > self.size() / 64 {
            self.standing = Standing::of(&self.exits, |&exit| exit > to as u32);
        } else if from < to {
            self.removed[from..to]
                .iter()
                .for_each(|&player| self.standing.remove(player as usize - 1));
        } else {
            self.removed[to..from]
                .iter()
                .for_each(|&player| self.standing.restore(player as usize - 1));
        }
    }

    /// Who acts now or, at the end, is left out.
    pub fn actor(&self) -> usize {
        self.actors[self.played()] as usize
    }

    /// How many stand now.
    pub fn standing(&self) -> usize {
        self.standing.len()
    }

    pub fn stands(&self, player: usize) -> bool {
        self.exits[player - 1] as usize > self.played()
    }

    /// How many of these players stand now.
    pub fn standing_among(&self, players: Range<usize>) -> usize {
        let before = |player| {
            if player > self.size() { self.standing() } else { self.standing.rank(player - 1) }
        };
        before(players.end) - before(players.start)
    }

    /// How many places ahead of `from` the player `to` is. Both stand.
    pub fn places_between(&self, from: usize, to: usize) -> usize {
        (self.standing.rank(to - 1) + self.standing() - self.standing.rank(from - 1))
            % self.standing()
    }

    /// Who stands `places` ahead of `player`. From an empty seat, 1 and -1 are its neighbours.
    pub fn ahead_of(&self, player: usize, places: i64) -> usize {
        let places = places - i64::from(places > 0 && !self.stands(player));
        let rank = self.standing.rank(player - 1) % self.standing();
        self.standing.seat(ahead(rank, places, self.standing())) + 1
    }
}
