//! Makes a scenario of a model that someone brought, pasted or in its project, so that it can be put to the test.
//! It knows nothing of the search that does so.
//!
//! 1. `index` indexes the files, and `draft` cuts out the model with the parents and macros that it rests on.
//! 2. `needs` lists what the files lack; `rewrite` puts the answers, and the `paths` into JSON, in the text.
//! 3. `project` writes a dbt project of its own around them, so that no other file can stop it from parsing.
//! 4. `inputs` finds each input's columns from their `usage`, `typing` gives them types, and `rows` fills them.
//! 5. The model runs twice. Where an error names something that is missing, that becomes a need, and all starts again.

mod adapter;
mod draft;
mod index;
mod inputs;
mod needs;
mod paths;
mod project;
mod restate;
mod rewrite;
mod rows;
mod store;
mod text;
mod typing;
mod usage;

pub use lookback_report::adopt::*;
pub use store::storable;

use draft::Draft;
use index::{FileIndex, ModelFile};
use inputs::Inputs;
use lookback_dbt::{Files, Runner, Vars};
use lookback_report::Problem;
use lookback_sql::{Dialect, Error, ErrorKind, Result};
use std::collections::BTreeMap;

/// Each attempt but the last learns of one more thing that is missing.
const MAX_ATTEMPTS: usize = 40;

/// Makes a model whole. `files` are a dbt project, or only `models/NAME.sql`. It fails only if they hold no model.
pub fn adopt<P: AsRef<str>, B: AsRef<[u8]>>(
    files: impl IntoIterator<Item = (P, B)>,
    answers: &Answers,
) -> Result<Adoption, Problem> {
    Ok(best_adoption(files.into_iter().collect(), answers)?)
}

/// A repair of an adoption's scenario, given as its `repaired` files, as a change to what was brought and supplied.
/// None if it falls inside a piece that was rewritten.
pub fn restate<P: AsRef<str>, B: AsRef<[u8]>>(
    files: impl IntoIterator<Item = (P, B)>,
    answers: &Answers,
    repaired: &BTreeMap<String, String>,
) -> Result<Option<Restated>, Problem> {
    Ok(restate::restate(files.into_iter().collect(), answers, repaired)?)
}

/// Unless the user has chosen an adapter, the likeliest one under which the model runs.
fn best_adoption(files: Files, answers: &Answers) -> Result<Adoption> {
    let index = FileIndex::new(files, answers)?;
    let model = choose(&index, answers)?;
    let (warehouse, evidence) = adapter::warehouse(&Draft::new(&index, answers, model, Dialect::DuckDb).all_text());
    let chosen = Dialect::ALL.into_iter().find(|dialect| answers.adapter.as_deref() == Some(dialect.name()));
    let under = |dialect: Dialect| {
        let (name, warehouse) = (dialect.name().to_owned(), warehouse.to_owned());
        let adapter = Adapter { name, guessed: chosen.is_none(), warehouse, evidence: evidence.clone() };
        settle(Draft::new(&index, answers, model, dialect), adapter)
    };
    let candidates = chosen.map_or_else(|| adapter::candidates(warehouse), |dialect| vec![dialect]);
    let mut best = under(candidates[0]);
    // A warehouse that the spellings have named is given up only for one under which all goes well.
    let is_named = !evidence.is_empty() && candidates[0].name() == warehouse;
    for &dialect in &candidates[1..] {
        let (fails, foreign_words) = misfit(&best);
        if fails || (foreign_words > 0 && !is_named) {
            let other = under(dialect);
            if misfit(&other) < misfit(&best) && (!is_named || misfit(&other) == (false, 0)) {
                best = other;
            }
        }
    }
    Ok(best)
}

/// Whether the SQL fails under its adapter, and how many of its words have to be stood in for.
fn misfit(adoption: &Adoption) -> (bool, usize) {
    let is_foreign = |need: &&Need| matches!(need.kind, NeedKind::Function | NeedKind::Type);
    let fails = adoption.obstacle.as_ref().is_some_and(|obstacle| obstacle.problem.is_some());
    (fails, if fails { 0 } else { adoption.needs.iter().filter(is_foreign).count() })
}

