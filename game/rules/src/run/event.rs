//! The events of a tick. The view, the audio, the tally and `--events` all consume them.

use super::{AttackSource, Card, DamageCause, HitCause, TrialLoss};
use crate::{
    content::{
        Artifact, Character, Content, Contract, Id, Item, MinuteEvent, Monster, Owner, Prop, Site,
        Trap,
    },
    geometry::Shape,
};
use glam::Vec2;
use serde_json::{Value, json};

/// Something that happened in a tick. A `pattern` is an index into the monster's attacks.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    WindUp {
        monster: Id<Monster>,
        pattern: usize,
        position: Vec2,
    },
    /// The wind-up has ended: the attack strikes, the shot leaves or the charge starts.
    Release {
        monster: Id<Monster>,
        pattern: usize,
        shape: Shape,
    },
    /// The attack lands or misses.
    Strike {
        monster: Id<Monster>,
        pattern: usize,
    },
    /// `attacker` is the serial of the monster, here and below.
    HeroHit {
        cause: DamageCause,
        attacker: Option<u32>,
        damage: f32,
        shielded: bool,
    },
    /// The hero lost HP or shield to something other than an attack.
    HeroHurt {
        cause: DamageCause,
        damage: f32,
    },
    HeroEvade,
    HeroDeath,
    /// The hero's HP were gone, and one of this owner's attacks brought some back.
    Revive {
        owner: Owner,
    },
    ShieldUp,
    ShieldBreak,
    Dodge,
    DodgeEnd,
    /// A dodge seized a monster.
    Grab {
        serial: u32,
        position: Vec2,
    },
    /// An attack landed within the window of a perfect dodge.
    Dodged {
        attacker: Option<u32>,
        damage: f32,
        is_shot: bool,
    },
    /// The dodge was pressed without the mana, or the rest, that it needs.
    DodgeRefused,
    PerfectDodge {
        riposte: bool,
    },
    /// The game slows down for this many seconds of real time.
    SlowMotion {
        speed: f32,
        seconds: f32,
    },
    Fire {
        source: AttackSource,
        position: Vec2,
    },
    /// One of the hero's attacks hits a whole shape at once.
    Burst {
        source: AttackSource,
        shape: Shape,
    },
    /// `taken` is the damage without overkill.
    MonsterHit {
        serial: u32,
        monster: Id<Monster>,
        position: Vec2,
        damage: f32,
        taken: f32,
        critical: bool,
        is_kill: bool,
        cause: HitCause,
    },
    /// A modifier counted because of the victim. It is reported once in a phase, for the first one.
    BonusHit {
        owner: Owner,
        position: Vec2,
    },
    /// A monster hit a tower, a companion or a decoy.
    AllyHit {
        source: AttackSource,
        position: Vec2,
        is_fatal: bool,
    },
    /// `reaction` is an index into the monster's reactions.
    MonsterReaction {
        monster: Id<Monster>,
        reaction: usize,
        position: Vec2,
    },
    Kill {
        monster: Id<Monster>,
        position: Vec2,
        facing: Vec2,
        /// A factor on the radius of the monster's kind.
        size: f32,
        is_elite: bool,
        owner: Option<Owner>,
    },
    /// A monster was removed without being killed, such as one that fell far behind or exploded.
    Despawn {
        monster: Id<Monster>,
    },
    OrbCollected {
        xp: u64,
    },
    LevelUp {
        level: u32,
    },
    Offer {
        cards: Vec<Card>,
    },
    Pick {
        card: Card,
    },
    Combo {
        artifact: Id<Artifact>,
    },
    AltarWake {
        position: Vec2,
    },
    BossSpawn {
        monster: Id<Monster>,
        position: Vec2,
    },
    /// A boss was due and no altar was free.
    BossEnrage,
    BossDefeat {
        monster: Id<Monster>,
        reward: f64,
    },
    /// The final boss has fallen, or a trial is won.
    Victory,
    /// The minute's event begins.
    MinuteEvent {
        minute_event: Id<MinuteEvent>,
    },
    PotBreak {
        position: Vec2,
    },
    /// The hero picked an item up. Its use follows.
    Pickup,
    ItemUse {
        item: Id<Item>,
    },
    Shop,
    /// A character's hours begin, or end.
    CharacterHours {
        character: Id<Character>,
        has_come: bool,
    },
    /// A character greets the hero, or answers the topic with this index.
    Talk {
        character: Id<Character>,
        topic: Option<usize>,
    },
    ContractSign {
        contract: Id<Contract>,
    },
    /// `contract` is `None` for the wager of the rules.
    ContractEnd {
        contract: Option<Id<Contract>>,
        is_kept: bool,
    },
    PropSmash {
        prop: Id<Prop>,
        position: Vec2,
    },
    /// A trial's stages and their objectives are counted from 0.
    StageBegin {
        stage: usize,
    },
    ObjectiveEnd {
        stage: usize,
        objective: usize,
        is_done: bool,
    },
    TotemHit {
        position: Vec2,
        damage: f32,
    },
    TotemFall {
        position: Vec2,
    },
    TrialLost {
        loss: TrialLoss,
    },
    /// A boss begins the phase with this number, which is 2 or more.
    BossPhase {
        monster: Id<Monster>,
        phase: u32,
        position: Vec2,
    },
    /// The altar of a final boss wakes.
    Finale {
        monster: Id<Monster>,
    },
    /// A monster's shield stopped a part of a hit.
    Blocked {
        monster: Id<Monster>,
        position: Vec2,
        facing: Vec2,
    },
    /// A thief took an orb.
    Theft {
        monster: Id<Monster>,
        position: Vec2,
    },
    /// A site appears on the minimap.
    SiteFound {
        site: Id<Site>,
        position: Vec2,
    },
    SiteGuards {
        site: Id<Site>,
        position: Vec2,
    },
    /// What a site asks is done, and it waits for the interact control.
    SiteReady {
        site: Id<Site>,
        position: Vec2,
    },
    SiteUse {
        site: Id<Site>,
        position: Vec2,
    },
    /// These two are reported only near the hero.
    TrapWindUp {
        trap: Id<Trap>,
        position: Vec2,
    },
    TrapStrike {
        trap: Id<Trap>,
        position: Vec2,
    },
    /// The water begins to rise, and the fords will soon close.
    TideWarning,
    /// The fords have closed, or opened.
    Tide {
        is_high: bool,
    },
}

