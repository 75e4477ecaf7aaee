//! Floating damage numbers. Nearby hits merge into one number, more readily the more numbers there
//! are, and no two numbers overlap on the screen.

use crate::{
    camera::Camera,
    draw_list::{Digit, GLYPHS},
    frame_input::Viewpoint,
    maths::ramp,
    palette::PALE,
    view::{actors::displacement, context::ViewContext},
};
use glam::{Vec2, Vec3, Vec3Swizzles};
use gv_rules::run::Event;

/// The limits on simultaneous plain numbers, and on those of each other kind.
const MAX_PLAIN: usize = 4;
const MAX_LARGE: usize = 2;
/// How long a number takes in further hits, and how long it is shown, in seconds.
const MERGE_SECONDS: f32 = 0.4;
const LIFETIME: f32 = 0.8;
/// The distance within which hits merge, in metres: with no numbers shown, and with the maximum.
const MERGE_DISTANCE: (f32, f32) = (1.2, 4.5);
/// The height at which the hero's damage numbers start, in metres.
const HERO_DAMAGE_HEIGHT: f32 = 4.6;
/// A number that has shrunk to this share of its size is not drawn.
const MIN_VISIBILITY: f32 = 0.8;
/// How far beside a boss its numbers start, in metres.
const BOSS_MARGIN: f32 = 0.8;
/// The distance from one digit to the next, in ems.
const ADVANCE: f32 = 0.54;
/// The space that a number keeps clear, in ems: beyond either end, and above and below its middle.
const CLEARANCE: Vec2 = Vec2::new(0.55, 0.52);

/// The kinds of number, in rising priority.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Plain,
    Critical,
    /// Damage to the hero.
    HeroDamage,
}

#[derive(Debug)]
struct Number {
    kind: Kind,
    ground: Vec2,
    height: f32,
    amount: f32,
    age: f32,
}

#[derive(Default)]
pub(crate) struct DamageNumbers {
    shown: Vec<Number>,
    /// Damage over time that the hero has taken, but that is still too small to show.
    pending_damage: f32,
}

impl DamageNumbers {
    fn add(&mut self, kind: Kind, ground: Vec2, height: f32, amount: f32) {
        let max = if kind == Kind::Plain { MAX_PLAIN } else { MAX_LARGE };
        let is_full = self.shown.iter().filter(|number| number.kind == kind).count() == max;
        let reach = MERGE_DISTANCE.0
            + (MERGE_DISTANCE.1 - MERGE_DISTANCE.0)
                * (self.shown.len() as f32 / MAX_PLAIN as f32).min(1.0);
        let away = |number: &Number| number.ground.distance(ground);
        let nearest = (self.shown.iter_mut())
            .filter(|it| it.kind == kind && (is_full || it.age < MERGE_SECONDS && away(it) < reach))
            .min_by(|a, b| away(a).total_cmp(&away(b)));
        match nearest {
            Some(number) => number.amount += amount,
            None => self.shown.push(Number { kind, ground, height, amount, age: 0.0 }),
        }
    }

    fn advance(&mut self, seconds: f32) {
        self.shown.retain_mut(|number| {
            number.age += seconds;
            number.age < LIFETIME
        });
    }

    /// Resolves overlaps. The newer number merges into the older one if they are of one kind, and
    /// otherwise the one of lower priority is removed.
    fn resolve_overlaps(&mut self, camera: &Camera) {
        while let Some((older, newer)) = self.find_overlap(camera) {
            let [kind, other] = [older, newer].map(|nth| self.shown[nth].kind);
            if kind == other {
                self.shown[older].amount += self.shown[newer].amount;
            }
            self.shown.remove(if kind < other { older } else { newer });
        }
    }

    fn find_overlap(&self, camera: &Camera) -> Option<(usize, usize)> {
        let boxes: Vec<_> = self.shown.iter().map(|number| number.bounds(camera)).collect();
        let mut pairs = (0..boxes.len()).flat_map(|newer| (0..newer).map(move |it| (it, newer)));
        pairs.find(|&(older, newer)| overlap(boxes[older], boxes[newer]))
    }

