//! The baseline for frame time: Fyrox at its low quality, with a camera and no sky.

use crate::median;
use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    dpi::PhysicalSize,
    engine::{GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    plugin::{Plugin, PluginContext, error::GameResult},
    renderer::QualitySettings,
    scene::{Scene, base::BaseBuilder, camera::CameraBuilder},
    window::WindowAttributes,
};
use std::{cell::RefCell, rc::Rc, time::Instant};

const WARM_UP_FRAMES: usize = 6;
const TIMED_FRAMES: usize = 120;

#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable)]
struct FrameCounter {
    #[visit(skip)]
    #[reflect(hidden)]
    starts: Rc<RefCell<Vec<Instant>>>,
}

impl Plugin for FrameCounter {
    fn on_graphics_context_initialized(&mut self, context: PluginContext) -> GameResult {
        let mut settings = QualitySettings::low();
        settings.csm_settings.enabled = false;
        context.graphics_context.as_initialized_mut().renderer.set_quality_settings(&settings)?;
        let mut scene = Scene::new();
        scene.set_skybox(None);
        CameraBuilder::new(BaseBuilder::new()).build(&mut scene.graph);
        context.scenes.add(scene);
        Ok(())
    }

    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        let mut starts = self.starts.borrow_mut();
        starts.push(Instant::now());
        if starts.len() > WARM_UP_FRAMES + TIMED_FRAMES {
            context.loop_controller.exit();
        }
        Ok(())
    }
}

/// Returns the median frame time in milliseconds, in a window of 1280 × 720.
pub(crate) fn frame_ms() -> Result<f64, String> {
    let event_loop = EventLoop::new().map_err(|error| format!("no window opens: {error}"))?;
    let window_attributes =
        WindowAttributes::default().with_inner_size(PhysicalSize::new(1280, 720));
    let window = GraphicsContextParams { window_attributes, vsync: false, ..Default::default() };
    let mut executor = Executor::from_params(Some(event_loop), window);
    executor.set_resource_hot_reloading_enabled(false);
    // These settings give one update for each frame, as in the game.
    executor.set_desired_update_rate(1000.0);
    executor.set_throttle_threshold(0.0);
    executor.set_throttle_frame_interval(0);
    let counter = FrameCounter::default();
    let starts = counter.starts.clone();
    executor.add_plugin(counter);
    executor.run();
    let starts = starts.take();
    let frames = starts.windows(2).skip(WARM_UP_FRAMES);
    Ok(median(frames.map(|pair| (pair[1] - pair[0]).as_secs_f64() * 1000.0).collect()))
}
