//! How each column of a made-up row gets its value.

use crate::input::{Encoding, Input};
use crate::roles::Roles;
use crate::uses::Uses;
use crate::{Shape, names};
use lookback_sql::time::{DAY, HOUR, Interval, SECOND};
use lookback_sql::{Column, Requirement, Type, Value};

#[derive(Clone)]
pub(crate) enum Fill {
    /// The row's own number, after this prefix if the column is text.
    Serial(String),
    /// The number of a row of another source.
    Reference {
        parent: usize,
        prefix: String,
    },
    /// One of the values of a [`Pool`].
    Pool(usize),
    Time(Stamp, Encoding),
    /// A number that rises with each change.
    Sequence,
    /// The deleted flag. With no `dead` value, it takes the time of the deletion.
    Flag {
        live: Value,
        dead: Option<Value>,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stamp {
    Created,
    Updated,
    Arrived,
}

/// The values that a column takes, and with it those that it is joined to. The first is the usual one.
#[derive(Clone)]
pub(crate) struct Pool {
    pub values: Vec<Value>,
    /// Whether the model tests it, so that the wrong value may keep a row out.
    pub tested: bool,
    /// Whether the model asks if it is null.
    pub null_tested: bool,
    /// Whether a filter keeps only its nulls.
    pub null_wanted: bool,
}

/// A source and one of its columns.
type Slot = (usize, usize);

pub(crate) fn cast(value: &Value, ty: Type) -> Option<Value> {
    if *value == Value::Null || value.natural_type() == ty {
        return Some(value.clone());
    }
    Column::from_values(ty, std::slice::from_ref(value)).ok().map(|column| column.value(0))
}

impl Encoding {
    pub fn value(self, at: i64) -> Value {
        match self {
            Self::Date => Value::Date(at.div_euclid(DAY)),
            Self::Timestamp => Value::Timestamp(at),
            Self::Epoch(unit) => Value::Integer((at / unit).into()),
            Self::DateNumber => Value::Text(Self::Date.value(at).to_string().replace('-', "")),
        }
    }

    pub fn is_daily(self) -> bool {
        matches!(self, Self::Date | Self::DateNumber)
    }
}

/// The fills of each source, and the pools that they name.
pub(crate) fn fills(inputs: &[Input], roles: &[Roles], uses: &Uses) -> (Vec<Vec<Fill>>, Vec<Pool>) {
    let (mut pools, mut pool_owners) = (Vec::new(), Vec::<Slot>::new());
    let mut fill = |(source, at): Slot| {
        let (input, own) = (&inputs[source], &roles[source]);
        if let Some(fill) = by_role(input, own, at) {
            return fill;
        }
        let joined = joined_with((source, at), inputs, uses);
        let is_given = |&(source, _): &Slot| roles[source].shape == Shape::Fixed && !inputs[source].sample.is_empty();
        let is_serial = |&(source, at): &Slot| {
            let (input, ty) = (&inputs[source], inputs[source].ty(at));
            let is_listed =
                ty == Type::Text && !(input.uses[at].constants.is_empty() && accepted(input, at).is_empty());
            roles[source].is_unique(at)
                && (ty.is_number() || ty == Type::Text)
                && !is_listed
                && input.encoding(at).is_none()
        };
        let is_numeric = joined.iter().any(|&(source, at)| {
            inputs[source].ty(at).is_number() || inputs[source].uses[at].casts.iter().any(|ty| ty.is_number())
        });
        // Of tables that share a key, the one that gives it out is that which it names, or that the model takes it from.
        let claim = |&&(source, at): &&Slot| {
            let (input, column) = (&inputs[source], inputs[source].column(at));
            let is_models = uses.unique_key.iter().any(|it| uses.is(it, &input.name, column));
            let is_carried = uses.carried.contains(&input.name);
            (roles[source].key != [at], !names::identifies(column, &input.name.table), !is_models, !is_carried)
        };
        let giver = joined.iter().filter(|slot| is_serial(slot)).min_by_key(claim);
        if let Some(&(parent, key)) = giver
            && !joined.iter().any(is_given)
        {
            let prefix =
                if is_numeric { String::new() } else { format!("{}-", names::stem(inputs[parent].column(key))) };
            return if parent == source && own.is_unique(at) {
                Fill::Serial(prefix)
            } else {
                Fill::Reference { parent, prefix }
            };
        }
        let used = &input.uses[at];
        let rises =
            used.watermarked || ((used.sorted || own.shape == Shape::Log) && names::is_sequence(input.column(at)));
        if rises && input.ty(at).is_number() && !used.grouped {
            return Fill::Sequence;
        }
        Fill::Pool(pool_owners.iter().position(|owner| *owner == joined[0]).unwrap_or_else(|| {
            pool_owners.push(joined[0]);
            pools.push(pool(inputs, &joined, joined.iter().copied().find(is_given), is_numeric));
            pools.len() - 1
        }))
    };
    let fills = inputs.iter().enumerate().map(|(source, input)| input.columns().map(|at| fill((source, at))).collect());
    (fills.collect(), pools)
}

fn by_role(input: &Input, roles: &Roles, at: usize) -> Option<Fill> {
    let name = input.column(at);
    let moment = match Some(at) {
        it if it == roles.deleted => return Some(flag(input, at)),
        it if it == roles.arrival => Stamp::Arrived,
        it if it == roles.updated => Stamp::Updated,
        _ => {
            // A second column of the same kind keeps step with the first.
            let moment = match () {
                () if roles.arrival.is_some() && input.is_arrival_time(at) => Stamp::Arrived,
                () if roles.updated.is_some() && names::is_update(name) => Stamp::Updated,
                () => Stamp::Created,
            };
            return input.encoding(at).map(|encoding| Fill::Time(moment, encoding));
        }
    };
    let fallback = if input.ty(at).is_number() { Encoding::Epoch(SECOND) } else { Encoding::Timestamp };
    Some(Fill::Time(moment, input.encoding(at).unwrap_or(fallback)))
}

fn flag(input: &Input, at: usize) -> Fill {
    let (ty, inverted) = (input.ty(at), names::is_liveness(input.column(at)));
    if input.encoding(at).is_some() {
        return Fill::Flag { live: Value::Null, dead: None };
    }
    if ty != Type::Text {
        let value = |flag| cast(&Value::Boolean(flag), ty).unwrap_or(Value::Null);
        return Fill::Flag { live: value(inverted), dead: Some(value(!inverted)) };
    }
    let known = [input.uses[at].constants.clone(), accepted(input, at), input.examples(at)].concat();
    let (dead, live): (Vec<_>, Vec<_>) = known.into_iter().partition(|value| {
        let text = value.to_string().to_lowercase();
        text == "d" || names::is_deletion(&text) || ["y", "yes", "true", "1"].contains(&text.as_str()) != inverted
    });
    let first = |values: Vec<Value>, or: &str| values.into_iter().next().unwrap_or_else(|| Value::Text(or.to_owned()));
    let usual = if names::is_operation(input.column(at)) { "upsert" } else { "active" };
    Fill::Flag { live: first(live, usual), dead: Some(first(dead, "deleted")) }
}

/// The column and all that it is matched with, directly or not, in order.
fn joined_with(slot: Slot, inputs: &[Input], uses: &Uses) -> Vec<Slot> {
    let (mut found, mut next) = (vec![slot], 0);
    while let Some(&(source, at)) = found.get(next) {
        next += 1;
        for partner in &inputs[source].uses[at].partners {
            for (other, input) in inputs.iter().enumerate() {
                let position = input.columns().find(|at| uses.is(partner, &input.name, input.column(*at)));
                // The time that picks a value, as in `arg_max(code, changed_at)`, is not what that value is joined to.
                let is_alike =
                    |theirs: &usize| input.encoding(*theirs).is_some() == inputs[source].encoding(at).is_some();
                found.extend(position.filter(is_alike).map(|at| (other, at)).filter(|slot| !found.contains(slot)));
            }
        }
    }
    found.sort_unstable();
    found
}

fn accepted(input: &Input, at: usize) -> Vec<Value> {
    let columns = input.declared.iter().flat_map(|declared| &declared.columns);
    let own = columns.filter(|column| column.name.eq_ignore_ascii_case(input.column(at)));
    own.flat_map(|column| &column.accepted).cloned().map(Value::Text).collect()
}

/// `given` is a column of a lookup table, whose values the others must take.
fn pool(inputs: &[Input], joined: &[Slot], given: Option<Slot>, is_numeric: bool) -> Pool {
    let members = || joined.iter().map(|&(source, at)| (&inputs[source], at));
    let (first, at) = (&inputs[joined[0].0], joined[0].1);
    let typed = |values: Vec<Value>| {
        let mut distinct = Vec::new();
        for value in values.iter().filter_map(|value| cast(value, first.ty(at))) {
            if !distinct.contains(&value) && members().all(|(input, at)| cast(&value, input.ty(at)).is_some()) {
                distinct.push(value);
            }
        }
        distinct
    };
    let constants = members().flat_map(|(input, at)| &input.uses[at].constants);
    let fitting = constants.filter(|value| is_numeric || first.ty(at) != Type::Text || matches!(value, Value::Text(_)));
    let lengths = members().flat_map(|(input, at)| of_tested_lengths(input, at));
    let mut values = typed(fitting.flat_map(around).chain(lengths).collect());
    let (tested, listed) = (!values.is_empty(), typed(members().flat_map(|(input, at)| accepted(input, at)).collect()));
    if let Some((source, at)) = given {
        values = [inputs[source].examples(at), values].concat();
    } else if listed.is_empty() {
        let plain = typed(plain_values(first, at, is_numeric)).into_iter().take(3).collect();
        // A text is mostly tested for being one of a few; a number, for not being too small.
        values = if is_numeric { [plain, values] } else { [values, plain] }.concat();
    } else {
        values = listed;
    }
    let requirements = || members().flat_map(|(input, at)| &input.uses[at].requirements);
    values.sort_by_key(|value| requirements().filter(|requirement| !meets(value, requirement)).count());
    let values = Some(typed(values)).filter(|values| !values.is_empty()).unwrap_or_else(|| vec![Value::Null]);
    let asks_null = |(input, at): (&Input, usize)| input.uses[at].calls.iter().any(|(name, _)| *name == "is_null()");
    Pool {
        values,
        tested: tested || given.is_some() || first.ty(at) == Type::Boolean,
        null_tested: members().any(asks_null),
        null_wanted: joined.len() == 1 && requirements().any(|it| it.constants == [Value::Null] && it.passes[1]),
    }
}

/// A guess, blind to what is done to the column before it is tested. It only decides which value is tried first.
fn meets(value: &Value, requirement: &Requirement) -> bool {
    let text = value.to_string().to_lowercase();
    let order = |constant: &Value| {
        let other = constant.to_string().to_lowercase();
        let numbers = text.parse::<f64>().ok().zip(other.parse::<f64>().ok());
        numbers.map_or(text.cmp(&other), |(ours, theirs)| ours.total_cmp(&theirs))
    };
    let nearest = requirement.constants.iter().map(order).min_by_key(|order| order.is_ne());
    nearest.is_none_or(|order| requirement.passes[(order as i8 + 1) as usize])
}

/// A constant, and for a number its neighbours.
fn around(value: &Value) -> Vec<Value> {
    match *value {
        Value::Integer(n) => [n, n.saturating_add(1), n.saturating_sub(1)].map(Value::Integer).into(),
        Value::Decimal(units, scale) => [units, units + 1, units - 1].map(|units| Value::Decimal(units, scale)).into(),
        Value::Double(x) => [x, x + 1.0, x - 1.0].map(Value::Double).into(),
        _ => vec![value.clone()],
    }
}

/// For a text whose length is taken, texts as long as the numbers that it is compared with, and as their neighbours.
fn of_tested_lengths(input: &Input, at: usize) -> Vec<Value> {
    let used = &input.uses[at];
    if !used.calls.iter().any(|(name, _)| name.split(' ').any(|name| name == "length")) {
        return Vec::new();
    }
    let text = |length| match length {
        Value::Integer(length @ 0..=10_000) => Some(Value::Text("a".repeat(length as usize))),
        _ => None,
    };
    used.constants.iter().flat_map(around).filter_map(text).collect()
}

/// Values that the model has no reason to single out.
fn plain_values(input: &Input, at: usize, is_numeric: bool) -> Vec<Value> {
    let (name, used) = (input.column(at), &input.uses[at]);
    let numbers = |numbers: &[i128]| numbers.iter().copied().map(Value::Integer).collect::<Vec<_>>();
    match input.ty(at) {
        Type::Boolean => [true, false].map(Value::Boolean).into(),
        Type::Time => [9, 15].map(|hour| Value::Time(hour * HOUR)).into(),
        Type::Interval => [1, 2].map(|days| Value::Interval(Interval { months: 0, days, micros: 0 })).into(),
        _ if is_numeric && (names::is_identifier(name) || used.grouped) => numbers(&[1, 2, 3]),
        _ if is_numeric => [numbers(&[10, 20, 50, 1, 2]), vec![Value::Decimal(1, 1), Value::Decimal(5, 1)]].concat(),
        _ if used.casts.contains(&Type::Boolean) => ["true", "false"].map(|text| Value::Text(text.to_owned())).into(),
        // A text that is taken apart must have the right form, which only the sample knows.
        _ if used.calls.iter().any(|(name, constants)| !constants.is_empty() && !name.contains("||"))
            && !input.sample.is_empty() =>
        {
            input.examples(at)
        }
        _ => {
            let split =
                used.calls.iter().find(|(name, _)| name.contains("split")).and_then(|(_, constants)| constants.first());
            let text = |letter: &str| match split {
                Some(separator) => [letter; 3].join(separator.to_string().as_str()),
                None => format!("{}-{letter}", names::stem(name)),
            };
            ["a", "b", "c"].map(|letter| Value::Text(text(letter))).into()
        }
    }
}
