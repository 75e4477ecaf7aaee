//! A console program that runs the `.exe` of its own name, and ends with its exit status.
//!
//! Windows' shells don't wait for a graphical program. They prefer `project-gv.com` to
//! `project-gv.exe`, so with this packed under that name, a typed command behaves as on other systems.

use std::{
    env, io,
    path::Path,
    process::{self, Command, ExitStatus},
};

fn main() -> io::Result<()> {
    let program = env::current_exe()?.with_extension("exe");
    let status = run(&program).inspect_err(|cause| {
        eprintln!("error: {} can't be started: {cause}", program.display());
    });
    process::exit(status.ok().and_then(|it| it.code()).unwrap_or(1))
}

fn run(program: &Path) -> io::Result<ExitStatus> {
    let mut child = Command::new(program).args(env::args_os().skip(1)).spawn()?;
    // Ctrl+C is for the game, which saves its run before it ends. This must follow the start, since
    // a child inherits it.
    #[cfg(windows)]
    // SAFETY: with no handler, the call only sets a flag of this process.
    unsafe {
        windows_sys::Win32::System::Console::SetConsoleCtrlHandler(None, 1);
    }
    child.wait()
}
