//! An explanation cut into pages for the screen: a step of reasoning each, with letters on the map.

use super::naming::Naming;
use super::{proof, wilds};
use crate::jungle::{Body, Fact, Findings, Inquest, Position, Reason, Stage, Verdict, View, Walk};

#[derive(Clone, Default)]
pub struct Page {
    pub text: String,
    pub letters: Vec<(char, Position)>,
    /// What it settles or rests on.
    pub facts: Findings,
    /// The hazards proved up to this page, which may rest on any of them.
    pub proved: Vec<Position>,
    /// The squares that only a later page settles.
    pub untold: Vec<Position>,
    /// Bodies to draw as they might lie.
    pub supposed: Vec<Body>,
}

impl Page {
    /// The explanation of the hint or the death that is still news.
    pub fn all(walk: &Walk) -> Vec<Self> {
        let (view, mut naming) = (walk.view(), Naming::letters(walk.view()));
        let single = |text, naming: &mut Naming| vec![Self { text, letters: naming.take_used(), ..Self::default() }];
        match (walk.hint(), walk.inquest()) {
            (Some((hint, stage)), _) => {
                // The first stage is always written, so that its letters stay the same in the second.
                let first = single(proof::where_to_look(hint, &mut naming), &mut naming);
                match stage {
                    Stage::WhereToLook => first,
                    Stage::SafeSquare if hint.reasons.is_empty() => single(proof::why(hint, &mut naming), &mut naming),
                    Stage::SafeSquare => Self::of_reasons(view, &hint.reasons, &mut naming),
                }
            }
            (None, Some(Inquest { verdict: Verdict::Proved(reasons), .. })) => {
                Self::of_reasons(view, reasons, &mut naming)
            }
            (None, Some(inquest)) => single(proof::inquest(inquest, &mut naming), &mut naming),
            (None, None) => Vec::new(),
        }
    }

    /// A page for each step, and where a step has a few ways for bodies to lie, for each of those.
    fn of_reasons(view: &View, reasons: &[Reason], naming: &mut Naming) -> Vec<Self> {
        // What a zero clears is marked on the board already.
        let is_by_zero = |reason: &Reason| matches!(reason.numbers()[..], [only] if view.number(only) == Some(0));
        let settled = |reasons: &[Reason]| reasons.iter().flat_map(Reason::facts).collect::<Findings>();
        let mut pages = Vec::new();
        for (told, reason) in (1..).zip(reasons).filter(|&(told, reason)| !is_by_zero(reason) || told == reasons.len())
        {
            let (text, so_far) = (proof::reason(reason, naming), settled(&reasons[..told]));
            let untold = settled(&reasons[told..]).into_keys().filter(|at| !so_far.contains_key(at)).collect();
            let ways = if let Reason::Shapes(shapes) = reason { shapes.argument.ways() } else { Vec::new() };
            let supposed = if let [only] = &ways[..] { only.clone() } else { Vec::new() };
            let page = Self {
                text,
                letters: naming.take_used(),
                facts: reason.facts().into_iter().collect(),
                proved: so_far.into_iter().filter(|&(_, fact)| fact == Fact::Hazard).map(|(at, _)| at).collect(),
                untold,
                supposed,
            };
            pages.push(page.clone());
            for (index, way) in ways.iter().enumerate().filter(|_| wilds::WAYS_SHOWN.contains(&ways.len())) {
                let text = format!("{} way: {}.", if index == 0 { "One" } else { "Another" }, wilds::bodies(way));
                pages.push(Self { text, supposed: way.clone(), ..page.clone() });
            }
        }
        pages
    }
}
