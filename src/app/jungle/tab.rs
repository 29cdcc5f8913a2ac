//! The Jungle tab: a walk, and what the screen adds to it (questions, labels, remarks, an ending).

use std::time::Duration;

use jiff::civil::{Date, DateTime};

use super::letters::Letters;
use super::pick::Picked;
use crate::app::keys::{Aim, Context, JungleAction};
use crate::app::note::{Note, OwnFile};
use crate::jungle::{Direction, Fact, Hazard, Island, Level, Obstacle, Position, Stage, Status, Trust, View, Walk};
use crate::store::{Origin, Save, Store};
use crate::voyage::Leg;
use crate::words::page::Page;

const ENDING: Duration = Duration::from_millis(1000);
/// A held key repeats about every 30 ms, and few fingers press one twice within this.
const HELD_KEY: Duration = Duration::from_millis(150);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    Walking,
    /// A step into the ocean waits for its answer.
    OceanAsked(Direction),
    /// The squares nearby bear labels, and the next key names one.
    Aiming(Aim, Letters),
}

/// What there is to say about the last key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Blocked(Obstacle),
    NoFullNumber,
    NoHint,
    NoSuchLetter,
    ArrowHeld,
    Lucky,
    /// A sweep trusted the marks, and one was wrong.
    WrongMark,
}

/// What Enter leads to when the walk has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterWalk {
    Retry,
    Leg(Leg),
    Logbook,
    Another(Level),
}

#[derive(Debug)]
pub struct JungleTab {
    save: Save,
    /// The classic walk that was left on this island, on offer until the first step.
    offered: Option<Save>,
    file: Option<OwnFile>,
    note: Option<Note>,
    /// The walk was finished before it was opened.
    is_recalled: bool,
    mode: Mode,
    remark: Option<Remark>,
    /// How often the explanation's page was turned, and whether the last key was about it.
    pages_turned: usize,
    is_reading: bool,
    /// The last key, if it was an arrow, and the time since.
    last_arrow: Option<(Direction, Duration)>,
    ending_left: Duration,
}

impl JungleTab {
    /// A puzzle goes on from where it was left, and a classic walk starts at (0, 0).
    pub fn open(Picked { island, origin, file }: Picked, store: &Store, today: Date) -> Self {
        let save = store.open(island, origin, today);
        if let (&Origin::Daily(day), []) = (save.origin(), save.walk.log())
            && let Some(result) = store.day_result(day, today)
        {
            return Self { is_recalled: true, ..Self::new(result, file) };
        }
        match save.walk.view() {
            view if view.steps() == 0 => Self::new(save, file),
            view if view.kind().is_resumed() => Self::new(save, file).noting(Note::Resumed),
            _ => {
                let fresh = Self::new(save.rewound(today), file);
                Self { offered: Some(save), ..fresh }
            }
        }
    }

    fn new(save: Save, file: Option<OwnFile>) -> Self {
        let (mode, ending_left) = (Mode::Walking, Duration::ZERO);
        Self {
            save,
            offered: None,
            file,
            note: None,
            is_recalled: false,
            mode,
            remark: None,
            pages_turned: 0,
            is_reading: false,
            last_arrow: None,
            ending_left,
        }
    }

    pub fn noting(self, note: Note) -> Self {
        Self { note: Some(note), ..self }
    }

    pub fn note(&self) -> Option<&Note> {
        self.note.as_ref()
    }

    /// What the player had seen of the walk that is on offer.
    pub fn offered(&self) -> Option<&View> {
        self.offered.as_ref().map(|save| save.walk.view())
    }

    /// The hazards that the ending has shown so far, the nearest to the death first. An old result shows none.
    pub fn revealed(&self) -> Vec<(Hazard, Position)> {
        let mut hazards = match self.view().status() {
            Status::Dead(hazards) if !self.is_recalled => hazards.clone(),
            _ => Vec::new(),
        };
        hazards.sort_by_key(|&(_, at)| at.distance(self.view().position()));
        hazards.truncate((self.ending() * hazards.len() as f32) as usize + 1);
        hazards
    }

    /// The day whose island this is, once the walk is finished.
    pub fn finished_day(&self) -> Option<Date> {
        if let &Origin::Daily(day) = self.origin() { self.walk().is_finished().then_some(day) } else { None }
    }

    pub fn file(&self) -> Option<&OwnFile> {
        self.file.as_ref()
    }

