//! The bottom of a card, which shows the recipe that the card advances or completes.

use super::widget::Widget;
use crate::ui::{
    UiAssets,
    colours::{GAIN, SEPIA},
};
use gv_rules::{
    content::{Artifact, Id},
    run::{RecipeProgress, Run},
};

/// If a card is part of two recipes, this shows the one that is further along and names the other.
/// Returns whether there is a recipe to show.
pub(super) fn fill(
    widget: Widget,
    assets: &UiAssets,
    run: &Run,
    card: Id<Artifact>,
    level: u32,
) -> bool {
    let (content, text) = (run.content(), &assets.text);
    let own = &content.artifacts[card].recipe;
    let recipes = if level == 1 && !own.is_empty() {
        vec![RecipeProgress { combo: card, levels: own.iter().map(|part| part.level).collect() }]
    } else {
        run.recipes_advanced_by(card, level)
    };
    widget.show_with(recipes.first(), |recipe, RecipeProgress { combo, levels }| {
        let named = |message, id| {
            text.with(message, &[("combo", assets.artifact_name(id, content).into())])
        };
        let heading = if *combo == card { "card-made-from" } else { "card-recipe" };
        recipe.child("combo").set_text(named(heading, *combo));
        recipe.child("other").show_with(recipes.get(1), |line, other| {
            line.set_text(named("card-other-recipe", other.combo))
        });
        let parts = content.artifacts[*combo].recipe.iter().zip(levels);
        recipe.child("parts").list(parts, |row, (part, &have)| {
            row.child("part_icon")
                .set_icon(assets.icons.of(&content.artifacts[part.artifact.id()].icon));
            let counts = [("have", have.into()), ("need", part.level.into())];
            row.child("progress").set_text(text.with("card-progress", &counts));
            row.child("progress").set_text_colour(if have == part.level { GAIN } else { SEPIA });
        });
    });
    !recipes.is_empty()
}
