//! Localised names and descriptions of definitions, and helpers that show them in widgets.

use super::{UiAssets, screens::dialogues::entry::MAX_NAME_LETTERS, widgets::widget::Widget};
use gv_rules::{
    content::{
        Artifact, Content, Effect, Figure, Hero, Id, Item, MinuteEvent, Monster, Outfit, Owner,
        Site, Trap, Unit,
    },
    run::{OwnedArtifact, Run},
    time::{TICKS_PER_SECOND, Tick},
};

impl UiAssets {
    pub(super) fn artifact_name(&self, id: Id<Artifact>, content: &Content) -> String {
        self.text.of("artifacts", content.artifacts.name(id), "name", &content.artifacts[id].name)
    }

    pub(super) fn figure_name(&self, figure: Figure) -> String {
        self.text.get(&format!("figure-{}", figure.key))
    }

    /// Takes a string id, since a score or a replay may outlive the definition. The id then serves
    /// as the name.
    pub(super) fn hero_name(&self, id: &str, content: &Content) -> String {
        let english = content.heroes.find(id).map_or(id, |it| &content.heroes[it].name);
        self.text.of("heroes", id, "name", english)
    }

    pub(super) fn mode_name(&self, id: &str, content: &Content) -> String {
        let english = content.modes.find(id).map_or(id, |it| &content.modes[it].name);
        self.text.of("modes", id, "name", english)
    }

    pub(super) fn trial_name(&self, id: &str, content: &Content) -> String {
        let english = content.trials.find(id).map_or(id, |it| &content.trials[it].name);
        self.text.of("trials", id, "name", english)
    }

    /// A scene with no theme and no message is called by its id.
    pub(super) fn arena_name(&self, id: &str, content: &Content) -> String {
        self.text.of_arena(id, "name", content.theme(id).map_or(id, |it| &it.name))
    }

    pub(super) fn arena_description(&self, id: &str, content: &Content) -> String {
        self.text.of_arena(id, "description", content.theme(id).map_or("", |it| &it.description))
    }

    /// Shows the arena's ending in a widget's `line`, if the run has reached it and there is one.
    pub(super) fn show_ending(&self, widget: Widget, is_reached: bool, run: &Run) {
        let id = &run.arena().id;
        let english = run.content().theme(id).map_or("", |it| &it.ending);
        let ending = is_reached.then(|| self.text.of_arena(id, "ending", english));
        widget.show_with(ending.filter(|it| !it.is_empty()), |widget, ending| {
            widget.child("line").set_text(ending)
        });
    }

    pub(super) fn site_name(&self, id: Id<Site>, content: &Content) -> String {
        self.text.of("sites", content.sites.name(id), "name", &content.sites[id].name)
    }

    pub(super) fn site_description(&self, id: Id<Site>, content: &Content) -> String {
        self.text.of("sites", content.sites.name(id), "description", &content.sites[id].description)
    }

    pub(super) fn trap_name(&self, id: Id<Trap>, content: &Content) -> String {
        self.text.of("traps", content.traps.name(id), "name", &content.traps[id].name)
    }

    /// Formats a share as a bonus, such as `+12%`.
    pub(super) fn bonus(&self, share: f32) -> String {
        self.text.figure(Figure { key: "", value: share * 100.0, unit: Unit::PercentBonus })
    }

    pub(super) fn percentage(&self, share: f32) -> String {
        self.text.figure(Figure { key: "", value: (share * 100.0).round(), unit: Unit::Percent })
    }

    /// Truncates the name to what a table's column holds.
    pub(super) fn player_name(&self, name: &str) -> String {
        if name.is_empty() {
            self.text.get("profile-nameless")
        } else {
            shortened(name, MAX_NAME_LETTERS)
        }
    }

    pub(super) fn on_or_off(&self, is_on: bool) -> String {
        self.text.get(if is_on { "setting-on" } else { "setting-off" })
    }

    pub(super) fn gold(&self, gold: u64) -> String {
        self.text.with("hud-gold", &[("gold", self.text.number(gold).into())])
    }

    pub(super) fn monster_name(&self, id: Id<Monster>, content: &Content) -> String {
        let monster = &content.monsters[id];
        self.text.of(monster.kind(), content.monsters.name(id), "name", &monster.name)
    }

    pub(super) fn effect_name(&self, id: Id<Effect>, content: &Content) -> String {
        self.text.of("effects", content.effects.name(id), "name", &content.effects[id].name)
    }

