//! Nodes, columns and query results, as templates see them.

use super::Context;
use crate::job::Period;
use crate::project::{Kind, Node};
use crate::{Adapter, NodeResult, Project};
use lookback_jinja::{Args, Datetime, Dict, Object, Value, budget, distinct, strftime};
use lookback_sql::time::{DAY, Unit};
use lookback_sql::{Field, Result, Table, Type, Value as Cell};

/// The `model` variable.
pub fn describe_node(project: &Project, node: &Node, period: Option<Period>) -> Value {
    let columns = Dict::default();
    node.listed("columns")
        .into_iter()
        .for_each(|it| columns.insert(it.get("name").unwrap_or_default(), Value::Dict(it)));
    let package = node.fqn.first().map_or("", String::as_str);
    let path = &node.file.path;
    let fields = [
        ("name", node.name.as_str().into()),
        ("alias", node.relation.table.as_str().into()),
        ("schema", node.relation.schema.as_str().into()),
        ("database", node.database.as_str().into()),
        ("resource_type", node.kind.name().into()),
        ("package_name", package.into()),
        ("unique_id", unique_id(node)),
        (
            "depends_on",
            Value::dict(&[(
                "nodes",
                Value::list(node.parents.iter().map(|id| unique_id(&project.nodes[*id])).collect()),
            )]),
        ),
        ("identifier", node.relation.table.as_str().into()),
        ("source_name", node.source_name.as_str().into()),
        ("raw_code", if node.place.is_none() { node.file.text.trim() } else { "" }.into()),
        ("fqn", Value::list(node.fqn.iter().map(|part| part.as_str().into()).collect())),
        ("path", path.split_once('/').map(|(_, relative)| relative).into()),
        ("original_file_path", path.as_str().into()),
        ("description", node.properties.get("description").unwrap_or("".into())),
        ("config", Value::Dict(node.config.0.clone())),
        ("tags", node.config.get("tags").unwrap_or_default()),
        ("meta", node.config.get("meta").unwrap_or_default()),
        ("columns", Value::Dict(columns)),
        ("version", Value::None),
        ("batch", period.map(describe_batch).into()),
    ];
    Value::dict(&fields).detached()
}

fn unique_id(node: &Node) -> Value {
    let parts = [node.kind.name(), node.fqn.first().map_or("", String::as_str), &node.source_name, &node.name];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(".").into()
}

/// The `graph` variable, which has no nodes while the project is being parsed.
pub fn describe_graph(project: &Project) -> Value {
    let section = |wanted: &dyn Fn(&Node) -> bool| {
        let described = Dict::default();
        for node in project.nodes.iter().filter(|node| wanted(node)) {
            described.insert(unique_id(node), describe_node(project, node, None));
        }
        Value::Dict(described)
    };
    Value::dict(&[
        ("nodes", section(&|node| node.is_buildable() || node.kind == Kind::Test)),
        ("sources", section(&|node| node.kind == Kind::Source)),
        ("exposures", section(&|node| node.kind == Kind::Exposure)),
    ])
}

fn describe_batch(period: Period) -> Value {
    let format = match period.unit {
        Unit::Year => "%Y",
        Unit::Month => "%Y%m",
        Unit::Day => "%Y%m%d",
        _ => "%Y%m%dT%H",
    };
    Value::dict(&[
        ("id", strftime(Datetime::Utc(period.start), format).ok().into()),
        ("event_time_start", Value::Datetime(Datetime::Utc(period.start))),
        ("event_time_end", Value::Datetime(Datetime::Utc(period.end))),
    ])
}

impl Context<'_> {
    /// Sets `results` and `schemas`, for the hooks that close a run.
    pub fn describe_results(&mut self, results: &[NodeResult]) {
        let (mut described, mut schemas) = (Vec::new(), Vec::new());
        for result in results {
            let Some(node) =
                self.job.project.nodes.iter().find(|node| node.name == result.name && node.source_name.is_empty())
            else {
                continue;
            };
            let schema = Value::from(node.relation.schema.as_str());
            if result.status.is_ok() && node.writes(self.job.flags) && !schemas.contains(&schema) {
                schemas.push(schema);
            }
            described.push(Value::dict(&[
                ("node", describe_node(self.job.project, node, None)),
                ("status", result.status.as_str().into()),
                ("failures", result.failures.map(Value::Int).into()),
                ("message", result.error.as_ref().map_or("OK", |error| error.message()).into()),
                ("execution_time", Value::Float(0.0)),
            ]));
        }
        self.extra.update(&Dict::of(&[("results", Value::list(described)), ("schemas", Value::list(schemas))]));
    }
}

