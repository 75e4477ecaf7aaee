//! The order of a frame's passes, with their blend, depth and stencil states.

use super::{
    buffers::{GpuResult, LOOSE_TRIANGLES},
    draw_context::{DrawContext, blended, without_depth_test},
    models::ModelBatches,
    pass::StaticBuffers,
    programs::{ModelPrograms, PostEffectPrograms, Programs},
    targets::{Targets, colour_of, depth_of},
    terrain::{GroundPatch, TerrainBatches},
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

/// The number of triangles in a tuft of grass. `grass.vert` depends on it.
const TUFT_TRIANGLES: usize = 4;

pub(super) struct Frame<'a> {
    pub(super) draw_list: &'a DrawList,
    pub(super) programs: &'a Programs,
    pub(super) buffers: &'a StaticBuffers,
    pub(super) models: &'a ModelBatches,
    pub(super) terrain_batches: &'a TerrainBatches,
    /// This is `None` at low quality, which draws straight into the frame.
    pub(super) post_effects: Option<PostEffects<'a>>,
    /// The minimum and maximum corners of the ground that is drawn, and the patches that cover it.
    pub(super) area: (Vec2, Vec2),
    pub(super) ground_patches: Vec<GroundPatch>,
    pub(super) has_scanlines: bool,
}

/// The render targets and programs that only medium and high quality use: for post-processing, and
/// also for the shadow map, point lights and grass.
#[derive(Clone, Copy)]
pub(super) struct PostEffects<'a> {
    pub(super) targets: &'a Targets,
    pub(super) programs: &'a PostEffectPrograms,
}

impl<'a> Frame<'a> {
    /// Draws the whole frame. Unless `is_scene_empty`, the target already holds the scene nodes
    /// that Fyrox has drawn.
    pub(super) fn draw(&self, ctx: &mut DrawContext<'a>, is_scene_empty: bool) -> GpuResult {
        let screen = ctx.target;
        if let Some(post_effects) = self.post_effects {
            self.draw_shadow_map(ctx, post_effects)?;
            self.draw_point_lights(ctx, post_effects)?;
            ctx.target = &post_effects.targets.scene;
        }
        if is_scene_empty {
            ctx.clear_colour();
            ctx.clear_depth();
        } else if self.post_effects.is_some() {
            ctx.copy_from(screen);
        }
        self.draw_world(ctx)?;
        self.draw_effects(ctx)?;
        self.draw_foreground(ctx)?;
        if let Some(post_effects) = self.post_effects {
            self.post_process(ctx, post_effects, screen)?;
        }
        if self.has_scanlines {
            self.draw_fullscreen(ctx, &self.programs.scanlines, &blended(DstColor, Zero))?;
        }
        Ok(())
    }

    fn draw_point_lights(
        &self,
        ctx: &mut DrawContext<'a>,
        PostEffects { targets, programs }: PostEffects<'a>,
    ) -> GpuResult {
        ctx.target = &targets.point_lights;
        ctx.clear_colour();
        // Screen blending keeps the sum below white, however many lights overlap.
        let screen_blend = without_depth_test(&blended(OneMinusDstColor, One));
        ctx.draw(
            &self.buffers.billboards,
            &self.draw_list.point_lights,
            &programs.point_light,
            &screen_blend,
        )?;
        ctx.point_light_map = colour_of(&targets.point_lights);
        ctx.shadow_map = depth_of(&targets.shadows);
        Ok(())
    }

