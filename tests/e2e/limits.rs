//! Tests that a file past each limit in docs/mods.md is rejected by name, in little memory and
//! time.

use crate::{
    confined::{self, faults, install},
    sandbox::{Sandbox, shipped, stderr_of},
};
use serde_json::{Value, json};
use std::fs::{self, File};

/// Installs all the files, and expects for each a fault that contains the given text.
fn assert_refused<const N: usize>(cases: [(&str, Vec<u8>, &str); N]) {
    let sandbox = Sandbox::new();
    cases.iter().for_each(|(path, bytes, _)| install(&sandbox, path, bytes));
    let faults = faults(&sandbox);
    for (path, _, words) in cases {
        let is_it =
            |(file, cause): &(String, String)| file.ends_with(path) && cause.contains(words);
        assert!(faults.iter().any(is_it), "{path} should be refused with `{words}`: {faults:#?}");
    }
}

fn text(path: &str) -> String {
    fs::read_to_string(shipped(&format!("data/{path}"))).unwrap()
}

/// The start of a PNG of 60,000 × 60,000 pixels, which would decode to 14 GB.
const HUGE_PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\xea\x60\0\0\xea\x60\x08\x06\0\0\0\
    \x80\xd2\x75\x42\0\0\0\x10IDAT\x78\x9c";

/// Returns a model of one triangle, after `edit`. `blob` follows its vertices, at byte 36.
fn glb(blob: &[u8], edit: impl FnOnce(&mut Value)) -> Vec<u8> {
    let corners = [0.0_f32, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0].map(f32::to_le_bytes);
    let blob = [corners.as_flattened(), blob].concat();
    let mut file = json!({
        "asset": { "version": "2.0" },
        "buffers": [{ "byteLength": blob.len() }],
        "bufferViews": [
            { "buffer": 0, "byteLength": 36 },
            { "buffer": 0, "byteOffset": 36, "byteLength": blob.len() - 36 },
        ],
        "accessors": [{
            "bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3,
            "min": [0, 0, 0], "max": [1, 1, 0],
        }],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 } }] }],
        "nodes": [{ "mesh": 0 }],
    });
    edit(&mut file);
    let chunk = |kind: &[u8], mut body: Vec<u8>| {
        body.resize(body.len().next_multiple_of(4), b' ');
        [&(body.len() as u32).to_le_bytes(), kind, &body].concat()
    };
    let chunks = [chunk(b"JSON", file.to_string().into()), chunk(b"BIN\0", blob)].concat();
    [b"glTF\x02\0\0\0", &(chunks.len() as u32 + 12).to_le_bytes()[..], &chunks].concat()
}

/// Adds a sparse accessor of `count` zeros, which takes no space in the file.
fn add_sparse_accessor(file: &mut Value, kind: &str, component: u32, count: u32) -> usize {
    let accessors = file["accessors"].as_array_mut().unwrap();
    accessors.push(json!({
        "componentType": component, "type": kind, "count": count,
        "min": [0, 0, 0], "max": [0, 0, 0],
        "sparse": {
            "count": 1,
            "indices": { "bufferView": 0, "componentType": 5125 },
            "values": { "bufferView": 0 },
        },
    }));
    accessors.len() - 1
}

/// Returns a model with `clips` clips, each with `keys` keys and lasting `seconds`.
fn animated(clips: usize, keys: u32, seconds: f32, vertices: u32) -> Vec<u8> {
    glb(&seconds.to_le_bytes(), |file| {
        let time = json!({ "bufferView": 1, "componentType": 5126, "type": "SCALAR", "count": 1 });
        file["accessors"].as_array_mut().unwrap().push(time);
        let places = add_sparse_accessor(file, "VEC3", 5126, vertices);
        file["meshes"][0]["primitives"][0]["attributes"]["POSITION"] = json!(places);
        let clip = json!({
            "samplers": [{ "input": 1, "output": add_sparse_accessor(file, "VEC3", 5126, keys) }],
            "channels": [{ "sampler": 0, "target": { "node": 0, "path": "translation" } }],
        });
        file["animations"] = json!(vec![clip; clips]);
    })
}

fn morphed(targets: usize, vertices: u32) -> Vec<u8> {
    glb(&[0], |file| {
        let places = json!({ "POSITION": add_sparse_accessor(file, "VEC3", 5126, vertices) });
        file["meshes"][0]["primitives"][0] =
            json!({ "attributes": places, "targets": vec![&places; targets] });
    })
}

fn textured(picture: &[u8], images: Vec<Value>) -> Vec<u8> {
    glb(picture, |file| {
        let colour =
            |nth| json!({ "pbrMetallicRoughness": { "baseColorTexture": { "index": nth } } });
        file["materials"] = (0..images.len()).map(colour).collect();
        file["textures"] = (0..images.len()).map(|nth| json!({ "source": nth })).collect();
        file["images"] = images.into();
        file["meshes"][0]["primitives"][0]["material"] = json!(0);
    })
}

