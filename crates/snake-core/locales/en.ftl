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

# A noun: a recorded game. It is a title, and a state in the status line like the next three.
replay = Replay
replay-end = End
replay-paused = Paused
# The game shows how a level is won.
replay-showing = Showing
# The number from which a game's chance follows.
replay-seed = Seed
replay-seed-is = Seed { $seed }
# The game was played slower than its own speed.
replay-seed-slowed = Seed { $seed }, slowed
replay-watch-again = Watch again
# A button: play against the ghost of this game.
replay-race = Race it
replay-save-gif = Save GIF
replay-share = Share
replay-download = Download
replay-one-way = That is one way to win
# A button: now the player tries the level.
replay-your-turn = Your turn
# Three buttons, each a quarter of a phone's width.
replay-again = Again
replay-pause = Pause
replay-resume = Resume
# Tags on the snakes of a paused replay.
replay-tag = { $name } length { $length }
replay-tag-health = { $name } length { $length }, health { $health }
# Hints: keys, and then what they do. To seek is to jump back or on, and a step is one move.
replay-hint-move = Arrows move
replay-hint-seek = Arrows seek
replay-hint-step = { $one } or { $other } step
replay-hint-speed = { $one } or { $other } speed
replay-hint-gif = { $key } GIF
replay-gif-saving = Saving a GIF...
replay-gif-saved = Saved as { $file }
replay-gif-failed = The GIF was not saved: { $cause }
# It follows a colon. "snake" is the program's name.
replay-newer = format { $version } comes from a newer version of snake: update snake to open it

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

# The editor's pieces, on small tiles.
piece-fruit = Fruit
piece-exit = Exit
piece-key = Key
piece-door = Door
piece-plate = Plate
piece-gate = Gate
piece-patrol = Patrol

# Why a level cannot be played or won. "Here" and "this" mean the cell that the editor marks.
# $piece only chooses the sentence: keep the words in square brackets as they are.
flaw-no-start = There is no free cell: put an @ where the snake starts.
flaw-portal-ends = Portal { $letter } needs two ends in the picture, and has { $ends }.
flaw-portals-touch = Two portals touch: leave a cell between them.
flaw-doomed = A snake that starts here must crash: give it room to lie and to turn round.
flaw-crowded = With the level's own length, obstacles and rivals the snakes do not fit: ask for fewer.
flaw-unpaired =
    { $piece ->
        [key] This key has no door: draw one.
        [door] This door has no key: draw one.
        [plate] This plate has no gate: draw one.
       *[gate] This gate has no plate: draw one.
    }
flaw-nothing-to-reach =
    { $piece ->
        [fruit] The goal needs a fruit that a snake can reach: draw one.
       *[exit] The goal needs an exit that a snake can reach: draw one.
    }
# $most is 1000.
flaw-many-pieces = A level may have { $most } fruits, keys, doors and the like at most.
# $most is 50.
flaw-many-patrols = A level may have { $most } patrols at most.
flaw-long-beat = This patrol's beat is too long: let it come round within 5000 steps.
flaw-walled-off =
    { $piece ->
        [fruit] This fruit is walled off: open a way to it, or move it.
        [exit] This exit is walled off: open a way to it, or move it.
        [key] This key is walled off: open a way to it, or move it.
       *[plate] This plate is walled off: open a way to it, or move it.
    }
flaw-behind-own =
    { $piece ->
        [key] This key lies behind its own door: move it to the snake's side.
       *[plate] This plate lies behind its own gate: move it to the snake's side.
    }
flaw-in-circle =
    { $piece ->
        [key] This key lies behind a door or gate that cannot open without it: move it to the snake's side.
       *[plate] This plate lies behind a door or gate that cannot open without it: move it to the snake's side.
    }
# The snake is too short to lie on the plate and reach the gate.
flaw-far-gate =
    { $needed ->
        [one] This gate takes { $needed } segment from its plate, and the snake can have only { $longest }: move the plate nearer, or put more fruit before the gate.
       *[other] This gate takes { $needed } segments from its plate, and the snake can have only { $longest }: move the plate nearer, or put more fruit before the gate.
    }