    pub(crate) fn draw(&mut self, ctx: &mut ViewContext) {
        // On the title screen, numbers would drift into the text.
        if ctx.viewpoint == Viewpoint::Title {
            return self.shown.clear();
        }
        self.advance(ctx.clock.seconds);
        for event in ctx.events {
            match *event {
                Event::MonsterHit { monster, position, damage, critical, .. }
                    if damage > 0.0
                        && ctx.accessibility.damage_numbers
                        && ctx.camera.sees(position, 0.0, 0.0) =>
                {
                    let definition = &ctx.run.content().monsters[monster];
                    let position = displacement::place_of(definition, position, ctx);
                    let (_, model, scale) = ctx.models.of(&definition.look, definition.radius);
                    let kind = if critical { Kind::Critical } else { Kind::Plain };
                    let (ground, height) = if definition.boss.is_some() {
                        // A boss is hit all the time, so its numbers keep off its face.
                        let side = (position.x - ctx.hero_position().x).signum();
                        let aside = Vec2::X * side * (model.radius * scale + BOSS_MARGIN);
                        (position + aside, model.height * scale / 2.0)
                    } else {
                        (position, model.height * scale)
                    };
                    self.add(kind, ground, height, damage);
                }
                Event::HeroHit { damage, .. } if damage > 0.0 => {
                    self.add(Kind::HeroDamage, ctx.hero_position(), HERO_DAMAGE_HEIGHT, damage);
                }
                Event::HeroHurt { damage, .. } => {
                    self.pending_damage += damage;
                    if self.pending_damage >= 1.0 {
                        let lost = std::mem::take(&mut self.pending_damage);
                        self.add(Kind::HeroDamage, ctx.hero_position(), HERO_DAMAGE_HEIGHT, lost);
                    }
                }
                _ => {}
            }
        }
        let camera = ctx.camera;
        self.resolve_overlaps(camera);
        for number in &self.shown {
            let visibility =
                number.visibility(ctx.hero_position(), camera) * number.hud_fade(camera);
            // A faded number looks like a stain, so it shrinks away instead.
            if visibility > MIN_VISIBILITY {
                ctx.draw_list.digits.extend(number.digits(visibility, camera));
            }
        }
    }
}

/// Whether two boxes overlap. Each is given as its minimum and maximum corners.
fn overlap([low, high]: [Vec2; 2], [other_low, other_high]: [Vec2; 2]) -> bool {
    low.cmplt(other_high).all() && other_low.cmplt(high).all()
}

impl Number {
    fn text(&self) -> String {
        let sign = if self.kind == Kind::HeroDamage { "-" } else { "" };
        match self.amount.round().max(1.0) as u64 {
            whole @ ..10_000 => format!("{sign}{whole}"),
            whole @ ..10_000_000 => format!("{sign}{}k", whole / 1000),
            whole => format!("{sign}{}M", (whole / 1_000_000).min(99_999)),
        }
    }

    fn anchor(&self, camera: &Camera) -> Vec3 {
        let rise = 1.0 - (1.0 - self.age / LIFETIME).powi(3);
        // A critical number starts higher, clear of the plain number from the same attack.
        let lift = if self.kind == Kind::Critical { 1.2 } else { 0.2 };
        camera.relief().above(self.ground, self.height) + camera.up() * (lift + rise)
    }

    /// Returns the font size, in metres.
    fn em(&self) -> f32 {
        let pop = 1.0 + 0.2 * ramp(0.16, 0.03, self.age)
            - 0.15 * ramp(LIFETIME * 0.7, LIFETIME, self.age);
        pop * if self.kind == Kind::Plain { 0.55 } else { 0.7 }
    }

    /// Returns the box that the number needs, in normalised device coordinates.
    fn bounds(&self, camera: &Camera) -> [Vec2; 2] {
        let half_width = self.text().len() as f32 * ADVANCE / 2.0 + CLEARANCE.x;
        let corner = (camera.right() * half_width + camera.up() * CLEARANCE.y) * self.em();
        [-corner, corner]
            .map(|it| camera.view_projection().project_point3(self.anchor(camera) + it).xy())
    }

    fn visibility(&self, hero: Vec2, camera: &Camera) -> f32 {
        // Numbers fade near the hero, where the player needs to see telegraphs.
        let from_hero =
            (self.anchor(camera) - camera.relief().above(hero, 1.8)).reject_from(camera.forward());
        let hero_fade =
            if self.kind == Kind::HeroDamage { 1.0 } else { ramp(3.0, 3.3, from_hero.length()) };
        hero_fade * ramp(LIFETIME, LIFETIME * 0.92, self.age)
    }

    /// Returns the factor that hides a number before it reaches the clock, the bosses' bars
    /// or the frame's sides.
    fn hud_fade(&self, camera: &Camera) -> f32 {
        let [low, high] = self.bounds(camera);
        ramp(0.72, 0.6, high.y) * ramp(-0.8, -0.68, low.y) * ramp(0.86, 0.76, high.x.max(-low.x))
    }

