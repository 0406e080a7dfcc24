//! A model that someone brings: what is guessed, what is asked for, and that the search can take the result.
#![cfg(feature = "full")]

use lookback_lab::Scenario;
use lookback_lab::adopt::{Adoption, Answers, NeedState, NoteCode, ObstacleCode, Restated, adopt, restate};
use lookback_lab::stress::{Repair, Search, StressOptions, StressStatus};
use serde_json::{Value, json};

const KEYED: &str = "{{ config(materialized='incremental', unique_key='id') }}\n";
const NEWER: &str =
    "\n{% if is_incremental() %} where changed_at > (select max(changed_at) from {{ this }}) {% endif %}";

fn brought(files: &[(&str, &str)], answers: Value) -> Adoption {
    adopt(files.iter().copied(), &serde_json::from_value::<Answers>(answers).unwrap()).unwrap()
}

fn pasted(text: &str, answers: Value) -> Adoption {
    brought(&[("models/mine.sql", text)], answers)
}

/// A keyed model with this select, and a plain watermark.
fn selecting(select: &str, answers: Value) -> Adoption {
    pasted(&format!("{KEYED}{select}{NEWER}"), answers)
}

fn columns(adoption: &Adoption) -> Vec<String> {
    let mut all = Vec::new();
    for input in &adoption.inputs {
        let columns: Vec<_> = input.columns.iter().map(|it| format!("{} {:?}", it.name, it.ty)).collect();
        all.push(format!("{}: {}", input.table, columns.join(", ")));
    }
    all
}

fn needs(adoption: &Adoption) -> Vec<(&str, NeedState)> {
    adoption.needs.iter().map(|need| (need.id.as_str(), need.state)).collect()
}

#[track_caller]
fn assert_broken(adoption: &Adoption) {
    assert_eq!(adoption.obstacle, None);
    let scenario = Scenario::new(adoption.files.as_ref().unwrap()).unwrap();
    let options = StressOptions {
        model: Some(adoption.model.clone()),
        histories: Some(60),
        repairs: Some(false),
        ..Default::default()
    };
    let mut search = Search::new(&scenario, &options).unwrap();
    while search.advance(1).is_ok_and(|progress| !progress.broken && !progress.done) {}
    let report = search.report().unwrap();
    assert_eq!(report.status, StressStatus::Broken, "{:?}", report.set_aside);
}

#[test]
fn columns_and_types_come_from_how_the_sql_uses_them() {
    let adoption = selecting(
        "with t as (select * from {{ source('shop', 'tickets') }} where not spam and lower(topic) like 'a%')
         select t.id, seats * 2 as legs, v.town, changed_at from t join {{ ref('venues') }} v on v.venue_id = t.place",
        json!({}),
    );
    assert_eq!(
        columns(&adoption),
        [
            "shop.tickets: spam Boolean, topic Text, place Integer, id Integer, seats Integer, changed_at Timestamp",
            "venues: venue_id Integer, town Text"
        ]
    );
    assert!(adoption.rows > 0);
    assert_broken(&adoption);
}

#[test]
fn spellings_choose_the_adapter_unless_the_user_does() {
    let adapter = |column: &str, answers| {
        selecting(&format!("select id, changed_at, {column} as x from {{{{ ref('t') }}}}"), answers).adapter
    };
    assert_eq!(adapter("iff(ok, 1, 0)", json!({})).name, "snowflake");
    assert_eq!(adapter("safe_divide(a, b)", json!({})).name, "bigquery");
    assert_eq!(adapter("{{ dbt.dateadd('day', 1, 'changed_at') }}", json!({})).name, "duckdb");
    assert_eq!(adapter("iff(ok, 1, 0)", json!({"adapter": "bigquery"})).name, "bigquery");
}