impl Event {
    /// Returns the event's name and fields for the log, or `None` if only the view needs the event.
    pub fn describe(&self, content: &Content) -> Option<(&'static str, Value)> {
        let monster = |id| json!({ "monster": content.monsters.name(id) });
        let artifact = |id| json!({ "artifact": content.artifacts.name(id) });
        let owner = |owner: Owner| {
            let (kind, id) = owner.kind_and_id(content);
            json!({ "kind": kind, "id": id })
        };
        let attack = |id, pattern: usize| {
            let (mut fields, definition) = (monster(id), &content.monsters[id]);
            if definition.is_boss() {
                fields["pattern"] = definition.attacks[pattern].id.as_str().into();
            }
            fields
        };
        Some(match *self {
            Self::WindUp { monster, pattern, .. } => ("windup", attack(monster, pattern)),
            Self::Strike { monster, pattern } => ("strike", attack(monster, pattern)),
            Self::HeroHit { cause, damage, .. } | Self::HeroHurt { cause, damage } => {
                let mut fields = match cause {
                    DamageCause::Monster(id) => monster(id),
                    DamageCause::Trap(id) => {
                        json!({ "cause": "trap", "trap": content.traps.name(id) })
                    }
                    DamageCause::Effect(id) => {
                        json!({ "cause": "effect", "effect": content.effects.name(id) })
                    }
                    DamageCause::Night => json!({ "cause": "night" }),
                    DamageCause::MaxHp => json!({ "cause": "max_hp" }),
                };
                fields["damage"] = damage.into();
                (
                    if matches!(cause, DamageCause::Monster(_)) { "hero_hit" } else { "hero_hurt" },
                    fields,
                )
            }
            Self::HeroDeath => ("hero_death", json!({})),
            Self::Dodge => ("dodge", json!({})),
            Self::PerfectDodge { riposte } => ("perfect_dodge", json!({ "riposte": riposte })),
            Self::Fire { source, .. } => match source.owner.artifact(content) {
                Some(id) => ("fire", artifact(id)),
                None => ("trigger", owner(source.owner)),
            },
            Self::Revive { owner: by } => ("revive", owner(by)),
            Self::ShieldBreak => ("shield_break", json!({})),
            Self::MonsterReaction { monster: id, .. } => ("monster_reaction", monster(id)),
            Self::Kill { monster: id, .. } => ("kill", monster(id)),
            Self::Despawn { monster: id } => ("despawn", monster(id)),
            Self::LevelUp { level } => ("level_up", json!({ "level": level })),
            Self::Offer { ref cards } => {
                let ids: Vec<_> = cards.iter().map(|card| card.id(content)).collect();
                ("offer", json!({ "cards": ids }))
            }
            Self::Pick { card } => ("pick", json!({ "card": card.id(content) })),
            Self::Combo { artifact: id } => ("combo", artifact(id)),
            Self::BossSpawn { monster: id, .. } => ("boss_spawn", monster(id)),
            Self::BossEnrage => ("boss_enrage", json!({})),
            Self::BossDefeat { monster: id, .. } => ("boss_defeat", monster(id)),
            Self::Victory => ("victory", json!({})),
            Self::MinuteEvent { minute_event } => {
                ("minute_event", json!({ "id": content.minute_events.name(minute_event) }))
            }
            Self::ItemUse { item } => ("item_use", json!({ "item": content.items.name(item) })),
            Self::Shop => ("shop", json!({})),
            Self::Talk { character, topic } => {
                let topic = topic.map(|index| &content.characters[character].topics[index].id);
                ("talk", json!({ "character": content.characters.name(character), "topic": topic }))
            }
            Self::ContractSign { contract } => {
                ("contract_sign", json!({ "contract": content.contracts.name(contract) }))
            }
            Self::ContractEnd { contract, is_kept } => {
                let mut fields = json!({ "kept": is_kept });
                if let Some(id) = contract {
                    fields["contract"] = content.contracts.name(id).into();
                }
                ("contract_end", fields)
            }
            Self::StageBegin { stage } => ("stage_begin", json!({ "stage": stage + 1 })),
            Self::ObjectiveEnd { stage, objective, is_done } => (
                "objective_end",
                json!({ "stage": stage + 1, "objective": objective + 1, "done": is_done }),
            ),
            Self::TotemHit { damage, .. } => ("totem_hit", json!({ "damage": damage })),
            Self::TotemFall { .. } => ("totem_fall", json!({})),
            Self::TrialLost { loss } => ("trial_lost", json!({ "cause": loss })),
            Self::BossPhase { monster: id, phase, .. } => {
                ("boss_phase", json!({ "monster": content.monsters.name(id), "phase": phase }))
            }
            Self::Finale { monster: id } => ("finale", monster(id)),
            Self::Theft { monster: id, .. } => ("theft", monster(id)),
            Self::SiteUse { site, .. } => ("site_use", json!({ "site": content.sites.name(site) })),
            Self::Tide { is_high } => ("tide", json!({ "high": is_high })),
            _ => return None,
        })
    }
}
