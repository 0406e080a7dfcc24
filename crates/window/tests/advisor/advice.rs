use crate::*;
use lookback_window::report::{Doubt, Verdict};
use lookback_window::{Grain, Operator, Reason, RowKind};

/// The run of day 41 has the watermark at hour 954; order `a` is 100 hours behind it, and order `b` 30.
fn two_late_orders() -> String {
    steady(0..60) + &row("a", "80.25", 854, 965) + &row("b", "-30", 924, 965)
}

#[test]
fn judges_todays_window_and_finds_the_smallest_for_each_goal() {
    let options = Options { current: text("1d"), target: text("99.5%"), max_amount: text("100 €"), ..versions() };
    let report = report(&two_late_orders(), &options);
    let current = report.current.unwrap();
    assert_eq!((current.missed_rows, current.missed_amount), (2, text("50.25")));
    assert_eq!((report.verdict, report.doubts), (Some(Verdict::MissesRows), vec![]));
    // The refund does not offset the order: at one day, 110.25 is at stake.
    let hours = report.advice.iter().map(|it| (it.smallest_seconds.unwrap() / 3600, it.point.window_seconds / 3600));
    assert_eq!(hours.collect::<Vec<_>>(), [(100, 120), (30, 30), (30, 30)]);
    assert_eq!(report.delays.percentiles.last().unwrap().seconds, 111 * 3600);
    assert_eq!((report.observed.rows_at_risk, report.on_arrival_rows), (238, 238));
    assert_eq!(report.full_refresh_rows, (2..=60).map(|day| 4 * day).sum::<u64>() + 2 * 20);
}

#[test]
fn a_strict_operator_needs_one_more_second() {
    let report = report(&two_late_orders(), &Options { operator: Some(Operator::After), ..options() });
    assert_eq!(report.advice[0].smallest_seconds, Some(100 * 3600 + 1));
}

#[test]
fn a_periodic_refresh_repairs_what_arrived_before_it() {
    let rows = two_late_orders() + &row("c", "5", 0, 59 * 24);
    for options in [options(), keyed()] {
        let refresh = report(&rows, &Options { current: text("1d"), ..options }).refresh.unwrap();
        let read = (1..=8).map(|week| 4 * (7 * week + 1)).sum::<u64>() + 2 * 3;
        assert_eq!((refresh.repaired_rows, refresh.worst_rows, refresh.rows_read), (2, 2, read));
    }
}

#[test]
fn with_a_key_a_wider_window_can_lose_more() {
    // 36 hours catch a version of `x` that then holds the anchor up, while `a` is backdated step by step below it.
    let versions = [("a", 240), ("x", 210), ("x", 0), ("a", 220), ("a", 200), ("a", 180), ("a", 160)];
    let rows: String = versions.iter().zip(10..).map(|(&(id, updated), day)| row(id, "1", updated, day * 24)).collect();
    let windows = Some(["1d", "36h", "3d"].map(String::from).into());
    let report = report(&rows, &Options { windows, target: text("50%"), ..keyed() });
    assert_eq!(report.windows.iter().map(|point| point.missed_rows).collect::<Vec<_>>(), [1, 2, 1]);
    assert_eq!(report.advice[1].point.window_seconds, 3 * 86_400, "one day meets the goal, but only by luck");
}

#[test]
fn a_missed_correction_counts_whole_but_its_net_error_is_the_difference() {
    let rows = steady(0..20) + &row("a", "100", 2, 3) + &row("a", "120", 2, 300);
    let point = report(&rows, &Options { current: text("1d"), ..keyed() }).current.unwrap();
    assert_eq!((point.missed_rows, point.missed_amount, point.net_error), (1, text("120"), text("-20")));
}

