//! Lesson 5: scramble nine tiles, and find the fewest swaps that put them back.

fn main() {
    let mut rng = course::seed().rng(1);
    let solved = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    let mut tiles = solved;
    // A puzzle must not start solved. This is lesson 0's rejection once more.
    while tiles == solved {
        rng.shuffle(&mut tiles);
    }
    println!("Tiles: {tiles:?}");

    let mut seen = [false; 9];
    let mut cycles = 0;
    for start in 0..9 {
        if !seen[start] {
            cycles += 1;
            print!("Cycle:");
            let mut place = start;
            while !seen[place] {
                print!(" {place}");
                seen[place] = true;
                place = tiles[place];
            }
            println!();
        }
    }
    println!("Fewest swaps: {}", 9 - cycles);
}
