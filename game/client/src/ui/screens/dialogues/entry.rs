//! Text entry for a name or a seed: by keyboard, through an input method, or with the on-screen
//! keyboard, which serves pads, mice, and Hangul where there is no input method.

use crate::ui::{
    Command, Screen, UiContext,
    menu::builder::{Action, MenuBuilder},
};
use gv_resources::text::{hangul, has_glyph};

/// The longest player name, in letters.
pub(crate) const MAX_NAME_LETTERS: usize = 10;
const KEY_ROWS: [&str; 4] = ["1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm_.!"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Keystroke {
    Letter(char),
    Erase,
    Shift,
    Script,
}

#[derive(Clone, Default)]
pub(crate) struct TextEntry {
    /// The letters as typed. Hangul is kept as separate jamo, so that erasing takes a syllable
    /// apart.
    letters: Vec<char>,
    /// The text that an input method is still composing. It shows after the letters, and Done
    /// accepts it too.
    preedit: Vec<char>,
    kind: Option<Screen>,
    is_shifted: bool,
    is_hangul: bool,
}

impl TextEntry {
    /// Returns an entry that holds the current value of what the screen edits.
    pub(crate) fn for_screen(screen: Screen, ctx: &UiContext) -> Self {
        let text = match screen {
            Screen::Name => ctx.user.home.profile().name.clone(),
            Screen::Seed => ctx.plan.fixed_seed().map(|it| it.to_string()).unwrap_or_default(),
            _ => return Self::default(),
        };
        Self { letters: text.chars().collect(), kind: Some(screen), ..Self::default() }
    }

    fn text(&self) -> String {
        hangul::compose(&self.letters, has_glyph)
    }

    /// Returns the text as it would be if the input method committed now.
    fn text_with_preedit(&self) -> String {
        let mut committed = self.clone();
        self.preedit.iter().for_each(|&letter| _ = committed.apply(Keystroke::Letter(letter)));
        committed.text()
    }

    /// Adds a letter to the input method's unfinished text, or clears that text with `None`.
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

    /// Applies a keystroke, and returns whether it changed anything.
    pub(crate) fn apply(&mut self, keystroke: Keystroke) -> bool {
        match keystroke {
            Keystroke::Erase => return self.letters.pop().is_some(),
            Keystroke::Shift => self.is_shifted = !self.is_shifted,
            Keystroke::Script => self.is_hangul = !self.is_hangul,
            Keystroke::Letter(key) => {
                self.letters.push(self.on_key(key));
                self.is_shifted = false;
                let fits = match self.kind {
                    Some(Screen::Seed) => {
                        key.is_ascii_digit() && self.text().parse::<u64>().is_ok()
                    }
                    Some(_) => has_glyph(key) && self.text().chars().count() <= MAX_NAME_LETTERS,
                    None => false,
                };
                return fits || self.letters.pop().is_none();
            }
        }
        true
    }
}

/// Whether the name's dialogue has opened by itself, before the first results.
pub(crate) fn is_asked_by_game(ctx: &UiContext) -> bool {
    ctx.screens.first() == Some(&Screen::Results)
}

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (root, entry) = (menu.root, &menu.state.entry);
    let (text, is_seed) = (entry.text_with_preedit(), entry.kind == Some(Screen::Seed));
    root.child("typed").set_text(format!("{text}_"));
    root.child("keys").list(KEY_ROWS, |row, keys| {
        row.list(keys.chars(), |widget, key| {
            widget.child("label").set_text(entry.on_key(key));
            menu.add(widget, Action::Keystroke(Keystroke::Letter(key)));
        });
        menu.end_row();
    });
    if !is_seed {
        for (name, keystroke) in [
            ("shift", Keystroke::Shift),
            ("script", Keystroke::Script),
            ("space", Keystroke::Letter(' ')),
        ] {
            menu.add(root.child(name), Action::Keystroke(keystroke));
        }
    }
    menu.add(root.child("erase"), Action::Keystroke(Keystroke::Erase));
    menu.end_row();
    menu.start_at_next();
    menu.button(
        "done",
        Some(if is_seed { Command::Seed(text.parse().ok()) } else { Command::Rename(text) }),
    );
    let dismissal = if is_asked_by_game(menu.ctx) { "notice-skip" } else { "entry-cancel" };
    menu.button("cancel", Some(Command::Back))
        .child("label")
        .set_text(menu.assets.text.get(dismissal));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(kind: Screen, keys: &str) -> String {
        let mut entry = TextEntry { kind: Some(kind), ..TextEntry::default() };
        keys.chars().for_each(|key| _ = entry.apply(Keystroke::Letter(key)));
        entry.text()
    }

    #[test]
    fn a_syllable_shows_while_it_is_composed_and_is_not_doubled_when_committed() {
        let mut entry = TextEntry { kind: Some(Screen::Name), ..TextEntry::default() };
        for letter in ['ㄱ', '고', '곰'] {
            entry.compose(None);
            entry.compose(Some(letter));
            assert_eq!(entry.text_with_preedit(), letter.to_string());
        }
        entry.compose(None);
        entry.apply(Keystroke::Letter('곰'));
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
