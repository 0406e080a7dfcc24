//! Each usual suspect is blamed when it is at fault, and only then.

mod support;

use serde_json::{Value, json};
use support::{Files, play, project};

const FIRST_LOAD: &str = "
steps:
  - at: 2026-03-10 06:00:00
    sql:
      - create table orders (id int, shop_id int, day date, amount int, status text, updated_at timestamp)
      - create table shops (shop_id int, name text)
      - insert into shops values (1, 'Quay'), (2, 'Park')
      - |
        insert into orders values (1, 1, '2026-03-01', 10, 'open', '2026-03-01 09:00'),
          (2, 1, '2026-03-08', 20, 'open', '2026-03-08 09:00'), (3, 2, '2026-03-09', 30, 'open', '2026-03-09 09:00')
    dbt: run";

const NEW: &str = "insert into orders values (4, 2, '2026-03-10', 40, 'open', '2026-03-10 09:00')";
const PAID: &str = "update orders set status = 'paid', updated_at = '2026-03-10 08:00' where id = 1";
const MOVED: &str = "update orders set day = '2026-03-10', updated_at = '2026-03-10 10:00' where id = 1";
const SINCE: &str = "where updated_at > (select max(updated_at) from {{ this }})";
const KEY: &str = "unique_key='id'";
const MERGE: &str = "unique_key='id', incremental_strategy='merge'";

/// `select` has `?` where the incremental branch adds `filter`.
fn model(config: &str, select: &str, filter: &str) -> String {
    let select = select.replace('?', &format!("{{% if is_incremental() %}} {filter} {{% endif %}}"));
    format!("{{{{ config(materialized='incremental', {config}) }}}} {select}")
}

fn orders(config: &str, filter: &str) -> String {
    model(config, "select * from orders ?", filter)
}

/// A day's statements, then `dbt`.
fn step(day: u32, sql: &[&str], dbt: &str) -> String {
    format!(
        "\n  - {{at: '2026-03-{day} 06:00:00', sql: {}, dbt: {}}}",
        json!(sql),
        if dbt.is_empty() { json!([]) } else { json!(dbt) }
    )
}

/// The first load, then a run on each following day.
fn days(changes: &[&[&str]]) -> String {
    (11..).zip(changes).fold(FIRST_LOAD.to_owned(), |script, (day, sql)| script + &step(day, sql, "run"))
}

fn drift_of(files: Files) -> Value {
    serde_json::to_value(play(files).steps.pop().unwrap().drift.unwrap().remove("m").unwrap()).unwrap()
}

fn drift(model: &str, script: &str) -> Value {
    drift_of(project(&[("m", model)], script))
}

fn has(value: &Value, facts: &Value) -> bool {
    match facts.as_object() {
        Some(facts) => facts.iter().all(|(name, fact)| has(&value[name], fact)),
        None => value == facts,
    }
}

/// There is a cause, and every cause has these facts.
#[track_caller]
fn blames(drift: Value, facts: Value) {
    let causes = drift["causes"].as_array().unwrap();
    assert!(!causes.is_empty() && causes.iter().all(|cause| has(cause, &facts)), "{facts}\n{}", drift["causes"]);
}

#[test]
fn a_pre_hook_that_deletes_more_than_the_run_reads() {
    let config =
        "pre_hook=\"{% if is_incremental() %} delete from {{ this }} where day >= current_date - 3 {% endif %}\"";
    let hook = "delete from {{ this }} where day >= current_date - 3";
    let too_much = orders(config, "where day >= current_date - 2");
    blames(
        drift(&too_much, &days(&[&[NEW]])),
        json!({"code": "hook", "config": "pre_hook", "sql": hook, "added": false}),
    );
    let too_little = orders(config, "where day >= current_date - 10");
    blames(drift(&too_little, &days(&[&[NEW]])), json!({"code": "written-twice", "pre_hook": hook, "rounded": null}));
    let late = "insert into orders values (5, 1, '2026-03-02', 5, 'open', '2026-03-10 09:00')";
    blames(
        drift(&orders(config, "where day >= current_date - 3"), &days(&[&[late]])),
        json!({"code": "before-cutoff"}),
    );
}

