//! The usual task: take each board from the source, solve it if that is wanted, and print it.

use deck_cli::{Failure, Job, Outcome, Report, Style, note, remark};

use super::statistics;
use super::tables::{self, Solved};
use super::tally::{Observation, Tally};
use crate::format::Format;
use crate::options::{Options, Task};
use crate::print::{BoardPrinter, check_all};
use crate::request::Request;
use crate::source::{Names, Source};

/// What a thread has found out about a batch of boards, besides how they look.
#[derive(Default)]
struct Findings {
    observations: Vec<Observation>,
    solved: Vec<Solved>,
}

/// Prints the boards in these `formats`, and then any script's statistics on standard error.
/// With no formats, it prints only the statistics.
pub fn print(
    options: &Options,
    request: &Request,
    job: &mut Job,
    formats: &[Format],
    remark_style: Style,
) -> Outcome {
    let mut source = Source::open(options, request, job, formats)?;
    let printers = match &source {
        Source::Dealt(dealt, _) => {
            BoardPrinter::for_dealing(formats, job, options.layout, &dealt.labels)?
        }
        Source::Saved(saved) => {
            let may_have_more = saved.may_have_more();
            BoardPrinter::for_saved(formats, job, options.layout, &saved.group, may_have_more)
        }
    };
    let adds_tables = matches!(options.task, Task::Print { adds_tables: true, .. });
    let mut tally = Tally::new(request);
    let is_observed = tally.has_actions();
    let mut untrue = Names::default();

    loop {
        refuse_unfit_boards(&source, &printers)?;
        let group = source.group();
        job.print_batches(
            group.places(),
            &printers,
            |batch, findings: &mut Findings| {
                while let Some((place, rng)) = batch.next_numbered() {
                    let mut board = group.board(place, rng)?;
                    if is_observed {
                        findings.observations.push(Observation::of(&board));
                    }
                    if adds_tables {
                        let record = &mut board.to_mut().record;
                        findings.solved.push(tables::solve(&request.solver, record)?);
                    }
                    batch.print(&board);
                }
                Ok(())
            },
            |findings| report_findings(findings, &mut tally, &mut untrue),
        )?;
        if !source.next_group(job)? {
            break;
        }
    }
    job.end_printing(&printers)?;
    source.close(&untrue);
    remark(statistics::render(request, &tally.summaries, Report::Text, remark_style));
    Ok(())
}

/// Refuses boards in hand that an output cannot hold. Dealt boards were checked beforehand.
fn refuse_unfit_boards(source: &Source, printers: &[BoardPrinter]) -> Outcome {
    let Source::Saved(saved) = source else { return Ok(()) };
    let is_renumbered = saved.input.renumber_from.is_some();
    let advice = if is_renumbered { "leave out --start" } else { "add --renumber" };
    check_all(printers, *saved.places().start(), &saved.group, advice).map_err(Failure::Failed)
}

/// Takes one batch's findings. The batches come here in the order of their boards.
fn report_findings(findings: Findings, tally: &mut Tally, untrue: &mut Names) {
    tally.add(&findings.observations);
    for solved in findings.solved {
        if let Some(text) = solved.note {
            note(format_args!("note: {text}"));
        }
        for name in solved.untrue {
            untrue.add(&name);
        }
    }
}
