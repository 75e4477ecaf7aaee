//! The elements that all screens share. Their pictures are painted by `assets/interface`, and the
//! numbers here are those pictures' nine-slice corners and margins.

use crate::element::{Align::*, Element, label, layers, plate, rectangle, row};
use fyrox::core::color::Color;
pub(crate) use gv_client::ui::colours::*;

pub(crate) fn picture(name: &str, width: f32, height: f32) -> Element {
    plate(name, [0.0; 2], 0.0).size(width, height)
}

/// Dims the fight behind a menu.
pub(crate) fn vignette() -> Element {
    plate("vignette", [0.0; 2], 0.0).named("vignette")
}

/// A framed panel. The frame takes 13 units on each side.
pub(crate) fn panel() -> Element {
    plate("panel", [48.0; 2], 12.0)
}

/// Vines over a panel's upper right and lower left corners.
pub(crate) fn vines() -> [Element; 2] {
    let sprig = |flips| picture("sprig", 128.0, 128.0).flipped(flips).inset(-22.0);
    [sprig([true, false]).at(End, Start), sprig([false, true]).at(Start, End)]
}

pub(crate) fn plaque() -> Element {
    plate("plaque", [16.0; 2], 1.0)
}

pub(crate) fn golden_plaque() -> Element {
    plate("plaque_golden", [16.0; 2], 1.0)
}

/// A recessed background inside a panel.
pub(crate) fn well() -> Element {
    plate("well", [14.0; 2], 0.0)
}

pub(crate) fn parchment() -> Element {
    plate("page", [30.0; 2], 2.0)
}

/// A round frame, with a margin of a tenth for its shadow.
pub(crate) fn socket(side: f32) -> Element {
    picture("socket", side, side)
}

/// A title ribbon, which grows to fit its `heading` label.
pub(crate) fn ribbon(text: &str) -> Element {
    with_heading(ribbon_cloth("ribbon"), text)
}

pub(crate) fn golden_ribbon() -> Element {
    with_heading(ribbon_cloth("ribbon_gold"), "")
}

/// A ribbon whose colour the game chooses, by showing one child of `cloths`.
pub(crate) fn dyed_ribbon(colours: &[&str]) -> Element {
    let dyed = colours.iter().map(|it| ribbon_cloth(&format!("ribbon_{it}")).named(it).hidden());
    let cloths = layers([ribbon_cloth("ribbon").named("red")]).with_children(dyed);
    with_heading(layers([cloths.named("cloths")]), "")
}

fn ribbon_cloth(picture: &str) -> Element {
    plate(picture, [74.0, 0.0], 0.0)
}

fn with_heading(ribbon: Element, text: &str) -> Element {
    let heading = label(text, 28.0, CREAM, Start).outlined().named("heading");
    ribbon
        .with_children([row([heading.height(52.0)]).margin(84.0, 0.0, 84.0, 16.0)])
        .height(68.0)
        .at(Middle, Start)
}

/// A key hint, which grows to fit its `key` label.
pub(crate) fn keycap() -> Element {
    let key = label("", 14.0, INK, Start).named("key").height(22.0).margin(8.5, 0.0, 8.5, 4.0);
    plate("keycap", [10.0; 2], 0.0).with_children([row([key])]).named("badge").height(26.0)
}

/// A placeholder that the game fills with an icon.
pub(crate) fn icon(name: &str, side: f32) -> Element {
    rectangle(Color::WHITE).named(name).size(side, side)
}

pub(crate) fn pip(side: f32, colour: Color) -> Element {
    picture("pip", side, side)
        .with_children([plate("gem", [0.0; 2], 0.0).tinted(colour).named("lit")])
}

