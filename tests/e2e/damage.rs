//! Fuzzes the shipped files: each damaged file must load or be rejected by name, and none may crash
//! the game. Many share one mod, so that one start of the game tries them all.

use crate::{
    confined::{faults, install},
    sandbox::{Sandbox, shipped},
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use std::fs;

/// Set `DAMAGE_SEED` to try other damage.
fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(std::env::var("DAMAGE_SEED").map_or(0, |it| it.parse().unwrap()))
}

fn damaged(path: &str, rng: &mut ChaCha8Rng) -> Vec<u8> {
    let mut bytes = fs::read(shipped(&format!("data/{path}"))).unwrap();
    // Headers come first, and hold the sizes.
    let reach = *[64, 4096, usize::MAX].choose(rng).unwrap();
    let start = rng.random_range(0..bytes.len().min(reach));
    let end = bytes.len().min(start + rng.random_range(1..200));
    match rng.random_range(0..8) {
        0 => bytes.truncate(start),
        1 => rng.fill(&mut bytes[start..end]),
        2 => bytes[start..end.min(start + 4)].fill(0xFF),
        3 => drop(bytes.drain(start..end)),
        4 => bytes[start] ^= 1 << rng.random_range(0..8),
        // Changing digits keeps text well formed, so this damage gets furthest into the loaders.
        _ => {
            let mut digits: Vec<_> = (1..bytes.len().min(reach.max(16_384))).collect();
            digits.retain(|&at| bytes[at].is_ascii_digit() && b":[, ".contains(&bytes[at - 1]));
            for &at in digits.choose_multiple(rng, 3) {
                bytes[at] = rng.random_range(b'0'..=b'9');
            }
        }
    }
    bytes
}

/// Returns how many of the files were rejected.
fn rejections(files: impl Iterator<Item = (String, Vec<u8>)>) -> usize {
    let sandbox = Sandbox::new();
    files.for_each(|(path, bytes)| install(&sandbox, &path, bytes));
    let mut faults = faults(&sandbox);
    let outside_mod: Vec<_> = faults.iter().filter(|(file, _)| !file.starts_with("mod/")).collect();
    assert!(outside_mod.is_empty(), "{outside_mod:#?}");
    faults.dedup_by(|a, b| a.0 == b.0);
    faults.len()
}

/// Returns damaged copies, with names that don't replace the originals.
fn copies(paths: &[&str], count: usize) -> impl Iterator<Item = (String, Vec<u8>)> {
    let mut rng = rng();
    (paths.iter().cycle().zip(0..count))
        .map(move |(path, nth)| (path.replace('.', &format!("_{nth}.")), damaged(path, &mut rng)))
}

#[test]
fn damaged_models() {
    assert!(
        rejections(copies(&["models/slime.glb", "models/shark.glb", "models/oak.glb"], 300)) > 100
    );
}

#[test]
fn damaged_icons_and_sounds() {
    assert!(
        rejections(copies(&["icons/slime.png", "sounds/hit.ogg", "sounds/victory.ogg"], 150)) > 75
    );
}

#[test]
fn damaged_scenes() {
    assert!(rejections(copies(&["scenes/forest.rgs", "scenes/swamp.rgs"], 100)) > 30);
}

#[test]
fn damaged_definitions() {
    let paths = [
        "content/artifacts/sky_armada.toml",
        "content/bosses/golem.toml",
        "content/effects/poison.toml",
        "content/heroes/wrestler.toml",
        "content/masteries/great_white.toml",
        "content/modes/standard.toml",
        "content/monsters/slime.toml",
        "content/mutations/vipers_patience.toml",
    ];
    assert!(rejections(copies(&paths, 300)) > 100);
}

/// These files are loaded by fixed names, and Fyrox also loads the models as parts of the scenes.
#[test]
fn damaged_layouts_and_models_that_scenes_hold() {
    let mut rng = rng();
    let paths =
        ["ui/cards.ui", "ui/hud.ui", "ui/title.ui", "models/altar.glb", "models/ranger.glb"];
    let mut round = |_| rejections(paths.iter().map(|it| (it.to_string(), damaged(it, &mut rng))));
    assert!((0..6).map(&mut round).sum::<usize>() > 10);
}

#[test]
fn empty_files() {
    let paths = ["models/a.glb", "icons/a.png", "sounds/a.ogg", "scenes/a.rgs", "ui/hud.ui"];
    assert_eq!(rejections(paths.iter().map(|path| (path.to_string(), Vec::new()))), paths.len());
}
