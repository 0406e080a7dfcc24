//! The general views that a scenario chooses among with `pictures`. Each is worked out for every step on show.

mod bars;
mod finding;
mod grid;
mod read;
pub(crate) mod report;
mod runs;
mod side_by_side;
mod validity;

pub(crate) use read::Spec;

use crate::Scenario;
use crate::playthrough::Playthrough;
use crate::report::StepView;
use crate::scenario::position_among;
use lookback_dbt::Vars;
use lookback_sql::{Error, ErrorKind, Result, Table};
use read::Kind;
use report::{Drawing, Finding, Picture};

/// The most bars, or versions, that a picture has room for.
const MOST_MARKS: usize = 60;

/// Gives each of `steps` its pictures. `history` has the hidden steps too, and was played with `vars`.
pub(crate) fn draw(
    scenario: &Scenario,
    focus: Option<&str>,
    vars: &Vars,
    history: &[Playthrough],
    steps: &mut [StepView],
) -> Result<()> {
    for spec in &scenario.script.pictures {
        check_models(spec, history)?;
        let each_step = |draw: &dyn Fn(&Playthrough) -> Result<Drawing>| shown(scenario, history).map(draw).collect();
        let drawings: Vec<Result<Drawing>> = match &spec.kind {
            Kind::Bars(bars) => each_step(&|state| bars::draw(scenario, state, bars)),
            Kind::Validity(validity) => each_step(&|state| validity::draw(scenario, state, validity)),
            Kind::SideBySide(tables) => each_step(&|state| {
                side_by_side::check_columns(tables, history)?;
                side_by_side::draw(scenario, state, focus, tables)
            }),
            Kind::Grid(grid) => grid::draw(scenario, focus, vars, grid)?.into_iter().map(Ok).collect(),
            Kind::Runs => each_step(&|state| runs::draw(scenario, state, focus)),
            Kind::Loads => each_step(&|_| Ok(Drawing::Loads)),
        };
        for (step, drawing) in steps.iter_mut().zip(drawings) {
            step.pictures.push(Picture {
                label: spec.label.clone(),
                labels: spec.labels.clone(),
                error: drawing.as_ref().err().map(Error::to_string),
                drawing: drawing.ok(),
            });
        }
    }
    Ok(())
}

/// Whether a picture of this step shows something wrong. A grid is of other replays, and so says nothing of this one.
pub(crate) fn marks_a_fault(step: &StepView) -> bool {
    let is_right = |finding: &Finding| {
        use Finding::*;
        matches!(finding, Right | ColumnRemoved { .. } | ColumnLeftOver { .. } | Empty | Absent)
    };
    step.pictures.iter().filter_map(|picture| picture.drawing.as_ref()).any(|drawing| match drawing {
        Drawing::Bars(chart) => chart.bars.iter().any(|bar| bar.wrong),
        Drawing::Validity(chart) => chart.lines.iter().flat_map(|line| &line.versions).any(|version| version.wrong),
        Drawing::SideBySide(sides) => !sides.models.iter().all(|side| is_right(&side.finding)),
        Drawing::Runs(runs) => runs.runs.iter().filter_map(|run| run.write.as_ref()).any(|write| write.repeated > 0),
        Drawing::Loads => step.commands.iter().filter_map(|command| command.load.as_ref()).any(|load| !load.intact),
        Drawing::Grid(_) => false,
    })
}

/// The state after each step that is not hidden.
fn shown<'a>(scenario: &'a Scenario, history: &'a [Playthrough]) -> impl Iterator<Item = &'a Playthrough> {
    scenario.script.steps.iter().zip(history).filter(|(step, _)| !step.hidden).map(|(_, state)| state)
}

/// A model may come or go with a step, but some step must have it.
fn check_models(spec: &Spec, history: &[Playthrough]) -> Result<()> {
    let projects: Vec<_> = history.iter().filter_map(|state| state.project().ok()).collect();
    let mut known = Vec::new();
    for name in projects.iter().flat_map(|project| project.models()).map(|model| model.name.as_str()) {
        known.extend((!known.contains(&name)).then_some(name));
    }
    let mut named = spec.models().iter().filter(|_| !projects.is_empty());
    named.try_for_each(|name| position_among(name, &known, "model").map(drop))
}

/// The error for a query whose columns are not those that its picture needs.
fn misshapen(table: &Table, needed: &str) -> Error {
    let columns: Vec<_> = table.fields().iter().map(|field| format!("{} {}", field.name, field.ty)).collect();
    ErrorKind::InvalidInput.error(format!("the query gives ({})", columns.join(", "))).help(format!("select {needed}"))
}
