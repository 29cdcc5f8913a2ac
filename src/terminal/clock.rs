//! The date and time where the user is.

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::{self, TimeZone};

pub fn now() -> DateTime {
    // The zone may have changed since the last key, as on a laptop that has travelled.
    tz::reset_system_time_zone_cache();
    TimeZone::system().to_datetime(timestamp(SystemTime::now()))
}

/// A clock may be set past the end of the calendar, where `Timestamp::now` panics.
pub(super) fn timestamp(time: SystemTime) -> Timestamp {
    Timestamp::try_from(time).unwrap_or(Timestamp::MAX)
}
