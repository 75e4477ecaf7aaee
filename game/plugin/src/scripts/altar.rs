use crate::{level::ground_position, view::AltarView};
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    plugin::error::GameResult,
    script::{ScriptContext, ScriptTrait},
};

/// A place where bosses rise.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "9f3b7a12-58ce-4e94-b06d-3a7c1e8d2b06")]
#[visit(optional)]
pub struct Altar {
    /// Metres around it that stay free of props.
    #[reflect(min_value = 0.0)]
    pub(crate) exclusion_radius: f32,
    #[visit(skip)]
    #[reflect(hidden)]
    view: AltarView,
}

impl Default for Altar {
    fn default() -> Self {
        Self { exclusion_radius: 12.0, view: AltarView::default() }
    }
}

impl ScriptTrait for Altar {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        if let Some(mut stage) = super::stage(&mut context.plugins) {
            self.view.draw(ground_position(&context.scene.graph[context.handle]), &mut stage);
        }
        Ok(())
    }
}
