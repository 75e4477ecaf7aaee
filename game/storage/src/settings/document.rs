//! `settings.toml` as a document that the player may edit by hand. A bad line costs only its own
//! setting, and writing changes only the keys that the game has changed.

use super::{FORMAT, Settings};
use crate::home::StoredFile;
use gv_rules::{
    content::{Diagnostic, decode_text},
    replay::LoadError,
};
use toml_edit::{DocumentMut, Item, Table, TableLike};

/// A file with more bad lines than this is treated as not being a settings file at all.
const MAX_DIAGNOSTICS: usize = 50;
/// The most lines that one multi-line array or string is assumed to span.
const MAX_ENTRY_LINES: usize = 200;

pub struct SettingsDocument {
    /// The file's text, with each line that can't be used turned into a comment.
    text: String,
    pub settings: Settings,
    pub faults: Vec<Diagnostic>,
}

impl StoredFile for SettingsDocument {
    const FILE: &str = Settings::FILE;

    fn decode(bytes: &[u8]) -> Result<Self, LoadError> {
        let text = decode_text(Self::FILE, bytes).map_err(LoadError::damaged)?;
        // `read_toml` treats a no-break space as a plain one, so `toml_edit` must see the same
        // text.
        let text = text.replace('\u{a0}', " ");
        let (text, diagnostics) = match Settings::decode(text.as_bytes()) {
            Err(LoadError::Damaged(_)) => comment_out_bad_entries(&text)?,
            _ => (text, Vec::new()),
        };
        Ok(Self { settings: Settings::decode(text.as_bytes())?, text, faults: diagnostics })
    }

    fn encode(&self) -> Vec<u8> {
        self.text.clone().into()
    }
}

impl SettingsDocument {
    pub fn of(settings: &Settings) -> Self {
        let text = String::from_utf8_lossy(&settings.encode()).into();
        Self { text, settings: settings.clone(), faults: Vec::new() }
    }

    /// Applies the differences between `before` and `after`. The rest of the file is unchanged,
    /// including comments and any edits made while the game was running.
    pub fn with_changes(self, before: &Settings, after: &Settings) -> Self {
        let edited = || {
            let mut document: DocumentMut = self.text.parse().ok()?;
            set(document.as_table_mut(), "format", toml_edit::value(i64::from(FORMAT)));
            // Values that an older format only implied must be written out under the new number.
            let literal = Settings::decode(document.to_string().as_bytes()).ok()?;
            for (from, to) in [(&literal, &self.settings), (before, after)] {
                let [from, to] = [from, to].map(|it| Self::of(it).text.parse::<DocumentMut>().ok());
                apply_difference(document.as_table_mut(), from?.as_table(), to?.as_table());
            }
            Self::decode(document.to_string().as_bytes()).ok()
        };
        // `toml_edit` supports an older TOML than `read_toml`. A file that it can't parse is
        // rewritten, and the original stays as `.bak`.
        edited().unwrap_or_else(|| Self::of(after))
    }
}

/// Adds the file's entries one at a time, and comments out each one that makes decoding fail.
fn comment_out_bad_entries(text: &str) -> Result<(String, Vec<Diagnostic>), LoadError> {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let (mut kept, mut diagnostics) = (String::new(), Vec::new());
    let (mut next, mut is_in_bad_table) = (0, false);
    while next < lines.len() {
        let entry = &lines[next..next + entry_length(&lines[next..])];
        let start = entry[0].trim_start();
        let (is_header, is_blank) =
            (start.starts_with('['), start.is_empty() || start.starts_with('#'));
        is_in_bad_table &= !is_header;
        // The keys under a bad header must not fall into the table before it.
        let mut is_usable = is_blank || !is_in_bad_table;
        if is_usable && !is_blank {
            match Settings::decode((kept.clone() + &entry.concat()).as_bytes()) {
                Ok(_) => {}
                Err(LoadError::Damaged(cause)) if diagnostics.len() < MAX_DIAGNOSTICS => {
                    diagnostics.push(diagnostic_at(next + 1, &cause));
                    (is_usable, is_in_bad_table) = (false, is_header);
                }
                Err(error) => return Err(error),
            }
        }
        let prefix = if is_usable { "" } else { "# " };
        kept.extend(entry.iter().flat_map(|line| [prefix, line]));
        next += entry.len();
    }
    Ok((kept, diagnostics))
}

/// Returns the number of lines in the first entry. An entry that is never closed counts as one.
fn entry_length(lines: &[&str]) -> usize {
    let parses = |count: &usize| toml::de::DeTable::parse(&lines[..*count].concat()).is_ok();
    (1..=lines.len().min(MAX_ENTRY_LINES)).find(parses).unwrap_or(1)
}

/// Replaces the line number at the start of `cause`, which is too late for an unclosed entry.
fn diagnostic_at(line: usize, cause: &str) -> Diagnostic {
    let message = cause.split_once(": ").map_or(cause, |(_, message)| message);
    Diagnostic { line: Some(line), ..Diagnostic::in_file(Settings::FILE, message) }
}

/// Returns the key as the file spells it, since reading ignores letter case.
fn spelling(table: &dyn TableLike, key: &str) -> String {
    let mut keys = table.iter().map(|(written, _)| written);
    keys.find(|written| written.eq_ignore_ascii_case(key)).unwrap_or(key).into()
}

/// Sets a key, and keeps the comment that follows its old value.
fn set(table: &mut dyn TableLike, key: &str, mut item: Item) {
    let key = spelling(table, key);
    let Some(old) = table.get_mut(&key) else {
        table.insert(&key, item);
        return;
    };
    if let (Some(old), Some(new)) = (old.as_value(), item.as_value_mut()) {
        *new.decor_mut() = old.decor().clone();
    }
    *old = item;
}

