//! The `orders` lesson: its checks, and its page at each position of the controls.

mod support;

use lookback_lab::Scenario;
use lookback_lab::report::{Cause, Fate, MarkedRows, Verdict, View};
use support::{Files, in_repository, read_folder};

fn lesson() -> Files {
    read_folder(&in_repository("lessons/orders"))
}

fn view(column: &str, days: &str, operator: &str) -> View {
    Scenario::new(lesson())
        .unwrap()
        .view(&[("filter_column", column), ("lookback_days", days), ("operator", operator)])
        .unwrap()
}

/// The numbers, from 1, of the checks that fail.
fn failing(files: Files) -> Vec<usize> {
    let report = Scenario::new(files).unwrap().check(None).unwrap();
    assert_eq!(report.checks.len(), 12);
    (1..).zip(&report.checks).filter(|(_, check)| !check.passed).map(|(number, _)| number).collect()
}

#[test]
fn all_twelve_checks_pass() {
    assert_eq!(failing(lesson()), [0; 0]);
}

#[test]
fn each_check_fails_when_its_subject_is_broken() {
    let current = "models/orders_current.sql";
    let breakages = [
        (1, "seeds/raw_orders.csv", "2026-10-18 08:30:00", ""),
        (1, "scenario.yml", "dbt: [seed, test --select raw_orders]", "dbt: [seed, run, test --select raw_orders]"),
        (
            2,
            "models/orders_unsafe.sql",
            "{{ ref('raw_orders') }}",
            "(select * from {{ ref('raw_orders') }} where order_id > 1)",
        ),
        (3, current, "where ingested_at", "where source_updated_at"),
        (4, current, "where ingested_at", "where not is_deleted and ingested_at"),
        (5, current, "delete+insert", "append"),
        (6, "dbt_project.yml", "lookback_days: 2", "lookback_days: 16"),
        (7, current, "unique_key='order_id'", ""),
        (8, "steps/3-correction.csv", "2026-10-20 07:30:00", "2026-10-03 08:30:00"),
        (9, "models/daily_revenue.sql", "where not is_deleted", ""),
        (10, current, "where ingested_at", "where order_id <> 3 and ingested_at"),
        (11, "seeds/schema.yml", "[not_null, unique]", "[not_null, {unique: {config: {severity: warn}}}]"),
        (12, "scenario.yml", "[seed, test --select raw_orders, run]", "[seed, run, test --select raw_orders]"),
    ];
    for (check, path, sound, broken) in breakages {
        let mut files = lesson();
        let text = String::from_utf8(files[path].clone()).unwrap();
        assert!(text.contains(sound), "{path} has no `{sound}`");
        files.insert(path.to_owned(), text.replace(sound, broken).into_bytes());
        assert!(failing(files).contains(&check), "check {check} still passes with `{broken}` in {path}");
    }
}

#[test]
fn the_safe_model_is_never_blamed() {
    let steps = support::play(lesson()).steps;
    let causes =
        steps.iter().filter_map(|step| step.drift.as_ref()?.get("orders_current")).flat_map(|drift| &drift.causes);
    // The duplicated key of the last step stops the run.
    assert_eq!(causes.collect::<Vec<_>>(), [&Cause::AwaitingRun]);
}

#[test]
fn the_dashboard_follows_the_controls() {
    let positions = [
        ("source_updated_at", "2", ">=", "170.00", Verdict::Wrong),
        ("source_updated_at", "15", ">=", "170.00", Verdict::Wrong),
        ("source_updated_at", "16", ">=", "250.00", Verdict::RepairedByWindow),
        ("source_updated_at", "16", ">", "170.00", Verdict::Wrong),
        ("ingested_at", "0", ">=", "250.00", Verdict::Repaired),
        ("ingested_at", "16", ">=", "250.00", Verdict::Repaired),
        ("order_date", "2", ">=", "150.00", Verdict::Wrong),
        ("order_date", "0", ">=", "350.00", Verdict::Wrong),
    ];
    for (column, days, operator, shown, verdict) in positions {
        let view = view(column, days, operator);
        let figures = &view.steps[view.opening_step].figures;
        let found = (figures[0].value.as_deref(), figures[1].value.as_deref(), view.verdict);
        assert_eq!(found, (Some(shown), Some("250.00"), verdict), "{column} {operator} {days} days");
    }
}

