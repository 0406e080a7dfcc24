//! The audit's counts and causes, for filters written in many ways.

mod support;

use lookback_lab::report::{Anchor, Cause, Drift, LeftOut, WindowUnit};
use support::{play, project};

/// Event 2 arrives after event 1 and is dated 16 days before it. The second run is a day after event 1.
const LATE_EVENT: &str = "
steps:
  - at: 2026-10-18 09:00:00
    sql: create table events as select 1 as id, 'a' as site, timestamp '2026-10-18 08:00:00' as seen_at, 5 as amount
    dbt: run
  - at: 2026-10-19 08:00:00
    sql: insert into events values (2, 'a', '2026-10-02 08:00:00', 8), (3, 'a', '2026-10-19 07:00:00', 1)
    dbt: run";

const KEYED: &str = "{{ config(materialized='incremental', unique_key='id') }}";

fn last_drift(models: &[(&str, &str)], scenario: &str) -> Drift {
    let step = play(project(models, scenario)).steps.pop().unwrap();
    assert!(step.commands.iter().all(|command| command.ok), "{:#?}", step.commands);
    step.drift.unwrap().remove(models[0].0).unwrap()
}

fn filtered_by(condition: &str) -> String {
    format!("{KEYED} select * from events e {{% if is_incremental() %}} {condition} {{% endif %}}")
}

fn left_out(model: &str) -> LeftOut {
    let drift = last_drift(&[("model", model)], LATE_EVENT);
    match drift.causes.as_slice() {
        [Cause::BeforeCutoff(left)] => left.clone(),
        _ => panic!("{model}\n{drift:#?}"),
    }
}

/// Each filter has a window of `N`. The audit's answer must catch the row, and one less must not.
#[test]
fn the_smallest_window_is_the_smallest_that_catches_the_row() {
    use Anchor::{Clock, Literal, Watermark};
    let fetched = "{% set mark = run_query('select max(seen_at) from ' ~ this).columns[0][0] if execute %}";
    let filters = [
        (Watermark, 16.0, "where seen_at >= (select max(seen_at) from {{ this }}) - interval 'N days'".to_owned()),
        (Watermark, 17.0, "where seen_at > (select max(seen_at) - interval N day from {{ this }})".to_owned()),
        (Watermark, 384.0, "where (select max(seen_at) from {{ this }}) - interval 'N hours' <= seen_at".to_owned()),
        (Watermark, 16.0, "where seen_at::date >= (select max(seen_at)::date - N from {{ this }})".to_owned()),
        (Watermark, 16.0, "where seen_at > (select date_trunc('day', max(seen_at) - interval 'N days') from {{ this }})".to_owned()),
        (Watermark, 16.0, "where seen_at >= (select {{ dbt.dateadd('day', -N, 'max(seen_at)') }} from {{ this }})".to_owned()),
        (Watermark, 16.0, "where id < 0 or coalesce(seen_at >= (select max(seen_at) from {{ this }}) - interval 'N days', true)".to_owned()),
        (Watermark, 16.0, "where seen_at >= (select max(t.seen_at) from {{ this }} t where t.site = e.site) - interval 'N days'".to_owned()),
        (Watermark, 16.0, "where id in (select id from events where seen_at >= (select max(seen_at) from {{ this }}) - interval 'N days')".to_owned()),
        (Watermark, 16.0, format!("{fetched} where seen_at >= '{{{{ mark - modules.datetime.timedelta(days=N) }}}}'")),
        (Watermark, 16.0, format!("{fetched} where seen_at >= timestamp '{{{{ mark }}}}' - interval 'N days'")),
        (Clock, 17.0, "where seen_at >= current_timestamp - interval 'N days'".to_owned()),
        (Clock, 17.0, "where seen_at between current_date - N and now()".to_owned()),
        (Clock, 17.0, "where seen_at >= '{{ (run_started_at - modules.datetime.timedelta(days=N)).strftime('%Y-%m-%d') }}'".to_owned()),
        (Clock, 17.0, "where date_diff('day', seen_at, current_date) <= N".to_owned()),
        (Clock, 18.0, "where date_diff('day', seen_at, now()) < N".to_owned()),
        (Clock, 17.0, "where current_date - seen_at::date <= N".to_owned()),
        (Clock, 18.0, "where now() - seen_at < interval 'N days'".to_owned()),
        (Literal, 8.0, "where seen_at >= timestamp '2026-10-10' - interval 'N days'".to_owned()),
    ];
    let in_cte = format!(
        "{KEYED} with {{% if is_incremental() %}} mark as (select max(seen_at) - interval 'N days' as since from {{{{ this }}}}), {{% endif %}}
        fresh as (select e.* from events e {{% if is_incremental() %}}, mark where e.seen_at >= mark.since {{% endif %}})
        select id, seen_at, amount * 2 as doubled from fresh"
    );
    let models = filters.map(|(anchor, smallest, filter)| (anchor, smallest, filtered_by(&filter)));
    for (anchor, smallest, model) in models.into_iter().chain([(Watermark, 16.0, in_cte)]) {
        let with_window = |window: f64| model.replace('N', &window.to_string());
        let left = left_out(&with_window(2.0));
        let windows = [left.filter.window, left.smallest_window].map(|window| window.map(|window| window.amount));
        assert_eq!((left.filter.anchor, windows), (anchor, [Some(2.0), Some(smallest)]), "{model}");
        let missing = |window| last_drift(&[("model", &with_window(window))], LATE_EVENT).missing;
        assert_eq!((missing(smallest - 1.0), missing(smallest)), (1, 0), "{model}");
    }
}

