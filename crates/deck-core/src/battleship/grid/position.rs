//! What is known of a game, and where that lets each ship lie.

use itertools::{Itertools, iproduct};

use super::layout::keep_apart;
use super::ship::area;
use super::{Board, Cell, Direction, Fleet, Mark, Ship, Shots, Sinking};
use crate::Error;

/// A board, a fleet and the shots so far: all that decides which layouts fit.
///
/// It can [count](Position::count) them, [map](Position::map) them and
/// [draw](Position::placer) them.
///
/// ```
/// use deck_core::battleship::{Position, Shots};
///
/// let mut shots = Shots::default();
/// shots.hits.push("A1".parse()?);
/// shots.misses.push("A2".parse()?);
/// let map = Position::new("3x3".parse()?, &"2".parse()?, &shots)?.map()?;
/// assert_eq!(map.layouts(), 1);
/// assert_eq!(map.best(), Some("B1".parse()?));
/// # Ok::<(), deck_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position {
    pub(super) board: Board,
    pub(super) fleet: Fleet,
    /// The shots as they were given.
    shots: Shots,
    /// The ships whose places are known: those that were given, and those that a sinking betrays.
    pub(super) sunk: Vec<Ship>,
    /// The lengths of the other ships, longest first.
    pub(super) left: Vec<usize>,
    pub(super) threads: usize,
    /// The sinkings whose ships are among those left, in reading order. Their cells count as hits.
    sinkings: Vec<Sinking>,
    /// Whether one ship may account for several sinkings. Only [`Position::placer`] allows that.
    sinkings_may_share: bool,
    /// What is known of each cell, in reading order.
    marks: Vec<Option<Mark>>,
}

impl Position {
    /// The position after these shots. It may be that no layout fits them.
    ///
    /// # Errors
    /// If a cell is off the board, or is both hit and missed.
    pub fn new(board: Board, fleet: &Fleet, shots: &Shots) -> Result<Position, Error> {
        Position::unshot(board, fleet).after(shots)
    }

    /// Applies all the shots to a position that has none.
    fn after(mut self, shots: &Shots) -> Result<Position, Error> {
        self.shots = shots.clone();
        for &cell in &shots.misses {
            self.record(cell, Mark::Miss)?;
        }
        for &cell in &shots.hits {
            self.record(cell, Mark::Hit)?;
        }
        for sinking in &shots.sinkings {
            self.record(sinking.cell, Mark::Hit)?;
        }
        self.sinkings = shots.sinkings.iter().copied().sorted().dedup().collect();
        for ship in shots.sunk.iter().unique() {
            self.sink(ship.checked()?)?;
        }
        while let Some(ship) = self.ship_given_away() {
            self.sink(ship)?;
        }
        Ok(self)
    }

    /// Lets a long count use this many threads, where it would use only the caller's. No result
    /// depends on it.
    pub fn with_threads(self, threads: usize) -> Position {
        Position { threads, ..self }
    }

    /// The board.
    pub fn board(&self) -> Board {
        self.board
    }

