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

#[test]
fn gives_the_verdict_on_each_reported_fault() {
    use Fault::*;
    let verdicts = [
        ("late-beyond-window", "events_faulty", "late", Late, "events_repaired"),
        ("empty-first-run", "alarms_faulty alarms_still_faulty", "empty-start", EmptyStart, "alarms_repaired"),
        ("future-timestamp", "pings_faulty", "future", Future, "pings_repaired"),
        ("null-in-key", "totals_faulty totals_still_faulty", "null-value:campaign", NullValue, "totals_repaired"),
        ("config-inside-if", "takings_faulty", "none", Ordinary, "takings_repaired"),
        ("refresh-adds-duplicates", "tickets_faulty", "update", Update, "tickets_repaired"),
        ("split-session", "sessions_faulty", "none", Ordinary, "sessions_repaired"),
        ("window-sees-one-batch", "gate_faulty", "none", Ordinary, "gate_repaired"),
        ("stale-join", "invoices_faulty", "update", Update, "invoices_repaired"),
        ("microbatch-outage", "rides_microbatch", "outage", Outage, "rides_watermark"),
        ("value-returns", "plan_history_faulty", "update", Update, "plan_history_repaired"),
        ("label-carried-over", "repair_days_faulty", "none", Ordinary, "repair_days_repaired"),
        ("predicate-hides-row", "parcels_faulty", "none", Ordinary, "parcels_repaired"),
        ("partial-partition", "readings_faulty", "none", Ordinary, "readings_repaired"),
        ("older-overwrites-newer", "bikes_faulty", "backdated", Backdated, "bikes_repaired"),
        ("child-deleted", "basket_items_faulty", "update", Update, "basket_items_repaired"),
        ("watermark-column-absent", "journal_faulty", "none", Ordinary, "journal_repaired"),
        ("whole-seconds", "pings_faulty", "none", Ordinary, "pings_repaired"),
        ("microbatch-time-zone", "calls_faulty", "none", Ordinary, "calls_repaired"),
        ("snapshot-of-duplicates", "lockers_faulty", "retry", Retry, "lockers_repaired"),
    ];
    for (name, faulty, faults, blamed, sound) in verdicts {
        let files = case(&format!("report-{name}"));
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
