//! The arguments of a call, which Python lets come by position or by name.

use crate::{Dict, Value, fault};
use lookback_sql::Result;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Args {
    pub positional: Vec<Value>,
    pub named: Dict,
    /// Whether the call stands in a macro rather than in the template itself.
    pub in_macro: bool,
}

impl Args {
    pub fn new(positional: &[Value]) -> Self {
        Self { positional: positional.to_vec(), ..Self::default() }
    }

    /// The argument at position `at`, or else the one called `name`.
    pub fn get(&self, at: usize, name: &str) -> Option<Value> {
        self.positional.get(at).cloned().or_else(|| self.named.get(name))
    }

    /// An optional argument for which `none` means absent.
    pub fn given(&self, at: usize, name: &str) -> Option<Value> {
        self.get(at, name).filter(|value| !value.is_none())
    }

    pub fn need(&self, at: usize, name: &str) -> Result<Value> {
        self.get(at, name).ok_or_else(|| fault(format!("this call needs the argument `{name}`")))
    }

    pub fn text(&self, at: usize, name: &str) -> Result<Rc<str>> {
        match self.need(at, name)? {
            Value::Str(text) => Ok(text),
            other => Err(other.mismatch(&format!("a string for `{name}`"))),
        }
    }

    pub fn int(&self, at: usize, name: &str) -> Result<i64> {
        self.need(at, name)?.int()
    }

    pub fn int_or(&self, at: usize, name: &str, default: i64) -> Result<i64> {
        self.given(at, name).map_or(Ok(default), |value| value.int())
    }

    pub fn flag(&self, at: usize, name: &str) -> bool {
        self.get(at, name).is_some_and(|value| value.is_true())
    }

    /// These arguments without the first `count` positional ones.
    pub fn after(&self, count: usize) -> Self {
        Self { positional: self.positional.get(count..).unwrap_or_default().to_vec(), ..self.clone() }
    }
}
