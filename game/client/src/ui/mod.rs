//! The HUD and the menus. Their layout is in `data/ui`; this fills them in, finding widgets by name.
//!
//! | module | holds |
//! | --- | --- |
//! | `screens/` | the list of screens, and what each one shows |
//! | `hud/` | what stays on screen during the fight |
//! | `widgets/` | the handle on a widget, and parts that screens share, such as cards |
//! | `menu/` | focus and navigation, by keys, pad or mouse |
//! | `layouts/` | loads the `.ui` files, their skin and the icons |
//! | `drawing/` | the game's own widget types, and the batching of their draw calls |

pub mod colours;
mod command;
mod drawing;
mod hud;
mod layouts;
mod menu;
mod names;
mod screens;
mod situation;
mod widgets;

pub(crate) use command::{Command, Question};
pub use drawing::Plate;
pub(crate) use layouts::{Layouts, icons::Icons, text_boxes::TextBoxes};
pub use screens::Screen;
pub(crate) use situation::Situation;

use crate::{
    audio::Cue,
    input::{Attention, Press},
};
use fyrox::{
    core::pool::Handle,
    gui::{
        UiContainer, UserInterface, constructor::WidgetConstructorContainer, draw::DrawingContext,
        widget::WidgetMessage,
    },
};
use glam::Vec2;
use gv_resources::text::Text;
use gv_rules::run::{Choice, OfferKind};
use gv_storage::settings::{Control, Socket, Source};
use hud::Announcements;
use layouts::Assembly;
use menu::{Answer, Place, page::Page};
use screens::dialogues::{entry, notice};
use strum::VariantArray;

/// Seconds for which a menu that came up by itself ignores what was meant for the fight.
const GUARD: f32 = 0.3;

/// What screens are filled in with.
pub(crate) struct Kit {
    text: Text,
    icons: Icons,
}

pub(crate) struct Interface {
    ui: Handle<UserInterface>,
    assembly: Assembly,
    kit: Kit,
    announcements: Announcements,
    /// In the order of [`Screen`].
    places: Vec<Place>,
    /// The screens that were open when it last looked.
    open: Vec<Screen>,
}

impl Interface {
    pub(crate) fn new(all: &mut UiContainer, layouts: Layouts, icons: Icons, text: Text) -> Self {
        let (ui, assembly) = layouts.assemble();
        let places = Screen::VARIANTS.iter().map(|_| Place::default()).collect();
        let (kit, announcements) = (Kit { text, icons }, Announcements::default());
        Self { ui: all.add(ui), assembly, kit, announcements, places, open: Vec::new() }
    }

    pub(crate) fn set_icons(&mut self, icons: Icons) {
        self.kit.icons = icons;
    }

    pub(crate) fn set_text(&mut self, text: Text) {
        self.kit.text = text;
    }

    pub(crate) fn speak(&mut self, language: Option<&str>, all: &UiContainer) {
        self.kit.text.speak(language);
        self.assembly.translate(&all[self.ui], &self.kit.text);
    }

    pub(crate) fn update(&mut self, all: &mut UiContainer, situation: &Situation) {
        let ui = &mut all[self.ui];
        self.assembly.skin.fit(situation.scale(situation.screen()));
        if situation.is_new_run {
            self.announcements = Announcements::default();
        }
        self.announcements.update(self.assembly.screen(ui, Screen::Hud), &self.kit, situation);
        self.fill_screens(ui, situation);
        // What has only now appeared had no size or focus to be filled in by.
        if take_changes(ui) {
            ui.update_layout(ui.screen_size());
            self.fill_screens(ui, situation);
            take_changes(ui);
        }
    }

    fn fill_screens(&mut self, ui: &UserInterface, situation: &Situation) {
        let top = situation.screen();
        let has_hud = matches!(top, Screen::Hud | Screen::Watch | Screen::Sandbox);
        // The title's picture stays behind a small dialogue, such as the first that a player sees.
        let has_title =
            matches!(situation.screens, [.., Screen::Title, Screen::Notice | Screen::Name]);
        self.assembly.screen(ui, Screen::Title).child("menu").show(!has_title);
        for dialogue in [Screen::Notice, Screen::Name] {
            self.assembly.screen(ui, dialogue).child("vignette").show(!has_title);
        }
        for &screen in Screen::VARIANTS {
            let is_shown = match screen {
                Screen::Status => true,
                Screen::Hud => has_hud,
                Screen::Title => has_title || screen == top,
                _ => screen == top,
            };
            self.assembly
                .screen(ui, screen)
                .show_with(is_shown.then_some(screen), |root, screen| {
                    root.span(situation.size, situation.scale(screen))
                });
        }
        if has_hud {
            hud::fill(self.assembly.screen(ui, Screen::Hud), &self.kit, situation);
        }
        notice::fill_status(self.assembly.screen(ui, Screen::Status), &self.kit, situation.desk);
        self.with_page(ui, situation, |_, at, page| {
            for (nth, target) in page.targets.iter().enumerate().filter(|_| top != Screen::Hud) {
                target.widget.child("focus").show(nth == at);
            }
        });
    }

