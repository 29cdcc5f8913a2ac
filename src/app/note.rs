//! What is said of a game as it opens, until the next key.

use crate::files::FileKind;
use crate::safe_text::SafeText;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// A puzzle goes on from where it was left.
    Resumed,
    /// The file had changed, and is played as it is now.
    ReadAgain,
    /// The folder lacks the usual file of this kind, but has one of a name like it.
    NearMiss(FileKind, SafeText),
}
