//! Validates single numbers and strings. Each error is the rest of a sentence that starts with the
//! value's key.

use crate::content::{
    Colour, Grant,
    load::number,
    schema::{Number, Shape, Text},
};
use serde_json::Value;
use toml::de::DeValue;

/// Integers and floats stand for each other, so that `3.0` is a valid count.
pub(super) fn number(found: &DeValue, range: Number) -> Result<Value, String> {
    let value = match found {
        DeValue::Float(float) => float.as_str().parse().unwrap_or(f64::NAN),
        DeValue::Integer(integer) => i64::from_str_radix(integer.as_str(), integer.radix())
            .map_or(f64::MAX, |integer| integer as f64),
        _ => return Err(wrong_type(found, &Shape::Number(range))),
    };
    // The limits apply to the `f32` that the game will hold.
    let min = range.min.map_or(-number::MAX, |min| min as f32);
    let max = range.max.map_or(number::MAX, |max| max as f32);
    let rounded = value as f32;
    if !value.is_finite() {
        Err(format!("must be a finite number, not {value}"))
    } else if value.abs() > number::MAX.into() {
        Err(format!("is past the limit of {}", number::MAX))
    } else if rounded < 0.0 && min >= 0.0 {
        Err(format!("can't be negative, but is {value}"))
    } else if range.is_integer && (value.fract() != 0.0 || !(min..=max).contains(&rounded)) {
        Err(format!("must be a whole number from {min} to {max}, not {value}"))
    } else if rounded < min {
        Err(format!("must be at least {min}, not {rounded}"))
    } else if rounded > max {
        Err(format!("must be at most {max}, not {rounded}"))
    } else {
        Ok(to_json(value, range))
    }
}

/// Serde takes only an integer for an integer type.
pub(super) fn to_json(value: f64, range: Number) -> Value {
    if range.is_integer { (value as i64).into() } else { value.into() }
}

/// Links and asset paths are checked later, by the [`Checker`](crate::content::load::Checker).
pub(super) fn text(text: &str, format: &Text) -> Result<Value, String> {
    match format {
        Text::Colour => _ = Colour::try_from(text.to_owned())?,
        Text::Grant => _ = text.parse::<Grant>()?,
        Text::Plain | Text::Link(_) | Text::Asset(_) => {}
    }
    Ok(text.into())
}

pub(super) fn wrong_type(found: &DeValue, expected: &Shape) -> String {
    let found = match found {
        DeValue::String(text) => format!("the text {text:?}"),
        DeValue::Integer(number) => format!("the number {number}"),
        DeValue::Float(number) => format!("the number {number}"),
        DeValue::Boolean(flag) => flag.to_string(),
        DeValue::Datetime(_) => "a date or time".into(),
        DeValue::Array(_) => "a list".into(),
        DeValue::Table(_) => "a table".into(),
    };
    let expected = match expected {
        Shape::Bool => "true or false",
        Shape::Number(_) => "a number",
        Shape::Growth(_) => "a number, or a table such as { base = 12, add = 4 }",
        Shape::Text(_) => "text in quotes",
        Shape::List { .. } => "a list",
        Shape::Table(_) => "a table",
        Shape::Enum(_) => "a keyword in quotes, or a table with one key",
        Shape::Any => "another value",
    };
    format!("has the wrong type: found {found}, expected {expected}")
}
