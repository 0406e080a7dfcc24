//! Each mend that people merge, with the very lines that it adds.

use super::{added, assert_mends, daily, scenario, wrong_drift};
use lookback_lab::report::RepairKind::{self, *};

const KEYED: &str = "unique_key='id'";
const WATERMARK: &str = "{inc: where seen_at >= (select max(seen_at) from THIS) :inc}";

/// Event 3 is dated 5 March, and is loaded on the 11th.
const LATE: [&str; 2] = [
    "create table events (id integer, site varchar, seen_at timestamp, loaded_at timestamp, amount integer);
     insert into events values (1, 'a', '2026-03-05 02:00', '2026-03-05 03:00', 1), (2, 'a', '2026-03-09 12:00', '2026-03-09 13:00', 2)",
    "insert into events values (3, 'a', '2026-03-05 20:00', '2026-03-11 01:00', 4), (4, 'b', '2026-03-10 12:00', '2026-03-10 13:00', 8)",
];

#[track_caller]
fn expect(config: &str, sql: &str, steps: &[&str], kinds: &[RepairKind], lines: &str) {
    let files = scenario(config, sql, &daily(steps));
    let fixes = wrong_drift(&files).advice.fixes;
    fixes.iter().for_each(|fix| assert_mends(&files, fix));
    let found: Vec<_> = fixes.iter().map(|fix| (fix.kinds.as_slice(), added(fix))).collect();
    assert!(found.contains(&(kinds, lines.to_owned())), "{found:#?}");
}

#[test]
fn the_arrival_column_moves_the_filter_and_its_watermark_together() {
    let sql = format!("select * from events {WATERMARK}");
    expect(KEYED, &sql, &LATE, &[Column], "where loaded_at >= (select max(loaded_at) from {{ this }})");
}

#[test]
fn an_arrival_column_that_the_model_drops_is_carried_to_its_table() {
    let sql =
        format!("with fresh as (select id, seen_at, amount from events {WATERMARK})\nselect id, seen_at from fresh");
    let lines = "with fresh as (select id, seen_at, amount, loaded_at from events \
        where loaded_at >= (select max(loaded_at) from {{ this }}) select id, seen_at, loaded_at from fresh";
    expect(KEYED, &sql, &LATE, &[Column], lines);
}

#[test]
fn a_window_is_added_once_and_then_only_widened() {
    let bare = format!("select * from events {WATERMARK}");
    expect(
        KEYED,
        &bare,
        &LATE,
        &[Window],
        "where seen_at >= (select max(seen_at) from {{ this }}) - interval '4 days'",
    );
    let narrow = bare.replace("THIS)", "THIS) - interval '1 day'");
    expect(
        KEYED,
        &narrow,
        &LATE,
        &[Window],
        "where seen_at >= (select max(seen_at) from {{ this }}) - interval '4 days'",
    );
    let by_var = bare.replace("THIS)", "THIS) - to_days({{ var('days') }})");
    expect(KEYED, &by_var, &LATE, &[Window], "vars: {days: 4}");
}

#[test]
fn a_cutoff_that_is_rounded_to_its_year_goes_back_one_year() {
    let sql = "select id, seen_at from events {inc: where seen_at >= date_trunc('year', (select max(seen_at) from THIS)) :inc}";
    let steps = [
        "create table events as select 1 as id, timestamp '2026-03-09 12:00' as seen_at",
        "insert into events values (2, '2025-06-01')",
    ];
    let lines = "where seen_at >= date_trunc('year', (select max(seen_at) from {{ this }})) - interval '1 year'";
    expect(KEYED, sql, &steps, &[Window], lines);
}

#[test]
fn a_key_that_lacks_a_column_gets_it() {
    let steps = [
        "create table stock as select 'pen' as item, 'shop' as place, timestamp '2026-03-09' as seen_at",
        "insert into stock values ('pen', 'depot', '2026-03-10')",
    ];
    let sql = format!("select * from stock {}", WATERMARK.replace(">=", ">"));
    let lines = "{{ config(materialized='incremental', unique_key=['item', 'place']) }}";
    expect("unique_key='item'", &sql, &steps, &[Key], lines);
}

#[test]
fn a_tie_takes_the_other_operator() {
    let tie = [LATE[0], "insert into events values (3, 'a', '2026-03-09 12:00', '2026-03-11 01:00', 4)"];
    let sql = format!("select * from events {}", WATERMARK.replace(">=", ">"));
    expect(KEYED, &sql, &tie, &[Operator], "where seen_at >= (select max(seen_at) from {{ this }})");
}

