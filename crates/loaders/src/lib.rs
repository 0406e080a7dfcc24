//! Loads that merge or have a contract: what an extract-and-load tool lets through to a source table. It knows nothing of
//! steps or of models.
//!
//! A tool takes a [`Batch`], marks on it what becomes of each row and value, and writes what is left. The report is
//! read from those marks. dlt's rules were recorded on the real tool; Fivetran's and Airbyte's follow their manuals.

mod airbyte;
mod batch;
mod connection;
mod dlt;
mod fivetran;
mod iso;
mod merge;
mod plain;
mod report;
mod rules;
mod settings;

pub use rules::Rules;

use batch::Batch;
use connection::Connection;
use lookback_report::{CommandOutcome, LoadReason, LoadReasonCode, LoadStatus};
use lookback_sql::{Database, Field, Name, Result, Table};
use rules::Tool;
use std::collections::BTreeMap;
use std::rc::Rc;

/// What the tools remember from one load to the next. A clone is a fork.
#[derive(Clone, Default)]
pub struct Loaders {
    dlt_tables: BTreeMap<Name, Rc<dlt::Memory>>,
    /// By schema, in lower case.
    connections: BTreeMap<String, Rc<Connection>>,
}

/// One load, about to happen.
pub struct Job<'a> {
    pub database: &'a mut Database,
    pub table: &'a Name,
    pub rules: &'a Rules,
    /// The number of the step, since the first step that loads into a schema sets its connection up.
    pub step: usize,
}

/// A batch that was not loaded. This is an outcome, where an `Error` is a mistake in the scenario.
struct Refusal {
    status: LoadStatus,
    reason: LoadReason,
}

/// How a tool ends. A load that went through gives the number of rows that it flagged as deleted.
type Verdict = std::result::Result<usize, Refusal>;

impl Refusal {
    fn new(status: LoadStatus, code: LoadReasonCode, column: Option<&str>) -> Self {
        Self { status, reason: LoadReason { code, column: column.map(str::to_owned) } }
    }

    fn rejected(code: LoadReasonCode, column: &str) -> Self {
        Self::new(LoadStatus::Rejected, code, Some(column))
    }
}

impl Loaders {
    pub fn load(&mut self, mut job: Job, parts: &[(&str, &[u8])]) -> Result<CommandOutcome> {
        let before = job.fields();
        let mut batch;
        let verdict = match &job.rules.tool {
            Tool::None => return plain::merge(job, &lookback_intake::read_parts(parts)?),
            Tool::Dlt(contract) => {
                batch = Batch::read(parts)?;
                let memory = Rc::make_mut(self.dlt_tables.entry(job.table.clone()).or_default());
                dlt::load(&mut job, contract, memory, &mut batch)?
            }
            Tool::Fivetran(setting) => {
                batch = Batch::read(parts)?;
                let connection = self.connection(&job);
                fivetran::load(&mut job, *setting, connection, &mut batch)?
            }
            Tool::Airbyte(setting, cursor) => {
                batch = Batch::read(parts)?;
                let connection = self.connection(&job);
                airbyte::load(&mut job, *setting, cursor.as_deref(), connection, &mut batch)?
            }
        };
        Ok(report::outcome(&job, &before, &batch, verdict))
    }

    fn connection(&mut self, job: &Job) -> &mut Connection {
        let entry = self.connections.entry(job.table.schema.to_ascii_lowercase());
        Rc::make_mut(entry.or_insert_with(|| Rc::new(Connection::set_up_in(job.step))))
    }
}

impl Job<'_> {
    /// The table as it stands, if there is one.
    fn stored(&self) -> Option<&Table> {
        self.database.table(self.table).ok()
    }

    fn fields(&self) -> Vec<Field> {
        self.stored().map(|table| table.fields().to_vec()).unwrap_or_default()
    }

    /// Gives the table these rows and columns, and creates it if need be.
    fn store(&mut self, rows: &Table) -> Result<()> {
        if self.database.relation(self.table).is_some() {
            return self.database.reshape(self.table, rows);
        }
        self.database.ensure_schema(&self.table.schema);
        self.database.put_table(self.table, rows)
    }
}
