//! One frame: controls, then the run, then what is seen and heard of it.

use super::{Assets, Ending, Job, Launch, flow::Flow, quality::QualityChoice, session::Session};
use crate::{
    audio::{Audio, Mood},
    failure::Failure,
    input::{Controls, Pads},
    level::Level,
    render::Painter,
    scripts::{Player, summon_bosses},
    ui::{Command, Interface, Screen, Situation},
    view::{Clock, Stage, View},
};
use fyrox::{engine::Engine, plugin::PluginContext};
use glam::UVec2;
use gv_rules::time::TICK;
use std::{cell::RefCell, rc::Rc};

/// Seconds: a longer frame counts as this long for menus and effects.
const LONGEST_FRAME: f32 = 0.25;

pub(super) struct App {
    pub(super) controls: Controls,
    pub(super) ending: Rc<RefCell<Ending>>,
    job: Job,
    flow: Flow,
    clock: Clock,
    quality: QualityChoice,
    view: View,
    painter: Painter,
    interface: Interface,
    audio: Audio,
    pads: Pads,
}

impl App {
    pub(super) fn new(
        engine: &mut Engine,
        levels: Vec<Level>,
        assets: Assets,
        launch: Launch,
        ending: Rc<RefCell<Ending>>,
    ) -> Result<Self, Failure> {
        let Launch { plan, run, bot, job, quality, log } = launch;
        let Assets { models, shaders, sounds, icons, layouts, text } = assets;
        let seed = if let Job::Play { seed, .. } = job { seed } else { None };
        let mut flow = Flow::new(plan, run, bot, log, seed);
        match job {
            Job::Play { shows_title: true, .. } => flow.obey(Command::Title)?,
            _ => flow.session.take_note()?,
        }
        let models = Rc::new(models);
        Ok(Self {
            controls: Controls::default(),
            ending,
            job,
            flow,
            clock: Clock::default(),
            quality: QualityChoice::new(quality),
            view: View::new(models.clone()),
            painter: Painter::new(engine, levels, shaders, models),
            interface: Interface::new(engine, layouts, icons, text),
            audio: Audio::new(sounds),
            pads: Pads::new(),
        })
    }

    pub(super) fn stage(&mut self) -> Stage<'_> {
        let Flow { session, is_new_run, .. } = &self.flow;
        self.view.stage(&session.run, &session.events, self.clock, *is_new_run)
    }

    pub(super) fn on_window_opened(&mut self, context: &mut PluginContext) -> Result<(), Failure> {
        self.ending.borrow_mut().has_opened = true;
        if matches!(self.job, Job::Play { .. }) {
            self.audio.open_device();
        }
        self.painter.attach(&mut context.graphics_context.as_initialized_mut().renderer)
    }

    pub(super) fn on_closing(&mut self) {
        self.ending.borrow_mut().report = self.flow.take_report();
    }

    pub(super) fn begin_frame(&mut self, context: &mut PluginContext) -> Result<(), Failure> {
        let renderer = &context.graphics_context.as_initialized_ref().renderer;
        let size =
            self.job.picture_size().unwrap_or(UVec2::from(renderer.get_frame_size())).as_vec2();
        if matches!(self.job, Job::Play { .. }) {
            self.quality.observe(context.dt);
            self.play(context.dt.min(LONGEST_FRAME), context)?;
        } else {
            let has_moved =
                self.job.advance(&mut self.flow, renderer, &mut self.ending.borrow_mut())?;
            let seconds = if has_moved { TICK } else { 0.0 };
            self.clock = Clock { blend: 1.0, seconds, real_seconds: seconds };
        }
        let Flow { session: Session { run, events, pace, .. }, screen, is_new_run, plan, .. } =
            &self.flow;
        self.painter.show(run.arena(), context);
        self.view.begin_frame(run, events, self.clock, *is_new_run, size);
        self.painter.aim(self.view.camera(), context);
        summon_bosses(run, self.painter.graph(context));
        let (screen, camera) = (*screen, self.view.camera());
        let situation = Situation {
            is_new_run: *is_new_run,
            plan,
            run,
            events,
            screen,
            seconds: self.clock.real_seconds,
            camera,
            size,
        };
        self.interface.update(context.user_interfaces, &situation);
        let mood = match screen {
            Screen::Title => Mood::Title,
            Screen::Hud => Mood::Fight,
            Screen::Cards | Screen::Pause => Mood::Paused,
            Screen::Results => Mood::Results,
        };
        self.audio.follow(run, events, mood, pace.speed(), self.clock.real_seconds);
        Ok(())
    }

    fn play(&mut self, real_seconds: f32, context: &mut PluginContext) -> Result<(), Failure> {
        self.pads.poll(&mut self.controls);
        for press in self.controls.take_presses() {
            let Flow { session, screen, screen_age, .. } = &self.flow;
            let (command, cue) = self.interface.answer(
                press,
                *screen,
                *screen_age,
                &session.run,
                context.user_interfaces,
            );
            cue.into_iter().for_each(|cue| self.audio.cue(cue));
            command.map_or(Ok(()), |command| self.flow.obey(command))?;
        }
        if self.flow.screen != Screen::Hud {
            // A dodge pressed in a menu must not fire when it closes.
            self.controls.take_dodge();
        }
        let speed = self.flow.session.pace.speed();
        self.flow
            .pass(real_seconds, |run| Player::input(&mut self.controls, self.view.camera(), run))?;
        let Flow { session, screen, .. } = &self.flow;
        let is_stopped = matches!(screen, Screen::Cards | Screen::Pause);
        let blend = if is_stopped || session.run.is_over() { 1.0 } else { session.pace.blend() };
        self.clock = Clock {
            blend,
            seconds: if is_stopped { 0.0 } else { real_seconds * speed },
            real_seconds,
        };
        Ok(())
    }

    /// The scripts have drawn their parts by now.
    pub(super) fn finish_frame(&mut self, context: &mut PluginContext) -> Result<(), Failure> {
        self.flow.session.events.clear();
        self.flow.is_new_run = false;
        // A screenshot's earlier frames are played for their effects, and need not be drawn.
        if self.job.picture_size().is_none() || self.job.is_picture_ready() {
            self.painter.submit(&mut self.view, self.quality.quality);
        }
        if let Some(size) = self.job.picture_size().filter(|_| self.job.is_picture_ready()) {
            let overlay = self.interface.drawing(context.user_interfaces, size.as_vec2());
            self.ending.borrow_mut().picture =
                Some(self.painter.photograph(size, overlay, context)?);
            self.flow.wants_to_quit = true;
        }
        if self.flow.wants_to_quit {
            context.loop_controller.exit();
        }
        Ok(())
    }
}
