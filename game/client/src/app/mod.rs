//! The main loop. Each frame reads input, advances the run, and then updates graphics, UI and
//! audio.

mod automatic_quality;
mod benchmark;
mod check;
mod job;
mod launch;
mod loading;
#[cfg(target_family = "wasm")]
mod page;
mod plugin;
mod reload;
mod window;

pub use benchmark::{Benchmark, Measurements, TimedFrame, milliseconds};
pub use check::{Findings, PackedMod, check, pack_mod};
pub use job::Job;
pub use launch::{LaunchOptions, run, start_engine};
pub use loading::{load, load_with_mods};
#[cfg(target_family = "wasm")]
pub use page::{Request, forget_run, request, save_run};
pub use plugin::GamePlugin;

use crate::{
    assets::{Assets, Watcher},
    audio::{Audio, AudioState, Cue},
    flow::Flow,
    input::{Controls, InputMode, Pads},
    scenes::Scenes,
    state::GameData,
    ui::{Interface, Screen, UiContext},
    window::{Display, Pacer, QuitSignal, ScreenSaver},
};
use automatic_quality::AutomaticQuality;
use fyrox::plugin::PluginContext;
use glam::{UVec2, Vec2};
use gv_render::{Clock, FrameInput, Renderer, Viewpoint};
use gv_resources::{failure::Failure, quality::Quality};
use gv_rules::{content::AssetList, run::Input};
use gv_storage::settings::Settings;
use job::AppOutput;
use std::{cell::RefCell, rc::Rc};

/// The longest frame time that menus and effects see, in seconds. Longer frames are clamped.
const MAX_FRAME_SECONDS: f32 = 0.25;

pub(crate) struct App {
    controls: Controls,
    /// Whether the window has closed. After that the run is saved and no more frames run.
    pub(crate) has_closed: bool,
    pub(crate) output: Rc<RefCell<AppOutput>>,
    job: Job,
    flow: Flow,
    clock: Clock,
    /// The quality from the command line, or else from the settings.
    quality: Quality,
    /// When present, this chooses the quality, and `quality` is its upper limit.
    automatic_quality: Option<AutomaticQuality>,
    /// The quality from the command line. It applies until the player changes the setting.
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
    /// The content assets that the renderer, the interface and the audio currently hold.
    loaded_assets: AssetList,
    /// The settings as they were last applied, to detect changes.
    applied_settings: Settings,
}

impl Flow {
    fn ui_context<'a>(
        &'a self,
        renderer: &'a Renderer,
        size: Vec2,
        seconds: f32,
        is_on_pad: bool,
    ) -> UiContext<'a> {
        let Self { plan, user, session, screens, .. } = self;
        let (run, viewer, events) = (session.run(), session.viewer(), &session.events);
        let (is_new_run, screen_age) = (session.is_new, self.screen_age);
        UiContext {
            plan,
            user,
            run,
            viewer,
            events,
            feats: &session.feats,
            retry_time: session.retry_time(),
            is_modded: self.is_modded(),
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

    /// Whether a fight or a replay is running, with no menu pausing it.
    fn is_in_action(&self) -> bool {
        self.is_advancing() && !self.is_at_title() && !self.session.run().is_over()
    }

    /// A paused replay has no menu over it, but its clock stands still.
    fn is_advancing(&self) -> bool {
        self.is_running() && self.session.speed() > 0.0
    }

    fn audio_state(&self) -> AudioState {
        match self.screen() {
            _ if self.is_at_title() => AudioState::Title,
            _ if self.is_advancing() => AudioState::Fight,
            _ if self.screens.contains(&Screen::Results) => AudioState::Results,
            _ => AudioState::Paused,
        }
    }
}

impl App {
    pub(crate) fn new(
        game_data: &mut GameData,
        assets: Assets,
        launch: LaunchOptions,
        output: Rc<RefCell<AppOutput>>,
    ) -> Result<Self, Failure> {
        let LaunchOptions { start_state, plan, user, job, quality, log, watcher } = launch;
        let Assets { content_assets, shaders, layouts, text } = assets;
        let (engine, levels) = (&mut game_data.engine, std::mem::take(&mut game_data.levels));

        let mut app = Self {
            controls: Controls::default(),
            has_closed: false,
            output,
            job,
            clock: Clock::default(),
            quality: Quality::High,
            automatic_quality: None,
            quality_override: quality,
            renderer: Renderer::new(shaders, Rc::new(content_assets.models)),
            scenes: Scenes::new(engine, levels),
            interface: Interface::new(
                &mut engine.user_interfaces,
                layouts,
                content_assets.icons,
                text,
            ),
            audio: Audio::new(content_assets.sounds),
            pads: Pads::new(),
            display: Display::default(),
            pacer: Pacer::new(),
            screen_saver: ScreenSaver::new(),
            quit_signal: QuitSignal::default(),
            watcher,
            loaded_assets: game_data.content.asset_list(),
            applied_settings: user.settings.clone(),
            flow: Flow::new(start_state, plan, user, game_data.files.clone(), log)?,
        };
        app.apply_settings(&engine.user_interfaces);
        if app.job.is_play() {
            app.quit_signal = QuitSignal::listen()
                .map_err(|error| Failure::System(format!("signals can't be handled: {error}")))?;
            // Fyrox opens an audio stream too, for a scene's sound nodes, and some devices accept
            // only one, so the game opens its own first.
            #[cfg(not(target_family = "wasm"))]
            app.audio.open_device();
        }
        Ok(app)
    }

