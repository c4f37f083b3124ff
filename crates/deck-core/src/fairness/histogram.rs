//! A count that each result has, such as a hand's points, and its exact distribution.

use super::Share;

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
        let trials = self.0.iter().sum();
        let mut shares = Vec::new();
        // Each tail is summed from its own end, where the chances are too small to subtract.
        let mut walk = |counts: &mut dyn Iterator<Item = usize>, bound: fn(usize) -> Bound| {
            let (mut hits, mut chance) = (0, 0.0);
            for count in counts.filter(|&count| chances[count] > 0.0) {
                hits += self.0.get(count).unwrap_or(&0);
                chance += chances[count];
                if chance > 0.5 + 1e-9 {
                    break;
                }
                shares.push(Share::new(event(bound(count)), hits, trials, chance));
            }
        };
        walk(&mut (0..chances.len()), Bound::AtMost);
        walk(&mut (0..chances.len()).rev(), Bound::AtLeast);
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
    let [hits, misses, any] =
        [marked as u64, all - marked as u64, all].map(|things| ln_choose(things, drawn));
    (0..=drawn).map(|count| (hits[count] + misses[drawn - count] - any[drawn]).exp()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_void_in_clubs_has_its_known_chance() {
        let mut clubs = Histogram::default();
        [0, 3, 7, 8].into_iter().for_each(|length| clubs.add(length));
        let tails = clubs.tails(&hypergeometric(52, 13, 13), |bound| bound);
        for (bound, hits, chance) in
            [(Bound::AtMost(0), 1, 0.01279), (Bound::AtLeast(7), 2, 0.01008)]
        {
            let share = tails.iter().find(|share| share.event == bound).unwrap();
            assert!(share.hits == hits && (share.chance - chance).abs() < 1e-5, "{share:?}");
        }
    }
}
