//! Changes of what a model selects.

use super::{Draft, columns_in_sight, indent_at};
use lookback_dbt::{Edit, Runner};
use lookback_sql::outline::Select;
use lookback_sql::{StoredColumn, Type};

/// How many selects a column is carried through.
const MOST_SELECTS: usize = 12;

impl Draft {
    /// The model with a stored column among its own, which a watermark needs. `None` if it has it, or cannot have.
    pub(super) fn carrying(&self, column: &StoredColumn) -> Option<Self> {
        let mut carried: Option<Self> = None;
        for _ in 0..MOST_SELECTS {
            let draft = carried.as_ref().unwrap_or(self);
            if draft.output_of(column).is_some() {
                return carried;
            }
            let next = draft.again(&draft.edited(vec![draft.carry_one_step(column)?])?)?;
            // An edit inside a Jinja loop is made once for each turn.
            let copies = |select: &Select| select.outputs.iter().filter(|output| output.term.is(column)).count();
            if next.full.outline.selects.iter().any(|select| copies(select) > 1) {
                return None;
            }
            carried = Some(next);
        }
        None
    }

    /// Adds the column to the last select that has it in sight and drops it.
    fn carry_one_step(&self, stored: &StoredColumn) -> Option<Edit> {
        let selects = &self.full.outline.selects;
        let (select, (table, column)) = selects
            .iter()
            .filter(|select| select.is_on_the_way && !select.outputs.iter().any(|output| output.term.is(stored)))
            .rev()
            .find_map(|select| Some((select, columns_in_sight(select).find(|(_, column)| column.is(stored))?)))?;
        // One more column would tell apart rows that `distinct` takes for one.
        if select.is_distinct {
            return None;
        }
        let above = select.readers.iter().map(|&at| &selects[at]).chain([select]);
        let is_taken = above.flat_map(|it| &it.outputs).any(|it| it.term.name.eq_ignore_ascii_case(&column.name));
        let name = if is_taken { format!("{}_{}", stored.0.table, column.name) } else { column.name.clone() };
        let (value, name) = (self.spell(select, table, column), self.dialect().spell(&name));
        let item = if select.groups.is_some() {
            format!("max({value}) as {name}")
        } else if is_taken {
            format!("{value} as {name}")
        } else {
            value
        };
        let spot = self.full.text.spot_after(select.last_item.end)?;
        let last = self.full.spot(&select.last_item);
        let on_own_line = last.as_ref().filter(|last| last.around().0.ends_with(&format!("\n{}", indent_at(last))));
        let gap = on_own_line.map_or(" ".to_owned(), |last| format!("\n{}", indent_at(last)));
        Some((spot, format!(",{gap}{item}")))
    }

    /// Gives a value to the nulls of a stored column, where it goes into the model's key.
    pub(super) fn with_null_named(&self, name: &str) -> Option<Runner> {
        let part = self.key().into_iter().find(|part| part.reads.iter().any(|(_, read)| read == name))?;
        let selects = self.full.outline.selects.iter().rev().filter(|select| select.is_on_the_way);
        let mut outputs = selects.flat_map(|select| select.outputs.iter().map(move |output| (select, output)));
        let (select, output) = outputs.find(|(_, output)| {
            output.term.name == part.name && output.expr.is_some() && output.mentions.iter().any(|(_, it)| it.1 == name)
        })?;
        let mut edits = Vec::new();
        for (bytes, stored) in output.mentions.iter().filter(|(_, stored)| stored.1 == name) {
            let (_, column) = columns_in_sight(select).find(|(_, column)| column.is(stored))?;
            let fallback = match column.ty {
                Type::Text => "'(none)'",
                ty if ty.is_number() => "-1",
                ty if ty.is_temporal() => "'1900-01-01'",
                _ => return None,
            };
            let spot = self.full.spot(bytes)?;
            let alias =
                if output.has_alias { String::new() } else { format!(" as {}", self.dialect().spell(&part.name)) };
            let covered = format!("coalesce({}, {fallback}){alias}", spot.text());
            edits.push((spot, covered));
        }
        self.edited(edits)
    }
}