    fn draw_world(&self, ctx: &mut DrawContext<'a>) -> GpuResult {
        let (Self { draw_list, programs, terrain_batches, .. }, opaque) =
            (self, DrawParameters::default());
        self.draw_layer(ctx, Layer::ShadowCaster, &programs.model, &opaque)?;
        self.draw_layer(ctx, Layer::Crowd, &programs.model, &opaque)?;
        self.models.draw_far(ctx, draw_list.layer(Layer::FarCrowd), &programs.model)?;
        self.draw_ground(ctx)?;
        let alpha_blend = blended(SrcAlpha, OneMinusSrcAlpha);
        if let Some(PostEffects { programs, .. }) = self.post_effects {
            ctx.draw(&terrain_batches.grass, &self.tufts(), &programs.grass, &alpha_blend)?;
        }
        // Water is translucent, so it comes after the props and the crowd that stand in it.
        self.draw_water(ctx, &DrawParameters { depth_write: true, ..alpha_blend.clone() })?;
        self.draw_decals(ctx, &draw_list.ice, &programs.ice, &alpha_blend)?;
        self.draw_decals(ctx, &draw_list.stains, &programs.stain, &alpha_blend)?;
        self.draw_blob_shadows(ctx)?;
        let no_depth_write = DrawParameters { depth_write: false, ..opaque.clone() };
        self.draw_layer(ctx, Layer::Outline, &programs.flat, &no_depth_write)?;
        self.draw_layer(ctx, Layer::Outlined, &programs.model, &opaque)?;
        self.draw_layer(ctx, Layer::Spirit, &programs.model, &opaque)?;
        if let Some(PostEffects { targets, programs }) = self.post_effects {
            (ctx.target, ctx.source) = (&targets.scene_colour, depth_of(&targets.scene));
            self.draw_fullscreen(ctx, &programs.outline, &blended(DstColor, Zero))?;
            (ctx.target, ctx.source) = (&targets.scene, None);
            self.draw_layer(ctx, Layer::AllyOutline, &self.programs.flat, &no_depth_write)?;
        }
        self.draw_layer(ctx, Layer::Ally, &programs.model, &opaque)?;
        // Small models come after the outline pass, which would cover them.
        self.draw_layer(ctx, Layer::Plain, &programs.model, &opaque)
    }

    fn draw_effects(&self, ctx: &mut DrawContext) -> GpuResult {
        let Self { draw_list, programs, buffers, .. } = self;
        let alpha_blend = blended(SrcAlpha, OneMinusSrcAlpha);
        self.draw_decals(ctx, &draw_list.decals, &programs.decal, &alpha_blend)?;
        self.draw_decals(ctx, &draw_list.telegraphs, &programs.telegraph, &alpha_blend)?;
        // A depth pre-pass makes only the nearest surface of a translucent model show.
        let depth_only =
            DrawParameters { color_write: ColorMask::all(false), ..Default::default() };
        let translucent = |ctx: &mut DrawContext, layer| {
            self.draw_layer(ctx, layer, &programs.model, &depth_only)?;
            self.draw_layer(ctx, layer, &programs.model, &alpha_blend)
        };
        translucent(ctx, Layer::Ghost)?;
        ctx.draw(
            &buffers.billboards,
            &draw_list.billboards,
            &programs.billboard,
            &blended(One, OneMinusSrcAlpha),
        )?;
        translucent(ctx, Layer::Faded)
    }

    /// Draws telegraphs, damage numbers, threats, the hero and the hero's vitals. They come last, so that nothing
    /// hides them.
    fn draw_foreground(&self, ctx: &mut DrawContext) -> GpuResult {
        let Self { draw_list, programs, buffers, .. } = self;
        let alpha_blend = without_depth_test(&blended(SrcAlpha, OneMinusSrcAlpha));
        let premultiplied = without_depth_test(&blended(One, OneMinusSrcAlpha));
        ctx.draw(
            &buffers.billboards,
            &draw_list.overlay_billboards,
            &programs.billboard,
            &premultiplied,
        )?;
        // Bosses fill the stencil first, so that only a faint line crosses them.
        let mask = DrawParameters {
            color_write: ColorMask::all(false),
            stencil_test: Some(StencilFunc::default()),
            stencil_op: StencilOp { zpass: StencilAction::Incr, ..Default::default() },
            ..Default::default()
        };
        let has_boss = draw_list.layer(Layer::TelegraphMask).iter().any(|it| !it.is_empty());
        if ctx.is_warm_up || (has_boss && !draw_list.telegraphs.is_empty()) {
            self.draw_layer(ctx, Layer::TelegraphMask, &programs.flat, &without_depth_test(&mask))?;
            let faint = draw_list.faint_telegraphs();
            self.draw_decals(ctx, &faint, &programs.telegraph_overlay, &alpha_blend)?;
        }
        let (zfail, zpass) = (StencilAction::Incr, StencilAction::Incr);
        let once_per_pixel = DrawParameters {
            stencil_test: Some(StencilFunc { func: CompareFunc::Equal, ..Default::default() }),
            stencil_op: StencilOp { zfail, zpass, ..Default::default() },
            ..blended(SrcAlpha, OneMinusSrcAlpha)
        };
        self.draw_decals(
            ctx,
            &draw_list.overlay_telegraphs(),
            &programs.telegraph_overlay,
            &once_per_pixel,
        )?;
        self.draw_decals(ctx, &draw_list.overlay_decals, &programs.decal, &alpha_blend)?;
        ctx.draw(&buffers.digits, &draw_list.digits, &programs.digit, &alpha_blend)?;
        let opaque = DrawParameters::default();
        for (outline, body) in
            [(Layer::ThreatOutline, Layer::Threat), (Layer::HeroOutline, Layer::Hero)]
        {
            if ctx.is_warm_up
                || self.draw_list.layer(body).iter().any(|instances| !instances.is_empty())
            {
                self.draw_layer(ctx, outline, &programs.flat, &without_depth_test(&opaque))?;
                ctx.clear_depth();
                self.draw_layer(ctx, body, &programs.model, &opaque)?;
            }
        }
        ctx.draw(&buffers.billboards, &draw_list.vitals, &programs.billboard, &premultiplied)
    }

