//! Plays whole games by always shooting the likeliest cell. It plays by the box's rules: it hears
//! the length of each ship that sinks, but not its cells.
//!
//! Usage: `battleship-bot [GAMES] [FLEET]`

use std::env;
use std::error::Error;
use std::time::Instant;

use deck_core::Seed;
use deck_core::battleship::{Board, Cell, Fleet, Placer, Position, Ship, Shots, Sinking};

fn main() -> Result<(), Box<dyn Error>> {
    let games: u64 = match env::args().nth(1) {
        Some(games) => games.parse::<u64>()?.max(1),
        None => 1,
    };
    let fleet = match env::args().nth(2) {
        Some(fleet) => fleet.parse()?,
        None => Fleet::classic(),
    };
    let board = Board::default();
    let placer = Placer::new(board, &fleet)?;

    // How long each move took to choose.
    let mut times = Vec::new();
    for game in 1..=games {
        let hidden = placer.place(&mut Seed::from(1).rng(game))?;
        let mut shots = Shots::default();
        shots.afloat = true;
        while shots.sinkings.len() < hidden.len() {
            let began = Instant::now();
            let map = Position::new(board, &fleet, &shots)?.map()?;
            let target = map.best().ok_or("a ship is afloat, so there is a cell to shoot")?;
            times.push(began.elapsed());
            fire(target, &hidden, &mut shots);
        }
    }
    times.sort();
    println!("Average shots: {:.2}", times.len() as f64 / games as f64);
    println!("Median move: {:.2} ms", times[times.len() / 2].as_secs_f64() * 1000.0);
    Ok(())
}

/// Fires at the `hidden` ships, and adds what the opponent says to the `shots`.
fn fire(target: Cell, hidden: &[Ship], shots: &mut Shots) {
    let Some(ship) = hidden.iter().find(|ship| ship.cells().any(|cell| target == cell.into()))
    else {
        shots.misses.push(target);
        return;
    };
    shots.hits.push(target);
    if ship.cells().all(|cell| shots.hits.contains(&cell.into())) {
        shots.sinkings.push(Sinking { cell: target, length: ship.length });
    }
}
