//! A typed model: Pydantic 2 in its lax mode, which converts what it can without loss.

use super::convert::{as_float, flag, python_number};
use super::schema::Definition;
use super::{Contract, Policy};
use crate::Refusal;
use crate::batch::{Batch, Cell};
use crate::iso::{IsoTime, Spelling};
use lookback_report::{LoadReasonCode, LoadStatus, RowFate, ValueFate};
use lookback_sql::time::DAY;
use lookback_sql::{Result, Type, Value};
use lookback_yaml::Node;

const TYPES: [(&str, Type); 6] = [
    ("int", Type::BigInt),
    ("float", Type::Double),
    ("str", Type::Text),
    ("bool", Type::Boolean),
    ("date", Type::Date),
    ("datetime", Type::TimestampTz),
];

/// Pydantic takes a greater epoch for milliseconds.
const GREATEST_SECONDS: f64 = 2e10;

pub(super) struct Model {
    pub fields: Vec<Definition>,
}

impl Model {
    pub fn read(node: &Node) -> Result<Self> {
        let field = |(name, annotation): &(Node, Node)| {
            super::expect_snake_case([&name.key().to_owned()].into_iter())
                .map_err(|error| error.placed(name.place()))?;
            let text = annotation.text()?;
            let optional = text.split_once('|').filter(|(_, rest)| rest.trim() == "None");
            let wanted = optional.map_or(text, |(ty, _)| ty).trim();
            let unknown = || {
                let help =
                    "expected `int`, `float`, `str`, `bool`, `date` or `datetime`, and `| None` if it may be null";
                annotation.error(format!("unknown type `{text}`")).help(help)
            };
            let (_, ty) = TYPES.iter().find(|(spelling, _)| *spelling == wanted).ok_or_else(unknown)?;
            Ok(Definition { name: name.key().to_owned(), ty: Some(*ty), is_required: optional.is_none() })
        };
        let fields: Vec<_> = node.entries()?.iter().map(field).collect::<Result<_>>()?;
        if fields.is_empty() {
            return Err(node
                .error("a typed model needs a field")
                .help("write it as `{order_id: int, note: str | None}`"));
        }
        Ok(Self { fields })
    }

    /// Leaves each valid row as the model dumps it: every field in order, then any extra ones that it allows.
    pub fn validate(&self, contract: &Contract, batch: &mut Batch) -> Result<(), Refusal> {
        if contract.data_type == Policy::DiscardValue {
            return Err(Refusal::new(LoadStatus::Rejected, LoadReasonCode::ModeRefused, None));
        }
        let mut columns = Vec::new();
        for field in &self.fields {
            columns.push(batch.position(&field.name).unwrap_or(batch.names.len()));
            if batch.position(&field.name).is_none() {
                batch.names.push(field.name.clone());
            }
        }
        let discards_rows = [contract.columns, contract.data_type].contains(&Policy::DiscardRow);
        for row in &mut batch.rows {
            let mut extras = std::mem::take(&mut row.cells);
            let mut fault = None;
            for (field, &column) in self.fields.iter().zip(&columns) {
                let sent = extras.iter().position(|cell| cell.column == column);
                let mut cell = sent.map_or(Cell::new(column, Value::Null), |at| extras.remove(at));
                match validated(field, &cell.sent) {
                    _ if contract.data_type == Policy::Evolve => {}
                    Some(value) => cell.value = value,
                    None => {
                        let is_null = cell.sent == Value::Null;
                        let code = if is_null { LoadReasonCode::MissingValue } else { LoadReasonCode::InvalidValue };
                        (cell.fate, fault) = (ValueFate::Refused, fault.or(Some((code, column))));
                    }
                }
                row.cells.push(cell);
            }
            for mut cell in extras {
                match contract.columns {
                    Policy::Evolve => {}
                    Policy::DiscardValue if cell.sent == Value::Null => continue,
                    Policy::DiscardValue => cell.lose(ValueFate::Dropped),
                    _ => {
                        (cell.fate, fault) =
                            (ValueFate::Refused, fault.or(Some((LoadReasonCode::NewColumn, cell.column))))
                    }
                }
                row.cells.push(cell);
            }
            match fault {
                Some(_) if discards_rows => row.fate = RowFate::Discarded,
                Some((code, column)) => return Err(Refusal::rejected(code, &batch.names[column])),
                None => {}
            }
        }
        Ok(())
    }
}

fn validated(field: &Definition, value: &Value) -> Option<Value> {
    let number = || if let Value::Boolean(flag) = value { Some(f64::from(*flag)) } else { as_float(value) };
    Some(match (field.ty?, value) {
        (_, Value::Null) => return (!field.is_required).then_some(Value::Null),
        (Type::Text, Value::Text(_)) | (Type::BigInt, Value::Integer(_)) => value.clone(),
        (Type::BigInt, Value::Text(text)) => {
            let zeros = text
                .trim()
                .split_once('.')
                .filter(|(_, rest)| !rest.is_empty() && rest.bytes().all(|digit| digit == b'0'));
            Value::Integer(python_number(zeros.map_or(text.as_str(), |(whole, _)| whole))?)
        }
        (Type::BigInt, _) => Value::Integer(number().filter(|x| x.fract() == 0.0)? as i128),
        (Type::Double, Value::Text(text)) => Value::Double(python_number(text)?),
        (Type::Double, _) => Value::Double(number()?),
        (Type::Boolean, Value::Text(text)) => Value::Boolean(match text.to_ascii_lowercase().as_str() {
            "on" => true,
            "off" => false,
            other => flag(other)?,
        }),
        (Type::Boolean, _) => Value::Boolean(number().filter(|x| [0.0, 1.0].contains(x))? == 1.0),
        (Type::TimestampTz, _) => Value::TimestampTz(moment(value)?.instant()),
        (Type::Date, _) => Value::Date(moment(value).filter(|it| it.local % DAY == 0)?.local / DAY),
        _ => return None,
    })
}

fn moment(value: &Value) -> Option<IsoTime> {
    let epoch = |x: f64| IsoTime::from_epoch(if x.abs() > GREATEST_SECONDS { x / 1000.0 } else { x });
    match value {
        Value::Text(text) if text.contains(['e', 'E']) => None,
        Value::Text(text) => IsoTime::parse(text, Spelling::Strict).or_else(|| epoch(text.parse().ok()?)),
        number => epoch(as_float(number)?),
    }
}
