//! A step's SQL as a grid, where it only spells out rows: an insert of literals, or an update or a delete by one key.

use super::grid::Grid;
use lookback_intake::Kind;
use lookback_jinja::tokens::{self, Token, Tokens};
use lookback_report::workbench::Arrival;

type Literal = (String, Kind);

#[derive(Clone)]
pub struct Statement {
    pub arrival: Arrival,
    /// As it was written, as are the grid's names.
    pub table: String,
    /// False for an insert that lists no columns, whose grid has only numbers for names.
    pub names_columns: bool,
    /// For an update or a delete, one row, which starts with the key.
    pub grid: Grid,
}

impl Statement {
    /// `None` for any other SQL, which is then shown as it is.
    pub fn read(sql: &str) -> Option<Self> {
        let mut text = Cursor(Tokens::of_sql(sql.trim().trim_end_matches(';')));
        let (arrival, table, names, rows);
        if text.words("insert into").is_some() {
            (arrival, table) = (Arrival::Batch, text.name()?);
            names = text.attempt(|text| text.tuple(Cursor::name));
            text.words("values")?;
            rows = text.list(|text| text.tuple(Cursor::literal))?;
        } else {
            let changes;
            if text.words("update").is_some() {
                (arrival, table) = (Arrival::Update, text.name()?);
                changes = text.words("set").and_then(|()| text.list(Cursor::equality))?;
            } else {
                (arrival, table, changes) =
                    (Arrival::Delete, text.words("delete from").and_then(|()| text.name())?, vec![]);
            }
            let key = text.words("where").and_then(|()| text.equality())?;
            let (columns, row) = [key].into_iter().chain(changes).unzip();
            (names, rows) = (Some(columns), vec![row]);
        }
        let names_columns = names.is_some();
        let names = names.unwrap_or_else(|| (1..=rows[0].len()).map(|number| format!("#{number}")).collect());
        let is_whole = text.token().is_none() && rows.iter().all(|row| row.len() == names.len());
        is_whole.then(|| Self { arrival, table, names_columns, grid: Grid::of_literals(names, rows) })
    }

    /// `None` once it has no row left.
    pub fn written(&self) -> Option<String> {
        let (table, names) = (&self.table, &self.grid.names);
        let first = self.grid.rows.first()?.literals();
        let pairs: Vec<_> = names.iter().zip(first).map(|(name, value)| format!("{name} = {value}")).collect();
        Some(match self.arrival {
            Arrival::Update => format!("update {table} set {} where {}", pairs[1..].join(", "), pairs[0]),
            Arrival::Delete => format!("delete from {table} where {}", pairs[0]),
            Arrival::Batch | Arrival::Whole => {
                let listed = if self.names_columns { format!(" ({})", names.join(", ")) } else { String::new() };
                let rows: Vec<_> =
                    self.grid.rows.iter().map(|row| format!("({})", row.literals().join(", "))).collect();
                format!("insert into {table}{listed} values {}", rows.join(", "))
            }
        })
    }
}

/// The tokens that are left to read. A comment is read as nothing else, since writing the rows back would lose it.
#[derive(Clone)]
struct Cursor<'a>(Tokens<'a>);

impl<'a> Cursor<'a> {
    /// Moves on only if `read` succeeds.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = self.clone();
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    fn token(&mut self) -> Option<Token<'a>> {
        self.0.find(|token| token.kind != tokens::Kind::Space)
    }

    /// The tokens that touch one another and have only such characters, as one text.
    fn run_of(&mut self, belongs: fn(char) -> bool) -> Option<String> {
        let fitting = |token: Option<Token<'a>>| {
            token.map(|token| token.text).filter(|text| text.chars().all(belongs) && !text.starts_with("--"))
        };
        let mut run = self.attempt(|text| fitting(text.token()))?.to_owned();
        while let Some(more) = self.attempt(|text| fitting(text.0.next())) {
            run += more;
        }
        Some(run)
    }

    fn sign(&mut self, sign: &str) -> Option<()> {
        self.attempt(|text| text.token()?.is(sign).then_some(()))
    }

    fn name(&mut self) -> Option<String> {
        self.run_of(|c| c.is_alphanumeric() || "_.\"".contains(c))
    }

    fn words(&mut self, words: &str) -> Option<()> {
        self.attempt(|text| words.split(' ').try_for_each(|word| text.name()?.eq_ignore_ascii_case(word).then_some(())))
    }

    fn list<T>(&mut self, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.sign(",").is_some() {
            items.push(item(self)?);
        }
        Some(items)
    }

    fn tuple<T>(&mut self, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        self.sign("(")?;
        let items = self.list(item)?;
        self.sign(")")?;
        Some(items)
    }

    fn equality(&mut self) -> Option<(String, Literal)> {
        Some((self.name()?, self.sign("=").and_then(|()| self.literal())?))
    }

    fn literal(&mut self) -> Option<Literal> {
        let inside = |token: Token<'a>| token.text.strip_prefix('\'')?.strip_suffix('\'');
        if let Some(text) = self.attempt(|text| inside(text.token()?)) {
            return Some((text.replace("''", "'"), Kind::Text));
        }
        let word = self.run_of(|c| c.is_alphanumeric() || "_.-".contains(c))?.to_ascii_lowercase();
        match word.as_str() {
            "null" => Some((String::new(), Kind::Null)),
            "true" | "false" => Some((word, Kind::Boolean)),
            _ => word.parse::<f64>().is_ok_and(f64::is_finite).then_some((word, Kind::Number)),
        }
    }
}