    pub(crate) fn begin_frame(&mut self, context: &mut PluginContext) -> Result<(), Failure> {
        self.renderer.take_failure()?;
        let renderer = &context.graphics_context.as_initialized_ref().renderer;
        let size =
            self.job.screenshot_size().unwrap_or(UVec2::from(renderer.get_frame_size())).as_vec2();
        if self.job.is_play() {
            self.update_play(context.dt.min(MAX_FRAME_SECONDS), size, context)?;
        } else {
            self.clock =
                self.job.advance(&mut self.flow, renderer, &mut self.output.borrow_mut())?;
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
        self.scenes.sync(run, &self.renderer, context);
        let ctx = self.flow.ui_context(&self.renderer, size, real_seconds, self.controls.is_on_pad);
        self.interface.update(context.user_interfaces, &ctx);
        if !self.flow.session.feats.is_empty() {
            self.audio.play_cue(Cue::Feat);
        }
        self.audio.update(
            run,
            events,
            self.flow.audio_state(),
            session.timestep.speed(),
            real_seconds,
        );
        if let Job::Bench(benchmark) = &mut self.job {
            benchmark.end_update();
        }
        Ok(())
    }

    fn update_play(
        &mut self,
        real_seconds: f32,
        size: Vec2,
        context: &mut PluginContext,
    ) -> Result<(), Failure> {
        #[cfg(target_family = "wasm")]
        self.serve_page()?;
        self.poll_hot_reload(context.user_interfaces)?;
        self.handle_presses(size, context)?;
        let is_hero_controlled = self.flow.screen() == Screen::Hud;
        if !is_hero_controlled {
            // A dodge pressed in a menu must not fire when it closes.
            self.controls.take_dodge();
        }
        let speed = self.flow.session.speed();
        self.flow.update(real_seconds, |run| match is_hero_controlled {
            true => self.controls.hero_input(self.renderer.camera(), run),
            false => Input::default(),
        })?;
        #[cfg(target_family = "wasm")]
        self.copy_run_for_page();
        self.reload_content_assets()?;
        self.sync_settings(context);
        self.update_automatic_quality(context.dt);
        self.screen_saver.update(self.flow.is_in_action(), &self.controls);
        if let Some(cue) = self.flow.cue.take() {
            self.audio.play_cue(cue);
        }
        let session = &self.flow.session;
        let is_stopped = !self.flow.is_running() && !self.flow.screens.contains(&Screen::Results);
        let blend =
            if is_stopped || session.run().is_over() { 1.0 } else { session.timestep.alpha() };
        let seconds = if is_stopped { 0.0 } else { real_seconds * speed };
        self.clock = Clock { blend, seconds, real_seconds };
        Ok(())
    }

    fn handle_presses(&mut self, size: Vec2, context: &mut PluginContext) -> Result<(), Failure> {
        self.controls.advance_clock(context.dt.min(MAX_FRAME_SECONDS));
        self.pads.poll(&mut self.controls);
        loop {
            self.reload_content_assets()?;
            let input_mode = self.interface.input_mode(self.flow.screen());
            let Some(press) = self.controls.next_press(input_mode) else {
                let window = &context.graphics_context.as_initialized_ref().window;
                let (settings, is_typing) =
                    (&self.flow.user.settings, input_mode == InputMode::Typing);
                self.display.update(window, settings, is_typing, &self.controls);
                return Ok(());
            };
            let ctx = self.flow.ui_context(&self.renderer, size, 0.0, self.controls.is_on_pad);
            let (command, cue) = self.interface.handle_press(press, context.user_interfaces, &ctx);
            cue.into_iter().for_each(|cue| self.audio.play_cue(cue));
            command.map_or(Ok(()), |command| self.flow.handle_command(command))?;
            if !input_mode.is_in_run() {
                self.controls.take_dodge();
            }
        }
    }

    pub(crate) fn before_drawing(&mut self, context: &mut PluginContext) -> Result<(), Failure> {
        #[cfg(target_family = "wasm")]
        self.show_in_page(context);
        // The window may have changed its size after the update.
        let size = context.graphics_context.as_initialized_ref().renderer.get_frame_size();
        self.renderer.set_window(self.scenes.is_bare().then(|| size.into()));
        Ok(())
    }

    /// Submits the frame for drawing. Fyrox calls this after it has laid out the interface.
    pub(crate) fn finish_frame(&mut self, context: &mut PluginContext) -> Result<(), Failure> {
        self.flow.session.events.clear();
        self.flow.session.is_new = false;
        // The frames before a screenshot only advance the visual effects, so they are not drawn.
        if self.job.screenshot_size().is_none() || self.job.is_screenshot_ready() {
            let quality = self.automatic_quality.as_ref().map_or(self.quality, |it| it.quality);
            self.renderer.submit(self.flow.session.run(), self.scenes.ground(), quality);
        }
        if let Job::Bench(benchmark) = &mut self.job {
            benchmark.add_script_time(context.performance_statistics.scripts_time);
        }
        if let Some(size) = self.job.screenshot_size().filter(|_| self.job.is_screenshot_ready()) {
            let overlay = self.interface.drawing(context.user_interfaces, size.as_vec2());
            let picture = self.scenes.screenshot(&self.renderer, size, overlay, context)?;
            self.output.borrow_mut().pictures.push(picture);
        }
        self.interface.finish(context.user_interfaces);
        if self.flow.exit.is_some() {
            context.loop_controller.exit();
        }
        Ok(())
    }
}
