//! What is wrong in a beginner's words, what to change, and the lesson that explains it.

use deck_cli::{Style, grouped};
use deck_core::fairness::{Evidence, Mistake, Repeats};

use super::evidence::Tested;
use crate::games::Game;
use crate::words::{self, Lesson};

/// With fewer different results than this, a small seed cannot be told from a poor shuffle.
const FEWEST_TO_CLEAR_THE_SHUFFLE: u64 = 100;

/// There is none if no cause is known.
pub(super) fn advice<G: Game>(tested: &Tested<G>) -> Vec<String> {
    let style = tested.style;
    let mut sentences = Vec::new();
    if let Some(mistake) = tested.judgement.mistake {
        let advice = words::advice(mistake);
        sentences.push(
            style.fill(words::THE_MISTAKE, [&style.say(advice.name), &style.say(advice.why)]),
        );
        sentences.push(style.fill(words::WHAT_TO_CHANGE, [&style.say(advice.cure)]));
        sentences.push(lesson(advice.lesson, style));
    }
    // A pack that is never shuffled repeats whatever the seed is.
    if tested.judgement.mistake != Some(Mistake::NotShuffled) {
        sentences.extend(about_the_seed(tested));
    }
    sentences
}

fn lesson(lesson: Lesson, style: Style) -> String {
    style.fill(words::SEE_LESSON, [&lesson.number, &lesson.folder])
}

fn about_the_seed<G: Game>(tested: &Tested<G>) -> Vec<String> {
    let style = tested.style;
    let judgement = tested.judgement;
    let Some(Evidence::Repeats(repeats)) = tested.test_of_repeats().map(|test| test.evidence)
    else {
        return Vec::new();
    };
    let cause = if judgement.found.glut.is_none() {
        style.say(words::CLOCK_SEED).into()
    } else if judgement.different == 1 {
        style.say(words::FIXED_SEED).into()
    } else if judgement.repeats_in_order {
        style.say(words::REUSED_SEED).into()
    } else if judgement.different >= FEWEST_TO_CLEAR_THE_SHUFFLE {
        style.fill(words::SMALL_SEED, [&pool(repeats)])
    } else {
        return vec![style.fill(words::FEW_RESULTS, [&pool(repeats)])];
    };

    let mut sentences = vec![cause];
    if judgement.files.len() > 1 {
        sentences.push(style.say(words::SAME_FILES).into());
    }
    sentences.push(style.fill(words::WHAT_TO_CHANGE, [&style.say(words::SEED_CURE)]));
    sentences.push(lesson(words::CHOOSING, style));
    sentences
}

/// How many results the source seems to choose from, to two figures.
fn pool(repeats: Repeats) -> String {
    let pool = repeats.pool();
    let unit = 10f64.powf((pool.log10().floor() - 1.0).max(0.0));
    grouped((pool / unit).round() * unit)
}