#[test]
fn a_post_hook_and_a_statement_by_hand() {
    let counting = orders(&format!("{KEY}, post_hook='update {{{{ this }}}} set amount = amount + 1'"), SINCE);
    blames(drift(&counting, &days(&[&[NEW]])), json!({"code": "hook", "config": "post_hook"}));
    for by_hand in
        ["delete from m where id = 1", "update m set amount = 0 where id = 1", "insert into m (id) values (9)"]
    {
        blames(drift(&orders(KEY, SINCE), &days(&[&[by_hand], &[NEW]])), json!({"code": "changed-outside"}));
    }
}

#[test]
fn a_filter_on_keys_that_the_table_has() {
    let not_in = "id not in (select id from {{ this }})";
    let script = days(&[&[PAID], &[NEW]]);
    blames(drift(&orders(KEY, &format!("where {not_in}")), &script), json!({"condition": not_in, "held": true}));
    let by_join = model(KEY, "select o.* from orders o ?", "left join {{ this }} t on t.id = o.id where t.id is null");
    blames(
        drift(&by_join, &script),
        json!({"code": "rejected-by-condition", "condition": "t.id is null", "held": true}),
    );
    let anti = orders(KEY, "anti join {{ this }} using (id)");
    blames(drift(&anti, &script), json!({"code": "rejected-by-condition", "condition": null, "held": true}));
    let with_null = days(&[&["insert into orders (amount) values (1)"], &[NEW]]);
    let nulls = drift(&orders(KEY, &format!("where id is null or {not_in}")), &with_null);
    assert!(
        has(&nulls["rows"][0], &json!({"key": "id=4", "cause": {"code": "rejected-by-condition", "held": false}})),
        "{nulls}"
    );
}

#[test]
fn a_filter_on_one_day_after_a_day_without_a_run() {
    let script = FIRST_LOAD.to_owned() + &step(12, &[NEW], "run");
    let one_day = orders(KEY, "where amount between 1 and 99 and day = current_date - 1");
    blames(drift(&one_day, &script), json!({"code": "rejected-by-condition", "condition": "day = current_date - 1"}));
}

#[test]
fn the_configs_of_a_merge() {
    for (config, value) in [
        ("merge_update_columns", "['amount', 'updated_at']"),
        ("merge_exclude_columns", "['status']"),
        ("merge_update_condition", "'DBT_INTERNAL_DEST.amount > 10'"),
    ] {
        let narrowed = orders(&format!("{MERGE}, {config}={value}"), SINCE);
        blames(drift(&narrowed, &days(&[&[PAID], &[NEW]])), json!({"code": "kept-out-by-config", "config": config}));
    }
    let innocent = orders(&format!("{MERGE}, merge_update_columns=['status']"), SINCE);
    let unstamped = json!({"code": "before-cutoff", "circumstance": {"code": "unstamped", "table": "orders"}});
    blames(drift(&innocent, &days(&[&["update orders set status = 'paid' where id = 1"]])), unstamped);
    let predicate = orders(&format!("{KEY}, incremental_predicates=['day >= current_date - 5']"), SINCE);
    blames(
        drift(&predicate, &days(&[&[PAID], &[NEW]])),
        json!({"code": "hidden-by-predicate", "predicate": "day >= current_date - 5"}),
    );
}

#[test]
fn a_column_that_keeps_its_old_type() {
    let wider = ["alter table orders alter amount type decimal(9, 2)", &NEW.replace("40", "40.25")];
    blames(
        drift(&orders(KEY, SINCE), &days(&[&wider])),
        json!({"code": "old-type", "column": "amount", "stored": "INTEGER"}),
    );
}

#[test]
fn an_event_date_that_moves() {
    let moved = json!({"code": "moved", "table": "orders", "column": "day", "from": "2026-03-01", "to": "2026-03-10"});
    let script = days(&[&[MOVED], &[]]);
    blames(drift(&orders("unique_key=['id', 'day']", SINCE), &script), moved.clone());
    let hashed = model("unique_key='k'", "select md5(id || '-' || day) as k, * from orders ?", SINCE);
    blames(drift(&hashed, &script), moved.clone());
    let batches = "incremental_strategy='microbatch', event_time='day', batch_size='day', begin='2026-03-01'";
    blames(drift(&orders(batches, ""), &script), moved.clone());
    let partitions = "incremental_strategy='insert_overwrite', partition_by={'field': 'day', 'data_type': 'date'}";
    blames(
        drift(&orders(partitions, "where day >= _dbt_max_partition"), &format!("adapter: bigquery{script}")),
        moved.clone(),
    );
    let daily = model(
        "unique_key='day'",
        "select day, sum(amount) as total from orders ? group by 1",
        "where day >= current_date - 2",
    );
    blames(drift(&daily, &script), moved.clone());
    let second = "insert into orders values (0, 1, '2026-03-01', 1, 'open', '2026-03-01 08:00')";
    blames(drift(&daily, &script.replacen("    dbt: run", &format!("      - {second}\n    dbt: run"), 1)), moved);

    let back = days(&[&["update orders set day = '2026-03-02' where id = 2"]]);
    let circumstance = json!({"code": "moved", "from": "2026-03-08", "to": "2026-03-02"});
    blames(
        drift(&orders(KEY, "where day >= current_date - 5"), &back),
        json!({"code": "before-cutoff", "circumstance": circumstance}),
    );
}

