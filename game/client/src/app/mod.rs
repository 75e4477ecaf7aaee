//! The main loop. One frame is: controls, then the run, then what is seen and heard of it.

mod automatic_quality;
mod job;
mod launch;
mod plugin;
mod stopwatch;
mod upkeep;
mod window;

pub use job::Job;
pub use launch::{Launch, open, start_engine};
pub use plugin::GamePlugin;
pub use stopwatch::{Readings, Stopwatch, TimedFrame, milliseconds};

use crate::{
    assets::{Assets, Watcher},
    audio::{Audio, Cue, Mood},
    flow::Flow,
    input::{Attention, Controls, Pads},
    scenes::Scenes,
    state::World,
    ui::{Interface, Screen, Situation},
    window::{Display, Pacer, QuitSignal, ScreenSaver},
};
use automatic_quality::AutomaticQuality;
use fyrox::plugin::PluginContext;
use glam::{UVec2, Vec2};
use gv_render::{Clock, FrameInput, Renderer, Viewpoint};
use gv_resources::{failure::Failure, quality::Quality};
use gv_rules::{content::AssetKind, run::Input};
use gv_storage::settings::Settings;
use job::Ending;
use std::{cell::RefCell, rc::Rc};

/// Seconds: a longer frame counts as this long for menus and effects.
const LONGEST_FRAME: f32 = 0.25;

pub(crate) struct App {
    controls: Controls,
    /// Once it has, the run is saved, and there are no more frames.
    pub(crate) has_closed: bool,
    pub(crate) ending: Rc<RefCell<Ending>>,
    job: Job,
    flow: Flow,
    clock: Clock,
    /// From the command line, or else the setting.
    quality: Quality,
    /// While this is there, it chooses, and `quality` is its limit.
    automatic_quality: Option<AutomaticQuality>,
    /// From the command line. It holds until the setting is changed.
    quality_override: Option<Quality>,
    renderer: Renderer,
    scenes: Scenes,
    interface: Interface,
    audio: Audio,
    pads: Pads,
    display: Display,
    pacer: Pacer,
    screen_saver: ScreenSaver,
    quit_signal: QuitSignal,
    watcher: Option<Watcher>,
    /// The assets that the view, the interface and the sound now hold.
    worn: Vec<(AssetKind, String)>,
    /// The settings that they now follow.
    applied: Settings,
}

impl Flow {
    fn situation<'a>(
        &'a self,
        renderer: &'a Renderer,
        size: Vec2,
        seconds: f32,
        is_on_pad: bool,
    ) -> Situation<'a> {
        let Self { plan, desk, session, screens, .. } = self;
        let (run, viewing, events) = (session.run(), session.viewing(), &session.events);
        let (is_new_run, screen_age) = (session.is_new, self.screen_age);
        Situation {
            plan,
            desk,
            run,
            viewing,
            events,
            is_new_run,
            screens,
            screen_age,
            question: self.question.as_ref(),
            is_on_pad,
            seconds,
            camera: renderer.camera(),
            elites: renderer.elites(),
            size,
        }
    }

    /// Whether a fight or a replay is going on, with no menu to hold it.
    fn is_in_action(&self) -> bool {
        self.is_running() && !self.is_at_title() && !self.session.run().is_over()
    }

    fn mood(&self) -> Mood {
        match self.screen() {
            _ if self.is_at_title() => Mood::Title,
            _ if self.is_running() => Mood::Fight,
            _ if self.screens.contains(&Screen::Results) => Mood::Results,
            _ => Mood::Paused,
        }
    }
}

impl App {
    pub(crate) fn new(
        world: &mut World,
        assets: Assets,
        launch: Launch,
        ending: Rc<RefCell<Ending>>,
    ) -> Result<Self, Failure> {
        let Launch { opening, plan, desk, job, quality, log, watcher } = launch;
        let Assets { wardrobe, shaders, layouts, text } = assets;
        let (engine, levels) = (&mut world.engine, std::mem::take(&mut world.levels));

        let mut app = Self {
            controls: Controls::default(),
            has_closed: false,
            ending,
            job,
            clock: Clock::default(),
            quality: Quality::High,
            automatic_quality: None,
            quality_override: quality,
            renderer: Renderer::new(shaders, Rc::new(wardrobe.models)),
            scenes: Scenes::new(engine, levels),
            interface: Interface::new(&mut engine.user_interfaces, layouts, wardrobe.icons, text),
            audio: Audio::new(wardrobe.sounds),
            pads: Pads::new(),
            display: Display::default(),
            pacer: Pacer::new(),
            screen_saver: ScreenSaver::new(),
            quit_signal: QuitSignal::default(),
            watcher,
            worn: world.content.assets.clone(),
            applied: desk.settings.clone(),
            flow: Flow::new(opening, plan, desk, world.files.clone(), log)?,
        };
        app.apply_settings(&engine.user_interfaces);
        if app.job.is_play() {
            app.quit_signal = QuitSignal::listen()
                .map_err(|error| Failure::System(format!("signals can't be handled: {error}")))?;
            // Fyrox opens a stream too, for a scene's sound nodes, and some devices take only one.
            app.audio.open_device();
        }
        Ok(app)
    }

