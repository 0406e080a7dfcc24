//! `grid`: the scenario replayed for each pair of choices.

use crate::finding::finding;
use crate::read::{self, Settings, options};
use crate::shown;
use lookback_dbt::Vars;
use lookback_player::audit::Audit;
use lookback_player::checks::{observe, single_value};
use lookback_player::script::Control;
use lookback_player::{Playthrough, Scenario};
use lookback_report::pictures::{Drawing, Finding, Grid, GridCell};
use lookback_sql::Result;

/// One drawing for each step on show.
pub(crate) fn draw(scenario: &Scenario, focus: Option<&str>, vars: &Vars, spec: &read::Grid) -> Result<Vec<Drawing>> {
    let others =
        scenario.script.controls.iter().enumerate().filter(|(at, _)| *at != spec.rows && Some(*at) != spec.columns);
    let settings: Settings = others.map(|(_, control)| vars.text(control.var.key())).collect();
    if let Some((_, drawings)) = spec.replays.0.borrow().as_ref().filter(|(known, _)| *known == settings) {
        return Ok(drawings.clone());
    }
    let drawings = replay(scenario, focus, vars, spec)?;
    spec.replays.0.replace(Some((settings, drawings.clone())));
    Ok(drawings)
}

fn replay(scenario: &Scenario, focus: Option<&str>, vars: &Vars, spec: &read::Grid) -> Result<Vec<Drawing>> {
    let controls = &scenario.script.controls;
    let (rows, columns) = (&controls[spec.rows], spec.columns.map(|at| &controls[at]));
    let names = || spec.models.iter().map(|model| model.key().to_owned()).collect();
    let blank = Grid {
        rows: rows.var.key().to_owned(),
        columns: columns.map(|control| control.var.key().to_owned()),
        headings: columns.map_or_else(names, |control| options(control).to_vec()),
        cells: vec![Vec::new(); options(rows).len()],
        measure: spec.measure.clone(),
    };
    let mut grids = vec![blank; scenario.script.steps.iter().filter(|step| !step.hidden).count()];
    for (row, option) in options(rows).iter().enumerate() {
        let vars = with(vars, rows, option)?;
        let mut add_column = |history: &Result<Vec<Playthrough>>, model: &str| match history {
            Ok(history) => grids.iter_mut().zip(shown(scenario, history)).for_each(|(grid, state)| {
                grid.cells[row].push(cell(scenario, state, model, focus == Some(model), spec));
            }),
            // A step's own SQL may rest on a table that this choice never builds.
            Err(error) => grids.iter_mut().for_each(|grid| {
                grid.cells[row].push(GridCell { finding: Finding::Failed { message: error.to_string() }, value: None });
            }),
        };
        if let Some(columns) = columns {
            let model =
                focus.ok_or_else(|| spec.node.error("this grid has no model").help("name one under `focus`"))?;
            for option in options(columns) {
                add_column(&scenario.history(with(&vars, columns, option)?), model);
            }
        } else {
            let history = scenario.history(vars);
            spec.models.iter().for_each(|model| add_column(&history, model.key()));
        }
    }
    Ok(grids.into_iter().map(Drawing::Grid).collect())
}

fn with(vars: &Vars, control: &Control, option: &str) -> Result<Vars> {
    let mut moved = vars.clone();
    moved.set(control.var.key(), &control.value_at(option)?);
    Ok(moved)
}

fn cell(scenario: &Scenario, state: &Playthrough, model: &str, in_focus: bool, spec: &read::Grid) -> GridCell {
    let value = |sql: &str| single_value(&observe(scenario, state, sql).ok()?).ok()?.to_cell();
    GridCell {
        finding: finding(state, model, &Audit::new(scenario, state, model), in_focus),
        value: spec.sql.as_ref().and_then(|sql| value(&sql.key().replace("{model}", model))),
    }
}
