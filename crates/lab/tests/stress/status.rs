//! Which faults decide the status, and when finding nothing is no verdict.

use crate::{assert_survives, options, project, search, smallest};
use lookback_lab::Scenario;
use lookback_lab::stress::*;

const ORDERS: &str =
    "orders (id integer, amount integer, is_deleted boolean, updated_at timestamp, loaded_at timestamp)";
const SINCE_LOAD: &str = "loaded_at >= (select max(loaded_at) from THIS)";

fn with_status(verdicts: &[FaultVerdict], status: FaultStatus) -> Vec<Fault> {
    verdicts.iter().filter(|verdict| verdict.status == status).map(|verdict| verdict.fault).collect()
}

#[test]
fn a_source_with_a_deleted_flag_gets_soft_deletes_by_default() {
    let files = project(
        &[ORDERS],
        "unique_key='id'",
        &format!("select * from @orders where not is_deleted [[and {SINCE_LOAD}]]"),
    );
    let report = search(&files, &options("m", "default"));
    assert_eq!((report.smallest, smallest(&report).rows), (Some(Fault::SoftDelete), 1));
    assert_survives(&search(&files, &options("m", "late,update")));
}

#[test]
fn the_other_faults_are_listed_and_decide_nothing() {
    use Fault::*;
    let files = project(&[ORDERS], "unique_key='id'", &format!("select * from @orders [[where {SINCE_LOAD}]]"));
    let report = search(&files, &options("m", "default"));
    assert_survives(&report);
    assert_eq!((report.smallest, report.histories), (None, report.verdicts.iter().map(|it| it.histories).sum()));
    assert_eq!(with_status(&report.other_faults, FaultStatus::Broken), [NullValue, HardDelete, EmptyStart]);
    assert_eq!(with_status(&report.other_faults, FaultStatus::Survived), [Retry, Future, Outage]);
    assert_eq!(search(&files, &options("m", "late")).other_faults, []);
}

#[test]
fn a_search_that_is_stopped_is_inconclusive() {
    let files = project(&[ORDERS], "unique_key='id'", "select * from @orders");
    let mut search = Search::new(&Scenario::new(files).unwrap(), &options("m", "late")).unwrap();
    search.advance(35).unwrap();
    let report = search.report().unwrap();
    assert_eq!((report.status, report.doubt), (StressStatus::Inconclusive, Some(Doubt::Stopped)));
    assert_eq!(with_status(&report.verdicts, FaultStatus::Untested), [Fault::Late]);
}

#[test]
fn each_fault_gets_enough_histories_however_few_are_asked_for() {
    let files = project(&[ORDERS], "unique_key='id'", "select * from @orders");
    let report = search(&files, &StressOptions { histories: Some(1), ..options("m", "late,update") });
    assert_survives(&report);
    assert_eq!(report.verdicts.iter().map(|verdict| verdict.histories).collect::<Vec<_>>(), [20; 4]);
}

#[test]
fn a_search_that_sets_most_histories_aside_is_inconclusive() {
    let sql = format!("select id, loaded_at, row_number() over () as n from @orders [[where {SINCE_LOAD}]]");
    let report = search(&project(&[ORDERS], "unique_key='id'", &sql), &options("m", "none"));
    assert_eq!((report.status, report.doubt), (StressStatus::Inconclusive, Some(Doubt::OrderDependent)));
}

#[test]
fn one_fault_that_cannot_be_judged_withholds_the_all_clear() {
    let sql = "select id, coalesce(amount::varchar, 'none')::integer as amount from @orders";
    let options = StressOptions { histories: Some(300), ..options("m", "null-value:amount") };
    let report = search(&project(&[ORDERS], "unique_key='id'", sql), &options);
    assert_eq!((report.status, report.doubt), (StressStatus::Inconclusive, Some(Doubt::Failed)));
    assert_eq!(with_status(&report.verdicts, FaultStatus::Untested), [Fault::NullValue]);
}

#[test]
fn a_full_refresh_is_a_run_too() {
    let files = project(&[ORDERS], "unique_key='id'", "select id, '{{ flags.WHICH }}' as command from @orders");
    assert_survives(&search(&files, &options("m", "none")));
}