#[test]
fn a_cutoff_inside_a_partition() {
    let same_day = "insert into orders values (4, 2, '2026-03-09', 40, 'open', '2026-03-10 09:00')";
    let script = days(&[&[same_day], &[]]);
    blames(
        drift(&orders("unique_key='day'", SINCE), &script),
        json!({"code": "partial-partition", "partition": "day"}),
    );
    let overwrite =
        orders("incremental_strategy='insert_overwrite', partition_by={'field': 'day', 'data_type': 'date'}", SINCE);
    let partial =
        |partition| json!({"code": "partial-partition", "config": "insert_overwrite", "partition": partition});
    blames(drift(&overwrite, &format!("adapter: bigquery{script}")), partial(json!("day")));
    blames(drift(&overwrite, &format!("adapter: snowflake{}", days(&[&[same_day]]))), partial(Value::Null));
    blames(drift(&orders("unique_key='shop_id'", SINCE), &script), json!({"code": "duplicate-key", "key": "shop_id"}));
}

#[test]
fn an_edit_is_blamed_for_the_rows_that_it_changes_and_for_no_others() {
    let with_edit = |before: &str, after: &str, sql: &[&str]| {
        let child = model(KEY, "select * from {{ ref('staged') }} ?", SINCE);
        let edit = "\n  - files: {models/staged.sql: after.txt, models/other.sql: after.txt}";
        let script = FIRST_LOAD.to_owned() + edit + &step(11, sql, "run") + &step(12, &[], "run");
        let mut files = project(&[("m", &child), ("staged", before), ("other", before)], &script);
        files.insert("after.txt".to_owned(), after.into());
        drift_of(files)
    };
    let (all, some) = ("select * from orders", "select * from orders where id > 1");
    let edited = json!({"code": "model-edited", "files": ["models/staged.sql"]});
    blames(with_edit(all, "select * replace (amount * 2 as amount) from orders", &[NEW]), edited.clone());
    blames(with_edit(all, some, &[NEW]), edited.clone());
    blames(with_edit(some, all, &[NEW]), edited);
    let late = "insert into orders values (5, 1, '2026-03-02', 5, 'open', '2026-03-02 09:00')";
    blames(with_edit(all, "select * from orders -- tidied", &[late]), json!({"code": "before-cutoff"}));
}

#[test]
fn a_var_that_changes() {
    let priced = model(KEY, "select id, amount * {{ var('days') }} as price, updated_at from orders ?", SINCE);
    let script = FIRST_LOAD.to_owned() + &step(11, &[NEW], "run --vars '{other: 1, days: 3}'");
    blames(drift(&priced, &script), json!({"code": "var-changed", "name": "days", "was": "2", "now": "3"}));
}

#[test]
fn time_that_passes() {
    let status = "select id, case when day < current_date - 3 then 'overdue' else status end as status, updated_at from orders ?";
    let aged = drift(&model(KEY, status, SINCE), &days(&[&[], &[]]));
    assert!(
        has(&aged, &json!({"standing": "wrong", "stale": 1, "clock_columns": [], "aged_columns": ["status"]})),
        "{aged}"
    );
    blames(aged, json!({"code": "aged", "columns": ["status"]}));
    let changed = days(&[&["update orders set status = 'paid' where id = 3"]]);
    blames(drift(&model(KEY, status, SINCE), &changed), json!({"code": "before-cutoff"}));
    for rolling in ["day >= current_date - 9", "day <= current_date - 2 or id = 3"] {
        let rolling = model(KEY, &format!("select * from (select * from orders where {rolling}) ?"), SINCE);
        let script = days(&[&[]]).replace("'2026-03-08', 20", "'2026-03-09', 20");
        blames(drift(&rolling, &script), json!({"code": "aged", "columns": []}));
    }
}

