//! `marooned logbook`

use std::io::Write;

use anyhow::{Result, ensure};
use jiff::civil::Date;

use super::environment::{charset, today};
use super::exit::Exit;
use super::stderr;
use crate::jungle::Daily;
use crate::store::{Location, Logbook, Origin, Store};
use crate::voyage::Leg;
use crate::words::logbook;
use crate::words::share::Strip;

pub fn run(share: Option<Option<Date>>, out: &mut impl Write) -> Result<Exit> {
    let store = Store::new(Location::of_this_user());
    let book = store.logbook();
    let told = match share {
        Some(date) => tell_strips(date.unwrap_or_else(today), &book, &store, out),
        None => tell_all(&book, today(), out),
    };
    for warning in store.flush().warnings {
        stderr::warn(warning);
    }
    told?;
    Ok(Exit::Success)
}

fn tell_strips(date: Date, book: &Logbook, store: &Store, out: &mut impl Write) -> Result<()> {
    let strips: Vec<String> = [Daily::island(date), Daily::expedition(date)]
        .into_iter()
        .filter_map(|daily| Some((daily, book.day(daily)?)))
        .map(|(daily, day)| Strip::new(daily, day, &store.scored_steps(day.result)))
        .map(|strip| strip.text(charset()))
        .collect();
    ensure!(!strips.is_empty(), "{date} has no result yet. To play it: marooned --daily {date}");
    writeln!(out, "{}", strips.join("\n\n"))?;
    Ok(())
}

fn tell_all(book: &Logbook, today: Date, out: &mut impl Write) -> Result<()> {
    tell_today(book, today, out)?;
    for walk in book.unfinished() {
        writeln!(out, "To continue: {}, begun {}.", walk.origin, walk.begun)?;
    }
    tell_voyage(book, out)?;
    for daily in book.days() {
        writeln!(out, "{}: {}.", Origin::Daily(daily), logbook::day(book, daily))?;
    }
    for wins in book.wins() {
        write!(out, "{}: {} won", logbook::level(wins), wins.won)?;
        if wins.kind.is_puzzle() {
            write!(out, ", {} clean", wins.clean)?;
        }
        writeln!(out, ".")?;
    }
    for result in book.results() {
        let date = result.ended.date();
        writeln!(out, "Finished {date}: {}, {}", result.origin, logbook::summary(result))?;
    }
    Ok(())
}

fn tell_today(book: &Logbook, today: Date, out: &mut impl Write) -> Result<()> {
    let state = |daily: Daily| format!("{}, {}", daily.deal().level, logbook::day(book, daily));
    writeln!(out, "Today: {today}, {}.", state(Daily::island(today)))?;
    writeln!(out, "{}.", logbook::streak(book.streak(today)))?;
    writeln!(out, "Also today: {}.", state(Daily::expedition(today)))?;
    Ok(())
}

fn tell_voyage(book: &Logbook, out: &mut impl Write) -> Result<()> {
    let done = Leg::all().filter(|&leg| book.is_done(leg)).count();
    writeln!(out, "Voyage: {done} of {} done.", Leg::COUNT)?;
    for leg in Leg::all() {
        if let Some(best) = book.leg(leg) {
            writeln!(out, "{}, {}.", Origin::Voyage(leg), logbook::ending(best.ending()))?;
        }
    }
    Ok(())
}
