//! All that knows which solver is used. To change `pons-dds` for another, rewrite this file.

use contract_bridge as theirs;
use deck_core::bridge::{
    Contract, Deal, Doubling, Par, ParContract, Seat, Strain, TrickTable, Vulnerability,
};
use deck_core::{Card, Rank, Suit};
use pons_dds::{Board, CurrentTrick, Objective, Play, Target, TrickCount, TrickCountRow};

/// The search recurses once for each card, and keeps large tables on the way.
pub const STACK_BYTES: usize = 8 << 20;

/// One search at a time, with its memory of positions. A search cannot be stopped.
pub struct Engine(pons_dds::Solver);

impl Engine {
    /// An engine that remembers positions in at most so much memory.
    pub fn new(mebibytes: u32) -> Engine {
        Engine(pons_dds::Solver::with_memory(theirs::Strain::Notrump, mebibytes, mebibytes))
    }

    /// The tricks of North, East, South and West as declarer. The four share much of the work.
    pub fn row(&mut self, deal: &Deal, strain: Strain) -> [u8; 4] {
        self.0.set_strain(their_strain(strain));
        let row = self.0.solve(their_deal(deal));
        Seat::ALL.map(|seat| row.get(their_seat(seat)).get())
    }

    /// Declarer's tricks, which are those that the defence's best lead does not win.
    pub fn tricks(&mut self, deal: &Deal, declarer: Seat, strain: Strain) -> u8 {
        let best_leads = self.defend(deal, declarer, strain, Target::Any(None));
        13 - best_leads[0].score.get()
    }

    /// Whether declarer takes at least so many tricks, from 1 to 13.
    pub fn takes(&mut self, deal: &Deal, declarer: Seat, strain: Strain, least: u8) -> bool {
        let enough_to_beat = Target::Any(Some(TrickCount::new(14 - least)));
        self.defend(deal, declarer, strain, enough_to_beat).is_empty()
    }

    /// The defence's tricks after each opening lead, in no order.
    pub fn leads(&mut self, deal: &Deal, declarer: Seat, strain: Strain) -> Vec<(Card, u8)> {
        let mut leads = Vec::new();
        for play in self.defend(deal, declarer, strain, Target::Legal) {
            // The solver tries only one of some touching cards, and lists the others as its equals.
            for rank in play.equals.iter().chain([play.card.rank]) {
                let card = Card::new(our_rank(rank), our_suit(play.card.suit));
                leads.push((card, play.score.get()));
            }
        }
        leads
    }

    /// The opening leads that reach the defence's target.
    fn defend(&mut self, deal: &Deal, declarer: Seat, strain: Strain, target: Target) -> Vec<Play> {
        let opening = CurrentTrick::new(their_strain(strain), their_seat(declarer).lho());
        let board = Board::try_new(their_deal(deal).into(), opening).expect("no card is played");
        self.0.solve_board(&Objective { board, target }).plays.to_vec()
    }
}

/// Par for a board that has this table. There is none unless the table is
/// [complete](TrickTable::is_complete), since sacrifices depend on the counts under 7.
pub fn par(table: &TrickTable, dealer: Seat, vulnerability: Vulnerability) -> Option<Par> {
    let mut rows = pons_dds::TrickCountTable::default();
    for strain in Strain::ALL {
        let [north, east, south, west] = Seat::ALL.map(|seat| table.tricks(seat, strain));
        rows.0[their_strain(strain) as usize] = TrickCountRow::new(north?, east?, south?, west?);
    }
    let mut vulnerable = pons_dds::Vulnerability::NONE;
    vulnerable.set(pons_dds::Vulnerability::NS, vulnerability.includes(Seat::North));
    vulnerable.set(pons_dds::Vulnerability::EW, vulnerability.includes(Seat::East));
    let par = pons_dds::calculate_par(rows, vulnerable, their_seat(dealer));

    let mut contracts: Vec<ParContract> = Vec::new();
    for pons_dds::ParContract { contract, declarer, overtricks } in par.contracts {
        let strain = our_strain(contract.bid.strain);
        let declarer = Seat::ALL[declarer as usize];
        let partner = declarer.clockwise()[2];
        let level = contract.bid.level.get();
        // At par, every contract that fails is doubled.
        let doubling = if overtricks < 0 { Doubling::Doubled } else { Doubling::Undoubled };
        // The solver lists a contract once for each partner who can play it, and we list it once.
        let by_partner = Contract::new(level, strain, doubling, partner)?;
        match contracts.last_mut() {
            Some(last) if last.contract == by_partner => last.either_partner = true,
            _ => contracts.push(ParContract {
                contract: Contract::new(level, strain, doubling, declarer)?,
                either_partner: false,
                tricks: table.tricks(declarer, strain)?,
            }),
        }
    }
    Some(Par { score: par.score, contracts })
}

fn their_seat(seat: Seat) -> theirs::Seat {
    theirs::Seat::ALL[seat as usize]
}

/// They list strains from clubs up, and we list them from notrump down.
fn their_strain(strain: Strain) -> theirs::Strain {
    theirs::Strain::ASC[4 - strain as usize]
}

fn our_strain(strain: theirs::Strain) -> Strain {
    Strain::ALL[4 - strain as usize]
}

fn our_suit(suit: theirs::Suit) -> Suit {
    Suit::ALL[3 - suit as usize]
}

/// They number ranks from 2, and we from 0.
fn our_rank(rank: theirs::Rank) -> Rank {
    Rank::ALL[usize::from(rank.get()) - 2]
}

fn their_deal(deal: &Deal) -> theirs::FullDeal {
    format!("N:{deal}").parse().expect("both write deals as PBN does")
}
