//! The scenery behind each kind of reward, and the dawn of a victory. The game moves its parts.

use crate::{
    element::{Align::*, Element, canvas, layers, plate, rectangle},
    theme::*,
};
use fyrox::core::color::Color;

fn stretched(picture: &str) -> Element {
    plate(picture, [0.0; 2], 0.0)
}

/// So many copies of a picture, which the game scatters over their parent.
pub(crate) fn particles(name: &str, count: u32, particle: Element) -> Element {
    layers([particle.named(&format!("particle*{count}")).at(Start, Start)]).named(name)
}

/// Centres elements on a point that takes no space, whatever their sizes.
fn point(side: f32, elements: impl IntoIterator<Item = Element>) -> Element {
    let centred = |it: Element| it.size(side, side).offset(-side / 2.0, -side / 2.0);
    canvas(elements.into_iter().map(centred)).size(1.0, 1.0)
}

fn light(side: f32, colour: Color) -> Element {
    let beams = stretched("rays").tinted(colour.with_new_alpha(110)).named("beams");
    point(side, [stretched("glow").tinted(colour.with_new_alpha(150)), beams])
}

pub(crate) fn stages() -> Element {
    let heap = picture("hoard", 400.0, 200.0).margin(0.0, 0.0, -70.0, -34.0);
    let cluster = picture("crystals", 300.0, 340.0).margin(0.0, 0.0, -56.0, -36.0);
    layers([
        container("chest", heap, "coin", Color::opaque(255, 186, 60)),
        container("amber", cluster, "shard", Color::opaque(190, 110, 255)),
        heavens(),
        stall(),
        dawn([victor()]),
    ])
    .named("stages")
}

/// Something that bursts open in the middle of the screen, and then stands aside.
fn container(name: &str, heap: Element, debris: &str, colour: Color) -> Element {
    let vessel =
        layers([stretched(name).named("shut"), stretched(&format!("{name}_open")).named("opened")]);
    layers([
        light(1500.0, colour).named("radiance").at(Middle, Middle),
        particles("motes", 16, picture("sparkle", 26.0, 26.0)),
        heap.named("heap").at(End, End),
        vessel.named("vessel").size(300.0, 340.0).at(Middle, Middle),
        particles("debris", 28, picture(debris, 34.0, 34.0)),
    ])
    .named(name)
}

fn heavens() -> Element {
    let cloud = |width: f32, tint, across, x: f32, y: f32| {
        let cloud = picture("cloud", width, width * 0.37).tinted(tint);
        cloud.at(across, End).margin(x, 0.0, x, y)
    };
    let (far, near) = (Color::opaque(96, 176, 200), Color::opaque(206, 240, 248));
    layers([
        rectangle(Color::from_rgba(12, 70, 104, 170)),
        point(1700.0, [stretched("glow").tinted(Color::from_rgba(130, 240, 240, 170))])
            .at(Middle, Start),
        layers([
            cloud(760.0, far, Start, -160.0, -30.0),
            cloud(820.0, far, End, -200.0, -30.0),
            cloud(900.0, far, Middle, 0.0, -130.0),
            cloud(620.0, near, Start, -150.0, -70.0),
            cloud(640.0, near, End, -170.0, -80.0),
        ])
        .named("clouds"),
        particles("motes", 22, picture("sparkle", 24.0, 24.0)),
    ])
    .named("heavens")
}

fn stall() -> Element {
    let awning = stretched("awning").named("awning").height(136.0).at(Stretch, Start);
    let keeper = canvas([icon("keeper", 284.0).offset(-10.0, 6.0)]).size(1280.0, 284.0);
    layers([stretched("stall"), awning, keeper.named("merchant").at(Middle, End)]).named("stall")
}

/// The hero, on the crag that every ending's picture has at this place.
fn victor() -> Element {
    let shadow = picture("glow", 190.0, 40.0).tinted(Color::from_rgba(16, 20, 44, 230));
    layers([
        shadow.at(Middle, End).margin(-30.0, 0.0, 0.0, -10.0),
        icon("figure", 230.0).at(Middle, End),
        icon("portrait", 150.0).at(Middle, End),
    ])
    .named("victor")
    .size(230.0, 230.0)
    .offset(150.0, 300.0)
}

/// A sunrise behind an arena's landscape. The game scales `vista` to cover the screen, and leaves it
/// out for an arena that has no picture, which is then seen as it is.
pub(crate) fn dawn(foreground: impl IntoIterator<Item = Element>) -> Element {
    let cloud = |width: f32, x, y| picture("cloud", width, width * 0.3).offset(x, y);
    let sun =
        layers([light(1100.0, Color::opaque(255, 226, 160)), point(150.0, [stretched("sun")])]);
    let vista = canvas([
        // A mirrored sky fills whatever the land leaves open below the horizon.
        picture("dawn_sky", 1280.0, 422.0)
            .flipped([false, true])
            .named("low_sky")
            .offset(0.0, 298.0),
        picture("dawn_sky", 1280.0, 300.0).named("sky"),
        sun.named("sun").offset(990.0, 226.0),
        canvas([cloud(330.0, 150.0, 84.0), cloud(210.0, 700.0, 130.0), cloud(280.0, 1040.0, 40.0)])
            .named("clouds"),
        rectangle(Color::WHITE).named("land").size(1280.0, 720.0),
        picture("glow", 1100.0, 700.0).named("haze").offset(440.0, -100.0),
        particles("birds", 7, picture("bird", 30.0, 18.0)).size(900.0, 150.0).offset(380.0, 90.0),
    ]);
    layers([
        light(1900.0, Color::opaque(255, 214, 140)).named("daybreak").at(End, Start),
        vista.with_children(foreground).named("vista").size(1280.0, 720.0).at(Middle, Middle),
        particles("motes", 14, picture("sparkle", 20.0, 20.0)),
        particles("snow", 60, picture("glow", 16.0, 16.0)),
        stretched("shade").named("foot").height(270.0).at(Stretch, End),
        rectangle(Color::opaque(6, 8, 22)).named("veil").hidden(),
    ])
    .named("dawn")
}