flaw-in-dead-end =
    { $piece ->
        [fruit] No snake gets out of the dead end that holds this fruit: widen it.
        [key] No snake gets out of the dead end that holds this key: widen it.
       *[plate] No snake gets out of the dead end that holds this plate: widen it.
    }
flaw-no-way =
    { $piece ->
        [fruit] Every way to this fruit ends in a crash: give the snake room to turn round.
       *[exit] Every way to this exit ends in a crash: give the snake room to turn round.
    }
flaw-standing-patrol = This patrol stands in the way for ever: give it a beat, or move it.
flaw-patrol-at-start = A snake that starts here cannot escape the patrols: leave it room to dodge them.
flaw-patrols-in-way =
    { $piece ->
        [fruit] No snake gets past the patrols to this fruit: leave room to dodge them.
       *[exit] No snake gets past the patrols to this exit: leave room to dodge them.
    }
flaw-no-room =
    { $needed ->
        [one] The goal needs { $needed } point, and the snake has room for only { $most }: lower the goal, or make more room.
       *[other] The goal needs { $needed } points, and the snake has room for only { $most }: lower the goal, or make more room.
    }

# The editor's remarks on a level. A start is where a snake begins, and has a number.
remark-start-walled-off = Start { $number } is walled off, so that snake starts elsewhere.
remark-start-doomed = Start { $number } must crash, so that snake starts elsewhere.
remark-unreachable =
    { $count ->
        [one] { $count } cell cannot be reached.
       *[other] { $count } cells cannot be reached.
    }
remark-dead-ends =
    { $count ->
        [one] { $count } cell lies in a dead end.
       *[other] { $count } cells lie in dead ends.
    }
# Whether a snake can grow until it covers the whole board.
remark-fillable = Can be filled.
remark-fill-unknown = Whether a snake could fill it is not known.
remark-fill-dead-ends =
    { $count ->
        [one] Cannot be filled: it has { $count } dead end.
       *[other] Cannot be filled: it has { $count } dead ends.
    }
# Think of the board as a chessboard.
remark-fill-colours =
    { $count ->
        [one] Cannot be filled: one chequer colour has { $count } cell more.
       *[other] Cannot be filled: one chequer colour has { $count } cells more.
    }
remark-fill-narrows =
    { $count ->
        [one] Cannot be filled: narrow places leave a cell over.
       *[other] Cannot be filled: narrow places leave { $count } cells over.
    }

# (end of Levels)

## The editor

# The tools, in a narrow column: keep each to about 16 columns.
editor-wall = Wall
editor-line = Line
editor-rectangle = Rectangle
# The paint bucket.
editor-fill = Fill
# A noun: the cell where a snake begins. Its number follows.
editor-start = Start
editor-portal = Portal
# The heading of the fruit, exit, key and so on.
editor-pieces = Pieces
# Draws symmetrically. One of the next four follows it on the same row, so keep them short.
editor-mirror = Mirror
editor-mirror-off = off
editor-mirror-across = left-right
editor-mirror-down = up-down
editor-mirror-both = both
# Opens the level's details.
editor-details = Title, size, goal
editor-undo = Undo
editor-redo = Redo
# Try the level against computer snakes.
editor-play-rivals = Play rivals
editor-autopilot = Autopilot
editor-download = Download
# This and the next three are verbs, and share one row on a phone.
editor-play = Play
editor-save = Save
editor-share = Share
editor-leave = Leave

# The status line. Cell is followed by the cursor's place, such as 12,9.
editor-cell = Cell
editor-size = Size
editor-unsaved = Unsaved
editor-saved = Saved
editor-new = New level
# In place of the title of a level that has none yet.
editor-untitled = Untitled

