//! What hits knock off monsters, and what is left of them.

use super::horde::LIMELIGHT;
use crate::{
    draw_list::{Form, Glow, Layer, Placement, Stain, Style},
    maths::{above, ramp},
    palette::{GOLD, PALE},
    view::{
        effects::{fleeting::Fleeting, particles::Spray},
        stage::Stage,
    },
};
use glam::{Vec2, Vec3};
use gv_rules::{
    content::{self, Death, Id},
    geometry::Shape,
    run::Event,
};

pub(crate) const DUST: Vec3 = Vec3::new(0.82, 0.76, 0.66);
/// The share of its clip's length that a corpse then takes to shrink away.
const SHRINKING: f32 = 0.25;
/// Seconds.
const POP: f32 = 0.22;
const DRYING: f32 = 1.6;
const FANFARE: f32 = 2.2;
const GLINT: f32 = 0.12;
/// Splats that lie about at once, and critical hits that glint.
const MOST_SPLATS: usize = 14;
const MOST_GLINTS: usize = 3;

#[derive(Clone, Copy)]
struct Corpse {
    kind: Id<content::Monster>,
    position: Vec2,
    facing: Vec2,
    size: f32,
}

#[derive(Default)]
pub(crate) struct DeathView {
    corpses: Fleeting<Corpse>,
    splats: Fleeting<(Vec2, f32, Vec3)>,
    /// Apart from the rest, which may be too many to take one more.
    bosses: Fleeting<Corpse>,
    /// Where critical hits have landed.
    glints: Fleeting<Vec3>,
}

impl DeathView {
    pub(crate) fn draw(&mut self, stage: &mut Stage) {
        stage.events.iter().for_each(|event| self.react(event, stage));
        self.corpses.play(stage, draw_corpse);
        self.bosses.play(stage, |boss, age, stage| {
            draw_corpse(boss, age, stage) | draw_fanfare(boss, age, stage)
        });
        self.splats.play(stage, |&(centre, radius, colour), age, stage| {
            let radius = radius * (0.4 + 0.6 * ramp(0.0, 0.12, age));
            stage.canvas.stain(centre, radius, Stain::Splat, colour, (age / DRYING).min(1.0));
            age < DRYING
        });
        self.glints.play(stage, |&place, age, stage| {
            let size = (0.3 + 0.45 * stage.flashes.brightest()) * ramp(GLINT, 0.0, age);
            let star = Glow::new(Form::Star, place, size, PALE);
            stage.canvas.glow(star.turned(0.6).with_opacity(stage.comfort.effect_opacity));
            age < GLINT
        });
    }

    fn react(&mut self, event: &Event, stage: &mut Stage) {
        let content = stage.run.content();
        let (Event::MonsterHit { monster: kind, position, .. }
        | Event::Kill { monster: kind, position, .. }) = *event
        else {
            return;
        };
        let definition = &content.monsters[kind];
        if definition.boss.is_none() && !stage.camera.sees(position, 2.0, 2.0) {
            return;
        }
        let race = &content.races[definition.race.id()];
        let colour = Vec3::from(race.debris.0);
        let spray = match race.death {
            Death::Splash => Spray::DROPS,
            Death::Sparkle => Spray::STARS,
            Death::Wilt => Spray::LEAVES,
            _ => Spray::CHUNKS,
        };
        // The more are hit at once, the less flies off each.
        let share = stage.flashes.brightest();
        let Event::Kill { facing, size, .. } = *event else {
            let place = above(position, definition.radius * 1.5);
            stage.particles.sprinkle(spray.scaled(0.8), place, colour, 1.5 * share * share);
            if matches!(event, Event::MonsterHit { critical: true, .. })
                && self.glints.len() < MOST_GLINTS
            {
                self.glints.add(place + Vec3::Y * definition.radius);
            }
            return;
        };
        let (corpse, radius) = (Corpse { kind, position, facing, size }, definition.radius * size);
        let (place, spray) = (above(position, radius), spray.scaled(0.7 + radius.min(1.3)));
        if definition.boss.is_some() {
            stage.particles.scatter(spray.at_speed(11.0, 15.0), place, colour, 50);
            stage.particles.scatter(Spray::PUFFS.scaled(2.4).at_speed(26.0, 2.0), place, DUST, 24);
            stage.particles.scatter(Spray::SPARKS.at_speed(36.0, 20.0), place, GOLD * 1.3, 60);
            return self.bosses.add(corpse);
        }
        stage.particles.sprinkle(spray, place, colour, 18.0 * radius * share);
        match race.death {
            Death::Splash if self.splats.len() < MOST_SPLATS => {
                self.splats.add((position, radius * 2.0, colour))
            }
            Death::Crumble | Death::Wilt => {
                stage.particles.sprinkle(Spray::PUFFS, place, DUST, 3.0 * share)
            }
            _ => {}
        }
        self.corpses.add(corpse);
    }
}

