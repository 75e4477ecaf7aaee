//! The Preview panel, which shows the selected definition as the game will: in motion, on its card,
//! and in figures, with its pictures and sounds.

mod card;
mod details;
mod stage;

use crate::{
    rendering::{AssetCache, Assets},
    widgets::{
        TextStyle, Widget, clicked, horizontal_grid, item, label, paragraph, scrolled,
        set_children, show_tab, stack, toolbar, vertical_grid, window,
    },
};
use card::CardView;
use fyrox::{
    engine::Engine,
    gui::{
        UserInterface,
        grid::{Column, Row},
        message::UiMessage,
        widget::WidgetBuilder,
    },
};
use gv_client::SoundPreview;
use gv_forms::{ContentStore, Definition, Staging, Subject};
use gv_rules::content::Content;
use stage::Stage;
use std::sync::Arc;

pub(crate) const WINDOW: &str = "Preview";

/// What a button of the panel does.
#[derive(Clone, PartialEq)]
enum Action {
    Stage(Staging),
    Level(u32),
    Clip(String),
    TogglePause,
    /// Plays the sound at this path.
    Play(String),
}

/// What the user has chosen to see of a definition.
#[derive(Clone, Default, PartialEq)]
struct Choices {
    staging: Option<Staging>,
    level: u32,
    clip: String,
    is_paused: bool,
}

pub(crate) struct PreviewPanel {
    window: Widget,
    bar: Widget,
    details: Widget,
    status: Widget,
    buttons: Vec<(Widget, Action)>,
    stage: Stage,
    card: CardView,
    sound: SoundPreview,
    selected: Option<Definition>,
    choices: Choices,
    /// What the widgets were last filled from.
    shown: Option<(Definition, Arc<Content>, Choices)>,
    /// Why something can't be shown or played.
    error: Option<String>,
    shown_errors: Vec<String>,
    is_visible: bool,
}

impl PreviewPanel {
    pub(crate) fn new(ui: &mut UserInterface) -> Self {
        let ctx = &mut ui.build_ctx();
        let (stage, card) = (Stage::new(ctx), CardView::new(ctx));
        let (bar, details, status) = (toolbar(ctx, []), stack(ctx, []), stack(ctx, []));
        let columns = vec![(Column::stretch(), stage.widget), (Column::auto(), card.widget)];
        let pictures = horizontal_grid(ctx, WidgetBuilder::new(), Row::stretch(), columns);
        let footer = stack(ctx, [status, details]);
        let footer = scrolled(ctx, footer, 170.0);
        let parts = vec![(Row::auto(), bar), (Row::stretch(), pictures), (Row::auto(), footer)];
        let content = vertical_grid(ctx, parts);
        let (buttons, sound, selected, choices, shown, error, shown_errors) = Default::default();
        let window = window(ctx, WINDOW, content);
        Self {
            window,
            bar,
            details,
            status,
            buttons,
            stage,
            card,
            sound,
            selected,
            choices,
            shown,
            error,
            shown_errors,
            is_visible: false,
        }
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.is_visible && self.choices.staging.is_some() && !self.choices.is_paused
    }

    pub(crate) fn handle(&mut self, message: &UiMessage, assets: &AssetCache) {
        self.stage.handle(message);
        match clicked(message, &self.buttons).cloned() {
            Some(Action::Stage(staging)) => self.choices.staging = Some(staging),
            Some(Action::Level(level)) => self.choices.level = level,
            Some(Action::Clip(clip)) => self.choices.clip = clip,
            Some(Action::TogglePause) => self.choices.is_paused ^= true,
            Some(Action::Play(path)) => {
                let play = |it: &Assets| it.files.open(&path, |file| self.sound.play(file)).err();
                self.error = assets.loaded.as_ref().and_then(play).map(|it| it.to_string());
            }
            None => {}
        }
    }

    pub(crate) fn update(&mut self, store: &ContentStore, cache: &AssetCache, engine: &mut Engine) {
        let ui = engine.user_interfaces.first();
        if self.selected.as_ref() != store.selected() {
            // The editor opens on its scene, and not on the definition that it selects by itself.
            if self.selected.is_some() {
                show_tab(ui, self.window);
            }
            self.selected = store.selected().cloned();
            self.choices = Choices { is_paused: self.choices.is_paused, ..Choices::default() };
            self.sound.stop();
        }
        self.is_visible = ui[self.window].is_globally_visible();
        let shown = self.selected.clone().zip(cache.loaded.as_ref()).filter(|_| self.is_visible);
        if let Some((definition, assets)) = shown {
            self.fill_if_stale(&definition, store, assets, engine.user_interfaces.first_mut());
            let drawn = self.stage.draw(&definition, &self.choices, assets, engine);
            if let Err(cause) = drawn.and(self.card.draw(engine)) {
                self.error = Some(cause);
            }
        } else {
            self.stage.hide(engine);
        }
        self.show_errors(store, cache, engine.user_interfaces.first_mut());
    }

