//! The foot of a card: the recipe that it advances, with progress.

use super::{
    Kit,
    colours::{GAIN, SEPIA},
    widget::Widget,
};
use gv_rules::{
    content::{Artifact, Id, Ingredient},
    run::Run,
};

/// A card may serve two recipes; it shows the one that is further along, and names the other.
pub(super) fn fill(widget: Widget, kit: &Kit, run: &Run, card: Id<Artifact>, level: u32) {
    let (content, text) = (run.content(), &kit.text);
    let reached = |part: &Ingredient| {
        let owned = run.artifacts().iter().find(|owned| owned.artifact == part.artifact.id());
        if part.artifact.id() == card { level } else { owned.map_or(0, |owned| owned.level) }
            .min(part.level)
    };
    let mut combos: Vec<_> = (content.artifacts.iter())
        .filter(|&(id, combo)| {
            !combo.recipe.is_empty()
                && (id == card || combo.recipe.iter().any(|it| it.artifact.id() == card))
        })
        .filter(|(_, combo)| combo.recipe.iter().all(|part| !run.is_retired(part.artifact.id())))
        .collect();
    combos.sort_by_key(|(_, combo)| {
        std::cmp::Reverse((combo.recipe.iter().map(reached).sum::<u32>(), combo.recipe.len()))
    });
    widget.show_with(combos.first(), |recipe, &(id, combo)| {
        let named =
            |message, id| text.with(message, &[("combo", kit.artifact_name(id, content).into())]);
        recipe
            .child("combo")
            .set_text(named(if id == card { "card-made-from" } else { "card-recipe" }, id));
        recipe.child("other").show_with(combos.get(1), |line, &(other, _)| {
            line.set_text(named("card-other-recipe", other))
        });
        recipe.child("parts").list(&combo.recipe, |row, part| {
            row.child("part_icon")
                .set_icon(kit.icons.of(&content.artifacts[part.artifact.id()].icon));
            row.child("progress").set_text(text.with(
                "card-progress",
                &[("have", reached(part).into()), ("need", part.level.into())],
            ));
            row.child("progress").set_ink(if reached(part) == part.level { GAIN } else { SEPIA });
        });
    });
}
