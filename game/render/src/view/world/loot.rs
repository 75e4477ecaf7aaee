//! Pots, dropped items and merchants.

use crate::{
    draw_list::{Layer, Placement, Style},
    maths::{above, ramp},
    palette::GOLD,
    view::{effects::particles::Spray, stage::Stage},
};
use glam::{Quat, Vec3};
use gv_resources::models::Fixture;
use gv_rules::{
    geometry::Shape,
    run::{Event, MERCHANT_REACH},
};

/// Seconds for a drop to hop out.
const HOP: f32 = 0.35;

pub(crate) fn draw(stage: &mut Stage) {
    let run = stage.run;
    for &pot in run.pots() {
        stage.canvas.put(
            Layer::Casting,
            Fixture::Pot as usize,
            Placement::new(above(pot, 0.0), 1.1).in_limelight(0.5),
        );
        stage.canvas.shadow(pot, 0.7);
    }
    for drop in run.drops() {
        let (number, _, scale) = stage.models.of(&run.content().items[drop.item].look, 0.3);
        let hop = (stage.since(drop.dropped) / HOP).min(1.0);
        let height = 6.0 * hop * (1.0 - hop) + 0.2 + 0.1 * (stage.time * 4.0).sin();
        let placement = Placement::new(above(drop.position, height), scale * ramp(0.0, 0.5, hop));
        stage.canvas.put(
            Layer::Casting,
            number,
            placement
                .turned(Quat::from_rotation_y(stage.time))
                .styled(&run.content().items[drop.item].look)
                .in_limelight(1.0),
        );
        stage.canvas.trail(above(drop.position, 0.6), above(drop.position, 5.0), 0.35, GOLD, 0.5);
        stage.canvas.lamp(drop.position, 3.0, GOLD, 0.7);
        stage.canvas.mark(
            Shape::Circle { centre: drop.position, radius: 1.3 },
            Style::Pool,
            GOLD,
            0.9,
            0.0,
        );
    }
    for merchant in run.merchants() {
        let pose = stage.models.fixture(Fixture::Merchant).looped("idle", stage.time);
        stage.canvas.put(
            Layer::Casting,
            Fixture::Merchant as usize,
            Placement::new(above(merchant.position, 0.0), 1.1).posed(pose).in_limelight(0.9),
        );
        stage.canvas.lamp(merchant.position, 5.0, GOLD, 0.7);
        stage.canvas.mark(
            Shape::Circle { centre: merchant.position, radius: MERCHANT_REACH },
            Style::Ring,
            GOLD,
            1.0,
            1.0,
        );
    }
    for event in stage.events {
        match *event {
            Event::PotBreak { position } => stage.particles.scatter(
                Spray::CHUNKS.scaled(1.3),
                above(position, 0.5),
                Vec3::new(0.8, 0.55, 0.36),
                12,
            ),
            Event::ItemUse { item } => {
                let (count, speed) =
                    if run.content().items[item].clears_screen { (120, 60.0) } else { (14, 8.0) };
                let place = above(stage.hero_position(), 1.0);
                stage.particles.scatter(Spray::SPARKS.at_speed(speed, 8.0), place, GOLD, count);
            }
            _ => {}
        }
    }
}
