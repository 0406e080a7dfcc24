//! A lesson: a scenario with a place in the course, texts whose figures the engine can prove, and an exercise.

mod proof;
mod quote;

use crate::read::{document, owned_text, whole_number};
use lookback_dbt::Files;
use lookback_player::Scenario;
use lookback_player::script::text;
use lookback_report::lesson::{Lesson, Proof};
use lookback_sql::Result;
use lookback_yaml::{Node, each};
use quote::Claim;

const FILE: &str = "lesson.yml";

/// What `lesson.yml` says, if the scenario has one.
pub fn describe(scenario: &Scenario) -> Result<Option<Lesson>> {
    Ok(Outline::read(scenario.runner.files())?.map(|outline| outline.lesson))
}

/// Puts a lesson's quotes, its exercise and its solution to the engine. A scenario that is no lesson has no proofs.
pub fn prove(scenario: &Scenario) -> Result<Vec<Proof>> {
    Outline::read(scenario.runner.files())?.map_or(Ok(Vec::new()), |outline| proof::prove(scenario, &outline.claims))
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
