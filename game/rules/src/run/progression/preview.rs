//! Previews of what a card would do to this hero and build, computed by the code that applies it.

use crate::{
    content::{Artifact, Clause, Figure, FigureScale, Id, Ingredient, Owner, Slot, Stat, Unit},
    run::{
        Card, OfferKind, OwnedArtifact, Run,
        player::{build::Build, stats::LimitedModifiers},
        situation::Situation,
    },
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
    /// the hero's permanent stats, its gains and a combo's surplus levels, but nothing that holds only
    /// at some moments.
    pub fn figures(&self, artifact: Id<Artifact>, level: u32) -> Vec<Figure> {
        let owner = Owner::Artifact(artifact);
        self.figures_in(&self.build_with(owner, level), owner, level)
    }

    /// Like [`figures`](Self::figures), for a mastery, a mutation, a blessing, an item or the hero,
    /// as it is or as it would be once taken.
    pub fn figures_of(&self, owner: Owner) -> Vec<Figure> {
        let level = owner.usual_level(self.content());
        self.figures_in(&self.build_with(owner, level), owner, level)
    }

    /// Returns what the owner's own file does, with the numbers of [`figures`](Self::figures).
    pub fn clauses(&self, owner: Owner, level: u32) -> Vec<Clause<'_>> {
        let (content, scale) =
            (self.content(), self.scale_in(&self.build_with(owner, level), owner));
        owner.scaled_clauses(owner.own_attacks(content), level, scale, content)
    }

    /// Returns all that a held artifact does, with its mastery. Its surplus bonus and its gains come
    /// first.
    pub fn clauses_of_held(&self, owned: &OwnedArtifact) -> Vec<Clause<'_>> {
        let (content, owner) = (self.content(), owned.owner());
        let scale = self.scale_in(&self.state.player.build, owner);
        let mut clauses = owner.scaled_clauses(owner.attacks(content), owned.level, scale, content);
        let taken = (0..content.rules.cards.gains.len()).filter(|&gain| owned.gain(gain) > 0);
        let gains = taken.map(|gain| self.gain_figure(gain, owned.gain(gain)));
        clauses.insert(0, Clause::of_figures(surplus(owned).into_iter().chain(gains)));
        clauses
    }

    /// Returns the damage that a combo has, or would have once made, from its ingredients' surplus
    /// levels. The other figures include it.
    pub fn surplus_bonus(&self, combo: Id<Artifact>) -> Option<Figure> {
        surplus(self.build_with(Owner::Artifact(combo), 1).find(combo)?)
    }

    /// Returns what one of the rules' gains adds up to, when it is taken so many `times`.
    pub fn gain_figure(&self, gain: usize, times: u32) -> Figure {
        let gain = &self.content().rules.cards.gains[gain];
        let once = gain.figure(1);
        // It is not all damage that grows, but only that of one artifact.
        let key = if gain.stat == Stat::Power { "own_power" } else { once.key };
        Figure { key, ..gain.figure_of(gain.repeated(1, times as f32).value) }
    }

    /// Returns the numbers of a held artifact that one more of a gain changes, before and after.
    pub fn changes_by_gain(&self, artifact: Id<Artifact>, gain: usize) -> Vec<(Figure, Figure)> {
        let (before, mut after) = (&self.state.player.build, self.state.player.build.clone());
        let Some(owned) = before.find(artifact) else { return Vec::new() };
        after.add_gain(artifact, gain);
        let (content, owner, taken) = (self.content(), owned.owner(), owned.gain(gain));
        let figures = |build| {
            let scale = self.scale_in(build, owner);
            owner.figures_of_attacks(owner.attacks(content), owned.level, scale, content)
        };
        let total = (self.gain_figure(gain, taken), self.gain_figure(gain, taken + 1));
        let changed = figures(before).into_iter().zip(figures(&after)).filter(|(a, b)| a != b);
        std::iter::once(total).chain(changed).collect()
    }

    /// Returns what the card costs in the open offer. A mutation is free but at the merchant's.
    pub fn price_of(&self, card: Card) -> Option<u32> {
        let is_in_shop = self.offer().is_some_and(|offer| offer.kind == OfferKind::Shop);
        card.price(self.content()).filter(|_| is_in_shop)
    }

    /// Returns the build as it is once the owner is held at this level.
    fn build_with(&self, owner: Owner, level: u32) -> Build {
        let (content, mut build) = (self.content(), self.state.player.build.clone());
        match owner {
            Owner::Artifact(id) if level > build.level(id) && build.can_take(id, content) => {
                build.advance(id, content)
            }
            _ if build.owners().any(|(held, _)| held == owner) => {}
            Owner::Mastery(mastery) => build.master(mastery, content),
            Owner::Mutation(mutation) => build.mutations.push(mutation),
            Owner::Effect(effect) => build.blessings.push(effect),
            Owner::Artifact(_) | Owner::Hero(_) | Owner::Item(_) => {}
        }
        build
    }

    fn figures_in(&self, build: &Build, owner: Owner, level: u32) -> Vec<Figure> {
        owner.scaled_figures(level, self.scale_in(build, owner), self.content())
    }

    fn scale_in(&self, build: &Build, owner: Owner) -> FigureScale {
        let (content, hero, hero_level) = (self.content(), self.hero(), self.experience().level);
        let plain = hero.lasting_modifiers(build, content).filter(|it| it.modifier.is_plain());
        let general = hero
            .base_stats(hero_level, content)
            .changed(plain.map(|it| it.modifier.change(it.level)));
        let owned = owner.artifact(content).and_then(|artifact| build.find(artifact));
        let source = Some(owned.map_or(owner, OwnedArtifact::owner));
        let situation = Situation { source, ..self.situation() };
        let stats = LimitedModifiers::new(hero, build, content).constant().apply(
            &general,
            &situation,
            |_| {},
        );
        FigureScale {
            damage: stats.power * owned.map_or(1.0, |owned| owned.boost),
            area: stats.area,
            fire_rate: if owner.artifact(content).is_some() { stats.fire_rate } else { 1.0 },
            duration: stats.duration,
            luck: stats.luck,
            extra_shots: stats.extra_shots as u32,
            hero_level,
        }
    }

    pub(super) fn situation(&self) -> Situation<'_> {
        Situation::new(self.hero(), self.experience().level, self.now(), self.content())
    }

    /// Returns the owned artifacts whose attacks a card would change, or `None` if it changes no
    /// attack stat. A card that helps some attacks at a cost to all counts only those that it helps.
    pub fn affected_by(&self, card: Card) -> Option<Vec<Id<Artifact>>> {
        let content = self.content();
        let mut modifiers: Vec<_> = match (card, card.owner()) {
            (Card::Item { item }, _) => (content.items[item].effects.iter())
                .flat_map(|effect| &content.effects[effect.id()].modifiers)
                .collect(),
            (Card::Mastery { .. }, _) | (_, None) => Vec::new(),
            (_, Some(owner)) => owner.modifiers(content).iter().collect(),
        };
        modifiers.retain(|modifier| modifier.stat.is_of_attacks());
        if modifiers.iter().any(|modifier| !modifier.figure(1).is_loss(None)) {
            modifiers.retain(|modifier| !modifier.figure(1).is_loss(None));
        }
        let affected = self.artifacts().iter().filter(|owned| {
            let situation = Situation { source: Some(owned.owner()), ..self.situation() };
            modifiers.iter().any(|modifier| {
                modifier.condition.as_ref().is_none_or(|it| situation.meets_source(it))
                    && owned.owner().is_affected_by(modifier.stat, owned.level, content)
            })
        });
        (!modifiers.is_empty()).then(|| affected.map(|owned| owned.artifact).collect())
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

fn surplus(owned: &OwnedArtifact) -> Option<Figure> {
    let value = (owned.boost - 1.0) * 100.0;
    (value > 0.0).then_some(Figure { key: "surplus", value, unit: Unit::PercentBonus })
}
