//! Reading `scenario.yml`: what it allows, and what it says of a mistake.

mod support;

use lookback_lab::report::Verdict;
use lookback_lab::{PlayOptions, Scenario};
use support::project;

const MODEL: [(&str, &str); 1] =
    [("totals", "{{ config(materialized='incremental') }} select {{ var('days') }} as days, 1.50 as price")];

#[test]
fn a_mistake_names_its_line_and_a_way_forward() {
    let mistakes = [
        ("stpes: []", 2, "did you mean `steps`?"),
        ("steps: []", 2, "at least one step"),
        ("adapter: snowflak\nsteps: {dbt: run}", 2, "did you mean `snowflake`?"),
        ("steps:\n  - at: tomorrow", 3, "2026-10-18 06:00:00"),
        (
            "steps:\n  - dbt: run\n  - load: {table: raw.a, from: models/total.sql}",
            4,
            "did you mean `models/totals.sql`?",
        ),
        ("steps:\n  - files: {models/totals.sql: ../outside.sql}", 3, "stay inside it"),
        ("steps:\n  - dbt: run\n  - sql: update totals set dyas = 3", 4, "did you mean `days`?"),
        ("steps:\n  - dbt: [run --vars {days: 3}]", 3, "quotes"),
        ("steps:\n  - checks: {name: A, expect: {node: total, status: not run}}", 3, "did you mean `totals`?"),
        ("steps:\n  - checks: {name: A, expect: {table: totals}}", 3, "one of `value`, `rows` and `equals`"),
        ("focus: {model: total}\nsteps: {dbt: run}", 2, "did you mean `totals`?"),
        ("focus: {model: totals, row: \"{dys}\"}\nsteps: {dbt: run}", 2, "did you mean `days`?"),
        ("steps: {load: {table: raw., from: a.csv}}", 2, "`schema.table`"),
        ("controls: {var: weeks, options: [1]}\nsteps: {dbt: run}", 2, "under `vars:`"),
        ("controls: {var: days, range: {min: 5, max: 9}}\nsteps: {dbt: run}", 2, "from 5 to 9"),
        ("figures: {label: A, sql: select 1, currency: euros}\nsteps: {dbt: run}", 2, "three letters"),
    ];
    for (script, line, advice) in mistakes {
        let problem = Scenario::new(project(&MODEL, script)).and_then(|scenario| scenario.view(&[])).unwrap_err();
        assert_eq!((problem.file.as_deref(), problem.line), (Some("scenario.yml"), Some(line)), "{problem}");
        assert!(problem.message.contains(advice) && !problem.unsupported, "{problem}");
    }
}

#[test]
fn a_later_format_is_refused() {
    let refusal =
        |script: &str| Scenario::new([("dbt_project.yml", "name: a"), ("scenario.yml", script)]).err().unwrap();
    assert!(refusal("format: 2\nnew_key: 1").message.contains("update Lookback"));
}

#[test]
fn a_step_s_own_vars_win_over_the_caller_s() {
    let scenario = Scenario::new(project(&MODEL, "steps: [{dbt: run}, {dbt: \"run -f --vars '{days: 9}'\"}]")).unwrap();
    let mut options = PlayOptions::default();
    (options.vars, options.audit) = (Some("{days: 5}".to_owned()), false);
    let steps = scenario.play(&options).unwrap().steps;
    let days = steps.iter().map(|step| step.tables["totals"].clone().unwrap().rows[0][0].clone().unwrap());
    assert_eq!(days.collect::<Vec<_>>(), ["5", "9"]);
    assert!(steps[0].drift.is_none());
}

#[test]
fn checks_compare_numbers_by_value_and_say_what_they_found() {
    let assertions = [
        ("{sql: select price from totals, value: 1.5}", true, "1.50"),
        ("{sql: select price from totals, value: 1.501}", false, "1.50"),
        ("{sql: select days from totals, value: 2.4}", false, "2"),
        ("{sql: select days from totals, value: two}", false, "2"),
        ("{sql: select max(days) from totals where false, value: null}", true, "null"),
        ("{table: totals, rows: [[2, 1.5], [2, 1.5]]}", false, "no such row"),
        ("{table: full_refresh.totals, rows: [[2, 1.5]]}", true, "(2, 1.50)"),
        ("{sql: select * from totals, value: 2}", false, "gives 1 rows of 2 columns"),
        ("{table: totals, equals: reference}", false, "no step so far has a `reference`"),
    ];
    for (assertion, passes, found) in assertions {
        let files = project(&MODEL, &format!("steps: {{dbt: run, checks: {{name: A, expect: {assertion}}}}}"));
        let check = Scenario::new(files).unwrap().check(None).unwrap().checks.remove(0);
        assert!(check.passed == passes && check.actual.contains(found), "{assertion}: {check:?}");
    }
}

#[test]
fn without_a_reference_a_full_refresh_is_the_judge() {
    let verdict = |steps: &str| Scenario::new(project(&MODEL, steps)).unwrap().view(&[]).unwrap().verdict;
    assert_eq!(verdict("steps: {dbt: run}"), Verdict::Correct);
    assert_eq!(verdict("steps: [{dbt: run}, {dbt: run}]"), Verdict::Wrong);
    assert_eq!(verdict("steps: [{dbt: \"run --vars '{days: x}'\"}, {dbt: run}]"), Verdict::Unknown);
    assert_eq!(verdict("steps: {dbt: test}"), Verdict::Unknown);
}

#[test]
fn money_in_a_reference_is_summed_exactly() {
    let script =
        "figures: {label: A, sql: select sum(price) from reference}\nsteps: {reference: \"price\\n0.1\\n0.2\\n\"}";
    let view = Scenario::new(project(&MODEL, script)).unwrap().view(&[]).unwrap();
    assert_eq!(view.steps[0].figures[0].value.as_deref(), Some("0.3"));
}

#[test]
fn a_load_may_name_a_database_and_a_command_may_start_with_dbt() {
    let mut files = project(&MODEL, "steps: {load: {table: RAW.stripe.payment, from: a.csv}, dbt: dbt run}");
    files.insert("a.csv".to_owned(), b"id\n1\n".to_vec());
    let commands = support::play(files).steps.remove(0).commands;
    let lines: Vec<_> = commands.iter().map(|command| (command.command.as_str(), command.ok)).collect();
    assert_eq!(lines, [("load stripe.payment", true), ("run", true)]);
}
