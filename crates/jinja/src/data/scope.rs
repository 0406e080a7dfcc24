//! The variables of one block.

use crate::{Dict, Value};
use std::rc::Rc;

pub struct Scope {
    pub names: Dict,
    outer: Option<Rc<Scope>>,
}

impl Scope {
    pub fn inside(outer: Option<Rc<Scope>>) -> Rc<Self> {
        Rc::new(Self { names: Dict::default(), outer })
    }

    pub fn get(&self, name: &str) -> Option<Value> {
        std::iter::successors(Some(self), |scope| scope.outer.as_deref()).find_map(|scope| scope.names.get(name))
    }
}