    /// Fills the top screen in. `work` gets the target that has the focus, if there are any.
    fn with_page<T>(
        &mut self,
        ui: &UserInterface,
        situation: &Situation,
        work: impl FnOnce(&mut Place, usize, Page) -> T,
    ) -> Option<T> {
        // A screen starts afresh each time that it opens; only the sandbox keeps its dials.
        for &screen in situation.screens.iter().filter(|it| !self.open.contains(it)) {
            if screen != Screen::Sandbox {
                let entry = entry::Entry::opening(screen, situation);
                self.places[screen as usize] = Place { entry, ..Place::default() };
            }
        }
        self.open = situation.screens.to_vec();
        let screen = situation.screen();
        let (root, place) = (self.assembly.screen(ui, screen), &mut self.places[screen as usize]);
        let before = place.clone();
        let mut page = Page::new(root, &self.kit, situation, &before);
        screens::fill(screen, &mut page);
        let at = place.settle(&page.targets, page.first)?;
        Some(work(place, at, page))
    }

    pub(crate) fn attention(&self, screen: Screen) -> Attention {
        match screen {
            Screen::Hud => Attention::Fight,
            Screen::Cards => Attention::Cards,
            Screen::Name | Screen::Seed => Attention::Typing,
            _ if self.places[screen as usize].awaited.is_some() => Attention::Binding,
            _ => Attention::Menu,
        }
    }

    pub(crate) fn answer(
        &mut self,
        press: Press,
        all: &UiContainer,
        situation: &Situation,
    ) -> Answer {
        const PAUSE: Press = Press::Control(Control::Pause);
        let (screen, is_over) = (situation.screen(), situation.run.is_over());
        let place = &mut self.places[screen as usize];
        let command = match (screen, press) {
            (Screen::Hud | Screen::Sandbox, Press::Interruption) | (Screen::Hud, PAUSE)
                if !is_over =>
            {
                Command::Open(Screen::Pause)
            }
            (Screen::Hud, Press::Sandbox) if situation.desk.has_sandbox && !is_over => {
                Command::Open(Screen::Sandbox)
            }
            // Nothing in the HUD has the focus.
            (Screen::Hud, Press::Accept | Press::Left | Press::Right | Press::Up | Press::Down)
            | (Screen::Hud, Press::Back | Press::Point(_) | PAUSE)
            | (Screen::Title, Press::Back | PAUSE) => return (None, None),
            (Screen::Cards | Screen::Results, _) if situation.screen_age < GUARD => {
                return (None, None);
            }
            // The second click of a double click must not answer the question that the first asked.
            (Screen::Question, Press::Click(_)) if situation.screen_age < GUARD => {
                return (None, None);
            }
            (Screen::Cards, Press::Back | PAUSE) if std::mem::take(&mut place.is_banishing) => {
                return (None, Some(Cue::MenuBack));
            }
            (Screen::Cards, Press::Back | PAUSE) if leaves_shop(press, situation) => {
                *place = Place::default();
                Command::Choose(Choice::Skip)
            }
            (Screen::Cards, Press::Back | PAUSE) => Command::Open(Screen::Pause),
            (Screen::Results | Screen::Watch, Press::Back | PAUSE) => Command::Title,
            (_, Press::Back | PAUSE) | (Screen::Sandbox, Press::Sandbox)
                if place.awaited.is_none() =>
            {
                Command::Back
            }
            _ => {
                let answer = self.with_page(&all[self.ui], situation, |place, at, page| {
                    place.answer(press, at, &page)
                });
                return answer.unwrap_or_default();
            }
        };
        (Some(command), Some(Cue::MenuBack))
    }

    /// To be called once Fyrox has laid the frame's widgets out.
    pub(crate) fn finish(&self, all: &mut UiContainer) {
        drawing::batch(&mut all[self.ui].drawing_context);
    }

    /// The interface as it would be drawn on a frame of this size.
    pub(crate) fn drawing(&self, all: &mut UiContainer, size: Vec2) -> DrawingContext {
        all[self.ui].update(size.to_array().into(), 0.0, &Default::default());
        self.finish(all);
        all[self.ui].drawing_context.clone()
    }
}

/// Back and Esc leave the shop. Any other key or button that pauses still does so there.
fn leaves_shop(press: Press, situation: &Situation) -> bool {
    let controls = &situation.desk.settings.controls;
    let mut pause_keys =
        Socket::VARIANTS.iter().filter_map(|&it| controls.source(Control::Pause, it));
    let is_back =
        press == Press::Back || (!situation.is_on_pad && pause_keys.any(Source::is_escape));
    is_back && situation.run.offer().is_some_and(|offer| offer.kind == OfferKind::Shop)
}

/// Applies all that was set, and says whether any widget has appeared.
fn take_changes(ui: &mut UserInterface) -> bool {
    let mut has_any_appeared = false;
    while let Some(message) = ui.poll_message() {
        has_any_appeared |= matches!(message.data(), Some(WidgetMessage::Visibility(true)));
    }
    has_any_appeared
}

/// Makes the game's own widget types known, so that the layouts can be read.
pub(crate) fn register_widgets(constructors: &WidgetConstructorContainer) {
    constructors.add::<Plate>();
}

/// An engine with no window, which can read the game's scenes and layouts.
#[cfg(test)]
pub(crate) fn test_engine(files: &gv_resources::files::GameFiles) -> fyrox::engine::Engine {
    let engine = gv_resources::testing::engine(files);
    register_widgets(&engine.widget_constructors);
    engine
}

#[cfg(test)]
mod tests;
