//! The single steps of reasoning in Wilds, and what each proves.

use std::ops::ControlFlow;

use crate::jungle::model::{Facts, Place, Places, Position, Squares};

/// The kinds of step, the easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    Counting,
    Shapes,
    OneNumber,
    TwoNumbers,
}

impl Technique {
    pub const ALL: [Self; 4] = [Self::Counting, Self::Shapes, Self::OneNumber, Self::TwoNumbers];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub at: Position,
    pub shows: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deduction {
    /// What this number proves in Tracker.
    Count(Number),
    /// No body fits on this square.
    NoPlace(Position),
    /// What every body through this hazard covers or touches.
    RoundHazard(Position),
    /// What holds in every way of giving this number, or these two.
    Ways(Number, Option<Number>),
}

/// The facts cannot all be true. Only the dealer, which tries numbers out, meets this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction;

impl Deduction {
    /// What it adds to `known`.
    pub fn proves(self, places: &Places, known: &Facts) -> Result<Facts, Contradiction> {
        let open = Squares::ALL - known.settled();
        let mut proved = Facts::default();
        match self {
            Self::Count(Number { at, shows }) => {
                let (open, found) = (places.around(at) & open, places.around(at) & known.hazards);
                match usize::from(shows).checked_sub(found.len()).ok_or(Contradiction)? {
                    0 => proved.safe = open,
                    lacks if lacks == open.len() => proved.hazards = open,
                    lacks if lacks > open.len() => return Err(Contradiction),
                    _ => {}
                }
            }
            Self::NoPlace(at) => {
                if open.contains(at) && !places.through(at).any(|place| place.is_possible(known)) {
                    proved.safe.insert(at);
                }
            }
            Self::RoundHazard(_) | Self::Ways(..) => {
                let mut common = None;
                self.each_way(places, known, &mut |way| {
                    let so_far = common.get_or_insert(Facts { safe: open, hazards: open });
                    *so_far = Facts {
                        safe: so_far.safe & way.safe,
                        hazards: so_far.hazards & way.hazards,
                    };
                    if so_far.settled().is_empty() {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                });
                proved = common.ok_or(Contradiction)?;
            }
        }
        Ok(proved)
    }

    /// Shows `visit` the facts that are made by each set of places that it leaves possible.
    fn each_way(self, places: &Places, known: &Facts, visit: &mut Visit) {
        let _ = match self {
            Self::Count(_) | Self::NoPlace(_) => return,
            Self::RoundHazard(at) => places
                .through(at)
                .filter(|place| known.hazards.contains(at) && place.is_possible(known))
                .try_for_each(|place| visit(&place.facts())),
            Self::Ways(first, second) => {
                let mut ways = Ways::new(places, known, first, second);
                let lacks = [first.shows, second.map_or(0, |second| second.shows)];
                ways.extend(0, lacks, &Facts::default(), visit)
            }
        };
    }
}

type Visit<'a> = dyn FnMut(&Facts) -> ControlFlow<()> + 'a;

/// The search through the sets of places that give one number, or two.
struct Ways<'a> {
    /// With what each adds to the two numbers. Those that add to the first come first.
    candidates: Vec<(&'a Place, [u8; 2])>,
    around: Squares,
    /// The known hazards beside the numbers, which every set must cover.
    required: Squares,
}

impl<'a> Ways<'a> {
    fn new(places: &'a Places, known: &Facts, first: Number, second: Option<Number>) -> Self {
        let around = [
            places.around(first.at),
            second.map_or_else(Squares::default, |second| places.around(second.at)),
        ];
        let second_only = second.into_iter().flat_map(|second| places.beside(second.at));
        let second_only = second_only.filter(|place| !place.covers.meets(&around[0]));
        let candidates =
            places.beside(first.at).chain(second_only).filter(|place| place.is_possible(known));
        let candidates = candidates
            .map(|place| (place, around.map(|around| (place.covers & around).len() as u8)));
        let around = around[0] | around[1];
        Self { candidates: candidates.collect(), around, required: around & known.hazards }
    }

    fn extend(
        &mut self,
        from: usize,
        lacks: [u8; 2],
        so_far: &Facts,
        visit: &mut Visit,
    ) -> ControlFlow<()> {
        if lacks == [0, 0] {
            let way = Facts {
                safe: so_far.safe | (self.around - so_far.hazards),
                hazards: so_far.hazards,
            };
            return if way.safe.meets(&self.required) {
                ControlFlow::Continue(())
            } else {
                visit(&way)
            };
        }
        let settled = so_far.settled();
        for index in from..self.candidates.len() {
            let (place, adds) = self.candidates[index];
            if lacks[0] > 0 && adds[0] == 0 {
                break;
            }
            if adds[0] <= lacks[0] && adds[1] <= lacks[1] && !place.covers.meets(&settled) {
                let more = Facts {
                    safe: so_far.safe | place.touches,
                    hazards: so_far.hazards | place.covers,
                };
                self.extend(index + 1, [lacks[0] - adds[0], lacks[1] - adds[1]], &more, visit)?;
            }
        }
        ControlFlow::Continue(())
    }
}
