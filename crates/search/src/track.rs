//! The search for one fault, and when it has seen enough.

use crate::random::Random;
use crate::shrink::Counterexample;
use crate::{Fault, SetAside};

/// The fewest judged histories on which a fault is said to be survived. A search plays them whatever it was asked.
pub(crate) const ENOUGH: u32 = 20;
/// The shrinker can stop short of the smallest history, so this many smaller ones are played after a failure.
const SECOND_LOOKS: u32 = 60;

pub(crate) struct Track {
    pub fault: Fault,
    /// Whether it decides the status. The others are tried briefly, and only listed.
    pub is_chosen: bool,
    /// Those that were judged.
    pub histories: u32,
    pub set_aside: SetAside,
    pub reached: bool,
    pub smallest: Option<Counterexample>,
    /// Its own, so that its histories do not depend on which other faults are chosen.
    pub random: Random,
    pub second_looks: u32,
    /// Whether the long history is still to be played.
    pub owes_long_history: bool,
    /// Whether the generator has nothing new to offer.
    pub ran_dry: bool,
}

impl Track {
    pub fn new(fault: Fault, is_chosen: bool, seed: u32) -> Self {
        Self {
            fault,
            is_chosen,
            histories: 0,
            set_aside: SetAside::default(),
            reached: false,
            smallest: None,
            random: Random(u64::from(seed) << 8 | fault as u64),
            second_looks: 0,
            owes_long_history: false,
            ran_dry: false,
        }
    }

    /// Whether more histories would be wasted on it.
    pub fn is_spent(&self) -> bool {
        let second_looks = if self.is_chosen { SECOND_LOOKS } else { 0 };
        match self.smallest {
            Some(_) => self.ran_dry || self.second_looks >= second_looks,
            None => (self.ran_dry && !self.owes_long_history) || self.set_aside.total() > 150 + 4 * self.histories,
        }
    }

    /// Whether surviving means something: it had enough histories, or all that there are, and most could be judged.
    pub fn is_tested(&self) -> bool {
        let doubtful = self.set_aside.order_dependent + self.set_aside.failed;
        (self.histories >= ENOUGH || self.ran_dry) && self.histories > doubtful
    }

    /// Whether so many histories leave the model empty that the next should start from rows that do not.
    pub fn needs_caution(&self) -> bool {
        self.set_aside.empty > 5 + self.histories / 2
    }
}
