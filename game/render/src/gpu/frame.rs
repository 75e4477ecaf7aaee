//! The order in which a frame is drawn, and how each part meets what is there already.

use super::{
    brush::{Brush, blended, on_top},
    buffers::{Drawn, LOOSE_TRIANGLES},
    models::ModelBatches,
    pass::{GROUND_CELLS, Kit, Land},
    programs::{FinePrograms, ModelPrograms, Programs},
    targets::{Targets, colour_of, depth_of},
};
use crate::draw_list::{DrawList, Layer};
use fyrox::graphics::{
    BlendFactor::{DstColor, One, OneMinusDstColor, OneMinusSrcAlpha, SrcAlpha, Zero},
    ColorMask, CompareFunc, DrawParameters, StencilAction, StencilFunc, StencilOp,
    framebuffer::GpuFrameBuffer,
    gpu_program::GpuProgram,
};
use glam::Vec2;
use gv_resources::quality::Quality;

/// The triangles in a tuft; `grass.vert` counts on it.
const TUFT: usize = 4;

pub(super) struct Frame<'a> {
    pub(super) canvas: &'a DrawList,
    pub(super) programs: &'a Programs,
    pub(super) kit: &'a Kit,
    pub(super) models: &'a ModelBatches,
    pub(super) land: &'a Land,
    /// None at low quality, which draws straight into the frame.
    pub(super) finery: Option<Finery<'a>>,
    /// Metres of ground that are drawn.
    pub(super) area: Vec2,
    pub(super) has_scanlines: bool,
}

/// What the qualities above low add.
#[derive(Clone, Copy)]
pub(super) struct Finery<'a> {
    pub(super) targets: &'a Targets,
    pub(super) programs: &'a FinePrograms,
}

impl<'a> Frame<'a> {
    /// Unless it `is_bare`, the brush's target holds the nodes that Fyrox has drawn.
    pub(super) fn draw(&self, brush: &mut Brush<'a>, is_bare: bool) -> Drawn {
        let screen = brush.target;
        if let Some(finery) = self.finery {
            self.draw_shadow_map(brush, finery)?;
            self.draw_light(brush, finery)?;
            brush.target = &finery.targets.scene;
        }
        if is_bare {
            brush.clear_colour();
            brush.clear_depth();
        } else if self.finery.is_some() {
            brush.copy_from(screen);
        }
        self.draw_world(brush)?;
        self.draw_effects(brush)?;
        self.draw_foreground(brush)?;
        if let Some(finery) = self.finery {
            self.develop(brush, finery, screen)?;
        }
        if self.has_scanlines {
            self.cover(brush, &self.programs.scanlines, &blended(DstColor, Zero))?;
        }
        Ok(())
    }

    fn draw_light(&self, brush: &mut Brush<'a>, Finery { targets, programs }: Finery<'a>) -> Drawn {
        brush.target = &targets.lamps;
        brush.clear_colour();
        // However many lamps overlap, their sum stays below white.
        let screened = on_top(&blended(OneMinusDstColor, One));
        brush.draw(&self.kit.glows, &self.canvas.lamps, &programs.lamp, &screened)?;
        brush.lamps = colour_of(&targets.lamps);
        brush.shadows = depth_of(&targets.shadows);
        Ok(())
    }

    fn draw_world(&self, brush: &mut Brush<'a>) -> Drawn {
        let (Self { canvas, programs, kit, land, .. }, solid) = (self, DrawParameters::default());
        self.layer(brush, Layer::Casting, &programs.model, &solid)?;
        self.layer(brush, Layer::Crowd, &programs.model, &solid)?;
        // Whole half metres, so that the hills keep their shape as the grid follows the camera.
        let cell = (2.0 * self.area / (GROUND_CELLS - 1).as_vec2()).ceil() / 2.0;
        brush.draw(&land.ground, &[cell.to_array()], &programs.ground, &solid)?;
        let painted = blended(SrcAlpha, OneMinusSrcAlpha);
        if let Some(Finery { programs, .. }) = self.finery {
            brush.draw(&land.grass, &self.tufts(), &programs.grass, &painted)?;
        }
        brush.draw(&kit.marks, &canvas.stains, &programs.stain, &painted)?;
        self.draw_blob_shadows(brush)?;
        let under = DrawParameters { depth_write: false, ..solid.clone() };
        self.layer(brush, Layer::ChiefLine, &programs.flat, &under)?;
        self.layer(brush, Layer::Chief, &programs.model, &solid)?;
        if let Some(Finery { targets, programs }) = self.finery {
            (brush.target, brush.source) = (&targets.scene_colour, depth_of(&targets.scene));
            self.cover(brush, &programs.ink, &blended(DstColor, Zero))?;
            (brush.target, brush.source) = (&targets.scene, None);
        }
        // After the ink, which would blot them out.
        self.layer(brush, Layer::Plain, &programs.model, &solid)
    }