#[test]
fn a_joined_table_is_blamed_only_if_it_changed() {
    let joined = |kind: &str| {
        model(KEY, &format!("select id, name, updated_at from orders {kind} join shops using (shop_id) ?"), SINCE)
    };
    let changed = |change: &str| json!({"code": "joined-row-changed", "table": "shops", "change": change});
    let rename = days(&[&["update shops set name = 'Dock' where shop_id = 1"], &[NEW]]);
    blames(drift(&joined("left"), &rename), changed("changed"));
    let looked_up =
        "select id, (select name from shops s where s.shop_id = o.shop_id) as name, updated_at from orders o ?";
    blames(drift(&model(KEY, looked_up, SINCE), &rename), changed("changed"));
    blames(drift(&joined("left"), &days(&[&["delete from shops where shop_id = 1"]])), changed("deleted"));
    let early = [NEW.replace("(4, 2", "(4, 3"), NEW.replace("(4, 2", "(5, 2").replace("09:00", "11:00")];
    let script = days(&[&[&early[0], &early[1]], &["insert into shops values (3, 'Mill')"]]);
    for kind in ["left", "inner"] {
        blames(drift(&joined(kind), &script), changed("arrived"));
    }
    let reassigned = days(&[&["update orders set shop_id = 2 where id = 1"]]);
    blames(
        drift(&joined("left"), &reassigned),
        json!({"code": "before-cutoff", "circumstance": {"code": "unstamped"}}),
    );
}

#[test]
fn deletes_at_the_source() {
    let deleted = json!({"code": "deleted-at-source", "table": "orders"});
    for config in [KEY, "unique_key='shop_id'", "incremental_strategy='append'"] {
        blames(drift(&orders(config, SINCE), &days(&[&["delete from orders where id = 2"]])), deleted.clone());
    }
    let totals = "select shop_id, sum(amount) as total, max(updated_at) as updated_at from orders ? group by 1";
    let partly = drift(&model("unique_key='shop_id'", totals, SINCE), &days(&[&["delete from orders where id = 2"]]));
    blames(partly, json!({"code": "before-cutoff", "circumstance": {"code": "deleted", "table": "orders"}}));
}

#[test]
fn a_copy_that_outlives_the_duplicate_in_its_source() {
    let cleaned = ["delete from orders where id = 4", NEW];
    blames(drift(&orders(KEY, SINCE), &days(&[&[NEW, NEW], &cleaned])), json!({"code": "surplus-copy"}));
}

#[test]
fn a_post_hook_that_tidies_every_row_hides_no_cause() {
    let tidied = orders(&format!("{KEY}, post_hook='update {{{{ this }}}} set status = upper(status)'"), SINCE);
    let late = "insert into orders values (5, 1, '2026-03-02', 5, 'open', '2026-03-02 09:00')";
    blames(drift(&tidied, &days(&[&[late]])), json!({"code": "before-cutoff", "value": "2026-03-02 09:00:00"}));
    blames(drift(&tidied, &days(&[&["delete from orders where id = 2"]])), json!({"code": "deleted-at-source"}));
}

#[test]
fn retention_is_told_from_the_plan_of_the_delete() {
    let after = |delete: &str| drift(&orders(KEY, SINCE), &days(&[&[delete]]));
    for by_age in ["day < '2026-03-09'", "day between '1900-01-01' and '2026-03-05'", "not (day > current_date - 5)"] {
        blames(
            after(&format!("delete from orders where {by_age}")),
            json!({"code": "expired-at-source", "column": "day"}),
        );
    }
    for by_id in ["id = 1 -- erased today -> day", "id < 3", "status <> 'day < 1' and id = 1"] {
        blames(after(&format!("delete from orders where {by_id}")), json!({"code": "deleted-at-source"}));
    }
}

