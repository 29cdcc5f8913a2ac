//! Seats a whole circle round an oval.

use super::look::{Caption, Form, Look};
use super::oval::Oval;
use crate::left_out::Game;
use crate::ui::paint::Area;

pub struct Ring {
    pub look: Look,
    pub oval: Oval,
    /// For each player, their bearing and their cells.
    pub seats: Vec<(f64, Area)>,
}

impl Ring {
    /// `None` if the players cannot all be legible at once.
    pub fn find(room: Area, game: &Game, look: Look) -> Option<Self> {
        // A ring has two seats to a row, and a few more along its top and bottom.
        if game.size() > 3 * room.height as usize {
            return None;
        }
        let sizes: Vec<_> =
            (1..=game.size()).map(|player| Caption::of(game, player, look).size()).collect();
        let largest = sizes.iter().copied().max()?;
        let oval = oval_for(room, largest)?;
        let seated = |bearings: Vec<f64>| {
            let seats: Vec<_> = bearings
                .into_iter()
                .zip(&sizes)
                .map(|(at, &size)| (at, seat(oval, at, size)))
                .collect();
            let apart = |(index, &(_, one)): (usize, &(f64, Area))| {
                seats[..index].iter().all(|&(_, other)| !one.overlaps(other))
            };
            seats.iter().enumerate().all(apart).then_some(Self { look, oval, seats })
        };
        let even = (0..sizes.len()).map(|index| index as f64 / sizes.len() as f64).collect();
        seated(even).or_else(|| {
            if look.form == Form::Tag { seated(packed(oval, largest, sizes.len())?) } else { None }
        })
    }
}

/// The largest circle that keeps seats of this size inside the room.
fn oval_for(room: Area, (width, height): (i32, i32)) -> Option<Oval> {
    // Reaching to the outer edge of the top and bottom rows makes room for more seats along them.
    let radius =
        (f64::from(room.height - height) / 2.0 + 0.4).min(f64::from(room.width - width - 1) / 4.0);
    let centre = (f64::from(room.width) / 2.0, f64::from(room.height) / 2.0);
    (radius >= 2.0 * f64::from(height)).then_some(Oval { centre, radius })
}

pub fn seat(oval: Oval, bearing: f64, (width, height): (i32, i32)) -> Area {
    let (x, y) = oval.point(bearing);
    let corner = |middle: f64, size: i32| (middle - f64::from(size) / 2.0 + 1e-6).round() as i32;
    Area::new(corner(x, width), corner(y, height), width, height)
}

/// Bearings for seats that equal angles would crowd at the top and bottom, where labels lie end to
/// end. Spare room goes between those first, since a gap at the side costs a whole row.
fn packed(oval: Oval, (width, height): (i32, i32), players: usize) -> Option<Vec<f64>> {
    let places = (0..8)
        .rev()
        .map(|spare| places(oval, (width + spare, height)))
        .find(|places| places.len() >= players)?;
    Some(
        (0..players)
            .map(|player| places[(player * places.len() + players / 2) / players])
            .collect(),
    )
}

/// The bearings of as many seats of this size as go round.
fn places(oval: Oval, size: (i32, i32)) -> Vec<f64> {
    let mut places: Vec<(f64, Area)> = Vec::new();
    for bearing in (0..oval.steps()).map(|step| step as f64 / oval.steps() as f64) {
        let cells = seat(oval, bearing, size);
        if places.iter().all(|&(_, taken)| !cells.overlaps(taken)) {
            places.push((bearing, cells));
        }
    }
    places.into_iter().map(|(bearing, _)| bearing).collect()
}
