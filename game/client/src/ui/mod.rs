//! The HUD and the menus. This fills in their layouts from `data/ui`, finding widgets by name.
//!
//! | module | holds |
//! | --- | --- |
//! | `screens/` | the list of screens, and what each one shows |
//! | `hud/` | what stays on screen during the fight |
//! | `map/` | an arena's map, on the HUD and in menus |
//! | `widgets/` | the handle on a widget, and parts that screens share, such as cards |
//! | `wording/` | the words for what a definition does: its triggers, conditions and figures |
//! | `menu/` | focus and navigation, by keys, pad or mouse |
//! | `layouts/` | loads the `.ui` files, their skin and the icons |
//! | `card_preview.rs` | one card by itself, for the editor |
//! | `drawing/` | the game's own widget types, and the batching of their draw calls |

mod card_preview;
pub mod colours;
mod command;
mod context;
mod drawing;
mod hud;
mod layouts;
mod map;
mod menu;
mod names;
mod screens;
mod widgets;
mod wording;

pub use card_preview::{CardPreview, LevelRow, decode_picture};
pub(crate) use command::{Command, Question};
pub(crate) use context::UiContext;
pub use drawing::Plate;
pub(crate) use layouts::{Layouts, icons::Icons, text_boxes::TextBoxes};
pub use screens::Screen;

use crate::{
    audio::Cue,
    input::{InputMode, Press},
};
use fyrox::{
    core::pool::Handle,
    gui::{
        UiContainer, UserInterface, constructor::WidgetConstructorContainer, draw::DrawingContext,
        font::BUILT_IN_FONT, widget::WidgetMessage,
    },
};
use glam::Vec2;
use gv_resources::text::{Fonts, Text};
use gv_rules::run::{Choice, OfferKind};
use gv_storage::settings::{BindingSlot, Control, InputSource};
use hud::{Announcements, Pulses};
use layouts::WidgetTree;
use menu::{MenuState, Response, builder::MenuBuilder};
use screens::{
    RevealClock,
    dialogues::{entry, notice},
};
use strum::VariantArray;

/// The seconds for which a menu that opened by itself ignores presses meant for the fight.
const INPUT_GUARD_SECONDS: f32 = 0.3;

/// The localised text and the pictures that screens are filled in with.
pub(crate) struct UiAssets {
    text: Text,
    fonts: Fonts,
    icons: Icons,
    maps: map::MapCache,
}

pub(crate) struct Interface {
    ui: Handle<UserInterface>,
    tree: WidgetTree,
    assets: UiAssets,
    announcements: Announcements,
    pulses: Pulses,
    reveal_clock: RevealClock,
    /// The state of each screen, indexed by [`Screen`].
    states: Vec<MenuState>,
    /// The screens that were open at the last update.
    open: Vec<Screen>,
}

impl Interface {
    pub(crate) fn new(uis: &mut UiContainer, layouts: Layouts, icons: Icons, text: Text) -> Self {
        let fonts = layouts.fonts.clone();
        let (ui, tree) = WidgetTree::new(layouts);
        let states = Screen::VARIANTS.iter().map(|_| MenuState::default()).collect();
        let (assets, (announcements, pulses, reveal_clock, open)) =
            (UiAssets { text, fonts, icons, maps: Default::default() }, Default::default());
        Self { ui: uis.add(ui), tree, assets, announcements, pulses, reveal_clock, states, open }
    }

    pub(crate) fn set_icons(&mut self, icons: Icons) {
        self.assets.icons = icons;
    }

    pub(crate) fn set_text(&mut self, text: Text) {
        self.assets.text = text;
    }

    pub(crate) fn set_language(&mut self, language: Option<&str>, uis: &UiContainer) {
        self.assets.text.set_language(language);
        self.tree.translate(&uis[self.ui], &self.assets.text);
    }

    pub(crate) fn update(&mut self, uis: &mut UiContainer, ctx: &UiContext) {
        let ui = &mut uis[self.ui];
        self.add_screens(ui, ctx);
        self.tree.skin().fit(ctx.scale(ctx.screen()));
        if ctx.is_new_run {
            (self.announcements, self.pulses) = Default::default();
        }
        self.pulses.update(ctx);
        self.reveal_clock.update(ctx);
        self.announcements.update(self.tree.screen(ui, Screen::Hud), &self.assets, ctx);
        self.fill_screens(ui, ctx);
        // Widgets that have just appeared had no size or focus yet, so they need a second pass.
        if process_messages(ui) {
            ui.update_layout(ui.screen_size());
            self.fill_screens(ui, ctx);
            process_messages(ui);
        }
    }

