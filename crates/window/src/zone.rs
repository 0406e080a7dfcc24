//! The zone of times that are written without one.

use crate::failure::{Failure, Result};
use crate::units::parse_time_of_day;
use lookback_intake::TimeZone;
use lookback_sql::time::DAY;

/// 1 January 2026.
const MIDWINTER: i64 = 20_454 * DAY;

#[derive(Clone, Copy)]
pub(crate) enum Zone {
    /// So far ahead of UTC, all year.
    Fixed(i64),
    Named(TimeZone),
}

impl Default for Zone {
    fn default() -> Self {
        Self::Fixed(0)
    }
}

impl Zone {
    /// Reads `UTC`, `Asia/Tokyo` or `+09:00`.
    pub fn parse(option: &str, text: &str) -> Result<Self> {
        let text = text.trim();
        let offset = |sign: char| parse_time_of_day(option, text.strip_prefix(sign)?).ok();
        if text.eq_ignore_ascii_case("UTC") {
            return Ok(Self::default());
        }
        if let Some(offset) = offset('+').or(offset('-').map(|offset| -offset)) {
            return Ok(Self::Fixed(offset));
        }
        TimeZone::named(text).map(Self::Named).ok_or_else(|| {
            Failure::option(option, text, "the name of a time zone")
                .help("give a name such as Europe/Paris, or an offset such as +09:00")
        })
    }

    pub fn is_utc(self) -> bool {
        matches!(self, Self::Fixed(0))
    }

    pub fn has_summer_time(self) -> bool {
        let offset = |instant: i64| self.local_time(instant).map(|local| local - instant);
        offset(MIDWINTER) != offset(MIDWINTER + 182 * DAY)
    }

    /// None beyond the year 9999.
    pub fn instant_of(self, local: i64) -> Option<i64> {
        match self {
            Self::Fixed(offset) => Some(local - offset),
            Self::Named(zone) => zone.instant_of(local),
        }
    }

    pub fn local_time(self, instant: i64) -> Option<i64> {
        match self {
            Self::Fixed(offset) => Some(instant + offset),
            Self::Named(zone) => zone.local_time(instant),
        }
    }
}
