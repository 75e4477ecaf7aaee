//! The words for feats, and for what they open.

use crate::ui::UiAssets;
use gv_rules::{
    career::FeatStatus,
    content::{Content, Counter, Feat, Id, Owner, Unlock},
    time::ticks,
};

impl UiAssets {
    pub(in crate::ui) fn feat_name(&self, id: Id<Feat>, content: &Content) -> String {
        self.text.of("feats", content.feats.name(id), "name", &content.feats[id].name)
    }

    pub(in crate::ui) fn feat_description(&self, id: Id<Feat>, content: &Content) -> String {
        self.text.of("feats", content.feats.name(id), "description", &content.feats[id].description)
    }

    /// Returns how far a feat is, such as `12 / 40` or `4:10 / 6:00`.
    pub(in crate::ui) fn feat_figures(&self, feat: &Feat, status: FeatStatus) -> String {
        let [have, all] = [status.amount, status.goal].map(|amount| match feat.goal.count {
            Counter::Seconds | Counter::Unhurt => self.text.clock(ticks(amount as f32)),
            _ => self.text.number(amount),
        });
        self.text.with("menu-fraction", &[("have", have.into()), ("all", all.into())])
    }

    pub(in crate::ui) fn outfit_description(&self, id: &str, content: &Content) -> String {
        let english = content.outfits.get(id).map_or("", |it| &it.description);
        self.text.of("outfits", id, "description", english)
    }

    pub(in crate::ui) fn unlock_name(&self, what: &Unlock, content: &Content) -> String {
        match what {
            Unlock::Hero(id) => self.hero_name(id, content),
            Unlock::Arena(id) => self.arena_name(id, content),
            Unlock::Mutation(id) => (content.mutations.find(id))
                .map_or_else(|| id.clone(), |it| self.owner_name(Owner::Mutation(it), content)),
            Unlock::Outfit(id) => self.text.of(
                "outfits",
                id,
                "name",
                content.outfits.get(id).map_or(id, |it| &it.name),
            ),
        }
    }

    /// Returns a message that selects on the kind of an unlock.
    pub(in crate::ui) fn of_unlock_kind(&self, message: &str, what: &Unlock) -> String {
        self.text.with(message, &[("kind", what.kind_and_id().0.into())])
    }

    /// Says how a run in the arena is won.
    pub(in crate::ui) fn arena_goal(&self, arena: &str, content: &Content) -> String {
        let Some((id, boss)) = content.final_boss(arena) else {
            return self.text.get("setup-no-goal");
        };
        let (name, time) = (self.monster_name(id, content), self.text.clock(ticks(boss.appears)));
        self.text.with("setup-goal", &[("boss", name.into()), ("time", time.into())])
    }
}
