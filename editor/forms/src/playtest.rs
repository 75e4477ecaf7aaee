//! Sets up the quickest run in which a definition can be playtested.

use crate::Definition;
use gv_rules::content::{Content, Effect, Link, Monster};
use toml_edit::Value;

/// The distance from the hero to the monsters under test, in metres.
const DISTANCE: f32 = 9.0;

#[derive(Debug, Default, PartialEq)]
pub struct Playtest {
    /// The flags for the `play` command.
    pub flags: Vec<String>,
    /// The text of the file that `--scenario` takes.
    pub scenario: Option<String>,
}

impl Playtest {
    /// Returns a definition's playtest. A kind with no special setup, such as an item, gets a
    /// normal run.
    pub fn of(Definition { kind, id, .. }: &Definition, content: &Content) -> Self {
        let monster = |is_wanted: &dyn Fn(&Monster) -> bool| {
            let (id, _) = content.monsters.iter().find(|(_, monster)| is_wanted(monster))?;
            Self::against(content.monsters.name(id), content)
        };
        let found = match kind.name {
            "artifacts" => Some(Self::with_artifact(id)),
            "monsters" | "bosses" => Self::against(id, content),
            "heroes" => Some(Self::flag("--hero", id)),
            "modes" => Some(Self::flag("--mode", id)),
            "trials" => Some(Self::flag("--trial", id)),
            "props" => (content.props.find(id))
                .and_then(|prop| Some(Self::flag("--arena", content.props[prop].arenas.first()?))),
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
                (content.artifacts.iter())
                    .find(|(_, it)| it.attacks.iter().any(|attack| has(&attack.payload.effects)))
                    .map(|(artifact, _)| Self::with_artifact(content.artifacts.name(artifact)))
                    .or_else(|| monster(&|it| it.attacks.iter().any(|attack| has(&attack.effects))))
            }
            _ => None,
        };
        found.unwrap_or_else(|| Self::flag("--arena", &content.rules.defaults.arena))
    }

    fn flag(flag: &str, id: &str) -> Self {
        Self { flags: vec![flag.into(), id.into()], scenario: None }
    }

    fn with_artifact(artifact: &str) -> Self {
        Self::scenario(format!("give = [{}]\ncrowd = 20", Value::from(artifact)))
    }

    fn against(id: &str, content: &Content) -> Option<Self> {
        let count = if content.monsters[content.monsters.find(id)?].boss.is_some() { 1 } else { 5 };
        let weapon = content.heroes[content.rules.defaults.hero.id()].signature.iter();
        let give: Value = weapon.map(|it| content.artifacts.name(it.id())).collect();
        let monsters =
            format!("{{ id = {}, at = [{DISTANCE}, 0], count = {count} }}", Value::from(id));
        Some(Self::scenario(format!("give = {give}\nmonsters = [{monsters}]")))
    }

    fn scenario(keys: String) -> Self {
        Self {
            flags: Vec::new(),
            scenario: Some(format!("props = true\ninvulnerable = true\n{keys}\n")),
        }
    }
}
