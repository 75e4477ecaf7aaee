//! The colours and pieces that all screens share. They are flat, since Fyrox 1.0.1 misplaces a
//! gradient on any widget that isn't in the window's corner.

use crate::part::{Part, Side::*, label, layers, patch, plate};
use fyrox::core::color::Color;

pub(crate) const CREAM: Color = Color::opaque(255, 246, 222);
pub(crate) const MUTED: Color = Color::opaque(176, 200, 198);
pub(crate) const GOLD: Color = Color::opaque(255, 208, 84);
pub(crate) const PALE: Color = Color::opaque(170, 238, 255);
pub(crate) const RED: Color = Color::opaque(255, 104, 72);
pub(crate) const MINT: Color = Color::opaque(104, 236, 200);
pub(crate) const TEAL: Color = Color::opaque(36, 138, 118);
pub(crate) const DEEP: Color = Color::opaque(24, 78, 78);
pub(crate) const RIM: Color = Color::opaque(70, 98, 104);
pub(crate) const NIGHT: Color = Color::opaque(10, 22, 28);
pub(crate) const GLASS: Color = Color::from_rgba(14, 30, 38, 240);
pub(crate) const SHADE: Color = Color::from_rgba(6, 14, 22, 170);

pub(crate) fn panel() -> Part {
    plate(Color::opaque(22, 44, 54), 12.0).edged(RIM, 2.0)
}

pub(crate) fn glass() -> Part {
    plate(GLASS, 8.0).edged(RIM, 1.5)
}

pub(crate) fn icon(name: &str, side: f32) -> Part {
    patch(Color::WHITE).named(name).size(side, side)
}

pub(crate) fn filling(name: &str, colour: Color) -> Part {
    patch(colour).named(name).width(40.0).at(Start, Whole)
}

pub(crate) fn bar(fillings: impl IntoIterator<Item = Part>) -> Part {
    plate(NIGHT, 3.0).holding([layers(fillings).inset(2.0)])
}

pub(crate) fn caption(text: &str) -> Part {
    label(text, 14.0, MINT, Start).height(26.0)
}

pub(crate) fn fact(name: &str, value: &str, size: f32) -> Part {
    layers([
        label(name, size, MUTED, Start).named("label"),
        label(value, size, CREAM, End).named("value"),
    ])
    .height(size * 1.45)
}

/// Shows while its parent has the focus.
pub(crate) fn focus_ring(corner: f32) -> Part {
    plate(Color::TRANSPARENT, corner).edged(CREAM, 3.0).named("focus").hidden()
}

pub(crate) fn focus_plate(corner: f32) -> Part {
    plate(DEEP, corner).edged(CREAM, 3.0).named("focus").hidden()
}

fn coloured_button(name: &str, text: &str, [width, height]: [f32; 2], fills: [Color; 2]) -> Part {
    layers([
        plate(NIGHT, 10.0).margin(0.0, 3.0, 0.0, -3.0),
        plate(fills[0], 10.0).edged(RIM, 1.5),
        plate(fills[1], 10.0).edged(CREAM, 3.0).named("focus").hidden(),
        label(text, (height * 0.42).round().clamp(15.0, 22.0), CREAM, Middle)
            .outlined()
            .named("label"),
    ])
    .named(name)
    .size(width, height)
    .inset(6.0)
}

pub(crate) fn button(name: &str, text: &str, width: f32, height: f32) -> Part {
    coloured_button(name, text, [width, height], [Color::opaque(34, 66, 74), TEAL])
}

/// For what a screen is there to do.
pub(crate) fn grand_button(name: &str, text: &str, width: f32, height: f32) -> Part {
    coloured_button(
        name,
        text,
        [width, height],
        [Color::opaque(28, 104, 92), Color::opaque(34, 160, 128)],
    )
}

/// `label ‹ value ›`, with so much `room` for the value and its arrows.
pub(crate) fn dial(width: f32, height: f32, room: f32) -> Part {
    let size = (height * 0.36).round().clamp(14.0, 18.0);
    let arrow = |text| label(text, 26.0, MINT, Middle).width(40.0).margin(0.0, 0.0, 0.0, 5.0);
    let value = layers([
        arrow("‹").named("less").at(Start, Whole),
        label("", size, CREAM, Middle).named("value").margin(30.0, 0.0, 30.0, 0.0),
        arrow("›").at(End, Whole),
    ]);
    layers([
        plate(NIGHT, 8.0).edged(RIM, 1.5),
        focus_plate(8.0),
        label("", size, MUTED, Start).named("label").margin(16.0, 0.0, room, 0.0),
        value.width(room).at(End, Whole),
    ])
    .size(width, height)
    .inset(3.0)
}
