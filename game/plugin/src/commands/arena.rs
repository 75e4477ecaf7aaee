use super::options::{Common, load_world};
use crate::{failure::Failure, files::GameFiles};
use clap::Args;
use glam::Vec2;
use gv_rules::{arena::Exclusion, content::Collision, layout::Layout};
use image::{Rgb, RgbImage};
use serde::Serialize;
use std::{fs, path::PathBuf};

const PICTURE_SIDE: u32 = 1200;

#[derive(Args)]
pub(super) struct Options {
    /// Any 64-bit unsigned number
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The id of a scene in the data's scenes folder
    #[arg(long, value_name = "ID")]
    arena: Option<String>,
    /// Write a map to a .png file, or the layout to a .json file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

#[derive(Serialize)]
struct Map<'a> {
    radius: f32,
    props: Vec<MappedProp<'a>>,
    exclusions: &'a [Exclusion],
}

#[derive(Serialize)]
struct MappedProp<'a> {
    id: &'a str,
    position: Vec2,
    radius: f32,
    solid: bool,
    large: bool,
}

pub(super) fn run(options: Options, common: &Common, files: GameFiles) -> Result<(), Failure> {
    let world = load_world(files, options.arena.as_deref(), None)?;
    let arena = &world.levels[0].arena;
    let props =
        Layout::scatter(&world.content, arena, options.seed).props.into_iter().map(|prop| {
            MappedProp {
                id: world.content.props.name(prop.kind),
                position: prop.position,
                radius: prop.radius,
                solid: prop.collision != Collision::None,
                large: prop.collision == Collision::Large,
            }
        });
    let map = Map { radius: arena.radius, props: props.collect(), exclusions: &arena.exclusions };
    if let Some(path) = &options.out {
        let written =
            match path.extension().map(|it| it.to_string_lossy().to_lowercase()).as_deref() {
                Some("png") => map.picture().save(path).map_err(|error| error.to_string()),
                Some("json") => serde_json::to_vec(&map)
                    .map_err(Into::into)
                    .and_then(|it| fs::write(path, it))
                    .map_err(|it| it.to_string()),
                _ => return Err(Failure::Usage("--out must end in .png or .json".into())),
            };
        written.map_err(|cause| Failure::writing(path, cause))?;
    }
    common.print(&map, || {
        let (all, solid) = (map.props.len(), map.props.iter().filter(|prop| prop.solid).count());
        format!(
            "{}, seed {}: radius {} m, {all} props of which {solid} are solid",
            arena.id, options.seed, map.radius
        )
    })
}

impl Map<'_> {
    fn picture(&self) -> RgbImage {
        let mut image = RgbImage::from_pixel(PICTURE_SIDE, PICTURE_SIDE, Rgb([24, 38, 36]));
        let pixels_a_metre = PICTURE_SIDE as f32 / (2.1 * self.radius);
        let mut disc = |centre: Vec2, radius: f32, colour: [u8; 3]| {
            let (centre, radius) =
                (centre * pixels_a_metre + PICTURE_SIDE as f32 / 2.0, radius * pixels_a_metre);
            let (low, high) = (
                (centre - radius).as_uvec2(),
                (centre + radius + 1.0).as_uvec2().min(PICTURE_SIDE * glam::UVec2::ONE),
            );
            for (x, y) in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| (x, y))) {
                if centre.distance(Vec2::new(x as f32, y as f32)) <= radius {
                    image.put_pixel(x, y, Rgb(colour));
                }
            }
        };
        disc(Vec2::ZERO, self.radius, [150, 196, 112]);
        for zone in self.exclusions {
            disc(zone.position, zone.radius, [226, 208, 160]);
            disc(zone.position, 0.8, [60, 110, 200]);
        }
        for prop in &self.props {
            let colour = match (prop.large, prop.solid) {
                (true, _) => [20, 60, 40],
                (_, true) => [120, 84, 56],
                _ => [126, 176, 92],
            };
            disc(prop.position, prop.radius, colour);
        }
        image
    }
}