    fn draw_effects(&self, brush: &mut Brush) -> Drawn {
        let Self { canvas, programs, kit, .. } = self;
        let painted = blended(SrcAlpha, OneMinusSrcAlpha);
        brush.draw(&kit.marks, &canvas.marks, &programs.mark, &painted)?;
        brush.draw(&kit.marks, &canvas.dangers, &programs.telegraph, &painted)?;
        // Depth first, so that only the nearest surface of a see-through model shows.
        let depth_only =
            DrawParameters { color_write: ColorMask::all(false), ..Default::default() };
        let see_through = |brush: &mut Brush, layer| {
            self.layer(brush, layer, &programs.model, &depth_only)?;
            self.layer(brush, layer, &programs.model, &painted)
        };
        see_through(brush, Layer::Ghost)?;
        brush.draw(&kit.glows, &canvas.glows, &programs.glow, &blended(One, OneMinusSrcAlpha))?;
        see_through(brush, Layer::Faded)?;
        brush.draw(&kit.digits, &canvas.digits, &programs.digit, &on_top(&painted))
    }

    /// Danger and the hero come last: nothing can hide them.
    fn draw_foreground(&self, brush: &mut Brush) -> Drawn {
        let Self { canvas, programs, kit, .. } = self;
        let painted = on_top(&blended(SrcAlpha, OneMinusSrcAlpha));
        let glowing = on_top(&blended(One, OneMinusSrcAlpha));
        brush.draw(&kit.glows, &canvas.signs, &programs.glow, &glowing)?;
        let (zfail, zpass) = (StencilAction::Incr, StencilAction::Incr);
        let once_a_pixel = DrawParameters {
            stencil_test: Some(StencilFunc { func: CompareFunc::Equal, ..Default::default() }),
            stencil_op: StencilOp { zfail, zpass, ..Default::default() },
            ..blended(SrcAlpha, OneMinusSrcAlpha)
        };
        brush.draw(
            &kit.marks,
            &canvas.merged_dangers(),
            &programs.telegraph_overlay,
            &once_a_pixel,
        )?;
        brush.draw(&kit.marks, &canvas.overlays, &programs.mark, &painted)?;
        let solid = DrawParameters::default();
        for (line, body) in [(Layer::ThreatLine, Layer::Threat), (Layer::HeroLine, Layer::Hero)] {
            if brush.is_rehearsing
                || self.canvas.layer(body).iter().any(|copies| !copies.is_empty())
            {
                self.layer(brush, line, &programs.flat, &on_top(&solid))?;
                brush.clear_depth();
                self.layer(brush, body, &programs.model, &solid)?;
            }
        }
        Ok(())
    }

    /// From the scene to the screen, with its bloom and smooth edges.
    fn develop(
        &self,
        brush: &mut Brush<'a>,
        Finery { targets, programs }: Finery<'a>,
        screen: &'a GpuFrameBuffer,
    ) -> Drawn {
        let replacing = DrawParameters::default();
        brush.source = colour_of(&targets.scene);
        for (nth, step) in targets.bloom.iter().enumerate() {
            brush.target = step;
            let program = if nth == 0 { &programs.bloom_gather } else { &programs.bloom_spread };
            self.cover(brush, program, &replacing)?;
            brush.source = colour_of(step);
        }
        for step in targets.bloom.iter().rev().skip(1) {
            brush.target = step;
            self.cover(brush, &programs.bloom_spread, &blended(One, One))?;
            brush.source = colour_of(step);
        }
        (brush.target, brush.source) = (screen, colour_of(&targets.scene));
        brush.bloom = targets.bloom.first().and_then(colour_of);
        self.cover(brush, &programs.finish, &replacing)
    }

    pub(super) fn layer(
        &self,
        brush: &mut Brush,
        layer: Layer,
        programs: &ModelPrograms,
        parameters: &DrawParameters,
    ) -> Drawn {
        // Without a GPU vertices cost more than calls, and a model's own call has fewer of them.
        let own_calls = match (layer, self.programs.quality) {
            (Layer::Crowd | Layer::Casting | Layer::Plain, Quality::Low) => 6,
            (Layer::Crowd, _) => 3,
            (Layer::Plain | Layer::Hero | Layer::HeroLine | Layer::ChiefLine, _) => 1,
            _ => 0,
        };
        self.models.draw(brush, self.canvas.layer(layer), own_calls, programs, parameters)
    }

    /// Runs a shader on every pixel.
    fn cover(&self, brush: &mut Brush, program: &GpuProgram, parameters: &DrawParameters) -> Drawn {
        brush.draw(&self.kit.screen, &[0.0_f32], program, &on_top(parameters))
    }

    /// For each handful of tufts: the first one's number, the tufts in a row and the metres between.
    fn tufts(&self) -> Vec<[f32; 3]> {
        let spacing = if self.programs.quality == Quality::High { 0.5 } else { 0.7 };
        let grid = (self.area / spacing).ceil();
        let firsts = (0..grid.element_product() as usize).step_by(LOOSE_TRIANGLES / TUFT);
        firsts.map(|first| [first as f32, grid.x, spacing]).collect()
    }
}
