//! The rows that the search makes up must exercise models of many kinds, and blame none that is sound.

use crate::{assert_survives, options, project, search, smallest};
use lookback_lab::stress::*;

const ORDERS: &str = "orders (id bigint, status varchar, channel varchar, country varchar, amount decimal(8, 2), \
    is_test boolean, note varchar, created_at timestamp, updated_at timestamp, _loaded_at timestamp, deleted_at timestamp)";
const EVENTS: &str = "events (event_id varchar, user_id varchar, kind varchar, ts timestamp)";
const SINCE_UPDATE: &str = "updated_at >= (select max(updated_at) from THIS)";

fn blamed(table: &str, config: &str, sql: &str, faults: &str) -> Fault {
    let report = search(&project(&[table], config, sql), &options("m", faults));
    smallest(&report);
    report.smallest.unwrap()
}

#[test]
fn rows_get_through_many_filters_at_once() {
    let sql = format!(
        "select * from @orders where lower(status) = 'paid' and channel like 'web%' and country not in ('XX', 'YY')
        and amount > 1000 and not is_test and note is null and deleted_at is null
        and created_at between '2020-01-01' and '2020-12-31' [[and {SINCE_UPDATE}]]"
    );
    assert_eq!(blamed(ORDERS, "unique_key='id'", &sql, "late"), Fault::Late);
}

#[test]
fn a_lookup_seed_keeps_its_rows_and_is_joined_through_a_table() {
    let sql = format!(
        "select o.* from {{{{ ref('staged') }}}} o join {{{{ ref('countries') }}}} c on c.code = o.land where c.region = 'NA' [[and {SINCE_UPDATE}]]"
    );
    let mut files = project(&[ORDERS], "unique_key='id'", &sql);
    let staged =
        "{{ config(materialized='table') }} select id, country as land, updated_at from {{ source('raw', 'orders') }}";
    files.insert("models/staged.sql".into(), staged.into());
    files.insert("models/unrelated.sql".into(), "select nonsense(".into());
    files.insert("seeds/countries.csv".into(), "code,region\nFR,EU\nDE,EU\nUS,NA\n".into());
    let history = smallest(&search(&files, &options("m", "late"))).clone();
    assert!(history.files["scenario.yml"].contains("'US'") && history.files["seeds/countries.csv"].contains("DE,EU"));
    assert!(!history.files.contains_key("models/unrelated.sql"));
}

#[test]
fn a_window_that_cuts_a_group_is_found_however_wide() {
    let sql = "select ts::date as day, count(*) as n, max(ts) as latest from @events
        [[where ts > (select max(latest) from THIS) - interval 90 day]] group by 1";
    assert_eq!(blamed(EVENTS, "unique_key='day'", sql, "none"), Fault::Ordinary);
}

#[test]
fn runs_cross_the_end_of_a_week_a_month_and_a_year() {
    for unit in ["week", "month", "year"] {
        let sql = format!("select * from @events [[where ts >= date_trunc('{unit}', current_date)]]");
        let options = StressOptions { histories: Some(200), ..options("m", "none") };
        smallest(&search(&project(&[EVENTS], "unique_key='event_id'", &sql), &options));
    }
}

#[test]
fn a_change_in_an_old_group_is_found_behind_a_wide_window() {
    let sql = "select created_at::date as day, count(*) as n, max(_loaded_at) as latest from @orders
        [[where _loaded_at::date >= (select max(latest) from THIS)::date - 200]] group by 1";
    let options = StressOptions { histories: Some(200), ..options("m", "update") };
    assert_eq!(search(&project(&[ORDERS], "unique_key='day'", sql), &options).smallest, Some(Fault::Update));
}

#[test]
fn no_repair_overwrites_a_partition_with_a_part_of_it() {
    let config = "incremental_strategy='insert_overwrite', partition_by={'field': 'day', 'data_type': 'date'}";
    let sql = "select id, date(created_at) as day, amount from @orders
        [[where date(created_at) >= date_sub(_dbt_max_partition, interval 90 day)]]";
    let mut files = project(&[ORDERS], config, sql);
    files.get_mut("scenario.yml").unwrap().extend(b"adapter: bigquery\n");
    let report = search(&files, &StressOptions { repairs: Some(true), histories: Some(200), ..options("m", "update") });
    smallest(&report);
    let kinds: Vec<_> = report.repairs.iter().map(|repair| repair.kinds.as_slice()).collect();
    assert_eq!(kinds, [[RepairKind::Column, RepairKind::Reread]]);
}

#[test]
fn a_late_row_has_a_smaller_number() {
    let sql = "select * from @hits [[where id > (select max(id) from THIS)]]";
    for table in ["hits (id integer, page varchar)", "hits (id integer, created_at timestamp)"] {
        assert_eq!(blamed(table, "", sql, "late"), Fault::Late);
        assert_survives(&search(&project(&[table], "", sql), &options("m", "tie,future,outage")));
    }
}

