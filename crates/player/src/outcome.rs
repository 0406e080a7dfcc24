//! Plays a scenario and writes down each step.

use crate::advice::{self, Adviser};
use crate::audit::{Audit, drift_report};
use crate::replay::{Playthrough, Scenario};
use crate::script::english;
use crate::tables::rows;
use lookback_dbt::Vars;
use lookback_report::{Drift, FORMAT, Outcome, StepOutcome};
use lookback_sql::limits::work_done;
use lookback_sql::{ErrorKind, Name, Result};
use std::collections::BTreeMap;

/// How to play a scenario. The default plays it as written, with every table and the audit.
#[derive(Clone, Debug, serde::Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct PlayOptions {
    /// A YAML map that overrides the project's vars. A step's own `--vars` wins over it.
    pub vars: Option<String>,
    /// The tables to report, if not all.
    pub tables: Option<Vec<String>>,
    /// Whether to compare each incremental table with a full refresh after each step.
    pub audit: bool,
}

impl Default for PlayOptions {
    fn default() -> Self {
        Self { vars: None, tables: None, audit: true }
    }
}

impl PlayOptions {
    /// The audit, and no table.
    pub fn audit_only() -> Self {
        Self { tables: Some(Vec::new()), ..Self::default() }
    }
}

pub fn play(scenario: &Scenario, vars: Vars, options: &PlayOptions, adviser: Adviser) -> Result<Outcome> {
    let begun = work_done();
    let (mut state, mut steps, mut seen) = (scenario.start(vars.clone()), Vec::new(), Vec::new());
    let wanted: Option<Vec<_>> =
        options.tables.as_ref().map(|names| names.iter().map(|name| Name::parse(name)).collect());
    for step in &scenario.script.steps {
        state.apply(step)?;
        let mut tables = BTreeMap::new();
        for name in state.database.names() {
            seen.push(name.to_string());
            if wanted.as_ref().is_none_or(|wanted| wanted.contains(name)) {
                tables.insert(name.to_string(), state.database.read(name).and_then(|table| rows(&table)).ok());
            }
        }
        let drift = options.audit.then(|| drifts(scenario, &state));
        steps.push(StepOutcome {
            name: english(&step.name),
            commands: std::mem::take(&mut state.commands),
            tables,
            drift,
        });
        if !options.audit {
            state.forget_runs();
        }
    }
    // A model that failed at every step is a name worth asking for; a misspelt one is not.
    seen.extend(state.project().iter().flat_map(|project| project.models()).map(|model| model.relation.to_string()));
    if let Some(unknown) = wanted.iter().flatten().find(|name| !seen.iter().any(|known| Name::parse(known) == **name)) {
        let error = ErrorKind::InvalidInput.error(format!("no step has a table or a view called `{unknown}`"));
        return Err(error
            .help("name it as `table`, or `schema.table` outside the schema `main`")
            .suggest(&unknown.to_string(), seen.iter().map(String::as_str)));
    }
    advice::advise(scenario, vars, &mut steps, work_done() - begun, adviser);
    Ok(Outcome { format: FORMAT, adapter: scenario.script.dialect.name().to_owned(), steps })
}

/// The audit of each incremental table and snapshot. A project that does not parse has none.
fn drifts(scenario: &Scenario, state: &Playthrough) -> BTreeMap<String, Drift> {
    let mut drifts = BTreeMap::new();
    for model in state.project().iter().flat_map(|project| crate::audit::incremental_tables(project, state)) {
        drifts.insert(model.clone(), drift_report(&Audit::new(scenario, state, &model)));
    }
    #[cfg(feature = "full")]
    drifts.extend(crate::audit::snapshot_drifts(state));
    drifts
}
