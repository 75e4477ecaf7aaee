//! Proxy nodes that approximate what the game draws: the floor, the hero, the altars and one seed's
//! props. They are siblings of the scene's own root, so they are never listed, picked or saved.

use crate::DATA;
use fyrox::{
    asset::manager::ResourceManager,
    core::{
        algebra::{Matrix4, UnitQuaternion, Vector3},
        color::Color,
        futures::executor::block_on,
        pool::Handle,
    },
    graph::SceneGraph,
    material::{Material, MaterialResource, MaterialResourceExtension},
    resource::model::{Model, ModelResourceExtension},
    scene::{
        Scene,
        base::BaseBuilder,
        light::{BaseLightBuilder, directional::DirectionalLightBuilder},
        mesh::{
            MeshBuilder,
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
        },
        node::Node,
        pivot::PivotBuilder,
    },
};
use glam::Vec2;
use gv_resources::level::ArenaDescription;
use gv_rules::{
    arena::ExclusionKind,
    content::{Collision, Content, Look},
    layout::{Layout, RIM_WIDTH},
};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Scatter {
    pub(super) seed: u64,
    /// Grass and flowers are optional, since they are most of the props and of the cost of drawing.
    pub(super) has_undergrowth: bool,
}

/// Proxy nodes under one root, and the inputs that they were built from.
struct Layer<T> {
    root: Handle<Node>,
    built_from: Option<(ArenaDescription, Arc<Content>, T)>,
}

impl<T: PartialEq> Layer<T> {
    /// If the inputs have changed, empties the layer and returns a `Builder` to refill it.
    fn rebuild_if_stale<'a>(
        &mut self,
        wanted: (&ArenaDescription, &'a Arc<Content>, T),
        scene: &'a mut Scene,
        resources: &'a ResourceManager,
    ) -> Option<Builder<'a>> {
        let (survey, content, detail) = wanted;
        if self
            .built_from
            .as_ref()
            .is_some_and(|it| it.0 == *survey && Arc::ptr_eq(&it.1, content) && it.2 == detail)
        {
            return None;
        }
        if scene.graph.is_valid_handle(self.root) {
            scene.graph.remove_node(self.root);
        }
        self.root = PivotBuilder::new(BaseBuilder::new()).build(&mut scene.graph).to_base();
        self.built_from = Some((survey.clone(), content.clone(), detail));
        Some(Builder { root: self.root, scene, content, resources })
    }
}

/// The proxies of one scene.
pub(super) struct Proxies {
    fixtures: Layer<()>,
    props: Layer<Scatter>,
}

impl Proxies {
    pub(super) fn new() -> Self {
        let root = Handle::NONE;
        Self { fixtures: Layer { root, built_from: None }, props: Layer { root, built_from: None } }
    }

    /// With no `scatter`, as during a drag, the props stay as they are.
    pub(super) fn update(
        &mut self,
        survey: &ArenaDescription,
        content: &Arc<Content>,
        scatter: Option<Scatter>,
        scene: &mut Scene,
        resources: &ResourceManager,
    ) {
        if let Some(mut builder) =
            self.fixtures.rebuild_if_stale((survey, content, ()), scene, resources)
        {
            builder.fixtures(survey);
        }
        if let Some(scatter) = scatter
            && let Some(mut builder) =
                self.props.rebuild_if_stale((survey, content, scatter), scene, resources)
            && survey.faults.is_empty()
        {
            builder.props(
                &Layout::scatter(content, &survey.arena, scatter.seed),
                scatter.has_undergrowth,
            );
        }
    }
}

/// Updates the global transforms, or the next frame would show every new node at the origin.
impl Drop for Builder<'_> {
    fn drop(&mut self) {
        self.scene.graph.update_hierarchical_data();
    }
}

struct Builder<'a> {
    root: Handle<Node>,
    scene: &'a mut Scene,
    content: &'a Content,
    resources: &'a ResourceManager,
}

