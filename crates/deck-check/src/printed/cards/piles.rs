//! Cuts a text's cards into piles, by their labels, their lines and their number. Which cards they
//! are makes no difference.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::scan::{Break, Scan, Shape, WORDLESS};
use super::table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    /// The whole pack, or all that is dealt.
    List,
    Hand,
    /// A kitty, the rest of the pack, or a remark.
    Other,
}

#[derive(Clone, Debug)]
pub(super) struct Pile {
    /// Its places among the text's cards.
    pub cards: Range<usize>,
    pub label: Shape,
    pub kind: Kind,
    /// Whether only counting says where it ends, so that it may be several things run together.
    pub is_counted: bool,
}

impl Pile {
    pub fn size(&self) -> usize {
        self.cards.len()
    }

    /// Whether it is a hand or a list, of which every result has the same number.
    pub fn is_main(&self) -> bool {
        self.kind != Kind::Other
    }
}

pub(super) struct Cutter {
    pub table: Table,
    /// For each label of the sample, whether it begins hands. What follows `Player 2` is then a
    /// hand at any size, and what follows `Left in the pack` never is.
    begins_hands: FxHashMap<Shape, bool>,
    /// Whether the sample has more than a stray hand. If it has not, a line is as long as a hand
    /// only by luck, as when hands are listed suit by suit and one player has all the clubs.
    has_hands: bool,
}

impl Cutter {
    pub fn learn(table: Table, scans: &[Scan]) -> Cutter {
        let mut cutter = Cutter { table, begins_hands: FxHashMap::default(), has_hands: true };
        let piles = scans.iter().flat_map(|scan| cutter.piles(scan)).collect_vec();
        let hands = piles.iter().filter(|pile| pile.kind == Kind::Hand).count();
        let players = cutter.table.hands.len();
        cutter.has_hands = hands >= players && hands >= scans.len();

        let labelled =
            piles.into_iter().filter(|pile| pile.label != WORDLESS && pile.kind != Kind::List);
        for (label, piles) in labelled.into_group_map_by(|pile| pile.label) {
            let hands = piles.iter().filter(|pile| pile.kind == Kind::Hand).count();
            cutter.begins_hands.insert(label, hands * 2 > piles.len());
        }
        cutter
    }

    pub fn piles(&self, scan: &Scan) -> Vec<Pile> {
        let mut piles = Vec::new();
        let mut sections = scan.breaks.chunk_by(|_, next| next.label.is_none()).peekable();
        while let Some(breaks) = sections.next() {
            let end = sections.peek().map_or(scan.cards.len(), |next| next[0].at);
            self.cut_section(breaks, end, &mut piles);
        }
        piles
    }

    /// Cuts the lines that follow one label, and end after so many of the text's cards.
    fn cut_section(&self, breaks: &[Break], end: usize, piles: &mut Vec<Pile>) {
        let table = &self.table;
        let section = breaks[0].at..end;
        let mut label = breaks[0].label.unwrap_or(WORDLESS);
        let lines = self.lines(breaks, end);
        let is_one_hand = table.hands.contains(&section.len())
            || table.is_near_hand(section.len()) && !lines.iter().any(|&line| table.is_hand(line));
        let is_pack = section.len() == table.pack && table.dealt() < table.pack;
        let is_rest = section.len() + table.dealt() == table.pack
            && section.len() > table.dealt()
            && label != WORDLESS
            && !lines.iter().any(|&line| table.is_hand(line));
        if is_one_hand || is_pack || is_rest {
            piles.push(self.pile(section, label, false));
            return;
        }
        // Many deals with a card on each line are cut by the number that is dealt.
        let has_whole_packs = (1..=2).contains(&(section.len() / table.pack))
            && [0, table.dealt()].contains(&(section.len() % table.pack));
        let most =
            if has_whole_packs || table.hands.is_empty() { table.pack } else { table.dealt() };
        let mut start = section.start;
        let mut rest = &lines[..];
        while !rest.is_empty() {
            let taken = self.lines_in_pile(rest, most);
            let size: usize = rest[..taken].iter().sum();
            piles.push(self.pile(start..start + size, label, taken > 1 && size < section.len()));
            label = WORDLESS;
            start += size;
            rest = &rest[taken..];
        }
    }

    /// The number of cards on each line. Packs that follow one another on a line are parted.
    fn lines(&self, breaks: &[Break], end: usize) -> Vec<usize> {
        let mut lines = Vec::with_capacity(breaks.len());
        for (start, end) in breaks.iter().map(|line| line.at).chain([end]).tuple_windows() {
            let size = end - start;
            if size.is_multiple_of(self.table.pack) {
                lines.extend(std::iter::repeat_n(self.table.pack, size / self.table.pack));
            } else {
                lines.push(size);
            }
        }
        lines
    }

    /// How many of these lines make the next pile. A line that looks like a hand is one, and short
    /// lines are joined until they have the `most` cards.
    fn lines_in_pile(&self, lines: &[usize], most: usize) -> usize {
        let table = &self.table;
        let stands_alone =
            |line: usize| self.has_hands && table.is_hand(line) || table.is_list(line);
        let is_kitty = lines[0] == table.kitty && lines.get(1) != Some(&table.kitty);
        if stands_alone(lines[0]) || is_kitty {
            return 1;
        }
        let mut size = 0;
        let mut taken = 0;
        while taken < lines.len() && size < most && !stands_alone(lines[taken]) {
            size += lines[taken];
            taken += 1;
        }
        // Lines of 12 are a pack if there are more of them than of hands, or if they are even.
        let is_wrapped_pack = size == table.pack
            && (taken > table.sizes().len() || lines[..taken - 1].iter().all_equal());
        if is_wrapped_pack {
            return taken;
        }
        match lines[..taken].iter().position(|&line| table.is_near_hand(line)) {
            Some(first_hand) => first_hand.max(1),
            None => taken,
        }
    }

    fn pile(&self, cards: Range<usize>, label: Shape, is_counted: bool) -> Pile {
        let size = cards.len();
        let is_hand = match self.begins_hands.get(&label) {
            Some(&begins_hands) => {
                begins_hands && (self.table.kitty == 0 || !self.table.is_small(size))
            }
            None => self.table.is_near_hand(size),
        };
        let kind = if self.table.is_list(size) {
            Kind::List
        } else if is_hand {
            Kind::Hand
        } else {
            Kind::Other
        };
        Pile { cards, label, kind, is_counted }
    }
}
