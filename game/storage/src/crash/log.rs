//! The text of a crash log.

use gv_rules::replay::RULES_VERSION;
use std::{
    backtrace::Backtrace,
    env::{self, consts},
    panic::PanicHookInfo,
    sync::OnceLock,
    thread,
};

static GPU: OnceLock<String> = OnceLock::new();

pub fn set_gpu_description(description: String) {
    GPU.get_or_init(|| description);
}

pub(super) fn header() -> String {
    let cores = thread::available_parallelism().map_or(0, usize::from);
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let gpu = GPU.get().map_or("not started", String::as_str);
    format!(
        "version: Project GV {}, rules {RULES_VERSION}\n\
         system: {} {}, {cores} cores\n\
         graphics: {gpu}\n\
         arguments: {arguments:?}\n",
        env!("CARGO_PKG_VERSION"),
        consts::OS,
        consts::ARCH,
    )
}

/// Formats the log entry for a panic. It must be called on the panicking thread.
pub(super) fn entry(details: &PanicHookInfo) -> String {
    let payload = details.payload();
    let message = (payload.downcast_ref::<&str>().copied())
        .or_else(|| payload.downcast_ref::<String>().map(String::as_str));
    format!(
        "\nmessage: {}\nplace: {}\nthread: {}\nbacktrace:\n{}",
        message.unwrap_or("none"),
        details.location().map_or("unknown".into(), ToString::to_string),
        thread::current().name().unwrap_or("unnamed"),
        Backtrace::force_capture(),
    )
}
