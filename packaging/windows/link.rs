//! The part of the game's and the editor's build scripts that is for Windows.

use std::{env, error::Error, path::Path};
use winresource::WindowsResource;

/// Windows gives the main thread 1 or 2 MiB. The programs are tested with the 8 MiB of other systems.
const STACK_BYTES: usize = 8 << 20;

/// Links in the icon, the version, the stack's size and the exports, if the target is Windows.
/// `name` is what the task manager shows, and `root` is the checkout, seen from the crate's folder.
pub(crate) fn link(name: &str, root: &str) -> Result<(), Box<dyn Error>> {
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join(root).join("packaging/windows");
    println!("cargo::rerun-if-changed={root}/packaging/windows");
    if env::var("CARGO_CFG_TARGET_OS")? != "windows" {
        return Ok(());
    }
    let exports = folder.join("exports.def").display().to_string();
    let arguments = match env::var("CARGO_CFG_TARGET_ENV")?.as_str() {
        "msvc" => [format!("/STACK:{STACK_BYTES}"), format!("/DEF:{exports}")],
        _ => [format!("-Wl,--stack,{STACK_BYTES}"), exports],
    };
    for argument in arguments {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
    let mut resource = WindowsResource::new();
    resource.set_icon(&folder.join("project-gv.ico").to_string_lossy());
    Ok(resource.set("ProductName", "Project GV").set("FileDescription", name).compile()?)
}
