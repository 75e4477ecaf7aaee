//! The `#define`s that give shaders the numbers of Rust's enum variants, such as `STYLE_RING`.

use crate::draw_list::{DecalStyle, Shading, ShapeKind, Sprite, Stain, TelegraphPart};
use gv_resources::{platform::IS_BROWSER, quality::Quality};
use strum::VariantNames;

/// The prefix and the variant names of each enum that shaders use.
const ENUMS: [(&str, &[&str]); 7] = [
    ("SPRITE", Sprite::VARIANTS),
    ("QUALITY", Quality::VARIANTS),
    ("SHADING", Shading::VARIANTS),
    ("SHAPE", ShapeKind::VARIANTS),
    ("STAIN", Stain::VARIANTS),
    ("STYLE", DecalStyle::VARIANTS),
    ("TELEGRAPH", TelegraphPart::VARIANTS),
];

/// Returns the lines that go before every shader. They define `QUALITY` as `quality`.
pub(super) fn defines(quality: Quality) -> String {
    let mut lines = format!("#define QUALITY {}\n", quality as u8);
    if IS_BROWSER {
        lines += "#define WEBGL\n";
    }
    for (prefix, variants) in ENUMS {
        for (number, variant) in variants.iter().enumerate() {
            lines += &format!("#define {prefix}_{} {number}\n", variant.to_uppercase());
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use gv_resources::files::GameFiles;
    use gv_rules::content::DataFiles;

    /// In an `#if`, most drivers would silently treat an undefined name as 0.
    #[test]
    fn every_variant_that_a_shader_names_is_defined() {
        let (files, defines) = (GameFiles::shipped(), defines(Quality::Low));
        assert!(defines.contains(&format!("#define STYLE_RING {}\n", DecalStyle::Ring as u8)));
        let shaders = files.paths().into_iter().filter(|path| path.starts_with("shaders/"));
        let text =
            String::from_utf8(shaders.flat_map(|it| files.read(it).unwrap()).collect()).unwrap();
        for (prefix, _) in ENUMS {
            let words = text.split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
            let names: Vec<_> = words.filter(|it| it.starts_with(&format!("{prefix}_"))).collect();
            assert!(!names.is_empty(), "no shader uses {prefix}");
            for name in names {
                assert!(defines.contains(&format!("#define {name} ")), "{name} is not defined");
            }
        }
    }
}
