//! Exercise 5: mend `fewest_swaps`, so that it is right for every scramble.
//!
//! Mark it with: cargo test -q --example exercise-5 -- --ignored

/// The fewest swaps that put the tiles in order.
fn fewest_swaps(tiles: [usize; 9]) -> usize {
    let mut misplaced = 0;
    for place in 0..9 {
        if tiles[place] != place {
            misplaced += 1;
        }
    }
    if misplaced == 0 { 0 } else { misplaced - 1 }
}

fn main() {
    let mut tiles = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    course::seed().rng(1).shuffle(&mut tiles);
    println!("{tiles:?} takes {} swaps", fewest_swaps(tiles));
}

/// Builds each of the 362,880 orders in the one way that lesson 2's shuffle can. That way
/// wastes no swap, so it tells us the answer.
#[test]
#[ignore = "add `-- --ignored` to mark the exercise"]
fn every_scramble_gets_its_fewest_swaps() {
    for number in 0..362_880 {
        let mut tiles = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        let mut choices = number;
        let mut swaps = 0;
        for here in 0..9 {
            let there = here + choices % (9 - here);
            choices /= 9 - here;
            if there != here {
                tiles.swap(here, there);
                swaps += 1;
            }
        }
        let given = fewest_swaps(tiles);
        assert!(given == swaps, "{tiles:?} takes {swaps} swaps, not {given}");
    }
}
