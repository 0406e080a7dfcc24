//! Drift that a model takes over from a parent.

use super::difference::Wrong;
use super::setback::OrNote;
use super::{Audit, Difference, compare, upstream};
use lookback_dbt::{Materialization, Model};
use lookback_sql::compare::{Sides, column_names, named_columns};
use lookback_sql::{Name, Result, Table};
use std::collections::BTreeSet;

/// A parent that is itself wrong, and the rows that would still be wrong if the model alone were rebuilt on it.
pub(super) struct Inheritance {
    pub parent: String,
    own_keys: BTreeSet<String>,
}

impl Inheritance {
    pub fn find(audit: &Audit) -> Option<Self> {
        let (state, model) = (audit.state, audit.model());
        let mut models = upstream(&audit.project, model);
        models.retain(|model| model.materialization != Materialization::Ephemeral);
        let differs = |parent: &&&Model| {
            // A parent that was never built differs from its rebuild.
            let Ok(now) = state.database.read(&parent.relation) else { return true };
            let rebuilt = audit.rebuilt.read(&parent.relation);
            rebuilt.and_then(|rebuilt| have_same_rows(audit, &parent.relation, &now, &rebuilt)).or_note(audit)
                != Some(true)
        };
        let direct = models.iter().filter(|parent| model.parents.contains(&parent.name));
        let parent = direct.chain(models.iter().rev()).find(differs)?.name.clone();

        let mut alone = state.database.clone();
        state.runner.rebuild(&mut alone, &model.name, &audit.vars).or_note(audit)?;
        let own = compare(audit.scenario, model, &alone, audit.difference.found.clone(), &audit.clock_columns.stamps)
            .or_note(audit)?;
        Some(Self { parent, own_keys: own.rows.iter().map(|&row| own.key_text(row)).collect() })
    }

    pub fn explains(&self, difference: &Difference, row: Wrong) -> bool {
        !self.own_keys.contains(&difference.key_text(row))
    }
}

fn have_same_rows(audit: &Audit, relation: &Name, a: &Table, b: &Table) -> Result<bool> {
    let mut columns = column_names(a);
    columns.retain(|name| {
        b.position(name).is_some() && !audit.clock_columns.stored_stamps.contains(&(relation.clone(), name.clone()))
    });
    Ok(Sides::new(&named_columns(a, &columns, "")?, &named_columns(b, &columns, "")?)?.leftovers().is_empty())
}
