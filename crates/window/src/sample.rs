//! Made-up orders, to try the advisor on.

use crate::units::time_text;
use lookback_report::wire;
use lookback_sql::time::{DAY, MINUTE, SECOND};
use std::fmt::Write;

const ORDERS: i64 = 12_000;
const DAYS: i64 = 120;

/// 1 January 2026.
const START: i64 = 20_454 * DAY;

wire! { Deserialize:
    /// How late the sample's orders are.
    #[derive(Copy)]
    pub struct SampleShape {
        /// The median delay of an ordinary order, in minutes.
        pub usual_minutes: f64,
        /// The percentage of orders that straggle.
        pub late_percent: f64,
        /// The longest that one straggles, in days.
        pub late_days: f64,
        /// Whether stragglers are rarer, and less late, until the last third of the period.
        pub worsens: bool,
    }
}

/// Four months of orders as CSV. The same shape always gives the same file.
pub fn sample_csv(shape: SampleShape) -> String {
    let mut state = 0x2545_F491_4F6C_DD1D_u64;
    let mut random = move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 11) as f64 / (1u64 << 53) as f64
    };
    let mut csv = String::from("order_id,amount,updated_at,loaded_at\n");
    for order in 0..ORDERS {
        // Every order draws as many numbers, so that a slider changes the delays and nothing else.
        let [price, spread, straggles, lateness] = [(); 4].map(|()| random());
        let calm = if shape.worsens && order < ORDERS * 2 / 3 { 0.3 } else { 1.0 };
        let delay = if straggles * 100.0 < shape.late_percent * calm {
            lateness.powi(3) * shape.late_days * calm * DAY as f64
        } else {
            (spread / (1.0 - spread)).sqrt().min(10.0) * shape.usual_minutes * MINUTE as f64
        };
        let loaded = START + order * (DAYS * DAY / ORDERS);
        let updated = loaded - (delay as i64).clamp(0, 3650 * DAY) / SECOND * SECOND;
        let cents = 500 + (price * price * 24_500.0) as i64;
        let (updated, loaded) = (time_text(updated), time_text(loaded));
        writeln!(csv, "{},{}.{:02} €,{updated},{loaded}", order + 1, cents / 100, cents % 100).unwrap_or_default();
    }
    csv
}
