//! A step whose dbt commands start at the same moment.

use crate::replay::Playthrough;
use lookback_report::{CommandOutcome, Turn};
use lookback_sql::Result;
use lookback_yaml::{Node, one_of, scalar};

const LOCKS: [(&str, Turn); 3] = [("none", Turn::Together), ("wait", Turn::Waited), ("refuse", Turn::Refused)];

const FILE_LOCKED: &str = "IO Error: Could not set lock on file \"warehouse.duckdb\": Conflicting lock is held by \
    another run. DuckDB lets one process at a time write to a database.";
const JOB_LOCKED: &str = "Another run holds the lock, so this one did not start.";

/// What becomes of each command after the first.
pub enum Overlap {
    Fixed(Turn),
    /// The var that names the lock, so that a control can choose it.
    ByVar(Node),
}

impl Overlap {
    /// `commands` is how many the step has.
    pub fn read(node: Option<&Node>, commands: usize) -> Result<Option<Self>> {
        let Some(node) = node else { return Ok(None) };
        let overlap = if node.entries().is_ok() && !node.is_null() {
            node.only_keys(&["lock", "lock_var"])?;
            match (node.get("lock"), node.get("lock_var")) {
                (Some(_), Some(var)) => return Err(var.error("give either `lock` or `lock_var`")),
                (_, Some(var)) => Self::ByVar(scalar(var)?),
                (lock, _) => Self::Fixed(lock.map_or(Ok(Turn::Together), |lock| one_of(lock, &LOCKS))?),
            }
        } else if node.bool().map_err(|error| error.help("write `overlap: true`, or `overlap: {lock: wait}`"))? {
            Self::Fixed(Turn::Together)
        } else {
            return Ok(None);
        };
        if commands < 2 {
            return Err(node.error("an overlap needs two commands or more").help("for example `dbt: [run, run]`"));
        }
        Ok(Some(overlap))
    }

    /// Runs every command, whether or not an earlier one fails. They write in the order of the list.
    pub fn play<'a>(&self, state: &mut Playthrough, lines: impl Iterator<Item = &'a str>) -> Result<()> {
        let (start, asked) = (state.database.clone(), self.turn(state)?);
        let file_is_locked = asked == Turn::Together && start.dialect().has_one_writer();
        let later = if file_is_locked { Turn::Refused } else { asked };
        for (line, turn) in lines.zip(std::iter::once(Turn::First).chain(std::iter::repeat(later))) {
            match turn {
                Turn::Refused => state.commands.push(CommandOutcome {
                    command: line.to_owned(),
                    message: Some(if file_is_locked { FILE_LOCKED } else { JOB_LOCKED }.to_owned()),
                    ..CommandOutcome::default()
                }),
                _ => _ = state.run_dbt_from(line, (turn == Turn::Together).then_some(&start)),
            }
            state.commands.last_mut().into_iter().for_each(|command| command.overlap = Some(turn));
        }
        Ok(())
    }

    fn turn(&self, state: &Playthrough) -> Result<Turn> {
        let var = match self {
            Self::Fixed(turn) => return Ok(*turn),
            Self::ByVar(var) => var,
        };
        let Some(value) = state.var(var.key()) else {
            // The commands themselves will say why the project does not parse.
            let no_value = || var.error("this var has no value").help("give it one under `vars:` in dbt_project.yml");
            return state.project().map_or(Ok(Turn::Waited), |_| Err(no_value()));
        };
        let lock = LOCKS.iter().find(|(name, _)| *name == value).map(|(_, turn)| *turn);
        lock.ok_or_else(|| var.error(format!("`{value}` is not a lock")).help("set this var to none, wait or refuse"))
    }
}
