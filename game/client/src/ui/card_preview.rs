//! One card by itself and its values at each level, for the editor's preview.

use super::{
    Icons, Layouts, Screen, UiAssets, drawing,
    layouts::{WidgetTree, icons},
    process_messages, register_widgets,
    widgets::{card, widget::Widget},
};
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    gui::UserInterface,
    resource::texture::TextureResource,
};
use glam::Vec2;
use gv_resources::{engine, failure::Failure, files::GameFiles, text::Text};
use gv_rules::{
    content::{Content, Owner},
    run::{Card, Run},
};

/// The size of the frame in which the cards' screen is laid out.
const FRAME: Vec2 = super::context::REFERENCE_SIZE;

pub struct CardPreview {
    ui: UserInterface,
    tree: WidgetTree,
    assets: UiAssets,
}

/// One figure of a definition, as cards name it, with its value at each level.
#[derive(Debug, PartialEq)]
pub struct LevelRow {
    pub label: String,
    pub values: Vec<String>,
}

pub fn decode_picture(file: &[u8]) -> Result<TextureResource, String> {
    icons::decode(file)
}

impl CardPreview {
    pub fn load(files: &GameFiles, content: &Content) -> Result<Self, Failure> {
        let engine = engine::start(files, Default::default())?;
        register_widgets(&engine.widget_constructors);
        let layouts = Layouts::load(files, &engine)?;
        let (mut text, fonts) = (Text::load(files)?, layouts.fonts.clone());
        // The words of a definition's own file are English.
        text.set_language(Some("en"));
        let icons = Icons::load(files, content)?;
        let (mut ui, mut tree) = WidgetTree::new(layouts);
        tree.add(Screen::Cards, &mut ui);
        tree.translate(&ui, &text);
        Ok(Self { ui, tree, assets: UiAssets { text, fonts, icons, maps: Default::default() } })
    }

    /// Lays the card out, and returns where it lies in [`ui`](Self::ui). The run must have an open
    /// offer, or the card is drawn as one that can't be taken.
    pub fn show(&mut self, card: Card, run: &Run) -> Rect<f32> {
        let screen = self.tree.screen(&self.ui, Screen::Cards).show(true);
        screen.cover_frame(FRAME, 1.0);
        screen.child("cards").list([card], |widget, card| {
            card::show(widget, card, 0, &self.assets, run);
            // A previewed card belongs to no offer, and has no build to affect.
            for part in ["badge", "either", "sparkles", "affects"] {
                widget.optional(part).show(false);
            }
        });
        self.first_card().show_alone(screen);
        // Text that has just appeared is fitted to its box in the second pass.
        for _ in 0..2 {
            process_messages(&mut self.ui);
            self.ui.update(Vector2::from(FRAME.to_array()), 0.0, &Default::default());
        }
        drawing::batch(&mut self.ui.drawing_context);
        self.first_card().screen_bounds()
    }

    fn first_card(&self) -> Widget<'_> {
        self.tree.screen(&self.ui, Screen::Cards).child("cards").child("card")
    }

    pub fn ui(&self) -> &UserInterface {
        &self.ui
    }

    /// Returns the owner's figures at each of these levels, without any hero's stats.
    pub fn levels(&self, owner: Owner, levels: &[u32], content: &Content) -> Vec<LevelRow> {
        let mut rows = Vec::<LevelRow>::new();
        for &level in levels {
            let clauses = owner.clauses(level, content);
            let terms = clauses.iter().flat_map(|it| it.terms.iter().map(|term| (term, it.attack)));
            for (index, (term, attack)) in terms.enumerate() {
                if index == rows.len() {
                    let label = self.assets.term_label(term, attack, content);
                    rows.push(LevelRow { label, values: Vec::new() });
                }
                rows[index].values.push(self.assets.text.figure(term.figure));
            }
        }
        rows
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gv_rules::{arena::Arena, run::Setup};
    use std::sync::Arc;

    #[test]
    fn a_card_is_shown_alone_and_its_table_follows_the_levels() {
        let files = GameFiles::shipped();
        let content = Arc::new(Content::load(&files).unwrap());
        let arena = Arena { id: "forest".into(), radius: 40.0, ..Arena::default() };
        let run = Run::new(content.clone(), arena, &Setup::default()).unwrap();
        let mut preview = CardPreview::load(&files, &content).unwrap();
        for (artifact, definition) in content.artifacts.iter() {
            let bounds = preview.show(Card::Artifact { artifact, level: 1 }, &run);
            let texts = preview.ui.nodes().iter().filter(|it| it.is_globally_visible());
            let names = Vec::from_iter(texts.filter(|it| ["name", "heading"].contains(&it.name())));
            assert_eq!(names.len(), 1, "{}", definition.name);
            assert!(bounds.contains(names[0].screen_bounds().center()) && bounds.h() > 400.0);
        }
        let shark = content.artifacts.find("shark_shot").unwrap();
        let rows = preview.levels(Owner::Artifact(shark), &[1, 3], &content);
        let damage =
            |level| content.artifacts[shark].attacks[0].payload.damage.at(level).to_string();
        assert_eq!(
            rows[0],
            LevelRow { label: "Damage".into(), values: vec![damage(1), damage(3)] }
        );
    }
}
