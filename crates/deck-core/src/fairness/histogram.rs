//! A count that each result has, such as a hand's points, and its exact distribution.

use super::share::Share;

/// A range of counts that is open at one end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// This many or fewer.
    AtMost(usize),
    /// This many or more.
    AtLeast(usize),
}

/// How often each count came up.
#[derive(Clone, Debug, Default)]
pub(crate) struct Histogram(Vec<u64>);

impl Histogram {
    #[inline]
    pub fn add(&mut self, count: usize) {
        if count >= self.0.len() {
            self.0.resize(count + 1, 0);
        }
        self.0[count] += 1;
    }

    /// An event for each way to cut the counts in two, named for its rarer side. `chances` has
    /// the fair chance of each count from 0.
    pub fn tails<E>(&self, chances: &[f64], event: impl Fn(Bound) -> E) -> Vec<Share<E>> {
        // Each tail is summed from its own end, where the chances are too small to subtract.
        let counts = 0..chances.len();
        let mut shares = self.tail(chances, counts.clone(), |count| event(Bound::AtMost(count)));
        shares.extend(self.tail(chances, counts.rev(), |count| event(Bound::AtLeast(count))));
        shares
    }

    /// An event for the first of these `counts`, one for the first two, and so on to the middle.
    fn tail<E>(
        &self,
        chances: &[f64],
        counts: impl Iterator<Item = usize>,
        event: impl Fn(usize) -> E,
    ) -> Vec<Share<E>> {
        /// A half, with room for rounding.
        const MIDDLE: f64 = 0.5 + 1e-9;
        let trials = self.0.iter().sum();
        let mut shares = Vec::new();
        let mut hits = 0;
        let mut chance = 0.0;
        for count in counts.filter(|&count| chances[count] > 0.0) {
            hits += self.0.get(count).unwrap_or(&0);
            chance += chances[count];
            if chance > MIDDLE {
                break;
            }
            shares.push(Share::new(event(count), hits, trials, chance));
        }
        shares
    }
}

/// The logarithm of the ways to choose 0, 1, 2 and so on up to `most` of `n` things.
pub(crate) fn ln_choose(n: u64, most: usize) -> Vec<f64> {
    let mut ways = vec![0.0];
    for taken in 0..most {
        let left = n.saturating_sub(taken as u64) as f64;
        ways.push(ways[taken] + (left / (taken + 1) as f64).ln());
    }
    ways
}

/// The chance of each number of `marked` things among those `drawn` from `all`.
pub(crate) fn hypergeometric(all: u64, marked: usize, drawn: usize) -> Vec<f64> {
    let hits = ln_choose(marked as u64, drawn);
    let misses = ln_choose(all - marked as u64, drawn);
    let any = ln_choose(all, drawn);
    (0..=drawn).map(|count| (hits[count] + misses[drawn - count] - any[drawn]).exp()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_void_in_clubs_has_its_known_chance() {
        let mut clubs = Histogram::default();
        for length in [0, 3, 7, 8] {
            clubs.add(length);
        }
        let tails = clubs.tails(&hypergeometric(52, 13, 13), |bound| bound);
        for (bound, hits, chance) in
            [(Bound::AtMost(0), 1, 0.01279), (Bound::AtLeast(7), 2, 0.01008)]
        {
            let share = tails.iter().find(|share| share.event == bound).unwrap();
            assert!(share.hits == hits && (share.chance - chance).abs() < 1e-5, "{share:?}");
        }
    }
}
