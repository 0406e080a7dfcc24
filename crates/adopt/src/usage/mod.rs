//! Learns the columns of a model's inputs, and clues to their types, from how its SQL uses them.
//!
//! It walks a query as a binder would, but backwards: a name that resolves to nothing is no error, it is a new column
//! of whichever input could have supplied it.

mod call;
mod expr;
mod query;

use lookback_report::adopt::Basis;
use lookback_sql::{Dialect, Name};

/// What a clue says of a type. `Number` and `Time` leave the choice within their class to the column's name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Boolean,
    Integer,
    Decimal,
    Number,
    Text,
    Date,
    Timestamp,
    Time,
}

/// One column of an input.
#[derive(Clone, Default)]
pub struct Use {
    pub table: usize,
    pub name: String,
    /// Whether the model names it.
    pub used: bool,
    pub clues: Vec<(Basis, Kind)>,
    /// What the select lists rename it to.
    pub aliases: Vec<String>,
    /// It is added to or subtracted from, so it is a number or a date.
    pub counted: bool,
    /// It is compared with `<` or `>`.
    pub ordered: bool,
    /// What a text must be readable as.
    pub holds: Option<Kind>,
    /// For a time that is held as text: the SQL that spells the timestamp `$`.
    pub spelling: Option<String>,
    /// Values that the SQL looks for, and those that it turns away.
    pub sought: Vec<String>,
    pub shunned: Vec<String>,
}

/// What is known of an expression.
#[derive(Clone, Default)]
pub struct Term {
    /// The input columns whose type it has.
    pub columns: Vec<usize>,
    /// The input columns whose text it was cut from.
    texts: Vec<usize>,
    kind: Option<Kind>,
    literal: Option<String>,
}

/// The columns of a table or a query.
#[derive(Clone, Default)]
pub struct Relation {
    columns: Vec<(String, Term)>,
    /// The inputs whose other columns it passes on, as `*` does.
    pub open: Vec<usize>,
}

#[derive(Default)]
pub struct Usage {
    dialect: Dialect,
    pub tables: Vec<Name>,
    pub columns: Vec<Use>,
    /// Pairs of columns that have one type.
    pub links: Vec<(usize, usize)>,
    /// Pairs of inputs that have the same columns, since `*` of one is in a union with `*` of the other.
    pub twins: Vec<(usize, usize)>,
    /// Names such as `device.category` whose first part is no table, and so a struct.
    pub fields: Vec<String>,
    /// The earliest time that a filter requires rows to precede.
    pub deadline: Option<i64>,
    /// Whether to place a column that several inputs could hold. A first pass leaves it for the evidence to come.
    pub guessing: bool,
    models: Vec<(Name, Relation)>,
    ctes: Vec<(String, Relation)>,
    /// The `from` clauses in force, the outermost first.
    scopes: Vec<Scope>,
}

#[derive(Default)]
struct Scope {
    relations: Vec<(String, Relation)>,
    aliases: Vec<(String, Term)>,
}

impl Usage {
    pub fn new(dialect: Dialect) -> Self {
        Self { dialect, ..Self::default() }
    }

    pub fn table(&mut self, name: &Name) -> usize {
        self.tables.iter().position(|known| known == name).unwrap_or_else(|| {
            self.tables.push(name.clone());
            self.tables.len() - 1
        })
    }

    pub fn find(&self, table: usize, name: &str) -> Option<usize> {
        self.columns.iter().position(|column| column.table == table && column.name.eq_ignore_ascii_case(name))
    }

    pub fn column(&mut self, table: usize, name: &str) -> usize {
        self.find(table, name).unwrap_or_else(|| {
            self.columns.push(Use { table, name: name.to_owned(), ..Use::default() });
            self.columns.len() - 1
        })
    }

    /// Walks a model's compiled select. The first that is given for a model says what `{{ this }}` holds.
    pub fn model(&mut self, name: &Name, query: &lookback_sql::ast::Query) {
        let output = self.query(query);
        self.models.retain(|(known, _)| known != name);
        self.models.push((name.clone(), output));
    }

    pub fn output(&self, model: &Name) -> Option<&Relation> {
        self.models.iter().find(|(known, _)| known == model).map(|(_, output)| output)
    }