#[test]
fn no_window_is_cleared_by_data_that_could_not_show_a_loss() {
    let doubts = |rows: &str, kind| {
        let report = report(rows, &Options { current: text("90d"), rows: Some(kind), ..options() });
        assert_eq!(report.verdict == Some(Verdict::CannotTell), !report.doubts.is_empty());
        report.doubts
    };
    let copied: String = (0..200).map(|n| row(n, "1", n * 6, n * 6)).collect();
    assert_eq!(doubts(&steady(0..30), RowKind::Versions), []);
    assert_eq!(doubts(&steady(0..30), RowKind::State), [Doubt::CurrentState]);
    assert_eq!(doubts(&steady(0..4), RowKind::Versions), [Doubt::ShortHistory, Doubt::FewRows]);
    assert_eq!(doubts(&(steady(0..30) + &row("a", "1", 0, 700)), RowKind::Versions), [Doubt::LongTail]);
    assert_eq!(doubts(&copied, RowKind::Versions), [Doubt::NoDelay]);
    let swapped: String = (0..200).map(|n| row(n, "1", n * 6 + 1, n * 6)).collect();
    assert_eq!(doubts(&swapped, RowKind::Versions), [Doubt::SwappedColumns]);
    let resynced: String = (0..400).map(|n| row(n, "1", -100 - n, 1)).collect();
    assert_eq!(doubts(&(resynced + &steady(0..30)), RowKind::Versions), [Doubt::Resync]);
    assert_eq!(doubts(&format!("{}a,1,{},\n", steady(0..30), hour(0)), RowKind::Versions), [Doubt::UnjudgedRows]);
}

#[test]
fn a_null_filter_is_beyond_every_window() {
    let report = report(&format!("{}a,5,,{}\n", steady(0..30), hour(100)), &options());
    assert_eq!((report.advice[0].smallest_seconds, report.advice[0].point.missed_rows), (Some(0), 1));
    assert_eq!(report.advice[1].smallest_seconds, None);
}

#[test]
fn bad_options_are_named() {
    for (name, options) in [
        ("every", Options { every: text("0"), ..options() }),
        ("at", Options { at: text("24:00"), ..options() }),
        ("current", Options { current: text("3"), ..options() }),
        ("windows", Options { windows: Some(vec!["99999999999999d".into()]), ..options() }),
        ("target", Options { target: text("101%"), ..options() }),
        ("max_amount", Options { max_amount: text("100"), amount: None, ..options() }),
        ("zone", Options { zone: text("Mars/Olympus"), ..options() }),
        ("arrival_zone", Options { arrival_zone: text("+25:00"), ..options() }),
        ("group_by", Options { grain: Some(Grain::Day), group_by: Some(vec!["id".into()]), ..options() }),
        ("period_of", Options { period_of: text("loaded_at"), ..options() }),
        ("leave_out", Options { leave_out: Some(vec!["Monday".into()]), ..options() }),
    ] {
        let reason = ask(HEADER.to_owned() + &steady(0..2), &options).unwrap_err().reason;
        assert!(matches!(&reason, Reason::BadOption { option, .. } if option == name), "{reason:?}");
    }
    let failure = ask(HEADER.to_owned() + &steady(0..30), &Options { every: text("1s"), ..options() }).unwrap_err();
    assert!(matches!(failure.reason, Reason::TooManyRuns { .. }));
}

#[test]
fn a_duration_has_a_unit_and_one_length() {
    let window = |given: &str| {
        let file = format!("{}{}", crate::HEADER, crate::steady(0..3));
        let report = crate::ask(file, &Options { current: crate::text(given), ..crate::options() });
        report.ok().map(|report| report.current.unwrap().window_seconds)
    };
    for (given, seconds) in [("0", 0), ("90s", 90), ("3 Days", 259_200), ("1w", 604_800), ("1h 30m", 5_400)] {
        assert_eq!(window(given), Some(seconds), "{given}");
    }
    for given in ["5", "-1d", "1 month", "500ms", "d", "", "99999999999d"] {
        assert_eq!(window(given), None, "{given}");
    }
}
