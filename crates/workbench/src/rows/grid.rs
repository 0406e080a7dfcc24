//! A CSV or JSON Lines file as cells of text, which can be changed and written back in the same format.

use lookback_dbt::Files;
use lookback_intake::{Format, Kind, Reader, csv_line, read_csv};
use lookback_report::workbench::Holds;
use lookback_sql::{ErrorKind, Place, Result, Value, time};
use lookback_yaml::{is_number, quoted};

#[derive(Clone)]
pub struct Grid {
    /// `None` for JSON, and for SQL.
    delimiter: Option<char>,
    pub names: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Clone)]
pub struct Row(Vec<Cell>);

#[derive(Clone)]
struct Cell {
    text: String,
    /// `None` for a key that a JSON record lacks, which a loader may tell from a null.
    kind: Option<Kind>,
}

const ABSENT: Cell = Cell { text: String::new(), kind: None };

impl Row {
    pub fn texts(&self) -> Vec<String> {
        self.0.iter().map(|cell| cell.text.clone()).collect()
    }

    pub fn text(&self, column: usize) -> &str {
        self.0.get(column).map_or("", |cell| &cell.text)
    }

    /// Its cells as SQL writes them.
    pub fn literals(&self) -> Vec<String> {
        let literal = |cell: &Cell| match cell.kind {
            None | Some(Kind::Null) => "null".to_owned(),
            Some(Kind::Text) => format!("'{}'", cell.text.replace('\'', "''")),
            _ => cell.text.clone(),
        };
        self.0.iter().map(literal).collect()
    }

    /// Writes an instant, to the minute, over as much of a date and a time as the cell has.
    fn set_time(&mut self, column: usize, instant: i64) {
        let Some(cell) = self.0.get_mut(column).filter(|cell| cell.text.is_ascii()) else { return };
        let written = Value::Timestamp(instant).to_string();
        // The date, then the hour and the minute.
        for (range, mark) in [(0..10, b'-'), (11..16, b':')] {
            let has_it = cell.text.get(range.clone()).is_some_and(|old| old.as_bytes()[old.len() - 3] == mark);
            if let (true, Some(new)) = (has_it, written.get(range.clone())) {
                cell.text.replace_range(range, new);
            }
        }
    }

    /// Gives a cell another instant, in the zone and the form in which it was written. A date keeps its time of day.
    pub fn move_to(&mut self, column: usize, to: &str) -> Option<()> {
        const LOCAL: usize = "2026-10-18 06:00:00".len();
        let cell = self.0.get_mut(column).filter(|cell| cell.text.is_ascii())?;
        let (old, mut new) = (time::parse_instant(&cell.text)?, time::parse_instant(to)?);
        if to.len() == "2026-10-18".len() {
            new += old.rem_euclid(time::DAY);
        }
        let ends_local = |&(at, c): &(usize, char)| at == LOCAL || (at > 10 && !c.is_ascii_digit() && c != ':');
        let length = cell.text.char_indices().find(ends_local).map_or(cell.text.len(), |(at, _)| at);
        let local = time::parse_instant(&cell.text[..length])?.checked_add(new - old)?;
        let written = Value::Timestamp(local - local.rem_euclid(time::SECOND)).to_string();
        let separator = cell.text.get(10..11).unwrap_or_default().to_owned();
        cell.text.replace_range(..length, &written.get(..length)?.replace(' ', &separator));
        Some(())
    }

    /// Moves a date or a time by whole days, and keeps the way in which it was written.
    pub fn shift(&mut self, column: usize, days: i64) {
        let Some(cell) = self.0.get_mut(column) else { return };
        let Some((date, rest)) = cell.text.split_at_checked("2026-10-18".len()) else { return };
        if let Some(day) = time::parse_date(date) {
            let moved = Value::Timestamp((day + days).saturating_mul(time::DAY)).to_string();
            cell.text = format!("{}{rest}", moved.split(' ').next().unwrap_or(date));
        }
    }
}

