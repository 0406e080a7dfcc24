//! Finds the columns that the options name.

use crate::Options;
use crate::failure::{Failure, Reason, Result, excerpt};
use crate::report::{Preview, Roles};
use lookback_intake::Export;
use lookback_intake::names::{LOADER_STAMPS, plain};

pub(super) struct Columns {
    /// As the file writes them.
    pub names: Vec<String>,
    pub filter: usize,
    pub arrival: usize,
    pub amount: Option<usize>,
    pub key: Vec<usize>,
    pub group_by: Vec<usize>,
    /// Never the filter column.
    pub period_of: Option<usize>,
}

impl Columns {
    /// `preview` is asked only to word a failure.
    pub fn find(reader: &Export, options: &Options, preview: &dyn Fn() -> Preview) -> Result<Self> {
        let (names, labels) = (names(reader), labels(reader));
        let find = |option: &str, wanted: Option<&String>| {
            let found = wanted.map(|wanted| matching(wanted.trim(), &names, &labels)).unwrap_or_default();
            match found[..] {
                [] => Err(no_column(option, wanted, &labels, preview())),
                [only] => Ok(only),
                _ => Err(ambiguous(option, found.iter().map(|&at| labels[at].clone()).collect())),
            }
        };
        let optional = |option: &str, name: &Option<String>| name.as_ref().map(|name| find(option, Some(name)));
        let several = |option: &str, names: &Option<Vec<String>>| -> Result<Vec<usize>> {
            names.iter().flatten().map(|name| find(option, Some(name))).collect()
        };
        let filter = find("filter", options.filter.as_ref())?;
        Ok(Self {
            filter,
            arrival: find("arrival", options.arrival.as_ref())?,
            amount: optional("amount", &options.amount).transpose()?,
            key: several("key", &options.key)?,
            group_by: several("group_by", &options.group_by)?,
            period_of: optional("period_of", &options.period_of).transpose()?.filter(|&column| column != filter),
            names,
        })
    }

    pub fn times(&self) -> Vec<usize> {
        [self.filter, self.arrival].into_iter().chain(self.period_of).collect()
    }

    pub fn all(&self) -> Vec<usize> {
        [&self.times(), self.amount.as_slice(), &self.key, &self.group_by].concat()
    }

    pub fn roles(&self) -> Roles {
        let name = |column: usize| self.names[column].clone();
        Roles {
            filter: Some(name(self.filter)),
            arrival: Some(name(self.arrival)),
            amount: self.amount.map(name),
            key: self.key.iter().copied().map(name).collect(),
            group_by: self.group_by.iter().copied().map(name).collect(),
            period_of: self.period_of.map(name),
        }
    }

    /// Whether a table with this header may be more of ours: it has our two times, or our width and no header.
    pub fn may_continue_in(&self, header: &[String]) -> bool {
        let has = |column: usize| header.iter().any(|name| plain(name) == plain(&self.names[column]));
        has(self.filter) && has(self.arrival) || header.len() == self.names.len() && header.iter().all(String::is_empty)
    }
}

/// The names as they are written, with one made up for a column that has none.
pub(crate) fn names(reader: &Export) -> Vec<String> {
    let or_made_up = |(written, made_up): (String, String)| if written.is_empty() { made_up } else { written };
    reader.written_names().into_iter().zip(reader.names()).map(or_made_up).collect()
}

/// What an option calls each column: its name, and its place too if another has that name.
pub(crate) fn labels(reader: &Export) -> Vec<String> {
    let names = names(reader);
    let label = |(at, name): (usize, &String)| match names.iter().filter(|other| *other == name).count() {
        1 => name.clone(),
        _ => format!("{name} (column {})", at + 1),
    };
    names.iter().enumerate().map(label).collect()
}

/// The columns spelled as `wanted` is; or else those that differ only by case, accents, spaces and punctuation.
fn matching(wanted: &str, names: &[String], labels: &[String]) -> Vec<usize> {
    let exact: Vec<_> = (0..names.len()).filter(|&at| names[at] == wanted || labels[at] == wanted).collect();
    let wanted = plain(wanted);
    if !exact.is_empty() || wanted.is_empty() {
        return exact;
    }
    (0..names.len()).filter(|&at| plain(&names[at]) == wanted).collect()
}

fn listed(labels: &[String]) -> String {
    labels.iter().map(|label| excerpt(label)).collect::<Vec<_>>().join(", ")
}

fn ambiguous(option: &str, columns: Vec<String>) -> Failure {
    let message = format!("several columns have this name: {}", listed(&columns));
    Failure::new(Reason::AmbiguousColumn { option: option.to_owned(), columns }, message)
}

fn no_column(option: &str, wanted: Option<&String>, labels: &[String], preview: Preview) -> Failure {
    let suggestion = match option {
        "filter" => preview.guess.filter,
        "arrival" => preview.guess.arrival,
        "amount" => preview.guess.amount,
        "key" => preview.guess.key.into_iter().next(),
        _ => None,
    };
    let message = match wanted {
        Some(wanted) => format!("there is no column `{}`", excerpt(wanted)),
        None => format!("no {option} column was named"),
    };
    let is_doubtful = option == "arrival" && preview.is_arrival_doubtful;
    let mut help = format!("the columns are: {}", listed(labels));
    if option == "arrival" && (suggestion.is_none() || is_doubtful) {
        help += &format!(". Loaders add one, such as {}: export it too", LOADER_STAMPS.join(", "));
    }
    Failure::new(Reason::NoColumn { option: option.to_owned(), suggestion, is_doubtful }, message).help(help)
}
