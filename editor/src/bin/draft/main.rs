//! Writes a scene or a layout from code, for those who would rather not use the editor:
//! `scripts/draft forest hud`. It replaces the file in `data/`, and
//! with it any change made in the editor. It also gives each new asset its `.meta` file.

mod arenas;
mod cards;
mod dialogues;
mod hud;
mod mods;
mod part;
mod settings;
mod setup;
mod sheets;
mod summaries;
mod theme;
mod title;

use fyrox::{core::log::Log, engine::executor::Executor, gui::UserInterface};
use gv_plugin::GamePlugin;
use std::{env, error::Error, path::Path};

type Draft = fn() -> part::Part;

const LAYOUTS: [(&str, Draft); 20] = [
    ("hud", hud::hud),
    ("title", title::title),
    ("cards", cards::cards),
    ("pause", summaries::pause),
    ("results", summaries::results),
    ("setup", setup::setup),
    ("saves", sheets::saves),
    ("trials", sheets::trials),
    ("scores", sheets::scores),
    ("replays", sheets::replays),
    ("codex", sheets::codex),
    ("settings", settings::settings),
    ("mods", mods::mods),
    ("name", dialogues::name),
    ("seed", dialogues::seed),
    ("question", dialogues::question),
    ("notice", dialogues::notice),
    ("status", dialogues::status),
    ("sandbox", dialogues::sandbox),
    ("watch", dialogues::watch),
];

fn main() -> Result<(), Box<dyn Error>> {
    if !Path::new("data/content").is_dir() {
        return Err("run this in the root of the checkout".into());
    }
    Log::set_log_info(false);
    let mut engine = Executor::new(None);
    engine.add_plugin(GamePlugin::default());
    engine.resource_manager.update_or_load_registry();
    for name in env::args().skip(1) {
        if name == "forest" || name == "swamp" {
            let arena = if name == "forest" { arenas::forest() } else { arenas::swamp() };
            let path = format!("data/scenes/{name}.rgs");
            arenas::save(Path::new(&path), arena)?;
            continue;
        }
        let layouts: Vec<_> =
            LAYOUTS.iter().filter(|it| it.0 == name || name == "layouts").collect();
        if layouts.is_empty() {
            let known = LAYOUTS.map(|(name, _)| name).join(", ");
            return Err(format!("`{name}` is none of forest, swamp, layouts, {known}").into());
        }
        for (name, draft) in layouts {
            let mut ui = UserInterface::new([1280.0, 720.0].into());
            draft().named("screen").size(1280.0, 720.0).build(&mut ui.build_ctx());
            ui.save(Path::new(&format!("data/ui/{name}.ui")))?;
        }
    }
    engine.resource_manager.update_or_load_registry();
    Ok(())
}
