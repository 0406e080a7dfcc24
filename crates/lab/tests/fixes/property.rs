//! For generated models and histories, all advice holds. The referee is a plain table, built anew at each step from
//! the model as it was written, and compared here without the audit.

use super::support::{Files, Random, play};
use super::{daily, drifts, scenario, with_fix};
use lookback_lab::report::{Cell, Fix, Outcome, RepairKind, Standing};
use std::collections::BTreeSet;

const CASES: u64 = 60;

fn pick<'a>(random: &mut Random, among: &[&'a str]) -> &'a str {
    among[random.below(among.len() as u64) as usize]
}

/// A config, and a select with `FILTER` where its incremental branch goes.
fn model(random: &mut Random) -> (String, String) {
    let (key, select) = [
        ("'id'", "select id, site, amount, seen_at from events FILTER"),
        (
            "'id'",
            "with fresh as (select * from events FILTER)\nselect id, amount * 2 as doubled, seen_at, loaded_at from fresh",
        ),
        (
            "'day'",
            "select seen_at::date as day, sum(amount) as amount, max(seen_at) as seen_at from events FILTER group by 1",
        ),
        (
            "['day', 'site']",
            "select seen_at::date as day, site, count(*) as events, max(seen_at) as seen_at from events FILTER group by 1, 2",
        ),
        (
            "'site'",
            "select * from events FILTER qualify row_number() over (partition by site order by seen_at desc, id) = 1",
        ),
        (
            "'id'",
            "select id, seen_at, sum(amount) over (partition by site order by seen_at, id) as total from events FILTER",
        ),
        ("'id'", "select id, seen_at, label from (select * from events FILTER) e left join sites using (site)"),
    ][random.below(7) as usize];
    let config = match random.below(5) {
        0 => "incremental_strategy='append'".to_owned(),
        1 | 2 => format!("incremental_strategy='merge', unique_key={key}"),
        _ => format!("unique_key={key}"),
    };
    let anchor = pick(random, &["(select max(seen_at) from THIS)", "(select max(seen_at) from THIS)", "current_date"]);
    let window = pick(random, &["", " - interval '1 day'", " - interval 30 hour", " - to_days({{ var('days') }})"]);
    let filter = format!("{{inc: where seen_at {} {anchor}{window} :inc}}", pick(random, &[">", ">="]));
    (config, select.replace("FILTER", &filter))
}

fn history(random: &mut Random) -> String {
    let mut steps = vec![
        "create table events (id integer, site integer, amount integer, seen_at timestamp, loaded_at timestamp);
        create table sites as select range as site, 'new' as label, timestamp '2026-03-01' as synced_at from range(2)"
            .to_owned(),
    ];
    steps.resize(3 + random.below(2) as usize, "select 1".to_owned());
    let mut rows = 0;
    for (day, step) in (10..).zip(&mut steps) {
        for _ in 0..1 + random.below(3) {
            let loaded = format!("timestamp '2026-03-{day} 0{}:{:02}'", random.below(6), random.below(60));
            *step += &match random.below(8) {
                0 if rows > 0 => format!(
                    "; update events set amount = amount + 1, loaded_at = {loaded} where id = {}",
                    1 + random.below(rows)
                ),
                1 if rows > 0 => format!("; update sites set label = 'of {day}', synced_at = {loaded} where site = 0"),
                _ => {
                    rows += 1;
                    let hours_late = if random.below(2) == 0 { 0 } else { random.below(120) };
                    let (site, amount) = (random.below(2), random.below(100));
                    format!(
                        "; insert into events values ({rows}, {site}, {amount}, {loaded} - interval {hours_late} hour, {loaded})"
                    )
                }
            };
        }
    }
    daily(&steps.iter().map(String::as_str).collect::<Vec<_>>())
}

/// For each step, the rows that only one of the model and the referee has, in the referee's columns.
fn wrong_rows(outcome: &Outcome) -> Vec<Vec<Vec<Cell>>> {
    let of_step = |step: &lookback_lab::report::StepOutcome| {
        let [table, referee] = ["model", "referee"].map(|name| step.tables[name].clone().unwrap());
        let position = |name: &str| table.columns.iter().position(|column| column.name == name).unwrap();
        let positions: Vec<_> = referee.columns.iter().map(|column| position(&column.name)).collect();
        let mut wrong = referee.rows;
        let mut surplus = Vec::new();
        for row in &table.rows {
            let row: Vec<_> = positions.iter().map(|&at| row[at].clone()).collect();
            match wrong.iter().position(|other| *other == row) {
                Some(at) => _ = wrong.swap_remove(at),
                None => surplus.push(row),
            }
        }
        [wrong, surplus].concat()
    };
    outcome.steps.iter().map(of_step).collect()
}

fn replayed(files: &Files, fix: &Fix) -> Vec<Vec<Vec<Cell>>> {
    wrong_rows(&play(with_fix(files, fix)))
}

#[test]
fn each_fix_that_is_shown_mends_the_table() {
    let (mut wrong_models, mut fixed, mut kinds) = (0, 0, BTreeSet::new());
    for seed in 0..CASES {
        let random = &mut Random(seed);
        let (config, select) = model(random);
        let mut files = scenario(&config, &select, &history(random));
        let referee = String::from_utf8_lossy(&files["models/model.sql"])
            .replace("materialized='incremental'", "materialized='table'");
        files.insert("models/referee.sql".to_owned(), referee.into_bytes());

        let outcome = play(files.clone());
        let before = wrong_rows(&outcome);
        let Some(drift) = drifts(&outcome, "model").find(|drift| drift.standing == Standing::Wrong) else {
            assert!(before.concat().is_empty(), "seed {seed}: a wrong table was called right");
            continue;
        };
        for fix in &drift.advice.fixes {
            assert_eq!(replayed(&files, fix).concat(), Vec::<Vec<Cell>>::new(), "seed {seed}: {fix:#?}");
            kinds.extend(fix.kinds.iter().map(|kind| *kind as u8));
        }
        for fix in &drift.advice.partial_fixes {
            let after = replayed(&files, fix);
            let is_no_worse = before.iter().zip(&after).all(|(before, after)| !before.is_empty() || after.is_empty());
            assert!(is_no_worse && after.concat().len() < before.concat().len(), "seed {seed}: {fix:#?}");
        }
        (wrong_models, fixed) = (wrong_models + 1, fixed + u64::from(!drift.advice.fixes.is_empty()));
    }
    assert!(wrong_models > CASES / 2 && fixed * 5 >= wrong_models * 4, "{fixed} of {wrong_models} got a fix");
    use RepairKind::{BothSides, Column, Key, Reread, Round, Window};
    assert!(
        [Column, Window, Round, Reread, Key, BothSides].iter().all(|kind| kinds.contains(&(*kind as u8))),
        "{kinds:?}"
    );
}
