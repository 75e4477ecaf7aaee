//! The scenery of each kind of offer, and the way in which its cards arrive. Only pictures move: what
//! can be chosen is in its place from the first frame.

use super::reveal_clock::RevealClock;
use crate::ui::{
    context::REFERENCE_SIZE,
    menu::builder::MenuBuilder,
    screens::menus::credits,
    widgets::{
        dawn,
        motion::{self, ease_in_out, ease_out},
        particles,
        widget::Widget,
    },
};
use glam::Vec2;
use gv_rules::run::OfferKind;
use std::f32::consts::PI;
use strum_macros::AsRefStr;

/// The age at which a chest or a piece of amber bursts open.
const BURST_AGE: f32 = 0.28;
/// The seconds in which a card flies from there to its place, and in which it then turns over.
const FLIGHT_SECONDS: f32 = 0.24;
const TURN_SECONDS: f32 = 0.26;
/// How far a card rises while it turns over.
const TURN_LIFT: f32 = 18.0;
/// The seconds by which each card follows the last.
const STAGGER: f32 = 0.045;
/// The ages at which the parts of an ending follow its sunrise. All are in by [`dawn::SECONDS`].
const STORY_AGE: f32 = 1.2;
const SCORE_AGE: f32 = 2.1;
const CHOICE_AGE: f32 = 2.7;
/// The merchant makes way for more wares than this.
const WARES_BESIDE_MERCHANT: usize = 4;

/// Each but the first is named like its scenery in the layout.
#[derive(Clone, Copy, PartialEq, AsRefStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Stage {
    Plain,
    Chest,
    Amber,
    Heavens,
    Stall,
    Dawn,
}

impl Stage {
    /// A mod's older layout has no scenery, and shows every offer as plain cards.
    pub(super) fn of(kind: OfferKind, root: Widget) -> Self {
        match kind {
            _ if root.find("stages").is_none() => Self::Plain,
            OfferKind::Opening | OfferKind::Level | OfferKind::Talk => Self::Plain,
            OfferKind::Chest => Self::Chest,
            OfferKind::Mutation => Self::Amber,
            OfferKind::Blessing => Self::Heavens,
            OfferKind::Shop => Self::Stall,
            OfferKind::Ending => Self::Dawn,
        }
    }

    /// Returns the list that holds what is offered.
    pub(super) fn hand(self, root: Widget) -> Widget {
        root.child(match self {
            Self::Plain | Self::Chest | Self::Amber => "cards",
            Self::Heavens => "blessings",
            Self::Stall => "wares",
            Self::Dawn => "choices",
        })
    }

    fn has_cards(self) -> bool {
        matches!(self, Self::Plain | Self::Chest | Self::Amber)
    }

    pub(super) fn has_face_up_cards(self, clock: RevealClock) -> bool {
        self == Self::Plain
            || (self.has_cards() && clock.age > BURST_AGE + FLIGHT_SECONDS + TURN_SECONDS)
    }

    /// Shows the scenery for an offer of `count` cards.
    pub(super) fn fill(self, menu: &MenuBuilder, age: f32, count: usize) {
        let (root, assets, run) = (menu.root, menu.assets, menu.ctx.run);
        root.optional("stages").show_only_child(self.as_ref());
        root.optional("vignette").show(self != Self::Dawn);
        root.child("cards").show(self.has_cards());
        for (stage, name) in
            [(Self::Heavens, "blessings"), (Self::Stall, "counter"), (Self::Dawn, "epilogue")]
        {
            root.optional(name).show(stage == self);
        }
        root.optional("cloths").show_only_child(match self {
            Self::Plain | Self::Stall => "red",
            Self::Chest | Self::Dawn => "gold",
            Self::Amber => "violet",
            Self::Heavens => "teal",
        });
        // The heading rises to the top of the frame, to leave the ending's picture clear.
        let to_top = ((menu.ctx.menu_size().y - REFERENCE_SIZE.y) / 2.0 + 44.0).round();
        let rise = if self == Self::Dawn { to_top } else { 0.0 };
        root.optional("banner").set_offset(Vec2::NEG_Y * rise, 0.0);
        let opacity = if self == Self::Dawn { ease_in_out(age - SCORE_AGE, 0.5) } else { 1.0 };
        for part in [root.optional("banner"), root.child("heading")] {
            part.set_opacity(opacity);
        }
        let scenery = root.optional("stages").optional(self.as_ref());
        match self {
            Self::Plain => {}
            Self::Chest | Self::Amber => burst_open(scenery, menu.ctx.menu_size(), age),
            Self::Heavens => {
                scenery.set_opacity(age / 0.3);
                let clouds = scenery.child("clouds");
                clouds.set_offset(Vec2::Y * 200.0 * (1.0 - ease_out(age, 0.9)), 0.0);
                motion::sway(clouds, Vec2::new(22.0, 5.0), 11.0, age);
                particles::drift(scenery.child("motes"), Vec2::NEG_Y * 40.0, 1.0, age);
            }
            Self::Stall => {
                scenery.set_opacity(age / 0.15);
                let unrolled = ease_out(age, 0.35);
                scenery.child("awning").set_offset(Vec2::NEG_Y * 140.0 * (1.0 - unrolled), 0.0);
                let merchant = run.merchant_character().filter(|_| count <= WARES_BESIDE_MERCHANT);
                let figure =
                    merchant.and_then(|id| assets.icons.of(&run.content().characters[id].figure));
                root.child("merchant").show(figure.is_some());
                let step = Vec2::new(-320.0 * (1.0 - unrolled), 2.0 * motion::wave(age, 2.4));
                scenery.child("keeper").set_icon(figure);
                scenery.child("keeper").set_offset(step, 0.0);
            }
            Self::Dawn => {
                dawn::fill(scenery, assets, menu.ctx, age);
                root.optional("ending")
                    .child("line")
                    .set_opacity(ease_in_out(age - STORY_AGE, 0.8));
                credits::take_turns(root.child("credit"), assets, age - dawn::SECONDS - 1.0);
            }
        }
    }

