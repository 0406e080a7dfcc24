//! The state of a scenario between steps, and how a step changes it.

use crate::Scenario;
use crate::audit::{Failure, Record, Rewrite, Run};
#[cfg(feature = "full")]
use crate::load::{Job, Loaders};
use crate::report::{CommandOutcome, NodeOutcome};
use crate::scenario::{Load, Step};
use lookback_dbt::yaml::Node;
use lookback_dbt::{Files, Invocation, ModelRun, NodeResult, Project, Runner, Status, Vars};
use lookback_sql::{Change, Compared, Database, Dialect, Error, ErrorKind, Name, Result, Table, time};
use std::rc::Rc;

/// 2026-01-01 00:00:00, where the clock stands until a step sets it.
pub(crate) const START: i64 = 20_454 * time::DAY;

/// A scenario part of the way through. A clone is a fork: it shares every table, and goes its own way.
#[derive(Clone)]
pub(crate) struct Playthrough {
    pub database: Database,
    pub runner: Runner,
    /// The rows that the model in focus should hold, if the scenario has said.
    pub reference: Option<Table>,
    /// What the latest step ran.
    pub commands: Vec<CommandOutcome>,
    /// Every successful run of a table or an incremental model in the latest step, in order.
    pub writes: Vec<ModelRun>,
    /// Each time that a source table may have lost rows, as evidence for the audit.
    pub rewrites: Vec<Rc<Rewrite>>,
    /// Each time that a snapshot selected some keys more than once: its name, and those keys.
    #[cfg(feature = "full")]
    pub repeated_keys: Vec<(String, Table)>,
    #[cfg(feature = "full")]
    loaders: Loaders,
    steps_played: usize,
    /// The past runs of each model, that of the latest to succeed last.
    records: Vec<Rc<Record>>,
}

impl Scenario {
    pub(crate) fn start(&self, vars: Vars) -> Playthrough {
        Playthrough::new(self.script.dialect, self.runner.with_vars(vars))
    }

    /// The state after each step.
    pub(crate) fn history(&self, vars: Vars) -> Result<Vec<Playthrough>> {
        self.history_until(vars, usize::MAX)
    }

    /// The state after each of the first `count` steps.
    pub(crate) fn history_until(&self, vars: Vars, count: usize) -> Result<Vec<Playthrough>> {
        let mut state = self.start(vars);
        self.script.steps.iter().take(count).map(|step| state.apply(step).map(|()| state.clone())).collect()
    }
}

impl Playthrough {
    fn new(dialect: Dialect, runner: Runner) -> Self {
        Self {
            database: Database::new(dialect, START),
            runner,
            reference: None,
            commands: Vec::new(),
            writes: Vec::new(),
            rewrites: Vec::new(),
            #[cfg(feature = "full")]
            repeated_keys: Vec::new(),
            #[cfg(feature = "full")]
            loaders: Loaders::default(),
            steps_played: 0,
            records: Vec::new(),
        }
    }

    /// Plays one step. An error is a mistake in the scenario; a dbt command that fails is only an outcome.
    pub fn apply(&mut self, step: &Step) -> Result<()> {
        (self.steps_played, self.commands) = (self.steps_played + 1, Vec::new());
        self.writes.clear();
        self.database.set_clock(step.at.unwrap_or(self.database.clock()));
        self.reference = step.reference.clone().or(self.reference.take());
        step.files.iter().try_for_each(|(target, source)| self.replace_file(target, source))?;
        step.loads.iter().try_for_each(|load| self.load(load))?;
        step.sql.iter().try_for_each(|statement| self.run_sql(statement))?;
        let lines = step.dbt.iter().map(|line| line.key().strip_prefix("dbt ").unwrap_or(line.key()));
        #[cfg(feature = "full")]
        if let Some(overlap) = &step.overlap {
            return overlap.play(self, lines);
        }
        for line in lines {
            if !self.run_dbt(line) {
                break;
            }
        }
        Ok(())
    }

    fn replace_file(&mut self, target: &Node, source: &Node) -> Result<()> {
        let mut files = self.runner.files().clone();
        if source.is_null() {
            contents(&files, target)?;
            files.remove(&normalised(target)?);
        } else {
            files.insert(&normalised(target)?, contents(&files, source)?);
        }
        self.runner.set_files(files);
        Ok(())
    }

