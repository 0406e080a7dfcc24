//! Steps whose dbt commands start at the same moment.

mod support;

use lookback_lab::report::pictures::Drawing;
use lookback_lab::report::{StepOutcome, Turn};
use lookback_lab::{PlayOptions, Scenario};
use support::{Files, play, project};

const NEWER: &str = "{% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}";
const APPEND: &str = "incremental_strategy='append'";

/// One row is loaded; two more arrive, and the commands start together.
fn files(adapter: &str, config: &str, filter: &str, last_step: &str) -> Files {
    let model = format!("{{{{ config(materialized='incremental', {config}) }}}} select * from raw {filter}");
    let total = "{{ config(materialized='table') }} select count(*) as n from {{ ref('events') }}";
    let steps = format!(
        "adapter: {adapter}\nfocus: {{model: events}}\npictures: [{{kind: runs}}]\nsteps:
  - {{sql: create table raw as select 1 as id, dbt: run}}
  - {{sql: 'insert into raw values (2), (3)', {last_step}}}"
    );
    project(&[("events", &model), ("total", total)], &steps)
}

fn last(files: Files) -> StepOutcome {
    play(files).steps.pop().unwrap()
}

fn ids(step: &StepOutcome, table: &str) -> String {
    let mut ids: Vec<_> = step.tables[table].as_ref().unwrap().rows.iter().map(|row| row[0].clone().unwrap()).collect();
    ids.sort();
    ids.concat()
}

#[test]
fn without_a_lock_both_runs_read_the_old_watermark() {
    let in_jinja =
        "{% if is_incremental() %} where id > {{ run_query('select max(id) from ' ~ this)[0][0] }} {% endif %}";
    let not_in = "{% if is_incremental() %} where id not in (select id from {{ this }}) {% endif %}";
    for filter in [NEWER, in_jinja, not_in] {
        let step = last(files("snowflake", APPEND, filter, "dbt: [run, run], overlap: true"));
        assert_eq!((ids(&step, "events").as_str(), ids(&step, "total").as_str()), ("12233", "5"), "{filter}");
        assert!(step.commands.iter().all(|command| command.ok));
        assert_eq!(step.drift.unwrap()["events"].extra, 2);
    }
    let three = last(files("snowflake", APPEND, NEWER, "dbt: [run, run, run], overlap: {lock: none}"));
    assert_eq!(ids(&three, "events"), "1222333");
}

#[test]
fn a_write_by_key_finds_the_rows_of_the_other_run() {
    for strategy in ["merge", "delete+insert"] {
        let config = format!("incremental_strategy='{strategy}', unique_key='id'");
        let files = files("snowflake", &config, NEWER, "dbt: [run, run], overlap: true");
        assert_eq!(ids(&last(files.clone()), "events"), "123");
        let view = Scenario::new(files).unwrap().view(&[]).unwrap();
        assert_eq!(view.steps[1].focus.as_ref().unwrap().matches, Some(true));
    }
}

#[test]
fn a_lock_makes_the_second_run_wait_or_fail_and_duckdb_has_its_own() {
    for (adapter, lock, turn, message) in [
        ("snowflake", "wait", Turn::Waited, ""),
        ("snowflake", "refuse", Turn::Refused, "holds the lock"),
        ("duckdb", "wait", Turn::Waited, ""),
        ("duckdb", "none", Turn::Refused, "Could not set lock on file"),
    ] {
        let step = last(files(adapter, APPEND, NEWER, &format!("dbt: [run, run], overlap: {{lock: {lock}}}")));
        let second = &step.commands[1];
        assert_eq!((ids(&step, "events").as_str(), second.overlap, second.ok), ("123", Some(turn), message.is_empty()));
        assert!(second.message.clone().unwrap_or_default().contains(message));
    }
}

#[test]
fn a_var_can_choose_the_lock() {
    let scenario =
        Scenario::new(files("snowflake", APPEND, NEWER, "dbt: [run, run], overlap: {lock_var: lock}")).unwrap();
    let with = |vars: &str| {
        let mut options = PlayOptions::default();
        options.vars = Some(vars.to_owned());
        scenario.play(&options).map(|outcome| ids(&outcome.steps[1], "events")).map_err(|problem| problem.message)
    };
    assert_eq!(with("lock: none").unwrap(), "12233");
    assert_eq!(with("lock: wait").unwrap(), "123");
    assert!(with("lock: maybe").unwrap_err().contains("`maybe` is not a lock"));
    assert!(with("other: 1").unwrap_err().contains("this var has no value"));
}

#[test]
fn one_failure_does_not_stop_the_other_command() {
    let step = last(files("snowflake", APPEND, NEWER, "dbt: [run --nonsense, run], overlap: true"));
    assert_eq!((step.commands[0].ok, step.commands[1].ok, ids(&step, "events").as_str()), (false, true, "123"));
}

#[test]
fn a_pre_hook_that_races_is_unsupported() {
    let config = format!(
        "{APPEND}, pre_hook=\"{{% if is_incremental() %}} delete from {{{{ this }}}} where id > 1 {{% endif %}}\""
    );
    let step = last(files("snowflake", &config, NEWER, "dbt: [run, run], overlap: true"));
    assert_eq!((step.commands[1].nodes[0].status.as_str(), ids(&step, "events").as_str()), ("unsupported", "123"));
}

#[test]
fn mistakes_are_named() {
    for (step, message) in [
        ("dbt: run, overlap: true", "needs two commands"),
        ("dbt: [run, run], overlap: wait", "overlap: {lock: wait}"),
        ("dbt: [run, run], overlap: {lock: wiat}", "wait"),
        ("dbt: [run, run], overlap: {lock: wait, lock_var: a}", "either"),
    ] {
        let problem = Scenario::new(files("snowflake", APPEND, NEWER, step)).err().unwrap();
        assert!(problem.message.contains(message) && problem.line.is_some(), "{problem}");
    }
}

#[test]
fn the_picture_has_the_cutoff_that_each_run_saw() {
    let lines = |lock: &str| {
        let files = files("snowflake", APPEND, NEWER, &format!("dbt: [run, run], overlap: {{lock: {lock}}}"));
        let view = Scenario::new(files).unwrap().view(&[]).unwrap();
        let Some(Drawing::Runs(runs)) = &view.steps[1].pictures[0].drawing else { panic!() };
        let writes = runs.runs.iter().map(|run| run.write.clone().unwrap());
        writes
            .map(|write| (write.cutoff.unwrap().cutoff.unwrap(), write.repeated, write.rows_after))
            .collect::<Vec<_>>()
    };
    assert_eq!(lines("none"), [("1".to_owned(), 0, 3), ("1".to_owned(), 2, 5)]);
    assert_eq!(lines("wait"), [("1".to_owned(), 0, 3), ("3".to_owned(), 0, 3)]);
}
