//! Puts what a lesson claims to the engine.

use super::quote::{Claim, Stage, quoted_in};
use crate::exercise::{self, Rubric};
use lookback_dbt::{Files, Vars};
use lookback_player::{Playthrough, Scenario};
use lookback_report::Edits;
use lookback_report::lesson::{Fault, Grade, GradeStatus, Proof};
use lookback_sql::{Error, ErrorKind, Place, Result};

const EXERCISE: &str = "exercise/";
const SOLUTION: &str = "solution/";

pub(super) fn prove(lesson: &Scenario, claims: &[Claim]) -> Result<Vec<Proof>> {
    let files = lesson.runner.files();
    let exercise = under(files, EXERCISE);
    let exercise = if exercise.paths().next().is_some() { Some(read_exercise(exercise)?) } else { None };
    let (solution, mut solved) = (solution(files), None);
    if let Some(exercise) = &exercise
        && !solution.is_empty()
    {
        let mut start = exercise.start(Vars::default());
        exercise::lay_over(&mut start, solution.iter());
        solved = Some(read_exercise(start.runner.files().clone())?);
    }

    let mut proofs = vec![quotes_exist(files, claims)];
    let mut played = Vec::<(Stage, Vars, Vec<Playthrough>)>::new();
    for claim in claims {
        let (scenario, folder) = match claim.stage {
            Stage::Figure => (Some(lesson), ""),
            Stage::Exercise => (exercise.as_ref(), EXERCISE),
            Stage::Solution => (solved.as_ref(), SOLUTION),
        };
        let scenario = scenario.ok_or_else(|| {
            let error = ErrorKind::InvalidInput.error(format!("the quote `{}` needs the folder {folder}", claim.name));
            error.placed(Place::whole(super::FILE))
        })?;
        let known = played.iter().position(|(stage, vars, _)| *stage == claim.stage && *vars == claim.vars);
        if known.is_none() {
            let history = scenario.history(claim.vars.clone());
            let history = if claim.stage == Stage::Figure { history } else { history.map_err(in_exercise) };
            played.push((claim.stage, claim.vars.clone(), history?));
        }
        proofs.push(claim.prove(scenario, &played[known.unwrap_or(played.len() - 1)].2)?);
    }
    if let Some(exercise) = &exercise {
        proofs.extend(prove_exercise(exercise, &solution).map_err(in_exercise)?);
    }
    Ok(proofs)
}

/// A mistake in its pictures is found here, and not by the learner who opens it.
fn read_exercise(files: Files) -> Result<Scenario> {
    Ok(Scenario::from_files(files).and_then(lookback_pictures::page).map_err(in_exercise)?.scenario)
}

fn quotes_exist(files: &Files, claims: &[Claim]) -> Proof {
    let is_text = |path: &&str| {
        (path.starts_with("lesson.") && path.ends_with(".md")) || path.strip_prefix(EXERCISE) == Some(exercise::FILE)
    };
    let mut unknown = Vec::new();
    for path in files.paths().filter(is_text) {
        for (number, line) in (1..).zip(files.text(path).unwrap_or_default().lines()) {
            let missing = quoted_in(line).filter(|name| claims.iter().all(|claim| claim.name != *name));
            unknown.extend(missing.map(|name| format!("{{={name}}} at {path}:{number}")));
        }
    }
    Proof {
        name: "Each figure that a text quotes is in lesson.yml".to_owned(),
        passed: unknown.is_empty(),
        expected: "no unknown quote".to_owned(),
        actual: if unknown.is_empty() { "no unknown quote".to_owned() } else { unknown.join(", ") },
    }
}

fn prove_exercise(exercise: &Scenario, solution: &Edits) -> Result<Vec<Proof>> {
    let rubric = Rubric::read(exercise)?;
    let proof = |name: &str, wanted: GradeStatus, expected: &str, edits: &Edits| {
        let grade = exercise::grade(exercise, &rubric, edits)?;
        // What Lookback cannot run is not known to be wrong.
        let is_known = !grade.feedback.iter().any(|feedback| matches!(feedback.fault, Fault::Unsupported { .. }));
        let passed = grade.status == wanted && is_known;
        Ok::<_, Error>(Proof { name: name.to_owned(), passed, expected: expected.to_owned(), actual: in_words(&grade) })
    };
    let mut proofs = vec![proof("The exercise fails as it starts", GradeStatus::Failed, "failed", &Edits::new())?];
    let name = "The solution passes, within par";
    let stray: Vec<_> = solution.keys().filter(|path| !rubric.exercise.edit.contains(path)).cloned().collect();
    if !stray.is_empty() {
        let (expected, actual) = ("only files that `edit` lists".to_owned(), stray.join(", "));
        proofs.push(Proof { name: name.to_owned(), passed: false, expected, actual });
    } else if !solution.is_empty() {
        proofs.push(proof(name, GradeStatus::Passed, "passed", solution)?);
    }
    Ok(proofs)
}

fn in_words(grade: &Grade) -> String {
    let read = format!("{} rows read", grade.rows_read);
    match (grade.feedback.first().map(|first| (first.step, &first.fault)), grade.par) {
        (Some((step, Fault::Unsupported { message })), _) => format!("unsupported at step {step}: {message}"),
        (Some((step, _)), _) => format!("failed at step {step}"),
        (None, Some(par)) if grade.status == GradeStatus::OverPar => format!("over par: {read}, and par is {par}"),
        (None, _) => format!("passed, with {read}"),
    }
}

/// The files of a folder, by their paths from it.
fn under(files: &Files, folder: &str) -> Files {
    let mut inside = Files::default();
    for (path, bytes) in files.paths().filter_map(|path| Some((path.strip_prefix(folder)?, files.get(path)?))) {
        inside.insert(path, bytes.clone());
    }
    inside
}

fn solution(files: &Files) -> Edits {
    let inside = under(files, SOLUTION);
    inside.paths().map(|path| (path.to_owned(), inside.text(path))).collect()
}

/// The exercise's paths start at its own folder, and would otherwise be taken for the live figure's.
fn in_exercise(error: Error) -> Error {
    error.context("in exercise/")
}
