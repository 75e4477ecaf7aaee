//! Writes a scene or a layout from code, for those who would rather not use the editor:
//! `cargo run --release -p editor --bin draft -- forest hud`. It replaces the file in `data/`, and
//! with it any change made in the editor. It also gives each new asset its `.meta` file.

mod arenas;
mod hud;
mod menus;
mod part;
mod theme;

use fyrox::{engine::executor::Executor, gui::UserInterface};
use gv_plugin::GamePlugin;
use std::{env, error::Error, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    if !Path::new("data/content").is_dir() {
        return Err("run this in the root of the checkout".into());
    }
    let mut engine = Executor::new(None);
    engine.add_plugin(GamePlugin::default());
    engine.resource_manager.update_or_load_registry();
    for name in env::args().skip(1) {
        let screen = match name.as_str() {
            "forest" | "swamp" => {
                let arena = if name == "forest" { arenas::forest() } else { arenas::swamp() };
                arenas::save(Path::new(&format!("data/scenes/{name}.rgs")), arena)?;
                continue;
            }
            "hud" => hud::hud(),
            "title" => menus::title(),
            "cards" => menus::cards(),
            "pause" => menus::pause(),
            "results" => menus::results(),
            _ => {
                return Err(format!(
                    "`{name}` is none of forest, swamp, hud, title, cards, pause, results"
                )
                .into());
            }
        };
        let mut ui = UserInterface::new([1280.0, 720.0].into());
        screen.named("screen").size(1280.0, 720.0).build(&mut ui.build_ctx());
        ui.save(Path::new(&format!("data/ui/{name}.ui")))?;
    }
    engine.resource_manager.update_or_load_registry();
    Ok(())
}
