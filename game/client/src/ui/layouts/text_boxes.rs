//! Finds text that is too long for its box even at the smallest size, and so is truncated. The
//! boxes are measured in the layouts, which a mod may replace.

use super::WidgetTree;
use crate::ui::{
    Layouts, Screen,
    context::REFERENCE_SIZE,
    drawing::{Lettering, fit, measure},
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
use gv_rules::content::{Content, Diagnostic};
use std::collections::BTreeSet;
use strum::VariantArray;

/// A label in which one text field of some kinds of definition should be shown in full.
struct Usage {
    kinds: &'static [&'static str],
    /// The end of the text's message id, without any numbers.
    field: &'static str,
    screen: Screen,
    /// The names of the widgets that lead to the label, outermost first.
    path: &'static [&'static str],
    /// The message in which the text is embedded there, and the variable that holds it.
    frame: Option<(&'static str, &'static str)>,
}

const fn usage(
    kinds: &'static [&'static str],
    field: &'static str,
    screen: Screen,
    path: &'static [&'static str],
) -> Usage {
    Usage { kinds, field, screen, path, frame: None }
}

impl Usage {
    const fn embedded_in(self, message: &'static str, variable: &'static str) -> Self {
        Self { frame: Some((message, variable)), ..self }
    }
}

const ON_CARDS: &[&str] = &["artifacts", "masteries", "mutations", "effects", "items"];
const IN_CODEX: &[&str] = &[
    "artifacts",
    "masteries",
    "mutations",
    "effects",
    "items",
    "monsters",
    "bosses",
    "sites",
    "traps",
    "characters",
    "contracts",
];
const ON_DIALS: &[&str] = &["modes", "arenas", "scenes"];
const IN_BUILD: &[&str] = &["artifacts", "masteries", "mutations", "effects"];

/// Tables and logs repeat these texts in narrower columns, where a truncated name does no harm.
const USAGES: &[Usage] = &[
    usage(ON_CARDS, "name", Screen::Cards, &["cards", "name"]),
    usage(ON_CARDS, "description", Screen::Cards, &["cards", "description"]),
    usage(IN_CODEX, "name", Screen::Codex, &["entry", "name"]),
    usage(IN_CODEX, "description", Screen::Codex, &["entry", "description"]),
    usage(IN_BUILD, "name", Screen::Pause, &["build", "name"]),
    usage(IN_BUILD, "description", Screen::Pause, &["build", "description"]),
    usage(&["effects"], "name", Screen::Hud, &["affixes", "name"]),
    usage(&["bosses"], "name", Screen::Hud, &["bosses", "name"]).embedded_in("hud-boss", "boss"),
    usage(&["bosses"], "banner", Screen::Hud, &["banner", "line"]),
    usage(&["bosses"], "phase-banner", Screen::Hud, &["banner", "line"]),
    usage(&["sites"], "name", Screen::Hud, &["site_panel", "name"]),
    usage(&["sites"], "description", Screen::Hud, &["site_panel", "description"]),
    usage(&["arenas"], "ending", Screen::Cards, &["ending", "line"]),
    usage(&["arenas"], "ending", Screen::Results, &["ending", "line"]),
    usage(&["characters"], "greeting", Screen::Talk, &["speech"]),
    usage(&["characters"], "answer", Screen::Talk, &["speech"]),
    usage(&["characters"], "keyword", Screen::Talk, &["keywords", "label"]),
    usage(&["contracts"], "name", Screen::Talk, &["contracts", "label"]),
    usage(&["contracts"], "description", Screen::Talk, &["terms", "description"]),
    usage(&["contracts"], "description", Screen::Hud, &["contract", "task"]),
    usage(&["feats"], "name", Screen::Hud, &["feat", "name"]),
    usage(&["feats"], "name", Screen::Feats, &["grid", "feat_name"]),
    usage(&["feats"], "description", Screen::Feats, &["grid", "task"]),
    usage(&["feats"], "description", Screen::Results, &["nearest", "task"]),
    usage(&["feats"], "description", Screen::Setup, &["needed", "task"]),
    usage(&["outfits"], "name", Screen::Setup, &["outfit", "value"]),
    usage(&["outfits"], "description", Screen::Setup, &["outfit_note"]),
    usage(&["mutations"], "description", Screen::Reveal, &["group", "description"]),
    usage(&["characters"], "keyword", Screen::Codex, &["keywords", "label"]),
    usage(&["characters"], "answer", Screen::Codex, &["entry", "answer"]),
    usage(&["events"], "name", Screen::Hud, &["banner", "line"]),
    usage(&["heroes"], "name", Screen::Setup, &["heroes", "name"]),
    usage(&["heroes"], "description", Screen::Setup, &["description"]),
    usage(&["heroes"], "rule", Screen::Setup, &["heroes", "rule"]),
    usage(&["heroes"], "dodge-description", Screen::Setup, &["heroes", "dodge"]),
    usage(&["heroes"], "dodge-hint", Screen::Hud, &["hint", "line"]),
    usage(ON_DIALS, "name", Screen::Setup, &["dials", "value"]),
    usage(ON_DIALS, "description", Screen::Setup, &["dials", "note"]),
    usage(&["trials"], "name", Screen::Trials, &["rows", "name"]),
    usage(&["trials"], "description", Screen::Trials, &["rows", "description"]),
    usage(&["trials"], "stage-name", Screen::Hud, &["banner", "line"]),
    usage(&["trials"], "stage-name", Screen::Hud, &["trial", "stage"])
        .embedded_in("hud-stage", "name"),
    usage(&["trials"], "stage-hint", Screen::Hud, &["hint", "line"]),
    usage(&["trials"], "stage-objective", Screen::Hud, &["objectives", "label"])
        .embedded_in("hud-bonus-objective", "objective"),
];

