//! Paints an arena's shape, as in ink and watercolour, in a round frame like those of the skin.

use super::half_side;
use glam::{Vec2, Vec3};
use gv_rules::{
    arena::Arena,
    content::{Content, Scenery},
    terrain::{Footprint, Terrain, TerrainMaps, WADING_DEPTH},
};

/// The pixels along each side of a picture.
pub(super) const SIDE: u32 = 448;

const INK: Vec3 = Vec3::new(0.2, 0.12, 0.07);
const EARTH: Vec3 = Vec3::new(0.93, 0.86, 0.68);
const GRASS: Vec3 = Vec3::new(0.7, 0.8, 0.47);
const SNOW: Vec3 = Vec3::new(0.93, 0.95, 0.98);
const WATER: Vec3 = Vec3::new(0.2, 0.45, 0.62);
const SHALLOWS: Vec3 = Vec3::new(0.66, 0.85, 0.86);
const PLANKS: Vec3 = Vec3::new(0.85, 0.63, 0.35);
const WOOD: Vec3 = Vec3::new(0.5, 0.3, 0.17);
const BRASS: Vec3 = Vec3::new(0.84, 0.66, 0.3);
const DANGER: Vec3 = Vec3::new(0.85, 0.25, 0.15);
/// The direction, on the ground, from which slopes are lit.
const LIGHT: Vec2 = Vec2::new(-0.7, -0.7);
/// The pixels from one stripe of a closed ford to the next, which still show on the minimap.
const STRIPE_PITCH: f32 = 14.0;

/// Returns the picture's RGBA bytes, row by row from the top left.
pub(super) fn paint(
    arena: &Arena,
    content: &Content,
    maps: Option<&TerrainMaps>,
    is_high_tide: bool,
) -> Vec<u8> {
    let (terrain, plain) = (&arena.terrain, Scenery::default());
    let scenery = content.theme(&arena.id).map_or(&plain, |theme| &theme.scenery);
    let mut sheet = Sheet::new(half_side(arena));
    let pixel = sheet.pixel;
    let land = land_colour(Some(scenery));
    sheet.wash(|place| (land * relief(terrain, place), 1.0));
    for patch in &arena.ground {
        if let Some(rule) = content.rules.ground_of(&patch.tag) {
            let circle = Footprint::circle(patch.position, patch.radius);
            if rule.harmful {
                sheet.stamp(&circle, 2.0 * pixel, DANGER);
            }
            sheet.stamp(&circle, 0.0, rule.colour.0.into());
        }
    }
    if let Some(maps) = maps {
        let rock = Vec3::from(scenery.rock.0);
        sheet.wash(|place| {
            (rock * relief(terrain, place), coverage(maps.low_tide.room(place), pixel))
        });
    }
    paint_water(&mut sheet, terrain, WATER.lerp(scenery.water.0.into(), 0.5), is_high_tide);
    for (grown, colour) in [(pixel, INK), (-0.5 * pixel, PLANKS)] {
        terrain.bridges.iter().for_each(|it| sheet.stamp(&it.footprint, grown, colour));
    }
    terrain.walls.iter().for_each(|wall| sheet.stamp(&wall.footprint, pixel, INK));
    for trap in &arena.traps {
        sheet.stamp(&Footprint::circle(trap.position, 3.0 * pixel), 0.0, DANGER);
    }
    paint_frame(&mut sheet, arena.radius, half_side(arena));
    sheet.cut_to_circle(half_side(arena) - pixel)
}

/// Returns the colour of an arena's open ground.
pub(in crate::ui) fn land_colour(scenery: Option<&Scenery>) -> Vec3 {
    let plain = Scenery::default();
    let scenery = scenery.unwrap_or(&plain);
    EARTH.lerp(GRASS, scenery.vegetation).lerp(SNOW, (2.0 * scenery.snowfall).min(1.0))
}

