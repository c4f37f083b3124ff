//! One run, from its options to its task.

use deck_cli::{Failure, Input, Job, Outcome, Style};
use deck_core::Seed;

use crate::format::Format;
use crate::options::{Options, Origin, Task};
use crate::request::Request;
use crate::tasks;

/// How many boards a script deals if it does not say, as in `dealer`.
const USUAL_PRODUCE: u64 = 40;
/// How many deals a simulation plays if no count is given.
const USUAL_SIMULATION: u64 = 1000;
/// Each contract has counters of its own on every thread.
const MOST_CONTRACTS: usize = 100;

/// A run whose scripts and descriptions have been read.
///
/// A script may choose the format, the count and the seed. So the caller asks for those, opens
/// a [`Job`] with them, and then calls [`Run::perform`].
pub struct Run<'a> {
    options: &'a Options,
    request: Request<'a>,
}

impl<'a> Run<'a> {
    /// Reads the request, and refuses it if it does not suit the task.
    pub fn prepare(options: &'a Options) -> Outcome<Run<'a>> {
        let chance = match &options.task {
            Task::Chance(expression) => Some(expression.as_str()),
            _ => None,
        };
        let mut request = Request::read(&options.request, chance)?;
        match &options.task {
            Task::Print { adds_tables, .. } => request.needs_solver |= adds_tables,
            Task::Stats | Task::Chance(_) => {}
            Task::Explain => request.ignore_actions(),
            Task::Odds => request.refuse_mix("--odds")?,
            Task::Contracts(contracts) => {
                Failure::refuse_if(
                    contracts.len() > MOST_CONTRACTS,
                    &format!("--contract is given more than the limit of {MOST_CONTRACTS} times"),
                )?;
                request.prepare_simulation("--contract")?;
            }
            Task::Leads(_) => request.prepare_simulation("--leads")?,
        }
        request.refuse_idle_timeout()?;

        if let Origin::Files(input) = &options.origin {
            // No output may replace one of these files, even one that is never reached.
            for path in &input.paths {
                Input::declare(path)?;
            }
            request.ignore_scripts_seating();
        }
        Ok(Run { options, request })
    }

    /// The format of standard output, if the user names none.
    pub fn usual_format(&self) -> Format {
        match self.options.task {
            Task::Print { .. } => self.request.format().unwrap_or(Format::Text),
            _ => Format::Text,
        }
    }

    /// Refuses formats that would lose what was asked for.
    pub fn check_formats(&self, formats: &[Format]) -> Outcome {
        self.request.check_formats(formats)?;
        if let Task::Print { adds_tables: true, .. } = self.options.task {
            let may_show_all = self.request.may_show_all(self.options.layout.show);
            tasks::refuse_unseen_tables(formats, may_show_all)?;
        }
        Ok(())
    }

    /// How many boards are dealt, if the user does not say.
    pub fn usual_count(&self) -> u64 {
        let request = &self.request;
        if let Origin::Files(_) = self.options.origin {
            // None is dealt. The files will tell how many there are.
            return 1;
        }
        match self.options.task {
            Task::Explain | Task::Odds => 1,
            Task::Print { .. } if !request.has_script() => 1,
            Task::Print { .. } if self.prints_boards() || request.prints_text() => {
                request.produce().unwrap_or(USUAL_PRODUCE)
            }
            // A script that prints nothing for each deal is only after its statistics.
            Task::Print { .. } | Task::Stats => request.produce().unwrap_or(request.usual_sample()),
            Task::Chance(_) => request.usual_sample(),
            Task::Contracts(_) | Task::Leads(_) => USUAL_SIMULATION,
        }
    }

    /// The seed that a script sets, and what messages call that script.
    pub fn script_seed(&self) -> Option<(Seed, &str)> {
        self.request.seed()
    }

    /// Does the task. The job has an output for each of the `formats`, and a script's statistics
    /// go to standard error in the given style.
    pub fn perform(&self, mut job: Job, formats: &[Format], remark_style: Style) -> Outcome {
        let Run { options, request } = self;
        if request.needs_solver {
            job.expect_slow_results();
        }
        match &options.task {
            Task::Print { .. } => {
                let formats = if self.prints_boards() { formats } else { &[] };
                tasks::print(options, request, &mut job, formats, remark_style)?;
            }
            Task::Explain => tasks::explain(options, request, &mut job, formats)?,
            Task::Stats => tasks::stats(options, request, &mut job)?,
            Task::Odds => tasks::odds(options, request, &mut job)?,
            Task::Chance(_) => tasks::chance(options, request, &mut job)?,
            Task::Contracts(contracts) => tasks::contracts(options, request, &mut job, contracts)?,
            Task::Leads(contract) => tasks::leads(options, request, &mut job, *contract)?,
        }
        job.finish()
    }

    /// Whether the user or a script asks for the boards themselves.
    fn prints_boards(&self) -> bool {
        match self.options.task {
            Task::Print { adds_tables, is_output_named } => {
                adds_tables || is_output_named || self.request.format().is_some()
            }
            _ => false,
        }
    }
}
