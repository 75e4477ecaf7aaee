## Every menu

menu-back = Back
menu-leaf = { $leaf } / { $leaves }
menu-hint-keys = Arrows move · Enter chooses · Esc goes back
menu-hint-pad = A chooses · B goes back

## Title

title-motto = Nerve pays. Hiding loses.
title-continue = Continue ({ $time })
title-play = Play
title-trials = Trials
title-scores = Scores
title-replays = Replays
title-codex = Codex
title-settings = Settings
title-mods = Mods
title-quit = Quit
profile-nameless = Wanderer

## A new run

setup-heading = A new run
setup-signature = Signature artifact
setup-mode = Mode
setup-arena = Arena
setup-danger = Danger
setup-tier =
    { $tier ->
        [0] { $open ->
            [0] Win to raise it
           *[other] None
        }
       *[other] Tier { $tier }, score +{ $bonus }%
    }
setup-seed = Seed
setup-any-seed = At random
setup-daily = Daily
setup-daily-about = One hero and one seed for everyone on { $date }. It changes at midnight UTC.
setup-best = Your best: { $score }
setup-start = Start
setup-unlock = Unlock { $name } · { $gold } gold
setup-locked = { $name } costs { $gold } gold
trials-finished = Finished

## Scores and replays

scores-ordinary = Ordinary
scores-modded = Modded
scores-helped = Helped
scores-lifetime = Lifetime
scores-table = Table { $leaf } of { $leaves }
scores-empty = No runs here yet.
scores-watch = Watch ›
board-mode =
    { $tier ->
        [0] { $mode } · { $hero }
       *[other] { $mode } · { $hero } · tier { $tier }
    }
board-endless = Endless · { board-mode }
board-daily = Daily · { $date }
board-trial = Trial · { $trial }
outcome-running = Ended
outcome-dead = Fell
outcome-victory = Victory
lifetime-totals = IN ALL
lifetime-runs = Runs
lifetime-wins = Wins
lifetime-time = Time played
lifetime-hours = { $hours } h { $minutes } min
lifetime-gold = Gold banked
lifetime-favourites = RUNS ENDED WITH
replays-empty = Every run that you finish is recorded here.
replays-folder = To watch a friend's run, put its file in { $folder }
watch-time = { $now } / { $length }
watch-play = Play
watch-pause = Pause
watch-leave = Leave

## Codex

codex-artifacts = Artifacts
codex-combos = Combos
codex-monsters = Monsters
codex-blessings = Blessings
codex-items = Items
codex-kind =
    { $kind ->
        [combo] COMBO
        [rare] RARE ATTACK
        [passive] PASSIVE
       *[attack] ATTACK
    } · LEVELS 1 → { $levels }
codex-monster = MONSTER · FROM { $time }
codex-boss = BOSS · AT { $time }
codex-item =
    { $gold ->
        [0] FOUND ON THE GROUND
       *[other] SOLD FOR { $gold } GOLD
    }

## Settings

settings-general = General
settings-picture = Picture
settings-sound = Sound
settings-controls = Controls
settings-help = Each change applies at once, and is kept.
setting-on = On
setting-off = Off
setting-language = Language
setting-language-help = The language of all text.
setting-ui_scale = Interface size
setting-ui_scale-help = How much of the screen the HUD and the menus take.
setting-potion_threshold = Drink a potion below
setting-potion_threshold-help = A healing potion in your bag is drunk by itself when your HP fall below this. At 0% it waits for you.
setting-swap_sticks = Swap the sticks
setting-swap_sticks-help = Move with a pad's right stick, and aim with its left.
setting-full_screen = Full screen
setting-full_screen-help = Fill the display, without a border.
setting-frame_cap = Frame rate
setting-frame_cap-help = A cap below your display's rate saves power. The game runs at the same speed at any rate.
setting-frames =
    { $frames ->
        [0] Display's (vsync)
       *[other] At most { $frames }
    }
setting-quality = Quality
setting-quality-help = Low runs without a graphics card. High has bloom, smooth edges and soft shadows.
setting-level =
    { $level ->
        [low] Low
        [medium] Medium
        [high] High
       *[other] Automatic
    }
