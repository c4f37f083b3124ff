//! Reading seats, vulnerabilities and deals as people and programs write them.

use std::str::FromStr;

use super::{Deal, Hand, PartialDeal, Seat, Vulnerability, shortcut};
use crate::Error;
use crate::text::quote;

/// Reads `N` or `North`, and so on, in any case.
impl FromStr for Seat {
    type Err = Error;

    fn from_str(text: &str) -> Result<Seat, Error> {
        const NAMES: [(&str, Seat); 8] = [
            ("N", Seat::North),
            ("E", Seat::East),
            ("S", Seat::South),
            ("W", Seat::West),
            ("North", Seat::North),
            ("East", Seat::East),
            ("South", Seat::South),
            ("West", Seat::West),
        ];
        look_up(text, &NAMES).ok_or_else(|| {
            Error::invalid(format!("{} is not a seat: expected N, E, S or W", quote(text)))
        })
    }
}

/// Reads `None`, `NS`, `EW` and `All` in any case, and also `Love`, `-`, `N-S`, `E/W`, `Both`
/// and their like.
impl FromStr for Vulnerability {
    type Err = Error;

    fn from_str(text: &str) -> Result<Vulnerability, Error> {
        const NAMES: [(&str, Vulnerability); 13] = [
            ("None", Vulnerability::None),
            ("NS", Vulnerability::NorthSouth),
            ("EW", Vulnerability::EastWest),
            ("All", Vulnerability::All),
            ("Love", Vulnerability::None),
            ("Nil", Vulnerability::None),
            ("Neither", Vulnerability::None),
            ("-", Vulnerability::None),
            ("N-S", Vulnerability::NorthSouth),
            ("N/S", Vulnerability::NorthSouth),
            ("E-W", Vulnerability::EastWest),
            ("E/W", Vulnerability::EastWest),
            ("Both", Vulnerability::All),
        ];
        look_up(text, &NAMES).ok_or_else(|| {
            let text = quote(text);
            Error::invalid(format!("{text} is not a vulnerability: expected None, NS, EW or All"))
        })
    }
}

/// What a name stands for, whatever its case and the spaces around it.
#[inline]
fn look_up<T: Copy>(text: &str, names: &[(&str, T)]) -> Option<T> {
    let text = text.trim();
    let (_, meaning) = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(text))?;
    Some(*meaning)
}

/// Reads hands such as `AK72.Q543.T863.8`, clockwise from North or from a seat that is named
/// first (`E:`). The ten may be `10`, and one hand may be `-` or left off the end.
///
/// Text in another form is [`Invalid`](crate::ErrorKind::Invalid), and cards that make no
/// deal are [`Impossible`](crate::ErrorKind::Impossible).
impl FromStr for Deal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Deal, Error> {
        text.parse::<PartialDeal>()?.try_into()
    }
}

/// Reads what [`Deal`] does, and also a deal in which two or three hands are `-`.
impl FromStr for PartialDeal {
    type Err = Error;

    fn from_str(text: &str) -> Result<PartialDeal, Error> {
        let (first, hands) = match text.split_once(':') {
            Some((seat, hands)) => (seat.parse()?, hands),
            None => (Seat::North, text),
        };
        if let Some(deal) = shortcut::dotted_deal(first, hands.as_bytes()) {
            return Ok(deal.into());
        }

        let mut words = hands.split_whitespace();
        let mut listed = Vec::new();
        for (seat, word) in first.clockwise().into_iter().zip(&mut words) {
            listed.push((seat, word.parse::<Hand>()?));
        }
        if let Some(fifth) = words.next() {
            return Err(Error::invalid(format!("{} follows the four hands", quote(fifth))));
        }
        let lists_every_seat = listed.len() == Seat::ALL.len();
        let deal = PartialDeal::from_hands(listed)?;
        if !lists_every_seat {
            // Only a dash says that a hand is unknown. This text may have been cut short.
            Deal::try_from(deal)?;
        }
        Ok(deal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind::{Impossible, Invalid};
    use crate::{Card, Suit};

    const KNOWN: &str = "AK72.Q543.T863.8 QJ84.KT762.AK4.7 T953.9.972.QJ643 6.AJ8.QJ5.AKT952";

    #[test]
    fn a_deal_has_many_spellings() {
        for text in [
            KNOWN,
            &KNOWN.to_lowercase().replace('t', "10"),
            "e: QJ84.KT762.AK4.7  - 6.AJ8.QJ5.AKT952 27KA.Q543.T863.8",
            "AK72.Q543.T863.8 QJ84.KT762.AK4.7 T953.9.972.QJ643",
        ] {
            assert_eq!(text.parse().ok(), Deal::from_number(10u128.pow(27) - 1), "{text}");
        }
    }

    #[test]
    fn an_illegal_deal_is_told_from_unreadable_text() {
        for (from, to, kind, words) in [
            ("AK72", "AAK72", Impossible, "SA is given twice to North"),
            ("AK72", "AK76", Impossible, "S6 is given twice, to North and to West"),
            ("QJ643 6.AJ8.QJ5.AKT952", "QJ64 -", Impossible, "South has 12 cards"),
            ("T953.9.972.QJ643 6.AJ8.QJ5.AKT952", "- -", Impossible, "South's hand is unknown"),
            ("AK72", "AK7x", Invalid, "'AK7x.Q543.T863.8' is not a hand"),
            ("AK72.", "AK72", Invalid, "is not a hand"),
            ("AK72", "X:AK72", Invalid, "'X' is not a seat"),
            ("T952", "T952 -", Invalid, "follows the four hands"),
        ] {
            let error = KNOWN.replace(from, to).parse::<Deal>().unwrap_err();
            assert!(error.kind() == kind && error.to_string().contains(words), "{error:?}");
        }
    }

    #[test]
    fn a_hand_is_unknown_only_where_a_dash_says_so() {
        let two_hands: PartialDeal = "S:AK72.Q543.T863.8 - T953.9.972.QJ643 -".parse().unwrap();
        assert_eq!(Seat::ALL.map(|seat| two_hands.hand(seat).len()), [13, 0, 13, 0]);
        for (text, words) in [
            ("AK72.Q543.T863.8 QJ84.KT762.AK4.7", "South's hand is unknown"),
            ("AK72.Q543.T863.8 - T953.9.972.QJ64 -", "South has 12 cards"),
            ("AK72.Q543.T863.8 - A953.9.972.QJ643 -", "SA is given twice, to North and to South"),
            ("- - - -", "North's hand is unknown"),
        ] {
            let error = text.parse::<PartialDeal>().unwrap_err();
            assert!(error.to_string().contains(words), "{error:?}");
        }
    }

    #[test]
    fn hands_are_checked() {
        let mut hands = Suit::ALL.map(crate::CardSet::of_suit);
        assert_eq!(Deal::new(hands).ok(), Deal::from_number(0));
        hands[1].insert(Card::BIG_JOKER);
        assert!(Deal::new(hands).unwrap_err().to_string().contains("East has a joker"));
        assert!(Deal::new([hands[0]; 4]).unwrap_err().to_string().contains("to North and to East"));
    }
}
