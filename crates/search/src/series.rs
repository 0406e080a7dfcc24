//! Shares the histories among the faults, and keeps the smallest that breaks the model for each.

use crate::calibrate::calibrate;
use crate::generate::generate;
use crate::history::History;
use crate::long::long_history;
use crate::settings::{FAULTS, Settings};
use crate::shrink::Counterexample;
use crate::space::HistorySpace;
use crate::timeline::Timeline;
use crate::track::{ENOUGH, Track};
use crate::trial::{Trial, TrialRunner};
use crate::{Doubt, Fault, SetAside, StressStatus};
use lookback_sql::Result;
use std::collections::BTreeSet;

/// So many draws in a row that give nothing new mean that a fault has no more histories to offer.
const PATIENCE: usize = 1_000;
/// A fault that was not chosen gets one history for so many that were asked for.
const HISTORIES_PER_GLANCE: u32 = 25;

pub(crate) struct TrialSeries {
    pub trials: TrialRunner,
    pub settings: Settings,
    /// Ordinary rows, each chosen fault that applies, their combinations, then the faults that were not chosen.
    pub tracks: Vec<Track>,
    pub order_dependent: Option<Vec<String>>,
    /// The chosen faults that apply.
    faults: Vec<Fault>,
    seen: BTreeSet<u64>,
    is_calibrated: bool,
    is_finished: bool,
}

impl TrialSeries {
    pub fn new(trials: TrialRunner, settings: &Settings) -> Self {
        let (chosen, applies) = (settings.chosen(&trials.space), |fault: &Fault| trials.space.needs(*fault).is_none());
        let faults: Vec<_> = chosen.iter().copied().filter(applies).collect();
        let decisive =
            [Fault::Ordinary].into_iter().chain(faults.clone()).chain((faults.len() > 1).then_some(Fault::Combined));
        let mut tracks: Vec<_> = decisive.map(|fault| Track::new(fault, true, settings.seed)).collect();
        // One long history has ordinary rows, and another all the chosen faults.
        let last = tracks.len() - 1;
        tracks[last].owes_long_history = tracks[last].fault != Fault::EmptyStart;
        tracks[0].owes_long_history = true;
        if settings.tries_others && !settings.is_quick {
            let others = FAULTS.into_iter().map(|(fault, _)| fault).filter(|fault| !chosen.contains(fault));
            tracks.extend(others.filter(applies).map(|fault| Track::new(fault, false, settings.seed)));
        }
        Self {
            trials,
            settings: settings.clone(),
            tracks,
            order_dependent: None,
            faults,
            seen: BTreeSet::new(),
            is_calibrated: false,
            is_finished: false,
        }
    }

    /// The same series on a changed model. No history is played yet.
    ///
    /// The sources keep their roles and the runs their period, but histories follow the changed model's windows. Only
    /// the chosen faults are played, and it ends at the first failure, which is not shrunk.
    pub fn again_with(&self, changed: TrialRunner) -> Result<Self> {
        let mut settings = self.settings.clone();
        (settings.run_every, settings.is_quick) = (Some(self.trials.space.period), true);
        let space = HistorySpace::study(&changed.subject, &settings, &self.trials.space.sources)?;
        Ok(Self::new(TrialRunner::new(changed.subject, space)?, &settings))
    }

    pub fn chosen(&self) -> impl Iterator<Item = &Track> {
        self.tracks.iter().filter(|track| track.is_chosen)
    }

    /// The judged histories of the chosen faults.
    pub fn histories(&self) -> u32 {
        self.chosen().map(|track| track.histories).sum()
    }

    /// How many of them it means to play.
    pub fn total(&self) -> u32 {
        self.settings.histories.max(ENOUGH * self.chosen().count() as u32)
    }

    pub fn set_aside(&self) -> SetAside {
        self.chosen().fold(SetAside::default(), |sum, track| sum.plus(&track.set_aside))
    }

    /// Those of the chosen faults.
    pub fn counterexamples(&self) -> impl Iterator<Item = &Counterexample> {
        self.chosen().filter_map(|track| track.smallest.as_ref())
    }