#[test]
fn runs_are_as_frequent_as_a_window_on_the_clock_needs() {
    let files =
        project(&[EVENTS], "unique_key='event_id'", "select * from @events [[where ts > now() - interval 3 hour]]");
    let report = search(&files, &options("m", "none"));
    assert_survives(&report);
    assert_eq!(report.plan.run_every_seconds, 3600.0);
    assert_eq!(search(&files, &options("m", "outage")).smallest, Some(Fault::Outage));
    let daily = StressOptions { run_every: Some("1d".into()), ..options("m", "none") };
    assert_eq!(search(&files, &daily).smallest, Some(Fault::Ordinary));
}

#[test]
fn lateness_keeps_to_its_bound() {
    let files = project(
        &[ORDERS],
        "unique_key='id'",
        &format!("select * from @orders [[where {SINCE_UPDATE} - interval 5 day]]"),
    );
    let bounded =
        |bound: &str| search(&files, &StressOptions { max_late: Some(bound.into()), ..options("m", "late,backdated") });
    assert_survives(&bounded("5d"));
    assert_eq!(bounded("121h").status, StressStatus::Broken);
}

#[test]
fn a_change_feed_loses_its_deletes() {
    let feed = "feed (account_id integer, balance integer, op varchar, lsn bigint)";
    let sql = "select * from (select * from @feed [[where lsn > (select max(lsn) from THIS)]]
        qualify row_number() over (partition by account_id order by lsn desc) = 1) where op <> 'D'";
    assert_eq!(blamed(feed, "unique_key='account_id'", sql, "update,soft-delete"), Fault::SoftDelete);
}

#[test]
fn the_versions_in_a_log_are_numbered_however_the_model_compares_them() {
    let sql = "select * from @changes c [[where not exists (from THIS t where t.id = c.id and t.lsn >= c.lsn)]]
        qualify lsn = max(lsn) over (partition by id)";
    let files = project(&["changes (id integer, plan varchar, lsn bigint)"], "unique_key='id'", sql);
    assert_survives(&search(&files, &options("m", "update")));
}

#[test]
fn a_snapshot_gives_the_key_of_its_source() {
    let table = "prices (sku varchar, market varchar, price integer, changed_at timestamp)";
    let mut files = project(&[table], "unique_key='dbt_scd_id'", "select * from {{ ref('s') }}");
    let snapshot = "snapshots: [{name: s, relation: \"source('raw', 'prices')\",
        config: {unique_key: [sku, market], strategy: timestamp, updated_at: changed_at}}]";
    files.insert("snapshots/s.yml".into(), snapshot.into());
    let report = search(&files, &options("m", "update"));
    assert_eq!(report.plan.sources[0].key, ["sku", "market"]);
    assert_survives(&report);
}

#[test]
fn a_retry_is_appended_twice() {
    let sql = "select * from @orders [[where _loaded_at > (select max(_loaded_at) from THIS)]]";
    assert_eq!(blamed(ORDERS, "", sql, "late,retry"), Fault::Retry);
}

#[test]
fn a_parent_can_come_after_its_child() {
    let tables = ["sales (id integer, shop_id integer, synced_at timestamp)", "shops (id integer, city varchar)"];
    let sql = "select s.*, city from @sales s left join @shops p on p.id = s.shop_id
        [[where synced_at >= (select max(synced_at) from THIS)]]";
    assert_eq!(search(&project(&tables, "unique_key='id'", sql), &options("m", "late")).smallest, Some(Fault::Late));
}

#[test]
fn times_can_be_numbers() {
    let sql = "select id, to_timestamp(epoch) as seen from @hits [[where to_timestamp(epoch) > (select max(seen) from THIS)]]";
    assert_eq!(blamed("hits (id integer, epoch bigint)", "", sql, "tie"), Fault::Tie);
}

#[test]
fn the_clock_and_the_order_of_rows_are_not_blamed() {
    let stamped =
        format!("select *, now() as built_at, '{{{{ run_started_at }}}}' as run from @orders [[where {SINCE_UPDATE}]]");
    let report = search(&project(&[ORDERS], "unique_key='id'", &stamped), &options("m", "update"));
    assert_survives(&report);
    assert_eq!((report.clock_columns, report.order_dependent), (vec!["built_at".to_owned(), "run".to_owned()], None));

    let latest = "select * from @order_log [[where loaded_at > (select max(loaded_at) from THIS)]]
        qualify row_number() over (partition by order_id order by updated_at::date desc) = 1";
    let log = "order_log (order_id integer, state varchar, updated_at timestamp, loaded_at timestamp)";
    let report = search(&project(&[log], "unique_key='order_id'", latest), &options("m", "update"));
    assert_survives(&report);
    assert!(report.set_aside.order_dependent > 0 && report.order_dependent.unwrap().contains(&"state".to_owned()));
}

