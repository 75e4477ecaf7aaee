//! The parts of a model, and the names by which a look can hide them.

use crate::files::model_file::parents;
use gltf::{Document, Node, Primitive, mesh::Mode};
use std::iter;

/// One primitive of a node's mesh, which has one material.
pub(super) struct Part<'a> {
    pub(super) node: Node<'a>,
    pub(super) primitive: Primitive<'a>,
    /// The node, and then each one above it.
    lineage: Vec<Node<'a>>,
}

impl<'a> Part<'a> {
    /// Returns the parts of the scene that the file opens with, or all of them if it has no scene.
    pub(super) fn all(document: &'a Document) -> Vec<Self> {
        let (parents, nodes) = (parents(document), Vec::from_iter(document.nodes()));
        let scene = document.default_scene().or(document.scenes().next());
        let roots = scene.map(|it| Vec::from_iter(it.nodes().map(|root| root.index())));
        let mut parts = Vec::new();
        for (node, mesh) in nodes.iter().filter_map(|node| Some((node, node.mesh()?))) {
            let lineage = || iter::successors(Some(node.index()), |&it| parents[it]);
            if roots.as_ref().is_none_or(|roots| lineage().any(|it| roots.contains(&it))) {
                parts.extend(mesh.primitives().map(|primitive| Self {
                    node: node.clone(),
                    primitive,
                    lineage: lineage().map(|it| nodes[it].clone()).collect(),
                }));
            }
        }
        parts
    }

    /// Whether it is made of triangles, and not of points or lines.
    pub(super) fn is_solid(&self) -> bool {
        matches!(self.primitive.mode(), Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan)
    }

    /// Returns its own name, which is its node's or else its mesh's.
    pub(super) fn name(&self) -> Option<&'a str> {
        self.node.name().or(self.node.mesh()?.name())
    }

    /// Returns every name that hides it.
    pub(super) fn names(&self) -> impl Iterator<Item = &'a str> {
        let own = [self.node.mesh().and_then(|it| it.name()), self.primitive.material().name()];
        self.lineage.iter().map(Node::name).chain(own).flatten()
    }

    pub(super) fn is_called(&self, name: &str) -> bool {
        self.names().any(|it| it.trim().eq_ignore_ascii_case(name.trim()))
    }
}