    pub(crate) fn begin_frame(&mut self, context: &mut PluginContext) -> Result<(), Failure> {
        self.renderer.take_failure()?;
        let renderer = &context.graphics_context.as_initialized_ref().renderer;
        let size =
            self.job.picture_size().unwrap_or(UVec2::from(renderer.get_frame_size())).as_vec2();
        if self.job.is_play() {
            self.play(context.dt.min(LONGEST_FRAME), size, context)?;
        } else {
            self.clock =
                self.job.advance(&mut self.flow, renderer, &mut self.ending.borrow_mut())?;
        }
        let (session, real_seconds) = (&self.flow.session, self.clock.real_seconds);
        let (run, events) = (session.run(), &session.events);
        self.renderer.build_frame(&FrameInput {
            run,
            events,
            clock: self.clock,
            is_new_run: session.is_new,
            viewpoint: if self.flow.is_at_title() { Viewpoint::Title } else { Viewpoint::Hero },
            size,
        });
        self.scenes.follow(run, &self.renderer, context);
        let situation =
            self.flow.situation(&self.renderer, size, real_seconds, self.controls.is_on_pad);
        self.interface.update(context.user_interfaces, &situation);
        self.audio.follow(run, events, self.flow.mood(), session.pace.speed(), real_seconds);
        if let Job::Bench(stopwatch) = &mut self.job {
            stopwatch.stop();
        }
        Ok(())
    }

    fn play(
        &mut self,
        real_seconds: f32,
        size: Vec2,
        context: &mut PluginContext,
    ) -> Result<(), Failure> {
        self.take_live_edits(context.user_interfaces)?;
        self.answer_presses(size, context)?;
        let is_steered = self.flow.screen() == Screen::Hud;
        if !is_steered {
            // A dodge pressed in a menu must not fire when it closes.
            self.controls.take_dodge();
        }
        let (speed, before) = (self.flow.session.speed(), self.flow.screen());
        self.flow.pass(real_seconds, |run| match is_steered {
            true => self.controls.hero_input(self.renderer.camera(), run),
            false => Input::default(),
        })?;
        self.dress()?;
        self.keep_up_with_settings(context);
        self.follow_load(context.dt);
        self.screen_saver.follow(self.flow.is_in_action(), &self.controls);
        let Flow { session, desk, .. } = &self.flow;
        if before == Screen::Hud && self.flow.screen() == Screen::Results && desk.is_record() {
            self.audio.cue(Cue::Record);
        }
        let is_stopped = !self.flow.is_running() && !self.flow.screens.contains(&Screen::Results);
        let blend = if is_stopped || session.run().is_over() { 1.0 } else { session.pace.blend() };
        let seconds = if is_stopped { 0.0 } else { real_seconds * speed };
        self.clock = Clock { blend, seconds, real_seconds };
        Ok(())
    }

    fn answer_presses(&mut self, size: Vec2, context: &mut PluginContext) -> Result<(), Failure> {
        self.controls.pass(context.dt.min(LONGEST_FRAME));
        self.pads.poll(&mut self.controls);
        loop {
            self.dress()?;
            let attention = self.interface.attention(self.flow.screen());
            let Some(press) = self.controls.next_press(attention) else {
                let window = &context.graphics_context.as_initialized_ref().window;
                let (settings, is_typing) =
                    (&self.flow.desk.settings, attention == Attention::Typing);
                self.display.follow(window, settings, is_typing, &self.controls);
                return Ok(());
            };
            let situation = self.flow.situation(&self.renderer, size, 0.0, self.controls.is_on_pad);
            let (command, cue) = self.interface.answer(press, context.user_interfaces, &situation);
            cue.into_iter().for_each(|cue| self.audio.cue(cue));
            command.map_or(Ok(()), |command| self.flow.obey(command))?;
            if !attention.is_in_run() {
                self.controls.take_dodge();
            }
        }
    }

    pub(crate) fn before_drawing(&mut self, context: &mut PluginContext) -> Result<(), Failure> {
        // The window may have changed its size after the update.
        let size = context.graphics_context.as_initialized_ref().renderer.get_frame_size();
        self.renderer.set_window(self.scenes.is_bare().then(|| size.into()));
        Ok(())
    }

    /// Fyrox has laid the interface out by now.
    pub(crate) fn finish_frame(&mut self, context: &mut PluginContext) -> Result<(), Failure> {
        self.flow.session.events.clear();
        self.flow.session.is_new = false;
        // A screenshot's earlier frames are played for their effects, and need not be drawn.
        if self.job.picture_size().is_none() || self.job.is_picture_ready() {
            let quality = self.automatic_quality.as_ref().map_or(self.quality, |it| it.quality);
            self.renderer.submit(self.flow.session.run().arena(), self.scenes.ground(), quality);
        }
        if let Job::Bench(stopwatch) = &mut self.job {
            stopwatch.add(context.performance_statistics.scripts_time);
        }
        if let Some(size) = self.job.picture_size().filter(|_| self.job.is_picture_ready()) {
            let overlay = self.interface.drawing(context.user_interfaces, size.as_vec2());
            let picture = self.scenes.screenshot(&self.renderer, size, overlay, context)?;
            self.ending.borrow_mut().pictures.push(picture);
        }
        self.interface.finish(context.user_interfaces);
        if self.flow.exit.is_some() {
            context.loop_controller.exit();
        }
        Ok(())
    }
}