fn paint_frame(sheet: &mut Sheet, inner: f32, outer: f32) {
    /// Each band's colour, after the share of the frame's width at which it begins.
    const BANDS: [(f32, Vec3); 4] = [(0.0, INK), (0.14, BRASS), (0.34, WOOD), (0.78, INK)];
    let pixel = sheet.pixel;
    sheet.wash(|place| {
        let beyond = |share: f32| coverage(inner + share * (outer - inner) - place.length(), pixel);
        let colour =
            BANDS.iter().fold(INK, |colour, &(from, band)| colour.lerp(band, beyond(from)));
        (colour * (1.0 + 0.2 * place.dot(LIGHT) / outer), beyond(0.0))
    });
}

/// A ford is pale while it can be waded, and striped while the tide closes it.
fn paint_water(sheet: &mut Sheet, terrain: &Terrain, deep: Vec3, is_high_tide: bool) {
    /// The metres of depth over which one colour fades into the next.
    const FADE: f32 = 0.08;
    let (Some(water), pixel) = (terrain.water, sheet.pixel) else { return };
    let level = if is_high_tide { water.high_level() } else { water.level };
    sheet.wash(|place| {
        let ground = terrain.ground_height(place);
        let too_deep = |level: f32| coverage(ground + WADING_DEPTH - level, FADE);
        let is_on_stripe = (place.element_sum() / pixel / STRIPE_PITCH).rem_euclid(1.0) < 0.5;
        let closed = if is_on_stripe { DANGER } else { deep };
        let colour = SHALLOWS.lerp(closed, too_deep(level)).lerp(deep, too_deep(water.level));
        (colour, coverage(ground - level, FADE))
    });
}

/// Returns a factor on the ground's colour, which shades slopes and lightens high ground.
fn relief(terrain: &Terrain, place: Vec2) -> f32 {
    let shading = (-0.4 * terrain.gradient(place).dot(LIGHT)).clamp(-0.3, 0.1);
    0.96 + shading + (0.02 * terrain.ground_height(place)).clamp(-0.08, 0.08)
}

/// Returns the share of a pixel that lies inside a shape, from the signed distance to its edge.
fn coverage(distance: f32, pixel: f32) -> f32 {
    (0.5 - distance / pixel).clamp(0.0, 1.0)
}

/// A square picture about the arena's origin.
struct Sheet {
    colours: Vec<Vec3>,
    /// The metres that one pixel spans.
    pixel: f32,
}

impl Sheet {
    const CENTRE: f32 = (SIDE - 1) as f32 / 2.0;

    fn new(half_side: f32) -> Self {
        let colours = vec![Vec3::ZERO; (SIDE * SIDE) as usize];
        Self { colours, pixel: 2.0 * half_side / SIDE as f32 }
    }

    fn place(&self, x: u32, y: u32) -> Vec2 {
        (Vec2::new(x as f32, y as f32) - Self::CENTRE) * self.pixel
    }

    /// Blends in the colour that `brush` gives for each place within the bounds, by the share it gives.
    fn blend(&mut self, (low, high): (Vec2, Vec2), brush: impl Fn(Vec2) -> (Vec3, f32)) {
        let pixel_at = |place: Vec2| (place / self.pixel + Self::CENTRE).round().as_uvec2();
        let (first, last) = (pixel_at(low), pixel_at(high));
        for y in first.y..=last.y.min(SIDE - 1) {
            for x in first.x..=last.x.min(SIDE - 1) {
                let (colour, share) = brush(self.place(x, y));
                let old = &mut self.colours[(y * SIDE + x) as usize];
                *old = old.lerp(colour, share);
            }
        }
    }

    fn wash(&mut self, brush: impl Fn(Vec2) -> (Vec3, f32)) {
        self.blend((self.place(0, 0), self.place(SIDE, SIDE)), brush);
    }

