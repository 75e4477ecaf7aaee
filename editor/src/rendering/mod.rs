//! The game's renderer inside the editor, for the viewport and the preview.

mod assets;
mod overlay;

pub(crate) use assets::{AssetCache, Assets};
pub(crate) use overlay::{BRUSH_NODE, OverlayPass};

use fyrox::{
    core::pool::Handle,
    engine::{Engine, GraphicsContext},
    scene::Scene,
};
use gv_render::Renderer;
use gv_resources::quality::Quality;
use std::rc::Rc;

/// A renderer whose models are kept in step with the edited data.
#[derive(Default)]
pub(crate) struct GameView {
    /// The renderer, and the version of the assets that it holds.
    renderer: Option<(Renderer, u32)>,
    is_attached: bool,
}

impl GameView {
    /// Returns the renderer, which then draws in this scene only.
    pub(crate) fn renderer(
        &mut self,
        assets: &Assets,
        scene: Handle<Scene>,
        engine: &mut Engine,
    ) -> &mut Renderer {
        // Each renderer takes its own copy of the baked frames to the GPU.
        let models = || Rc::new(assets.models.clone());
        let (renderer, version) = (self.renderer).get_or_insert_with(|| {
            (Renderer::new(assets.shaders.clone(), models()), assets.version)
        });
        if std::mem::replace(version, assets.version) != assets.version {
            renderer.set_models(models());
        }
        if let GraphicsContext::Initialized(graphics) = &mut engine.graphics_context
            && !std::mem::replace(&mut self.is_attached, true)
        {
            renderer.add_pass(&mut graphics.renderer, true);
        }
        renderer.set_scene(scene);
        renderer
    }

    pub(crate) fn is_attached(&self) -> bool {
        self.is_attached
    }

    /// Stops drawing, until the renderer is next asked for.
    pub(crate) fn hide(&self) {
        if let Some((renderer, _)) = &self.renderer {
            renderer.set_scene(Handle::NONE);
        }
    }

    /// Returns the highest quality at which the editor stays usable.
    pub(crate) fn default_quality(&self) -> Quality {
        let is_software = self.renderer.as_ref().is_none_or(|(it, _)| it.is_software());
        if is_software { Quality::Low } else { Quality::High }
    }
}