    /// Adds the screens that are shown for the first time.
    fn add_screens(&mut self, ui: &mut UserInterface, ctx: &UiContext) {
        for &screen in Screen::VARIANTS.iter().filter(|&&it| is_shown(it, ctx)) {
            if self.tree.add(screen, ui) {
                self.tree.translate(ui, &self.assets.text);
                // Parsing fills glyph atlases of Fyrox's default font, at a megabyte for each size.
                BUILT_IN_FONT.resource().data_ref().atlases.clear();
            }
        }
    }

    fn fill_screens(&mut self, ui: &UserInterface, ctx: &UiContext) {
        let top = ctx.screen();
        let has_title = top != Screen::Title && is_shown(Screen::Title, ctx);
        self.tree.screen(ui, Screen::Title).child("menu").show(!has_title);
        for dialogue in [Screen::Notice, Screen::Name] {
            self.tree.screen(ui, dialogue).child("vignette").show(!has_title);
        }
        for &screen in Screen::VARIANTS {
            self.tree
                .screen(ui, screen)
                .show_with(is_shown(screen, ctx).then_some(screen), |root, screen| {
                    root.cover_frame(ctx.size, ctx.scale(screen))
                });
        }
        if is_shown(Screen::Hud, ctx) {
            let root = self.tree.screen(ui, Screen::Hud);
            hud::fill(root, &self.announcements, &self.pulses, &self.assets, ctx);
        }
        notice::fill_status(self.tree.screen(ui, Screen::Status), &self.assets, ctx.user);
        self.with_menu(ui, ctx, |_, at, menu| {
            for (nth, target) in menu.targets.iter().enumerate().filter(|_| top != Screen::Hud) {
                target.widget.child("focus").show(nth == at);
            }
        });
    }

    /// Fills in the top screen, and calls `work` with the index of the focused target. Returns
    /// `None` if the screen has no targets.
    fn with_menu<T>(
        &mut self,
        ui: &UserInterface,
        ctx: &UiContext,
        work: impl FnOnce(&mut MenuState, usize, MenuBuilder) -> T,
    ) -> Option<T> {
        // A screen's state is reset each time that it opens. Only the sandbox keeps its selectors.
        for &screen in ctx.screens.iter().filter(|it| !self.open.contains(it)) {
            if screen != Screen::Sandbox {
                let entry = entry::TextEntry::for_screen(screen, ctx);
                self.states[screen as usize] = MenuState { entry, ..MenuState::default() };
            }
        }
        self.open = ctx.screens.to_vec();
        let screen = ctx.screen();
        let (root, state) = (self.tree.screen(ui, screen), &mut self.states[screen as usize]);
        let before = state.clone();
        let mut menu = MenuBuilder::new(root, &self.assets, ctx, &before);
        screens::fill(screen, &mut menu, self.reveal_clock);
        let at = state.resolve_focus(&menu.targets, menu.first)?;
        Some(work(state, at, menu))
    }

    pub(crate) fn input_mode(&self, screen: Screen) -> InputMode {
        match screen {
            Screen::Hud => InputMode::Fight,
            Screen::Cards | Screen::Talk => InputMode::Cards,
            Screen::Name | Screen::Seed => InputMode::Typing,
            _ if self.states[screen as usize].awaited_binding.is_some() => InputMode::Binding,
            _ => InputMode::Menu,
        }
    }

