## Every menu

menu-back = Back
menu-leaf = { $leaf } / { $leaves }
menu-fraction = { $have } / { $all }
menu-hint-keys = Arrows move · Enter chooses · Esc goes back
menu-hint-pad = A chooses · B goes back

## Title

title-motto = Nerve pays. Hiding loses.
title-continue = Continue ({ $time })
title-saves = Saved runs ({ $count })
title-play = Play
title-trials = Trials
title-scores = Scores
title-replays = Replays
title-feats = Feats
title-codex = Codex
title-settings = Settings
title-mods = Mods
title-credits = Credits
title-quit = Quit
profile-nameless = Wanderer

## Credits

credits-game = A GAME BY
credits-game-names = The Project GV contributors
credits-art = ART, MUSIC AND SOUND
credits-art-names = The project's own scripts, with Blender and NumPy
credits-engine = ENGINE
credits-engine-names = Fyrox
credits-libraries = LIBRARIES
credits-libraries-names = Rapier, glam, Kira, Symphonia, Fluent, GilRs, Serde, Rayon and many more Rust crates
credits-fonts = FONTS
credits-fonts-names = Noto Sans and Noto Sans KR
credits-licence = LICENCE
credits-licence-names = Open source, under the MIT licence. Those of the libraries and fonts are in THIRD-PARTY-NOTICES.txt.
credits-thanks = Thank you for playing!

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
setup-tiers = What each tier adds to the monsters
setup-tier-name = Tier { $tier }
setup-tier-usual = The usual monsters.
setup-tier-monsters = Monsters have { $changes }.
setup-tier-hp = HP { $change }%
setup-tier-numbers = numbers { $change }%
setup-tier-damage = damage { $change }%
setup-tier-speed = speed { $change }%
setup-tier-next = A win opens tier { $tier }.
setup-tier-adds = A win opens tier { $tier }: { $changes }.
setup-goal = To win, defeat the { $boss }, which rises at { $time }.
setup-no-goal = No boss ends the run here. Last as long as you can.
setup-modded-gold = { $gold } (modded)
status-locked = Not unlocked yet, so this is a helped run
setup-seed = Seed
setup-any-seed = At random
setup-daily = Daily
setup-daily-about = One hero and one seed for everyone on { $date }. It changes at midnight UTC.
setup-best = Your best: { $score }
setup-start = Start
setup-unlock = Unlock { $name } · { $gold } gold
setup-locked = { $name } costs { $gold } gold
setup-needs-feat = { $name } needs the feat “{ $feat }”
setup-outfit = Outfit { $nth } / { $all }
setup-own-look = Everyday clothes
trials-finished = Finished

## Suspended runs

saves-heading = Saved runs
saves-hint = Choose a run to continue it. The one that was saved last comes first.
saves-empty =
    No run is waiting.
    Choose Save and quit in the pause menu to keep one for later.
saves-drop = Drop
saves-summary = { $board } · { $time }

## Scores and replays

scores-ordinary = Ordinary
scores-modded = Modded
scores-helped = Helped
scores-assisted = Assisted
scores-older-rules = Old rules ({ $version })
scores-lifetime = Lifetime
scores-lifetime-modded = Mod lifetime
scores-table = Table { $leaf } of { $leaves }
scores-empty = No runs here yet.
scores-watch = Watch ›
board-mode =
    { $tier ->
        [0] { $mode } · { $hero }
       *[other] { $mode } · { $hero } · tier { $tier }
    }
board-endless = Endless · { board-mode }
board-arena = { $board } · { $arena }
board-daily = Daily · { $date }
board-trial = Trial · { $trial }
outcome-running = Ended
outcome-dead = Fell
outcome-failed = Failed
outcome-victory = Victory
lifetime-totals = IN ALL
lifetime-runs = Runs
lifetime-wins = Wins
lifetime-time = Time played
lifetime-hours = { $hours } h { $minutes } min
lifetime-gold = Gold banked
lifetime-feats = Feats earned
lifetime-score = Best score
lifetime-level = Highest level
lifetime-streak = Longest perfect streak
lifetime-sites = Sites used
lifetime-contracts = Contracts kept
lifetime-favourites = RUNS ENDED WITH
replays-empty = Every run that you finish is recorded here.
replays-folder = To watch a friend's run, put its file in { $folder }
watch-time = { $now } / { $length }
watch-play = Play
watch-pause = Pause
watch-leave = Leave

## Feats

feats-journey = Journey
feats-nerve = Nerve
feats-hunt = Hunt
feats-builds = Builds
feats-heroes = Heroes
feats-world = World
feats-earned = Earned
feats-opens =
    { $kind ->
        [heroes] OPENS A HERO
        [arenas] OPENS AN ARENA
        [outfits] OPENS AN OUTFIT
       *[mutations] OPENS A MUTATION
    }
feats-prize =
    { $others ->
        [0] { $name }
       *[other] { $name } +{ $others }
    }

## Unlocks

reveal-heading =
    { $kind ->
        [heroes] A new hero!
        [arenas] A new arena!
        [outfits] A new outfit!
       *[mutations] A new mutation!
    }
