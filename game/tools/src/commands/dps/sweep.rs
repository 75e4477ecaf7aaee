//! `--sweep`: the content, loaded once for each value of a key.

use gv_resources::{failure::Failure, files::GameFiles};
use gv_rules::content::{Content, Override};
use itertools::Itertools;
use rayon::prelude::*;
use std::{str::FromStr, sync::Arc};

/// Each variant holds a whole copy of the content.
const MAX_VARIANTS: usize = 1_000;

#[derive(Clone)]
pub(super) struct Sweep {
    pub(super) path: String,
    /// Each value as it was written, and the override that sets it.
    values: Vec<(String, Override)>,
}

/// The content with one value of each sweep.
pub(super) struct Variant {
    pub(super) values: Vec<String>,
    pub(super) content: Arc<Content>,
}

impl FromStr for Sweep {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (path, values) = text
            .split_once('=')
            .ok_or("it must be PATH=A,B,C, such as rules.damage.critical=2,3")?;
        let value = |value: &str| match value.trim() {
            "" => Err("one of its values is empty".into()),
            value => Ok((value.into(), format!("{}={value}", path.trim()).parse()?)),
        };
        let values = split_values(values).map(value).collect::<Result<_, String>>()?;
        Ok(Self { path: path.trim().into(), values })
    }
}

impl Sweep {
    pub(super) fn values(&self) -> Vec<String> {
        self.values.iter().map(|(value, _)| value.clone()).collect()
    }
}

/// Splits at the commas that are in no TOML string, array or table.
fn split_values(text: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut quote, mut previous) = (0, None, ',');
    text.split(move |it: char| {
        match (quote, it) {
            (Some('"'), _) if previous == '\\' => {
                previous = ' ';
                return false;
            }
            (Some(open), _) => quote = quote.filter(|_| it != open),
            // An apostrophe inside a bare word opens no string.
            (None, '"' | '\'') if !previous.is_alphanumeric() => quote = Some(it),
            (None, '[' | '{') => depth += 1,
            (None, ']' | '}') => depth -= 1,
            (None, _) => {}
        }
        previous = it;
        it == ',' && quote.is_none() && depth == 0
    })
}

/// Returns a swept value as a number, if it is one.
pub(super) fn number(value: &str) -> Option<f64> {
    value.parse().ok().filter(|it: &f64| it.is_finite())
}

/// Returns a variant for each combination of values, in which the last sweep's change fastest. With
/// no sweep, that is the `content` alone.
pub(super) fn variants(
    sweeps: &[Sweep],
    content: &Arc<Content>,
    files: &GameFiles,
) -> Result<Vec<Variant>, Failure> {
    if sweeps.is_empty() {
        return Ok(vec![Variant { values: Vec::new(), content: content.clone() }]);
    } else if let Some(path) = sweeps.iter().map(|it| it.path.to_lowercase()).duplicates().next() {
        return Err(Failure::Usage(format!("`{path}` is swept twice")));
    } else if sweeps.iter().map(|it| it.values.len()).fold(1, usize::saturating_mul) > MAX_VARIANTS
    {
        return Err(Failure::Usage(format!("the limit is {MAX_VARIANTS} combinations of values")));
    }
    let combinations = Vec::from_iter(sweeps.iter().map(|it| &it.values).multi_cartesian_product());
    let load = |combination: &Vec<&(String, Override)>| {
        let (values, overrides): (_, Vec<_>) = combination.iter().copied().cloned().unzip();
        let loaded = Content::load(&files.with_overrides(overrides));
        loaded.map(|content| Variant { values, content: Arc::new(content) })
    };
    // Collecting them all first makes the error that of the first bad value, whichever core finds it.
    let loaded: Vec<_> = combinations.par_iter().map(load).collect();
    let variants: Vec<_> = loaded.into_iter().collect::<Result<_, _>>()?;
    let warnings = variants.iter().flat_map(|it| &it.content.warnings);
    let new = warnings.filter(|it| !content.warnings.contains(it));
    new.map(ToString::to_string).unique().for_each(crate::output::print_note);
    Ok(variants)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comma_inside_a_value_splits_nothing() {
        let values = [
            "1",
            "[1, 2]",
            "{ base = 1, add = [2] }",
            "'a,['",
            r#""b\",\\""#,
            "Cat's",
            "Dog's",
            "",
        ];
        assert_eq!(Vec::from_iter(split_values(&values.join(","))), values);
    }
}
