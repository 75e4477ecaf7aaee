//! Tests of what Fyrox's own nodes, and the scripts beside them, make of an arena's ground.

use crate::{
    files::GameFiles,
    level::{Level, PREVIEW_TAG, scene_path},
    scripts::{ArenaBuilder, Bridge, Prop, Site, Trap, Water, terrain_node, wall_node},
};
use fyrox::{
    asset::manager::ResourceManager,
    core::{
        algebra::{Matrix4, UnitQuaternion, Vector2, Vector3},
        futures::executor::block_on,
        pool::Handle,
        visitor::Visitor,
    },
    graph::SceneGraph,
    resource::model::{Model, ModelResourceExtension},
    scene::{
        Scene,
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape, ConvexPolyhedronShape, GeometrySource},
        mesh::{
            MeshBuilder,
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
        },
        node::Node,
        pivot::{Pivot, PivotBuilder},
        rigidbody::RigidBodyBuilder,
        terrain::{Terrain, TerrainBuilder},
    },
    script::ScriptTrait,
};
use glam::Vec2;
use gv_rules::content::Content;
use std::f32::consts::FRAC_PI_2;

/// A new arena, as an author works on it.
struct Draft {
    scene: Scene,
    resources: ResourceManager,
}

impl Draft {
    fn put(&mut self, name: &str, at: [f32; 3], node: Node) -> Handle<Node> {
        let handle = self.scene.graph.add_node(node);
        self.arrange(handle, name, at)
    }

    fn arrange(&mut self, node: Handle<Node>, name: &str, at: [f32; 3]) -> Handle<Node> {
        self.scene.graph[node].set_name(name);
        self.scene.graph[node].local_transform_mut().offset(at.into());
        node
    }

    fn collider(&mut self, name: &str, at: [f32; 3], shape: ColliderShape) -> Handle<Node> {
        self.put(name, at, ColliderBuilder::new(BaseBuilder::new()).with_shape(shape).build_node())
    }

    /// Adds a mesh that is four metres on each side.
    fn cube(&mut self, name: &str, at: [f32; 3]) -> Handle<Node> {
        let data = SurfaceResource::new_embedded(SurfaceData::make_cube(Matrix4::new_scaling(4.0)));
        let mesh = MeshBuilder::new(BaseBuilder::new())
            .with_surfaces(vec![SurfaceBuilder::new(data).build()]);
        self.put(name, at, mesh.build_node())
    }

    fn script(&mut self, name: &str, at: [f32; 3], script: impl ScriptTrait) -> Handle<Node> {
        self.put(name, at, PivotBuilder::new(BaseBuilder::new().with_script(script)).build_node())
    }

    fn model(&mut self, name: &str, at: [f32; 3]) -> Handle<Node> {
        let model = block_on(self.resources.request::<Model>(format!("data/models/{name}.glb")));
        let instance = model.unwrap().instantiate(&mut self.scene);
        self.arrange(instance, name, at)
    }

    fn sculpt(&mut self, mut node: Node, height: impl Fn(Vec2) -> f32) -> Handle<Node> {
        let corner = node.local_transform().position().xz();
        let terrain = node.cast_mut::<Terrain>().unwrap();
        terrain.for_each_height_map_pixel(|it, at| {
            *it = height(Vec2::from_array((corner + at).into()))
        });
        self.put("Hills", [0.0; 3], node)
    }

    fn turn(&mut self, node: Handle<Node>, axis_angle: Vector3<f32>) {
        self.scene.graph[node].local_transform_mut().set_rotation(UnitQuaternion::new(axis_angle));
    }
}

/// Saves a new arena with these changes, and loads it, or else returns its faults.
fn built(edit: impl FnOnce(&mut Draft)) -> Result<Level, Vec<String>> {
    let (mut files, folder) = (GameFiles::shipped(), tempfile::tempdir().unwrap());
    let (content, engine) = (Content::load(&files).unwrap(), crate::testing::engine(&files));
    let mut draft = Draft { scene: Scene::new(), resources: engine.resource_manager.clone() };
    let root = draft.scene.graph.get_root();
    ArenaBuilder::with_defaults(&mut draft.scene, root);
    edit(&mut draft);
    let (mut visitor, path) = (Visitor::new(), folder.path().join("mine.rgs"));
    draft.scene.save("Scene", &mut visitor).unwrap();
    visitor.save_ascii_to_file(&path).unwrap();
    files.insert(scene_path("mine"), path);
    let level = Level::load("mine", &engine, &files, &content);
    level.map_err(|faults| faults.into_iter().map(|fault| fault.message).collect())
}