reveal-mutations = { $count } new mutations to find!
reveal-arena = ARENA
reveal-outfit = OUTFIT · { $hero }
reveal-where =
    { $kind ->
        [mutations] From now on, chests, shrines and elites may offer it.
       *[other] Yours to choose when you set up a run.
    }
reveal-for-sale = Now on sale for { $gold } gold when you set up a run.
reveal-cause = OPENED BY THE FEAT
reveal-by-feat = Feat: { $feat }
reveal-continue = Continue
reveal-skip = Skip the rest

## Codex

codex-artifacts = Artifacts
codex-combos = Combos
codex-monsters = Monsters
codex-blessings = Blessings
codex-items = Items
codex-mutations = Mutations
codex-masteries = Masteries
codex-heroes = Heroes
codex-sites = Sites
codex-characters = People
codex-contracts = Contracts
codex-mastery = MASTERY · { $artifact }
codex-hero = HERO
codex-kind =
    { $kind ->
        [combo] COMBO
        [rare] RARE ATTACK
        [passive] PASSIVE
       *[attack] ATTACK
    } · LEVELS 1 → { $levels }
codex-monster = MONSTER · FROM { $time }
codex-boss = BOSS · AT { $time }
codex-final-boss = FINAL BOSS · AT { $time }
codex-site = SITE
codex-secret = SECRET SITE
codex-trap = TRAP
codex-found-in = Found in
codex-everywhere = Every arena
codex-nowhere = No arena
codex-rushes = Pushes through the crowd to reach you
codex-keeps-distance = Keeps its distance
codex-flies = Flies over walls, water and traps
codex-burrows = Burrows, and can't be hurt underground
codex-flanks = Comes round from the sides
codex-steals = Steals orbs and runs
codex-guards = Blocks { $share } of damage from the front
codex-phase = Phase { $phase } begins at { $share } HP
codex-recharge = Ready again after
codex-use-interact = When you use it
codex-use-pay = For { $amount } gold
codex-use-stand = After { $amount } s in its ring
codex-use-dodges = After { $amount } perfect dodges in its ring
codex-use-guards = When its { $amount } guards are beaten
codex-trap-damage = Share of your max HP
codex-trap-monster-damage = Share of a monster's
codex-character = CHARACTER
codex-contract = CONTRACT
codex-place = Place
codex-at-start = Near your start
codex-at-altar = At a beaten boss's altar
codex-at-site = Beside the { $site }
codex-hours = Hours
codex-hours-between = { $from } to { $until }
codex-hours-from = From { $from }
codex-hours-any = All day and night
codex-heard = { $have } of { $all } answers heard
codex-offered-by = Offered by
codex-unknown = ???
codex-hint-feat = Not met yet. The feat “{ $feat }” opens it.
codex-hint-gold = Not met yet. Unlock it for { $gold } gold when you set up a run.
codex-hint-artifact = Not met yet. It may be offered when you level up.
codex-hint-rare = Not met yet. Now and then it is offered when you level up.
codex-hint-combo = Not met yet. Hold the artifacts of its recipe at these levels, and it is offered.
codex-hint-mastery = Not met yet. It is offered once its artifact is at the top level.
codex-hint-mutation = Not met yet. Chests, shrines, elites and the merchant offer mutations.
codex-hint-blessing = Not met yet. Beat a boss, and blessings are offered.
codex-hint-ware = Not met yet. The merchant may have it, at a beaten boss's altar.
codex-hint-item = Not met yet. Look for it on the ground.
codex-hint-monster = Not met yet. Last long enough in its arena, and it will find you.
codex-hint-boss = Not met yet. It rises at an altar when its time comes.
codex-hint-site = Not found yet. Walk the map: sites lie in other places in each run.
codex-hint-secret = Not found yet. It shows itself only to a hero who comes close.
codex-hint-trap = Not met yet. Watch where you step.
codex-hint-character = Not met yet. Be in the right place at the right hour, and talk.
codex-hint-contract = Not offered yet. Ask again as the run goes on, since the offers change.
codex-hint-answer = Not heard yet. Some keywords come up only after other answers, in one arena or late in a run.
codex-life-met = Runs met in: { $count }
codex-life-kills = Slain: { $count }
codex-life-flawless = Flawless: { $count }
codex-life-deaths = Deaths to it: { $count }
codex-life-held = Runs held: { $count }
codex-life-damage = Damage dealt: { $count }
codex-life-runs = Runs: { $count }
codex-life-wins = Wins: { $count }
codex-life-perfect = Perfect dodges: { $count }
codex-life-uses = Used: { $count }
codex-life-kept = Kept: { $count }
codex-item =
    { $gold ->
        [0] FOUND ON THE GROUND
       *[other] SOLD FOR { $gold } GOLD
    }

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
notice-mod-warnings = A mod needs a look
notice-mod-warnings-body = The game plays on with its mods, but these parts may not work as their authors meant.
notice-broken-arena = An arena has faults
notice-broken-arena-body = It is left out until it is mended.
notice-bad-settings = Some settings can't be used
notice-bad-settings-body = These lines are passed over. All your other settings are in use.
notice-edit-not-taken = This run keeps its content
notice-edit-not-taken-body = It can't take in the saved files, so it goes on as it was. The next run will have them.
notice-ended-early = The run ended sooner
notice-ended-early-body = The bot's run was over before the time that you asked for.
notice-ended-early-time = It ended at { $time }.
notice-damaged = A file is damaged
notice-damaged-body = It can't be opened, and has been left as it is.
notice-set-aside = A file was damaged
notice-set-aside-body = It has been kept under another name, and the game has started afresh in its place.
notice-restored = A file was damaged
notice-restored-body = It has been kept under another name, and its last good copy is in use.
notice-newer = A file is from a newer game
notice-newer-body = It has been left as it is. Update the game to open it.
notice-unreadable = A file can't be read
notice-unreadable-body = It has been left as it is.
notice-unwritable = The game can't save
notice-unwritable-body = What was saved before is safe. Check that this folder can be written to.
notice-disk-full = The disk is full
notice-disk-full-body = What was saved before is safe. Make some room, and the game will save again.
notice-busy = A file is in use
notice-busy-body = Another copy of the game has it open.

