//! The foot of the Preview panel: a definition's pictures and sounds, and its values at each level.

use super::Action;
use crate::widgets::{TextStyle, Widget, button, horizontal_grid, label, stack, toolbar};
use fyrox::gui::{
    BuildContext, Thickness,
    grid::{Column, Row},
    image::ImageBuilder,
    widget::WidgetBuilder,
};
use gv_client::ui::{LevelRow, decode_picture};
use gv_forms::named_assets;
use gv_resources::files::GameFiles;
use gv_rules::content::AssetKind;
use std::path::Path;

const PICTURE_HEIGHT: f32 = 64.0;
const LABEL_WIDTH: f32 = 200.0;

/// Builds a picture for each image that the form's rows name, and a button for each sound.
pub(super) fn assets(
    ctx: &mut BuildContext,
    rows: &[gv_forms::Row],
    files: &GameFiles,
    buttons: &mut Vec<(Widget, Action)>,
) -> Widget {
    let images = named_assets(rows, AssetKind::Image);
    let pictures = Vec::from_iter(images.into_iter().map(|path| picture(ctx, path, files)));
    let sounds = Vec::from_iter(named_assets(rows, AssetKind::Sound).into_iter().map(|path| {
        let name = Path::new(path).file_stem().unwrap_or_default().display();
        let button = button(ctx, &format!("Hear {name}"), path);
        buttons.push((button, Action::Play(path.into())));
        button
    }));
    let mut columns = Vec::from_iter(pictures.into_iter().map(|it| (Column::auto(), it)));
    columns.push((Column::stretch(), toolbar(ctx, sounds)));
    horizontal_grid(ctx, WidgetBuilder::new(), Row::auto(), columns)
}

fn picture(ctx: &mut BuildContext, path: &str, files: &GameFiles) -> Widget {
    let texture = match files.open(path, |file| decode_picture(&file)) {
        Ok(texture) => texture,
        Err(fault) => return label(ctx, &fault.to_string(), TextStyle::Error),
    };
    let size = texture.data_ref().kind().rectangle_size();
    let width = size.map_or(1.0, |it| it.x as f32 / it.y as f32) * PICTURE_HEIGHT;
    let widget = WidgetBuilder::new().with_width(width).with_height(PICTURE_HEIGHT);
    ImageBuilder::new(widget.with_margin(Thickness::uniform(3.0)))
        .with_texture(texture)
        .build(ctx)
        .to_base()
}

/// A value that is the same as at the level before is faint, so that what grows stands out.
pub(super) fn level_table(
    ctx: &mut BuildContext,
    levels: &[u32],
    chosen: u32,
    rows: &[LevelRow],
) -> Widget {
    let mut line = |first: &str, cells: Vec<(String, TextStyle)>| {
        let mut columns = vec![(Column::strict(LABEL_WIDTH), label(ctx, first, TextStyle::Plain))];
        columns.extend(
            cells.iter().map(|(text, style)| (Column::stretch(), label(ctx, text, *style))),
        );
        horizontal_grid(ctx, WidgetBuilder::new(), Row::strict(19.0), columns)
    };
    let mut lines = Vec::new();
    if levels.len() > 1 && !rows.is_empty() {
        let style = |level| if level == chosen { TextStyle::Heading } else { TextStyle::Faint };
        lines.push(line("", levels.iter().map(|&it| (format!("level {it}"), style(it))).collect()));
    }
    for LevelRow { label, values } in rows {
        let cell = |(nth, value): (usize, &String)| {
            let is_same = nth > 0 && values[nth - 1] == *value;
            (value.clone(), if is_same { TextStyle::Faint } else { TextStyle::Plain })
        };
        lines.push(line(label, values.iter().enumerate().map(cell).collect()));
    }
    stack(ctx, lines)
}
