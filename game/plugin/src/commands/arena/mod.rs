mod picture;
mod sheet;

use super::options::{Common, load_world};
use crate::{failure::Failure, files::GameFiles};
use clap::Args;
use glam::Vec2;
use gv_rules::{arena::Exclusion, content::Collision, layout::Layout};
use serde::Serialize;
use std::{fs, path::PathBuf};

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
    let layout = Layout::scatter(&world.content, arena, options.seed);
    let props = layout.props.iter().map(|prop| MappedProp {
        id: world.content.props.name(prop.kind),
        position: prop.position,
        radius: prop.radius,
        solid: prop.collision != Collision::None,
        large: prop.collision == Collision::Large,
    });
    let map = Map { radius: arena.radius, props: props.collect(), exclusions: &arena.exclusions };
    if let Some(path) = &options.out {
        let written =
            match path.extension().map(|it| it.to_string_lossy().to_lowercase()).as_deref() {
                Some("png") => picture::draw(arena, &layout, &world.content, options.seed)
                    .ok_or("the map can't be drawn".into())
                    .and_then(|picture| picture.save(path).map_err(|it| it.to_string())),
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
