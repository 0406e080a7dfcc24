//! A command that started together with others, and writes after them.

use lookback_sql::{Database, Name, Result, bail};
use std::cell::RefCell;

/// What the other commands have written, and this one does not see.
pub struct Unseen {
    start: Database,
    /// The tables that they changed. One leaves the list once this command has built it, and so reads it afresh.
    tables: RefCell<Vec<Name>>,
}

impl Unseen {
    pub fn new(start: &Database, now: &Database) -> Self {
        Self { start: start.clone(), tables: RefCell::new(changed_tables(start, now)) }
    }

    /// The warehouse as this command reads it.
    pub fn hide(&self, database: &Database) -> Result<Database> {
        let mut seen = database.clone();
        for name in self.tables.borrow().iter() {
            seen.remove(name);
            self.start.table(name).map_or(Ok(()), |old| seen.put_table(name, old))?;
        }
        Ok(seen)
    }

    pub fn has(&self, name: &Name) -> bool {
        self.tables.borrow().contains(name)
    }

    pub fn reveal(&self, name: &Name) {
        self.tables.borrow_mut().retain(|table| table != name);
    }

    /// Who waits for whom, when a hook or a macro writes what another run has written, differs between warehouses.
    pub fn expect_untouched(&self, before: &Database, after: &Database) -> Result<()> {
        if let Some(name) = changed_tables(before, after).iter().find(|name| self.has(name)) {
            bail!(Unsupported, "a pre-hook that writes {name}, in runs that overlap without a lock");
        }
        Ok(())
    }
}

/// The tables of `after` that `before` lacks, or has with other rows.
pub fn changed_tables(before: &Database, after: &Database) -> Vec<Name> {
    let is_changed =
        |name: &&Name| after.table(name).is_ok_and(|now| !before.table(name).is_ok_and(|then| then.is_same_as(now)));
    after.names().filter(is_changed).cloned().collect()
}