    fn load(&mut self, load: &Load) -> Result<()> {
        #[cfg(feature = "full")]
        if !load.rules.apply_with(|var| crate::checks::var_in_force(self, var))? {
            return Ok(());
        }
        let before = load.replaces.then(|| self.database.clone());
        let outcome = self.write_source(load)?;
        self.commands.push(outcome);
        before.inspect(|before| self.note_rewrites(before, |name| *name == load.table, None));
        Ok(())
    }

    fn write_source(&mut self, load: &Load) -> Result<CommandOutcome> {
        let Load { table, from, .. } = load;
        let parts = parts(self.runner.files(), from)?;
        let parts: Vec<_> = parts.iter().map(|(path, bytes)| (path.as_str(), &**bytes)).collect();
        let in_load = |error: Error| match error.place() {
            Some(_) => error,
            None => error.context(&format!("cannot load {table}")).placed(from.place()),
        };
        #[cfg(feature = "full")]
        if load.rules.need_a_loader() {
            let job = Job { database: &mut self.database, table, rules: &load.rules, step: self.steps_played };
            return self.loaders.load(job, &parts).map_err(in_load);
        }
        #[cfg(feature = "full")]
        let rows = lookback_intake::read_parts(&parts)?;
        #[cfg(not(feature = "full"))]
        let rows = lookback_intake::read_table(parts[0].0, parts[0].1)?;
        self.database.ensure_schema(&table.schema);
        let written = if !load.replaces && self.database.relation(table).is_some() {
            self.database.apply(table, &Change { inserted: Some(rows), ..Change::default() }).map(drop)
        } else {
            self.database.put_table(table, &rows)
        };
        written.map_err(in_load)?;
        Ok(CommandOutcome { command: format!("load {table}"), ok: true, ..CommandOutcome::default() })
    }

    fn run_sql(&mut self, statement: &Node) -> Result<()> {
        let before = self.database.clone();
        self.database.execute(statement.key()).map_err(|error| in_statement(error, statement))?;
        let shrank = |name: &&Name| {
            before.find_table(name).zip(self.database.find_table(name)).is_some_and(|(a, b)| b.len() < a.len())
        };
        let shrunk: Vec<_> = before.names().filter(shrank).collect();
        if !shrunk.is_empty() {
            let compared = before.compared_by_deletes(statement.key());
            self.note_rewrites(&before, |name| shrunk.contains(&name), Some(compared.into()));
        }
        Ok(())
    }

    fn note_rewrites(
        &mut self,
        before: &Database,
        is_source: impl Fn(&Name) -> bool,
        compared: Option<Rc<[Compared]>>,
    ) {
        let rewrite = |name: &Name| {
            let (before, after) = (before.find_table(name)?.clone(), self.database.find_table(name)?.clone());
            let (table, compared) = (name.clone(), compared.clone());
            (!before.is_same_as(&after)).then(|| Rc::new(Rewrite { table, before, after, compared }))
        };
        self.rewrites.extend(before.names().filter(|name| is_source(name)).filter_map(rewrite));
    }

    fn run_dbt(&mut self, line: &str) -> bool {
        self.run_dbt_from(line, None)
    }

    /// With `start`, the command reads the warehouse as it was then.
    pub fn run_dbt_from(&mut self, line: &str, start: Option<&Database>) -> bool {
        let before = self.database.clone();
        let Invocation { ok, error, vars, nodes, .. } = match start {
            Some(start) => self.runner.invoke_from(start, &mut self.database, line),
            None => self.runner.invoke(&mut self.database, line),
        };
        let is_seed = |name: &Name| nodes.iter().any(|node| node.run.is_none() && node.name == name.table);
        self.note_rewrites(&before, is_seed, None);
        let mut outcomes = Vec::new();
        for node in nodes {
            self.remember(&node, &vars);
            let (status, message) = (node.status.as_str().to_owned(), node.error.as_ref().map(Error::to_string));
            outcomes.push(NodeOutcome { name: node.name, status, failures: node.failures, message });
        }
        let unsupported = error.as_ref().is_some_and(|error| error.kind() == ErrorKind::Unsupported).then_some(true);
        let message = error.as_ref().map(Error::to_string);
        self.commands.push(CommandOutcome {
            command: line.to_owned(),
            ok,
            nodes: outcomes,
            message,
            unsupported,
            #[cfg(feature = "full")]
            load: None,
            #[cfg(feature = "full")]
            overlap: None,
        });
        ok
    }

