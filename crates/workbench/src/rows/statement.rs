//! A step's SQL as a grid, where it only spells out rows: an insert of literals, or an update or a delete by one key.

use super::grid::Grid;
use lookback_intake::Kind;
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
        let mut text = Cursor(sql.trim().trim_end_matches(';'));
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
        let is_whole = text.0.trim().is_empty() && rows.iter().all(|row| row.len() == names.len());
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

/// The text that is left to read.
#[derive(Clone, Copy)]
struct Cursor<'a>(&'a str);

impl<'a> Cursor<'a> {
    /// Moves on only if `read` succeeds.
    fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    fn run_of(&mut self, belongs: fn(char) -> bool) -> Option<&'a str> {
        let text = self.0.trim_start();
        let (run, rest) = text.split_at(text.find(|c| !belongs(c)).unwrap_or(text.len()));
        self.0 = rest;
        Some(run).filter(|run| !run.is_empty())
    }

    fn sign(&mut self, sign: char) -> Option<()> {
        self.0.trim_start().strip_prefix(sign).map(|rest| self.0 = rest)
    }

    fn name(&mut self) -> Option<String> {
        self.run_of(|c| c.is_alphanumeric() || "_.\"".contains(c)).map(str::to_owned)
    }

    fn words(&mut self, words: &str) -> Option<()> {
        self.attempt(|text| words.split(' ').try_for_each(|word| text.name()?.eq_ignore_ascii_case(word).then_some(())))
    }

    fn list<T>(&mut self, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.sign(',').is_some() {
            items.push(item(self)?);
        }
        Some(items)
    }

    fn tuple<T>(&mut self, item: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        self.sign('(')?;
        self.list(item).filter(|_| self.sign(')').is_some())
    }

    fn equality(&mut self) -> Option<(String, Literal)> {
        Some((self.name()?, self.sign('=').and_then(|()| self.literal())?))
    }

    fn literal(&mut self) -> Option<Literal> {
        if self.sign('\'').is_some() {
            let mut parts = Vec::new();
            loop {
                let (part, rest) = self.0.split_once('\'')?;
                parts.push(part);
                self.0 = rest.strip_prefix('\'').unwrap_or(rest);
                if !rest.starts_with('\'') {
                    return Some((parts.join("'"), Kind::Text));
                }
            }
        }
        let word = self.run_of(|c| c.is_alphanumeric() || "_.-".contains(c))?.to_ascii_lowercase();
        match word.as_str() {
            "null" => Some((String::new(), Kind::Null)),
            "true" | "false" => Some((word, Kind::Boolean)),
            _ => word.parse::<f64>().is_ok_and(f64::is_finite).then_some((word, Kind::Number)),
        }
    }
}
