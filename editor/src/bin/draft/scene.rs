use fyrox::{
    asset::manager::ResourceManager,
    core::{
        algebra::{UnitQuaternion, Vector3},
        color::Color,
        futures::executor::block_on,
        pool::Handle,
        visitor::Visitor,
    },
    graph::SceneGraph,
    material::{Material, MaterialResource, MaterialResourceExtension},
    resource::model::{Model, ModelResourceExtension},
    scene::{
        EnvironmentLightingSource, Scene,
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
    scripts::{Altar, Ground, Player, PropScatter},
};
use std::{error::Error, f32::consts::TAU, path::Path};

const ALTAR_DISTANCE: f32 = 35.0;

/// An arena in the making.
pub(crate) struct Sketch(Scene);

impl Sketch {
    pub(crate) fn place(
        &mut self,
        name: &str,
        [x, z]: [f32; 2],
        script: impl ScriptTrait,
    ) -> Handle<Node> {
        let transform =
            TransformBuilder::new().with_local_position(Vector3::new(x, 0.0, z)).build();
        let base =
            BaseBuilder::new().with_name(name).with_local_transform(transform).with_script(script);
        PivotBuilder::new(base).build(&mut self.0.graph).to_base()
    }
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

/// Saves what every arena has, with what `furnish` adds to it.
pub(crate) fn save(
    path: &Path,
    (ground, furnish): (Ground, fn(&mut Sketch)),
    resources: &ResourceManager,
) -> Result<(), Box<dyn Error>> {
    let sketch = &mut Sketch(Scene::new());
    sketch.0.set_skybox(None);
    let options = sketch.0.rendering_options.get_value_mut_and_mark_modified();
    options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
    options.ambient_lighting_color = Color::opaque(170, 170, 170);
    options.clear_color = Some(Color::opaque(110, 150, 190));
    let floor = sketch.place("Ground", [0.0; 2], ground.clone());
    light_and_floor(&mut sketch.0, floor, &ground);
    sketch.place("Props", [0.0; 2], PropScatter::default());
    let player = sketch.place("Player", [0.0; 2], Player::default());
    preview(&mut sketch.0, player, "data/models/ranger.glb", resources)?;
    for (nth, name) in ["North Altar", "East Altar", "West Altar"].into_iter().enumerate() {
        let (sine, cosine) = (TAU * nth as f32 / 3.0).sin_cos();
        let altar =
            sketch.place(name, [sine, -cosine].map(|it| it * ALTAR_DISTANCE), Altar::default());
        preview(&mut sketch.0, altar, "data/models/altar.glb", resources)?;
    }
    furnish(sketch);
    let mut visitor = Visitor::new();
    sketch.0.save("Scene", &mut visitor)?;
    Ok(visitor.save_ascii_to_file(path)?)
}