fn is_walled(level: &Level, place: [f32; 2]) -> bool {
    level.arena.terrain.walls.iter().any(|wall| wall.footprint.distance(place.into()) < 0.05)
}

fn warnings(level: &Level) -> Vec<&str> {
    level.warnings.iter().map(|warning| warning.message.as_str()).collect()
}

fn is_bare(level: Level) -> bool {
    level.into_scene().graph.linear_iter().all(|node| node.cast::<Pivot>().is_some())
}

#[test]
fn each_plain_collider_is_a_drawn_wall_of_its_own_outline() {
    let level = built(|draft| {
        let turned = draft.collider("Box", [10.0, 1.0, 0.0], ColliderShape::cuboid(4.0, 1.0, 0.5));
        draft.turn(turned, Vector3::y() * FRAC_PI_2);
        let ball = draft.collider("Ball", [-10.0, 0.0, 0.0], ColliderShape::ball(1.0));
        draft.scene.graph[ball].local_transform_mut().set_scale(Vector3::repeat(2.0));
        let log = draft.collider("Log", [0.0, 1.0, 10.0], ColliderShape::cylinder(3.0, 1.0));
        draft.turn(log, Vector3::z() * FRAC_PI_2);
        draft.collider("Cone", [0.0, 1.0, -10.0], ColliderShape::cone(1.0, 2.0));
        let body =
            draft.put("Body", [0.0; 3], RigidBodyBuilder::new(BaseBuilder::new()).build_node());
        let capsule =
            draft.collider("Capsule", [0.0, 1.0, 20.0], ColliderShape::capsule_x(3.0, 1.0));
        draft.scene.graph.link_nodes(capsule, body);
    })
    .unwrap();
    for (inside, outside) in [
        ([10.0, 3.8], [11.0, 0.0]),
        ([-11.8, 0.0], [-11.8, 1.8]),
        ([2.9, 10.9], [0.0, 11.5]),
        ([1.9, -10.0], [1.8, -8.2]),
        ([3.9, 20.0], [3.9, 20.9]),
    ] {
        assert!(is_walled(&level, inside) && !is_walled(&level, outside), "{inside:?}");
    }
    let walls = &level.arena.terrain.walls;
    assert!(walls.iter().all(|it| it.is_drawn && (it.height - 2.0).abs() < 0.01), "{walls:?}");
    assert!(is_bare(level));
}

#[test]
fn floors_sensors_and_what_is_out_of_reach_wall_nothing_off() {
    let level = built(|draft| {
        let block = || ColliderShape::cuboid(2.0, 1.0, 2.0);
        draft.collider("Floor", [0.0; 3], ColliderShape::cuboid(80.0, 0.5, 80.0));
        draft.collider("Cloud", [9.0, 98.0, 0.0], block());
        draft.collider("Cellar", [9.0, -3.0, 0.0], block());
        let sensor = ColliderBuilder::new(BaseBuilder::new()).with_sensor(true);
        draft.put("Sensor", [9.0, 0.5, 0.0], sensor.build_node());
        let [off, preview, carried] =
            [(); 3].map(|()| draft.collider("", [9.0, 1.0, 0.0], block()));
        let graph = &mut draft.scene.graph;
        graph[off].set_enabled(false);
        graph[preview].set_tag(PREVIEW_TAG.into());
        graph.link_nodes(carried, graph.find_by_name_from_root("Player").unwrap().0);
    })
    .unwrap();
    assert_eq!(level.arena.terrain.walls, []);
    assert_eq!(
        warnings(&level),
        [
            "the collider `Cloud` hangs overhead, so it stops nobody",
            "the collider `Cellar` is sunk in the ground, so it stops nobody"
        ]
    );
}

#[test]
fn a_mesh_is_solid_by_any_kind_of_collider_and_is_warned_of_without_one() {
    let level = built(|draft| {
        draft.cube("Boxed", [10.0, 2.0, 0.0]);
        draft.collider("", [10.0, 2.0, 0.0], ColliderShape::cuboid(2.0, 2.0, 2.0));
        let geometry_source = GeometrySource(draft.cube("Convex", [-10.0, 2.0, 0.0]));
        let shape = ColliderShape::Polyhedron(ConvexPolyhedronShape { geometry_source });
        draft.collider("", [0.0; 3], shape);
        let source = GeometrySource(draft.cube("Hollow", [0.0, 2.0, 10.0]));
        draft.collider("", [0.0; 3], ColliderShape::trimesh(vec![source]));
        draft.cube("Ghost", [0.0, 2.0, -10.0]);
        draft.cube("Paving", [0.0, -1.9, -20.0]);
    })
    .unwrap();
    assert!(
        [[11.9, 0.0], [-11.9, 1.9], [2.0, 11.0], [1.0, 8.0]]
            .iter()
            .all(|&it| is_walled(&level, it))
    );
    assert!(level.arena.terrain.walls.iter().all(|wall| !wall.is_drawn));
    assert!(matches!(warnings(&level)[..], [only] if only.starts_with("`Ghost` looks solid")));
    assert!(!is_bare(level));
}