    fn remember(&mut self, node: &NodeResult, vars: &Vars) {
        #[cfg(feature = "full")]
        self.repeated_keys.extend(node.repeated_keys.clone().map(|keys| (node.name.clone(), keys)));
        let known = self.records.iter().position(|record| record.model == node.name);
        let failure = node
            .error
            .clone()
            .filter(|_| matches!(node.status, Status::Error | Status::PartialSuccess | Status::Unsupported));
        if node.run.is_none() && failure.is_none() && (known.is_none() || node.status != Status::Success) {
            return;
        }
        let mut record = match known {
            Some(at) => Rc::unwrap_or_clone(self.records.remove(at)),
            None => Record { model: node.name.clone(), ..Record::default() },
        };
        let mut place = known.unwrap_or(0);
        match (&node.run, failure) {
            (Some(write), _) => {
                record.add_run(self.steps_played, &self.runner, vars, write.clone(), !self.rewrites.is_empty());
                self.writes.push(write.clone());
                place = self.records.len();
            }
            (None, Some(error)) => record.add_failure(Failure { error, database: self.database.clone() }),
            (None, None) => record.failures.clear(),
        }
        self.records.insert(place, Rc::new(record));
    }

    /// The project as its files now stand.
    pub fn project(&self) -> Result<Rc<Project>> {
        // A project may parse only with the vars that its commands pass.
        let latest = self.records.last().and_then(|record| record.latest());
        let latest_vars = |error| latest.map_or(Err(error), |run| self.runner.project(&self.database, &run.vars));
        self.runner.project(&self.database, &Vars::default()).or_else(latest_vars)
    }

    pub fn record(&self, model: &str) -> Option<&Record> {
        self.records.iter().find(|record| record.model == model).map(Rc::as_ref)
    }

    /// The model's latest successful run.
    pub fn latest_run(&self, model: &str) -> Option<&Run> {
        self.record(model)?.latest()
    }

    /// The model's run, if it had one in the latest step.
    pub fn run_in_this_step(&self, model: &str) -> Option<&Run> {
        self.latest_run(model).filter(|run| run.step == self.steps_played)
    }

    /// Lets go of the old tables that only the audit would read.
    pub fn forget_runs(&mut self) {
        self.records.clear();
        self.rewrites.clear();
        self.writes.clear();
    }
}

pub(crate) fn normalised(path: &Node) -> Result<String> {
    Ok(path.text()?.replace('\\', "/").trim_start_matches("./").to_owned())
}

/// The files that a load reads, of which there is at least one: that of its path, or those of a pattern or a folder.
fn parts(files: &Files, from: &Node) -> Result<Vec<(String, Rc<[u8]>)>> {
    let wanted = normalised(from)?;
    if let Some(bytes) = files.get(&wanted) {
        return Ok(vec![(wanted, bytes.clone())]);
    }
    let folder = format!("{}/", wanted.trim_end_matches('/'));
    let first_inside = files.paths().find(|path| path.starts_with(&folder));
    if !cfg!(feature = "full") && (first_inside.is_some() || wanted.contains(['*', '?', '['])) {
        return Err(Error::beyond_this_build("a load of several files"));
    }
    #[cfg(feature = "full")]
    if let paths @ [_, ..] = &lookback_intake::parts_named(&wanted, files.paths())[..] {
        return Ok(paths.iter().filter_map(|&path| Some((path.to_owned(), files.get(path)?.clone()))).collect());
    }
    if let Some((_, extension)) = first_inside.and_then(|path| path.rsplit_once('.')) {
        let error = from.error(format!("`{wanted}` is a folder"));
        return Err(error.help(format!("name its files with a pattern, as DuckDB needs: `{folder}**/*.{extension}`")));
    }
    contents(files, from).map(|bytes| vec![(wanted, bytes)])
}

fn contents(files: &Files, path: &Node) -> Result<Rc<[u8]>> {
    let wanted = normalised(path)?;
    files.get(&wanted).cloned().ok_or_else(|| {
        let error = path.error(format!("the scenario has no file `{wanted}`"));
        error.help("paths start at the folder of scenario.yml, and stay inside it").suggest(&wanted, files.paths())
    })
}

/// Points an error of the SQL engine at the scenario's line, and at the word itself in a one-line statement.
pub(crate) fn in_statement(error: Error, statement: &Node) -> Error {
    let (mut place, sql) = (statement.place(), statement.key());
    if let Some((span, start)) = error.span().zip(place.excerpt.find(sql)) {
        let exact = lookback_sql::Place::new(&place.file, &place.excerpt, start + span.start..start + span.end);
        (place.column, place.length) = (exact.column, exact.length);
    }
    error.placed(place)
}
