//! Tells a function that does not exist from one that only we lack.

use super::macros;
use crate::{Dialect, Error, ErrorKind, Missing};

/// DuckDB's other functions. A `*` stands for the rest of a name.
const DUCKDB_ONLY: &str = "acosh aggregate alias apply approx_* arg_max_nulls_last arg_min_nulls_last array_* asinh atanh bar \
    base64 bit_position bitstring* can_cast_implicitly cardinality cast_to_type col_description columns combine \
    constant_or_null cosh create_sort_key current_* currval damerau_levenshtein decode element_at encode entropy enum_* \
    equi_width_bins favg fill filter finalize flatten formatreadable* format_* from_* fsum gamma gen_random_uuid \
    generate_* geomean geometric_mean get_* getvariable grade_up  hamming has_* hash histogram* icu_* \
    in_search_path inet_* jaccard jaro_* json* kahan_sum kurtosis* left_grapheme length_grapheme lgamma list list_* mad \
    make_timestamp_ns map map_* md5_number* mismatches nextafter nextval nfc_normalize normalized_interval \
    obj_description octet_length parse_dir* parse_filename parse_formatted_bytes parse_path pg_* random range reduce \
    regexp_extract_all regexp_split_* regr_* remap_struct replace_type reservoir_quantile right_grapheme row row_to_json \
    sem session_user set_bit setseed signbit sinh skewness sleep_ms split st_* stats str_split* string_split* \
    string_to_array strip_accents struct_* substring_grapheme sumkahan switch tanh to_base64 to_json try txid_current \
    unbin unhex union_* unlist unnest unpack url_decode url_encode user uuid uuid_extract_* uuidv4 uuidv7 variant_* \
    vector_type version wavg weighted_avg";

/// The error for a call to a function that is in none of the tables.
pub(crate) fn unknown(name: &str, dialect: Dialect) -> Error {
    let known = |pattern: &str| pattern.strip_suffix('*').map_or(pattern == name, |start| name.starts_with(start));
    let ours = super::names().chain(macros::names(dialect)).filter(|name| name.ends_with(char::is_alphanumeric));
    if !dialect.is_known_in_full() || DUCKDB_ONLY.split(' ').any(known) {
        return ErrorKind::Unsupported
            .error(format!("the function `{name}`"))
            .for_want_of(Missing::Function(name.to_owned()))
            .suggest(name, ours);
    }
    let error = ErrorKind::Catalog
        .error(format!("Scalar Function with name {name} does not exist!"))
        .for_want_of(Missing::Function(name.to_owned()));
    match adapter_hint(&|dialect| {
        macros::names(dialect).any(|own| own == name) || super::aggregate_name(dialect, name) != name
    }) {
        Some(hint) => error.help(hint),
        None => error.suggest(name, ours),
    }
}

/// Help that names the other warehouses which have a spelling, if any does.
pub(crate) fn adapter_hint(has_it: &dyn Fn(Dialect) -> bool) -> Option<String> {
    let adapters = Dialect::ALL[1..]
        .iter()
        .filter(|&&dialect| has_it(dialect))
        .map(|dialect| format!("`adapter: {}`", dialect.name()));
    let adapters = adapters.collect::<Vec<_>>().join(" or ");
    (!adapters.is_empty()).then(|| format!("this is another warehouse's SQL: put {adapters} in scenario.yml"))
}
