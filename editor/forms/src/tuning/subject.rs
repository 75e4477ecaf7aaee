//! Fills in the settings from the selected definition, and from a row of its form.

use super::{Setting, Settings};
use crate::{
    Change, Control, Definition, PathSegment, Row, Syntax,
    playtest::{default_signature, partners, signature_of},
};
use gv_rules::content::{Content, Kind, schema::Number};

/// A number is first swept from half of its value to twice its value.
const FACTORS: [f64; 5] = [0.5, 0.75, 1.0, 1.5, 2.0];
/// These stand in for the multiples of zero.
const FROM_ZERO: [f64; 3] = [0.0, 1.0, 2.0];

impl Settings {
    /// Chooses a build, a hero or a target in which the definition takes part, if its kind allows.
    pub fn aim_at(&mut self, definition: &Definition, content: &Content) {
        let Content { artifacts, mutations, rules, .. } = content;
        let at_top = |id: &str| match artifacts.find(id) {
            Some(artifact) => format!("{id}:{}", rules.cards.top_level(&artifacts[artifact])),
            None => id.into(),
        };
        let id = definition.id.as_str();
        let build = match (definition.kind.name, mutations.find(id)) {
            ("artifacts" | "masteries", _) => vec![id],
            ("mutations", Some(it)) => [partners(&mutations[it], content), vec![id]].concat(),
            ("heroes", _) => Vec::from_iter(signature_of(id, content)),
            _ if !self.items(Setting::Build).is_empty() => Vec::new(),
            _ => Vec::from_iter(default_signature(content)),
        };
        if !build.is_empty() {
            self.set(Setting::Build, Vec::from_iter(build.into_iter().map(at_top)).join(","));
        }
        match definition.kind.name {
            "monsters" | "bosses" => self.set(Setting::Targets, id),
            "heroes" => self.set(Setting::Hero, id),
            _ => {}
        }
    }

    /// Sweeps the value of a row, with values around its own. It fails for a table or a list.
    /// If that is the path already, all that the user has typed for it stays.
    pub fn sweep(
        &mut self,
        definition: &Definition,
        row: &Row,
        content: Option<&Content>,
    ) -> Result<(), String> {
        let values = match &row.control {
            Control::Heading(_) | Control::Entry(_, Syntax::Line) => {
                return Err(format!("`{}` is not one value. Click a value in it.", row.label));
            }
            Control::Entry(text, Syntax::Number(range)) => {
                around(text.parse().unwrap_or(1.0), range)
            }
            Control::Entry(text, Syntax::Text) => vec![toml_edit::Value::from(text).to_string()],
            Control::Entry(text, _) => vec![text.clone()],
            Control::Flag(_) => vec!["false".into(), "true".into()],
            Control::Menu(shown, options) => {
                // A keyword that has fields can't be given by its name alone.
                let is_word = |change: &Change| matches!(change, Change::Set(it) if it.is_str());
                let mut others = options.iter().filter(|it| it.label != *shown);
                let other = others.find(|it| is_word(&it.edit.change));
                let own = options.iter().find(|it| it.label == *shown);
                let own = own.filter(|it| is_word(&it.edit.change));
                own.into_iter().chain(other).map(|it| it.label.clone()).collect()
            }
        };
        let Definition { kind, id, .. } = definition;
        let owner = if *kind == Kind::RULES { id.clone() } else { format!("{}.{id}", kind.name) };
        let path = format!("{owner}.{}", PathSegment::dotted(&row.path));
        if path != self.get(Setting::Path) {
            self.set(Setting::Path, path);
            self.set(Setting::Values, values.join(", "));
            content.into_iter().for_each(|it| self.aim_at(definition, it));
        }
        Ok(())
    }
}

fn around(value: f64, range: &Number) -> Vec<String> {
    let scale = if range.is_integer { 1.0 } else { 1e6 };
    let fitted = |it: f64| {
        let rounded = (it * scale).round() / scale;
        rounded.clamp(range.min.unwrap_or(f64::MIN), range.max.unwrap_or(f64::MAX)).to_string()
    };
    let values =
        if value == 0.0 { FROM_ZERO.into() } else { FACTORS.map(|it| it * value).to_vec() };
    let mut values = Vec::from_iter(values.into_iter().map(fitted));
    values.dedup();
    values
}