#[test]
fn the_opening_step_explains_the_late_order() {
    let view = view("source_updated_at", "2", ">=");
    let step = &view.steps[view.opening_step];
    let focus = step.focus.as_ref().unwrap();
    assert_eq!((view.steps.len(), view.opening_step, step.figures[0].gap.as_deref()), (3, 1, Some("-80.00")));

    let [row] = focus.drift.rows.as_slice() else { panic!("{:?}", focus.drift) };
    let Cause::BeforeCutoff(left) = &row.cause else { panic!("{row:?}") };
    assert_eq!((row.label["fr"].as_str(), left.value.as_str()), ("La commande 4", "2026-10-02 08:00:00"));
    assert_eq!(left.filter.cutoff.as_deref(), Some("2026-10-16 08:00:00"));
    assert_eq!(
        [left.smallest_window, left.smallest_window_afterwards].map(|window| window.unwrap().amount),
        [16.0, 17.0]
    );
    assert_eq!(focus.alternatives.iter().map(|setting| setting.value.as_str()).collect::<Vec<_>>(), ["ingested_at"]);

    let fates = |rows: &MarkedRows| rows.rows.iter().map(|row| row.fate).collect::<Vec<_>>();
    assert_eq!(fates(focus.source.as_ref().unwrap()), [Fate::Read, Fate::Read, Fate::Read, Fate::LeftOut]);
    assert_eq!(fates(focus.batch.as_ref().unwrap()), [Fate::Replaced; 3]);
    assert_eq!(fates(&focus.table), [Fate::Replaced, Fate::Replaced, Fate::Replaced, Fate::Missing]);
    let earliest = &focus.timeline.as_ref().unwrap().points[0];
    assert_eq!((earliest.key.as_str(), earliest.amount.as_deref(), earliest.fate), ("4", Some("80.00"), Fate::LeftOut));
}

#[test]
fn a_setting_that_no_control_offers_never_reaches_the_model() {
    let scenario = Scenario::new(lesson()).unwrap();
    for setting in
        [("operator", "is null or 1 >"), ("lookback_days", "22"), ("lookback_days", "2 days' --"), ("other", "1")]
    {
        assert!(scenario.view(&[setting]).unwrap_err().message.contains(setting.0), "{setting:?}");
    }
}

#[test]
fn the_view_counts_the_wrong_rows_and_gives_the_window_that_catches_up() {
    let view = view("source_updated_at", "2", ">=");
    let focus = |step: usize| view.steps[step].focus.as_ref().unwrap();
    let (before, wrong) = (focus(0), focus(view.opening_step));
    assert_eq!((before.wrong_rows.total, before.catch_up_window), (0, None));
    assert_eq!((wrong.wrong_rows.missing, wrong.wrong_rows.total), (1, 1));
    let Cause::BeforeCutoff(left_out) = &wrong.drift.rows[0].cause else { panic!("{:?}", wrong.drift) };
    assert!(wrong.catch_up_window.is_some() && wrong.catch_up_window == left_out.smallest_window_afterwards);
}

#[test]
fn a_var_that_no_file_mentions_is_named_with_the_one_that_was_meant() {
    let unused = lookback_lab::unused_vars(lesson(), "{operator: 'a, b: c', lookback_day: 3, zzz: {yyy: 1}}").unwrap();
    assert_eq!(unused, [("lookback_day".to_owned(), Some("lookback_days".to_owned())), ("zzz".to_owned(), None)]);
    let odd = [("models/m.sql", "select {{ var('look-back') }}, {{ var('fleet.days') }}")];
    assert_eq!(lookback_lab::unused_vars(odd, "{look-back: 1, fleet.days: 2}").unwrap(), []);
}
