//! No row is made up that a source cannot hold, and no guess hides a fault.

use crate::support::Files;
use crate::{assert_survives, options, project, search, smallest};
use lookback_lab::stress::*;

const MEMBERS: &str = "member (member_id integer, nick varchar, updated_at timestamp)";
const JOINED: &str = "select m.member_id, m.nick, p.town, greatest(m.updated_at, p.updated_at) as updated_at
    from @member m join @profile p on p.member_id = m.member_id";
const SINCE: &str = "(select max(updated_at) from THIS)";

fn declare(mut files: Files, table: &str) -> Files {
    files.insert("models/sources.yml".into(), format!("sources: [{{name: raw, tables: [{table}]}}]").into());
    files
}

#[test]
fn a_table_that_is_joined_one_to_one_has_a_key() {
    let profiles = [
        ("profile (member_id integer, town varchar, updated_at timestamp)", "member_id", ""),
        ("profile (id integer, member_id integer, town varchar, updated_at timestamp)", "id", "member_id"),
    ];
    for (profile, key, unique) in profiles {
        let with = |filter: &str| {
            let files = project(
                &[MEMBERS, profile],
                "unique_key='member_id'",
                &format!("{JOINED} [[where {filter} >= {SINCE}]]"),
            );
            search(&files, &options("m", "update"))
        };
        let report = with("greatest(m.updated_at, p.updated_at)");
        assert_survives(&report);
        let plan = report.plan.sources.iter().find(|source| source.table == "raw.profile").unwrap();
        assert_eq!((plan.key.join(","), plan.unique.concat().join(",")), (key.to_owned(), unique.to_owned()));
        smallest(&with("m.updated_at"));
    }
}

#[test]
fn a_lookup_on_two_columns_is_unique_by_them_and_is_matched() {
    let tables = [
        "sales (id integer, sku varchar, market varchar, loaded_at timestamp)",
        "tariff (price integer, sku varchar, market varchar)",
    ];
    let sql = "select s.*, price from @sales s join @tariff t using (sku, market)
        [[where loaded_at >= (select max(loaded_at) from THIS)]]";
    let report = search(&project(&tables, "unique_key='id'", sql), &options("m", "none"));
    assert_eq!(report.plan.sources.iter().find(|it| it.table == "raw.tariff").unwrap().key, ["sku", "market"]);
    smallest(&report);
}

#[test]
fn the_lines_of_an_order_are_many_under_delete_and_insert() {
    let tables = [
        "orders (order_id integer, loaded_at timestamp)",
        "order_lines (order_id integer, qty integer, loaded_at timestamp)",
    ];
    let sql = "select o.order_id, qty, l.loaded_at from @orders o join @order_lines l on l.order_id = o.order_id
        [[where l.loaded_at > (select max(loaded_at) from THIS)]]";
    smallest(&search(&project(&tables, "unique_key='order_id'", sql), &options("m", "none")));
}

#[test]
fn a_column_that_is_tested_as_unique_never_repeats() {
    let sql = format!("select * from @users [[where updated_at > {SINCE}]]");
    let files = project(&["users (id integer, email varchar, updated_at timestamp)"], "unique_key='email'", &sql);
    let tested = "{name: users, columns: [{name: id, data_tests: [unique]}, {name: email, data_tests: [unique]}]}";
    assert_survives(&search(&declare(files.clone(), tested), &options("m", "update")));
    smallest(&search(&files, &options("m", "update")));
}

#[test]
fn stacked_tables_do_not_share_a_key() {
    let tables = ["web (id integer, updated_at timestamp)", "shop (id integer, updated_at timestamp)"];
    let sql = format!("select * from (from @web union all from @shop) [[where updated_at > {SINCE}]]");
    assert_survives(&search(&project(&tables, "unique_key='id'", &sql), &options("m", "update")));
}

#[test]
fn an_ordinary_row_refers_to_one_that_exists() {
    let tables = ["sales (id integer, shop_id integer, synced_at timestamp)", "shops (id integer, city varchar)"];
    let sql = "select s.*, city from @sales s left join @shops p on p.id = s.shop_id
        [[where synced_at >= (select max(synced_at) from THIS)]]";
    let options = StressOptions { histories: Some(200), ..options("m", "tie,outage") };
    assert_survives(&search(&project(&tables, "unique_key='id'", sql), &options));
}

#[test]
fn a_business_time_is_not_taken_for_the_arrival() {
    let cases = [
        ("sold_at timestamp", "sold_at", None),
        ("sold_at timestamp, updated_at timestamp", "sold_at", None),
        ("sold_at timestamp, dw_ts timestamp", "dw_ts", Some("dw_ts")),
        ("payment_received_at timestamp", "payment_received_at", None),
        ("payment_received_at timestamp, etl_ts timestamp", "etl_ts", Some("etl_ts")),
    ];
    for (columns, declared, arrival) in cases {
        let time = columns.split(' ').next().unwrap();
        let sql = format!("select * from @t [[where {time} > (select max({time}) - interval 1 day from THIS)]]");
        let files = project(&[&format!("t (id integer, {columns})")], "unique_key='id'", &sql);
        let files = declare(files, &format!("{{name: t, config: {{loaded_at_field: {declared}}}}}"));
        let report = search(&files, &options("m", "late"));
        assert_eq!(
            (report.plan.sources[0].arrival.as_deref(), report.smallest),
            (arrival, Some(Fault::Late)),
            "{columns}"
        );
    }
}

#[test]
fn lines_with_no_time_come_with_their_order_unless_they_are_late() {
    let tables = [
        "orders (order_id integer, loaded_at timestamp)",
        "order_lines (line_id integer, order_id integer, qty integer)",
    ];
    let sql = "select line_id, o.order_id, qty, loaded_at from @orders o join @order_lines l on l.order_id = o.order_id
        [[where loaded_at > (select max(loaded_at) from THIS)]]";
    let files = project(&tables, "unique_key='order_id'", sql);
    let with = |faults| search(&files, &StressOptions { histories: Some(200), ..options("m", faults) });
    assert_survives(&with("update"));
    assert_eq!((with("late").smallest, with("backdated").smallest), (Some(Fault::Late), Some(Fault::Backdated)));
}
