//! Ordinary monsters, and what hits and deaths look like on any monster.

use super::{
    DANGER, Fleeting, GOLD, Layer, Model, Placement, Stage, above, canvas::Style, danger,
    model::Pose, ramp,
};
use glam::{Vec2, Vec3};
use gv_rules::{
    content::{self, Action, Id},
    geometry::Shape,
    run::{self, Event, Monster},
};

/// The share of an attack's clip that comes before its strike.
const STRIKE: f32 = 0.6;
/// Seconds.
const FLINCH: f32 = 0.22;
const FLASH: f32 = 0.12;
const SINKING: f32 = 0.25;

struct Corpse {
    kind: Id<content::Monster>,
    position: Vec2,
    facing: Vec2,
    size: f32,
}

#[derive(Default)]
pub(super) struct HordeView {
    corpses: Fleeting<Corpse>,
}

/// The clip that a monster's state calls for, and its pose in it.
pub(super) fn pose<'a>(monster: &Monster, model: &Model, stage: &Stage<'a>) -> (&'a str, Pose) {
    let definition = &stage.run.content().monsters[monster.kind];
    let once = |clip, share| (clip, model.pose(clip, share));
    if let Some(assault) = &monster.assault {
        let (pattern, progress) =
            (&definition.attacks[assault.pattern], stage.progress(assault.began, assault.ends));
        let lasts = matches!(
            pattern.action,
            Action::Lunge { .. } | Action::Charge { .. } | Action::Beam { .. }
        );
        let acted = if lasts { (1.0 + STRIKE) / 2.0 } else { STRIKE };
        let (from, to) = match assault.stage {
            run::Stage::WindUp => (0.0, STRIKE),
            run::Stage::Act => (STRIKE, acted),
            run::Stage::Recover => (acted, 1.0),
            run::Stage::Stagger => return once("stagger", progress),
        };
        return once(&pattern.id, from + (to - from) * progress);
    }
    let flinch =
        monster.last_hit.map(|tick| stage.since(tick) / FLINCH).filter(|share| *share < 1.0);
    match (&definition.boss, flinch) {
        (Some(boss), _) if stage.run.now() <= monster.risen => {
            once(&boss.entrance.clip, stage.progress(monster.born, monster.risen))
        }
        (None, Some(share)) => once("hit", share),
        _ => {
            let clip = if monster.position.distance_squared(monster.previous) > 2e-5 {
                "move"
            } else {
                "idle"
            };
            // Each has its own phase, so that a crowd doesn't hop as one.
            (clip, model.looped(clip, stage.time + (monster.serial % 97) as f32 * 0.137))
        }
    }
}

/// Adds the colours of its effects, and a flash of this `strength` when it is hit.
pub(super) fn marked(
    placement: Placement,
    monster: &Monster,
    strength: f32,
    stage: &Stage,
) -> Placement {
    let content = stage.run.content();
    let flash = monster.last_hit.map_or(0.0, |tick| 1.0 - stage.since(tick) / FLASH);
    let placement =
        placement.styled(&content.monsters[monster.kind].look).washed(Vec3::ONE, flash * strength);
    monster
        .effect_colour(content)
        .map_or(placement, |colour| placement.washed(colour.0.into(), 0.3 * strength))
}

impl HordeView {
    pub(super) fn draw(&mut self, stage: &mut Stage) {
        stage.events.iter().for_each(|event| self.react(event, stage));
        for monster in stage.run.monsters().iter().filter(|monster| monster.lair.is_none()) {
            danger::draw_telegraph(monster, stage);
            if stage.camera.sees(monster.position, monster.radius + 0.7, 3.0 * monster.radius) {
                draw_monster(monster, stage);
            }
        }
        self.corpses.play(stage, draw_corpse);
    }

    fn react(&mut self, event: &Event, stage: &mut Stage) {
        let content = stage.run.content();
        let debris = |kind: Id<content::Monster>| {
            content.races[content.monsters[kind].race.id()].debris.0.into()
        };
        match *event {
            Event::MonsterHit { monster, position, critical, .. }
                if stage.camera.sees(position, 1.0, 1.0) =>
            {
                let place = above(position, content.monsters[monster].radius * 1.5);
                stage.particles.scatter_debris(place, debris(monster), 1, 1.0);
                stage.particles.scatter_sparks(
                    place,
                    Vec3::ONE,
                    if critical { 7 } else { 0 },
                    Vec2::new(10.0, 5.0),
                );
            }
            Event::Kill { monster: kind, position, facing, size, .. }
                if stage.camera.sees(position, 4.0, 4.0) =>
            {
                let radius = content.monsters[kind].radius * size;
                stage.particles.scatter_debris(
                    above(position, radius),
                    debris(kind),
                    (radius * 12.0) as usize,
                    0.7 + radius,
                );
                self.corpses.add(Corpse { kind, position, facing, size });
                if content.monsters[kind].boss.is_some() {
                    stage.particles.scatter_sparks(
                        above(position, radius),
                        GOLD,
                        90,
                        Vec2::new(30.0, 18.0),
                    );
                }
            }
            _ => {}
        }
    }
}

fn draw_monster(monster: &Monster, stage: &mut Stage) {
    let (content, definition) = (stage.run.content(), &stage.run.content().monsters[monster.kind]);
    let (number, model, scale) = stage.models.of(&definition.look, definition.radius);
    let scale = scale * monster.size(content);
    let ground = stage.between(monster.previous, monster.position);
    let risen = if monster.risen > monster.born {
        ramp(0.0, 1.0, stage.progress(monster.born, monster.risen))
    } else {
        1.0
    };
    // The one about to strike must stand out among a hundred others.
    let winding = monster.assault.as_ref().filter(|assault| assault.stage == run::Stage::WindUp);
    let menace =
        winding.map_or(0.0, |assault| 0.5 + 0.5 * stage.progress(assault.began, assault.ends));
    let placement = Placement::new(
        above(ground, (risen - 1.0) * model.height * scale),
        scale * (1.0 + 0.2 * menace),
    )
    .facing(monster.facing)
    .posed(pose(monster, model, stage).1)
    .washed(DANGER, 0.7 * menace);
    stage.canvas.put(Layer::Plain, number, marked(placement, monster, 0.85, stage));
    stage.canvas.shadow(ground + Vec2::new(0.15, -0.05), monster.radius * 1.45 * risen);
    if let Some((affix, elites)) = monster.affix.zip(content.rules.elites.as_ref()) {
        // An elite's ring is also its HP.
        let colour = content.effects[elites.affixes[affix].effect.id()].colour.unwrap_or_default();
        let ring = Shape::Circle { centre: ground, radius: monster.radius + 0.4 };
        stage.canvas.mark(ring, Style::Ring, colour.0.into(), 1.0, monster.hp / monster.max_hp);
    }
}

fn draw_corpse(corpse: &Corpse, age: f32, stage: &mut Stage) -> bool {
    let definition = &stage.run.content().monsters[corpse.kind];
    let (number, model, scale) = stage.models.of(&definition.look, definition.radius);
    let seconds = model.seconds("death");
    let left = 1.0 - ramp(seconds, seconds * (1.0 + SINKING), age);
    let placement = Placement::new(above(corpse.position, 0.0), scale * corpse.size * left)
        .facing(corpse.facing)
        .posed(model.pose("death", age / seconds))
        .styled(&definition.look)
        .washed(Vec3::ONE, 0.85 * (1.0 - age / FLASH));
    stage.canvas.put(Layer::Plain, number, placement);
    left > 0.0
}
