//! The entry point: a project's files and vars, and the commands that run on them.

use crate::command::{Command, Flags};
use crate::job::Job;
use crate::overlap::Unseen;
use crate::parse::{Cache, Contribution, contributions};
use crate::project::Kind;
use crate::{Adapter, Files, Invocation, ModelRun, Project, Vars, materialize, schedule, strategy};
use lookback_sql::{Database, ErrorKind, Result};
use std::rc::Rc;

/// Runs dbt commands. Clones share what has been parsed.
#[derive(Clone)]
pub struct Runner {
    files: Files,
    vars: Vars,
    cache: Rc<Cache>,
}

impl Runner {
    /// A runner whose `vars` override the project's. A command's own `--vars` win over both.
    pub fn new(files: Files, vars: Vars) -> Self {
        Self { files, vars, cache: Rc::default() }
    }

    /// The project's files.
    pub fn files(&self) -> &Files {
        &self.files
    }

    /// Replaces the files. Those that did not change are not parsed again.
    pub fn set_files(&mut self, files: Files) {
        self.files = files;
    }

    /// The vars that override the project's.
    pub fn vars(&self) -> &Vars {
        &self.vars
    }

    /// The same runner with other vars.
    pub fn with_vars(&self, vars: Vars) -> Self {
        Self { vars, ..self.clone() }
    }

    /// Runs one command line, without the word `dbt`.
    pub fn invoke(&self, database: &mut Database, command_line: &str) -> Invocation {
        self.invoke_with(database, command_line, None)
    }

    /// Runs a command that began when the warehouse was `start`. Its models do not see what other commands have
    /// written since, and write on top of that.
    pub fn invoke_from(&self, start: &Database, database: &mut Database, command_line: &str) -> Invocation {
        self.invoke_with(database, command_line, Some(&Unseen::new(start, database)))
    }

    fn invoke_with(&self, database: &mut Database, command_line: &str, unseen: Option<&Unseen>) -> Invocation {
        let (mut vars, mut flags) = (self.vars.clone(), Flags::default());
        let nodes = Command::parse(command_line).and_then(|command| {
            vars = vars.overlay(&command.vars);
            let project = self.project(database, &vars)?;
            let nodes = schedule::run(&project, &self.files, &command, unseen, database);
            flags = command.flags;
            nodes
        });
        let ok = nodes.as_ref().is_ok_and(|nodes| nodes.iter().all(|node| node.status.is_ok()));
        let (error, nodes) = nodes.map_or_else(|error| (Some(error), Vec::new()), |nodes| (None, nodes));
        Invocation { ok, error, vars, full_refresh: flags.full_refresh, nodes, printed: flags.printed.take() }
    }

    /// The parsed project, with `vars` laid over the runner's.
    pub fn project(&self, database: &Database, vars: &Vars) -> Result<Rc<Project>> {
        self.cache.project(&self.files, &self.vars.overlay(vars), database)
    }

    /// The paths that dbt opens, and what each brings to the project. It has an answer even if that does not parse.
    pub fn contributions(&self, database: &Database) -> Vec<(String, Contribution)> {
        contributions(&self.cache, &self.files, &self.vars, database)
    }

    /// A model's whole select at the database's clock, with its ephemeral parents and the adapter's variables inlined.
    pub fn compile(&self, database: &Database, model: &str, vars: &Vars, incremental: bool) -> Result<String> {
        let (project, flags) = (self.project(database, vars)?, Flags::default());
        let job = Job { incremental, ..self.job(&project, model, &flags)? };
        Ok(strategy::with_max_partition(job, job.compile(&mut database.clone())?, Adapter::of(database)).text)
    }

    /// Where the first period of a microbatch model would start, in a plain run at the database's clock.
    pub fn first_period(&self, database: &Database, model: &str, vars: &Vars) -> Result<i64> {
        let (project, flags) = (self.project(database, vars)?, Flags::default());
        let job = Job { incremental: true, ..self.job(&project, model, &flags)? };
        Ok(materialize::periods(job, database.clock())?[0].start)
    }

    /// Builds one model, hooks included, as if it did not exist. Only tables and incremental models give a run.
    pub fn rebuild(&self, database: &mut Database, model: &str, vars: &Vars) -> Result<Option<ModelRun>> {
        let project = self.project(database, vars)?;
        let flags = Flags { full_refresh: true, verb: "run".to_owned(), ..Flags::default() };
        let job = self.job(&project, model, &flags)?;
        if job.node.is_ephemeral() {
            return Ok(None);
        }
        let mut fork = database.clone();
        fork.remove(&job.node.relation);
        fork.ensure_schema(&job.node.relation.schema);
        let result = materialize::model(job, &mut fork)?;
        if let Some(error) = result.error {
            return Err(job.node.blame(error));
        }
        *database = fork;
        Ok(result.run)
    }

    pub(crate) fn job<'a>(&'a self, project: &'a Project, model: &str, flags: &'a Flags) -> Result<Job<'a>> {
        let models = || project.nodes.iter().filter(|node| node.kind == Kind::Model);
        let node = models().find(|node| node.name == model).ok_or_else(|| {
            let error = ErrorKind::InvalidInput.error(format!("the project has no model named '{model}'"));
            error.suggest(model, models().map(|node| node.name.as_str()))
        })?;
        Ok(Job::new(project, &self.files, flags, node))
    }
}
