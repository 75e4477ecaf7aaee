use super::*;

fn load(files: &[(&str, Vec<u8>)]) -> Result<Baked, String> {
    bake_mod(files, Fit::default(), ModelUse::thing())
}

fn textured(uri: &str) -> Builder {
    let mut file = Builder::new(&TRIANGLE);
    file.attribute("TEXCOORD_0", &[[0.0; 2]; 3]);
    let index = file.texture(uri);
    file.material(json!({ "pbrMetallicRoughness": { "baseColorTexture": { "index": index } } }));
    file
}

#[test]
fn a_gltf_finds_its_data_and_its_texture_however_their_paths_are_written() {
    for uri in ["Textures/my%20skin.png", "./textures\\My Skin.PNG", "../orc/Textures/my skin.png"]
    {
        let file = textured(uri);
        let with_mark = ["\u{feff}\r\n".as_bytes(), &file.gltf("orc.bin")].concat();
        let baked = load(&[
            ("models/orc/orc.gltf", with_mark),
            ("models/orc/orc.bin", file.data),
            ("models/orc/Textures/my skin.png", png([[255, 0, 0]; 4])),
        ]);
        let baked = baked.unwrap();
        baked.assert_positions(Pose::default(), &TRIANGLE);
        assert_eq!(baked.model.vertex_colours[0], [1.0, 0.0, 0.0, 0.0]);
    }
}

#[test]
fn a_gltf_may_hold_its_data_as_text_past_the_limit_on_its_json() {
    let triangle = "AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA";
    let uri = format!("data:application/octet-stream;base64,{triangle}{}", "A".repeat(8 << 20));
    let baked = load(&[("models/a.gltf", Builder::new(&TRIANGLE).gltf(&uri))]).unwrap();
    baked.assert_positions(Pose::default(), &TRIANGLE);
}

#[test]
fn no_file_outside_the_mod_is_read() {
    for (uri, cause) in [
        ("../../secret.png", "outside the mod"),
        ("..%2F..%2Fsecret.png", "outside the mod"),
        ("..\\..\\secret.png", "outside the mod"),
        ("/secret.png", "outside the mod"),
        ("C:\\secret.png", "outside the mod"),
        ("file:///secret.png", "outside the mod"),
        ("../icons/game.png", "no such file beside it"),
        ("forgotten.png", "no such file beside it"),
    ] {
        let files = [("models/a.glb", textured(uri).glb()), ("../secret.png", png([[9; 3]; 4]))];
        let error = load(&files).err().unwrap();
        assert!(error.contains(uri) && error.contains(cause), "{error}");
    }
}

#[test]
fn data_that_is_cut_short_is_refused() {
    let mut file = Builder::new(&TRIANGLE);
    file.indices(&[0, 2, 1]);
    let files = [("models/a.gltf", file.gltf("a.bin")), ("models/a.bin", file.data[..40].into())];
    assert!(load(&files).err().unwrap().contains("cut short"));
}

#[test]
fn an_extension_that_cannot_be_read_is_named_unless_it_is_optional() {
    for (name, words) in [
        ("KHR_draco_mesh_compression", "Draco compression"),
        ("EXT_meshopt_compression", "Meshopt compression"),
        ("KHR_texture_basisu", "KTX2"),
        ("VENDOR_novelty", "the extension"),
    ] {
        let mut file = Builder::new(&TRIANGLE);
        file.json["extensionsUsed"] = json!([name]);
        assert_eq!(baked(&file).report.ignored, [name]);
        file.json["extensionsRequired"] = json!([name]);
        let error = fitted(&file, Fit::default()).err().unwrap();
        assert!(error.contains(name) && error.contains(words), "{error}");
    }
}

#[test]
fn quantised_positions_are_read() {
    let mut file = Builder::new(&TRIANGLE);
    let shorts =
        TRIANGLE.as_flattened().iter().flat_map(|it| ((it * 32_767.0) as i16).to_le_bytes());
    let accessor = file.accessor(&Vec::from_iter(shorts), 5122, 3, 3);
    file.json["accessors"][accessor]["normalized"] = true.into();
    file.primitive()["attributes"]["POSITION"] = accessor.into();
    file.json["extensionsRequired"] = json!(["KHR_mesh_quantization"]);
    baked(&file).assert_positions(Pose::default(), &TRIANGLE);
}