#[test]
fn failed_runs() {
    let fragile = |filter: &str| {
        model(
            KEY,
            "{{ exceptions.raise_compiler_error('down') if execute and var('down', 0) }} select * from orders ?",
            filter,
        )
    };
    let failed = FIRST_LOAD.to_owned() + &step(11, &[NEW], "run --vars '{down: 1}'");
    blames(drift(&fragile(SINCE), &failed), json!({"code": "run-failed", "model": "m", "upcoming": false}));
    let resumed = failed.clone() + &step(12, &[], "run");
    assert_eq!(drift(&fragile(SINCE), &resumed)["standing"], "right");
    let circumstance = json!({"code": "failed-run", "at": "2026-03-11 06:00:00"});
    blames(
        drift(&fragile("where day >= current_date - 1"), &resumed),
        json!({"code": "before-cutoff", "circumstance": circumstance}),
    );

    let parent = fragile("").replace("'incremental'", "'table'");
    let child = model(KEY, "select * from {{ ref('parent') }} ?", SINCE);
    blames(
        drift_of(project(&[("m", &child), ("parent", &parent)], &failed)),
        json!({"code": "run-failed", "model": "parent"}),
    );
}

#[test]
fn a_row_waits_only_if_the_replayed_next_run_takes_it() {
    let waiting = |config: &str, filter: &str, sql: &str| {
        drift(&orders(config, filter), &(FIRST_LOAD.to_owned() + &step(11, &[sql], "")))
    };
    let behind = waiting(KEY, SINCE, PAID);
    assert_eq!(behind["standing"], "behind");
    blames(behind, json!({"code": "awaiting-run"}));
    let narrowed = waiting(&format!("{MERGE}, merge_update_columns=['amount']"), SINCE, PAID);
    assert_eq!(narrowed["standing"], "wrong");
    blames(narrowed, json!({"code": "missed-by-next-run"}));
    blames(waiting(KEY, "where absent > 0", PAID), json!({"code": "run-failed", "upcoming": true}));
    blames(waiting(KEY, SINCE, "delete from orders where id = 2"), json!({"code": "deleted-at-source"}));
}

#[test]
fn an_incremental_branch_that_computes_otherwise() {
    let carried = "select shop_id, sum(amount) ? as total, max(updated_at) as updated_at from orders o \
                   {% if is_incremental() %} where updated_at >= (select max(updated_at) from {{ this }}) {% endif %} group by 1";
    let carried = model(
        "unique_key='shop_id'",
        carried,
        "+ coalesce((select total from {{ this }} t where t.shop_id = o.shop_id), 0)",
    );
    blames(drift(&carried, &days(&[&[NEW]])), json!({"code": "read-back", "column": "total", "into": "total"}));
    let exact = carried.replace(">=", ">");
    let late = "insert into orders values (5, 2, '2026-03-02', 5, 'open', '2026-03-02 09:00')";
    blames(drift(&exact, &days(&[&[NEW, late]])), json!({"code": "before-cutoff", "value": "2026-03-02 09:00:00"}));

    let doubled = model(
        KEY,
        &format!(
            "select id, amount ? as amount, updated_at from orders {{% if is_incremental() %}} {SINCE} {{% endif %}}"
        ),
        "* 2",
    );
    blames(drift(&doubled, &days(&[&[NEW]])), json!({"code": "branches-differ", "condition": null}));
    let changes =
        model("", "select * from orders ? qualify status is distinct from lag(status) over (order by id)", SINCE);
    blames(
        drift(&changes, &days(&[&[NEW]])),
        json!({"code": "branches-differ", "condition": SINCE.trim_start_matches("where ")}),
    );
}

#[test]
fn a_row_that_a_newer_neighbour_outdates_was_not_computed_from_part_of_its_group() {
    let periods =
        model(KEY, "select *, lead(day) over (partition by shop_id order by day) as until from orders ?", SINCE);
    blames(drift(&periods, &days(&[&[NEW]])), json!({"code": "before-cutoff", "circumstance": {"code": "neighbour"}}));
}

#[test]
fn a_full_refresh_that_repeats_a_resent_row_is_the_wrong_side() {
    let script = days(&[&["insert into orders select * from orders where id = 2", NEW]]);
    for config in ["incremental_strategy='append'", KEY] {
        let resent = drift(&orders(config, SINCE), &script);
        assert!(has(&resent, &json!({"standing": "refresh-wrong", "missing": 0})), "{resent}");
        blames(resent, json!({"code": "repeated-by-refresh", "table": "orders", "key": "id=2", "rows": 1}));
    }
    let twin =
        days(&[&["insert into orders select 9, shop_id, day, amount, status, updated_at from orders where id = 2"]]);
    let anonymous = model("", "select shop_id, amount, updated_at from orders ?", SINCE);
    blames(drift(&anonymous, &twin), json!({"code": "before-cutoff"}));
    let merged = orders("unique_key='shop_id', incremental_strategy='merge'", SINCE);
    assert_eq!(drift(&merged, FIRST_LOAD)["standing"], "refresh-wrong");
}

