//! Reads the cells of a column of times.

use super::NULL;
use crate::zone::Zone;
use lookback_intake::{Time, TimeForm};

/// One column of times, and how it has written them so far.
pub(super) struct TimeColumn {
    pub at: usize,
    pub zone: Zone,
    /// A bit for each `TimeForm`.
    forms: u8,
}

/// One time, told two ways.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub instant: i64,
    /// What the clocks of the column's zone show then.
    pub local: i64,
}

impl Reading {
    pub const NULL: Self = Self { instant: NULL, local: NULL };
}

impl TimeColumn {
    pub fn new(at: usize, zone: Zone) -> Self {
        Self { at, zone, forms: 0 }
    }

    /// None beyond the year 9999.
    pub fn read(&mut self, Time { micros, form }: Time) -> Option<Reading> {
        self.forms |= 1 << form as u8;
        Some(match form {
            TimeForm::Local | TimeForm::Serial => Reading { instant: self.zone.instant_of(micros)?, local: micros },
            TimeForm::Zoned | TimeForm::Epoch => Reading { instant: micros, local: self.zone.local_time(micros)? },
        })
    }

    pub fn has(&self, form: TimeForm) -> bool {
        self.forms >> form as u8 & 1 == 1
    }

    /// Whether some of its times say which instant they are.
    pub fn has_instants(&self) -> bool {
        self.has(TimeForm::Zoned) || self.has(TimeForm::Epoch)
    }
}
