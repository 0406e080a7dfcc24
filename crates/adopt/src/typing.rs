//! Turns clues into types: from casts, functions, literals and comparisons, and only then from names.

use crate::text::among;
use crate::usage::{Kind, Usage, Use};
use lookback_intake::names::words;
use lookback_report::adopt::{Basis, ColumnType};

/// For each column, the first of those that it shares a type with.
pub fn groups(usage: &Usage) -> Vec<usize> {
    let mut leaders: Vec<_> = (0..usage.columns.len()).collect();
    for &(a, b) in &usage.links {
        let (kept, lost) = (leaders[a].min(leaders[b]), leaders[a].max(leaders[b]));
        if kept != lost {
            leaders.iter_mut().filter(|leader| **leader == lost).for_each(|leader| *leader = kept);
        }
    }
    leaders
}

/// The type of `column`, which has the same class as all its `peers`, itself among them.
pub fn settle(column: &Use, peers: &[&Use]) -> (ColumnType, Basis) {
    if let Some((basis, kind)) =
        column.clues.iter().filter(|(basis, _)| *basis <= Basis::Declared).min_by_key(|it| it.0)
    {
        return (within(*kind, None), *basis);
    }
    let mut clues: Vec<_> = peers.iter().flat_map(|peer| peer.clues.iter().copied()).collect();
    clues.extend(peers.iter().filter_map(|peer| Some((Basis::Name, by_name(&peer.name)?))));
    clues.extend(peers.iter().flat_map(|peer| &peer.aliases).filter_map(|alias| Some((Basis::Name, by_name(alias)?))));
    // A text may be cast to anything, but only a text can be trimmed or matched.
    let must_be_text =
        |(basis, kind): &(Basis, Kind)| *kind == Kind::Text && matches!(basis, Basis::Function | Basis::Literal);
    clues.sort_by_key(|clue| (clue.0 > Basis::Declared, !must_be_text(clue), clue.0));
    let counted = peers.iter().any(|peer| peer.counted);
    let Some(&(basis, kind)) =
        clues.iter().find(|(_, kind)| !counted || matches!(kind.class(), Kind::Number | Kind::Time))
    else {
        return if counted {
            (ColumnType::Integer, Basis::Function)
        } else if peers.iter().any(|peer| peer.ordered) {
            (ColumnType::Timestamp, Basis::Default)
        } else {
            (ColumnType::Text, Basis::Default)
        };
    };
    let named = by_name(&column.name).filter(|named| named.class() == kind.class());
    let is_own = column.clues.contains(&(basis, kind)) || (basis == Basis::Name && named.is_some());
    let basis = if is_own { basis } else { Basis::Comparison };
    match kind {
        // Only a date can have a number of days taken from it.
        _ if kind.class() == Kind::Time && column.counted => (ColumnType::Date, Basis::Function),
        // `x::date` is how a timestamp is cut to its day.
        Kind::Date if basis == Basis::Cast => (within(Kind::Time, named), basis),
        Kind::Integer if basis == Basis::Function => (ColumnType::Integer, basis),
        _ => (within(kind, named), basis),
    }
}

/// The type for a kind, unless a name of the same class is more exact.
fn within(kind: Kind, named: Option<Kind>) -> ColumnType {
    match named.unwrap_or(kind) {
        Kind::Boolean => ColumnType::Boolean,
        Kind::Integer | Kind::Number => ColumnType::Integer,
        Kind::Decimal => ColumnType::Decimal,
        Kind::Text => ColumnType::Text,
        Kind::Date => ColumnType::Date,
        Kind::Timestamp | Kind::Time => ColumnType::Timestamp,
    }
}

pub fn by_name(name: &str) -> Option<Kind> {
    let words = words(name);
    let (first, last) = (words.first()?, words.last()?);
    let has = |list: &str| words.iter().any(|word| among(word, list));
    let ends = |list: &str| list.split(' ').any(|end| last.ends_with(end));
    Some(match () {
        () if words.len() > 1 && among(first, "is has was can") => Kind::Boolean,
        () if among(last, "deleted active enabled flag") => Kind::Boolean,
        () if among(last, "id key sk pk number num no nr version sequence seq index year count qty quantity") => {
            Kind::Integer
        }
        () if among(last, "name type status code by category description url email source") => return None,
        () if among(last, "at ts tstamp utc dttm synced") || ends("time timestamp stamp") => Kind::Timestamp,
        () if among(last, "day dt ds on month week") || ends("date") => Kind::Date,
        () if has("timestamp datetime created updated modified loaded ingested inserted") => Kind::Timestamp,
        () if has("date dt") => Kind::Date,
        () if has("cents count qty quantity clicks views impressions seconds minutes days") => Kind::Integer,
        () if has("amount amt price cost revenue total value fee tax rate balance discount spend score") => {
            Kind::Decimal
        }
        () => return None,
    })
}
