//! `timezone()`, which is also what `at time zone` calls.

use crate::Type::{Text, Timestamp, TimestampTz};
use crate::functions::signature::fixed;
use crate::functions::{Args, Scalar};
use crate::time::Zone;
use crate::{Column, Result};

pub(in crate::functions) const FUNCTIONS: &[Scalar] = &[
    fixed("timezone", &[Text, Timestamp], TimestampTz, |args| convert(args, Zone::instant_of)),
    fixed("timezone", &[Text, TimestampTz], Timestamp, |args| convert(args, Zone::local_time)),
];

fn convert(args: &Args, convert: fn(Zone, i64) -> Result<i64>) -> Result<Column> {
    let zone = args.parsed(0, Zone::named);
    args.map_finite(&|row| convert(zone(row)?, args.int(1, row)))
}
