//! Follows stored rows from one state of the warehouse to another.

use super::Audit;
use super::setback::OrNote;
use super::sightings::Sighting;
use lookback_sql::compare::named_columns;
use lookback_sql::{Database, Name, Origin, Table, Value};
use std::cell::{OnceCell, RefCell};

/// The most columns that are taken together to tell a table's rows apart.
const IDENTIFYING_COLUMNS: usize = 3;

/// A row that the other state does not have as it is.
pub(super) struct Altered {
    pub table: Name,
    /// Its other version, if there is one.
    pub counterpart: Option<u32>,
    /// The columns in which that differs, each with the value here and the value there.
    pub columns: Vec<(String, Value, Value)>,
}

pub(super) struct Sources<'a> {
    audit: &'a Audit<'a>,
    pairs: RefCell<Vec<Pair>>,
}

/// Two states of one table.
struct Pair {
    here: Table,
    there: Table,
    equals: Vec<Sighting>,
    counterparts: OnceCell<Vec<Sighting>>,
}

impl<'a> Sources<'a> {
    pub fn new(audit: &'a Audit<'a>) -> Self {
        Self { audit, pairs: RefCell::default() }
    }

    /// Those of these rows of `here` that `there` lacks, or has with other values.
    pub fn altered(&self, origins: &[Origin], here: &Database, there: &Database) -> Vec<Altered> {
        origins.iter().filter_map(|&origin| self.follow(origin, here, there)).collect()
    }

    fn follow(&self, (name, row): Origin, here: &Database, there: &Database) -> Option<Altered> {
        let mut altered = Altered { table: name.clone(), counterpart: None, columns: Vec::new() };
        let (here, Some(there)) = (here.find_table(name)?, there.find_table(name)) else { return Some(altered) };
        if there.starts_with(here) || here.starts_with(there) {
            return (row as usize >= there.len()).then_some(altered);
        }
        let names = || {
            let names = here.fields().iter().map(|field| field.name.clone());
            let stamps = &self.audit.clock_columns.stored_stamps;
            let is_stamp = |column: &String| stamps.contains(&(name.clone(), column.clone()));
            names.filter(|column| there.position(column).is_some() && !is_stamp(column)).collect::<Vec<_>>()
        };
        let mut pairs = self.pairs.borrow_mut();
        let known = pairs.iter().position(|pair| pair.here.is_same_as(here) && pair.there.is_same_as(there));
        if known.is_none() {
            let equals = self.audit.look_up(&named_columns(here, &names(), "").or_note(self.audit)?, there);
            pairs.push(Pair { here: here.clone(), there: there.clone(), equals, counterparts: OnceCell::new() });
        }
        let pair = &pairs[known.unwrap_or(pairs.len() - 1)];
        if pair.equals.get(row as usize)?.count > 0 {
            return None;
        }
        let counterparts = pair.counterparts.get_or_init(|| counterparts(self.audit, here, there, &names()));
        altered.counterpart = counterparts.get(row as usize).and_then(|seen| seen.row());
        if let Some(counterpart) = altered.counterpart {
            let (ours, theirs) = (here.row(row as usize), there.row(counterpart as usize));
            for column in names() {
                let (ours, theirs) = (&ours[here.position(&column)?], &theirs[there.position(&column)?]);
                if ours.to_cell() != theirs.to_cell() {
                    altered.columns.push((column, ours.clone(), theirs.clone()));
                }
            }
        }
        Some(altered)
    }
}

/// A source declares no key. Its first column that is named as an id is taken for one, and else its first columns,
/// provided that they are unique in both states.
fn counterparts(audit: &Audit, here: &Table, there: &Table, names: &[String]) -> Vec<Sighting> {
    let is_id = |name: &&String| name.rsplit('_').next().is_some_and(|word| word.eq_ignore_ascii_case("id"));
    let id = names.iter().find(is_id).map(std::slice::from_ref);
    let prefixes = (1..=IDENTIFYING_COLUMNS.min(names.len().saturating_sub(1))).map(|length| &names[..length]);
    for columns in id.into_iter().chain(prefixes) {
        let [ours, theirs] = [here, there].map(|table| named_columns(table, columns, "").or_note(audit));
        let Some((ours, theirs)) = ours.zip(theirs) else { break };
        let is_unique = |keys: &Table| audit.look_up(keys, keys).iter().all(|seen| seen.count == 1);
        if is_unique(&ours) && is_unique(&theirs) {
            return audit.look_up(&ours, &theirs);
        }
    }
    Vec::new()
}
