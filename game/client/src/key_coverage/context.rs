//! The contexts, or small test worlds, in which keys are changed. `contexts/world.toml` explains
//! their files.

use super::keys::{self, Key};
use gv_rules::{
    content::{
        AssetKind, Content, Diagnostic, Kind, Scenario,
        schema::{self, Number, Shape, Text},
    },
    run::Choice,
    time::Tick,
};
use serde::Deserialize;
use std::{collections::BTreeMap, fs, rc::Rc, sync::Arc};
use toml::{Table, Value};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/key_coverage/contexts");
const ARENAS: [&str; 2] = ["forest", "swamp"];
const MODELS: [&str; 2] = ["models/slime.glb", "models/arrow.glb"];
const ICONS: [&str; 2] = ["icons/slime.png", "icons/golem.png"];
const SOUNDS: [&str; 2] = ["sounds/shark.ogg", "sounds/claw.ogg"];
const MUSIC: [&str; 2] = ["sounds/music_title.ogg", "sounds/music_boss.ogg"];

/// A context's description, merged from its parts.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Script {
    /// The definition whose keys are changed, such as `artifacts/subject`.
    subject: String,
    /// Each definition, by its path under `content/`.
    files: Table,
    /// This is merged into the subject's file, so that one part can serve several subjects.
    definition: Table,
    /// The keys to change, including the keys nested in them. By default all are changed.
    keys: Vec<String>,
    /// Keys that other contexts change instead.
    except: Vec<String>,
    /// Makes one context for each keyword of this key.
    each_keyword: Option<String>,
    /// Other values to try for the keys with these names, where the schema suggests none.
    samples: BTreeMap<String, Vec<Value>>,
    /// The names of the keys whose effect is also looked for in the menus and the HUD.
    shown_in_menus: Vec<String>,
    pub(super) scenario: Option<Scenario>,
    pub(super) tier: u32,
    pub(super) trial: Option<String>,
    pub(super) outfit: Option<String>,
    /// The tags of pools that cover the hero's start.
    pub(super) ground: Vec<String>,
    /// Whether the arena has a wall, and a bridge over a pond, in view of the hero's start.
    pub(super) shaped: bool,
    /// What an author has placed: the position of each, by its id.
    pub(super) props: BTreeMap<String, [f32; 2]>,
    pub(super) traps: BTreeMap<String, [f32; 2]>,
    /// The tick at which the run begins. It is then played for `ticks` ticks.
    pub(super) start: Tick,
    pub(super) ticks: Tick,
    /// The bot that plays. Without one, `walk` and `dodge_every` give the input.
    pub(super) bot: Option<String>,
    /// The directions to walk in, each for a second.
    pub(super) walk: Vec<[f32; 2]>,
    /// The ticks between dodges, or 0 for no dodges.
    pub(super) dodge_every: Tick,
    /// The cards to pick in turn. By default the last is picked, which may be golden.
    pub(super) picks: Vec<usize>,
    /// The tick from which each press of the interact control is made, as soon as it is allowed.
    pub(super) visits: Vec<Tick>,
    /// The choices to make in shops and talks, in order. After the last, the hero leaves.
    pub(super) dealings: Vec<Choice>,
    /// The hero of each run that the player has begun and given up before this one.
    pub(super) earlier_runs: Vec<String>,
    /// The topics whose answers the player has heard before, each written `character.topic`.
    pub(super) heard: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    parts: Table,
    #[serde(default)]
    contexts: Vec<String>,
}

#[derive(Clone)]
pub(super) struct Context {
    pub(super) name: String,
    pub(super) script: Script,
    pub(super) definition: Value,
    table: Rc<schema::Table>,
    /// The data files before any key is changed.
    files: BTreeMap<String, Vec<u8>>,
}

pub(super) fn all() -> Vec<Context> {
    let mut paths: Vec<_> = fs::read_dir(FOLDER).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    let (mut parts, mut lines) = (Table::new(), Vec::new());
    for path in paths {
        let file = toml::from_str(&fs::read_to_string(&path).unwrap());
        let file: File = file.unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        for (name, part) in file.parts {
            assert!(parts.insert(name.clone(), part).is_none(), "there are two parts `{name}`");
        }
        lines.extend(file.contexts);
    }
    let tables: BTreeMap<_, _> = Kind::all().map(|it| (it.name, Rc::new(it.table()))).collect();
    let names = lines.iter().flat_map(|line| combinations(line));
    names.flat_map(|name| Context::new(name, &parts, &tables).for_each_keyword()).collect()
}

/// Expands alternatives: `a b|c` becomes `a b` and `a c`.
fn combinations(line: &str) -> Vec<String> {
    line.split_whitespace().fold(vec![String::new()], |starts, choices| {
        let longer =
            |start: &String| Vec::from_iter(choices.split('|').map(|it| format!("{start} {it}")));
        starts.iter().flat_map(longer).collect()
    })
}

/// Tables are merged key by key, and lists of tables item by item. Anything else is replaced.
fn merge(below: &mut Value, above: &Value) {
    match (below, above) {
        (Value::Table(below), Value::Table(above)) => {
            for (key, value) in above {
                merge(below.entry(key).or_insert(value.clone()), value);
            }
        }
        (Value::Array(below), Value::Array(above))
            if above.first().is_some_and(Value::is_table) =>
        {
            below.iter_mut().zip(above).for_each(|(below, above)| merge(below, above));
            below.extend(above.iter().skip(below.len()).cloned());
        }
        (below, above) => *below = above.clone(),
    }
}