    fn fill_if_stale(
        &mut self,
        definition: &Definition,
        store: &ContentStore,
        assets: &Assets,
        ui: &mut UserInterface,
    ) {
        let content = &assets.content;
        if self.shown.as_ref().is_some_and(|it| {
            it.0 == *definition && Arc::ptr_eq(&it.1, content) && it.2 == self.choices
        }) {
            return;
        }
        let (subject, stagings) =
            (Subject::of(definition, content), Staging::all_for(definition, content));
        let (levels, clips, choices) = (subject.levels(), subject.clips(), &mut self.choices);
        choices.staging = chosen_or_first(choices.staging, &stagings);
        choices.level = chosen_or_first(Some(choices.level), &levels).unwrap_or(1);
        choices.clip = chosen_or_first(Some(&*choices.clip), &clips).unwrap_or_default().into();

        self.buttons.clear();
        self.fill_bar(&stagings, subject, assets, ui);
        self.error = self.card.show(subject, self.choices.level, assets, ui).err();
        let table = self.card.levels(subject, content);
        let ctx = &mut ui.build_ctx();
        let parts = vec![
            details::assets(ctx, &store.rows(), &assets.files, &mut self.buttons),
            details::level_table(ctx, &levels, self.choices.level, &table),
        ];
        set_children(ui, self.details, parts);
        self.shown = Some((definition.clone(), content.clone(), self.choices.clone()));
    }

    fn fill_bar(
        &mut self,
        stagings: &[Staging],
        subject: Subject,
        assets: &Assets,
        ui: &mut UserInterface,
    ) {
        let choices = &self.choices;
        let mut groups = vec![Vec::from_iter(
            stagings
                .iter()
                .map(|&it| (format!("{it:?}"), Action::Stage(it), choices.staging == Some(it))),
        )];
        if subject.levels().len() > 1 {
            let level = |it| (format!("level {it}"), Action::Level(it), choices.level == it);
            groups.push(subject.levels().into_iter().map(level).collect());
        }
        if choices.staging == Some(Staging::Model) {
            let model = subject.look.and_then(|(look, _)| assets.models.find(&look.model));
            let clip = |name: &str| {
                let is_there = model.is_some_and(|(_, model)| model.has_clip(name));
                let text = if is_there { name.into() } else { format!("{name} (none)") };
                (text, Action::Clip(name.into()), choices.clip == name)
            };
            groups.push(subject.clips().into_iter().map(clip).collect());
        }
        if choices.staging.is_some() {
            groups.push(vec![("Pause".into(), Action::TogglePause, choices.is_paused)]);
        }
        let (ctx, mut widgets) = (&mut ui.build_ctx(), Vec::new());
        for group in groups.into_iter().filter(|it| !it.is_empty()) {
            widgets.extend((!widgets.is_empty()).then(|| label(ctx, "|", TextStyle::Faint)));
            for (text, action, is_chosen) in group {
                let text = label(ctx, &text, TextStyle::Plain);
                let button = item(ctx, text, is_chosen);
                widgets.push(button);
                self.buttons.push((button, action));
            }
        }
        if widgets.is_empty() {
            widgets.push(label(
                ctx,
                "This has nothing to show in motion. Press Try it.",
                TextStyle::Faint,
            ));
        }
        set_children(ui, self.bar, widgets);
    }

    fn show_errors(&mut self, store: &ContentStore, cache: &AssetCache, ui: &mut UserInterface) {
        let mut errors = Vec::from_iter(cache.faults.iter().map(ToString::to_string));
        if !errors.is_empty() || !store.diagnostics().is_empty() {
            errors.push("This is the last version that had no faults.".into());
        }
        errors.extend(self.error.clone());
        if errors != self.shown_errors {
            let texts = errors
                .iter()
                .map(|it| paragraph(&mut ui.build_ctx(), it, TextStyle::Error))
                .collect();
            set_children(ui, self.status, texts);
            self.shown_errors = errors;
        }
    }
}

fn chosen_or_first<T: Copy + PartialEq>(chosen: Option<T>, all: &[T]) -> Option<T> {
    chosen.filter(|it| all.contains(it)).or(all.first().copied())
}
