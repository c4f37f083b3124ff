//! The fifteen tags that every game has in PBN's export form.

/// One of those tags. They are in the order in which they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mandatory {
    Event,
    Site,
    Date,
    Board,
    West,
    North,
    East,
    South,
    Dealer,
    Vulnerable,
    Deal,
    Scoring,
    Declarer,
    Contract,
    Result,
}

impl Mandatory {
    pub const COUNT: usize = 15;

    pub const ALL: [Mandatory; Mandatory::COUNT] = {
        use Mandatory::*;
        [
            Event, Site, Date, Board, West, North, East, South, Dealer, Vulnerable, Deal, Scoring,
            Declarer, Contract, Result,
        ]
    };

    /// The tag's name, as the standard spells it.
    pub const fn name(self) -> &'static str {
        match self {
            Mandatory::Event => "Event",
            Mandatory::Site => "Site",
            Mandatory::Date => "Date",
            Mandatory::Board => "Board",
            Mandatory::West => "West",
            Mandatory::North => "North",
            Mandatory::East => "East",
            Mandatory::South => "South",
            Mandatory::Dealer => "Dealer",
            Mandatory::Vulnerable => "Vulnerable",
            Mandatory::Deal => "Deal",
            Mandatory::Scoring => "Scoring",
            Mandatory::Declarer => "Declarer",
            Mandatory::Contract => "Contract",
            Mandatory::Result => "Result",
        }
    }

    /// The tag that has this name, in any case.
    pub fn from_name(name: &str) -> Option<Mandatory> {
        Mandatory::ALL.into_iter().find(|tag| tag.name().eq_ignore_ascii_case(name))
    }

    /// The tag that has this name as the standard spells it, which is much quicker to find.
    #[inline]
    pub fn from_exact_name(name: &[u8]) -> Option<Mandatory> {
        Some(match name {
            b"Event" => Mandatory::Event,
            b"Site" => Mandatory::Site,
            b"Date" => Mandatory::Date,
            b"Board" => Mandatory::Board,
            b"West" => Mandatory::West,
            b"North" => Mandatory::North,
            b"East" => Mandatory::East,
            b"South" => Mandatory::South,
            b"Dealer" => Mandatory::Dealer,
            b"Vulnerable" => Mandatory::Vulnerable,
            b"Deal" => Mandatory::Deal,
            b"Scoring" => Mandatory::Scoring,
            b"Declarer" => Mandatory::Declarer,
            b"Contract" => Mandatory::Contract,
            b"Result" => Mandatory::Result,
            _ => return None,
        })
    }

    /// Whether a record has a field for the tag's value.
    pub fn is_field(self) -> bool {
        use Mandatory::*;
        matches!(self, Event | Site | Date | Board | Dealer | Vulnerable | Deal)
    }
}
