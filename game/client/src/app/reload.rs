//! Applies changed settings and hot-reloaded content to the renderer, the interface and the audio.

use super::{
    App,
    automatic_quality::{AutomaticQuality, FrameLoad},
};
use crate::{
    assets::{ContentAssets, ReloadedData},
    audio::Volumes,
    flow::Exit,
    state::Notice,
};
use fyrox::{core::log::Log, gui::UiContainer, plugin::PluginContext};
use gv_render::Accessibility;
use gv_resources::{failure::Failure, quality::Quality};
use gv_rules::content::Content;
use gv_storage::settings::{Settings, from_percent};
use std::rc::Rc;

impl App {
    pub(super) fn sync_settings(&mut self, context: &PluginContext) {
        let (settings, applied_settings) = (&self.flow.user.settings, &self.applied_settings);
        if settings.quality != applied_settings.quality
            || settings.automatic_quality != applied_settings.automatic_quality
        {
            self.quality_override = None;
            self.choose_quality();
        }
        let user = &self.flow.user;
        let accessibility = accessibility(&user.settings, user.shows_hit_shapes);
        if user.settings != self.applied_settings {
            self.apply_settings(context.user_interfaces);
        }
        self.renderer.set_accessibility(accessibility);
    }

    pub(super) fn choose_quality(&mut self) {
        let settings = &self.flow.user.settings;
        self.quality = self.quality_override.or(settings.quality).unwrap_or(Quality::High);
        let is_automatic = settings.automatic_quality && self.quality_override.is_none();
        // A software renderer starts at low quality, since each frame spent finding that out would
        // take seconds.
        let highest = if self.renderer.is_software() { Quality::Low } else { self.quality };
        self.automatic_quality = is_automatic.then(|| AutomaticQuality::new(highest));
        self.renderer.set_gpu_timer(is_automatic);
    }

    pub(super) fn update_automatic_quality(&mut self, interval: f32) {
        if self.renderer.take_lowered() && self.automatic_quality.is_none() {
            self.flow.user.show_toast("status-quality-lowered");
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

    pub(super) fn apply_settings(&mut self, uis: &UiContainer) {
        let settings = &self.flow.user.settings;
        self.controls.bindings = settings.controls.clone();
        self.controls.swaps_sticks = settings.swap_sticks;
        self.controls.dead_zone = settings.dead_zone();
        self.audio.set_volumes(volumes(settings));
        self.renderer.set_accessibility(accessibility(settings, false));
        self.interface.set_language(settings.language.as_deref(), uis);
        self.applied_settings = settings.clone();
    }

    /// Loads the run's assets if they differ from the loaded ones. A replay or a continued run
    /// carries its own content, which may name other assets.
    pub(super) fn reload_content_assets(&mut self) -> Result<(), Failure> {
        let content = self.flow.session.run().shared_content().clone();
        if !self.flow.session.is_new || content.asset_list() == self.loaded_assets {
            return Ok(());
        }
        match ContentAssets::load(&self.flow.files, &content) {
            Ok(content_assets) => self.set_content_assets(content_assets, &content),
            Err(faults) if self.flow.is_at_title() => return Err(faults.into()),
            Err(faults) => {
                self.flow
                    .user
                    .notices
                    .extend(faults.iter().take(1).map(|it| Notice::Rejected(it.to_string())));
                self.flow.suspend_or_finish()?;
                self.flow.go_to_title()?;
                return self.reload_content_assets();
            }
        }
        Ok(())
    }

    fn set_content_assets(&mut self, content_assets: ContentAssets, content: &Content) {
        self.renderer.set_models(Rc::new(content_assets.models));
        self.interface.set_icons(content_assets.icons);
        self.audio.set_sounds(content_assets.sounds);
        self.loaded_assets = content.asset_list();
    }

    pub(super) fn poll_hot_reload(&mut self, uis: &UiContainer) -> Result<(), Failure> {
        let Some(reloaded) = self.watcher.as_ref().and_then(|watcher| watcher.poll()) else {
            return Ok(());
        };
        let (tick, log) = (self.flow.session.run().now(), self.flow.session.log.as_mut());
        log.map_or(Ok(()), |log| {
            log.record_reload(reloaded.as_ref().err().map_or(&[], Vec::as_slice), tick)
        })?;
        let user = &mut self.flow.user;
        match (reloaded, user.notices.front_mut()) {
            (Ok(_), Some(Notice::BrokenData(_))) => self.flow.exit = Some(Exit::Restart),
            (Err(faults), Some(Notice::BrokenData(shown))) => *shown = faults,
            (Err(faults), _) => user.reload_faults = faults,
            (
                Ok(ReloadedData { files, content, text, content_assets, needs_restart, warnings }),
                _,
            ) => {
                user.reload_faults.clear();
                user.show_toast(match (needs_restart, warnings.major.is_empty()) {
                    (true, _) => "status-needs-restart",
                    (_, true) => "status-reloaded",
                    _ => "status-has-warnings",
                });
                user.mods.warnings = warnings;
                self.interface.set_text(text);
                self.apply_settings(uis);
                content_assets
                    .into_iter()
                    .for_each(|content_assets| self.set_content_assets(content_assets, &content));
                self.flow.hot_reload(files, content)?;
            }
        }
        Ok(())
    }
}

fn accessibility(settings: &Settings, hit_shapes: bool) -> Accessibility {
    let Settings { flashes, damage_numbers, scanlines, high_contrast, .. } = *settings;
    let (shake, effect_opacity) =
        (from_percent(settings.shake), from_percent(settings.effect_opacity));
    Accessibility {
        shake,
        flashes,
        damage_numbers,
        effect_opacity,
        scanlines,
        high_contrast,
        hit_shapes,
    }
}

fn volumes(settings: &Settings) -> Volumes {
    Volumes {
        master: from_percent(settings.master_volume),
        music: from_percent(settings.music_volume),
        effects: from_percent(settings.effects_volume),
        interface: from_percent(settings.interface_volume),
    }
}
