//! A step of a scenario.

use super::{Check, text};
use lookback_report::Text;
use lookback_sql::compare::column_names;
use lookback_sql::{Column, Name, Result, Table, Type, time};
use lookback_yaml::{Node, each, one_of, scalar};

pub struct Step {
    pub name: Text,
    pub at: Option<i64>,
    /// Project files, each with the file that replaces it; a null deletes it.
    pub files: Vec<(Node, Node)>,
    pub loads: Vec<Load>,
    pub sql: Vec<Node>,
    pub dbt: Vec<Node>,
    /// As written.
    pub overlap: Option<Node>,
    pub reference: Option<Table>,
    pub checks: Vec<Check>,
    pub hidden: bool,
}

/// An extract-and-load tool writes a source table.
pub struct Load {
    pub table: Name,
    pub from: Node,
    pub replaces: bool,
    /// The whole load as written, if it merges or has more keys than these: its loader reads them.
    pub rules: Option<Node>,
}

impl Step {
    pub(super) fn read(node: &Node) -> Result<Self> {
        node.only_keys(&["name", "at", "files", "load", "sql", "dbt", "overlap", "reference", "checks", "hidden"])?;
        let instant = |at: &Node| {
            time::parse_instant(at.text()?)
                .ok_or_else(|| at.error("this is not a time").help("write it as `2026-10-18 06:00:00`, in UTC"))
        };
        Ok(Self {
            name: text(node.get("name"))?,
            at: node.get("at").map(instant).transpose()?,
            files: node.get("files").map_or(Ok(&[][..]), Node::entries)?.to_vec(),
            loads: each(node.get("load"), Load::read)?,
            sql: each(node.get("sql"), scalar)?,
            dbt: each(node.get("dbt"), |line| {
                scalar(line).map_err(|error| error.help("put quotes around a command that holds `: `"))
            })?,
            overlap: node.get("overlap").cloned(),
            reference: node.get("reference").map(reference).transpose()?,
            checks: each(node.get("checks"), Check::read)?,
            hidden: node.get("hidden").map_or(Ok(false), Node::bool)?,
        })
    }
}

impl Load {
    fn read(node: &Node) -> Result<Self> {
        node.only_keys(&["table", "from", "mode", "key", "contract", "columns", "approve", "when"])?;
        let modes = ["replace", "append", "merge"].map(|mode| (mode, mode));
        let mode = node.get("mode").map_or(Ok("replace"), |mode| one_of(mode, &modes))?;
        let has_more_keys = node.entries()?.iter().any(|(key, _)| !["table", "from", "mode"].contains(&key.key()));
        Ok(Self {
            table: table_name(node.require("table")?)?,
            from: scalar(node.require("from")?)?,
            replaces: mode == "replace",
            rules: (mode == "merge" || has_more_keys).then(|| node.clone()),
        })
    }
}

/// As in a source, any database stands for the one warehouse.
fn table_name(node: &Node) -> Result<Name> {
    let parts: Vec<_> = node.text()?.split('.').map(|part| part.trim().trim_matches(['"', '`'])).collect();
    match parts.as_slice() {
        _ if parts.contains(&"") => {}
        [table] => return Ok(Name::in_main(table)),
        [schema, table] | [_, schema, table] => return Ok(Name::new(schema, table)),
        _ => {}
    }
    Err(node.error("this is not the name of a table").help("write it as `schema.table`, such as `raw.orders`"))
}

fn reference(node: &Node) -> Result<Table> {
    let csv = node.text()?;
    if !csv.contains('\n') {
        return Err(node
            .error("the reference must be CSV with a header")
            .help("write `reference: |`, then the header and the rows, indented"));
    }
    let table = lookback_intake::read_table("reference.csv", csv.as_bytes())
        .map_err(|error| node.error(format!("cannot read this CSV: {}", error.message())))?;
    let names = table.fields().iter().map(|field| field.name.clone());
    Ok(Table::new(names.zip(table.columns()?.into_iter().map(exact)).collect()))
}

/// A header alone has no types, so it borrows those of a reference that has rows.
pub(super) fn type_empty_references(steps: &mut [Step]) {
    let Some(full) = steps.iter().filter_map(|step| step.reference.clone()).find(|rows| !rows.is_empty()) else {
        return;
    };
    for reference in steps.iter_mut().filter_map(|step| step.reference.as_mut()) {
        if reference.is_empty() && column_names(reference) == column_names(&full) {
            *reference = Table::empty(full.fields());
        }
    }
}

/// Numbers that were written with a point become decimals, so that sums of money stay exact.
fn exact(column: Column) -> Column {
    let scale_of = |row| {
        let text = column.value(row).to_string();
        (!text.contains('e')).then(|| text.split_once('.').map_or(0, |(_, fraction)| fraction.len() as u8))
    };
    let decimal = || {
        let scale = (0..column.len()).try_fold(0, |widest: u8, row| Some(widest.max(scale_of(row)?)))?;
        column.cast(Type::Text).and_then(|text| text.cast(Type::Decimal(38, scale))).ok()
    };
    column.ty().is_float().then(decimal).flatten().unwrap_or(column)
}
