### English. docs/translating.md says how to make another language from this file.

language-name = English

## Everywhere

back = Back
cancel = Cancel
quit = Quit
menu = Menu
on = On
off = Off
page-of = Page { $page } of { $pages }

## Language

language = Language
language-automatic = Automatic
language-chosen = In use

## Menus


# (end of Menus)

## Play


# (end of Play)

## Replays


# (end of Replays)

## Levels

# The campaign's worlds. Ember is the world of fire and lava.
world-meadow = Meadow
world-dunes = Dunes
world-lagoon = Lagoon
world-glacier = Glacier
world-temple = Temple
world-ember = Ember
world-neon = Neon
# A level's place on the map, such as "Dunes 2".
world-place = { $world } { $number }
# A built-in level that is not on the map.
world-board = Board { $number }

# The built-in levels. A title stands under a small picture, so keep it to about 13 columns. A hint
# is shown before the start, and has 120 columns at most. A plate lies in the floor and holds a
# gate open; a key opens a door; a patrol is a guard that walks a fixed path, its beat.
level-garden = Garden
hint-garden = Steer to each fruit. Keep clear of the walls and your own tail.
level-orchard = Orchard
hint-orchard = Mind the trees. The lanes between them are clear.
# Walls shaped like [ and ].
level-brackets = Brackets
hint-brackets = Inside a bracket, turn before you reach its corner.
level-crossroads = Crossroads
hint-crossroads = Four fields that meet in the middle and at the rim.
level-courtyard = Courtyard
hint-courtyard = A yard with four gates and a well.
level-wormholes = Wormholes
hint-wormholes = Only the portals cross the wall. You come out facing the same way.
level-slalom = Slalom
hint-slalom = Down, up, down, up.
level-apartments = Apartments
hint-apartments = Six rooms; know your way out before you go in.
level-pinwheel = Pinwheel
hint-pinwheel = Everything turns one way.
level-islands = Islands
hint-islands = Portals join the islands in a ring. Take the shorter way round.
# A spiral.
level-coil = Coil
hint-coil = In is easy. Keep a lane free for out.
level-labyrinth = Labyrinth
hint-labyrinth = Every lane leads somewhere, and few are wide.
level-breadcrumbs = Breadcrumbs
hint-breadcrumbs = Follow the trail to the exit. A few crumbs have rolled off it.
level-over-the-edge = Over the Edge
hint-over-the-edge = Leave by one edge, and you come back by the opposite one.
# The board is drawn as an apple.
level-big-apple = Big Apple
hint-big-apple = Follow the rings, and mind how long they make you.
# A door key.
level-latchkey = Latchkey
hint-latchkey = A key opens the doors that show its shape.
# Room to move.
level-elbow-room = Elbow Room
hint-elbow-room = The walls are doors. Open them before you outgrow the room.
level-mirage = Mirage
hint-mirage = The valleys join over the edges. What looks near is the long way.
level-pyramid = Pyramid
hint-pyramid = Four keys to the top, and the last is in the cellar.
# Small fish.
level-minnows = Minnows
hint-minnows = The fruit swims. Aim for where it is going.
level-aquarium = Aquarium
hint-aquarium = Each key lets a tank of fruit out. Open one at a time.
# Of a river.
level-rapids = Rapids
hint-rapids = The river joins at the edges, and every catch makes you faster.
level-whale = Whale
hint-whale = In at the mouth, on to the key in the tail, and out by the blowhole.
level-crevasses = Crevasses
hint-crevasses = Eating makes your tail your head, so a fruit in a dead end is safe.
level-pendulum = Pendulum
hint-pendulum = Each fruit swaps your ends. Leave your tail where you want to go next.
level-thin-ice = Thin Ice
hint-thin-ice = Every fourth fruit sheds half of you. That skin is a wall for a while.
level-snowflake = Snowflake
hint-snowflake = Three arms are locked. Go into a dead end only if a fruit lies in it.
# Of a temple door.
level-threshold = Threshold
hint-threshold = A gate is open while you lie on its plates. Eat to reach farther.
# A gift at an altar.
level-offering = Offering
hint-offering = The plates at the start open every gate. Grow in the side rooms until you reach the last.
# The skin that a snake has shed.
level-old-skin = Old Skin
hint-old-skin = Every fourth fruit sheds your rear half. Leave that skin on the plates to hold a gate open.
level-turnstiles = Turnstiles
hint-turnstiles = Find the key. A gate opens only from the room that has its plates.
level-sanctum = Sanctum
hint-sanctum = The double gate opens only while you lie on both kinds of plate.
level-sentries = Sentries
hint-sentries = Patrols harm only your head. They walk over the rest of you.
level-carousel = Carousel
hint-carousel = Two rings of patrols turn against each other. Cross just behind one.
level-heatwave = Heatwave
hint-heatwave = Cross the wave of patrols for the key, and come back for the exit.
level-anvil = Anvil
hint-anvil = The plates inside the patrols' round open the rooms with the keys.
level-eruption = Eruption
hint-eruption = The edges close in, so start with the outer fruit.
level-duel = Duel
hint-duel = Go for the fruit that is nearer to you than to the rival.
# The motorbikes of Tron.
level-light-cycles = Light Cycles
hint-light-cycles = No tail ever moves. Wall off more room than the rivals have.
# A maze as in an arcade game.
level-arcade = Arcade
hint-arcade = Clear the maze. The patrols keep to their beats, and the edges join.
# A bank robbery.
level-heist = Heist
hint-heist = A vault that you open is open to all. Open it when you are nearest.
level-ouroboros = Ouroboros
hint-ouroboros = Go clockwise round the world for the key. It opens the middle.

# (end of Levels)

## The editor


# (end of The editor)

## Playing online


# (end of Playing online)

## Stored things


# (end of Stored things)

## The terminal

# Both are columns by rows, such as 80x24.
terminal-too-small = This board needs a terminal of { $need }, and this one is { $size }. Enlarge it, or play on a smaller board.
# A badge beside a result that is a record. At most 14 columns, like the next two.
terminal-new-best = NEW BEST
# Below that badge: the record before this one, a score or a time.
terminal-best-was = was { $best }
# Beside a result: the record, a score or a time.
terminal-best = Best { $best }
# A snake's points in the standings of a match. Abbreviate: at most 4 columns after the number.
terminal-points = { $count } pt
# Under a level on the campaign's map that cannot be played yet. At most 12 columns.
terminal-locked = locked

# (end of The terminal)

## The window

# A badge beside a score or a time that beats the record. At most 12 columns, in capitals if the script has them.
window-new-best = NEW BEST
# Below that badge. $best is the old record, such as "120" or "9.5 s". At most 14 columns.
window-was = was { $best }
# Above the record, beside a result that did not beat it. At most 12 columns, in capitals if the script has them.
window-best = BEST
# A player's points in the standings of a match. Abbreviate the unit.
window-points = { $points } pt
window-too-small = This board needs a larger window. Enlarge it, or play on a smaller board.

# (end of The window)

## The page


# (end of The page)

