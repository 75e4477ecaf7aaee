//! Models, icons and sounds that are brought into a mod.

use crate::workshop::Workshop;
use gv_forms::Control;
use image::{ImageFormat, Rgb, RgbImage};
use std::{fs, io::Cursor, path::Path};

/// A model with no mesh, whose data and picture are at these URIs.
fn gltf(data: &str, picture: &str) -> String {
    format!(
        r#"{{"asset": {{"version": "2.0"}}, "buffers": [{{"uri": "{data}", "byteLength": 4}}],
            "images": [{{"uri": "{picture}"}}]}}"#
    )
}

fn png(width: u32) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let picture = RgbImage::from_fn(width, 16, |x, y| Rgb([(x * y) as u8, (x ^ y) as u8, 0]));
    picture.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

/// A silent WAV of 8,000 eight-bit samples a second.
fn wav(channels: u32, seconds: u32) -> Vec<u8> {
    let (rate, size) = (8000, 8000 * channels * seconds);
    let format = [16, 1 | channels << 16, rate, rate * channels, channels | 8 << 16];
    let format = format.map(u32::to_le_bytes);
    let (all, data) = ((36 + size).to_le_bytes(), size.to_le_bytes());
    let samples = vec![128; size as usize];
    [&b"RIFF"[..], &all, b"WAVEfmt ", format.as_flattened(), b"data", &data, &samples].concat()
}

#[test]
fn an_imported_model_brings_its_files_and_is_offered_first() {
    let mut shop = Workshop::new();
    let model = shop.write("download/Big Wolf.GLTF", gltf("wolf%20data.bin", "textures/fur.png"));
    assert!(shop.store.import(&model).unwrap_err().contains("no such file beside it"));
    shop.write("download/wolf data.bin", "1234");
    shop.write("download/Textures/Fur.png", "fur");
    shop.write("download/notes.txt", "");
    let path = "models/frost-big_wolf/model.gltf";
    for _ in 0..2 {
        assert_eq!(shop.store.import(&model).unwrap(), path);
    }
    let beside =
        ["textures/fur.png", "wolf data.bin"].map(|it| format!("models/frost-big_wolf/{it}"));
    assert_eq!(shop.files(), [path, &beside[0], &beside[1]]);
    shop.select("monsters", "slime");
    let Control::Menu(_, models) = shop.row("look.model").control else { panic!() };
    assert_eq!(models[0].label, path);
    shop.store.undo().unwrap();
    assert_eq!(shop.files(), [""; 0]);
}

#[test]
fn an_import_replaces_nothing_and_takes_nothing_from_outside_the_download() {
    let mut shop = Workshop::new();
    for (bytes, path) in [(png(16), "icons/frost-ice.png"), (png(32), "icons/frost-ice-2.png")] {
        let icon = shop.write("download/ice.png", bytes);
        assert_eq!(shop.store.import(&icon).unwrap(), path);
    }
    shop.write("private.bin", "1234");
    for (name, bytes, cause) in [
        ("a.gltf", gltf("../private.bin", ""), "outside the mod"),
        ("a.glb", "no model".into(), "not a glTF 2 model"),
        ("a.fbx", String::new(), "only .glb"),
    ] {
        let file = shop.write(&format!("download/{name}"), bytes);
        let refusal = shop.store.import(&file).unwrap_err();
        assert!(refusal.starts_with(name) && refusal.contains(cause), "{refusal}");
    }
    assert_eq!(shop.files().len(), 2);
}

#[test]
fn a_model_brings_only_data_and_pictures_whatever_it_names() {
    let mut shop = Workshop::new();
    shop.write("download/a.bin", "1234");
    shop.write("download/taxes.pdf", "1234");
    let model = shop.write("download/a.gltf", gltf("a.bin", "taxes.pdf"));
    shop.store.import(&model).unwrap();
    let model = shop.write("download/b.gltf", gltf("taxes.pdf", ""));
    assert!(shop.store.import(&model).unwrap_err().contains("`taxes.pdf` is none"));
    assert_eq!(shop.files(), ["models/frost-a/a.bin", "models/frost-a/model.gltf"]);
}

#[test]
fn an_icon_or_a_sound_is_imported_only_if_the_game_can_read_it() {
    let mut shop = Workshop::new();
    // This is longer than a sound effect may be.
    let music = "../../data/sounds/music_swamp_melody.ogg";
    let music = fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(music)).unwrap();
    let half = |bytes: &[u8]| bytes[..bytes.len() / 2].to_vec();
    for (name, bytes, cause) in [
        ("a.png", b"text".to_vec(), "not a PNG"),
        ("a.png", Vec::new(), "empty"),
        ("a.png", half(&png(64)), "damaged"),
        ("a.png", png(5000), "past the limit"),
        ("a.ogg", b"text".to_vec(), "not an Ogg Vorbis or WAV"),
        ("a.ogg", half(&music), "cut short"),
        ("a.wav", half(&wav(1, 1)), "cut short"),
        ("a.wav", wav(1, 121), "past the limit"),
        ("a.wav", wav(4, 1), "mono or stereo"),
    ] {
        let file = shop.write(&format!("download/{name}"), bytes);
        let refusal = shop.store.import(&file).expect_err(cause);
        assert!(refusal.starts_with(name) && refusal.contains(cause), "{cause}: {refusal}");
    }
    for (name, bytes) in [("a.ogg", music), ("a.wav", wav(2, 1))] {
        let file = shop.write(&format!("download/{name}"), bytes);
        shop.store.import(&file).unwrap();
    }
    assert_eq!(shop.files(), ["sounds/frost-a.ogg", "sounds/frost-a.wav"]);
}