fn apply_difference(target: &mut dyn TableLike, from: &Table, to: &Table) {
    let mut empty = Table::new();
    empty.set_implicit(true);
    let removed = from.iter().filter(|(key, _)| !to.contains_key(key));
    for (key, _) in to.iter().chain(removed) {
        let (old, new, written) = (from.get(key), to.get(key), spelling(target, key));
        if old.or(new).is_some_and(Item::is_table) {
            let [old, new] = [old, new].map(|it| it.and_then(Item::as_table).unwrap_or(&empty));
            if target.get(&written).is_none() {
                let mut added = empty.clone();
                apply_difference(&mut added, old, new);
                if !added.is_empty() {
                    target.insert(key, Item::Table(added));
                }
            } else if let Some(inner) = target.get_mut(&written).and_then(Item::as_table_like_mut) {
                apply_difference(inner, old, new);
                if inner.is_empty() && !old.is_empty() {
                    target.remove(&written);
                }
            }
        } else if old.map(Item::to_string) != new.map(Item::to_string) {
            match new {
                Some(item) => set(target, key, item.clone()),
                None => _ = target.remove(&written),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::bindings::{BindingSlot, Control};

    fn read(text: &str) -> SettingsDocument {
        SettingsDocument::decode(text.as_bytes()).ok().unwrap()
    }

    fn changed(text: &str, change: impl FnOnce(&mut Settings)) -> SettingsDocument {
        let document = read(text);
        let (before, mut after) = (document.settings.clone(), document.settings.clone());
        change(&mut after);
        let document = document.with_changes(&before, &after);
        assert_eq!(document.settings.encode(), after.encode(), "{}", document.text);
        document
    }

    #[test]
    fn each_bad_line_is_named_and_costs_only_its_own_setting() {
        let bad = [
            ("shake = 101", "`shake` must be from 0 to 100"),
            ("shake = 'lots'", "`shake`"),
            ("shaek = 5", "did you mean `shake`?"),
            ("shake = [[", "not valid TOML"),
            ("shake 5", "not valid TOML"),
            ("language = ko", "not valid TOML"),
            ("mods = ['a'", "not valid TOML"),
            ("mods = [\n5,\n]", "`mods`"),
            ("ui_scale = 70", "not valid TOML"),
        ];
        let file =
            |line| format!("ui_scale = 90\n{line}\nmusic_volume = 30\n[controls.up]\nkey = 'I'");
        for (line, cause) in bad {
            let document = read(&file(line));
            assert_eq!(document.settings, read(&file("")).settings, "{line}");
            let [diagnostic] = &document.faults[..] else {
                panic!("{line}: {:?}", document.faults)
            };
            assert!(
                diagnostic.line == Some(2) && diagnostic.message.contains(cause),
                "{line}: {diagnostic}"
            );
        }
    }

    #[test]
    fn the_keys_under_a_bad_header_bind_no_other_control() {
        let good = "[controls.up]\nkey = 'I'\n[controls.down]\nkey = 'K'\n";
        for header in ["[controls.dodeg]", "[controls.dodge"] {
            let bad = format!("{header}\nother_key = 'J'\n[controls.down]");
            let document = read(&good.replace("[controls.down]", &bad));
            assert_eq!(document.settings, read(good).settings);
            assert_eq!(Vec::from_iter(document.faults.iter().map(|it| it.line)), [Some(3)]);
        }
    }

    #[test]
    fn a_change_keeps_comments_spelling_and_the_text_of_a_bad_line() {
        let text =
            "# Mine\nMusic_Volume = 30 # at night\nshake = 101\nmods = [\n  'a', # first\n]\n";
        let written = changed(text, |it| it.music_volume = 40).text;
        let kept = text.replace("30", "40").replace("shake", "# shake");
        assert!(written.starts_with(&kept), "{written}");
    }

    #[test]
    fn a_binding_is_changed_and_reset_however_its_table_is_written() {
        let key =
            read("controls.up.key = 'L'").settings.controls.source(Control::Up, BindingSlot::Key);
        let spellings = [
            "",
            "[Controls.Dodge]\nKey = 'J'",
            "controls.dodge.key = 'J'",
            "controls = { dodge = { key = 'J' } }",
            "[controls]\ndodge = { key = 'J' }",
        ];
        for text in spellings.map(|it| format!("# Mine\nshake = 5\n{it}\n")) {
            for control in [Control::Dodge, Control::Skip] {
                let bound = changed(&text, |it| {
                    _ = it.controls.bind(control, BindingSlot::Key, key.unwrap())
                });
                assert!(bound.text.starts_with("# Mine\n"), "{}", bound.text);
            }
            let reset = changed(&text, |it| it.controls = Default::default());
            assert!(reset.text.starts_with("# Mine\n"), "{}", reset.text);
        }
    }

    #[test]
    fn the_first_releases_file_means_the_same_after_a_change() {
        let sample = include_str!("../../../../tests/samples/settings-1.toml");
        assert_eq!(read(sample).faults, []);
        let written = changed(sample, |it| it.language = None).text;
        assert!(written.starts_with(&format!("format = {FORMAT}\n")), "{written}");
    }

    #[test]
    fn a_newer_file_or_one_that_is_no_settings_is_refused_whole() {
        let error = |text: &str| SettingsDocument::decode(text.as_bytes()).err().unwrap();
        let newer = format!("shake = [[\nformat = {}\n", FORMAT + 1);
        assert!(matches!(error(&newer), LoadError::Newer(_)));
        assert!(matches!(error(&"Dear diary\n".repeat(60)), LoadError::Damaged(_)));
    }
}
