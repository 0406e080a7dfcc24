//! What the warehouse holds: schemas, tables, views and a clock. It runs no SQL; `database` does.

mod name;

pub use name::{Name, quote_identifier, quote_text};

use crate::{Dialect, Error, ErrorKind, Field, Missing, Result, Table, bail};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The name of the one database.
pub const DATABASE: &str = "warehouse";

/// What a name in the catalog stands for.
pub enum Relation {
    /// Stored rows.
    Table {
        /// The rows.
        rows: Table,
        /// What each write must respect.
        constraints: Vec<Constraint>,
    },
    /// A query, bound afresh each time that it is read.
    View {
        /// Its text.
        sql: String,
    },
}

/// A rule that a table keeps for its rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Constraint {
    /// The column holds no null.
    NotNull(String),
    /// No two rows without a null share these columns' values.
    Unique(Vec<String>),
    /// The same, and no null.
    PrimaryKey(Vec<String>),
    /// This SQL condition is never false.
    Check(String),
    /// `Default(column, sql)`: what an insert that leaves the column out puts there.
    Default(String, String),
    /// `Index(name, columns)`. It speeds up nothing here, but takes its name and holds on to the columns.
    Index(String, Vec<String>),
}

/// An in-memory warehouse. A clone is a snapshot that shares every table, so it serves as a transaction:
/// work on a clone, and keep it or drop it.
#[derive(Clone)]
pub struct Database {
    dialect: Dialect,
    clock: i64,
    schemas: Rc<Vec<String>>,
    relations: Rc<BTreeMap<Rc<Name>, Rc<Relation>>>,
}

impl Database {
    /// An empty warehouse with the schema `main`, whose clock reads `clock` (microseconds since 1970, UTC).
    pub fn new(dialect: Dialect, clock: i64) -> Self {
        Self { dialect, clock, schemas: Rc::new(vec![name::DEFAULT_SCHEMA.to_owned()]), relations: Rc::default() }
    }

    /// Whose SQL it accepts.
    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// What `current_timestamp` gives.
    pub fn clock(&self) -> i64 {
        self.clock
    }

    /// Sets the clock, which then stands still.
    pub fn set_clock(&mut self, clock: i64) {
        self.clock = clock;
    }

    /// The schemas, oldest first.
    pub fn schemas(&self) -> &[String] {
        &self.schemas
    }

    /// The schema's name as it was created, if it exists.
    pub fn schema(&self, schema: &str) -> Option<&str> {
        self.schemas.iter().map(String::as_str).find(|known| known.eq_ignore_ascii_case(schema))
    }

    /// Creates a schema unless it exists.
    pub fn ensure_schema(&mut self, schema: &str) {
        if self.schema(schema).is_none() {
            Rc::make_mut(&mut self.schemas).push(schema.to_owned());
        }
    }

    /// Drops a schema with all that it holds.
    pub fn drop_schema(&mut self, schema: &str) {
        if self.schema(schema).is_some() {
            Rc::make_mut(&mut self.schemas).retain(|known| !known.eq_ignore_ascii_case(schema));
        }
        if self.relations.keys().any(|name| name.schema.eq_ignore_ascii_case(schema)) {
            self.relations_mut().retain(|name, _| !name.schema.eq_ignore_ascii_case(schema));
        }
    }

    fn relations_mut(&mut self) -> &mut BTreeMap<Rc<Name>, Rc<Relation>> {
        Rc::make_mut(&mut self.relations)
    }

    /// Every table and view, in order of name.
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.relations.keys().map(Rc::as_ref).filter(|name| name.schema != name::TEMPORARY_SCHEMA)
    }

    /// What a name without a schema means.
    pub(crate) fn unqualified(&self, table: &str) -> Name {
        Some(Name::new(name::TEMPORARY_SCHEMA, table))
            .filter(|name| self.relation(name).is_some())
            .unwrap_or_else(|| Name::in_main(table))
    }

    /// Drops the temporary tables and views, as closing a connection does.
    pub fn drop_temporary(&mut self) {
        self.drop_schema(name::TEMPORARY_SCHEMA);
    }

    /// A table or a view, if it exists.
    pub fn relation(&self, name: &Name) -> Option<&Relation> {
        self.relations.get(name).map(Rc::as_ref)
    }

    /// The stored rows of a table that must exist.
    pub fn table(&self, name: &Name) -> Result<&Table> {
        Ok(self.stored(name)?.0)
    }

    /// The stored rows of a table, if there is one.
    pub fn find_table(&self, name: &Name) -> Option<&Table> {
        if let Relation::Table { rows, .. } = self.relation(name)? { Some(rows) } else { None }
    }

    pub(crate) fn stored(&self, name: &Name) -> Result<(&Table, &[Constraint])> {
        match self.relation(name) {
            Some(Relation::Table { rows, constraints }) => Ok((rows, constraints)),
            Some(Relation::View { .. }) => bail!(Catalog, "{name} is a view, not a table"),
            None => Err(self.unknown_table(name)),
        }
    }

    pub(crate) fn unknown_table(&self, name: &Name) -> Error {
        let error = ErrorKind::Catalog
            .error(format!("Table with name {name} does not exist!"))
            .for_want_of(Missing::Table(name.to_string()));
        let known: Vec<_> = self.names().map(Name::to_string).collect();
        match self.names().find(|other| other.table.eq_ignore_ascii_case(&name.table)) {
            Some(other) => error.help(format!("did you mean `{}.{}`?", other.schema, other.table)),
            None => error.suggest(&name.to_string(), known.iter().map(String::as_str)),
        }
    }

    pub(crate) fn put(&mut self, name: &Name, relation: Relation) -> Result<()> {
        let Some(schema) =
            self.schema(&name.schema).or((name.schema == name::TEMPORARY_SCHEMA).then_some(name::TEMPORARY_SCHEMA))
        else {
            let error = ErrorKind::Catalog.error(format!("Schema with name {} does not exist!", name.schema));
            return Err(error.help(format!("create it first: `create schema {}`", name.schema)));
        };
        let name = Name::new(schema, &name.table);
        // An insert alone would keep the old spelling of the key.
        self.remove(&name);
        self.relations_mut().insert(Rc::new(name), Rc::new(relation));
        Ok(())
    }

    /// Drops a table or a view, and says whether there was one.
    pub fn remove(&mut self, name: &Name) -> bool {
        self.relations_mut().remove(name).is_some()
    }

    /// Gives a table or a view another name, in place of anything that has it.
    pub fn rename(&mut self, name: &Name, new_name: &Name) -> Result<()> {
        let relation = self.relations_mut().remove(name).ok_or_else(|| self.unknown_table(name))?;
        self.remove(new_name);
        self.relations_mut().insert(Rc::new(new_name.clone()), relation);
        Ok(())
    }
}

/// A repeated name becomes `name_1`, then `name_2`.
pub(crate) fn with_distinct_names(fields: &[Field]) -> Vec<Field> {
    let mut distinct = Vec::<Field>::new();
    for field in fields {
        let (mut name, mut suffix) = (field.name.clone(), 0);
        while distinct.iter().any(|earlier| earlier.name.eq_ignore_ascii_case(&name)) {
            suffix += 1;
            name = format!("{}_{suffix}", field.name);
        }
        distinct.push(Field::new(name, field.ty));
    }
    distinct
}