#[test]
fn a_window_that_cannot_be_told_is_not_guessed() {
    let left = left_out(&filtered_by(
        "where seen_at >= date_trunc('month', now() - interval '1 day') + interval '3 days' - interval '1 hour' * id",
    ));
    assert_eq!((left.value.as_str(), left.filter.window, left.smallest_window), ("2026-10-02 08:00:00", None, None));
    let endless = LATE_EVENT.replace("timestamp '2026-10-18 08:00:00'", "timestamp 'infinity'");
    let frozen =
        last_drift(&[("model", &filtered_by("where seen_at >= (select max(seen_at) from {{ this }})"))], &endless);
    assert!(matches!(&frozen.causes[0], Cause::BeforeCutoff(left) if left.smallest_window.is_none()), "{frozen:?}");
    let by_membership = last_drift(&[("model", &filtered_by("where id <> 2"))], LATE_EVENT);
    let rejected = Cause::RejectedByCondition { condition: Some("id <> 2".to_owned()), held: false };
    assert_eq!((by_membership.missing, by_membership.causes), (1, vec![rejected]));
}

#[test]
fn a_filter_on_a_number_has_a_window_without_unit() {
    let window = left_out(&filtered_by("where amount > (select max(amount) from {{ this }})")).smallest_window.unwrap();
    assert_eq!((window.amount, window.unit), (5.0, WindowUnit::Number));
}

#[test]
fn nulls_on_either_side_of_the_filter_are_named() {
    let model = filtered_by("where seen_at > (select max(seen_at) from {{ this }})");
    let column = || "seen_at".to_owned();
    let emptied = format!("{LATE_EVENT}\n  - {{sql: delete from model, dbt: run}}");
    assert_eq!(last_drift(&[("model", &model)], &emptied).causes, [Cause::NullWatermark { column: column() }]);
    let undated = LATE_EVENT.replace("'2026-10-02 08:00:00'", "null");
    assert_eq!(last_drift(&[("model", &model)], &undated).causes, [Cause::NullFilterValue { column: column() }]);
}

#[test]
fn a_row_that_the_next_run_will_read_is_only_waiting() {
    let model = filtered_by("where seen_at > (select max(seen_at) from {{ this }}) - interval '30 days'");
    let drift = last_drift(&[("model", &model)], LATE_EVENT.trim_end_matches("dbt: run"));
    assert_eq!((drift.missing, drift.causes), (2, vec![Cause::AwaitingRun]));
}

#[test]
fn drift_that_comes_from_a_parent_names_it() {
    let parent = filtered_by("where seen_at >= (select max(seen_at) from {{ this }})");
    let drift = last_drift(
        &[("child", &format!("{KEYED} select * from {{{{ ref('parent') }}}}")), ("parent", &parent)],
        LATE_EVENT,
    );
    assert_eq!((drift.missing, drift.causes), (1, vec![Cause::Inherited { parent: "parent".to_owned() }]));
}

