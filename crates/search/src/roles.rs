//! Which columns of a source are its key, its times and its deleted flag: as the user says, or else by a guess.

use crate::input::{Encoding, Input};
use crate::uses::Uses;
use crate::{Shape, SourceOptions, names};
use lookback_sql::{ErrorKind, Groups, Result, StoredColumn, Type, Usage};

/// Columns are given by position.
#[derive(Clone)]
pub(crate) struct Roles {
    pub key: Vec<usize>,
    /// Other sets of columns that no two rows share.
    pub unique: Vec<Vec<usize>>,
    pub updated: Option<usize>,
    pub arrival: Option<usize>,
    pub deleted: Option<usize>,
    pub shape: Shape,
    pub guessed: Vec<String>,
}

impl Roles {
    /// The key, and the other sets of columns that no two rows share.
    pub fn unique_sets(&self) -> impl Iterator<Item = &[usize]> {
        [&self.key].into_iter().chain(&self.unique).map(Vec::as_slice).filter(|columns| !columns.is_empty())
    }

    pub fn is_unique(&self, column: usize) -> bool {
        self.unique_sets().any(|columns| columns == [column])
    }
}

impl Input<'_> {
    /// The positions of `columns`, if there are some and all are in this source.
    fn positions(&self, uses: &Uses, columns: &[StoredColumn]) -> Option<Vec<usize>> {
        let position = |stored| self.columns().find(|at| uses.is(stored, &self.name, self.column(*at)));
        let mut found: Vec<_> = columns.iter().map(position).collect::<Option<_>>()?;
        found.sort_unstable();
        found.dedup();
        (!found.is_empty()).then_some(found)
    }

    pub fn repeats(&self, key: &[usize]) -> bool {
        let (rows, columns) = (self.sample.len(), self.sample.select(key).columns().unwrap_or_default());
        Groups::new(&columns, rows).count() < rows
    }

    pub fn tested_key(&self) -> Option<Vec<usize>> {
        self.first_held(&self.declared?.unique)
    }

    /// The first of these keys that is made of its columns.
    fn first_held(&self, keys: &[Vec<String>]) -> Option<Vec<usize>> {
        keys.iter().find_map(|key| key.iter().map(|column| self.sample.position(column)).collect())
    }

    /// The sets of its columns of which the model keeps one row each.
    fn deduplicated(&self, uses: &Uses) -> Vec<Vec<usize>> {
        let of = |usage: &Usage| if let Usage::Deduplicated(by) = usage { self.positions(uses, by) } else { None };
        uses.all.iter().filter_map(of).collect()
    }

    /// Whether the model expects several rows for one value of these columns.
    fn is_grouped_by(&self, uses: &Uses, key: &[usize]) -> bool {
        let covers =
            |by: &[StoredColumn]| key.iter().all(|at| by.iter().any(|it| uses.is(it, &self.name, self.column(*at))));
        uses.all.iter().any(|usage| matches!(usage, Usage::Grouped(by) if covers(by)))
    }

    fn guess_key(&self, uses: &Uses, others: &[&Input]) -> Vec<usize> {
        let own = self.columns().find(|at| names::identifies(self.column(*at), &self.name.table)).map(|at| vec![at]);
        let deduplicated = self.deduplicated(uses).into_iter().next();

        let is_foreign = |at: usize| {
            let is_theirs = |(table, column): &StoredColumn| {
                others.iter().any(|other| other.name == *table) && names::identifies(column, &table.table)
            };
            self.uses[at].partners.iter().any(is_theirs)
        };
        let of_model = || {
            self.positions(uses, &uses.unique_key)
                .filter(|key| !self.is_grouped_by(uses, key) && !key.iter().all(|at| is_foreign(*at)))
        };
        let leading = || {
            let leads = |(table, column): &StoredColumn| {
                others.iter().any(|other| other.name == *table && other.sample.position(column) != Some(0))
            };
            let is_looked_up = self.uses.first()?.partners.iter().any(leads);
            let is_daily = self.ty(0) == Type::Date
                && self.columns().skip(1).all(|at| self.ty(at).is_number() && !names::is_identifier(self.column(at)));
            let is_plausible = is_looked_up || is_daily || names::is_identifier(self.column(0));
            (is_plausible && !is_foreign(0) && !self.is_grouped_by(uses, &[0]) && !self.repeats(&[0])).then(|| vec![0])
        };
        // An identifier that the model's key only begins with is not the whole key, unless the rest is its version.
        let extends = |key: &Vec<usize>| {
            own.iter().flatten().any(|at| key.contains(at)) && !key.iter().any(|at| names::is_update(self.column(*at)))
        };
        let own = of_model().filter(extends).or(own);
        let named = if names::is_log(&self.name.table) { deduplicated.or(own) } else { own.or(deduplicated) };
        let of_snapshot = || self.first_held(&self.declared?.snapshot_keys);
        let of_join = || self.joined_once_by(uses, others);
        self.tested_key()
            .or_else(of_snapshot)
            .or(named)
            .or_else(of_model)
            .or_else(of_join)
            .or_else(leading)
            .unwrap_or_default()
    }

    fn guess_shape(&self, uses: &Uses, key: &[usize], others: &[&Input]) -> Shape {
        let has_time = |input: &Input| input.columns().any(|at| input.encoding(at).is_some());
        let is_lookup = self.is_seed() && !self.sample.is_empty() && !has_time(self);
        if is_lookup && others.iter().any(|other| has_time(other) || !other.is_seed()) {
            return Shape::Fixed;
        }
        let has_versions = !key.is_empty()
            && (self.repeats(key)
                || self
                    .deduplicated(uses)
                    .iter()
                    .any(|by| by.iter().all(|at| key.contains(at)) && by.len() == key.len())
                || (others.is_empty() && self.is_grouped_by(uses, key)));
        let is_log = has_versions || names::is_log(&self.name.table);
        if is_log && self.tested_key().is_none_or(|tested| tested != key) { Shape::Log } else { Shape::Rows }
    }

    /// A time that fits, and for choice the one that the model filters or sorts by.
    fn best_time(&self, fits: impl Fn(usize) -> bool) -> Option<usize> {
        let times = self.columns().filter(|at| self.encoding(*at).is_some() && fits(*at));
        times.min_by_key(|at| (!self.uses[*at].watermarked, !self.uses[*at].sorted))
    }

    /// Whether the column seems to be stamped by the loader. Taking a business time for that would hide every late row.
    pub fn is_arrival_time(&self, at: usize) -> bool {
        let name = self.column(at);
        let has_other = |fits: fn(&str) -> bool| {
            self.columns().any(|other| other != at && self.encoding(other).is_some() && fits(self.column(other)))
        };
        if names::is_business_arrival(name) {
            // A payment is received, and a row is too.
            return has_other(|_| true)
                && !has_other(|other| names::is_arrival(other) && !names::is_business_arrival(other));
        }
        // `loaded_at_field` is often just the time that a freshness test looks at.
        let declared = self.declared.and_then(|declared| self.sample.position(declared.loaded_at.as_ref()?));
        names::is_arrival(name) || (declared == Some(at) && names::is_technical(name) && !names::is_update(name))
    }

    fn guess_arrival(&self, updated: Option<usize>) -> Option<usize> {
        self.best_time(|at| Some(at) != updated && self.is_arrival_time(at))
    }

    fn guess_updated(&self, uses: &Uses, key: &[usize], arrival: Option<usize>, shape: Shape) -> Option<usize> {
        let is_free = |at: usize| Some(at) != arrival && !key.contains(&at) && !names::is_deletion(self.column(at));
        // With nothing else to mark a change, the benefit of the doubt goes to the time that the model trusts.
        let may_move = |at: usize| match shape {
            Shape::Log if self.uses[at].sorted => true,
            // A time that puts a row in a group or a batch is that of an event, and stays.
            _ if self.uses[at].grouped || uses.is_batched => false,
            _ => arrival.is_none() && self.encoding(at) != Some(Encoding::Date) && !names::is_creation(self.column(at)),
        };
        self.best_time(|at| is_free(at) && names::is_update(self.column(at)))
            .or_else(|| self.best_time(|at| is_free(at) && may_move(at) && !key.is_empty()))
    }

    fn guess_deleted(&self) -> Option<usize> {
        let is_flag =
            |at: usize| self.ty(at) == Type::Boolean || self.ty(at).is_temporal() || self.column(at).starts_with("is_");
        let marked = self.columns().find(|at| is_flag(*at) && names::is_deletion(self.column(*at)));
        let operation =
            || self.columns().find(|at| self.ty(*at) == Type::Text && names::is_operation(self.column(*at)));
        let numeric = || self.columns().find(|at| self.ty(*at).is_integer() && self.column(*at).ends_with("deleted"));
        marked.or_else(operation).or_else(numeric)
    }

    pub fn roles(&self, given: &SourceOptions, uses: &Uses, others: &[&Input]) -> Result<Roles> {
        let find = |name: &String| {
            self.sample.position(name).ok_or_else(|| {
                let columns: Vec<_> = self.columns().map(|at| self.column(at)).collect();
                let error = ErrorKind::InvalidInput.error(format!("{} has no column `{name}`", self.name));
                error.help(format!("its columns are {}", columns.join(", "))).suggest(name, columns)
            })
        };
        let one = |name: &Option<String>| {
            name.as_ref().map(|name| (!name.is_empty()).then(|| find(name)).transpose()).transpose()
        };
        let (updated, arrival, deleted) = (one(&given.updated)?, one(&given.arrival)?, one(&given.deleted)?);
        for at in [updated, arrival].into_iter().flatten().flatten() {
            if !(self.ty(at).is_temporal() || self.ty(at).is_number() || self.ty(at) == Type::Text) {
                let message =
                    format!("`{}` of {} is a {}, and cannot hold a time", self.column(at), self.name, self.ty(at));
                return Err(ErrorKind::InvalidInput
                    .error(message)
                    .help("name a date, a timestamp, a text or a number"));
            }
            if self.ty(at) == Type::Text && self.encoding(at).is_none() && !names::is_time(self.column(at)) {
                let message =
                    format!("`{}` of {} is text, and nothing shows that it holds a time", self.column(at), self.name);
                let help = "name a column of times; or give this one the type timestamp, or rows in which it is a time";
                return Err(ErrorKind::InvalidInput.error(message).help(help));
            }
        }
        let key = match &given.key {
            Some(names) => names.iter().filter(|name| !name.is_empty()).map(find).collect::<Result<_>>()?,
            None => self.guess_key(uses, others),
        };
        let shape = given.shape.unwrap_or_else(|| self.guess_shape(uses, &key, others));
        let left_open = [
            ("key", given.key.is_none()),
            ("updated", updated.is_none()),
            ("arrival", arrival.is_none()),
            ("deleted", deleted.is_none()),
            ("shape", given.shape.is_none()),
        ];
        let arrival = arrival.unwrap_or_else(|| self.guess_arrival(updated.flatten()));
        let tested =
            self.declared.iter().flat_map(|declared| declared.unique.chunks(1)).filter_map(|it| self.first_held(it));
        let joined = if given.key.is_none() { self.joined_once_by(uses, others) } else { None };
        let is_implied = |columns: &Vec<usize>| !key.is_empty() && key.iter().all(|at| columns.contains(at));
        // A user who says that there is no key overrules the tests.
        let unique = if key.is_empty() { Vec::new() } else { tested.chain(joined).collect() };
        Ok(Roles {
            unique: unique.into_iter().filter(|columns| !is_implied(columns) && shape != Shape::Log).collect(),
            updated: updated.unwrap_or_else(|| self.guess_updated(uses, &key, arrival, shape)),
            deleted: deleted.unwrap_or_else(|| self.guess_deleted()),
            guessed: left_open.iter().filter(|(_, open)| *open).map(|(role, _)| (*role).to_owned()).collect(),
            key,
            arrival,
            shape,
        })
    }
}
