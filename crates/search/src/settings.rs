//! The options, read and checked.

use crate::{Fault, SourceOptions, StressOptions};
use lookback_sql::time::{DAY, Interval, MINUTE};
use lookback_sql::{ErrorKind, Result};

/// The faults that can be asked for, in the order of the verdicts.
pub(crate) const FAULTS: [(Fault, &str); 12] = [
    (Fault::Late, "late"),
    (Fault::Update, "update"),
    (Fault::Backdated, "backdated"),
    (Fault::Tie, "tie"),
    (Fault::Moved, "moved"),
    (Fault::Retry, "retry"),
    (Fault::NullValue, "null-value"),
    (Fault::SoftDelete, "soft-delete"),
    (Fault::HardDelete, "hard-delete"),
    (Fault::Future, "future"),
    (Fault::EmptyStart, "empty-start"),
    (Fault::Outage, "outage"),
];
pub(crate) const DEFAULT_FAULTS: [Fault; 4] = [Fault::Late, Fault::Update, Fault::Backdated, Fault::Tie];
const MAX_HISTORIES: u32 = 1_000_000;

#[derive(Clone)]
pub(crate) struct Settings {
    pub sources: Vec<SourceOptions>,
    /// Those that were asked for, if any were.
    pub faults: Option<Vec<Fault>>,
    /// Whether the faults that are not chosen are tried too.
    pub tries_others: bool,
    /// The columns that `null-value` names; none for any column.
    pub null_columns: Vec<String>,
    pub max_late: i64,
    pub run_every: Option<i64>,
    pub histories: u32,
    pub seed: u32,
    /// Whether all that is wanted is the status: the search then ends at the first failure, and does not shrink it.
    pub is_quick: bool,
}

impl Settings {
    pub fn read(options: &StressOptions) -> Result<Self> {
        let histories = options.histories.unwrap_or(2_000);
        if !(1..=MAX_HISTORIES).contains(&histories) {
            let error = ErrorKind::InvalidInput.error(format!("cannot play {histories} histories"));
            return Err(error.help(format!("ask for 1 to {MAX_HISTORIES}")));
        }
        let mut settings = Self {
            sources: options.sources.clone().unwrap_or_default(),
            faults: options.faults.as_ref().map(|_| Vec::new()),
            tries_others: options.other_faults.unwrap_or(options.faults.is_none()),
            null_columns: Vec::new(),
            max_late: duration(options.max_late.as_deref().unwrap_or("30d"), "the most that a row can be late")?,
            run_every: options.run_every.as_deref().map(|text| duration(text, "the time between runs")).transpose()?,
            histories,
            seed: options.seed.unwrap_or(1),
            is_quick: false,
        };
        options.faults.iter().flatten().try_for_each(|fault| settings.add_fault(fault.trim()))?;
        Ok(settings)
    }

    fn add_fault(&mut self, text: &str) -> Result<()> {
        let faults = self.faults.get_or_insert_default();
        match (text, text.split_once([':', '='])) {
            ("none" | "ordinary", _) => {}
            ("all", _) => faults.extend(FAULTS.map(|(fault, _)| fault)),
            (_, Some(("null-value", column))) => {
                faults.push(Fault::NullValue);
                self.null_columns.push(column.trim().to_owned());
            }
            _ => {
                let names = FAULTS.map(|(_, name)| name);
                let position = names.iter().position(|name| *name == text).ok_or_else(|| {
                    let error = ErrorKind::InvalidInput.error(format!("there is no fault called `{text}`"));
                    error
                        .help(format!("choose among {}, or say `all` or `none`", names.join(", ")))
                        .suggest(text, names)
                })?;
                faults.push(FAULTS[position].0);
            }
        }
        Ok(())
    }
}

fn duration(text: &str, what: &str) -> Result<i64> {
    let micros = Interval::of_option(text).and_then(|length| length.total_micros().try_into().ok());
    micros.filter(|micros| (2 * MINUTE..=3_660 * DAY).contains(micros)).ok_or_else(|| {
        let error = ErrorKind::InvalidInput.error(format!("`{text}` cannot be {what}"));
        error.help("give a duration from two minutes to ten years, such as 30m, 36h or 5d")
    })
}