/// The right-aligned labels that share a line with one of the usages, each with its widest usual
/// text.
const NEIGHBOURS: [(Screen, &[&str], &str); 3] = [
    (Screen::Hud, &["bosses", "bounty"], "Slay it to claim 100,000 points"),
    (Screen::Hud, &["trial", "limit"], "10:00"),
    (Screen::Pause, &["build", "level"], "Lv 10"),
];

/// A label's style and size.
struct TextBox {
    style: FormattedText,
    box_size: Vector2<f32>,
}

impl TextBox {
    fn of(ui: &UserInterface, label: Handle<UiNode>) -> Option<Self> {
        let lettering = ui.try_get_node(label).ok()?.cast::<Lettering>()?;
        Some(Self {
            style: lettering.text.formatted_text.borrow().clone(),
            box_size: lettering.box_size(),
        })
    }

    /// Returns the number of letters that remain, if the text must be truncated.
    fn kept_letters(&self, words: &str) -> Option<usize> {
        let mut text = self.style.clone();
        measure(text.set_text(words), self.box_size);
        fit(&text, self.box_size)?.kept_letters
    }
}

#[derive(Default)]
pub(crate) struct TextBoxes {
    usages: Vec<(&'static Usage, TextBox)>,
    /// The labels that show a fixed message, each with the message's id.
    messages: Vec<(String, TextBox)>,
}

impl TextBoxes {
    /// Measures the boxes. There are none if the layouts fail to load, which asset loading reports.
    pub(crate) fn measure(files: &GameFiles, engine: &Engine) -> Self {
        let Ok(layouts) = Layouts::load(files, engine) else { return Self::default() };
        let (mut ui, mut tree) = WidgetTree::new(layouts);
        Screen::VARIANTS.iter().for_each(|&screen| _ = tree.add(screen, &mut ui));
        for &screen in &tree.screens {
            ui.traverse_handle_iter(screen)
                .for_each(|it| ui.send(it, WidgetMessage::Visibility(true)));
            ui.send(screen, WidgetMessage::Width(REFERENCE_SIZE.x));
            ui.send(screen, WidgetMessage::Height(REFERENCE_SIZE.y));
        }
        let find = |ui: &UserInterface, screen: Screen, path: &[&str]| {
            let root = tree.screens[screen as usize];
            path.iter().try_fold(root, |outer, name| Some(ui.find_by_name(outer, name)?.0))
        };
        for (screen, path, words) in NEIGHBOURS {
            if let Some(label) = find(&ui, screen, path) {
                ui.send(label, fyrox::gui::text::TextMessage::Text(words.into()));
            }
        }
        while ui.poll_message().is_some() {}
        ui.update_layout(REFERENCE_SIZE.to_array().into());
        let of_usage =
            |it: &'static Usage| Some((it, TextBox::of(&ui, find(&ui, it.screen, it.path)?)?));
        let of_message = |(label, id): &(_, String)| Some((id.clone(), TextBox::of(&ui, *label)?));
        Self {
            usages: USAGES.iter().filter_map(of_usage).collect(),
            messages: tree.messages.iter().filter_map(of_message).collect(),
        }
    }

