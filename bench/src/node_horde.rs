//! The baseline: a node, a mesh, a rigid body and a script for each monster, only chasing the hero.

use crate::median;
use fyrox::{
    core::{
        algebra::{Matrix4, Vector3},
        reflect::prelude::*,
        type_traits::prelude::*,
        visitor::prelude::*,
    },
    engine::{ApplicationLoopController, executor::Executor},
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::{
        Scene,
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape},
        graph::Graph,
        mesh::{
            MeshBuilder,
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
        },
        rigidbody::{RigidBody, RigidBodyBuilder},
        transform::TransformBuilder,
    },
    script::{ScriptContext, ScriptTrait},
};
use std::{cell::Cell, f32::consts::PI, time::Instant};

const TICK: f32 = 1.0 / 60.0;
/// The radius and speed of the game's most common monster, in metres and metres a second.
const RADIUS: f32 = 0.5;
const SPEED: f32 = 2.6;
/// The radius around the hero that starts empty, in metres. Beyond it there is one monster to a
/// square metre, as in the game's benchmark.
const EMPTY_RADIUS: f32 = 12.0;
/// The updates at which timing starts. The first second is left out, and after twelve the crowd is
/// as packed as the game's.
const LOOSE_FROM: usize = 60;
const PACKED_FROM: usize = 720;
const TIMED_UPDATES: usize = 120;

/// A script that moves its body toward the hero, who stands at the origin.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0e6a1c-7f43-4d58-9c2e-31a8d4f6b907")]
struct Chaser;

impl ScriptTrait for Chaser {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let body = context.scene.graph.try_get_mut_of_type::<RigidBody>(context.handle)?;
        let toward = Vector3::new(-body.global_position().x, 0.0, -body.global_position().z);
        body.set_lin_vel(toward.try_normalize(f32::EPSILON).unwrap_or_default() * SPEED);
        Ok(())
    }
}

fn add_monster(nth: u32, surface: &SurfaceResource, graph: &mut Graph) {
    // A golden-angle spiral covers the ring evenly.
    let distance = (EMPTY_RADIUS * EMPTY_RADIUS + nth as f32 / PI).sqrt();
    let (z, x) = (nth as f32 * PI * (3.0 - 5.0_f32.sqrt())).sin_cos();
    let place = TransformBuilder::new().with_local_position(Vector3::new(x, 0.0, z) * distance);
    let mesh = MeshBuilder::new(BaseBuilder::new())
        .with_surfaces(vec![SurfaceBuilder::new(surface.clone()).build()])
        .build(graph);
    let collider = ColliderBuilder::new(BaseBuilder::new())
        .with_shape(ColliderShape::ball(RADIUS))
        .build(graph);
    let node = BaseBuilder::new()
        .with_local_transform(place.build())
        .with_child(mesh)
        .with_child(collider)
        .with_script(Chaser);
    RigidBodyBuilder::new(node).with_gravity_scale(0.0).with_locked_rotations(true).build(graph);
}

fn mean_distance(graph: &Graph) -> f32 {
    let bodies = || graph.linear_iter().filter_map(|node| node.cast::<RigidBody>());
    bodies().map(|body| body.global_position().norm()).sum::<f32>() / bodies().count() as f32
}

/// The median update time in milliseconds, as the crowd sets out and once it has closed in.
pub(crate) struct Update {
    pub(crate) loose: f64,
    pub(crate) packed: f64,
}

/// Times the engine's update: scripts, physics and transforms. Nothing is drawn or prepared for
/// drawing, which favours the baseline.
pub(crate) fn update_ms(monsters: u32) -> Result<Update, String> {
    let (mut engine, mut scene) = (Executor::new(None), Scene::new());
    let ball = SurfaceData::make_sphere(12, 12, RADIUS, &Matrix4::identity());
    let surface = SurfaceResource::new_embedded(ball);
    (0..monsters).for_each(|nth| add_monster(nth, &surface, &mut scene.graph));
    scene.graph.update_hierarchical_data();
    let distance = mean_distance(&scene.graph);
    let scene = engine.scenes.add(scene);
    engine.register_scripted_scene(scene);

    let running = &Cell::new(true);
    let times = (0..PACKED_FROM + TIMED_UPDATES).map(|_| {
        let start = Instant::now();
        let controller = ApplicationLoopController::Headless { running };
        engine.update(TICK, controller, &mut 0.0, Default::default());
        start.elapsed().as_secs_f64() * 1000.0
    });
    let times: Vec<_> = times.collect();
    let [loose, packed] =
        [LOOSE_FROM, PACKED_FROM].map(|from| median(times[from..][..TIMED_UPDATES].to_vec()));
    if mean_distance(&engine.scenes[scene].graph) < distance - 1.0 {
        Ok(Update { loose, packed })
    } else {
        Err("the baseline's monsters did not close in, so its time means nothing".into())
    }
}
