//! What can be placed in an arena.

use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::{base::BaseBuilder, collider::Collider, graph::Graph, node::Node, pivot::PivotBuilder},
    script::ScriptTrait,
};
use glam::Vec2;
use gv_forms::Names;
use gv_resources::scripts::{
    Altar, Artifact, Bridge, ExclusionZone, Ground, GroundTag, Player, Prop, PropScatter, Site,
    Spawner, Trap, Water, terrain_node, wall_node,
};
use gv_rules::arena::Arena;

/// A new wall's length, height and thickness. A higher wall would hide the hero.
const WALL_SIZE: Vector3<f32> = Vector3::new(10.0, 1.5, 1.0);
/// How far below the start new water lies, in metres, so that it fills only what has been dug.
const WATER_DROP: f32 = 0.3;

pub(super) const WALL_HELP: &str = "A collider, which stops walkers and shots.";
pub(super) const TERRAIN_HELP: &str = "The height of the ground. Shape it with the terrain tool, the hill-shaped button above the view. Steep ground is a cliff.";

#[derive(Clone)]
pub(crate) struct Piece {
    pub(crate) node: Node,
    pub(super) help: String,
}

impl Piece {
    /// Returns what can be added to this arena.
    pub(crate) fn all(names: &Names, arena: &Arena) -> Vec<Self> {
        let first = |kind| names.ids(kind).into_iter().next().unwrap_or_default();
        let burrow = Spawner { is_burrow: true, rate: 0.15, ..Spawner::default() };
        let terrain = arena
            .terrain
            .heights
            .is_none()
            .then(|| Self { node: terrain_node(arena.radius), help: TERRAIN_HELP.into() });
        let water = arena.terrain.water.is_none().then(|| {
            let (mut water, ground) =
                (Self::new("Water", Water::default()), arena.terrain.ground_height(arena.start));
            water.node.local_transform_mut().set_position(Vector3::y() * (ground - WATER_DROP));
            water
        });
        let others = [
            Self { node: wall_node(WALL_SIZE), help: WALL_HELP.into() },
            Self::new("Bridge", Bridge::default()),
            Self::new("Prop", Prop { id: first("props") }),
            Self::new("Site", Site { id: first("sites") }),
            Self::new("Trap", Trap { id: first("traps") }),
            Self::new("Altar", Altar::default()),
            Self {
                help: "Raises monsters around the hero.".into(),
                ..Self::new("Spawner", Spawner::default())
            },
            Self { help: "Raises monsters at one place.".into(), ..Self::new("Burrow", burrow) },
            Self::new("Exclusion Zone", ExclusionZone::default()),
            Self::new("Tagged Ground", GroundTag { tag: first("ground"), ..GroundTag::default() }),
            Self::new("Starting Artifact", Artifact::new(&first("artifacts"))),
            Self::new("Player", Player::default()),
            Self::new("Scatterer", PropScatter::default()),
            Self::new("Ground", Ground::default()),
        ];
        terrain.into_iter().chain(water).chain(others).collect()
    }

    fn new(name: &str, script: impl ScriptTrait) -> Self {
        let help = script.doc().split_whitespace().collect::<Vec<_>>().join(" ");
        let base = BaseBuilder::new().with_name(name).with_script(script);
        Self { node: PivotBuilder::new(base).build_node(), help }
    }

    /// Returns the piece's node at this point of the ground, and the parent to add it to.
    pub(crate) fn into_node(
        mut self,
        place: Vec2,
        arena: &Arena,
        graph: &Graph,
        root: Handle<Node>,
    ) -> (Node, Handle<Node>) {
        if has_position(&self.node) {
            let height = match self.node.try_get_script::<Bridge>() {
                Some(bridge) => deck_height(bridge, place, arena),
                None => arena.terrain.ground_height(place),
            };
            self.node.local_transform_mut().offset(Vector3::new(place.x, height, place.y));
        }
        let player = graph.find(root, &mut |node| node.has_script::<Player>());
        let carrier = player.filter(|_| self.node.has_script::<Artifact>());
        // FyroxEd keeps a new node's global position, which only a graph can compute.
        let mut scratch = Graph::new();
        let handle = scratch.add_node(self.node);
        scratch.update_hierarchical_data();
        let (ticket, node) = scratch.take_reserve(handle);
        (scratch.forget_ticket(ticket, node), carrier.map_or(root, |(player, _)| player))
    }
}

/// A bridge is placed by its middle, but must meet the banks, and stay dry.
fn deck_height(bridge: &Bridge, place: Vec2, Arena { terrain, .. }: &Arena) -> f32 {
    const FREEBOARD: f32 = 0.3;
    let bank = |side: f32| terrain.ground_height(place + Vec2::X * side * bridge.length / 2.0);
    let dry = terrain.water.map_or(f32::MIN, |water| water.high_level() + FREEBOARD);
    bank(-1.0).min(bank(1.0)).max(dry)
}

/// Whether the node's place on the ground matters to the game.
pub(super) fn has_position(node: &Node) -> bool {
    node.has_script::<Player>()
        || node.has_script::<Altar>()
        || node.has_script::<ExclusionZone>()
        || node.has_script::<GroundTag>()
        || node.has_script::<Site>()
        || node.has_script::<Trap>()
        || can_turn(node)
        || node.try_get_script::<Spawner>().is_some_and(|spawner| spawner.is_burrow)
}

/// Whether the way that the node faces matters to the game.
pub(super) fn can_turn(node: &Node) -> bool {
    node.has_script::<Prop>() || node.has_script::<Bridge>() || node.cast::<Collider>().is_some()
}
