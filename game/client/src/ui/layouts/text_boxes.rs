//! Finds the text that is too long for its box even at the smallest size, and so is cut short. The
//! boxes are measured in the layouts, which a mod may replace.

use crate::ui::{
    Layouts, Screen,
    drawing::{Lettering, fit},
    situation::DESIGN_SIZE,
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    engine::Engine,
    graph::SceneGraph,
    gui::{UiNode, UserInterface, formatted_text::FormattedText, widget::WidgetMessage},
};
use gv_resources::{
    files::GameFiles,
    text::{DefinitionText, Text, definition_texts},
};
use gv_rules::content::{Content, Fault};
use std::collections::BTreeSet;

/// Where one text of some kinds of definition is shown in full.
struct Place {
    kinds: &'static [&'static str],
    /// The end of the text's message id, less any numbers.
    field: &'static str,
    screen: Screen,
    /// The names of widgets, each inside the one before.
    path: &'static [&'static str],
    /// The message that quotes the text there, and the variable by which it does.
    frame: Option<(&'static str, &'static str)>,
}

const fn place(
    kinds: &'static [&'static str],
    field: &'static str,
    screen: Screen,
    path: &'static [&'static str],
) -> Place {
    Place { kinds, field, screen, path, frame: None }
}

impl Place {
    const fn framed(self, message: &'static str, variable: &'static str) -> Self {
        Self { frame: Some((message, variable)), ..self }
    }
}

const ON_CARDS: &[&str] = &["artifacts", "effects", "items"];
const IN_CODEX: &[&str] = &["artifacts", "effects", "items", "monsters", "bosses"];

/// Tables and logs repeat these texts in narrower columns, where a cut name loses nothing.
const PLACES: &[Place] = &[
    place(ON_CARDS, "name", Screen::Cards, &["cards", "name"]),
    place(ON_CARDS, "description", Screen::Cards, &["cards", "description"]),
    place(IN_CODEX, "name", Screen::Codex, &["entry", "name"]),
    place(IN_CODEX, "description", Screen::Codex, &["entry", "description"]),
    place(&["artifacts"], "name", Screen::Pause, &["build", "name"]),
    place(&["artifacts"], "description", Screen::Pause, &["build", "description"]),
    place(&["effects"], "name", Screen::Hud, &["affixes", "name"]),
    place(&["bosses"], "name", Screen::Hud, &["bosses", "name"]).framed("hud-boss", "boss"),
    place(&["bosses"], "banner", Screen::Hud, &["banner", "line"]),
    place(&["events"], "name", Screen::Hud, &["banner", "line"]),
    place(&["heroes"], "name", Screen::Setup, &["heroes", "name"]),
    place(&["heroes"], "description", Screen::Setup, &["heroes", "description"]),
    place(&["modes", "scenes"], "name", Screen::Setup, &["dials", "value"]),
    place(&["modes", "scenes"], "description", Screen::Setup, &["about"]),
    place(&["trials"], "name", Screen::Trials, &["rows", "name"]),
    place(&["trials"], "description", Screen::Trials, &["rows", "description"]),
    place(&["trials"], "stage-name", Screen::Hud, &["banner", "line"]),
    place(&["trials"], "stage-name", Screen::Hud, &["trial", "stage"]).framed("hud-stage", "name"),
    place(&["trials"], "stage-hint", Screen::Hud, &["hint", "line"]),
    place(&["trials"], "stage-objective", Screen::Hud, &["objectives", "label"])
        .framed("hud-bonus-objective", "objective"),
];

/// What stands at the right end of a line that one of the places shares, at its usual widest.
const NEIGHBOURS: [(Screen, &[&str], &str); 3] = [
    (Screen::Hud, &["bosses", "bounty"], "Slay it to claim 100,000 points"),
    (Screen::Hud, &["trial", "limit"], "10:00"),
    (Screen::Pause, &["build", "level"], "Lv 10"),
];

/// A label's style and the room that it has.
struct TextBox {
    style: FormattedText,
    room: Vector2<f32>,
}

impl TextBox {
    fn of(ui: &UserInterface, label: Handle<UiNode>) -> Option<Self> {
        let lettering = ui.try_get_node(label).ok()?.cast::<Lettering>()?;
        Some(Self { style: lettering.text.formatted_text.borrow().clone(), room: lettering.room() })
    }

    /// How many letters are left, if the words must be cut.
    fn kept_letters(&self, words: &str) -> Option<usize> {
        let mut text = self.style.clone();
        text.set_text(words).set_constraint(self.room).measure();
        fit(&text, self.room)?.kept_letters
    }
}