#[test]
fn stamps_are_not_compared_and_an_age_is() {
    let stamped = "{{ config(materialized='table') }} select *, now() as staged_at from events";
    let model = format!(
        "{KEYED} select *, current_date - seen_at::date as age, '{{{{ run_started_at }}}}' as started from {{{{ ref('stamped') }}}}
        {{% if is_incremental() %}} where id not in (select id from {{{{ this }}}}) {{% endif %}}"
    );
    let drift = last_drift(&[("model", &model), ("stamped", stamped)], LATE_EVENT);
    assert_eq!((drift.stale, drift.clock_columns.join(" ")), (1, "staged_at started".to_owned()));
    assert_eq!(drift.causes, [Cause::Aged { columns: vec!["age".to_owned()] }]);
    assert_eq!(drift.aged_columns, ["age"]);
}

#[test]
fn rows_are_stale_only_by_key_and_extra_unless_history_is_kept() {
    let changes = format!(
        "{LATE_EVENT}\n  - {{sql: [update events set amount = 9 where id = 1, delete from events where id = 3], dbt: run}}"
    );
    let counts = |config: &str, scenario: &str| {
        let model = format!(
            "{config} select * from events {{% if is_incremental() %}} where id not in (select id from {{{{ this }}}}) {{% endif %}}"
        );
        let drift = last_drift(&[("model", &model)], scenario);
        [drift.missing, drift.stale, drift.extra, drift.kept]
    };
    assert_eq!(counts(KEYED, &changes), [0, 1, 1, 0]);
    assert_eq!(counts("{{ config(materialized='incremental', full_refresh=false) }}", &changes), [1, 0, 2, 0]);
    assert_eq!(counts(KEYED, &format!("keeps_history: model{changes}")), [0, 1, 0, 1]);
}

#[test]
fn duplicate_keys_are_counted_apart_on_both_sides() {
    let drift = last_drift(
        &[("model", "{{ config(materialized='incremental', unique_key='site') }} select * from events")],
        LATE_EVENT,
    );
    assert_eq!((drift.rows.len(), drift.duplicate_keys, drift.duplicate_keys_after_refresh), (0, 1, 1));
}

#[test]
fn a_rebuild_that_fails_makes_the_audit_unavailable() {
    let model = format!(
        "{KEYED} select id, site::integer as site from events where id > 1 {{% if is_incremental() %}} and false {{% endif %}}"
    );
    let drift = last_drift(&[("model", &model)], LATE_EVENT);
    assert!(drift.unavailable.unwrap().contains("Could not convert string 'a'"));
}

#[test]
fn a_window_of_zero_takes_the_unit_of_its_slider() {
    let model = filtered_by("where seen_at >= (select max(seen_at) from {{ this }}) - interval '0 hours'");
    let slider = format!("controls: {{var: days, range: {{min: 0, max: 9}}, unit: hour, window: true}}{LATE_EVENT}");
    let [Cause::BeforeCutoff(left)] = &last_drift(&[("model", &model)], &slider).causes[..] else { panic!() };
    assert_eq!(left.smallest_window.map(|window| (window.amount, window.unit)), Some((384.0, WindowUnit::Hour)));
}

#[test]
fn a_wrong_running_total_is_blamed_on_the_oldest_row_of_its_window() {
    let model = filtered_by("where seen_at >= (select max(seen_at) from {{ this }})")
        .replace("select * from", "select *, sum(amount) over (order by seen_at) as to_date from");
    let drift = last_drift(&[("model", &model)], &format!("{LATE_EVENT}\n  - dbt: run"));
    let stale = drift.rows.iter().filter(|row| row.found.is_some());
    let blamed = stale.map(|row| if let Cause::PartialGroup(left) = &row.cause { left.value.as_str() } else { "" });
    assert_eq!(blamed.collect::<Vec<_>>(), ["2026-10-02 08:00:00"; 2]);
}

#[test]
fn a_period_awaits_its_run_only_if_a_plain_run_would_take_it() {
    let model = "{{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen_at',
        begin='2026-06-01', batch_size='day') }} select * from events";
    let story = |last_step: &str| {
        format!(
            "
steps:
  - at: 2026-06-01 23:00:00
    sql: create table events as select 1 as id, timestamp '2026-06-01 08:00:00' as seen_at
    dbt: run
  - at: 2026-06-08 06:00:00
    sql: insert into events values (2, '2026-06-05 08:00:00'), (3, '2026-06-07 08:00:00')
    {last_step}"
        )
    };
    for last_step in ["", "dbt: run --event-time-start 2026-06-02 --event-time-end 2026-06-04"] {
        let causes = last_drift(&[("days", model)], &story(last_step)).causes;
        assert!(matches!(causes[..], [Cause::PeriodNotRun { .. }, Cause::AwaitingRun]), "{causes:?}");
    }
}
