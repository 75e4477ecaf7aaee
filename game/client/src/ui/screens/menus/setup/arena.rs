//! The picture of the selected arena.

use crate::ui::{colours, map, menu::builder::MenuBuilder, widgets::widget::Widget};
use gv_rules::content::{Colour, Unlock};

/// An arena that has no picture is sketched from its own light, its ground and its final boss.
pub(super) fn fill_picture(widget: Widget, menu: &MenuBuilder) {
    let (icons, content, id) =
        (&menu.assets.icons, menu.ctx.plan.content(), &menu.ctx.plan.arena().id);
    let picture = icons.landscape(id);
    widget.child("view").set_icon(picture);
    widget.child("sketch").show_with(picture.is_none().then_some(id), |sketch, id| {
        if let Some(morning) = content.light_of(id).first() {
            sketch.child("air").set_tint(colours::of_content(morning.sky));
        }
        let ground = map::land_colour(content.theme(id).map(|it| &it.scenery));
        sketch.child("hills").set_tint(colours::of_content(Colour(ground.to_array())));
        sketch.child("ruler").set_icon(icons.of_unlock(&Unlock::Arena(id.clone()), content));
    });
}
