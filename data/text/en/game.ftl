# A definition's own text is in its file. To translate it, add messages named
# <kind>-<id>-<field>, such as artifacts-shark_shot-name. A description quotes
# its live values as { $damage }.

language-name = English

## Numbers

thousands-separator = ,
clock = { $minutes }:{ $seconds }
level = Lv { $level }
seed = Seed { $seed }
unit-plain = { $value }
unit-metres = { $value } m
unit-seconds = { $value } s
unit-degrees = { $value }°
unit-percent = { $value }%

## HUD

hud-hint =
    Move with { $move }. Your artifacts attack by themselves.
    Press { $dodge } just as a red shape fills: a perfect dodge multiplies your score.
hud-stick = the stick
hud-score = SCORE
hud-draining = BOSS DRAINS SCORE
hud-multiplier = ×{ $value }
hud-no-focus = Perfect dodges give Focus
hud-focus = Focus multiplies score
hud-next-boss = Next boss { $time }
hud-hp =
    { $shield ->
        [0] { $hp } / { $max }
       *[other] { $hp } / { $max }  +{ $shield }
    }
hud-ready = Ready
hud-no-mana = Not enough mana to dodge
hud-perfect = PERFECT!
hud-riposte = RIPOSTE!
hud-altar-wakes = An altar is waking
hud-enraged = The bosses are enraged
hud-boss = { $boss }
hud-boss-far = { $boss }: go to its altar
hud-bounty = Slay it to claim { $bounty } points
hud-boss-defeated = { $boss } defeated   +{ $reward }
hud-unknown-boss = !
hud-gold = { $gold } gold
hud-contract = Perfect dodges to go: { $left } · { $time }
hud-stage = { $stage }/{ $stages }  { $name }
hud-objective = { $objective }
hud-bonus-objective = Bonus: { $objective }
hud-objective-done = Done
hud-objective-failed = Failed
hud-cue = NOW! Press { $dodge }
hud-contract-kept = Contract kept
hud-contract-failed = Contract failed

## Cards

cards-opening = Choose your first artifact
cards-level-up = Level up!
cards-banishing = Banish which card?
cards-reroll = Reroll ({ $left })
cards-banish = Banish ({ $left })
cards-skip = Skip
cards-chest = A chest: choose an upgrade
cards-blessing = Choose a blessing
cards-shop = The merchant · you have { $gold } gold
cards-ending = The forest is safe. You scored { $score }.
cards-leave = Leave
cards-sell = Sell { $item } (+{ $gold })
card-new =
    { $kind ->
        [combo] COMBO
        [rare] NEW RARE ATTACK
        [passive] NEW PASSIVE
       *[attack] NEW ATTACK
    }
card-upgrade = LEVEL { $from } → { $to }
card-was = { $from } →
card-change = { $from } → { $to }
card-recipe = Toward { $combo }
card-other-recipe = or { $combo }
card-made-from = Made from
card-progress = { $have }/{ $need }
card-gift = GIFT
card-heal = Forest Fruit
card-heal-description = Restores { $heal }% of your HP.
card-gold = Gold
card-gold-description = { $gold } gold.
card-score = Glory
card-score-description = { $score } points, times your multiplier.
card-blessing = BLESSING
card-ware = FOR SALE
card-no-room = BAG FULL
card-signed = SIGNED
card-contract = Contract
card-contract-description = Make { $dodges } perfect dodges in { $seconds } seconds, for { $reward } gold and an upgrade.
card-victory = VICTORY
card-finish = Finish
card-finish-description = End the run here, and see your results.
card-keep_going = Keep Going
card-keep_going-description = The bosses return, the horde quickens, and in the end the night wins.

figure-damage = Damage
figure-score = Score
figure-shield = Shield
figure-heal = Healing
figure-push = Knock-back
figure-pull = Pull
figure-count = Count
figure-radius = Radius
figure-pierce = Pierce
figure-range = Range
figure-angle = Arc
figure-distance = Orbit
figure-duration = Lasts
figure-hits = Strikes
figure-period = Every
figure-effect_duration = Effect lasts
figure-max_hp = Max HP
figure-regeneration = HP a second
figure-max_mana = Max mana
figure-mana_regeneration = Mana a second
figure-speed = Move speed
figure-pickup_radius = Pickup range
figure-critical_chance = Critical chance
figure-evasion = Evasion
figure-defence = Defence
figure-power = All damage
figure-dodge_cost = Dodge cost

## Pause

pause-heading = Paused
pause-resume = Resume
pause-restart = Start again
pause-settings = Settings
pause-codex = Codex
pause-sandbox = Sandbox
pause-give_up = End the run
pause-title = Save and quit
pause-unarmed = None yet
pause-build = YOUR ARTIFACTS
pause-stats = YOUR HERO
pause-log = SO FAR
log-boss-spawn = { $boss } rose
log-boss-defeat = { $boss } fell
log-combo = { $combo } made

## Results

results-heading = The run so far
results-killed-by = Slain by the { $monster }
results-run = THE RUN
results-time = Time
results-level = Level
results-kills = Monsters slain
results-bosses = Bosses slain
results-perfect = Perfect dodges
results-dodges = { $perfect } of { $all }
results-score = SCORE
results-from-kills = Kills
results-from-focus = Focus multiplier
results-from-bosses = Bosses
results-lost = Lost to bosses
results-gained = +{ $points }
results-taken = −{ $points }
results-damage = DAMAGE DEALT
results-again = Play again
results-watch = Watch the replay
results-title = Title
results-victory = Victory
results-poisoned = Overcome by poison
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
results-modded = Kept with the modded runs
results-helped = Kept with the helped runs
results-bonuses = Bonus objectives: { $done } of { $all }
results-banked = { $gold } gold banked
results-tier = Danger tier { $tier } is open

## Arenas

scenes-forest-name = Forest
scenes-swamp-name = Swamp
