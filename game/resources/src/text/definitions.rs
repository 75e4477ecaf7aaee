//! The texts that the game shows from definitions, and where their authors wrote them.

use super::{Text, language::messages};
use crate::files::GameFiles;
use gv_rules::content::{Content, DataFiles, Diagnostic, Owner, diagnostic_at_key};

/// One text of one definition or arena.
pub struct DefinitionText<'a> {
    pub kind: &'a str,
    pub id: &'a str,
    /// The end of the message id, such as `name` or `stage-2-hint`.
    pub field: String,
    /// The path of the key in the definition, such as `stages.1.hint`.
    key: String,
    /// The text as written in the definition. It is empty for a scene, which needs no definition.
    pub(super) english: &'a str,
}

/// Returns each non-empty text in the content, and the texts that the scenes of `arenas` may have.
pub fn definition_texts<'a>(content: &'a Content, arenas: &[&'a str]) -> Vec<DefinitionText<'a>> {
    let mut all = Vec::new();
    let mut add = |kind: &'a str, id: &'a str, field: &str, key: &str, english: &'a str| {
        if !english.is_empty() || kind == "scenes" {
            all.push(DefinitionText { kind, id, field: field.into(), key: key.into(), english });
        }
    };
    let mut add_described = |kind, id, name, description| {
        add(kind, id, "name", "name", name);
        add(kind, id, "description", "description", description);
    };
    macro_rules! add_catalogs {
        ($($catalog:ident),*) => {$(
            for (id, it) in content.$catalog.iter() {
                let id = content.$catalog.name(id);
                add_described(stringify!($catalog), id, &it.name, &it.description);
            }
        )*};
    }
    add_catalogs!(
        arenas, artifacts, heroes, items, masteries, modes, mutations, sites, traps, trials,
        characters, contracts, feats, outfits
    );
    for (id, effect) in content.effects.iter() {
        let description = if effect.blessing { effect.description.as_str() } else { "" };
        add_described("effects", content.effects.name(id), &effect.name, description);
    }
    for (id, minute_event) in content.minute_events.iter() {
        add_described("events", content.minute_events.name(id), &minute_event.name, "");
    }
    for (id, it) in content.monsters.iter() {
        add_described(it.kind(), content.monsters.name(id), &it.name, &it.description);
    }
    arenas.iter().for_each(|id| add_described("scenes", id, "", ""));
    for (id, theme) in content.arenas.iter() {
        add("arenas", content.arenas.name(id), "ending", "ending", &theme.ending);
    }
    for (id, boss) in content.monsters.iter().filter_map(|(id, it)| Some((id, it.boss.as_ref()?))) {
        let id = content.monsters.name(id);
        add("bosses", id, "banner", "boss.entrance.banner", &boss.entrance.banner);
        for (index, phase) in boss.phases.iter().enumerate() {
            let key = format!("boss.phases.{index}.entrance.banner");
            add("bosses", id, &format!("phase-{}-banner", index + 2), &key, &phase.entrance.banner);
        }
    }
    for (id, hero) in content.heroes.iter() {
        let id = content.heroes.name(id);
        add("heroes", id, "rule", "rule", &hero.rule);
        add("heroes", id, "dodge-description", "dodge.description", &hero.dodge.description);
        add("heroes", id, "dodge-hint", "dodge.hint", &hero.dodge.hint);
    }
    for (id, character) in content.characters.iter() {
        let id = content.characters.name(id);
        for (index, greeting) in character.greetings.iter().enumerate() {
            let key = format!("greetings.{index}.text");
            add("characters", id, &format!("greeting-{}", index + 1), &key, &greeting.text);
        }
        for (index, topic) in character.topics.iter().enumerate() {
            for (key, english) in [("keyword", &topic.keyword), ("answer", &topic.answer)] {
                let field = format!("{}-{key}", topic.id);
                add("characters", id, &field, &format!("topics.{index}.{key}"), english);
            }
        }
    }
    for (id, trial) in content.trials.iter() {
        for (index, stage) in trial.stages.iter().enumerate() {
            let mut add = |field: &str, key: &str, english| {
                let field = format!("stage-{}-{field}", index + 1);
                add(
                    "trials",
                    content.trials.name(id),
                    &field,
                    &format!("stages.{index}.{key}"),
                    english,
                )
            };
            add("name", "name", &stage.name);
            add("hint", "hint", &stage.hint);
            for (nth, objective) in stage.objectives.iter().enumerate() {
                let key = format!("objectives.{nth}.text");
                add(&format!("objective-{}", nth + 1), &key, &objective.text);
            }
        }
    }
    all
}

impl DefinitionText<'_> {
    pub fn message_id(&self) -> String {
        [self.kind, self.id, &self.field].join("-")
    }

    /// Returns the definition whose figures the text may quote.
    pub(super) fn quoted_owner(&self, content: &Content) -> Option<Owner> {
        let quotes = match self.kind {
            "heroes" => ["rule", "dodge-description"].contains(&self.field.as_str()),
            _ => self.field == "description",
        };
        content.owners().find(|owner| quotes && owner.kind_and_id(content) == (self.kind, self.id))
    }

    /// Returns the text in the current language, with its variables at their longest values.
    pub fn longest_text(&self, text: &Text, content: &Content) -> String {
        let id = [self.kind, self.id, &self.field];
        let Some(owner) = self.quoted_owner(content) else {
            let keys = [("move", "W A S D".into()), ("dodge", "Space".into())];
            return text.of_with_values(id, self.english, &keys);
        };
        let at_each_level = (1..=owner.top_level(content))
            .map(|level| text.of_with_figures(id, self.english, &owner.figures(level, content)));
        at_each_level.max_by_key(String::len).unwrap_or_default()
    }

    /// Returns a warning located at the message that the current language shows, or else at the
    /// definition's key.
    pub fn warning(&self, cause: &str, text: &Text, files: &GameFiles) -> Diagnostic {
        text.message_warning(&self.message_id(), cause).unwrap_or_else(|| {
            let name = self.key.rsplit('.').next().unwrap_or_default();
            let (path, cause) = (self.path(files), format!("`{name}` {cause}"));
            diagnostic_at_key(files, &path, &self.key, cause)
        })
    }

    /// Returns the definition's path, in the letter case that the data uses.
    fn path(&self, files: &GameFiles) -> String {
        let path = format!("content/{}/{}.toml", self.kind, self.id);
        let spelled = files.paths().into_iter().find(|it| it.to_lowercase() == path);
        spelled.map_or(path.clone(), String::from)
    }
}

impl Text {
    /// Returns a warning located at the message that the current language shows, if there is one.
    pub fn message_warning(&self, id: &str, cause: &str) -> Option<Diagnostic> {
        let languages = [self.current, 0].map(|index| &self.languages[index]);
        let mut sources = languages.into_iter().flat_map(|language| language.sources.iter().rev());
        sources.find_map(|(file, source)| {
            let name = messages(source).map(|it| it.id.name).filter(|name| *name == id).last()?;
            let offset = name.as_ptr().addr() - source.as_ptr().addr();
            Some(Diagnostic::at(file, source, offset, format!("`{id}` {cause}")))
        })
    }
}
