//! Chooses the window's size when none was asked for.

use fyrox::{
    dpi::{LogicalSize, PhysicalSize},
    engine::{ApplicationLoopController::ActiveEventLoop, GraphicsContext},
    plugin::PluginContext,
};

pub(super) const DEFAULT_SIZE: LogicalSize<f64> = LogicalSize::new(1280.0, 720.0);
/// The rest of the screen is left to the title bar and the desktop's panels.
const MAX_SCREEN_FRACTION: f64 = 0.85;

/// Call this just before Fyrox opens the window, since monitors can't be listed any sooner.
pub(crate) fn fit_window_to_monitor(context: &mut PluginContext) {
    let (GraphicsContext::Uninitialized(parameters), ActiveEventLoop(event_loop)) =
        (&mut *context.graphics_context, context.loop_controller)
    else {
        return;
    };
    let size = &mut parameters.window_attributes.inner_size;
    if *size == Some(DEFAULT_SIZE.into()) {
        // The desktop chooses the monitor, so the window must fit each one.
        let monitors = event_loop.available_monitors().map(|it| (it.size(), it.scale_factor()));
        *size = Some(fitted(monitors).into());
    }
}

/// Returns the default size, shrunk to fit every monitor. Each is given by its size and scale
/// factor.
fn fitted(monitors: impl Iterator<Item = (PhysicalSize<u32>, f64)>) -> LogicalSize<f64> {
    let LogicalSize { width, height } = DEFAULT_SIZE;
    let share = (monitors.filter(|(size, _)| size.width > 0 && size.height > 0))
        .map(|(size, scale)| size.to_logical::<f64>(scale))
        .map(|room| MAX_SCREEN_FRACTION * (room.width / width).min(room.height / height))
        .fold(1.0, f64::min);
    LogicalSize::new(width * share, height * share)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pixels(width: u32, height: u32, scale: f64) -> (u32, u32) {
        let size = fitted([(PhysicalSize::new(width, height), scale)].into_iter());
        size.to_physical::<u32>(scale).into()
    }

    #[test]
    fn the_window_shrinks_to_fit_a_small_or_highly_scaled_screen() {
        assert_eq!(pixels(1920, 1080, 1.5), (1632, 918));
        assert_eq!(pixels(1280, 800, 4.5), (1088, 612));
    }

    #[test]
    fn the_window_keeps_its_size_where_it_fits_or_the_screen_is_unknown() {
        assert_eq!(pixels(1920, 1080, 1.0), (1280, 720));
        assert_eq!(pixels(3840, 2160, 2.0), (2560, 1440));
        assert_eq!(pixels(0, 0, 1.0), (1280, 720));
    }
}
