//! Fivetran and Airbyte, against their documentation. dlt is held to its recordings, the `el-*` cases.

mod support;

use lookback_lab::report::{LoadEvidence, LoadReasonCode, LoadStatus, StepOutcome};
use lookback_lab::{PlayOptions, Scenario};
use support::{Files, play, project};

const FIRST: &str = r#"{"id": 1, "n": 10}"#;
const PLAIN: &str = r#"{"id": 2, "n": 20}"#;
const NEW_COLUMN: &str = r#"{"id": 2, "n": 20, "note": "a"}"#;
const NO_COLUMN: &str = r#"{"id": 2}"#;
const NEW_TYPE: &str = r#"{"id": 2, "n": "many"}"#;

/// A step for each batch. The keys beside it are added to its load, or replace the usual ones.
fn files(contract: &str, batches: &[(&str, &str)]) -> Files {
    let usual = format!("table: raw.t, mode: merge, key: id, contract: {{{contract}}}");
    let step = |(at, (_, keys)): (usize, &(&str, &str))| {
        format!("  - {{at: 2026-10-1{at} 00:00:00, load: {{<<: {{{usual}}}, from: {at}.jsonl, {keys}}}}}\n")
    };
    let mut files = project(&[], &format!("steps:\n{}", batches.iter().enumerate().map(step).collect::<String>()));
    files.extend(batches.iter().enumerate().map(|(at, (rows, _))| (format!("{at}.jsonl"), rows.as_bytes().to_vec())));
    files
}

/// The last step, after a first that sets the connection up.
fn sync(tool: &str, setting: &str, batches: &[(&str, &str)]) -> StepOutcome {
    let contract = format!("tool: {tool}, schema_changes: {setting}");
    let step = play(files(&contract, &[&[(FIRST, "")], batches].concat())).steps.pop().unwrap();
    let report = step.commands[0].load.as_ref().unwrap();
    assert_eq!(report.evidence, LoadEvidence::Documented);
    assert_eq!(step.commands[0].ok, matches!(report.status, LoadStatus::Loaded | LoadStatus::Skipped));
    step
}

/// The status of the load, then `raw.t` without the tool's own columns: "Loaded id:integer n:integer | 1 10 | 2 -".
fn summary(step: &StepOutcome) -> String {
    let table = step.tables["raw.t"].as_ref().unwrap();
    let own: Vec<_> = table.columns.iter().enumerate().filter(|(_, column)| !column.name.starts_with('_')).collect();
    let header: Vec<_> = own.iter().map(|(_, column)| format!("{}:{}", column.name, column.family)).collect();
    let line = |row: &Vec<Option<String>>| {
        own.iter().map(|(at, _)| row[*at].as_deref().unwrap_or("-")).collect::<Vec<_>>().join(" ")
    };
    let mut rows: Vec<_> = table.rows.iter().map(line).collect();
    rows.sort();
    format!("{:?} {} | {}", step.commands[0].load.as_ref().unwrap().status, header.join(" "), rows.join(" | "))
}

fn reason(step: &StepOutcome) -> LoadReasonCode {
    step.commands[0].load.as_ref().unwrap().reason.as_ref().unwrap().code
}

const ADDED: &str = "Loaded id:integer n:integer note:text | 1 10 - | 2 20 a";
const WITHOUT: &str = "Loaded id:integer n:integer | 1 10 | 2 20";
const NULLED: &str = "Loaded id:integer n:integer | 1 10 | 2 -";
const WIDENED: &str = "Loaded id:integer n:text | 1 10 | 2 many";
const PAUSED: &str = "Paused id:integer n:integer | 1 10";

