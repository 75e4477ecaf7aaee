//! Gives the editor its icon on Windows.

#[path = "../packaging/windows/link.rs"]
mod windows;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    windows::link("Project GV Editor", "..")
}
