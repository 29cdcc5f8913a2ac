//! What the saver is sent when a walk has grown.

use std::sync::Arc;

use super::format::Header;
use super::layout::IslandId;
use super::summary::Summary;
use crate::jungle::LogEntry;

/// The entries that were added to a walk's log since its last delta.
pub struct Delta {
    /// The same in all the deltas of one open walk.
    pub tag: u32,
    pub id: IslandId,
    pub header: Arc<Header>,
    pub entries: Vec<LogEntry>,
    /// Set once the walk has finished.
    pub result: Option<Summary>,
}
