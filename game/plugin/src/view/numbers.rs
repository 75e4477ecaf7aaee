//! Damage numbers. Hits that land close together add up in one, the more so the more there are.

use super::{Camera, Digit, PALE, Stage, above, ramp};
use glam::{Vec2, Vec3};
use gv_rules::run::Event;

/// All that a number is written with.
pub(crate) const GLYPHS: &str = "0123456789kM-";
/// Plain numbers at once, and those of each larger kind.
const MOST: usize = 10;
const MOST_LARGE: usize = 4;
/// Seconds for which a number takes in further hits, and for which it is seen.
const MERGING: f32 = 0.4;
const LIFE: f32 = 0.8;
/// Metres within which hits merge: with no other number about, and with the most.
const REACH: (f32, f32) = (1.2, 4.5);
/// Ems from one digit to the next.
const ADVANCE: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Plain,
    Critical,
    /// The hero's own.
    Wound,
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
pub(super) struct Numbers(Vec<Number>);

impl Numbers {
    fn add(&mut self, kind: Kind, ground: Vec2, height: f32, amount: f32) {
        let most = if kind == Kind::Plain { MOST } else { MOST_LARGE };
        let is_full = self.0.iter().filter(|number| number.kind == kind).count() == most;
        let reach = REACH.0 + (REACH.1 - REACH.0) * (self.0.len() as f32 / MOST as f32).min(1.0);
        let away = |number: &Number| number.ground.distance(ground);
        let nearest = (self.0.iter_mut())
            .filter(|it| it.kind == kind && (is_full || it.age < MERGING && away(it) < reach))
            .min_by(|a, b| away(a).total_cmp(&away(b)));
        match nearest {
            Some(number) => number.amount += amount,
            None => self.0.push(Number { kind, ground, height, amount, age: 0.0 }),
        }
    }

    fn pass(&mut self, seconds: f32) {
        self.0.retain_mut(|number| {
            number.age += seconds;
            number.age < LIFE
        });
    }

    pub(super) fn draw(&mut self, stage: &mut Stage) {
        if !stage.comfort.damage_numbers {
            return self.0.clear();
        }
        self.pass(stage.clock.seconds);
        for event in stage.events {
            match *event {
                Event::MonsterHit { monster, position, damage, critical, .. }
                    if damage > 0.0 && stage.camera.sees(position, 0.0, 0.0) =>
                {
                    let definition = &stage.run.content().monsters[monster];
                    let (_, model, scale) = stage.models.of(&definition.look, definition.radius);
                    let kind = if critical { Kind::Critical } else { Kind::Plain };
                    self.add(kind, position, model.height * scale, damage);
                }
                Event::HeroHit { damage, .. } if damage > 0.0 => {
                    self.add(Kind::Wound, stage.hero_position(), 3.4, damage);
                }
                _ => {}
            }
        }
        for kind in [Kind::Plain, Kind::Critical, Kind::Wound] {
            self.0.iter().filter(|it| it.kind == kind).for_each(|it| it.draw(stage));
        }
    }
}

impl Number {
    fn text(&self) -> String {
        let sign = if self.kind == Kind::Wound { "-" } else { "" };
        match self.amount.round().max(1.0) as u64 {
            whole @ ..10_000 => format!("{sign}{whole}"),
            whole @ ..10_000_000 => format!("{sign}{}k", whole / 1000),
            whole => format!("{sign}{}M", (whole / 1_000_000).min(99_999)),
        }
    }

    fn draw(&self, stage: &mut Stage) {
        let (size, colour, slant) = match self.kind {
            Kind::Plain => (0.5, Vec3::ONE, 0.0),
            Kind::Critical => (0.84, PALE * Vec3::new(0.7, 1.08, 1.0), 0.2),
            Kind::Wound => (0.85, Vec3::new(1.0, 0.42, 0.25), 0.0),
        };
        let pop = 1.0 + 0.5 * ramp(0.16, 0.03, self.age) - 0.4 * ramp(LIFE * 0.7, LIFE, self.age);
        let rise = 1.0 - (1.0 - self.age / LIFE).powi(3);
        // A critical stands clear of the plain number from the same blow.
        let lift = if self.kind == Kind::Critical { 0.95 } else { 0.2 };
        let anchor = above(self.ground, self.height) + Camera::up() * (lift + rise);
        // The space round the hero is for reading danger.
        let from_hero = (anchor - above(stage.hero_position(), 0.8)).reject_from(Camera::sight());
        let clearing =
            if self.kind == Kind::Wound { 1.0 } else { ramp(1.0, 2.4, from_hero.length()) };
        let colour = colour.extend(clearing * ramp(LIFE, LIFE * 0.8, self.age)).into();
        let text = self.text();
        for (nth, glyph) in text.chars().enumerate() {
            let wide = if glyph == 'M' { 0.18 } else { 0.0 };
            stage.canvas.digits.push(Digit {
                anchor: anchor.into(),
                em: size * pop,
                colour,
                offset: (nth as f32 - (text.len() - 1) as f32 / 2.0) * ADVANCE + wide,
                glyph: GLYPHS.find(glyph).unwrap_or(0) as f32,
                slant,
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gv_rules::geometry::sunflower;

    fn amounts(numbers: &Numbers) -> Vec<f32> {
        numbers.0.iter().map(|number| number.amount).collect()
    }

    #[test]
    fn hits_merge_only_when_they_are_near_recent_and_of_one_kind() {
        let mut numbers = Numbers::default();
        numbers.add(Kind::Plain, Vec2::ZERO, 1.0, 10.0);
        numbers.add(Kind::Plain, Vec2::X, 1.0, 5.0);
        numbers.add(Kind::Plain, Vec2::X * 6.0, 1.0, 7.0);
        numbers.add(Kind::Critical, Vec2::ZERO, 1.0, 20.0);
        numbers.pass(MERGING);
        numbers.add(Kind::Plain, Vec2::ZERO, 1.0, 3.0);
        assert_eq!(amounts(&numbers), [15.0, 7.0, 20.0, 3.0]);
        numbers.pass(LIFE);
        assert!(numbers.0.is_empty());
    }

    #[test]
    fn a_thousand_hits_make_a_few_numbers_that_add_up_to_them() {
        let mut numbers = Numbers::default();
        (0..1000).for_each(|nth| numbers.add(Kind::Plain, sunflower(nth, 1.0), 1.0, 3.0));
        assert_eq!(numbers.0.len(), MOST);
        assert_eq!(amounts(&numbers).iter().sum::<f32>(), 3000.0);
    }

    #[test]
    fn any_amount_is_written_briefly_with_known_glyphs() {
        let text = |kind, amount| {
            Number { kind, ground: Vec2::ZERO, height: 0.0, amount, age: 0.0 }.text()
        };
        let written = [0.2, 9999.4, 9999.5, 2.5e7, f32::INFINITY].map(|it| text(Kind::Plain, it));
        assert_eq!(written, ["1", "9999", "10k", "25M", "99999M"]);
        assert_eq!(text(Kind::Wound, 12.0), "-12");
        assert!(written.concat().chars().all(|glyph| GLYPHS.contains(glyph)));
    }
}
