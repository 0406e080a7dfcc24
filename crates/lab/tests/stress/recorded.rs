//! The verdicts on the projects that are recorded on real dbt.

use crate::support::{Files, in_repository, read_folder};
use crate::{assert_survives, options, search, smallest};
use lookback_lab::stress::*;

/// A recorded case with its sources' schemas, and none of its rows.
fn case(name: &str) -> Files {
    let mut files = read_folder(&in_repository(&format!("tests/conformance/cases/{name}")));
    let script = String::from_utf8(files["scenario.yml"].clone()).unwrap();
    let creations: Vec<_> = script.lines().filter(|line| line.trim_start().starts_with("- create ")).collect();
    if !creations.is_empty() {
        files.insert(
            "scenario.yml".into(),
            format!("format: 1\nsteps:\n  - sql:\n{}", creations.join("\n")).into_bytes(),
        );
    }
    files
}

crate::recorded_cases! { gets_its_verdicts:
    report_late_beyond_window ("events_faulty", "late", Fault::Late, "events_repaired");
    report_empty_first_run ("alarms_faulty alarms_still_faulty", "empty-start", Fault::EmptyStart, "alarms_repaired");
    report_future_timestamp ("pings_faulty", "future", Fault::Future, "pings_repaired");
    report_null_in_key ("totals_faulty totals_still_faulty", "null-value:campaign", Fault::NullValue, "totals_repaired");
    report_config_inside_if ("takings_faulty", "none", Fault::Ordinary, "takings_repaired");
    report_refresh_adds_duplicates ("tickets_faulty", "update", Fault::Update, "tickets_repaired");
    report_split_session ("sessions_faulty", "none", Fault::Ordinary, "sessions_repaired");
    report_window_sees_one_batch ("gate_faulty", "none", Fault::Ordinary, "gate_repaired");
    report_stale_join ("invoices_faulty", "update", Fault::Update, "invoices_repaired");
    report_microbatch_outage ("rides_microbatch", "outage", Fault::Outage, "rides_watermark");
    report_value_returns ("plan_history_faulty", "update", Fault::Update, "plan_history_repaired");
    report_label_carried_over ("repair_days_faulty", "none", Fault::Ordinary, "repair_days_repaired");
    report_predicate_hides_row ("parcels_faulty", "none", Fault::Ordinary, "parcels_repaired");
    report_partial_partition ("readings_faulty", "none", Fault::Ordinary, "readings_repaired");
    report_older_overwrites_newer ("bikes_faulty", "backdated", Fault::Backdated, "bikes_repaired");
    report_child_deleted ("basket_items_faulty", "update", Fault::Update, "basket_items_repaired");
    report_watermark_column_absent ("journal_faulty", "none", Fault::Ordinary, "journal_repaired");
    report_whole_seconds ("pings_faulty", "none", Fault::Ordinary, "pings_repaired");
    report_microbatch_time_zone ("calls_faulty", "none", Fault::Ordinary, "calls_repaired");
    report_snapshot_of_duplicates ("lockers_faulty", "retry", Fault::Retry, "lockers_repaired");
}

/// The faulty models break under `faults`, for which `blamed` is blamed, and the sound one survives them.
fn gets_its_verdicts(name: &str, (faulty, faults, blamed, sound): (&str, &str, Fault, &str)) {
    let files = case(name);
    for (model, seed) in faulty.split(' ').flat_map(|model| [1, 2, 6].map(|seed| (model, seed))) {
        let report =
            search(&files, &StressOptions { seed: Some(seed), histories: Some(300), ..options(model, faults) });
        let history = report.verdicts.iter().find_map(|it| it.history.as_ref()).expect(model);
        // A run that fails can leave the table right.
        if history.symptom != Symptom::RunFails {
            smallest(&report);
        }
        assert_eq!(report.smallest, Some(blamed), "{model}, seed {seed}");
        assert!(history.rows <= 3 && history.runs <= 2, "{}", history.files["scenario.yml"]);
    }
    for seed in 1..=2 {
        assert_survives(&search(&files, &StressOptions { seed: Some(seed), ..options(sound, faults) }));
    }
}

#[test]
fn names_what_goes_wrong() {
    let symptoms = [
        ("watermark-column-absent", "journal_faulty", "none", Symptom::RunFails),
        ("whole-seconds", "pings_faulty", "none", Symptom::RerunChanges),
        ("microbatch-time-zone", "calls_faulty", "none", Symptom::LosesRows),
        ("snapshot-of-duplicates", "lockers_faulty", "retry", Symptom::VersionsClash),
        ("snapshot-of-duplicates", "lockers_repaired", "update,backdated", Symptom::MissesChange),
    ];
    for (name, model, faults, symptom) in symptoms {
        let report = search(&case(&format!("report-{name}")), &options(model, faults));
        let found: Vec<_> = report.verdicts.iter().filter_map(|it| Some(it.history.as_ref()?.symptom)).collect();
        assert_eq!(found, [symptom], "{model}");
    }
}

/// The orders case, with some replacements in `orders_current`.
fn orders(replacements: &[(&str, &str)]) -> Files {
    let (mut files, path) = (case("core-orders"), "models/orders_current.sql");
    let text = replacements.iter().fold(String::from_utf8(files[path].clone()).unwrap(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    });
    files.insert(path.to_owned(), text.into_bytes());
    files
}

#[test]
fn two_rows_and_two_runs_break_the_unsafe_orders_whatever_the_seed() {
    for seed in 1..=2 {
        let report = search(
            &orders(&[]),
            &StressOptions { seed: Some(seed), histories: Some(120), ..options("orders_unsafe", "default") },
        );
        assert_eq!((smallest(&report).rows, smallest(&report).runs), (2, 2));
        let broken = report.verdicts.iter().filter(|verdict| verdict.status == FaultStatus::Broken);
        assert_eq!(broken.map(|verdict| verdict.fault).collect::<Vec<_>>(), [Fault::Late, Fault::Backdated]);
    }
}

#[test]
fn the_safe_orders_survive_and_their_variants_do_not() {
    let report = search(&orders(&[]), &options("orders_current", "default"));
    assert_survives(&report);
    assert!(report.verdicts.iter().all(|verdict| verdict.reached && verdict.status == FaultStatus::Survived));

    let window = ") - interval '{{ var(\"lookback_days\") }} days'";
    let variants: [(&[_], _, _); 5] = [
        (&[], "hard-delete", Fault::HardDelete),
        (&[("unique_key='order_id'", "")], "default", Fault::Ordinary),
        (&[("delete+insert", "append")], "default", Fault::Ordinary),
        (&[(">=", ">"), (window, ")")], "default", Fault::Tie),
        (
            &[("where", "and"), ("{% if", "where not is_deleted {% if")],
            "late,update,backdated,tie,soft-delete",
            Fault::SoftDelete,
        ),
    ];
    for (replacements, faults, blamed) in variants {
        let report = search(&orders(replacements), &options("orders_current", faults));
        assert!(smallest(&report).rows <= 2);
        assert_eq!(report.smallest, Some(blamed), "{replacements:?}");
    }
}
