//! What the windows that have been played come to.

use crate::history::Runs;
use crate::pass::Measured;
use crate::windows::{Reach, round_up, seconds};
use lookback_changes::OwnWindow;
use lookback_report::sweep::ReplayVerdict;
use std::collections::BTreeMap;

pub struct Findings {
    own: Option<OwnWindow>,
    reach: Reach,
    runs: Runs,
    /// By window. `None` is a model that has none.
    pub measured: BTreeMap<Option<i64>, Measured>,
    /// The windows that only the verdict needed, and whether each ends wrong.
    pub probed: BTreeMap<i64, bool>,
}

pub enum Judgement {
    /// This window has to be played first.
    Needs(i64),
    Is(ReplayVerdict, Blamed),
}

/// The window whose first fault best explains a verdict.
pub enum Blamed {
    Nothing,
    Own,
    Window(i64),
    /// It leaves no row out.
    Everything(i64),
}

impl Findings {
    pub fn new(own: Option<OwnWindow>, reach: Reach, runs: Runs) -> Self {
        Self { own, reach, runs, measured: BTreeMap::new(), probed: BTreeMap::new() }
    }

    pub fn own_length(&self) -> Option<i64> {
        self.own.map(|own| own.length)
    }

    /// Only once the model's own window has been played.
    pub fn verdict(&self) -> Judgement {
        let own = &self.measured[&self.own_length()];
        let verdict = match (self.narrowest_right(), self.own) {
            _ if own.is_unsound => ReplayVerdict::RefreshWrong,
            _ if !own.is_wrong && own.expected_rows == 0 => ReplayVerdict::NoRows,
            _ if !own.is_wrong && self.runs.count == 1 => ReplayVerdict::OneRun,
            _ if !own.is_wrong => ReplayVerdict::Right,
            (Some(length), _) => {
                ReplayVerdict::Window { window_seconds: seconds(length), rereads_all: length >= self.reach.span }
            }
            (None, Some(window)) => return self.beyond_those_played(window),
            (None, None) => ReplayVerdict::NoWindow { rereads_all_mends: false },
        };
        Judgement::Is(verdict, if own.is_wrong { Blamed::Own } else { Blamed::Nothing })
    }

    /// The narrowest from which every wider one ends right.
    fn narrowest_right(&self) -> Option<i64> {
        self.measured.iter().rev().take_while(|(_, it)| !it.is_wrong).filter_map(|(window, _)| *window).last()
    }

    /// If a window that covers the latest row ends wrong, it is not lateness that is at fault.
    fn beyond_those_played(&self, own: OwnWindow) -> Judgement {
        let widest = self.measured.keys().copied().max().flatten().unwrap_or_default();
        let (covering, everything) = (self.covering(own).max(widest), round_up(self.reach.span + self.runs.every, own));
        let is_wrong = |length: i64| if length <= widest { Some(true) } else { self.probed.get(&length).copied() };
        let no_window = |rereads_all_mends| ReplayVerdict::NoWindow { rereads_all_mends };
        match (is_wrong(covering), is_wrong(everything)) {
            (None, _) => Judgement::Needs(covering),
            (Some(false), _) => {
                let verdict =
                    ReplayVerdict::Wider { window_seconds: seconds(widest), enough_seconds: seconds(covering) };
                Judgement::Is(verdict, Blamed::Window(widest))
            }
            (Some(true), None) => Judgement::Needs(everything),
            (Some(true), Some(false)) => Judgement::Is(no_window(true), Blamed::Window(covering)),
            (Some(true), Some(true)) => Judgement::Is(no_window(false), Blamed::Everything(everything)),
        }
    }

    /// A window that is counted from the clock needs one run more than one that is counted from a watermark.
    fn covering(&self, own: OwnWindow) -> i64 {
        round_up(self.reach.lateness.unwrap_or(self.reach.span) + self.runs.every, own)
    }

    /// The windows that a fix may need, the narrowest first.
    pub fn promising(&self) -> Vec<i64> {
        let Some(own) = self.own else { return Vec::new() };
        let latest = self.reach.lateness.map(|lateness| round_up(lateness, own));
        let played = self.narrowest_right().filter(|&length| length < self.reach.span);
        let mut lengths: Vec<_> = [played, latest, Some(self.covering(own))].into_iter().flatten().collect();
        lengths.sort_unstable();
        lengths.dedup();
        lengths
    }
}