    /// What is known of a cell, if it has been shot.
    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        if self.sinking_at(cell) { Some(Mark::Sunk) } else { self.recorded(cell) }
    }

    /// The sinkings whose ships could still lie in more than one place, in reading order.
    pub fn open_sinkings(&self) -> &[Sinking] {
        &self.sinkings
    }

    /// Whether any cell has been shot.
    pub fn has_shots(&self) -> bool {
        self.marks.iter().any(Option::is_some)
    }

    /// The position before any shot.
    pub(super) fn unshot(board: Board, fleet: &Fleet) -> Position {
        Position {
            board,
            fleet: fleet.clone(),
            shots: Shots::default(),
            sunk: Vec::new(),
            left: fleet.longest_first().collect(),
            threads: 1,
            sinkings: Vec::new(),
            sinkings_may_share: false,
            marks: vec![None; board.area()],
        }
    }

    /// Whether two sinkings are so close together that one ship could cover both.
    pub(super) fn has_sinkings_within_one_ship(&self) -> bool {
        let different = self.shots.sinkings.iter().sorted().dedup();
        different.array_combinations().any(|[first, second]| first.could_share_a_ship(*second))
    }

    /// Whether one of these `ships` covers two sinkings.
    pub(super) fn has_sinkings_that_share(&self, ships: &[Ship]) -> bool {
        ships.iter().any(|ship| {
            let mut on_ship = self.shots.sinkings.iter().filter(|sinking| sinking.names(*ship));
            // The very same sinking may have been given twice.
            !on_ship.all_equal()
        })
    }

    /// The same shots, read so that one ship may account for several sinkings.
    pub(super) fn letting_sinkings_share(&self) -> Result<Position, Error> {
        let mut unshot = Position::unshot(self.board, &self.fleet).with_threads(self.threads);
        unshot.sinkings_may_share = true;
        unshot.after(&self.shots)
    }

    fn record(&mut self, cell: Cell, mark: Mark) -> Result<(), Error> {
        let index = self.board.index(cell).ok_or_else(|| self.board.lacks(cell))?;
        if self.marks[index] == Some(Mark::Miss) && mark != Mark::Miss {
            return Err(Error::invalid(format!(
                "{cell} is both hit and missed: expected one or the other"
            )));
        }
        self.marks[index] = Some(mark);
        Ok(())
    }

    /// A cell's mark, where the cell of an open sinking is still a hit.
    fn recorded(&self, cell: Cell) -> Option<Mark> {
        self.marks[self.board.index(cell)?]
    }

    fn sinking_at(&self, cell: Cell) -> bool {
        self.sinkings.iter().any(|sinking| sinking.cell == cell)
    }

    /// Fixes a ship in its place, which settles the sinking that announced it.
    fn sink(&mut self, ship: Ship) -> Result<(), Error> {
        for cell in ship.cells() {
            self.record(cell.into(), Mark::Sunk)?;
        }
        self.sunk.push(ship);
        while let Some(index) = self.sinkings.iter().position(|sinking| sinking.names(ship)) {
            self.sinkings.remove(index);
            if !self.sinkings_may_share {
                break;
            }
        }
        remove_one(&mut self.left, ship.length);
        Ok(())
    }

    /// The ship of the first sinking that has only one place.
    fn ship_given_away(&self) -> Option<Ship> {
        self.sinkings.iter().find_map(|&sinking| self.places_of(sinking).exactly_one().ok())
    }

    /// The hits that the ships left must cover. The sinkings come first, having the fewest places.
    pub(super) fn hits(&self) -> impl Iterator<Item = Cell> {
        let others = self.board.cells().filter(|&cell| self.mark(cell) == Some(Mark::Hit));
        self.sinkings.iter().map(|sinking| sinking.cell).dedup().chain(others)
    }

    /// Everywhere that a ship of this length could lie, were it the only one left: across in
    /// reading order, and then down.
    pub(super) fn places(&self, length: usize) -> Vec<Ship> {
        let mut places = Vec::new();
        for &direction in Direction::choices(length) {
            for Cell { row, column } in self.board.cells() {
                let ship = Ship { row, column, length, direction };
                if ship.is_on(self.board)
                    && self.fits_the_sinkings(ship)
                    && self.fits_the_marks(ship)
                {
                    places.push(ship);
                }
            }
        }
        places
    }

    /// Everywhere that a sinking's ship could lie.
    fn places_of(&self, sinking: Sinking) -> impl Iterator<Item = Ship> {
        self.places(sinking.length).into_iter().filter(move |ship| ship.covers(sinking.cell))
    }

    /// The ships that sinkings tie to a cell, each as its length and its places. Where sinkings
    /// may share, one that could be of an earlier sinking's ship ties none of its own.
    pub(super) fn tied_ships(&self) -> Vec<(usize, Vec<Ship>)> {
        let mut earlier_cells = Vec::new();
        let mut tied = Vec::new();
        for &sinking in &self.sinkings {
            let places = self.places_of(sinking).collect_vec();
            if !iproduct!(&places, &earlier_cells).any(|(ship, &cell)| ship.covers(cell)) {
                earlier_cells.push(sinking.cell);
                tied.push((sinking.length, places));
            }
        }
        tied
    }

    /// The lengths of the ships left that are not [tied](Self::tied_ships), longest first.
    pub(super) fn free_lengths(&self) -> Vec<usize> {
        let mut free = self.left.clone();
        for (length, _) in self.tied_ships() {
            remove_one(&mut free, length);
        }
        free
    }

    /// Whether a ship covers no miss or sunk ship and, if ships keep apart, touches no other hit.
    fn fits_the_marks(&self, ship: Ship) -> bool {
        ship.reach(self.fleet.margin()).all(|cell| match self.recorded(cell) {
            None => true,
            Some(Mark::Miss) => !ship.covers(cell),
            Some(Mark::Hit) => ship.covers(cell),
            Some(Mark::Sunk) => false,
        })
    }

    /// Whether a ship in this place would have been announced just as the player heard.
    fn fits_the_sinkings(&self, ship: Ship) -> bool {
        let is_all_hit = ship.cells().all(|cell| self.recorded(cell.into()).is_some());
        let mut announcements = 0;
        for sinking in &self.sinkings {
            if sinking.names(ship) {
                announcements += 1;
            } else if ship.covers(sinking.cell) {
                return false;
            }
        }
        match announcements {
            0 => !(self.shots.afloat && is_all_hit),
            1 => is_all_hit,
            _ => is_all_hit && self.sinkings_may_share,
        }
    }

    /// Refuses what can be seen not to fit without counting. Every method relies on this.
    pub(super) fn check(&self) -> Result<(), Error> {
        if !self.has_room() {
            return Err(self.cannot_fit("there is not enough room"));
        }
        self.check_sinkings()?;
        if let Err(clash) = keep_apart(&self.sunk, self.fleet.margin()) {
            return Err(self.cannot_fit(&clash.to_string()));
        }
        if self.hits().count() > self.left.iter().sum() {
            return Err(self.cannot_fit("there are more hits than its ships have cells"));
        }
        for &length in self.left.iter().dedup() {
            if self.places(length).is_empty() {
                return Err(self.cannot_fit(&format!("no place is left for a ship of {length}")));
            }
        }
        Ok(())
    }

    /// Whether the board is long enough for each ship, and has as many cells as they all take up.
    fn has_room(&self) -> bool {
        let rows = self.board.rows();
        let columns = self.board.columns();
        let lengths = self.fleet.lengths();
        if lengths.iter().any(|&length| length > rows.max(columns)) {
            return false;
        }
        let margin = self.fleet.margin();
        let needed: usize = lengths.iter().map(|&length| area(length, margin)).sum();
        needed <= (rows + margin) * (columns + margin)
    }

    /// Refuses a sinking that has no place, and more sunk ships of a length than the fleet has.
    fn check_sinkings(&self) -> Result<(), Error> {
        for &sinking in &self.sinkings {
            if self.places_of(sinking).next().is_none() {
                return Err(self.cannot_fit(&format!(
                    "no ship fits the sinking {sinking}, whose other cells must all be given as \
                     hits, and not as sinkings, since each sinking is another ship"
                )));
            }
        }
        let tied = self.tied_ships().into_iter().map(|(length, _)| length);
        let gone = self.sunk.iter().map(|ship| ship.length).chain(tied);
        for (sunk, length) in gone.sorted().dedup_with_count() {
            let had = self.fleet.lengths().iter().filter(|&&other| other == length).count();
            if sunk > had {
                let why = format!("it has {had} of length {length}, and {sunk} sunk");
                return Err(self.cannot_fit(&why));
            }
        }
        Ok(())
    }

    /// The error for a count of 0.
    pub(super) fn no_layout(&self) -> Error {
        self.cannot_fit("no arrangement is legal")
    }

    fn cannot_fit(&self, why: &str) -> Error {
        let shots = if self.has_shots() { " with these shots" } else { "" };
        Error::impossible(format!(
            "{} cannot fit on a {} board{shots}: {why}",
            self.fleet.name(),
            self.board
        ))
    }
}

/// Takes one ship of this length out of a list, if it has any.
fn remove_one(lengths: &mut Vec<usize>, length: usize) {
    if let Some(index) = lengths.iter().position(|&other| other == length) {
        lengths.remove(index);
    }
}
