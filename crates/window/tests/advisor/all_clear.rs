//! A window that missed nothing is cleared only if nothing was left unjudged, and the report says what it assumed.

use crate::*;
use lookback_sql::time::MINUTE;
use lookback_window::report::{Doubt, Verdict};
use lookback_window::{Anchor, Grain, Reason};

fn judged(report: Report) -> (Verdict, Vec<Doubt>) {
    (report.verdict.unwrap(), report.doubts)
}

const CLEAR: (Verdict, Vec<Doubt>) = (Verdict::NoLossSeen, Vec::new());

#[test]
fn a_future_date_in_the_last_run_freezes_the_watermark() {
    let last = 30 * 24 - 5;
    for ahead in [36 * 365 * 24, 5 * 24, 20] {
        let rows = steady(0..30) + &row("a", "5", last + ahead, last);
        for options in [versions(), Options { rows: Some(RowKind::Versions), current: text("3d"), ..keyed() }] {
            assert_eq!(judged(report(&rows, &options)), (Verdict::CannotTell, vec![Doubt::FrozenWatermark]));
            for anchor in [Anchor::Past, Anchor::Clock] {
                assert_eq!(judged(report(&rows, &Options { anchor: Some(anchor), ..options.clone() })), CLEAR);
            }
        }
    }
}

#[test]
fn a_watermark_that_the_calendar_has_caught_up_with_is_not_frozen() {
    assert_eq!(judged(report(&(steady(0..30) + &row("a", "5", 150, 100)), &versions())), CLEAR);
}

#[test]
fn future_dates_can_be_left_out_of_the_watermark() {
    let rows = steady(0..30) + &row("a", "5", 36 * 365 * 24, 100);
    let frozen = report(&rows, &versions());
    assert_eq!((frozen.doubts, frozen.advice[0].smallest_seconds), (vec![Doubt::FrozenWatermark], None));
    assert_eq!(
        report(&rows, &Options { anchor: Some(Anchor::Past), ..versions() }).advice[0].smallest_seconds,
        Some(0)
    );
}

#[test]
fn a_first_run_of_nulls_freezes_it_too() {
    let rows = format!("a,1,,{}\n{}", hour(-30), steady(0..30));
    assert_eq!(judged(report(&rows, &versions())), (Verdict::MissesRows, vec![Doubt::FrozenWatermark]));
    assert_eq!(judged(report(&rows, &Options { anchor: Some(Anchor::Past), ..versions() })), CLEAR);
}

#[test]
fn state_or_versions_must_be_answered_even_if_a_key_repeats() {
    let rows = steady(0..30) + &row(1, "5", 50, 51);
    for options in [options(), keyed()] {
        let report = report(&rows, &Options { current: text("3d"), ..options });
        assert_eq!(judged(report), (Verdict::CannotTell, vec![Doubt::UnknownRowKind]));
    }
}

#[test]
fn only_a_loaders_own_name_is_taken_for_the_arrival() {
    let guess = |names: &str| {
        let times: Vec<_> = (0..names.split(',').count() as i64).map(hour).collect();
        let preview =
            advisor(format!("ordered_at,{names}\n{},{}", hour(-1), times.join(","))).preview(&Options::default());
        preview.map(|preview| (preview.guess.arrival.unwrap(), preview.is_arrival_doubtful)).unwrap()
    };
    for sure in ["_loaded_at", "LoadedAt", "etl_ts", "_airbyte_extracted_at", "ingestion_time", "Chargé le"] {
        assert_eq!(guess(&format!("{sure},payment_received_at,charged_at")), (sure.into(), false));
    }
    for loose in ["charged_at", "received_at", "cargo_loaded_at", "downloaded_at", "arrival_date", "reported_on"] {
        assert_eq!(guess(loose), (loose.into(), true));
    }
    assert_eq!(guess("_airbyte_extracted_at,_loaded_at"), ("_loaded_at".into(), true));
}

#[test]
fn a_name_means_one_column_or_is_refused() {
    // Only the second arrival column shows that a row was late.
    let rows = (steady(0..30) + &row("a", "5", 100, 400))
        .lines()
        .map(|line| {
            let updated = line.split(',').nth(2).unwrap();
            format!("{updated},{line}\n")
        })
        .collect::<String>();
    let missed = |first: &str, arrival: &str| {
        let report = ask(format!("{first},{HEADER}{rows}"), &Options { arrival: text(arrival), ..versions() });
        report.map(|report| report.current.unwrap().missed_rows).map_err(|failure| failure.reason)
    };
    let ambiguous = |columns: [&str; 2]| {
        Err(Reason::AmbiguousColumn { option: "arrival".into(), columns: columns.map(String::from).into() })
    };
    assert_eq!(missed("Loaded_At", "loaded_at"), Ok(1));
    assert_eq!(missed("Loaded_At", "Loaded_At"), Ok(0));
    assert_eq!(missed("Loaded_At", "LOADED AT"), ambiguous(["Loaded_At", "loaded_at"]));
    assert_eq!(missed("loaded_at", "loaded_at"), ambiguous(["loaded_at (column 1)", "loaded_at (column 5)"]));
    assert_eq!(missed("loaded_at", "loaded_at (column 5)"), Ok(1));
}