/// Stars that the game makes twinkle. Each is given as x, y and size.
pub(crate) fn sparkles(stars: &[[f32; 3]]) -> Element {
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

/// Golden rays, which the game rotates. They take no space in the layout.
pub(crate) fn rays(side: f32) -> Element {
    let rays = picture("rays", side, side).tinted(GOLD).named("rays");
    crate::element::canvas([rays.offset(-side / 2.0, -side / 2.0)])
        .size(1.0, 1.0)
        .at(Middle, Middle)
}

pub(crate) fn gold_counter(size: f32) -> Element {
    let amount = label("", size, GOLD, Start).named("gold").height(24.0).margin(5.0, 0.0, 0.0, 1.0);
    row([picture("coin", 20.0, 20.0).at(Start, Middle), amount]).height(25.0)
}

pub(crate) fn bar_fill(name: &str, colour: Color) -> Element {
    plate("filling", [6.0, 0.0], 0.0).tinted(colour).named(name).width(40.0).at(Start, Stretch)
}

pub(crate) fn bar(fills: impl IntoIterator<Item = Element>) -> Element {
    plate("trough", [9.0; 2], 0.0).with_children([layers(fills).inset(2.5)])
}

pub(crate) fn caption(text: &str) -> Element {
    label(text, 14.0, GOLD, Start).height(26.0)
}

fn coloured_stat_line(size: f32, [name, value]: [Color; 2]) -> Element {
    layers([
        label("", size, name, Start).named("label"),
        label("", size, value, End).named("value"),
    ])
    .height(size * 1.45)
}

pub(crate) fn stat_line(size: f32) -> Element {
    coloured_stat_line(size, [MUTED, CREAM])
}

/// A stat line in the colours for parchment.
pub(crate) fn parchment_stat_line(size: f32) -> Element {
    coloured_stat_line(size, [SEPIA, INK])
}

pub(crate) fn ring() -> Element {
    plate("ring", [40.0; 2], 17.0)
}

/// A highlight that shows while its parent has the focus.
pub(crate) fn focus_highlight() -> Element {
    plate("well_lit", [22.0; 2], 8.0).named("focus").hidden()
}

fn skinned_button(name: &str, skin: &str, content: Element) -> Element {
    let face = |picture: &str| plate(picture, [24.0; 2], 8.0);
    layers([face(skin), face(&format!("{skin}_lit")).named("focus").hidden(), content])
        .named(name)
        .inset(6.0)
}

pub(crate) fn button_with(name: &str, content: Element) -> Element {
    skinned_button(name, "button", content)
}

fn button_label(text: &str, height: f32) -> Element {
    let size = (height * 0.44).round().clamp(15.0, 32.0);
    label(text, size, CREAM, Middle).outlined().named("label").margin(0.0, 0.0, 0.0, 3.0)
}

pub(crate) fn button(name: &str, text: &str, width: f32, height: f32) -> Element {
    button_with(name, button_label(text, height.min(44.0))).size(width, height)
}

/// The button for a screen's main action.
pub(crate) fn primary_button(name: &str, text: &str, width: f32, height: f32) -> Element {
    skinned_button(name, "grand_button", button_label(text, height)).size(width, height)
}

pub(crate) fn arrow(is_back: bool) -> Element {
    picture("arrow", 20.0, 20.0).flipped([is_back, false]).at(Middle, Middle)
}

/// A stepper, `label ‹ value ›`. `room` is the width of the value and its arrows.
pub(crate) fn dial(width: f32, height: f32, room: f32) -> Element {
    let size = (height * 0.36).round().clamp(14.0, 18.0);
    let arrow = |is_back| layers([arrow(is_back)]).width(40.0);
    let value = layers([
        arrow(true).named("less").at(Start, Stretch),
        label("", size, CREAM, Middle).named("value").margin(30.0, 0.0, 30.0, 0.0),
        arrow(false).at(End, Stretch),
    ]);
    layers([
        well(),
        focus_highlight(),
        label("", size, MUTED, Start).named("label").margin(16.0, 0.0, room, 0.0),
        value.width(room).at(End, Stretch),
    ])
    .size(width, height)
    .inset(3.0)
}