## Questions

question-restart = Start again?
question-restart-body = This run ends here, and can't be continued. Its score is entered as it stands.
question-restart-no = Keep this run
question-restart-yes = Start again
question-end-run = End the run?
question-end-run-body = Its score is entered as it stands, and it can't be continued. To come back to it later, choose Save and quit.
question-end-run-no = Keep this run
question-end-run-yes = End the run
question-drop-run = Drop this run?
question-drop-run-body = It leaves the list with no score entered and no gold banked. To keep those, continue it and then end it.
question-drop-run-no = Keep this run
question-drop-run-yes = Drop it
question-reset-controls = Reset the controls?
question-reset-controls-body = Every key and button that you have changed goes back to its default.
question-reset-controls-no = Keep mine
question-reset-controls-yes = Reset them
question-sandbox = Change this run?
question-sandbox-body = It becomes a helped run, which banks no gold and opens no tier. Its replay stops here.
question-sandbox-no = Leave it as it is
question-sandbox-yes = Change it

## Pause

pause-heading = Paused
pause-resume = Resume
pause-restart = Start again
pause-settings = Settings
pause-codex = Codex
pause-feats = Feats
pause-sandbox = Sandbox
pause-give_up = End the run
pause-title = Save and quit
pause-unarmed = None yet
pause-build = YOUR ARTIFACTS
pause-map = Map
pause-artifacts = Artifacts
pause-mutations = Mutations
pause-blessings = Blessings
pause-stats = YOUR HERO
pause-log = SO FAR
log-boss-spawn = { $boss } rose
log-boss-defeat = { $boss } fell
log-combo = { $combo } made
log-site = { $site } used

## Results

results-heading = The run so far
results-ended = You ended the run
results-fell = You fell
results-killed-by = Slain by the { $monster }
results-run = THE RUN
results-time = Time
results-level = Level
results-kills = Monsters slain
results-bosses = Bosses slain
results-bosses-beaten = { $have } of { $all } bosses beaten
results-perfect = Perfect dodges
results-dodges = { $perfect } of { $all }
results-score = SCORE
results-from-kills = Kills
results-from-focus = Focus multiplier
results-from-bosses = Bosses
results-lost = Lost to bosses
results-site-bonus = Site bonus, included
results-gained = +{ $points }
results-taken = −{ $points }
results-damage = DAMAGE DEALT
results-other-damage = All the rest
results-again = Play again
results-retry = Try again
results-retry-from = Retry from { $time }
results-retry-caveat = The run then counts as helped
results-retry-helped = Retry from { $time } (helped)
results-setup = Change setup
results-real-run = Start a real run
results-watch = Watch the replay
results-title = Title
results-victory = Victory
results-killed-by-effect = Overcome by { $effect }
results-killed-by-trap = Caught by the { $trap }
results-night = Taken by the night
results-kills-heading = SLAIN
results-chart = SCORE OVER TIME
results-won-with = Won with
results-totem-fell = The totem has fallen
results-out-of-time = Out of time
results-rank =
    { $rank ->
        [1] Your best score!
       *[other] No. { $rank } in your table
    }
results-best-try = Your best try so far
results-modded = Kept with the modded runs
results-helped = Kept with the helped runs
results-assisted = Assisted: a helped score, but feats count
results-details = Details
results-opened = OPENED
results-earned = FEATS EARNED
results-more = and { $count } more
results-no-feats = None this time. The nearest are below.
results-helped-no-feats = A helped run earns no feats and no gold.
results-nearest = NEAREST FEATS
results-feats-total = { $have } of { $all } earned
results-all-feats = Every feat is yours.
results-bonuses = Bonus objectives: { $done } of { $all }
results-banked = { $gold } gold banked
results-tier = Danger tier { $tier } is open