#[test]
fn each_setting_against_each_change() {
    for (tool, setting, new_table, [new_column, no_column, new_type]) in [
        ("fivetran", "allow_all", LoadStatus::Loaded, [ADDED, NULLED, WIDENED]),
        ("fivetran", "allow_columns", LoadStatus::Skipped, [ADDED, NULLED, WIDENED]),
        ("fivetran", "block_all", LoadStatus::Skipped, [WITHOUT, NULLED, WIDENED]),
        ("airbyte", "propagate_all", LoadStatus::Loaded, [ADDED, NULLED, WIDENED]),
        ("airbyte", "propagate_fields", LoadStatus::Skipped, [ADDED, NULLED, WIDENED]),
        ("airbyte", "approve_myself", LoadStatus::Skipped, [WITHOUT, NULLED, NULLED]),
        ("airbyte", "stop_syncs", LoadStatus::Paused, [PAUSED; 3]),
    ] {
        let cases = [(PLAIN, WITHOUT), (NEW_COLUMN, new_column), (NO_COLUMN, no_column), (NEW_TYPE, new_type)];
        for (batch, expected) in cases {
            assert_eq!(summary(&sync(tool, setting, &[(batch, "")])), expected, "{setting}: {batch}");
        }
        let step = sync(tool, setting, &[(PLAIN, "table: raw.other")]);
        assert_eq!(step.commands[0].load.as_ref().unwrap().status, new_table, "{setting}");
        assert_eq!(step.tables.contains_key("raw.other"), new_table == LoadStatus::Loaded, "{setting}");
    }
}

