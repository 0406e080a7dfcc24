//! Finds the mistakes in an edited scenario: those that its steps meet, and those in a branch that no step takes.

use crate::{Moment, fault, replacements};
use lookback_dbt::{Files, Project, Vars};
use lookback_player::{Playthrough, Scenario, headers};
use lookback_report::workbench::{Branch, Fault, Inspection, Names, RunKind, TableNames};
use lookback_sql::{Database, Name, Relation, Result, Table};

pub(crate) fn inspect(files: Files, moment: &Moment, path: &str) -> Inspection {
    let mut inspection = Inspection::default();
    if let Err(error) = fill(&mut inspection, files, moment, path) {
        add(&mut inspection, fault::of(&error));
    }
    inspection
}

fn add(inspection: &mut Inspection, new: Fault) {
    if !inspection.faults.iter().any(|known| fault::is_same(known, &new)) {
        inspection.faults.push(new);
    }
}

fn fill(inspection: &mut Inspection, files: Files, moment: &Moment, path: &str) -> Result<()> {
    let page = lookback_pictures::page(Scenario::from_files(files)?)?;
    let scenario = &page.scenario;
    let (history, position) = (scenario.history(moment.vars(scenario))?, moment.position(scenario)?);
    let mut state = history[position].clone();

    // The open file is compiled where it belongs, even if this step has another version in that place.
    let last = history.len() - 1;
    let stands_for = |at| replacements(scenario, at).into_iter().find(|(_, source)| source.as_deref() == Some(path));
    let target = (0..=last).find_map(stands_for).map_or(path.to_owned(), |(target, _)| target);
    let mut files = state.runner.files().clone();
    if let Some(bytes) = scenario.runner.files().get(path) {
        files.insert(&target, bytes.clone());
    }
    state.runner.set_files(files);

    let found = match state.project() {
        Ok(project) => {
            inspection.names = Some(names(&project, &state.database));
            compile(&mut inspection.branches, &project, &state, &target)
        }
        Err(error) => vec![fault::of(&error)],
    };
    for fault in found {
        let is_open = fault.file.as_ref() == Some(&target);
        let file = if is_open { Some(path.to_owned()) } else { written_in(scenario, position, &fault) };
        add(inspection, Fault { file, ..fault });
    }

    let shown = scenario.script.steps.iter().zip(&history).enumerate().filter(|(_, (step, _))| !step.hidden);
    for (number, (at, (_, state))) in shown.enumerate() {
        for fault in state.errors.iter().map(fault::of) {
            add(inspection, Fault { file: written_in(scenario, at, &fault), step: Some(number), ..fault });
        }
    }
    // These find what only the page and the checks would, such as a control without its var.
    if inspection.faults.is_empty() && ["scenario.yml", "dbt_project.yml"].contains(&path) {
        page.sketch(&[])?;
    }
    Ok(())
}

fn written_in(scenario: &Scenario, position: usize, fault: &Fault) -> Option<String> {
    let file = fault.file.clone()?;
    replacements(scenario, position).remove(&file).flatten().or(Some(file))
}

fn compile(branches: &mut Vec<Branch>, project: &Project, state: &Playthrough, path: &str) -> Vec<Fault> {
    let outline = project.outline();
    let Some(position) = outline.iter().position(|node| node.path == path && path.ends_with(".sql")) else {
        return Vec::new();
    };
    let (node, runner) = (&outline[position], &state.runner);
    if node.materialized != "incremental" {
        let compiled = runner.check(project, position, &state.database, false);
        branches.push(Branch { run: None, sql: compiled.sql });
        return compiled.error.iter().map(fault::of).collect();
    }
    // A watermark that Jinja reads must be the one that this step's run read.
    let run = state.run_in_this_step(&node.name).filter(|run| run.write.incremental);
    let mut with_table = run.map_or(&state.database, |run| &run.write.before).clone();
    let mut without_table = with_table.clone();
    without_table.remove(&node.relation);

    let first = runner.check(project, position, &without_table, false);
    if let Some(fields) = &first.fields
        && with_table.relation(&node.relation).is_none()
    {
        with_table.ensure_schema(&node.relation.schema);
        // Without this table the incremental branch is only parsed, which is all that is lost.
        with_table.put_table(&node.relation, &Table::empty(fields)).ok();
    }
    let later = runner.check(project, position, &with_table, true);

    let mut faults: Vec<Fault> = Vec::new();
    for (run, compiled) in [(RunKind::First, first), (RunKind::Incremental, later)] {
        branches.push(Branch { run: Some(run), sql: compiled.sql });
        let Some(fault) = compiled.error.as_ref().map(fault::of) else { continue };
        let is_in_both = |known: &Fault| fault::is_same(known, &fault);
        match faults.first_mut() {
            Some(known) if is_in_both(known) => known.run = None,
            _ => faults.push(Fault { run: Some(run), ..fault }),
        }
    }
    // With no table to bind the second branch against, nothing says that it is free of the first one's mistake.
    if with_table.relation(&node.relation).is_none() {
        faults.iter_mut().filter(|fault| fault.run == Some(RunKind::First)).for_each(|fault| fault.run = None);
    }
    faults
}

fn names(project: &Project, database: &Database) -> Names {
    let table = |name: &Name| {
        let fields = match database.relation(name) {
            Some(Relation::Table { rows, .. }) => rows.fields().to_vec(),
            Some(Relation::View { sql }) => database.describe(sql).unwrap_or_default(),
            None => Vec::new(),
        };
        TableNames { name: name.to_string(), reference: None, source: None, columns: headers(&Table::empty(&fields)) }
    };
    let (outline, mut tables) = (project.outline(), Vec::new());
    for node in &outline {
        match node.kind {
            "source" => {
                let source = Some(vec![node.owner.clone(), node.name.clone()]);
                tables.push(TableNames { source, ..table(&node.relation) });
            }
            "model" | "seed" | "snapshot" => {
                tables.push(TableNames { reference: Some(node.name.clone()), ..table(&node.relation) });
            }
            _ => {}
        }
    }
    tables.extend(database.names().filter(|name| outline.iter().all(|node| node.relation != **name)).map(table));
    Names { tables, vars: Vars::names(project.vars()), macros: project.macro_names().map(str::to_owned).collect() }
}
