//! The health bar of each living boss.

use crate::ui::{UiAssets, widgets::widget::Widget};
use gv_rules::{
    content::{Id, Monster},
    run::{Milestone, Run},
    time::Tick,
};

/// Returns the boss that fell last, and when.
pub(super) fn last_fall(run: &Run) -> Option<(Tick, Id<Monster>)> {
    run.tally().milestones.iter().rev().find_map(|&(tick, milestone)| match milestone {
        Milestone::BossDefeat(boss) => Some((tick, boss)),
        _ => None,
    })
}

pub(super) fn fill(list: Widget, assets: &UiAssets, run: &Run) {
    list.list(run.bosses().enumerate(), |row, (nth, boss)| {
        let is_out_of_reach =
            boss.boss_state.as_ref().is_some_and(|boss_state| boss_state.is_immune)
                && run.now() > boss.risen + 1;
        let name = [("boss", assets.monster_name(boss.kind, run.content()).into())];
        row.child("name").set_text(
            assets.text.with(if is_out_of_reach { "hud-boss-far" } else { "hud-boss" }, &name),
        );
        row.child("icon").set_icon(assets.icons.of(&run.content().monsters[boss.kind].icon));
        row.child("fill").set_fill(boss.hp / boss.max_hp);
        let definition = run.content().monsters[boss.kind].boss.iter();
        let phases = definition.flat_map(|it| &it.phases).map(|phase| phase.hp_below);
        row.optional("phases").list(phases, Widget::set_fill);
        let reward = run.reward_for(boss).round() as u64;
        let bounty = [("bounty", assets.text.number(reward).into())];
        row.child("bounty")
            .show(nth == 0 && !is_out_of_reach && reward > 0)
            .set_text(assets.text.with("hud-bounty", &bounty));
    });
}
