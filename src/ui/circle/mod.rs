//! The "Who is left out" tab. It has three layouts, for more and more players:
//!
//! - A *ring* seats them on an oval.
//! - A *track* seats them round the edge of the tab.
//! - A *stretch* lists only a few of them, beside an *overview* that draws the circle as dots.
//!
//! Near the end of a large game, the remaining players move to a ring.

mod caption;
mod centre;
mod look;
mod order;
mod oval;
mod overview;
mod panel;
mod quiz;
mod ring;
mod role;
mod seat;
mod seating;
mod short_names;
mod story;
mod stretch;
mod timeline;
mod track;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use self::centre::Centre;
use self::overview::Overview;
use self::panel::Panel;
use self::ring::Ring;
use self::seating::Seating;
use self::stretch::Stretch;
use self::timeline::Timeline;
use self::track::Track;
use super::areas::{USUAL_PICTURE, picture_and_panel};
use super::style;
use crate::app::{CircleTab, Drawn};
use crate::words::share::Charset;

/// When players sit round the edge of the tab, the space inside must be this wide to hold a
/// [`Centre`] as well as the panel.
const COLUMNS_FOR_CENTRE: u16 = 42;

pub struct CircleScreen<'a> {
    pub tab: &'a CircleTab,
    pub charset: Charset,
}

impl StatefulWidget for CircleScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buffer: &mut Buffer, drawn: &mut Drawn) {
        let Self { tab, charset } = self;
        let [stage, timeline] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        let [picture, panel] = picture_and_panel(stage, USUAL_PICTURE);
        buffer.set_style(stage, style::PAGE);

        let seating = Seating::find(picture, stage, tab.replay());
        drawn.circle_seats = Some(match &seating {
            Seating::Ring(plan) => plan.places.len(),
            Seating::Track(_) | Seating::Dots => tab.replay().size(),
        });
        match seating {
            Seating::Ring(plan) => {
                Ring { tab, plan: &plan, charset }.render(picture, buffer, drawn);
                Panel { tab }.render(panel, buffer);
            }
            Seating::Track(plan) => {
                let inside = plan.inside;
                let has_centre = inside.width >= COLUMNS_FOR_CENTRE;
                let centre_width = if has_centre { inside.width / 4 + 2 } else { 0 };
                let [centre, panel] =
                    Layout::horizontal([Length(centre_width), Fill(1)]).areas(inside);
                Track { tab, plan: &plan, charset }.render(stage, buffer, drawn);
                Centre { tab, charset }.render(centre, buffer);
                Panel { tab }.render(panel, buffer);
            }
            // While the turns rush by, a list of players would only flicker.
            Seating::Dots if tab.playback().is_rushing() => {
                Overview { tab, charset }.render(picture.inner(Margin::new(1, 0)), buffer);
                Panel { tab }.render(panel, buffer);
            }
            Seating::Dots => {
                let stretch = Stretch { tab, charset };
                let [left, right] =
                    Layout::horizontal([Length(stretch.width(picture)), Fill(1)]).areas(picture);
                stretch.render(left, buffer, drawn);
                Overview { tab, charset }.render(right.inner(Margin::new(1, 0)), buffer);
                Panel { tab }.render(panel, buffer);
            }
        }
        Timeline { playback: tab.playback() }.render(timeline, buffer, drawn);
    }
}