setting-shake = Screen shake
setting-shake-help = How hard the camera shakes at heavy blows.
setting-flashes = Flashes
setting-flashes-help = Whether monsters and the screen light up at a hit.
setting-damage_numbers = Damage numbers
setting-damage_numbers-help = Whether your hits show what they dealt.
setting-effect_opacity = Your effects' opacity
setting-effect_opacity-help = Fade your own attacks. Danger is always drawn in full.
setting-scanlines = CRT scanlines
setting-scanlines-help = The look of an old television.
setting-master_volume = All sound
setting-master_volume-help = The volume of everything.
setting-music_volume = Music
setting-music_volume-help = The volume of the music.
setting-effects_volume = Effects
setting-effects_volume-help = The volume of the fight, warnings included.
setting-interface_volume = Interface
setting-interface_volume-help = The volume of the menus.
settings-key = KEY
settings-other-key = OTHER KEY
settings-button = PAD
settings-press = Press one…
settings-reset = Reset all controls
settings-controls-help = Choose a box, then press the key or button for it. With the mouse alone, hold the right button to walk, and click to dodge. Holding the left button aims.
control-up = Up
control-down = Down
control-left = Left
control-right = Right
control-dodge = Dodge
control-item1 = First item
control-item2 = Second item
control-item3 = Third item
control-pause = Pause
control-choose = Take a card
control-reroll = Reroll
control-banish = Banish
control-skip = Skip
control-card1 = First card
control-card2 = Second card
control-card3 = Third card
control-card4 = Fourth card
control-card5 = Fifth card

## Typing

entry-name = Your name
entry-name-help = It goes on your scores and replays. Type it, or use the keys below.
entry-seed = Seed
entry-seed-help = The same seed gives the same arena, monsters and cards. Leave it empty for one at random.
entry-shift = Shift
entry-script = ABC / 한글
entry-space = Space
entry-erase = Erase
entry-done = Done
entry-cancel = Cancel

## Mods and the sandbox

mods-empty = No mods yet. A mod is a folder of new or changed artifacts, monsters, models, sounds and text.
mods-folder = Put each mod's folder in { $folder }
mods-pending = Going back restarts the game with these mods.
sandbox-heading = SANDBOX · F1
sandbox-artifact = Artifact
sandbox-grant = Grant a level
sandbox-disarm = Clear the build
sandbox-monster = Monster
sandbox-count = Count
sandbox-spawn = Spawn
sandbox-dummies = Spawn dummies
sandbox-clear = Clear monsters
sandbox-skip = Skip a minute
sandbox-invulnerable = Invulnerable
sandbox-spawning = Spawners
sandbox-shapes = Hit shapes
sandbox-heal = Heal
sandbox-close = Close
status-faults = The saved files have faults. The last good content keeps running.
status-reloaded = Reloaded
status-needs-restart = Scenes, layouts and shaders need a restart

## Notices

notice-close = Close
notice-more = … and { $count } more. The check command lists them all.
notice-tutorial = New to the forest?
notice-tutorial-body = In two minutes you can learn to move, to choose, and to make a perfect dodge. The tutorial also waits under Trials.
notice-accept = Play the tutorial
notice-skip = Skip
notice-crash = The game ran into a fault
notice-crash-body = Sorry about that. It left a report in this folder. Send the folder with a bug report, and the fault can be found.
notice-refusal = That can't be done
notice-refusal-body = This is why:
notice-broken-data = The game's data has faults
notice-broken-data-body = No run can start. Mend the files and save them, and the game starts again by itself.
notice-broken-mods = A mod has faults
notice-broken-mods-body = The game has started without its mods. Mend the files, or switch the mod off under Mods.
notice-broken-arena = An arena has faults
notice-broken-arena-body = It is left out until it is mended.
notice-damaged = A file is damaged
notice-damaged-body = It can't be opened, and has been left as it is.
notice-set-aside = A file was damaged
notice-set-aside-body = It has been kept under another name, and the game has started afresh in its place.
notice-restored = A file was damaged
notice-restored-body = It has been kept under another name, and its last good copy is in use.
notice-newer = A file is from a newer game
notice-newer-body = It has been left as it is. Update the game to open it.
notice-other-rules = This replay has other rules
notice-other-rules-body = Its results still stand, but only the version of the game that recorded it can play it.
notice-unreadable = A file can't be read
notice-unreadable-body = It has been left as it is.
notice-unwritable = The game can't save
notice-unwritable-body = What was saved before is safe. Check that this folder can be written to.
notice-disk-full = The disk is full
notice-disk-full-body = What was saved before is safe. Make some room, and the game will save again.
notice-busy = A file is in use
notice-busy-body = Another copy of the game has it open.
