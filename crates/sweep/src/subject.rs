//! The model as a project that runs, and an export for each table that it reads.

use crate::export::{Export, csv};
use lookback_adopt::{Adoption, Answers, ColumnType, Input, NeedState, ObstacleCode, Restated, adopt, restate};
use lookback_changes::Draft;
use lookback_dbt::{Files, Runner, Vars};
use lookback_player::Scenario;
use lookback_player::script::FILE;
use lookback_report::FORMAT;
use lookback_report::sweep::{ExportOptions, ReplayOption, ReplayOptions, ReplayProblem};
use lookback_sql::{Database, Error, ErrorKind, Name, Result, Type};
use lookback_yaml::{Tree, block_value};
use std::collections::BTreeMap;

/// How many rows of each export show the model's types to the adoption.
const SAMPLE_ROWS: usize = 200;
const BRIEF_ROWS: usize = 20_000;

pub struct Subject {
    pub adoption: Adoption,
    /// The project, and one step that runs the model with its parents.
    pub scenario: Scenario,
    pub runner: Runner,
    /// The model's table.
    pub relation: Name,
    pub exports: Vec<Export>,
    /// The user's own files, with a sample in the place of each export.
    brought: Files,
    answers: Answers,
}

impl Subject {
    pub fn new(files: &Files, options: &ReplayOptions) -> Result<Self, ReplayProblem> {
        let (sources, mut brought) = (options.sources.as_deref().unwrap_or_default(), files.clone());
        sources.iter().for_each(|source| _ = brought.remove(&source.file));
        let mut answers = Answers { samples: BTreeMap::new(), ..options.answers.clone().unwrap_or_default() };
        for (name, value) in given_vars(options.vars.as_deref())? {
            answers.needs.insert(format!("var:{name}"), value);
        }
        let first = adopt(pairs(&brought), &answers)?;
        refuse_unknown_names(&first, &answers)?;
        refuse_obstacle(&first, false)?;

        let mut exports = Vec::new();
        for (input, source) in first
            .inputs
            .iter()
            .zip(source_of_each(&first.inputs, sources).map_err(|it| ReplayOption::Sources.refuses(it))?)
        {
            let absent = || ErrorKind::InvalidInput.error(format!("there is no file `{}`", source.file));
            let export = Export::read(&source, files.get(&source.file).ok_or_else(absent)?, input)?;
            let sample = format!("lookback-samples/{}.csv", exports.len());
            brought.insert(&sample, csv(&export.rows, SAMPLE_ROWS).into_bytes());
            answers.samples.insert(input.table.clone(), sample);
            // The adoption would take these for amounts of two decimals, which not every number fits.
            let wide = export.rows.fields().iter().filter(|it| it.ty.is_float() || matches!(it.ty, Type::Decimal(..)));
            let types = answers.columns.entry(input.table.clone()).or_default();
            types.extend(wide.map(|field| (field.name.clone(), Some(ColumnType::Double))));
            exports.push(export);
        }
        let adoption = adopt(pairs(&brought), &answers)?;
        refuse_obstacle(&adoption, true).map_err(|refusal| with_misfit(refusal, &exports))?;

        let mut project: Files = adoption.files.iter().flatten().collect();
        let command = block_value(&format!("run --select +{}", adoption.model));
        let script = format!("format: {FORMAT}\nadapter: {}\nsteps:\n  - dbt: {command}\n", adoption.adapter.name);
        project.insert(FILE, script.into_bytes());
        let scenario = Scenario::from_files(project)?;
        let runner = scenario.runner.with_vars(Vars::given(options.vars.as_deref())?);
        let project = runner.project(&scenario.start(Vars::default()).database, &Vars::default())?;
        let relation = project.model(&adoption.model).map_or(Name::in_main(&adoption.model), |it| it.relation.clone());
        Ok(Self { adoption, scenario, runner, relation, exports, brought, answers })
    }

    pub fn model(&self) -> &str {
        &self.adoption.model
    }

    /// The model taken apart, on all the rows at once, or on the first few of each export.
    pub fn draft(&self, clock: i64, is_brief: bool) -> Result<Draft> {
        let mut database = Database::new(self.scenario.script.dialect, clock);
        for Export { table, rows, .. } in &self.exports {
            let count = if is_brief { rows.len().min(BRIEF_ROWS) } else { rows.len() };
            database.ensure_schema(&table.schema);
            database.put_table(table, &rows.take(&Vec::from_iter(0..count as u32))?)?;
        }
        let built = self.runner.invoke(&mut database, &format!("run --select +{}", self.model()));
        built.error.or(built.nodes.into_iter().find_map(|node| node.error)).map_or(Ok(()), Err)?;
        Draft::read(&self.runner, &database, self.model())
    }

    /// Changed files of the project, as a change to the user's own. `None` if it has no place in them.
    pub fn restated(&self, changed: &BTreeMap<String, String>) -> Option<Restated> {
        restate(pairs(&self.brought), &self.answers, changed).ok()?
    }
}

