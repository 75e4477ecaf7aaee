//! The sandbox's debug outlines of the hitboxes that the rules test.

use super::context::ViewContext;
use crate::{
    draw_list::DecalStyle,
    palette::{DANGER, PALE},
};
use glam::{Vec2, Vec3};
use gv_rules::{content::Collision, geometry::Shape, run::Motion};

const MONSTER: Vec3 = Vec3::new(1.0, 0.55, 0.9);
const PROP: Vec3 = Vec3::new(0.75, 1.0, 0.6);

pub(super) fn draw(ctx: &mut ViewContext) {
    let run = ctx.run;
    let mut shapes = Vec::new();
    let circle = |previous: Vec2, position: Vec2, radius| Shape::Circle {
        centre: ctx.interpolate(previous, position),
        radius,
    };
    let solid = run.standing_props().filter(|prop| prop.collision != Collision::None);
    shapes.extend(solid.map(|it| (circle(it.position, it.position, it.radius), PROP)));
    shapes.extend(
        run.monsters().iter().map(|it| (circle(it.previous, it.position, it.radius), MONSTER)),
    );
    shapes.extend(
        run.missiles().iter().map(|it| (circle(it.previous, it.position, it.radius), DANGER)),
    );
    shapes.retain(|(shape, _)| ctx.camera.sees(shape.origin(), 5.0, 0.0));
    for shot in run.shots() {
        let shape = match shot.motion {
            Motion::Standing => continue,
            Motion::Luring { lure, .. } => circle(shot.previous, shot.position, lure),
            Motion::Beaming { length, .. } => Shape::Lane {
                start: ctx.interpolate(shot.previous, shot.position),
                direction: shot.heading,
                length,
                half_width: shot.radius,
            },
            _ => circle(shot.previous, shot.position, shot.radius),
        };
        shapes.push((shape, PALE));
    }
    let hero = run.hero();
    shapes.push((circle(hero.previous, hero.position, hero.radius), Vec3::ONE));
    for (shape, colour) in shapes {
        ctx.draw_list.overlay_decal(shape, DecalStyle::Outline, colour, 1.0, 0.0);
    }
}
