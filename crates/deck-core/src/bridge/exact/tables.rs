//! Two hands' tables for every suit and every two suits, by their lengths.

use std::sync::OnceLock;

use super::points::PointsTable;
use super::profile::Profile;
use super::suit::SuitTable;
use crate::bridge::hand::Shape;
use crate::{CardSet, Suit};

/// Which of the different tables for one suit is meant.
pub(super) type TableId = u16;

/// All the tables that two hands need.
#[derive(Clone, Debug)]
pub(super) struct Tables {
    /// The ways to share out each suit, down to the cards.
    pub suits: [SuitTable; 4],
    /// The different tables of points for one suit. Suits that are asked the same share them.
    singles: Vec<PointsTable>,
    /// By the suit, the first hand's length and the second's: a place in `singles`.
    ids: [[[Option<TableId>; 14]; 14]; 4],
    /// The tables for two suits together, by their two places in `singles`, made when needed.
    doubles: Vec<OnceLock<Box<PointsTable>>>,
}

impl Tables {
    /// `free` is the cards that are named for no seat.
    pub fn new(hands: [&Profile; 2], free: CardSet) -> Tables {
        let suits = Suit::ALL.map(|suit| SuitTable::new(suit, hands, free));
        let mut singles = Vec::new();
        let mut ids = [[[None; 14]; 14]; 4];
        for (suit, ids) in suits.iter().zip(&mut ids) {
            for ([first, second], table) in suit.by_lengths() {
                let id = singles.iter().position(|known| *known == table).unwrap_or(singles.len());
                if id == singles.len() {
                    singles.push(table);
                }
                ids[usize::from(first)][usize::from(second)] = Some(id as TableId);
            }
        }
        let doubles = vec![OnceLock::new(); singles.len() * singles.len()];
        Tables { suits, singles, ids, doubles }
    }

    /// Each suit's table for hands of these shapes, unless some suit cannot have such lengths.
    #[inline]
    pub fn ids(&self, [first, second]: [Shape; 2]) -> Option<[TableId; 4]> {
        let mut ids = [0; 4];
        for suit in 0..4 {
            ids[suit] = self.ids[suit][usize::from(first[suit])][usize::from(second[suit])]?;
        }
        Some(ids)
    }

    /// The table for one suit.
    pub fn single(&self, id: TableId) -> &PointsTable {
        &self.singles[usize::from(id)]
    }

    /// The table for the first two of four suits, and that for the last two.
    pub fn halves(&self, ids: [TableId; 4]) -> [&PointsTable; 2] {
        [self.double(ids[0], ids[1]), self.double(ids[2], ids[3])]
    }

    /// The table for two suits together, which is the same in either order.
    fn double(&self, one: TableId, other: TableId) -> &PointsTable {
        let slot = usize::from(one.min(other)) * self.singles.len() + usize::from(one.max(other));
        self.doubles[slot].get_or_init(|| Box::new(self.single(one).times(self.single(other))))
    }
}
