//! Times what `padded.rs` does beside the plain way, on lists of cards such as `doudizhu` writes.
//! It prints the seconds that each takes for the number of deals given.

#[path = "../../crates/deck-formats/src/padded.rs"]
mod padded;

use std::hint::black_box;
use std::time::Instant;

use padded::{Padded, Pen};

/// A pack of cards, each by its index.
type Pack = Vec<usize>;

const HAND: usize = 17;

/// Prints the seconds that `write` takes for the hands of so many deals, and gives the last deal.
fn time(deals: usize, packs: &[Pack], write: impl Fn(&[usize], &mut Vec<u8>)) -> Vec<u8> {
    let began = Instant::now();
    let mut out = Vec::new();
    for pack in packs.iter().cycle().take(deals) {
        out.clear();
        for hand in pack.chunks(HAND) {
            write(hand, black_box(&mut out));
        }
    }
    println!("{}", began.elapsed().as_secs_f64());
    out
}

/// Some cards in an order that a processor cannot guess. It need not be a legal pack.
fn jumbled_pack(number: usize) -> Pack {
    const PRIME: usize = 65521;
    (0..54).map(|place| (number * 54 + place).pow(3) % PRIME % 54).collect()
}

fn main() {
    let deals = std::env::args().nth(1).and_then(|word| word.parse().ok());
    let deals = deals.expect("a number of deals");
    let names: Vec<String> = (0..54).map(|card| format!("♠{}, ", card % 11)).collect();
    let table: Vec<Padded<32>> =
        names.iter().map(|name| name.bytes().fold(Padded::EMPTY, Padded::and)).collect();
    let packs: Vec<Pack> = (0..1000).map(jumbled_pack).collect();

    let padded = time(deals, &packs, |hand, out| {
        Pen::append::<32>(out, HAND * "♠10, ".len() + 1, |pen| {
            pen.byte(b'[');
            for &card in hand {
                pen.text(&table[card]);
            }
        });
    });
    let plain = time(deals, &packs, |hand, out| {
        out.push(b'[');
        for &card in hand {
            out.extend_from_slice(names[card].as_bytes());
        }
    });
    assert_eq!(padded, plain);
}
