//! Shuffling against sorting with a coin-flip comparator.

use crate::cli::{Audit, Lang, Method};
use crate::puzzle::{Arrangement, Grid};
use crate::{Error, Rng};

/// Tallies where the first of nine tiles ends up.
pub fn audit(lang: Lang) -> Result<Audit, Error> {
    let grid = Grid::new(3)?;
    // Of the arrangements with that tile at home, the solved one is left out.
    let per_place: f64 = (1..grid.tiles()).map(|factor| factor as f64).product();
    let chance =
        |place| (per_place - f64::from(place == 0)) / (per_place * grid.tiles() as f64 - 1.0);
    let place = |tiles: Arrangement| tiles.tiles().iter().take_while(|&&tile| tile != 0).count();
    Ok(Audit {
        question: lang.pick(
            "At which of the nine places does tile 0 land?",
            "0 号图块落在九个位置中的哪一个？",
        ),
        outcomes: (0..grid.tiles()).map(|place| (place.to_string(), chance(place))).collect(),
        statistic: "the first tile is at home",
        event: lang.pick("The tile stays at home", "图块留在原位"),
        methods: vec![
            Method {
                name: "fisher-yates",
                title: lang.pick("Ours: shuffle", "本程序：洗牌"),
                draw: Box::new(move |rng| place(Arrangement::scrambled(grid, rng))),
            },
            Method {
                name: "coin-flip-sort",
                title: lang.pick(
                    "The mistake: sort, and toss a coin for each comparison",
                    "常见错误：排序时用抛硬币代替比较",
                ),
                draw: Box::new(move |rng| place(coin_flip_sort(grid, rng))),
            },
        ],
    })
}

/// Insertion sort, which most libraries use on short lists. Rust's own sort may panic on
/// such a comparator. It too is run again if it solves the puzzle, to keep the test level.
pub(in crate::puzzle) fn coin_flip_sort(grid: Grid, rng: &mut Rng) -> Arrangement {
    let mut tiles = Arrangement::solved(grid);
    while tiles.is_solved() {
        for next in 1..grid.tiles() {
            for place in (1..=next).rev().take_while(|_| rng.below(2) == 0) {
                tiles.swap(place - 1, place);
            }
        }
    }
    tiles
}
