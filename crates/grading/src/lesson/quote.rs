//! A figure that a text quotes, and how the engine computes it.

use crate::read::{owned_text, step_position};
use lookback_dbt::Vars;
use lookback_player::checks::{gives, observe, single_value};
use lookback_player::replay::rows_read;
use lookback_player::script::text;
use lookback_player::{Playthrough, Scenario};
use lookback_report::lesson::{Proof, Quote, QuoteKind};
use lookback_sql::{Result, time};
use lookback_yaml::{Node, one_of, position_among, scalar};

pub(super) struct Claim {
    pub name: String,
    pub quote: Quote,
    pub stage: Stage,
    pub vars: Vars,
    step: Option<Node>,
    measure: Measure,
}

/// Which of a lesson's scenarios a quote is about.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    Figure,
    Exercise,
    Solution,
}

enum Measure {
    Query(String),
    RowsRead { model: Node },
}

impl Claim {
    pub fn read(name: &Node, node: &Node) -> Result<Self> {
        if name.key().is_empty() || !name.key().chars().all(is_name_character) {
            return Err(name.error("a quote's name is made of letters, digits, `_` and `-`"));
        }
        node.only_keys(&["value", "currency", "unit", "sql", "rows_read", "step", "vars", "in"])?;
        let measure = match (node.get("sql"), node.get("rows_read")) {
            (Some(sql), None) => Measure::Query(owned_text(sql)?),
            (None, Some(model)) => Measure::RowsRead { model: scalar(model)? },
            _ => {
                let error = name.error("a quote needs either `sql` or `rows_read`");
                return Err(error.help("for example `sql: select count(*) from orders`"));
            }
        };
        let value = owned_text(node.require("value")?)?;
        let stages = [("figure", Stage::Figure), ("exercise", Stage::Exercise), ("solution", Stage::Solution)];
        Ok(Self {
            name: name.key().to_owned(),
            quote: Quote {
                kind: kind_of(&value),
                value,
                currency: node.get("currency").map(currency).transpose()?,
                unit: text(node.get("unit"))?,
            },
            stage: node.get("in").map_or(Ok(Stage::Figure), |stage| one_of(stage, &stages))?,
            vars: node.get("vars").map_or(Ok(Vars::default()), Vars::from_yaml)?,
            step: node.get("step").cloned(),
            measure,
        })
    }

    /// `history` is that of `scenario` with this quote's vars. A query that fails is a proof that fails.
    pub fn prove(&self, scenario: &Scenario, history: &[Playthrough]) -> Result<Proof> {
        let steps = scenario.script.steps.iter().zip(history);
        let shown: Vec<_> = steps.filter(|(step, _)| !step.hidden).map(|(_, state)| state).collect();
        let state = match &self.step {
            Some(step) => shown[step_position(step, shown.len(), "not counting hidden ones")?],
            None => shown.last().copied().unwrap_or(&history[history.len() - 1]),
        };
        let expected = self.quote.value.clone();
        let (passed, actual) = match &self.measure {
            Measure::Query(sql) => observe(scenario, state, sql)
                .and_then(|table| {
                    let value = single_value(&table)?.to_cell().unwrap_or_else(|| "null".to_owned());
                    Ok((gives(&table, &Some(expected.clone()))?, value))
                })
                .unwrap_or_else(|error| (false, error.to_string())),
            Measure::RowsRead { model } => {
                let project = state.project()?;
                let names: Vec<_> = project.models().iter().map(|model| model.name.as_str()).collect();
                let relation = &project.models()[position_among(model, &names, "model")?].relation;
                let read: usize = state.writes.iter().filter(|run| run.relation == *relation).map(rows_read).sum();
                (read.to_string() == expected, read.to_string())
            }
        };
        Ok(Proof { name: format!("The quote `{}` is {expected}", self.name), passed, expected, actual })
    }
}

fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | '-')
}

/// What a text writes between `{=` and `}`.
pub(super) fn quoted_in(text: &str) -> impl Iterator<Item = &str> {
    text.split("{=").skip(1).filter_map(|rest| rest.split(['}', '\n']).next())
}

fn kind_of(value: &str) -> QuoteKind {
    if value.parse::<f64>().is_ok_and(f64::is_finite) {
        QuoteKind::Number
    } else if time::parse_timestamp(value).is_none() {
        QuoteKind::Text
    } else if value.contains(':') {
        QuoteKind::Timestamp
    } else {
        QuoteKind::Date
    }
}

fn currency(node: &Node) -> Result<String> {
    match node.text()? {
        code if code.len() == 3 && code.bytes().all(|byte| byte.is_ascii_alphabetic()) => Ok(code.to_ascii_uppercase()),
        _ => Err(node
            .error("a currency is a code of three letters, such as `EUR`")
            .help("for anything else, use `unit`")),
    }
}
