//! Limits on scene and layout files. Fyrox parses their regions and walks their nodes with
//! unbounded recursion, so the text's size and depth are checked first. Fyrox's reader then parses
//! the text, and the hierarchy is checked before any node is built.

use crate::files::{resource_ids, without_byte_order_mark};
use fyrox::core::{
    Uuid,
    pool::{Handle, Pool},
    visitor::{Visit, VisitResult, Visitor},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    iter,
};

const MAX_FILE_BYTES: usize = 16 << 20;
const MAX_REGION_DEPTH: usize = 128;
const MAX_NODE_DEPTH: usize = 64;
/// Each type of node or widget keeps its links in a base type, which it saves under some of these
/// names, as in `NodeData/BaseLight/Base`. A `Visitor` can enter a region but can't list them.
const BASE_REGIONS: [&str; 10] = [
    "NodeData",
    "Base",
    "BaseLight",
    "Common",
    "WidgetData",
    "Widget",
    "BaseMenu",
    "Border",
    "Popup",
    "Window",
];

/// Checks a scene, and returns every id in it. Fyrox loads what any resource field names, even a
/// scene in a texture's place, and a `Visitor` can't list its fields, so this searches the text.
pub(crate) fn referenced_ids(scene: &[u8]) -> Result<BTreeSet<Uuid>, String> {
    check_nodes(scene, "scene", |file, nodes| {
        let mut scene = file.enter_region("Scene")?;
        nodes.visit("Pool", &mut *scene.enter_region("Graph")?)
    })?;
    Ok(resource_ids(scene))
}

pub(super) fn check_layout(layout: &[u8]) -> Result<(), String> {
    check_nodes(layout, "interface", |file, nodes| {
        nodes.visit("Nodes", &mut *file.enter_region("Ui")?)
    })
}

fn check_nodes(
    bytes: &[u8],
    kind: &str,
    read_pool: impl FnOnce(&mut Visitor, &mut Pool<NodeLinks>) -> VisitResult,
) -> Result<(), String> {
    let (bytes, mut nodes) = (without_byte_order_mark(bytes), Pool::new());
    check_size_and_depth(bytes)?;
    Visitor::load_ascii_from_memory(bytes)
        .and_then(|mut file| read_pool(&mut file, &mut nodes))
        .map_err(|_| format!("the file is damaged, or not a Fyrox {kind}"))?;
    check_hierarchy(&nodes)
}

fn check_size_and_depth(bytes: &[u8]) -> Result<(), String> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20));
    }
    // The binary form states its own lengths, and Fyrox allocates whatever they say.
    if bytes.starts_with(b"FBAF") {
        return Err("the file is in Fyrox's binary form; save it again from the editor".into());
    }
    let (mut depth, mut is_quoted) = (0_usize, false);
    for pair in bytes.windows(2) {
        match pair[1] {
            b'"' if pair[0] != b'\\' => is_quoted = !is_quoted,
            b'{' if !is_quoted => depth += 1,
            b'}' if !is_quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_REGION_DEPTH {
            return Err(format!("its regions are more than {MAX_REGION_DEPTH} deep"));
        }
    }
    Ok(())
}

/// A node and its parent must agree with each other, and every chain of parents must be short.
fn check_hierarchy(nodes: &Pool<NodeLinks>) -> Result<(), String> {
    let mut parents = BTreeMap::new();
    for (node, links) in nodes.pair_iter() {
        let up = links.parents.iter().map(|&parent| (node.index(), parent));
        let down = links.children.iter().map(|&child| (child, node.index()));
        for (child, parent) in up.chain(down) {
            if parents.insert(child, parent).is_some_and(|other| other != parent) {
                return Err(format!("the file is damaged: node {child} has two parents"));
            }
        }
    }
    let is_too_deep = |node| {
        iter::successors(Some(node), |it| parents.get(it).copied()).nth(MAX_NODE_DEPTH).is_some()
    };
    if parents.keys().copied().any(is_too_deep) {
        return Err(format!("its nodes form a loop, or are more than {MAX_NODE_DEPTH} deep"));
    }
    Ok(())
}

/// The references in a saved node or widget. Other nodes are given by their indices in the pool.
#[derive(Default)]
struct NodeLinks {
    parents: Vec<u32>,
    children: Vec<u32>,
}

impl Visit for NodeLinks {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let mut region = visitor.enter_region(name)?;
        let (mut parent, mut children) = (Handle::<Self>::NONE, Vec::<Handle<Self>>::new());
        // Most regions have no links, so errors are ignored. If links are damaged, Fyrox's own
        // reading stops at the same point.
        let _ = parent.visit("Parent", &mut region);
        let _ = children.visit("Children", &mut region);
        let index = |handle: Handle<Self>| handle.is_some().then(|| handle.index());
        self.parents.extend(index(parent));
        self.children.extend(children.into_iter().filter_map(index));
        for base in BASE_REGIONS {
            if region.has_region(base) {
                self.visit(base, &mut region)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::{
        gui::{UserInterface, constructor::new_widget_constructor_container},
        scene::node::constructor::new_node_constructor_container,
    };

    /// Whether the links of a saved node are found. Its own parent is replaced by a marker.
    fn has_links(name: &str, mut node: impl Visit) -> bool {
        let mut saved = Visitor::new();
        node.visit(name, &mut saved).unwrap();
        let text = saved.save_ascii_to_string().replace(
            "\tParent[Index<u32:0>Generation<u32:0>]",
            "\tParent[Index<u32:7>Generation<u32:1>]",
        );
        let mut file = Visitor::load_ascii_from_memory(text.as_bytes()).unwrap();
        let mut links = NodeLinks::default();
        links.visit(name, &mut file).unwrap();
        links.parents == [7]
    }

    #[test]
    fn the_links_of_every_type_of_node_and_widget_are_found() {
        let (nodes, widgets) =
            (new_node_constructor_container(), new_widget_constructor_container());
        for (id, node) in nodes.map().iter() {
            assert!(has_links("NodeData", (node.default)()), "{id}");
        }
        for (id, widget) in widgets.map().iter() {
            assert!(has_links("WidgetData", (widget.default)()), "{id}");
        }
    }

    #[test]
    fn a_layout_whose_widgets_form_a_loop_is_refused() {
        let mut saved = Visitor::new();
        UserInterface::new([1.0, 1.0].into()).visit("Ui", &mut saved).unwrap();
        let text = saved.save_ascii_to_string();
        assert_eq!(check_layout(format!("\u{feff}{text}").as_bytes()), Ok(()));
        let looped = text.replace(
            "Parent[Index<u32:0>Generation<u32:0>",
            "Parent[Index<u32:0>Generation<u32:1>",
        );
        assert!(check_layout(looped.as_bytes()).unwrap_err().contains("a loop"));
    }
}