/// What `adapter.get_columns_in_relation` gives.
pub fn describe_columns(fields: &[Field], adapter: Adapter) -> Value {
    let describe = |Field { name, ty }: &Field| {
        let answer = |value: bool| Value::object("constant", String::new(), &[("value", value.into())]);
        let is_decimal = matches!(ty, Type::Decimal(..)) && adapter.knows_sized_decimals();
        let fields = [
            ("name", name.as_str().into()),
            ("column", name.as_str().into()),
            ("quoted", adapter.dialect().quote(name).into()),
            ("dtype", ty.to_string().into()),
            ("data_type", if *ty == Type::Text { "character varying(256)".into() } else { ty.to_string().into() }),
            ("is_string", answer(*ty == Type::Text)),
            ("is_integer", answer(ty.is_integer())),
            ("is_float", answer(ty.is_float())),
            ("is_numeric", answer(is_decimal)),
            ("is_number", answer(ty.is_integer() || ty.is_float() || is_decimal)),
        ];
        Value::object("Column", format!("<Column {name} ({ty})>"), &fields)
    };
    Value::list(fields.iter().map(describe).collect())
}

fn python_value(cell: Cell) -> Value {
    let exact = |units: i128, scale: u8| {
        let fitting =
            i64::try_from(units).ok().map(|n| if scale == 0 { Value::Int(n) } else { Value::Decimal(n, scale) });
        fitting.unwrap_or_else(|| Cell::Decimal(units, scale).to_string().into())
    };
    match cell {
        Cell::Null => Value::None,
        Cell::Boolean(flag) => flag.into(),
        Cell::Integer(n) => exact(n, 0),
        Cell::Decimal(units, scale) => exact(units, scale),
        Cell::Float(x) => Value::Float(x.into()),
        Cell::Double(x) => Value::Float(x),
        Cell::Date(days) => Value::Datetime(Datetime::Date(days.saturating_mul(DAY))),
        Cell::Timestamp(micros) => Value::Datetime(Datetime::Naive(micros)),
        Cell::TimestampTz(micros) => Value::Datetime(Datetime::Utc(micros)),
        Cell::Interval(interval) => Value::Datetime(Datetime::Delta(interval.total_micros() as i64)),
        other => other.to_string().into(),
    }
}

/// The agate table that `run_query` gives.
pub fn result_table(table: Option<&Table>) -> Result<Value> {
    let names: Vec<Value> =
        table.iter().flat_map(|table| table.fields()).map(|field| field.name.as_str().into()).collect();
    budget::spend_items(table.map_or(0, Table::len).saturating_mul(names.len()))?;
    let row = |table: &Table, at: usize| table.row(at).into_iter().map(python_value).collect::<Vec<_>>();
    let cells: Vec<_> = table.iter().flat_map(|table| (0..table.len()).map(|at| row(table, at))).collect();
    let keyed = |values: Vec<Value>| {
        let by_name = Dict::default();
        names.iter().zip(&values).for_each(|(name, value)| by_name.insert(name.clone(), value.clone()));
        Value::sequence("agate.Row", by_name, values)
    };
    let column = |(at, name): (usize, &Value)| {
        let values = cells.iter().map(|row| row[at].clone()).collect();
        Value::sequence("agate.Column", Dict::of(&[("name", name.clone())]), values)
    };
    let columns = keyed(names.iter().enumerate().map(column).collect());
    let rows: Vec<_> = cells.iter().cloned().map(keyed).collect();
    let fields =
        [("columns", columns), ("rows", Value::tuple(rows.clone())), ("column_names", Value::tuple(names.clone()))];
    Ok(Value::sequence("agate.Table", Dict::of(&fields), rows))
}

/// What `load_result` gives.
pub fn statement_result(table: Value, fetched: bool) -> Value {
    let table = if fetched { table } else { result_table(None).unwrap_or_default() };
    let data = table.one_or_many().iter().map(|row| Value::tuple(row.one_or_many())).collect();
    Value::dict(&[("data", Value::list(data)), ("table", table), ("response", "OK".into())])
}

/// The methods of agate's tables, rows and columns.
pub fn method(object: &Object, name: &str, args: &Args) -> Result<Option<Value>> {
    let items = match &object.items {
        Some(items) if object.class.starts_with("agate.") => items,
        _ => return Ok(None),
    };
    let pair = |(key, value)| Value::tuple(vec![key, value]);
    Ok(Some(match name {
        "values" => Value::tuple(items.to_vec()),
        "values_distinct" => Value::tuple(distinct(&items.to_vec(), &items.to_vec())?),
        "values_without_nulls" => Value::tuple(items.to_vec().into_iter().filter(|value| !value.is_none()).collect()),
        "keys" => Value::tuple(object.fields.keys()),
        "items" => Value::tuple(object.fields.entries().into_iter().map(pair).collect()),
        "dict" => Value::Dict(object.fields.copy()),
        "get" => object.fields.find(&args.need(0, "key")?).or_else(|| args.get(1, "default")).unwrap_or_default(),
        "print_table" => Value::None,
        _ => return Ok(None),
    }))
}