    /// Returns one warning for each text that is truncated, in the first language in which it is.
    pub(crate) fn overflows(
        &self,
        text: &mut Text,
        content: &Content,
        arenas: &[&str],
        files: &GameFiles,
    ) -> Vec<Diagnostic> {
        let (mut warnings, mut seen) = (Vec::new(), BTreeSet::new());
        let all = definition_texts(content, arenas);
        for language in text.languages().map(String::from).collect::<Vec<_>>() {
            text.set_language(Some(&language));
            for definition in &all {
                let words = definition.longest_text(text, content);
                if seen.insert((definition.message_id(), words.clone()))
                    && let Some(cause) = self.tightest(definition, &words, text)
                {
                    warnings.push(definition.warning(&cause, text, files));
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

    /// Returns the warning for the box that holds the least of the text, if any box truncates it.
    fn tightest(&self, definition: &DefinitionText, words: &str, text: &Text) -> Option<String> {
        let steps = definition.field.split('-').filter(|step| step.parse::<u32>().is_err());
        // A topic's id comes before its field, as a number does elsewhere.
        let steps = steps.skip(usize::from(
            definition.field.ends_with("-keyword") || definition.field.ends_with("-answer"),
        ));
        let field = Vec::from_iter(steps).join("-");
        let usages = self.usages.iter();
        let usages =
            usages.filter(|(it, _)| it.field == field && it.kinds.contains(&definition.kind));
        let cuts = usages.filter_map(|(usage, text_box)| {
            let shown = usage.frame.map_or(words.into(), |(message, variable)| {
                let counts = [("stage", 1.into()), ("stages", 1.into())];
                text.with(message, &[&counts[..], &[(variable, words.into())]].concat())
            });
            let frame = shown.chars().count().saturating_sub(words.chars().count());
            Some((text_box.kept_letters(&shown)?.saturating_sub(frame), usage.screen))
        });
        let (kept, screen) = cuts.min_by_key(|(kept, _)| *kept)?;
        Some(too_long(words, kept, &format!("the {} screen", screen.as_ref())))
    }
}

fn too_long(words: &str, kept: usize, location: &str) -> String {
    format!("is cut short: {location} holds about {kept} of its {} letters", words.chars().count())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usage_is_a_box_in_the_shipped_layouts_and_every_text_has_a_usage() {
        let files = GameFiles::shipped();
        let boxes = TextBoxes::measure(&files, &crate::ui::test_engine(&files));
        assert_eq!(boxes.usages.len(), USAGES.len());
        let endless = "All work and no play. ".repeat(60);
        for (usage, text_box) in &boxes.usages {
            assert!(text_box.kept_letters(&endless) > Some(15), "{:?}", usage.path);
        }
        let (content, mut text) = (Content::load(&files).unwrap(), Text::load(&files).unwrap());
        for definition in definition_texts(&content, &["forest"]) {
            let id = definition.message_id();
            assert!(boxes.tightest(&definition, &endless, &text).is_some(), "{id} has no usage");
        }
        assert_eq!(
            boxes.overflows(&mut text, &content, &["forest", "swamp", "citadel"], &files),
            []
        );
    }
}
