//! One TOML file, read so that every fault in it is found and given its line.

use super::{
    mender::{MOST_FAULTS, Mender},
    tree,
};
use crate::content::Fault;
use serde::de::DeserializeOwned;
use toml::{Spanned, de::DeTable};

/// It comes with text pasted from a web page, and can't be told from a space by eye.
const NO_BREAK_SPACE: char = '\u{a0}';

pub(crate) struct Document {
    file: String,
    pub(super) text: String,
    /// The paths at which parsing found a fault and went on with a guess.
    mended: Vec<String>,
    /// What the file sets, as opposed to what it leaves to the defaults. Parsing fills it in.
    pub(super) entries: Vec<tree::Entry>,
}

/// Reads a TOML file that is no content as forgivingly as one that is. `check` gives any further
/// causes, each after the path of the value at fault.
pub fn read_toml<T: DeserializeOwned>(
    file: &str,
    bytes: &[u8],
    check: impl FnOnce(&T) -> Vec<(String, String)>,
) -> Result<T, Vec<Fault>> {
    let mut document = Document::new(file, bytes).map_err(|fault| vec![fault])?;
    let mut faults = Vec::new();
    let value = document.parse::<T>(&mut faults);
    let causes = value.as_ref().map(check).unwrap_or_default().into_iter();
    let causes = causes.filter(|(path, _)| !document.is_mended(path)).take(MOST_FAULTS);
    faults.extend(causes.map(|(path, cause)| document.fault(&path, cause)));
    faults.sort();
    value.filter(|_| faults.is_empty()).ok_or(faults)
}

impl Document {
    pub(crate) fn new(file: &str, bytes: &[u8]) -> Result<Self, Fault> {
        Ok(Self {
            file: file.into(),
            text: super::decode_text(file, bytes)?.replace(NO_BREAK_SPACE, " "),
            mended: Vec::new(),
            entries: Vec::new(),
        })
    }

    /// A fault in the value at a path such as `attacks.0.reach`.
    pub(crate) fn fault(&self, path: &str, message: impl Into<String>) -> Fault {
        let offset = self.tree().map_or(0, |root| tree::locate(root.get_ref(), path));
        self.fault_at(offset, message)
    }

    /// What comes back is complete only if no fault was added; otherwise it is good enough to be
    /// checked for more.
    pub(crate) fn parse<T: DeserializeOwned>(&mut self, faults: &mut Vec<Fault>) -> Option<T> {
        let root = self.tree().map_err(|fault| faults.push(fault)).ok()?;
        let entries = tree::entries(root.get_ref());
        let mut mender = Mender::new(root, self.text.len());
        let value = mender.read();
        let Mender { mended, causes, .. } = mender;
        faults.extend(causes.into_iter().map(|(offset, cause)| self.fault_at(offset, cause)));
        (self.mended, self.entries) = (mended, entries);
        value
    }

    /// Whether the value at a path holds a guess or is part of one, so that a fault in it would
    /// not be the author's.
    pub(crate) fn is_mended(&self, path: &str) -> bool {
        let overlaps = |other: &str| tree::steps(path).zip(tree::steps(other)).all(|(a, b)| a == b);
        self.mended.iter().any(|mended| overlaps(mended))
    }

    pub(super) fn is_sound(&self, faults: &[Fault]) -> bool {
        faults.iter().all(|fault| fault.file != self.file)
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
                if let Some(twin) = table.insert(key.clone(), value) {
                    doubled = Some((key.span().start.max(twin.span().start), key));
                }
            }
        });
        match doubled {
            Some((later, key)) => Err(self.fault_at(later, format!("`{key}` is written twice"))),
            None => Ok(root),
        }
    }

    pub(super) fn fault_at(&self, offset: usize, message: impl Into<String>) -> Fault {
        Fault::at(&self.file, &self.text, offset, message)
    }
}
