//! The audit's fixes, as edits that the reader can take.

use crate::Moment;
use lookback_changes::changed_files;
use lookback_dbt::Files;
use lookback_player::{PlayOptions, Scenario, outcome};
use lookback_report::workbench::{Offer, TableFixes};
use lookback_report::{Change, Fix, Standing};
use lookback_sql::Result;
use std::collections::BTreeMap;

/// `files` are the `edited` ones with the what-ifs written in. To take an offer is to keep those too.
pub(crate) fn fixes(edited: &Files, files: Files, moment: &Moment) -> Result<Vec<TableFixes>> {
    let what_ifs = changed_files(edited, &files);
    let mut scenario = Scenario::from_files(files)?;
    // The reader's history ends with the last step that the figure shows.
    while scenario.script.steps.pop_if(|step| step.hidden).is_some() {}
    let steps =
        outcome::play(&scenario, moment.vars(&scenario), &PlayOptions::audit_only(), lookback_changes::find_fixes)?
            .steps;
    let shown = steps.into_iter().zip(&scenario.script.steps).filter(|(_, step)| !step.hidden);
    let mut tables = Vec::<TableFixes>::new();
    for (model, drift) in shown.filter_map(|(outcome, _)| outcome.drift).flatten() {
        if drift.standing == Standing::Wrong && !tables.iter().any(|table| table.model == model) {
            let (advice, offer) = (drift.advice, |fix| offer(&scenario, &what_ifs, fix));
            let is_whole = !advice.fixes.is_empty();
            let offers = advice.fixes.into_iter().chain(advice.partial_fixes).map(offer).collect();
            tables.push(TableFixes { model, tried: advice.tried, is_whole, offers });
        }
    }
    Ok(tables)
}

fn offer(scenario: &Scenario, what_ifs: &BTreeMap<String, String>, mut fix: Fix) -> Offer {
    for change in &mut fix.changes {
        // The page numbers only the steps that it shows.
        if let Change::FullRefresh { step } = change {
            *step = scenario.script.steps[..*step].iter().filter(|step| !step.hidden).count();
        }
    }
    let is_settable = |(var, value): (&String, &String)| {
        scenario.script.controls.iter().any(|control| control.var.key() == var && control.value_at(value).is_ok())
    };
    let as_typed =
        |(path, text): (&String, &String)| (path.clone(), text.trim_start_matches('\u{feff}').replace("\r\n", "\n"));
    Offer {
        files: what_ifs.iter().chain(&fix.files).map(as_typed).collect(),
        is_within_controls: fix.vars.iter().all(is_settable),
        fix,
    }
}
