//! Which of glTF's extensions are read, which don't matter, and what the others are called.

/// The extensions that exporters often offer, each with the words for it in their options.
const UNSUPPORTED: [(&str, &str); 7] = [
    ("KHR_draco_mesh_compression", "Draco compression"),
    ("EXT_meshopt_compression", "Meshopt compression"),
    ("KHR_meshopt_compression", "Meshopt compression"),
    ("KHR_texture_basisu", "KTX2 (Basis Universal) textures"),
    ("EXT_texture_webp", "WebP textures"),
    ("EXT_mesh_gpu_instancing", "GPU instances"),
    (ANIMATION_POINTER, "animation pointers"),
];
/// The `gltf` crate can't parse the clips of a file that has this, even where it is optional.
const ANIMATION_POINTER: &str = "KHR_animation_pointer";

/// Whether an extension is read, or is about light and shading, which the game does its own way.
pub(super) fn is_handled(name: &str) -> bool {
    ["KHR_texture_transform", "KHR_mesh_quantization", "KHR_materials_", "KHR_lights_"]
        .iter()
        .any(|it| name.starts_with(it))
}

/// Names every extension that the model can't do without and that isn't read.
pub(super) fn check(used: &[String], required: &[String]) -> Result<(), String> {
    let is_needed = |name: &&String| *name == ANIMATION_POINTER && !required.contains(name);
    let needed = required.iter().chain(used.iter().filter(is_needed));
    let describe = |name: &String| match UNSUPPORTED.iter().find(|it| it.0 == name) {
        Some((_, words)) => format!("{words} (`{name}`)"),
        None => format!("the extension `{}`", name.escape_debug()),
    };
    let lacking = Vec::from_iter(needed.filter(|name| !is_handled(name)).take(8).map(describe));
    if lacking.is_empty() {
        return Ok(());
    }
    let lacking = lacking.join(" and ");
    Err(format!("it needs {lacking}, which the game can't read; export it again without that"))
}
