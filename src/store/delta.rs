//! The update that the saver thread receives when a walk's log has grown.

use std::sync::Arc;

use super::format::Header;
use super::layout::IslandId;
use super::summary::Summary;
use crate::jungle::LogEntry;

/// The entries that were added to a walk's log since its last delta.
pub struct Delta {
    /// Identifies the open walk. All its deltas have the same tag.
    pub tag: u32,
    pub id: IslandId,
    pub header: Arc<Header>,
    pub entries: Vec<LogEntry>,
    /// Set once the walk has finished.
    pub result: Option<Summary>,
}
