//! Lists and dictionaries, which Python shares and lets anyone change.

use crate::Value;
use crate::budget::{self, Level};
use std::cell::RefCell;
use std::rc::Rc;

/// The shared, mutable contents of a list.
#[derive(Clone, Default)]
pub struct Items(Rc<RefCell<Vec<Value>>>);

impl Items {
    pub fn new(values: Vec<Value>) -> Self {
        // Running out is reported by the evaluator's next step.
        let _ = budget::spend_items(values.len());
        Self(Rc::new(RefCell::new(values)))
    }

    pub fn len(&self) -> usize {
        self.0.borrow().len()
    }

    pub fn get(&self, at: usize) -> Option<Value> {
        self.0.borrow().get(at).cloned()
    }

    pub fn to_vec(&self) -> Vec<Value> {
        let _ = budget::spend(self.len());
        self.0.borrow().clone()
    }

    /// Changes the contents. `change` must not look inside any value, since one may be this very list.
    pub fn edit<T>(&self, change: impl FnOnce(&mut Vec<Value>) -> T) -> T {
        change(&mut self.0.borrow_mut())
    }
}

/// Contents nested too deeply to drop on the stack are leaked instead; the budget bounds their size.
impl Drop for Items {
    fn drop(&mut self) {
        if Rc::strong_count(&self.0) == 1 {
            match Level::enter() {
                Some(_level) => drop(self.0.take()),
                None => std::mem::forget(self.0.take()),
            }
        }
    }
}

/// A shared, mutable dictionary in order of insertion, stored as alternating keys and values.
#[derive(Clone, Default)]
pub struct Dict(pub(crate) Items);

impl Dict {
    pub fn of(entries: &[(&str, Value)]) -> Self {
        Self(Items::new(entries.iter().flat_map(|(key, value)| [Value::from(*key), value.clone()]).collect()))
    }

    pub fn len(&self) -> usize {
        self.0.len() / 2
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn entries(&self) -> Vec<(Value, Value)> {
        self.0.to_vec().as_chunks().0.iter().map(|[key, value]| (key.clone(), value.clone())).collect()
    }

    pub fn keys(&self) -> Vec<Value> {
        self.0.to_vec().into_iter().step_by(2).collect()
    }

    fn slot(&self, is_key: &dyn Fn(&Value) -> bool) -> Option<usize> {
        let _ = budget::spend(self.len() / 8);
        self.0.0.borrow().iter().step_by(2).position(is_key).map(|at| at * 2 + 1)
    }

    pub fn get(&self, key: &str) -> Option<Value> {
        self.0.get(self.slot(&|known| known.as_str() == Some(key))?)
    }

    /// The value under `key`, unless it is absent or `none`.
    pub fn given(&self, key: &str) -> Option<Value> {
        self.get(key).filter(|value| !value.is_none())
    }

    pub fn find(&self, key: &Value) -> Option<Value> {
        self.0.get(self.slot(&|known| known == key)?)
    }

    pub fn insert(&self, key: Value, value: Value) {
        match self.slot(&|known| *known == key) {
            Some(at) => drop(self.0.edit(|slots| std::mem::replace(&mut slots[at], value))),
            None => self.0.edit(|slots| slots.extend([key, value])),
        }
    }

    pub fn set(&self, key: &str, value: Value) {
        self.insert(key.into(), value);
    }

    pub fn remove(&self, key: &Value) -> Option<Value> {
        let at = self.slot(&|known| known == key)?;
        Some(self.0.edit(|slots| (slots.remove(at), slots.remove(at - 1))).0)
    }

    pub fn update(&self, other: &Self) {
        other.entries().into_iter().for_each(|(key, value)| self.insert(key, value));
    }

    /// A dictionary of its own, with the same values.
    pub fn copy(&self) -> Self {
        Self(Items::new(self.0.to_vec()))
    }
}
