use super::*;
use serde_json::Value;
use std::f32::consts::FRAC_PI_2;

const RED: [f32; 4] = [1.0, 0.0, 0.0, 0.0];
const GREEN: [f32; 4] = [0.0, 1.0, 0.0, 0.0];
const BLUE: [f32; 4] = [0.0, 0.0, 1.0, 0.0];
const BLACK: [f32; 4] = [0.0; 4];

/// Returns the colours of a triangle whose corners lie on the red, the green and the black pixel of
/// texture 0. Its second set of coordinates is all on the blue one.
fn painted(material: Value, edit: impl FnOnce(&mut Builder)) -> Vec<[f32; 4]> {
    let mut file = Builder::new(&TRIANGLE);
    file.attribute("TEXCOORD_0", &[[0.25, 0.25], [0.75, 0.25], [0.75, 0.75]]);
    file.attribute("TEXCOORD_1", &[[0.25, 0.75]; 3]);
    file.texture("a.png");
    file.material(material);
    edit(&mut file);
    let picture = png([[255, 0, 0], [0, 255, 0], [0, 0, 255], [0; 3]]);
    let files = [("models/a.glb", file.glb()), ("models/a.png", picture)];
    bake_mod(&files, Fit::default(), ModelUse::thing()).unwrap().model.vertex_colours
}

fn transformed(transform: Value) -> Value {
    let texture = json!({ "index": 0, "extensions": { "KHR_texture_transform": transform } });
    json!({ "pbrMetallicRoughness": { "baseColorTexture": texture } })
}

#[test]
fn a_texture_is_moved_scaled_and_rotated_as_its_transform_says() {
    let require =
        |file: &mut Builder| file.json["extensionsRequired"] = json!(["KHR_texture_transform"]);
    for (transform, colours) in [
        (json!({}), [RED, GREEN, BLACK]),
        (json!({ "offset": [0.5, 0] }), [GREEN, RED, BLUE]),
        (json!({ "scale": [1, 0.5], "offset": [0, 0.5] }), [BLUE, BLACK, BLACK]),
        // This takes (u, v) to (v, -u).
        (json!({ "rotation": FRAC_PI_2 }), [BLUE, RED, GREEN]),
        (json!({ "texCoord": 1 }), [BLUE; 3]),
    ] {
        assert_eq!(painted(transformed(transform.clone()), require), colours, "{transform}");
    }
}

#[test]
fn a_sampler_clamps_or_mirrors() {
    for (mode, colours) in [(33071, [GREEN, GREEN, BLACK]), (33648, [GREEN, RED, BLUE])] {
        let wrap = |file: &mut Builder| {
            file.json["textures"][0]["sampler"] =
                file.push("samplers", json!({ "wrapS": mode })).into();
        };
        assert_eq!(painted(transformed(json!({ "offset": [1, 0] })), wrap), colours);
    }
}

#[test]
fn only_the_lit_pixels_of_an_emissive_texture_glow_and_in_their_own_colour() {
    let material = json!({ "emissiveFactor": [1, 1, 1], "emissiveTexture": { "index": 0 } });
    let expected = [[1.0, 0.0, 0.0, 1.0], [0.0, 1.0, 0.0, 1.0], [1.0, 1.0, 1.0, 0.0]];
    assert_eq!(painted(material, |_| {}), expected);
    let faint = painted(json!({ "emissiveFactor": [0.01, 0.01, 0.01] }), |_| {})[0];
    assert!(faint[0] > 0.99 && faint[3] < 0.02, "{faint:?}");
}

#[test]
fn a_specular_glossiness_material_gives_its_diffuse_colour() {
    let surface = json!({ "diffuseFactor": [1, 0, 1, 1], "diffuseTexture": { "index": 0 } });
    let material = json!({ "extensions": { "KHR_materials_pbrSpecularGlossiness": surface } });
    assert_eq!(painted(material, |_| {}), [RED, BLACK, BLACK]);
}

#[test]
fn what_is_not_shown_is_reported() {
    let mut file = Builder::new(&TRIANGLE);
    file.material(json!({ "alphaMode": "BLEND" }));
    let lines = json!({ "attributes": { "POSITION": 0 }, "mode": 1 });
    file.json["meshes"][0]["primitives"].as_array_mut().unwrap().push(lines);
    file.json["extensionsUsed"] = json!(["KHR_materials_ior", "EXT_mesh_gpu_instancing"]);
    assert_eq!(
        baked(&file).report.ignored,
        ["transparency", "points and lines", "EXT_mesh_gpu_instancing"]
    );
}
