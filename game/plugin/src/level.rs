//! Arena scenes: the scripts on their nodes are read into a plain [`Arena`] for the rules.

use crate::{
    failure::without_panic,
    files::{GameFiles, ROOT},
    scripts::{Altar, Artifact, ExclusionZone, Ground, GroundTag, Player, PropScatter, Spawner},
};
use fyrox::{
    core::futures::executor::block_on,
    engine::Engine,
    scene::{Scene, SceneLoader, graph::Graph, node::Node},
    script::ScriptTrait,
};
use glam::Vec2;
use gv_rules::{
    arena::{Arena, Exclusion, ExclusionKind, TaggedGround},
    content::{Content, DataFiles, Fault},
};

/// Nodes with this tag only stand in for things in the editor; the game removes them.
pub(crate) const PREVIEW_TAG: &str = "preview";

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
        let Survey { arena, ground, faults } = Survey::of(id, &scene.graph, content);
        if faults.is_empty() {
            Ok(Self { scene, arena, ground })
        } else {
            Err(faults.into_iter().map(|cause| Fault::in_file(&file, cause)).collect())
        }
    }
}

/// What a scene's scripts say, sound or not. The editor draws it as it is changed.
#[derive(Clone, Debug, PartialEq)]
pub struct Survey {
    pub arena: Arena,
    pub ground: Ground,
    /// Each reason why no run could start here.
    pub faults: Vec<String>,
}

impl Survey {
    /// The graph's global positions must be up to date.
    pub fn of(id: &str, graph: &Graph, content: &Content) -> Self {
        let ground =
            scripted::<Ground>(graph).next().map(|(_, ground)| ground.clone()).unwrap_or_default();
        let arena = read_arena(id, graph, &ground);
        let miscounts = [
            count::<Player>(graph, "Player"),
            count::<Ground>(graph, "Ground"),
            count::<PropScatter>(graph, "PropScatter"),
        ];
        let others = arena.faults(id, content).into_iter().map(|fault| fault.message);
        Self { faults: miscounts.into_iter().flatten().chain(others).collect(), arena, ground }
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
        .chain(
            scripted::<GroundTag>(graph)
                .map(|(node, it)| exclude(ExclusionKind::Pool, node, it.radius)),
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
        ground: scripted::<GroundTag>(graph)
            .map(|(node, it)| TaggedGround {
                tag: it.tag.clone(),
                position: ground_position(node),
                radius: it.radius,
            })
            .collect(),
        scatter: scripted::<PropScatter>(graph)
            .next()
            .map(|(_, scatter)| scatter.read())
            .unwrap_or_default(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::{
        core::{algebra::Vector3, visitor::Visitor},
        graph::SceneGraph,
        scene::{base::BaseBuilder, pivot::PivotBuilder},
    };
    use gv_rules::{
        run::{Event, Input, Run, Setup},
        scenario::Scenario,
    };
    use std::sync::Arc;

    /// Changes the Forest, saves it as an editor would, and loads what was saved.
    fn edited(edit: impl FnOnce(&mut Graph)) -> Result<Run, Vec<Fault>> {
        let mut files = GameFiles::shipped();
        let content = Content::load(&files).unwrap();
        let engine = crate::engine::start(&files, None).unwrap();
        let mut scene = Level::load("forest", &engine, &files, &content).unwrap().scene;
        edit(&mut scene.graph);
        let (folder, mut visitor) = (tempfile::tempdir().unwrap(), Visitor::new());
        scene.save("Scene", &mut visitor).unwrap();
        visitor.save_ascii_to_file(folder.path().join("mine.rgs")).unwrap();
        files.insert(scene_path("mine"), folder.path().join("mine.rgs"));
        let arena = Level::load("mine", &engine, &files, &content)?.arena;
        let scenario =
            Scenario { spawners: true, props: true, invulnerable: true, ..Scenario::default() };
        Ok(Run::new(
            Arc::new(content),
            arena,
            &Setup { scenario: Some(scenario), ..Setup::default() },
        )
        .unwrap())
    }

    fn named(graph: &Graph, name: &str) -> fyrox::core::pool::Handle<Node> {
        graph.find_by_name_from_root(name).unwrap().0
    }

    #[test]
    fn the_boss_rises_where_an_altar_is_moved_to_and_props_keep_away_from_it() {
        let place = Vec2::new(12.0, 16.0);
        let mut run = edited(|graph| {
            let altar = named(graph, "North Altar");
            graph[altar].local_transform_mut().set_position(Vector3::new(place.x, 0.0, place.y));
        })
        .unwrap();
        assert!(run.layout().props.iter().all(|prop| prop.position.distance(place) >= 12.0));
        let mut bot = gv_rules::bot::Bot::scripted(&Scenario::default());
        let spawn = |event: &Event| {
            if let Event::BossSpawn { position, .. } = event { Some(*position) } else { None }
        };
        assert_eq!(
            (0..12_000).find_map(|_| bot.play(&mut run).iter().find_map(spawn)),
            Some(place)
        );
    }

    #[test]
    fn an_artifact_placed_under_the_player_is_granted_and_fires() {
        let mut run = edited(|graph| {
            let artifact =
                PivotBuilder::new(BaseBuilder::new().with_script(Artifact::new("mole_quake")))
                    .build(graph);
            graph.link_nodes(artifact, named(graph, "Player"));
        })
        .unwrap();
        let quake = run.content().artifacts.find("mole_quake").unwrap();
        let events = run.step(Input::default());
        assert!(
            events.iter().any(
                |event| matches!(event, Event::Fire { source, .. } if source.artifact == quake)
            )
        );
    }

    #[test]
    fn a_scene_with_no_player_and_no_altar_is_refused_for_both() {
        let result = edited(|graph| {
            for name in ["Player", "North Altar", "East Altar", "West Altar"] {
                graph.remove_node(named(graph, name));
            }
        });
        let faults = result.err().unwrap();
        let causes: Vec<_> = faults.iter().map(|fault| fault.message.as_str()).collect();
        assert_eq!(causes, ["the arena has no Player", "the arena has no Altar"]);
        assert!(faults[0].file.ends_with("mine.rgs"));
    }
}