    pub(super) fn item_name(&self, id: Id<Item>, content: &Content) -> String {
        self.text.of("items", content.items.name(id), "name", &content.items[id].name)
    }

    pub(super) fn minute_event_name(&self, id: Id<MinuteEvent>, content: &Content) -> String {
        self.text.of(
            "events",
            content.minute_events.name(id),
            "name",
            &content.minute_events[id].name,
        )
    }

    pub(super) fn fraction(&self, have: usize, all: usize) -> String {
        self.text.with("menu-fraction", &[("have", have.into()), ("all", all.into())])
    }

    /// Fills the `figure` widget, or the `portrait` beside it for a hero who has no figure.
    pub(super) fn show_hero(
        &self,
        widget: Widget,
        hero: Id<Hero>,
        outfit: Option<&Outfit>,
        content: &Content,
    ) {
        let figure = (outfit.and_then(|it| self.icons.of(&it.figure)))
            .or_else(|| self.icons.figure(content.heroes.name(hero)));
        widget.child("figure").set_icon(figure);
        let portrait = self.icons.of(&content.heroes[hero].icon);
        widget.child("portrait").set_icon(portrait.filter(|_| figure.is_none()));
    }

    /// Shows the icon, or else the name's first letter, where there is no room for the whole name.
    pub(super) fn show_icon_or_initial(&self, row: Widget, owner: Owner, content: &Content) {
        let icon = self.icons.of_owner(owner, content);
        row.child("icon").set_icon(icon);
        row.child("initial").show_with(icon.is_none().then_some(owner), |label, owner| {
            label.set_text(String::from_iter(self.owner_name(owner, content).chars().take(1)))
        });
    }

    /// Shows the mastery that an artifact has taken, as a small badge on the artifact's icon.
    pub(super) fn show_mastery(
        &self,
        row: Widget,
        owned: Option<&OwnedArtifact>,
        content: &Content,
    ) {
        row.optional("mark").show_with(owned.and_then(|it| it.mastery), |mark, mastery| {
            mark.child("mark_icon").set_icon(self.icons.of(&content.masteries[mastery].icon));
        });
    }

    /// Fills a row's `icon`, `name` and `level`. A mastery is shown as its artifact, with its own name
    /// in place of the level.
    pub(super) fn show_owner(&self, row: Widget, owner: Owner, run: &Run) {
        let (content, artifact) = (run.content(), owner.artifact(run.content()));
        let owned = run.artifacts().iter().find(|it| Some(it.artifact) == artifact);
        let shown = artifact.map_or(owner, Owner::Artifact);
        row.child("icon").set_icon(self.icons.of_owner(shown, content));
        row.child("name").set_text(self.owner_name(shown, content));
        row.child("level").set_text(match owner {
            Owner::Mastery(_) => self.owner_name(owner, content),
            _ => owned.map(|owned| self.level(owned.level)).unwrap_or_default(),
        });
        self.show_mastery(row, owned, content);
    }

    /// Fills a row of slots with the run's artifacts, their levels and their masteries.
    pub(super) fn show_artifacts(&self, list: Widget, run: &Run) {
        list.list(run.artifacts(), |slot, owned| {
            self.show_icon_or_initial(slot, Owner::Artifact(owned.artifact), run.content());
            slot.child("level").set_text(self.text.number(owned.level.into()));
            self.show_mastery(slot, Some(owned), run.content());
        });
    }

    /// Formats the time rounded up, so that it reaches 0:00 only when the time is up.
    pub(super) fn countdown(&self, left: Tick) -> String {
        self.text.clock(left.next_multiple_of(TICKS_PER_SECOND))
    }

    pub(super) fn level(&self, level: u32) -> String {
        self.text.with("level", &[("level", level.into())])
    }

    /// Like [`show_pairs`], where each label is a message's id.
    pub(super) fn show_facts<'a>(
        &self,
        list: Widget,
        facts: impl IntoIterator<Item = (&'a str, String)>,
    ) {
        show_pairs(list, facts.into_iter().map(|(label, value)| (self.text.get(label), value)));
    }
}

/// Fills a list of rows that have a `label` and a `value`.
pub(super) fn show_pairs(list: Widget, pairs: impl IntoIterator<Item = (String, String)>) {
    list.list(pairs, |row, (label, value)| {
        row.child("label").set_text(label);
        row.child("value").set_text(value);
    });
}

pub(super) fn shortened(text: &str, max_letters: usize) -> String {
    if text.chars().count() <= max_letters {
        return text.into();
    }
    text.chars().take(max_letters - 1).chain(['…']).collect()
}
