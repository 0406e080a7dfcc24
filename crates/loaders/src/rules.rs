//! Reads the keys of a load that go beyond `table` and `from`.

use crate::settings::{ContractReader, MODES, Mode};
use crate::{airbyte, dlt, fivetran};
use lookback_dbt::Vars;
use lookback_report::LoadSetting;
use lookback_sql::Result;
use lookback_yaml::{Node, each, one_of, scalar};

/// How a batch is written, and under what contract.
pub struct Rules {
    pub(crate) mode: Mode,
    pub(crate) key: Vec<String>,
    pub(crate) tool: Tool,
    pub(crate) approve: bool,
    /// The contract as the report shows it.
    pub(crate) settings: Vec<LoadSetting>,
    /// Vars, each with the values for which the load happens.
    when: Vec<(Node, Vec<Node>)>,
}

pub(crate) enum Tool {
    None,
    Dlt(dlt::Contract),
    Fivetran(fivetran::Setting),
    /// With its cursor.
    Airbyte(airbyte::Setting, Option<String>),
}

impl Rules {
    pub fn read(load: &Node) -> Result<Self> {
        let (tool, settings) = match load.get("contract") {
            Some(contract) => read_contract(contract, load.get("columns"))?,
            None => (Tool::None, Vec::new()),
        };
        let conditions = load.get("when").map_or(Ok(&[][..]), Node::entries)?;
        let condition = |(var, values): &(Node, Node)| Ok((var.clone(), each(Some(values), scalar)?));
        let rules = Self {
            mode: load.get("mode").map_or(Ok(Mode::Replace), |mode| one_of(mode, &MODES))?,
            key: each(load.get("key"), |column| column.text().map(str::to_owned))?,
            approve: load.get("approve").map_or(Ok(false), Node::bool)?,
            when: conditions.iter().map(condition).collect::<Result<_>>()?,
            tool,
            settings,
        };
        rules.expect_coherent(load)?;
        Ok(rules)
    }

    fn expect_coherent(&self, load: &Node) -> Result<()> {
        let refuse = |key, message: &str, help: &str| Err(load.get(key).unwrap_or(load).error(message).help(help));
        let add_key = "add `key: COLUMN`, or a list of columns";
        match (&self.tool, self.mode) {
            (Tool::None | Tool::Fivetran(_) | Tool::Airbyte(..), _) if load.get("columns").is_some() => {
                refuse("columns", "only dlt takes a typed model", "add `contract: {tool: dlt}`, or remove `columns`")
            }
            (Tool::None | Tool::Dlt(_), _) if self.approve => {
                refuse("approve", "only Fivetran and Airbyte wait for an approval", "remove `approve`")
            }
            (Tool::Fivetran(_), Mode::Append) => refuse(
                "mode",
                "Fivetran never appends to a table that has a key",
                "write `merge` for a normal sync, or `replace` for a re-sync",
            ),
            (Tool::Fivetran(_), _) if self.key.is_empty() => refuse("contract", "Fivetran needs a key", add_key),
            (Tool::None | Tool::Airbyte(..), Mode::Merge) if self.key.is_empty() => {
                refuse("mode", "a merge needs a key", add_key)
            }
            (Tool::None, Mode::Replace | Mode::Append) if !self.key.is_empty() => {
                refuse("key", "this load does nothing with its key", "add `mode: merge`, or remove `key`")
            }
            _ => Ok(()),
        }
    }

    /// Whether the load merges or has a contract. Any other is a plain copy of its file.
    pub fn need_a_loader(&self) -> bool {
        self.mode == Mode::Merge || !matches!(self.tool, Tool::None)
    }

    /// Whether the load happens, given how each var prints.
    pub fn apply_with(&self, printed: impl Fn(&str) -> Option<String>) -> Result<bool> {
        let mut holds = true;
        for (var, values) in &self.when {
            let no_value = || var.error("this var has no value").help("give it one under `vars:` in dbt_project.yml");
            let actual = printed(var.key()).ok_or_else(no_value)?;
            holds &= values.iter().any(|value| {
                let mut vars = Vars::default();
                vars.set("value", value);
                vars.text("value").is_some_and(|wanted| wanted == actual)
            });
        }
        Ok(holds)
    }
}

fn read_contract(node: &Node, model: Option<&Node>) -> Result<(Tool, Vec<LoadSetting>)> {
    let tool = node
        .require("tool")
        .map_err(|error| error.help("write `contract: {tool: dlt}`, or `fivetran` or `airbyte`"))?;
    let mut contract = ContractReader { node, settings: Vec::new() };
    let tool = match one_of(tool, &["dlt", "fivetran", "airbyte"].map(|name| (name, name)))? {
        "dlt" => Tool::Dlt(dlt::Contract::read(&mut contract, model)?),
        "fivetran" => {
            node.only_keys(&["tool", "schema_changes"])?;
            Tool::Fivetran(contract.setting("schema_changes", &fivetran::SETTINGS, "allow_all")?)
        }
        _ => {
            node.only_keys(&["tool", "schema_changes", "cursor"])?;
            let setting = contract.setting("schema_changes", &airbyte::SETTINGS, "propagate_fields")?;
            Tool::Airbyte(setting, node.get("cursor").map(Node::text).transpose()?.map(str::to_owned))
        }
    };
    Ok((tool, contract.settings))
}
