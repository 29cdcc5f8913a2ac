//! An explanation cut into pages for the screen: an argument or one of its cases each, with letters on the map.

use super::naming::Naming;
use super::{proof, wilds};
use crate::jungle::{Case, Findings, Hint, Position, Reason, Stage, Verdict, Walk};

/// On an island that a user wrote, an argument may have more cases than are worth drawing.
const MAX_CASES_DRAWN: usize = 12;

/// Nobody reads a long proof of what killed them, so only its last steps are told.
const MAX_REASONS_FOR_A_DEATH: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Page {
    pub text: String,
    pub letters: Vec<(char, Position)>,
    /// What it settles or rests on.
    pub facts: Findings,
    /// What the pages up to this one have settled.
    pub proved: Findings,
    /// The squares that only a later page settles.
    pub untold: Vec<Position>,
    /// Bodies to draw as they might lie, and the number that rules them out.
    pub case: Option<Case>,
    pub shared: Vec<Position>,
    /// The step that these pages lead to. The pages on why a death could have been known have none.
    pub safe_step: Option<Position>,
}

impl Page {
    /// The explanation of the hint or the death that is still news.
    pub fn all(walk: &Walk) -> Vec<Self> {
        let mut naming = Naming::letters(walk.view(), walk.inquest().map(|inquest| inquest.square));
        match (walk.hint(), walk.inquest()) {
            (Some((hint, stage)), _) => {
                // The first stage is always written, so that its letters stay the same in the second.
                let first = Self::of_text(proof::where_to_look(hint, &mut naming), &mut naming);
                if stage == Stage::WhereToLook {
                    vec![first]
                } else {
                    Self::of_hint(hint, &mut naming)
                }
            }
            (None, Some(inquest)) => {
                let mut pages = match &inquest.verdict {
                    Verdict::Proved(reasons) => Self::of_reasons(
                        reasons,
                        reasons.len().saturating_sub(MAX_REASONS_FOR_A_DEATH),
                        &mut naming,
                    ),
                    Verdict::Unsettled | Verdict::Ocean => {
                        vec![Self::of_text(proof::verdict(inquest, &mut naming), &mut naming)]
                    }
                };
                naming.forget();
                pages.extend(
                    inquest.safe_step.iter().flat_map(|hint| Self::of_hint(hint, &mut naming)),
                );
                pages
            }
            (None, None) => Vec::new(),
        }
    }

    fn of_text(text: String, naming: &mut Naming) -> Self {
        Self { text, letters: naming.take_used(), ..Self::default() }
    }

    fn of_hint(hint: &Hint, naming: &mut Naming) -> Vec<Self> {
        let pages = match hint.reasons[..] {
            [] => vec![Self::of_text(proof::why(hint, naming), naming)],
            _ => Self::of_reasons(&hint.reasons, 0, naming),
        };
        pages.into_iter().map(|page| Self { safe_step: Some(hint.square), ..page }).collect()
    }

    /// A page for each argument that is not `skipped` and, where it has several cases, one for each of those.
    fn of_reasons(reasons: &[Reason], skipped: usize, naming: &mut Naming) -> Vec<Self> {
        // What a zero clears is marked on the board already.
        let view = naming.view();
        let is_by_zero = |reason: &Reason| {
            matches!(reason, Reason::Numbers(_))
                && matches!(reason.numbers()[..], [only] if view.number(only) == Some(0))
        };
        let settled =
            |reasons: &[Reason]| reasons.iter().flat_map(Reason::facts).collect::<Findings>();
        let mut pages = Vec::new();
        if skipped > 0 {
            let text = "It takes many steps. The first ones prove the squares marked ! and ✓, and the last ones follow.";
            pages.push(Self {
                text: text.into(),
                proved: settled(&reasons[..skipped]),
                ..Self::default()
            });
        }
        for (told, reason) in (1..)
            .zip(reasons)
            .skip(skipped)
            .filter(|&(told, reason)| !is_by_zero(reason) || told == reasons.len())
        {
            naming.make_room();
            let proved = settled(&reasons[..told]);
            let untold = settled(&reasons[told..])
                .into_keys()
                .filter(|at| !proved.contains_key(at))
                .collect();
            let facts = reason.facts().into_iter().collect();
            let mut page = Self {
                facts,
                proved,
                untold,
                ..Self::of_text(proof::reason(reason, naming), naming)
            };
            let Reason::Shapes(reason) = reason else {
                pages.push(page);
                continue;
            };
            page.shared = reason.shared.iter().flat_map(|shared| shared.squares.clone()).collect();
            page.case = reason.cases.first().filter(|_| reason.cases.len() == 1).cloned();
            pages.push(page.clone());
            for (index, case) in reason
                .cases
                .iter()
                .enumerate()
                .filter(|_| (2..=MAX_CASES_DRAWN).contains(&reason.cases.len()))
            {
                let text = wilds::case(reason, index, naming);
                let letters = [naming.take_used(), page.letters.clone()].concat();
                pages.push(Self { text, letters, case: Some(case.clone()), ..page.clone() });
            }
        }
        pages
    }
}
