//! The title screen's main menu.

use super::setup::banked_gold;
use crate::ui::{
    Command, Screen,
    menu::builder::MenuBuilder,
    widgets::{motion, particles},
};
use glam::Vec2;
use gv_resources::platform::IS_BROWSER;

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (root, assets, user) = (menu.root, menu.assets, menu.ctx.user);
    let (profile, save) = (user.home.profile(), user.saves.first());
    if let Some(save) = save {
        let time = [("time", assets.text.clock(save.header.results.ticks).into())];
        root.child("continue").child("label").set_text(assets.text.with("title-continue", &time));
    }
    // A mod's older layout has no button for the list, so there Continue leads to it.
    let has_list_button = root.find("saves").is_some();
    let resume = save.map(|newest| match has_list_button || user.saves.len() == 1 {
        true => Command::Continue(newest.path.clone()),
        false => Command::Open(Screen::Saves),
    });
    // Only one button is large: Continue if there is a saved run, and otherwise Play.
    menu.column([
        ("continue", resume),
        ("play", save.is_none().then_some(Command::Open(Screen::Setup))),
    ]);
    menu.button("new_run", save.map(|_| Command::Open(Screen::Setup)));
    if has_list_button {
        let label = assets.text.with("title-saves", &[("count", user.saves.len().into())]);
        menu.button("saves", save.map(|_| Command::Open(Screen::Saves)))
            .child("label")
            .set_text(label);
    }
    menu.end_row();
    use Screen::{Codex, Feats, Mods, Replays, Scores, Settings, Trials};
    for screen in [Trials, Scores, Replays, Feats, Codex, Settings, Mods] {
        menu.optional_button(screen.as_ref(), Some(Command::Open(screen)));
    }
    menu.end_row();
    // A page can't close its tab.
    menu.button("quit", (!IS_BROWSER).then_some(Command::Quit));
    menu.optional_button("credits", Some(Command::Open(Screen::Credits)));
    menu.button("profile", Some(Command::Open(Screen::Name)));
    root.child("player").set_text(assets.player_name(&profile.name));
    root.child("gold").set_text(banked_gold(menu));
    let age = menu.ctx.screen_age;
    motion::bob(root.child("logo"), 2.5, age);
    motion::twinkle(root.child("sparkles"), age);
    motion::sway(root.optional("foliage"), Vec2::new(7.0, 4.0), 6.0, age);
    particles::drift(root.optional("fireflies"), Vec2::new(6.0, -14.0), 1.0, age);
    particles::drift(root.optional("falling"), Vec2::new(-34.0, 52.0), 1.0, age);
}
