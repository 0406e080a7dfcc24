//! dlt's own record of a table, against which the contract is judged.

use super::{Contract, Policy};
use crate::Refusal;
use lookback_report::LoadReasonCode;
use lookback_sql::Type;

#[derive(Clone, Default)]
pub(super) struct Schema {
    pub columns: Vec<Definition>,
    /// The latest key that a load gave. It holds for later loads that give none.
    pub key: Vec<String>,
    pub has_seen_data: bool,
    /// Whether `columns` acts as `evolve`, as it does until the first rows have loaded.
    pub is_first_load: bool,
}

#[derive(Clone, PartialEq)]
pub(super) struct Definition {
    pub name: String,
    /// A key has none until its first value.
    pub ty: Option<Type>,
    pub is_required: bool,
}

impl Schema {
    pub fn is_new(&self) -> bool {
        !self.has_seen_data && self.columns.iter().all(|column| column.ty.is_none())
    }

    pub fn column(&self, name: &str) -> Option<&Definition> {
        self.columns.iter().find(|column| column.name == name)
    }

    pub fn type_of(&self, name: &str) -> Option<Type> {
        self.column(name)?.ty
    }

    /// A column takes its place when it gets its type.
    pub fn define(&mut self, name: &str, ty: Option<Type>, is_required: Option<bool>) {
        let old = self.column(name);
        let is_required = is_required.unwrap_or(old.is_some_and(|old| old.is_required));
        let new = Definition { name: name.to_owned(), ty: ty.or(self.type_of(name)), is_required };
        self.columns.retain(|column| column.name != name || column.ty.is_some());
        match self.columns.iter_mut().find(|column| column.name == name) {
            Some(old) => *old = new,
            None => self.columns.push(new),
        }
    }

    pub fn policy_for_columns(&self, contract: &Contract) -> Policy {
        if self.is_first_load { Policy::Evolve } else { contract.columns }
    }

    /// Takes in the typed model and the key, as far as the contract allows. A change of nullability is one of type.
    pub fn take_hints(&mut self, contract: &Contract, key: &[String]) -> Result<(), Refusal> {
        self.is_first_load |= self.is_new() && contract.columns != Policy::Evolve;
        let mut hints = contract.model.as_ref().map(|model| model.fields.clone()).unwrap_or_default();
        for name in key {
            match hints.iter_mut().find(|hint| hint.name == *name) {
                Some(hint) => hint.is_required = true,
                None => hints.push(Definition { name: name.clone(), ty: None, is_required: true }),
            }
        }
        let mut accepted_key = Vec::new();
        for hint in hints {
            let (policy, code) = match self.column(&hint.name).filter(|old| old.ty.is_some()) {
                None => (self.policy_for_columns(contract), LoadReasonCode::NewColumn),
                Some(old) if hint.ty.or(old.ty) == old.ty && hint.is_required == old.is_required => {
                    (Policy::Evolve, LoadReasonCode::ChangedType)
                }
                Some(_) => (contract.data_type, LoadReasonCode::ChangedType),
            };
            match policy {
                Policy::Freeze => return Err(Refusal::rejected(code, &hint.name)),
                Policy::DiscardRow | Policy::DiscardValue => continue,
                Policy::Evolve => self.define(&hint.name, hint.ty, Some(hint.is_required)),
            }
            accepted_key.extend(key.iter().filter(|name| **name == hint.name).cloned());
        }
        if !accepted_key.is_empty() {
            self.key = accepted_key;
        }
        Ok(())
    }

    /// Ends a normalization that has something to load.
    pub fn finish(&mut self) -> Result<(), Refusal> {
        (self.has_seen_data, self.is_first_load) = (true, false);
        let unbound = self.columns.iter().find(|column| column.ty.is_none());
        unbound.map_or(Ok(()), |column| Err(Refusal::rejected(LoadReasonCode::MissingValue, &column.name)))
    }
}
