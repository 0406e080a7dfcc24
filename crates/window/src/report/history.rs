//! The parts of a report that describe the data rather than a window.

use lookback_report::wire;

wire! {
    /// The period that a report describes.
    pub struct Observed {
        /// The earliest arrival.
        pub first_arrival: String,
        /// The latest.
        pub last_arrival: String,
        /// The time between them.
        pub seconds: i64,
        /// The rows, or keys, that arrived after the first run. The others could not be missed.
        pub rows_at_risk: u64,
    }

    /// The distribution of arrival time less filter value.
    #[derive(Default)]
    pub struct Delays {
        /// From the shortest delay to the longest.
        pub bins: Vec<DelayBin>,
        /// The 50th, 90th, 99th, 99.9th and 100th. None, if no row has both times.
        pub percentiles: Vec<Percentile>,
    }

    /// The rows whose delay is above the bin before, and at most this.
    pub struct DelayBin {
        /// The bound.
        pub up_to_seconds: i64,
        /// How many there are.
        pub rows: u64,
    }

    /// A delay that this percentage of rows do not exceed.
    pub struct Percentile {
        /// The percentage.
        pub percent: f64,
        /// The delay, rounded up.
        pub seconds: i64,
    }

    /// Missed rows over time.
    pub struct Timeline {
        /// Stretches of as many runs each, but for the last.
        pub periods: Vec<Period>,
        /// For each of the report's windows, the missed rows that arrived in each period.
        pub missed: Vec<Vec<u64>>,
    }

    /// Some consecutive runs.
    pub struct Period {
        /// The time of the first.
        pub start: String,
        /// The rows at risk that they were the first to see.
        pub rows: u64,
    }

    /// Something odd about the data.
    pub struct Warning {
        /// What it is.
        pub code: WarningCode,
        /// How many rows it concerns.
        pub rows: u64,
        /// The first few.
        pub examples: Vec<Example>,
        /// The days of a backfill or a re-sync, to give as `leave_out`; or the columns or sheets concerned.
        pub names: Vec<String>,
    }

    /// What is odd.
    #[derive(Copy)]
    #[serde(rename_all = "snake_case")]
    pub enum WarningCode {
        /// Much of the table arrived at its very start, as after a first load or a re-sync, and shows no loss.
        Resync,
        /// Many old rows arrived on one day, and show far more loss than is usual.
        Backfill,
        /// The rows are current state, or no key has two versions: loss and cost are understated.
        CurrentState,
        /// Nothing says whether rows are current state or versions.
        UnknownRowKind,
        /// The filter is over a day, and over a run, after the arrival: such a row freezes a watermark.
        FutureDates,
        /// The filter is a little after the arrival.
        ArrivalBeforeEvent,
        /// The filter is null: only the first run reads the row.
        NullFilter,
        /// The arrival is null: the row is in no figure but the count of rows.
        NullArrival,
        /// The amount is null, and counts as zero.
        NullAmount,
        /// A part of the key is null. Such rows are taken as versions of one key.
        NullKey,
        /// What the model groups by is null: only the first run reads the row.
        NullGroup,
        /// A version is in another group than the one before it.
        MovedRows,
        /// A key comes twice with one arrival time, or twice at all in current state.
        DuplicateKeys,
        /// Some times have a zone and others do not, and were taken as UTC for want of `zone`.
        MixedZones,
        /// Numbers were read as a spreadsheet's dates.
        SerialDates,
        /// Rows that could not be read were left out, as asked.
        BadRows,
        /// Amounts that could not be read count as zero, as asked.
        BadAmounts,
        /// The rows of a backfill or a re-sync were left out, as asked.
        LeftOut,
        /// Titles, comments and totals were passed over.
        SkippedLines,
        /// These sheets were not read, and hold a table with the same columns.
        ContinuedSheets,
        /// The workbook has other sheets. The first name is the one that was read.
        OtherSheets,
    }

    /// A row that a warning concerns.
    pub struct Example {
        /// Its file, if the table is in several.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub file: Option<String>,
        /// Its line in the file.
        pub line: usize,
        /// The cells at fault.
        pub values: Vec<String>,
    }
}
