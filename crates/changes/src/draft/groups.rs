//! Changes for a model whose rows each rest on several source rows: a group, a partition, or the versions of a key.

use super::{Draft, Filter, columns_in_sight, indent_at};
use lookback_dbt::Runner;
use lookback_player::audit::unit_size;
use lookback_report::Window;
use lookback_sql::Type;
use lookback_sql::outline::{Clause, LowerBound, Select, Term};
use lookback_sql::time::Unit;

impl Draft {
    /// The select of a filter, and those that go on with its rows.
    pub(super) fn downstream<'a>(&'a self, filter: Filter<'a>) -> impl Iterator<Item = &'a Select> {
        let own = matches!(filter.condition.clause, Clause::On | Clause::Where).then_some(filter.select);
        own.into_iter().chain(filter.select.readers.iter().map(|&at| &self.incremental.outline.selects[at]))
    }

    /// The sets of values by which rows that pass a filter are taken together: grouped, ranked, or replaced.
    pub(super) fn groupings(&self, filter: Filter) -> Vec<Vec<Term>> {
        let mut found = Vec::new();
        for select in self.downstream(filter) {
            found.extend(select.groups.iter().map(|keys| keys.iter().map(|key| key.term.clone()).collect()));
            found.extend(select.windows.iter().map(|window| window.partition.clone()));
        }
        let key: Vec<_> = self.key().into_iter().cloned().collect();
        let is_partition = key.iter().any(|part| part.grain.is_some() || part.ty == Type::Date);
        if self.model().strategy.as_deref() == Some("delete+insert") && (is_partition || !self.is_unique(&key)) {
            found.push(key);
        }
        if self.model().strategy.as_deref() == Some("insert_overwrite")
            && let Some((field, period)) = self.full.text.partition()
        {
            found.extend(self.output(&field).map(|it| vec![Term { grain: it.grain.max(Some(period)), ..it.clone() }]));
        }
        found.iter_mut().for_each(|terms| terms.retain(|term| !term.reads.is_empty() && !term.is_windowed));
        found.retain(|terms| !terms.is_empty());
        found
    }

    /// The longest period of the filtered time by which rows are taken together.
    pub(super) fn period_of(&self, filter: Filter, bound: &LowerBound) -> Option<Unit> {
        let finest = |terms: Vec<Term>| {
            let on_time = terms.into_iter().filter(|term| term.reads == bound.value.reads);
            on_time.filter_map(|term| term.grain).min()
        };
        self.groupings(filter).into_iter().filter_map(finest).max()
    }

    /// Makes a filter pick groups, and the model read all the rows of those.
    pub(super) fn rereading(&self, names: &[String]) -> Option<Runner> {
        let (reading, mut edits) = (&self.incremental, Vec::new());
        for filter in
            self.filters().into_iter().filter(|it| it.select.is_on_the_way && it.condition.clause == Clause::Where)
        {
            let terms: Vec<_> = self.groupings(filter).concat();
            let named = names.iter().map(|name| terms.iter().find(|term| name_of(term) == *name));
            let Some(named) = named.collect::<Option<Vec<_>>>() else { continue };
            let spot = reading.spot(&filter.condition.whole)?;
            let written = named.iter().map(|term| self.spell_term(filter.select, term, &spot));
            let list = written.collect::<Option<Vec<_>>>()?.join(", ");
            let tested = if names.len() == 1 { list.clone() } else { format!("({list})") };
            let picked = if self.dialect().compares_rows_as_structs() { &tested } else { &list };
            let lines = [
                format!("{tested} in ("),
                format!("select {picked}"),
                format!("from {}", reading.written(&filter.select.from, &spot)?.replace('\n', "\n    ")),
                format!("where {}", spot.text().replace('\n', "\n    ")),
            ];
            let indent = indent_at(&spot);
            let subquery = format!("{}\n{indent})", lines.join(&format!("\n{indent}    ")));
            edits.push((spot, subquery));
        }
        self.edited(edits)
    }

