//! Proxy nodes that approximate what the game draws: the ground, all that is placed on it, and one
//! seed's props and sites. They are siblings of the scene's own root, so they are never listed,
//! picked or saved.

use super::meshes;
use crate::DATA;
use fyrox::{
    asset::manager::ResourceManager,
    core::{
        algebra::{UnitQuaternion, Vector3},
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
        terrain::Terrain,
    },
};
use glam::Vec2;
use gv_resources::{
    level::{ArenaDescription, PREVIEW_TAG},
    scripts::Ground,
};
use gv_rules::{
    arena::Arena,
    content::{Collision, Content, Look},
    layout::Layout,
    terrain::Footprint,
};
use std::sync::Arc;

const WALL: Color = Color::opaque(128, 124, 132);
const BRIDGE: Color = Color::opaque(150, 108, 64);

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Scatter {
    pub(super) seed: u64,
    /// Grass and flowers are optional, since they are most of the props and of the cost of drawing.
    pub(super) has_undergrowth: bool,
}

/// What the proxies are made of.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub(super) description: &'a ArenaDescription,
    pub(super) content: &'a Arc<Content>,
    pub(super) resources: &'a ResourceManager,
}

/// Proxy nodes under one root, and the inputs that they were built from.
struct Layer<T> {
    root: Handle<Node>,
    built_from: Option<(Arc<Content>, T)>,
}

impl<T: PartialEq> Layer<T> {
    fn new() -> Self {
        Self { root: Handle::NONE, built_from: None }
    }

    /// If the inputs have changed, empties the layer and returns a `Builder` to refill it.
    fn rebuild_if_stale<'a>(
        &mut self,
        inputs: T,
        source: Source<'a>,
        scene: &'a mut Scene,
    ) -> Option<Builder<'a>> {
        let Source { description, content, resources } = source;
        if self.built_from.as_ref().is_some_and(|it| Arc::ptr_eq(&it.0, content) && it.1 == inputs)
        {
            return None;
        }
        if scene.graph.is_valid_handle(self.root) {
            scene.graph.remove_node(self.root);
        }
        // The tag keeps the proxies from being read as a part of the arena.
        self.root = PivotBuilder::new(BaseBuilder::new().with_tag(PREVIEW_TAG.into()))
            .build(&mut scene.graph)
            .to_base();
        self.built_from = Some((content.clone(), inputs));
        Some(Builder { root: self.root, scene, arena: &description.arena, content, resources })
    }
}

/// The proxies of one scene.
pub(super) struct Proxies {
    ground: Layer<(Arena, Ground)>,
    fixtures: Layer<Arena>,
    scattered: Layer<(Arena, Scatter)>,
}

impl Proxies {
    pub(super) fn new() -> Self {
        Self { ground: Layer::new(), fixtures: Layer::new(), scattered: Layer::new() }
    }