    /// A column that a config, or a query outside the select, expects of a model.
    pub fn expect(&mut self, model: &Name, column: &str) -> Option<Term> {
        let output = self.output(model)?.clone();
        self.lookup(&[&output], column)
    }

    pub fn clue(&mut self, term: &Term, basis: Basis, kind: Kind) {
        for &column in &term.columns {
            self.columns[column].clues.push((basis, kind));
        }
        if kind != Kind::Text {
            for &column in &term.texts {
                self.columns[column].holds.get_or_insert(kind);
            }
        }
    }

    /// A column that one of the relations is already known to have.
    fn known(&mut self, relations: &[&Relation], name: &str) -> Option<Term> {
        if let Some(term) = relations.iter().find_map(|relation| named(&relation.columns, name)) {
            return Some(term);
        }
        let column = relations.iter().flat_map(|relation| &relation.open).find_map(|table| self.find(*table, name))?;
        Some(self.used(column))
    }

    /// The same, or else a new column of the input that is likeliest to hold it.
    fn lookup(&mut self, relations: &[&Relation], name: &str) -> Option<Term> {
        if let Some(term) = self.known(relations, name) {
            return Some(term);
        }
        let open: Vec<_> = relations.iter().flat_map(|relation| relation.open.iter().copied()).collect();
        let first = *open.first()?;
        if !self.guessing && open.iter().any(|table| *table != first) {
            return Some(Term::default());
        }
        // `customer_name` is likely a column of `stg_customers`.
        let prefix = name.split('_').next().unwrap_or(name).to_ascii_lowercase();
        let namesake = open.iter().find(|table| {
            let table = self.tables[**table].table.to_ascii_lowercase();
            table.rsplit('_').next().is_some_and(|word| word.trim_end_matches('s') == prefix)
        });
        let column = self.column(namesake.copied().unwrap_or(first), name);
        Some(self.used(column))
    }

    fn used(&mut self, column: usize) -> Term {
        self.columns[column].used = true;
        Term { columns: vec![column], ..Term::default() }
    }

    /// Notes that the terms have one type, and gives a term of that type.
    fn unite(&mut self, terms: &[Term]) -> Term {
        let mut all = Term::default();
        for term in terms {
            all.columns.extend(&term.columns);
            all.texts.extend(&term.texts);
        }
        for list in [&mut all.columns, &mut all.texts] {
            list.sort_unstable();
            list.dedup();
        }
        self.links.extend(all.columns.windows(2).map(|pair| (pair[0], pair[1])));
        for term in terms {
            if let Some(kind) = term.kind {
                self.clue(&all, if term.literal.is_some() { Basis::Literal } else { Basis::Comparison }, kind);
                all.kind.get_or_insert(kind);
            }
        }
        all
    }
}

impl Term {
    fn of(kind: Kind) -> Self {
        Self { kind: Some(kind), ..Self::default() }
    }
}

impl Relation {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().map(|(name, _)| name.as_str())
    }
}

impl Kind {
    /// Of an SQL type, in any warehouse's spelling.
    pub fn of_type(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let starts = |words: &str| words.split(' ').any(|word| name.starts_with(word));
        Some(match () {
            () if starts("interval") || name.contains(['[', '<']) => return None,
            () if starts("bool") => Self::Boolean,
            () if starts("timestamp datetime") => Self::Timestamp,
            () if starts("date") => Self::Date,
            () if starts("int bigint smallint tinyint hugeint") || name.ends_with(",0)") => Self::Integer,
            () if starts("float double real") || (starts("num dec") && name.contains(',')) => Self::Decimal,
            () if starts("num dec bignum") => Self::Number,
            () if starts("varchar text string char nvarchar uuid") => Self::Text,
            () => return None,
        })
    }

    pub fn class(self) -> Self {
        match self {
            Self::Integer | Self::Decimal => Self::Number,
            Self::Date | Self::Timestamp => Self::Time,
            other => other,
        }
    }
}

fn named<T: Clone>(entries: &[(String, T)], name: &str) -> Option<T> {
    entries.iter().rfind(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, entry)| entry.clone())
}
