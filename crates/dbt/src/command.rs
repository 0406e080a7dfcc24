//! Reads a dbt command line.

use crate::{Printed, Vars};
use lookback_jinja::{among, parse_iso};
use lookback_sql::{Error, ErrorKind, Result, bail};
use std::cell::RefCell;

/// How many messages of one command are kept, and how much of each.
const MAX_PRINTED: usize = 500;
const MAX_PRINTED_CHARS: usize = 10_000;

const VERBS: &str = "run build test seed snapshot compile parse run-operation list ls deps clean debug";
const UNSUPPORTED_VERBS: &str = "source docs show retry clone init";
const SWITCHES: &str = "--full-refresh --fail-fast --warn-error --store-failures --empty";
const OPTIONS: &str = "--vars --args --selector --event-time-start --event-time-end --indirect-selection --target \
                       --threads --log-level --log-format --log-path --target-path --profiles-dir --project-dir \
                       --profile --output";
const LISTS: &str = "--select --exclude --resource-type --exclude-resource-type";
/// These change what dbt prints or stores, and nothing in the warehouse.
const IGNORED: &str = "--quiet --debug --show --print --use-colors --partial-parse --version-check --write-json \
                       --populate-cache --static-parser --send-anonymous-usage-stats --introspect";
const UNSUPPORTED: &str = "--defer --state --defer-state --favor-state --sample --inline --warn-error-options";

#[derive(Default)]
pub struct Command {
    pub vars: Vars,
    pub flags: Flags,
    pub select: Vec<String>,
    pub exclude: Vec<String>,
    pub selector: Option<String>,
    pub indirect_selection: Option<String>,
    pub resource_types: Vec<String>,
    pub excluded_resource_types: Vec<String>,
    /// The macro of `run-operation`, and its arguments.
    pub operation: Option<String>,
    pub args: Vars,
}

/// What a running node can see of the command.
#[derive(Default)]
pub struct Flags {
    pub verb: String,
    pub full_refresh: bool,
    pub fail_fast: bool,
    pub warn_error: bool,
    pub store_failures: bool,
    pub empty: bool,
    pub event_time_start: Option<i64>,
    pub event_time_end: Option<i64>,
    /// What the command has printed so far.
    pub printed: RefCell<Vec<Printed>>,
}

impl Flags {
    pub fn print(&self, node: Option<&str>, text: String) {
        let mut printed = self.printed.borrow_mut();
        if printed.len() < MAX_PRINTED {
            let text = text.chars().take(MAX_PRINTED_CHARS).collect();
            printed.push(Printed { node: node.map(str::to_owned), text });
        }
    }
}

fn usage(message: String) -> Error {
    ErrorKind::InvalidInput.error(message)
}

impl Command {
    pub fn parse(line: &str) -> Result<Self> {
        let (mut command, mut used) = (Self::default(), Vec::new());
        let mut words = words(line)?.into_iter().peekable();
        words.next_if(|word| word == "dbt");
        while let Some(word) = words.next() {
            if !word.starts_with('-') {
                command.positional(word)?;
                continue;
            }
            let (flag, attached) = word.split_once('=').map_or((&*word, None), |(flag, value)| (flag, Some(value)));
            let flag = long_form(flag);
            let mut values = Vec::from_iter(attached.map(str::to_owned));
            if among(flag, LISTS) {
                values.extend(std::iter::from_fn(|| words.next_if(|word| !word.starts_with('-'))));
            } else if among(flag, OPTIONS) && values.is_empty() {
                values.extend(words.next());
            }
            command.option(flag, values)?;
            used.push(flag.to_owned());
        }
        command.validate(&used)?;
        Ok(command)
    }

    fn positional(&mut self, word: String) -> Result<()> {
        match self.flags.verb.as_str() {
            "" if among(&word, VERBS) => self.flags.verb = word,
            "" if among(&word, UNSUPPORTED_VERBS) => bail!(Unsupported, "the command `dbt {word}`"),
            "" => return Err(usage(format!("No such command '{word}'")).suggest(&word, VERBS.split(' '))),
            "run-operation" if self.operation.is_none() => self.operation = Some(word),
            _ => {
                let help = "name models after --select, and put the value of --vars in quotes";
                return Err(usage(format!("Got unexpected extra argument ({word})")).help(help));
            }
        }
        Ok(())
    }