fn grey_png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::GrayImage::new(width, height).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// Returns an 8-bit mono WAV file.
fn wav(rate: u32, samples: u32) -> Vec<u8> {
    let [length, rate, data] = [samples + 36, rate, samples].map(u32::to_le_bytes);
    let format = [&b"WAVEfmt \x10\0\0\0\x01\0\x01\0"[..], &rate, &rate, b"\x01\0\x08\0"].concat();
    [&b"RIFF"[..], &length, &format, b"data", &data, &vec![128; samples as usize]].concat()
}

#[test]
fn files_at_the_limits_are_accepted() {
    let sandbox = Sandbox::new();
    install(&sandbox, "models/plain.glb", glb(&[0], |_| {}));
    install(&sandbox, "models/clips.glb", animated(1000, 10, 600.0, 3));
    install(&sandbox, "models/dense.glb", animated(1, 10, 1.0, 1_000_000));
    install(&sandbox, "icons/wide.png", grey_png(4096, 1));
    install(&sandbox, "sounds/long.wav", wav(8_000, 120 * 8_000));
    assert_eq!(faults(&sandbox), []);
}

#[test]
fn a_model_past_a_limit_is_refused() {
    let set = |key: &'static str, value: Value| glb(&[0], |file| file[key] = value);
    let packed = json!({ "bufferView": 1, "mimeType": "image/png" });
    let triangles = glb(&[0], |file| {
        file["meshes"][0]["primitives"][0]["indices"] =
            json!(add_sparse_accessor(file, "SCALAR", 5125, u32::MAX));
    });
    let far = json!({ "mesh": 0, "scale": [3e38, 1, 1], "translation": [3e38, 0, 0] });
    let part = json!({ "attributes": { "POSITION": 0 } });
    assert_refused([
        ("models/vertices.glb", animated(0, 1, 1.0, u32::MAX), "1000000 vertices"),
        ("models/triangles.glb", triangles, "2000000 triangles"),
        (
            "models/parts.glb",
            set("meshes", json!([{ "primitives": vec![part; 4001] }])),
            "4000 parts",
        ),
        ("models/links.glb", textured(&[0], vec![packed.clone(); 1000]), "1000 buffers and"),
        ("models/nodes.glb", set("nodes", json!(vec![json!({}); 1001])), "1000 nodes"),
        ("models/loop.glb", set("nodes", json!([{ "mesh": 0, "children": [0] }])), "a loop"),
        ("models/joints.glb", set("skins", json!([{ "joints": vec![0; 4001] }])), "4000 joints"),
        ("models/json.glb", set("extras", json!(" ".repeat(8 << 20))), "bytes of JSON"),
        ("models/clips.glb", animated(1001, 1, 1.0, 3), "1000 clips"),
        ("models/keys.glb", animated(1, u32::MAX, 1.0, 3), "4000000 keys"),
        ("models/slow.glb", animated(1, 1, 1e30, 3), "600 s"),
        ("models/targets.glb", morphed(257, 3), "256 morph targets"),
        ("models/morphs.glb", morphed(5, 800_001), "4000000 vertices in its morph targets"),
        ("models/texture.glb", textured(HUGE_PNG, vec![packed.clone()]), "4096 a side"),
        ("models/texels.glb", textured(&grey_png(4096, 1024), vec![packed; 17]), "its textures"),
        (
            "models/values.glb",
            glb(&[0], |it| _ = add_sparse_accessor(it, "VEC3", 5126, u32::MAX)),
            "accessors",
        ),
        ("models/far.glb", set("nodes", json!([far])), "finite"),
    ]);
}

#[test]
fn a_model_on_which_the_engines_own_importer_panics_names_itself() {
    // The scenes use this model. Its vertex stride is smaller than a vertex.
    let cramped = glb(&[0], |file| file["bufferViews"][0]["byteStride"] = json!(4));
    assert_refused([("models/altar.glb", cramped, "damaged")]);
}

#[test]
fn a_model_reads_no_file_outside_the_mod() {
    let slime = shipped("data/icons/slime.png").display().to_string();
    let data = glb(&[0], |file| file["buffers"][0]["uri"] = json!("../../mesh.bin"));
    assert_refused([
        ("models/data.glb", data, "its data is at `../../mesh.bin`"),
        ("models/skin.glb", textured(&[0], vec![json!({ "uri": slime })]), "its texture is at"),
    ]);
}