impl Grid {
    pub fn read(files: &Files, path: &str) -> Result<Self> {
        let refusal = |kind: ErrorKind, message: &str| kind.error(message).placed(Place::whole(path));
        let Some(bytes): Option<&[u8]> = files.get(path).map(|bytes| &**bytes) else {
            if lookback_intake::parts_named(path, files.paths()).is_empty() {
                return Err(refusal(ErrorKind::InvalidInput, "there is no such file"));
            }
            return Err(refusal(ErrorKind::Unsupported, "editing the rows of several files as one table"));
        };
        if Format::of(bytes) != Format::Text {
            let error = refusal(ErrorKind::Unsupported, "editing a Parquet, xlsx or compressed file");
            return Err(error.help("save the rows as CSV or JSON Lines"));
        }
        let (mut reader, text) = (Reader::open(path, &bytes)?, files.text(path).unwrap_or_default());
        let Some(delimiter) = reader.delimiter() else { return Self::read_json(&mut reader, &text) };
        let csv = read_csv(path, &text, delimiter)?;
        let (width, mut rows) = (csv.header.len(), Vec::new());
        for row in csv.rows.into_iter().filter(|row| !row.cells.is_empty()) {
            if row.cells.len() != width {
                let message = format!("line {} has {} cells, and the first has {width}", row.line, row.cells.len());
                return Err(refusal(ErrorKind::InvalidInput, &message));
            }
            rows.push(Row(row.cells.into_iter().map(|text| Cell { text, kind: Some(Kind::Text) }).collect()));
        }
        Ok(Self { delimiter: Some(delimiter), names: csv.header, rows })
    }

    fn read_json(reader: &mut Reader, text: &str) -> Result<Self> {
        let (lines, mut records) = (text.lines().collect::<Vec<_>>(), Vec::new());
        reader.scan(&mut |record| {
            records.push(record.clone());
            Ok(true)
        })?;
        let names = reader.names();
        let row = |record: &lookback_intake::Record| {
            let line = lines.get(record.line.saturating_sub(1)).copied().unwrap_or_default();
            let cell = |(at, name): (usize, &String)| match record.kind(at) {
                Kind::Null if !line.contains(&quoted(name)) => ABSENT,
                kind => Cell { text: record.text(at).to_owned(), kind: Some(kind) },
            };
            Row(names.iter().enumerate().map(cell).collect())
        };
        let rows = records.iter().map(row).collect();
        Ok(Self { delimiter: None, names, rows })
    }

    pub fn of_literals(names: Vec<String>, rows: Vec<Vec<(String, Kind)>>) -> Self {
        let cell = |(text, kind)| Cell { text, kind: Some(kind) };
        Self {
            delimiter: None,
            names,
            rows: rows.into_iter().map(|row| Row(row.into_iter().map(cell).collect())).collect(),
        }
    }

    pub fn is_json(&self) -> bool {
        self.delimiter.is_none()
    }

    pub fn written(&self) -> String {
        let Some(delimiter) = self.delimiter else { return self.rows.iter().map(|row| self.record(row)).collect() };
        let lines = [self.names.clone()].into_iter().chain(self.rows.iter().map(Row::texts));
        lines.map(|cells| csv_line(&cells, delimiter)).collect()
    }

    fn record(&self, row: &Row) -> String {
        let member = |(name, cell): (&String, &Cell)| {
            let value = match cell.kind? {
                Kind::Null => "null".to_owned(),
                Kind::Text => quoted(&cell.text),
                _ => cell.text.replace('\n', " "),
            };
            Some(format!("{}: {value}", quoted(name)))
        };
        format!("{{{}}}\n", self.names.iter().zip(&row.0).filter_map(member).collect::<Vec<_>>().join(", "))
    }

