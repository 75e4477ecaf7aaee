//! The chart of score over time, with bosses and combos marked.

use super::widget::Widget;
use crate::ui::UiAssets;
use fyrox::resource::texture::TextureResource;
use gv_rules::{
    content::Content,
    run::{Milestone, Run},
    time::TICKS_PER_SECOND,
};

/// Returns the icon that marks a boss or a combo. Other milestones have no mark.
pub(crate) fn icon_of<'a>(
    milestone: Milestone,
    assets: &'a UiAssets,
    content: &Content,
) -> Option<&'a TextureResource> {
    match milestone {
        Milestone::BossSpawn(boss) => assets.icons.of(&content.monsters[boss].icon),
        Milestone::Combo(combo) => assets.icons.of(&content.artifacts[combo].icon),
        _ => None,
    }
}

pub(crate) fn fill(root: Widget, assets: &UiAssets, run: &Run) {
    let (tally, content, columns) = (run.tally(), run.content(), root.child("columns"));
    let scores = run.score_history();
    let (count, seconds) = (columns.items().count(), scores.len());
    let highest = scores.iter().copied().max().unwrap_or(0).max(1);
    for (nth, column) in columns.items().enumerate() {
        let score = scores[((nth + 1) * seconds).div_ceil(count) - 1];
        column.child("bar").set_height_fraction(score as f32 / highest as f32);
        let mark = (tally.milestones.iter())
            .filter(|(tick, _)| (tick / TICKS_PER_SECOND) as usize * count / seconds == nth)
            .find_map(|&(_, milestone)| icon_of(milestone, assets, content));
        column.child("mark").set_icon(mark);
    }
    root.child("end").set_text(assets.text.clock(run.now()));
}
