//! The colours of the interface's text, which the layouts and the code share.

use fyrox::core::{algebra::Vector3, color::Color};
use gv_rules::content::Colour;

// These are for text on wood, on dark green and over the fight.
pub const CREAM: Color = Color::opaque(255, 246, 222);
pub const MUTED: Color = Color::opaque(196, 212, 188);
pub const GOLD: Color = Color::opaque(255, 208, 84);
pub const PALE: Color = Color::opaque(170, 238, 255);
pub const RED: Color = Color::opaque(255, 112, 92);
pub const LEAF: Color = Color::opaque(170, 230, 110);
pub const GREY: Color = Color::opaque(150, 160, 156);
pub const OUTLINE: Color = Color::opaque(30, 16, 12);

// These are for text on parchment.
pub const INK: Color = Color::opaque(46, 26, 14);
pub const SEPIA: Color = Color::opaque(98, 62, 34);
pub const GAIN: Color = Color::opaque(8, 112, 32);
pub const SLATE: Color = Color::opaque(40, 74, 122);
pub const WINE: Color = Color::opaque(150, 34, 62);

/// This tint dims the picture of something that is locked or unavailable.
pub const SILHOUETTE: Color = Color::opaque(120, 124, 140);
/// This one leaves only the shape of something that has not been met.
pub const UNSEEN: Color = Color::opaque(6, 10, 14);

pub(super) fn of_content(colour: Colour) -> Color {
    Vector3::from(colour.0).into()
}