#[test]
fn a_picture_or_a_sound_past_a_limit_is_refused() {
    let sound = fs::read(shipped("data/sounds/victory.ogg")).unwrap();
    let notes = b"RIFF\xff\xff\xff\xffWAVELIST\xf0\xff\xff\xffINFOINAM\x00\xff\xff\xff";
    assert_refused([
        ("icons/vast.png", HUGE_PNG.into(), "60000 × 60000 pixels"),
        ("icons/wide.png", grey_png(4097, 1), "4096 a side"),
        ("sounds/hours.wav", wav(8_000, 2 * 3_600 * 8_000), "lasts 7200 s"),
        ("sounds/slow.wav", wav(1, 100), "samples a second, not 1"),
        ("sounds/notes.wav", notes.into(), "damaged"),
        ("sounds/cut.ogg", sound[..sound.len() - 1].into(), "cut short"),
    ]);
}

#[test]
fn a_scene_or_a_layout_past_a_limit_is_refused() {
    let forest = text("scenes/forest.rgs");
    let edited = |from: &str, to: &str| forest.replacen(from, to, 1).into_bytes();
    let deep = format!("FTAX:0;{}", "a[]{".repeat(1_000_000));
    assert_refused([
        ("scenes/large.rgs", (forest.clone() + &" ".repeat(16 << 20)).into(), "16 MiB"),
        ("scenes/deep.rgs", deep.clone().into(), "128 deep"),
        ("ui/hud.ui", deep.into(), "128 deep"),
        ("scenes/binary.rgs", b"FBAF\0\0\0\0\xff\xff\xff\xff".into(), "binary form"),
        ("scenes/loop.rgs", edited("Item0[Index<u32:1>", "Item0[Index<u32:0>"), "a loop"),
        ("scenes/wide.rgs", edited("Data[Radius<f32:", "Data[Radius<f32:9"), "from 20 to 200"),
        ("scenes/flood.rgs", edited("Rate<f32:", "Rate<f32:9999"), "from 0 to 1000"),
    ]);
}

#[test]
fn a_definition_past_a_limit_is_refused() {
    let attack = |period: f32, count: u32| {
        format!(
            "[[attacks]]\ntrigger.timer.period = {period}\ntarget = 'nearest'\nreach = 9\n\
             delivery.projectile = {{ radius = 1, range = 9, speed = 9, count = {count} }}\n"
        )
    };
    let named = |rest: String| format!("name = 'Thing'\n{rest}").into_bytes();
    let modifiers = "[[modifiers]]\nstat = 'speed'\nop = 'add'\nvalue = 1\n".repeat(65);
    let tags: Vec<_> = (0..129).map(|nth| format!("tag{nth}")).collect();
    assert_refused([
        ("content/artifacts/shots.toml", named(attack(1.0, 257)), "at most 256"),
        ("content/artifacts/often.toml", named(attack(0.01, 1)), "at least 0.05"),
        ("content/artifacts/attacks.toml", named(attack(1.0, 1).repeat(17)), "16 attacks"),
        ("content/artifacts/list.toml", named(modifiers), "64 entries"),
        ("content/items/number.toml", named("drop_weight = 2e9".into()), "drop_weight"),
        ("content/races/tags.toml", named(format!("tags = {tags:?}")), "128 tags"),
        ("content/races/large.toml", named("#".repeat(1 << 20)), "1 MiB"),
        ("content/races/deep.toml", named(format!("tags = {}", "[".repeat(500_000))), "TOML"),
        ("text/en/large.ftl", "#".repeat(2 << 20).into(), "1 MiB"),
    ]);
}

#[test]
fn a_scenario_past_a_limit_is_refused() {
    for (id, count, limit) in [("slime", 100_001, "100000"), ("golem", 101, "100 ")] {
        let sandbox = Sandbox::new();
        sandbox.write("s.toml", format!("[[monsters]]\nid = '{id}'\ncount = {count}"));
        let message = stderr_of(&confined::run(&sandbox, "simulate --scenario s.toml"), 1);
        assert!(message.contains("s.toml") && message.contains(limit), "{message}");
    }
}

#[test]
fn a_huge_file_and_too_many_files_are_refused() {
    let sandbox = Sandbox::new();
    let rejection = || stderr_of(&confined::run(&sandbox, "check --mod mod"), 1);
    install(&sandbox, "models/huge.glb", "");
    File::create(sandbox.path("mod/models/huge.glb")).unwrap().set_len(8 << 30).unwrap();
    assert!(rejection().contains("huge.glb: the file is larger than the limit of 64 MiB"));

    for nth in 0..10_000 {
        sandbox.write(&format!("mod/content/races/{nth}.toml"), "");
    }
    assert!(rejection().contains("more than 10000 definitions"));

    for nth in 0..4 {
        std::os::unix::fs::symlink("content", sandbox.path(&format!("mod/copy{nth}"))).unwrap();
    }
    assert!(rejection().contains("mod: the folder holds more than 50000 files"));
}