    pub fn column(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|known| known == name)
    }

    /// In JSON, a cell stays a string if it was one. Otherwise it is a number or a boolean if it reads as one.
    pub fn set(&mut self, row: usize, column: usize, text: &str) {
        let kinds = [&self.rows[row]].into_iter().chain(&self.rows).filter_map(|row| row.0[column].kind);
        let was_text = { kinds }.find(|kind| *kind != Kind::Null) == Some(Kind::Text);
        let kind = match text {
            "" => Kind::Null,
            _ if was_text && !self.rows.iter().any(|row| row.0[column].kind == Some(Kind::Number)) => Kind::Text,
            "true" | "false" => Kind::Boolean,
            _ if is_number(text) => Kind::Number,
            _ => Kind::Text,
        };
        self.rows[row].0[column] = Cell { text: text.to_owned(), kind: Some(kind) };
    }

    /// A row of another file, in the columns of this one.
    pub fn adopted(&self, other: &Self, row: &Row) -> Row {
        Row(self.names.iter().map(|name| other.column(name).map_or(ABSENT, |at| row.0[at].clone())).collect())
    }

    /// A copy of the last row, with a key that none of the table's `others` has.
    pub fn next_row(&self, others: impl Iterator<Item = Self>) -> Row {
        let mut draft = self.clone();
        draft.rows = vec![self.rows.last().cloned().unwrap_or_else(|| Row(vec![ABSENT; self.names.len()]))];
        // A key is a number, or letters and then a number, such as `A-17`.
        let key = draft.rows[0].text(0).to_owned();
        let prefix = key.trim_end_matches(|c: char| c.is_ascii_digit());
        let rows = others.flat_map(|grid| grid.rows);
        let highest = rows.filter_map(|row| row.text(0).strip_prefix(prefix)?.parse::<u64>().ok()).max();
        if let Some(highest) = highest
            && !prefix.contains(|c: char| c.is_ascii_digit())
        {
            draft.set(0, 0, &format!("{prefix}{:01$}", highest.saturating_add(1), key.len() - prefix.len()));
        }
        draft.rows.remove(0)
    }

    /// The row as one that is on time for a run `later` than this grid's, which was at `clock`: all its times are an
    /// hour before that run, or as near to it as the newest row was to its own.
    pub fn on_time(&self, mut row: Row, clock: i64, later: i64) -> Row {
        let columns: Vec<_> = (0..self.names.len()).filter(|&at| self.holds(&self.names[at]).is_time()).collect();
        let cells = self.rows.iter().flat_map(|row| columns.iter().map(|&column| row.text(column)));
        let times: Vec<_> = cells.filter_map(time::parse_instant).collect();
        // A scenario that never sets its clock has rows that are nowhere near it. Then they say what time it is.
        let now = match times.iter().filter(|&time| (clock - 365 * time::DAY..=clock).contains(time)).max() {
            Some(&latest) => latest.max(clock - time::HOUR),
            None => times.iter().copied().max().unwrap_or(clock),
        };
        columns.iter().for_each(|&column| row.set_time(column, now.saturating_add(later)));
        row
    }

    /// The row that is the same as one of another file, in the columns that both have.
    pub fn find(&self, other: &Self, row: &Row) -> Option<usize> {
        let pairs = self.names.iter().enumerate().filter_map(|(at, name)| Some((at, other.column(name)?)));
        let pairs: Vec<_> = pairs.collect();
        let is_same = |own: &Row| pairs.iter().all(|&(here, there)| own.text(here) == row.text(there));
        if pairs.is_empty() { None } else { self.rows.iter().position(is_same) }
    }

    /// The one row that starts with the same value as a row of another file: the first column is taken for the key.
    pub fn version_of(&self, other: &Self, row: &Row) -> Option<usize> {
        let key = self.column(other.names.first()?)?;
        let mut versions = (0..self.rows.len()).filter(|&at| self.rows[at].text(key) == row.text(0));
        let is_key = other.rows.iter().filter(|it| it.text(0) == row.text(0)).count() <= 1;
        match (versions.next(), versions.next()) {
            (only, None) if is_key => only,
            _ => None,
        }
    }

    /// The narrowest thing that every cell of a column is.
    pub fn holds(&self, name: &str) -> Holds {
        let Some(column) = self.column(name) else { return Holds::Text };
        let cells = || self.rows.iter().map(|row| row.text(column)).filter(|cell| !cell.is_empty());
        let narrow = [Holds::Integer, Holds::Number, Holds::Boolean, Holds::Date, Holds::Timestamp];
        let fits = |holds: &Holds| cells().next().is_some() && cells().all(|cell| holds.fits(cell));
        narrow.into_iter().find(fits).unwrap_or(Holds::Text)
    }
}