#[derive(Default)]
pub(crate) struct TextBoxes {
    places: Vec<(&'static Place, TextBox)>,
    /// The labels that always show one message, with its id.
    messages: Vec<(String, TextBox)>,
}

impl TextBoxes {
    /// There are none if the layouts have faults, which loading the assets reports.
    pub(crate) fn measure(files: &GameFiles, engine: &Engine) -> Self {
        let Ok(layouts) = Layouts::load(files, engine) else { return Self::default() };
        let (mut ui, assembly) = layouts.assemble();
        for &screen in &assembly.screens {
            ui.traverse_handle_iter(screen)
                .for_each(|it| ui.send(it, WidgetMessage::Visibility(true)));
            ui.send(screen, WidgetMessage::Width(DESIGN_SIZE.x));
            ui.send(screen, WidgetMessage::Height(DESIGN_SIZE.y));
        }
        let find = |ui: &UserInterface, screen: Screen, path: &[&str]| {
            let root = assembly.screens[screen as usize];
            path.iter().try_fold(root, |outer, name| Some(ui.find_by_name(outer, name)?.0))
        };
        for (screen, path, words) in NEIGHBOURS {
            if let Some(label) = find(&ui, screen, path) {
                ui.send(label, fyrox::gui::text::TextMessage::Text(words.into()));
            }
        }
        while ui.poll_message().is_some() {}
        ui.update_layout(DESIGN_SIZE.to_array().into());
        let of_place =
            |it: &'static Place| Some((it, TextBox::of(&ui, find(&ui, it.screen, it.path)?)?));
        let of_message = |(label, id): &(_, String)| Some((id.clone(), TextBox::of(&ui, *label)?));
        Self {
            places: PLACES.iter().filter_map(of_place).collect(),
            messages: assembly.messages.iter().filter_map(of_message).collect(),
        }
    }

    /// One warning for each text that is cut, in the first language in which it is.
    pub(crate) fn overflows(
        &self,
        text: &mut Text,
        content: &Content,
        arenas: &[&str],
        files: &GameFiles,
    ) -> Vec<Fault> {
        let (mut warnings, mut seen) = (Vec::new(), BTreeSet::new());
        let all = definition_texts(content, arenas);
        for language in text.languages().map(String::from).collect::<Vec<_>>() {
            text.speak(Some(&language));
            for definition in &all {
                let words = definition.longest_words(text, content);
                if seen.insert((definition.message_id(), words.clone()))
                    && let Some(cause) = self.tightest(definition, &words, text)
                {
                    warnings.push(definition.warning(&cause, text, content, files));
                }
            }
            for (id, text_box) in &self.messages {
                let words = text.get(id);
                if let Some(kept) = text_box.kept_letters(&words)
                    && seen.insert((id.clone(), words.clone()))
                {
                    warnings.extend(text.message_warning(id, &too_long(&words, kept, "its box")));
                }
            }
        }
        warnings
    }

    /// What to say of the place that holds the least of the words, if any cuts them.
    fn tightest(&self, definition: &DefinitionText, words: &str, text: &Text) -> Option<String> {
        let steps = definition.field.split('-').filter(|step| step.parse::<u32>().is_err());
        let field = Vec::from_iter(steps).join("-");
        let places = self.places.iter();
        let places =
            places.filter(|(it, _)| it.field == field && it.kinds.contains(&definition.kind));
        let cuts = places.filter_map(|(place, text_box)| {
            let shown = place.frame.map_or(words.into(), |(message, variable)| {
                let counts = [("stage", 1.into()), ("stages", 1.into())];
                text.with(message, &[&counts[..], &[(variable, words.into())]].concat())
            });
            let frame = shown.chars().count().saturating_sub(words.chars().count());
            Some((text_box.kept_letters(&shown)?.saturating_sub(frame), place.screen))
        });
        let (kept, screen) = cuts.min_by_key(|(kept, _)| *kept)?;
        Some(too_long(words, kept, &format!("the {} screen", screen.as_ref())))
    }
}

fn too_long(words: &str, kept: usize, place: &str) -> String {
    format!("is cut short: {place} holds about {kept} of its {} letters", words.chars().count())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_place_is_a_box_in_the_shipped_layouts_and_every_text_has_a_place() {
        let files = GameFiles::shipped();
        let boxes = TextBoxes::measure(&files, &crate::ui::test_engine(&files));
        assert_eq!(boxes.places.len(), PLACES.len());
        let endless = "All work and no play. ".repeat(60);
        for (place, text_box) in &boxes.places {
            assert!(text_box.kept_letters(&endless) > Some(15), "{:?}", place.path);
        }
        let (content, mut text) = (Content::load(&files).unwrap(), Text::load(&files).unwrap());
        for definition in definition_texts(&content, &["forest"]) {
            let id = definition.message_id();
            assert!(boxes.tightest(&definition, &endless, &text).is_some(), "{id} has no place");
        }
        assert_eq!(boxes.overflows(&mut text, &content, &["forest", "swamp"], &files), []);
    }
}
