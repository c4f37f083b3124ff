//! What a reader passed over.

use std::collections::BTreeSet;

/// What a [`Reader`](crate::bridge::Reader) has passed over, so that its user can be told.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remarks {
    /// How many times a board came again, and was not counted.
    pub repeats: u64,
    /// How many boards stand inside comments.
    pub commented_out: u64,
    /// The line of the first of those.
    pub first_commented_out: Option<u64>,
    /// How many of a web page's hand-viewer links hold no cards.
    pub empty_links: u64,
    /// The first line that is not in the file's encoding. It was read with `�` for those bytes.
    pub first_undecoded: Option<u64>,
    /// What the file holds and its records do not, such as LIN's `auctions`.
    pub left_out: BTreeSet<&'static str>,
}
