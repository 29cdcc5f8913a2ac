//! An explanation cut into pages for the screen. A page tells one argument or one of its cases, and
//! points at the map with letters.

use std::collections::BTreeSet;

use super::naming::Naming;
use super::{proof, wilds};
use crate::jungle::{
    Case, Fact, Findings, Gamble, Hint, Inquest, Position, Reason, Stage, Verdict, View, Walk,
};

/// On an island that a user wrote, an argument may have more cases than are worth drawing.
const MAX_CASES_DRAWN: usize = 12;

/// Nobody reads a long proof of what killed them, so only its last steps are told.
const MAX_REASONS_FOR_A_DEATH: usize = 3;

/// As many as the largest body has.
const MAX_FLAGS_NAMED: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct Page {
    pub text: String,
    /// On the first page after a death, a sentence on the flags that its reasons refute.
    pub wrong_flags: Option<String>,
    pub letters: Vec<(char, Position)>,
    /// What it settles or rests on.
    pub facts: Findings,
    /// What the pages up to this one have settled.
    pub proved: Findings,
    /// The squares that only a later page settles.
    pub untold: Vec<Position>,
    /// Bodies to draw as they might lie, and what rules them out.
    pub case: Option<Case>,
    /// The squares that two numbers have in common.
    pub shared: Vec<Position>,
    /// The squares to draw as bare ground, whatever has been seen or marked there.
    pub hidden: BTreeSet<Position>,
    /// The step that these pages lead to. The pages on why a death could have been known have none.
    pub safe_step: Option<Position>,
}

impl Page {
    /// The explanation of the hint or the death that is still news.
    pub fn all(walk: &Walk) -> Vec<Self> {
        // Once the step is taken back, the fatal square is no longer the player's.
        let is_fallen = !walk.view().is_walking();
        let fatal = walk.inquest().filter(|_| is_fallen).map(|inquest| inquest.square);
        let mut naming = Naming::letters(walk.view(), fatal);
        if let Some((hint, stage)) = walk.hint() {
            // The first stage is always written, so that its letters stay the same in the second.
            let where_to_look = proof::where_to_look(hint, &mut naming);
            let first = Self::of_text(where_to_look, &mut naming);
            match stage {
                Stage::WhereToLook => vec![first],
                Stage::SafeSquare => Self::of_hint(hint, &mut naming),
            }
        } else if let Some(inquest) = walk.inquest() {
            Self::of_inquest(inquest, walk, &mut naming)
        } else {
            Vec::new()
        }
    }

    /// The news of a gamble that was survived, and then the board as it might have been.
    pub fn of_gamble(gamble: &Gamble, view: &View) -> Vec<Self> {
        let mut naming = Naming::letters(view, None);
        let mut pages = vec![Self::of_text(proof::LUCKY.into(), &mut naming)];
        if !gamble.layout.is_empty() {
            let before = &gamble.before;
            pages.push(Self {
                case: Some(Case { bodies: gamble.layout.clone(), objection: None }),
                hidden: before.squares().filter(|&at| before.fact(at).is_none()).collect(),
                ..Self::of_text(proof::layout(gamble, &mut naming), &mut naming)
            });
        }
        pages
    }

    fn of_text(text: String, naming: &mut Naming) -> Self {
        Self { text, letters: naming.take_used(), ..Self::default() }
    }

    fn of_hint(hint: &Hint, naming: &mut Naming) -> Vec<Self> {
        let mut pages = if hint.reasons.is_empty() {
            vec![Self::of_text(proof::why(hint, naming), naming)]
        } else {
            Self::of_reasons(&hint.reasons, 0, naming)
        };
        for page in &mut pages {
            page.safe_step = Some(hint.square);
        }
        pages
    }

