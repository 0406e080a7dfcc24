use crate::*;
use lookback_window::RowKind;
use lookback_window::report::{Verdict, Warning, WarningCode};

fn warning(report: &Report, code: WarningCode) -> Option<&Warning> {
    report.warnings.iter().find(|warning| warning.code == code)
}

fn codes(rows: &str, options: &Options) -> Vec<WarningCode> {
    report(rows, options).warnings.iter().map(|warning| warning.code).collect()
}

#[test]
fn a_current_state_export_is_said_to_understate() {
    let rows = steady(0..30);
    assert_eq!(codes(&rows, &options()), [WarningCode::UnknownRowKind]);
    assert_eq!(codes(&rows, &Options { rows: Some(RowKind::State), ..options() }), [WarningCode::CurrentState]);
    assert_eq!(codes(&rows, &keyed()), [WarningCode::CurrentState], "no key has two versions");
    assert_eq!(report(&rows, &Options { current: text("3d"), ..keyed() }).verdict, Some(Verdict::CannotTell));
    assert_eq!(codes(&(rows.clone() + &row(1, "5", 50, 51)), &keyed()), [WarningCode::UnknownRowKind]);
    assert_eq!(codes(&rows, &versions()), []);
}

#[test]
fn a_resync_shows_no_loss_and_clears_nothing() {
    let resynced: String = (0..400).map(|n| row(n, "1", n * 6, 2410)).collect();
    let report = report(&(resynced + &steady(101..104)), &versions());
    assert_eq!((report.current.as_ref().unwrap().missed_rows, report.verdict), (0, Some(Verdict::CannotTell)));
    assert_eq!(warning(&report, WarningCode::Resync).unwrap().names, ["2026-04-11"]);
}

#[test]
fn a_backfill_is_found_and_can_be_left_out() {
    let backfill: String = (0..100).map(|n| row(format!("old{n}"), "1", -1000 - n, 30 * 24 + 3)).collect();
    let rows = steady(0..60) + &backfill;
    let with = report(&rows, &versions());
    let found = warning(&with, WarningCode::Backfill).unwrap();
    assert_eq!((found.rows, found.names.join(" ").as_str()), (100, "2026-01-31"));
    assert_eq!(with.current.as_ref().unwrap().missed_rows, 100);

    let without = report(&rows, &Options { leave_out: Some(found.names.clone()), ..versions() });
    assert_eq!(without.windows, report(&steady(0..60), &versions()).windows);
    assert_eq!((without.warnings.len(), warning(&without, WarningCode::LeftOut).unwrap().rows), (1, 100));
}

#[test]
fn a_weekly_batch_of_old_rows_is_no_backfill() {
    let mondays: String = (0..8 * 30).map(|n| row(format!("m{n}"), "1", n / 30 * 168, n / 30 * 168 + 100)).collect();
    assert_eq!(codes(&(steady(0..60) + &mondays), &versions()), []);
}

#[test]
fn odd_rows_come_with_their_lines() {
    let odd = [
        row("future", "1", 9000, 100),
        row("early", "1", 102, 100),
        format!("no filter,1,NULL,{}\n", hour(100)),
        format!("no arrival,1,{},\n", hour(100)),
        row("no amount", "n/a", 99, 100),
        row("", "1", 99, 100),
        row("early", "2", 99, 100),
    ];
    let report = report(&(odd.concat() + &steady(0..30)), &Options { rows: Some(RowKind::Versions), ..keyed() });
    let found: Vec<_> = report.warnings.iter().map(|it| (it.code, it.rows, it.examples[0].line)).collect();
    use WarningCode::*;
    let expected = [FutureDates, ArrivalBeforeEvent, NullFilter, NullArrival, NullAmount, NullKey, DuplicateKeys];
    assert_eq!(found, expected.into_iter().zip(2..).map(|(code, line)| (code, 1, line)).collect::<Vec<_>>());
    assert_eq!(report.warnings[0].examples[0].values, ["2027-01-11 00:00:00", "2026-01-05 04:00:00"]);
    assert_eq!(report.rows, 127);
    assert!(report.windows.iter().any(|point| point.window_seconds == 7 * 86_400 && point.missed_rows > 100));
}

#[test]
fn a_column_without_a_zone_beside_one_with_is_pointed_out() {
    let report = report("1,1,2026-01-01 10:00:00,2026-01-01T12:00:00+01:00\n", &options());
    assert_eq!(warning(&report, WarningCode::MixedZones).unwrap().names, ["updated_at"]);
}
