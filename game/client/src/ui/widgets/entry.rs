//! A page about one definition, in the codex and on the pause screen.

use super::{card::kind_of, tags, terms, widget::Widget};
use crate::ui::{
    UiAssets,
    wording::{
        lines::{Comparison, Lines},
        rarity_key,
    },
};
use gv_rules::{
    content::{Clause, Content, Figure, Hero, Owner, Unit},
    run::Run,
};

/// What a page says below its picture.
pub(crate) struct Page {
    pub(crate) name: String,
    pub(crate) kind: String,
    pub(crate) description: String,
    pub(crate) lines: Lines,
}

impl Page {
    /// Describes the owner without any hero's stats. An artifact's figures run from its first level to
    /// its last.
    pub(crate) fn of(owner: Owner, assets: &UiAssets, content: &Content) -> Self {
        let level = owner.usual_level(content);
        let mut first = owner.clauses(level, content);
        if let Owner::Hero(id) = owner {
            first.insert(0, Clause::of_figures(main_stats(&content.heroes[id])));
        }
        let lines = if let Owner::Artifact(_) = owner {
            let last = owner.clauses(owner.top_level(content), content);
            assets.lines(&last, Comparison::Range(&first), content)
        } else {
            assets.lines(&first, Comparison::None, content)
        };
        Self::new(owner, &owner.figures(level, content), lines, assets, content)
    }

    /// Describes a part of the run's build, with the numbers that it has now.
    pub(crate) fn of_held(owner: Owner, assets: &UiAssets, run: &Run) -> Self {
        let content = run.content();
        let owned = run.artifacts().iter().find(|owned| owned.owner() == owner);
        let clauses = owned.map_or_else(|| run.clauses(owner, 1), |it| run.clauses_of_held(it));
        let figures = match (owner, owned) {
            (Owner::Artifact(artifact), Some(owned)) => run.figures(artifact, owned.level),
            _ => run.figures_of(owner),
        };
        Self::new(
            owner,
            &figures,
            assets.lines(&clauses, Comparison::None, content),
            assets,
            content,
        )
    }

    fn new(
        owner: Owner,
        figures: &[Figure],
        lines: Lines,
        assets: &UiAssets,
        content: &Content,
    ) -> Self {
        let mut description = assets.description(owner, figures, content);
        if let Owner::Hero(hero) = owner {
            let dodge = assets.dodge_description(hero, figures, content);
            description = format!("{dodge}\n{description}").trim().into();
        }
        let (name, kind) = (assets.owner_name(owner, content), kind(owner, assets, content));
        Self { name, kind, description, lines }
    }

    /// Fills in all but the picture. `room` is the most lines that are shown.
    pub(crate) fn show(self, widget: Widget, room: usize, assets: &UiAssets) {
        widget.child("name").set_text(self.name);
        widget.child("kind").set_text(self.kind);
        widget.child("description").set_text(self.description);
        terms::fill(widget.child("facts"), self.lines, room, assets);
    }
}

/// Shows the page of a part of the run's build.
pub(crate) fn show_held(widget: Widget, owner: Owner, assets: &UiAssets, run: &Run) {
    widget.child("icon").set_icon(assets.icons.of_owner(owner, run.content()));
    tags::fill(widget.child("tags"), Some(owner), Some(run), assets, run.content());
    Page::of_held(owner, assets, run).show(widget, usize::MAX, assets);
}

/// Returns the stats by which heroes are compared.
pub(crate) fn main_stats(hero: &Hero) -> [Figure; 3] {
    let stats = &hero.stats;
    [("max_hp", stats.max_hp), ("max_mana", stats.max_mana), ("speed", stats.speed)]
        .map(|(key, value)| Figure { key, value, unit: Unit::Plain })
}

fn kind(owner: Owner, assets: &UiAssets, content: &Content) -> String {
    let text = &assets.text;
    match owner {
        Owner::Artifact(id) => {
            let (kind, levels) = (kind_of(&content.artifacts[id]), owner.top_level(content));
            text.with("codex-kind", &[("kind", kind.into()), ("levels", levels.into())])
        }
        Owner::Mastery(id) => {
            let artifact = assets.artifact_name(content.masteries[id].artifact.id(), content);
            text.with("codex-mastery", &[("artifact", artifact.into())])
        }
        Owner::Mutation(id) => text
            .with("card-mutation", &[("rarity", rarity_key(content.mutations[id].rarity).into())]),
        Owner::Effect(_) => text.get("card-blessing"),
        Owner::Hero(_) => text.get("codex-hero"),
        Owner::Item(id) => text.with("codex-item", &[("gold", content.items[id].price.into())]),
    }
}
