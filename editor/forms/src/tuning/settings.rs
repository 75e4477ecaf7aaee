//! What can be measured, and what the user can set for it. The commands check the values
//! themselves, so their limits are not repeated here.

use crate::Names;
use gv_rules::content::schema::Text;
use std::{collections::BTreeMap, path::PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Study {
    Sweep,
    Artifacts,
    Optimize,
    Balance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Setting {
    Path,
    Values,
    Build,
    Hero,
    Level,
    Partners,
    Picks,
    Required,
    Budget,
    Targets,
    Seconds,
    Runs,
    Heroes,
    Openings,
    Arena,
    OtherData,
    OtherValue,
}

/// The text of each setting. Studies that have the same setting share its text.
#[derive(Default)]
pub struct Settings(BTreeMap<Setting, String>);

impl Study {
    pub const ALL: [Self; 4] = [Self::Sweep, Self::Artifacts, Self::Optimize, Self::Balance];

    pub fn title(self) -> &'static str {
        match self {
            Self::Sweep => "Sweep a value",
            Self::Artifacts => "All artifacts",
            Self::Optimize => "Best picks",
            Self::Balance => "Balance",
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Sweep => "Measures a build's damage with each value in turn. No file changes.",
            Self::Artifacts => "Measures each artifact on the same targets.",
            Self::Optimize => "Searches the legal orders of cards for the most damage a second.",
            Self::Balance => "Lets the bots play whole runs, which takes minutes.",
        }
    }

    pub fn settings(self) -> &'static [Setting] {
        use Setting::*;
        match self {
            Self::Sweep => &[Path, Values, Build, Hero, Targets, Seconds],
            Self::Artifacts => &[Level, Partners, Targets, Seconds],
            Self::Optimize => &[Picks, Required, Targets, Seconds, Budget],
            Self::Balance => &[Runs, Heroes, Openings, Arena, OtherData, OtherValue],
        }
    }
}

impl Setting {
    pub fn label(self) -> &'static str {
        self.words().0
    }

    pub fn hint(self) -> &'static str {
        self.words().2
    }

    /// The label, the initial text and the hint.
    fn words(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Path => ("path", "", "Click a value in the form first"),
            Self::Values => ("values", "", "With commas between them"),
            Self::Build => ("build", "", "Artifacts as id:level, masteries, mutations"),
            Self::Hero => ("hero", "", "Leave it empty for the default one"),
            Self::Level => ("level", "5", "Or an artifact's top level, if that is lower"),
            Self::Partners => ("together with", "", "Shows what a passive artifact is worth"),
            Self::Picks => ("picks", "6", "Cards taken, counting the opening choice"),
            Self::Required => ("must hold", "", "Artifacts as id:level, and masteries"),
            Self::Budget => {
                ("builds to try", "2000", "More take longer, and may find a better one")
            }
            Self::Targets => ("targets", "30", "A number of dummies, an id, or id:number"),
            Self::Seconds => ("seconds", "60", "How long each build is measured for"),
            Self::Runs => ("runs", "10", "Seeds for each bot"),
            Self::Heroes => ("hero runs", "0", "Seeds for each hero"),
            Self::Openings => ("opening runs", "0", "Seeds for each opening artifact"),
            Self::Arena => ("arena", "", "Leave it empty for the default one"),
            Self::OtherData => ("compare with", "", "A data folder that plays the same seeds"),
            Self::OtherValue => ("compare value", "", "PATH=VALUE, for the second set only"),
        }
    }

    /// Returns the label, help and text of each ready-made choice. `layers` are the data folder and
    /// the mods over it.
    pub fn choices(self, names: &Names, layers: &[PathBuf]) -> Vec<(String, String, String)> {
        let named = |label: &str, help: &str, text: &str| (label.into(), help.into(), text.into());
        let ids = |ids: Vec<String>| Vec::from_iter(ids.iter().map(|id| named(id, "", id)));
        let of_kinds = |kinds: &[&str]| ids(kinds.iter().flat_map(|it| names.ids(it)).collect());
        match self {
            Self::Build | Self::Partners => ids(names.of(&Text::Grant)),
            Self::Required => of_kinds(&["artifacts", "masteries"]),
            Self::Hero => of_kinds(&["heroes"]),
            Self::Arena => of_kinds(&["scenes"]),
            Self::Targets => {
                let help = "They never die. Any other target also gives the time to kill it.";
                let dummies = named("a crowd of dummies", help, self.words().1);
                [vec![dummies], of_kinds(&["bosses", "monsters"])].concat()
            }
            Self::OtherData => {
                let data = layers.first().filter(|_| layers.len() > 1);
                let unmodded = data.map(|it| named("the unmodded game", "", &it.to_string_lossy()));
                [named("nothing", "", "")].into_iter().chain(unmodded).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn is_list(self) -> bool {
        matches!(self, Self::Build | Self::Partners | Self::Required)
    }
}

impl Settings {
    pub fn get(&self, setting: Setting) -> &str {
        self.0.get(&setting).map_or(setting.words().1, String::as_str)
    }

    pub fn set(&mut self, setting: Setting, text: impl Into<String>) {
        self.0.insert(setting, text.into());
    }

    /// A choice is added to a list, and replaces any other text.
    pub fn choose(&mut self, setting: Setting, choice: &str) {
        let kept = if setting.is_list() { self.items(setting) } else { Vec::new() };
        self.set(setting, [kept, vec![choice]].concat().join(","));
    }

    /// Returns the items of a list, without the spaces and stray commas that people type.
    pub(super) fn items(&self, setting: Setting) -> Vec<&str> {
        self.get(setting).split(',').map(str::trim).filter(|it| !it.is_empty()).collect()
    }
}
