//! A deal as one JSON object: `{"deal":1,"players":[["S3",…],…],"kitty":[…]}`, and then
//! `landlord` and `face_up` where they apply.

use std::io::Write;
use std::sync::LazyLock;

use deck_core::doudizhu::Deal;

use super::CardLists;

/// Lists such as `["S3","HT"]`.
static LISTS: LazyLock<CardLists> = LazyLock::new(|| {
    CardLists::new(|card| format!("\"{card}\""), ",").expect("the names are two letters long")
});

/// Appends the deal that has this `number` in its series, and a line feed.
pub fn write(number: u64, deal: &Deal, out: &mut Vec<u8>) {
    // Written by hand for speed: nothing here can need an escape.
    out.extend(br#"{"deal":"#);
    out.extend(itoa::Buffer::new().format(number).as_bytes());
    out.extend(br#","players":"#);
    for player in 1..=deal.players() {
        out.push(if player == 1 { b'[' } else { b',' });
        LISTS.write_hand(deal, player, out);
    }
    out.extend(br#"],"kitty":"#);
    LISTS.write_kitty(deal, out);
    if let Some(landlord) = deal.landlord() {
        let _ = write!(out, r#","landlord":{landlord}"#);
    }
    if let Some(card) = deal.face_up() {
        let _ = write!(out, r#","face_up":"{card}""#);
    }
    out.extend(b"}\n");
}
