//! Tests what `check` tells the author of a mod with a downloaded model.

use crate::sandbox::{Sandbox, shipped};
use serde_json::json;
use std::fs;

/// Makes a mod whose monster is a `.gltf`, with its data and its texture beside it.
fn mod_with_frog(look: &str) -> Sandbox {
    let floats = [0.0_f32, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0].map(f32::to_le_bytes);
    let accessor = |kind, count| json!({ "bufferView": 0, "componentType": 5126, "type": kind, "count": count });
    let clip = |name| {
        let channel = json!({ "sampler": 0, "target": { "node": 0, "path": "translation" } });
        json!({ "name": name, "samplers": [{ "input": 2, "output": 0 }], "channels": [channel] })
    };
    let primitive = json!({ "attributes": { "POSITION": 0, "TEXCOORD_0": 1 }, "material": 0 });
    let file = json!({
        "asset": { "version": "2.0" },
        "buffers": [{ "byteLength": 36, "uri": "frog.bin" }],
        "bufferViews": [{ "buffer": 0, "byteLength": 36 }],
        "accessors": [accessor("VEC3", 3), accessor("VEC2", 3), accessor("SCALAR", 1)],
        "images": [{ "uri": "Textures/skin.png" }],
        "textures": [{ "source": 0 }],
        "materials": [{ "name": "Skin", "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } } }],
        "meshes": [{ "primitives": [primitive] }],
        "nodes": [{ "name": "Frog", "mesh": 0 }, { "name": "Crown", "mesh": 0 }],
        "animations": (["Frog_Idle", "Frog_Jump", "Frog_Attack", "Frog_Croak", "Frog_Sleep"].map(clip)),
    });
    let monster = format!(
        "name = 'Frog'\nrace = 'plant'\nhp = 9\nradius = 0.5\nspeed = 2\nxp = 1\nscore = 1\n\
         look = {{ model = 'models/frog.gltf', {look} }}\n\
         [[attacks]]\nid = 'lick'\ndamage = 1\nrange = 2\nwindup = 0.5\naction.fan = {{ radius = 2, angle = 90 }}"
    );
    let sandbox = Sandbox::new();
    sandbox
        .write("mod/models/frog.gltf", file.to_string())
        .write("mod/models/frog.bin", floats.as_flattened())
        .write("mod/models/Textures/skin.png", fs::read(shipped("data/icons/slime.png")).unwrap())
        .write("mod/content/monsters/frog.toml", monster);
    sandbox
}

#[test]
fn check_says_what_was_matched_and_what_is_missing() {
    let sandbox = mod_with_frog("height = 2, hide = ['crown'], clips.hit = 'Croak'");
    let findings = sandbox.json("check --mod mod");
    let warnings = findings["warnings"].as_array().unwrap();
    assert!(
        warnings.iter().all(|it| !it["file"].as_str().unwrap().starts_with("mod")),
        "{warnings:?}"
    );
    let [model] = &findings["models"].as_array().unwrap()[..] else { panic!("{findings}") };
    let matched = json!({ "idle": "Frog_Idle", "move": "Frog_Jump", "lick": "Frog_Attack", "hit": "Frog_Croak" });
    assert_eq!(model["clips"], matched);
    assert_eq!(model["missing_clips"], json!(["death"]));
    assert_eq!(model["unused_clips"], json!(["Frog_Sleep"]));
    assert_eq!((&model["parts"], &model["size"]), (&json!(["Frog"]), &json!([2.0, 2.0, 0.0])));
}

#[test]
fn a_texture_of_a_model_that_replaces_one_of_the_games_is_not_called_unread() {
    let sandbox = mod_with_frog("");
    fs::remove_dir_all(sandbox.path("mod/content")).unwrap();
    fs::rename(sandbox.path("mod/models/frog.gltf"), sandbox.path("mod/models/pot.glb")).unwrap();
    let findings = sandbox.json("check --mod mod");
    assert_eq!((&findings["faults"], &findings["warnings"]), (&json!([]), &json!([])));
}

#[test]
fn a_name_that_the_model_lacks_is_a_warning_on_its_line() {
    let sandbox =
        mod_with_frog("hide = ['Crwn'], clips = { death = 'Frog_Slep', dodge = 'Frog_Jump' }");
    let text = String::from_utf8(sandbox.run("check --mod mod").stdout).unwrap();
    for line in [
        "  clips missing: hit, death",
        "frog.toml:8: `models/frog.gltf` has no part `Crwn`; did you mean `crown`?",
        "frog.toml:8: `models/frog.gltf` has no clip `Frog_Slep`; did you mean `frog_sleep`?",
        "frog.toml:8: `look.clips.dodge` has no effect: it never plays that clip",
        "No faults.",
    ] {
        assert!(text.lines().any(|it| it.ends_with(line)), "`{line}` is not in:\n{text}");
    }
}
