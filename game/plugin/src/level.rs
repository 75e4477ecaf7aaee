//! Arena scenes: the scripts on their nodes are read into a plain [`Arena`] for the rules.

use crate::{
    failure::without_panic,
    files::{GameFiles, ROOT},
    scripts::{Altar, Artifact, ExclusionZone, Ground, Player, PropScatter, Spawner},
};
use fyrox::{
    core::futures::executor::block_on,
    engine::Engine,
    scene::{Scene, SceneLoader, graph::Graph, node::Node},
    script::ScriptTrait,
};
use glam::Vec2;
use gv_rules::{
    arena::{Arena, Exclusion, ExclusionKind},
    content::{Content, DataFiles, Fault},
};

/// Nodes with this tag only stand in for things in the editor; the game removes them.
pub const PREVIEW_TAG: &str = "preview";

pub(crate) struct Level {
    pub(crate) scene: Scene,
    pub(crate) arena: Arena,
    pub(crate) ground: Ground,
}

pub(crate) fn scene_path(arena: &str) -> String {
    format!("scenes/{arena}.rgs")
}

pub(crate) fn arena_ids(files: &GameFiles) -> Vec<&str> {
    files
        .paths()
        .into_iter()
        .filter_map(|path| path.strip_prefix("scenes/")?.strip_suffix(".rgs"))
        .collect()
}

impl Level {
    pub(crate) fn load(
        id: &str,
        engine: &Engine,
        files: &GameFiles,
        content: &Content,
    ) -> Result<Self, Vec<Fault>> {
        let (path, file) = (scene_path(id), files.origin(&scene_path(id)));
        let mut scene =
            files.open(&path, |_| read_scene(&path, engine, files)).map_err(|fault| vec![fault])?;
        scene.graph.update_hierarchical_data();
        let graph = &scene.graph;
        let lone_faults: Vec<_> = [
            count::<Player>(graph, "Player"),
            count::<Ground>(graph, "Ground"),
            count::<PropScatter>(graph, "PropScatter"),
        ]
        .into_iter()
        .flatten()
        .map(|cause| Fault::in_file(&file, cause))
        .collect();
        let ground =
            scripted::<Ground>(graph).next().map(|(_, ground)| ground.clone()).unwrap_or_default();
        let arena = read_arena(id, graph, &ground);
        let faults = [lone_faults, arena.faults(&file, content)].concat();
        if faults.is_empty() { Ok(Self { scene, arena, ground }) } else { Err(faults) }
    }
}

fn read_scene(path: &str, engine: &Engine, files: &GameFiles) -> Result<Scene, String> {
    let loading = async {
        let (loader, _) = SceneLoader::from_file(
            format!("{ROOT}/{path}"),
            files,
            engine.serialization_context.clone(),
            engine.dyn_type_constructors.clone(),
            engine.resource_manager.clone(),
        )
        .await
        .ok()?;
        Some(loader.finish().await)
    };
    without_panic(|| block_on(loading))
        .flatten()
        .ok_or_else(|| "the file is damaged, or not a Fyrox scene".into())
}

/// The enabled nodes that carry a script, with the script.
fn scripted<T: ScriptTrait>(graph: &Graph) -> impl Iterator<Item = (&Node, &T)> {
    let nodes = graph.linear_iter().filter(|node| node.is_globally_enabled());
    nodes.filter_map(|node| Some((node, node.try_get_script::<T>()?)))
}

/// Why the scene is at fault, unless it has exactly one of this script.
fn count<T: ScriptTrait>(graph: &Graph, name: &str) -> Option<String> {
    match scripted::<T>(graph).count() {
        0 => Some(format!("the arena has no {name}")),
        1 => None,
        many => Some(format!("the arena has {many} {name} scripts, and needs one")),
    }
}

pub(crate) fn ground_position(node: &Node) -> Vec2 {
    Vec2::new(node.global_position().x, node.global_position().z)
}

fn read_arena(id: &str, graph: &Graph, ground: &Ground) -> Arena {
    let exclude = |kind, node, radius| Exclusion { kind, position: ground_position(node), radius };
    let burrows = scripted::<Spawner>(graph).filter(|(_, spawner)| spawner.is_burrow);
    let exclusions = scripted::<Player>(graph)
        .map(|(node, player)| exclude(ExclusionKind::Player, node, player.exclusion_radius))
        .chain(
            scripted::<Altar>(graph)
                .map(|(node, it)| exclude(ExclusionKind::Altar, node, it.exclusion_radius)),
        )
        .chain(burrows.map(|(node, it)| exclude(ExclusionKind::Burrow, node, it.exclusion_radius)))
        .chain(
            scripted::<ExclusionZone>(graph)
                .map(|(node, it)| exclude(ExclusionKind::Zone, node, it.radius)),
        );
    let player = scripted::<Player>(graph).next().map(|(node, _)| node);
    let carried =
        player.into_iter().flat_map(|player| player.children()).map(|&child| &graph[child]);
    Arena {
        id: id.into(),
        radius: ground.radius,
        start: player.map(ground_position).unwrap_or_default(),
        grants: (carried.filter(|node| node.is_globally_enabled()))
            .filter_map(|node| Some(node.try_get_script::<Artifact>()?.grant()))
            .collect(),
        spawners: scripted::<Spawner>(graph).map(|(node, spawner)| spawner.read(node)).collect(),
        altars: scripted::<Altar>(graph).map(|(node, _)| ground_position(node)).collect(),
        exclusions: exclusions.collect(),
        scatter: scripted::<PropScatter>(graph)
            .next()
            .map(|(_, scatter)| scatter.read())
            .unwrap_or_default(),
    }
}