    /// With no `scatter`, as during a drag, what is scattered stays as it is.
    pub(super) fn update(&mut self, source: Source, scatter: Option<Scatter>, scene: &mut Scene) {
        let ArenaDescription { arena, ground, .. } = source.description;
        // The ground is slow to paint, and doesn't change while something on it is dragged.
        let mut bare = Arena { terrain: arena.terrain.clone(), ..arena.clone().flattened() };
        (bare.terrain.walls, bare.terrain.bridges) = Default::default();
        if let Some(mut builder) =
            self.ground.rebuild_if_stale((bare, ground.clone()), source, scene)
        {
            builder.ground(ground);
        }
        if let Some(mut builder) = self.fixtures.rebuild_if_stale(arena.clone(), source, scene) {
            builder.structures();
            builder.fixtures();
        }
        if let Some(scatter) = scatter
            && let Some(mut builder) =
                self.scattered.rebuild_if_stale((arena.clone(), scatter), source, scene)
            && arena.limit_errors(source.content).is_empty()
        {
            builder.scattered(scatter);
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
    arena: &'a Arena,
    content: &'a Content,
    resources: &'a ResourceManager,
}

impl Builder<'_> {
    fn ground(&mut self, ground: &Ground) {
        let light = BaseLightBuilder::new(BaseBuilder::new()).with_scatter_enabled(false);
        let sun = DirectionalLightBuilder::new(light).build(&mut self.scene.graph).to_base();
        self.attach(
            sun,
            Vector3::y() * -50.0,
            UnitQuaternion::from_euler_angles(0.5, 0.0, 0.4),
            1.0,
        );
        // Fyrox draws a terrain with layers as a grey sheet, which this must cover. Otherwise it
        // lies just under the brush's marker.
        let is_sheet =
            |node: &Node| node.cast::<Terrain>().is_some_and(|it| !it.layers().is_empty());
        let lift = if self.scene.graph.linear_iter().any(is_sheet) { 0.15 } else { -0.05 };
        let material = meshes::ground_material(self.arena, ground, self.content);
        self.mesh(meshes::ground(self.arena), material, lift);
    }

    /// Adds the bridges, and the walls that have no mesh of their own.
    fn structures(&mut self) {
        let terrain = &self.arena.terrain;
        for wall in terrain.walls.iter().filter(|wall| wall.is_drawn) {
            let corners = &wall.footprint.corners;
            let heights = || corners.iter().map(|&corner| terrain.ground_height(corner));
            let top = heights().sum::<f32>() / corners.len() as f32 + wall.height;
            let shape = meshes::prism(&wall.footprint, heights().fold(top, f32::min) - 1.0, top);
            self.mesh(shape, meshes::plain(WALL), 0.0);
        }
        for bridge in &terrain.bridges {
            let shape = meshes::prism(&bridge.footprint, bridge.height - 0.3, bridge.height);
            self.mesh(shape, meshes::plain(BRIDGE), 0.05);
        }
    }

    fn fixtures(&mut self) {
        let (arena, content) = (self.arena, self.content);
        for &altar in &arena.altars {
            self.model("models/altar.glb", altar, 0.0, 1.0);
        }
        let hero = &content.heroes[content.rules.defaults.hero.id()];
        self.model_or_disc(&hero.look, hero.radius, arena.start, 0.0, 1.0);
        for (it, id) in arena.props.iter().filter_map(|it| Some((it, content.props.find(&it.id)?)))
        {
            let prop = &content.props[id];
            self.model_or_disc(
                &prop.look,
                prop.radius * it.scale,
                it.position,
                it.rotation,
                it.scale,
            );
        }
        for (it, id) in arena.sites.iter().filter_map(|it| Some((it, content.sites.find(&it.id)?)))
        {
            self.model_or_disc(
                &content.sites[id].look,
                content.sites[id].radius,
                it.position,
                0.0,
                1.0,
            );
        }
        for (it, id) in arena.traps.iter().filter_map(|it| Some((it, content.traps.find(&it.id)?)))
        {
            let trap = &content.traps[id];
            self.model_or_disc(&trap.look, trap.radius, it.position, 0.0, trap.radius);
        }
    }

    fn scattered(&mut self, Scatter { seed, has_undergrowth }: Scatter) {
        let (content, layout) = (self.content, Layout::scatter(self.content, self.arena, seed));
        let props = layout.props.iter().filter(|it| !it.is_authored);
        for prop in props.filter(|it| has_undergrowth || it.collision != Collision::None) {
            let look = &content.props[prop.kind].look;
            self.model_or_disc(look, prop.radius, prop.position, prop.rotation, prop.scale);
        }
        for placed in layout.sites.iter().filter(|it| !it.is_authored) {
            let site = &content.sites[placed.kind];
            self.model_or_disc(&site.look, site.radius, placed.position, 0.0, 1.0);
        }
    }

    /// Adds a look's model or, if it has none, a disc of its radius.
    fn model_or_disc(&mut self, look: &Look, radius: f32, place: Vec2, rotation: f32, scale: f32) {
        let path = look.model.as_ref().map(|asset| &self.content.assets[asset.index].1);
        if path.and_then(|path| self.model(path, place, rotation, look.scale * scale)).is_none() {
            let disc = meshes::prism(&Footprint::circle(place, radius), 0.0, 0.2);
            let material = meshes::plain(Vector3::from(look.tint.0).into());
            self.mesh(disc, material, self.arena.terrain.surface_height(place));
        }
    }

    fn model(&mut self, path: &str, place: Vec2, rotation: f32, scale: f32) -> Option<()> {
        let model = block_on(self.resources.request::<Model>(format!("{DATA}/{path}"))).ok()?;
        let (node, terrain) = (model.instantiate(self.scene), &self.arena.terrain);
        let height =
            terrain.surface_height(place).max(terrain.water.map_or(f32::MIN, |it| it.level));
        let rotation = UnitQuaternion::from_euler_angles(0.0, rotation, 0.0);
        self.attach(node, Vector3::new(place.x, height, place.y), rotation, scale);
        Some(())
    }

    fn mesh(&mut self, shape: Option<SurfaceData>, material: Material, lift: f32) {
        let Some(shape) = shape else { return };
        let surface = SurfaceBuilder::new(SurfaceResource::new_embedded(shape))
            .with_material(MaterialResource::new(material));
        let mesh = MeshBuilder::new(BaseBuilder::new()).with_surfaces(vec![surface.build()]);
        let node = mesh.build(&mut self.scene.graph).to_base();
        self.attach(node, Vector3::y() * lift, UnitQuaternion::identity(), 1.0);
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
