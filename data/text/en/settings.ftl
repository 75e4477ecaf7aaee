## Settings

settings-general = General
settings-picture = Picture
settings-sound = Sound
settings-controls = Controls
settings-assists = Assists
settings-assists-help = With any assist on, scores go to the helped tables. Feats, unlocks and gold still count.
settings-help = Each change applies at once, and is kept.
setting-on = On
setting-off = Off
setting-language = Language
setting-language-help = The language of all text.
setting-ui_scale = Interface size
setting-ui_scale-help = How much of the screen the HUD and the menus take.
setting-minimap = Minimap
setting-minimap-help = The small map at the top left of the fight. The pause screen always has the large one.
setting-potion_threshold = Drink a potion below
setting-potion_threshold-help = A healing potion in your bag is drunk by itself when your HP fall below this. At 0% it waits for you.
setting-game_speed = Game speed
setting-game_speed-help = Slows the whole fight, so that there is more time to react.
setting-perfect_window = Perfect dodge window
setting-perfect_window-help = Widens the moment in which a dodge is perfect.
setting-damage_taken = Damage taken
setting-damage_taken-help = Softens attacks, traps and ailments.
setting-swap_sticks = Swap the sticks
setting-swap_sticks-help = Move with a pad's right stick, and aim with its left.
setting-stick_dead_zone = Stick dead zone
setting-stick_dead_zone-help = How far a stick tilts before the hero walks. Raise it if the hero creeps when you let go.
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
setting-quality-help = Automatic lowers it while your graphics card can't keep up. Low runs without a graphics card. High has bloom, smooth edges and soft shadows.
setting-level =
    { $level ->
        [low] Low
        [medium] Medium
        [high] High
       *[other] Automatic
    }
setting-level-at-most = Auto, up to { $name }
status-quality-lowered = The graphics driver can't draw this quality, so a lower one is used.
setting-shake = Screen shake
setting-shake-help = How hard the camera shakes at heavy blows.
setting-flashes = Flashes
setting-flashes-help = Whether monsters and the screen light up at a hit.
setting-damage_numbers = Damage numbers
setting-damage_numbers-help = Whether your hits show what they dealt.
setting-effect_opacity = Your effects' opacity
setting-effect_opacity-help = Fade your own attacks. Danger is always drawn in full.
setting-high_contrast = High-contrast warnings
setting-high_contrast-help = Draws where an attack will land with stripes and a thick black and white edge.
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
settings-controls-help = Choose a box to change it. Backspace empties it. With the mouse alone, hold the right button to walk, and click to dodge. Holding the left button aims.
settings-press-help = Press a key, a mouse button or a pad button. For the left mouse button, click this box again. A click elsewhere cancels.
settings-clash = { $key } was in use.
settings-swapped = “{ $control }” is now { $key }.
settings-unbound = “{ $control }” has lost it, and needs another.
control-up = Up
control-down = Down
control-left = Left
control-right = Right
control-dodge = Dodge
control-interact = Interact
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
