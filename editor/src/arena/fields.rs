//! The form of the selected node: its place and size, and the fields of its script.

use super::{
    measures::Measure,
    pieces::{TERRAIN_HELP, WALL_HELP},
};
use fyrox::{
    core::{color::Color, pool::Handle, reflect::prelude::*},
    scene::{self, collider::Collider, node::Node},
    script::Script,
};
use fyroxed_base::{
    command::{Command, CommandContext, CommandTrait},
    scene::commands::GameSceneContext,
};
use gv_forms::{Change, Control, Edit, Names, PathSegment, Row, Syntax};
use gv_resources::scripts::SpawnerRole;
use gv_rules::{
    content::{Colour, schema::Number},
    terrain::Terrain,
};

pub(super) fn row(key: &str, help: &str, control: Control) -> Row {
    let help = help.split_whitespace().collect::<Vec<_>>().join(" ");
    Row::new(vec![PathSegment::Key(key.into())], key, &help, control)
}

pub(crate) fn rows(node: &Node, names: &Names) -> Vec<Row> {
    let help = (node.script(0).map(|script| script.doc()))
        .or(node.cast::<Collider>().map(|_| WALL_HELP))
        .or(node.cast::<scene::terrain::Terrain>().map(|_| TERRAIN_HELP));
    let Some(help) = help else { return Vec::new() };
    let mut rows = vec![Row::new(Vec::new(), node.name(), help, Control::Heading(String::new()))];
    for (measure, value) in Measure::of(node) {
        let (text, (min, max)) =
            ((value * 100.0).round() / 100.0 + 0.0, measure.range().into_inner());
        let range = Number { is_integer: false, min: Some(min), max: Some(max) };
        rows.push(row(
            measure.key,
            measure.help,
            Control::Entry(text.to_string(), Syntax::Number(range)),
        ));
    }
    if let Some(script) = node.script(0) {
        script.fields_ref(&mut |fields| {
            rows.extend(fields.iter().filter_map(|it| field_row(it, names)))
        });
    }
    rows
}

fn field_row(field: &FieldRef, names: &Names) -> Option<Row> {
    let value = field.value.field_value_as_any_ref();
    let number = |text, is_integer| {
        Control::Entry(
            text,
            Syntax::Number(Number {
                is_integer,
                min: field.min_value,
                max: field.max_value.or(Some(1e6)),
            }),
        )
    };
    let mut row = row(field.name, field.doc, Control::Flag(value.downcast_ref() == Some(&true)));
    if let Some(real) = value.downcast_ref::<f32>() {
        row.control = number(real.to_string(), false);
    } else if let Some(count) = value.downcast_ref::<u32>() {
        row.control = number(count.to_string(), true);
    } else if let Some(colour) = value.downcast_ref::<Color>() {
        row.control = Control::Entry(Colour(colour.as_frgb().into()).into(), Syntax::Colour);
    } else if let Some(role) = value.downcast_ref::<SpawnerRole>() {
        row.set_menu(role.as_ref(), &SpawnerRole::names());
    } else if let Some(id) = value.downcast_ref::<String>() {
        row.set_menu(id, &names.ids(field.tag));
        if !id.is_empty() {
            row.buttons.push(row.option("×", "Leave it empty.", Change::Set("".into())));
        }
    } else if !value.is::<bool>() {
        return None;
    }
    Some(row)
}

/// Turns an edit into a command for FyroxEd's undo stack.
pub(crate) fn command(node: &Node, edit: &Edit, terrain: &Terrain) -> Option<Command> {
    let ([PathSegment::Key(key)], Change::Set(value)) = (edit.path.as_slice(), &edit.change) else {
        return None;
    };
    let number = value.as_float().or(value.as_integer().map(|whole| whole as f64));
    if let Some((measure, _)) = Measure::of(node).find(|(measure, _)| measure.key == key) {
        return measure.command(node, number? as f32, terrain);
    }
    let (mut script, text) = (node.script(0)?.clone(), value.as_str().unwrap_or_default());
    script.fields_mut(&mut |fields| {
        let Some(field) = fields.iter_mut().find(|field| field.name == key) else { return };
        let field = field.value.field_value_as_any_mut();
        set_if_same_type(field, number.map(|it| it as f32));
        set_if_same_type(field, number.map(|it| it as u32));
        set_if_same_type(field, value.as_bool());
        set_if_same_type(field, Some(text.to_owned()));
        set_if_same_type(field, text.parse::<SpawnerRole>().ok());
        let colour = Colour::try_from(text.to_owned())
            .ok()
            .map(|Colour(rgb)| rgb.map(|it| (it * 255.0).round() as u8));
        set_if_same_type(field, colour.map(|[red, green, blue]| Color::opaque(red, green, blue)));
    });
    Some(Command::new(SwapScript { node: node.handle(), script }))
}

/// Sets the field if it is of the value's type.
fn set_if_same_type<T: 'static>(field: &mut dyn std::any::Any, value: Option<T>) {
    if let (Some(field), Some(value)) = (field.downcast_mut(), value) {
        *field = value;
    }
}

#[derive(Debug)]
struct SwapScript {
    node: Handle<Node>,
    script: Script,
}

impl CommandTrait for SwapScript {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Edit Script".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        if let Some(script) = graph[self.node].script_mut(0) {
            std::mem::swap(script, &mut self.script);
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}