#[test]
fn a_run_that_fails_is_a_fault_unless_a_full_refresh_fails_too() {
    let report = search(&project(&[EVENTS], "", "select * from @events [[where nope > 1]]"), &options("m", "none"));
    let history = report.verdicts[0].history.as_ref().unwrap();
    assert!(history.message.as_ref().unwrap().contains("nope"));

    let report = search(&project(&[EVENTS], "post_hook='select nope'", "select * from @events"), &options("m", "none"));
    assert_eq!((report.status, report.histories), (StressStatus::Inconclusive, 0));
    assert!(report.set_aside.message.unwrap().contains("nope"));
}

#[test]
fn each_kind_of_repair_is_offered_and_holds() {
    use RepairKind::*;
    let since = |operator: &str, column: &str| {
        format!("select * from @orders [[where {column} {operator} (select max({column}) from THIS)]]")
    };
    let grouped = "select country, count(*) as n from @orders group by 1".to_owned();
    let cases: [(_, _, _, &[&[_]], _); 5] = [
        (since(">", "_loaded_at"), "id", "tie", &[&[Operator], &[Window]], "+where _loaded_at >= ("),
        (since(">=", "updated_at"), "id", "late", &[&[Column], &[Window]], "+where _loaded_at >= ("),
        (since(">", "updated_at"), "id", "late,tie", &[&[Window], &[Column, Operator]], ") - interval '30 days'"),
        (since(">=", "_loaded_at"), "id", "empty-start", &[&[Coalesce]], "coalesce(max(_loaded_at), '1900-01-01')"),
        (grouped, "country", "null-value:country", &[&[Coalesce]], "coalesce(country, '(none)') as country"),
    ];
    for (sql, key, faults, kinds, text) in cases {
        let mut files = project(&[ORDERS], &format!("unique_key='{key}'"), &sql);
        let options = StressOptions { repairs: Some(true), histories: Some(40), ..options("m", faults) };
        let repairs = search(&files, &options).repairs;
        assert_eq!(repairs.iter().map(|repair| repair.kinds.as_slice()).collect::<Vec<_>>(), kinds, "{sql}");
        assert!(faults != "tie" || repairs[1].diff.contains("interval '1 day'"), "a tie needs no wide window");
        assert!(repairs[0].diff.contains(text), "{}", repairs[0].diff);
        files.extend(repairs[0].files.iter().map(|(path, text)| (path.clone(), text.clone().into_bytes())));
        assert_survives(&search(&files, &StressOptions { seed: Some(2), ..options }));
    }
}

#[test]
fn a_repair_that_rewrites_the_table_gives_way_to_one_that_does_not() {
    let sql = "select created_at::date as day, country, count(*) as n from @orders
        [[where created_at::date >= (select max(day) from THIS)]] group by 1, 2";
    let options = StressOptions { repairs: Some(true), histories: Some(40), ..options("m", "none") };
    let repairs = search(&project(&[ORDERS], "unique_key='country'", sql), &options).repairs;
    assert_eq!(repairs.iter().map(|repair| repair.kinds.as_slice()).collect::<Vec<_>>(), [[RepairKind::Key]]);
}

#[test]
fn a_limit_that_no_history_reaches_withholds_the_verdict() {
    let status = |sql: &str| {
        let report = search(&project(&[ORDERS], "unique_key='id'", sql), &options("m", "update"));
        (report.status, report.doubt)
    };
    let capped = format!("select * from @orders [[where {SINCE_UPDATE} order by updated_at desc limit 1000]]");
    assert_eq!(status(&capped), (StressStatus::Inconclusive, Some(Doubt::Limit)));
    let newest = "select * from @orders [[where updated_at >= (select updated_at from THIS order by 1 desc limit 1)]]";
    assert_eq!(status(newest), (StressStatus::Survived, None));
}

#[test]
fn a_text_grows_past_the_length_that_is_tested() {
    let sql = format!("select * from @orders where length(note) <= 20 [[and {SINCE_UPDATE}]]");
    let options = StressOptions { histories: Some(200), ..options("m", "update") };
    assert_eq!(search(&project(&[ORDERS], "unique_key='id'", &sql), &options).smallest, Some(Fault::Update));
}

#[test]
fn a_column_that_mixes_the_clock_with_a_row_goes_stale() {
    let sql =
        format!("select id, updated_at, created_at < current_date as is_old from @orders [[where {SINCE_UPDATE}]]");
    assert_eq!(blamed(ORDERS, "unique_key='id'", &sql, "none"), Fault::Ordinary);
}

#[test]
fn a_snapshot_is_held_only_to_the_columns_that_it_follows() {
    let mut files = project(&[ORDERS], "", "select 1 from @orders");
    let snapshot = "{% snapshot s %} {{ config(unique_key='id', strategy='check', check_cols=['status']) }}
        select *, now() as seen from {{ source('raw', 'orders') }} {% endsnapshot %}";
    files.insert("snapshots/s.sql".into(), snapshot.into());
    assert_survives(&search(&files, &options("s", "update,backdated,hard-delete")));
}
