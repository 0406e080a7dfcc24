use crate::{Shop, assert_says};
use lookback_sql::Missing;

fn failure(model: &str) -> String {
    let files = [
        ("dbt_project.yml", "name: shop\nvars: {lookback_days: 2}"),
        ("models/orders.sql", "select 1 as order_id"),
        ("models/cleaned.sql", "{{ config(materialized='ephemeral') }}\nselect order_idd from {{ ref('orders') }}"),
        (
            "macros/money.sql",
            "{% macro to_euros(column) %}{{ column }} / 100{% endmacro %}\n\
             {% macro bad() %}{{ 1 + 'a' }}{% endmacro %}",
        ),
        ("models/m.sql", model),
    ];
    let mut shop = Shop::new(&files);
    shop.invoke("run");
    shop.fail("run")
}

#[test]
fn an_sql_error_points_into_the_model_through_jinja() {
    let model = "\u{feff}\r\n{{ config(tags='é') }}\r\n{% if true %}\r\n\
                 select ordr_id from {{ ref('orders') }}\r\n{% endif %}";
    assert_says(&failure(model), &["models/m.sql:4:8", "did you mean `order_id`?"]);
    assert_says(&failure("select {{ to_euros('cents') }} from {{ ref('orders') }}"), &["models/m.sql:1:21"]);
    assert_says(&failure("with a as (select 1) select * from {{ ref('cleaned') }}"), &["models/cleaned.sql:2:8"]);
    assert_says(&failure("select ';' -- ;\n; -- done"), &["models/m.sql:2:1", "remove the semicolon"]);
}

#[test]
fn a_jinja_error_points_at_its_expression() {
    assert_says(&failure("select {{ bad() }}"), &["macros/money.sql:2:", "join text with `~`"]);
    assert_says(&failure("{% do [].append(1) %}\nselect {{ 1 + }}"), &["models/m.sql:2:15"]);
    assert_says(&failure("select 1\n{% if true %}"), &["models/m.sql:2:"]);
    assert_says(&failure("select {{ run_query('select 1').rows }}"), &["{% if execute %}"]);
}

#[test]
fn a_misspelt_name_gets_the_near_one() {
    let near = [
        ("select * from {{ ref('ordres') }}", "orders"),
        ("select {{ var('lookback_day') }}", "lookback_days"),
        ("select {{ to_euro('x') }}", "to_euros"),
        ("select {{ is_incremantal() }}", "is_incremental"),
        ("select {{ dbt.date_add('day', 1, 'x') }}", "dbt.dateadd"),
        ("select {{ 'a' | uper }}", "upper"),
        ("select {{ to_euros(colum='x') }}", "column"),
        ("{{ config(materialized='incremantal') }} select 1", "incremental"),
        ("{{ config(materialized='incremental', incremental_strategy='marge') }} select 1", "merge"),
        ("{{ config(materialized='incremental', unique_key='idd') }} select 1 as id", "id"),
    ];
    for (model, name) in near {
        assert_says(&failure(model), &["models/m.sql:1:", &format!("did you mean `{name}`?")]);
    }
}

#[test]
fn a_hook_is_blamed_where_it_was_written() {
    assert_says(&failure("{{ config(\npost_hook='select nope') }} select 1"), &["in a post-hook", "models/m.sql:2:19"]);
    let project = "name: shop\nmodels:\n  +pre-hook: select nope";
    let mut shop = Shop::new(&[("dbt_project.yml", project), ("models/m.sql", "select 1")]);
    assert_says(&shop.fail("run"), &["dbt_project.yml:3:21"]);
}

#[test]
fn a_bad_command_says_what_to_type() {
    let mut shop = Shop::new(&[]);
    assert_says(&shop.fail("biuld"), &["did you mean `build`?"]);
    assert_says(&shop.fail("run --full_refresh"), &["did you mean `--full-refresh`?"]);
    assert_says(&shop.fail("run orders"), &["--select"]);
    assert_says(&shop.fail("run --vars 'days=2'"), &["{name: value}"]);
    assert_says(&shop.fail("run --vars '{"), &["no closing"]);
    assert_says(&shop.fail("test -f"), &["it goes with run"]);
}

#[test]
fn a_bad_seed_names_its_line_and_keeps_the_table() {
    let mut shop = Shop::new(&[("seeds/s.csv", "\u{feff}id,name\r\n1,a\r\n")]);
    shop.succeed("seed");
    shop.write("seeds/s.csv", "id,name\n2,b\nthree,c\n");
    assert_says(&shop.fail("seed"), &["seeds/s.csv:3:1", "--full-refresh"]);
    assert_eq!(shop.rows("select id, name from s"), "1 a");
}

