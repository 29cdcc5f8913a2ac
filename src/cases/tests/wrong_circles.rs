//! Programs for the circle, with the mistakes that students make. None may pass.

use strum::VariantArray;

use self::Mistake::*;
use super::assert_only_right_programs_pass;
use crate::cases::Cases;

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
enum Mistake {
    // Reading the file.
    SkipsFirstLine,
    DropsLastLine,
    RepeatsLastLine,
    ReadsFivePlayers,
    ReadsTenPlayers,
    ReadsFirstDigit,
    ReadsLastDigit,
    KeepsNInAByte,
    ReducesNOnReading,
    BuildsListBackwards,
    SortsByN,
    SortsIndicesAsText,
    // Whose N is used.
    IndexForN,
    FirstPlayersN,
    FirstStandingN,
    RemovedPlayersN,
    NeighboursN,
    NsInFileOrder,
    NsNeverRemoved,
    NsRemovedByValue,
    // The count.
    ActorCountsAsOne,
    NeighbourCountsAsZero,
    CountsBackwards,
    CountsFromFirstStanding,
    CountsRemovedPlayers,
    LeavesActorOut,
    SparesActor,
    // Wrapping round.
    WrapsAtStartingSize,
    WrapsOnePlaceEarly,
    WrapsOnePlaceLate,
    WrapsOnlyOnce,
    WrapsToFirstStanding,
    StopsAtLastStanding,
    // Who acts next.
    SecondPlayerStarts,
    LastPlayerStarts,
    SkipsNextPlayer,
    SkipsAfterActorGoes,
    SkipsAfterFirstGoes,
    SkipsAfterLastGoes,
    ActorsNeighbourActs,
    ActorActsAgain,
    PlayerBehindActs,
    FirstStandingActs,
    KeepsActorsPlace,
    TurnDoesNotWrap,
    // The end, and what is printed.
    EndsWithTwoStanding,
    EndsWhenActorGoes,
    AlwaysPlaysOneTurn,
    PrintsIndexFromZero,
    PrintsIndexPlusOne,
    PrintsN,
    PrintsPlaceInList,
    PrintsLastRemoved,
    PrintsFirstRemoved,
}

#[derive(Clone, Copy, PartialEq)]
struct Player {
    index: usize,
    n: usize,
}

/// A simulated student's program, which keeps the players in a list. A *place* is a zero-based
/// index into that list.
struct Program<'a> {
    mistakes: &'a [Mistake],
    all: Vec<Player>,
    standing: Vec<Player>,
    removed: Vec<Player>,
    /// A separate list of the Ns. Removal is by value, so it takes out the first equal N.
    ns_by_value: Vec<usize>,
    actor: usize,
}

