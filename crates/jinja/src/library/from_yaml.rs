//! YAML nodes as Python values.

use crate::Value;
use crate::data::containers::{Dict, Items};

impl Value {
    /// What PyYAML makes of a node.
    pub fn from_yaml(node: &lookback_yaml::Node) -> Self {
        match node.kind() {
            lookback_yaml::Kind::Scalar { text, quoted: true } => Self::Str(text.clone()),
            lookback_yaml::Kind::Scalar { .. } if node.is_null() => Self::None,
            lookback_yaml::Kind::Scalar { text, .. } => {
                node.as_bool().map(Self::Bool).or_else(|| yaml_scalar(text)).unwrap_or_else(|| Self::Str(text.clone()))
            }
            lookback_yaml::Kind::List(items) => Self::list(items.iter().map(Self::from_yaml).collect()),
            lookback_yaml::Kind::Map(entries) => {
                let slots = entries.iter().flat_map(|(key, value)| [Self::from_yaml(key), Self::from_yaml(value)]);
                Self::Dict(Dict(Items::new(slots.collect())))
            }
        }
    }
}

/// The number or date that YAML 1.1 reads in an unquoted scalar.
fn yaml_scalar(text: &str) -> Option<Value> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    if !digits.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return None;
    }
    let (plain, sign) = (digits.replace('_', ""), if text.starts_with('-') { -1 } else { 1 });
    let (body, radix) = match plain.split_at_checked(2) {
        Some(("0x", rest)) => (rest, 16),
        Some(("0b", rest)) => (rest, 2),
        _ => (plain.as_str(), if plain.starts_with('0') { 8 } else { 10 }),
    };
    if let Ok(n) = i64::from_str_radix(body, radix) {
        return Some(Value::Int(n.checked_mul(sign)?));
    }
    let signed_exponent = plain.split_once(['e', 'E']).is_none_or(|(_, exponent)| exponent.starts_with(['-', '+']));
    match plain.parse::<f64>() {
        Ok(x) if plain.contains('.') && signed_exponent => Some(Value::Float(x * sign as f64)),
        _ if text.len() == 10 || text.len() >= 19 => crate::parse_iso(text).map(Value::Datetime),
        _ => None,
    }
}
