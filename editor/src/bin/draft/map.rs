//! The map of an arena, which the HUD and the pause screen show at different sizes.

use crate::{
    element::{Element, canvas, layers},
    theme::*,
};
use fyrox::core::color::Color;

const ALTAR: Color = Color::opaque(190, 130, 255);
const DANGER: Color = Color::opaque(255, 84, 48);

/// A site's icon, or else a dot that the game colours.
pub(crate) fn site_picture(side: f32) -> Element {
    let dot = picture("gem", side, side).named("dot");
    layers([dot, icon("icon", side)]).size(side, side)
}

/// A map `side` wide, on which a site is `marker` wide. Each marker is centred on its own origin.
pub(crate) fn map(side: f32, marker: f32) -> Element {
    let centred = |share: f32, draw: &dyn Fn(f32) -> Element| {
        let side = (share * marker).round();
        draw(side).offset(-side / 2.0, -side / 2.0)
    };
    let altar = canvas([
        centred(0.8, &|side| pip(side, ALTAR)),
        centred(1.3, &|side| pip(side, DANGER).named("waking")),
    ]);
    let site = canvas([
        centred(1.8, &|side| picture("sparkle", side, side).tinted(GOLD).named("ready")),
        centred(1.0, &site_picture),
    ]);
    let merchant = canvas([centred(0.9, &|side| picture("coin", side, side))]);
    let character = canvas([centred(1.15, &|side| icon("icon", side))]);
    let boss = canvas([
        centred(1.9, &|side| picture("gem", side, side).tinted(DANGER)),
        centred(1.3, &|side| icon("icon", side)),
    ]);
    let arrow = picture("arrow", 0.8 * marker, 0.8 * marker).offset(0.3 * marker, -0.4 * marker);
    let hero = canvas([
        canvas([arrow]).named("facing"),
        centred(1.3, &|side| picture("socket_lit", side, side)),
        centred(0.9, &|side| icon("icon", side)),
    ]);
    let markers = canvas([
        canvas([altar.named("altar*16")]).named("altars"),
        canvas([site.named("site*64")]).named("sites"),
        canvas([merchant.named("merchant*8")]).named("merchants"),
        canvas([character.named("character*8")]).named("characters"),
        canvas([boss.named("foe*3")]).named("foes"),
        hero.named("you"),
    ]);
    layers([icon("shape", side), markers]).size(side, side)
}
