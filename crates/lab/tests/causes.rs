//! The causes that the audit gives for the recorded cases, worked out from their models' text.

mod support;

use lookback_lab::Scenario;
use serde_json::Value;
use std::collections::BTreeSet;
use support::{in_repository, play, project, read_folder};

/// A case, a model of it, and every code that the model gets at any step.
const CAUSES: &str = "
report-late-beyond-window       events_faulty         before-cutoff
report-late-beyond-window       events_repaired
report-empty-first-run          alarms_faulty         null-watermark
report-empty-first-run          alarms_still_faulty   null-watermark
report-empty-first-run          alarms_repaired
report-future-timestamp         pings_faulty          deleted-at-source future-watermark
report-future-timestamp         pings_repaired
report-null-in-key              totals_faulty         null-key
report-null-in-key              totals_still_faulty   null-key
report-null-in-key              totals_repaired
report-config-inside-if         takings_faulty        written-twice
report-config-inside-if         takings_repaired
report-refresh-adds-duplicates  tickets_faulty        duplicate-key
report-refresh-adds-duplicates  tickets_repaired
report-split-session            sessions_faulty       partial-group
report-split-session            sessions_repaired
report-window-sees-one-batch    gate_faulty           partial-group
report-window-sees-one-batch    gate_repaired
report-stale-join               invoices_faulty       joined-row-changed
report-stale-join               invoices_repaired
report-microbatch-outage        rides_microbatch      before-cutoff period-not-run
report-microbatch-outage        rides_watermark
trap-deletes-and-retention      filtered_early        deleted-at-source no-longer-selected
trap-append-retry               no_filter             written-twice
trap-stock-grain                day_key_changed_rows  duplicate-key
schema-added                    add_append            not-backfilled written-twice
schema-added                    ignore_delete_insert  column-dropped";

#[test]
fn each_model_gets_its_causes_and_no_other() {
    let (lines, mut differences): (Vec<Vec<_>>, _) =
        (CAUSES.trim().lines().map(|line| line.split_whitespace().collect()).collect(), Vec::new());
    for case in lines.chunk_by(|a, b| a[0] == b[0]) {
        let outcome =
            serde_json::to_value(play(read_folder(&in_repository(&format!("tests/conformance/cases/{}", case[0][0])))))
                .unwrap();
        for line in case {
            let causes = outcome["steps"]
                .as_array()
                .unwrap()
                .iter()
                .flat_map(|step| step["drift"][line[1]]["causes"].as_array().unwrap());
            let codes: BTreeSet<_> = causes.map(|cause| &cause["code"]).filter_map(Value::as_str).collect();
            if !codes.iter().eq(&line[2..]) {
                differences.push(format!("{}: got {codes:?}", line.join(" ")));
            }
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn without_a_key_a_changed_row_is_reported_twice_and_shown_once() {
    let model = "{{ config(materialized='incremental') }} select * from t \
                 {% if is_incremental() %} where id > (select max(id) from {{ this }}) {% endif %}";
    let script = "
focus: {model: m}
steps:
  - {sql: 'create table t as select * from (values (2, 20), (3, 30), (4, 40)) as v(id, n)', dbt: run}
  - {sql: ['update t set n = 0 where id = 2', 'delete from t where id = 3', 'insert into t values (1, 10)'], dbt: run}";
    let files = project(&[("m", model)], script);
    let counts = |drift: &Value| ["missing", "stale", "extra"].map(|kind| drift[kind].as_u64().unwrap());
    assert_eq!(counts(&serde_json::to_value(play(files.clone())).unwrap()["steps"][1]["drift"]["m"]), [2, 0, 2]);

    let view = serde_json::to_value(Scenario::new(files).unwrap().view(&[]).unwrap()).unwrap();
    let focus = &view["steps"][1]["focus"];
    assert_eq!(counts(&focus["drift"]), [1, 1, 1]);
    let column =
        |rows: &Value, name: &str| rows.as_array().unwrap().iter().map(|row| row[name].clone()).collect::<Vec<_>>();
    assert_eq!(column(&focus["drift"]["rows"], "kind"), ["stale", "missing", "extra"]);
    assert_eq!(column(&focus["table"]["rows"], "fate"), ["stale", "extra", "kept", "missing"]);
}
