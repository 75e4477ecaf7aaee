//! Keeps the view, the interface and the sound in step with settings and content that change while
//! the game runs.

use super::App;
use crate::{
    failure::Failure,
    game::{Exit, Notice, assets::Wardrobe, quality::QualityChoice, watcher::Revision},
};
use fyrox::{gui::UiContainer, plugin::PluginContext};
use gv_rules::content::Content;
use std::rc::Rc;

impl App {
    pub(super) fn keep_up_with_settings(&mut self, context: &PluginContext) {
        let desk = &mut self.flow.desk;
        if desk.settings.quality != self.applied.quality {
            self.quality = QualityChoice::new(desk.settings.quality);
        } else if !self.quality.is_settled() {
            self.quality.observe(context.dt);
            if self.quality.is_settled() {
                desk.change_settings(|settings| settings.quality = Some(self.quality.quality));
            }
        }
        let comfort = desk.settings.comfort(desk.shows_hit_shapes);
        if desk.settings != self.applied {
            self.apply_settings(context.user_interfaces);
        }
        self.view.set_comfort(comfort);
    }

    pub(super) fn apply_settings(&mut self, all: &UiContainer) {
        let settings = &self.flow.desk.settings;
        self.controls.bindings = settings.controls.clone();
        self.controls.swaps_sticks = settings.swap_sticks;
        self.audio.set_volumes(settings.volumes());
        self.view.set_comfort(settings.comfort(false));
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
        let models = Rc::new(wardrobe.models);
        self.view.set_models(models.clone());
        self.painter.set_models(models);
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
            (Ok(Revision { files, content, text, wardrobe, needs_restart }), _) => {
                desk.live_faults.clear();
                desk.say(if needs_restart { "status-needs-restart" } else { "status-reloaded" });
                self.interface.set_text(text);
                self.apply_settings(all);
                wardrobe.into_iter().for_each(|wardrobe| self.wear(wardrobe, &content));
                self.flow.retune(files, content)?;
            }
        }
        Ok(())
    }
}