#[test]
fn a_window_under_append_comes_with_a_key() {
    let sql = format!("select id, seen_at from (select id, seen_at from events) {WATERMARK}");
    let steps = LATE.map(|sql| sql.replace("loaded_at timestamp", "note varchar"));
    let lines = "{{ config(materialized='incremental', incremental_strategy='delete+insert', unique_key='id') }} \
        where seen_at >= (select max(seen_at) from {{ this }}) - interval '4 days'";
    expect("incremental_strategy='append'", &sql, &[&steps[0], &steps[1]], &[Window, Key], lines);
}

const DAILY_SUM: &str = "select seen_at::date as day, sum(amount) as amount, max(seen_at) as seen_at from events
    {inc: where seen_at >= (select max(seen_at) from THIS) :inc} group by 1";

#[test]
fn a_cutoff_inside_a_group_is_rounded_to_it() {
    let steps = [
        "create table events (seen_at timestamp, amount integer); insert into events values ('2026-03-10 01:00', 1), ('2026-03-10 02:00', 2)",
        "insert into events values ('2026-03-10 20:00', 4)",
    ];
    let lines = "where seen_at >= date_trunc('day', (select max(seen_at) from {{ this }}))";
    expect("unique_key='day'", DAILY_SUM, &steps, &[Round], lines);
}

#[test]
fn a_late_row_has_its_whole_group_read_again() {
    let lines = "select seen_at::date as day, sum(amount) as amount, max(seen_at) as seen_at, max(loaded_at) as loaded_at from events \
        where seen_at::date in ( select seen_at::date from events where loaded_at >= (select max(loaded_at) from {{ this }}) )";
    expect("unique_key='day'", DAILY_SUM, &LATE, &[Column, Reread], lines);
}

#[test]
fn a_moving_sum_looks_back_and_writes_only_new_rows() {
    let sql = "select day, sum(amount) over (order by day range between interval '2 days' preceding and current row) as recent
        from sales {inc: where day > (select max(day) from THIS) :inc}";
    let steps = [
        "create table sales (day date, amount integer); insert into sales values ('2026-03-06', 1), ('2026-03-08', 2), ('2026-03-09', 4)",
        "insert into sales values ('2026-03-10', 8)",
    ];
    let lines = "where day > (select max(day) from {{ this }}) - interval '2 days' qualify day > (select max(day) from {{ this }})";
    expect("unique_key='day'", sql, &steps, &[Lookback], lines);
}

#[test]
fn a_running_total_sees_every_row_and_is_not_given_a_window_that_happens_to_reach_the_first() {
    let sql = "select day, sum(amount) over (order by day) as total from sales
        {inc: where day > (select max(day) from THIS) :inc}";
    let steps = [
        "create table sales (day date, amount integer); insert into sales values ('2026-03-08', 2), ('2026-03-09', 4)",
        "insert into sales values ('2026-03-10', 8)",
    ];
    expect("unique_key='day'", sql, &steps, &[Lookback], "qualify day > (select max(day) from {{ this }})");
    assert_eq!(wrong_drift(&scenario("unique_key='day'", sql, &daily(&steps))).advice.fixes.len(), 1);
}

#[test]
fn a_late_row_behind_a_null_watermark_gets_its_window() {
    let steps = LATE.map(|sql| sql.replace("loaded_at timestamp", "note varchar"));
    let (create, insert) = steps[0].split_once(';').unwrap();
    let lines = "where seen_at >= (select coalesce(max(seen_at), '1900-01-01') from {{ this }}) - interval '4 days'";
    let sql = format!("select * from events {WATERMARK}");
    expect(KEYED, &sql, &[create, insert, &steps[1]], &[Window, Coalesce], lines);
}

#[test]
fn a_join_is_filtered_on_both_sides_each_by_its_own_watermark() {
    let sql = "select o.id, c.country, o.loaded_at\nfrom orders o join customers c on c.id = o.customer_id
        {inc: where o.loaded_at > (select max(loaded_at) from THIS) :inc}";
    let steps = [
        "create table customers as select 1 as id, 'FR' as country, timestamp '2026-03-01' as loaded_at;
         create table orders as select 7 as id, 1 as customer_id, timestamp '2026-03-02' as loaded_at",
        "update customers set country = 'BE', loaded_at = '2026-03-11'",
    ];
    let lines = "select o.id, c.country, o.loaded_at, c.loaded_at as customers_loaded_at \
        where (o.loaded_at > (select max(loaded_at) from {{ this }}) \
        or c.loaded_at > (select coalesce(max(customers_loaded_at), '1900-01-01') from {{ this }}))";
    expect(KEYED, sql, &steps, &[BothSides], lines);
}

