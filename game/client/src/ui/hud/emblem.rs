//! The large picture beside a banner: a boss that has risen, or a combo as it is made.

use crate::ui::{
    UiAssets,
    widgets::{motion, widget::Widget},
};
use fyrox::resource::texture::TextureResource;
use glam::Vec2;
use gv_rules::content::{Artifact, Content, Id, Monster};

/// The seconds for which a combo's ingredients stand apart, and in which they then fly together.
const APART_SECONDS: f32 = 0.45;
const FLIGHT_SECONDS: f32 = 0.35;
/// They start on an arc of this radius under the emblem, so many radians apart.
const ARC_RADIUS: f32 = 104.0;
const ARC_STEP: f32 = 0.8;

#[derive(Clone, Copy)]
pub(super) enum Emblem {
    Boss(Id<Monster>),
    Combo(Id<Artifact>),
}

impl Emblem {
    pub(super) fn icon<'a>(
        self,
        assets: &'a UiAssets,
        content: &Content,
    ) -> Option<&'a TextureResource> {
        assets.icons.of(match self {
            Self::Boss(id) => &content.monsters[id].icon,
            Self::Combo(id) => &content.artifacts[id].icon,
        })
    }

    /// `age` is the banner's, in seconds.
    pub(super) fn fill(self, widget: Widget, age: f32, assets: &UiAssets, content: &Content) {
        let recipe = match self {
            Self::Boss(_) => &[][..],
            Self::Combo(id) => &content.artifacts[id].recipe,
        };
        let since = if recipe.is_empty() { age } else { age - APART_SECONDS - FLIGHT_SECONDS };
        // They gather speed, so that they seem to collide.
        let apart = 1.0 - ((age - APART_SECONDS) / FLIGHT_SECONDS).clamp(0.0, 1.0).powi(2);
        let parts = recipe.iter().enumerate().filter(|_| since < 0.0);
        widget.child("ingredients").list(parts, |picture, (nth, part)| {
            let radians = ARC_STEP * ((recipe.len() - 1) as f32 / 2.0 - nth as f32);
            let offset = Vec2::from_angle(radians).rotate(Vec2::Y) * ARC_RADIUS * apart;
            picture
                .child("part_icon")
                .set_icon(assets.icons.of(&content.artifacts[part.artifact.id()].icon));
            picture.set_pose(offset, 0.0, Vec2::splat(motion::ease_out(age, 0.15)));
        });
        widget.child("likeness").set_icon(self.icon(assets, content).filter(|_| since >= 0.0));
        motion::pop(widget.child("likeness"), since);
        let is_made = !recipe.is_empty() && since >= 0.0;
        widget.child("rays").show_with(is_made.then_some(4.0 * since), motion::spin);
    }
}