    pub(in crate::app) fn read_from_file(&self) -> Option<Island> {
        matches!(self.file, Some(OwnFile::InPlay(_))).then(|| self.save.island().clone())
    }

    pub fn walk(&self) -> &Walk {
        &self.save.walk
    }

    pub fn view(&self) -> &View {
        self.walk().view()
    }

    pub fn origin(&self) -> &Origin {
        self.save.origin()
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn remark(&self) -> Option<Remark> {
        self.remark
    }

    /// The page of the explanation that is open, its index, and how many there are.
    pub fn page(&self) -> Option<(Page, usize, usize)> {
        let mut pages = Page::all(self.walk());
        let (count, index) = (pages.len(), self.pages_turned.checked_rem(pages.len())?);
        (!self.walk().is_finished()).then(|| (pages.swap_remove(index), index, count))
    }

    /// Whether the view should turn to the explanation, and away from the player.
    pub fn is_reading(&self) -> bool {
        self.is_reading
    }

    /// How much of the ending has been shown, from 0 to 1.
    pub fn ending(&self) -> f32 {
        1.0 - self.ending_left.div_duration_f32(ENDING)
    }

    pub fn after_walk(&self) -> AfterWalk {
        let has_escaped = self.view().status() == &Status::Escaped;
        match self.origin() {
            Origin::Voyage(leg) if has_escaped => leg.next().map_or(AfterWalk::Logbook, AfterWalk::Leg),
            Origin::Daily(_) => AfterWalk::Logbook,
            Origin::Dealt(deal) if has_escaped || deal.level != Level::Classic => AfterWalk::Another(deal.level),
            Origin::Voyage(_) | Origin::Dealt(_) | Origin::File(_) | Origin::Example(_) => AfterWalk::Retry,
        }
    }

    pub fn is_animating(&self) -> bool {
        !self.ending_left.is_zero()
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.ending_left = self.ending_left.saturating_sub(elapsed);
        self.last_arrow = self.last_arrow.map(|(way, since)| (way, since.saturating_add(elapsed)));
    }

    pub fn skip_ending(&mut self) {
        self.ending_left = Duration::ZERO;
    }

    /// Says whether there was anything new to keep.
    pub fn keep_in(&mut self, store: &Store, now: DateTime) -> bool {
        store.keep(&mut self.save, now)
    }

    pub fn contexts(&self) -> Vec<Context> {
        if let Mode::Aiming(..) = self.mode {
            return vec![Context::Aiming, Context::Numbers];
        }
        let is_walking = self.view().is_walking();
        Context::applying([
            (Context::Strip, self.finished_day().is_some()),
            (Context::Ended, self.walk().is_finished()),
            (Context::Fallen, self.view().status() == &Status::Fallen),
            (Context::OceanAsked, matches!(self.mode, Mode::OceanAsked(_))),
            (Context::Restarted, self.walk().can_undo_restart() || self.offered.is_some()),
            (Context::Walking, is_walking),
            (Context::Compass, self.view().kind().shows_route()),
            (Context::Explaining, self.page().is_some_and(|(.., count)| count > 1)),
            (Context::Numbers, is_walking && self.view().kind().has_numbers()),
            (Context::Jungle, true),
            (Context::AtRest, self.mode == Mode::Walking),
        ])
    }

    /// Withdraws the question or the labels.
    pub fn cancel(&mut self) {
        (self.mode, self.remark) = (Mode::Walking, None);
    }

    pub fn act(&mut self, action: JungleAction, today: Date) {
        if action == JungleAction::Restart && self.walk().is_finished() {
            return *self = Self::new(self.save.afresh(today), self.file.take());
        }
        if let Some(offered) = self.offered.take_if(|_| action == JungleAction::UndoRestart) {
            return *self = Self::new(offered, self.file.take());
        }
        let (was_finished, gambles, deaths) =
            (self.walk().is_finished(), self.walk().score().gambles, self.walk().score().deaths);
        let mode = std::mem::replace(&mut self.mode, Mode::Walking);
        let held = self.last_arrow.take().filter(|&(_, since)| since < HELD_KEY).map(|(way, _)| way);
        self.is_reading = matches!(action, JungleAction::Hint | JungleAction::TurnPage);
        self.remark = self.attempt(action, &mode, held).err();
        self.note = None;
        self.offered.take_if(|_| self.save.walk.view().steps() > 0);

        let has_survived = self.walk().scored_steps().last().is_some_and(|step| !step.is_fatal);
        if self.walk().score().gambles > gambles && has_survived {
            self.remark = Some(Remark::Lucky);
        }
        if self.walk().score().deaths > deaths {
            self.pages_turned = 0;
            self.remark = matches!(action, JungleAction::Go | JungleAction::Chord).then_some(Remark::WrongMark);
        }
        if self.walk().is_finished() && !was_finished {
            self.ending_left = ENDING;
        }
    }

    fn attempt(&mut self, action: JungleAction, mode: &Mode, held: Option<Direction>) -> Result<(), Remark> {
        let walk = &mut self.save.walk;
        let here = walk.view().position();
        match (action, mode) {
            (JungleAction::Restart, _) => walk.restart(),
            (JungleAction::UndoRestart, _) => walk.undo_restart(),
            (JungleAction::TakeBack, _) => walk.take_back(),
            (JungleAction::GiveUp, _) => walk.give_up(),
            (JungleAction::TurnPage, _) => self.pages_turned += 1,
            _ if !walk.view().is_walking() => {}
            (JungleAction::Walk(way), _) => self.walk_on(way, held == Some(way))?,
            (JungleAction::Swim, &Mode::OceanAsked(way)) => _ = walk.step(way),
            (JungleAction::LetterAndStay(label), Mode::Aiming(aim, letters)) => {
                let fact = if *aim == Aim::Flag { Fact::Hazard } else { Fact::Safe };
                letters.square(label).into_iter().for_each(|at| walk.mark(at, fact));
                self.mode = mode.clone();
            }
            (JungleAction::Letter(label), Mode::Aiming(aim, letters)) => {
                self.act_on(*aim, letters.square(label).ok_or(Remark::NoSuchLetter)?)?;
            }
            (JungleAction::Beside(way), &Mode::Aiming(aim, _)) => self.act_on(aim, here.step(way))?,
            (JungleAction::At(Aim::Go, at), &Mode::Aiming(aim, _)) | (JungleAction::At(aim, at), _) => {
                self.act_on(aim, at)?
            }
            _ if !walk.view().kind().has_numbers() => {}
            (JungleAction::Aim(aim), Mode::Aiming(before, letters)) => {
                self.mode = Mode::Aiming(aim, if aim == *before { letters.moved_on() } else { letters.clone() });
            }
            (JungleAction::Aim(aim), _) => self.mode = Mode::Aiming(aim, Letters::round_player(walk)),
            (JungleAction::Go, _) => {
                walk.sweep(Trust::Marks).or_else(|_| walk.go_to_next_number()).map_err(Remark::Blocked)?
            }
            (JungleAction::Chord, _) => walk.sweep(Trust::Flags).map_err(|_| Remark::NoFullNumber)?,
            (JungleAction::Hint, _) => {
                let is_told = matches!(walk.hint(), Some((_, Stage::SafeSquare)));
                self.pages_turned = if is_told { self.pages_turned + 1 } else { 0 };
                walk.ask().ok_or(Remark::NoHint)?;
            }
            (
                JungleAction::Swim | JungleAction::Letter(_) | JungleAction::LetterAndStay(_) | JungleAction::Beside(_),
                _,
            ) => {}
        }
        Ok(())
    }

    fn walk_on(&mut self, way: Direction, is_held: bool) -> Result<(), Remark> {
        self.last_arrow = Some((way, Duration::ZERO));
        let (view, to) = (self.view(), self.view().position().step(way));
        if !view.is_land(to) {
            self.mode = Mode::OceanAsked(way);
            return Ok(());
        }
        if is_held && view.kind().has_numbers() && self.walk().belief(to).is_none() {
            return Err(Remark::ArrowHeld);
        }
        self.save.walk.travel(to).map_err(Remark::Blocked)
    }

    fn act_on(&mut self, aim: Aim, at: Position) -> Result<(), Remark> {
        let walk = &mut self.save.walk;
        match aim {
            Aim::Flag => walk.mark(at, Fact::Hazard),
            Aim::MarkSafe => walk.mark(at, Fact::Safe),
            Aim::Go => {
                let is_unknown = walk.belief(at).is_none() && walk.view().kind().has_numbers();
                walk.travel(at).map_err(Remark::Blocked)?;
                // What a step into the unknown clears is walked at once, as Minesweeper opens it.
                if is_unknown && walk.view().is_walking() {
                    let _: Result<(), Obstacle> = walk.sweep(Trust::Marks);
                }
            }
        }
        Ok(())
    }
}
