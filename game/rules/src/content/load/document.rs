//! One TOML file, read so that every fault in it is found and given its line.

use super::{
    number::LARGEST,
    tree::{self, Span},
};
use crate::content::{Fault, fault::nearest};
use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeTable, DeValue, Deserializer},
};

/// The only keys under which a negative number means something.
const SIGNED_KEYS: [&str; 3] = ["add", "at", "move"];
const MOST_FAULTS: usize = 50;

pub(crate) struct Document {
    file: String,
    text: String,
}

impl Document {
    pub(crate) fn new(file: &str, bytes: &[u8]) -> Result<Self, Fault> {
        Ok(Self { file: file.into(), text: super::decode_text(file, bytes)? })
    }

    /// A fault in the value at a path such as `attacks.0.reach`.
    pub(crate) fn fault(&self, path: &str, message: impl Into<String>) -> Fault {
        let offset = self.tree().map_or(0, |root| tree::locate(root.get_ref(), path));
        self.fault_at(offset, message)
    }

    /// Serde stops at its first complaint, so each faulty entry is reported, taken out, and the
    /// rest tried again. What comes back is complete only if no fault was added.
    pub(crate) fn parse<T: DeserializeOwned>(&self, faults: &mut Vec<Fault>) -> Option<T> {
        let mut root = self.tree().map_err(|fault| faults.push(fault)).ok()?;
        let mut explained = Vec::new();
        for (span, cause) in bad_numbers(root.get_mut()).into_iter().take(MOST_FAULTS) {
            faults.push(self.fault_at(span.start, cause));
            explained.extend(tree::remove(root.get_mut(), &span));
        }
        while explained.len() < MOST_FAULTS {
            let error = match T::deserialize(Deserializer::from(root.clone())) {
                Ok(value) => return Some(value),
                Err(error) => error,
            };
            let (message, span) = (error.message(), error.span().unwrap_or(0..0));
            // Serde quotes the word at fault first, then the words that it expected.
            let words: Vec<&str> = message.split('`').skip(1).step_by(2).collect();
            if let (true, [key]) = (message.starts_with("missing field"), &words[..]) {
                if !explained.iter().any(|known| known == key) {
                    faults.push(self.fault_at(span.start, format!("`{key}` is missing")));
                }
                return None;
            }
            if message.starts_with("unknown variant") && lower_keyword(root.get_mut(), &span) {
                continue;
            }
            let key = tree::remove(root.get_mut(), &span);
            match &words[..] {
                [written, known @ ..] if message.starts_with("unknown ") => {
                    let meant = nearest(written, known.iter().copied());
                    faults.push(self.fault_at(span.start, unknown(message, written, known, meant)));
                    explained.extend(meant.map(str::to_owned));
                }
                _ if message.contains("found 0 elements") && !explained.is_empty() => {}
                _ => faults.push(self.fault_at(span.start, plain(key.as_deref(), message))),
            }
            explained.push(key?);
        }
        None
    }

    /// The parsed file, with its keys in lower case.
    fn tree(&self) -> Result<Spanned<DeTable<'_>>, Fault> {
        let mut root = DeTable::parse(&self.text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            self.fault_at(offset, format!("not valid TOML: {}", error.message()))
        })?;
        let mut doubled = None;
        tree::each_table(root.get_mut(), &mut |table| {
            for (mut key, value) in std::mem::take(table) {
                *key.get_mut() = key.get_ref().to_lowercase().into();
                if table.insert(key.clone(), value).is_some() {
                    doubled = Some(key);
                }
            }
        });
        match doubled {
            Some(key) => Err(self.fault_at(key.span().start, format!("`{key}` is written twice"))),
            None => Ok(root),
        }
    }

    fn fault_at(&self, offset: usize, message: impl Into<String>) -> Fault {
        Fault::at(&self.file, &self.text, offset, message)
    }
}

fn bad_numbers(root: &mut DeTable) -> Vec<(Span, String)> {
    let mut found = Vec::new();
    tree::each_value(root, &mut |key, value| {
        let number = match value.get_ref() {
            DeValue::Float(float) => float.as_str().parse().unwrap_or(f64::NAN),
            DeValue::Integer(integer) => i64::from_str_radix(integer.as_str(), integer.radix())
                .map_or(f64::MAX, |integer| integer as f64),
            _ => return,
        };
        let cause = if !number.is_finite() {
            format!("must be a finite number, not {number}")
        } else if number.abs() > LARGEST.into() {
            format!("is past the limit of {LARGEST}")
        } else if number < 0.0 && !SIGNED_KEYS.contains(&key) {
            format!("can't be negative, but is {number}")
        } else {
            return;
        };
        found.push((value.span(), format!("`{key}` {cause}")));
    });
    found
}

/// Puts the keyword at `span` in lower case, and says whether that changed it.
fn lower_keyword(root: &mut DeTable, span: &Span) -> bool {
    let mut changed = false;
    tree::each_value(root, &mut |_, value| {
        if let (true, DeValue::String(word)) = (value.span() == *span, value.get_mut()) {
            let lower = word.trim().to_lowercase();
            changed = lower != *word;
            *word = lower.into();
        }
    });
    changed
}

fn unknown(message: &str, written: &str, known: &[&str], meant: Option<&str>) -> String {
    let noun = if message.starts_with("unknown field") { "key" } else { "keyword" };
    match meant {
        Some(meant) => format!("unknown {noun} `{written}`; did you mean `{meant}`?"),
        None => format!("unknown {noun} `{written}`; known here: {}", known.join(", ")),
    }
}

/// Serde's message in a designer's words.
fn plain(key: Option<&str>, message: &str) -> String {
    let mut message = message.to_owned();
    if let Some(at) = message.find("expected struct ") {
        message.replace_range(at.., "expected a table");
    }
    let message = (message.replace("invalid type: ", "has the wrong type: found "))
        .replace("expected f32", "expected a number")
        .replace("expected f64", "expected a number")
        .replace("a sequence", "a list");
    key.map_or(message.clone(), |key| format!("`{key}` {message}"))
}