# Hints in the status line: a key, and then what it does. Keep them short.
editor-key-stretch = Arrows stretch
editor-key-finish = Space finish
editor-key-cancel = Esc cancel
editor-key-move = Arrows or mouse move
editor-key-tools = Tab tools
# Four keys that move the cursor by a whole screen.
editor-key-leap = Home End [ ] leap
editor-key-leave = Q leave
editor-key-type = Type, or use the arrows
editor-key-back = Esc back
editor-key-arrows = Arrows move
editor-key-choose = Enter choose
editor-key-draw = Space draw
editor-key-rub-out = Space rub out
editor-key-line = Space begin a line
editor-key-corner = Space begin at a corner
editor-key-unfill = Space rub out all that is joined
editor-key-fill = Space fill with wall
editor-key-turn = Space turn this start
editor-key-start = Space put the start here
editor-key-unportal = Space remove this portal
# One end of a portal.
editor-key-portal = Space put one end here
# Makes a patrol's path longer.
editor-key-lead = Space lead this beat on
editor-key-beat = Space begin a beat
# The circle, square, triangle or diamond that pairs a key with its door.
editor-key-shape = Space next shape
editor-key-piece = Space put it here, K next piece

# A maker proves that a level can be won by winning it. That win is kept in the level's file. A
# mark is a challenge that earns the second or the third star, such as a time to beat.
editor-prove = Play and win to prove it.
editor-won-points =
    { $count ->
        [one] Won with { $count } point.
       *[other] Won with { $count } points.
    }
editor-won-time = Won in { $time }.
editor-misses-one = That win misses a mark.
editor-misses-both = That win misses both marks.
editor-win-kept = Your win is kept with the level.
editor-win-piloted = The autopilot helped, so that win is not kept.
# Play is editor-play.
editor-win-other-rules = That win is not kept: use Play, which has the level's own rivals and rules.
# $most is 100000.
editor-win-too-long = That win is too long to keep: the limit is { $most } moves.
editor-win-fewer-marks = The earlier win is kept, since it meets more marks.
editor-win-no-better = The earlier win is kept, since that one was no better.
# The level was changed by hand after its win was kept.
editor-win-stale = The game in its file no longer wins it.
editor-win-gone = The level has changed, so its win is gone.
# The row that chooses the mark for star 2 or star 3.
editor-star = Star { $number }
editor-mark-none = none
editor-mark-no-goal = Only a level with a goal gives stars.
editor-mark-no-win = Play and win to be offered marks.
editor-mark-choose = Choose a mark that your win meets.
editor-mark-met = Your win meets it.
editor-mark-missed = Your win misses it.
# A mark, such as "Within 20 seconds", and one of the five sentences above.
editor-mark-about = { $mark }. { $advice }

# The level's details. A label and its value share a narrow row.
editor-title = Title
editor-author = Author
editor-hint = Hint
editor-hint-about = A line of advice, shown before the start
editor-width = Width
editor-height = Height
editor-goal = Goal
editor-goal-none = None
editor-goal-score = A score
editor-goal-fruit = Every fruit
editor-goal-exit = The exit
editor-goal-survive = Survive
# Be the last snake alive.
editor-goal-outlast = Outlast
editor-goal-about = Play until the board is full
editor-points = Points
editor-seconds = Seconds
editor-no-number = This goal needs no number
# Of the snake at the start.
editor-length = Length
editor-theme = Theme
# The level leaves its speed, theme or the like to the player.
editor-any = any
editor-bad-size = For the size, use WxH, such as 40x30, with each side from { $least } to { $most }.
editor-bad-goal = For the goal, use a whole number from 1 to { $most }.
editor-twists = Twists
# How many twists are switched on.
editor-twists-on = { $count } on

# Answers.
editor-first-start = Every level needs start 1. The Start tool moves it.
editor-taken = That cell is taken. The Wall tool rubs out.
editor-no-letter = There is no letter left for another portal.
# In a level's file, portals and pieces are written as letters.
editor-letter-taken = A portal has that piece's letter. Remove the portal, and put it back afterwards.
editor-no-undo = There is nothing to undo.
editor-no-redo = There is nothing to redo.
# $mistake is a line, a column and what is wrong there.
editor-file-mistake = In its file: { $mistake }.
# $flaw is one of the flaw- sentences.
editor-unplayable = It cannot be played yet. { $flaw }
# With the rivals that were asked for.
editor-no-trial = It cannot be played so: { $cause }