    fn option(&mut self, flag: &str, values: Vec<String>) -> Result<()> {
        let value = match values.first() {
            None if among(flag, OPTIONS) || among(flag, LISTS) => {
                return Err(usage(format!("Option '{flag}' requires an argument")));
            }
            first => first.cloned().unwrap_or_default(),
        };
        let instant = || {
            let moment = parse_iso(&value).map(|moment| moment.micros());
            moment.ok_or_else(|| usage(format!("{flag} takes a time such as 2026-10-18 or '2026-10-18 06:00:00'")))
        };
        let (switch, on) =
            flag.strip_prefix("--no-").map_or((flag.to_owned(), true), |rest| (format!("--{rest}"), false));
        match switch.as_str() {
            "--full-refresh" if on => self.flags.full_refresh = true,
            "--fail-fast" => self.flags.fail_fast = on,
            "--warn-error" => self.flags.warn_error = on,
            "--store-failures" if on => self.flags.store_failures = true,
            "--empty" => self.flags.empty = on,
            _ if among(&switch, IGNORED) => {}
            _ if among(&switch, UNSUPPORTED) => bail!(Unsupported, "the flag `{flag}`"),
            _ if !among(flag, OPTIONS) && !among(flag, LISTS) => {
                let known = [SWITCHES, OPTIONS, LISTS].into_iter().flat_map(|flags| flags.split(' '));
                return Err(usage(format!("No such option: {flag}")).suggest(flag, known));
            }
            "--select" => self.select.extend(values),
            "--exclude" => self.exclude.extend(values),
            "--resource-type" => self.resource_types.extend(values),
            "--exclude-resource-type" => self.excluded_resource_types.extend(values),
            "--selector" => self.selector = Some(value),
            "--indirect-selection" => self.indirect_selection = Some(value),
            "--vars" => self.vars = Vars::parse(&value)?,
            "--args" => self.args = Vars::parse(&value)?,
            "--event-time-start" => self.flags.event_time_start = Some(instant()?),
            "--event-time-end" => self.flags.event_time_end = Some(instant()?),
            "--target" if value != "dev" => {
                return Err(usage(format!("there is no target named '{value}'")).help("the only target is `dev`"));
            }
            _ => {}
        }
        Ok(())
    }

    fn validate(&self, used: &[String]) -> Result<()> {
        let verb = &self.flags.verb;
        if verb.is_empty() || (verb == "run-operation" && self.operation.is_none()) {
            return Err(
                usage("the command is incomplete".to_owned()).help("write `run`, `build` or `run-operation NAME`")
            );
        }
        for flag in used {
            let verbs = match flag.as_str() {
                "--full-refresh" => "run build seed compile",
                "--store-failures" => "test build",
                "--empty" => "run build compile snapshot seed",
                "--event-time-start" | "--event-time-end" => "run build",
                "--resource-type" | "--exclude-resource-type" => "build test list ls",
                "--args" => "run-operation",
                _ => continue,
            };
            if !among(verb, verbs) {
                let error = usage(format!("No such option for `dbt {verb}`: {flag}"));
                return Err(error.help(format!("it goes with {}", verbs.replace(' ', ", "))));
            }
        }
        match (self.flags.event_time_start, self.flags.event_time_end) {
            (None, None) => Ok(()),
            (Some(start), Some(end)) if start < end => Ok(()),
            _ => Err(usage("give both --event-time-start and a later --event-time-end".to_owned())),
        }
    }
}

fn long_form(flag: &str) -> &str {
    match flag {
        "-s" | "-m" | "--models" | "--model" => "--select",
        "-f" => "--full-refresh",
        "-x" => "--fail-fast",
        "-t" => "--target",
        "-q" => "--quiet",
        "-d" => "--debug",
        "--resource-types" => "--resource-type",
        "--exclude-resource-types" => "--exclude-resource-type",
        _ => flag,
    }
}

/// Splits a line as a POSIX shell does, without expanding anything.
pub fn words(line: &str) -> Result<Vec<String>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    let mut chars = line.chars().peekable();
    while let Some(c) = chars.next() {
        match (quote, c) {
            (None, _) if c.is_whitespace() => words.extend(word.take()),
            (None, '\'' | '"') => (quote, word) = (Some(c), word.or(Some(String::new()))),
            (Some(open), _) if c == open => quote = None,
            (None | Some('"'), '\\') => {
                let escaped = chars.next_if(|next| quote.is_none() || matches!(next, '"' | '\\'));
                word.get_or_insert_default().push(escaped.unwrap_or(c));
            }
            _ => word.get_or_insert_default().push(c),
        }
    }
    if let Some(open) = quote {
        return Err(usage(format!("the command has no closing {open}")));
    }
    words.extend(word);
    Ok(words)
}

/// The verb of a command line, such as `run`. `None` if dbt would refuse the line.
pub fn verb_of(line: &str) -> Option<String> {
    Command::parse(line).ok().map(|command| command.flags.verb)
}
