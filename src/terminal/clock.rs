//! The date and time where the user is.

use std::path::PathBuf;
use std::time::SystemTime;
use std::{env, fs};

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::{self, TimeZone};

const ZONE_FOLDER: &str = "/usr/share/zoneinfo";

pub fn now() -> DateTime {
    now_in(&time_zone())
}

pub(super) fn now_in(zone: &TimeZone) -> DateTime {
    zone.to_datetime(timestamp(SystemTime::now()))
}

/// The local time zone. It is read from disk on every call, because it can change while the game
/// runs, as when a laptop travels.
pub(super) fn time_zone() -> TimeZone {
    tz::reset_system_time_zone_cache();
    named_time_zone().unwrap_or_else(TimeZone::system)
}

/// The zone named by the `TZ` variable, such as `Europe/Paris` or `posix/Europe/Paris`. jiff's own
/// look-up by name is disabled, because it first lists every file in the zone folder.
fn named_time_zone() -> Option<TimeZone> {
    let setting = env::var("TZ").ok()?;
    let name = setting.trim_start_matches(':');
    let name = name.trim_start_matches("posix/").trim_start_matches("right/");
    let folder = env::var_os("TZDIR").map_or(ZONE_FOLDER.into(), PathBuf::from);
    TimeZone::tzif(name, &fs::read(folder.join(name)).ok()?).ok()
}

/// Converts `time`, and falls back to the latest timestamp that jiff supports. The system clock can
/// be set later than that, and `Timestamp::now` would then panic.
pub(super) fn timestamp(time: SystemTime) -> Timestamp {
    Timestamp::try_from(time).unwrap_or(Timestamp::MAX)
}
