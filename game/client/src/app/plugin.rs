//! The Fyrox plugin, which forwards the engine's callbacks to the [`App`].

use super::App;
use crate::ui;
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    event::Event,
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
};
use gv_resources::{
    failure::Failure,
    scripts::{self, SpawnerRole},
};
use std::{fmt, sync::Arc};

/// Registers the game's scripts and widgets. In the game's own window it also runs the [`App`].
#[derive(Default, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct GamePlugin {
    #[visit(skip)]
    #[reflect(hidden)]
    pub(super) app: Option<Box<App>>,
}

impl fmt::Debug for GamePlugin {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("GamePlugin").finish_non_exhaustive()
    }
}

impl GamePlugin {
    /// Calls `work` on the app. A failure closes the window and is returned to the command.
    fn with_app(
        &mut self,
        context: &mut PluginContext,
        work: fn(&mut App, &mut PluginContext) -> Result<(), Failure>,
    ) -> GameResult {
        if let Some(app) = self.app.as_mut().filter(|app| !app.has_closed)
            && let Err(failure) = work(app, context)
        {
            app.output.borrow_mut().failure.get_or_insert(failure);
            context.loop_controller.exit();
        }
        Ok(())
    }
}

impl Plugin for GamePlugin {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        scripts::register(context.serialization_context);
        ui::register_widgets(context.widget_constructors);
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