    fn digits(&self, visibility: f32, camera: &Camera) -> Vec<Digit> {
        let (colour, slant) = match self.kind {
            Kind::Plain => (Vec3::ONE, 0.0),
            Kind::Critical => (PALE * Vec3::new(0.7, 1.08, 1.0), 0.2),
            Kind::HeroDamage => (Vec3::new(1.0, 0.42, 0.25), 0.0),
        };
        let text = self.text();
        let digit = |(nth, glyph)| {
            let wide = if glyph == 'M' { 0.18 } else { 0.0 };
            Digit {
                anchor: self.anchor(camera).into(),
                em: self.em() * visibility,
                colour: colour.extend(1.0).into(),
                offset: (nth as f32 - (text.len() - 1) as f32 / 2.0) * ADVANCE + wide,
                glyph: GLYPHS.find(glyph).unwrap_or(0) as f32,
                slant,
            }
        };
        text.chars().enumerate().map(digit).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maths::hash3;
    use gv_rules::geometry::sunflower;

    fn amounts(numbers: &DamageNumbers) -> Vec<f32> {
        numbers.shown.iter().map(|number| number.amount).collect()
    }

    #[test]
    fn hits_merge_only_when_they_are_near_recent_and_of_one_kind() {
        let mut numbers = DamageNumbers::default();
        numbers.add(Kind::Plain, Vec2::ZERO, 1.0, 10.0);
        numbers.add(Kind::Plain, Vec2::X, 1.0, 5.0);
        numbers.add(Kind::Plain, Vec2::X * 6.0, 1.0, 7.0);
        numbers.add(Kind::Critical, Vec2::ZERO, 1.0, 20.0);
        numbers.advance(MERGE_SECONDS);
        numbers.add(Kind::Plain, Vec2::ZERO, 1.0, 3.0);
        assert_eq!(amounts(&numbers), [15.0, 7.0, 20.0, 3.0]);
        numbers.advance(LIFETIME);
        assert!(numbers.shown.is_empty());
    }

    #[test]
    fn a_thousand_hits_make_a_few_numbers_that_add_up_to_them() {
        let mut numbers = DamageNumbers::default();
        (0..1000).for_each(|nth| numbers.add(Kind::Plain, sunflower(nth, 1.0), 1.0, 3.0));
        assert_eq!(numbers.shown.len(), MAX_PLAIN);
        assert_eq!(amounts(&numbers).iter().sum::<f32>(), 3000.0);
    }

    fn camera() -> Camera {
        Camera::over(Vec3::ZERO, Vec2::new(1280.0, 720.0), &Default::default())
    }

    /// Returns the screen box of a glyph with its outline, and half a space on either side.
    fn glyph_bounds(digit: &Digit, camera: &Camera) -> [Vec2; 2] {
        [-1.0, 1.0].map(|side| {
            let corner = camera.right() * (digit.offset + side * 0.6) + camera.up() * side * 0.5;
            camera
                .view_projection()
                .project_point3(Vec3::from(digit.anchor) + corner * digit.em)
                .xy()
        })
    }

    #[test]
    fn no_two_numbers_touch_in_any_frame_of_a_hail_of_hits() {
        let (mut numbers, camera, mut max) = (DamageNumbers::default(), &camera(), 0);
        for frame in 0..600 {
            numbers.advance(1.0 / 60.0);
            for hit in 3 * frame..3 * frame + 3 {
                let ([x, y, height], [power, ..]) = (hash3(hit), hash3(!hit));
                let kind =
                    [Kind::Plain, Kind::Critical, Kind::Plain, Kind::HeroDamage][hit as usize % 4];
                numbers.add(
                    kind,
                    Vec2::new(x, y) * 7.0,
                    3.0 + 2.0 * height,
                    1e4_f32.powf(1.0 + power),
                );
            }
            numbers.resolve_overlaps(camera);
            max = max.max(numbers.shown.len());
            let glyphs: Vec<_> =
                numbers.shown.iter().flat_map(|it| it.digits(1.0, camera)).collect();
            for (a, b) in glyphs.iter().flat_map(|a| glyphs.iter().map(move |b| (a, b))) {
                let touch = overlap(glyph_bounds(a, camera), glyph_bounds(b, camera));
                assert!(a.anchor == b.anchor || !touch, "frame {frame}: {:?}", numbers.shown);
            }
        }
        assert!(max >= MAX_PLAIN, "only {max} were ever shown");
    }

    #[test]
    fn criticals_side_by_side_add_up_and_hero_damage_outlasts_what_it_touches() {
        let mut numbers = DamageNumbers::default();
        numbers.add(Kind::Critical, Vec2::ZERO, 1.0, 1000.0);
        numbers.add(Kind::Critical, Vec2::X * 2.5, 1.0, 2000.0);
        numbers.add(Kind::Plain, Vec2::X * 9.0, 1.0, 7.0);
        numbers.add(Kind::HeroDamage, Vec2::X * 9.0, 1.0, 12.0);
        assert_eq!(numbers.shown.len(), 4);
        numbers.resolve_overlaps(&camera());
        assert_eq!(amounts(&numbers), [3000.0, 12.0]);
    }

    #[test]
    fn any_amount_is_written_briefly_with_known_glyphs() {
        let text = |kind, amount| {
            Number { kind, ground: Vec2::ZERO, height: 0.0, amount, age: 0.0 }.text()
        };
        let written = [0.2, 9999.4, 9999.5, 2.5e7, f32::INFINITY].map(|it| text(Kind::Plain, it));
        assert_eq!(written, ["1", "9999", "10k", "25M", "99999M"]);
        assert_eq!(text(Kind::HeroDamage, 12.0), "-12");
        assert!(written.concat().chars().all(|glyph| GLYPHS.contains(glyph)));
    }
}
