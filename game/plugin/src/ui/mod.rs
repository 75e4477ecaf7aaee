//! The HUD and the menus. Their layout is in `data/ui`; this fills them in, finding widgets by name.

mod cards;
mod chart;
mod hud;
mod icons;
mod layouts;
mod menu;
mod names;
mod pause;
mod pointer;
mod recipe;
mod results;
mod title;
mod widget;

pub(crate) use icons::Icons;
pub(crate) use layouts::Layouts;

use crate::{
    audio::Cue,
    game::{Plan, Setting},
    input::Press,
    text::Text,
    view::Camera,
};
use clap::ValueEnum;
use fyrox::{
    core::{algebra::Matrix3, pool::Handle},
    engine::Engine,
    gui::{UiContainer, UiNode, UserInterface, draw::DrawingContext, widget::WidgetMessage},
};
use glam::Vec2;
use gv_rules::run::{Choice, Event, Run};
use menu::{Action, Menu, Target};
use widget::Widget;

/// The size that layouts are drawn for. A window of another shape gets more width or more height.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// Seconds for which a menu that came up by itself ignores what was meant for the fight.
const GUARD: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub(crate) enum Screen {
    Hud,
    Title,
    Cards,
    Pause,
    Results,
}

/// What the player asks of the game through a menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    Start,
    /// Forward, or back.
    Cycle(Setting, bool),
    Choose(Choice),
    Pause,
    Resume,
    Title,
    Quit,
}

pub(crate) struct Situation<'a> {
    pub(crate) plan: &'a Plan,
    pub(crate) run: &'a Run,
    pub(crate) events: &'a [Event],
    pub(crate) is_new_run: bool,
    pub(crate) screen: Screen,

    /// The frame's real length.
    pub(crate) seconds: f32,
    pub(crate) camera: &'a Camera,
    /// The frame's, in pixels.
    pub(crate) size: Vec2,
}

/// What screens are filled in with.
struct Kit {
    text: Text,
    icons: Icons,
}

pub(crate) struct Interface {
    ui: Handle<UserInterface>,
    /// Holds the screens, and scales them to the window.
    frame: Handle<UiNode>,
    /// In the order of [`Screen`].
    screens: Vec<Handle<UiNode>>,
    size: Vec2,
    kit: Kit,
    hud: hud::Hud,
    menu: Menu,
}

impl Interface {
    pub(crate) fn new(engine: &mut Engine, layouts: Layouts, icons: Icons, text: Text) -> Self {
        let (ui, frame, screens) = layouts.assemble(&text);
        let (ui, kit) = (engine.user_interfaces.add(ui), Kit { text, icons });
        Self {
            ui,
            frame,
            screens,
            size: Vec2::ZERO,
            kit,
            hud: hud::Hud::default(),
            menu: Menu::default(),
        }
    }

    fn screen<'a>(&self, screen: Screen, all: &'a UiContainer) -> Widget<'a> {
        Widget::new(&all[self.ui], self.screens[screen as usize])
    }

    pub(crate) fn update(&mut self, all: &UiContainer, situation: &Situation) {
        let Situation { run, screen, size, .. } = *situation;
        let scale = (size / DESIGN_SIZE).min_element().max(0.01);
        if std::mem::replace(&mut self.size, size) != size {
            let scaling = WidgetMessage::RenderTransform(Matrix3::new_scaling(scale));
            all[self.ui].send_many(
                self.frame,
                [
                    scaling,
                    WidgetMessage::Width(size.x / scale),
                    WidgetMessage::Height(size.y / scale),
                ],
            );
        }
        for &other in Screen::value_variants() {
            self.screen(other, all)
                .show(other == screen || (other == Screen::Hud && screen == Screen::Cards));
        }
        if situation.is_new_run {
            self.hud = hud::Hud::default();
        }
        let (root, hud) = (self.screen(screen, all), self.screen(Screen::Hud, all));
        if matches!(screen, Screen::Hud | Screen::Cards) {
            self.hud.update(hud, &self.kit, situation);
            pointer::update(hud.child("pointer"), &self.kit, situation, size / scale);
        }
        self.menu.keep_up(screen, run);
        match screen {
            Screen::Cards => cards::fill(root, &self.kit, run, self.menu.is_banishing),
            Screen::Pause => pause::fill(root, &self.kit, run),
            Screen::Results => results::fill(root, &self.kit, run),
            Screen::Title => title::fill(root, &self.kit, situation.plan, run),
            Screen::Hud => {}
        }
        self.menu.show_focus(&targets(screen, root, run));
    }

    /// What a press asks for, and the sound that answers it.
    pub(crate) fn answer(
        &mut self,
        press: Press,
        screen: Screen,
        screen_age: f32,
        run: &Run,
        all: &UiContainer,
    ) -> (Option<Command>, Option<Cue>) {
        self.menu.keep_up(screen, run);
        match (screen, press) {
            (Screen::Hud, Press::Back | Press::Interruption) if !run.is_over() => {
                (Some(Command::Pause), Some(Cue::MenuBack))
            }
            (Screen::Hud, Press::Bag(slot)) => (Some(Command::Choose(Choice::Use(slot))), None),
            (Screen::Cards | Screen::Results, _) if screen_age < GUARD => (None, None),
            (Screen::Cards, Press::Back) if !self.menu.is_banishing => {
                (Some(Command::Pause), Some(Cue::MenuBack))
            }
            (Screen::Pause, Press::Back) => (Some(Command::Resume), Some(Cue::MenuBack)),
            (Screen::Results, Press::Back) => (Some(Command::Title), Some(Cue::MenuBack)),
            _ => self.menu.answer(press, &targets(screen, self.screen(screen, all), run), run),
        }
    }

    /// The interface as it would be drawn on a frame of this size.
    pub(crate) fn drawing(&self, all: &mut UiContainer, size: Vec2) -> DrawingContext {
        all[self.ui].update(size.to_array().into(), 0.0, &Default::default());
        all[self.ui].drawing_context.clone()
    }
}

/// What can be chosen on a screen.
fn targets<'a>(screen: Screen, root: Widget<'a>, run: &Run) -> Vec<Target<'a>> {
    let buttons: &[_] = match screen {
        Screen::Hud => &[],
        Screen::Title => return title::targets(root),
        Screen::Pause => &[
            ("resume", 0, Command::Resume),
            ("restart", 1, Command::Start),
            ("title", 2, Command::Title),
        ],
        Screen::Results => &[("again", 0, Command::Start), ("title", 0, Command::Title)],
        Screen::Cards => return cards::targets(root, run),
    };
    let target = |&(name, row, command)| Target {
        widget: root.child(name),
        row,
        action: Action::Command(command),
        shortcut: None,
    };
    buttons.iter().map(target).collect()
}
