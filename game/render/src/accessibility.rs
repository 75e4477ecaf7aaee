//! The player's accessibility and display options.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Accessibility {
    /// How much the camera shakes, from 0 to 1.
    pub shake: f32,
    /// Whether whole bodies and the whole screen may flash.
    pub flashes: bool,
    pub damage_numbers: bool,
    /// The opacity of the player's own effects, from 0.1 to 1.
    pub effect_opacity: f32,
    /// Whether to draw the scanlines of a CRT.
    pub scanlines: bool,
    /// Whether telegraphs are told by stripes and a black and white edge, and not by hue.
    pub high_contrast: bool,
    /// Whether to outline every hitbox, as a debugging aid.
    pub hit_shapes: bool,
}

impl Default for Accessibility {
    fn default() -> Self {
        Self {
            shake: 1.0,
            flashes: true,
            damage_numbers: true,
            effect_opacity: 1.0,
            scanlines: false,
            high_contrast: false,
            hit_shapes: false,
        }
    }
}