#[test]
fn a_zone_gives_the_answer_of_the_same_times_with_their_offset() {
    let file = |updated: &str, loaded: &str| -> String {
        (0..60).map(|n| format!("{n},1,{}{updated},{}{loaded}\n", hour(n * 8), hour(n * 8 + 1))).collect()
    };
    let options = versions_by_clock();
    let expected = report(&file("+09:00", "Z"), &options);
    assert_eq!(expected.verdict, Some(Verdict::MissesRows));
    assert_eq!(report(&file("", ""), &options).setup.zone, text("UTC"));
    for zone in ["Asia/Tokyo", "+09:00"] {
        let options = Options { zone: text(zone), ..options.clone() };
        assert_eq!(report(&file("", "Z"), &options).windows, expected.windows);
        assert_eq!(
            report(&file("", ""), &options).windows,
            report(&file("+09:00", "+09:00"), &versions_by_clock()).windows
        );
        let apart = report(&file("", ""), &Options { arrival_zone: text("UTC"), ..options });
        assert_eq!((apart.windows, apart.setup.zone), (expected.windows.clone(), text(zone)));
    }
}

fn versions_by_clock() -> Options {
    Options { anchor: Some(Anchor::Clock), current: text("30h"), ..versions() }
}

#[test]
fn local_times_are_compared_as_written_across_a_change_of_the_clocks() {
    // In Paris that night, 01:50 and 03:10 are twenty minutes apart. SQL sees eighty.
    let rows = "1,1,2026-03-29 03:10,2026-03-29 03:11\n2,1,2026-03-29 01:50,2026-03-30 09:00\n";
    let report = report(rows, &Options { zone: text("Europe/Paris"), ..versions() });
    assert_eq!(report.advice[0].smallest_seconds, Some(80 * MINUTE / 1_000_000));
}

#[test]
fn periods_start_in_the_zone() {
    // In Tokyo both rows are of 2 January, so the second has its day rebuilt. In UTC it is of the day before.
    let rows = "1,1,2026-01-02T01:00Z,2026-01-02T02:00Z\n2,1,2026-01-01T16:00Z,2026-01-03T02:00Z\n";
    let missed = |zone| {
        let options = Options { grain: Some(Grain::Day), current: text("0"), zone: text(zone), ..versions() };
        report(rows, &options).current.unwrap().missed_rows
    };
    assert_eq!((missed("Asia/Tokyo"), missed("UTC")), (0, 1));
}

#[test]
fn an_aggregate_is_not_cleared_if_rows_change_group_or_if_it_is_only_right_in_the_end() {
    let daily = Options { grain: Some(Grain::Day), rows: Some(RowKind::Versions), current: text("3d"), ..keyed() };
    assert_eq!(judged(report(&steady(0..30), &daily)), CLEAR);
    let moved = report(&(steady(0..30) + &row(40, "10", 270, 271)), &daily);
    assert_eq!(judged(moved), (Verdict::CannotTell, vec![Doubt::MovedRows]));

    let by_id = Options { group_by: Some(vec!["id".into()]), ..versions() };
    let healed = report(&(steady(0..30) + &row("a", "1", 100, 300) + &row("a", "1", 400, 401)), &by_id);
    let point = healed.current.unwrap();
    assert_eq!((point.missed_rows, point.wrong_runs, healed.verdict), (0, Some(4), Some(Verdict::MissesRows)));
    assert_eq!(healed.advice[0].point.window_seconds, 8 * 86_400);
}

#[test]
fn a_summary_keeps_its_names_and_clears_no_aggregate() {
    let old = include_str!("../../../../tests/warehouses/summary.txt");
    let named = old.replace("/0/0/0/1/0/end", "/0/0/0/1/0/656e64/6c//555443/end");
    let options = Options { rows: Some(RowKind::Versions), current: text("5d"), ..Options::default() };
    let setup = ask(named.clone(), &options).unwrap().setup;
    assert_eq!((setup.columns.filter, setup.columns.arrival, setup.zone), (text("end"), text("l"), text("UTC")));
    let other = ask(named, &Options { filter: text("updated_at"), ..options.clone() }).unwrap_err();
    assert_eq!(other.reason, Reason::FixedBySummary { option: "filter".into() });

    assert_eq!(ask(old, &options).unwrap().setup.columns.filter, None);
    assert_eq!(judged(ask(old, &options).unwrap()), CLEAR);
    assert_eq!(ask(old.replace("/242/0/0/end", "/242/1/1/end"), &options).unwrap().doubts, [Doubt::FrozenWatermark]);
    assert_eq!(ask(old, &Options { grain: Some(Grain::Day), ..options }).unwrap().doubts, [Doubt::UnjudgedGroups]);
}
