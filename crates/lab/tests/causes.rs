//! The causes that the audit gives for the recorded cases, worked out from their models' text.

mod support;

use lookback_lab::Scenario;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use support::{in_repository, play, project, read_folder};

recorded_cases! { has_these_causes:
    report_late_beyond_window &[("events_faulty", "before-cutoff"), ("events_repaired", "")];
    report_empty_first_run &[("alarms_faulty", "null-watermark"), ("alarms_still_faulty", "null-watermark"), ("alarms_repaired", "")];
    report_future_timestamp &[("pings_faulty", "deleted-at-source future-watermark"), ("pings_repaired", "")];
    report_null_in_key &[("totals_faulty", "null-key"), ("totals_still_faulty", "null-key"), ("totals_repaired", "")];
    report_config_inside_if &[("takings_faulty", "written-twice"), ("takings_repaired", "")];
    report_refresh_adds_duplicates &[("tickets_faulty", "duplicate-key"), ("tickets_repaired", "")];
    report_split_session &[("sessions_faulty", "partial-group"), ("sessions_repaired", "")];
    report_window_sees_one_batch &[("gate_faulty", "partial-group"), ("gate_repaired", "")];
    report_stale_join &[("invoices_faulty", "joined-row-changed"), ("invoices_repaired", "")];
    report_microbatch_outage &[("rides_microbatch", "before-cutoff period-not-run"), ("rides_watermark", "")];
    report_value_returns &[("plan_history_faulty", "rejected-by-condition"), ("plan_history_repaired", "")];
    report_logic_changed &[("fees_faulty", "model-edited"), ("fees_repaired", "")];
    report_label_carried_over &[("repair_days_faulty", "read-back"), ("repair_days_repaired", "")];
    report_predicate_hides_row &[("parcels_faulty", "hidden-by-predicate"), ("parcels_repaired", "")];
    report_partial_partition &[("readings_faulty", "partial-partition"), ("readings_repaired", "")];
    report_older_overwrites_newer &[("bikes_faulty", "overwritten"), ("bikes_repaired", "")];
    report_child_deleted &[("basket_items_faulty", "left-parent"), ("basket_items_repaired", "")];
    report_watermark_column_absent &[("journal_faulty", "run-failed"), ("journal_repaired", "")];
    report_whole_seconds &[("pings_faulty", "written-twice"), ("pings_repaired", "")];
    report_microbatch_time_zone &[("calls_faulty", "lost-between-batches"), ("calls_repaired", "")];
    report_snapshot_of_duplicates &[("lockers_faulty", "several-current"), ("lockers_repaired", "")];
    trap_deletes_and_retention &[("filtered_early", "deleted-at-source no-longer-selected")];
    trap_append_retry &[("no_filter", "written-twice")];
    trap_stock_grain &[("day_key_changed_rows", "duplicate-key")];
    schema_added &[("add_append", "not-backfilled written-twice"), ("ignore_delete_insert", "column-dropped")];
}

/// Each of `models` comes with every code that it gets at any step.
fn has_these_causes(case: &str, models: &[(&str, &str)]) {
    let files = read_folder(&in_repository(&format!("tests/conformance/cases/{case}")));
    let outcome = serde_json::to_value(play(files)).unwrap();
    for (model, expected) in models {
        let steps = outcome["steps"].as_array().unwrap();
        let causes = steps.iter().flat_map(|step| step["drift"][model]["causes"].as_array().unwrap());
        let codes: BTreeSet<_> = causes.map(|cause| &cause["code"]).filter_map(Value::as_str).collect();
        assert_eq!(codes, expected.split_whitespace().collect(), "{model}");
    }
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
