//! Shares the histories among the faults, and keeps the smallest that breaks the model for each.

use super::calibrate::calibrate;
use super::generate::generate;
use super::history::History;
use super::random::Random;
use super::settings::Settings;
use super::shrink::Counterexample;
use super::timeline::Timeline;
use super::trial::{Rig, Trial};
use super::{Fault, SetAside, StressStatus};
use lookback_sql::Result;
use std::collections::BTreeSet;

/// So many draws in a row that give nothing new mean that a fault has no more histories to offer.
const PATIENCE: usize = 1_000;
/// The shrinker can stop short of the smallest history, so this many smaller ones are played after a failure.
const SECOND_LOOKS: u32 = 60;

pub(super) struct Hunt {
    pub rig: Rig,
    /// Ordinary rows, each chosen fault that applies, then their combinations.
    pub tracks: Vec<Track>,
    pub order_dependent: Option<Vec<String>>,
    pub set_aside: SetAside,
    pub settings: Settings,
    is_finished: bool,
    faults: Vec<Fault>,
    seen: BTreeSet<u64>,
    is_calibrated: bool,
}

/// The search for one fault.
pub(super) struct Track {
    pub fault: Fault,
    pub histories: u32,
    pub reached: bool,
    pub smallest: Option<Counterexample>,
    /// Its own, so that its histories do not depend on which other faults are chosen.
    random: Random,
    wasted: u32,
    second_looks: u32,
    is_spent: bool,
}

impl Hunt {
    pub fn new(rig: Rig, settings: &Settings) -> Self {
        let faults: Vec<_> =
            settings.faults.iter().copied().filter(|fault| rig.world.needs(*fault).is_none()).collect();
        let all =
            [Fault::Ordinary].into_iter().chain(faults.clone()).chain((faults.len() > 1).then_some(Fault::Combined));
        let track = |fault| Track {
            fault,
            histories: 0,
            reached: false,
            smallest: None,
            random: Random(u64::from(settings.seed) << 8 | fault as u64),
            wasted: 0,
            second_looks: 0,
            is_spent: false,
        };
        Self {
            rig,
            tracks: all.map(track).collect(),
            order_dependent: None,
            set_aside: SetAside::default(),
            settings: settings.clone(),
            is_finished: false,
            faults,
            seen: BTreeSet::new(),
            is_calibrated: false,
        }
    }

    pub fn histories(&self) -> u32 {
        self.tracks.iter().map(|track| track.histories).sum()
    }

    pub fn counterexamples(&self) -> impl Iterator<Item = &Counterexample> {
        self.tracks.iter().filter_map(|track| track.smallest.as_ref())
    }

    pub fn is_broken(&self) -> bool {
        self.counterexamples().next().is_some()
    }

    /// The verdict so far. It is `Inconclusive` until the last history has been played, unless one breaks the model.
    pub fn status(&self) -> StressStatus {
        let SetAside { empty, order_dependent, failed, .. } = self.set_aside;
        if self.is_broken() {
            StressStatus::Broken
        } else if self.is_finished && self.histories() > empty + order_dependent + failed {
            StressStatus::Survived
        } else {
            StressStatus::Inconclusive
        }
    }

    /// Plays one history, and says whether there was one left to play.
    pub fn step(&mut self) -> Result<bool> {
        if !std::mem::replace(&mut self.is_calibrated, true) {
            calibrate(&mut self.rig)?;
        }
        let Some(at) = self.next_track() else {
            self.is_finished = true;
            return Ok(false);
        };
        match (0..PATIENCE).find_map(|_| self.draw(at)) {
            Some((history, timeline)) => self.play(at, history, &timeline)?,
            None => self.tracks[at].is_spent = true,
        }
        let track = &mut self.tracks[at];
        track.is_spent |= track.wasted > 150 + 4 * track.histories || track.second_looks >= SECOND_LOOKS;
        Ok(true)
    }

    /// Ordinary rows have their share first. The faults then take turns, and make up for any that runs dry.
    fn next_track(&self) -> Option<usize> {
        if self.settings.is_quick && self.is_broken() {
            return None;
        }
        let share = self.settings.histories.div_ceil(self.tracks.len() as u32);
        let live = || self.tracks.iter().enumerate().filter(|(_, track)| !track.is_spent);
        if let Some((at, _)) = live().find(|(_, track)| track.smallest.is_some()) {
            return Some(at);
        }
        if self.tracks[0].smallest.is_some() {
            return None;
        }
        if !self.tracks[0].is_spent && self.tracks[0].histories < share {
            return Some(0);
        }
        let is_broken = self.is_broken();
        let is_due = |track: &Track| match track.fault {
            Fault::Combined if is_broken => false,
            _ if is_broken => track.histories < share,
            _ => self.histories() < self.settings.histories || track.histories == 0,
        };
        live().filter(|(_, track)| is_due(track)).min_by_key(|(_, track)| track.histories).map(|(at, _)| at)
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
        let history = generate(&self.rig.world, &faults, &mut track.random);
        let timeline = Timeline::of(&self.rig.world, &history);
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

    fn play(&mut self, at: usize, history: History, timeline: &Timeline) -> Result<()> {
        let (trial, allowed) = (self.rig.judge(timeline)?, self.allowed(at));
        self.tracks[at].second_looks += u32::from(self.tracks[at].smallest.is_some());
        let counts = match trial {
            Trial::Survived(_) => {
                self.look_closer(at, &history, timeline);
                true
            }
            Trial::Broken(failure) => match Counterexample::new(&self.rig.world, history, failure, &allowed) {
                Some(found) => {
                    self.keep(if self.settings.is_quick { found } else { found.shrunk(&self.rig, &allowed)? });
                    true
                }
                None => {
                    self.set_aside.empty += 1;
                    false
                }
            },
            Trial::Empty => {
                self.set_aside.empty += 1;
                false
            }
            Trial::OrderDependent(columns) => {
                self.set_aside.order_dependent += 1;
                self.note_order(columns);
                false
            }
            Trial::Failed(error) => {
                self.set_aside.failed += 1;
                self.set_aside.message.get_or_insert_with(|| error.to_string());
                false
            }
        };
        let track = &mut self.tracks[at];
        *if counts { &mut track.histories } else { &mut track.wasted } += 1;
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
        let Some(last) = timeline.steps.last().filter(|_| asks_reach || asks_order) else { return };
        let Ok(result) = self.rig.build(last, false) else { return };
        let unlike = |other: Result<_>| self.rig.unlike(&result, &other.ok()?).ok()?;
        if asks_reach {
            let plain = Timeline::of(&self.rig.world, &history.without_faults());
            let changed = plain.steps.last().and_then(|last| unlike(self.rig.build(last, false))).is_some();
            // A row that comes again should change nothing, so it is enough that the model has rows.
            self.tracks[at].reached = changed || (fault == Fault::Retry && !result.is_empty());
        }
        if let Some(columns) = asks_order.then(|| unlike(self.rig.build(last, true))).flatten() {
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
