//! Damage numbers. Hits that land close together add up in one, the more so the more there are,
//! and no two ever touch on the screen.

use crate::{
    camera::Camera,
    draw_list::{Digit, GLYPHS},
    frame_input::Viewpoint,
    maths::{above, ramp},
    palette::PALE,
    view::stage::Stage,
};
use glam::{Vec2, Vec3, Vec3Swizzles};
use gv_rules::run::Event;

/// Plain numbers at once, and those of each larger kind.
const MOST: usize = 7;
const MOST_LARGE: usize = 3;
/// Seconds for which a number takes in further hits, and for which it is seen.
const MERGING: f32 = 0.4;
const LIFE: f32 = 0.8;
/// Metres within which hits merge: with no other number about, and with the most.
const REACH: (f32, f32) = (1.2, 4.5);
/// Metres above the ground at which the hero's own numbers start.
const WOUND_HEIGHT: f32 = 3.4;
/// Ems from one digit to the next.
const ADVANCE: f32 = 0.6;
/// Ems that a number keeps clear: beyond either end, and above and below its middle.
const CLEARANCE: Vec2 = Vec2::new(0.5, 0.52);

/// The later, the more it matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
pub(crate) struct Numbers {
    shown: Vec<Number>,
    /// HP that the hero has lost in amounts too small to be written yet.
    unwritten: f32,
}

impl Numbers {
    fn add(&mut self, kind: Kind, ground: Vec2, height: f32, amount: f32) {
        let most = if kind == Kind::Plain { MOST } else { MOST_LARGE };
        let is_full = self.shown.iter().filter(|number| number.kind == kind).count() == most;
        let reach =
            REACH.0 + (REACH.1 - REACH.0) * (self.shown.len() as f32 / MOST as f32).min(1.0);
        let away = |number: &Number| number.ground.distance(ground);
        let nearest = (self.shown.iter_mut())
            .filter(|it| it.kind == kind && (is_full || it.age < MERGING && away(it) < reach))
            .min_by(|a, b| away(a).total_cmp(&away(b)));
        match nearest {
            Some(number) => number.amount += amount,
            None => self.shown.push(Number { kind, ground, height, amount, age: 0.0 }),
        }
    }

    fn pass(&mut self, seconds: f32) {
        self.shown.retain_mut(|number| {
            number.age += seconds;
            number.age < LIFE
        });
    }

    /// Of two that touch, the newer joins the older, or the lesser kind gives way.
    fn part(&mut self, camera: &Camera) {
        while let Some((older, newer)) = self.touching(camera) {
            let [kind, other] = [older, newer].map(|nth| self.shown[nth].kind);
            if kind == other {
                self.shown[older].amount += self.shown[newer].amount;
            }
            self.shown.remove(if kind < other { older } else { newer });
        }
    }

    fn touching(&self, camera: &Camera) -> Option<(usize, usize)> {
        let boxes: Vec<_> = self.shown.iter().map(|number| number.room(camera)).collect();
        let mut pairs = (0..boxes.len()).flat_map(|newer| (0..newer).map(move |it| (it, newer)));
        pairs.find(|&(older, newer)| overlap(boxes[older], boxes[newer]))
    }

    pub(crate) fn draw(&mut self, stage: &mut Stage) {
        // Behind the title they would stray into its words.
        if stage.viewpoint == Viewpoint::Title {
            return self.shown.clear();
        }
        self.pass(stage.clock.seconds);
        for event in stage.events {
            match *event {
                Event::MonsterHit { monster, position, damage, critical, .. }
                    if damage > 0.0
                        && stage.comfort.damage_numbers
                        && stage.camera.sees(position, 0.0, 0.0) =>
                {
                    let definition = &stage.run.content().monsters[monster];
                    let (_, model, scale) = stage.models.of(&definition.look, definition.radius);
                    let kind = if critical { Kind::Critical } else { Kind::Plain };
                    self.add(kind, position, model.height * scale, damage);
                }
                Event::HeroHit { damage, .. } if damage > 0.0 => {
                    self.add(Kind::Wound, stage.hero_position(), WOUND_HEIGHT, damage);
                }
                Event::HeroHurt { damage, .. } => {
                    self.unwritten += damage;
                    if self.unwritten >= 1.0 {
                        let lost = std::mem::take(&mut self.unwritten);
                        self.add(Kind::Wound, stage.hero_position(), WOUND_HEIGHT, lost);
                    }
                }
                _ => {}
            }
        }
        let camera = stage.camera;
        self.part(camera);
        for number in &self.shown {
            let opacity =
                number.opacity(stage.hero_position(), camera) * number.clearance_of_hud(camera);
            stage.canvas.digits.extend(number.digits(opacity, camera));
        }
    }
}

