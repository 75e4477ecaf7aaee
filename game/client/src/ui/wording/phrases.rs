//! A phrase for each part of the grammar: triggers, conditions, scalings and side effects.

use crate::ui::UiAssets;
use gv_rules::{
    content::{Condition, Content, Figure, Quantity, SideEffect, TagList, Trigger, Unit},
    time::ticks,
};

impl UiAssets {
    /// Says when an attack fires. `period` is for the triggers that repeat.
    pub(super) fn trigger_phrase(&self, trigger: &Trigger, period: Option<Figure>) -> String {
        let key = match trigger {
            Trigger::Timer { .. } => "timer",
            Trigger::Hit { .. } => "hit",
            Trigger::Kill { .. } => "kill",
            Trigger::During { .. } => "during",
            Trigger::End { .. } => "end",
            Trigger::Dodge => "dodge",
            Trigger::Dodging { .. } => "dodging",
            Trigger::PerfectDodge => "perfect_dodge",
            Trigger::FullGauge => "full_gauge",
            Trigger::Start => "start",
            Trigger::Always => "always",
            Trigger::DodgeEnd => "dodge_end",
            Trigger::Riposte => "riposte",
            Trigger::DodgedBlow => "dodged_blow",
            Trigger::DodgedShot => "dodged_shot",
            Trigger::Grab => "grab",
            Trigger::Hurt => "hurt",
            Trigger::Evade => "evade",
            Trigger::ShieldBreak => "shield_break",
            Trigger::AboutToDie => "about_to_die",
            Trigger::AnyHit => "any_hit",
            Trigger::CriticalHit => "critical_hit",
            Trigger::AnyKill => "any_kill",
            Trigger::LevelUp => "level_up",
            Trigger::Pickup => "pickup",
            Trigger::Orb => "orb",
        };
        let period = period.map(|it| self.text.figure(it)).unwrap_or_default();
        self.text.with(&format!("when-{key}"), &[("period", period.into())])
    }

    /// Returns one phrase for each key that the condition has.
    pub(in crate::ui) fn condition_phrases(&self, condition: &Condition) -> Vec<String> {
        // Every field is named, so that a new one doesn't compile until it has a phrase.
        let &Condition {
            ref tags,
            ref unless,
            hp_below,
            hp_above,
            shielded,
            moving,
            still_for,
            min_focus,
            max_focus,
            min_gold,
            boss_alive,
            after,
            before,
            ref source_tags,
            ref victim_tags,
            victim_hp_below,
            victim_hp_above,
            victim_is_elite,
            victim_faces_away,
            within,
            beyond,
        } = condition;
        let amount = |value: Option<f32>, unit| value.map(|it| self.amount(it, unit));
        let share = |share: Option<f32>| amount(share.map(|it| it * 100.0), Unit::Percent);
        let clock = |seconds: Option<f32>| seconds.map(|it| self.text.clock(ticks(it)));
        let flag = |flag: Option<bool>| flag.map(|it| if it { "yes" } else { "no" }.to_owned());
        let values = [
            ("source_tags", self.tag_list(source_tags, "list-or")),
            ("victim_tags", self.tag_list(victim_tags, "list-or")),
            ("victim_hp_below", share(victim_hp_below)),
            ("victim_hp_above", share(victim_hp_above)),
            ("victim_is_elite", flag(victim_is_elite)),
            ("victim_faces_away", flag(victim_faces_away)),
            ("within", amount(within, Unit::Metres)),
            ("beyond", amount(beyond, Unit::Metres)),
            ("tags", self.tag_list(tags, "list-and")),
            ("unless", self.tag_list(unless, "list-or")),
            ("hp_below", share(hp_below)),
            ("hp_above", share(hp_above)),
            ("shielded", flag(shielded)),
            ("moving", flag(moving)),
            ("still_for", amount(still_for, Unit::Seconds)),
            ("min_focus", amount(min_focus, Unit::Count)),
            ("max_focus", amount(max_focus, Unit::Count)),
            ("min_gold", amount(min_gold, Unit::Count)),
            ("boss_alive", flag(boss_alive)),
            ("after", clock(after)),
            ("before", clock(before)),
        ];
        let phrase = |(key, value): (&str, Option<String>)| {
            Some(self.text.with(&format!("if-{key}"), &[("value", value?.into())]))
        };
        values.into_iter().filter_map(phrase).collect()
    }

    /// Says what a value scales by, and how many times at `most`.
    pub(in crate::ui) fn scaling_phrase(
        &self,
        per: &Quantity,
        most: Option<f32>,
        content: &Content,
    ) -> String {
        let (key, name) = match per {
            Quantity::Focus => ("focus", None),
            Quantity::MissingHp => ("missing_hp", None),
            Quantity::Shield => ("shield", None),
            Quantity::Gold => ("gold", None),
            Quantity::Level => ("level", None),
            Quantity::Stillness => ("stillness", None),
            Quantity::Nearby => ("nearby", None),
            Quantity::Companions => ("companions", None),
            Quantity::Ailments => ("ailments", None),
            Quantity::Stacks { of } => ("stacks", Some(self.effect_name(of.id(), content))),
            Quantity::Stat { of } => ("stat", Some(self.text.get(&format!("figure-{}", of.key())))),
        };
        let per =
            self.text.with(&format!("per-{key}"), &[("name", name.unwrap_or_default().into())]);
        let Some(most) = most.map(|it| self.amount(it, Unit::Count)) else { return per };
        self.text.with("per-at-most", &[("per", per.into()), ("most", most.into())])
    }

    pub(super) fn side_effect_phrase(&self, effect: SideEffect, content: &Content) -> String {
        let (key, name) = match effect {
            SideEffect::SpreadsAilments => ("spreads_ailments", None),
            SideEffect::ClearsFocus => ("clears_focus", None),
            SideEffect::ResetsTimers => ("resets_timers", None),
            SideEffect::ReadiesRiposte => ("readies_riposte", None),
            SideEffect::Summons => ("summons", None),
            SideEffect::Casts(artifact) => ("casts", Some(self.artifact_name(artifact, content))),
            SideEffect::Drops(item) => ("drops", Some(self.item_name(item, content))),
        };
        self.text.with(&format!("does-{key}"), &[("name", name.unwrap_or_default().into())])
    }

    fn amount(&self, value: f32, unit: Unit) -> String {
        self.text.figure(Figure { key: "", value, unit })
    }

    /// Joins the tags' words with the message `joiner`, or returns `None` if there are no tags.
    fn tag_list(&self, tags: &TagList, joiner: &str) -> Option<String> {
        let words = tags.names().map(|tag| self.text.tag(&tag));
        words.reduce(|a, b| self.text.with(joiner, &[("first", a.into()), ("second", b.into())]))
    }
}
