//! Parses what is typed into a text box.

use crate::Change;
use gv_rules::content::{Colour, schema::Number};
use toml_edit::Value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Syntax {
    Number(Number),
    Text,
    Colour,
    /// Any TOML value.
    Toml,
    /// A line of a file that can't be parsed.
    Line,
}

impl Syntax {
    pub(crate) fn parse(self, typed: &str) -> Result<Change, String> {
        Ok(Change::Set(match self {
            Self::Line => return Ok(Change::Rewrite(typed.into())),
            Self::Number(range) => number(typed.trim(), range)?,
            Self::Text => typed.into(),
            Self::Colour => String::from(Colour::try_from(typed.to_owned())?).into(),
            Self::Toml => typed.trim().parse().map_err(|_| format!("can't be {typed}"))?,
        }))
    }
}

fn number(typed: &str, range: Number) -> Result<Value, String> {
    // A decimal comma is accepted, as in 0,5, but not where it could separate thousands, as in
    // 1,000.
    let is_ambiguous =
        typed.split_once(',').is_some_and(|(ones, rest)| ones != "0" && rest.len() == 3);
    if is_ambiguous {
        return Err(format!("must be written without a comma, as {typed} could mean two things"));
    }
    let fits = |number: &f64| {
        (range.min.unwrap_or(f64::MIN)..=range.max.unwrap_or(f64::MAX)).contains(number)
            && (!range.is_integer || number.fract() == 0.0)
    };
    let number = typed.replace(',', ".").parse().ok().filter(fits);
    number
        .map(toml_number)
        .ok_or_else(|| format!("can't be \"{typed}\": it takes a {}", range.describe()))
}

/// Converts a number to TOML, as an integer if it has no fraction.
pub(crate) fn toml_number(number: f64) -> Value {
    if number as i64 as f64 == number { (number as i64).into() } else { number.into() }
}
