//! What the tools have in common in a load: its mode, and a contract of settings.

use lookback_report::LoadSetting;
use lookback_sql::Result;
use lookback_yaml::{Node, one_of};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    Replace,
    Append,
    Merge,
}

pub(crate) const MODES: [(&str, Mode); 3] =
    [("replace", Mode::Replace), ("append", Mode::Append), ("merge", Mode::Merge)];

/// A `contract`, and the settings that have been read from it.
pub(crate) struct ContractReader<'a> {
    pub node: &'a Node,
    pub settings: Vec<LoadSetting>,
}

impl ContractReader<'_> {
    pub fn setting<T: Copy>(&mut self, name: &str, choices: &[(&str, T)], default: &str) -> Result<T> {
        let (spelling, value) = match self.node.get(name) {
            Some(node) => (node.key(), one_of(node, choices)?),
            None => *choices.iter().find(|(spelling, _)| *spelling == default).unwrap_or(&choices[0]),
        };
        self.settings.push(LoadSetting { name: name.to_owned(), value: spelling.to_owned() });
        Ok(value)
    }
}