/// Each box is its lowest and highest corners.
fn overlap([low, high]: [Vec2; 2], [other_low, other_high]: [Vec2; 2]) -> bool {
    low.cmplt(other_high).all() && other_low.cmplt(high).all()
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

    fn anchor(&self, camera: &Camera) -> Vec3 {
        let rise = 1.0 - (1.0 - self.age / LIFE).powi(3);
        // A critical stands clear of the plain number from the same blow.
        let lift = if self.kind == Kind::Critical { 1.2 } else { 0.2 };
        above(self.ground, self.height) + camera.up() * (lift + rise)
    }

    /// Metres.
    fn em(&self) -> f32 {
        let pop = 1.0 + 0.4 * ramp(0.16, 0.03, self.age) - 0.4 * ramp(LIFE * 0.7, LIFE, self.age);
        pop * if self.kind == Kind::Plain { 0.48 } else { 0.76 }
    }

    /// The box that it needs on the frame.
    fn room(&self, camera: &Camera) -> [Vec2; 2] {
        let half_width = self.text().len() as f32 * ADVANCE / 2.0 + CLEARANCE.x;
        let corner = (camera.right() * half_width + camera.up() * CLEARANCE.y) * self.em();
        [-corner, corner]
            .map(|it| camera.view_projection().project_point3(self.anchor(camera) + it).xy())
    }

    fn opacity(&self, hero: Vec2, camera: &Camera) -> f32 {
        // The space round the hero is for reading danger.
        let from_hero = (self.anchor(camera) - above(hero, 0.8)).reject_from(camera.sight());
        let clearing =
            if self.kind == Kind::Wound { 1.0 } else { ramp(2.0, 2.8, from_hero.length()) };
        clearing * ramp(LIFE, LIFE * 0.8, self.age)
    }

    /// It fades before it slides under the clock, the bosses' bars or the column of artifacts.
    fn clearance_of_hud(&self, camera: &Camera) -> f32 {
        let [low, high] = self.room(camera);
        ramp(0.72, 0.6, high.y) * ramp(-0.8, -0.68, low.y) * ramp(0.86, 0.76, high.x)
    }

    fn digits(&self, opacity: f32, camera: &Camera) -> Vec<Digit> {
        let (colour, slant) = match self.kind {
            Kind::Plain => (Vec3::ONE, 0.0),
            Kind::Critical => (PALE * Vec3::new(0.7, 1.08, 1.0), 0.2),
            Kind::Wound => (Vec3::new(1.0, 0.42, 0.25), 0.0),
        };
        let text = self.text();
        let digit = |(nth, glyph)| {
            let wide = if glyph == 'M' { 0.18 } else { 0.0 };
            Digit {
                anchor: self.anchor(camera).into(),
                em: self.em(),
                colour: colour.extend(opacity).into(),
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
    use crate::maths::quirks;
    use gv_rules::geometry::sunflower;

    fn amounts(numbers: &Numbers) -> Vec<f32> {
        numbers.shown.iter().map(|number| number.amount).collect()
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
        assert!(numbers.shown.is_empty());
    }

    #[test]
    fn a_thousand_hits_make_a_few_numbers_that_add_up_to_them() {
        let mut numbers = Numbers::default();
        (0..1000).for_each(|nth| numbers.add(Kind::Plain, sunflower(nth, 1.0), 1.0, 3.0));
        assert_eq!(numbers.shown.len(), MOST);
        assert_eq!(amounts(&numbers).iter().sum::<f32>(), 3000.0);
    }

    fn camera() -> Camera {
        Camera::over(Vec2::ZERO, Vec2::new(1280.0, 720.0))
    }

    /// The box on the frame of a glyph with its outline, and half a space on either side.
    fn ink(digit: &Digit, camera: &Camera) -> [Vec2; 2] {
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
        let (mut numbers, camera, mut most) = (Numbers::default(), &camera(), 0);
        for frame in 0..600 {
            numbers.pass(1.0 / 60.0);
            for hit in 3 * frame..3 * frame + 3 {
                let ([x, y, height], [power, ..]) = (quirks(hit), quirks(!hit));
                let kind =
                    [Kind::Plain, Kind::Critical, Kind::Plain, Kind::Wound][hit as usize % 4];
                numbers.add(
                    kind,
                    Vec2::new(x, y) * 7.0,
                    3.0 + 2.0 * height,
                    1e4_f32.powf(1.0 + power),
                );
            }
            numbers.part(camera);
            most = most.max(numbers.shown.len());
            let glyphs: Vec<_> =
                numbers.shown.iter().flat_map(|it| it.digits(1.0, camera)).collect();
            for (a, b) in glyphs.iter().flat_map(|a| glyphs.iter().map(move |b| (a, b))) {
                let touch = overlap(ink(a, camera), ink(b, camera));
                assert!(a.anchor == b.anchor || !touch, "frame {frame}: {:?}", numbers.shown);
            }
        }
        assert!(most >= MOST, "only {most} were ever shown");
    }

    #[test]
    fn criticals_side_by_side_add_up_and_a_wound_outlasts_what_it_touches() {
        let mut numbers = Numbers::default();
        numbers.add(Kind::Critical, Vec2::ZERO, 1.0, 1000.0);
        numbers.add(Kind::Critical, Vec2::X * 2.5, 1.0, 2000.0);
        numbers.add(Kind::Plain, Vec2::X * 9.0, 1.0, 7.0);
        numbers.add(Kind::Wound, Vec2::X * 9.0, 1.0, 12.0);
        assert_eq!(numbers.shown.len(), 4);
        numbers.part(&camera());
        assert_eq!(amounts(&numbers), [3000.0, 12.0]);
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
