//! Generates the layouts in `data/ui` from the code in this folder, which is their one source:
//! `scripts/draft hud title`, or `scripts/draft layouts` for all of them. It replaces a layout that
//! was changed in the editor only with `--force`. It also gives each new asset its `.meta` file.

mod build_parts;
mod card_parts;
mod cards;
mod codex;
mod credits;
mod dialogs;
mod element;
mod feats;
mod hud;
mod layout_file;
mod map;
mod menus;
mod mods;
mod rewards;
mod settings;
mod setup;
mod stages;
mod summaries;
mod talk;
mod theme;
mod title;

use fyrox::{
    core::{
        log::Log,
        visitor::{Visit, Visitor},
    },
    engine::executor::Executor,
    gui::UserInterface,
};
use gv_client::app::GamePlugin;
use std::{env, path::Path, process::ExitCode};

type Layout = fn() -> element::Element;

const LAYOUTS: [(&str, Layout); 24] = [
    ("hud", hud::hud),
    ("title", title::title),
    ("cards", cards::cards),
    ("talk", talk::talk),
    ("pause", summaries::pause),
    ("results", summaries::results),
    ("setup", setup::setup),
    ("saves", menus::saves),
    ("trials", menus::trials),
    ("scores", menus::scores),
    ("replays", menus::replays),
    ("codex", codex::codex),
    ("feats", feats::feats),
    ("reveal", feats::reveal),
    ("settings", settings::settings),
    ("mods", mods::mods),
    ("credits", credits::credits),
    ("name", dialogs::name),
    ("seed", dialogs::seed),
    ("question", dialogs::question),
    ("notice", dialogs::notice),
    ("status", dialogs::status),
    ("sandbox", dialogs::sandbox),
    ("watch", dialogs::watch),
];

fn main() -> ExitCode {
    let errors = run(env::args().skip(1).collect());
    errors.iter().for_each(|error| eprintln!("error: {error}"));
    if errors.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Returns the errors. A layout that can't be written doesn't stop the others.
fn run(mut names: Vec<String>) -> Vec<String> {
    let is_forced = names.extract_if(.., |name| name == "--force").count() > 0;
    let known = LAYOUTS.map(|(name, _)| name);
    if let Some(name) = names.iter().find(|it| *it != "layouts" && !known.contains(&it.as_str())) {
        let known = known.join(", ");
        return vec![format!(
            "`{name}` is none of layouts, {known}. Arenas are made in the editor"
        )];
    }
    if !Path::new("data/content").is_dir() {
        return vec!["run this in the root of the checkout".into()];
    }
    Log::set_log_info(false);
    let mut engine = Executor::new(None);
    engine.add_plugin(GamePlugin::default());
    let mut errors = Vec::new();
    for (name, draft) in LAYOUTS {
        if names.iter().any(|it| it == name || it == "layouts") {
            let path = format!("data/ui/{name}.ui");
            let written = layout_file::update(path.as_ref(), &generate(draft), is_forced);
            errors.extend(written.err().map(|cause| format!("{path}: {cause}")));
        }
    }
    engine.resource_manager.update_or_load_registry();
    errors
}

/// Returns the layout in Fyrox's text format.
fn generate(draft: Layout) -> String {
    let (mut ui, mut visitor) = (UserInterface::new([1280.0, 720.0].into()), Visitor::new());
    draft().named("screen").size(1280.0, 720.0).build(&mut ui.build_ctx());
    ui.visit("Ui", &mut visitor).expect("every widget that an element builds can be saved");
    visitor.save_ascii_to_string()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn the_shipped_layouts_are_what_their_code_generates() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../data/ui");
        let is_stale = |(name, draft): &(&str, Layout)| {
            let shipped = fs::read_to_string(folder.join(format!("{name}.ui"))).unwrap_or_default();
            !layout_file::is_same(&shipped, &generate(*draft))
        };
        let stale: Vec<_> = LAYOUTS.into_iter().filter(is_stale).map(|(name, _)| name).collect();
        assert!(
            stale.is_empty(),
            "These layouts in data/ui differ from their code in editor/src/bin/draft: {}. Run \
             `scripts/draft {}`. A change made in the editor has to be made in that code too.",
            stale.join(", "),
            stale.join(" ")
        );
    }
}
