//! The date and time where the user is.

use std::env;
use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::{self, TimeZone};

pub fn now() -> DateTime {
    time_zone().to_datetime(timestamp(SystemTime::now()))
}

fn time_zone() -> TimeZone {
    // The zone may have changed since the last key, as on a laptop that has travelled.
    tz::reset_system_time_zone_cache();
    prefixed_time_zone().unwrap_or_else(TimeZone::system)
}

/// The zone of a `TZ` such as `posix/Europe/Paris`. The C library knows these names, and jiff
/// does not.
fn prefixed_time_zone() -> Option<TimeZone> {
    let name = env::var("TZ").ok()?;
    match name.trim_start_matches(':').split_once('/')? {
        ("posix" | "right", zone) => TimeZone::get(zone).ok(),
        _ => None,
    }
}

/// A clock may be set past the end of the calendar, where `Timestamp::now` panics.
pub(super) fn timestamp(time: SystemTime) -> Timestamp {
    Timestamp::try_from(time).unwrap_or(Timestamp::MAX)
}
