//! The pieces that all screens share. Their pictures are painted by `assets/interface`, and the
//! numbers here are those pictures' corners and margins.

use crate::part::{Part, Side::*, label, layers, patch, plate, row};
use fyrox::core::color::Color;
pub(crate) use gv_client::ui::colours::*;

pub(crate) fn picture(name: &str, width: f32, height: f32) -> Part {
    plate(name, [0.0; 2], 0.0).size(width, height)
}

/// Dims the fight behind a menu.
pub(crate) fn vignette() -> Part {
    plate("vignette", [0.0; 2], 0.0).named("vignette")
}

/// Its frame takes 13 units of each side.
pub(crate) fn panel() -> Part {
    plate("panel", [48.0; 2], 12.0)
}

/// Vines over a panel's upper right and lower left corners.
pub(crate) fn vines() -> [Part; 2] {
    let sprig = |flips| picture("sprig", 128.0, 128.0).flipped(flips).inset(-22.0);
    [sprig([true, false]).at(End, Start), sprig([false, true]).at(Start, End)]
}

pub(crate) fn plaque() -> Part {
    plate("plaque", [16.0; 2], 1.0)
}

pub(crate) fn golden_plaque() -> Part {
    plate("plaque_golden", [16.0; 2], 1.0)
}

/// A hollow in a panel.
pub(crate) fn well() -> Part {
    plate("well", [14.0; 2], 0.0)
}

pub(crate) fn parchment() -> Part {
    plate("page", [30.0; 2], 2.0)
}

/// A round frame, with a margin of a tenth for its shadow.
pub(crate) fn socket(side: f32) -> Part {
    picture("socket", side, side)
}

/// As long as its `heading` needs.
pub(crate) fn ribbon(text: &str) -> Part {
    let heading = label(text, 28.0, CREAM, Start).outlined().named("heading");
    plate("ribbon", [74.0, 0.0], 0.0)
        .holding([row([heading.height(52.0)]).margin(84.0, 0.0, 84.0, 16.0)])
        .height(68.0)
        .at(Middle, Start)
}

/// As wide as its `key` needs.
pub(crate) fn keycap() -> Part {
    let key = label("", 14.0, INK, Start).named("key").height(22.0).margin(8.5, 0.0, 8.5, 4.0);
    plate("keycap", [10.0; 2], 0.0).holding([row([key])]).named("badge").height(26.0)
}

/// Where the game puts an icon.
pub(crate) fn icon(name: &str, side: f32) -> Part {
    patch(Color::WHITE).named(name).size(side, side)
}

pub(crate) fn pip(side: f32, colour: Color) -> Part {
    picture("pip", side, side).holding([picture("gem", side, side).tinted(colour).named("lit")])
}

/// Stars of these sizes at these places, which the game makes twinkle.
pub(crate) fn sparkles(stars: &[[f32; 3]]) -> Part {
    let star = |&[x, y, side]: &[f32; 3]| {
        picture("sparkle", side, side).at(Start, Start).margin(
            x - side / 2.0,
            y - side / 2.0,
            0.0,
            0.0,
        )
    };
    layers(stars.iter().map(star)).named("sparkles")
}

/// Golden light around its middle, which the game turns. It takes no room.
pub(crate) fn rays(side: f32) -> Part {
    let rays = picture("rays", side, side).tinted(GOLD).named("rays");
    crate::part::canvas([rays.offset(-side / 2.0, -side / 2.0)]).size(1.0, 1.0).at(Middle, Middle)
}

pub(crate) fn purse(size: f32) -> Part {
    let amount = label("", size, GOLD, Start).named("gold").height(24.0).margin(5.0, 0.0, 0.0, 1.0);
    row([picture("coin", 20.0, 20.0).at(Start, Middle), amount]).height(25.0)
}

pub(crate) fn filling(name: &str, colour: Color) -> Part {
    plate("filling", [6.0, 0.0], 0.0).tinted(colour).named(name).width(40.0).at(Start, Whole)
}

pub(crate) fn bar(fillings: impl IntoIterator<Item = Part>) -> Part {
    plate("trough", [9.0; 2], 0.0).holding([layers(fillings).inset(2.5)])
}

pub(crate) fn caption(text: &str) -> Part {
    label(text, 14.0, GOLD, Start).height(26.0)
}

fn coloured_fact(size: f32, [name, value]: [Color; 2]) -> Part {
    layers([
        label("", size, name, Start).named("label"),
        label("", size, value, End).named("value"),
    ])
    .height(size * 1.45)
}

pub(crate) fn fact(size: f32) -> Part {
    coloured_fact(size, [MUTED, CREAM])
}

/// A fact on parchment.
pub(crate) fn written_fact(size: f32) -> Part {
    coloured_fact(size, [SEPIA, INK])
}

pub(crate) fn ring() -> Part {
    plate("ring", [40.0; 2], 17.0)
}

/// Shows while its parent has the focus.
pub(crate) fn focus_plate() -> Part {
    plate("well_lit", [22.0; 2], 8.0).named("focus").hidden()
}

fn skinned_button(name: &str, skin: &str, content: Part) -> Part {
    let face = |picture: &str| plate(picture, [24.0; 2], 8.0);
    layers([face(skin), face(&format!("{skin}_lit")).named("focus").hidden(), content])
        .named(name)
        .inset(6.0)
}

pub(crate) fn button_holding(name: &str, content: Part) -> Part {
    skinned_button(name, "button", content)
}

fn button_label(text: &str, height: f32) -> Part {
    let size = (height * 0.44).round().clamp(15.0, 32.0);
    label(text, size, CREAM, Middle).outlined().named("label").margin(0.0, 0.0, 0.0, 3.0)
}

pub(crate) fn button(name: &str, text: &str, width: f32, height: f32) -> Part {
    button_holding(name, button_label(text, height.min(44.0))).size(width, height)
}

/// For what a screen is there to do.
pub(crate) fn grand_button(name: &str, text: &str, width: f32, height: f32) -> Part {
    skinned_button(name, "grand_button", button_label(text, height)).size(width, height)
}

pub(crate) fn arrow(is_back: bool) -> Part {
    picture("arrow", 20.0, 20.0).flipped([is_back, false]).at(Middle, Middle)
}

/// `label ‹ value ›`, with so much `room` for the value and its arrows.
pub(crate) fn dial(width: f32, height: f32, room: f32) -> Part {
    let size = (height * 0.36).round().clamp(14.0, 18.0);
    let arrow = |is_back| layers([arrow(is_back)]).width(40.0);
    let value = layers([
        arrow(true).named("less").at(Start, Whole),
        label("", size, CREAM, Middle).named("value").margin(30.0, 0.0, 30.0, 0.0),
        arrow(false).at(End, Whole),
    ]);
    layers([
        well(),
        focus_plate(),
        label("", size, MUTED, Start).named("label").margin(16.0, 0.0, room, 0.0),
        value.width(room).at(End, Whole),
    ])
    .size(width, height)
    .inset(3.0)
}