    /// Moves the `nth` of `count` cards.
    pub(super) fn deal(
        self,
        card: Widget,
        (nth, count): (usize, usize),
        is_focused: bool,
        clock: RevealClock,
    ) {
        let (body, RevealClock { age, screen_age, .. }) = (card.child("body"), clock);
        let (own_age, mut bobbing) = (age - nth as f32 * STAGGER, card.child("icon"));
        let is_flying = matches!(self, Self::Chest | Self::Amber) && !clock.is_redealt;
        let flown = own_age - BURST_AGE;
        // The cosine of the card's angle is its width, and is negative while its back is up.
        let turned = ((flown - FLIGHT_SECONDS) / TURN_SECONDS).clamp(0.0, 1.0);
        let (sine, facing) = (PI * (1.0 - turned)).sin_cos();
        let focus_lift = if is_focused { motion::LIFT * turned } else { 0.0 };
        let lift = Vec2::NEG_Y * (TURN_LIFT * sine + focus_lift).round();
        let shows_back = is_flying && flown >= 0.0 && facing < 0.0;
        card.optional("backs").show_with(shows_back.then_some(flown), |back, age| {
            back.show_only_child(&format!("{}_back", self.as_ref()));
            let places = nth as f32 - (count - 1) as f32 / 2.0;
            let left = 1.0 - ease_out(age, FLIGHT_SECONDS);
            // It flies from the middle of the hand, which lies `places` to the left of its own.
            let offset = Vec2::new(-places * back.size().x, 30.0) * left + lift;
            back.set_pose(
                offset,
                0.5 * places * left,
                Vec2::new(-facing, 1.0) * (1.0 - 0.8 * left),
            );
        });
        match self {
            _ if is_flying => {
                // Fyrox rasterises text for its larger scale, so narrowing it makes no new glyphs.
                body.set_pose(lift, 0.0, Vec2::new(facing.abs(), 1.0));
                body.set_opacity(if facing > 0.0 { 1.0 } else { 0.0 });
            }
            Self::Plain | Self::Chest | Self::Amber => {
                motion::slide_in(body, nth, is_focused, screen_age)
            }
            Self::Heavens => {
                let descent = ease_out(screen_age - nth as f32 * STAGGER, 0.55);
                body.set_offset(Vec2::NEG_Y * (130.0 * (1.0 - descent)).round(), 0.0);
                body.set_opacity(descent * 1.6);
                let brightness = if is_focused { 0.8 } else { 0.25 };
                card.child("shaft").set_opacity(brightness * ease_out(own_age, 0.3));
                bobbing = card.child("emblem");
            }
            // The wares stay put when one of them is bought.
            Self::Stall => {
                let fall = 1.0 - ease_out(own_age, 0.25);
                body.set_offset(Vec2::NEG_Y * (60.0 * fall).round(), 0.0);
                body.set_opacity(2.0 * (1.0 - fall));
            }
            Self::Dawn => motion::slide_in(body, nth, false, age - CHOICE_AGE),
        }
        motion::bob(bobbing, if is_focused { 3.0 } else { 0.0 }, age);
    }
}

/// Rattles the vessel, bursts it open, and sets it down in the lower left corner of the frame.
fn burst_open(scenery: Widget, frame: Vec2, age: f32) {
    let (vessel, since) = (scenery.child("vessel"), age - BURST_AGE);
    vessel.show_only_child(if since < 0.0 { "shut" } else { "opened" });
    if since < 0.0 {
        let strain = age / BURST_AGE;
        let squash = Vec2::new(1.0 + 0.1 * strain, 1.0 - 0.12 * strain);
        let rattle = 0.09 * strain * motion::wave(age, 0.14);
        vessel.set_pose(Vec2::ZERO, rattle, squash * (0.5 + 0.6 * ease_out(age, 0.12)));
    } else {
        let (moved, settled) = (ease_in_out(since - 0.2, 0.5), ease_out(since, 0.3));
        let corner = Vec2::new(118.0 - frame.x / 2.0, frame.y / 2.0 - 140.0);
        let hop = Vec2::NEG_Y * 70.0 * (PI * moved).sin();
        let scale = 1.35 - 0.25 * settled - 0.28 * moved;
        vessel.set_pose(corner * moved + hop, 0.0, Vec2::splat(scale));
    }
    let radiance = scenery.child("radiance");
    radiance.set_pose(Vec2::ZERO, age * 0.1, Vec2::splat(0.3 + 0.7 * ease_out(since, 0.4)));
    scenery.child("heap").set_offset(Vec2::Y * 320.0 * (1.0 - ease_out(since - 0.2, 0.5)), 0.0);
    particles::burst(scenery.child("debris"), since);
    particles::drift(scenery.child("motes"), Vec2::NEG_Y * 26.0, ease_out(since, 0.6), age);
}
