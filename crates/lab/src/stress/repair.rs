//! Looks for small changes with which the same search finds nothing.

use super::edits::{Clues, edited};
use super::hunt::Hunt;
use super::shrink::Counterexample;
use super::trial::Rig;
use super::world::World;
use super::{Fault, Repair, RepairKind, StressStatus};
use lookback_dbt::Files;
use lookback_sql::Result;
use std::collections::{BTreeMap, VecDeque};

const KINDS: [RepairKind; 4] = [RepairKind::Column, RepairKind::Operator, RepairKind::Window, RepairKind::Coalesce];
const MOST_CANDIDATES: usize = 200;
const MOST_SEARCHES: usize = 8;
const MOST_OFFERED: usize = 2;
const CONTEXT_LINES: usize = 2;

pub(super) struct Repairs {
    pub found: Vec<Repair>,
    rig: Rig,
    original: Option<Hunt>,
    /// The smallest changes come first.
    candidates: VecDeque<Candidate>,
    /// Histories that broke the model or an earlier candidate. They dismiss most candidates at little cost.
    known: Vec<Counterexample>,
    current: Option<(Candidate, Hunt)>,
    searches: usize,
}

#[derive(Clone)]
struct Candidate {
    kinds: Vec<RepairKind>,
    files: Files,
}

impl Repairs {
    pub fn new(hunt: &Hunt) -> Self {
        let rig = hunt.rig.clone();
        let events = hunt.counterexamples().flat_map(|found| &found.history.runs).flat_map(|run| &run.events);
        let mut nulls: Vec<_> =
            events.filter_map(|it| Some(rig.world.sources[it.source].fields[it.null?].name.clone())).collect();
        nulls.dedup();
        let World { period, max_late, .. } = rig.world;
        let only_ties = hunt.counterexamples().all(|found| found.timeline.faults.contains(&Fault::Tie));
        let windows = only_ties.then_some(period).into_iter().chain([max_late, max_late + period]).collect();
        let clues = Clues { nulls, windows };
        let mut candidates = vec![Candidate { kinds: Vec::new(), files: rig.subject.runner.files().clone() }];
        let mut next = 0;
        while let Some(base) = candidates.get(next).filter(|_| candidates.len() < MOST_CANDIDATES).cloned() {
            next += 1;
            for kind in
                KINDS.into_iter().filter(|kind| base.kinds.last().is_none_or(|last| (*last as u8) < *kind as u8))
            {
                let kinds = [base.kinds.as_slice(), &[kind]].concat();
                let changed = edited(&rig, &base.files, kind, &clues).into_iter();
                candidates.extend(changed.map(|files| Candidate { kinds: kinds.clone(), files }));
            }
        }
        Self {
            found: Vec::new(),
            original: hunt.on_files(rig.subject.runner.files().clone()).ok(),
            candidates: candidates.into_iter().skip(1).take(MOST_CANDIDATES).collect(),
            known: hunt.counterexamples().cloned().collect(),
            current: None,
            searches: 0,
            rig,
        }
    }

    /// How many histories the change that is being tried has survived.
    pub fn histories(&self) -> u32 {
        self.current.as_ref().map_or(0, |(_, hunt)| hunt.histories())
    }

    /// Does a little work, and says whether there was any left.
    pub fn step(&mut self) -> bool {
        let Some((candidate, mut hunt)) = self.current.take() else {
            let is_wanted = self.found.len() < MOST_OFFERED && self.searches < MOST_SEARCHES;
            let Some(candidate) = self.candidates.pop_front().filter(|_| is_wanted) else { return false };
            // A change that does not even compile is no repair, and no news.
            self.current = self.screen(&candidate).ok().flatten().map(|hunt| (candidate, hunt));
            self.searches += usize::from(self.current.is_some());
            return true;
        };
        match hunt.step() {
            Ok(_) if hunt.is_broken() => self.known.extend(hunt.counterexamples().cloned()),
            Ok(true) => self.current = Some((candidate, hunt)),
            Ok(false) if hunt.status() == StressStatus::Survived => self.offer(candidate, hunt.histories()),
            _ => {}
        }
        true
    }

    /// A search of the changed model, if it survives the histories that are known to matter.
    fn screen(&self, candidate: &Candidate) -> Result<Option<Hunt>> {
        let Some(original) = &self.original else { return Ok(None) };
        let hunt = original.on_files(candidate.files.clone())?;
        for known in &self.known {
            if !hunt.withstands(known)? {
                return Ok(None);
            }
        }
        Ok(Some(hunt))
    }

    fn offer(&mut self, Candidate { kinds, files }: Candidate, histories: u32) {
        self.candidates.retain(|other| !kinds.iter().all(|kind| other.kinds.contains(kind)));
        let (before, mut diff, mut changed) = (self.rig.subject.runner.files(), String::new(), BTreeMap::new());
        for path in files.paths().filter(|path| files.get(path) != before.get(path)) {
            let new = files.text(path).unwrap_or_default();
            diff.push_str(&unified_diff(path, &before.text(path).unwrap_or_default(), &new));
            changed.insert(path.to_owned(), new);
        }
        self.found.push(Repair { kinds, diff, files: changed, histories });
    }
}

/// One hunk, for texts that have as many lines.
fn unified_diff(path: &str, old: &str, new: &str) -> String {
    let pairs: Vec<_> = old.split_inclusive('\n').zip(new.split_inclusive('\n')).collect();
    let differs = |(old, new): &(&str, &str)| old != new;
    let first = pairs.iter().position(differs).unwrap_or(0).saturating_sub(CONTEXT_LINES);
    let end = pairs.len().min(pairs.iter().rposition(differs).unwrap_or(0) + 1 + CONTEXT_LINES);
    let range = format!("{},{}", first + 1, end - first);
    let mut diff = format!("--- a/{path}\n+++ b/{path}\n@@ -{range} +{range} @@\n");
    let mut push = |sign: char, line: &str| {
        diff.push_str(&format!(
            "{sign}{line}{}",
            if line.ends_with('\n') { "" } else { "\n\\ No newline at end of file\n" }
        ));
    };
    for run in pairs[first..end].chunk_by(|a, b| differs(a) == differs(b)) {
        run.iter().for_each(|pair| push(if differs(pair) { '-' } else { ' ' }, pair.0));
        run.iter().filter(|pair| differs(pair)).for_each(|pair| push('+', pair.1));
    }
    diff
}
