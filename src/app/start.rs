//! What the program opens on.

use std::path::PathBuf;

use jiff::civil::DateTime;

use super::{App, CircleTab, Drawn, Job, JungleTab, Overlay, Tab};
use crate::files::{Kind, Label, Progress, Source};
use crate::jungle::Island;
use crate::left_out::{CircleError, Game, Replay};
use crate::store::{Origin, Store};

/// What the command line settled. Anything that it left open is looked for in `folder`.
#[derive(Debug)]
pub struct Start {
    pub island: Option<(Island, Origin)>,
    pub circle: Option<(Game, Label)>,
    pub tab: Tab,
    pub folder: PathBuf,
    pub seed: u64,
    pub store: Store,
    pub now: DateTime,
}

impl App {
    pub fn new(start: Start) -> Self {
        let (found, example) = (|kind| Source::found(kind, &start.folder), Source::example);
        let open = |source: Source| source.island().map(|island| (island, Origin::of(&source)));

        let mut overlay = None;
        let chosen = start.island.or_else(|| {
            let complain = |error| overlay = Some(Overlay::Notice(format!("{error}")));
            open(found(Kind::Island)?).map_err(complain).ok()
        });
        let (island, origin) = chosen
            .or_else(|| start.store.last_island())
            .unwrap_or_else(|| open(example(Kind::Island)).expect("a built-in island is valid"));
        let five = example(Kind::Players)
            .players(&Progress::default())
            .expect("a built-in circle is valid")
            .game(0)
            .expect("it has its Ns");
        let replay = Replay::record(five, |_| Ok::<_, CircleError>(())).expect("five players take next to no memory");
        let named = start.circle.map(|(game, name)| Job::Play(game, name));

        let mut app = Self {
            tab: Tab::Jungle,
            jungle: JungleTab::new(start.store.open(island, origin, start.now.date())),
            circle: CircleTab::new(replay, example(Kind::Players).title()),
            overlay,
            busy: None,
            first_circle: named.or_else(|| found(Kind::Players).map(Job::OpenCircle)),
            folder: start.folder,
            next_seed: start.seed,
            store: start.store,
            save_error: None,
            day_result: None,
            now: start.now,
            stray: None,
            is_caps_lock_on: false,
            drawn: Drawn::default(),
            effects: Vec::new(),
        };
        if matches!(app.jungle.origin(), Origin::Dealt(deal) if deal.seed == app.next_seed) {
            app.take_seed();
        }
        if start.tab != app.tab {
            app.show_tab(start.tab);
        }
        app.pass_on_warnings();
        app
    }
}