fn path_of(name: &str) -> String {
    format!("content/{name}.toml")
}

impl Context {
    fn new(name: String, parts: &Table, tables: &BTreeMap<&str, Rc<schema::Table>>) -> Self {
        let mut merged = parts["world"].clone();
        for part in name.split_whitespace() {
            merge(
                &mut merged,
                parts.get(part).unwrap_or_else(|| panic!("there is no part `{part}`")),
            );
        }
        let mut script: Script =
            merged.try_into().unwrap_or_else(|error| panic!("{name}: {error}"));
        let subject = script.files.entry(&script.subject).or_insert(Table::new().into());
        merge(subject, &script.definition.clone().into());
        let texts =
            script.files.iter().map(|(name, it)| (path_of(name), toml::to_string(it).unwrap()));
        let assets = [MODELS, ICONS, SOUNDS, MUSIC].into_iter().flatten().map(String::from);
        let others = assets.chain(ARENAS.map(|id| format!("scenes/{id}.rgs")));
        let files = texts.chain(others.map(|path| (path, String::new())));
        Self {
            name: name.trim().into(),
            definition: script.files[&script.subject].clone(),
            table: tables[script.subject.split('/').next().unwrap()].clone(),
            files: files.map(|(path, text)| (path, text.into_bytes())).collect(),
            script,
        }
    }

    fn for_each_keyword(self) -> Vec<Self> {
        let Some(name) = &self.script.each_keyword else { return vec![self] };
        let key = keys::of(&self.table, &self.definition).into_iter().find(|it| it.name() == *name);
        let key = key.unwrap();
        let Shape::Enum(choice) = &key.shape else { panic!("`{name}` takes no keyword") };
        let context = |keyword: &str| Self {
            name: format!("{} {keyword}", self.name),
            definition: key.with(&self.definition, &keyword.into()),
            ..self.clone()
        };
        keys::keywords(choice).map(context).collect()
    }

    pub(super) fn load(&self, definition: &Value) -> Result<Arc<Content>, Vec<Diagnostic>> {
        let mut files = self.files.clone();
        files.insert(path_of(&self.script.subject), toml::to_string(definition).unwrap().into());
        Content::load(&files).map(Arc::new)
    }

    pub(super) fn keys(&self) -> Vec<Key> {
        let is_among = |key: &Key, names: &[String]| names.iter().any(|name| key.is_within(name));
        let (wanted, except) = (&self.script.keys, &self.script.except);
        let mut keys = keys::of(&self.table, &self.definition);
        keys.retain(|key| (wanted.is_empty() || is_among(key, wanted)) && !is_among(key, except));
        keys
    }

    /// Menus count only for the listed keys, since a card may print a number that has no effect.
    pub(super) fn is_shown_in_menus(&self, key: &Key) -> bool {
        self.script.shown_in_menus.iter().any(|name| name == key.last_step())
    }

    /// If `check` says that the key has no effect, returns the name that it uses: the key's own, or
    /// that of a table around it.
    pub(super) fn reported<'a>(&self, key: &Key, content: &'a Content) -> Option<&'a str> {
        let own = content.warnings.iter().filter(|it| it.file == path_of(&self.script.subject));
        let named =
            own.filter_map(|it| it.message.strip_prefix('`')?.split_once("` has no effect"));
        named.map(|(name, _)| name).find(|name| key.is_within(name))
    }

    pub(super) fn other_values(&self, key: &Key) -> Vec<Value> {
        let samples = self.script.samples.get(key.last_step()).cloned();
        let mut values = samples.unwrap_or_else(|| self.values_of(&key.shape, key.value.as_ref()));
        values.retain(|value| Some(value) != key.value.as_ref());
        assert!(!values.is_empty(), "{}: `{}` needs `samples`", self.name, key.name());
        values
    }

    fn values_of(&self, shape: &Shape, own: Option<&Value>) -> Vec<Value> {
        let texts = |texts: &[&str]| Vec::from_iter(texts.iter().map(|&text| Value::from(text)));
        match shape {
            Shape::Bool => vec![(!own.and_then(Value::as_bool).unwrap_or_default()).into()],
            Shape::Number(limits) => keys::other_numbers(*limits, own),
            Shape::Growth(_) => keys::other_numbers(Number::default(), own),
            Shape::Enum(choice) => keys::keywords(choice).map(Value::from).collect(),
            Shape::Text(Text::Colour) => texts(&["#336699"]),
            Shape::Text(Text::Asset(AssetKind::Model)) => texts(&MODELS),
            Shape::Text(Text::Asset(AssetKind::Image)) => texts(&ICONS),
            Shape::Text(Text::Asset(AssetKind::Sound)) => texts(&SOUNDS),
            Shape::Text(Text::Asset(AssetKind::Music)) => texts(&MUSIC),
            Shape::Text(Text::Link(kinds)) if kinds[0] == "scenes" => texts(&ARENAS),
            Shape::Text(Text::Link(kinds)) => {
                let all = self.script.files.keys().filter_map(|name| name.split_once('/'));
                all.filter(|(kind, _)| kinds.iter().any(|it| it == kind))
                    .map(|it| it.1.into())
                    .collect()
            }
            Shape::Text(Text::Plain) => texts(&["marked"]),
            Shape::List { length: Some(length), .. } => vec![vec![3.0; *length].into()],
            Shape::List { item, .. } => {
                self.values_of(item, None).into_iter().map(|item| vec![item].into()).collect()
            }
            _ => Vec::new(),
        }
    }
}
