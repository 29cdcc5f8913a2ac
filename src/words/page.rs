//! Splits an explanation into pages for the screen. A page covers one argument or one of its cases,
//! and refers to squares by letters that are drawn on the map.

use std::collections::BTreeSet;

use super::naming::Naming;
use super::{proof, wilds};
use crate::jungle::{
    Case, Fact, Findings, Gamble, Hint, Inquest, Position, Reason, Stage, Verdict, View, Walk,
};

/// An argument with more cases than this gets a single page, with no drawings. That can happen on
/// an island written by a user.
const MAX_CASES_DRAWN: usize = 12;

/// An inquest explains at most this many steps, taken from the end of its proof. A player will not
/// read a long proof after a death.
const MAX_REASONS_FOR_A_DEATH: usize = 3;

/// The most wrong flags to name after a death. This is the size of the largest body.
const MAX_FLAGS_NAMED: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct Page {
    pub text: String,
    /// A sentence that names the player's flags on provably safe squares. Only the first page after
    /// a death has one.
    pub wrong_flags: Option<String>,
    pub letters: Vec<(char, Position)>,
    /// The facts that this page's argument proves or relies on.
    pub facts: Findings,
    /// The squares proved safe or hazardous by this page and the earlier ones.
    pub proved: Findings,
    /// The squares that are not proved until a later page.
    pub untold: Vec<Position>,
    /// One possible placement of bodies to draw on the map, with any reason that rules it out.
    pub case: Option<Case>,
    /// The squares that the two numbers of a `Share` argument have in common.
    pub shared: Vec<Position>,
    /// The squares to draw as bare ground, whatever has been seen or marked there.
    pub hidden: BTreeSet<Position>,
    /// The safe step that the explanation leads to. `None` on pages that do not argue for a safe
    /// step, such as those that explain a death.
    pub safe_step: Option<Position>,
}

impl Page {
    /// The pages for the walk's current hint or inquest. Empty if it has neither.
    pub fn all(walk: &Walk) -> Vec<Self> {
        // The fatal square is called "your square" only while the player is on it. After a
        // take-back it gets a letter like any other square.
        let is_fallen = !walk.view().is_walking();
        let fatal = walk.inquest().filter(|_| is_fallen).map(|inquest| inquest.square);
        let mut naming = Naming::letters(walk.view(), fatal);
        if let Some((hint, stage)) = walk.hint() {
            // Build the first stage's text even in the second stage, so that both stages give the
            // same letters to the same squares.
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

    /// The pages for a gamble that the player survived: a notice, and then a layout with a hazard
    /// on that square, if one was found.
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
            naming.reset_letters();
            pages.extend(Self::of_hint(hint, naming));
        }
        pages
    }

    /// The pages for all of `reasons`. The first `skipped` reasons share one page, which shows only
    /// their results.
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
            // Skip a reason that uses only a zero, because the board already marks its neighbours
            // as safe.
            if is_by_zero(reason, naming.view()) && !is_last {
                continue;
            }
            naming.reset_letters_if_low();
            let mut own = Self::of_reason(reason, naming);
            let count = own.len();
            for (place, page) in (1..).zip(&mut own) {
                // A page that only rules out one case does not yet show the argument's conclusion.
                // The last page always shows it.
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
                // Repeat the first page's letters for the square or numbers that the argument is
                // about, so that they stay on the map for every case.
                let is_subject = |&&(_, at): &&(char, Position)| reason.subjects().contains(&at);
                page.letters.splice(..0, first.letters.iter().filter(is_subject).copied());
            }
            page.case = Some(case.clone());
            pages.push(page);
        }
        pages
    }
}

/// The player's flags on squares that `reasons` prove safe. Empty once the fatal step has been
/// taken back.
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
