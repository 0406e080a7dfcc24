//! What the binder knew of each `select` as it bound it. It is kept only for an outline.

use super::Binder;
use crate::plan::{Expr, Plan};
use std::rc::Rc;

pub(crate) struct BoundSelect {
    /// The byte at which `select` stands.
    pub keyword: usize,
    /// The rows of its `from` that pass its `where`.
    pub input: Rc<Plan>,
    /// The columns in sight there, each with the name of its table and its own.
    pub columns: Vec<(String, String, Expr)>,
    /// The select list and the keys of `group by`, over `input`. Each output has the place of a part of its item.
    pub outputs: Vec<Expr>,
    pub groups: Option<Vec<Expr>>,
    pub is_distinct: bool,
    pub result: Rc<Plan>,
}

impl Binder<'_> {
    pub fn recording(self) -> Self {
        Self { selects: Some(Vec::new()), ..self }
    }

    pub fn recorded(&mut self) -> Vec<BoundSelect> {
        self.selects.take().unwrap_or_default()
    }

    /// The innermost `select`, whose `result` and `is_distinct` are still to be filled in. `None` unless it is being recorded.
    pub(super) fn record(
        &mut self,
        keyword: usize,
        input: &Rc<Plan>,
        outputs: &[(String, Expr)],
    ) -> Option<BoundSelect> {
        self.selects.as_ref()?;
        let (level, mut columns) = (self.level(), Vec::new());
        for column in &level.scope.0 {
            columns
                .extend(column.table.as_ref().map(|it| (it.table.clone(), column.name.clone(), column.expr.clone())));
        }
        let is_grouped = !level.group_keys.is_empty() || !level.aggregates.is_empty();
        Some(BoundSelect {
            keyword,
            input: input.clone(),
            columns,
            outputs: outputs.iter().map(|(_, expr)| expr.clone()).collect(),
            groups: is_grouped.then(|| level.group_keys.clone()),
            is_distinct: false,
            result: input.clone(),
        })
    }
}
