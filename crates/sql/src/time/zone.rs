//! Time zones. The whole database of them would outweigh the engine, so we keep today's rules for the common ones.

use super::{DAY, HOUR, MINUTE, Unit, calendar, start_of};
use crate::{ErrorKind, Result, bail};
use chrono::Datelike;

/// When summer time starts and ends: on the first Sunday from a month and a day, at an hour of standard time.
#[derive(Clone, Copy)]
struct Summer {
    changes: [(u8, u8, u8); 2],
    in_utc: bool,
}

const AMERICA: &Summer = &Summer { changes: [(3, 8, 2), (11, 1, 1)], in_utc: false };
const EUROPE: &Summer = &Summer { changes: [(3, 25, 1), (10, 25, 1)], in_utc: true };
const AUSTRALIA: &Summer = &Summer { changes: [(10, 1, 2), (4, 1, 2)], in_utc: false };
const NEW_ZEALAND: &Summer = &Summer { changes: [(9, 24, 2), (4, 1, 2)], in_utc: false };

/// Minutes ahead of UTC in winter, the summer rule, the first year in which both hold, and the names.
const ZONES: &[(i16, Option<&Summer>, i32, &str)] = &[
    (0, None, i32::MIN, "UTC GMT Etc/UTC Etc/GMT"),
    (-600, None, 1996, "Pacific/Honolulu US/Hawaii"),
    (-540, Some(AMERICA), 2007, "America/Anchorage"),
    (-480, Some(AMERICA), 2007, "America/Los_Angeles US/Pacific"),
    (-420, Some(AMERICA), 2007, "America/Denver US/Mountain"),
    (-420, None, 1996, "America/Phoenix US/Arizona MST"),
    (-360, Some(AMERICA), 2007, "America/Chicago America/Winnipeg US/Central"),
    (-360, None, 2023, "America/Mexico_City"),
    (-300, Some(AMERICA), 2007, "America/New_York America/Detroit America/Toronto America/Montreal US/Eastern"),
    (-300, None, 1996, "America/Bogota America/Lima America/Panama EST"),
    (-240, Some(AMERICA), 2007, "America/Halifax"),
    (-240, None, 1996, "America/Puerto_Rico"),
    (-180, None, 2010, "America/Argentina/Buenos_Aires"),
    (-180, None, 2020, "America/Sao_Paulo"),
    (0, Some(EUROPE), 1996, "Europe/London Europe/Dublin"),
    (0, Some(EUROPE), 1997, "Europe/Lisbon"),
    (
        60,
        Some(EUROPE),
        1996,
        "CET Europe/Paris Europe/Berlin Europe/Amsterdam Europe/Brussels Europe/Madrid Europe/Rome Europe/Zurich Europe/Vienna Europe/Stockholm Europe/Oslo Europe/Copenhagen Europe/Warsaw Europe/Prague Europe/Budapest Europe/Luxembourg",
    ),
    (60, None, 1996, "Africa/Lagos"),
    (120, Some(EUROPE), 1996, "EET Europe/Helsinki Europe/Athens Europe/Bucharest"),
    (120, None, 1996, "Africa/Johannesburg"),
    (180, None, 1996, "Africa/Nairobi Asia/Riyadh"),
    (180, None, 2015, "Europe/Moscow"),
    (180, None, 2017, "Europe/Istanbul"),
    (240, None, 1996, "Asia/Dubai"),
    (300, None, 2010, "Asia/Karachi"),
    (330, None, 1996, "Asia/Kolkata Asia/Calcutta"),
    (360, None, 2010, "Asia/Dhaka"),
    (420, None, 1996, "Asia/Bangkok Asia/Jakarta Asia/Ho_Chi_Minh"),
    (480, None, 1996, "Asia/Singapore Asia/Kuala_Lumpur Asia/Manila Asia/Shanghai Asia/Hong_Kong Asia/Taipei"),
    (480, None, 2010, "Australia/Perth"),
    (540, None, 1996, "Asia/Tokyo Asia/Seoul"),
    (570, Some(AUSTRALIA), 2008, "Australia/Adelaide"),
    (600, Some(AUSTRALIA), 2008, "Australia/Sydney Australia/Melbourne"),
    (600, None, 1996, "Australia/Brisbane"),
    (720, Some(NEW_ZEALAND), 2008, "Pacific/Auckland"),
];

/// A named time zone.
#[derive(Clone, Copy)]
pub struct Zone {
    winter_offset: i64,
    summer: Option<&'static Summer>,
    since: i32,
}

impl Zone {
    /// The zone called `name`, such as `Europe/Paris`.
    pub fn named(name: &str) -> Result<Self> {
        let Some(&(minutes, summer, since, _)) =
            ZONES.iter().find(|zone| zone.3.split(' ').any(|own| own.eq_ignore_ascii_case(name)))
        else {
            let names = ZONES.iter().flat_map(|zone| zone.3.split(' '));
            return Err(ErrorKind::Unsupported.error(format!("the time zone '{name}'")).suggest(name, names));
        };
        Ok(Self { winter_offset: i64::from(minutes) * MINUTE, summer, since })
    }

    fn offset(self, instant: i64) -> Result<i64> {
        let year = calendar(instant.div_euclid(DAY))?.year();
        if year < self.since {
            bail!(Unsupported, "this time zone before {}", self.since);
        }
        let Some(summer) = self.summer else { return Ok(self.winter_offset) };
        let change = |(month, day, hour): (u8, u8, u8)| -> Result<i64> {
            let sunday = Unit::Week.truncate(start_of(year.into(), month.into(), day.into())?)? + 6 * DAY;
            Ok(sunday + i64::from(hour) * HOUR - if summer.in_utc { 0 } else { self.winter_offset })
        };
        let (start, end) = (change(summer.changes[0])?, change(summer.changes[1])?);
        let is_summer = if start < end { (start..end).contains(&instant) } else { !(end..start).contains(&instant) };
        Ok(self.winter_offset + i64::from(is_summer) * HOUR)
    }

    /// What its clocks show at an instant.
    pub fn local_time(self, instant: i64) -> Result<i64> {
        Ok(instant + self.offset(instant)?)
    }

    /// A local time that a change of the clocks skips or repeats is read as winter time.
    pub fn instant_of(self, local: i64) -> Result<i64> {
        let in_winter = local - self.winter_offset;
        Ok(local - self.offset(in_winter)?.min(self.offset(in_winter - HOUR)?))
    }
}
