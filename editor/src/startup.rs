//! The command line, and what it opens: a mod, a checkout's data, or the greeting.

use crate::{
    DATA,
    mods::ModSession,
    workspace::{UserFiles, Workspace},
};
use clap::Parser;
use fyrox::event_loop::EventLoop;
use gv_forms::{ContentStore, Mirror, Project, mod_folder};
use gv_resources::{failure::Failure, files::Mod};
use gv_rules::content::DataFiles;
use std::{
    env,
    io::{self, IsTerminal},
    path::{Path, PathBuf},
    process::Command,
};

const NO_DISPLAY: &str = "the editor needs a display";

/// Make a mod for Project GV: artifacts, monsters, heroes, arenas and more.
///
/// With no --mod it asks which mod to make or open. In a checkout of the game, it edits data/.
#[derive(Parser)]
#[command(name = "project-gv-editor", version)]
pub(crate) struct Options {
    /// Scenes and layouts to open, such as scenes/forest.rgs [default: the mod's first arena, or else
    /// the game's]
    #[arg(value_name = "FILE")]
    scenes: Vec<PathBuf>,
    /// The mod's folder; if this is repeated, the last is edited and the others lie beneath it
    #[arg(long = "mod", value_name = "DIR")]
    mods: Vec<PathBuf>,
    /// The player's folder, which holds installed mods and the editor's settings [default: the
    /// game's]
    #[arg(long, value_name = "DIR")]
    home: Option<PathBuf>,
}

pub(crate) fn run(options: Options) -> Result<(), Failure> {
    let user = UserFiles::find(options.home.as_deref())?;
    edit(&options, &user).inspect_err(|failure| match failure {
        Failure::System(message) if message != NO_DISPLAY => announce(message, &user),
        // These come of what was typed, so there is a terminal to show them.
        _ => {}
    })
}

/// Nobody reads the standard error of a program that the desktop's menu has started. So the message
/// is kept for the next start, and opened now in the desktop's text viewer. Windows shows it in a box.
fn announce(message: &str, user: &UserFiles) {
    if let Ok(file) = user.keep_failure(message)
        && !cfg!(windows)
        && !io::stderr().is_terminal()
    {
        // There is nowhere left to say that this has failed.
        let _ = open::that_detached(file);
    }
}

fn edit(options: &Options, user: &UserFiles) -> Result<(), Failure> {
    let started_in = env::current_dir().map_err(|it| system("the working folder is gone", it))?;
    let is_checkout =
        ["content/rules.toml", "shaders"].iter().all(|it| Path::new(DATA).join(it).exists());
    let session = ModSession::new(user.clone());
    let next_mod = session.next_mod.clone();
    if is_checkout && options.mods.is_empty() {
        let store = ContentStore::open(Project::of_data(started_in.join(DATA)));
        let scenes = scenes(&options.scenes, &store)?;
        let event_loop = event_loop()?;
        crate::open(scenes, store, session).run(event_loop);
    } else {
        edit_mod(options, is_checkout.then(|| started_in.join(DATA)), session)?;
    }
    next_mod.take().map_or(Ok(()), |folder| restart(&folder, user, &started_in))
}

