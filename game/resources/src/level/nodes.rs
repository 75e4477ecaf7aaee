//! Finds a scene's nodes by what they are.

use super::PREVIEW_TAG;
use crate::scripts::Player;
use fyrox::{
    graph::SceneGraph,
    scene::{base::Base, graph::Graph, node::Node},
    script::ScriptTrait,
};
use glam::Mat4;
use std::iter;

/// Returns each enabled node that has this script, with the script.
pub(super) fn with_script<T: ScriptTrait>(graph: &Graph) -> impl Iterator<Item = (&Node, &T)> {
    let nodes = graph.linear_iter().filter(|node| node.is_globally_enabled());
    nodes.filter_map(|node| Some((node, node.try_get_script::<T>()?)))
}

/// Returns the enabled nodes that are a part of the place: no previews, and nothing that the hero
/// carries.
pub(super) fn scenery(graph: &Graph) -> impl Iterator<Item = &Node> {
    let is_apart = |node: &Node| node.tag() == PREVIEW_TAG || node.has_script::<Player>();
    (graph.linear_iter())
        .filter(move |node| node.is_globally_enabled() && !lineage(node, graph).any(is_apart))
}

/// Returns the node, its parent, and so on up to the root.
pub(super) fn lineage<'a>(node: &'a Node, graph: &'a Graph) -> impl Iterator<Item = &'a Node> {
    iter::successors(Some(node), |node| parent(node, graph))
}

pub(super) fn parent<'a>(node: &Node, graph: &'a Graph) -> Option<&'a Node> {
    graph.try_get_node(node.parent()).ok()
}

/// Returns the node and all that lies under it.
pub(super) fn subtree<'a>(
    node: &Node,
    graph: &'a Graph,
) -> impl Iterator<Item = &'a Node> + use<'a> {
    graph.traverse_iter(node.handle()).map(|(_, node)| node)
}

/// Returns the transform from a node's own space to the world.
pub(super) fn transform_of(node: &Base) -> Mat4 {
    Mat4::from_cols_array_2d(&node.global_transform().into())
}
