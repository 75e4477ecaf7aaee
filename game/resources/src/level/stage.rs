//! Readies a scene to be shown, by leaving Fyrox only what the game doesn't draw or simulate itself.

use super::PREVIEW_TAG;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        collider::Collider, graph::Graph, joint::Joint, node::Node, pivot::Pivot,
        rigidbody::RigidBody, terrain::Terrain,
    },
};
use std::mem;

pub(super) fn clear(graph: &mut Graph, prop_models: &[Handle<Node>]) {
    // What the author has attached to a prop's model stays, and so does what a terrain holds.
    let parts = prop_models.iter().flat_map(|&root| {
        let model = graph[root].root_resource();
        graph.traverse_iter(root).filter(move |(_, node)| node.root_resource() == model)
    });
    let shapes = graph.pair_iter().filter(|(_, node)| {
        node.cast::<Terrain>().is_some()
            || node.cast::<Collider>().is_some()
            || node.cast::<RigidBody>().is_some()
            || node.cast::<Joint>().is_some()
    });
    let taken: Vec<_> = parts.chain(shapes).map(|(handle, _)| handle).collect();
    taken.into_iter().for_each(|handle| turn_into_pivot(&mut graph[handle]));
    while let Some((preview, _)) = graph.find_from_root(&mut |node| node.tag() == PREVIEW_TAG) {
        graph.remove_node(preview);
    }
    graph.physics.enabled.set_value_silent(false);
}

/// The node keeps its base: its name, place, scripts and children.
fn turn_into_pivot(node: &mut Node) {
    let mut pivot = Node::new(Pivot::default());
    mem::swap(&mut **pivot, &mut ***node);
    *node = pivot;
}
