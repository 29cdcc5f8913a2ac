//! `marooned logbook`

use std::io::Write;

use anyhow::Result;
use jiff::civil::Date;

use super::{Exit, charset, remind, today};
use crate::jungle::Daily;
use crate::store::{Location, Logbook, Origin, Store};
use crate::voyage::Leg;
use crate::words::logbook;
use crate::words::share::Strip;

pub fn run(share: Option<Option<Date>>, out: &mut impl Write) -> Result<Exit> {
    let store = Store::new(Location::of_this_user());
    let (book, today) = (store.logbook(), today());
    let strips = share.map(|date| date.unwrap_or(today)).map(|date| {
        let strips =
            Daily::both(date).into_iter().filter_map(|daily| Strip::of_day(daily, &book, &store));
        (date, strips.map(|strip| strip.text(charset())).collect::<Vec<_>>())
    });
    store
        .take_warnings()
        .iter()
        .for_each(|warning| remind(format!("marooned: warning: {warning}")));
    match strips {
        Some((date, strips)) if strips.is_empty() => {
            anyhow::bail!("{date} has no result yet. To play it: marooned --daily {date}")
        }
        Some((_, strips)) => writeln!(out, "{}", strips.join("\n\n"))?,
        None => tell(&book, today, out)?,
    }
    Ok(Exit::Success)
}

fn tell(book: &Logbook, today: Date, out: &mut impl Write) -> Result<()> {
    let [island, expedition] = Daily::both(today)
        .map(|daily| format!("{}, {}", daily.deal().level, logbook::day(book, daily)));
    writeln!(out, "Today: {today}, {island}.")?;
    writeln!(out, "{}.", logbook::streak(book.streak(today)))?;
    writeln!(out, "Also today: {expedition}.")?;
    for walk in book.unfinished() {
        writeln!(out, "To continue: {}, begun {}.", walk.origin, walk.begun)?;
    }
    writeln!(
        out,
        "Voyage: {} of {} done.",
        Leg::all().filter(|&leg| book.is_done(leg)).count(),
        Leg::COUNT
    )?;
    for (leg, best) in Leg::all().filter_map(|leg| Some((leg, book.leg(leg)?))) {
        writeln!(out, "{}, {}.", Origin::Voyage(leg), logbook::ending(best.ending()))?;
    }
    for daily in book.days() {
        writeln!(out, "{}: {}.", Origin::Daily(daily), logbook::day(book, daily))?;
    }
    for wins in book.wins() {
        let clean =
            if wins.kind.is_puzzle() { format!(", {} clean", wins.clean) } else { String::new() };
        writeln!(out, "{}: {} won{clean}.", logbook::level(wins), wins.won)?;
    }
    for result in book.results() {
        writeln!(
            out,
            "Finished {}: {}, {}",
            result.ended.date(),
            result.origin,
            logbook::summary(result)
        )?;
    }
    Ok(())
}