    /// Copies the scene to the screen, with bloom and anti-aliasing.
    fn post_process(
        &self,
        ctx: &mut DrawContext<'a>,
        PostEffects { targets, programs }: PostEffects<'a>,
        screen: &'a GpuFrameBuffer,
    ) -> GpuResult {
        let overwrite = DrawParameters::default();
        ctx.source = colour_of(&targets.scene);
        for (nth, level) in targets.bloom.iter().enumerate() {
            ctx.target = level;
            let program = if nth == 0 { &programs.bloom_prefilter } else { &programs.bloom_blur };
            self.draw_fullscreen(ctx, program, &overwrite)?;
            ctx.source = colour_of(level);
        }
        for level in targets.bloom.iter().rev().skip(1) {
            ctx.target = level;
            self.draw_fullscreen(ctx, &programs.bloom_blur, &blended(One, One))?;
            ctx.source = colour_of(level);
        }
        (ctx.target, ctx.source) = (screen, colour_of(&targets.scene));
        ctx.bloom = targets.bloom.first().and_then(colour_of);
        self.draw_fullscreen(ctx, &programs.composite, &overwrite)
    }

    pub(super) fn draw_layer(
        &self,
        ctx: &mut DrawContext,
        layer: Layer,
        programs: &ModelPrograms,
        parameters: &DrawParameters,
    ) -> GpuResult {
        // With a software driver, vertices cost more than draw calls, and a dedicated call has
        // fewer vertices than the shared one.
        let dedicated_calls = match (layer, self.programs.quality) {
            (Layer::Crowd | Layer::ShadowCaster | Layer::Plain, Quality::Low) => 6,
            (Layer::Crowd, _) | (Layer::Spirit, Quality::Low) => 3,
            (Layer::Plain | Layer::Hero | Layer::HeroOutline | Layer::Outline, _) => 1,
            _ => 0,
        };
        self.models.draw(ctx, self.draw_list.layer(layer), dedicated_calls, programs, parameters)
    }

    /// Runs a fragment shader over a full-screen quad.
    fn draw_fullscreen(
        &self,
        ctx: &mut DrawContext,
        program: &GpuProgram,
        parameters: &DrawParameters,
    ) -> GpuResult {
        ctx.draw(&self.buffers.screen, &[0.0_f32], program, &without_depth_test(parameters))
    }

    /// Returns the grass instances. Each is a group of tufts: the index of its first tuft, the
    /// number of tufts in a grid row, and their spacing in metres.
    fn tufts(&self) -> Vec<[f32; 3]> {
        if self.draw_list.ground_style.vegetation == 0.0 {
            return Vec::new();
        }
        let spacing = if self.programs.quality == Quality::High { 0.5 } else { 0.7 };
        let grid = ((self.area.1 - self.area.0) / spacing).ceil();
        let firsts = (0..grid.element_product() as usize).step_by(LOOSE_TRIANGLES / TUFT_TRIANGLES);
        firsts.map(|first| [first as f32, grid.x, spacing]).collect()
    }
}
