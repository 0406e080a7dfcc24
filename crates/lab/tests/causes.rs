//! The causes that the audit gives for the recorded cases, worked out from their models' text.

mod support;

use lookback_lab::Scenario;
use serde_json::{Value, json};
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
report-value-returns            plan_history_faulty   rejected-by-condition
report-value-returns            plan_history_repaired
report-logic-changed            fees_faulty           model-edited
report-logic-changed            fees_repaired
report-label-carried-over       repair_days_faulty    read-back
report-label-carried-over       repair_days_repaired
report-predicate-hides-row      parcels_faulty        hidden-by-predicate
report-predicate-hides-row      parcels_repaired
report-partial-partition        readings_faulty       partial-partition
report-partial-partition        readings_repaired
report-older-overwrites-newer   bikes_faulty          overwritten
report-older-overwrites-newer   bikes_repaired
report-child-deleted            basket_items_faulty   left-parent
report-child-deleted            basket_items_repaired
report-watermark-column-absent  journal_faulty        run-failed
report-watermark-column-absent  journal_repaired
report-whole-seconds            pings_faulty          written-twice
report-whole-seconds            pings_repaired
report-microbatch-time-zone     calls_faulty          lost-between-batches
report-microbatch-time-zone     calls_repaired
report-snapshot-of-duplicates   lockers_faulty        several-current
report-snapshot-of-duplicates   lockers_repaired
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
fn a_cause_names_the_thing_at_fault() {
    let not_exists =
        "not exists (select 1 from {{ this }} t where t.member_id = c.member_id and t.hashdiff = c.hashdiff)";
    let rounded = json!({"column": "loaded_at", "watermark": "2026-09-15 10:41:07.731", "cutoff": "2026-09-15 10:41:07", "whole_seconds": true});
    let named = [
        ("value-returns", "plan_history_faulty", json!({"condition": not_exists})),
        ("logic-changed", "fees_faulty", json!({"files": ["models/fees_faulty.sql"]})),
        (
            "label-carried-over",
            "repair_days_faulty",
            json!({"column": "stage", "holds": "stages.label", "matched_with": "stages.code"}),
        ),
        (
            "predicate-hides-row",
            "parcels_faulty",
            json!({"predicate": "DBT_INTERNAL_DEST.booked_at >= current_date - interval 7 day"}),
        ),
        (
            "partial-partition",
            "readings_faulty",
            json!({"partition": "reading_date", "value": "2026-07-08 08:00:00", "cutoff": "2026-07-08 12:00:00"}),
        ),
        (
            "child-deleted",
            "basket_items_faulty",
            json!({"table": "raw.basket_lines", "parent": "raw.baskets", "key": "basket_id, sku"}),
        ),
        ("watermark-column-absent", "journal_faulty", json!({"model": "journal_faulty", "upcoming": false})),
        ("whole-seconds", "pings_faulty", json!({"key": null, "rounded": rounded})),
        (
            "microbatch-time-zone",
            "calls_faulty",
            json!({"rows": 2, "column": "started_local", "selected_by": "started_at", "zone": "America/Chicago"}),
        ),
        ("snapshot-of-duplicates", "lockers_faulty", json!({"key": "locker_id=2", "versions": 2, "repeated": true})),
        ("config-inside-if", "takings_faulty", json!({"strategy": "append", "unread_config": "pre_hook"})),
        ("null-in-key", "totals_faulty", json!({"column": "campaign"})),
    ];
    for (case, model, facts) in named {
        let outcome = play(read_folder(&in_repository(&format!("tests/conformance/cases/report-{case}"))));
        let drift = serde_json::to_value(&outcome.steps.last().unwrap().drift.as_ref().unwrap()[model]).unwrap();
        for (name, value) in facts.as_object().unwrap() {
            assert_eq!(&drift["causes"][0][name], value, "{case}: {}", drift["causes"]);
        }
        assert_eq!(drift["standing"], if case == "microbatch-time-zone" { "refresh-wrong" } else { "wrong" }, "{case}");
    }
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
