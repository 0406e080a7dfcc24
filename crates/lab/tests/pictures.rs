//! The general views, as the engine works them out.

mod support;

use lookback_lab::Scenario;
use serde_json::{Value, json};
use support::{in_repository, project, read_folder};

const MODEL: &str = "{{ config(materialized='incremental', unique_key='id', incremental_strategy=STRATEGY) }}
select * from raw {% if is_incremental() %} where day >= (select max(day) from {{ this }}) - {{ var('days') }} {% endif %}";

/// Row 1 is loaded; then row 2 arrives, three days late.
fn scenario(picture: &str) -> Result<Scenario, String> {
    let [merged, appended] = ["'merge'", "'append'"].map(|strategy| MODEL.replace("STRATEGY", strategy));
    let script = format!(
        "focus: {{model: merged}}\ncontrols: [{{var: days, options: [2, 3]}}]\npictures: [{picture}]\nsteps:
  - {{sql: \"create table raw as select 1 as id, date '2026-10-05' as day\", dbt: run}}
  - {{sql: \"insert into raw values (2, '2026-10-02')\", dbt: run}}"
    );
    Scenario::new(project(&[("merged", &merged), ("appended", &appended)], &script)).map_err(|problem| problem.message)
}

fn drawn(picture: &str) -> Value {
    serde_json::to_value(&scenario(picture).unwrap().view(&[]).unwrap().steps[1].pictures[0]).unwrap()
}

#[test]
fn a_bar_that_differs_from_what_it_should_be_is_wrong() {
    let bars = drawn(
        "{kind: bars, sql: 'select id, (select count(*) from merged where merged.id = raw.id), 1 from raw order by 1'}",
    );
    let wrong: Vec<_> = bars["drawing"]["bars"].as_array().unwrap().iter().map(|bar| &bar["wrong"]).collect();
    assert_eq!(wrong, [false, true]);
    assert!(drawn("{kind: bars, sql: select id from raw}")["error"].as_str().unwrap().contains("a label and a number"));
}

#[test]
fn a_version_holds_from_its_start_and_not_at_its_end() {
    let sql = "select 1, id, day, lead(day) over (order by day) from raw";
    let picture = drawn(&format!("{{kind: validity, sql: '{sql}', at: select max(day) from raw}}"));
    let versions = picture["drawing"]["lines"][0]["versions"].as_array().unwrap();
    let picked: Vec<_> = versions.iter().map(|version| json!([version["label"], version["picked"]])).collect();
    assert_eq!(picked, [json!(["2", false]), json!(["1", true])]);
}

#[test]
fn side_by_side_counts_the_work_of_each_strategy() {
    let models = &drawn("{kind: side-by-side, models: [merged, appended], columns: id}")["drawing"]["models"];
    assert_eq!([&models[0]["work"]["searched"], &models[1]["work"]["searched"]], [1, 0]);
    assert_eq!(models[0]["finding"], json!({"code": "rows-wrong", "missing": 1, "stale": 0, "extra": 0}));
    assert_eq!(models[1]["finding"]["extra"], 1);
    assert_eq!(models[1]["table"]["columns"].as_array().unwrap().len(), 1);
    assert!(drawn("{kind: side-by-side, models: merged, columns: dya}")["error"].as_str().unwrap().contains("day"));
}

#[test]
fn each_cell_of_a_grid_is_a_replay() {
    let grid = drawn("{kind: grid, rows: days, models: [merged, appended], sql: 'select count(*) from {model}'}");
    let cells = grid["drawing"]["cells"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
    let cells: Vec<_> =
        cells.map(|cell| format!("{} {}", cell["finding"]["code"], cell["value"]).replace('"', "")).collect();
    assert_eq!(cells, ["rows-wrong 1", "rows-wrong 2", "right 2", "rows-wrong 3"]);
}

#[test]
fn mistakes_are_named() {
    for (picture, message) in [
        ("{kind: bar}", "bars"),
        ("{kind: runs, sql: x}", "sql"),
        ("{kind: grid, rows: days}", "either `columns` or `models`"),
        ("{kind: side-by-side, models: [merge]}", "merged"),
    ] {
        let problem = scenario(picture).and_then(|scenario| scenario.view(&[]).map_err(|problem| problem.message));
        assert!(problem.unwrap_err().contains(message), "{picture}");
    }
}

#[test]
fn a_choice_that_drops_the_wrong_column_is_no_remedy() {
    let lesson = Scenario::new(read_folder(&in_repository("lessons/schema-change"))).unwrap();
    let step = &lesson.view(&[]).unwrap().steps[1];
    let grid = serde_json::to_value(&step.pictures[0].drawing).unwrap();
    assert_eq!(grid["cells"][0][0]["finding"], json!({"code": "column-missing", "column": "channel"}));
    let focus = step.focus.as_ref().unwrap();
    assert_eq!((focus.matches, focus.alternatives.len()), (Some(false), 0));
}

#[test]
fn side_by_side_is_drawn_before_its_tables_have_every_column() {
    let lesson = Scenario::new(read_folder(&in_repository("lessons/schema-change"))).unwrap();
    let first = serde_json::to_value(&lesson.view(&[]).unwrap().steps[0].pictures[1].drawing).unwrap();
    assert_eq!(first["models"][0]["table"]["rows"][0]["cells"], json!(["1", "100"]));
}
