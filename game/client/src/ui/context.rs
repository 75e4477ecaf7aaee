//! The read-only game state that screens are filled in from, for one frame.

use super::{Command, Question, Screen};
use crate::state::{Plan, ReplayViewer, UserState};
use glam::Vec2;
use gv_render::Camera;
use gv_rules::{
    career::Progress,
    content::{Effect, Feat, Id},
    run::{Event, Run},
    time::Tick,
};
use gv_storage::settings::{BindingSlot, Control, InputSource};

/// The reference resolution of the layouts. A window of another shape gets more width or height.
pub(super) const REFERENCE_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// The scale is quantised to this step, since Fyrox caches glyphs for every scale and resizing the
/// window would otherwise create many.
const SCALE_STEP: f32 = 1.0 / 16.0;
/// A window larger than the reference gives more of its room to the fight, until the HUD has this
/// share of the menus' scale.
const HUD_SHARE: f32 = 0.84;

pub(crate) struct UiContext<'a> {
    pub(crate) plan: &'a Plan,
    pub(crate) user: &'a UserState,
    pub(crate) run: &'a Run,
    pub(crate) viewer: Option<&'a ReplayViewer>,
    pub(crate) events: &'a [Event],
    /// The feats that were earned since the last frame.
    pub(crate) feats: &'a [Id<Feat>],
    /// The clock to which a retry would go back, if there can be one.
    pub(crate) retry_time: Option<Tick>,
    /// Whether the run, or at the title the next one, has the modded progress.
    pub(crate) is_modded: bool,
    pub(crate) is_new_run: bool,
    /// The stack of open screens, bottom first.
    pub(crate) screens: &'a [Screen],
    /// The real seconds since the top screen opened.
    pub(crate) screen_age: f32,
    /// The open question, and the command that runs if the player confirms.
    pub(crate) question: Option<&'a (Question, Command)>,
    pub(crate) is_on_pad: bool,
    /// The frame's real duration.
    pub(crate) seconds: f32,
    pub(crate) camera: &'a Camera,
    /// The affix of each elite in view, and the ground position in front of its feet.
    pub(crate) elites: &'a [(Id<Effect>, Vec2)],
    /// The frame's size, in pixels.
    pub(crate) size: Vec2,
}

impl<'a> UiContext<'a> {
    pub(super) fn progress(&self) -> &'a Progress {
        self.user.home.profile().progress(self.is_modded)
    }

    pub(super) fn screen(&self) -> Screen {
        self.screens.last().copied().unwrap_or(Screen::Hud)
    }

    /// Returns the name of a control's key or button on the device in use, or "" if it is unbound.
    pub(super) fn key(&self, control: Control) -> String {
        let slots: &[_] = if self.is_on_pad {
            &[BindingSlot::Button]
        } else {
            &[BindingSlot::Key, BindingSlot::OtherKey]
        };
        let source = slots.iter().find_map(|&it| self.user.settings.controls.source(control, it));
        source.map(InputSource::name).unwrap_or_default()
    }

    /// Returns the size of a menu's frame, in layout units.
    pub(super) fn menu_size(&self) -> Vec2 {
        self.size / self.scale(Screen::Title)
    }

    /// Returns the UI scale. Menus already fill the frame, so only the HUD can be made larger.
    pub(super) fn scale(&self, screen: Screen) -> f32 {
        let wanted = self.user.settings.ui_scale as f32 / 100.0;
        let full = (self.size / REFERENCE_SIZE).min_element();
        let size = if screen == Screen::Hud { full.min((full * HUD_SHARE).max(1.0)) } else { full };
        let fitting = (size / SCALE_STEP).floor().max(1.0) * SCALE_STEP;
        fitting * if screen == Screen::Hud { wanted } else { wanted.min(1.0) }
    }
}
