//! The general views that a scenario chooses among with `pictures`. Each is worked out for every step on show.
//!
//! `read` turns an entry into a `Spec`, and the module of its kind turns a step into a `Drawing`. None knows a lesson.

mod bars;
mod finding;
mod grid;
mod read;
mod runs;
mod side_by_side;
mod validity;

use lookback_dbt::Vars;
use lookback_player::view::{Page, Pictures};
use lookback_player::{Playthrough, Scenario};
use lookback_report::StepView;
use lookback_report::pictures::{Drawing, Finding, Picture};
use lookback_sql::{Error, ErrorKind, Result, Table};
use lookback_yaml::position_among;
use read::{Kind, Spec};

/// The most bars, or versions, that a picture has room for.
const MOST_MARKS: usize = 60;

/// The scenario, ready to be shown with its pictures. It fails if one of them is badly written.
pub fn page(scenario: Scenario) -> Result<Page> {
    let specs = Spec::read_all(scenario.script.pictures.as_ref(), &scenario.script.controls)?;
    Ok(Page::new(scenario, Some(Box::new(Specs(specs)))))
}

struct Specs(Vec<Spec>);

impl Pictures for Specs {
    fn draw(
        &self,
        scenario: &Scenario,
        focus: Option<&str>,
        vars: &Vars,
        history: &[Playthrough],
        steps: &mut [StepView],
    ) -> Result<()> {
        for spec in &self.0 {
            check_models(spec, history)?;
            let each_step =
                |draw: &dyn Fn(&Playthrough) -> Result<Drawing>| shown(scenario, history).map(draw).collect();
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

    /// A grid is of other replays, and so says nothing of this one.
    fn mark_a_fault(&self, step: &StepView) -> bool {
        let is_right = |finding: &Finding| {
            use Finding::*;
            matches!(finding, Right | ColumnRemoved { .. } | ColumnLeftOver { .. } | Empty | Absent)
        };
        step.pictures.iter().filter_map(|picture| picture.drawing.as_ref()).any(|drawing| match drawing {
            Drawing::Bars(chart) => chart.bars.iter().any(|bar| bar.wrong),
            Drawing::Validity(chart) => chart.lines.iter().flat_map(|line| &line.versions).any(|version| version.wrong),
            Drawing::SideBySide(sides) => !sides.models.iter().all(|side| is_right(&side.finding)),
            Drawing::Runs(runs) => {
                runs.runs.iter().filter_map(|run| run.write.as_ref()).any(|write| write.repeated > 0)
            }
            Drawing::Loads => step.commands.iter().filter_map(|command| command.load.as_ref()).any(|load| !load.intact),
            Drawing::Grid(_) => false,
        })
    }
}

/// The state after each step that is not hidden.
fn shown<'a>(scenario: &'a Scenario, history: &'a [Playthrough]) -> impl Iterator<Item = &'a Playthrough> {
    scenario.script.steps.iter().zip(history).filter(|(step, _)| !step.hidden).map(|(_, state)| state)
}

/// A model may come or go with a step, but some step must have it.
fn check_models(spec: &Spec, history: &[Playthrough]) -> Result<()> {
    let projects: Vec<_> = history.iter().filter_map(|state| state.project().ok()).collect();
    if projects.is_empty() {
        return Ok(());
    }
    let mut known = Vec::new();
    for name in projects.iter().flat_map(|project| project.models()).map(|model| model.name.as_str()) {
        if !known.contains(&name) {
            known.push(name);
        }
    }
    spec.models().iter().try_for_each(|name| position_among(name, &known, "model").map(drop))
}

/// The error for a query whose columns are not those that its picture needs.
fn misshapen(table: &Table, needed: &str) -> Error {
    let columns: Vec<_> = table.fields().iter().map(|field| format!("{} {}", field.name, field.ty)).collect();
    ErrorKind::InvalidInput.error(format!("the query gives ({})", columns.join(", "))).help(format!("select {needed}"))
}
