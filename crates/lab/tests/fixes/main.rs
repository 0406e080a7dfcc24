//! The audit's advice. Each test plays the changed files itself, and does not take the audit's word for it.

mod advice;
mod mends;
mod property;
#[path = "../support/mod.rs"]
mod support;

use lookback_lab::report::{Drift, Fix, Outcome, Standing};
use support::{Files, play, project};

/// A project whose one model is called `model`. `{inc: …}` stands for an `is_incremental()` branch, and `THIS` for its table.
fn scenario(config: &str, sql: &str, steps: &str) -> Files {
    let sql = sql
        .replace("{inc:", "\n{% if is_incremental() %}\n")
        .replace(":inc}", "\n{% endif %}\n")
        .replace("THIS", "{{ this }}");
    let separator = if config.is_empty() { "" } else { ", " };
    project(&[("model", &format!("{{{{ config(materialized='incremental'{separator}{config}) }}}}\n{sql}"))], steps)
}

/// Steps a day apart from 10 March, each with some SQL and a run.
fn daily(statements: &[&str]) -> String {
    let step = |(day, sql): (usize, &&str)| {
        let lines: String = sql.split(';').map(|statement| format!("      - {:?}\n", statement.trim())).collect();
        format!("  - at: 2026-03-{} 06:00:00\n    sql:\n{lines}    dbt: run\n", 10 + day)
    };
    format!("steps:\n{}", statements.iter().enumerate().map(step).collect::<String>())
}

fn drifts<'a>(outcome: &'a Outcome, model: &'a str) -> impl Iterator<Item = &'a Drift> {
    outcome.steps.iter().filter_map(move |step| step.drift.as_ref()?.get(model))
}

/// The model's drift at the last step where it is wrong.
fn wrong_drift(files: &Files) -> Drift {
    let outcome = play(files.clone());
    let wrong = drifts(&outcome, "model").filter(|drift| drift.standing == Standing::Wrong).last();
    wrong.unwrap_or_else(|| panic!("the model is never wrong: {:#?}", outcome.steps.last().unwrap().commands)).clone()
}

fn with_fix(files: &Files, fix: &Fix) -> Files {
    let mut files = files.clone();
    files.extend(fix.files.iter().map(|(path, text)| (path.clone(), text.clone().into_bytes())));
    files
}

fn assert_mends(files: &Files, fix: &Fix) {
    let outcome = play(with_fix(files, fix));
    assert!(outcome.steps.iter().flat_map(|step| &step.commands).all(|command| command.ok), "{fix:#?}");
    assert!(drifts(&outcome, "model").all(|drift| drift.standing == Standing::Right), "{fix:#?}");
}

/// The lines that a fix adds, each on one line and with single spaces.
fn added(fix: &Fix) -> String {
    let lines = fix.diff.iter().flat_map(|diff| diff.lines()).filter(|line| !line.starts_with("+++"));
    lines.filter_map(|line| line.strip_prefix('+')).flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}