    /// How the death could have been foreseen, and then a step that was safe.
    fn of_inquest(inquest: &Inquest, walk: &Walk, naming: &mut Naming) -> Vec<Self> {
        let mut pages = match &inquest.verdict {
            Verdict::Proved(reasons) => {
                let skipped = reasons.len().saturating_sub(MAX_REASONS_FOR_A_DEATH);
                // The flags are named first, so that they get the first letters.
                let flags = refuted_flags(reasons, walk);
                let sentence = proof::wrong_flags(&flags, naming);
                let letters = naming.take_used();
                let mut pages = Self::of_reasons(reasons, skipped, naming);
                if let Some(first) = pages.first_mut() {
                    first.wrong_flags = sentence;
                    first.letters.extend(letters);
                }
                pages
            }
            Verdict::Unsettled | Verdict::Ocean => {
                vec![Self::of_text(proof::verdict(inquest, naming), naming)]
            }
        };
        if let Some(hint) = &inquest.safe_step {
            naming.forget();
            pages.extend(Self::of_hint(hint, naming));
        }
        pages
    }

    /// The pages of each argument. The first `skipped` arguments only have their results shown.
    fn of_reasons(reasons: &[Reason], skipped: usize, naming: &mut Naming) -> Vec<Self> {
        let mut pages = Vec::new();
        if skipped > 0 {
            let text = "It takes many steps. The first ones prove the squares marked ! and ✓, and \
                        the last ones follow.";
            let proved = settled_by(&reasons[..skipped]);
            pages.push(Self { text: text.into(), proved, ..Self::default() });
        }
        for (index, reason) in reasons.iter().enumerate().skip(skipped) {
            let is_last = index + 1 == reasons.len();
            // What a zero clears is marked on the board already.
            if is_by_zero(reason, naming.view()) && !is_last {
                continue;
            }
            naming.make_room();
            let mut own = Self::of_reason(reason, naming);
            let count = own.len();
            for (place, page) in (1..).zip(&mut own) {
                // An argument has settled nothing while it is still ruling cases out.
                let is_ruling_out = page.case.as_ref().is_some_and(|case| case.objection.is_some());
                let is_settled = place == count || !is_ruling_out;
                let (told, untold) = reasons.split_at(if is_settled { index + 1 } else { index });
                page.facts = reason.facts().into_iter().collect();
                page.proved = settled_by(told);
                page.untold = settled_by(untold).into_keys().collect();
                page.untold.retain(|at| !page.proved.contains_key(at));
            }
            pages.extend(own);
        }
        pages
    }

    /// One page or, where an argument has several cases, a page for each.
    fn of_reason(reason: &Reason, naming: &mut Naming) -> Vec<Self> {
        let Reason::Shapes(reason) = reason else {
            return vec![Self::of_text(proof::reason(reason, naming), naming)];
        };
        if !(2..=MAX_CASES_DRAWN).contains(&reason.cases.len()) {
            let mut page = Self::of_text(wilds::reason(reason, naming), naming);
            if let Some(shared) = &reason.shared {
                page.shared = shared.squares.clone();
            }
            if let [only] = &reason.cases[..] {
                page.case = Some(only.clone());
            }
            return vec![page];
        }

        let mut pages: Vec<Self> = Vec::new();
        for (index, case) in reason.cases.iter().enumerate() {
            let mut page = Self::of_text(wilds::case(reason, index, naming), naming);
            if let Some(first) = pages.first() {
                // The map goes on showing what the argument is about.
                let is_subject = |&&(_, at): &&(char, Position)| reason.subjects().contains(&at);
                page.letters.splice(..0, first.letters.iter().filter(is_subject).copied());
            }
            page.case = Some(case.clone());
            pages.push(page);
        }
        pages
    }
}

/// The player's flags on squares that the reasons prove safe, while the death is on show.
fn refuted_flags(reasons: &[Reason], walk: &Walk) -> Vec<Position> {
    let settled = settled_by(reasons);
    let is_refuted =
        |at: &Position| !walk.view().is_walking() && settled.get(at) == Some(&Fact::Safe);
    walk.flags().filter(is_refuted).take(MAX_FLAGS_NAMED).collect()
}

fn settled_by(reasons: &[Reason]) -> Findings {
    reasons.iter().flat_map(Reason::facts).collect()
}

fn is_by_zero(reason: &Reason, view: &View) -> bool {
    let is_zero = |at| view.number(at) == Some(0);
    matches!(reason, Reason::Numbers(_)) && matches!(reason.numbers()[..], [only] if is_zero(only))
}
