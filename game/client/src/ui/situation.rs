//! All that a screen may show, for one frame.

use super::{Command, Question, Screen};
use crate::state::{Desk, Plan, Viewing};
use glam::Vec2;
use gv_render::Camera;
use gv_rules::{
    content::{Effect, Id},
    run::{Event, Run},
};
use gv_storage::settings::{Control, Socket, Source};

/// The size that layouts are drawn for. A window of another shape gets more width or more height.
pub(super) const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// Fyrox keeps glyphs for every scale that it has seen, so dragging the window's edge must pass
/// through few.
const SCALE_STEP: f32 = 1.0 / 16.0;

pub(crate) struct Situation<'a> {
    pub(crate) plan: &'a Plan,
    pub(crate) desk: &'a Desk,
    pub(crate) run: &'a Run,
    pub(crate) viewing: Option<&'a Viewing>,
    pub(crate) events: &'a [Event],
    pub(crate) is_new_run: bool,
    /// Those that are open, each over the one before.
    pub(crate) screens: &'a [Screen],
    /// Real seconds since the top one came up.
    pub(crate) screen_age: f32,
    /// The open question, and the command that waits for a yes.
    pub(crate) question: Option<&'a (Question, Command)>,
    pub(crate) is_on_pad: bool,
    /// The frame's real length.
    pub(crate) seconds: f32,
    pub(crate) camera: &'a Camera,
    /// The affix of each elite in view, and the place in front of its feet.
    pub(crate) elites: &'a [(Id<Effect>, Vec2)],
    /// The frame's, in pixels.
    pub(crate) size: Vec2,
}

impl Situation<'_> {
    pub(super) fn screen(&self) -> Screen {
        self.screens.last().copied().unwrap_or(Screen::Hud)
    }

    /// What to call a control, on the device in the player's hands. Empty if nothing is bound to it.
    pub(super) fn key(&self, control: Control) -> String {
        let sockets: &[_] =
            if self.is_on_pad { &[Socket::Button] } else { &[Socket::Key, Socket::OtherKey] };
        let source = sockets.iter().find_map(|&it| self.desk.settings.controls.source(control, it));
        source.map(Source::name).unwrap_or_default()
    }

    /// Menus fill the frame already, so only the HUD can be made larger.
    pub(super) fn scale(&self, screen: Screen) -> f32 {
        let wanted = self.desk.settings.ui_scale as f32 / 100.0;
        let fitting =
            ((self.size / DESIGN_SIZE).min_element() / SCALE_STEP).floor().max(1.0) * SCALE_STEP;
        fitting * if screen == Screen::Hud { wanted } else { wanted.min(1.0) }
    }
}
