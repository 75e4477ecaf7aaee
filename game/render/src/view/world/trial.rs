//! A trial's totem, and the places that it asks the hero to reach.

use crate::{
    draw_list::{Form, Glow, Layer, Placement, Style},
    maths::above,
    palette::{DANGER, GOLD, PALE},
    view::{
        actors::{deaths::DUST, flashes::Flash, horde},
        effects::particles::Spray,
        stage::Stage,
    },
};
use glam::{Vec2, Vec3};
use gv_rules::{
    content::Look,
    geometry::Shape,
    run::{Event, Totem},
};

const GOAL: Vec3 = Vec3::new(0.45, 1.0, 0.8);
/// Seconds.
const FLASH: f32 = 0.2;

#[derive(Default)]
pub(crate) struct TrialMarks {
    hurt: Flash,
    seconds_fallen: f32,
}

impl TrialMarks {
    pub(crate) fn draw(&mut self, stage: &mut Stage) {
        let Some(trial) = stage.run.trial() else { return };
        self.hurt.pass(stage.clock.real_seconds);
        stage.events.iter().for_each(|event| self.react(event, stage));
        if let Some((totem, definition)) = trial.totem {
            self.draw_totem(totem, &definition.look, stage);
        }
        for (centre, radius) in trial.objectives.iter().filter_map(|it| it.place.zip(it.radius)) {
            draw_goal(centre, radius, stage);
        }
    }

    fn react(&mut self, event: &Event, stage: &mut Stage) {
        match *event {
            Event::TotemHit { position, .. } => {
                stage.particles.sprinkle(Spray::CHUNKS, above(position, 1.5), DUST * 0.7, 4.0);
                if stage.comfort.flashes {
                    self.hurt.strike();
                }
            }
            Event::TotemFall { position } => {
                stage.particles.scatter(Spray::PUFFS.scaled(2.0), above(position, 0.6), DUST, 14);
            }
            Event::ObjectiveEnd { is_done: true, .. } => {
                let place = above(stage.hero_position(), 1.0);
                stage.particles.scatter(Spray::STARS.at_speed(11.0, 14.0), place, GOLD * 1.3, 24);
            }
            _ => {}
        }
    }

    fn draw_totem(&mut self, totem: &Totem, look: &Look, stage: &mut Stage) {
        let (number, model, scale) = stage.models.of(look, totem.radius);
        let (centre, is_standing) = (totem.position, totem.is_standing());
        self.seconds_fallen =
            if is_standing { 0.0 } else { self.seconds_fallen + stage.clock.seconds };
        let flinch = totem.last_hit.map(|tick| stage.since(tick) / model.seconds("hit"));
        let pose = match flinch {
            _ if !is_standing => model.pose("death", self.seconds_fallen / model.seconds("death")),
            Some(share @ ..1.0) => model.pose("hit", share),
            _ => model.looped("idle", stage.time),
        };
        let placement = Placement::new(above(centre, 0.0), scale)
            .posed(pose)
            .styled(look)
            .in_limelight(0.85)
            .glowing(f32::from(is_standing))
            .washed(DANGER, 0.5 * self.hurt.strength(FLASH));
        stage.canvas.put(Layer::Casting, number, placement);
        stage.canvas.shadow(centre, totem.radius * 2.0);
        if is_standing {
            let share = totem.hp / totem.max_hp;
            let ring = Shape::Circle { centre, radius: totem.radius + 0.7 };
            stage.canvas.mark(ring, Style::Ring, PALE, 1.0, share);
            stage.canvas.lamp(centre, totem.radius + 5.0, PALE, 0.6);
            let top = above(centre, model.height * scale) + stage.camera.up() * 0.7;
            horde::draw_hp(top, 1.2, share, GOAL, stage);
        }
    }
}

/// A circle of the true size, under a column of light and a bobbing arrow.
fn draw_goal(centre: Vec2, radius: f32, stage: &mut Stage) {
    let circle = Shape::Circle { centre, radius };
    stage.canvas.mark(circle, Style::Runes, GOAL * 1.2, 1.0, 0.3);
    stage.canvas.mark(circle, Style::Ripple, GOAL, 0.8, (stage.time * 0.7).fract());
    stage.canvas.lamp(centre, radius + 3.0, GOAL, 0.9);
    stage.canvas.trail(above(centre, 0.8), above(centre, 12.0), 0.8, GOAL, 0.5);
    let tip = above(centre, 2.6 + 0.3 * (stage.time * 4.0).sin());
    stage.canvas.signs.push(Glow::new(Form::Chevron, tip, 0.75, GOAL));
}
