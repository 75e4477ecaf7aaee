use fyrox::{
    asset::manager::ResourceManager,
    core::{
        algebra::{UnitQuaternion, Vector3},
        futures::executor::block_on,
        pool::Handle,
        visitor::Visitor,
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
            surface::{CYLINDER, SurfaceBuilder},
        },
        node::Node,
        pivot::PivotBuilder,
        transform::TransformBuilder,
    },
    script::ScriptTrait,
};
use gv_plugin::{
    PREVIEW_TAG,
    scripts::{Altar, ExclusionZone, Ground, Player, PropScatter, Spawner, SpawnerRole},
};
use std::{error::Error, f32::consts::TAU, path::Path};

const ALTAR_DISTANCE: f32 = 35.0;

fn place(
    scene: &mut Scene,
    name: &str,
    [x, z]: [f32; 2],
    script: impl ScriptTrait,
) -> Handle<Node> {
    let transform = TransformBuilder::new().with_local_position(Vector3::new(x, 0.0, z)).build();
    let base =
        BaseBuilder::new().with_name(name).with_local_transform(transform).with_script(script);
    PivotBuilder::new(base).build(&mut scene.graph).to_base()
}

fn preview(
    scene: &mut Scene,
    parent: Handle<Node>,
    model: &str,
    resources: &ResourceManager,
) -> Result<(), Box<dyn Error>> {
    let model = block_on(resources.request::<Model>(model))
        .map_err(|error| format!("{model}: {error:?}"))?;
    let node = model.instantiate(scene);
    scene.graph[node].set_tag(PREVIEW_TAG.into());
    scene.graph.link_nodes(node, parent);
    Ok(())
}

/// A floor and a sun, so that the scene can be seen in the editor.
fn light_and_floor(scene: &mut Scene, parent: Handle<Node>, ground: &Ground) {
    let base = |name: &str, transform: TransformBuilder| {
        BaseBuilder::new()
            .with_name(name)
            .with_tag(PREVIEW_TAG.into())
            .with_local_transform(transform.build())
    };
    let mut grass = Material::standard();
    grass.set_property("diffuseColor", ground.grass);
    let disc = SurfaceBuilder::new(CYLINDER.resource.clone())
        .with_material(MaterialResource::new(grass))
        .build();
    let size = Vector3::new(ground.radius * 4.0, 0.1, ground.radius * 4.0);
    let flat = TransformBuilder::new()
        .with_local_scale(size)
        .with_local_position(Vector3::new(0.0, -0.11, 0.0));
    let floor =
        MeshBuilder::new(base("Floor", flat)).with_surfaces(vec![disc]).build(&mut scene.graph);
    let slanted = TransformBuilder::new()
        .with_local_rotation(UnitQuaternion::from_euler_angles(0.4, 0.0, 0.5));
    let sun = DirectionalLightBuilder::new(BaseLightBuilder::new(base("Sun", slanted)))
        .build(&mut scene.graph);
    scene.graph.link_nodes(floor, parent);
    scene.graph.link_nodes(sun, parent);
}

pub(crate) fn save(path: &Path, resources: &ResourceManager) -> Result<(), Box<dyn Error>> {
    let scene = &mut Scene::new();
    scene.set_skybox(None);
    let ground = place(scene, "Ground", [0.0; 2], Ground::default());
    light_and_floor(scene, ground, &Ground::default());
    place(scene, "Props", [0.0; 2], PropScatter::default());
    let player = place(scene, "Player", [0.0; 2], Player::default());
    preview(scene, player, "data/models/ranger.glb", resources)?;
    for (nth, name) in ["North Altar", "East Altar", "West Altar"].into_iter().enumerate() {
        let (sine, cosine) = (TAU * nth as f32 / 3.0).sin_cos();
        let altar =
            place(scene, name, [sine, -cosine].map(|it| it * ALTAR_DISTANCE), Altar::default());
        preview(scene, altar, "data/models/altar.glb", resources)?;
    }
    place(scene, "Glade", [0.0, 30.0], ExclusionZone { radius: 7.0 });
    for (name, role, from, rate) in [
        ("Slimes", SpawnerRole::Melee, 0.0, 1.2),
        ("Cacti", SpawnerRole::Ranged, 30.0, 0.1),
        ("Beholders", SpawnerRole::Bomber, 45.0, 0.12),
    ] {
        place(scene, name, [0.0; 2], Spawner { role, from, rate, ..Spawner::default() });
    }
    place(
        scene,
        "Slime Burrow",
        [-14.0, -13.0],
        Spawner { rate: 0.15, is_burrow: true, ..Spawner::default() },
    );
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor)?;
    Ok(visitor.save_ascii_to_file(path)?)
}
