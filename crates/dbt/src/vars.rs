//! dbt's vars.

use crate::Files;
use lookback_jinja::tokens::{has_word, jinja_code};
use lookback_jinja::{Dict, Value, budget};
use lookback_sql::{Result, closest};

/// Vars by name, in the order that they were set. Cloning is cheap.
#[derive(Clone, Default)]
pub struct Vars(pub(crate) Dict);

impl Vars {
    /// Reads what `--vars` takes: a YAML map such as `{lookback_days: 5}`.
    pub fn parse(text: &str) -> Result<Self> {
        let help = "write vars as '{name: value}', with a space after each colon";
        let node = lookback_yaml::parse("--vars", text)?;
        Self::from_yaml(&node).map_err(|error| error.help(help))
    }

    /// Reads `--vars`, if it was given.
    pub fn given(text: Option<&str>) -> Result<Self> {
        text.map_or(Ok(Self::default()), Self::parse)
    }

    /// The vars of a YAML map.
    pub fn from_yaml(node: &lookback_yaml::Node) -> Result<Self> {
        node.entries()?;
        Ok(Self(Value::from_yaml(node).as_dict().cloned().unwrap_or_default()))
    }

    /// Sets one var, typed as YAML types it.
    pub fn set(&mut self, name: &str, value: &lookback_yaml::Node) {
        *self = self.overlay(&Self(Dict::of(&[(name, Value::from_yaml(value))])));
    }

    /// These vars with `winners` laid over them.
    pub fn overlay(&self, winners: &Self) -> Self {
        budget::refill();
        let all = self.0.copy();
        all.update(&winners.0);
        Self(all)
    }

    /// These vars with `name` as `other` has it, or lacks it.
    pub fn with_that_of(&self, name: &str, other: &Self) -> Self {
        budget::refill();
        let all = self.0.copy();
        match other.0.get(name) {
            Some(value) => all.set(name, value),
            None => _ = all.remove(&name.into()),
        }
        Self(all)
    }

    /// Those of these vars that `others` lack, or give another value.
    pub fn differing_from(&self, others: &Self) -> Self {
        budget::refill();
        let differing = Dict::default();
        for (name, value) in self.0.entries().iter() {
            if others.0.find(name).is_none_or(|other| other.repr() != value.repr()) {
                differing.insert(name.clone(), value.clone());
            }
        }
        Self(differing)
    }

    /// The names.
    pub fn names(&self) -> Vec<String> {
        self.0.keys().iter().map(Value::to_string).collect()
    }

    /// A var as `{{ var(name) }}` prints it.
    pub fn text(&self, name: &str) -> Option<String> {
        budget::refill();
        self.0.get(name).map(|value| value.to_string())
    }

    /// A var as Jinja would have to write it.
    pub fn literal(&self, name: &str) -> Option<String> {
        budget::refill();
        self.0.get(name).map(|value| value.repr())
    }

    /// The names that no SQL or YAML file mentions, each with the nearest that a `var()` does. dbt passes over them.
    pub fn unused_by(&self, files: &Files) -> Vec<(String, Option<String>)> {
        let texts: Vec<_> = files.code().map(|(_, text)| text).collect();
        let mut read = Vec::new();
        for text in &texts {
            let calls = jinja_code(text);
            let names = calls.windows(3).filter(|call| call[0].is("var") && call[1].is("("));
            read.extend(names.map(|call| call[2].text.trim_matches(['\'', '"'])));
        }
        let mut unused = self.names();
        unused.retain(|name| !texts.iter().any(|text| has_word(text, name)));
        let meant = |name: &str| closest(name, &mut read.iter().copied()).map(str::to_owned);
        unused.into_iter().map(|name| (name.clone(), meant(&name))).collect()
    }

    /// The vars as JSON, which `--vars` takes too.
    pub fn to_json(&self) -> Result<String> {
        budget::refill();
        lookback_jinja::json(&Value::Dict(self.0.clone()), false)
    }

    /// Whether there is none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Unlike Python, this tells `1` from `1.0` and `true`, since they print differently.
impl PartialEq for Vars {
    fn eq(&self, other: &Self) -> bool {
        budget::refill();
        let same = |(name, value): &(Value, Value)| other.0.find(name).is_some_and(|it| it.repr() == value.repr());
        self.0.len() == other.0.len() && self.0.entries().iter().all(same)
    }
}
