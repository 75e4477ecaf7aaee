//! Starting the engine, and opening the game's window with it.

use super::{
    App, GamePlugin,
    job::{Ending, Job},
};
use crate::{
    assets::{Assets, Watcher},
    flow::{EventLog, Opening},
    state::{Desk, Plan, World},
    window::{self, Window},
};
use fyrox::engine::Engine;
use gv_resources::{engine, failure::Failure, files::GameFiles, quality::Quality};
use gv_rules::{bot::Bot, replay::Recording};
use std::{cell::RefCell, rc::Rc};

/// An engine that knows the game's files, scripts and widgets, and has opened no window yet.
pub fn start_engine(files: &GameFiles, window: Option<&Window>) -> Result<Engine, Failure> {
    let mut engine = engine::start(files, window.map(Window::parameters).unwrap_or_default())?;
    engine.add_plugin(GamePlugin::default());
    Ok(engine)
}

pub struct Launch {
    pub opening: Opening,
    pub plan: Plan,
    pub desk: Desk,
    pub job: Job,
    /// In place of the setting.
    pub quality: Option<Quality>,
    pub log: Option<EventLog>,
    pub watcher: Option<Watcher>,
}

impl Launch {
    /// For a job that no person plays, and that keeps nothing.
    pub fn unattended(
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

/// Opens the window, and returns when it has closed.
pub fn open(assets: Assets, mut world: World, launch: Launch) -> Result<Ending, Failure> {
    let ending = Rc::new(RefCell::new(Ending::default()));
    let app = App::new(&mut world, assets, launch, ending.clone())?;
    let mut engine = world.engine;
    if let Some(plugin) = engine.plugins_mut().iter_mut().find_map(|it| it.cast_mut::<GamePlugin>())
    {
        plugin.app = Some(Box::new(app));
    }
    window::run(engine)?;
    let mut ending = ending.take();
    ending.failure.take().map_or(Ok(ending), Err)
}
