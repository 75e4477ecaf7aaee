//! Reads a scene's nodes and their scripts into a plain [`Arena`] for the rules.

use super::{fixtures, heights, nodes, walls};
use crate::scripts::{
    Altar, Artifact, Bridge, ExclusionZone, Ground, GroundTag, Player, Prop, PropScatter, Site,
    Spawner, Trap, Water, ground_position,
};
use fyrox::{
    asset::manager::ResourceManager,
    core::pool::Handle,
    scene::{graph::Graph, mesh::Mesh, node::Node},
    script::ScriptTrait,
};
use gv_rules::{
    arena::{Arena, Exclusion, ExclusionKind, TaggedGround},
    content::Content,
    terrain::Terrain,
};

/// The arena that a scene describes, valid or not. The editor draws it during editing.
#[derive(Clone, Debug, PartialEq)]
pub struct ArenaDescription {
    pub arena: Arena,
    pub ground: Ground,
    /// What is likely a mistake, but stops no run.
    pub warnings: Vec<String>,
    /// The instances of props' models, which the game draws in Fyrox's place.
    pub prop_models: Vec<Handle<Node>>,
    /// The faults of the nodes themselves, as against those of the arena that they make.
    node_faults: Vec<String>,
    altar_names: Vec<String>,
}

impl ArenaDescription {
    /// Reads a scene graph, whose global positions must be up to date.
    pub fn of(id: &str, graph: &Graph, content: &Content, resources: &ResourceManager) -> Self {
        let ground = nodes::with_script::<Ground>(graph)
            .next()
            .map(|(_, ground)| ground.clone())
            .unwrap_or_default();
        let mut arena = read_scripts(id, graph, &ground);
        let mut node_faults = count_errors(graph);
        match heights::read(graph, arena.radius) {
            Ok(heights) => arena.terrain.heights = heights,
            Err(cause) => node_faults.push(cause),
        }

        let instances = fixtures::prop_models(graph, content, resources);
        let prop_models: Vec<_> = instances.iter().map(|(node, _)| node.handle()).collect();
        arena.props.extend(instances.into_iter().filter_map(|(_, prop)| prop));
        let decoration: Vec<_> = nodes::scenery(graph)
            .filter(|node| node.cast::<Mesh>().is_some() && node.global_visibility())
            .filter(|node| {
                !nodes::lineage(node, graph).any(|it| prop_models.contains(&it.handle()))
            })
            .collect();
        let walls::Walls { walls, faults, warnings } = walls::read(graph, &arena, &decoration);
        arena.terrain.walls = walls;
        node_faults.extend(faults);

        let altar_names = nodes::with_script::<Altar>(graph).map(|(node, _)| node.name_owned());
        Self {
            arena,
            ground,
            warnings,
            prop_models,
            node_faults,
            altar_names: altar_names.collect(),
        }
    }

    /// Returns the reasons why no run could start in this arena. That takes tens of milliseconds,
    /// since it maps the ground.
    pub fn faults(&self, content: &Content) -> Vec<String> {
        let altar_names: Vec<_> = self.altar_names.iter().map(String::as_str).collect();
        [self.node_faults.clone(), self.arena.errors(content, &altar_names)].concat()
    }
}

fn count_errors(graph: &Graph) -> Vec<String> {
    let has_water = nodes::with_script::<Water>(graph).next().is_some();
    let errors = [
        require_one::<Player>(graph, "Player"),
        require_one::<Ground>(graph, "Ground"),
        require_one::<PropScatter>(graph, "PropScatter"),
        require_one::<Water>(graph, "Water").filter(|_| has_water),
    ];
    errors.into_iter().flatten().collect()
}

/// Returns an error message unless the scene has exactly one of this script.
fn require_one<T: ScriptTrait>(graph: &Graph, name: &str) -> Option<String> {
    match nodes::with_script::<T>(graph).count() {
        0 => Some(format!("the arena has no {name}")),
        1 => None,
        many => Some(format!("the arena has {many} {name} scripts, and needs one")),
    }
}

fn read_scripts(id: &str, graph: &Graph, ground: &Ground) -> Arena {
    let exclude = |kind, node, radius| Exclusion { kind, position: ground_position(node), radius };
    let burrows = nodes::with_script::<Spawner>(graph).filter(|(_, spawner)| spawner.is_burrow);
    let exclusions = nodes::with_script::<Player>(graph)
        .map(|(node, player)| exclude(ExclusionKind::Player, node, player.exclusion_radius))
        .chain(
            nodes::with_script::<Altar>(graph)
                .map(|(node, it)| exclude(ExclusionKind::Altar, node, it.exclusion_radius)),
        )
        .chain(
            nodes::with_script::<GroundTag>(graph)
                .map(|(node, it)| exclude(ExclusionKind::Pool, node, it.radius)),
        )
        .chain(burrows.map(|(node, it)| exclude(ExclusionKind::Burrow, node, it.exclusion_radius)))
        .chain(
            nodes::with_script::<ExclusionZone>(graph)
                .map(|(node, it)| exclude(ExclusionKind::Zone, node, it.radius)),
        );
    let player = nodes::with_script::<Player>(graph).next().map(|(node, _)| node);
    let children =
        player.into_iter().flat_map(|player| player.children()).map(|&child| &graph[child]);
    Arena {
        id: id.into(),
        radius: ground.radius,
        start: player.map(ground_position).unwrap_or_default(),
        grants: (children.filter(|node| node.is_globally_enabled()))
            .filter_map(|node| Some(node.try_get_script::<Artifact>()?.grant()))
            .collect(),
        spawners: nodes::with_script::<Spawner>(graph)
            .map(|(node, spawner)| spawner.read(node))
            .collect(),
        altars: nodes::with_script::<Altar>(graph).map(|(node, _)| ground_position(node)).collect(),
        exclusions: exclusions.collect(),
        ground: nodes::with_script::<GroundTag>(graph)
            .map(|(node, it)| TaggedGround {
                tag: it.tag.clone(),
                position: ground_position(node),
                radius: it.radius,
            })
            .collect(),
        scatter: nodes::with_script::<PropScatter>(graph)
            .next()
            .map(|(_, scatter)| scatter.read())
            .unwrap_or_default(),
        terrain: Terrain {
            bridges: nodes::with_script::<Bridge>(graph).map(|(node, it)| it.read(node)).collect(),
            water: nodes::with_script::<Water>(graph).next().map(|(node, it)| it.read(node)),
            ..Terrain::default()
        },
        props: fixtures::with_script(graph, |it: &Prop| &it.id),
        sites: fixtures::with_script(graph, |it: &Site| &it.id),
        traps: fixtures::with_script(graph, |it: &Trap| &it.id),
    }
}