#[test]
fn an_approval_lasts_and_does_not_backfill() {
    let later = r#"{"id": 4, "n": 40, "note": "c"}"#;
    for (tool, setting) in [("fivetran", "block_all"), ("airbyte", "approve_myself")] {
        let approved = (r#"{"id": 3, "n": 30, "note": "b"}"#, "approve: true");
        assert_eq!(
            summary(&sync(tool, setting, &[(NEW_COLUMN, ""), approved, (later, "")])),
            "Loaded id:integer n:integer note:text | 1 10 - | 2 20 - | 3 30 b | 4 40 c"
        );
        let step = sync(tool, setting, &[(FIRST, "table: raw.u, approve: true"), (PLAIN, "table: raw.u")]);
        assert_eq!(step.tables["raw.u"].as_ref().unwrap().rows.len(), 2);
    }
}

#[test]
fn a_pause_holds_the_whole_connection_until_someone_approves() {
    let after = |batches: &[(&str, &str)]| sync("airbyte", "stop_syncs", &[&[(NEW_COLUMN, "")], batches].concat());
    assert_eq!(reason(&after(&[])), LoadReasonCode::NewColumn);
    for keys in ["", "table: raw.other", "contract: {tool: airbyte, schema_changes: propagate_all}"] {
        let step = after(&[(PLAIN, keys)]);
        assert_eq!((summary(&step).as_str(), reason(&step)), (PAUSED, LoadReasonCode::StillPaused), "{keys}");
    }
    assert!(after(&[(PLAIN, "table: elsewhere.t")]).commands[0].ok);
    assert_eq!(summary(&after(&[(NEW_COLUMN, "approve: true"), (NEW_COLUMN, "")])), ADDED);
    assert_eq!(reason(&after(&[(NEW_COLUMN, "approve: true"), (PLAIN, "")])), LoadReasonCode::RemovedColumn);
}

#[test]
fn a_lost_key_fails_fivetran_and_pauses_airbyte_under_every_setting() {
    let keyless = r#"{"ref": 2, "n": 20}"#;
    let step = sync("fivetran", "allow_all", &[(keyless, "")]);
    assert_eq!(summary(&step), "Rejected id:integer n:integer | 1 10");
    assert_eq!(summary(&sync("fivetran", "allow_all", &[(keyless, ""), (PLAIN, "")])), WITHOUT);
    for setting in ["propagate_all", "propagate_fields", "approve_myself", "stop_syncs"] {
        for keys in ["", "key: ref", "approve: true"] {
            let step = sync("airbyte", setting, &[(keyless, keys)]);
            assert_eq!((summary(&step).as_str(), reason(&step)), (PAUSED, LoadReasonCode::RemovedKey), "{keys}");
        }
        let step = sync("airbyte", setting, &[(keyless, ""), (keyless, "key: ref, approve: true")]);
        assert_eq!(summary(&step), "Loaded id:integer n:integer ref:integer | - 20 2 | 1 10 -");
    }
}

#[test]
fn airbyte_keeps_the_greatest_cursor_and_pauses_without_it() {
    let twice = "{\"id\": 1, \"n\": 30}\n{\"id\": 1, \"n\": 20}";
    let last = |contract, batch| play(files(contract, &[(FIRST, ""), (batch, "")])).steps.pop().unwrap();
    assert!(summary(&last("tool: airbyte, cursor: n", twice)).ends_with("| 1 30"));
    assert!(summary(&last("tool: airbyte", twice)).ends_with("| 1 20"));
    assert!(summary(&last("tool: fivetran", twice)).ends_with("| 1 20"));
    assert_eq!(summary(&last("tool: airbyte, cursor: n", NO_COLUMN)), PAUSED);
}

#[test]
fn fivetran_never_narrows_a_column_and_airbyte_fails_if_it_cannot() {
    let batches = [(NEW_TYPE, ""), (r#"{"id": 3, "n": 30}"#, "")];
    assert_eq!(summary(&sync("fivetran", "block_all", &batches)), format!("{WIDENED} | 3 30"));
    let step = sync("airbyte", "propagate_all", &batches);
    assert_eq!((summary(&step), reason(&step)), (WIDENED.replace("Loaded", "Rejected"), LoadReasonCode::CastFailed));
    let step = sync("fivetran", "block_all", &[(r#"{"id": 2, "n": 2.5}"#, "")]);
    assert_eq!(summary(&step), "Loaded id:integer n:double | 1 10.0 | 2 2.5");
}

#[test]
fn a_fivetran_resync_flags_the_rows_that_it_did_not_see() {
    let step = sync("fivetran", "allow_all", &[(PLAIN, "mode: replace")]);
    let mut rows = step.tables["raw.t"].clone().unwrap().rows;
    rows.sort();
    let rows: Vec<_> = rows.into_iter().map(|row| row.into_iter().flatten().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(rows, ["1 10 true 2026-10-10 00:00:00", "2 20 false 2026-10-11 00:00:00"]);
    assert_eq!(step.commands[0].load.as_ref().unwrap().rows_flagged, 1);
}

#[test]
fn airbyte_overwrites_or_appends_as_the_mode_says() {
    let after = |batch, keys| summary(&sync("airbyte", "propagate_fields", &[(batch, keys)]));
    assert_eq!(after(NO_COLUMN, "mode: replace"), "Loaded id:integer | 2");
    assert_eq!(after(FIRST, "mode: append"), "Loaded id:integer n:integer | 1 10 | 1 10");
}

#[test]
fn a_quiet_night_is_no_change_and_a_null_key_is_refused() {
    for (tool, setting) in [("fivetran", "block_all"), ("airbyte", "stop_syncs")] {
        assert_eq!(summary(&sync(tool, setting, &[("", "")])), "Loaded id:integer n:integer | 1 10");
        assert_eq!(summary(&sync(tool, setting, &[(r#"{"id": 2, "n": null}"#, "")])), NULLED);
        assert_eq!(reason(&sync(tool, setting, &[(r#"{"id": null, "n": 1}"#, "")])), LoadReasonCode::MissingValue);
    }
}

#[test]
fn a_var_chooses_the_load() {
    let steps = play(files("tool: fivetran", &[(FIRST, "when: {days: [1, 2]}"), (PLAIN, "when: {days: 3}")])).steps;
    assert_eq!([steps[0].commands.len(), steps[1].commands.len()], [1, 0]);
}

#[test]
fn mistakes_are_named() {
    for (contract, batch, keys, message) in [
        ("tool: fivetran, schema_changes: stop_syncs", FIRST, "", "block_all"),
        ("tool: fivetran", FIRST, "mode: append", "never appends"),
        ("tool: fivetran", FIRST, "key: []", "needs a key"),
        ("tool: fivetran", r#"{"id": 1, "_fivetran_synced": 1}"#, "", "adds itself"),
        ("tool: airbyte", FIRST, "columns: {id: int}", "only dlt"),
        ("tool: airbyte", FIRST, "when: {dais: 2}", "no value"),
        ("tool: airbyte", r#"{"id": 1"#, "", "0.jsonl"),
        ("tool: dlt", FIRST, "approve: true", "only Fivetran and Airbyte"),
        ("tool: dlt, columns: discard_columns", FIRST, "", "discard_value"),
    ] {
        let played = Scenario::new(files(contract, &[(batch, keys)])).and_then(|it| it.play(&PlayOptions::default()));
        let problem = played.err().unwrap();
        assert!(problem.message.contains(message), "{problem}");
    }
}