#[test]
fn what_could_decide_the_verdict_is_asked_for() {
    let model = "select id, {{ kit.cents('price') }} as price, changed_at from {{ ref('t') }} where changed_at > '{{ var('start_date') }}'
        {% if is_incremental() %} and changed_at > (select max(changed_at) from {{ this }}) - interval {{ var('back_days') }} day {% endif %}";
    let bare = pasted(model, json!({}));
    let missing: Vec<_> =
        needs(&bare).into_iter().filter(|(_, state)| *state == NeedState::Missing).map(|it| it.0).collect();
    assert_eq!(missing, ["config:unique_key", "var:back_days", "macro:kit.cents"]);
    assert_eq!((bare.obstacle.unwrap().code, bare.files), (ObstacleCode::Incomplete, None));

    let cents = "{% macro cents(column) %}{{ column }} * 100{% endmacro %}";
    let whole =
        pasted(model, json!({"needs": {"config:unique_key": "id", "var:back_days": "2", "macro:kit.cents": cents}}));
    assert!(needs(&whole).contains(&("var:start_date", NeedState::Guessed)));
    assert_broken(&whole);
}

#[test]
fn what_the_engine_lacks_is_stood_in_for_in_the_open() {
    let select =
        "select doc:id::int as id, {{ dbt_utils.surrogate_key(['doc:owner.name']) }} as owner, hash(a, b) as h,
        tag::variant as tag, changed_at from lake.landing.docs";
    let adoption = selecting(select, json!({}));
    assert_eq!(needs(&adoption), [("function:hash", NeedState::Guessed), ("type:variant", NeedState::Guessed)]);
    let flattened = adoption.notes.iter().filter(|note| note.code == NoteCode::Flattened);
    assert_eq!(flattened.map(|note| note.subject.as_str()).collect::<Vec<_>>(), ["doc:id", "doc:owner.name"]);
    assert_broken(&adoption);
}

#[test]
fn a_hook_runs_only_if_it_may_write() {
    let with_hook = |hook: &str| {
        selecting(&format!("{{{{ config(post_hook=\"{hook}\") }}}} select * from {{{{ ref('t') }}}}"), json!({}))
    };
    assert_eq!(with_hook("vacuum {{ this }}").notes[0].code, NoteCode::HookSkipped);
    let emptied = with_hook("delete from {{ this }}");
    assert_eq!((emptied.notes.len(), emptied.rows), (0, 0));
}

#[test]
fn a_sample_and_the_user_overrule_the_guesses() {
    let model = format!("{KEYED}select * from {{{{ ref('t') }}}}{NEWER}");
    let files = [("models/mine.sql", model.as_str()), ("t.csv", "id,changed_at,note\nA-1,2026-03-01 10:00:00,x\n")];
    let adoption =
        brought(&files, json!({"samples": {"t": "t.csv"}, "columns": {"t": {"note": null, "gone": "boolean"}}}));
    assert_eq!(columns(&adoption), ["t: id Text, changed_at Timestamp, gone Boolean"]);
    assert_eq!(adoption.inputs[0].rows[0][0].as_deref(), Some("A-1"));
    assert_broken(&adoption);
}

#[test]
fn in_a_project_a_model_blocks_only_what_rests_on_it() {
    let [clean, blocked] = ["tidy", "exotic"].map(|parent| format!("select * from {{{{ ref('{parent}') }}}}{NEWER}"));
    let files = [
        (
            "dbt_project.yml",
            "name: shop\nvars: {floor: 5}\nmodels:\n  shop:\n    marts: {+materialized: incremental, +unique_key: id, +database: prod}",
        ),
        (
            "models/sources.yml",
            "sources:\n  - {name: app, database: \"{{ env_var('DB') }}\", tables: [{name: carts, columns: [{name: id, data_type: text, tests: [unique, kit.odd]}]}]}",
        ),
        ("macros/large.sql", "{% macro large(column) %}{{ column }} > {{ var('floor') }}{% endmacro %}"),
        ("models/garbled.sql", "{% if %}"),
        (
            "models/tidy.sql",
            "select id, total, changed_at from {{ source('app', 'carts') }} where {{ large('total') }}",
        ),
        ("models/exotic.sql", "pivot {{ source('app', 'carts') }} on town using sum(total)"),
        ("models/marts/clean.sql", &clean),
        ("models/marts/blocked.sql", &blocked),
    ];
    let adoption = brought(&files, json!({"model": "clean"}));
    assert_eq!(adoption.models, ["blocked", "clean"]);
    assert_eq!(columns(&adoption), ["app.carts: id Text, total Decimal, changed_at Timestamp"]);
    assert_broken(&adoption);

    let obstacle = brought(&files, json!({"model": "blocked"})).obstacle.unwrap();
    assert_eq!((obstacle.parent.as_deref(), obstacle.problem.unwrap().unsupported), (Some("exotic"), true));
    assert_broken(&brought(&files, json!({"model": "blocked", "as_inputs": ["exotic"]})));
}

