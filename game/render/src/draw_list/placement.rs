//! One copy of a model, laid out as `model.vert` reads it.

use bytemuck::{Pod, Zeroable};
use glam::{Quat, Vec2, Vec3};
use gv_resources::models::Pose;
use gv_rules::content::{Colour, Look};

/// Degrees of limelight past the hero's, at which `model.vert` lights a thing from within.
const SPIRIT: f32 = 2.0;
const EMBER: f32 = 3.0;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Placement {
    position: [f32; 3],
    scale: f32,
    rotation: [f32; 4],
    pose: Pose,
    opacity: f32,
    tint: [f32; 3],
    glow: f32,
    wash: [f32; 4],
    aura: [f32; 4],
    hue: f32,
    sway: f32,
    limelight: f32,
    flash: f32,
}

impl Placement {
    pub(crate) fn new(position: Vec3, scale: f32) -> Self {
        let (position, rotation) = (position.into(), Quat::IDENTITY.into());
        Self {
            position,
            scale,
            rotation,
            opacity: 1.0,
            tint: [1.0; 3],
            glow: 1.0,
            ..Self::zeroed()
        }
    }

    pub(super) fn moved(self, offset: Vec3) -> Self {
        Self { position: (Vec3::from(self.position) + offset).into(), ..self }
    }

    pub(crate) fn turned(self, rotation: Quat) -> Self {
        Self { rotation: rotation.into(), ..self }
    }

    pub(crate) fn facing(self, direction: Vec2) -> Self {
        // The half-way direction gives the half angle, at a fraction of the cost of trigonometry.
        let half = (direction.normalize_or(Vec2::Y) + Vec2::Y).normalize_or(Vec2::X);
        self.turned(Quat::from_xyzw(0.0, half.x, 0.0, half.y))
    }

    /// Tips it back from the camera, which then sees a figure and not the top of a head.
    pub(crate) fn leaning(self) -> Self {
        const RADIANS: f32 = 0.3;
        self.turned(Quat::from_rotation_x(-RADIANS) * Quat::from_array(self.rotation))
    }

    pub(crate) fn posed(self, pose: Pose) -> Self {
        Self { pose, ..self }
    }

    pub(crate) fn tinted(self, tint: Colour) -> Self {
        Self { tint: tint.0, ..self }
    }

    pub(crate) fn styled(self, look: &Look) -> Self {
        Self { hue: look.hue.to_radians(), ..self.tinted(look.tint) }
    }

    /// Sets it a little apart from others of its kind. Each of the three is from −1 to 1.
    pub(crate) fn varied(self, [size, shade, hue]: [f32; 3]) -> Self {
        Self {
            scale: self.scale * (1.0 + 0.1 * size),
            tint: self.tint.map(|it| it * (1.0 + 0.11 * shade)),
            hue: self.hue + 0.15 * hue,
            ..self
        }
    }

    /// Lays a colour over it, unless a stronger one is there.
    pub(crate) fn washed(self, colour: Vec3, amount: f32) -> Self {
        if amount >= self.wash[3] {
            Self { wash: colour.extend(amount).into(), ..self }
        } else {
            self
        }
    }

    /// Lights its edges in a colour.
    pub(crate) fn with_aura(self, colour: Vec3, strength: f32) -> Self {
        Self { aura: colour.extend(strength).into(), ..self }
    }

    /// Brightens it and keeps its hue, from 0 to 1.
    pub(crate) fn flashing(self, flash: f32) -> Self {
        Self { flash, ..self }
    }

    /// How far it stays in daylight whatever the hour, from 0 for scenery to 1 for the hero.
    pub(crate) fn in_limelight(self, limelight: f32) -> Self {
        Self { limelight, ..self }
    }

    /// Pale and luminous, as all that is the player's.
    pub(crate) fn spirit(self, colour: Vec3) -> Self {
        self.in_limelight(SPIRIT).with_aura(colour, 1.0)
    }

    /// White-hot in the middle and red at the edges, as all that is shot at the hero.
    pub(crate) fn ember(self) -> Self {
        self.in_limelight(EMBER)
    }

    /// How far the wind bends it: metres at a height of one metre.
    pub(crate) fn swaying(self, sway: f32) -> Self {
        Self { sway, ..self }
    }

    /// How brightly its glowing parts shine, from 0 to 1.
    pub(crate) fn glowing(self, glow: f32) -> Self {
        Self { glow, ..self }
    }

    /// A factor on its opacity, for the see-through layers.
    pub(crate) fn with_opacity(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }
}

#[cfg(test)]
impl Placement {
    pub(crate) fn ground(&self) -> Vec2 {
        Vec2::new(self.position[0], self.position[2])
    }
}
