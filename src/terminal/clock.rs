//! The date and time where the user is.

use jiff::ZonedDateTime;
use jiff::civil::DateTime;

pub fn now() -> DateTime {
    ZonedDateTime::now().datetime()
}
