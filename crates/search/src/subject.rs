//! The model under test, cut out of its scenario with all that it rests on.

use crate::StressOptions;
use lookback_dbt::{Ancestor, AncestorKind, Materialization, Model, Project, Runner, Vars};
use lookback_player::{Playthrough, Scenario};
use lookback_sql::{Database, ErrorKind, Field, Name, Place, Result, Table};
use std::rc::Rc;

#[derive(Clone)]
pub(crate) struct Subject {
    pub model: String,
    /// It has the vars in force, and only the files that the model needs.
    pub runner: Runner,
    pub project: Rc<Project>,
    pub ancestry: Rc<[Ancestor]>,
    /// The warehouse after the scenario's first step, with a table for each source and seed.
    pub samples: Database,
    /// Tables that the first step makes by hand and that are no source, such as one that a hook writes to.
    pub side_tables: Vec<Name>,
    pub keeps_history: bool,
}

impl Subject {
    /// Plays the first step, and goes on only while the model or one of its sources is missing.
    pub fn read(scenario: &Scenario, options: &StressOptions) -> Result<Self> {
        let (mut state, mut by_hand) = (scenario.start(Vars::given(options.vars.as_deref())?), String::new());
        let mut first_error = None;
        for step in &scenario.script.steps {
            state.apply(step)?;
            by_hand.extend(step.sql.iter().map(|statement| statement.key().to_lowercase()));
            match Self::of_state(scenario, &state, options, &by_hand) {
                Ok(subject) => return Ok(subject),
                Err(error) => _ = first_error.get_or_insert(error),
            }
        }
        Err(first_error.unwrap_or_else(|| ErrorKind::InvalidInput.error("a scenario needs at least one step")))
    }

    fn of_state(scenario: &Scenario, state: &Playthrough, options: &StressOptions, by_hand: &str) -> Result<Self> {
        let model = choose(&*state.project()?, options.model.as_deref())?;
        let of_step = state.latest_run(&model).map(|run| run.vars.clone()).unwrap_or_default();
        let whole = state.runner.with_vars(of_step.overlay(state.runner.vars()));
        let (project, mut samples) = (whole.project(&state.database, &Vars::default())?, state.database.clone());
        let ancestry = project.ancestry(&model);
        for input in ancestry.iter().filter(|it| matches!(it.kind, AncestorKind::Source | AncestorKind::Seed)) {
            provide(&whole, &mut samples, input)?;
        }
        let is_side_table = |name: &&Name| {
            by_hand.contains(&name.table.to_lowercase())
                && samples.table(name).is_ok()
                && !project.raw_relations().any(|raw| raw == *name)
                && !project.models().iter().any(|model| model.relation == **name)
                && !ancestry.iter().any(|ancestor| ancestor.relation == **name)
        };
        let runner = pruned(&whole, &project, &ancestry, &samples);
        Ok(Self {
            keeps_history: scenario.script.keeps_history.iter().any(|name| name.key() == model),
            side_tables: samples.names().filter(is_side_table).cloned().collect(),
            project: runner.project(&samples, &Vars::default())?,
            ancestry: ancestry.into(),
            model,
            runner,
            samples,
        })
    }

    /// The same model with other files or vars.
    pub fn with_runner(&self, runner: &Runner) -> Result<Self> {
        let project = runner.project(&self.samples, &Vars::default())?;
        Ok(Self { ancestry: project.ancestry(&self.model).into(), project, runner: runner.clone(), ..self.clone() })
    }

    /// The models that it rests on, each after its parents, and then the model.
    pub fn models(&self) -> impl Iterator<Item = &Model> {
        let models = self.ancestry.iter().filter(|ancestor| ancestor.kind == AncestorKind::Model);
        models.filter_map(|ancestor| self.project.model(&ancestor.name))
    }

    pub fn incremental_models(&self) -> impl Iterator<Item = &Model> {
        self.models().filter(|model| model.materialization == Materialization::Incremental)
    }

    /// The model itself, which ends its ancestry.
    pub fn target(&self) -> &Ancestor {
        &self.ancestry[self.ancestry.len() - 1]
    }

    pub fn is_snapshot(&self) -> bool {
        self.target().kind == AncestorKind::Snapshot
    }

