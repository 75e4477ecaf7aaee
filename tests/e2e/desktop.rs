//! Runs the real game on a private X display.

use crate::sandbox::{Sandbox, json_of};
use serde_json::Value;
use std::{
    fs,
    io::{BufRead, BufReader},
    os::unix::process::CommandExt,
    process::{Child, Command, Output, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread::sleep,
    time::{Duration, Instant},
};

/// This only ends a test that is stuck. Nothing is judged by how long it takes.
const TIMEOUT: Duration = Duration::from_secs(45);

/// Software rendering uses every core, so only one test has a display at a time.
static DISPLAY_LOCK: Mutex<()> = Mutex::new(());

/// Kills its process when the test ends, even if the test fails.
struct Process(Option<Child>);

impl Drop for Process {
    fn drop(&mut self) {
        if let Some(mut child) = self.0.take() {
            child.kill().ok();
            child.wait().ok();
        }
    }
}

pub(crate) struct Desktop {
    game: Process,
    server: Process,
    display: String,
    has_skipped_tutorial: bool,
    pub(crate) sandbox: Sandbox,
    _lock: MutexGuard<'static, ()>,
}

/// Repeats `attempt` until it succeeds.
pub(crate) fn wait_until(what: &str, mut attempt: impl FnMut() -> bool) {
    let start = Instant::now();
    while !attempt() {
        assert!(start.elapsed() < TIMEOUT, "gave up waiting for {what}");
        sleep(Duration::from_millis(100));
    }
}

impl Desktop {
    pub(crate) fn new() -> Self {
        let lock = DISPLAY_LOCK.lock().unwrap_or_else(PoisonError::into_inner);
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -screen 0 800x600x24 -nolisten tcp -noreset".split(' '));
        let mut server = Process(Some(
            xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"),
        ));
        let mut number = String::new();
        BufReader::new(server.0.as_mut().unwrap().stdout.as_mut().unwrap())
            .read_line(&mut number)
            .unwrap();
        Self {
            game: Process(None),
            server,
            display: format!(":{}", number.trim()),
            has_skipped_tutorial: false,
            sandbox: Sandbox::new(),
            _lock: lock,
        }
    }

    pub(crate) fn command(&self, line: &str) -> Command {
        let mut command = self.sandbox.command(line);
        command.env("DISPLAY", &self.display);
        command
    }

    pub(crate) fn tool(&self, program: &str, line: &str) -> bool {
        let mut command = Command::new(program);
        command
            .args(line.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .expect("the tool is installed")
            .status
            .success()
    }

    pub(crate) fn xdotool(&self, line: &str) {
        assert!(self.tool("xdotool", line), "xdotool {line}");
    }

    /// Runs xdotool, and returns what it prints.
    pub(crate) fn xdotool_output(&self, line: &str) -> String {
        let mut command = Command::new("xdotool");
        let output = command.args(line.split(' ')).env("DISPLAY", &self.display).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    /// Starts `play` with these extra arguments, and gives its window the keyboard focus.
    pub(crate) fn play(&mut self, arguments: &str) {
        fs::remove_file(self.sandbox.path("events.jsonl")).ok();
        self.start(&format!(
            "play --size 480x270 --quality low --home home --events events.jsonl --json {arguments}"
        ));
    }

    pub(crate) fn start(&mut self, line: &str) {
        self.spawn(self.command(line));
    }

    pub(crate) fn spawn(&mut self, mut game: Command) {
        game.env("LANGUAGE", "en").stdout(Stdio::piped()).stderr(Stdio::piped());
        // The game respects signals that its parent ignores, as a background job or `nohup` does.
        let reset_signals = || {
            for signal in [libc::SIGHUP, libc::SIGINT] {
                // SAFETY: restoring a signal's default action has no preconditions.
                unsafe { libc::signal(signal, libc::SIG_DFL) };
            }
            Ok(())
        };
        // SAFETY: `signal` is async-signal-safe, so it may be called between `fork` and `exec`.
        unsafe { game.pre_exec(reset_signals) };
        self.game = Process(Some(game.spawn().unwrap()));
        self.focus();
    }

    /// Starts at the title, and skips the tutorial that a new player is offered.
    pub(crate) fn play_from_title(&mut self, arguments: &str) {
        self.play(arguments);
        if !std::mem::replace(&mut self.has_skipped_tutorial, true) {
            wait_until("the tutorial's offer", || self.screen() == "notice");
            self.navigate("Escape", "title");
        }
    }

    pub(crate) fn screens(&self) -> Vec<String> {
        self.sandbox
            .events("screen")
            .iter()
            .map(|it| it["screen"].as_str().unwrap().into())
            .collect()
    }

    pub(crate) fn screen(&self) -> String {
        self.screens().pop().unwrap_or_default()
    }

    /// Presses keys, and waits for them to lead to a screen.
    pub(crate) fn navigate(&self, keys: &str, screen: &str) {
        let before = self.screens().len();
        self.xdotool(&if keys.starts_with("sleep") { keys.into() } else { format!("key {keys}") });
        wait_until(&format!("{keys} to lead to {screen}"), || {
            self.screens().len() > before && self.screen() == screen
        });
    }

    pub(crate) fn focus(&self) {
        wait_until("the window", || {
            self.tool("xdotool", "search --onlyvisible --name ^Project.GV$ windowfocus --sync")
        });
    }

    /// Sends keys repeatedly until the log holds `count` events of this name.
    pub(crate) fn press_until(&self, keys: &str, event: &str, count: usize) {
        wait_until(event, || {
            self.xdotool(&format!("key {keys} sleep 0.4"));
            self.sandbox.events(event).len() >= count
        });
    }

    pub(crate) fn wait_for(&self, event: &str, count: usize) {
        wait_until(event, || self.sandbox.events(event).len() >= count);
    }

    /// Sends the game a signal by its name, such as `TERM`.
    pub(crate) fn signal(&self, name: &str) {
        let game = self.game.0.as_ref().unwrap().id();
        let mut shell = Command::new("sh");
        assert!(shell.args(["-c", &format!("kill -{name} {game}")]).status().unwrap().success());
    }

    /// Ends the X server, as a logout does.
    pub(crate) fn stop_server(&mut self) {
        self.server = Process(None);
    }

    pub(crate) fn resident_pages(&self) -> f64 {
        let statm =
            fs::read_to_string(format!("/proc/{}/statm", self.game.0.as_ref().unwrap().id()))
                .unwrap();
        statm.split(' ').nth(1).unwrap().parse().unwrap()
    }

    /// Leaves a fight through the pause menu and the title, and returns the run's report.
    pub(crate) fn quit(&mut self) -> Value {
        self.navigate("Escape Up Return", "title");
        self.quit_from_title()
    }

    /// Quits from the title, whose focus must still be on its first button.
    pub(crate) fn quit_from_title(&mut self) -> Value {
        self.xdotool("key Up Return");
        json_of(&self.wait_for_exit())
    }

    pub(crate) fn wait_for_exit(&mut self) -> Output {
        wait_until("the game to quit", || {
            self.game.0.as_mut().unwrap().try_wait().unwrap().is_some()
        });
        let log = fs::read_to_string(self.sandbox.path("home/project-gv.log")).unwrap();
        let errors: Vec<_> = log
            .lines()
            .filter(|line| line.contains("[ERROR]") && !line.contains("audio output"))
            .collect();
        assert_eq!(errors, [""; 0]);
        self.game.0.take().unwrap().wait_with_output().unwrap()
    }
}
