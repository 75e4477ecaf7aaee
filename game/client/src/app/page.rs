//! What the game and the page round it say to each other in a browser. The event loop owns the game
//! and never returns, so the page queues [`Request`]s, and is called back when the game has closed.

use super::App;
use crate::{
    flow::Exit,
    state::Notice,
    ui::{Command, Screen},
    window::{self, canvas},
};
use fyrox::{
    engine::GraphicsContext,
    event::{Event, WindowEvent},
    plugin::PluginContext,
};
use gv_resources::{failure::Failure, files::GameFiles};
use gv_storage::home::PendingSave;
use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    path::PathBuf,
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./status.js")]
extern "C" {
    /// Names the screen on top, and says whether it is the title or one of its menus.
    #[wasm_bindgen(js_name = showScreen)]
    fn show_screen(name: &str, is_at_title: bool);
    #[wasm_bindgen(js_name = onClosed)]
    fn on_closed(is_restart: bool, failure: Option<String>);
}

pub enum Request {
    /// The player has clicked or pressed a key, so the browser now allows sound.
    StartSound,
    /// The rest of the data has been downloaded.
    AddMusic(Box<GameFiles>),
    /// The browser has entered or left full screen by itself.
    NoteFullScreen(bool),
    Watch(PathBuf),
    ShowMods,
    Restart,
}

thread_local! {
    static REQUESTS: RefCell<VecDeque<Request>> = RefCell::default();
    /// A copy of the run as the last frame left it. Firefox stops a script at any instruction when
    /// its tab is closed or goes back in its history. The event loop is then borrowed for good, and
    /// can't reach the run to save it.
    static RUN_COPY: Cell<Option<PendingSave>> = const { Cell::new(None) };
}

/// The game carries the request out before its next frame.
pub fn request(request: Request) {
    REQUESTS.with_borrow_mut(|requests| requests.push_back(request));
}

/// Saves the run that is being played, at once, whether or not the event loop still works.
pub fn save_run() {
    // The page is closing, so there is nobody to tell of a failure.
    RUN_COPY.take().map(PendingSave::write);
}

/// Leaves [`save_run`] nothing to save until the next frame.
pub fn forget_run() {
    RUN_COPY.set(None);
}

impl App {
    /// Call this with every event, before Fyrox handles it.
    pub(super) fn on_page_event(&mut self, event: &Event<()>, context: &mut PluginContext) {
        if canvas::is_context_lost() {
            window::mark_window_lost();
        }
        match event {
            // The canvas has no size until the page has laid it out, so the update is skipped.
            Event::AboutToWait if matches!(context.graphics_context, GraphicsContext::Initialized(it) if it.renderer.get_frame_size().0 == 0) => {
                *context.lag = f32::MIN
            }
            Event::WindowEvent { event: WindowEvent::Occluded(true), .. } => {
                // A hidden tab may be frozen or discarded before its next frame.
                self.controls.interrupt();
                self.flow.save_now();
            }
            // The page has gone into the browser's history, and is loaded anew if it comes back.
            Event::Suspended => {
                self.close();
                forget_run();
            }
            Event::LoopExiting => {
                self.close();
                forget_run();
                let failure = self.output.borrow_mut().failure.take();
                on_closed(self.flow.exit == Some(Exit::Restart), failure.map(|it| it.to_string()));
            }
            _ => {}
        }
    }

    /// Call this at the start of each frame.
    pub(super) fn serve_page(&mut self) -> Result<(), Failure> {
        while let Some(request) = REQUESTS.with_borrow_mut(VecDeque::pop_front) {
            self.carry_out(request)?;
        }
        Ok(())
    }

    /// Call this once a frame's ticks have been played.
    pub(super) fn copy_run_for_page(&mut self) {
        RUN_COPY.set(self.flow.copy_to_save());
    }

    pub(super) fn show_in_page(&self, context: &PluginContext) {
        let (width, height) =
            context.graphics_context.as_initialized_ref().renderer.get_frame_size();
        canvas::set_resolution(width, height);
        show_screen(self.flow.screen().as_ref(), self.flow.is_at_title());
    }

    fn carry_out(&mut self, request: Request) -> Result<(), Failure> {
        let flow = &mut self.flow;
        match request {
            Request::StartSound => self.audio.open_speaker(),
            Request::AddMusic(files) => {
                if let Err(faults) = self.audio.load_music(&files, flow.plan.content()) {
                    flow.user
                        .notices
                        .extend(faults.iter().map(|it| Notice::Rejected(it.to_string())));
                }
                flow.files = *files;
            }
            Request::NoteFullScreen(is_on) => {
                flow.user.change_settings(|it| it.full_screen = is_on)
            }
            // A file that took long to read must not end a run that has begun since.
            Request::Watch(_) | Request::ShowMods if !flow.is_at_title() => {}
            Request::Watch(path) => flow.execute(Command::Watch(path))?,
            Request::ShowMods if flow.screen() == Screen::Mods => flow.user.mods.rescan(),
            Request::ShowMods => flow.execute(Command::Open(Screen::Mods))?,
            Request::Restart => flow.exit = Some(Exit::Restart),
        }
        Ok(())
    }
}
