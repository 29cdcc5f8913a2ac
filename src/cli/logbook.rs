//! `marooned logbook`

use std::io::Write;

use anyhow::Result;
use jiff::civil::Date;

use super::{Exit, charset, remind, today};
use crate::jungle::Deal;
use crate::store::{Location, Logbook, Origin, Store};
use crate::voyage::Leg;
use crate::words::logbook;
use crate::words::share::Strip;

pub fn run(share: Option<Option<Date>>, out: &mut impl Write) -> Result<Exit> {
    let store = Store::new(Location::of_this_user());
    let (book, today) = (store.logbook(), today());
    let strip = share.map(|date| date.unwrap_or(today)).map(|date| (date, Strip::of_day(date, &book, &store)));
    store.take_warnings().iter().for_each(|warning| remind(format!("marooned: warning: {warning}")));
    match strip {
        Some((_, Some(strip))) => writeln!(out, "{}", strip.text(charset()))?,
        Some((date, None)) => anyhow::bail!("{date} has no result yet. To play it: marooned --daily {date}"),
        None => tell(&book, today, out)?,
    }
    Ok(Exit::Success)
}

fn tell(book: &Logbook, today: Date, out: &mut impl Write) -> Result<()> {
    writeln!(out, "Today: {today}, {}, {}.", Deal::of_day(today).level, logbook::day(book, today))?;
    writeln!(out, "{}.", logbook::streak(book.streak(today)))?;
    for walk in book.unfinished() {
        writeln!(out, "To continue: {}, begun {}.", walk.origin, walk.begun)?;
    }
    writeln!(out, "Voyage: {} of {} done.", Leg::all().filter(|&leg| book.is_done(leg)).count(), Leg::COUNT)?;
    for (leg, best) in Leg::all().filter_map(|leg| Some((leg, book.leg(leg)?))) {
        writeln!(out, "{}, {}.", Origin::Voyage(leg), logbook::ending(best.ending()))?;
    }
    for date in book.days() {
        writeln!(out, "{}: {}.", Origin::Daily(date), logbook::day(book, date))?;
    }
    for wins in book.wins() {
        let clean = if wins.kind.is_scored() { format!(", {} clean", wins.clean) } else { String::new() };
        writeln!(out, "{}: {} won{clean}.", logbook::level(wins), wins.won)?;
    }
    for result in book.results() {
        writeln!(out, "Finished {}: {}, {}", result.ended.date(), result.origin, logbook::summary(result))?;
    }
    Ok(())
}
