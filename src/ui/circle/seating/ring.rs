//! Seats a circle round an oval.

use ratatui::layout::{Rect, Size};

use crate::ui::areas::split_rows;
use crate::ui::circle::caption::{Caption, Group};
use crate::ui::circle::look::{Form, Look};
use crate::ui::circle::oval::{COLUMNS_PER_ROW, Oval};

/// How far, in rows, the oval extends past the middle of the top and bottom rows. The excess makes
/// room for more seats along those rows.
const OVERREACH: f64 = 0.4;
/// The widest gap, in columns, that [`packed`] tries between two tags.
const WIDEST_GAP: u16 = 7;

pub struct RingPlan {
    pub look: Look,
    /// The area in which the oval is centred.
    pub room: Rect,
    pub oval: Oval,
    /// The captions of the seated players, sorted by index.
    pub captions: Vec<Caption>,
    /// The position of each seat, in the same order as `captions`.
    pub places: Vec<SeatPosition>,
}

#[derive(Clone, Copy)]
pub struct SeatPosition {
    pub bearing: f64,
    pub area: Rect,
}

impl RingPlan {
    /// Lays out `group` on a ring in `room`. Returns `None` if the seats do not fit without
    /// overlapping.
    pub fn find(room: Rect, group: &mut Group, look: Look) -> Option<Self> {
        // Give up early on a group that is far too large. A ring holds two seats per screen row,
        // plus a few along its top and bottom.
        let seats = group.size();
        if seats > 3 * usize::from(room.height) {
            return None;
        }
        let captions = group.captions(look);
        let sizes: Vec<Size> = captions.iter().map(Caption::size).collect();
        let largest = *sizes.iter().max_by_key(|size| size.width)?;
        // Leave a blank row above framed seats, or the top one would touch the tab bar. One-row
        // seats (tags) are for crowded rings, which need every row.
        let [_, room] = split_rows(room, if look.form == Form::Tag { 0 } else { 1 });
        let oval = oval_for(room, largest)?;

        let even = (0..seats).map(|index| index as f64 / seats as f64).collect();
        let mut places = places_apart(oval, even, &sizes);
        if places.is_none() && look.form == Form::Tag {
            places = places_apart(oval, packed(oval, largest, seats)?, &sizes);
        }
        Some(Self { look, room, oval, places: places?, captions })
    }

    pub fn place_of(&self, player: usize) -> Option<SeatPosition> {
        let seat = self.captions.binary_search_by_key(&player, |caption| caption.player).ok()?;
        Some(self.places[seat])
    }
}

/// The largest circle that keeps seats of this size inside the room.
fn oval_for(room: Rect, seat: Size) -> Option<Oval> {
    let spare_rows = f64::from(room.height) - f64::from(seat.height);
    let spare_columns = f64::from(room.width) - f64::from(seat.width) - 1.0;
    let radius = (spare_rows / 2.0 + OVERREACH).min(spare_columns / 2.0 / COLUMNS_PER_ROW);
    (radius >= 2.0 * f64::from(seat.height)).then(|| Oval::in_middle_of(room, radius))
}

/// Puts each seat at its bearing. Returns `None` if two seats would overlap.
fn places_apart(oval: Oval, bearings: Vec<f64>, sizes: &[Size]) -> Option<Vec<SeatPosition>> {
    let mut places = Vec::new();
    for (bearing, &size) in bearings.into_iter().zip(sizes) {
        let area = oval.place(bearing, size);
        if is_taken(area, &places) {
            return None;
        }
        places.push(SeatPosition { bearing, area });
    }
    Some(places)
}

fn is_taken(area: Rect, places: &[SeatPosition]) -> bool {
    places.iter().any(|place| place.area.intersects(area))
}

/// Unevenly spaced bearings, for tags that overlap when placed at equal angles.
///
/// Tags lie end to end at the top and bottom of the ring, so they need more room there. Any spare
/// room goes between those tags first, since a gap at the side costs a whole row.
fn packed(oval: Oval, seat: Size, players: usize) -> Option<Vec<f64>> {
    // Wider tags would reach across the ring, and leave no room for the seats on its other side.
    if f64::from(seat.width) > COLUMNS_PER_ROW * oval.radius {
        return None;
    }
    let padded = |spare| Size::new(seat.width + spare, seat.height);
    let mut roomiest_first = (0..=WIDEST_GAP).rev().map(|spare| all_places(oval, padded(spare)));
    let places = roomiest_first.find(|places| places.len() >= players)?;
    let bearing = |index: usize| places[(index * places.len() + players / 2) / players].bearing;
    Some((0..players).map(bearing).collect())
}

/// Greedily places as many seats of this size as fit round the oval.
fn all_places(oval: Oval, seat: Size) -> Vec<SeatPosition> {
    let mut places = Vec::new();
    for step in 0..oval.steps() {
        let bearing = step as f64 / oval.steps() as f64;
        let area = oval.place(bearing, seat);
        if !is_taken(area, &places) {
            places.push(SeatPosition { bearing, area });
        }
    }
    places
}