impl<'a> Program<'a> {
    /// The player number that the program prints, or `None` if it crashes.
    fn answer(mistakes: &'a [Mistake], file: &[Player]) -> Option<usize> {
        let all = read(mistakes, file);
        let last = all.len().checked_sub(1)?;
        let mut program = Self {
            mistakes,
            standing: all.clone(),
            removed: Vec::new(),
            ns_by_value: all.iter().map(|player| player.n).collect(),
            actor: 0,
            all,
        };
        program.actor = program.changed(0, |mistake, _| match mistake {
            SecondPlayerStarts => Some(last.min(1)),
            LastPlayerStarts => Some(last),
            _ => None,
        });
        program.play()?;
        program.printed()
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    /// Starts from the `right` value, and applies `change` for each of the program's mistakes.
    fn changed(&self, right: usize, change: impl Fn(Mistake, usize) -> Option<usize>) -> usize {
        self.mistakes.iter().fold(right, |value, &mistake| change(mistake, value).unwrap_or(value))
    }

    fn play(&mut self) -> Option<()> {
        if self.has(AlwaysPlaysOneTurn) && self.standing.len() == 1 {
            return None;
        }
        let left_at_end = if self.has(EndsWithTwoStanding) { 2 } else { 1 };
        while self.standing.len() > left_at_end {
            let target = self.wrapped(self.counted());
            let player = *self.standing.get(target)?;
            if self.has(EndsWhenActorGoes) && target == self.actor {
                break;
            }
            self.actor = self.next_actor(target);
            self.standing.remove(target);
            self.removed.push(player);
            let first_equal = self.ns_by_value.iter().position(|&n| n == player.n)?;
            self.ns_by_value.remove(first_equal);
        }
        Some(())
    }

    fn n(&self) -> usize {
        let actor = self.standing[self.actor];
        self.changed(actor.n, |mistake, _| match mistake {
            IndexForN => Some(actor.index),
            FirstPlayersN => Some(self.all[0].n),
            FirstStandingN => Some(self.standing[0].n),
            RemovedPlayersN => self.removed.last().map(|player| player.n),
            NeighboursN => Some(self.standing[(self.actor + 1) % self.standing.len()].n),
            NsInFileOrder => Some(self.all[self.removed.len()].n),
            NsNeverRemoved => Some(self.all[self.actor].n),
            NsRemovedByValue => Some(self.ns_by_value[self.actor]),
            _ => None,
        })
    }

    /// The list index that the count reaches, before it is wrapped to the length of the list.
    fn counted(&self) -> usize {
        let size = self.standing.len();
        let n = self.n();
        self.changed(self.actor + n, |mistake, place| match mistake {
            ActorCountsAsOne => place.checked_sub(1),
            NeighbourCountsAsZero => Some(place + 1),
            CountsBackwards => Some((self.actor + size - n % size) % size),
            CountsFromFirstStanding => Some(n),
            CountsRemovedPlayers => self.place_counting_everyone(n),
            LeavesActorOut => Some(self.actor + 1 + n.saturating_sub(1) % (size - 1)),
            SparesActor if place % size == self.actor => Some(place + 1),
            _ => None,
        })
    }

    fn place_counting_everyone(&self, n: usize) -> Option<usize> {
        let seat = self.all.iter().position(|&player| player == self.standing[self.actor])?;
        let mut onward = self.all.iter().cycle().skip(seat + n);
        onward.find_map(|player| self.standing.iter().position(|standing| standing == player))
    }

    fn wrapped(&self, place: usize) -> usize {
        let size = self.standing.len();
        self.changed(place % size, |mistake, _| match mistake {
            WrapsAtStartingSize => Some(place % self.all.len() % size),
            WrapsOnePlaceEarly => Some(place % (size - 1)),
            WrapsOnePlaceLate => Some(place % (size + 1) % size),
            WrapsOnlyOnce => place.checked_sub(size),
            WrapsToFirstStanding if place >= size => Some(0),
            StopsAtLastStanding => Some(place.min(size - 1)),
            _ => None,
        })
    }

    /// The next actor's index in the list, after the player at index `target` has been removed.
    fn next_actor(&self, target: usize) -> usize {
        let left = self.standing.len() - 1;
        let actor = self.actor;
        let place = self.changed(target, |mistake, place| match mistake {
            SkipsNextPlayer => Some(place + 1),
            SkipsAfterActorGoes if target == actor => Some(place + 1),
            SkipsAfterFirstGoes if target == 0 => Some(place + 1),
            SkipsAfterLastGoes if target == left => Some(place + 1),
            ActorsNeighbourActs => Some(if target > actor { actor + 1 } else { actor }),
            ActorActsAgain => Some(if target < actor { actor - 1 } else { actor }),
            PlayerBehindActs => Some(target + left - 1),
            FirstStandingActs => Some(0),
            KeepsActorsPlace => Some(actor),
            TurnDoesNotWrap => Some(place.min(left - 1)),
            _ => None,
        });
        place % left
    }

    fn printed(&self) -> Option<usize> {
        let left_out = self.standing.first()?;
        Some(self.changed(left_out.index, |mistake, number| match mistake {
            PrintsIndexFromZero => number.checked_sub(1),
            PrintsIndexPlusOne => Some(number + 1),
            PrintsN => Some(left_out.n),
            PrintsPlaceInList => Some(self.actor + 1),
            PrintsLastRemoved => self.removed.last().map(|player| player.index),
            PrintsFirstRemoved => self.removed.first().map(|player| player.index),
            _ => None,
        }))
    }
}

fn read(mistakes: &[Mistake], file: &[Player]) -> Vec<Player> {
    let mut players = file.to_vec();
    for mistake in mistakes {
        for player in &mut players {
            player.n = match mistake {
                ReadsFirstDigit => player.n.to_string()[..1].parse().unwrap(),
                ReadsLastDigit => player.n % 10,
                KeepsNInAByte => player.n % 256,
                ReducesNOnReading => player.n % file.len(),
                _ => player.n,
            };
        }
        match mistake {
            SkipsFirstLine => players.retain(|player| player.index != 1),
            DropsLastLine => players.retain(|player| player.index != file.len()),
            RepeatsLastLine => players.extend(players.last().copied()),
            ReadsFivePlayers => players.truncate(5),
            ReadsTenPlayers => players.truncate(10),
            BuildsListBackwards => players.reverse(),
            SortsByN => players.sort_by_key(|player| player.n),
            SortsIndicesAsText => players.sort_by_key(|player| player.index.to_string()),
            _ => {}
        }
    }
    players
}

/// Whether the two mistakes together make a correct program.
fn cancel_out(first: Mistake, second: Mistake) -> bool {
    matches!(
        (first, second),
        (ActorCountsAsOne, NeighbourCountsAsZero) | (PrintsIndexFromZero, PrintsIndexPlusOne)
    )
}

#[test]
fn no_wrong_program_passes_the_circles() {
    let mut cases = Vec::new();
    for case in Cases::standard().circle {
        let circle = case.input.circle;
        let player = |(index, n)| Player { index, n: n as usize };
        let file: Vec<Player> = (1..).zip(circle.numbers().iter()).map(player).collect();
        cases.push((file, circle.left_out()));
    }
    let passes = |mistakes: &[Mistake]| {
        cases.iter().all(|(file, left_out)| Program::answer(mistakes, file) == Some(*left_out))
    };
    assert_only_right_programs_pass(Mistake::VARIANTS, passes, cancel_out);
}
