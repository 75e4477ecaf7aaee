//! Reads the props, sites and traps that an author has placed.

use super::nodes;
use crate::{
    files::data_path,
    scripts::{Prop, ground_position},
};
use fyrox::{
    asset::manager::ResourceManager,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};
use gv_rules::{arena::Fixture, content::Content};

/// Returns a fixture for each node that has this script.
pub(super) fn with_script<T: ScriptTrait>(graph: &Graph, id: fn(&T) -> &str) -> Vec<Fixture> {
    nodes::with_script(graph).map(|(node, script)| fixture(node, id(script))).collect()
}

/// Returns each instance of a prop's model, with the prop that it stands for. A Prop script on the
/// instance has the last word, and is read with the other scripts.
pub(super) fn prop_models<'a>(
    graph: &'a Graph,
    content: &Content,
    resources: &ResourceManager,
) -> Vec<(&'a Node, Option<Fixture>)> {
    let instance = |node: &'a Node| {
        let model = node.root_resource()?;
        // Inside a prefab, the root of a model is no longer marked as an instance.
        let is_part = nodes::parent(node, graph)?.root_resource().as_ref() == Some(&model);
        if is_part && !node.is_resource_instance_root() {
            return None;
        }
        let path = data_path(&resources.resource_path(&model)?)?;
        let (id, look_scale) = prop_with_model(&path, content)?;
        let placed = fixture(node, id);
        let is_scripted = nodes::lineage(node, graph).take(2).any(|it| it.has_script::<Prop>());
        Some((node, (!is_scripted).then(|| Fixture { scale: placed.scale / look_scale, ..placed })))
    };
    nodes::scenery(graph).filter_map(instance).collect()
}

/// Returns the id and the look's scale of a prop. Where several share the model, the one that it is
/// named after comes first.
fn prop_with_model<'a>(path: &str, content: &'a Content) -> Option<(&'a str, f32)> {
    let props = content.props.iter().filter(|(_, prop)| {
        prop.look.model.as_ref().is_some_and(|model| content.assets[model.index].1 == path)
    });
    let props = props.map(|(id, prop)| (content.props.name(id), prop.look.scale));
    props.min_by_key(|(id, _)| !path.ends_with(&format!("/{id}.glb")))
}

fn fixture(node: &Node, id: &str) -> Fixture {
    let facing = node.look_vector();
    Fixture {
        name: node.name_owned(),
        id: id.trim().into(),
        position: ground_position(node),
        // The standard library's arctangent differs between platforms, and glam's doesn't.
        rotation: glam::Vec2::new(facing.z, facing.x).to_angle(),
        scale: facing.norm().max(node.side_vector().norm()),
    }
}