    /// What each run of a history is, without its vars.
    pub fn command(&self) -> String {
        if self.ancestry.iter().any(|ancestor| ancestor.kind == AncestorKind::Snapshot) {
            format!("build --select +{} --resource-type model --resource-type snapshot", self.model)
        } else {
            format!("run --select +{}", self.model)
        }
    }
}

fn choose(project: &Project, wanted: Option<&str>) -> Result<String> {
    let incremental = project.models().iter().filter(|model| model.materialization == Materialization::Incremental);
    let names: Vec<_> = incremental.map(|model| model.name.as_str()).collect();
    let help = match names.as_slice() {
        [] => "the project has no model with `materialized='incremental'`".to_owned(),
        names => format!("the incremental models are {}", names[..names.len().min(20)].join(", ")),
    };
    let error = |message: String| ErrorKind::InvalidInput.error(message).help(help.clone());
    let is_snapshot = |node: &Ancestor| node.kind == AncestorKind::Snapshot;
    match (wanted, names.as_slice()) {
        (Some(name), _) if names.contains(&name) => Ok(name.to_owned()),
        (Some(name), _) if project.ancestry(name).last().is_some_and(is_snapshot) => Ok(name.to_owned()),
        (None, [only]) => Ok((*only).to_owned()),
        (None, _) => Err(error("say which model to put to the test".to_owned())),
        (Some(name), _) if project.model(name).is_some() => {
            Err(error(format!("`{name}` is not incremental, so each of its runs is a full refresh")))
        }
        (Some(name), _) => Err(error(format!("the project has no model `{name}`")).suggest(name, names)),
    }
}

/// Makes sure that a source or a seed has a table: from its file, or else from the types that the project declares.
fn provide(runner: &Runner, samples: &mut Database, input: &Ancestor) -> Result<()> {
    if samples.relation(&input.relation).is_some() {
        return Ok(());
    }
    if input.kind == AncestorKind::Seed {
        let seeded = runner.invoke(samples, &format!("seed --select {}", input.name));
        return seeded.error.or_else(|| seeded.nodes.into_iter().find_map(|node| node.error)).map_or(Ok(()), Err);
    }
    let place = Place::whole(&input.path);
    if input.columns.is_empty() || input.columns.iter().any(|column| column.data_type.is_none()) {
        let error =
            ErrorKind::InvalidInput.error(format!("the columns of the source {} are not known", input.relation));
        let help = "list each here with its `data_type`, or create or load the table in the first step of scenario.yml";
        return Err(error.placed(place).help(help));
    }
    let mut fields = Vec::new();
    for column in &input.columns {
        let ty = samples.parse_type(column.data_type.as_deref().unwrap_or_default()).map_err(|error| {
            error.without_span().context(&format!("in {}.{}", input.relation, column.name)).placed(place.clone())
        })?;
        fields.push(Field::new(&column.name, ty));
    }
    samples.ensure_schema(&input.relation.schema);
    samples.put_table(&input.relation, &Table::empty(&fields))
}

/// A runner without the nodes that the model does not rest on, unless the project then fails to parse.
fn pruned(whole: &Runner, project: &Project, ancestry: &[Ancestor], database: &Database) -> Runner {
    let without = |unwanted: Vec<&str>| {
        let (mut runner, mut files) = (whole.clone(), whole.files().clone());
        let outside = whole.files().paths().filter(|path| !project.covers(path));
        outside.chain(unwanted).for_each(|path| _ = files.remove(path));
        runner.set_files(files);
        let parsed = runner.project(database, &Vars::default());
        parsed
            .is_ok_and(|parsed| ancestry.last().is_some_and(|it| !parsed.ancestry(&it.name).is_empty()))
            .then_some(runner)
    };
    // A `ref` that only the incremental branch makes is an error of dbt's own, which needs its target to be there.
    let texts: String =
        ancestry.iter().filter_map(|it| project.model(&it.name)).map(|it| it.source.replace('"', "'")).collect();
    let is_named =
        |path: &str| texts.contains(&format!("ref('{}'", path.rsplit(['/', '.']).nth(1).unwrap_or_default()));
    let unrelated = project.node_files().filter(|path| !is_named(path) && !ancestry.iter().any(|it| it.path == *path));
    without(unrelated.collect()).or_else(|| without(Vec::new())).unwrap_or_else(|| whole.clone())
}
