//! The `arena` command, which shows an arena with the props and sites that a seed scatters.

mod canvas;
mod picture;

use crate::{
    options::{Common, load_world},
    output::{Output, write_png},
};
use clap::Args;
use glam::Vec2;
use gv_resources::{failure::Failure, files::GameFiles};
use gv_rules::{arena::Exclusion, content::Collision, layout::Layout};
use serde::Serialize;
use std::path::{Path, PathBuf};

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
    sites: Vec<MappedSite<'a>>,
}

#[derive(Serialize)]
struct MappedSite<'a> {
    id: &'a str,
    position: Vec2,
}

#[derive(Serialize)]
struct MappedProp<'a> {
    id: &'a str,
    position: Vec2,
    radius: f32,
    solid: bool,
    large: bool,
}

/// Returns the kind of output for the path's extension, after checking that it can be written.
fn checked_output(path: &Path) -> Result<Output, Failure> {
    let kind = match path.extension().map(|it| it.to_string_lossy().to_lowercase()).as_deref() {
        Some("png") => Output::Png,
        Some("json") => Output::ArenaLayout,
        _ => return Err(Failure::Usage("--out must end in .png or .json".into())),
    };
    kind.check(path).map(|()| kind)
}

pub(super) fn run(options: Options, common: &Common, files: GameFiles) -> Result<(), Failure> {
    let kind = options.out.as_deref().map(checked_output).transpose()?;
    let game_data = load_world(files, options.arena.as_deref(), None)?;
    let arena = &game_data.levels[0].arena;
    let layout = Layout::scatter(&game_data.content, arena, options.seed);
    let props = layout.props.iter().map(|prop| MappedProp {
        id: game_data.content.props.name(prop.kind),
        position: prop.position,
        radius: prop.radius,
        solid: prop.collision != Collision::None,
        large: prop.collision == Collision::Large,
    });
    let sites = layout.sites.iter().map(|site| MappedSite {
        id: game_data.content.sites.name(site.kind),
        position: site.position,
    });
    let map = Map {
        radius: arena.radius,
        props: props.collect(),
        exclusions: &arena.exclusions,
        sites: sites.collect(),
    };
    match options.out.as_deref().zip(kind) {
        Some((path, Output::Png)) => {
            let picture = picture::draw(arena, &layout, &game_data.content, options.seed);
            let picture =
                picture.ok_or_else(|| Failure::writing(path, "the map can't be drawn"))?;
            write_png(path, picture.into())?;
        }
        Some((path, kind)) => {
            kind.write(path, &serde_json::to_vec(&map).map_err(|it| Failure::writing(path, it))?)?;
        }
        None => {}
    }
    common.print(&map, || {
        let (all, solid) = (map.props.len(), map.props.iter().filter(|prop| prop.solid).count());
        format!(
            "{}, seed {}: radius {} m, {all} props of which {solid} are solid, {} sites",
            arena.id,
            options.seed,
            map.radius,
            map.sites.len()
        )
    })
}
