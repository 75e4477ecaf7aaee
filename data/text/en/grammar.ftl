# The words for what a definition does. A card is narrow, so each is about 30 letters at most.

## Tags. One without a message is shown as it is written. A dot in a tag is `_` here.

tag-burn = Burn
tag-poison = Poison
tag-frost = Frost
tag-shock = Shock
tag-companion = Companion
tag-shield = Shield
tag-riposte = Riposte
tag-burning = burning
tag-poisoned = poisoned
tag-slowed = slowed
tag-stunned = stunned
tag-coiled = coiled
tag-ranged = ranged
tag-ooze = ooze
tag-plant = plant
tag-stone = stone
tag-aberration = aberrant
list-and = { $first } and { $second }
list-or = { $first } or { $second }

## When an attack fires

when-timer = Every { $period }
when-hit = Where it hits
when-kill = Where it kills
when-during = Every { $period } while it lasts
when-end = Where it ends
when-dodge = On a dodge
when-dodging = All through a dodge
when-perfect_dodge = On a perfect dodge
when-full_gauge = At a full gauge
when-start = At once
when-always = At all times
when-dodge_end = As a dodge ends
when-riposte = On a riposte
when-dodged_blow = Per blow dodged perfectly
when-dodged_shot = Per shot dodged perfectly
when-grab = On a grab
when-hurt = When you are hit
when-evade = When you evade a hit
when-shield_break = When your shield breaks
when-about_to_die = When you would die
when-any_hit = On any hit of yours
when-critical_hit = On a critical hit
when-any_kill = On any kill
when-level_up = On a new level
when-pickup = On picking up an item
when-orb = On collecting orbs

## Conditions, by their keys

if-tags = while you are { $value }
if-unless = unless you are { $value }
if-hp_below = at { $value } HP or less
if-hp_above = at { $value } HP or more
if-shielded =
    { $value ->
        [no] while you have no shield
       *[yes] while you have a shield
    }
if-moving =
    { $value ->
        [no] while you stand still
       *[yes] while you move
    }
if-still_for = after standing still for { $value }
if-min_focus = with { $value } Focus or more
if-max_focus = with { $value } Focus or less
if-min_gold = with { $value } gold or more
if-boss_alive =
    { $value ->
        [no] while no boss lives
       *[yes] while a boss lives
    }
if-after = from { $value } on
if-before = until { $value }
if-source_tags = for { $value } attacks
if-victim_tags = on { $value } monsters
if-victim_hp_below = on monsters under { $value } HP
if-victim_hp_above = on monsters over { $value } HP
if-victim_is_elite =
    { $value ->
        [no] not on bosses or elites
       *[yes] on bosses and elites
    }
if-victim_faces_away =
    { $value ->
        [no] on monsters that face you
       *[yes] on monsters that face away
    }
if-within = on monsters within { $value }
if-beyond = on monsters beyond { $value }

## What a value scales by

per-focus = per stack of Focus
per-missing_hp = per 1% of HP missing
per-shield = per shield point
per-gold = per gold held
per-level = per level of yours
per-stillness = per second stood still
per-nearby = per monster near
per-companions = per companion
per-ailments = per ailment on it
per-stacks = per stack of { $name }
per-stat = per 1 of { $name }
per-at-most = { $per }, up to { $most }

## Outcomes that have no number

does-spreads_ailments = Spreads its ailments
does-clears_focus = You lose all Focus
does-resets_timers = Resets artifacts' timers
does-readies_riposte = Readies the riposte
does-summons = Raises monsters
does-casts = Fires { $name }
does-drops = Drops { $name }

## Figures that are named after what they belong to

term-dose = { $name } damage/s
term-effect_duration = { $name } lasts
term-respawn = Returns after
term-refill = One refills in
term-shield = Shield, up to
