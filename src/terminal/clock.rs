//! The date and time where the user is.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use time::UtcOffset;

/// The offset is the system's own. jiff would first list every time zone, which holds up the first frame.
pub fn now() -> DateTime {
    let seconds = UtcOffset::current_local_offset().map_or(0, UtcOffset::whole_seconds);
    Offset::from_seconds(seconds).unwrap_or(Offset::UTC).to_datetime(Timestamp::now())
}
