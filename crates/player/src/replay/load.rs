//! A step's `load`: a file becomes a source table.

use super::files::parts;
use super::{Playthrough, extras};
use crate::script::Load;
use lookback_report::CommandOutcome;
use lookback_sql::{Change, Error, Result};

impl Playthrough {
    pub(super) fn load(&mut self, load: &Load) -> Result<()> {
        if !extras::is_due(self, load)? {
            return Ok(());
        }
        let before = load.replaces.then(|| self.database.clone());
        let outcome = self.write_source(load)?;
        self.commands.push(CommandOutcome { is_load: true, ..outcome });
        if let Some(before) = before {
            self.note_rewrites(&before, |name| *name == load.table, None);
        }
        Ok(())
    }

    fn write_source(&mut self, load: &Load) -> Result<CommandOutcome> {
        let Load { table, from, .. } = load;
        let parts = parts(self.runner.files(), from)?;
        let parts: Vec<_> = parts.iter().map(|(path, bytes)| (path.as_str(), &**bytes)).collect();
        let in_load = |error: Error| match error.place() {
            Some(_) => error,
            None => error.context(&format!("cannot load {table}")).placed(from.place()),
        };
        if let Some(outcome) = extras::run_loader(self, load, &parts).map_err(in_load)? {
            return Ok(outcome);
        }
        let rows = extras::read_parts(&parts)?;
        self.database.ensure_schema(&table.schema);
        let written = if !load.replaces && self.database.relation(table).is_some() {
            self.database.apply(table, &Change { inserted: Some(rows), ..Change::default() }).map(drop)
        } else {
            self.database.put_table(table, &rows)
        };
        written.map_err(in_load)?;
        Ok(CommandOutcome { command: format!("load {table}"), ok: true, ..CommandOutcome::default() })
    }
}
