//! Grades an answer to an exercise on the tables that it builds.
//!
//! The scenario is played twice: as written, to learn what each table should hold, and with the learner's files.
//! Nothing that a learner writes can move the first.

mod commands;
mod preview;
mod reads;
mod rows;
mod rubric;
mod sources;

pub use preview::Preview;
pub use rubric::{FILE, Rubric};

use lookback_dbt::Vars;
use lookback_player::checks::observe;
use lookback_player::{Playthrough, Scenario};
use lookback_report::lesson::{Fault, Feedback, Grade, GradeStatus, GradedStep};
use lookback_report::{Edits, FORMAT, Text};
use lookback_sql::{Error, ErrorKind, Result, Value};
use rubric::Demand;

/// How many faults of a step are listed.
const LISTED_FAULTS: usize = 5;

pub fn grade(scenario: &Scenario, rubric: &Rubric, edits: &Edits) -> Result<Grade> {
    let truth = scenario.history(Vars::default())?;
    let mut answer = scenario.start(Vars::default());
    lay_over(&mut answer, edits.iter().filter(|(path, _)| rubric.exercise.edit.contains(path)));

    let (mut steps, mut feedback, mut batch) = (Vec::new(), Vec::new(), None);
    for (at, step) in scenario.script.steps.iter().enumerate() {
        let before = answer.database.clone();
        let faults = match answer.apply(step) {
            Ok(()) => judge(scenario, rubric, at, &truth[at], &answer, feedback.is_empty())?,
            Err(error) => vec![(Text::new(), stopped(&error))],
        };
        steps.push(GradedStep {
            name: step.name.clone(),
            at: Value::Timestamp(answer.database.clock()).to_string(),
            hidden: step.hidden,
            passed: faults.is_empty(),
            rows_read: reads::in_step(&before, &answer, rubric),
        });
        if feedback.is_empty() && !faults.is_empty() {
            feedback.extend(faults.into_iter().map(|(why, fault)| Feedback { step: at + 1, why, fault }));
            batch = Some(sources::batch(step, at.checked_sub(1).map(|previous| &truth[previous]), &truth[at]));
        }
    }
    let (rows_read, par) = (steps.iter().map(|step| step.rows_read).sum(), rubric.exercise.par);
    let status = match par {
        _ if !feedback.is_empty() => GradeStatus::Failed,
        Some(par) if rows_read > par as usize => GradeStatus::OverPar,
        _ => GradeStatus::Passed,
    };
    let unlisted = feedback.len().saturating_sub(LISTED_FAULTS);
    feedback.truncate(LISTED_FAULTS);
    Ok(Grade { format: FORMAT, status, rows_read, par, steps, feedback, unlisted, batch })
}

/// Changes the files of a playthrough that has not begun.
pub(crate) fn lay_over<'a>(state: &mut Playthrough, edits: impl Iterator<Item = (&'a String, &'a Option<String>)>) {
    let mut files = state.runner.files().clone();
    for (path, text) in edits {
        match text {
            Some(text) => files.insert(path, text.as_bytes()),
            None => _ = files.remove(path),
        }
    }
    state.runner.set_files(files);
}

/// What is wrong after the step at `at`, each with the author's words. `explain` asks the audit for causes.
fn judge(
    scenario: &Scenario,
    rubric: &Rubric,
    at: usize,
    truth: &Playthrough,
    answer: &Playthrough,
    explain: bool,
) -> Result<Vec<(Text, Fault)>> {
    let due = || rubric.expectations.iter().filter(|expectation| expectation.steps.contains(&at));
    let must_fail = due().find(|expectation| matches!(expectation.demand, Demand::Failure));
    // After either of these, the tables would only mislead.
    let tampering = || sources::tampering(truth, answer, &rubric.exercise.edit);
    if let Some(fault) = commands::failure(answer, must_fail.is_some()).or_else(tampering) {
        return Ok(vec![(Text::new(), fault)]);
    }
    let mut faults = Vec::new();
    faults.extend(must_fail.and_then(|expectation| Some((expectation.why.clone(), commands::success(answer)?))));
    for expectation in due() {
        let Demand::Rows(wanted) = &expectation.demand else { continue };
        let in_query = |error: Error| error.context(&format!("after step {}", at + 1)).placed(wanted.equals.place());
        let expected = observe(scenario, truth, wanted.equals.key()).map_err(in_query)?;
        let found = rows::faults(scenario, answer, wanted, &expected, explain)?;
        faults.extend(found.into_iter().map(|fault| (expectation.why.clone(), fault)));
    }
    Ok(faults)
}

fn stopped(error: &Error) -> Fault {
    let message = error.to_string();
    if error.kind() == ErrorKind::Unsupported { Fault::Unsupported { message } } else { Fault::StepFailed { message } }
}
