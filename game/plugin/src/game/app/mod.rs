//! One frame: controls, then the run, then what is seen and heard of it.

mod upkeep;
mod window;

use super::{
    Assets, Ending, Job, Launch, Quality, Watcher, World, automatic_quality::AutomaticQuality,
    display::Display, flow::Flow, screen_saver::ScreenSaver,
};
use crate::{
    audio::{Audio, Cue, Mood},
    engine::{Pacer, QuitSignal},
    failure::Failure,
    input::{Attention, Controls, Pads},
    render::Painter,
    scripts::{Player, summon_bosses},
    settings::Settings,
    ui::{Interface, Screen, Situation},
    view::{Clock, Stage, View},
};
use fyrox::plugin::PluginContext;
use glam::{UVec2, Vec2};
use gv_rules::{content::AssetKind, run::Input};
use std::{cell::RefCell, rc::Rc};

/// Seconds: a longer frame counts as this long for menus and effects.
const LONGEST_FRAME: f32 = 0.25;

pub(super) struct App {
    controls: Controls,
    /// Once it has, the run is saved, and there are no more frames.
    pub(super) has_closed: bool,
    pub(super) ending: Rc<RefCell<Ending>>,
    job: Job,
    flow: Flow,
    clock: Clock,
    /// From the command line, or else the setting.
    quality: Quality,
    /// While this is there, it chooses, and `quality` is its limit.
    automatic_quality: Option<AutomaticQuality>,
    /// From the command line. It holds until the setting is changed.
    quality_override: Option<Quality>,
    view: View,
    painter: Painter,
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
        view: &'a View,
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
            is_on_pad,
            seconds,
            camera: view.camera(),
            elites: view.elites(),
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
    pub(super) fn new(
        world: &mut World,
        assets: Assets,
        launch: Launch,
        ending: Rc<RefCell<Ending>>,
    ) -> Result<Self, Failure> {
        let Launch { opening, plan, desk, job, quality, log, watcher } = launch;
        let Assets { wardrobe, shaders, layouts, text } = assets;
        let (engine, levels) = (&mut world.engine, std::mem::take(&mut world.levels));
        let models = Rc::new(wardrobe.models);
        let mut app = Self {
            controls: Controls::default(),
            has_closed: false,
            ending,
            job,
            clock: Clock::default(),
            quality: Quality::High,
            automatic_quality: None,
            quality_override: quality,
            view: View::new(models.clone()),
            painter: Painter::new(engine, levels, shaders, models),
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

    pub(super) fn stage(&mut self) -> Stage<'_> {
        let session = &self.flow.session;
        self.view.stage(session.run(), &session.events, self.clock, session.is_new)
    }

    pub(super) fn begin_frame(&mut self, context: &mut PluginContext) -> Result<(), Failure> {
        self.painter.take_failure()?;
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
        self.painter.show(run.arena(), context);
        self.view.is_behind_title = self.flow.is_at_title();
        self.view.begin_frame(run, events, self.clock, session.is_new, size);
        self.painter.aim(self.view.camera(), context);
        summon_bosses(run, self.painter.graph(context));
        let situation =
            self.flow.situation(&self.view, size, real_seconds, self.controls.is_on_pad);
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
            true => Player::input(&mut self.controls, self.view.camera(), run),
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
            let situation = self.flow.situation(&self.view, size, 0.0, self.controls.is_on_pad);
            let (command, cue) = self.interface.answer(press, context.user_interfaces, &situation);
            cue.into_iter().for_each(|cue| self.audio.cue(cue));
            command.map_or(Ok(()), |command| self.flow.obey(command))?;
            if !attention.is_in_run() {
                self.controls.take_dodge();
            }
        }
    }

    pub(super) fn before_drawing(&mut self, context: &mut PluginContext) -> Result<(), Failure> {
        self.painter.fit(&context.graphics_context.as_initialized_ref().renderer);
        Ok(())
    }

    /// The scripts have drawn their parts by now.
    pub(super) fn finish_frame(&mut self, context: &mut PluginContext) -> Result<(), Failure> {
        self.flow.session.events.clear();
        self.flow.session.is_new = false;
        // A screenshot's earlier frames are played for their effects, and need not be drawn.
        if self.job.picture_size().is_none() || self.job.is_picture_ready() {
            let quality = self.automatic_quality.as_ref().map_or(self.quality, |it| it.quality);
            self.painter.submit(&mut self.view, quality);
        }
        if let Job::Bench(stopwatch) = &mut self.job {
            stopwatch.add(context.performance_statistics.scripts_time);
        }
        if let Some(size) = self.job.picture_size().filter(|_| self.job.is_picture_ready()) {
            let overlay = self.interface.drawing(context.user_interfaces, size.as_vec2());
            self.ending
                .borrow_mut()
                .pictures
                .push(self.painter.photograph(size, overlay, context)?);
        }
        self.interface.finish(context.user_interfaces);
        if self.flow.exit.is_some() {
            context.loop_controller.exit();
        }
        Ok(())
    }
}
