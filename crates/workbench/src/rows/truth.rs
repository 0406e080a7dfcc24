//! An author wrote the reference rows and the checks for the original source rows. Over other rows they would lie.
//!
//! Checks are removed from the first changed step on. The reference is worked out again if, at every step that is
//! shown, it was what a full refresh of the author's model gives: the reader's own edits to that model have no say.
//! Otherwise it is removed, with whatever reads it, and the page falls back on comparing with a full refresh.

use super::script::Script;
use lookback_dbt::{Files, Vars};
use lookback_intake::csv_line;
use lookback_player::checks::observe;
use lookback_player::script::FILE;
use lookback_player::{Playthrough, Scenario, cells};
use lookback_report::NodeStatus;
use lookback_report::workbench::Reference;
use lookback_sql::compare::{Sides, column_names, named_columns};
use lookback_sql::{Table, quote_identifier};
use lookback_yaml::Tree;
use std::cell::OnceCell;

/// A scenario as its author wrote it.
pub struct Author {
    pub files: Files,
    /// It is worked out once, since a dragged row asks at every move.
    answer: OnceCell<Option<Answer>>,
}

/// The model whose full refresh gives the reference rows.
struct Answer {
    scenario: Scenario,
    model: String,
    columns: Vec<String>,
}

impl Author {
    pub fn new(files: Files) -> Self {
        Self { files, answer: OnceCell::new() }
    }

    fn answer(&self) -> Option<&Answer> {
        self.answer.get_or_init(|| Answer::of(&self.files)).as_ref()
    }
}

impl Answer {
    fn of(original: &Files) -> Option<Self> {
        let scenario = Scenario::from_files(original.clone()).ok()?;
        let history = scenario.history(Vars::default()).ok()?;
        let last = history.last()?;
        let first_incremental =
            || lookback_player::audit::incremental_tables(&*last.project().ok()?, last).into_iter().next();
        let model = Script::read(original).ok()?.focus().or_else(first_incremental)?;
        let mut columns = None;
        for (_, state) in scenario.script.steps.iter().zip(&history).filter(|(step, _)| !step.hidden) {
            let Some(reference) = &state.reference else { continue };
            let refreshed = full_refresh(&scenario, state, &model, columns.insert(column_names(reference)))?;
            if !Sides::new(&refreshed, reference).ok()?.leftovers().is_empty() {
                return None;
            }
        }
        Some(Self { scenario, model, columns: columns? })
    }
}

/// Mends the steps from `from` on. Says what became of the reference, and whether any check went.
pub fn restate(author: &Author, files: &Files, script: &mut Script, from: usize) -> (Reference, bool) {
    let mut checks_removed = false;
    script.steps.iter_mut().skip(from).for_each(|step| checks_removed |= step.remove("checks"));
    let Some(first) = script.steps.iter().position(|step| step.get("reference").is_some()) else {
        return (Reference::Absent, checks_removed);
    };
    if let Some(references) = recomputed(author, files, script, from.max(first)) {
        for (step, reference) in script.steps.iter_mut().skip(from.max(first)).zip(references) {
            match reference {
                Some(csv) => step.set("reference", Tree::string(&csv)),
                None => drop(step.remove("reference")),
            }
        }
        return (Reference::Recomputed, checks_removed);
    }

    for step in &mut script.steps {
        let checks = step.all("checks").len();
        step.remove("reference");
        step.retain("checks", |check| !check.get("expect").is_some_and(mentions_reference));
        checks_removed |= step.all("checks").len() < checks;
    }
    let reads_it = |item: &Tree| item.entries().iter().any(|(key, it)| key != "label" && mentions_reference(it));
    ["figures", "show", "pictures"].iter().for_each(|key| script.root.retain(key, |item| !reads_it(item)));
    let mut figures = script.root.all("figures").to_vec();
    let names: Vec<_> = figures.iter().filter_map(|figure| figure.get("name").cloned()).collect();
    let lacks_its_truth = |figure: &&mut Tree| figure.get("should_equal").is_some_and(|name| !names.contains(name));
    if figures.iter_mut().filter(lacks_its_truth).map(|figure| figure.remove("should_equal")).count() > 0 {
        script.root.set("figures", Tree::List(figures));
    }
    (Reference::Removed, checks_removed)
}

fn mentions_reference(tree: &Tree) -> bool {
    tree.flow()
        .replace("\\n", " ")
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .any(|it| it.eq_ignore_ascii_case("reference"))
}

/// The reference of each step from `from` on, as CSV. A hidden step needs none.
fn recomputed(author: &Author, files: &Files, script: &Script, from: usize) -> Option<Vec<Option<String>>> {
    let Answer { scenario: authors, model, columns } = author.answer()?;

    // The author's project, over the reader's rows and steps.
    let mut mixed = author.files.clone();
    mixed.insert(FILE, script.written().as_bytes());
    for feed in script.feeds(files) {
        mixed.insert(&feed.path, files.get(&feed.path)?.clone());
    }
    let scenario = authors.with_files(mixed).ok()?;
    let history = scenario.history(Vars::default()).ok()?;
    let reference = |(at, state): (usize, &Playthrough)| {
        if script.is_hidden(at) {
            return Some(None);
        }
        let table = full_refresh(&scenario, &reseeded(state), model, columns)?;
        let names = table.fields().iter().map(|field| field.name.clone()).collect();
        let rows = (0..table.len()).map(|row| cells(&table, row).into_iter().map(Option::unwrap_or_default).collect());
        Some(Some([names].into_iter().chain(rows).map(|line: Vec<String>| csv_line(&line, ',')).collect()))
    };
    history.iter().enumerate().skip(from).map(reference).collect()
}

/// A seed whose table refused the new rows still has its old ones, which are no longer the truth.
fn reseeded(state: &Playthrough) -> Playthrough {
    let mut fork = state.clone();
    for node in state.commands.iter().flat_map(|command| &command.nodes).filter(|node| node.status == NodeStatus::Error)
    {
        fork.run_dbt_from(&format!("seed --full-refresh --select {}", node.name), None);
    }
    fork
}

/// What a full refresh of the model would hold, in these columns.
fn full_refresh(scenario: &Scenario, state: &Playthrough, model: &str, columns: &[String]) -> Option<Table> {
    let table = observe(scenario, state, &format!("select * from full_refresh.{}", quote_identifier(model))).ok()?;
    named_columns(&table, columns, model).ok()
}
