//! Runs a command's nodes in dbt's order, and skips what lies below a failure.

use crate::advice::advise;
use crate::command::Command;
use crate::job::Job;
use crate::overlap::Unseen;
use crate::project::{Kind, Node};
use crate::select::select;
use crate::{Files, NodeResult, Project, materialize, testing};
use lookback_jinja::{Args, Host, Template, Value, among, render};
use lookback_report::NodeStatus;
use lookback_sql::{Database, Error, ErrorKind, Result, bail};

pub fn run(
    project: &Project,
    files: &Files,
    command: &Command,
    unseen: Option<&Unseen>,
    database: &mut Database,
) -> Result<Vec<NodeResult>> {
    let job = Job { unseen, ..Job::new(project, files, &command.flags, &project.root) };
    let verb = command.flags.verb.as_str();
    if let Some(name) = &command.operation {
        if unseen.is_some() {
            bail!(Unsupported, "run-operation, in runs that overlap without a lock");
        }
        return job.connected(database, |job, database| operation(job, name, command, database)).map(|()| Vec::new());
    }
    let mut selected = select(project, command)?;
    for (node, selected) in project.nodes.iter().zip(&mut selected) {
        *selected &= is_runnable(node, command);
    }
    if command.flags.warn_error
        && let Some(warning) = &project.warning
    {
        return Err(warning.clone());
    }
    if !selected.contains(&true) {
        if command.flags.warn_error && among(verb, "run build test seed snapshot") {
            bail!(Compilation, "the selection matches no enabled node, and --warn-error makes that an error");
        }
        return Ok(Vec::new());
    }
    let mut schedule = Schedule { job, database, results: Vec::new(), stopped: false, reported: 0, untold: None };
    if verb == "compile" {
        return schedule.compile(&selected);
    }
    for (node, _) in
        project.nodes.iter().zip(&selected).filter(|(node, selected)| **selected && node.writes(&command.flags))
    {
        schedule.database.ensure_schema(&node.relation.schema);
    }
    let started = schedule.hooks("on-run-start", &project.on_run_start)?;
    schedule.stopped = !started && project.flag("skip_nodes_if_on_run_start_fails").is_none_or(|flag| flag.is_true());
    let ran = !schedule.stopped;
    schedule.nodes(&selected, verb == "build");
    schedule.reported = if ran { schedule.results.len() } else { 0 };
    // dbt keeps the results of the nodes when a closing hook does not compile.
    if let Err(error) = schedule.hooks("on-run-end", &project.on_run_end) {
        schedule.results.push(NodeResult::failed("on-run-end", error));
    }
    Ok(schedule.results)
}

fn is_runnable(node: &Node, command: &Command) -> bool {
    let kinds = match command.flags.verb.as_str() {
        "run" => "model",
        "test" => "test unit_test",
        "build" => "model seed snapshot test unit_test exposure",
        "compile" => "model seed snapshot test",
        verb => verb,
    };
    let named = |types: &[String]| types.iter().any(|name| name == node.kind.name() || among(name, "all default"));
    among(node.kind.name(), kinds)
        && (command.resource_types.is_empty() || named(&command.resource_types))
        && !named(&command.excluded_resource_types)
        && !(node.file.path.ends_with(".sql") && node.file.text.trim().is_empty())
}

fn run_node(job: Job, database: &mut Database) -> Result<NodeResult> {
    match job.node.kind {
        Kind::Model => materialize::model(job, database),
        Kind::Seed => materialize::seed(job, database),
        Kind::Snapshot if job.unseen.is_some_and(|unseen| unseen.has(&job.node.relation)) => {
            bail!(Unsupported, "a snapshot that two runs write without a lock")
        }
        Kind::Snapshot => materialize::snapshot(job, database),
        Kind::Test => testing::data_test(job, database),
        Kind::UnitTest => testing::unit_test(Job { transaction: None, ..job }, database),
        Kind::Exposure | Kind::Source => Ok(NodeResult::new(&job.node.name, NodeStatus::NoOp)),
    }
}

fn operation(job: Job, path: &str, command: &Command, database: &mut Database) -> Result<()> {
    let mut context = job.context(database);
    let Some(callee @ Value::Macro(_)) = context.lookup(path)? else {
        let error = ErrorKind::Compilation.error(format!("dbt could not find a macro with the name '{path}'"));
        return Err(error.suggest(path, job.project.macros.iter().map(|known| known.name())));
    };
    let named = Value::Dict(command.args.0.clone()).detached().as_dict().cloned().unwrap_or_default();
    context.call_macro(callee, Args { named, ..Args::default() }).map(drop)
}

struct Schedule<'a> {
    job: Job<'a>,
    database: &'a mut Database,
    results: Vec<NodeResult>,
    /// Whether every node left is skipped.
    stopped: bool,
    /// How many results the closing hooks may see.
    reported: usize,
    /// Why an ephemeral model did not compile.
    untold: Option<Error>,
}