#[test]
fn what_is_not_implemented_fails_one_node_as_unsupported() {
    let models = [
        ("models/a.sql", "select {{ dbt_utils.pivot('a', ['b']) }}"),
        ("models/b.sql", "{{ config(materialized='external') }} select 1"),
        ("models/c.py", "def model(dbt, session): pass"),
        ("models/d.sql", "select {{ adapter.list_schemas(1) }}"),
        ("models/e.sql", "select '{{ modules.pytz.timezone('Europe/Paris') }}'"),
        ("models/f.sql", "select '{{ 'a' | urlencode }}'"),
        ("models/g.sql", "select '{{ 'a'.swapcase() }}'"),
        ("models/h.sql", "select '{{ selected_resources }}'"),
        ("models/z.sql", "select 1"),
    ];
    let statuses: Vec<_> = Shop::new(&models).invoke("run").nodes.iter().map(|node| node.status.as_str()).collect();
    assert_eq!(statuses, [vec!["unsupported"; 8], vec!["success"]].concat());
}

#[test]
fn a_macro_file_may_hold_any_text_around_its_macros_and_python_colons_in_them() {
    let macros =
        "-- Usage: {{ sign(<n>) }} é\n{% macro sign(n) %}{% if n < 0: %}-1{% else: %}1{% endif %}{% endmacro %} {{ }}";
    let mut shop = Shop::new(&[("macros/m.sql", macros), ("models/m.sql", "select {{ sign(-5) }}")]);
    shop.succeed("run");
    assert_eq!(shop.rows("select * from m"), "-1");
    shop.write("macros/m.sql", "\n{% macro sign(n) %}\n1");
    assert_says(&shop.fail("run"), &["macros/m.sql:", "has no {% endmacro %}"]);
}

#[test]
fn a_missing_table_is_explained_by_what_it_is_to_the_project() {
    let guarded = |guard: &str| {
        format!(
            "{{{{ config(materialized='incremental') }}}} select 1 {{% if {guard} %}} from {{{{ this }}}} {{% endif %}}"
        )
    };
    assert_says(&failure(&guarded("true")), &["does not exist on the first run"]);
    assert_says(&failure(&guarded("is_incremental")), &["with its parentheses"]);
    assert_says(&failure("select * from cleaned"), &["an ephemeral model has no table"]);
    let sources = "sources: [{name: raw, tables: [{name: x}]}]";
    let mut shop = Shop::new(&[("models/s.yml", sources), ("models/m.sql", "select * from {{ source('raw', 'x') }}")]);
    assert_says(&shop.fail("run"), &["load: {table: raw.x"]);
}

#[test]
fn an_unclosed_block_is_named() {
    let model = "{% if true %}\n{% for x in [] %}{% set y = x %}{% endfor %}";
    assert_says(&failure(model), &["this {% if %} has no {% endif %}", "models/m.sql:1:1"]);
}

#[test]
fn a_misspelt_test_skips_what_is_below_it_and_an_unsupported_one_does_not() {
    let properties = |test: &str| format!("models: [{{name: a, columns: [{{name: id, data_tests: [{test}]}}]}}]");
    let mut shop = Shop::new(&[("models/a.sql", "select 1 as id"), ("models/b.sql", "select * from {{ ref('a') }}")]);
    shop.write("models/s.yml", &properties("notnull"));
    assert_says(&shop.fail("build"), &["did you mean `not_null`?"]);
    assert!(shop.database.query("select * from b").is_err());
    shop.write("models/s.yml", &properties("dbt_utils.sequential_values, dbt_utils.at_least_one"));
    assert_says(&shop.fail("build"), &["--exclude dbt_utils_sequential_values_a_id"]);
    assert_eq!(shop.rows("select id from b"), "1");
}

#[test]
fn an_error_says_what_is_missing_as_a_value() {
    let name = str::to_owned;
    let lacks = [
        ("select {{ var('days') }}", Missing::Var(name("days"))),
        ("select {{ env_var('HOME') }}", Missing::EnvVar(name("HOME"))),
        ("select {{ cents('x') }}", Missing::Macro(name("cents"))),
        ("select {{ dbt_utils.deduplicate_all() }}", Missing::Macro(name("dbt_utils.deduplicate_all"))),
        ("select * from {{ ref('orders') }}", Missing::Ref(name("orders"))),
        ("select * from {{ source('raw', 'orders') }}", Missing::Source(name("raw"), name("orders"))),
        ("select * from orders", Missing::Table(name("orders"))),
        ("select * from prod.raw.orders", Missing::Database(name("prod"))),
        ("select day", Missing::Column(name("day"))),
        ("select t.day from (select 1 as id) t", Missing::QualifiedColumn(name("day"))),
        ("select t.day", Missing::Qualifier(name("t"))),
        ("select to_cents(1)", Missing::Function(name("to_cents"))),
        ("select 1::money", Missing::Type(name("money"))),
    ];
    for (model, missing) in lacks {
        let invocation = Shop::new(&[("dbt_project.yml", "name: shop"), ("models/m.sql", model)]).invoke("run");
        let error = invocation.error.or_else(|| invocation.nodes[0].error.clone()).unwrap();
        assert_eq!(error.missing(), Some(&missing), "{error}");
    }
}
