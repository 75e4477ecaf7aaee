//! The card of the previewed definition. The game's interface draws it into a texture.

use crate::{rendering::Assets, widgets::Widget};
use fyrox::{
    core::{color::Color, math::Rect},
    engine::{Engine, GraphicsContext},
    gui::{
        BuildContext, Thickness, UserInterface, VerticalAlignment,
        image::{ImageBuilder, ImageMessage},
        widget::{WidgetBuilder, WidgetMessage},
    },
    renderer::ui_renderer::UiRenderInfo,
    resource::texture::{TextureResource, TextureResourceExtension},
};
use gv_client::ui::{CardPreview, LevelRow};
use gv_forms::{Demo, Subject};
use gv_rules::content::Content;

pub(super) struct CardView {
    pub(super) widget: Widget,
    /// The game's interface, and the version of the assets that it holds.
    interface: Option<(CardPreview, u32)>,
    target: Option<TextureResource>,
}

impl CardView {
    pub(super) fn new(ctx: &mut BuildContext) -> Self {
        let widget = WidgetBuilder::new()
            .with_margin(Thickness::uniform(3.0))
            .with_vertical_alignment(VerticalAlignment::Top)
            .with_visibility(false);
        let image = ImageBuilder::new(widget).with_flip(true).with_sync_with_texture_size(false);
        Self { widget: image.build(ctx).to_base(), interface: None, target: None }
    }

    pub(super) fn show(
        &mut self,
        subject: Subject,
        level: u32,
        assets: &Assets,
        ui: &UserInterface,
    ) -> Result<(), String> {
        ui.send(self.widget, WidgetMessage::Visibility(false));
        let kept = self.target.take();
        self.interface.take_if(|(_, version)| *version != assets.version);
        if self.interface.is_none() && subject.owner.is_some() {
            let loaded = CardPreview::load(&assets.files, &assets.content);
            self.interface = Some((loaded.map_err(|failure| failure.to_string())?, assets.version));
        }
        let Some(((interface, _), card)) = self.interface.as_mut().zip(subject.card(level)) else {
            return Ok(());
        };
        let bounds = interface.show(card, &Demo::offering(&assets.content)?);
        let frame = interface.ui().screen_size();
        let new_target = || TextureResource::new_render_target(frame.x as u32, frame.y as u32);
        let target = self.target.insert(kept.unwrap_or_else(new_target));
        // A render target's rows go upward, so the rectangle is measured from the bottom.
        let (corner, size) =
            (bounds.position.component_div(&frame), bounds.size.component_div(&frame));
        ui.send(self.widget, ImageMessage::Texture(Some(target.clone())));
        ui.send(self.widget, ImageMessage::UvRect(Rect::new(corner.x, -corner.y, size.x, size.y)));
        ui.send(self.widget, WidgetMessage::Width(bounds.w()));
        ui.send(self.widget, WidgetMessage::Height(bounds.h()));
        ui.send(self.widget, WidgetMessage::Visibility(true));
        Ok(())
    }

    pub(super) fn levels(&self, subject: Subject, content: &Content) -> Vec<LevelRow> {
        let both = self.interface.as_ref().zip(subject.owner);
        both.map(|((it, _), owner)| it.levels(owner, &subject.levels(), content))
            .unwrap_or_default()
    }

    /// Draws the card again. Fyrox forgets a texture that has not been shown for a while.
    pub(super) fn draw(&self, engine: &mut Engine) -> Result<(), String> {
        let (GraphicsContext::Initialized(graphics), Some((interface, _)), Some(target)) =
            (&mut engine.graphics_context, &self.interface, &self.target)
        else {
            return Ok(());
        };
        let drawn = graphics.renderer.render_ui(UiRenderInfo {
            ui: interface.ui(),
            render_target: Some(target.clone()),
            clear_color: Color::TRANSPARENT,
            resource_manager: &engine.resource_manager,
        });
        drawn.map_err(|error| format!("The card can't be drawn: {error}"))
    }
}