impl Schedule<'_> {
    fn compile(mut self, selected: &[bool]) -> Result<Vec<NodeResult>> {
        for (node, _) in self.job.project.nodes.iter().zip(selected).filter(|(_, selected)| **selected) {
            let job = Job { node, ..self.job };
            Job { incremental: job.finds_target(self.database), ..job }.compile(self.database)?;
            if !node.is_ephemeral() {
                self.results.push(NodeResult::new(&node.name, NodeStatus::Success));
            }
        }
        Ok(self.results)
    }

    /// Runs the project's opening or closing hooks, and says whether all succeeded.
    fn hooks(&mut self, moment: &str, hooks: &[Template]) -> Result<bool> {
        let (project, mut ok) = (self.job.project, true);
        for (index, hook) in hooks.iter().enumerate() {
            let name = format!("{}-{moment}-{index}", project.name);
            if !ok {
                self.results.push(NodeResult::new(&name, NodeStatus::Skipped));
                continue;
            }
            let mut context = self.job.context(self.database);
            context.describe_results(&self.results[..self.reported]);
            let sql = render(hook, &mut context)?;
            let result = materialize::execute(&sql, self.database);
            ok = result.is_ok();
            self.results.push(match result {
                Ok(()) => NodeResult::new(&name, NodeStatus::Success),
                Err(error) => NodeResult::failed(&name, project.root.blame(error)),
            });
        }
        Ok(ok)
    }

    fn nodes(&mut self, selected: &[bool], building: bool) {
        let nodes = &self.job.project.nodes;
        let waits = prerequisites(nodes, selected, building);
        // How many of each node's prerequisites are known to be done, so that none is looked at twice.
        let mut cleared = vec![0; nodes.len()];
        let (mut done, mut broken) = (vec![false; nodes.len()], vec![false; nodes.len()]);
        // `build` runs a unit test just before its model, and not at all without it.
        let is_queued = |id: usize| selected[id] && !(building && nodes[id].kind == Kind::UnitTest);
        loop {
            let is_ready = |&id: &usize| {
                cleared[id] += waits[id][cleared[id]..].iter().take_while(|before| done[**before]).count();
                is_queued(id) && !done[id] && cleared[id] == waits[id].len()
            };
            let wave: Vec<_> = self.job.project.by_name.iter().copied().filter(is_ready).collect();
            if wave.is_empty() {
                return;
            }
            for id in wave {
                let mut skip = waits[id].iter().any(|before| broken[*before]);
                let is_its_unit_test =
                    |test: &usize| nodes[*test].kind == Kind::UnitTest && nodes[*test].parents == [id];
                for test in (id..nodes.len()).filter(|test| building && selected[*test]).filter(is_its_unit_test) {
                    skip = !self.node(&nodes[test], skip);
                }
                let ok = self.node(&nodes[id], skip);
                (done[id], broken[id]) =
                    (true, !ok && nodes[id].config.text("on_error").as_deref() != Some("continue"));
            }
        }
    }

    /// Runs or skips one node, and says whether what depends on it may run.
    fn node(&mut self, node: &Node, skip: bool) -> bool {
        let job = Job { node, ..self.job };
        if node.is_ephemeral() {
            // It has no result of its own, so the next node that is skipped tells what went wrong.
            let fault =
                job.compile(&mut self.database.clone()).err().filter(|it| !skip && it.kind() != ErrorKind::Unsupported);
            let ok = !skip && fault.is_none();
            self.untold = self.untold.take().or(fault);
            return ok;
        }
        let result = if skip || self.stopped {
            Ok(NodeResult { error: self.untold.take(), ..NodeResult::new(&node.name, NodeStatus::Skipped) })
        } else {
            job.connected(self.database, run_node)
        };
        if result.is_ok()
            && !skip
            && let Some(unseen) = job.unseen
        {
            unseen.reveal(&node.relation);
        }
        let mut result = result.unwrap_or_else(|error| NodeResult::failed(&node.name, error));
        result.error = result.error.map(|error| node.blame(advise(job, error)));
        // A test that Lookback cannot run has found no fault, so the models below it are still built.
        let ok = result.status.is_ok() || (node.is_test() && result.status == NodeStatus::Unsupported);
        self.stopped |= !ok && job.flags.fail_fast;
        self.results.push(result);
        ok
    }
}

/// For each node, the selected nodes that must end before it: its ancestors, and in a build their data tests.
fn prerequisites(nodes: &[Node], selected: &[bool], building: bool) -> Vec<Vec<usize>> {
    let mut ancestors: Vec<Vec<bool>> = Vec::new();
    for node in nodes {
        let mut above = vec![false; nodes.len()];
        for &parent in &node.parents {
            above[parent] = true;
            above.iter_mut().zip(&ancestors[parent]).for_each(|(flag, inherited)| *flag |= inherited);
        }
        ancestors.push(above);
    }
    let wait_list = |(node, above): (&Node, &Vec<bool>)| {
        let guards = |test: &Node| {
            let covered = !test.parents.is_empty() && test.parents.iter().all(|parent| above[*parent]);

            building && test.kind == Kind::Test && node.is_buildable() && covered
        };
        (0..nodes.len()).filter(|&id| selected[id] && (above[id] || guards(&nodes[id]))).collect()
    };
    nodes.iter().zip(&ancestors).map(wait_list).collect()
}
