//! What the player knows of each entry: whether it has been met, the hint at how to meet it, and its
//! lifetime figures.

use super::{characters, entry::Entry, world};
use crate::ui::{
    UiAssets,
    menu::builder::MenuBuilder,
    widgets::entry::Page,
    wording::lines::{Line, Lines},
};
use gv_rules::{
    arena::Arena,
    career::{Access, Progress},
    content::{Content, Counter, Feat, Grade, Id, Owner, Subject},
    statistics::Statistics,
};

pub(super) struct Knowledge<'a> {
    pub(super) assets: &'a UiAssets,
    pub(super) content: &'a Content,
    pub(super) arenas: Vec<&'a Arena>,
    pub(super) progress: &'a Progress,
    /// The counts of all earlier runs, and those of the paused one if there is one.
    counts: Vec<&'a Statistics>,
}

impl<'a> Knowledge<'a> {
    pub(super) fn of(menu: &MenuBuilder<'a>) -> Self {
        let (ctx, present) = (menu.ctx, menu.ctx.user.run_so_far.as_ref());
        Self {
            assets: menu.assets,
            content: ctx.run.content(),
            arenas: ctx.plan.arenas(),
            progress: present.map_or(ctx.progress(), |it| &it.progress),
            counts: [&ctx.progress().totals]
                .into_iter()
                .chain(present.map(|it| &it.counts))
                .collect(),
        }
    }

    fn sum(&self, read: impl Fn(&Statistics) -> u64) -> u64 {
        self.counts.iter().map(|it| read(it)).fold(0, u64::saturating_add)
    }

    pub(super) fn count(&self, counter: Counter, subject: Subject) -> u64 {
        self.sum(|it| it.of(counter, subject))
    }

    fn times_met(&self, entry: Entry) -> u64 {
        self.sum(|it| it.times_met(entry.subject(self.content)))
    }

    /// A hero is known as soon as it can be chosen.
    pub(super) fn has_met(&self, entry: Entry) -> bool {
        let is_hero = matches!(entry, Entry::Owner(Owner::Hero(_)));
        self.times_met(entry) > 0 || (is_hero && self.access(entry) == Access::Open)
    }

    fn access(&self, entry: Entry) -> Access {
        entry
            .unlock(self.content)
            .map_or(Access::Open, |it| self.progress.access(&it, self.content))
    }

    /// Returns the feat that must be earned before an entry can be met.
    pub(super) fn needed_feat(&self, entry: Entry) -> Option<Id<Feat>> {
        let Access::NeedsFeat(id) = self.access(entry) else { return None };
        (!self.has_met(entry)).then_some(id)
    }

    /// Artifacts keep their names, since the recipes use them, and so do heroes, whom the setup shows.
    pub(super) fn name(&self, entry: Entry) -> String {
        if self.has_met(entry) || matches!(entry, Entry::Owner(Owner::Artifact(_) | Owner::Hero(_)))
        {
            entry.name(self.assets, self.content)
        } else {
            self.assets.text.get("codex-unknown")
        }
    }

    /// The page of what has not been met keeps only its kind and where it is found.
    pub(super) fn page(&self, entry: Entry) -> Page {
        let mut page = entry.page(&self.arenas, self.assets, self.content);
        if !self.has_met(entry) {
            (page.name, page.description) = (self.name(entry), self.hint(entry));
            page.lines = Lines::default();
            self.whereabouts(entry).into_iter().for_each(|line| page.lines.push(line));
        } else if let Entry::Contract(id) = entry {
            page.lines.push(characters::offered_by(id, self));
        }
        page
    }

