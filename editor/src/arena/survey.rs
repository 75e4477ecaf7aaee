//! What the game would make of the open scene.

use glam::Vec2;
use gv_resources::level::{ArenaDescription, Relief};
use gv_rules::content::Content;
use std::sync::Arc;

/// The side of the squares in which the outline is traced, in metres.
const STEP: f32 = 1.0;

/// The findings that take too long to work out in every frame.
pub(super) struct Survey {
    description: ArenaDescription,
    content: Arc<Content>,
    pub(super) faults: Vec<String>,
    /// The lines that bound the ground which can be walked to.
    pub(super) outline: Vec<[Vec2; 2]>,
}

impl Survey {
    pub(super) fn new(description: &ArenaDescription, content: &Arc<Content>) -> Self {
        let arena = &description.arena;
        let outline = outline(&Relief::new(arena, content), arena.radius);
        let faults = description.faults(content);
        Self { description: description.clone(), content: content.clone(), faults, outline }
    }

    pub(super) fn is_of(&self, description: &ArenaDescription, content: &Arc<Content>) -> bool {
        self.description == *description && Arc::ptr_eq(&self.content, content)
    }
}

/// Traces where the room is zero, by marching squares.
fn outline(relief: &Relief, radius: f32) -> Vec<[Vec2; 2]> {
    let (steps, mut lines) = ((radius.clamp(0.0, 200.0) / STEP) as i32 + 1, Vec::new());
    for (x, z) in (-steps..steps).flat_map(|z| (-steps..steps).map(move |x| (x, z))) {
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y]
            .map(|corner| (Vec2::new(x as f32, z as f32) + corner) * STEP)
            .map(|corner| (corner, relief.room(corner)));
        let crossing = |side: usize| {
            let ((from, start), (to, end)) = (corners[side], corners[(side + 1) % 4]);
            ((start < 0.0) != (end < 0.0)).then(|| from.lerp(to, start / (start - end)))
        };
        let crossings: Vec<_> = (0..4).filter_map(crossing).collect();
        lines.extend_from_slice(crossings.as_chunks().0);
    }
    lines
}
