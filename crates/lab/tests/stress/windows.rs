//! Histories outlast a model's windows, however they are spelled, and are not tidy.

use crate::{assert_survives, options, project, search, smallest};
use lookback_lab::stress::*;

const ORDERS: &str = "orders (id integer, amount integer, due_at timestamp, updated_at timestamp, loaded_at timestamp)";
const EVENTS: &str = "events (id integer, ts timestamp)";
const SINCE_LOAD: &str = "loaded_at >= (select max(loaded_at) from THIS)";

/// The smallest history for each of three seeds, all of which must blame this fault.
fn assert_found(table: &str, config: &str, sql: &str, faults: &str, fault: Fault) -> Vec<BrokenHistory> {
    let find = |seed| {
        let options = StressOptions { seed: Some(seed), histories: Some(200), ..options("m", faults) };
        let report = search(&project(&[table], config, sql), &options);
        assert_eq!(report.smallest, Some(fault), "seed {seed}: {sql}");
        smallest(&report).clone()
    };
    (1..=3).map(find).collect()
}

#[test]
fn a_cutoff_inside_a_group_is_measured_whatever_its_spelling() {
    let cutoffs = [
        "ts >= (select max(latest) - interval 7 day from THIS) - interval '30 days'",
        "epoch(ts) >= (select epoch(max(latest)) from THIS) - 86400 * 200",
        "ts >= '{{ run_query(\"select max(latest) from \" ~ this)[0][0] - modules.datetime.timedelta(days=365) if execute }}'",
    ];
    for cutoff in cutoffs {
        let sql = format!(
            "select ts::date as day, count(*) as n, max(ts) as latest from @events [[where {cutoff}]] group by 1"
        );
        let found = assert_found(EVENTS, "unique_key='day'", &sql, "none", Fault::Ordinary);
        assert!(found.iter().all(|history| history.rows <= 3 && history.runs == 2), "{cutoff}");
    }
}

#[test]
fn a_predicate_hides_rows_older_than_any_lateness() {
    for days in [90, 365] {
        let config = format!(
            "unique_key='id', incremental_strategy='merge',
            incremental_predicates=['DBT_INTERNAL_DEST.updated_at > current_date - {days}']"
        );
        assert_found(
            ORDERS,
            &config,
            "select * from @orders [[where loaded_at > (select max(loaded_at) from THIS)]]",
            "update",
            Fault::Update,
        );
    }
}

#[test]
fn a_window_slides_past_the_newest_version_and_not_an_older_one() {
    let log = "price_log (item_id integer, price integer, updated_at timestamp, loaded_at timestamp)";
    for window in ["1 hour", "30 days", "1 year"] {
        let sql = format!(
            "select * from @price_log [[where {SINCE_LOAD} - interval '{window}']]
            qualify row_number() over (partition by item_id order by updated_at desc, loaded_at desc) = 1"
        );
        let found = assert_found(log, "unique_key='item_id'", &sql, "backdated", Fault::Backdated);
        assert!(found.iter().all(|history| history.rows <= 3 && history.runs == 2), "{window}");
    }
}

#[test]
fn a_row_outlives_the_period_that_a_full_refresh_keeps() {
    let sql = format!("select * from @orders where epoch(now()) - epoch(due_at) < 400 * 86400 [[and {SINCE_LOAD}]]");
    assert_found(ORDERS, "unique_key='id'", &sql, "none", Fault::Ordinary);
}

#[test]
fn a_month_is_too_short_a_window_only_in_march() {
    let sql =
        |window| format!("select * from @events [[where ts >= (select max(ts) from THIS) - interval '{window}']]");
    assert_found(EVENTS, "unique_key='id'", &sql("1 month"), "late", Fault::Late);
    assert_survives(&search(&project(&[EVENTS], "unique_key='id'", &sql("30 days")), &options("m", "late")));
}

#[test]
fn runs_are_not_on_the_hour_and_times_have_fractions() {
    for unit in ["hour", "minute", "second"] {
        let sql = format!("select * from @events [[where date_trunc('{unit}', ts) > (select max(ts) from THIS)]]");
        assert_found(EVENTS, "unique_key='id'", &sql, "none", Fault::Ordinary);
    }
    // A count of seconds has no fraction, so two rows in one second are a tie.
    let sql = "select *, to_timestamp(epoch) as seen from @hits [[where epoch > (select max(epoch) from THIS)]]";
    let options = StressOptions { histories: Some(200), ..options("m", "none") };
    assert_survives(&search(&project(&["hits (id integer, epoch bigint)"], "", sql), &options));
}

#[test]
fn the_long_history_finds_what_no_reading_of_the_model_would() {
    let sql = "select * from @events [[where ts >= (select max(ts) from (from THIS order by ts limit 30)) order by ts limit 31]]";
    let report = search(&project(&[EVENTS], "unique_key='id'", sql), &options("m", "none"));
    assert!((60..=62).contains(&smallest(&report).rows), "{}", smallest(&report).rows);
}

#[test]
fn runs_keep_up_with_a_window_on_the_clock_that_only_running_shows() {
    let sql = "select * from @events [[where epoch(ts) + 7200 > epoch(now())]]";
    let report = search(&project(&[EVENTS], "unique_key='id'", sql), &options("m", "none"));
    assert_survives(&report);
    assert_eq!(report.plan.run_every_seconds, 3600.0);
}

#[test]
fn a_row_that_moves_leaves_its_old_day_behind() {
    let sql = format!(
        "select due_at::date as day, sum(amount) as amount, max(loaded_at) as loaded_at from @orders
        [[where due_at::date in (select due_at::date from @orders where {SINCE_LOAD})]] group by 1"
    );
    assert_found(ORDERS, "unique_key='day'", &sql, "update,moved", Fault::Moved);
    let by_row = project(&[ORDERS], "unique_key='id'", &format!("select * from @orders [[where {SINCE_LOAD}]]"));
    assert_survives(&search(&by_row, &options("m", "moved")));
}