#[test]
fn a_change_on_either_side_of_a_join_is_enough() {
    let sql = "select o.id, c.country, greatest(o.loaded_at, c.loaded_at) as loaded_at
        from orders o join customers c on c.id = o.customer_id
        {inc: where o.loaded_at > (select max(loaded_at) from THIS)\nand c.loaded_at > (select max(loaded_at) from THIS) :inc}";
    let steps = [
        "create table customers as select 1 as id, 'FR' as country, timestamp '2026-03-01' as loaded_at;
         create table orders as select 7 as id, 1 as customer_id, timestamp '2026-03-02' as loaded_at",
        "insert into orders values (8, 1, '2026-03-11')",
    ];
    let lines = "where (o.loaded_at > (select max(loaded_at) from {{ this }}) \
        or c.loaded_at > (select max(loaded_at) from {{ this }}))";
    expect(KEYED, sql, &steps, &[BothSides], lines);
}

#[test]
fn an_older_version_no_longer_overwrites_a_newer_one() {
    let sql = "select * from versions {inc: where loaded_at > (select max(loaded_at) from THIS) :inc}
        qualify row_number() over (partition by id order by updated_at desc) = 1";
    let steps = [
        "create table versions as select 1 as id, timestamp '2026-03-09' as updated_at, timestamp '2026-03-09' as loaded_at",
        "insert into versions values (1, '2026-03-02', '2026-03-11')",
    ];
    let config = "incremental_strategy='merge', unique_key='id'";
    let lines = format!(
        "{{{{ config(materialized='incremental', {config}, \
        merge_update_condition='DBT_INTERNAL_SOURCE.updated_at >= DBT_INTERNAL_DEST.updated_at') }}}}"
    );
    expect(config, sql, &steps, &[NewerOnly], &lines);
    let lines = "where id in ( select id from versions where loaded_at > (select max(loaded_at) from {{ this }}) )";
    expect(config, sql, &steps, &[Reread], lines);
}

#[test]
fn a_deleted_row_is_kept_with_its_flag() {
    let sql = "select id, updated_at from users\nwhere not is_deleted {inc: and updated_at > (select max(updated_at) from THIS) :inc}";
    let steps = [
        "create table users as select 1 as id, false as is_deleted, timestamp '2026-03-09' as updated_at",
        "update users set is_deleted = true, updated_at = '2026-03-11'",
    ];
    let lines =
        "select id, updated_at, is_deleted from users where updated_at > (select max(updated_at) from {{ this }})";
    expect(KEYED, sql, &steps, &[DeletedFlag], lines);
}

#[test]
fn each_harmful_null_gets_a_fallback() {
    let sql = format!("select * from events {WATERMARK}");
    let (create, insert) = LATE[0].split_once(';').unwrap();
    let lines = "where seen_at >= (select coalesce(max(seen_at), '1900-01-01') from {{ this }})";
    expect(KEYED, &sql, &[create, insert], &[Coalesce], lines);

    let undated = [LATE[0], "insert into events values (3, 'a', null, null, 4)"];
    let lines = "where (seen_at >= (select max(seen_at) from {{ this }}) or seen_at is null)";
    expect(KEYED, &sql, &undated, &[Coalesce], lines);

    let by_site = "select site, sum(amount) as amount from events group by 1";
    let nameless = [&LATE[0].replace("'a'", "null"), LATE[1]];
    let lines = "select coalesce(site, '(none)') as site, sum(amount) as amount from events group by 1";
    expect("incremental_strategy='merge', unique_key='site'", by_site, &nameless, &[Coalesce], lines);
}

#[test]
fn a_predicate_that_hides_the_old_row_is_dropped() {
    let config = "incremental_strategy='merge', unique_key='id'";
    let hiding = format!("{config}, incremental_predicates=[\"DBT_INTERNAL_DEST.seen_at > '2026-03-08'\"]");
    let steps = [LATE[0], "update events set amount = 9, loaded_at = '2026-03-11' where id = 1"];
    let sql = format!("select * from events {}", WATERMARK.replace("seen_at", "loaded_at"));
    expect(&hiding, &sql, &steps, &[Predicate], &format!("{{{{ config(materialized='incremental', {config}) }}}}"));
}

#[test]
fn a_microbatch_model_gets_a_longer_lookback() {
    let config = "incremental_strategy='microbatch', event_time='seen_at', begin='2026-03-01', batch_size='day'";
    let mut files = scenario(config, "select * from {{ ref('staged') }}", &daily(&LATE));
    files.insert("models/staged.sql".to_owned(), b"{{ config(event_time='seen_at') }} select * from events".to_vec());
    let fixes = wrong_drift(&files).advice.fixes;
    assert_eq!(added(&fixes[0]), format!("{{{{ config(materialized='incremental', {config}, lookback=6) }}}}"));
    assert_mends(&files, &fixes[0]);
}
