//! A lesson: a scenario with a place in the course, texts whose figures the engine can prove, and an exercise.

mod proof;
mod quote;
mod report;

pub use report::*;

use crate::Scenario;
use crate::report::Problem;
use crate::scenario::{FORMAT, each, text};
use lookback_dbt::Files;
use lookback_dbt::yaml::{self, Node};
use lookback_sql::{ErrorKind, Place, Result};
use quote::Claim;

const FILE: &str = "lesson.yml";

impl Scenario {
    /// What `lesson.yml` says, if the scenario has one.
    pub fn lesson(&self) -> Result<Option<Lesson>, Problem> {
        Ok(Outline::read(self.runner.files())?.map(|outline| outline.lesson))
    }

    /// Puts a lesson's quotes, its exercise and its solution to the engine. A scenario that is no lesson has no proofs.
    pub fn prove_lesson(&self) -> Result<Vec<Proof>, Problem> {
        Ok(Outline::read(self.runner.files())?.map_or(Ok(Vec::new()), |outline| proof::prove(self, &outline.claims))?)
    }
}

/// `lesson.yml`, with how each quote is computed.
struct Outline {
    lesson: Lesson,
    claims: Vec<Claim>,
}

impl Outline {
    fn read(files: &Files) -> Result<Option<Self>> {
        let keys = ["format", "order", "topic", "minutes", "requires", "panels", "quotes"];
        let Some(root) = document(files, FILE, &keys)? else { return Ok(None) };
        let quotes = root.get("quotes").map_or(Ok(&[][..]), Node::entries)?;
        let claims = quotes.iter().map(|(name, node)| Claim::read(name, node)).collect::<Result<Vec<_>>>()?;
        let lesson = Lesson {
            order: whole_number(root.require("order")?, 1)?,
            topic: text(Some(root.require("topic")?))?,
            minutes: whole_number(root.require("minutes")?, 1)?,
            requires: each(root.get("requires"), owned_text)?,
            panels: root.get("panels").map(owned_text).transpose()?,
            quotes: claims.iter().map(|claim| (claim.name.clone(), claim.quote.clone())).collect(),
        };
        Ok(Some(Self { lesson, claims }))
    }
}

/// The root of a YAML file in this version's format, with none but these keys; `None` when there is no such file.
pub(crate) fn document(files: &Files, path: &str, keys: &[&str]) -> Result<Option<Node>> {
    let Some(source) = files.text(path) else { return Ok(None) };
    let (root, start) = (yaml::parse(path, &source)?, "start the file with `format: 1`");
    if root.is_null() {
        return Err(ErrorKind::InvalidInput.error("the file is empty").placed(Place::whole(path)).help(start));
    }
    // The format comes first: a later one may have keys that this version does not know.
    let format = root.require("format").map_err(|error| error.help(start))?;
    if format.text()? != FORMAT.to_string() {
        let error = format.error(format!("this version of Lookback reads format {FORMAT} only"));
        return Err(error.help("write `format: 1`, or update Lookback"));
    }
    root.only_keys(keys)?;
    Ok(Some(root))
}

pub(crate) fn whole_number(node: &Node, least: u32) -> Result<u32> {
    let number = node.text()?.parse().ok().filter(|&number| number >= least);
    number.ok_or_else(|| node.error(format!("expected a whole number, {least} or more")))
}

/// The position of the step that a node gives by its number, from 1, among `count` steps.
pub(crate) fn step_position(node: &Node, count: usize, counting: &str) -> Result<usize> {
    match whole_number(node, 1)? as usize {
        number if number <= count => Ok(number - 1),
        number => {
            Err(node.error(format!("there is no step {number}")).help(format!("the last is {count}, {counting}")))
        }
    }
}

pub(crate) fn owned_text(node: &Node) -> Result<String> {
    node.text().map(str::to_owned)
}
