//! Draws a definition's look outside any run, for the editor's preview.

use super::View;
use crate::draw_list::{Layer, ModelInstance, Shading};
use glam::Vec2;
use gv_rules::content::Look;

/// A look that stands on the ground and loops one clip.
pub struct PosedLook<'a> {
    pub look: &'a Look,
    /// The size of the placeholder, if the look has no model.
    pub radius: f32,
    pub position: Vec2,
    pub clip: &'a str,
    pub seconds: f32,
}

impl View {
    pub(crate) fn add_look(&mut self, posed: &PosedLook) {
        let (index, model, scale) = self.models.of(posed.look, posed.radius);
        let lift = if model.is_centred { model.height * scale } else { 0.0 };
        let instance = ModelInstance::new(self.relief.above(posed.position, lift), scale)
            .posed(model.looped(posed.clip, posed.seconds))
            .with_look(posed.look)
            .with_shading(Shading::Crowd);
        self.draw_list.model(Layer::ShadowCaster, index, instance);
        self.draw_list.blob_shadow(posed.position, posed.radius * 1.5);
    }
}