# Saving.
editor-saved-as = Saved as { $file }.
editor-saved-in = Saved as { $file } in { $folder }.
editor-saved-unplayable = Saved, but it cannot be played yet.
# A draft is the automatic copy of unsaved work.
editor-no-draft = No draft is being kept, so save often ({ $cause }).
editor-ask-save = Save before leaving?
editor-has-changes = { $title } has changes that are not saved.
editor-discard = Discard
editor-keep-editing = Keep editing
editor-not-saved = Not saved
editor-changed-on-disk = Something else has changed { $file }.
# The system's reason, and a full stop.
editor-save-failed = { $cause }.
editor-still-here = What you drew is still here.
editor-save-as-new = Save as a new level
editor-overwrite = Overwrite
editor-try-again = Try again
editor-no-files = This program keeps no level files

# (end of The editor)

## Playing online

# The titles of the two forms, and their rows.
online-host-title = Host a game
online-join-title = Join a game
online-address = Address
online-address-about = Or paste the whole invitation
# A field: the network address on which the host waits for guests.
online-listen = Listen
online-listen-about = 0.0.0.0 is every address of this machine
# The password of a game.
online-code = Code
online-code-about = The word that lets friends in
online-name = Name
online-name-about = What the others call you
# Places for players in a game.
online-seats = Seats
online-seats-about = How many people play
online-watch = Only watch
online-watch-guest = Take no seat
online-watch-host = For the big screen in the room
# A button.
online-join = Join
online-open = Open the lobby
online-open-about = You choose the game there
# The title of the page that asks for a name.
online-who = Who is playing?
# $field is the name of a row, and $advice one of the four messages below, which end without a full stop.
online-mistake = { $field }: { $advice }.
online-bad-listen = use an IP address and a port, such as 0.0.0.0:{ $port }
online-bad-address = use a name or an IP address, and a port, such as 192.168.1.20:{ $port } or [::1]:{ $port }
online-bad-port = for the port, use a whole number from 0 to 65535
online-bad-code = use one word of up to { $most } letters and digits

online-lobby = Lobby
# A switch.
online-ready = Ready
online-start = Start now
online-nobody = Nobody has joined yet
online-change = Change the game
# Of the player's snake.
online-colour = Colour
online-remove-somebody = Remove somebody
# Adds one more to a list of names or labels.
online-list = { $list }, { $next }
# $labels is a list of the short labels below, as in "Ada: host, ready".
online-person = { $name }: { $labels }
online-is-host = host
# The delay of a guest's connection, in milliseconds.
online-ms = { $ms } ms
# Their connection is gone.
online-is-away = away
online-is-ready = ready
online-is-not-ready = not ready
# The autopilot steers for them.
online-is-piloted = pilot
online-is-cramped = screen too small
online-watchers = { $count } watching.
online-queue = In line for a seat: { $names }.
online-waiting-for = Waiting for { $names } to come back.
# More players.
online-waiting-more = Waiting for { $count } more.
online-starting = Starting in { $seconds } s.
online-next-seat = The game is full. The next free seat is yours
online-place = The game is full. You are number { $place } in line
# Two labels in the list that describes the game.
online-new-levels = A new level each round
online-rivals =
    { $count ->
        [one] { $count } rival ({ $difficulty })
       *[other] { $count } rivals ({ $difficulty })
    }

# The invitation is the command that friends type to join.
online-copy-invitation = Copy the invitation
online-copy-link = Copy the link
online-next-address = Next address
online-next-address-about = If friends cannot reach this one
online-address-of = { $place } of { $count }
online-no-phones = For phones, build with --features web.
online-no-network = This computer is on no network. Join the Wi-Fi or hotspot that your friends use.
online-loopback = Nobody has connected. Whatever the firewall allows, only this computer reaches { $ip }. Give your friends a tunnel, or listen on 0.0.0.0.
# "snake" is the program's name, here and below.
online-firewall = Nobody has connected. Check that friends are on your Wi-Fi, and that your firewall lets snake in on TCP port { $port }.
online-firewall-or-address = Nobody has connected. Check that friends are on your Wi-Fi, and that your firewall lets snake in on TCP port { $port }, or try another address.

