//! Which columns of a joined table cannot repeat, because the model's own key would repeat with them.

use crate::input::Input;
use crate::names;
use crate::uses::Uses;
use lookback_sql::{StoredColumn, Usage};

impl Input<'_> {
    /// The columns by which the model takes this table to hold at most one row for each of its own.
    pub fn joined_once_by(&self, uses: &Uses, others: &[&Input]) -> Option<Vec<usize>> {
        let in_key =
            |input: &Input, at: usize| uses.unique_key.iter().any(|it| uses.is(it, &input.name, input.column(at)));
        let carried = || others.iter().copied().filter(|other| uses.carried.contains(&other.name));
        let holds_key = |input: &&Input| input.columns().any(|at| in_key(input, at) && input.encoding(at).is_none());
        let meets = |input: &Input, at: usize, other: &Input| {
            input.uses[at].partners.iter().any(|(table, _): &StoredColumn| *table == other.name)
        };
        let towards = |tables: &[&Input]| {
            Vec::from_iter(self.columns().filter(|at| tables.iter().any(|other| meets(self, *at, other))))
        };
        if !uses.carried.contains(&self.name) {
            return None;
        }
        // It is joined to a table that the key comes from, or else to one that is.
        let holders: Vec<_> = carried().filter(holds_key).collect();
        let mut columns = towards(&holders);
        if columns.is_empty() && !holds_key(&self) {
            let is_near = |input: &&Input| input.columns().any(|at| holders.iter().any(|it| meets(input, at, it)));
            columns = towards(&carried().filter(is_near).collect::<Vec<_>>());
        }
        let own: Vec<_> = self.columns().filter(|at| in_key(self, *at)).collect();
        if columns.is_empty() || (own.is_empty() && !uses.key_is_unique && self.holds_parts(uses)) {
            return None;
        }
        columns.extend(own);
        columns.sort_unstable();
        columns.dedup();
        let expects_several = |usage: &Usage| match usage {
            Usage::Grouped(by) | Usage::Deduplicated(by) => {
                let is_by = |at: &usize| {
                    by.iter()
                        .any(|it| uses.is(it, &self.name, self.column(*at)) || self.uses[*at].partners.contains(it))
                };
                columns.iter().all(is_by)
            }
            _ => false,
        };
        (!uses.all.iter().any(expects_several) && !self.repeats(&columns)).then_some(columns)
    }

    /// Under `delete+insert` a key may stand for many rows, as an order's does for its lines.
    fn holds_parts(&self, uses: &Uses) -> bool {
        let is_own_id = |at: usize| {
            names::identifies(self.column(at), &self.name.table)
                && self.uses[at].partners.is_empty()
                && uses.selected.iter().any(|it| uses.is(it, &self.name, self.column(at)))
        };
        names::holds_parts(&self.name.table) || self.columns().any(is_own_id)
    }
}
