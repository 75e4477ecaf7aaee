## Mods and the sandbox

mods-empty = No mods yet. A mod is a folder or a zip of new or changed artifacts, monsters, models, sounds and text.
mods-folder = Put each mod's folder or zip in { $folder }
mods-pending = Going back restarts the game with these mods.
mods-order = Order
mods-order-note = Mods load from the top down, and a later one wins. Left and right move a mod, but never above one that it needs.
mods-version = Version
mods-author = Author
mods-needs = Needs
mods-file = File
mods-no-description = This mod has no description.
mods-needs-its-font = Switch the mod on to read its description, which needs its own font.
mods-cant-load = Can't load
mods-need-not-installed = It needs { $mod }, which isn't installed.
mods-need-switched-off = It needs { $mod }, which is switched off.
mods-need-circular = It needs { $mod }, which in turn needs it. Neither can load first.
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
status-needs-restart = Scenes, layouts, fonts and shaders need a restart
