//! Model contracts, and the constraints and indexes of a new table.

use crate::Adapter;
use crate::project::{Config, Kind, Node, dicts};
use crate::strategy::{column_name, listed_columns};
use lookback_jinja::Rendered;
use lookback_sql::{Constraint, Database, ErrorKind, Field, Result, Table, bail};

/// The columns that an enforced contract promises.
fn promised(node: &Node, database: &Database) -> Result<Option<Vec<Field>>> {
    if !node.config.section("contract").is_on("enforced") {
        return Ok(None);
    }
    let field = |column: Config| {
        let name = column.text("name").unwrap_or_default();
        let Some(data_type) = column.text("data_type") else {
            bail!(Compilation, "the column \"{name}\" needs a `data_type`, since the model has an enforced contract")
        };
        let ty = database.parse_type(&data_type).map_err(|error| error.without_span().context("in the contract"))?;
        Ok(Field::new(name, ty))
    };
    node.listed("columns").into_iter().map(Config).map(field).collect::<Result<_>>().map(Some)
}

/// Refuses a select whose names or types are not those of the contract.
pub fn check(node: &Node, sql: &Rendered, database: &Database) -> Result<()> {
    let Some(promised) = promised(node, database)? else { return Ok(()) };
    let found = database.describe(&sql.text).map_err(|error| sql.locate(error))?;
    let mut faults = Vec::new();
    for Field { name, ty } in &found {
        match promised.iter().find(|field| same_name(&field.name, name, Adapter::of(database))) {
            Some(field) if field.ty == *ty => {}
            Some(field) if Adapter::of(database).has_one_type_per_family() && is_alike(field, *ty) => {}
            Some(field) => faults.push(format!("\"{name}\" is {ty}, not {}", field.ty)),
            None => faults.push(format!("\"{name}\" is not in the contract")),
        }
    }
    let is_absent = |field: &&Field| !found.iter().any(|it| same_name(&it.name, &field.name, Adapter::of(database)));
    faults.extend(promised.iter().filter(is_absent).map(|field| format!("\"{}\" is not in the select", field.name)));
    if faults.is_empty() {
        return Ok(());
    }
    let error = format!("This model has an enforced contract that failed: {}", faults.join("; "));
    Err(ErrorKind::Compilation.error(error).help("make the select and the `columns` of its YAML agree"))
}

fn is_alike(field: &Field, ty: lookback_sql::Type) -> bool {
    let is_exact = |ty: lookback_sql::Type| ty.is_number() && !ty.is_float();
    field.ty.family() == ty.family() || (is_exact(field.ty) && is_exact(ty))
}

/// dbt compares column names letter for letter; Snowflake has put them all in upper case by then.
pub fn same_name(a: &str, b: &str, adapter: Adapter) -> bool {
    a == b || (adapter.folds_column_names() && a.eq_ignore_ascii_case(b))
}

/// Stores `rows` as the node's table, in the contract's shape if it has one.
pub fn create_table(node: &Node, rows: &Table, database: &mut Database) -> Result<()> {
    let is_partitioned =
        node.kind == Kind::Model && node.config.get("partition_by").is_some_and(|it| it.as_dict().is_some());
    if is_partitioned && !Adapter::of(database).takes_partition_map() {
        let error =
            node.config_error("partition_by", "on DuckDB, `partition_by` must be a list of strings or a string");
        return Err(error.help("this is BigQuery's form: set `adapter: bigquery` in scenario.yml"));
    }
    let (mut rows, mut constraints) = (rows.clone(), Vec::new());
    if let Some(fields) = promised(node, database)? {
        rows = rows.conform(&fields)?;
        for column in node.listed("columns") {
            let names = Config(column.clone()).texts("name");
            for declared in dicts(&column, "constraints") {
                constraints.extend(constraint(&Config(declared), names.clone(), Adapter::of(database))?);
            }
        }
        for declared in node.listed("constraints").into_iter().map(Config) {
            constraints.extend(constraint(&declared, listed_columns(&declared), Adapter::of(database))?);
        }
    }
    let indexes = if Adapter::of(database).has_indexes() { dicts(&node.config.0, "indexes") } else { Vec::new() };
    for index in indexes.into_iter().map(Config) {
        let names = listed_columns(&index);
        for name in names.iter().filter(|name| column_name(name).is_some()) {
            rows.require(name, &node.relation.table).map_err(|error| node.blame_word(error, "indexes"))?;
        }
        if index.is_on("unique") {
            constraints.push(Constraint::Unique(names));
        }
    }
    database.put_constrained(&node.relation, &rows, constraints)
}

fn constraint(declared: &Config, columns: Vec<String>, adapter: Adapter) -> Result<Option<Constraint>> {
    let kind = declared.text("type").unwrap_or_default();
    Ok(match kind.as_str() {
        "not_null" => columns.into_iter().next().map(Constraint::NotNull),
        _ if !adapter.enforces_constraints() => None,
        "unique" => Some(Constraint::Unique(columns)),
        "primary_key" => Some(Constraint::PrimaryKey(columns)),
        "check" => declared.text("expression").map(Constraint::Check),
        "foreign_key" | "custom" => bail!(Unsupported, "a `{kind}` constraint"),
        _ => bail!(Compilation, "Invalid constraint type '{kind}': use not_null, unique, primary_key or check"),
    })
}
