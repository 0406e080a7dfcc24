//! What is guessed, what is refused, and how the work can be cut up.

use crate::support::Files;
use crate::{options, project, search, smallest};
use lookback_lab::Scenario;
use lookback_lab::stress::*;

fn start(files: &Files, options: &StressOptions) -> Result<Search, String> {
    Search::new(&Scenario::new(files).unwrap(), options).map_err(|problem| problem.message)
}

fn payments() -> Files {
    let sql =
        "select * from @payments [[where paid_at >= (select max(paid_at) - interval {{ var('days') }} day from THIS)]]";
    project(&["payments (id integer, \"order\" varchar, paid_at timestamp)"], "unique_key='id'", sql)
}

#[test]
fn roles_are_guessed_from_names_and_from_the_sql() {
    let cases = [
        (
            "t (id int, modifiedAt timestamp, _fivetran_synced timestamp, _fivetran_deleted boolean)",
            "",
            "from @t",
            "id modifiedAt _fivetran_synced _fivetran_deleted Rows",
        ),
        (
            "companies (owner_id int, company_id int, created_at timestamp, deleted_at timestamp)",
            "",
            "from @companies",
            "company_id - - deleted_at Rows",
        ),
        (
            "order_lines (order_id int, line_no int)",
            "unique_key=['order_id', 'line_no']",
            "from @order_lines",
            "order_id,line_no - - - Rows",
        ),
        (
            "clicks (session_id int, ts timestamp)",
            "unique_key='session_id'",
            "select session_id from @clicks group by 1",
            " - - - Rows",
        ),
        (
            "t (sku text, seen date)",
            "",
            "select distinct on (sku) * from @t order by sku, seen desc",
            "sku seen - - Log",
        ),
    ];
    for (table, config, sql, expected) in cases {
        let plan = start(&project(&[table], config, sql), &StressOptions::default()).unwrap().plan();
        let SourcePlan { key, updated, arrival, deleted, shape, .. } = plan.sources[0].clone();
        let columns = [updated, arrival, deleted].map(|column| column.unwrap_or("-".to_owned()));
        assert_eq!(format!("{} {} {shape:?}", key.join(","), columns.join(" ")), expected);
    }
}

#[test]
fn a_fault_that_needs_what_the_source_lacks_does_not_apply() {
    let source = SourceOptions { table: "payments".into(), key: Some(Vec::new()), ..SourceOptions::default() };
    let report = search(&payments(), &StressOptions { sources: Some(vec![source]), ..options("m", "update") });
    assert_eq!((report.verdicts[1].status, report.verdicts[1].needs), (FaultStatus::NotApplicable, Some(Need::Key)));
    assert!(!report.plan.sources[0].guessed.contains(&"key".to_owned()));
}

#[test]
fn the_seed_alone_decides_the_report() {
    let options = StressOptions { histories: Some(40), ..options("m", "late,update") };
    let mut stepwise = start(&payments(), &options).unwrap();
    assert_eq!(stepwise.advance(3).unwrap().histories, 3);
    assert!(!stepwise.report().unwrap().complete);
    while !stepwise.advance(1).unwrap().done {}
    assert_eq!(stepwise.report().unwrap(), search(&payments(), &options));
}

#[test]
fn vars_and_the_adapter_reach_the_scenario() {
    let mut files = payments();
    files.get_mut("scenario.yml").unwrap().extend(b"adapter: snowflake");
    let with = |vars: &str| search(&files, &StressOptions { vars: Some(vars.into()), ..options("m", "late") });
    assert_eq!(with("{days: 30}").status, StressStatus::Survived);
    let script = smallest(&with("{days: 1, note: \"it's: #1\"}")).files["scenario.yml"].clone();
    assert!(script.contains("adapter: snowflake") && script.contains("--vars"), "{script}");
}

#[test]
fn bad_options_say_what_to_do() {
    let usual = || options("m", "default");
    let source = |source| StressOptions { sources: Some(vec![source]), ..usual() };
    let cases = [
        (options("n", "late"), "the project has no model `n`"),
        (options("m", "lat"), "did you mean `late`?"),
        (options("m", "null-value:paid"), "no source of the model has a column `paid`"),
        (StressOptions { max_late: Some("30".into()), ..usual() }, "such as 30m, 36h or 5d"),
        (StressOptions { run_every: Some("-1d".into()), ..usual() }, "cannot be the time between runs"),
        (StressOptions { histories: Some(0), ..usual() }, "cannot play 0 histories"),
        (source(SourceOptions { table: "pay".into(), ..SourceOptions::default() }), "its sources are raw.payments"),
        (source(SourceOptions { updated: Some("paid".into()), ..SourceOptions::default() }), "has no column `paid`"),
    ];
    for (options, expected) in cases {
        let message = start(&payments(), &options).err().unwrap();
        assert!(message.contains(expected), "{message}");
    }
    let mut undeclared = payments();
    undeclared.insert("scenario.yml".into(), "format: 1\nsteps: [{}]".into());
    assert!(start(&undeclared, &usual()).err().unwrap().contains("`data_type`"));
}
