//! How many deals fit: counted where that is possible, and otherwise estimated.

use crate::bridge::{Deal, Dealer};
use crate::cli::{Job, Outcome, Report, Style, grouped};

/// How many candidate deals an estimate looks at.
const TRIALS: u64 = 1_000_000;
/// The standard deviations on each side of a 95% interval.
const Z: f64 = 1.96;

/// The answer to `--odds`.
pub enum Odds {
    /// Exactly this many deals fit.
    Exact(u128),
    /// Out of a known number of candidates, a sample was checked.
    Estimate {
        /// The deals that fit the counted seats.
        candidates: u128,
        /// How many of the sample fitted the rest too.
        hits: u64,
    },
}

impl Odds {
    /// Counts or estimates the deals that fit.
    pub fn of(dealer: &Dealer, job: &mut Job) -> Outcome<Odds> {
        if let Some(deals) = dealer.count() {
            return Ok(Odds::Exact(deals));
        }
        job.renumber(1..=TRIALS);
        let hits = job.tally(1, |rng, hits| {
            hits[0] += u64::from(dealer.first_misfit(&dealer.candidate(rng)).is_none());
            Ok(())
        })?;
        Ok(Odds::Estimate { candidates: dealer.candidates(), hits: hits[0] })
    }

    /// The answer as text or JSON.
    pub fn render(&self, report: Report, style: Style) -> String {
        let chance = |deals: u128| deals as f64 / Deal::total() as f64;
        let (deals, probability, interval) = match *self {
            Odds::Exact(deals) => (deals, chance(deals), None),
            Odds::Estimate { candidates, hits } => {
                let (hits_wide, trials) = (u128::from(hits), u128::from(TRIALS));
                let deals = candidates / trials * hits_wide
                    + (candidates % trials * hits_wide).div_ceil(trials);
                (deals, chance(deals), Some(wilson(hits).map(|share| share * chance(candidates))))
            }
        };
        if report == Report::Json {
            let rest = interval.map_or("true".into(), |[low, high]| {
                format!(r#"false,"interval":[{low:?},{high:?}]"#)
            });
            return format!(
                "{{\"deals\":\"{deals}\",\"probability\":{probability:?},\"exact\":{rest}}}\n"
            );
        }
        let [fit, chance, one_in] = style.pick(
            ["Deals that fit: ", "Probability: ", "1 in "],
            ["符合条件的牌局：", "概率：", "1/"],
        );
        let in_words = |probability: f64| {
            // Four significant digits, so that the ends of an interval differ.
            let percent = match 100.0 * probability {
                0.0 => return "0".into(),
                percent if percent < 0.001 => format!("{percent:.3e}%"),
                percent => format!("{percent:.*}%", (3.0 - percent.log10().floor()) as usize),
            };
            match 1.0 / probability {
                n if n < 100.0 => format!("{percent} ({one_in}{n:.2})"),
                n if n < 1e15 => format!("{percent} ({one_in}{})", grouped(n.round())),
                n => format!("{percent} ({one_in}{n:.3e})"),
            }
        };
        let Some([low, high]) = interval.map(|ends| ends.map(in_words)) else {
            return format!("{fit}{deals}\n{chance}{}\n", in_words(probability));
        };
        let (deals, probability, trials) = (deals as f64, in_words(probability), grouped(TRIALS));
        let deals = if deals == 0.0 { "0".into() } else { format!("{deals:.2e}") };
        style.pick(
            format!("{fit}about {deals}, estimated from {trials} trials\n{chance}about {probability}\n95% interval: {low} to {high}\n"),
            format!("{fit}约 {deals}，由 {trials} 次试验估计\n{chance}约 {probability}\n95% 区间：{low} 至 {high}\n"),
        )
    }
}

/// Wilson's interval for a share, which holds up even with no hits at all.
fn wilson(hits: u64) -> [f64; 2] {
    let (hits, trials) = (hits as f64, TRIALS as f64);
    let spread = Z * (hits * (trials - hits) / trials + Z * Z / 4.0).sqrt();
    [-spread, spread]
        .map(|offset| ((hits + Z * Z / 2.0 + offset) / (trials + Z * Z)).clamp(0.0, 1.0))
}
