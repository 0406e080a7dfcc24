//! What is said, and what is withheld.

use super::support::{Files, in_repository, play, read_folder};
use super::{added, assert_mends, daily, drifts, scenario, wrong_drift};
use lookback_lab::Scenario;
use lookback_lab::report::{Cause, Change, Drift, RepairKind, Standing, Tried};

const FILTERED: &str = "select * from events {inc: where seen_at > (select max(seen_at) from THIS) :inc}";
const LATE: [&str; 2] = [
    "create table events as select 1 as id, timestamp '2026-03-09 12:00' as seen_at",
    "insert into events values (2, '2026-03-05 20:00')",
];

fn windows(drift: &Drift) -> Vec<[Option<f64>; 2]> {
    let of = |cause: &Cause| match cause {
        Cause::BeforeCutoff(left) => {
            Some([left.smallest_window, left.smallest_window_afterwards].map(|it| Some(it?.amount)))
        }
        _ => None,
    };
    drift.rows.iter().filter_map(|row| of(&row.cause)).collect()
}

#[test]
fn a_window_that_would_write_rows_twice_is_not_advised() {
    assert_eq!(windows(&wrong_drift(&scenario("unique_key='id'", FILTERED, &daily(&LATE)))), [[Some(4.0); 2]]);
    let appended = wrong_drift(&scenario("", FILTERED, &daily(&LATE)));
    assert_eq!(windows(&appended), [[None; 2]]);
    assert!(appended.advice.fixes.iter().all(|fix| fix.kinds.contains(&RepairKind::Key)), "{appended:#?}");
}

#[test]
fn the_workshop_under_append_is_not_told_to_widen_its_window() {
    let mut files = read_folder(&in_repository("lessons/orders"));
    let model = files.get_mut("models/orders_unsafe.sql").unwrap();
    *model = String::from_utf8_lossy(model).replace("delete+insert", "append").into_bytes();
    let view = Scenario::new(files).unwrap().view(&[]).unwrap();
    let focus = view.steps[1].focus.as_ref().unwrap();
    assert_eq!((windows(&focus.drift), focus.alternatives.len()), (vec![[None; 2]], 0));
}

#[test]
fn a_sketch_has_no_advice_and_a_slider_that_moves_nothing_gives_none() {
    let mut files = read_folder(&in_repository("lessons/orders"));
    let at_second_step = |view: lookback_lab::report::View| windows(&view.steps[1].focus.as_ref().unwrap().drift);
    let scenario = Scenario::new(files.clone()).unwrap();
    assert_eq!(at_second_step(scenario.view(&[]).unwrap()), [[Some(16.0), Some(17.0)]]);
    assert_eq!(at_second_step(scenario.sketch(&[]).unwrap()), [[None; 2]]);
    let model = files.get_mut("models/orders_unsafe.sql").unwrap();
    *model = String::from_utf8_lossy(model).replace("{{ var(\"lookback_days\") }}", "5").into_bytes();
    assert_eq!(at_second_step(Scenario::new(files).unwrap().view(&[]).unwrap()), [[None; 2]]);
}

#[test]
fn a_change_that_mends_only_some_rows_is_no_fix() {
    let steps = [LATE[0], LATE[1], "delete from events where id = 1"];
    let drift = wrong_drift(&scenario("unique_key='id'", FILTERED, &daily(&steps)));
    assert_eq!((drift.advice.fixes.len(), drift.advice.tried), (0, Tried::All));
    assert_eq!(drift.advice.partial_fixes[0].kinds, [RepairKind::Window]);
    let mended: Vec<_> = drift.rows.iter().map(|row| (row.key.as_str(), row.mended_by.len())).collect();
    assert_eq!(mended, [("id=2", 1), ("id=1", 0)]);
}

