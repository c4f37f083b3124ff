//! The words of the language that name no function, and those of its dialect.

use deck_core::text::quote;

/// What may follow `action`.
pub(super) const ACTIONS: [&str; 9] = [
    "printall",
    "print",
    "printew",
    "printpbn",
    "printcompact",
    "printoneline",
    "printes",
    "average",
    "frequency",
];

/// The words that begin a statement, or join its parts.
const KEYWORDS: [&str; 13] = [
    "generate",
    "produce",
    "vulnerable",
    "dealer",
    "predeal",
    "pointcount",
    "altcount",
    "condition",
    "action",
    "and",
    "or",
    "not",
    "any",
];

/// Whether a word has a meaning of its own that is no function's.
pub(super) fn is_keyword(word: &str) -> bool {
    KEYWORDS.contains(&word)
        || ACTIONS.contains(&word)
        || ["north", "east", "south", "west"].contains(&word)
}

/// What DealerV2 adds to the language, but for `title` and `seed`. None is reserved, so a script
/// may have a variable of such a name.
const DEALER_V2: [&str; 19] = [
    "bktfreq",
    "csvrpt",
    "dds",
    "deal",
    "evalcontract",
    "export",
    "ltc",
    "opc",
    "opener",
    "par",
    "parcontract",
    "printns",
    "printrpt",
    "printside",
    "startboard",
    "trix",
    "usereval",
    "NS",
    "EW",
];

/// The refusal of a word that only DealerV2 knows, if this is one.
pub(super) fn of_dealer_v2(word: &str) -> Option<String> {
    // It spells contracts as `z3N`, and doubled ones as `x3Nx`.
    let is_its_contract = matches!(
        word.as_bytes(),
        [b'z', b'1'..=b'7', b'C' | b'D' | b'H' | b'S' | b'N', ..]
            | [b'x', b'1'..=b'7', b'C' | b'D' | b'H' | b'S' | b'N', b'x', ..]
    );
    if !DEALER_V2.contains(&word) && !is_its_contract {
        return None;
    }
    let instead = match word {
        "dds" => ": write tricks",
        "ltc" => ": losers is the nearest",
        "opener" => ": dealer is the nearest",
        "printns" => ": write print(north, south)",
        "startboard" => ": give --start",
        _ => "",
    };
    Some(in_dealer_v2(&quote(word)) + instead)
}

/// The refusal of something that only DealerV2 has.
pub(super) fn in_dealer_v2(what: &str) -> String {
    format!("{what} belongs to the DealerV2 dialect, of which only title and seed are read")
}
