//! Serde stops at its first complaint. To find the rest, each is noted, the parsed file is mended
//! well enough to get past it, and serde is asked again.

use super::{
    number::{LARGEST, SIGNED_KEYS},
    tree::{self, Span},
};
use crate::content::fault::nearest;
use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeTable, DeValue, Deserializer},
};

pub(super) const MOST_FAULTS: usize = 50;
const MOST_PASSES: usize = 200;
/// Tried in turn where a value is needed, until one is of the right type.
const STAND_INS: [&str; 4] = ["1", "''", "{}", "[]"];

pub(super) struct Mender<'i> {
    root: Spanned<DeTable<'i>>,
    /// The text's length. Stand-ins get places beyond it, and no fault is reported there.
    end: usize,
    /// The path of each stand-in so far.
    stand_ins: Vec<String>,
    /// Each unknown keyword's place, with the known ones that are yet to be tried there.
    guesses: Vec<(Span, Vec<String>)>,
    /// The paths whose values are no longer what the author wrote.
    pub(super) mended: Vec<String>,
    /// Each with its byte in the text.
    pub(super) causes: Vec<(usize, String)>,
}

impl<'i> Mender<'i> {
    pub(super) fn new(root: Spanned<DeTable<'i>>, end: usize) -> Self {
        let (stand_ins, guesses, mended, causes) = Default::default();
        Self { root, end, stand_ins, guesses, mended, causes }
    }

    /// What comes back is what the author meant only if there are no `causes`.
    pub(super) fn read<T: DeserializeOwned>(&mut self) -> Option<T> {
        for (span, cause) in bad_numbers(self.root.get_mut()).into_iter().take(MOST_FAULTS) {
            self.report(&span, cause);
            self.remove(&span);
        }
        let mut is_whole = true;
        for _ in 0..MOST_PASSES {
            let error = match T::deserialize(Deserializer::from(self.root.clone())) {
                Ok(value) => return is_whole.then_some(value),
                Err(_) if self.causes.len() >= MOST_FAULTS => break,
                Err(error) => error,
            };
            let span = error.span().unwrap_or(0..0);
            if self.mend(error.message(), &span).is_none() {
                self.skip_item(&span)?;
                is_whole = false;
            }
        }
        None
    }

    /// Takes out the list's item that can't be mended, so that the items after it are read too.
    fn skip_item(&mut self, span: &Span) -> Option<()> {
        let list = tree::remove_item(self.root.get_mut(), span)?;
        // Those paths now lead to other items.
        let paths = self.mended.iter_mut().chain(&mut self.stand_ins);
        paths.filter(|path| path.starts_with(&list)).for_each(String::clear);
        Some(())
    }

    /// Puts the next known keyword in place of an unknown one, if the complaint is about that.
    fn guess_again(&mut self, span: &Span) -> Option<()> {
        let (_, untried) = self.guesses.iter_mut().find(|(place, _)| place == span)?;
        match untried.pop() {
            Some(word) => tree::respell(self.root.get_mut(), span, &word).then_some(()),
            None => self.remove(span).map(drop),
        }
    }

    /// `None` when there is no way past the complaint.
    fn mend(&mut self, message: &str, span: &Span) -> Option<()> {
        if let Some(key) = message.strip_prefix("missing field ") {
            return self.stand_in(key.trim_matches('`'), span);
        }
        if self.guess_again(span).is_some() {
            return Some(());
        }
        if message.starts_with("unknown variant") && lower_keyword(self.root.get_mut(), span) {
            return Some(());
        }
        if let Some((noun, written, known)) = unknown_word(message) {
            let meant = nearest(written, known.iter().copied());
            let hint = meant.map_or_else(
                || format!("known here: {}", known.join(", ")),
                |meant| format!("did you mean `{meant}`?"),
            );
            self.report(span, format!("unknown {noun} `{written}`; {hint}"));
            if meant.is_some_and(|meant| tree::respell(self.root.get_mut(), span, meant)) {
                self.mended.extend(tree::path(self.root.get_ref(), span));
                return Some(());
            }
            if tree::is_text(self.root.get_mut(), span) {
                self.mended.extend(tree::path(self.root.get_ref(), span));
                let untried = known.iter().rev().map(|word| word.to_string()).collect();
                self.guesses.push((span.clone(), untried));
                return self.guess_again(span);
            }
            return self.remove(span).map(drop);
        }
        // A table such as `trigger` is left empty when its one entry is taken out.
        let is_emptied = message.contains("found 0 elements") && !self.mended.is_empty();
        let key = self.remove(span);
        if !is_emptied {
            self.report(span, plain(key.as_deref(), message));
        }
        key.map(drop)
    }

    fn report(&mut self, span: &Span, cause: String) {
        if span.start <= self.end {
            self.causes.push((span.start, cause));
        }
    }

    /// Takes out the entry at `span`, and returns its key.
    fn remove(&mut self, span: &Span) -> Option<String> {
        let path = tree::path(self.root.get_ref(), span)?;
        let key = tree::remove(self.root.get_mut(), span)?;
        // An item takes its whole list with it.
        self.mended.push(path[..path.rfind(&key)? + key.len()].into());
        Some(key)
    }

    /// Gives the table at `span` the next stand-in for a key that it lacks.
    fn stand_in(&mut self, key: &str, span: &Span) -> Option<()> {
        let table = tree::path(self.root.get_ref(), span).unwrap_or_default();
        let path = format!("{table}.{key}");
        if !self.mended.contains(&path) {
            self.report(span, format!("`{key}` is missing"));
            self.mended.push(path.clone());
        }
        let tried = self.stand_ins.iter().filter(|other| **other == path).count();
        let value = DeValue::parse(STAND_INS.get(tried)?).ok()?.into_inner();
        self.stand_ins.push(path);
        let place = self.end + self.stand_ins.len();
        tree::insert(self.root.get_mut(), span, key, Spanned::new(place..place, value));
        Some(())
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

/// Puts the keyword at `span` in lower case, and says whether that changed it. All others under
/// the same key go with it, so that a long list doesn't take a pass for each.
fn lower_keyword(root: &mut DeTable, span: &Span) -> bool {
    let lower = |word: &str| word.trim().to_lowercase();
    let mut under = None;
    tree::each_value(root, &mut |key, value| {
        if value.span() == *span && value.get_ref().as_str().is_some_and(|it| lower(it) != it) {
            under = Some(key.to_owned());
        }
    });
    let Some(under) = under else { return false };
    tree::each_value(root, &mut |key, value| {
        if let (true, DeValue::String(word)) = (key == under, value.get_mut()) {
            *word = lower(word).into();
        }
    });
    true
}

/// For a complaint about a word that isn't known: what it is, the word, and those that are known.
fn unknown_word(message: &str) -> Option<(&'static str, &str, Vec<&str>)> {
    // The keys of a table such as `action.lunge` are checked by `toml`, in words of its own.
    if let Some(lists) = message.strip_prefix("unexpected keys in table: ") {
        let (written, known) = lists.rsplit_once(", available keys: ")?;
        return Some(("key", written.split(", ").next()?, known.split(", ").collect()));
    }
    // Serde quotes the word at fault first, then the words that it expected.
    let noun =
        if message.strip_prefix("unknown ")?.starts_with("field") { "key" } else { "keyword" };
    let mut words = message.split('`').skip(1).step_by(2);
    Some((noun, words.next()?, words.collect()))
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
