//! `printf` and `format`. Both are read into one [`Spec`] per hole, as in the fmt library that DuckDB uses.

use super::{check_size, length};
use crate::Type::{BigInt, Boolean, Double, HugeInt, Null, Text};
use crate::functions::signature::{Typing, ruled};
use crate::functions::{Args, Scalar};
use crate::plan::Expr;
use crate::{Column, ErrorKind, Result, Value, bail};

pub(in crate::functions) const FUNCTIONS: &[Scalar] = &[
    ruled("printf", types, |args| fill(args, '%', printf_spec)),
    ruled("format", types, |args| fill(args, '{', format_spec)),
];

fn types(args: &[Expr]) -> Option<Typing> {
    let passed_as = |arg: &Expr| match arg.ty {
        ty @ (Boolean | HugeInt) => ty,
        ty if ty.is_integer() => BigInt,
        ty if ty.is_number() => Double,
        _ => Text,
    };
    matches!(args.first()?.ty, Text | Null).then(|| (args.iter().map(passed_as).collect(), Text))
}

#[derive(Default)]
struct Spec {
    /// Counted from 0; the next one when `None`.
    argument: Option<usize>,
    filler: Option<char>,
    /// One of `<`, `>` and `^`, or `0` for zeros after the sign.
    align: Option<char>,
    plus: Option<char>,
    width: usize,
    thousands: Option<char>,
    precision: Option<usize>,
    kind: Option<char>,
}

fn eat(rest: &mut &str, among: &str) -> Option<char> {
    let c = rest.chars().next().filter(|&c| among.contains(c))?;
    *rest = &rest[1..];
    Some(c)
}

fn number(rest: &mut &str) -> Option<usize> {
    let digits;
    (digits, *rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    digits.parse::<u16>().ok().map(usize::from)
}

impl Spec {
    fn read_tail(mut self, rest: &mut &str) -> Self {
        self.width = number(rest).unwrap_or(0);
        self.thousands = eat(rest, ",_");
        self.precision = eat(rest, ".").map(|_| number(rest).unwrap_or(0));
        self.kind = eat(rest, "dsfFeExXo");
        self
    }
}

fn printf_spec(rest: &mut &str) -> Option<Spec> {
    let mut spec = Spec { align: Some('>'), ..Spec::default() };
    let mut thousands = None;
    while let Some(flag) = eat(rest, "-+ 0,_") {
        match flag {
            '-' => spec.align = Some('<'),
            '0' => spec.align = spec.align.filter(|&align| align == '<').or(Some('0')),
            ',' | '_' => thousands = Some(flag),
            _ => spec.plus = Some(flag),
        }
    }
    let mut spec = Spec { thousands, ..spec.read_tail(rest) };
    spec.kind = Some(spec.kind.or_else(|| eat(rest, "i").map(|_| 'd'))?);
    spec.precision = spec.precision.or(spec.kind.filter(|kind| "fFeE".contains(*kind)).map(|_| 6));
    Some(spec)
}

fn format_spec(rest: &mut &str) -> Option<Spec> {
    let mut spec = Spec { argument: number(rest), ..Spec::default() };
    if eat(rest, ":").is_some() {
        if rest.get(1..).is_some_and(|after| after.starts_with(['<', '>', '^'])) && !rest.starts_with('}') {
            (spec.filler, *rest) = (rest.chars().next(), &rest[1..]);
        }
        (spec.align, spec.plus) = (eat(rest, "<>^"), eat(rest, "+ "));
        spec.align = spec.align.or_else(|| eat(rest, "0"));
        spec = spec.read_tail(rest);
    }
    eat(rest, "}").map(|_| spec)
}

fn fill(args: &Args, opener: char, read: fn(&mut &str) -> Option<Spec>) -> Result<Column> {
    args.map(&|row| {
        let (format, mut out, mut next) = (args.text(0, row), String::new(), 0..);
        let unsupported = || ErrorKind::Unsupported.error(format!("the format '{format}' with these arguments"));
        let mut rest = format;
        while let Some(at) = rest.find(|c| c == opener || (c == '}' && opener == '{')) {
            let mark = &rest[at..=at];
            out.push_str(&rest[..at]);
            rest = &rest[at + 1..];
            if eat(&mut rest, mark).is_some() {
                out.push_str(mark);
                continue;
            }
            let spec = if mark == "}" { None } else { read(&mut rest) }.ok_or_else(unsupported)?;
            let argument = 1 + spec.argument.or_else(|| next.next()).unwrap_or_default();
            if argument >= args.columns.len() {
                bail!(InvalidInput, "Argument index \"{}\" out of range", argument - 1);
            }
            let (column, row) = args.cell(argument, row);
            out.push_str(&render(&spec, column.value(row)).ok_or_else(unsupported)?);
            check_size(out.len())?;
        }
        Ok(out + rest)
    })
}

/// `None` for a pairing of spec and value that we do not imitate.
fn render(spec: &Spec, value: Value) -> Option<String> {
    let body = match (&value, spec.kind, spec.precision) {
        (Value::Text(_) | Value::Boolean(_), ..)
            if spec.plus.or(spec.thousands).is_some() || spec.align == Some('0') =>
        {
            return None;
        }
        (Value::Text(text), None | Some('s'), Some(most)) if text.is_ascii() => text[..most.min(text.len())].to_owned(),
        (Value::Text(_) | Value::Boolean(_), None | Some('s'), None) | (Value::Integer(_), None | Some('d'), None) => {
            value.to_string()
        }
        (Value::Integer(number @ 0..), Some('x'), None) => format!("{number:x}"),
        (Value::Integer(number @ 0..), Some('X'), None) => format!("{number:x}").to_ascii_uppercase(),
        (Value::Integer(number @ 0..), Some('o'), None) => format!("{number:o}"),
        (Value::Double(x), ..) if !x.is_finite() => return None,
        (Value::Double(_), None, None) => value.to_string(),
        (Value::Double(x), Some('f' | 'F'), digits) => format!("{x:.*}", digits.unwrap_or(6)),
        (Value::Double(x), Some(letter @ ('e' | 'E')), digits) => {
            let scientific = format!("{x:.*e}", digits.unwrap_or(6));
            let (mantissa, exponent) = scientific.split_once('e')?;
            format!("{mantissa}{letter}{:+03}", exponent.parse::<i32>().ok()?)
        }
        _ => return None,
    };
    let is_number = matches!(value, Value::Integer(_) | Value::Double(_));
    let (sign, mut body) = match body.strip_prefix('-') {
        Some(magnitude) if is_number => (Some('-'), magnitude.to_owned()),
        _ => (spec.plus, body),
    };
    if let Some(separator) = spec.thousands {
        if spec.kind.is_some_and(|kind| !"dfF".contains(kind)) {
            return None;
        }
        let whole = body.bytes().take_while(u8::is_ascii_digit).count();
        (1..whole).rev().skip(2).step_by(3).for_each(|at| body.insert(at, separator));
    }
    let sign = String::from_iter(sign);
    let missing = spec.width.saturating_sub(sign.len() + length(&body) as usize);
    let padding = |count| spec.filler.unwrap_or(' ').to_string().repeat(count);
    let before = match spec.align.unwrap_or(if is_number { '>' } else { '<' }) {
        '0' => return Some(sign + &"0".repeat(missing) + &body),
        '>' => missing,
        '^' => missing / 2,
        _ => 0,
    };
    Some(padding(before) + &sign + &body + &padding(missing - before))
}
