//! The scripts on a scene's nodes, read into a plain [`Arena`] for the rules.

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
