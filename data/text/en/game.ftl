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
unit-all = all

## HUD

hud-hint =
    Move with { $move }. Your artifacts attack by themselves.
    Press { $dodge } just as a red shape fills: a perfect dodge multiplies your score.
hud-stick = the stick
hud-score = SCORE
hud-draining = SCORE · DRAINING
hud-multiplier = ×{ $value }
hud-no-focus = Perfect dodges give Focus
hud-focus = Focus multiplies score
hud-next-boss = Next boss { $time }
hud-next-final-boss = Final boss { $time }
hud-final-boss = The final boss
hud-trade = Trade
hud-talk = Talk to { $name }
hud-character-comes = { $name } has come. Look at the map.
hud-character-leaves = { $name } has left.
hud-feat = Feat earned
hud-night = Losing HP: the night
hud-max-hp-fell = Your max HP fell
hud-effect =
    { $name }{ $stacks ->
        [1] {""}
       *[other] {" "}×{ $stacks }
    }{ $seconds ->
        [0] {""}
       *[other] {" "}· { $seconds } s
    }
hud-harmful-effect = Losing HP: { hud-effect }
hud-hp =
    { $shield ->
        [0] { $hp } / { $max }
       *[other] { $hp } / { $max }  +{ $shield }
    }
hud-ready = Ready
hud-no-mana = Not enough mana to dodge
hud-no-steps = Catch your breath
hud-steps = Steps
hud-stock = Stock
heroes-alchemist-hud-stock = Flasks
hud-spares = Spare
hud-more = +{ $count }
hud-fallen = Your run ends here
hud-triumph = The { $boss } has fallen
hud-combo = Combo! { $combo }
hud-revived = { $name } brings you back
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
hud-finale = The last battle: the { $boss } is coming
hud-wave = A new wave: { $monster }
hud-tide-rising = The tide is rising: leave the fords
hud-tide-out = The tide is out, and the fords are open
hud-secret-found = You found a secret: { $site }
hud-site-ready = { $site }: your reward is waiting
hud-site-bonus = SITES

## Sites

site-use = Use it
site-come-closer = Come closer
site-claim = Claim your reward
site-pay = Pay { $gold } gold
site-wake-guards = Wake its guards
site-too-poor = It costs { $gold } gold, and you have { $have }
site-no-boss = No boss can be called now
site-enter-ring = { $charge } · Stand in its ring
site-needs-crowd = { $charge } · Needs more monsters near
site-charging = { $charge } · Stay in its ring
site-dodges = Perfect dodges in its ring: { $have }/{ $need }
site-guards-left = Guards left: { $left }
site-recharging = Ready again in { $time }
site-gives-upgrade = An upgrade
site-gives-mutation = A mutation
site-gives-blessing = A blessing
site-gives-hp = HP { $value }
site-gives-score = All points { $value }
site-gives-map = The sites appear on the map
site-gives-secret = The secret appears on the map
site-gives-curse = The horde grows stronger
site-gives-boss = The next boss comes at once, for ×{ $value } points

## Cards

cards-opening = Choose your first artifact
cards-level-up = Level up!
cards-banishing = Banish which card?
cards-reroll = Reroll ({ $left })
cards-banish = Banish ({ $left })
cards-skip = Skip
cards-chest = A chest: choose an upgrade
cards-blessing = Choose a blessing
cards-mutation = Choose a mutation
cards-shop = The merchant · you have { $gold } gold
cards-ending = The { $arena } is safe. You scored { $score }.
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
card-affects = Affects these of yours
card-affects-none = Affects none of your artifacts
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
card-mutation =
    { $rarity ->
        [epic] EPIC MUTATION
        [rare] RARE MUTATION
       *[common] MUTATION
    }
card-tag =
    { $held ->
        [0] { $tag }
       *[other] { $tag } · { $held } held
    }
card-mastery = MASTERY
card-mastery-of = Changes your
card-either = OR
card-rules-out =
    { $rivals ->
        [1] Rules out { $mastery }
       *[other] Rules out its other masteries
    }
card-mastery-lost = Its parts' masteries are lost
card-gain-kind =
    { $most ->
        [0] TRAINING { $nth }
       *[other] TRAINING { $nth } / { $most }
    }
card-gain = { $stat } { $change }
card-gain-description = For your { $artifact } alone.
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
figure-duration = Duration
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
figure-riposte_power = Riposte damage
figure-riposte_rate = Riposte charging
figure-critical_damage = Critical damage
figure-extra_stacks = Ailment stacks
figure-lifesteal = Lifesteal
figure-damage_taken = Damage taken
figure-healing = All healing
figure-xp_gain = XP gained
figure-gold_gain = Gold gained
figure-score_gain = Points gained
figure-site_bonus = Points from sites
figure-luck = Luck
figure-extra_cards = Cards offered
figure-dodge_distance = Dodge distance
figure-dodge_window = Perfect window
figure-dodge_charges = Spare dodges
figure-extra_focus = Most Focus
figure-focus_loss = Focus lost to a hit

## Talks and contracts

talk-wares = Wares
talk-signed = One contract at a time
talk-next-contract = New contracts in { $time }
talk-restock = New wares in { $time }
talk-leaves = Leaves in { $time }
contract-time = Time
contract-reward = Reward
contract-price = Stake
contract-forfeit = If you fail
