//! Previews of what a card would do to this hero and build, computed by the code that applies it.

use crate::{
    content::{Artifact, Figure, Id, Ingredient, Scaling, Slot, modified},
    run::{Card, Run},
};
use std::cmp::Reverse;

/// The progress of a recipe after a card is taken.
pub struct RecipeProgress {
    pub combo: Id<Artifact>,
    /// For each ingredient, the levels that count toward it.
    pub levels: Vec<u32>,
}

impl Run {
    /// Returns an artifact's numbers for this hero, at the owned level or the next. They include
    /// the hero's permanent stats and a combo's surplus levels, but no temporary effect.
    pub fn figures(&self, artifact: Id<Artifact>, level: u32) -> Vec<Figure> {
        let (content, mut build) = (self.content(), self.state.player.build.clone());
        if level > build.level(artifact) && build.can_take(artifact, content) {
            build.advance(artifact, content);
        }
        let base = self.hero().base_stats(self.experience().level, content);
        let stats = base.map(|stat, value| modified(stat, value, build.modifiers(content)));
        let owned = build.owned.iter().find(|owned| owned.artifact == artifact);
        let scaling = Scaling {
            damage: stats.power * owned.map_or(1.0, |owned| owned.boost),
            area: stats.area,
            fire_rate: stats.fire_rate,
            extra_shots: stats.extra_shots as u32,
        };
        content.artifacts[artifact].scaled_figures(level, scaling, content)
    }

    /// Returns the owned artifacts whose attacks a card would change, or `None` if it changes no
    /// attack stat.
    pub fn affected_by(&self, card: Card) -> Option<Vec<Id<Artifact>>> {
        let content = self.content();
        let modifiers: Vec<_> = match card {
            Card::Artifact { artifact, .. } => {
                content.artifacts[artifact].modifiers.iter().collect()
            }
            Card::Blessing { effect } => content.effects[effect].modifiers.iter().collect(),
            Card::Item { item } => (content.items[item].effects.iter())
                .flat_map(|effect| &content.effects[effect.id()].modifiers)
                .collect(),
            _ => Vec::new(),
        };
        let stats: Vec<_> =
            modifiers.iter().map(|it| it.stat).filter(|it| it.is_of_attacks()).collect();
        let affected = self.artifacts().iter().filter(|owned| {
            let artifact = &content.artifacts[owned.artifact];
            stats.iter().any(|&stat| artifact.is_affected_by(stat, owned.level, content))
        });
        (!stats.is_empty()).then(|| affected.map(|owned| owned.artifact).collect())
    }

    /// Returns the recipes that an artifact's card advances and that can still be met, the most
    /// complete first.
    pub fn recipes_advanced_by(&self, artifact: Id<Artifact>, level: u32) -> Vec<RecipeProgress> {
        let (content, build) = (self.content(), &self.state.player.build);
        let held = |part: &Ingredient| {
            if part.artifact.id() == artifact { level } else { build.level(part.artifact.id()) }
        };
        let is_passive = |id| content.artifacts[id].slot == Slot::Passive;
        let passives = build.owned.iter().filter(|owned| is_passive(owned.artifact)).count();
        let can_be_met = |recipe: &[Ingredient]| {
            let ids = recipe.iter().map(|part| part.artifact.id());
            // A combo frees attack slots, but nothing frees a passive's.
            let missing = ids.filter(|&id| is_passive(id) && build.level(id) == 0).count();
            passives + missing <= content.rules.cards.slots(Slot::Passive)
                && (recipe.iter())
                    .all(|part| held(part) >= part.level || !self.is_retired(part.artifact.id()))
        };
        let is_advanced = |part: &Ingredient| part.artifact.id() == artifact && level <= part.level;
        let mut recipes: Vec<_> = (content.artifacts.iter())
            .filter(|&(id, combo)| {
                build.level(id) == 0
                    && combo.recipe.iter().any(is_advanced)
                    && can_be_met(&combo.recipe)
            })
            .map(|(combo, definition)| {
                let levels = definition.recipe.iter().map(|part| held(part).min(part.level));
                RecipeProgress { combo, levels: levels.collect() }
            })
            .collect();
        recipes.sort_by_key(|it| Reverse((it.levels.iter().sum::<u32>(), it.levels.len())));
        recipes
    }
}
