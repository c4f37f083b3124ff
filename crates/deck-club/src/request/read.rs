//! A request with all its text read.

use std::sync::Arc;

use deck_cli::{Failure, Outcome, note, quote};
use deck_core::bridge::{Answers, Deal, Dealer, Description, Evaluator, Expr, Seat, Seating};
use deck_core::{Error, Rng};
use deck_formats::script::Summary;
use deck_tricks::Solver;

use super::kinds::{Kind, in_flag, read_kinds};
use super::scripts::ScriptFile;
use crate::options::RequestOptions;

/// Each kind of board has tables of its own, which take time and memory.
const MOST_KINDS: usize = 100;

/// Which deals are wanted, and what is worked out on each.
pub struct Request<'a> {
    pub options: &'a RequestOptions,
    /// For North, East, South and West.
    pub descriptions: [Option<Description>; 4],
    /// There is at least one, which is empty if the user gave none.
    pub scripts: Vec<ScriptFile>,
    /// There is at least one.
    pub kinds: Vec<Kind>,
    /// What `--chance` asks about.
    pub chance: Option<Expr>,
    /// For each script, the totals of its actions before any deal.
    pub summaries: Vec<Summary>,
    /// For each script, what works out a board's values. It is `None` if there are no values.
    observers: Vec<Option<Evaluator>>,
    /// The run's one solver. All that solve share it, and so share its bound on memory.
    pub solver: Arc<Solver>,
    /// The questions for the solver, with no answers yet. Each board starts with a copy.
    pub answers: Answers,
    /// Whether a condition counts tricks.
    pub solves_to_deal: bool,
    /// Whether anything in the run counts tricks.
    pub needs_solver: bool,
}

