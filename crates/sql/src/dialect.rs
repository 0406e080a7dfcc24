//! All that differs between the SQL of one warehouse and another's, in one table. What differs between their dbt
//! adapters is in the dbt crate. Only the names of functions and of types are listed elsewhere, beside what they mean.

/// Whose SQL is accepted beside DuckDB's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    /// DuckDB's alone.
    #[default]
    DuckDb,
    /// Snowflake's common spellings too.
    Snowflake,
    /// BigQuery's common spellings too.
    BigQuery,
}

/// Gives an enum a method for each row of a table that has a column for each of its variants, in the order of `ALL`.
/// A new variant does not compile until every row has a value for it.
#[macro_export]
macro_rules! capabilities {
    ($owner:ty: $($(#[$doc:meta])* $name:ident: $type:ty = $row:expr;)*) => {
        impl $owner {$(
            $(#[$doc])*
            pub fn $name(self) -> $type {
                const ROW: [$type; <$owner>::ALL.len()] = $row;
                ROW[self as usize]
            }
        )*}
    };
}

// The columns are DuckDB, Snowflake and BigQuery.
capabilities! { Dialect:
    /// Its name in a message.
    name: &'static str = ["duckdb", "snowflake", "bigquery"];
    /// Whether we know all its functions, types and casts. If not, what does not bind may well be right.
    is_known_in_full: bool = [true, false, false];

    /// What stands around a name. Where that is a backtick, a lone `"x"` is a string.
    quote_mark: char = ['"', '"', '`'];
    /// Whether a backslash escapes inside a string.
    has_backslash_escapes: bool = [false, true, true];
    /// Whether it has `r'raw'` and `'''triple'''` strings.
    has_python_strings: bool = [false, false, true];
    /// Whether `#` starts a comment.
    has_hash_comments: bool = [false, false, true];
    /// Whether `//` starts a comment.
    has_slash_comments: bool = [false, true, false];
    /// Whether its keywords are those that `keywords.rs` lists, and no others.
    has_duckdb_keywords: bool = [true, false, false];

    /// Whether `select * except (x)` leaves a column out.
    has_star_except: bool = [false, false, true];
    /// Whether `where` can read the aliases of its select.
    filters_on_aliases: bool = [true, true, false];
    /// Whether a join may have neither `on` nor `using`.
    has_join_without_condition: bool = [false, true, false];
    /// Whether its `asof join` is DuckDB's.
    has_asof_join: bool = [true, false, false];
    /// Whether any name may stand for the one database.
    takes_any_database: bool = [false, true, true];
    /// Whether nulls come first, in ascending and in descending order.
    nulls_first: [bool; 2] = [[false, false], [false, true], [true, false]];
    /// Whether it is a mistake to order by a constant.
    refuses_constant_order: bool = [true, false, false];
    /// Whether `last_value` and its kin see the whole partition unless told otherwise.
    frames_whole_partition: bool = [false, true, false];

    /// Whether it has `safe_cast`.
    has_safe_cast: bool = [false, false, true];
    /// Whether it compares values of any two types, by a cast that we do not follow.
    casts_to_compare: bool = [false, true, false];
    /// Whether rows can be ordered, as in `(a, b) < (c, d)`, and a null inside one equals a null.
    rows_are_values: bool = [true, false, false];
    /// Whether a text, and the result of `split`, take DuckDB's `[1]`.
    has_subscripts: bool = [true, false, false];
    /// Whether `a.b`, where `a` is no table, is likelier a field of a struct than a slip.
    favours_structs: bool = [false, false, true];
    /// Whether it has `like any`.
    has_like_any: bool = [false, true, true];
    /// Whether it has `listagg(…) within group`.
    has_ordered_listagg: bool = [false, true, false];
    /// Whether `percentile_cont` computes in floats, and not in the type of its argument.
    interpolates_in_floats: bool = [false, true, true];

    /// Whether `current_datetime` needs no parentheses.
    has_current_datetime: bool = [false, false, true];
    /// Whether `date_sub` takes a date and an interval.
    has_date_sub_interval: bool = [false, false, true];
    /// Whether an interval is written `interval 2 day`, and never `interval '2 days'`.
    needs_interval_unit: bool = [false, false, true];
    /// Whether the count of an interval can be an expression without parentheses.
    has_computed_intervals: bool = [false, true, true];
    /// Whether it has `interval '1 day, 2 hours'`.
    has_interval_lists: bool = [false, true, false];
    /// Its units of time, each with its other spellings after it. `None` where they are DuckDB's.
    units: Option<&'static str> = [None, Some(SNOWFLAKE_UNITS), Some(BIGQUERY_UNITS)];
    /// How it rounds a date, and a timestamp, down to a period.
    truncations: [&'static str; 2] = [
        ["date_trunc('{period}', {time})"; 2],
        ["date_trunc('{period}', {time})"; 2],
        ["date_trunc({time}, {period})", "timestamp_trunc({time}, {period})"],
    ];
    /// How it writes the time `$` in a format.
    time_formatter: &'static str = ["strftime($, {format})", "to_char($, {format})", "format_timestamp({format}, $)"];
    /// Whether a subquery after `(a, b) in` must select one column, a row.
    compares_rows_as_structs: bool = [false, false, true];

    /// Whether `set` takes `table.column`.
    has_qualified_set: bool = [false, true, true];
    /// Whether a `merge` fails when two rows of its source update the same row.
    refuses_ambiguous_merge: bool = [false, true, true];
    /// Whether it has `grant` and `revoke`.
    has_grants: bool = [false, true, true];
    /// Whether a second process that writes is refused at once.
    has_one_writer: bool = [true, false, false];
}

const SNOWFLAKE_UNITS: &str = "year y yy yyy yyyy yr years yrs,quarter q qtr qtrs quarters,month mm mon mons months,\
    week w wk weekofyear woy wy weeks weekiso week_iso weekofyeariso weekofyear_iso,day d dd days dayofmonth,\
    dayofweek weekday dow dw,isodow dayofweekiso dayofweek_iso weekday_iso dow_iso dw_iso,\
    dayofyear yearday doy dy,isoyear yearofweek yearofweekiso,hour h hh hr hours hrs,\
    minute m mi min minutes mins,second s sec seconds secs,millisecond ms msec milliseconds,\
    microsecond us usec microseconds,epoch_second epoch epoch_seconds,epoch_millisecond epoch_milliseconds,\
    epoch_microsecond epoch_microseconds";
const BIGQUERY_UNITS: &str = "year,isoyear,quarter,month,week(sunday) week,week(monday),isoweek,day,dayofweek,dayofyear,hour,minute,\
    second,millisecond,microsecond,date,datetime,time";

impl Dialect {
    /// Every dialect.
    pub const ALL: [Self; 3] = [Self::DuckDb, Self::Snowflake, Self::BigQuery];

    /// A column's name as SQL, whatever characters it holds.
    pub fn quote(self, name: &str) -> String {
        let mark = self.quote_mark();
        format!("{mark}{}{mark}", name.replace(mark, &format!("{mark}{mark}")))
    }
}