fn draw_corpse(corpse: &Corpse, age: f32, stage: &mut Stage) -> bool {
    let definition = &stage.run.content().monsters[corpse.kind];
    let (number, model, scale) = stage.models.of(&definition.look, definition.radius);
    let (seconds, popped) = (model.seconds("death"), (age / POP).min(1.0));
    let left = 1.0 - ramp(seconds, seconds * (1.0 + SHRINKING), age);
    let brightest = stage.flashes.brightest();
    let placement = Placement::new(above(corpse.position, 0.0), scale * corpse.size * left)
        .facing(corpse.facing)
        .posed(model.pose("death", age / seconds))
        .styled(&definition.look)
        .in_limelight(LIMELIGHT)
        .flashing(if stage.comfort.flashes { brightest * (1.0 - popped) } else { 0.0 });
    if definition.boss.is_some() {
        // It turns to gold as it falls, so that it is no longer taken for a danger.
        let gilded = placement.leaning().in_limelight(1.0).washed(GOLD, 0.6 * ramp(0.0, 0.4, age));
        stage.canvas.put(Layer::Casting, number, gilded);
    } else {
        stage.canvas.put(Layer::Crowd, number, placement);
    }
    if popped < 1.0 {
        let colour = Vec3::from(stage.run.content().races[definition.race.id()].debris.0);
        let radius = definition.radius * corpse.size;
        let (place, colour) = (above(corpse.position, 1.5 * radius), colour.lerp(Vec3::ONE, 0.5));
        let hoop = Glow::new(Form::Hoop, place, radius * (1.2 + 1.2 * popped.sqrt()), colour);
        stage.canvas.glow(hoop.with_progress(popped).with_opacity(brightest));
    }
    left > 0.0
}

/// A boss falls in a column of gold, with rays and waves that cross the screen.
fn draw_fanfare(boss: &Corpse, age: f32, stage: &mut Stage) -> bool {
    let (centre, progress) = (boss.position, (age / FANFARE).min(1.0));
    let (left, circle) = (ramp(1.0, 0.4, progress), |radius| Shape::Circle { centre, radius });
    stage.canvas.stain(centre, 6.0, Stain::Cracks, GOLD, progress);
    stage.canvas.mark(circle(12.0), Style::Rays, GOLD, 0.8, progress);
    for (delay, radius) in [(0.0, 18.0), (0.35, 12.0)] {
        let passed = ((age - delay) / 1.1).clamp(0.0, 1.0);
        stage.canvas.mark(circle(radius), Style::Ripple, GOLD, ramp(0.0, 0.02, passed), passed);
    }
    stage.canvas.column(centre, 3.0 * left, GOLD, 0.75 * left);
    stage.canvas.lamp(centre, 14.0, GOLD, left);
    let stars = stage.particles.about(45.0 * left * stage.clock.seconds);
    stage.particles.scatter(
        Spray::STARS.scaled(1.5).at_speed(14.0, 26.0),
        above(centre, 2.0),
        GOLD * 1.4,
        stars,
    );
    age < FANFARE
}