/// A model that fails may do so over one bad cell, which made a whole column text.
pub fn with_misfit(mut refusal: ReplayProblem, exports: &[Export]) -> ReplayProblem {
    if let Some(misfit) = exports.iter().find_map(|export| export.misfit.as_ref()) {
        refusal.problem.message +=
            &format!("\nnote: {misfit}, so that column is text; mend the cell, or leave it empty");
    }
    refusal
}

fn pairs(files: &Files) -> impl Iterator<Item = (&str, &[u8])> {
    files.paths().filter_map(|path| Some((path, &**files.get(path)?)))
}

/// Each var, with its value as YAML.
fn given_vars(text: Option<&str>) -> Result<Vec<(String, String)>> {
    Vars::given(text)?;
    let all = Tree::of(&lookback_yaml::parse("--vars", text.unwrap_or("{}"))?);
    Ok(all.entries().iter().map(|(name, value)| (name.clone(), value.flow())).collect())
}

fn refuse_unknown_names(adoption: &Adoption, answers: &Answers) -> Result<(), ReplayProblem> {
    if let Some(name) = answers.adapter.as_ref().filter(|name| **name != adoption.adapter.name) {
        let error = ErrorKind::InvalidInput.error(format!("there is no adapter `{name}`"));
        return Err(ReplayOption::Adapter.refuses(error.help("use duckdb, snowflake or bigquery")));
    }
    let message = match &answers.model {
        Some(name) if *name != adoption.model => format!("there is no model `{name}`"),
        None if adoption.models.len() > 1 => "say which model to replay".to_owned(),
        _ => return Ok(()),
    };
    let listed = format!("the incremental models are {}", adoption.models.join(", "));
    Err(ReplayOption::Model.refuses(ErrorKind::InvalidInput.error(message).help(listed)))
}

/// Until the real types are known, a model that fails may only have been guessed wrong.
fn refuse_obstacle(adoption: &Adoption, has_types: bool) -> Result<(), ReplayProblem> {
    let Some(obstacle) = &adoption.obstacle else { return Ok(()) };
    let refusal = |message: String, help: &str| Err(ErrorKind::InvalidInput.error(message).help(help).into());
    let model = &adoption.model;
    match (obstacle.code, &obstacle.problem) {
        (ObstacleCode::Incomplete, _) => {
            let missing = adoption.needs.iter().filter(|need| need.state == NeedState::Missing);
            let ids: Vec<_> = missing.map(|need| format!("`{}`", need.id)).collect();
            let error =
                ErrorKind::InvalidInput.error(format!("{model} needs what its files do not hold: {}", ids.join(", ")));
            Err(ReplayOption::Needs.refuses(error.help("supply each, or bring the whole project")))
        }
        (ObstacleCode::NotIncremental, _) => {
            refusal(format!("{model} is not an incremental model"), "give it `materialized='incremental'`")
        }
        (ObstacleCode::NoInput, _) => {
            refusal(format!("{model} reads no table"), "there is nothing for an export to stand for")
        }
        (ObstacleCode::Fails, Some(problem)) if has_types || adoption.inputs.is_empty() => Err(problem.clone().into()),
        (ObstacleCode::Fails, _) => Ok(()),
    }
}

/// For each input, its export, or else the project's seed.
fn source_of_each(inputs: &[Input], sources: &[ExportOptions]) -> Result<Vec<ExportOptions>> {
    let tables = || inputs.iter().map(|input| input.table.as_str());
    let refusal = |message: String| -> Error {
        ErrorKind::InvalidInput.error(message).help(format!("it reads {}", tables().collect::<Vec<_>>().join(", ")))
    };
    let last_part = |name: &str| name.rsplit('.').next().unwrap_or(name).to_lowercase();
    let mut found = vec![None; inputs.len()];
    for source in sources {
        let exact = tables().position(|table| table.eq_ignore_ascii_case(&source.table));
        // A source's schema in the warehouse need not be its name in the project.
        let alike: Vec<_> =
            (0..inputs.len()).filter(|&at| last_part(&inputs[at].table) == last_part(&source.table)).collect();
        let at = exact.or(if let [only] = alike[..] { Some(only) } else { None });
        let at = at.ok_or_else(|| refusal(format!("the model reads no table `{}`", source.table)))?;
        if found[at].replace(source.clone()).is_some() {
            return Err(ErrorKind::InvalidInput
                .error(format!("{} has two exports", inputs[at].table))
                .help("give it one"));
        }
    }
    let or_seed = |(source, input): (Option<ExportOptions>, &Input)| {
        let seed = input.sample.clone().map(|file| ExportOptions { file, ..ExportOptions::default() });
        source.or(seed).ok_or_else(|| refusal(format!("the model needs an export of {}", input.table)))
    };
    found.into_iter().zip(inputs).map(or_seed).collect()
}