#[test]
fn a_snapshot_has_one_current_version_of_a_key_and_no_overlap() {
    let snapshot = |config: &str, changes: &[&[&str]]| {
        let mut files =
            project(&[], &days(changes).replace("dbt: run", "dbt: snapshot").replace("\"run\"", "snapshot"));
        let config = format!("unique_key='id', strategy='timestamp', updated_at='updated_at', {config}");
        let text = format!("{{% snapshot m %}} {{{{ config({config}) }}}} select * from orders {{% endsnapshot %}}");
        files.insert("snapshots/m.sql".to_owned(), text.into());
        drift_of(files)
    };
    let renamed =
        "snapshot_meta_column_names={'dbt_valid_to': 'until'}, dbt_valid_to_current=\"timestamp '9999-12-31'\"";
    for config in ["", renamed, "hard_deletes='new_record'"] {
        let sound = snapshot(config, &[&[PAID], &["delete from orders where id = 2"], &[NEW]]);
        assert!(has(&sound, &json!({"standing": "right", "snapshot": true, "causes": []})), "{sound}");
        let twice = snapshot(config, &[&[NEW, NEW], &[]]);
        blames(twice, json!({"code": "several-current", "key": "id=4", "versions": 2, "repeated": true}));
    }
    let nameless = snapshot("", &[&["insert into orders (updated_at) values ('2026-03-10')"], &[]]);
    blames(nameless, json!({"code": "several-current", "null_key": true, "repeated": false}));
    let back = "insert into orders values (2, 1, '2026-03-08', 20, 'open', '2026-03-09 09:00')";
    let returned = snapshot("hard_deletes='invalidate'", &[&["delete from orders where id = 2"], &[back]]);
    blames(
        returned,
        json!({"code": "overlapping-versions", "from": "2026-03-09 09:00:00", "until": "2026-03-11 06:00:00"}),
    );
}

#[test]
fn no_write_is_blamed_for_a_copy_that_no_run_has_read() {
    let copy = "insert into orders select * from orders where id = 1";
    let script = days(&[]) + &step(11, &[copy], "");
    blames(drift(&orders(KEY, SINCE), &script), json!({"code": "before-cutoff"}));
}

#[test]
fn a_row_before_the_cutoff_is_told_what_changed_under_it() {
    let open = "select shop_id, sum(amount) as amount, max(updated_at) as updated_at
        from (select * from orders where status = 'open') ? group by 1";
    let dropped = drift(&model("unique_key='shop_id'", open, SINCE), &days(&[&[PAID]]));
    blames(dropped, json!({"circumstance": {"code": "dropped", "table": "orders"}}));

    let share = model(KEY, "select *, amount / (select sum(amount) from orders) as share from orders ?", SINCE);
    blames(drift(&share, &days(&[&[NEW]])), json!({"circumstance": {"code": "neighbour"}}));

    let by_name = "select * from (from orders where shop_id in (select shop_id from shops where name = 'Park')) ?";
    let renamed = drift(&model(KEY, by_name, SINCE), &days(&[&["update shops set name = 'Park'"]]));
    blames(renamed, json!({"code": "joined-row-changed", "table": "shops"}));
}

#[test]
fn an_error_that_cuts_the_search_for_a_cause_short_is_reported() {
    // The query can only run between its hooks, so it cannot be traced afterwards.
    let hooks = "unique_key='id', pre_hook='create table staged as from orders', post_hook='drop table staged'";
    let late = "insert into orders values (4, 2, '2026-03-02', 40, 'open', '2026-03-02 09:00')";
    let staged = drift(&model(hooks, "select * from staged ?", SINCE), &days(&[&[late], &[]]));
    assert!(staged["cut_short"].as_str().is_some_and(|error| error.contains("staged")), "{staged}");
    blames(staged, json!({"code": "unknown"}));

    // The same error is not mentioned where a cause is found without a trace.
    let waiting = drift(&model(hooks, "select * from staged ?", SINCE), &(days(&[]) + &step(11, &[NEW], "")));
    assert_eq!(waiting.get("cut_short"), None);
    blames(waiting, json!({"code": "awaiting-run"}));
}