# The menu over a round. A pilot is the autopilot. A match has several rounds.
online-goes-on = The game goes on.
online-goes-on-piloted = The game goes on, and a pilot steers for you.
online-goes-on-unsteered = The game goes on, and nobody steers your snake.
online-piloted = A pilot steers for you.
online-unsteered = Your snake goes on without you.
online-autopilot = Autopilot
online-not-allowed = The host has not allowed it
online-no-autopilot = The host has not allowed the autopilot
online-end-match = End the match
online-remove = Remove { $name }
online-leave = Leave
online-stop = Stop hosting
online-stop-title = Stop hosting?
online-stop-about = It ends the game for everybody.
# The button that does not stop hosting.
online-carry-on = Carry on
online-rematch = Rematch

# The status line, where a phone has room for about 16 columns each.
online-players = Players
online-ping = Ping
# The label of the score of somebody whose connection is gone.
online-score-away = { $name } away
online-no-signal = No signal
online-match-over = Match over
online-round-over = Round over
online-play-next = You play next
online-no-seat = No seat yet
online-watching = Watching
online-swipe = Swipe to steer
online-playing = Online
# A tag on the player's own snake.
online-you = { $name } (you)
# Hints: a key, and then what it does. The arrow keys move the highlight in a menu.
online-hint-arrows = Arrows move
online-hint-menu = Esc menu
online-hint-back = Esc back
# From the autopilot.
online-hint-take-over = { $key } take over
online-hint-held = A pilot steers until your first turn
online-hint-next-match = You play in the next match

online-joined = { $name } joined
online-queued = { $name } is waiting for a seat
online-seated = { $name } has a seat
online-away = { $name } is away, and keeps the place for now
online-left = { $name } left
# Their connection broke.
online-dropped = { $name } dropped: a pilot holds the seat
online-returned = { $name } is back
online-removed = { $name } was removed
online-too-many =
    { $count ->
        [one] { $count } person is here: remove one first
       *[other] { $count } people are here: remove one first
    }
# $most is 500000. A segment is one cell of a snake.
online-too-long = A game over the network has under { $most } segments in all: use a shorter length
online-grew-too-long = The match is over: its snakes are too long to send

online-connecting = Connecting
online-reconnecting = Reconnecting
online-not-connected = Not connected
online-over = The game is over
online-try-again = Try again
online-join-again = Join again
online-wait = Watch and wait
online-play-alone = Play alone
online-host-left = The host has left.
online-lost = The connection to the host was lost. Join again to take your seat back.
online-malformed = The host sent something that makes no sense. Check that you both run the same snake.
online-you-removed = The host has removed you from the game. Ask them to host a new one.
online-replaced = You have joined again from another tab or window. Play on there.
# $cause is whole sentences: mostly one of the messages from here to the end of the group, which always follow this colon.
online-cannot-join = Cannot join { $address }: { $cause }
online-cannot-host = Cannot host: { $cause }
online-no-answer = there is no answer. Check the address, and that the host's firewall lets it through.
online-hung-up = it hung up without an answer. Check the address, and that a game is hosted there.
online-other-program = what answers there is no game of snake. Check the address and the port.
online-version = the host's snake speaks version { $theirs } of the protocol, and this one version { $ours }. Update the older one.
online-wrong-code = the code is wrong. Ask the host for the code that their lobby shows.
online-guesses = too many wrong codes have been tried. Wait a moment, and join again.
online-full = the game is full. Wait for a seat, or ask the host for more.
online-full-of-watchers = the game is full: it has all the spectators that it can take. Try again later.
online-which-seat = several seats are held under that name. Add your number to it, as the lobby showed it: 1 for the first to have joined.
# $name is a computer's name.
online-unknown-name = the name `{ $name }` is unknown. Check its spelling, or use the IP address.
online-refused = nobody is hosting there. Check the port, and that `snake host` is running.
# $error is the system's own text, here and below.
online-unreachable = { $error }. Check the address, and your own network.
online-port-taken = port { $port } is in use. Listen on another, or on 0 for any (--listen ADDRESS:PORT).
online-port-forbidden = port { $port } is not allowed. Listen on one above 1023 (--listen ADDRESS:PORT).
online-foreign-ip = { $ip } is not an address of this machine. Listen on one that is, or on 0.0.0.0 (--listen ADDRESS:PORT).
online-cannot-listen = { $address }: { $error }. Listen on another address (--listen ADDRESS:PORT).

