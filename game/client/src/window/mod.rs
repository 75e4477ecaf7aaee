//! The game's window and its event loop: size, frame pacing, and the ways in which the system can
//! end the game.

#[cfg(target_family = "wasm")]
#[path = "browser/canvas.rs"]
pub(crate) mod canvas;
mod display;
mod pacer;
mod panics;
mod screen_saver;
#[cfg_attr(target_family = "wasm", path = "browser/signals.rs")]
mod signals;
mod window_size;
#[cfg(target_os = "linux")]
mod x11;

pub(crate) use display::Display;
pub(crate) use pacer::{HIDDEN_FRAME, Pacer, take_graphics};
pub(crate) use panics::{
    is_unwinding_from_system_failure, is_window_lost, mark_window_lost, mark_window_opened,
};
pub(crate) use screen_saver::ScreenSaver;
pub(crate) use signals::QuitSignal;
pub(crate) use window_size::fit_window_to_monitor;

use fyrox::{
    dpi::{PhysicalSize, Size},
    engine::{Engine, GraphicsContextParams, executor::Executor},
    event_loop::EventLoop,
    window::{Icon, WindowAttributes},
};
use glam::UVec2;
use gv_resources::{
    engine,
    failure::{Failure, catch_panic},
    platform::IS_BROWSER,
};

const NO_DISPLAY: &str = "Project GV needs a display to open its window, and there is none.";

pub struct Window {
    /// The size in pixels. The default is 1280 × 720 at the desktop's scale, shrunk to fit the
    /// screen.
    pub size: Option<UVec2>,
    pub vsync: bool,
}

impl Window {
    pub(crate) fn parameters(&self) -> GraphicsContextParams {
        let size: Size = match self.size {
            Some(size) => PhysicalSize::new(size.x, size.y).into(),
            None => window_size::DEFAULT_SIZE.into(),
        };
        let window_attributes = (WindowAttributes::default().with_title("Project GV"))
            .with_window_icon(icon())
            .with_inner_size(size);
        // This sets both X11's class and Wayland's app id, by which a desktop finds
        // `project-gv.desktop`.
        #[cfg(all(unix, not(target_os = "macos")))]
        let window_attributes = fyrox::platform::x11::WindowAttributesExtX11::with_name(
            window_attributes,
            "project-gv",
            "project-gv",
        );
        // On Windows, the window's icon is only the small one of its title bar.
        #[cfg(windows)]
        let window_attributes =
            fyrox::platform::windows::WindowAttributesExtWindows::with_taskbar_icon(
                window_attributes,
                icon(),
            );
        GraphicsContextParams { window_attributes, vsync: self.vsync, ..Default::default() }
    }
}

fn icon() -> Option<Icon> {
    let picture = image::load_from_memory(include_bytes!("../../../../packaging/project-gv.png"));
    let picture = picture.ok()?.into_rgba8();
    let (width, height) = picture.dimensions();
    Icon::from_rgba(picture.into_raw(), width, height).ok()
}

/// Opens the window, and returns when it has closed. In a browser it returns at once.
pub(crate) fn run(engine: Engine) -> Result<(), Failure> {
    let event_loop = catch_panic(EventLoop::new).and_then(Result::ok);
    let mut executor = Executor::new(Some(event_loop.ok_or(Failure::System(NO_DISPLAY.into()))?));
    *executor = engine;
    #[cfg(target_family = "wasm")]
    canvas::attach(&mut executor);
    executor.set_resource_hot_reloading_enabled(false);
    // The game has its own fixed timestep, so it needs one update per frame, with the real frame
    // time.
    executor.set_desired_update_rate(pacer::MIN_UPDATE_SECONDS.recip());
    executor.set_throttle_threshold(0.0);
    executor.set_throttle_frame_interval(0);
    let resources = IS_BROWSER.then(|| executor.resource_manager.clone());
    panics::guard(|| executor.run())?;
    resources.iter().for_each(engine::mark_registry_loaded);
    Ok(())
}
