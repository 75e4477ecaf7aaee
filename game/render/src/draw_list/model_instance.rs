//! One instance of a model, as instance data for `model.vert`.

use bytemuck::{Pod, Zeroable};
use glam::{Quat, Vec2, Vec3};
use gv_resources::models::Pose;
use gv_rules::content::{Colour, Look};
use strum_macros::VariantNames;

/// How `model.vert` shades an instance. Those from `Spirit` on are emissive.
#[derive(Clone, Copy, VariantNames)]
pub(crate) enum Shading {
    Lit,
    /// An ordinary monster, which is kept apart from the ground and from its neighbours.
    Crowd,
    /// An elite, a boss or a character, whose face no effect may cover.
    Elite,
    Spirit,
    Ember,
    Orb,
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct ModelInstance {
    position: [f32; 3],
    scale: f32,
    rotation: [f32; 4],
    pose: Pose,
    opacity: f32,
    tint: [f32; 3],
    emission: f32,
    recolour: [f32; 4],
    rim_light: [f32; 4],
    hue: f32,
    sway: f32,
    fill_light: f32,
    flash: f32,
    stretch: [f32; 3],
    altitude: f32,
    shading: f32,
}

impl ModelInstance {
    pub(crate) fn new(position: Vec3, scale: f32) -> Self {
        let (position, rotation) = (position.into(), Quat::IDENTITY.into());
        Self {
            position,
            scale,
            rotation,
            opacity: 1.0,
            tint: [1.0; 3],
            emission: 1.0,
            stretch: [1.0; 3],
            ..Self::zeroed()
        }
    }

    pub(super) fn translated(self, offset: Vec3) -> Self {
        Self { position: (Vec3::from(self.position) + offset).into(), ..self }
    }

    pub(super) fn scaled(self, factor: f32) -> Self {
        Self { scale: self.scale * factor, ..self }
    }

    /// Scales the model along its own axes.
    pub(crate) fn stretched(self, stretch: Vec3) -> Self {
        Self { stretch: stretch.into(), ..self }
    }

    /// Says how many metres above the ground the model's origin is, since it is shaded darker near
    /// the ground.
    pub(crate) fn with_altitude(self, altitude: f32) -> Self {
        Self { altitude, ..self }
    }

    pub(crate) fn rotated(self, rotation: Quat) -> Self {
        Self { rotation: rotation.into(), ..self }
    }

    pub(crate) fn facing(self, direction: Vec2) -> Self {
        // The bisector gives the quaternion's half angle far more cheaply than trigonometry.
        let half = (direction.normalize_or(Vec2::Y) + Vec2::Y).normalize_or(Vec2::X);
        self.rotated(Quat::from_xyzw(0.0, half.x, 0.0, half.y))
    }

    /// Tilts the model away from the camera, which then sees a figure and not the top of a head.
    #[inline]
    pub(crate) fn leaning(self, radians: f32) -> Self {
        self.turned(Self::lean(radians))
    }

    #[inline]
    pub(crate) fn lean(radians: f32) -> Quat {
        // For so small an angle, half of it stands in for the sine of that half.
        let sine = -radians / 2.0;
        Quat::from_xyzw(sine, 0.0, 0.0, (1.0 - sine * sine).sqrt())
    }

    /// Adds a rotation about the world's axes.
    #[inline]
    pub(crate) fn turned(self, rotation: Quat) -> Self {
        self.rotated(rotation * Quat::from_array(self.rotation))
    }

    /// Lowers the model's nose by an angle in radians.
    pub(crate) fn pitched(self, angle: f32) -> Self {
        self.rotated(Quat::from_array(self.rotation) * Quat::from_rotation_x(angle))
    }

    pub(crate) fn posed(self, pose: Pose) -> Self {
        Self { pose, ..self }
    }

    pub(crate) fn tinted(self, tint: Colour) -> Self {
        Self { tint: tint.0, ..self }
    }

    pub(crate) fn with_look(self, look: &Look) -> Self {
        Self { hue: look.hue.to_radians(), ..self.tinted(look.tint) }
    }

    /// Varies the size, brightness and hue, so that instances differ. Each is from −1 to 1.
    pub(crate) fn varied(self, [size, shade, hue]: [f32; 3]) -> Self {
        Self {
            scale: self.scale * (1.0 + 0.1 * size),
            tint: self.tint.map(|it| it * (1.0 + 0.15 * shade)),
            hue: self.hue + 0.15 * hue,
            ..self
        }
    }

    /// Blends the model toward a colour, unless it has a stronger recolouring already.
    pub(crate) fn recoloured(self, colour: Vec3, amount: f32) -> Self {
        if amount >= self.recolour[3] {
            Self { recolour: colour.extend(amount).into(), ..self }
        } else {
            self
        }
    }

    /// Adds a coloured rim light.
    pub(crate) fn with_rim_light(self, colour: Vec3, strength: f32) -> Self {
        Self { rim_light: colour.extend(strength).into(), ..self }
    }

    /// Sets the hit flash, from 0 to 1, which brightens the model and keeps its hue.
    pub(crate) fn with_flash(self, flash: f32) -> Self {
        Self { flash, ..self }
    }

    /// Sets the fill light that keeps the model visible at night, from 0 for scenery to 1 for the
    /// hero.
    pub(crate) fn with_fill_light(self, fill_light: f32) -> Self {
        Self { fill_light, ..self }
    }

    /// Selects a shading, with the fill light that goes with it.
    #[inline]
    pub(crate) fn with_shading(self, shading: Shading) -> Self {
        let fill_light = match shading {
            Shading::Crowd => 0.5,
            Shading::Elite => 0.9,
            _ => 1.0,
        };
        Self { shading: f32::from(shading as u8), fill_light, ..self }
    }

    /// Selects the emissive shading of everything that belongs to the player.
    pub(crate) fn with_spirit_shading(self, colour: Vec3) -> Self {
        self.with_shading(Shading::Spirit).with_rim_light(colour, 1.0)
    }

    /// Selects the shading of monsters' projectiles: white-hot in the middle, and red at the edges.
    pub(crate) fn with_ember_shading(self) -> Self {
        self.with_shading(Shading::Ember)
    }

    /// Selects the shading of XP orbs: white in the middle, and this colour round it.
    pub(crate) fn with_orb_shading(self, colour: Vec3) -> Self {
        self.with_shading(Shading::Orb).with_rim_light(colour, 1.0)
    }

    /// Sets how far the wind bends the model, in metres at a height of one metre.
    pub(crate) fn with_sway(self, sway: f32) -> Self {
        Self { sway, ..self }
    }

    /// Sets the brightness of the model's emissive parts, from 0 to 1.
    pub(crate) fn with_emission(self, emission: f32) -> Self {
        Self { emission, ..self }
    }

    /// Multiplies the opacity by a factor. Only the translucent layers use it.
    pub(crate) fn with_opacity(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }
}

#[cfg(test)]
impl ModelInstance {
    pub(crate) fn ground(&self) -> Vec2 {
        Vec2::new(self.position[0], self.position[2])
    }

    pub(crate) fn height(&self) -> f32 {
        self.position[1]
    }

    pub(crate) fn size(&self) -> Vec3 {
        Vec3::from(self.stretch) * self.scale
    }
}