    pub fn is_broken(&self) -> bool {
        self.counterexamples().next().is_some()
    }

    /// The verdict so far. It is `Inconclusive` until the last history has been played, unless one breaks the model.
    pub fn status(&self) -> StressStatus {
        match self.doubt() {
            Some(_) => StressStatus::Inconclusive,
            None if self.is_broken() => StressStatus::Broken,
            None => StressStatus::Survived,
        }
    }

    /// Why finding nothing is no verdict.
    pub fn doubt(&self) -> Option<Doubt> {
        if self.is_broken() {
            return None;
        }
        if !self.is_finished {
            return Some(Doubt::Stopped);
        }
        let set_aside = self.set_aside();
        if self.histories() <= set_aside.total() {
            return Some(set_aside.main_reason());
        }
        // Some faults cannot be combined at all.
        let untested = self.chosen().find(|track| !track.is_tested() && track.fault != Fault::Combined);
        untested.map(|track| track.set_aside.main_reason()).or(self.trials.space.has_high_limit.then_some(Doubt::Limit))
    }

    /// Plays one history, and says whether there was one left to play.
    pub fn step(&mut self) -> Result<bool> {
        if !std::mem::replace(&mut self.is_calibrated, true) {
            calibrate(&mut self.trials, self.settings.run_every.is_none())?;
        }
        let Some(at) = self.next_track() else {
            self.is_finished = true;
            return Ok(false);
        };
        // Small histories go first, as what they find is quicker to shrink.
        let track = &self.tracks[at];
        if track.owes_long_history && track.smallest.is_none() && (track.ran_dry || track.histories >= self.share() / 2)
        {
            self.play_long(at)?;
        } else if let Some((history, timeline)) = (0..PATIENCE).find_map(|_| self.draw(at)) {
            let trial = self.trials.judge(&timeline)?;
            if matches!(trial, Trial::Survived(_)) {
                self.look_closer(at, &history, &timeline);
            }
            self.record(at, history, trial)?;
        } else {
            self.tracks[at].ran_dry = true;
        }
        Ok(true)
    }

    fn share(&self) -> u32 {
        self.total().div_ceil(self.chosen().count() as u32)
    }

    /// Ordinary rows have their share first. The faults then take turns, and make up for any that runs dry.
    fn next_track(&self) -> Option<usize> {
        let (share, is_broken, is_quick) = (self.share(), self.is_broken(), self.settings.is_quick);
        let live = || self.tracks.iter().enumerate().filter(|(_, track)| !track.is_spent());
        if is_quick && is_broken {
            return None;
        }
        if let Some((at, _)) = live().find(|(_, track)| track.smallest.is_some()) {
            return Some(at);
        }
        if self.tracks[0].smallest.is_some() {
            return None;
        }
        if !is_quick && !self.tracks[0].is_spent() && self.tracks[0].histories < share {
            return Some(0);
        }
        let is_short = self.histories() < self.total();
        let is_due = |track: &Track| match track.fault {
            _ if !track.is_chosen => track.histories < ENOUGH.max(self.settings.histories / HISTORIES_PER_GLANCE),
            Fault::Combined if is_broken => false,
            _ if is_broken => track.histories < share,
            _ => is_short || track.histories < ENOUGH || track.owes_long_history,
        };
        let due = live().filter(|(_, track)| is_due(track));
        due.min_by_key(|(_, track)| (!track.is_chosen, track.histories)).map(|(at, _)| at)
    }

    fn allowed(&self, at: usize) -> Vec<Fault> {
        match self.tracks[at].fault {
            Fault::Combined => self.faults.clone(),
            fault => vec![fault],
        }
    }

