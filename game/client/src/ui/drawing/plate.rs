//! A nine-slice image widget. Fyrox's own takes nine draw calls and can't scale its corners.

use super::push_quad;
use crate::ui::layouts::skin::{Picture, SkinFile};
use fyrox::{
    core::{
        algebra::Vector2, color::Color, math::Rect, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    graph::constructor::{ConstructorProvider, GraphNodeConstructor},
    gui::{
        Control, UiNode, UserInterface,
        brush::Brush,
        define_widget_deref,
        draw::{CommandTexture, DrawingContext},
        message::UiMessage,
        widget::{Widget, WidgetBuilder},
    },
};
use std::{cell::RefCell, sync::Arc};

/// The texture pixels per layout unit in a picture's corners.
const DENSITY: f32 = 4.0;

/// A picture that fills its widget, tinted by the background.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5d0c6e4a-91b7-4f3e-8a52-c7e1b94d60f8")]
#[reflect(derived_type = "UiNode")]
pub struct Plate {
    widget: Widget,
    /// The name of a file in `ui/skin`, without its `.png`.
    picture: String,
    /// The size of the corners, which don't stretch. At 0 the picture stretches evenly on that
    /// axis.
    corner: Vector2<f32>,
    /// How far the picture extends past the widget, for a shadow or a glow.
    bleed: f32,
    /// The file that was last found for a picture's name. The editor may change the name.
    #[visit(skip)]
    #[reflect(hidden)]
    file: RefCell<(String, Option<Arc<SkinFile>>)>,
}

define_widget_deref!(Plate);

impl Plate {
    pub fn node(widget: Widget, picture: &str, corner: [f32; 2], bleed: f32) -> UiNode {
        let (picture, corner) = (picture.into(), corner.into());
        UiNode::new(Self { widget, picture, corner, bleed, ..Self::default() })
    }

    pub(in crate::ui) fn path(&self) -> String {
        format!("ui/skin/{}.png", self.picture)
    }

    pub(in crate::ui) fn set_file(&self, file: Option<Arc<SkinFile>>) {
        self.file.replace((self.picture.clone(), file));
    }

    /// The game assigns a plate's file. In the editor a plate reads its own from `data/`.
    pub(in crate::ui) fn picture(&self) -> Option<Picture> {
        if self.file.borrow().0 != self.picture {
            self.set_file(SkinFile::from_disk(self.path()));
        }
        self.file.borrow().1.as_ref()?.picture().cloned()
    }
}

/// Splits one axis into three slices, each a start and a length. The outer two are `end` long.
fn slices(start: f32, length: f32, end: f32) -> [(f32, f32); 3] {
    [(start, end), (start + end, length - 2.0 * end), (start + length - end, end)]
}

impl Control for Plate {
    fn draw(&self, context: &mut DrawingContext) {
        let Some(Picture { texture, size }) = self.picture() else { return };
        let whole = self.bounding_rect().inflate(self.bleed, self.bleed);
        let share = (self.corner * DENSITY).component_div(&size.cast());
        // Corners shrink together when there is no room for them.
        let fit = |side: usize| whole.size[side] / (2.0 * self.corner[side]).max(f32::EPSILON);
        let corner = self.corner * fit(0).min(fit(1)).min(1.0);
        let [across, down] = [0, 1].map(|side| {
            let spans = slices(whole.position[side], whole.size[side], corner[side]);
            spans.into_iter().zip(slices(0.0, 1.0, share[side])).filter(|(it, _)| it.1 > 0.0)
        });
        for ((y, height), (v, tall)) in down {
            for ((x, width), (u, wide)) in across.clone() {
                let (rect, uv) = (Rect::new(x, y, width, height), Rect::new(u, v, wide, tall));
                push_quad(context, rect, uv, [Color::WHITE; 2]);
            }
        }
        let texture = CommandTexture::Texture(texture);
        context.commit(self.clip_bounds(), self.background(), texture, &self.material, None);
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}

impl ConstructorProvider<UiNode, UserInterface> for Plate {
    fn constructor() -> GraphNodeConstructor<UiNode, UserInterface> {
        GraphNodeConstructor::new::<Self>().with_group("Visual").with_variant("Plate", |ui| {
            let widget = WidgetBuilder::new().with_name("Plate").with_width(96.0).with_height(56.0);
            let widget =
                widget.with_background(Brush::Solid(Color::WHITE).into()).build(&ui.build_ctx());
            ui.build_ctx().add_node(Self::node(widget, "plaque", [16.0; 2], 0.0)).into()
        })
    }
}
