//! The game in its window, as a Fyrox plugin.

mod app;
mod assets;
mod automatic_quality;
#[cfg(test)]
mod crash_tests;
mod desk;
mod display;
mod event_log;
mod fast_forward;
mod flow;
mod job;
mod mods;
mod plan;
mod quality;
mod screen_saver;
mod session;
mod stopwatch;
mod viewing;
mod warnings;
mod watcher;

pub(crate) use assets::Assets;
pub(crate) use desk::{Desk, Notice, Question};
pub(crate) use event_log::EventLog;
pub(crate) use fast_forward::{fast_forward, fast_forward_to_offer};
pub(crate) use flow::{Exit, Opening};
pub(crate) use job::{Ending, Job};
pub(crate) use mods::Mods;
pub(crate) use plan::{Plan, Setting, fresh_seed};
pub(crate) use quality::Quality;
pub(crate) use stopwatch::{Readings, Stopwatch, TimedFrame, milliseconds};
pub(crate) use viewing::{Transport, Viewing};
pub(crate) use warnings::{Linter, Warnings};
pub(crate) use watcher::Watcher;

use crate::{
    engine,
    failure::Failure,
    files::GameFiles,
    level::Level,
    scripts::{self, SpawnerRole},
    view::Stage,
};
use app::App;
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    engine::Engine,
    event::Event,
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
};
use gv_rules::{bot::Bot, content::Content, replay::Recording};
use std::{cell::RefCell, fmt, rc::Rc, sync::Arc};

/// All that is loaded before a run can start.
pub(crate) struct World {
    pub(crate) files: GameFiles,
    pub(crate) content: Arc<Content>,
    pub(crate) engine: Engine,
    /// The first is the one that was asked for.
    pub(crate) levels: Vec<Level>,
}

pub(crate) struct Launch {
    pub(crate) opening: Opening,
    pub(crate) plan: Plan,
    pub(crate) desk: Desk,
    pub(crate) job: Job,
    /// In place of the setting.
    pub(crate) quality: Option<Quality>,
    pub(crate) log: Option<EventLog>,
    pub(crate) watcher: Option<Watcher>,
}

impl Launch {
    /// For a job that no person plays, and that keeps nothing.
    pub(crate) fn unattended(
        job: Job,
        plan: Plan,
        run: Recording,
        bot: Bot,
        quality: Option<Quality>,
    ) -> Self {
        let (opening, desk) = (Opening::Run(Box::new(run), Some(bot)), Desk::open(None));
        Self {
            opening,
            plan,
            desk,
            job,
            quality: quality.or(Some(Quality::High)),
            log: None,
            watcher: None,
        }
    }
}

impl World {
    pub(crate) fn assets(&self) -> Result<Assets, Failure> {
        Ok(Assets::load(&self.files, &self.content, &self.engine)?)
    }
}

/// Opens the window, and returns when it has closed.
pub(crate) fn open(assets: Assets, mut world: World, launch: Launch) -> Result<Ending, Failure> {
    let ending = Rc::new(RefCell::new(Ending::default()));
    let app = App::new(&mut world, assets, launch, ending.clone())?;
    let mut engine = world.engine;
    if let Some(plugin) = engine.plugins_mut().iter_mut().find_map(|it| it.cast_mut::<GamePlugin>())
    {
        plugin.app = Some(Box::new(app));
    }
    engine::run(engine)?;
    let mut ending = ending.take();
    ending.failure.take().map_or(Ok(ending), Err)
}

/// Registers the game's scripts, and in the game's own window also plays it.
#[derive(Default, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct GamePlugin {
    #[visit(skip)]
    #[reflect(hidden)]
    app: Option<Box<App>>,
}

impl fmt::Debug for GamePlugin {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("GamePlugin").finish_non_exhaustive()
    }
}

impl GamePlugin {
    pub(crate) fn stage(&mut self) -> Option<Stage<'_>> {
        Some(self.app.as_mut()?.stage())
    }

    /// Any failure closes the window, and becomes the command's.
    fn with_app(
        &mut self,
        context: &mut PluginContext,
        work: fn(&mut App, &mut PluginContext) -> Result<(), Failure>,
    ) -> GameResult {
        if let Some(app) = self.app.as_mut().filter(|app| !app.has_closed)
            && let Err(failure) = work(app, context)
        {
            app.ending.borrow_mut().failure.get_or_insert(failure);
            context.loop_controller.exit();
        }
        Ok(())
    }
}

impl Plugin for GamePlugin {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        scripts::register(context.serialization_context);
        context.widget_constructors.add::<crate::Plate>();
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        editors.register_inheritable_enum::<SpawnerRole, _>();
    }

    fn on_graphics_context_initialized(&mut self, mut context: PluginContext) -> GameResult {
        self.with_app(&mut context, App::on_window_opened)
    }

    fn on_os_event(&mut self, event: &Event<()>, mut context: PluginContext) -> GameResult {
        if let Some(app) = &mut self.app {
            app.on_os_event(event, &mut context);
        }
        Ok(())
    }

    /// Runs before the scripts, which then draw their own parts of the frame.
    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        self.with_app(context, App::begin_frame)
    }

    fn post_update(&mut self, context: &mut PluginContext) -> GameResult {
        self.with_app(context, App::finish_frame)
    }

    fn before_rendering(&mut self, mut context: PluginContext) -> GameResult {
        self.with_app(&mut context, App::before_drawing)
    }
}
