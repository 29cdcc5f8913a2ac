//! Two classic programming exercises as one terminal game.
//!
//! The public API is the two games' rules, [`jungle`] and [`left_out`], and the program, [`main`].
//!
//! # Code map
//!
//! Imports point down this list and never up.
//!
//! | Module | Job | Must not know |
//! |---|---|---|
//! | `cli` | arguments, the plain commands, exit statuses; runs a student's program | how a screen is drawn |
//! | `terminal` | event loop, clock, signals, threads; carries out effects | either game |
//! | `ui` | draws the app into a buffer, from `&` alone | the clock, the disk |
//! | `app` | key → action → update → effects; menu, prompts, playback | the terminal, the clock |
//! | `words` | the sentences that screen and commands share | where they are shown; the disk |
//! | `store` | saved walks, results and the logbook, in the data folder | keys, the screen, today's date |
//! | `cases` | the test cases for students' programs, and the rules that judge their output | the disk, the screen |
//! | `voyage` | the islands that teach the puzzles | the store, the screen |
//! | `files` | the file formats, their shared reader, the built-in islands and circles | the screen |
//! | [`jungle`] | in order: `model`, the frozen `deal`, `reason`, `walk` | anything above; `left_out` |
//! | [`left_out`] | the circle, its rules and turns, a replay of them | anything above; `jungle` |
//! | `english`, `progress`, `random`, `safe_text` | plurals and lists; a job's progress; chance from a seed; outside text | either game |
//!
//! # Invariants
//!
//! - **Hazards are secret by construction.** A [`jungle::Game`] keeps its island private. Screens,
//!   `walk` and hints read its [`jungle::View`], which has no hazard until one is met or the
//!   walk is lost.
//! - **A walk is its log,** which only grows. The screen and `walk` drive it, and a save is its
//!   text.
//! - **The rules live in the two cores,** which use no terminal, file, clock or global chance.
//! - **One key table,** `app::keys::table`, drives dispatch, the footer, the menu, and the lists of
//!   keys in the help and the manual.
//! - **Outside text is shown only through `SafeText` or `harmless`.**
//! - **Animation follows elapsed time,** and with nothing to animate the program sleeps.
//!
//! # Words
//!
//! | Word | Means |
//! |---|---|
//! | kind | Classic, Tracker, Wilds or Expedition |
//! | grade | easy, tricky or hard |
//! | level | a kind with its grade |
//! | N | a player's own number, which says how far they count |
//! | actor | the player whose turn it is |
//! | what-if | another N for one player, tried without changing the file |
//! | rule | how a circle counts |
//! | variant | a rule, together with the player who acts first |
//! | body | the squares of one hazard |
//! | place | somewhere that a body could lie |
//! | border | the squares that touch a body or a place |
//! | radius | max(\|x\|, \|y\|), of a square or of an island's shore |
//! | evidence | what the player has seen, which hints and verdicts reason from |
//! | view | the evidence and the moves, which the screen is drawn from |
//! | charted | every safe square of an expedition has been walked |
//! | daily | one of a date's two puzzles |
//! | series | which of the two a daily is: the island or the expedition |
//! | hint | the reasons for a safe step |
//! | inquest | the explanation of a death |
//! | mark | the player's flag or safe mark |
//! | pencil | bodies that the player tries out on the board, which are not saved |
//! | sweep | the steps that one press of Space takes |
//! | leg | one island of the voyage |
//! | strip | a daily's result as a row of signs, to paste into a chat |
//! | footing | the grounds for taking a step: plain (it needed no new reasoning), proved, hinted or a gamble |
//! | gamble | a step that could not have been proved safe by any reasoning |
//! | deduction | the reasoning between one new square and the next, as a dealer counts it for a grade |
//! | thought | all the steps that a player could prove at one moment, as a win counts them |
//! | attempt | the part of a walk since its last restart |
//! | ending | lost, won or clean |
//! | finale | the animation that closes a walk |
//! | save | a walk under way |
//! | result | a finished walk |
//! | seat | a player's fixed place in the circle |
//! | rank | a player's place among those still standing |
//! | ring | the circle as it is drawn |

mod app;
mod cases;
mod cli;
mod english;
mod files;
pub mod jungle;
pub mod left_out;
mod progress;
mod random;
mod safe_text;
mod store;
mod terminal;
#[cfg(test)]
mod testing;
mod ui;
mod voyage;
mod words;

pub use cli::main;
