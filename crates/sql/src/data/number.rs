//! Exact numbers: reading them from text, and moving their decimal point.

pub(crate) fn power_of_ten(exponent: u32) -> Option<i128> {
    10i128.checked_pow(exponent)
}

/// `units` with its point moved `shift` places to the right. Halves round away from zero; `None` on overflow.
pub(crate) fn shifted(units: i128, shift: i32) -> Option<i128> {
    match power_of_ten(shift.unsigned_abs()) {
        _ if shift == 0 || units == 0 => Some(units),
        factor if shift > 0 => units.checked_mul(factor?),
        Some(divisor) => Some(units / divisor + (units % divisor) / (divisor / 2)),
        None => Some(0),
    }
}

/// The nearest float to a decimal.
pub(crate) fn to_float(units: i128, scale: u8) -> f64 {
    let one = 10i128.pow(scale.into());
    if units.unsigned_abs() < 1 << f64::MANTISSA_DIGITS {
        units as f64 / one as f64
    } else {
        (units / one) as f64 + (units % one) as f64 / one as f64
    }
}

/// DuckDB lets single underscores stand between digits.
fn without_underscores(text: &str) -> Option<String> {
    let bytes = text.as_bytes();
    let digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
    text.match_indices('_').all(|(at, _)| digit(at.wrapping_sub(1)) && digit(at + 1)).then(|| text.replace('_', ""))
}

/// Reads `-12.50` or `1e3`, rounded to `scale` digits after the point, and gives it without the point.
pub(crate) fn parse_exact(text: &str, scale: u8) -> Option<i128> {
    if let Ok(whole) = text.parse::<i64>() {
        return shifted(whole.into(), scale.into());
    }
    let text = without_underscores(text.trim_ascii())?;
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
    let (sign, mantissa) = match mantissa.strip_prefix('-') {
        Some(rest) => (-1, rest),
        None => (1, mantissa.strip_prefix('+').unwrap_or(mantissa)),
    };
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = [whole.as_bytes(), fraction.as_bytes()].concat();
    if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
        return None;
    }

    let Ok(kept) = usize::try_from(whole.len() as i64 + i64::from(exponent.parse::<i16>().ok()?) + i64::from(scale))
    else {
        return Some(0);
    };
    let digit = |at: usize| digits.get(at).map_or(0, |byte| i128::from(byte - b'0'));
    let units = (0..kept).try_fold(0i128, |units, at| units.checked_mul(10)?.checked_add(sign * digit(at)))?;
    units.checked_add(if digit(kept) >= 5 { sign } else { 0 })
}

/// As [`parse_exact`], and also `0x1F` and `0b101`.
pub(crate) fn parse_integer(text: &str) -> Option<i128> {
    let (radix, digits) = match text.trim_ascii_start().split_at_checked(2) {
        Some(("0x" | "0X", digits)) => (16, digits),
        Some(("0b" | "0B", digits)) => (2, digits),
        _ => return parse_exact(text, 0),
    };
    if digits.starts_with(['+', '-']) { None } else { i128::from_str_radix(digits, radix).ok() }
}

pub(crate) fn parse_float(text: &str) -> Option<f64> {
    text.parse().ok().or_else(|| without_underscores(text.trim_ascii())?.parse().ok())
}