impl<'a> Request<'a> {
    /// Reads a request, and the expression of `--chance` if there is one.
    pub fn read(options: &'a RequestOptions, chance: Option<&str>) -> Outcome<Request<'a>> {
        let descriptions = read_descriptions(options)?;
        Failure::refuse_if(
            options.scripts.len() * options.levels.len().max(1) > MOST_KINDS,
            &format!("--script and --level pass the limit of {MOST_KINDS} kinds of board"),
        )?;
        let scripts = ScriptFile::read_all(&options.scripts)?;
        let kinds = read_kinds(&scripts, options)?;
        let mut request = Request {
            options,
            descriptions,
            scripts,
            kinds,
            chance: None,
            summaries: Vec::new(),
            observers: Vec::new(),
            solver: Arc::new(options.timeout.map(Solver::new).unwrap_or_default()),
            answers: Answers::default(),
            solves_to_deal: false,
            needs_solver: false,
        };
        if let Some(text) = chance {
            request.refuse_mix("--chance")?;
            // The expression may use the script's variables.
            let expression = request.scripts[0].script.expression(text);
            request.chance = Some(expression.map_err(|why| in_flag("chance", why))?);
        }
        request.plan_work()?;
        Ok(request)
    }

    /// Settles what is worked out on each deal, and so what the solver will be asked.
    fn plan_work(&mut self) -> Outcome {
        let mut answers = Answers::new(self.solver.clone());
        for kind in &self.kinds {
            let solves = answers.expect(&kind.conditions).map_err(|why| self.blame(kind, why))?;
            self.solves_to_deal |= solves;
        }
        self.needs_solver = self.solves_to_deal;

        for file in &self.scripts {
            let observed = match &self.chance {
                Some(expression) => vec![expression.clone()],
                None => file.script.observed(),
            };
            self.needs_solver |= answers.expect(&observed)?;
            if observed.is_empty() {
                self.observers.push(None);
            } else {
                self.observers.push(Some(Evaluator::new(&observed)?));
            }
            self.summaries.push(Summary::new(&file.script)?);
        }
        // Threads that copied the solver's handle for every board would slow each other down,
        // so the answers hold it only when it is needed.
        if self.needs_solver {
            self.answers = answers;
        }
        Ok(())
    }

    /// Lets the scripts only choose the deals, so that nothing is worked out for their actions.
    pub fn ignore_actions(&mut self) {
        self.observers.fill_with(|| None);
    }

    /// Makes ready for the simulation that `flag` asks for, which solves deals of one kind.
    pub fn prepare_simulation(&mut self, flag: &str) -> Outcome {
        self.needs_solver = true;
        self.ignore_actions();
        self.refuse_mix(flag)
    }

    /// Forgets the scripts' dealers and vulnerabilities, for boards that have their own already.
    pub fn ignore_scripts_seating(&mut self) {
        for ScriptFile { name, script, .. } in &mut self.scripts {
            if script.dealer.is_some() || script.vulnerability.is_some() {
                note(format_args!(
                    "note: the boards keep their own dealers and vulnerabilities, whatever {name} says"
                ));
            }
            script.dealer = None;
            script.vulnerability = None;
        }
    }

    /// Refuses `--timeout` in a run that solves nothing.
    pub fn refuse_idle_timeout(&self) -> Outcome {
        Failure::refuse_if(
            self.options.timeout.is_some() && !self.needs_solver,
            "--timeout is for jobs that solve deals: --double-dummy, --contract, or tricks in an \
             expression",
        )
    }

    /// Refuses several kinds of board, for a `flag` that is about one.
    pub fn refuse_mix(&self, flag: &str) -> Outcome {
        let why =
            format!("{flag} is for one kind of deal: give one --script, and --where for a level");
        Failure::refuse_if(self.kinds.len() > 1, &why)
    }

    /// Whether the user gave a script.
    pub fn has_script(&self) -> bool {
        !self.options.scripts.is_empty()
    }

    /// Whether there is more to meet than descriptions.
    pub fn has_conditions(&self) -> bool {
        self.kinds.iter().any(|kind| !kind.conditions.is_empty())
    }

    /// Whether some deals do not fit.
    pub fn is_selective(&self) -> bool {
        self.has_conditions() || self.descriptions.iter().any(Option::is_some)
    }

    /// Whether any values are worked out on the deals that fit.
    pub fn has_values(&self) -> bool {
        self.observers.iter().any(Option::is_some)
    }

    /// The dealer of one kind of board.
    pub fn dealer(&self, kind: &Kind) -> Result<Dealer, Error> {
        let descriptions = self.descriptions.each_ref().map(Option::as_ref);
        Dealer::with_conditions(descriptions, &kind.conditions).map_err(|why| self.blame(kind, why))
    }

    /// Names the script and the level that an error is about.
    pub fn blame(&self, kind: &Kind, why: Error) -> Error {
        if !self.has_script() {
            return why;
        }
        let name = &self.scripts[kind.script].name;
        let message = match &kind.level {
            None => format!("in {name}, {why}"),
            Some(level) => format!("in {name} at the level {}, {why}", quote(level)),
        };
        Error::new(why.kind(), message)
    }

    /// The script of the kind that has this place in the list of kinds.
    #[inline]
    pub fn script_of(&self, kind: usize) -> &ScriptFile {
        &self.scripts[self.kinds[kind].script]
    }

    /// A script's dealer and vulnerability, unless the user has replaced them.
    #[inline]
    pub fn seating(&self, file: &ScriptFile) -> Seating {
        let given = self.options.seating;
        Seating {
            dealer: given.dealer.or(file.script.dealer),
            vulnerability: given.vulnerability.or(file.script.vulnerability),
            rotates: given.rotates,
        }
    }

    /// The values on a deal of some kind: that of `--chance`, or else those of its script's
    /// actions. The generator and the answers go on from choosing the deal.
    #[inline]
    pub fn values(
        &self,
        kind: usize,
        deal: &Deal,
        rng: &mut Rng,
        answers: &mut Answers,
    ) -> Result<Vec<i64>, Error> {
        match &self.observers[self.kinds[kind].script] {
            Some(observer) => observer.values_with(deal, rng, answers),
            None => Ok(Vec::new()),
        }
    }
}

/// Reads each seat's description, and prints a note on anything doubtful in it.
fn read_descriptions(options: &RequestOptions) -> Outcome<[Option<Description>; 4]> {
    let mut descriptions = [None, None, None, None];
    for (seat, text) in Seat::ALL.into_iter().zip(&options.descriptions) {
        let Some(text) = text else { continue };
        let flag = seat.to_string().to_lowercase();
        let description: Description = text.parse().map_err(|why| in_flag(&flag, why))?;
        for doubt in description.notes() {
            note(format_args!("note: in --{flag}, {doubt}"));
        }
        descriptions[seat as usize] = Some(description);
    }
    Ok(descriptions)
}
