use crate::ui::{Command, menu::page::Page};
use gv_storage::home::{Board, League, TableKey};

pub(crate) fn fill(page: &mut Page) {
    let (kit, text, list) = (page.kit, &page.kit.text, page.root.child("rows"));
    let (content, profile) = (page.situation.plan.content(), page.situation.desk.home.profile());
    let mut trials: Vec<_> = content.trials.iter().collect();
    trials.sort_by_key(|(_, trial)| trial.order);
    let room = list.items().count();
    list.list(&trials[page.leaf(trials.len(), room)], |row, &(id, trial)| {
        let name = content.trials.name(id);
        row.child("icon").set_icon(kit.icons.of(&trial.icon));
        row.child("name").set_text(kit.trial_name(name, content));
        row.child("description").set_text(text.of(
            "trials",
            name,
            "description",
            &trial.description,
        ));
        let is_modded = page.situation.plan.is_modded_in(&trial.arena);
        row.child("finished").show(profile.progress(is_modded).finished_trials.contains(name));
        let table = TableKey {
            league: League::unhelped(is_modded),
            board: Board::Trial { trial: name.into() },
        };
        row.child("best").show_with(profile.rows(&table).first(), |line, best| {
            line.set_text(text.with("setup-best", &[("score", text.number(best.score).into())]))
        });
        page.add(row, Command::StartTrial(id));
        page.end_row();
    });
    page.footer(trials.len(), room);
}