# (end of Playing online)

## Stored things

# How far an unfinished game has come, beside its name.
saved-round = round { $round }
saved-score = score { $score }
# An unfinished game. $title is a level, or such as "Classic, fast".
saved-match =
    { $moves ->
        [0] { $title }, round { $round }
        [one] { $title }, round { $round } after { $moves } move
       *[other] { $title }, round { $round } after { $moves } moves
    }
saved-game =
    { $moves ->
        [0] { $title }, score { $score }
        [one] { $title }, score { $score } after { $moves } move
       *[other] { $title }, score { $score } after { $moves } moves
    }
# $game is one of the two above.
saved-piloted = { $game }, with the autopilot
# $most is 30. The table is that of its high scores.
saved-entered = With over { $most } unfinished games, the one with the least in it has gone to its table: { $game }.
saved-ended = With over { $most } unfinished games, the one with the least in it has ended: { $game }.
# $most is a round number of millions.
saved-too-long = A game of over { $most } moves is too long to keep.
# A line to paste to a friend. $bar is a row of coloured squares, and $challenge the day's rules.
store-daily-line =
    { $moves ->
        [one] Snake daily { $date }: score { $score } in { $moves } move { $bar } { $challenge }
       *[other] Snake daily { $date }: score { $score } in { $moves } moves { $bar } { $challenge }
    }

# Answers about a table of high scores or a level. Records is the page of that name. Here and
# below, $cause is a short reason, often the system's own in English.
store-cleared = Cleared. Records can bring it back
store-not-cleared = Nothing was cleared: { $cause }
store-table-back = The table is back
store-table-not-back = The table is not back: { $cause }
store-removed = { $title } is removed. Choose it below to bring it back
store-not-removed = { $title } is not removed: { $cause }
store-level-back = { $title } is back
store-level-not-back = { $title } is not back: { $cause }

# Trouble with what is kept. $place is a file.
store-missing = { $place } is missing
store-bad-replay = { $place } cannot be read: { $cause }
store-bad-draft = Draft { $number } in { $place } is damaged ({ $cause }). It is kept as it is.
store-damaged-in-browser = Cannot read { $place } ({ $cause }). It is kept as it is: only clearing this site's data, which loses all your progress, starts a new one.
store-damaged = Cannot read { $place } ({ $cause }). It is kept as it is: move it away to start a new one.
store-unusable = Nothing new is kept: cannot use { $place } ({ $cause }).
store-no-recording = The recording was not written: { $cause }
store-no-settings = Your choices are not being kept: { $cause }
# $warning is store-unusable.
store-mend = { $warning } Mend that before you leave, or export from Records.

# Reasons, which stand for $cause in other messages. "It" is a file.
cause-unreadable = cannot read { $place } ({ $cause })
cause-gone = that level is gone
cause-no-progress = it is no progress file: choose one that Export has made
cause-damaged = it is cut short or damaged: copy or export it again
cause-too-large = it is over the limit of { $most } MiB
# $most is 200000.
cause-many-files = it holds over the limit of { $most } files
cause-unpacks-large = it unpacks to over the limit of { $most } MiB
# $file is a file inside a zip.
cause-bad-part = cannot read its { $file } ({ $cause })
# A file inside a zip. It stands for $place in cause-unreadable.
cause-part = its { $file }
cause-partly-in = { $cause }. Only a part may be in: mend that, and import it again
cause-unwritable = cannot write { $place } or a file beside it ({ $cause })
cause-not-regular = it is not a regular file
cause-not-a-file = it is not a file
cause-read-only = it is read-only
cause-no-home = there is no home folder: set HOME to one

# After a file of progress was imported.
import-nothing = Nothing in it is new here
# $list is made of the counts below, joined by import-list.
import-done = Imported: { $list }
import-list = { $list }, { $next }
import-stars =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
# The best win on a level of the campaign.
import-bests =
    { $count ->
        [one] { $count } best clear
       *[other] { $count } best clears
    }