    pub(crate) fn handle_press(
        &mut self,
        press: Press,
        uis: &mut UiContainer,
        ctx: &UiContext,
    ) -> Response {
        // An earlier press of this frame may have opened the screen.
        self.add_screens(&mut uis[self.ui], ctx);
        const PAUSE: Press = Press::Control(Control::Pause);
        let (screen, is_over) = (ctx.screen(), ctx.run.is_over());
        let is_guarded = ctx.screen_age < INPUT_GUARD_SECONDS;
        // The press still does what it would have done without the moment.
        if screen == Screen::Cards && !is_guarded && !matches!(press, Press::Point(_)) {
            self.reveal_clock.skip();
        }
        let state = &mut self.states[screen as usize];
        let command = match (screen, press) {
            (Screen::Hud | Screen::Sandbox, Press::Interruption) | (Screen::Hud, PAUSE)
                if !is_over && (press == PAUSE || !ctx.user.keeps_running) =>
            {
                Command::Open(Screen::Pause)
            }
            (Screen::Hud, Press::Sandbox) if ctx.user.has_sandbox && !is_over => {
                Command::Open(Screen::Sandbox)
            }
            // Nothing in the HUD has the focus.
            (Screen::Hud, Press::Accept | Press::Left | Press::Right | Press::Up | Press::Down)
            | (Screen::Hud, Press::Back | Press::Point(_) | PAUSE)
            | (Screen::Title, Press::Back | PAUSE) => return (None, None),
            (Screen::Cards | Screen::Results | Screen::Reveal, _) if is_guarded => {
                return (None, None);
            }
            (Screen::Name, _) if is_guarded && entry::is_asked_by_game(ctx) => return (None, None),
            // The second click of a double click must not answer the question that the first asked.
            (Screen::Question, Press::Click(_)) if is_guarded => {
                return (None, None);
            }
            (Screen::Cards, Press::Back | PAUSE) if std::mem::take(&mut state.is_banishing) => {
                return (None, Some(Cue::MenuBack));
            }
            (Screen::Cards | Screen::Talk, Press::Back | PAUSE) if leaves_character(press, ctx) => {
                *state = MenuState::default();
                Command::Choose(Choice::Skip)
            }
            (Screen::Cards | Screen::Talk, Press::Back | PAUSE) => Command::Open(Screen::Pause),
            (Screen::Results | Screen::Watch, Press::Back | PAUSE) => Command::Title,
            (_, Press::Back | PAUSE) | (Screen::Sandbox, Press::Sandbox)
                if state.awaited_binding.is_none() =>
            {
                Command::Back
            }
            _ => {
                let response = self.with_menu(&uis[self.ui], ctx, |state, at, menu| {
                    state.handle_press(press, at, &menu)
                });
                return response.unwrap_or_default();
            }
        };
        (Some(command), Some(Cue::MenuBack))
    }

    /// Batches the draw calls. Call this after Fyrox has laid out the frame's widgets.
    pub(crate) fn finish(&self, uis: &mut UiContainer) {
        drawing::batch(&mut uis[self.ui].drawing_context);
    }

    /// Returns the interface's draw commands for a frame of this size.
    pub(crate) fn drawing(&self, uis: &mut UiContainer, size: Vec2) -> DrawingContext {
        uis[self.ui].update(size.to_array().into(), 0.0, &Default::default());
        self.finish(uis);
        uis[self.ui].drawing_context.clone()
    }
}

fn is_shown(screen: Screen, ctx: &UiContext) -> bool {
    match (screen, ctx.screens) {
        (Screen::Status, _) | (Screen::Hud, [.., Screen::Watch | Screen::Sandbox]) => true,
        // The title's picture stays behind a small dialogue, such as the first that a new player sees.
        (Screen::Title, [.., Screen::Title, Screen::Notice | Screen::Name]) => true,
        _ => screen == ctx.screen(),
    }
}

/// Back and Esc leave the shop and a talk. Any other key or button bound to Pause still pauses there.
fn leaves_character(press: Press, ctx: &UiContext) -> bool {
    let controls = &ctx.user.settings.controls;
    let mut pause_keys =
        BindingSlot::VARIANTS.iter().filter_map(|&it| controls.source(Control::Pause, it));
    let is_back =
        press == Press::Back || (!ctx.is_on_pad && pause_keys.any(InputSource::is_escape));
    is_back
        && ctx
            .run
            .offer()
            .is_some_and(|offer| matches!(offer.kind, OfferKind::Shop | OfferKind::Talk))
}

/// Processes the queued widget messages, and returns whether any widget became visible.
fn process_messages(ui: &mut UserInterface) -> bool {
    let mut has_any_appeared = false;
    while let Some(message) = ui.poll_message() {
        has_any_appeared |= matches!(message.data(), Some(WidgetMessage::Visibility(true)));
    }
    has_any_appeared
}

/// Registers the game's own widget types, so that the layouts can be loaded.
pub(crate) fn register_widgets(constructors: &WidgetConstructorContainer) {
    constructors.add::<Plate>();
}

/// Returns an engine with no window, which can load the game's scenes and layouts.
#[cfg(test)]
pub(crate) fn test_engine(files: &gv_resources::files::GameFiles) -> fyrox::engine::Engine {
    let engine = gv_resources::testing::engine(files);
    register_widgets(&engine.widget_constructors);
    engine
}

#[cfg(test)]
mod tests;
