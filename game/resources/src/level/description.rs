//! Reads the scripts on a scene's nodes into a plain [`Arena`] for the rules.

use crate::scripts::{
    Altar, Artifact, ExclusionZone, Ground, GroundTag, Player, PropScatter, Spawner,
    ground_position,
};
use fyrox::{
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};
use gv_rules::{
    arena::{Arena, Exclusion, ExclusionKind, TaggedGround},
    content::Content,
};

/// The arena that a scene's scripts describe, valid or not. The editor draws it during editing.
#[derive(Clone, Debug, PartialEq)]
pub struct ArenaDescription {
    pub arena: Arena,
    pub ground: Ground,
    /// The reasons why no run could start in this arena.
    pub faults: Vec<String>,
}

impl ArenaDescription {
    /// Reads a scene graph, whose global positions must be up to date.
    pub fn of(id: &str, graph: &Graph, content: &Content) -> Self {
        let ground = nodes_with_script::<Ground>(graph)
            .next()
            .map(|(_, ground)| ground.clone())
            .unwrap_or_default();
        let arena = read_arena(id, graph, &ground);
        let count_errors = [
            require_one::<Player>(graph, "Player"),
            require_one::<Ground>(graph, "Ground"),
            require_one::<PropScatter>(graph, "PropScatter"),
        ];
        let others = arena.validate(id, content).into_iter().map(|diagnostic| diagnostic.message);
        Self { faults: count_errors.into_iter().flatten().chain(others).collect(), arena, ground }
    }
}

/// Returns each enabled node that has this script, with the script.
fn nodes_with_script<T: ScriptTrait>(graph: &Graph) -> impl Iterator<Item = (&Node, &T)> {
    let nodes = graph.linear_iter().filter(|node| node.is_globally_enabled());
    nodes.filter_map(|node| Some((node, node.try_get_script::<T>()?)))
}

/// Returns an error message unless the scene has exactly one of this script.
fn require_one<T: ScriptTrait>(graph: &Graph, name: &str) -> Option<String> {
    match nodes_with_script::<T>(graph).count() {
        0 => Some(format!("the arena has no {name}")),
        1 => None,
        many => Some(format!("the arena has {many} {name} scripts, and needs one")),
    }
}

fn read_arena(id: &str, graph: &Graph, ground: &Ground) -> Arena {
    let exclude = |kind, node, radius| Exclusion { kind, position: ground_position(node), radius };
    let burrows = nodes_with_script::<Spawner>(graph).filter(|(_, spawner)| spawner.is_burrow);
    let exclusions = nodes_with_script::<Player>(graph)
        .map(|(node, player)| exclude(ExclusionKind::Player, node, player.exclusion_radius))
        .chain(
            nodes_with_script::<Altar>(graph)
                .map(|(node, it)| exclude(ExclusionKind::Altar, node, it.exclusion_radius)),
        )
        .chain(
            nodes_with_script::<GroundTag>(graph)
                .map(|(node, it)| exclude(ExclusionKind::Pool, node, it.radius)),
        )
        .chain(burrows.map(|(node, it)| exclude(ExclusionKind::Burrow, node, it.exclusion_radius)))
        .chain(
            nodes_with_script::<ExclusionZone>(graph)
                .map(|(node, it)| exclude(ExclusionKind::Zone, node, it.radius)),
        );
    let player = nodes_with_script::<Player>(graph).next().map(|(node, _)| node);
    let children =
        player.into_iter().flat_map(|player| player.children()).map(|&child| &graph[child]);
    Arena {
        id: id.into(),
        radius: ground.radius,
        start: player.map(ground_position).unwrap_or_default(),
        grants: (children.filter(|node| node.is_globally_enabled()))
            .filter_map(|node| Some(node.try_get_script::<Artifact>()?.grant()))
            .collect(),
        spawners: nodes_with_script::<Spawner>(graph)
            .map(|(node, spawner)| spawner.read(node))
            .collect(),
        altars: nodes_with_script::<Altar>(graph).map(|(node, _)| ground_position(node)).collect(),
        exclusions: exclusions.collect(),
        ground: nodes_with_script::<GroundTag>(graph)
            .map(|(node, it)| TaggedGround {
                tag: it.tag.clone(),
                position: ground_position(node),
                radius: it.radius,
            })
            .collect(),
        scatter: nodes_with_script::<PropScatter>(graph)
            .next()
            .map(|(_, scatter)| scatter.read())
            .unwrap_or_default(),
    }
}
