//! What one table should hold at one step, and a name for each row that is wrong.

use crate::audit::{Audit, Difference, Rules, key_of};
use lookback_dbt::Model;
use lookback_report::{Cause, DriftKind, Standing, Window};
use lookback_sql::compare::column_names;
use lookback_sql::{Database, Result, Table};
use std::collections::BTreeMap;

/// What is wrong with a table.
#[derive(Clone, Default)]
pub struct WrongRows {
    /// How many wrong rows there are under each key.
    by_key: BTreeMap<String, usize>,
    /// How many of them are extra. A row that was missing, and is now there twice, has been spoiled.
    extra: BTreeMap<String, usize>,
    /// Whether the audit finds a fault that is no row's.
    has_other_fault: bool,
}

impl WrongRows {
    fn add(&mut self, key: String, kind: DriftKind) {
        if kind == DriftKind::Extra {
            *self.extra.entry(key.clone()).or_default() += 1;
        }
        *self.by_key.entry(key).or_default() += 1;
    }

    pub fn is_empty(&self) -> bool {
        self.by_key.is_empty() && !self.has_other_fault
    }

    pub fn has(&self, key: &str) -> bool {
        self.by_key.contains_key(key)
    }

    pub fn keys(&self) -> impl Iterator<Item = &String> {
        self.by_key.keys()
    }

    /// Whether some key is wrong here that was right in `before`, or has more wrong or extra rows.
    pub fn exceed(&self, before: &Self) -> bool {
        let has_more = |now: &BTreeMap<String, usize>, before: &BTreeMap<String, usize>| {
            now.iter().any(|(key, count)| before.get(key).is_none_or(|known| count > known))
        };
        has_more(&self.by_key, &before.by_key)
            || has_more(&self.extra, &before.extra)
            || (self.has_other_fault && before.is_empty())
    }
}

pub struct Yardstick {
    pub model: Model,
    database: Database,
    /// A full refresh, except where that is the side at fault.
    truth: Table,
    /// The columns of both that the audit left out.
    ignored: Vec<String>,
    keeps_history: bool,
    pub wrong: WrongRows,
}

/// What the audit makes of one wrong row.
#[derive(Clone)]
pub struct Suspicion {
    pub key: String,
    pub cause: Cause,
}

impl Suspicion {
    pub fn all(audit: &Audit) -> Vec<Self> {
        let findings = audit.evidence().findings.iter();
        findings.map(|it| Self { key: audit.difference.key_text(it.row), cause: it.cause.clone() }).collect()
    }

    /// The windows that might have caught it in this run, and in one more.
    pub fn windows(&self) -> [Option<Window>; 2] {
        let mut cause = self.cause.clone();
        cause.left_out().map_or([None; 2], |it| [it.smallest_window, it.smallest_window_afterwards])
    }
}

impl Yardstick {
    pub fn new(audit: &Audit, keeps_history: bool) -> Result<Self> {
        let Difference { found, expected, columns, .. } = &audit.difference;
        let mut ignored = column_names(found);
        ignored.retain(|name| expected.position(name).is_some() && !columns.contains(name));
        let mut yardstick = Self {
            model: audit.model().clone(),
            database: audit.state.database.clone(),
            truth: truth(audit)?,
            ignored,
            keeps_history,
            wrong: WrongRows::default(),
        };
        if audit.standing() == Standing::Wrong {
            yardstick.wrong = yardstick.measure(found)?;
            yardstick.wrong.has_other_fault = yardstick.wrong.is_empty();
        }
        Ok(yardstick)
    }

    /// The wrong rows of another table for the same step. A column that it lacks counts as one more.
    pub fn measure(&self, table: &Table) -> Result<WrongRows> {
        let rules = Rules {
            key: &|table| key_of(&self.model, &self.database, table),
            ignored_columns: &self.ignored,
            keeps_history: self.keeps_history,
        };
        let (difference, mut wrong) =
            (Difference::new(table.clone(), self.truth.clone(), &rules)?, WrongRows::default());
        difference.rows.iter().for_each(|&row| wrong.add(difference.key_text(row), row.kind()));
        for field in self.truth.fields().iter().filter(|field| table.position(&field.name).is_none()) {
            wrong.add(format!("the column {}", field.name), DriftKind::Missing);
        }
        Ok(wrong)
    }
}

/// Where the table is right and the full refresh is not, a change must leave the table's own rows.
fn truth(audit: &Audit) -> Result<Table> {
    let Difference { found, expected, .. } = &audit.difference;
    let excused = audit.excused_rows();
    if excused.is_empty() {
        return Ok(expected.clone());
    }
    let mut is_kept = vec![true; expected.len()];
    excused.iter().filter_map(|row| row.expected).for_each(|row| is_kept[row as usize] = false);
    let kept: Vec<_> = (0..expected.len() as u32).filter(|&row| is_kept[row as usize]).collect();
    let own: Vec<_> = excused.iter().filter_map(|row| row.found).collect();
    expected.take(&kept)?.append(&found.take(&own)?)
}