fn choose<'a>(index: &'a FileIndex, answers: &Answers) -> Result<&'a ModelFile> {
    let wanted = answers.model.as_deref().and_then(|name| index.model(name));
    let first = || index.models.iter().find(|model| index.is_incremental(model)).or(index.models.first());
    wanted.or_else(first).ok_or_else(|| {
        let error =
            ErrorKind::InvalidInput.error(format!("there is no .sql file in {}", index.model_folders.join(", ")));
        error.help("bring the folder that holds dbt_project.yml")
    })
}

/// What an attempt came to.
struct Attempt {
    inputs: Inputs,
    files: BTreeMap<String, String>,
    /// How many rows the model gave, or why it gave none and in which node.
    outcome: Result<usize, (Error, Option<String>)>,
}

fn settle(mut draft: Draft, adapter: Adapter) -> Adoption {
    draft.list_needs(&adapter.warehouse);
    let mut last = attempt(&mut draft);
    for _ in 1..MAX_ATTEMPTS {
        let has_fields = draft.add_fields(&last.inputs.fields);
        if !has_fields && !last.outcome.as_ref().is_err_and(|(error, _)| draft.learn(error)) {
            break;
        }
        last = attempt(&mut draft);
    }
    let (index, model) = (draft.index, draft.model);
    let (problem, failed) = last.outcome.clone().err().unzip();
    let code = match () {
        () if draft.needs.iter().any(|need| need.state == NeedState::Missing) => Some(ObstacleCode::Incomplete),
        () if !draft.is_incremental() => Some(ObstacleCode::NotIncremental),
        () if problem.is_some() => Some(ObstacleCode::Fails),
        () if last.inputs.tables.is_empty() => Some(ObstacleCode::NoInput),
        () => None,
    };
    let in_file =
        problem.as_ref().and_then(Error::place).and_then(|at| draft.built.iter().find(|it| it.path == at.file));
    let parent = in_file.map(|model| model.name.clone()).or(failed.flatten()).filter(|name| *name != model.name);
    Adoption {
        models: index.models.iter().filter(|it| index.is_incremental(it)).map(|it| it.name.clone()).collect(),
        model: model.name.clone(),
        path: model.path.clone(),
        adapter,
        parents: draft.parents(),
        inputs: last.inputs.report(),
        obstacle: code.map(|code| Obstacle { code, problem: problem.map(Problem::from), parent }),
        rows: last.outcome.unwrap_or_default() as u32,
        files: code.is_none().then_some(last.files),
        needs: draft.needs,
        notes: draft.notes,
    }
}

fn attempt(draft: &mut Draft) -> Attempt {
    let code = project::code(draft);
    let inputs = Inputs::infer(draft, &code);
    let files = project::with_inputs(draft, code, &inputs);
    let outcome = run_twice(draft, &files, &inputs);
    Attempt { inputs, files, outcome }
}

fn run_twice(
    draft: &Draft,
    files: &BTreeMap<String, String>,
    inputs: &Inputs,
) -> Result<usize, (Error, Option<String>)> {
    let (runner, unplaced) = (runner(files), |error| (error, None));
    let mut database = inputs.database(draft.dialect).map_err(unplaced)?;
    inputs.tables.iter().find_map(|table| table.error.clone()).map_or(Ok(()), Err).map_err(unplaced)?;
    for _ in 0..2 {
        let invocation = runner.invoke(&mut database, &format!("run --select +{}", draft.model.name));
        let failed = invocation.nodes.into_iter().find_map(|node| Some((node.error?, Some(node.name))));
        invocation.error.map(unplaced).or(failed).map_or(Ok(()), Err)?;
    }
    let project = runner.project(&database, &Vars::default()).map_err(unplaced)?;
    let table = project.model(&draft.model.name).and_then(|model| database.read(&model.relation).ok());
    Ok(table.map_or(0, |table| table.len()))
}

fn runner(texts: &BTreeMap<String, String>) -> Runner {
    Runner::new(texts.iter().collect(), Vars::default())
}
