//! The checks of a step, as written.

use super::text;
use lookback_report::{Cell, NodeStatus, Text};
use lookback_sql::Result;
use lookback_yaml::{Node, each, one_of, position_among, scalar};

/// How a check spells a status. `None` stands for a node that no command of the step ran.
pub fn status_word(status: Option<NodeStatus>) -> &'static str {
    status.map_or("not run", NodeStatus::as_str)
}

pub struct Check {
    pub name: Text,
    pub assertions: Vec<Assertion>,
}

pub enum Assertion {
    Status { node: Node, status: Option<NodeStatus> },
    Rows { subject: Subject, expectation: Expectation },
    FullRefresh { model: Node },
}

pub enum Subject {
    Table(String),
    Query(String),
}

#[derive(Clone)]
pub enum Expectation {
    Value(Cell),
    Rows(Vec<Vec<Cell>>),
    Reference,
    PreviousStep,
}

impl Check {
    pub(super) fn read(node: &Node) -> Result<Self> {
        node.only_keys(&["name", "expect"])?;
        let assertions = each(Some(node.require("expect")?), Assertion::read)?;
        if assertions.is_empty() {
            return Err(node.error("a check needs at least one assertion under `expect`"));
        }
        Ok(Self { name: text(Some(node.require("name")?))?, assertions })
    }
}

impl Assertion {
    fn read(node: &Node) -> Result<Self> {
        node.only_keys(&["sql", "table", "node", "value", "rows", "equals", "status"])?;
        let malformed = || {
            let help =
                "give `node` and `status`; or one of `sql` and `table`, with one of `value`, `rows` and `equals`";
            node.error("this assertion does not say one thing of one subject").help(help)
        };
        if node.entries()?.len() != 2 {
            return Err(malformed());
        }
        if let (Some(name), Some(status)) = (node.get("node"), node.get("status")) {
            use NodeStatus::*;
            let known = [
                Some(Success),
                Some(Error),
                Some(Skipped),
                Some(Pass),
                Some(Fail),
                Some(Warn),
                Some(PartialSuccess),
                None,
            ];
            let node = scalar(name)?;
            return Ok(Self::Status {
                node,
                status: known[position_among(status, &known.map(status_word), "status")?],
            });
        }
        let subject = match (node.get("table"), node.get("sql")) {
            (Some(table), _) => Subject::Table(table.text()?.to_owned()),
            (_, Some(sql)) => Subject::Query(sql.text()?.to_owned()),
            _ => return Err(malformed()),
        };
        let expectation = match (node.entry("value"), node.entry("rows"), node.get("equals")) {
            (Some(value), ..) => Expectation::Value(cell(value)?),
            (_, Some(rows), _) => Expectation::Rows(rows.items()?.iter().map(row).collect::<Result<_>>()?),
            (.., Some(other)) => {
                let others = [
                    ("reference", Some(&Expectation::Reference)),
                    ("previous step", Some(&Expectation::PreviousStep)),
                    ("full refresh", None),
                ];
                match one_of(other, &others)? {
                    Some(expectation) => expectation.clone(),
                    None => return Ok(Self::FullRefresh { model: node.require("table")?.clone() }),
                }
            }
            _ => return Err(malformed()),
        };
        Ok(Self::Rows { subject, expectation })
    }
}

fn row(node: &Node) -> Result<Vec<Cell>> {
    if node.is_null() { Ok(vec![None]) } else { node.one_or_many().iter().map(cell).collect() }
}

fn cell(node: &Node) -> Result<Cell> {
    if node.is_null() { Ok(None) } else { Ok(Some(node.text()?.to_owned())) }
}