#[test]
fn a_microbatch_model_is_given_the_event_time_of_its_input() {
    let adoption = pasted(
        "{{ config(materialized='incremental', incremental_strategy='microbatch', event_time='seen', begin='2024-05-01', batch_size='day') }}
         select id, hit_at as seen from {{ ref('hits') }}",
        json!({}),
    );
    assert_eq!((adoption.needs[0].id.as_str(), adoption.needs[0].value.as_str()), ("event-time:hits", "hit_at"));
    assert_broken(&adoption);
}

#[test]
fn what_is_no_incremental_model_is_told_so_with_its_place() {
    let code = |text: &str| pasted(text, json!({})).obstacle.unwrap().code;
    assert_eq!(code("select * from {{ ref('t') }}"), ObstacleCode::NotIncremental);
    assert_eq!(code(&format!("{KEYED}select 1 as id")), ObstacleCode::NoInput);
    let problem =
        selecting("select id,\n 1 + + from from {{ ref('t') }}", json!({})).obstacle.unwrap().problem.unwrap();
    assert_eq!((problem.file.as_deref(), problem.line), (Some("models/mine.sql"), Some(3)));
}

#[test]
fn a_model_that_is_half_typed_never_panics() {
    let model = "{{ config(materialized='incremental', post_hook=['é']) }} select p:é[0].x, j->>'ü', {{ m(a='€') }} from {{ ref('t') }} -- ’";
    for (end, _) in model.char_indices() {
        assert!(pasted(&model[..end], json!({"adapter": "snowflake"})).obstacle.is_some());
    }
}

#[test]
fn a_function_is_replaced_with_the_schema_that_names_it() {
    let select =
        "select id, {{ target.schema }}.unpack(blob) as body, tags[safe_offset(1)] as tag, changed_at from `a-b.c.d`";
    assert_eq!(needs(&selecting(select, json!({}))), [("function:unpack", NeedState::Missing)]);
    assert_broken(&selecting(select, json!({"needs": {"function:unpack": "upper($1)"}})));
}

#[test]
fn a_function_that_lacks_only_this_form_is_asked_for() {
    let adoption = selecting(
        "select id, convert_timezone('Asia/Tokyo', seen_at) as seen, changed_at from {{ ref('t') }}",
        json!({"adapter": "snowflake"}),
    );
    assert_eq!(needs(&adoption), [("function:convert_timezone", NeedState::Missing)]);
}

#[test]
fn a_macro_that_gives_the_config_is_asked_for_and_a_guarded_var_is_not() {
    let model = format!(
        "{{{{ config(**house_style(unique_key='id')) }}}} select id, changed_at {{% if var('extra', none) %}}, {{{{ var('extra') }}}} {{% endif %}}
         from {{{{ ref('t') }}}}{NEWER}"
    );
    let missing: Vec<_> =
        pasted(&model, json!({})).needs.into_iter().filter(|need| need.state == NeedState::Missing).collect();
    assert_eq!(missing.iter().map(|need| need.id.as_str()).collect::<Vec<_>>(), ["macro:house_style"]);
    assert_broken(&pasted(&model, json!({"needs": {"macro:house_style": missing[0].value}})));
}

#[test]
fn a_file_stands_as_a_table_and_the_sides_of_a_union_are_alike() {
    let from_file = selecting("select id, changed_at from read_csv('in/carts.csv', header = true)", json!({}));
    assert_eq!(columns(&from_file), ["files.in_carts_csv: id Integer, changed_at Timestamp"]);
    assert_broken(&from_file);

    let both = selecting("select * from ({{ dbt_utils.union_relations([ref('a'), ref('b')]) }})", json!({}));
    let [a, b] = [0, 1].map(|at| both.inputs[at].columns.iter().map(|it| (&it.name, it.ty)).collect::<Vec<_>>());
    assert!(a == b && a.iter().any(|(name, _)| *name == "changed_at"), "{a:?} and {b:?}");
}

