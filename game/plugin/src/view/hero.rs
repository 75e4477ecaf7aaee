//! The hero, the ring at the hero's feet, and the moments that are the hero's own.

use super::{
    DANGER, Fleeting, GOLD, Layer, Model, PALE, Placement, Stage, above, animator::Animator,
    canvas::Style, model::Pose,
};
use glam::{Vec2, Vec3};
use gv_rules::{
    geometry::Shape,
    run::Event,
    time::{seconds, ticks},
};

/// Radians a second.
const TURNING: f32 = 20.0;
/// Seconds.
const FLINCH: f32 = 0.25;
const AFTERIMAGE: f32 = 0.3;
const BURST: f32 = 0.5;
/// Metres between afterimages.
const AFTERIMAGE_SPACING: f32 = 1.1;

/// A wave of light around a place.
#[derive(Clone, Debug)]
struct Burst {
    centre: Vec2,
    radius: f32,
    colour: Vec3,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct HeroView {
    animator: Animator,
    /// Seconds of the running clip, which follows the distance covered.
    stride: f32,
    seconds_dead: f32,
    afterimages: Fleeting<Placement>,
    last_afterimage: Vec2,
    bursts: Fleeting<Burst>,
}

impl HeroView {
    pub(crate) fn draw(&mut self, stage: &mut Stage) {
        if stage.is_new_run {
            *self = Self::default();
        }
        stage.events.iter().for_each(|event| self.react(event, stage));
        let (hero, ground, seconds) =
            (stage.run.hero(), stage.hero_position(), stage.clock.seconds);
        let look = &stage.run.content().heroes[hero.kind].look;
        let (number, model, scale) = stage.models.of(look, hero.radius);
        let (clip, pose) = self.pose(model, stage);
        let hurt = hero
            .last_hit
            .filter(|_| !hero.is_dead())
            .map_or(0.0, |(tick, _)| 1.0 - stage.since(tick) / (1.6 * FLINCH));
        let placement = Placement::new(above(ground, 0.0), scale)
            .facing(self.animator.facing(hero.facing, TURNING, seconds))
            .posed(self.animator.pose(clip, pose, seconds))
            .styled(look);
        let placement = hero
            .effect_colour(stage.run.content())
            .map_or(placement, |it| placement.washed(it.0.into(), 0.3));
        stage.canvas.put(Layer::Hero, number, placement.washed(DANGER, 0.8 * hurt));
        stage.canvas.shadow(ground, hero.radius * 1.5);
        if let Some(dodge) = hero
            .dodge
            .as_ref()
            .filter(|_| ground.distance(self.last_afterimage) > AFTERIMAGE_SPACING)
        {
            self.afterimages.add(placement.washed(PALE, if dodge.is_perfect { 0.9 } else { 0.4 }));
            self.last_afterimage = ground;
        }
        self.afterimages.play(stage, |placement, age, stage| {
            stage.canvas.put(
                Layer::Ghost,
                number,
                placement.with_opacity(0.55 * (1.0 - age / AFTERIMAGE).max(0.0)),
            );
            age < AFTERIMAGE
        });
        self.bursts.play(stage, draw_burst);
        if !hero.is_dead() {
            draw_ring(ground, stage);
        }
    }

    fn pose(&mut self, model: &Model, stage: &Stage) -> (&'static str, Pose) {
        let (hero, content) = (stage.run.hero(), stage.run.content());
        let once = |clip, share| (clip, model.pose(clip, share));
        let pace = hero.velocity().length() / content.heroes[hero.kind].stats.speed.max(0.1);
        let flinch =
            hero.last_hit.map(|(tick, _)| stage.since(tick) / FLINCH).filter(|share| *share < 1.0);
        if hero.is_dead() {
            self.seconds_dead += stage.clock.seconds;
            once("death", self.seconds_dead / model.seconds("death"))
        } else if let Some(dodge) = &hero.dodge {
            once(
                "dodge",
                stage.progress(dodge.began, dodge.began + ticks(content.rules.dodge.duration)),
            )
        } else if let Some(share) = flinch {
            once("hit", share)
        } else if pace > 0.05 {
            self.stride += stage.clock.seconds * pace;
            ("move", model.looped("move", self.stride))
        } else {
            ("idle", model.looped("idle", stage.time))
        }
    }

    fn react(&mut self, event: &Event, stage: &mut Stage) {
        let centre = stage.hero_position();
        let (radius, colour, sparks) = match *event {
            Event::PerfectDodge { riposte: true } => (7.0, PALE, 50),
            Event::PerfectDodge { riposte: false } => (4.0, PALE, 26),
            Event::Combo { .. } => (9.0, GOLD, 80),
            Event::Pick { .. } => (2.2, Vec3::new(0.5, 1.0, 0.85), 14),
            Event::HeroHit { shielded: true, .. } | Event::ShieldUp => (1.4, Vec3::ONE, 6),
            Event::HeroHit { .. } => {
                return stage.particles.scatter_sparks(
                    above(centre, 1.0),
                    DANGER,
                    12,
                    Vec2::new(10.0, 6.0),
                );
            }
            Event::Dodge => {
                return stage.particles.scatter_debris(
                    above(centre, 0.1),
                    Vec3::new(0.9, 0.88, 0.75),
                    5,
                    0.7,
                );
            }
            _ => return,
        };
        self.bursts.add(Burst { centre, radius, colour });
        stage.particles.scatter_sparks(
            above(centre, 0.8),
            colour,
            sparks,
            Vec2::new(radius * 4.5, 6.0),
        );
    }
}

fn draw_burst(&Burst { centre, radius, colour }: &Burst, age: f32, stage: &mut Stage) -> bool {
    let (circle, progress) = (Shape::Circle { centre, radius }, (age / BURST).min(1.0));
    stage.canvas.mark(circle, Style::Pool, colour, 0.8, progress);
    stage.canvas.mark(circle, Style::Ripple, colour, 1.0, progress);
    age < BURST
}

/// It fills as the riposte charges, and shines when that is ready.
fn draw_ring(centre: Vec2, stage: &mut Stage) {
    let (hero, rules) = (stage.run.hero(), &stage.run.content().rules.perfect_dodge);
    let waiting = seconds(hero.focus.riposte_ready.saturating_sub(stage.run.now()));
    let charge = 1.0 - waiting / rules.riposte_charge.max(0.01);
    let circle = |radius| Shape::Circle { centre, radius };
    if waiting == 0.0 {
        stage.canvas.mark(circle(1.6), Style::Pool, PALE, 0.75, 0.0);
    }
    stage.canvas.mark(
        circle(0.95),
        Style::Ring,
        if waiting == 0.0 { Vec3::ONE } else { PALE },
        1.0,
        charge,
    );
    if hero.shield > 0.0 {
        stage.canvas.spark(above(centre, 1.0), 1.3, PALE, 0.22);
    }
}
