//! Unit tests: a model's select, run on made-up inputs.

use super::fixture::{self, Fixture};
use crate::NodeResult;
use crate::compile::query;
use crate::job::{Job, Mocks, cte_name};
use crate::materialize::add_batch;
use crate::project::{Config, Node};
use lookback_jinja::{Dict, Template, Value, render, sorted};
use lookback_report::NodeStatus;
use lookback_sql::{Database, ErrorKind, Name, Result, Table, bail};

/// Lookback's addition, under `config.meta`, where dbt lets anything stand.
const EXPECT_TABLE: &str = "expect_table";
/// How many differing rows a failure lists on each side.
const SHOWN_ROWS: usize = 10;

pub fn unit_test(job: Job, database: &Database) -> Result<NodeResult> {
    let (test, mut database) = (job.node, database.clone());
    let (model, properties) = (&job.project.nodes[test.parents[0]], Config(test.properties.clone()));
    let mut inputs = Vec::new();
    for given in test.listed("given").into_iter().map(Config) {
        inputs.push((find_input(job, model, &given.text("input").unwrap_or_default(), &mut database)?, given));
    }
    let mocks = Mocks {
        inputs: inputs.iter().map(|(input, _)| input.reference()).collect(),
        overrides: properties.section("overrides"),
    };
    let incremental = mocks.overrides.section("macros").is_on("is_incremental");
    let model_job = Job { node: model, mocks: Some(&mocks), incremental, ..job };
    let sql = model_job.compile(&mut database)?;
    let expects_table = test.config.section("meta").is_on(EXPECT_TABLE);
    // dbt never looks at the rows of an input that the select does not read.
    for (input, given) in inputs.iter().filter(|(input, _)| expects_table || sql.text.contains(&cte_name(input))) {
        let rows = input_rows(job, given, input, &database)?;
        database.put_table(&Name::in_main(&cte_name(input)), &rows)?;
    }
    let batch = query(&sql, &database)?;
    let mut difference =
        compare(job, &properties.section("expect"), &batch, &database)?.map(|it| ("model selects", it));

    if difference.is_none() && expects_table {
        let (this, mut table) = (Name::in_main(&cte_name(model)), batch);
        if incremental && model.materialized() == "incremental" {
            add_batch(model_job, &mut database, &this, &table)?;
            table = database.table(&this)?.clone();
        }
        let expected = test.config.section("meta").section(EXPECT_TABLE);
        difference = compare(job, &expected, &table, &database)?.map(|it| ("table holds after the write", it));
    }
    let error =
        difference.map(|(what, rows)| ErrorKind::Runtime.error(format!("what the {what} is not as expected{rows}")));
    let status = if error.is_some() { NodeStatus::Fail } else { NodeStatus::Pass };
    Ok(NodeResult { error, ..NodeResult::new(&test.name, status) })
}

/// The node that `input` names: `this`, or a call of `ref` or `source`.
fn find_input<'a>(job: Job<'a>, model: &'a Node, input: &str, database: &mut Database) -> Result<&'a Node> {
    if input.trim() == "this" {
        return Ok(model);
    }
    let mut context = Job { execute: false, ..job }.context(database);
    render(&Template::parse(&format!("{{{{ {input} }}}}"), None)?, &mut context)?;
    let found = context.found.references.first().and_then(|it| job.project.nodes.iter().find(|node| it.names(node)));
    found.ok_or_else(|| {
        let error = ErrorKind::Compilation.error(format!("the input {input} names nothing in this project"));
        error.help("an input is `this`, `ref('model')` or `source('name', 'table')`")
    })
}