# Lines in the tables of high scores.
import-scores =
    { $count ->
        [one] { $count } score
       *[other] { $count } scores
    }
# Those of a table that was emptied, and can be brought back.
import-cleared-scores =
    { $count ->
        [one] { $count } cleared score
       *[other] { $count } cleared scores
    }
# Days of the daily game.
import-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
import-saves =
    { $count ->
        [one] { $count } unfinished game
       *[other] { $count } unfinished games
    }
import-levels =
    { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }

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

# The first seven are also shown when the game cannot run, so each must be one line without arguments.
# The browser tab's title: the game's name.
page-title = Snake
page-loading = Snake is loading
page-needs = This browser cannot run Snake. It needs Safari 16.4 (iOS 16.4), Chrome 111 or Firefox 121, or a later one, with WebAssembly turned on.
page-stopped = The game has stopped
page-not-loaded = It could not be loaded.
page-still-kept = Your scores and your last save are kept.
# A button that loads the page again.
page-reload = Reload

# Only a screen reader says these, down to page-rounds-won. The four directions are the on-screen pad's buttons.
page-board = The board
page-up = Up
page-right = Right
page-down = Down
page-left = Left
page-seek = Place in the replay
# The arrows beside a setting's value. $label is the setting's name.
page-previous = { $label }: previous
page-next = { $label }: next
page-star-earned = Star earned
page-star-not-earned = Star not earned
page-stars = { $count } of { $all ->
    [one] { $all } star
   *[other] { $all } stars
  }
# $all is the number of wins that the match needs.
page-rounds-won = { $count } of { $all ->
    [one] { $all } round won
   *[other] { $all } rounds won
  }

# Small labels above the best score or time on a result. page-was is above the record that has just been beaten. 10 columns.
page-best = Best
page-was = Was
# $board is a size such as 40x30.
page-small-screen = A { $board } board needs a larger screen.
page-small-window = A { $board } board needs a larger window.

# The heading of a box with a link to copy by hand, the name of its field, and the button that closes it.
page-copy = Copy this
page-copy-field = Text to copy
page-done = Done
page-link-copied = The link is copied. Paste it to a friend.
page-result-copied = Your result and its link are copied. Paste it to a friend.
page-not-shared = Nothing was shared.
page-not-exported = Nothing was exported.
page-downloading = Downloading { $file }
page-game-too-large = This game is too large for a link. Download it, and send the file.
page-level-too-large = This level is too large for a link. Download it, and send the file.
# Records is the screen of that name.
page-from-safari = Played in Safari before? In Records, export your progress there and import it here.

# In this group $cause is a clause that stands by itself, such as the ones below that begin in lower case.
page-bad-link = This link cannot be opened: { $cause }.
page-link-long = it is over the limit of { $count ->
    [one] { $count } character
   *[other] { $count } characters
  }
page-link-damaged = it is cut short or damaged. Ask for it again
page-link-large = it holds over { $size } MiB
page-bad-file = { $file } cannot be opened: { $cause }.
page-bad-import = { $file } cannot be imported: { $cause }.
page-unreadable = { $file } cannot be read as a file.
page-file-large = it is over the limit of { $size } MiB
page-file-unknown = it is no replay and no level. Choose a .replay or a .nsnake file
page-level-large = a level has { $size } MiB at most
page-level-not-kept = This level is not kept: { $cause }
page-level-gone = that level is gone
page-no-level = there is no such level
# The address is the page's URL. $setting is a part of it, such as volume=loud.
page-address-mistake = In the address, { $setting }: { $cause }
page-address-unused = The address is not used: { $cause }
page-settings-unreadable = The settings cannot be read: { $cause }
page-setting-unused = The setting { $setting } is not used: { $cause }
page-storage-full = the browser's storage for this site is full
page-storage-refused = the browser refuses storage to this site; allow it to keep your games
# These two stand in other messages where a file's or a folder's path would, so word them to need no declining, such as "scores.json (browser)" and "browser".
page-stored-file = this browser's { $file }
page-folder = this browser
page-no-answer = the host does not answer

# (end of The page)

