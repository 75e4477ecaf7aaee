//! What can be placed in an arena.

use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    graph::SceneGraph,
    scene::{base::BaseBuilder, graph::Graph, node::Node, pivot::PivotBuilder},
    script::ScriptTrait,
};
use gv_forms::Names;
use gv_resources::scripts::{
    Altar, Artifact, ExclusionZone, Ground, GroundTag, Player, PropScatter, Spawner,
};

#[derive(Clone)]
pub(crate) struct Piece {
    pub(crate) node: Node,
    pub(super) help: String,
}

impl Piece {
    pub(crate) fn all(names: &Names) -> Vec<Self> {
        let first = |kind| names.ids(kind).into_iter().next().unwrap_or_default();
        let burrow = Spawner { is_burrow: true, rate: 0.15, ..Spawner::default() };
        vec![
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
        ]
    }

    fn new(name: &str, script: impl ScriptTrait) -> Self {
        let help = script.doc().split_whitespace().collect::<Vec<_>>().join(" ");
        let base = BaseBuilder::new().with_name(name).with_script(script);
        Self { node: PivotBuilder::new(base).build_node(), help }
    }

    /// Returns the piece's node at this position, and the parent to add it to.
    pub(crate) fn into_node(
        mut self,
        place: Vector3<f32>,
        graph: &Graph,
        root: Handle<Node>,
    ) -> (Node, Handle<Node>) {
        self.node.local_transform_mut().set_position(place);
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

/// Whether the node's position matters to the game.
pub(super) fn has_position(node: &Node) -> bool {
    node.has_script::<Player>()
        || node.has_script::<Altar>()
        || node.has_script::<ExclusionZone>()
        || node.has_script::<GroundTag>()
        || node.try_get_script::<Spawner>().is_some_and(|spawner| spawner.is_burrow)
}