/// The model is edited at the second step.
fn edited(config: &str, old: &str, new: &str, steps: &[&str]) -> Files {
    let steps = daily(steps)
        .replace("2026-03-11 06:00:00\n", "2026-03-11 06:00:00\n    files: {models/model.sql: steps/new.sql}\n");
    let mut files = scenario(config, old, &steps);
    files.insert("steps/new.sql".to_owned(), scenario(config, new, "").remove("models/model.sql").unwrap());
    files
}

#[test]
fn an_edit_of_the_model_takes_a_full_refresh_unless_the_model_forbids_one() {
    let steps = [LATE[0], "insert into events values (2, '2026-03-10 20:00')"];
    let (old, new) = (FILTERED.replace('*', "*, 1 as rate"), FILTERED.replace('*', "*, 2 as rate"));
    let advice = wrong_drift(&edited("unique_key='id'", &old, &new, &steps)).advice;
    assert_eq!((&advice.fixes[0].changes, &advice.fixes[0].diff), (&vec![Change::FullRefresh { step: 2 }], &None));
    assert!(advice.refresh_mends);

    let advice = wrong_drift(&edited("unique_key='id', full_refresh=false", &old, &new, &steps)).advice;
    assert!(!advice.refresh_mends && advice.fixes.iter().all(|fix| fix.diff.is_some()), "{advice:#?}");
}

#[test]
fn the_diff_is_of_the_file_that_a_step_puts_in_the_models_place() {
    let files = edited("unique_key='id'", "select * from events", FILTERED, &LATE);
    let fixes = wrong_drift(&files).advice.fixes;
    let fix = fixes.iter().find(|fix| fix.diff.is_some()).unwrap();
    assert!(fix.diff.as_ref().unwrap().starts_with("--- a/steps/new.sql\n+++ b/steps/new.sql\n"), "{fix:#?}");
    assert_mends(&files, fix);
}

#[test]
fn a_child_is_mended_in_its_parent() {
    let mut files = scenario("unique_key='id'", "select * from {{ ref('parent') }}", &daily(&LATE));
    let parent = scenario("unique_key='id'", FILTERED, "").remove("models/model.sql").unwrap();
    files.insert("models/parent.sql".to_owned(), parent);
    let fixes = wrong_drift(&files).advice.fixes;
    assert_eq!(fixes[0].model, "parent");
    assert_mends(&files, &fixes[0]);
}

#[test]
fn a_shared_var_is_left_alone_when_it_would_spoil_another_table() {
    let by_var = FILTERED.replace("THIS)", "THIS) - to_days({{ var('days') }} - 2)");
    let mut files = scenario("unique_key='id'", &by_var, &daily(&[LATE[0], LATE[1]]));
    assert_eq!(added(&wrong_drift(&files).advice.fixes[0]), "vars: {days: 6}");
    let log = scenario("", &by_var.replace("* from events", "* from (select * from events where id = 1)"), "");
    files.insert("models/log.sql".to_owned(), log["models/model.sql"].clone());
    let fixes = wrong_drift(&files).advice.fixes;
    assert!(!fixes.is_empty() && fixes.iter().all(|fix| fix.files.keys().eq(["models/model.sql"])), "{fixes:#?}");
}

#[test]
fn a_fix_says_how_many_rows_it_reads() {
    let fix = &wrong_drift(&scenario("unique_key='id'", FILTERED, &daily(&LATE))).advice.fixes[0];
    assert_eq!((fix.rows_read_before, fix.rows_read), (1, 3));
}

#[test]
fn nothing_is_tried_on_a_large_scenario() {
    let many =
        "create table events as select range as id, timestamp '2026-03-09 12:00' as seen_at from range(3, 450000)";
    let mut options = lookback_lab::PlayOptions::default();
    options.tables = Some(Vec::new());
    let outcome =
        Scenario::new(scenario("unique_key='id'", FILTERED, &daily(&[many, LATE[1]]))).unwrap().play(&options).unwrap();
    let drift = drifts(&outcome, "model").last().unwrap();
    assert_eq!(
        (drift.standing, drift.advice.tried, windows(drift)),
        (Standing::Wrong, Tried::Nothing, vec![[None; 2]])
    );
}