    fn whereabouts(&self, entry: Entry) -> Vec<Line> {
        let Self { assets, content, arenas, .. } = self;
        match entry {
            Entry::Owner(_) => Vec::new(),
            Entry::Monster(id) => vec![world::monster_homes(id, arenas, assets, content)],
            Entry::Site(id) => vec![world::site_homes(id, arenas, assets, content)],
            Entry::Trap(id) => vec![world::trap_homes(id, arenas, assets, content)],
            Entry::Character(id) => characters::whereabouts(id, arenas, assets, content).into(),
            Entry::Contract(id) => vec![characters::offered_by(id, self)],
        }
    }

    fn hint(&self, entry: Entry) -> String {
        let (assets, text, content) = (self.assets, &self.assets.text, self.content);
        let id = match (entry, self.access(entry)) {
            (_, Access::NeedsFeat(id)) => {
                return text
                    .with("codex-hint-feat", &[("feat", assets.feat_name(id, content).into())]);
            }
            (_, Access::NeedsGold(price)) => {
                return text.with("codex-hint-gold", &[("gold", price.into())]);
            }
            (Entry::Owner(Owner::Artifact(id)), _) => match content.artifacts[id].grade {
                Grade::Combo => "combo",
                _ if !content.artifacts[id].recipe.is_empty() => "combo",
                Grade::Rare => "rare",
                _ => "artifact",
            },
            (Entry::Owner(Owner::Mastery(_)), _) => "mastery",
            (Entry::Owner(Owner::Mutation(_)), _) => "mutation",
            (Entry::Owner(Owner::Effect(_)), _) => "blessing",
            (Entry::Owner(Owner::Item(id)), _) if content.items[id].price > 0 => "ware",
            (Entry::Owner(_), _) => "item",
            (Entry::Monster(id), _) if content.monsters[id].is_boss() => "boss",
            (Entry::Monster(_), _) => "monster",
            (Entry::Site(id), _) if content.sites[id].secret => "secret",
            (Entry::Site(_), _) => "site",
            (Entry::Trap(_), _) => "trap",
            (Entry::Character(_), _) => "character",
            (Entry::Contract(_), _) => "contract",
        };
        text.get(&format!("codex-hint-{id}"))
    }

    /// Returns one line of what the player has done with an entry, over all runs.
    pub(super) fn lifetime_figures(&self, entry: Entry) -> String {
        use Counter::*;
        let counters: &[_] = match entry {
            Entry::Monster(id) if self.content.monsters[id].is_boss() => {
                &[("kills", Kills), ("flawless", FlawlessBosses), ("deaths", Deaths)]
            }
            Entry::Monster(_) => &[("kills", Kills), ("deaths", Deaths)],
            Entry::Owner(Owner::Artifact(_)) => &[("held", Artifacts), ("damage", Damage)],
            Entry::Owner(Owner::Mastery(_)) => &[("held", Masteries), ("damage", Damage)],
            Entry::Owner(Owner::Mutation(_)) => &[("held", Mutations), ("damage", Damage)],
            Entry::Owner(Owner::Effect(_)) => &[("held", Blessings), ("damage", Damage)],
            Entry::Owner(Owner::Hero(_)) => {
                &[("runs", Runs), ("wins", Wins), ("perfect", PerfectDodges)]
            }
            Entry::Owner(Owner::Item(_)) => &[("uses", Items)],
            Entry::Site(_) => &[("uses", Sites)],
            Entry::Contract(_) => &[("kept", Contracts)],
            Entry::Trap(_) | Entry::Character(_) => &[],
        };
        let subject = entry.subject(self.content);
        let counts = counters.iter().map(|&(id, counter)| (id, self.count(counter, subject)));
        // Much that is held deals no damage, which is not worth saying.
        let counts = counts.filter(|&it| it != ("damage", 0));
        let met = (counters.len() < 2).then(|| ("met", self.times_met(entry)));
        let figures = met.into_iter().chain(counts).map(|(id, count)| {
            let text = &self.assets.text;
            text.with(&format!("codex-life-{id}"), &[("count", text.number(count).into())])
        });
        Vec::from_iter(figures).join("  ·  ")
    }
}
