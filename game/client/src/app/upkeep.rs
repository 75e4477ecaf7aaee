//! Keeps the view, the interface and the sound in step with settings and content that change while
//! the game runs.

use super::{
    App,
    automatic_quality::{AutomaticQuality, FrameLoad},
};
use crate::{
    assets::{Revision, Wardrobe},
    audio::Volumes,
    flow::Exit,
    state::Notice,
};
use fyrox::{core::log::Log, gui::UiContainer, plugin::PluginContext};
use gv_render::Comfort;
use gv_resources::{failure::Failure, quality::Quality};
use gv_rules::content::Content;
use gv_storage::settings::{Settings, share};
use std::rc::Rc;

impl App {
    pub(super) fn keep_up_with_settings(&mut self, context: &PluginContext) {
        let (settings, applied) = (&self.flow.desk.settings, &self.applied);
        if settings.quality != applied.quality
            || settings.automatic_quality != applied.automatic_quality
        {
            self.quality_override = None;
            self.choose_quality();
        }
        let desk = &self.flow.desk;
        let comfort = comfort(&desk.settings, desk.shows_hit_shapes);
        if desk.settings != self.applied {
            self.apply_settings(context.user_interfaces);
        }
        self.renderer.set_comfort(comfort);
    }

    pub(super) fn choose_quality(&mut self) {
        let settings = &self.flow.desk.settings;
        self.quality = self.quality_override.or(settings.quality).unwrap_or(Quality::High);
        let is_automatic = settings.automatic_quality && self.quality_override.is_none();
        // With no GPU, each frame of finding that out would take seconds.
        let highest = if self.renderer.is_software() { Quality::Low } else { self.quality };
        self.automatic_quality = is_automatic.then(|| AutomaticQuality::new(highest));
        self.renderer.set_gpu_timer(is_automatic);
    }

    pub(super) fn follow_load(&mut self, interval: f32) {
        if self.renderer.take_lowered() && self.automatic_quality.is_none() {
            self.flow.desk.say("status-quality-lowered");
        }
        let Some(automatic) = &mut self.automatic_quality else { return };
        if !self.display.is_throttled() {
            let shortest_interval = self.display.frame_interval().as_secs_f32();
            let (gpu, before) = (self.renderer.gpu_seconds(), automatic.quality);
            automatic
                .observe(FrameLoad { interval, shortest_interval, gpu }, self.flow.is_in_action());
            if automatic.quality != before {
                Log::info(format!("Quality: {:?}, at a GPU time of {gpu:?} s", automatic.quality));
            }
        }
    }

    pub(super) fn apply_settings(&mut self, all: &UiContainer) {
        let settings = &self.flow.desk.settings;
        self.controls.bindings = settings.controls.clone();
        self.controls.swaps_sticks = settings.swap_sticks;
        self.controls.dead_zone = settings.dead_zone();
        self.audio.set_volumes(volumes(settings));
        self.renderer.set_comfort(comfort(settings, false));
        self.interface.speak(settings.language.as_deref(), all);
        self.applied = settings.clone();
    }

    /// A replay or a continued run brings its own content, which may name other assets.
    pub(super) fn dress(&mut self) -> Result<(), Failure> {
        let content = self.flow.session.run().shared_content().clone();
        if !self.flow.session.is_new || content.assets == self.worn {
            return Ok(());
        }
        match Wardrobe::load(&self.flow.files, &content) {
            Ok(wardrobe) => self.wear(wardrobe, &content),
            Err(faults) if self.flow.is_at_title() => return Err(faults.into()),
            Err(faults) => {
                self.flow
                    .desk
                    .notices
                    .extend(faults.iter().take(1).map(|it| Notice::Refusal(it.to_string())));
                self.flow.put_away()?;
                self.flow.go_to_title()?;
                return self.dress();
            }
        }
        Ok(())
    }

    fn wear(&mut self, wardrobe: Wardrobe, content: &Content) {
        self.renderer.set_models(Rc::new(wardrobe.models));
        self.interface.set_icons(wardrobe.icons);
        self.audio.set_sounds(wardrobe.sounds);
        self.worn = content.assets.clone();
    }

    pub(super) fn take_live_edits(&mut self, all: &UiContainer) -> Result<(), Failure> {
        let Some(news) = self.watcher.as_ref().and_then(|watcher| watcher.news()) else {
            return Ok(());
        };
        let (tick, log) = (self.flow.session.run().now(), self.flow.session.log.as_mut());
        log.map_or(Ok(()), |log| {
            log.record_reload(news.as_ref().err().map_or(&[], Vec::as_slice), tick)
        })?;
        let desk = &mut self.flow.desk;
        match (news, desk.notices.front_mut()) {
            (Ok(_), Some(Notice::BrokenData(_))) => self.flow.exit = Some(Exit::Restart),
            (Err(faults), Some(Notice::BrokenData(shown))) => *shown = faults,
            (Err(faults), _) => desk.live_faults = faults,
            (Ok(Revision { files, content, text, wardrobe, needs_restart, warnings }), _) => {
                desk.live_faults.clear();
                desk.say(match (needs_restart, warnings.losses.is_empty()) {
                    (true, _) => "status-needs-restart",
                    (_, true) => "status-reloaded",
                    _ => "status-has-warnings",
                });
                desk.mods.warnings = warnings;
                self.interface.set_text(text);
                self.apply_settings(all);
                wardrobe.into_iter().for_each(|wardrobe| self.wear(wardrobe, &content));
                self.flow.retune(files, content)?;
            }
        }
        Ok(())
    }
}

fn comfort(settings: &Settings, hit_shapes: bool) -> Comfort {
    let Settings { flashes, damage_numbers, scanlines, .. } = *settings;
    let (shake, effect_opacity) = (share(settings.shake), share(settings.effect_opacity));
    Comfort { shake, flashes, damage_numbers, effect_opacity, scanlines, hit_shapes }
}

fn volumes(settings: &Settings) -> Volumes {
    Volumes {
        master: share(settings.master_volume),
        music: share(settings.music_volume),
        effects: share(settings.effects_volume),
        interface: share(settings.interface_volume),
    }
}
