//! Programs for the jungle, with the mistakes that students make. None may pass.
//!
//! Each simulated program prints the boat and the squares that it walks. Mistakes that change only
//! the wording of the ending are tested in `words` instead.

use strum::VariantArray;

use self::Mistake::*;
use super::assert_only_right_programs_pass;
use crate::cases::judge::{Transcript, jungle};
use crate::cases::{Cases, Trip};

/// An x and a y.
type Square = (i32, i32);

/// The boat and the hazards, in the order of the file.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
enum Thing {
    Boat,
    Elephant,
    Lion,
    Snake,
    Cliff,
}

const HAZARDS: [Thing; 4] = [Thing::Elephant, Thing::Lion, Thing::Snake, Thing::Cliff];

/// Which of the boat and the hazards a mistake affects. A mistake in a loop affects all that the
/// loop covers, but a mistake in a copied line affects only one.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Scope {
    Everything,
    Hazards,
    Only(Thing),
}

impl Scope {
    fn has(self, thing: Thing) -> bool {
        match self {
            Self::Everything => true,
            Self::Hazards => thing != Thing::Boat,
            Self::Only(only) => thing == only,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
enum Way {
    North,
    South,
    East,
    West,
}

impl Way {
    fn step(self) -> Square {
        match self {
            Self::North => (0, 1),
            Self::South => (0, -1),
            Self::East => (1, 0),
            Self::West => (-1, 0),
        }
    }

    /// How far a square lies in this direction.
    fn reach(self, (x, y): Square) -> i32 {
        let (east, north) = self.step();
        x * east + y * north
    }
}

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
enum Misreading {
    SwapsXAndY,
    DropsSigns,
    LeavesZeros,
    LeavesYZero,
    TakesNextLine,
    TakesLineBefore,
    TakesAllXsFirst,
    HasOneIslandBuiltIn,
}

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
enum Comparison {
    Never,
    Always,
    OnlyX,
    OnlyY,
    XOrY,
    AnyXAndAnyY,
    XWithY,
    EitherOrder,
    WithoutSigns,
    BySum,
    ByDistanceFromStart,
    AtLeast,
    AtMost,
    XAtLeast,
    XAtMost,
    YAtLeast,
    YAtMost,
    Beside,
    WithinOne,
    ByTenXPlusY,
    BeforeMoving,
    NotOnShore,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ending {
    Escaped,
    Ocean,
    Consumed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    Reads(Scope, Misreading),
    ReadsOneDigit,
    StartsAt(Square),
    Steps(Way, Square),
    SwapsNorthAndSouth,
    SwapsEastAndWest,
    SwapsAxes,
    TakesAtMost(usize),
    Compares(Scope, Comparison),
    LooksAtHazardsOnlyAfter(Way),
    SkipsHazardsAfter(Way),
    HasFifthHazardAtStart,
    BoatOnlyOn(Way),
    /// The land ends at this row or column on the given side, or on every side for `None`.
    LandEndsAt(Option<Way>, i32),
    CannotLeave(Option<Way>),
    EndsOnShore(Option<Way>),
    EscapesOnShore(Option<Way>),
    OceanNeedsBothAxes,
    IslandIsRound,
    IslandIsADiamond,
    CornersAreOcean,
    DrownsOnLeavingShore,
    GoesOnAfter(Ending),
}

fn all_mistakes() -> Vec<Mistake> {
    let mut all = vec![ReadsOneDigit, SwapsNorthAndSouth, SwapsEastAndWest, SwapsAxes];
    all.extend([HasFifthHazardAtStart, DrownsOnLeavingShore]);
    all.extend([OceanNeedsBothAxes, IslandIsRound, IslandIsADiamond, CornersAreOcean]);
    all.extend([(1, 1), (10, 10), (0, 1), (-1, 0)].map(StartsAt));
    all.extend([1, 10, 21, 100].map(TakesAtMost));

    let singly = Thing::VARIANTS.iter().copied().map(Scope::Only);
    for scope in singly.chain([Scope::Everything, Scope::Hazards]) {
        all.extend(Misreading::VARIANTS.iter().map(|&how| Reads(scope, how)));
        let comparisons = Comparison::VARIANTS.iter().filter(|&&how| is_likely(how, scope));
        all.extend(comparisons.map(|&how| Compares(scope, how)));
    }
    for &way in Way::VARIANTS {
        all.extend([LooksAtHazardsOnlyAfter(way), SkipsHazardsAfter(way), BoatOnlyOn(way)]);
        let (east, north) = way.step();
        let nearby = (-1..=1).flat_map(|x| (-1..=1).map(move |y| (x, y)));
        let wrong_steps = nearby.filter(|&step| step != way.step()).chain([(2 * east, 2 * north)]);
        all.extend(wrong_steps.map(|step| Steps(way, step)));
    }
    for side in Way::VARIANTS.iter().copied().map(Some).chain([None]) {
        all.extend([0, 9, 11, 20, 21, i32::MAX].map(|end| LandEndsAt(side, end)));
        all.extend([CannotLeave(side), EndsOnShore(side), EscapesOnShore(side)]);
    }
    all.extend([Ending::Escaped, Ending::Ocean, Ending::Consumed].map(GoesOnAfter));
    all
}

/// Whether a student might plausibly use `comparison` for just the things in `scope`. Some wrong
/// comparisons come from a program's whole design, so they never affect a single thing.
fn is_likely(comparison: Comparison, scope: Scope) -> bool {
    use Comparison::*;
    match comparison {
        ByTenXPlusY => scope == Scope::Everything,
        AnyXAndAnyY | NotOnShore => scope == Scope::Hazards,
        _ => true,
    }
}

/// Whether the two mistakes together make a correct program.
fn cancel_out(first: Mistake, second: Mistake) -> bool {
    use Comparison::XWithY;
    use Misreading::{SwapsXAndY, TakesLineBefore, TakesNextLine};
    use Scope::{Everything, Only};
    match (first, second) {
        (SwapsAxes, Reads(Everything, SwapsXAndY) | Compares(Everything, XWithY)) => true,
        (Reads(read, SwapsXAndY), Compares(compared, XWithY)) => read == compared,
        // Two hazards swap places. The output never names a hazard, so the swap is invisible.
        (Reads(Only(one), TakesNextLine), Reads(Only(other), TakesLineBefore)) => {
            HAZARDS.windows(2).any(|neighbours| neighbours == [one, other])
        }
        _ => false,
    }
}

struct Program<'a> {
    mistakes: &'a [Mistake],
    /// Where the program believes each `Thing` to be.
    squares: Vec<Square>,
}

/// A move that has just been made.
#[derive(Clone, Copy)]
struct Move {
    way: Way,
    from: Square,
    to: Square,
}

impl<'a> Program<'a> {
    fn new(mistakes: &'a [Mistake], file: &[Square]) -> Self {
        let squares = Thing::VARIANTS.iter().map(|&thing| read(mistakes, thing, file)).collect();
        Self { mistakes, squares }
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    /// Whether `at` is on the shore, and the program makes `mistake` on that side of the island.
    fn has_on_shore(&self, mistake: fn(Option<Way>) -> Mistake, at: Square) -> bool {
        let mut sides = Way::VARIANTS.iter().filter(|side| side.reach(at) == 10);
        sides.any(|&side| self.has(mistake(Some(side))) || self.has(mistake(None)))
    }

    fn output(&self, moves: &[Way]) -> String {
        let mut at = (0, 0);
        let mut moves = moves;
        for &mistake in self.mistakes {
            match mistake {
                StartsAt(start) => at = start,
                TakesAtMost(most) => moves = &moves[..most.min(moves.len())],
                _ => {}
            }
        }
        let mut output = format!("The boat is at {:?}.\n", self.squares[Thing::Boat as usize]);
        for &way in moves {
            let from = at;
            at = self.stepped(from, way);
            output += &format!("You are at {at:?}.\n");
            let stops = match self.ending(Move { way, from, to: at }) {
                Some(ending) => !self.has(GoesOnAfter(ending)),
                None => self.has_on_shore(EndsOnShore, at),
            };
            if stops {
                break;
            }
        }
        output
    }

    fn stepped(&self, from: Square, way: Way) -> Square {
        let (mut east, mut north) = way.step();
        for &mistake in self.mistakes {
            (east, north) = match mistake {
                Steps(mistaken, step) if mistaken == way => step,
                SwapsNorthAndSouth => (east, -north),
                SwapsEastAndWest => (-east, north),
                SwapsAxes => (north, east),
                _ => (east, north),
            };
        }
        let to = (from.0 + east, from.1 + north);
        if radius(to) > 10 && self.has_on_shore(CannotLeave, from) { from } else { to }
    }

    fn ending(&self, step: Move) -> Option<Ending> {
        if self.is_consumed(step) {
            Some(Ending::Consumed)
        } else if self.has_escaped(step) {
            Some(Ending::Escaped)
        } else if self.is_in_ocean(step) {
            Some(Ending::Ocean)
        } else {
            None
        }
    }

    fn is_consumed(&self, step: Move) -> bool {
        let skips_hazards = self.mistakes.iter().any(|&mistake| match mistake {
            LooksAtHazardsOnlyAfter(way) => way != step.way,
            SkipsHazardsAfter(way) => way == step.way,
            _ => false,
        });
        let at_hazard = HAZARDS.into_iter().any(|hazard| self.meets(hazard, step));
        let at_fifth = self.has(HasFifthHazardAtStart) && step.to == (0, 0);
        !skips_hazards && (at_hazard || at_fifth)
    }

    fn has_escaped(&self, step: Move) -> bool {
        let misses_boat = self.mistakes.iter().any(|&mistake| match mistake {
            BoatOnlyOn(side) => side.reach(step.to) != 10,
            _ => false,
        });
        let at_boat = !misses_boat && self.meets(Thing::Boat, step);
        at_boat || self.has_on_shore(EscapesOnShore, step.to)
    }

    fn meets(&self, thing: Thing, step: Move) -> bool {
        let comparison = self.mistakes.iter().find_map(|&mistake| match mistake {
            Compares(scope, comparison) if scope.has(thing) => Some(comparison),
            _ => None,
        });
        let square = self.squares[thing as usize];
        let Some(comparison) = comparison else { return step.to == square };

        let (x, y) = step.to;
        let (its_x, its_y) = square;
        let hazards = &self.squares[1..];
        match comparison {
            Comparison::Never => false,
            Comparison::Always => true,
            Comparison::OnlyX => x == its_x,
            Comparison::OnlyY => y == its_y,
            Comparison::XOrY => x == its_x || y == its_y,
            Comparison::AnyXAndAnyY => x == its_x && hazards.iter().any(|other| other.1 == y),
            Comparison::XWithY => (y, x) == square,
            Comparison::EitherOrder => (x, y) == square || (y, x) == square,
            Comparison::WithoutSigns => x.abs() == its_x.abs() && y.abs() == its_y.abs(),
            Comparison::BySum => x + y == its_x + its_y,
            Comparison::ByDistanceFromStart => x.abs() + y.abs() == its_x.abs() + its_y.abs(),
            Comparison::AtLeast => x >= its_x && y >= its_y,
            Comparison::AtMost => x <= its_x && y <= its_y,
            Comparison::XAtLeast => x >= its_x && y == its_y,
            Comparison::XAtMost => x <= its_x && y == its_y,
            Comparison::YAtLeast => x == its_x && y >= its_y,
            Comparison::YAtMost => x == its_x && y <= its_y,
            Comparison::Beside => (x - its_x).abs() + (y - its_y).abs() <= 1,
            Comparison::WithinOne => radius((x - its_x, y - its_y)) <= 1,
            Comparison::ByTenXPlusY => 10 * x + y == 10 * its_x + its_y,
            Comparison::BeforeMoving => step.from == square,
            Comparison::NotOnShore => step.to == square && radius(square) < 10,
        }
    }

    fn is_in_ocean(&self, step: Move) -> bool {
        let (x, y) = step.to;
        let is_misjudged = self.mistakes.iter().any(|mistake| match mistake {
            IslandIsRound => x * x + y * y > 100,
            IslandIsADiamond => x.abs() + y.abs() > 10,
            CornersAreOcean => x.abs() == 10 && y.abs() == 10,
            DrownsOnLeavingShore => radius(step.from) == 10 && radius(step.to) != 10,
            _ => false,
        });
        let passed = Way::VARIANTS.iter().filter(|&&side| side.reach(step.to) > self.end(side));
        let sides_needed = if self.has(OceanNeedsBothAxes) { 2 } else { 1 };
        is_misjudged || passed.count() >= sides_needed
    }

    /// The last row or column of land on a side.
    fn end(&self, side: Way) -> i32 {
        let mistaken = self.mistakes.iter().find_map(|&mistake| match mistake {
            LandEndsAt(sides, end) if sides.is_none_or(|only| only == side) => Some(end),
            _ => None,
        });
        mistaken.unwrap_or(10)
    }
}

fn read(mistakes: &[Mistake], thing: Thing, file: &[Square]) -> Square {
    const BUILT_IN: [Square; 5] = [(-3, 10), (0, 2), (-7, 4), (-6, -3), (3, -5)];
    let line = thing as usize;
    let integer = |index: usize| [file[index / 2].0, file[index / 2].1][index % 2];
    let first_digit = |number: i32| if number.abs() == 10 { number / 10 } else { number };

    let (mut x, mut y) = file[line];
    for &mistake in mistakes {
        (x, y) = match mistake {
            ReadsOneDigit => (first_digit(x), first_digit(y)),
            Reads(scope, misreading) if scope.has(thing) => match misreading {
                Misreading::SwapsXAndY => (y, x),
                Misreading::DropsSigns => (x.abs(), y.abs()),
                Misreading::LeavesZeros => (0, 0),
                Misreading::LeavesYZero => (x, 0),
                Misreading::TakesNextLine => file[(line + 1) % 5],
                Misreading::TakesLineBefore => file[(line + 4) % 5],
                Misreading::TakesAllXsFirst => (integer(line), integer(line + 5)),
                Misreading::HasOneIslandBuiltIn => BUILT_IN[line],
            },
            _ => (x, y),
        };
    }
    (x, y)
}

fn radius((x, y): Square) -> i32 {
    x.abs().max(y.abs())
}

struct Walk {
    trip: Trip,
    file: Vec<Square>,
    /// The trip's moves, and then one extra move to check that the program has stopped.
    moves: Vec<Way>,
}

impl Walk {
    fn of(trip: Trip) -> Self {
        let mut squares = vec![trip.island().boat()];
        squares.extend(trip.island().hazards().iter().map(|&(_, square)| square));
        let file = squares.iter().map(|square| (square.x, square.y)).collect();
        let way = |letter| Way::VARIANTS["NSEW".find(letter).unwrap()];
        let moves = jungle::input(&trip, jungle::SPARE).lines().map(way).collect();
        Self { trip, file, moves }
    }

    fn is_passed_with(&self, mistakes: &[Mistake]) -> bool {
        let output = Program::new(mistakes, &self.file).output(&self.moves);
        jungle::fault(&Transcript::new(&self.trip, &output), "").is_none()
    }
}

#[test]
fn no_wrong_program_passes_the_walks() {
    let cases = Cases::standard().jungle;
    let walks = Vec::from_iter(cases.into_iter().map(|case| Walk::of(case.input)));
    let passes = |mistakes: &[Mistake]| walks.iter().all(|walk| walk.is_passed_with(mistakes));
    assert_only_right_programs_pass(&all_mistakes(), passes, cancel_out);
}