    /// Fills a footprint that is `grown` by so many metres.
    fn stamp(&mut self, footprint: &Footprint, grown: f32, colour: Vec3) {
        let ((low, high), pixel) = (footprint.bounds(), self.pixel);
        self.blend((low - grown - pixel, high + grown + pixel), |place| {
            (colour, coverage(footprint.distance(place) - grown, pixel))
        });
    }

    /// Returns the RGBA bytes, which are clear outside the circle.
    fn cut_to_circle(&self, radius: f32) -> Vec<u8> {
        let texels = (0..).zip(&self.colours).flat_map(|(index, colour)| {
            let beyond = self.place(index % SIDE, index / SIDE).length() - radius;
            colour.extend(coverage(beyond, self.pixel)).to_array().map(|it| (it * 255.0) as u8)
        });
        texels.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use gv_resources::files::GameFiles;
    use gv_rules::terrain::{Bridge, Heightmap, Tide, Wall, Water};

    /// A river runs down the right, with a ford to the south and a bridge in the middle. There is a
    /// wall to the north-west, and a mesa to the south-west.
    fn valley() -> Arena {
        let height = |it: Vec2| match it {
            _ if (10.0..=20.0).contains(&it.x) && (8.0..=18.0).contains(&it.y) => -0.3,
            _ if (10.0..=20.0).contains(&it.x) => -1.0,
            _ if it.distance(Vec2::new(-15.0, 15.0)) < 6.0 => 8.0,
            _ => 0.5,
        };
        let strip = |from: [f32; 2], to: [f32; 2]| Footprint::strip(from.into(), to.into(), 4.0);
        let terrain = Terrain {
            heights: Some(Heightmap::sample(45, height)),
            walls: vec![Wall {
                footprint: strip([-20.0, -15.0], [-10.0, -15.0]),
                height: 2.0,
                is_drawn: true,
            }],
            bridges: vec![Bridge { footprint: strip([7.0, 0.0], [23.0, 0.0]), height: 0.5 }],
            water: Some(Water { level: 0.0, tide: Some(Tide { rise: 0.4, period: 60.0 }) }),
        };
        Arena { radius: 40.0, terrain, ..Arena::default() }
    }

    #[test]
    fn each_part_of_the_shape_has_its_own_colour_and_the_tide_changes_only_the_ford() {
        let (content, arena) = (Content::load(&GameFiles::shipped()).unwrap(), valley());
        let maps = arena.maps(&content);
        let places = [
            ("ford", [15.0, 13.0]),
            ("ground", [0.0, 0.0]),
            ("river", [15.0, -15.0]),
            ("bridge", [15.0, 0.0]),
            ("wall", [-15.0, -15.0]),
            ("mesa", [-15.0, 15.0]),
            ("outside", [38.0, 38.0]),
        ];
        let [low, high] = [false, true].map(|is_high_tide| {
            let bytes = paint(&arena, &content, maps.as_ref(), is_high_tide);
            places.map(|(name, place)| {
                let at =
                    ((Vec2::from(place) / half_side(&arena) + 1.0) / 2.0 * SIDE as f32).as_uvec2();
                (name, bytes[4 * (at.y * SIDE + at.x) as usize..][..4].to_vec())
            })
        });
        let all = [&low[..], &high[..1]].concat();
        // A closed ford is the river's colour between its stripes.
        let is_same_water = |a: &str, b: &str| (a, b) == ("river", "ford");
        for (nth, (name, colour)) in all.iter().enumerate() {
            for (other, theirs) in all[nth + 1..].iter().filter(|it| !is_same_water(name, it.0)) {
                let apart: u32 =
                    colour.iter().zip(theirs).map(|(a, b)| a.abs_diff(*b) as u32).sum();
                assert!(apart > 50, "{name} {colour:?} looks like {other} {theirs:?}");
            }
        }
        assert_eq!(low[1..], high[1..]);
        assert_eq!(low[6].1[3], 0);
    }
}
