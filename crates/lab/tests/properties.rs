//! What holds for any history whose keys are unique and not null, and whose source deletes nothing.

mod support;

use lookback_lab::report::{Cell, Standing, StepOutcome};
use support::{Random, play, project};

const HISTORIES: u64 = 18;

/// Steps that each insert or overwrite a few rows, dated at random, then run dbt, then do `afterwards`.
fn history(random: &mut Random, afterwards: &str) -> String {
    let mut steps =
        "steps:\n  - sql: create table events (id integer, site integer, seen_on date, amount varchar)\n".to_owned();
    for _ in 0..2 + random.below(4) {
        steps += "  - dbt: run\n    sql:\n";
        for _ in 0..1 + random.below(4) {
            let (id, site, day) = (random.below(5), random.below(2), 1 + random.below(28));
            let amount = if random.below(5) == 0 { "null".to_owned() } else { format!("'{}'", random.below(100)) };
            steps += &format!("      - delete from events where id = {id} and site = {site}\n");
            steps += &format!("      - insert into events values ({id}, {site}, '2026-02-{day}', {amount})\n");
        }
        steps += afterwards;
    }
    steps
}

fn model(random: &mut Random, window: u64, more_config: &str) -> String {
    let strategy = ["delete+insert", "merge"][random.below(2) as usize];
    format!(
        "{{{{ config(materialized='incremental', incremental_strategy='{strategy}', unique_key=['id', 'site'], {more_config}) }}}}
        select id, site, seen_on, amount::integer as amount from events
        {{% if is_incremental() %}} where seen_on >= (select max(seen_on) from {{{{ this }}}}) - {window} {{% endif %}}"
    )
}

fn rows(step: &StepOutcome) -> Vec<Vec<Cell>> {
    let mut rows = step.tables["model"].clone().unwrap().rows;
    rows.sort();
    rows
}

#[test]
fn replaying_a_keyed_batch_changes_nothing() {
    for seed in 0..HISTORIES {
        let random = &mut Random(seed);
        // The watermark is pinned: a backdated row may lower it, and the second run would then read another batch.
        let model = model(random, 3, "").replace("(select max(seen_on) from {{ this }})", "date '2026-02-14'");
        let steps = play(project(&[("model", &model)], &history(random, "  - dbt: run\n"))).steps;
        for [run, replay] in steps[1..].as_chunks().0 {
            assert!(replay.commands[0].ok, "seed {seed}");
            assert_eq!(rows(run), rows(replay), "seed {seed}");
        }
    }
}

#[test]
fn an_unbounded_window_equals_a_full_refresh() {
    for seed in 0..HISTORIES {
        let random = &mut Random(seed);
        let steps = play(project(
            &[("model", &model(random, 10_000, ""))],
            &(history(random, "") + "  - dbt: run --full-refresh\n"),
        ))
        .steps;
        assert!(
            steps[1..].iter().all(|step| step.drift.as_ref().unwrap()["model"].standing == Standing::Right),
            "seed {seed}"
        );
        assert_eq!(rows(&steps[steps.len() - 2]), rows(&steps[steps.len() - 1]), "seed {seed}");
    }
}

#[test]
fn a_failed_run_changes_nothing() {
    let hooks = "pre_hook=\"{% if var('fail', '') %} delete from {{ this }} where id = 1 {% endif %}\",
        post_hook=\"{% if var('fail', '') %} select 'no'::integer {% endif %}\"";
    let failures = [
        "  - {sql: \"insert into events values (9, 0, '2026-03-01', 'many')\", dbt: run}\n  - sql: delete from events where id = 9\n",
        "  - {sql: \"insert into events values (9, 0, '2026-03-01', 'many')\", dbt: run -f}\n  - sql: delete from events where id = 9\n",
        "  - {sql: update events set amount = '7', dbt: \"run --vars '{fail: true}'\"}\n  - name: Nothing\n",
    ];
    for seed in 0..HISTORIES {
        let random = &mut Random(seed);
        let steps =
            play(project(&[("model", &model(random, 3, hooks))], &history(random, failures[seed as usize % 3]))).steps;
        for [run, failed, _] in steps[1..].as_chunks().0 {
            assert_eq!(
                (run.commands[0].ok, failed.commands[0].nodes[0].status.as_str()),
                (true, "error"),
                "seed {seed}"
            );
            assert_eq!(rows(run), rows(failed), "seed {seed}");
        }
    }
}
