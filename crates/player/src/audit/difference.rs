//! How a table differs from its rebuild: rows that are missing, stale or extra.

use lookback_report::DriftKind;
use lookback_sql::compare::{Sides, column_names, counts, named_columns};
use lookback_sql::{Column, Result, Table, Value};

/// A table beside its rebuild.
pub struct Difference {
    pub found: Table,
    pub expected: Table,
    /// The names of the columns that were compared.
    pub columns: Vec<String>,
    /// Those columns of `found`, and of `expected`.
    pub compared: [Table; 2],
    /// The key of each row of `found` and of `expected`.
    pub keys: Option<[Table; 2]>,
    /// For each row of `found` and of `expected`, how many rows of its own side have its key.
    pub sharing_key: [Vec<u32>; 2],
    pub rows: Vec<Wrong>,
    /// Keys held more than once by `found`, and by `expected`.
    pub duplicate_keys: [usize; 2],
    /// Rows that only `found` has, and that the model keeps on purpose.
    pub kept: usize,
}

/// A wrong row, by its position on the sides that have it.
#[derive(Clone, Copy, PartialEq)]
pub struct Wrong {
    pub found: Option<u32>,
    pub expected: Option<u32>,
}

impl Wrong {
    pub fn kind(self) -> DriftKind {
        match (self.found, self.expected) {
            (None, _) => DriftKind::Missing,
            (_, None) => DriftKind::Extra,
            _ => DriftKind::Stale,
        }
    }
}

/// How to compare a model's rows.
pub struct Rules<'a> {
    /// The key of each row of a table; `None` when the model has none that can be evaluated.
    pub key: &'a dyn Fn(&Table) -> Option<Table>,
    pub ignored_columns: &'a [String],
    pub keeps_history: bool,
}

impl Difference {
    pub fn new(found: Table, expected: Table, rules: &Rules) -> Result<Self> {
        let mut columns = column_names(&found);
        columns.retain(|name| {
            expected.position(name).is_some()
                && !rules.ignored_columns.iter().any(|ignored| ignored.eq_ignore_ascii_case(name))
        });
        let compared = [named_columns(&found, &columns, "")?, named_columns(&expected, &columns, "")?];
        let sides = Sides::new(&compared[0], &compared[1])?;
        let keys = (rules.key)(&found).zip((rules.key)(&expected)).map(<[Table; 2]>::from);
        // Without a key a row is known only by its values, so it can never be stale.
        let (found_keys, expected_keys) = match &keys {
            Some([ours, theirs]) => Sides::new(ours, theirs)?.identities(),
            None => sides.identities(),
        };
        let limit = found.len() + expected.len();
        let (held, wanted) = (counts(&found_keys, limit), counts(&expected_keys, limit));

        let leftovers = sides.leftovers();
        let (mut rows, mut kept) = (Vec::new(), 0);
        let mut unpaired = std::collections::BTreeMap::<u32, Vec<usize>>::new();
        for &row in &leftovers.expected {
            unpaired.entry(expected_keys[row as usize]).or_default().push(rows.len());
            rows.push(Wrong { found: None, expected: Some(row) });
        }
        for &row in &leftovers.found {
            let key = found_keys[row as usize];
            match unpaired.get_mut(&key).and_then(Vec::pop) {
                Some(counterpart) => rows[counterpart].found = Some(row),
                None if rules.keeps_history && wanted[key as usize] == 0 => kept += 1,
                None => rows.push(Wrong { found: Some(row), expected: None }),
            }
        }
        let sharing_key = [(&found_keys, &held), (&expected_keys, &wanted)]
            .map(|(keys, counts)| keys.iter().map(|&key| counts[key as usize]).collect());
        let duplicate_keys =
            [held, wanted].map(|counts| counts.iter().filter(|&&count| count > 1 && keys.is_some()).count());
        Ok(Self { found, expected, columns, compared, keys, sharing_key, rows, duplicate_keys, kept })
    }

    pub fn count(&self, kind: DriftKind) -> usize {
        self.rows.iter().filter(|row| row.kind() == kind).count()
    }

    /// The table that has a wrong row, the rebuild first, and the row's position there.
    pub fn locate(&self, row: Wrong) -> (&Table, usize) {
        row.expected.map_or((&self.found, row.found.unwrap_or_default() as usize), |at| (&self.expected, at as usize))
    }

    /// The compared columns in which a stale row is wrong.
    pub fn changed_columns(&self, row: Wrong) -> Vec<&String> {
        let Some((found, expected)) = row.found.zip(row.expected) else { return Vec::new() };
        let (ours, theirs) = (self.found.row(found as usize), self.expected.row(expected as usize));
        let differs = |name: &&String| {
            let [ours, theirs] = [(&self.found, &ours), (&self.expected, &theirs)]
                .map(|(table, values)| &values[table.position(name).unwrap_or_default()]);
            !are_equal(ours, theirs)
        };
        self.columns.iter().filter(differs).collect()
    }

    /// `column=value` for each part of the row's key; for each compared column when there is no key.
    pub fn key_text(&self, row: Wrong) -> String {
        let sides = self.keys.as_ref().unwrap_or(&self.compared);
        key_text(&sides[usize::from(row.expected.is_some())], self.locate(row).1)
    }
}

/// As the comparison has it: across types, and floats to twelve digits. Values that it cannot compare differ.
fn are_equal(a: &Value, b: &Value) -> bool {
    let table = |value: &Value| -> Result<Table> {
        Ok(Table::new(vec![(String::new(), Column::from_values(value.natural_type(), std::slice::from_ref(value))?)]))
    };
    let sides = || -> Result<Sides> { Sides::new(&table(a)?, &table(b)?) };
    a == b || sides().is_ok_and(|sides| sides.leftovers().is_empty())
}

/// `column=value` for each column of one row.
pub(super) fn key_text(keys: &Table, row: usize) -> String {
    let parts: Vec<_> =
        keys.fields().iter().zip(keys.row(row)).map(|(field, value)| format!("{}={value}", field.name)).collect();
    parts.join(", ")
}