fn input_rows(job: Job, given: &Config, input: &Node, database: &Database) -> Result<Table> {
    match Fixture::read(job, given, Some(input))? {
        Fixture::Sql(sql) => database.query(&sql).map_err(|error| error.without_span().context("in a fixture")),
        Fixture::Rows(_) if database.relation(&input.relation).is_none() => {
            let message = format!("Not able to get the columns of '{}' because the relation doesn't exist", input.name);
            Err(ErrorKind::Compilation.error(message).help("build it first, or give this input as `format: sql`"))
        }
        Fixture::Rows(rows) => {
            let fields = database.describe(&format!("select * from {}", input.relation.quoted()));
            fixture::table(&rows, &fields.map_err(|error| error.without_span())?)
        }
    }
}

/// The rows that differ, if any do. Order is ignored and duplicates count.
fn compare(job: Job, expect: &Config, actual: &Table, database: &Database) -> Result<Option<String>> {
    let (mut database, stored) = (database.clone(), Name::in_main("dbt_internal_unit_test_actual"));
    database.put_table(&stored, actual)?;
    let actual = database.table(&stored)?;
    let (actual, expected) = match Fixture::read(job, expect, None)? {
        Fixture::Rows(rows) => listed_rows(&rows, actual)?,
        Fixture::Sql(sql) => {
            let names: Vec<_> = actual.fields().iter().map(|field| database.dialect().quote(&field.name)).collect();
            let select = format!("select {} from", names.join(", "));
            // As one union, both sides come in the same types.
            let both = database.query(&format!("{select} {} union all {select} (\n{sql}\n) expected", stored.table));
            let mut lines = lines(&both.map_err(|error| error.without_span().context("in the expected rows"))?);
            let expected = lines.split_off(actual.len());
            (lines, expected)
        }
    };
    let (actual, expected) = (sorted(&actual, &actual, false)?, sorted(&expected, &expected, false)?);
    let (mut extra, mut missing, mut expected) = (Vec::new(), Vec::new(), expected.iter().peekable());
    for line in &actual {
        missing.extend(std::iter::from_fn(|| expected.next_if(|wanted| wanted.as_str() < line.as_str())));
        if expected.next_if_eq(&line).is_none() {
            extra.push(line);
        }
    }
    missing.extend(expected);
    let list = |label: &str, lines: &[&Value]| -> String {
        lines.iter().take(SHOWN_ROWS).map(|line| format!("\n  {label}: {line}")).collect()
    };
    Ok(Some(list("missing", &missing) + &list("unexpected", &extra)).filter(|text| !text.is_empty()))
}

/// The lines of both sides, over the columns of the first expected row. dbt lines the others up by position.
fn listed_rows(rows: &[Dict], actual: &Table) -> Result<(Vec<Value>, Vec<Value>)> {
    let Some(first) = rows.first() else { return Ok((lines(actual), Vec::new())) };
    let mut compared = Vec::new();
    for key in first.keys() {
        compared.extend(actual.position(&fixture::field(actual.fields(), &key)?.name));
    }
    let (shown, mut expected) = (actual.select(&compared), Vec::new());
    for row in rows {
        if row.len() != first.len() || row.is_empty() {
            bail!(Binder, "every expected row must name the same columns, and at least one");
        }
        let mut cells = Vec::new();
        for ((key, value), place) in row.entries().into_iter().zip(shown.fields()) {
            cells.push((place.name.clone(), fixture::column(fixture::field(actual.fields(), &key)?, &[value])?));
        }
        expected.extend(lines(&Table::new(cells)));
    }
    Ok((lines(&shown), expected))
}

/// Each row as `id=1, place='van'`.
fn lines(table: &Table) -> Vec<Value> {
    let line = |row: usize| {
        let cell = |(field, cell): (&lookback_sql::Field, lookback_sql::Value)| match cell {
            lookback_sql::Value::Text(text) => format!("{}={}", field.name, lookback_sql::quote_text(&text)),
            other => format!("{}={other}", field.name),
        };
        table.fields().iter().zip(table.row(row)).map(cell).collect::<Vec<_>>().join(", ").into()
    };
    (0..table.len()).map(line).collect()
}
