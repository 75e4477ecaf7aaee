//! The list of trials, with each one's completion and best score.

use crate::ui::{Command, menu::builder::MenuBuilder};
use gv_storage::home::{Board, League, TableKey};

pub(crate) fn fill(menu: &mut MenuBuilder) {
    let (assets, text, list) = (menu.assets, &menu.assets.text, menu.root.child("rows"));
    let (content, profile) = (menu.ctx.plan.content(), menu.ctx.user.home.profile());
    let mut trials: Vec<_> = content.trials.iter().collect();
    trials.sort_by_key(|(_, trial)| trial.order);
    let capacity = list.items().count();
    list.list(&trials[menu.page_range(trials.len(), capacity)], |row, &(id, trial)| {
        let name = content.trials.name(id);
        row.child("icon").set_icon(assets.icons.of(&trial.icon));
        row.child("name").set_text(assets.trial_name(name, content));
        row.child("description").set_text(text.of(
            "trials",
            name,
            "description",
            &trial.description,
        ));
        let is_modded = menu.ctx.plan.is_modded_in(&trial.arena);
        row.child("finished").show(profile.progress(is_modded).has_finished_trial(name));
        let table = TableKey {
            league: League::unhelped(is_modded),
            board: Board::Trial { trial: name.into() },
        };
        row.child("best").show_with(profile.rows(&table).first(), |line, best| {
            line.set_text(text.with("setup-best", &[("score", text.number(best.score).into())]))
        });
        menu.add(row, Command::StartTrial(id));
        menu.end_row();
    });
    menu.footer(trials.len(), capacity);
}