#[test]
fn the_heights_of_every_chunk_are_read_and_fyrox_is_left_nothing_to_draw() {
    let slope = |place: Vec2| 0.1 * place.x - 0.2 * place.y;
    let level = built(|draft| {
        let terrain = TerrainBuilder::new(BaseBuilder::new())
            .with_chunk_size(Vector2::repeat(40.0))
            .with_height_map_size(Vector2::repeat(35))
            .with_width_chunks(-2..2)
            .with_length_chunks(-2..2);
        let terrain = draft.sculpt(terrain.build_node(), slope);
        draft.arrange(terrain, "Raised", [0.0, 3.0, 0.0]);
    })
    .unwrap();
    for place in [[0.0, 0.0], [40.0, -40.0], [-63.0, 17.0], [5.0, 69.0]].map(Vec2::from) {
        assert!(
            (level.arena.terrain.ground_height(place) - slope(place) - 3.0).abs() < 0.01,
            "{place}"
        );
    }
    assert!(level.arena.terrain.ground_height(Vec2::X * 90.0) > 9.9, "the rim has no sudden drop");
    assert!(is_bare(level));
}

#[test]
fn an_altar_across_water_is_refused_by_name_until_a_bridge_leads_there() {
    let flood = |draft: &mut Draft| {
        draft.sculpt(terrain_node(70.0), |place| ((place.y + 20.0).abs() * 0.5 - 2.5).min(0.0));
        draft.script("River", [0.0, -0.5, 0.0], Water::default());
    };
    assert_eq!(
        built(flood).err().unwrap(),
        ["the Altar `North Altar` at (0, -35) can't be reached from the Player at (0, 0)"]
    );
    let level = built(|draft| {
        flood(draft);
        let bridge = draft.script("Bridge", [0.0, 0.2, -20.0], Bridge::default());
        draft.turn(bridge, Vector3::y() * FRAC_PI_2);
    });
    assert_eq!(level.unwrap().arena.terrain.surface_height(Vec2::new(2.0, -16.0)), 0.2);
}

#[test]
fn a_props_model_is_that_prop_and_is_left_to_the_game_to_draw() {
    let level = built(|draft| {
        let oak = draft.model("oak", [8.0, 0.0, 3.0]);
        draft.turn(oak, Vector3::y() * 0.5);
        draft.scene.graph[oak].local_transform_mut().set_scale(Vector3::repeat(1.5));
        draft.script("Statue", [-8.0, 0.0, 0.0], Prop { id: "stag_statue".into() });
        draft.script("Well", [0.0, 0.0, 9.0], Site { id: "spring".into() });
        draft.script("Spikes", [0.0, 0.0, -9.0], Trap { id: "spike_trap".into() });
    })
    .unwrap();
    let arena = &level.arena;
    let all = arena.props.iter().chain(&arena.sites).chain(&arena.traps);
    let ids: Vec<_> = all.map(|it| it.id.as_str()).collect();
    assert_eq!(ids, ["stag_statue", "oak", "spring", "spike_trap"]);
    let oak = &arena.props[1];
    assert_eq!(oak.position, Vec2::new(8.0, 3.0));
    assert!((oak.rotation - 0.5).abs() < 1e-4 && (oak.scale - 1.5).abs() < 1e-4);
    assert!(warnings(&level).is_empty() && is_bare(level));
}

#[test]
fn each_fault_names_its_node() {
    let faults = built(|draft| {
        let terrain = draft.sculpt(terrain_node(20.0), |_| 0.0);
        draft.turn(terrain, Vector3::x() * 0.3);
        draft.collider("Empty", [0.0; 3], ColliderShape::trimesh(Vec::new()));
        draft.put("Lost", [5e4, 0.0, 0.0], wall_node(Vector3::repeat(2.0)));
        draft.script("Tree", [5.0, 0.0, 0.0], Prop { id: "oaks".into() });
    });
    let faults = faults.err().unwrap();
    let expected =
        ["`Hills` is tilted", "`Empty` has no mesh", "`Lost` has no size, or reaches", "`Tree`: "];
    assert_eq!(faults.len(), expected.len(), "{faults:?}");
    assert!(faults.iter().zip(expected).all(|(fault, part)| fault.contains(part)), "{faults:?}");
}
