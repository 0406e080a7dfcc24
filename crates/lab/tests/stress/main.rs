//! The search for a history that breaks a model.

mod models;
mod options;
mod recorded;
mod sources;
mod status;
#[path = "../support/mod.rs"]
mod support;
mod windows;

use lookback_lab::Scenario;
use lookback_lab::report::{Standing, StepOutcome};
use lookback_lab::stress::*;
use support::{Files, play};

fn options(model: &str, faults: &str) -> StressOptions {
    StressOptions {
        model: Some(model.to_owned()),
        faults: (faults != "default").then(|| faults.split(',').map(str::to_owned).collect()),
        histories: Some(60),
        repairs: Some(false),
        ..StressOptions::default()
    }
}

fn search(files: &Files, options: &StressOptions) -> StressReport {
    let mut search = Search::new(&Scenario::new(files).unwrap(), options).unwrap_or_else(|problem| panic!("{problem}"));
    while !search.advance(100).unwrap().done {}
    search.report().unwrap()
}

/// The smallest history, once its scenario has been seen to go wrong in the ordinary player.
fn smallest(report: &StressReport) -> &BrokenHistory {
    let model = &report.plan.model;
    let verdict = report.verdicts.iter().find(|verdict| Some(verdict.fault) == report.smallest);
    let history = verdict.and_then(|it| it.history.as_ref()).unwrap_or_else(|| panic!("{model} holds: {report:#?}"));
    let outcome = play(history.files.iter().map(|(path, text)| (path.clone(), text.clone().into_bytes())).collect());
    let is_wrong = |step: &StepOutcome| step.drift.as_ref().unwrap()[model].standing != Standing::Right;
    assert_eq!(
        outcome.steps.iter().position(is_wrong),
        Some(history.runs as usize - 1),
        "{}",
        history.files["scenario.yml"]
    );
    history
}

fn assert_survives(report: &StressReport) {
    let broken = report.verdicts.iter().find_map(|verdict| verdict.history.as_ref());
    assert!(broken.is_none(), "{}", broken.unwrap().files["scenario.yml"]);
    assert_eq!(report.status, StressStatus::Survived, "{report:#?}");
    assert!(report.histories >= report.plan.histories, "{report:#?}");
}

/// A project of one incremental model, `m`. In its SQL `@name` is a source, and `[[ ]]` the incremental branch.
fn project(tables: &[&str], config: &str, sql: &str) -> Files {
    let names: Vec<_> = tables.iter().map(|table| table.split(' ').next().unwrap()).collect();
    let sql = names.iter().fold(sql.to_owned(), |sql, name| {
        sql.replace(&format!("@{name}"), &format!("{{{{ source('raw', '{name}') }}}}"))
    });
    let sql = sql
        .replace("[[", "\n{% if is_incremental() %}\n")
        .replace("]]", "\n{% endif %}\n")
        .replace("THIS", "{{ this }}");
    let creations: String = tables.iter().map(|table| format!("      - create table raw.{table}\n")).collect();
    let mut files = support::project(
        &[("m", &format!("{{{{ config(materialized='incremental', {config}) }}}}\n{sql}"))],
        &format!("steps:\n  - sql:\n      - create schema raw\n{creations}"),
    );
    let sources = format!("sources: [{{name: raw, tables: [{{name: {}}}]}}]", names.join("}, {name: "));
    files.insert("models/sources.yml".to_owned(), sources.into_bytes());
    files
}
