//! Changes alone, then in pairs, and so on: the smallest diff that works is the one to show.

use super::options::Part;
use super::{Changed, Clues, Draft, changed_files};
use lookback_dbt::Runner;
use lookback_report::Change;
use lookback_sql::Database;
use std::collections::{BTreeSet, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

/// The most changes in one diff.
const MOST_CHANGES: usize = 4;

pub struct Candidates {
    original: Runner,
    database: Database,
    model: String,
    clues: Clues,
    /// Changes still to be made, each with the draft to make it on.
    waiting: VecDeque<(Rc<Draft>, Combination, Change)>,
    /// What has been handed out, and can be built on.
    tried: VecDeque<(Runner, Combination)>,
    /// The combinations that worked. Any that holds one of them is only longer.
    accepted: Vec<Combination>,
    /// A hash of each project that has been handed out: two changes can come to the same text.
    seen: BTreeSet<u64>,
}

#[derive(Clone, Default)]
struct Combination {
    changes: Vec<Change>,
    parts: Vec<Part>,
}

impl Candidates {
    /// `database` must hold all that the model reads, with rows enough for it to give some.
    pub fn new(runner: &Runner, database: &Database, model: &str, clues: Clues) -> Self {
        Self {
            original: runner.clone(),
            database: database.clone(),
            model: model.to_owned(),
            clues,
            waiting: VecDeque::new(),
            tried: VecDeque::from([(runner.clone(), Combination::default())]),
            accepted: Vec::new(),
            seen: BTreeSet::new(),
        }
    }

    /// Says that the last one handed out worked.
    pub fn accept(&mut self) {
        self.accepted.extend(self.tried.pop_back().map(|(_, combination)| combination));
    }

    /// Rounding and rereading are two ways to one end, and each is worth showing. Two columns are not.
    fn is_needless(&self, combination: &Combination, next: &Change) -> bool {
        let kinds: Vec<_> = combination.changes.iter().chain([next]).map(Change::kind).collect();
        let has = |(change, part): (&Change, &Part)| match part {
            Part::Group => kinds.contains(&change.kind()),
            _ => combination.parts.contains(part),
        };
        self.accepted.iter().any(|known| known.changes.iter().zip(&known.parts).all(has))
    }

    fn build_on(&mut self, runner: &Runner, base: &Combination) {
        // A model that does not build has nothing to build on.
        let Ok(draft) = Draft::read(runner, &self.database, &self.model).map(Rc::new) else { return };
        let is_open =
            |part: &Part| base.parts.last().is_none_or(|last| last < part || (last == part && part.repeats()));
        for part in Part::ALL.into_iter().filter(is_open) {
            let combination = Combination { parts: [base.parts.as_slice(), &[part]].concat(), ..base.clone() };
            for change in draft.options(part, &self.clues).into_iter().filter(|it| !base.changes.contains(it)) {
                self.waiting.push_back((draft.clone(), combination.clone(), change));
            }
        }
    }

    fn is_new(&mut self, runner: &Runner) -> bool {
        let (mut hasher, files) = (DefaultHasher::new(), changed_files(self.original.files(), runner.files()));
        (&files, runner.vars().to_json().ok()).hash(&mut hasher);
        (!files.is_empty() || runner.vars() != self.original.vars()) && self.seen.insert(hasher.finish())
    }
}

impl Iterator for Candidates {
    type Item = Changed;

    fn next(&mut self) -> Option<Changed> {
        loop {
            let Some((draft, mut combination, change)) = self.waiting.pop_front() else {
                let (runner, base) = self.tried.pop_front().filter(|(_, base)| base.changes.len() < MOST_CHANGES)?;
                self.build_on(&runner, &base);
                continue;
            };
            if self.is_needless(&combination, &change) {
                continue;
            }
            let Some((runner, made)) = draft.apply(&change).filter(|(runner, _)| self.is_new(runner)) else { continue };
            combination.changes.push(made);
            let changes = combination.changes.clone();
            self.tried.push_back((runner.clone(), combination));
            return Some(Changed { runner, changes });
        }
    }
}
