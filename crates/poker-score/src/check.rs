//! The report of `check`.

use std::ffi::OsString;
use std::time::Duration;

use deck_core::cli::{
    Buffer, Failure, Outcome, Output, Progress, Style, grouped, quote, quote_path,
};
use deck_core::poker::report::{Exam, Marking, Mistake, category_name};

use crate::score::cards;
use crate::solution::{self, Ending};

/// Tries a solution, and fails unless it scores every hand right and ends cleanly.
pub fn run(
    command: &[OsString],
    all: bool,
    timeout: Duration,
    style: Style,
    mut output: Output,
) -> Outcome {
    let _progress = Progress::start(style.lang);
    let exam = if all { Exam::complete() } else { Exam::covering() };
    Progress::expect(exam.size() as u64);
    let mut marking = Marking::new(&exam);
    let ran = solution::run(command, exam.input(), timeout, |bytes| {
        let before = marking.answered;
        marking.feed(bytes);
        Progress::advance((marking.answered - before) as u64);
        !marking.is_overfull
    });
    let name = quote_path(command[0].as_ref());
    let (ending, errors) = ran.map_err(|cause| Failure::io(format_args!("run {name}"), cause))?;
    if let Ending::Exited(_) = ending {
        marking.feed(b"\n");
    }

    let (mut out, hands) = (Vec::new(), grouped(exam.size()));
    write_faults(style, &ending, timeout, &marking, &hands, &mut out);
    if !out.is_empty() && !errors.trim().is_empty() {
        out.line(style.pick("Its standard error ended with:", "它的標準錯誤輸出最後是："));
        let lines: Vec<&str> = errors.trim().lines().collect();
        lines[lines.len().saturating_sub(5)..]
            .iter()
            .for_each(|line| out.line(format_args!("  {}", quote(line))));
    }
    let wrong: usize = marking.mistakes().map(|mistake| mistake.hands).sum();
    if wrong > 0 {
        let (wrong, answered) = (grouped(wrong), grouped(marking.answered));
        out.line(style.red(style.pick(
            format!("Wrong scores: {wrong} of {answered}."),
            format!("{answered} 個分數中有 {wrong} 個錯誤。"),
        )));
        marking.mistakes().for_each(|mistake| write_mistake(style, mistake, &mut out));
    } else if !out.is_empty() && marking.answered > 0 {
        out.line(style.pick("The scores that it did give are right.", "已輸出的分數都正確。"));
    }
    if out.is_empty() {
        return output.write(
            style.green(style.pick(
                format!("All {hands} scores are right."),
                format!("{hands} 個分數全部正確。"),
            )) + "\n",
        );
    }
    // A reader that leaves early must not turn a failed check into a passed one.
    match output.write(out) {
        Ok(()) | Err(Failure::ClosedPipe) => Err(Failure::Reported),
        failure => failure,
    }
}

/// Appends what went wrong apart from the scores themselves.
fn write_faults(
    style: Style,
    ending: &Ending,
    timeout: Duration,
    marking: &Marking,
    hands: &str,
    out: &mut Vec<u8>,
) {
    let mut fault =
        |english: String, chinese: String| out.line(style.red(style.pick(english, chinese)));
    let (answered, seconds) = (grouped(marking.answered), timeout.as_secs_f64());
    match ending {
        Ending::Exited(status) if !status.success() => {
            fault(
                format!("The solution crashed or failed ({status})."),
                format!("程式異常結束（{status}）。"),
            );
        }
        Ending::TimedOut => fault(
            format!(
                "The solution was still running after {seconds} s (--timeout), and was stopped."
            ),
            format!("程式在 {seconds} 秒後（--timeout）仍未結束，已被終止。"),
        ),
        _ => {}
    }
    let extra = quote(&marking.unfinished_line());
    if marking.has_endless_line() {
        fault(
            format!(
                "The solution printed too much on one line: expected a line break after each score.\nThe line begins {extra}."
            ),
            format!("程式在同一行輸出太多：每個分數之後都應該換行。\n這一行的開頭是 {extra}。"),
        );
    } else if marking.is_overfull {
        fault(
            format!(
                "The solution printed too much: expected only a score for each of {hands} hands.\nAfter {answered} lines it went on with {extra}."
            ),
            format!(
                "程式輸出太多：{hands} 手牌應該各輸出一個分數，沒有其他文字。\n在 {answered} 行之後還有 {extra}。"
            ),
        );
    } else if let Some(hand) = marking.unanswered() {
        fault(
            format!(
                "The solution printed too little: {answered} of {hands} scores.\nThe first hand with no score is {hand}."
            ),
            format!(
                "程式輸出太少：應有 {hands} 個分數，只有 {answered} 個。\n第一手沒有分數的牌是 {hand}。"
            ),
        );
    }
}

fn write_mistake(style: Style, Mistake { hands, example, given }: &Mistake, out: &mut Vec<u8>) {
    let (hands, cards) = (grouped(hands), cards(style, *example));
    let (right, category) =
        (example.category().score(), category_name(style.lang, example.category()));
    let given =
        if given.len() == 1 && given.parse::<u8>().is_ok() { given.clone() } else { quote(given) };
    out.line(style.pick(
        format!("\n{hands} like this:\n  input  {example}\n  cards  {cards}\n  right  {right} ({category})\n  given  {given}"),
        format!("\n這類錯誤有 {hands} 個：\n  輸入  {example}\n  牌面  {cards}\n  正解  {right}（{category}）\n  輸出  {given}"),
    ));
}
