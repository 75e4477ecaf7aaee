//! Compares one scene at each quality with the reference images in `tests/references`.
//!
//! After a change to the rendering, regenerate the images and look at them:
//! `UPDATE_REFERENCES=1 scripts/test --test e2e qualities`.

use crate::{
    desktop::Desktop,
    sandbox::{json_of, shipped},
};
use image::RgbImage;
use std::{env, path::Path};

const QUALITIES: [&str; 3] = ["low", "medium", "high"];
/// A channel may be off by this much out of 255, since drivers round and filter differently.
const TOLERANCE: u8 = 8;
/// The fraction of pixels that may be off by more, since drivers also rasterise edges differently.
const MAX_DIFFERING: f64 = 0.02;

fn screenshot(desktop: &Desktop, quality: &str) -> RgbImage {
    let line = format!(
        "screenshot --scenario scene.toml --seed 1 --at 3 --size 320x180 --quality {quality} \
         --out shot.png --json"
    );
    json_of(&desktop.command(&line).output().unwrap());
    image::open(desktop.sandbox.path("shot.png")).unwrap().into_rgb8()
}

/// Returns the fraction of pixels that differ by more than the tolerance.
fn difference(a: &RgbImage, b: &RgbImage) -> f64 {
    assert_eq!(a.dimensions(), b.dimensions());
    let pixels = a.pixels().zip(b.pixels());
    let differing =
        pixels.filter(|(a, b)| a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > TOLERANCE));
    differing.count() as f64 / f64::from(a.width() * a.height())
}

#[test]
fn each_quality_matches_its_own_reference_image_and_no_other() {
    let desktop = Desktop::new();
    desktop.sandbox.write("scene.toml", include_str!("../references/scene.toml"));
    let pictures = QUALITIES.map(|quality| screenshot(&desktop, quality));
    let paths = QUALITIES.map(|quality| shipped(&format!("tests/references/{quality}.png")));
    if env::var_os("UPDATE_REFERENCES").is_some() {
        pictures.iter().zip(&paths).for_each(|(picture, path)| picture.save(path).unwrap());
    }
    let references = paths.map(|path| {
        image::open(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display())).into_rgb8()
    });
    let mut comparisons = Vec::new();
    for (quality, picture) in QUALITIES.into_iter().zip(&pictures) {
        let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{quality}.png"));
        picture.save(&kept).unwrap();
        for (other, reference) in QUALITIES.into_iter().zip(&references) {
            let share = difference(picture, reference);
            println!(
                "{} against the {other} reference: {:.2}% differ",
                kept.display(),
                100.0 * share
            );
            comparisons.push((quality, other, share <= MAX_DIFFERING));
        }
    }
    for (quality, other, is_alike) in comparisons {
        assert_eq!(is_alike, quality == other, "{quality} against the {other} reference");
    }
}
