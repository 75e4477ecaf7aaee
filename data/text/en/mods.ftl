## Mods and the sandbox

mods-empty = No mods yet. A mod is a folder of new or changed artifacts, monsters, models, sounds and text.
mods-folder = Put each mod's folder in { $folder }
mods-pending = Going back restarts the game with these mods.
mods-warnings = Warnings
mods-warning-count = { $count ->
    [one] 1 warning
   *[other] { $count } warnings
}
sandbox-heading = SANDBOX · F1
sandbox-artifact = Artifact
sandbox-grant = Grant a level
sandbox-disarm = Clear the build
sandbox-mastery = Mastery
sandbox-mutation = Mutation
sandbox-master = Give the mastery
sandbox-mutate = Give the mutation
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
status-has-warnings = Reloaded, with warnings: see Mods on the title screen
status-needs-restart = Scenes, layouts and shaders need a restart
