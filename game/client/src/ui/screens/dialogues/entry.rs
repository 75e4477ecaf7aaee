//! Typing a name or a seed: on the real keyboard, through an input method, or on the keys that are
//! drawn, which serve a pad, a mouse, and Hangul where there is no input method.

use crate::ui::{
    Command, Screen, Situation,
    menu::page::{Action, Page},
};
use gv_resources::text::{hangul, has_glyph};

/// In letters.
pub(crate) const LONGEST_NAME: usize = 10;
const KEY_ROWS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm_.!"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stroke {
    Letter(char),
    Erase,
    Shift,
    Script,
}

#[derive(Clone, Default)]
pub(crate) struct Entry {
    /// As typed: Hangul is kept letter by letter, so that erasing takes a syllable apart.
    letters: Vec<char>,
    /// What an input method is still composing. It shows after the letters, and Done takes it too.
    preedit: Vec<char>,
    kind: Option<Screen>,
    is_shifted: bool,
    is_hangul: bool,
}

impl Entry {
    /// Holding what the screen is there to change.
    pub(crate) fn opening(screen: Screen, situation: &Situation) -> Self {
        let text = match screen {
            Screen::Name => situation.desk.home.profile().name.clone(),
            Screen::Seed => {
                situation.plan.fixed_seed().map(|it| it.to_string()).unwrap_or_default()
            }
            _ => return Self::default(),
        };
        Self { letters: text.chars().collect(), kind: Some(screen), ..Self::default() }
    }

    fn text(&self) -> String {
        hangul::compose(&self.letters, has_glyph)
    }

    /// As it would be if the input method were to commit now.
    fn text_with_preedit(&self) -> String {
        let mut committed = self.clone();
        self.preedit.iter().for_each(|&letter| _ = committed.strike(Stroke::Letter(letter)));
        committed.text()
    }

    /// Adds a letter to the input method's unfinished text, or with `None` clears that.
    pub(crate) fn compose(&mut self, letter: Option<char>) {
        match letter {
            Some(letter) => self.preedit.push(letter),
            None => self.preedit.clear(),
        }
    }

    fn on_key(&self, key: char) -> char {
        let key = if self.is_shifted { key.to_ascii_uppercase() } else { key };
        if self.is_hangul { hangul::on_key(key) } else { key }
    }

    /// Whether it changed anything.
    pub(crate) fn strike(&mut self, stroke: Stroke) -> bool {
        match stroke {
            Stroke::Erase => return self.letters.pop().is_some(),
            Stroke::Shift => self.is_shifted = !self.is_shifted,
            Stroke::Script => self.is_hangul = !self.is_hangul,
            Stroke::Letter(key) => {
                self.letters.push(self.on_key(key));
                self.is_shifted = false;
                let fits = match self.kind {
                    Some(Screen::Seed) => {
                        key.is_ascii_digit() && self.text().parse::<u64>().is_ok()
                    }
                    Some(_) => has_glyph(key) && self.text().chars().count() <= LONGEST_NAME,
                    None => false,
                };
                return fits || self.letters.pop().is_none();
            }
        }
        true
    }
}

pub(crate) fn fill(page: &mut Page) {
    let (root, entry) = (page.root, &page.place.entry);
    let (text, is_seed) = (entry.text_with_preedit(), entry.kind == Some(Screen::Seed));
    root.child("typed").set_text(format!("{text}_"));
    root.child("keys").list(KEY_ROWS, |row, keys| {
        row.list(keys.chars(), |widget, key| {
            widget.child("label").set_text(entry.on_key(key));
            page.add(widget, Action::Stroke(Stroke::Letter(key)));
        });
        page.end_row();
    });
    if !is_seed {
        for (name, stroke) in
            [("shift", Stroke::Shift), ("script", Stroke::Script), ("space", Stroke::Letter(' '))]
        {
            page.add(root.child(name), Action::Stroke(stroke));
        }
    }
    page.add(root.child("erase"), Action::Stroke(Stroke::Erase));
    page.end_row();
    page.start_at_next();
    page.button(
        "done",
        Some(if is_seed { Command::Seed(text.parse().ok()) } else { Command::Rename(text) }),
    );
    page.button("cancel", Some(Command::Back));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(kind: Screen, keys: &str) -> String {
        let mut entry = Entry { kind: Some(kind), ..Entry::default() };
        keys.chars().for_each(|key| _ = entry.strike(Stroke::Letter(key)));
        entry.text()
    }

    #[test]
    fn a_syllable_shows_while_it_is_composed_and_is_not_doubled_when_committed() {
        let mut entry = Entry { kind: Some(Screen::Name), ..Entry::default() };
        for letter in ['ㄱ', '고', '곰'] {
            entry.compose(None);
            entry.compose(Some(letter));
            assert_eq!(entry.text_with_preedit(), letter.to_string());
        }
        entry.compose(None);
        entry.strike(Stroke::Letter('곰'));
        assert_eq!(entry.text_with_preedit(), "곰");
    }

    #[test]
    fn a_seed_takes_only_the_digits_that_fit_64_bits() {
        assert_eq!(typed(Screen::Seed, "+4x2"), "42");
        assert_eq!(typed(Screen::Seed, "184467440737095516159"), u64::MAX.to_string());
    }

    #[test]
    fn a_name_takes_only_what_can_be_drawn_and_fits_the_tables() {
        assert_eq!(typed(Screen::Name, "곰🐻 Bear of the wood"), "곰 Bear of ");
    }
}