impl Builder<'_> {
    fn fixtures(&mut self, ArenaDescription { arena, ground, .. }: &ArenaDescription) {
        let light = BaseLightBuilder::new(BaseBuilder::new()).with_scatter_enabled(false);
        let sun = DirectionalLightBuilder::new(light).build(&mut self.scene.graph).to_base();
        self.attach(
            sun,
            Vector3::y() * -50.0,
            UnitQuaternion::from_euler_angles(0.5, 0.0, 0.4),
            1.0,
        );
        self.disc(Vec2::ZERO, arena.radius + RIM_WIDTH, -0.2, ground.rim);
        self.disc(Vec2::ZERO, arena.radius, -0.1, ground.grass);
        let is_bare = |kind| !matches!(kind, ExclusionKind::Zone | ExclusionKind::Pool);
        for zone in arena.exclusions.iter().filter(|zone| is_bare(zone.kind)) {
            self.disc(zone.position, zone.radius * 0.6, -0.05, ground.earth);
        }
        let rules = &self.content.rules;
        for patch in &arena.ground {
            let rule = rules.ground_of(&patch.tag);
            let colour = rule.map_or(Color::BLACK, |rule| Vector3::from(rule.colour.0).into());
            self.disc(patch.position, patch.radius, 0.0, colour);
        }
        for &altar in &arena.altars {
            self.model("models/altar.glb", altar, 0.0, 1.0);
        }
        let hero = &self.content.heroes[rules.defaults.hero.id()];
        self.model_or_disc(&hero.look, hero.radius, arena.start, 0.0, 1.0);
    }

    fn props(&mut self, layout: &Layout, has_undergrowth: bool) {
        for prop in
            layout.props.iter().filter(|it| has_undergrowth || it.collision != Collision::None)
        {
            let look = &self.content.props[prop.kind].look;
            self.model_or_disc(look, prop.radius, prop.position, prop.rotation, prop.scale);
        }
    }

    /// Adds a look's model or, if it has none, a disc of its radius.
    fn model_or_disc(&mut self, look: &Look, radius: f32, place: Vec2, rotation: f32, scale: f32) {
        let path = look.model.as_ref().map(|asset| &self.content.assets[asset.index].1);
        if path.and_then(|path| self.model(path, place, rotation, look.scale * scale)).is_none() {
            self.disc(place, radius, 0.1, Vector3::from(look.tint.0).into());
        }
    }

    fn model(&mut self, path: &str, place: Vec2, rotation: f32, scale: f32) -> Option<()> {
        let model = block_on(self.resources.request::<Model>(format!("{DATA}/{path}"))).ok()?;
        let node = model.instantiate(self.scene);
        self.attach(
            node,
            Vector3::new(place.x, 0.0, place.y),
            UnitQuaternion::from_euler_angles(0.0, rotation, 0.0),
            scale,
        );
        Some(())
    }

    fn disc(&mut self, centre: Vec2, radius: f32, height: f32, colour: Color) {
        let mut material = Material::standard();
        material.set_property("diffuseColor", colour);
        let shape = SurfaceData::make_cylinder(64, radius, 0.01, true, &Matrix4::identity());
        let surface = SurfaceBuilder::new(SurfaceResource::new_embedded(shape))
            .with_material(MaterialResource::new(material));
        let mesh = MeshBuilder::new(BaseBuilder::new()).with_surfaces(vec![surface.build()]);
        let node = mesh.build(&mut self.scene.graph).to_base();
        self.attach(
            node,
            Vector3::new(centre.x, height, centre.y),
            UnitQuaternion::identity(),
            1.0,
        );
    }

    fn attach(
        &mut self,
        node: Handle<Node>,
        place: Vector3<f32>,
        rotation: UnitQuaternion<f32>,
        scale: f32,
    ) {
        let graph = &mut self.scene.graph;
        graph[node]
            .local_transform_mut()
            .set_position(place)
            .set_rotation(rotation)
            .set_scale(Vector3::repeat(scale));
        graph.link_nodes(node, self.root);
    }
}
