//! The flags that ask for perfect play.

use clap::Args;
use deck_cli::{Failure, Outcome};
use deck_club::Task;
use deck_core::bridge::Contract;

#[derive(Args)]
#[command(next_help_heading = "Double dummy")]
pub struct DoubleDummyFlags {
    /// Add to each board the tricks of every declarer in every strain, and par
    #[arg(long = "double-dummy", id = "double_dummy", conflicts_with = "mode")]
    pub tables: bool,
    /// Play a contract such as "3NT by S" on 1000 deals that fit, or on --input; repeat it to compare
    #[arg(long = "contract", id = "contract", value_name = "CONTRACT", group = "mode")]
    #[arg(conflicts_with_all = ["from_number", "dealer", "rotate"])]
    pub contracts: Vec<Contract>,
    /// Rank the opening leads against one contract, given the leader's 13 cards
    #[arg(long, requires = "contract")]
    #[arg(conflicts_with_all = ["vulnerable", "from_number", "double_dummy"])]
    #[arg(conflicts_with_all = ["explain", "stats", "audit", "odds", "chance"])]
    leads: bool,
}

impl DoubleDummyFlags {
    /// The simulation that was asked for, if one was.
    pub fn simulation(&self) -> Outcome<Option<Task>> {
        if self.contracts.is_empty() {
            return Ok(None);
        }
        if !self.leads {
            return Ok(Some(Task::Contracts(self.contracts.clone())));
        }
        let [contract] = self.contracts[..] else {
            return Err(Failure::Usage("--leads is for one contract: give --contract once".into()));
        };
        Ok(Some(Task::Leads(contract)))
    }
}
