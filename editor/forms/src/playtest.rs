//! Sets up the quickest run in which a definition can be playtested.

use crate::Definition;
use gv_rules::content::{Content, Effect, Grade, Link, Monster, Mutation, Owner, TagList};
use toml_edit::Value;

/// The distance from the hero to the monsters under test, in metres.
const DISTANCE: f32 = 9.0;
const SITE_DISTANCE: f32 = 5.0;

#[derive(Debug, Default, PartialEq)]
pub struct Playtest {
    /// The flags for the `play` command.
    pub flags: Vec<String>,
    /// The text of the file that `--scenario` takes.
    pub scenario: Option<String>,
}

impl Playtest {
    /// Returns a definition's playtest. A kind with no special setup, such as an item, gets the
    /// default arena. Only a trial has levels, whose cards would stop the run while it is watched.
    pub fn of(Definition { kind, id, .. }: &Definition, content: &Content) -> Self {
        let monster = |is_wanted: &dyn Fn(&Monster) -> bool| {
            let (id, _) = content.monsters.iter().find(|(_, monster)| is_wanted(monster))?;
            Self::against(content.monsters.name(id), content)
        };
        let found = match kind.name {
            "artifacts" | "masteries" => Some(Self::with_build(&[id], true)),
            "mutations" => {
                content.mutations.find(id).and_then(|it| Self::with(Owner::Mutation(it), content))
            }
            "monsters" | "bosses" => Self::against(id, content),
            "heroes" => Some(Self::as_hero(id, content)),
            "modes" => Some(Self::with_spawners("--mode", id, content)),
            "trials" => Some(Self { flags: vec!["--trial".into(), id.clone()], scenario: None }),
            "props" => (content.props.find(id)).and_then(|prop| {
                Some(Self::in_arena(content.props[prop].arenas.first()?, content))
            }),
            "arenas" => Some(Self::in_arena(id, content)),
            "sites" => Some(Self::beside_site(id, content)),
            "races" => monster(&|it| content.races.name(it.race.id()) == id),
            "events" => (content.minute_events.find(id)).and_then(|event| {
                Self::against(
                    content.monsters.name(content.minute_events[event].monster.id()),
                    content,
                )
            }),
            "effects" => {
                let has = |links: &[Link<Effect>]| {
                    links.iter().any(|it| content.effects.name(it.id()) == id)
                };
                let applies = |owner: &Owner| {
                    let mut payloads = owner.own_attacks(content).iter().map(|it| &it.payload);
                    payloads.any(|it| has(&it.effects) || has(&it.bearer_effects))
                };
                (content.owners().filter(applies).find_map(|owner| Self::with(owner, content)))
                    .or_else(|| monster(&|it| it.attacks.iter().any(|attack| has(&attack.effects))))
            }
            _ => None,
        };
        found.unwrap_or_else(|| Self::in_arena(&content.rules.defaults.arena, content))
    }

    pub(crate) fn in_arena(id: &str, content: &Content) -> Self {
        Self::with_spawners("--arena", id, content)
    }

    /// Returns a run with the arena's own monsters, events and sites.
    fn with_spawners(flag: &str, id: &str, content: &Content) -> Self {
        let give = Value::from_iter(default_signature(content));
        let keys = format!("give = {give}\nspawners = true");
        Self { flags: vec![flag.into(), id.into()], ..Self::scenario(keys, true) }
    }

    fn as_hero(id: &str, content: &Content) -> Self {
        let keys = format!("give = {}\ncrowd = 20", Value::from_iter(signature_of(id, content)));
        Self { flags: vec!["--hero".into(), id.into()], ..Self::scenario(keys, true) }
    }

    /// Returns a playtest in which the hero has the owner's attacks.
    fn with(owner: Owner, content: &Content) -> Option<Self> {
        let (_, id) = owner.kind_and_id(content);
        match owner {
            Owner::Artifact(_) | Owner::Mastery(_) => Some(Self::with_build(&[id], true)),
            // The hero can be hurt, since some mutations answer lost HP or death.
            Owner::Mutation(mutation) => {
                let build = [partners(&content.mutations[mutation], content), vec![id]].concat();
                Some(Self::with_build(&build, false))
            }
            Owner::Hero(_) => Some(Self::as_hero(id, content)),
            Owner::Effect(_) | Owner::Item(_) => None,
        }
    }

    fn with_build(ids: &[&str], is_invulnerable: bool) -> Self {
        let give: Value = ids.iter().copied().collect();
        Self::scenario(format!("give = {give}\ncrowd = 20"), is_invulnerable)
    }

    fn against(id: &str, content: &Content) -> Option<Self> {
        let count = if content.monsters[content.monsters.find(id)?].boss.is_some() { 1 } else { 5 };
        let give = Value::from_iter(default_signature(content));
        let monsters =
            format!("{{ id = {}, at = [{DISTANCE}, 0], count = {count} }}", Value::from(id));
        Some(Self::scenario(format!("give = {give}\nmonsters = [{monsters}]"), true))
    }

    /// There is gold to pay it with, and a crowd to hold its ring against or to dodge.
    fn beside_site(id: &str, content: &Content) -> Self {
        let (give, site) = (Value::from_iter(default_signature(content)), Value::from(id));
        let sites = format!("[{{ id = {site}, at = [0, -{SITE_DISTANCE}] }}]");
        Self::scenario(format!("give = {give}\ngold = 1000\ncrowd = 20\nsites = {sites}"), false)
    }

    fn scenario(keys: String, is_invulnerable: bool) -> Self {
        let common = format!("props = true\nfixed_level = true\ninvulnerable = {is_invulnerable}");
        Self { flags: Vec::new(), scenario: Some(format!("{common}\n{keys}\n")) }
    }
}

/// Returns the id of the default hero's signature artifact.
pub(crate) fn default_signature(content: &Content) -> Option<&str> {
    let signature = content.heroes[content.rules.defaults.hero.id()].signature.as_ref()?;
    Some(content.artifacts.name(signature.id()))
}

/// Returns the id of a hero's signature artifact. A hero with none borrows the default hero's.
pub(crate) fn signature_of<'a>(hero: &str, content: &'a Content) -> Option<&'a str> {
    let own = content.heroes.get(hero).and_then(|hero| hero.signature.as_ref());
    own.map(|it| content.artifacts.name(it.id())).or_else(|| default_signature(content))
}

/// Returns the ids of what a mutation is tried with: the default hero's signature artifact, and
/// something that meets its `needs`.
pub(crate) fn partners<'a>(mutation: &Mutation, content: &'a Content) -> Vec<&'a str> {
    let Content { artifacts, mutations, .. } = content;
    let is_needed =
        |tags: &TagList| tags.names().any(|tag| mutation.needs.names().any(|it| it == tag));
    let artifact = (artifacts.iter())
        .find(|(_, it)| it.grade != Grade::Combo && is_needed(&it.tags))
        .map(|(id, _)| artifacts.name(id));
    let other = (mutations.iter())
        .find(|(_, it)| it.needs.is_empty() && is_needed(&it.tags))
        .map(|(id, _)| mutations.name(id));
    let mut ids = Vec::from_iter(default_signature(content).into_iter().chain(artifact.or(other)));
    ids.dedup();
    ids
}