    /// A history that has the track's fault and no other, and that has not been played.
    fn draw(&mut self, at: usize) -> Option<(History, Timeline)> {
        let mut faults = self.allowed(at);
        let track = &mut self.tracks[at];
        while faults.len() > 3 || (faults.len() > 2 && track.random.one_in(2)) {
            faults.remove(track.random.below(faults.len()));
        }
        let history = generate(&self.trials.space, &faults, track.needs_caution(), &mut track.random);
        let timeline = Timeline::of(&self.trials.space, &history);
        let least = match track.fault {
            Fault::Ordinary => 0,
            Fault::Combined => 2,
            _ => 1,
        };
        let fits = timeline.faults.len() >= least && timeline.faults.iter().all(|fault| faults.contains(fault));
        let is_smaller = |known: &Counterexample| timeline.changes().count() + timeline.steps.len() < known.size()[0];
        (fits && track.smallest.as_ref().is_none_or(is_smaller) && self.seen.insert(timeline.fingerprint()))
            .then_some((history, timeline))
    }

    fn play_long(&mut self, at: usize) -> Result<()> {
        let (faults, track) = (self.allowed(at), &mut self.tracks[at]);
        track.owes_long_history = false;
        let history = long_history(&self.trials, &faults, self.settings.histories, &mut track.random);
        // What is not supported here, and is in a small history, is a size.
        let trial = self.trials.judge(&Timeline::of(&self.trials.space, &history)).unwrap_or_else(Trial::Failed);
        self.record(at, history, trial)
    }

    fn record(&mut self, at: usize, history: History, trial: Trial) -> Result<()> {
        let (allowed, track) = (self.allowed(at), &mut self.tracks[at]);
        track.second_looks += u32::from(track.smallest.is_some());
        match trial {
            Trial::Survived(_) => track.histories += 1,
            Trial::Broken(failure) => match Counterexample::new(&self.trials.space, history, failure, &allowed) {
                Some(found) => {
                    track.histories += 1;
                    self.keep(if self.settings.is_quick { found } else { found.shrunk(&self.trials, &allowed)? });
                }
                None => track.set_aside.empty += 1,
            },
            Trial::Empty => track.set_aside.empty += 1,
            Trial::OrderDependent(columns) => {
                track.set_aside.order_dependent += 1;
                self.note_order(columns);
            }
            Trial::Failed(error) => {
                track.set_aside.failed += 1;
                track.set_aside.message.get_or_insert_with(|| error.to_string());
            }
        }
        Ok(())
    }

    /// Files a counterexample under the faults that are left in it.
    fn keep(&mut self, found: Counterexample) {
        let fault = match found.timeline.faults[..] {
            [] => Fault::Ordinary,
            [only] => only,
            _ => Fault::Combined,
        };
        let Some(track) = self.tracks.iter_mut().find(|track| track.fault == fault) else { return };
        if track.smallest.as_ref().is_none_or(|known| found.size() < known.size()) {
            (track.smallest, track.reached) = (Some(found), true);
        }
    }

    /// Of a history that was survived: did its fault reach the model, and does the order of its rows matter?
    fn look_closer(&mut self, at: usize, history: &History, timeline: &Timeline) {
        let Track { fault, histories, reached, .. } = self.tracks[at];
        let reached = reached || matches!(fault, Fault::Ordinary | Fault::EmptyStart | Fault::Outage);
        self.tracks[at].reached = reached;
        let (asks_reach, asks_order) =
            (!reached && histories < 100, self.order_dependent.is_none() && histories % 16 == 0);
        if !asks_reach && !asks_order {
            return;
        }
        let Some(last) = timeline.steps.last() else { return };
        let Ok(result) = self.trials.build(last, false) else { return };
        let unlike = |other: Result<_>| self.trials.unlike(&result, &other.ok()?).ok()?;
        if asks_reach {
            let plain = Timeline::of(&self.trials.space, &history.without_faults());
            let changed = plain.steps.last().and_then(|last| unlike(self.trials.build(last, false))).is_some();
            // A row that comes again should change nothing, so it is enough that the model has rows.
            self.tracks[at].reached = changed || (fault == Fault::Retry && !result.is_empty());
        }
        if let Some(columns) = asks_order.then(|| unlike(self.trials.build(last, true))).flatten() {
            self.note_order(columns);
        }
    }

    fn note_order(&mut self, columns: Vec<String>) {
        let known = self.order_dependent.get_or_insert_default();
        known.extend(columns);
        known.sort();
        known.dedup();
    }
}
