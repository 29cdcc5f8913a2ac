//! The state of the full-screen program. Input becomes an action, and an action changes the state.
//! Work that needs the terminal or a thread is returned to the event loop as an [`Effect`].

mod circle;
mod drawn;
mod input;
mod job;
mod jungle;
mod keys;
mod note;
mod popups;
mod replaced;
mod rounds;
mod start;
mod state;
mod update;

pub use self::circle::{
    Chart, CheckedPrediction, CircleTab, Glide, Opened, Playback, Quiz, QuizScore, Scene, Setup,
    Subject,
};
pub use self::drawn::Drawn;
pub use self::job::{Job, JobOutput};
pub use self::jungle::{
    AfterWalk, Confirmation, JungleTab, LogbookPage, LogbookRow, OpenPage, Pencil, Pick, Picked,
    Remark,
};
#[cfg(test)]
pub use self::keys::all_bindings;
pub use self::keys::{
    Action, Binding, CircleAction, ClassAction, Context, Counting, Input, JungleAction, Key,
    OverlayAction, Tab, active_bindings, key_for, key_in,
};
pub use self::note::Note;
pub use self::popups::{
    ActionMenu, ClassPane, ClassScreen, Field, Help, Menu, MenuRow, Prompt, PromptOption, Question,
    Topic,
};
pub use self::start::Start;
pub use self::state::{App, Busy, Effect, Notice, Overlay, Reply, SEEDS};