#[test]
fn a_file_keeps_its_line_endings_and_its_mark() {
    let mut files = scenario("unique_key='id'", FILTERED, &daily(&LATE));
    let model = files.get_mut("models/model.sql").unwrap();
    *model = format!("\u{feff}-- café €\r\n{}", String::from_utf8_lossy(model).replace('\n', "\r\n")).into_bytes();
    let outcome = play(files.clone());
    let fix = &drifts(&outcome, "model").last().unwrap().advice.fixes[0];
    let (before, after) = (String::from_utf8_lossy(&files["models/model.sql"]), &fix.files["models/model.sql"]);
    assert_eq!(after.replace(" - interval '4 days'", ""), before);
}

/// The last change of each fix that is offered, and whether any row is given a window.
fn offered(config: &str, sql: &str, steps: &[&str]) -> (Vec<RepairKind>, bool) {
    let drift = wrong_drift(&scenario(config, sql, &daily(steps)));
    let has_window = |cause| serde_json::to_value(cause).unwrap()["smallest_window"].is_object();
    let kinds = drift.advice.fixes.iter().chain(&drift.advice.partial_fixes).map(|fix| fix.kinds.last().copied());
    (kinds.flatten().collect(), drift.rows.iter().any(|row| has_window(&row.cause)))
}

#[test]
fn no_window_is_advised_that_only_happens_to_reach_the_start_of_a_group() {
    let steps = [
        "create table events as select 1 as id, 'a' as site, timestamp '2026-03-01 09:00' as seen_at
            union all select 2, 'a', timestamp '2026-03-09 09:00'",
        "insert into events values (3, 'a', '2026-03-10 20:00')",
    ];
    let (by_clock, by_watermark) = (
        "{inc: where seen_at >= current_date - 3 :inc}",
        "{inc: where seen_at > (select max(seen_at) from THIS) :inc}",
    );
    let models = [
        ("month", format!("select date_trunc('month', seen_at) as month, count(*) from events {by_clock} group by 1")),
        ("site", format!("select site, count(*), max(seen_at) as seen_at from events {by_watermark} group by 1")),
        ("id", format!("select *, lead(id) over (partition by site order by seen_at) from events {by_watermark}")),
        ("id", format!("select *, id / (select sum(id) from events) as share from events {by_watermark}")),
    ];
    for (key, sql) in models {
        let (kinds, has_window) = offered(&format!("unique_key='{key}'"), &sql, &steps);
        assert!(!has_window && !kinds.contains(&RepairKind::Window), "{sql}: {kinds:?}");
    }
}

#[test]
fn a_time_that_is_cut_to_its_day_is_not_compared_strictly() {
    let sql = "select * from events {inc: where seen_at::date >= (select max(seen_at)::date from THIS) :inc}";
    let steps = daily(&[LATE[0], "insert into events values (2, '2026-03-10 20:00')"]);
    let fixes = wrong_drift(&scenario("", sql, &steps)).advice.fixes;
    assert!(!fixes.is_empty() && fixes.iter().all(|fix| !added(fix).contains("::date > ")), "{fixes:#?}");
}

#[test]
fn no_column_is_added_inside_a_loop() {
    let list = "{% for name in ['id', 'seen_at'] %}{{ name }}{{ ', ' if not loop.last }}{% endfor %}";
    let steps = [
        "create table events as select 1 as id, timestamp '2026-03-09' as seen_at, timestamp '2026-03-09' as loaded_at",
        "insert into events values (2, '2026-03-05', '2026-03-10')",
    ];
    assert_eq!(offered("unique_key='id'", &FILTERED.replace('*', list), &steps).0, [RepairKind::Window]);
}
