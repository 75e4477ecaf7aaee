use super::{Command, Screen, page::Page};
use gv_rules::content::{Grade, Slot};

pub(super) fn fill(page: &mut Page) {
    let (root, kit, desk) = (page.root, page.kit, page.situation.desk);
    let (content, profile) = (page.situation.run.content(), desk.home.profile());
    if let Some(save) = desk.saves.first() {
        let time = [("time", kit.text.clock(save.header.results.ticks).into())];
        root.child("continue").child("label").set_text(kit.text.with("title-continue", &time));
    }
    let open = |screen| Some(Command::Open(screen));
    page.column([
        ("continue", (!desk.saves.is_empty()).then_some(Command::Continue)),
        ("play", open(Screen::Setup)),
        ("trials", open(Screen::Trials)),
        ("scores", open(Screen::Scores)),
        ("replays", open(Screen::Replays)),
        ("codex", open(Screen::Codex)),
        ("settings", open(Screen::Settings)),
        ("mods", open(Screen::Mods)),
        ("profile", open(Screen::Name)),
        ("quit", Some(Command::Quit)),
    ]);
    root.child("player").set_text(kit.player_name(&profile.name));
    root.child("gold").set_text(kit.gold(profile.gold));
    let animals = content
        .artifacts
        .iter()
        .filter(|(_, it)| it.grade == Grade::Rare && it.slot == Slot::Attack);
    root.child("animals").list(animals, |icon, (_, it)| icon.set_icon(kit.icons.of(&it.icon)));
}
