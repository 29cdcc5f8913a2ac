//! The quiz: the user predicts what the circle will do, and the game then shows the answer.

use std::collections::BTreeMap;

use crate::left_out::Replay;

/// What a prediction is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    NextToGo,
    LeftOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prediction {
    pub subject: Subject,
    pub player: usize,
    /// The turn that reveals the answer.
    pub turn: usize,
}

/// A prediction whose answer is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CheckedPrediction {
    pub prediction: Prediction,
    /// The player who should have been named.
    pub answer: usize,
}

impl CheckedPrediction {
    pub fn is_right(self) -> bool {
        self.prediction.player == self.answer
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct QuizScore {
    pub right: usize,
    pub asked: usize,
}

/// The quiz asks one question after another until the user closes it. If it closed by itself, the
/// next answer that the user typed could be mistaken for a command.
#[derive(Debug)]
pub struct Quiz {
    subject: Subject,
    /// The pending prediction, whose turn has not been played yet.
    open: Option<Prediction>,
    /// The checked prediction for the turn that was played last.
    verdict: Option<CheckedPrediction>,
    /// The first verdict on each question. Going back and answering again does not change it.
    firsts: BTreeMap<(Subject, usize), CheckedPrediction>,
}

impl Quiz {
    pub fn new() -> Self {
        Self { subject: Subject::NextToGo, open: None, verdict: None, firsts: BTreeMap::new() }
    }

    pub fn subject(&self) -> Subject {
        self.subject
    }

    pub fn open(&self) -> Option<Prediction> {
        self.open
    }

    pub fn verdict(&self) -> Option<CheckedPrediction> {
        self.verdict
    }

    pub fn tally(&self) -> QuizScore {
        let right = self.firsts.values().filter(|verdict| verdict.is_right()).count();
        QuizScore { right, asked: self.firsts.len() }
    }

    pub fn change_subject(&mut self) {
        self.open = None;
        self.subject = match self.subject {
            Subject::NextToGo => Subject::LeftOut,
            Subject::LeftOut => Subject::NextToGo,
        };
    }

    pub fn predict(&mut self, player: usize, replay: &Replay) {
        let turn = match self.subject {
            Subject::NextToGo => replay.played() + 1,
            Subject::LeftOut => replay.length(),
        };
        self.open = Some(Prediction { subject: self.subject, player, turn });
        self.verdict = None;
    }

    pub fn withdraw(&mut self) {
        self.open = None;
    }

    /// Checks the pending prediction if its turn has been played. Drops any prediction or verdict
    /// that is stale because the user has moved to another turn.
    pub fn keep_up_with(&mut self, replay: &Replay) {
        let played = replay.played();
        if let Some(prediction) = self.open.take_if(|open| open.turn <= played) {
            self.settle(prediction, replay);
        }
        self.open.take_if(|open| open.subject == Subject::NextToGo && open.turn != played + 1);
        self.verdict.take_if(|verdict| verdict.prediction.turn != played);
    }

    fn settle(&mut self, prediction: Prediction, replay: &Replay) {
        let Some(turn) = replay.turn(prediction.turn) else { return };
        let answer = match prediction.subject {
            Subject::NextToGo => turn.removed,
            Subject::LeftOut => replay.left_out(),
        };
        let verdict = CheckedPrediction { prediction, answer };
        self.firsts.entry((prediction.subject, prediction.turn)).or_insert(verdict);
        self.verdict = Some(verdict);
    }
}
