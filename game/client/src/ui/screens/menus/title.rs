use super::setup::banked_gold;
use crate::ui::{Command, Screen, menu::page::Page, widgets::motion};

pub(crate) fn fill(page: &mut Page) {
    let (root, kit, desk) = (page.root, page.kit, page.situation.desk);
    let (profile, save) = (desk.home.profile(), desk.saves.first());
    if let Some(save) = save {
        let time = [("time", kit.text.clock(save.header.results.ticks).into())];
        root.child("continue").child("label").set_text(kit.text.with("title-continue", &time));
    }
    // A mod's older layout has no button for the list, so there Continue leads to it.
    let has_list_button = root.find("saves").is_some();
    let resume = save.map(|newest| match has_list_button || desk.saves.len() == 1 {
        true => Command::Continue(newest.path.clone()),
        false => Command::Open(Screen::Saves),
    });
    // Only one button is grand: the run that waits, if there is one.
    page.column([
        ("continue", resume),
        ("play", save.is_none().then_some(Command::Open(Screen::Setup))),
    ]);
    page.button("new_run", save.map(|_| Command::Open(Screen::Setup)));
    if has_list_button {
        let label = kit.text.with("title-saves", &[("count", desk.saves.len().into())]);
        page.button("saves", save.map(|_| Command::Open(Screen::Saves)))
            .child("label")
            .set_text(label);
    }
    page.end_row();
    use Screen::{Codex, Mods, Replays, Scores, Settings, Trials};
    for screen in [Trials, Scores, Replays, Codex, Settings, Mods] {
        page.button(screen.as_ref(), Some(Command::Open(screen)));
    }
    page.end_row();
    page.button("quit", Some(Command::Quit));
    page.button("profile", Some(Command::Open(Screen::Name)));
    root.child("player").set_text(kit.player_name(&profile.name));
    root.child("gold").set_text(banked_gold(page));
    motion::bob(root.child("logo"), 2.5, page.situation.screen_age);
    motion::twinkle(root.child("sparkles"), page.situation.screen_age);
}