    /// How a select can write a value that it, or one that reads it, groups by.
    fn spell_term(&self, select: &Select, term: &Term, target: &lookback_dbt::Spot) -> Option<String> {
        let is_same =
            |other: &Term| (&other.reads, other.grain, other.is_plain) == (&term.reads, term.grain, term.is_plain);
        let is_known =
            |other: &Term| is_same(other) && (term.is_plain || term.grain.is_some() || other.name == term.name);
        if let Some((table, column)) = columns_in_sight(select).find(|(_, column)| is_known(column)) {
            return Some(self.spell(select, table, column));
        }
        let mut own = select.groups.iter().flatten().chain(&select.outputs).filter(|output| is_known(&output.term));
        if let Some(expr) = own.find_map(|output| output.expr.as_ref()) {
            return self.incremental.written(expr, target);
        }
        let [stored] = term.reads.as_slice() else { return None };
        let (table, column) = columns_in_sight(select).find(|(_, column)| column.is(stored))?;
        Some(self.truncated(&self.spell(select, table, column), column.ty, term.grain?))
    }

    /// Lets a window function see earlier rows, and writes only the new ones. With no `window` it sees all of them:
    /// a filter that picks whole partitions stays, and any other moves behind the function.
    pub(super) fn with_lookback(&self, window: Option<Window>) -> Option<Runner> {
        let length = window.map(|window| window.amount * unit_size(window.unit));
        let inner = self.bounds().into_iter().filter(|(filter, _)| !self.follows_windows(*filter)).count();
        if inner < self.bounds().len() {
            return self.widened_by(length?, inner);
        }
        let limited = self.again(&self.writing_only_new_rows()?)?;
        let early = limited.filters().into_iter().find(|it| it.select.is_on_the_way && !limited.follows_windows(*it));
        match (length, early) {
            (Some(length), _) => limited.widened_by(length, inner),
            (None, Some(filter)) => limited.edited(limited.removal(filter)?),
            (None, None) => Some(limited.runner.clone()),
        }
    }

    /// Whether a filter acts on rows whose window functions have been computed.
    pub(super) fn follows_windows(&self, filter: Filter) -> bool {
        filter.select.is_on_the_way && self.downstream(filter).all(|select| select.windows.is_empty())
    }

    fn writing_only_new_rows(&self) -> Option<Runner> {
        let (reading, (_, bound)) = (&self.incremental, *self.bounds().first()?);
        let root = reading.outline.selects.last().filter(|root| root.is_on_the_way)?;
        let on_time = || root.outputs.iter().filter(|it| it.term.reads == bound.value.reads && !it.term.is_windowed);
        let output = on_time().find(|it| it.term.grain == bound.value.grain).or(on_time().next())?;
        if root.windows.is_empty() && root.groups.is_some() {
            return None;
        }
        let clause = if root.windows.is_empty() { Clause::Where } else { Clause::Qualify };
        let spot = reading.text.spot_after(root.end)?;
        let value = match &output.expr {
            Some(expr) => reading.written(expr, &spot)?,
            None => self.dialect().spell(&output.term.name),
        };
        let keyword = match clause {
            _ if root.conditions.iter().any(|condition| condition.clause == clause) => "and",
            Clause::Qualify => "qualify",
            _ => "where",
        };
        let (operator, cutoff) =
            (if bound.is_strict { ">" } else { ">=" }, reading.written(bound.bound_at.as_ref()?, &spot)?);
        let line = format!("{keyword} {value} {operator} {cutoff}");
        // The select may end inside the incremental branch, which shows in that a full refresh does not get the line.
        let bare = self.edited(vec![(spot.clone(), format!("\n{line}"))])?;
        if bare.model_text(&self.database, &self.name, false).is_ok_and(|full| full.sql() == self.full.text.sql()) {
            return Some(bare);
        }
        self.edited(vec![(spot, format!("\n{{% if is_incremental() %}}\n{line}\n{{% endif %}}"))])
    }
}

/// What a value is called: by its own name, else by the column that it is made from.
pub(super) fn name_of(term: &Term) -> String {
    let stored = term.reads.first().map(|(_, column)| column);
    Some(&term.name).filter(|name| !name.is_empty()).or(stored).cloned().unwrap_or_default()
}