/// Without a `checkout`'s data, the game's built-in data lies beneath the mod.
fn edit_mod(
    options: &Options,
    checkout: Option<PathBuf>,
    mut session: ModSession,
) -> Result<(), Failure> {
    let (open_mod, beneath) = options.mods.split_last().unzip();
    let open_mod = open_mod.map(|it| mod_folder(it)).transpose().map_err(usage)?;
    let given_mods =
        beneath.into_iter().flatten().map(|it| given_mod(it)).collect::<Result<_, _>>()?;
    if open_mod.is_none() && !options.scenes.is_empty() {
        return Err(Failure::Usage("say with --mod which mod the scene is to be saved in".into()));
    }
    let event_loop = event_loop()?;
    let mut workspace = Workspace::create(&session.user)?;
    session.is_greeting = open_mod.is_none();
    open_mod.iter().try_for_each(|folder| session.user.remember(folder))?;
    let store = ContentStore::open(Project {
        data: checkout.map_or_else(|| workspace.unpack_game(), Ok)?,
        open_mod: Some(open_mod.map_or_else(|| workspace.empty_mod(), Ok)?),
        given_mods,
        installed_mods: Some(session.user.mods()),
        playtest_home: session.user.playtest_home(),
    });
    let scenes = if session.is_greeting { Vec::new() } else { scenes(&options.scenes, &store)? };
    session.mirror =
        Some(Mirror::new(workspace.path().join(DATA), &store).map_err(Failure::System)?);
    let unsaved = session.unsaved.clone();
    workspace.run_in(|| crate::open(scenes, store, session).run(event_loop))?;
    let Some(cause) = unsaved.take() else {
        workspace.remove();
        return Ok(());
    };
    let kept = workspace.keep().join(DATA);
    Err(Failure::System(format!("{cause}. What was saved is kept in {}", kept.display())))
}

fn given_mod(path: &Path) -> Result<PathBuf, Failure> {
    let path =
        dunce::canonicalize(path).map_err(|_| usage(format!("there is no {}", path.display())))?;
    Ok(Mod::open(&path)?.path)
}

/// Returns the scenes to open, as Fyrox names them. Each is given by its path on disk or in the data.
fn scenes(given: &[PathBuf], store: &ContentStore) -> Result<Vec<PathBuf>, Failure> {
    let is_mod = store.project().open_mod.is_some();
    if given.is_empty() {
        let arenas = store.arenas();
        let own = arenas.iter().find(|(_, path)| is_mod && store.has_own(path));
        let default = store.content().map(|content| &content.rules.defaults.arena);
        let default = arenas.iter().find(|(id, _)| Some(id) == default);
        let first = own.or(default).or(arenas.first());
        return Ok(Vec::from_iter(first.map(|(_, path)| Path::new(DATA).join(path))));
    }
    let find = |scene: &PathBuf| {
        let (files, on_disk) = (store.files(), scene.canonicalize().ok());
        let is_it = |path: &&str| match &on_disk {
            Some(file) => files.path_on_disk(path).is_some_and(|it| is_same_file(it, file)),
            None => scene.strip_prefix(DATA).unwrap_or(scene) == Path::new(path),
        };
        let is_scene = scene.extension().is_some_and(|it| it == "rgs" || it == "ui");
        let in_data = files.paths().into_iter().find(is_it).map(|it| Path::new(DATA).join(it));
        // In a checkout Fyrox can also open a scene outside the data, such as a test's.
        let found = in_data.or(on_disk.filter(|_| !is_mod)).filter(|_| is_scene);
        let missing =
            || format!("{} is no scene or layout of the data or the mod", scene.display());
        found.ok_or_else(|| Failure::Usage(missing()))
    };
    given.iter().map(find).collect()
}

fn is_same_file(path: &Path, canonical: &Path) -> bool {
    path.canonicalize().is_ok_and(|it| it == canonical)
}

fn event_loop() -> Result<EventLoop<()>, Failure> {
    EventLoop::new().map_err(|_| Failure::System(NO_DISPLAY.into()))
}

/// Opens another mod in a new process, since a process can create its event loop only once.
fn restart(folder: &Path, user: &UserFiles, started_in: &Path) -> Result<(), Failure> {
    let started = env::current_exe().and_then(|editor| {
        let mut command = Command::new(editor);
        command.current_dir(started_in).arg("--mod").arg(folder).arg("--home").arg(&user.home);
        #[cfg(unix)]
        return Err(std::os::unix::process::CommandExt::exec(&mut command));
        #[cfg(not(unix))]
        command.spawn().map(drop)
    });
    started.map_err(|cause| system("the editor can't start itself again", cause))
}

fn usage(cause: String) -> Failure {
    Failure::Usage(format!("--mod: {cause}"))
}

fn system(what: &str, cause: io::Error) -> Failure {
    Failure::System(format!("{what}: {cause}"))
}