#[test]
fn a_day_that_is_held_as_digits_keeps_its_form_in_the_search() {
    assert_broken(&pasted(
        "{{ config(materialized='incremental') }} select parse_date('%Y%m%d', shard) as day, place.town from {{ ref('t') }}
         {% if is_incremental() %} where parse_date('%Y%m%d', shard) > (select max(day) from {{ this }}) {% endif %}",
        json!({}),
    ));
}

/// The first repair that the search finds, as a change to what was brought.
fn repaired(files: &[(&str, &str)], answers: Value) -> Restated {
    let answers: Answers = serde_json::from_value(answers).unwrap();
    let scenario = Scenario::new(adopt(files.iter().copied(), &answers).unwrap().files.unwrap()).unwrap();
    let faults = Some(vec!["late".to_owned()]);
    let mut search =
        Search::new(&scenario, &StressOptions { histories: Some(40), faults, ..StressOptions::default() }).unwrap();
    while !search.advance(100).unwrap().done {}
    let repairs = search.report().unwrap().repairs;
    let restate = |repair: &Repair| restate(files.iter().copied(), &answers, &repair.files).unwrap().unwrap();
    repairs.iter().map(restate).next().unwrap()
}

#[test]
fn a_repair_is_carried_back_to_the_text_that_was_brought() {
    let model = |select: &str, days: &str| {
        format!(
            "{KEYED}select id, {select}, happened_at from {{{{ source('app', 'events') }}}}\n{{% if is_incremental() %}}\n\
             where happened_at >= (select max(happened_at) from {{{{ this }}}}) - interval '{days} days'\n{{% endif %}}"
        )
    };
    let json = model("payload:user.id::int as user_id", "2");
    let restated = repaired(&[("models/mine.sql", &json)], json!({}));
    let text = &restated.files["models/mine.sql"];
    assert!(text.contains("payload:user.id::int") && !text.contains("'2 days'"), "{text}");
    assert!(
        restated.diff.contains("\n-where happened_at") && !restated.diff.contains("payload__"),
        "{}",
        restated.diff
    );

    let with_var = model("amount", "{{ var(\"days\") }}");
    let supplied = repaired(&[("models/mine.sql", &with_var)], json!({"needs": {"var:days": "2"}}));
    let days = &supplied.needs["var:days"];
    assert!(supplied.files.is_empty() && days.parse::<u32>().unwrap() > 2);
    let project = "name: shop # ours\nvars: {other: 2, days: 2}\n";
    let own = repaired(&[("models/mine.sql", &with_var), ("dbt_project.yml", project)], json!({}));
    assert_eq!(own.files["dbt_project.yml"], project.replace("days: 2", &format!("days: {days}")));

    let calling = model("amount", "2").replace("interval '2 days'", "{{ back() }}");
    let macros =
        "{% macro other() %}interval '2 days'{% endmacro %}\n{% macro back() %}interval '2 days'{% endmacro %}\n";
    let files = [("models/mine.sql", &*calling), ("macros/a.sql", macros), ("dbt_project.yml", "name: shop")];
    let widened = format!("back() %}}interval '{days} days'");
    assert_eq!(
        repaired(&files, json!({})).files["macros/a.sql"],
        macros.replace("back() %}interval '2 days'", &widened)
    );
    let supplied = repaired(&files[..1], json!({"needs": {"macro:back": macros}}));
    assert_eq!(supplied.needs["macro:back"], macros.replace("back() %}interval '2 days'", &widened));
}

#[test]
fn a_text_that_holds_no_time_is_refused_as_the_time_of_an_update() {
    let scenario =
        Scenario::new(selecting("select id, status, changed_at from raw.a", json!({})).files.unwrap()).unwrap();
    let options = serde_json::from_value(json!({"sources": [{"table": "raw.a", "updated": "status"}]})).unwrap();
    let problem = Search::new(&scenario, &options).err().unwrap();
    assert!(problem.message.contains("`status` of raw.a is text"), "{problem}");
}
