### English. docs/translating.md says how to make another language from this file.

language-name = English

## Everywhere

back = Back
cancel = Cancel
quit = Quit
menu = Menu
page-of = Page { $page } of { $pages }

## Language

language = Language
language-automatic = Automatic
language-chosen = In use

## Menus

# Puts labels or names in a list: "Classic, Fast, Poison".
list = { $first }, { $next }
# Puts one whole sentence after another.
sentences = { $first } { $next }
# The game's name, as your players know it.
game-title = Snake
state-ready = Ready
score = Score
# The best score so far.
best = Best
start = Start
swipe-to-start = Swipe to start
# "Right" is the arrow key.
home-keys = Right or Enter starts
# The tiles of the home screen. A label and its state share about 28 columns.
home-play = Play
campaign = Campaign
# The game of the day, which is the same for everybody.
daily = Daily
# Several people at one screen, or a player against the computer's snakes.
party = Party
online = Online
home-host-or-join = Host or join
home-join-again = Join again
create = Create
home-draw = Draw a level
continue = Continue
# A twist is a rule that can be switched on, such as Poison.
board-and-twists = Board and twists
records = Records
options = Options
home-host = Host a game
home-host-help = Friends join you from their own screens
home-join = Join a game
home-join-help = With the address and code that the host shows
home-continue-round = Continue round { $round }
# A saved game waits, with this score.
home-continue-score = Continue score { $score }
# A streak is days played in a row.
home-daily-best = Best { $score }, streak { $streak }
home-daily-new = New today
home-daily-streak = New, streak { $streak }
home-daily-no-score = No score, streak { $streak }
players-count =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
# A rival is a snake that the computer steers.
rivals-count =
    { $count ->
        [one] { $count } rival
       *[other] { $count } rivals
    }
# These two stand beside "Continue".
home-saved-daily = daily { $date }
home-saved-race = race, score { $score }
# Sizes of an open board, which has no walls inside. They stand under small pictures, in 11 columns.
board-tiny = Tiny
board-small = Small
board-classic = Classic
board-large = Large
board-huge = Huge
board-fit = Fill screen
board = Board
board-open-help = An open board of { $size }
open-boards = Open boards
your-levels = Your levels
levels = Levels
# $cause is one of the messages that begin with unfit-.
board-refused = Not that one: { $cause }.
create-new = New level
create-remove-or-restore = Remove or bring back a level
create-copy = Start from a copy
create-remove-title = Remove a level
create-remove = Remove it
create-restore = Bring it back
# The heading over removed levels.
create-removed = Removed
draft-title = Unsaved level
draft-question = You were drawing { $title }, and it is not saved.
draft-carry-on = Carry on
draft-discard = Discard it
draft-later = Later
stars-of = { $stars } of { $all } stars
map-title = Campaign: { $stars } of { $all } stars
map-next-look = At { $stars } stars your snake gets a new look: { $look }
map-kept-stars = Levels that have left the map gave { $kept } of your stars
ending = The ending
ending-help = Your totals
map-world-shut = { $world }: opens at { $stars } stars
map-earn =
    { $count ->
        [one] Earn { $count } more star
       *[other] Earn { $count } more stars
    }
# Ends a sentence that is shown without a full stop elsewhere.
full-stop = { $sentence }.
# The maker drew the level. $result is their best, such as "12 points" or "23.4 s".
map-maker = Maker: { $result }.
race-best = Race your best
# A ghost is a recorded game, shown faintly beside the live one.
race-best-help = Against its ghost, on the same fruit
race-best-none = Set a score with these rules first
party-help = The first to win three rounds takes the match
party-too-few = Add a player or a rival
people = Names and colours
people-too-few = They are for several players
online-game = The game
allow-autopilot = Allow autopilot
allow-autopilot-help = People may hand their snakes to it
no-rivals = There are no rivals
# How many twists or rules are switched on.
rules-on = { $count } on
twists = Twists
more-rules = More rules
player-number = Player { $number }
type-name = Type a name
colour-number = Colour { $number }
# $speed may be a fraction.
speed-help = { $speed } moves a second
# Programs that play.
bots = Bots
bots-help = How many of the bots named with --bot play
# Places for players in an online game.
seats = Seats
seats-help = How many people play
# A switch: each round is on the next level.
tour-levels = Tour levels
tour-levels-help = A new level each round
# A value of a choice was passed over. $cause is one of the messages that begin with unfit-.
value-skipped = Skipped: { $cause }.
# Why a game cannot start. These follow a colon, and have no full stop. $board is such as 24x18.
unfit-length = length { $value } does not suit this { $board } board: use { $least } to { $most }
unfit-obstacles = obstacles { $value } does not suit this { $board } board: use { $least } to { $most }
unfit-snakes = { $count } snakes are too many: a game has { $most } at most, so use fewer rivals
unfit-start =
    { $count ->
        [one] this { $board } board has no room to start a snake of length { $length }: use a larger board, a shorter length or fewer opponents
       *[other] this { $board } board has no room to start { $count } snakes of length { $length }: use a larger board, a shorter length or fewer opponents
    }
unfit-players = with 0 players nobody would play: add a player or a bot
format-outlast = The last snake alive wins, or the first to 20
format-brawl = Two minutes: the dead turn into fruit and come back
format-shrink = The edges close in until one snake is left
format-trails = No fruit, and no tail ever moves
# Each rule has a label and one line about it. This one: leave by one edge, come in at the other.
rule-wrap = Wrap
rule-wrap-help = The edges join
rule-no-self-collision = Cross yourself
rule-no-self-collision-help = A snake crosses itself
rule-invincible = Invincible
rule-invincible-help = Nothing kills, and a snake may reverse. No high scores
rule-accelerate = Accelerate
rule-accelerate-help = Faster as the score rises
rule-bonus = Bonus fruit
rule-bonus-help = Now and then a star worth 5, for a while
rule-growing-walls = Growing walls
rule-growing-walls-help = Eating adds a wall
rule-portals = Portals
rule-portals-help = Two cells lead into each other
rule-poison = Poison
rule-poison-help = Food that costs 3 points and 3 segments
rule-same-fruit = Same fruit
rule-same-fruit-help = One seed gives the same fruit, whatever the route
rule-moving-fruit = Moving fruit
rule-moving-fruit-help = Fruit drifts and bounces: cut it off
rule-swap-ends = Swap ends
rule-swap-ends-help = Each fruit makes the tail the head
rule-shedding = Shedding
rule-shedding-help = Every fourth fruit leaves your rear half as wall
rule-length = Start length
rule-length-help = Segments at the start
rule-food = Food
rule-food-help = Fruits on the board at once
rule-obstacles = Obstacles
rule-obstacles-help = Random walls at the start
rule-players = Players
rule-players-help = Snakes that people steer, with keys or pads
rule-rivals = Rivals
rule-rivals-help = Snakes that the computer steers
rule-goal = Goal
rule-goal-help = The score that wins, or 0 to play for the full board
rule-speed = Speed
rule-speed-help = Moves a second: 0.5 to 1000, or slow, normal or fast
rule-difficulty = Difficulty
rule-difficulty-help = How well the rivals play
rule-rules = Game
rule-rules-help = Battlesnake has health, and the longer snake wins head to head
rule-format = Format
rule-format-help = How a round is played and won
# The values of choices. First the one that leaves it to the game, then how well rivals play.
choice-auto = Auto
choice-easy = Easy
choice-normal = Normal
choice-hard = Hard
choice-expert = Expert
# Whose rules. Battlesnake is a name.
choice-classic = Classic
choice-battlesnake = Battlesnake
# The formats of a round, which the messages that begin with format- explain.
choice-outlast = Outlast
choice-brawl = Brawl
choice-shrink = Shrink
choice-trails = Trails
# Themes.
choice-meadow = Meadow
choice-candy = Candy
choice-paper = Paper
choice-midnight = Midnight
choice-lcd = LCD
choice-contrast = Contrast
choice-dunes = Dunes
choice-lagoon = Lagoon
choice-glacier = Glacier
choice-temple = Temple
choice-ember = Ember
choice-neon = Neon
# A snake's colours, and the looks that stars open.
choice-red = Red
choice-orange = Orange
choice-yellow = Yellow
choice-green = Green
choice-teal = Teal
choice-cyan = Cyan
choice-blue = Blue
choice-purple = Purple
choice-pink = Pink
choice-brown = Brown
choice-white = White
choice-black = Black
choice-stripes = Stripes
choice-coral = Coral
choice-rainbow = Rainbow
choice-gold = Gold
quit-game = Quit the game
theme = Theme
# The row that chooses the look of the player's snake.
own-look = Snake
own-look-help = Stars in the campaign open more looks
volume = Volume
volume-off = The sound is off
no-sound-device = No sound device was found
# A noun.
name = Name
name-help = For your records, and for friends online
# Of the keyboard.
keys = Keys
sound = Sound
sound-help = Short cues for fruit, crashes and wins
auto-restart = Auto-restart
auto-restart-help = A death goes straight to a fresh board
autopilot = Autopilot
autopilot-help = The computer plays for you. No high scores
# The autopilot's.
show-path = Show its path
show-path-help = See what the autopilot plans
reduced-motion = Reduced motion
reduced-motion-help = Only the snake moves
ascii = Plain ASCII
ascii-help = For terminals without block characters
fullscreen = Full screen
fullscreen-help = The game fills the screen
touch-pad = On-screen pad
touch-pad-help = Arrows to tap, as well as swipes
vibration = Vibration
vibration-help = Feel each fruit, and a crash
# The name of a player who has chosen none.
player = Player
name-cut = A name has { $limit } characters at most, so yours is cut to { $name }
name-empty = For a name, use at least one character
your-name = Your name
name-limit = { $limit } characters at most
name-save = Save
key-press = Press the new key
key-swapped = That was the key for "{ $action }", which is now { $key }
# How to type with a gamepad. A is its button.
spelling-help = Up, down: letter. Right adds, left deletes, A ends
keys-more = More keys
keys-reset = Reset all keys
keys-usual = They are the usual keys
key-help = Choose it, then press the new key
# A direction, and its arrow key.
key-up = Up
key-down = Down
key-left = Left
key-right = Right
# What keys do.
action-pause = Start, pause
restart = Restart
faster = Faster
slower = Slower
action-continue = Continue, copy
action-watch = Watch the replay
action-rename = Name a score
action-step-back = Step back
# One move forwards in a replay.
action-step-on = Step on
action-dash = Dash (hold)
action-race = Race a ghost
action-gif = Save a GIF
action-of-player = { $action } (player { $number })
# The space bar. Other keys keep their names: Enter, Esc, Tab.
key-space = Space
key-refused = That key cannot be used: press another
key-arrows = Arrows
key-keypad = Keypad
steer-no-keys = Options lists the keys
# $keys is such as "Arrows" or "WASD".
steer-with = Steer with { $keys }
steer-with-any = Steer with { $keys } or { $last }
# $action is a name in the settings file, which stays English.
key-missing = `{ $action }` has no key: give it one under Options, Keys
# Two keys, or keys and a gamepad.
either = { $one } or { $other }
# A key beside what it does, at the foot of the screen: "R restart".
key-does = { $key } { $does }
records-none = No scores yet
unfinished = Unfinished games
records-campaign-help = Your best on each level
records-daily-help = Your best of each day
records-last = Watch last game
# Score tables that the player has emptied.
cleared-tables = Cleared tables
cleared-tables-help = Bring one back
open-file = Open a file
open-file-help = A replay or a level
unfinished-none = There are none
# Only so many are kept. The one with the least progress makes room.
unfinished-limit = Past { $most }, the least one ends
records-stars-watch =
    { $count ->
        [one] { $count } star. Choose it to watch it
       *[other] { $count } stars. Choose it to watch it
    }
records-no-replay = It has no replay
stars-count =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }
table-restore =
    { $count ->
        [one] Bring back { $count } score
       *[other] Bring back { $count } scores
    }
records-replay-gone = Its replay is gone
# The player paused so often that they went move by move.
records-stepped = Stepped with pauses. Choose it to watch it
records-watch = Choose it to watch it
# A move is one step of the snake.
moves-count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
table-race = Race the best
table-clear = Clear this table
table-clear-question = Clear this table?
table-clear-help = { $table }. Records can bring it back.
table-clear-yes = Clear
daily-date = Daily { $date }
# A game of so many snakes.
party-of = Party of { $count }
# Two or more.
twists-count = { $count } twists
export = Export progress
export-help = All you have, in one file
import = Import progress
import-help = Adds to what you have here
# Two folders.
import-none = There is no progress file in Downloads or Documents
import-other = Another file
import-other-help = Type or paste its path
import-empty = Type or paste the file's path first
import-file = File
import-example = Such as ~/Desktop/snake.zip
import-button = Import
import-failed = { $path } cannot be imported: { $cause }
export-failed = Nothing was exported: { $cause }
export-done = Exported to { $place }
copied = Copied
no-clipboard = There is no clipboard here
pad-disconnected = A gamepad was disconnected
warnings-at-exit = { $warning } ({ $more } more, listed when you quit)
warnings-more = { $warning } (and { $more } more)

## Play

# The screen is.
too-small = Too small
# Hints at the foot of the screen: a key, and what it does. Keep them short.
keys-back = Esc back
keys-move = Arrows move
keys-choose = Enter choose
keys-quit = { $key } quit
new-best = New best!
not-counting = Does not count
# $pace is such as 75%.
slowed-to = Slowed to { $pace }
# A word or two on the status line, here and in the messages that begin with state-.
tap-to-start = Tap to start
enter-to-start = Enter to start
steer-to-start = Steer to start
state-get-ready = Get ready
state-paused = Paused
state-match-over = Match over
game-over = Game over
state-round-over = Round over
state-not-counted = Not counted
state-slowed = Slowed
state-playing = Playing
state-watching = Watching
# These follow a key, as in "P pause".
does-speed = speed
does-pause = pause
roll-call = Try your keys to find your snake
keys-pause = Esc pause
does-take-over = take over
does-path = path
does-concede = concede
does-restart = restart
does-dash = dash
does-autopilot = autopilot
keys-editor = Esc editor
state-won = Won
state-back-soon = Back soon
state-crashed = Crashed
# Figures on the status line: a short label before a number. This one counts the moves of a replay.
figure-move = Move
figure-length = Length
figure-speed = Speed
seconds-short = { $seconds }s
figure-time = Time
# Keep these brackets: by them the window shortens the name, and not the number.
name-and-wins = { $name } ({ $wins })
figure-rounds = Rounds
figure-round = Round
# Points ahead of the ghost.
figure-lead = Lead
figure-health = Health
figure-bonus = Bonus
# In place of a number, once a star's limit is passed.
figure-missed = missed
# The seconds left to earn the star for time.
figure-time-star = Time star
figure-moves-left = Moves left
figure-star = Star
figure-fruit = Fruit
# Keys of doors.
figure-keys-left = Keys left
# How many more fruits.
figure-may-eat = May eat
# Changes of direction.
figure-turns-left = Turns left
figure-clockwise = Clockwise
figure-yes = yes
figure-no = no
# Through portals.
figure-trips-left = Trips left
# Of the board's edge.
figure-crossings-left = Crossings left
# Points ahead of the rivals.
figure-ahead = Ahead
# What wins a level, and what earns its stars. This one: be the first to score so many.
goal-beat-rival =
    { $points ->
        [one] Beat the rival to { $points } point
       *[other] Beat the rival to { $points } points
    }
goal-beat-rivals =
    { $points ->
        [one] Beat the rivals to { $points } point
       *[other] Beat the rivals to { $points } points
    }
goal-score =
    { $points ->
        [one] Score { $points } point
       *[other] Score { $points } points
    }
goal-fruit = Eat every fruit
goal-exit = Reach the exit
goal-score-exit = Score { $points }, then reach the exit
goal-survive =
    { $seconds ->
        [one] Survive { $seconds } second
       *[other] Survive { $seconds } seconds
    }
goal-outlast-rival = Outlast the rival
goal-outlast-rivals = Outlast the rivals
# The level's way out. It is "open", or opens "at 5" points.
figure-exit = Exit
figure-exit-open = open
figure-exit-at = at { $points }
figure-rivals = Rivals
star-seconds =
    { $count ->
        [one] Finish within { $count } second
       *[other] Finish within { $count } seconds
    }
star-moves =
    { $count ->
        [one] Finish within { $count } move
       *[other] Finish within { $count } moves
    }
star-keys =
    { $count ->
        [1] Leave a key unused
       *[other] Leave { $count } keys unused
    }
star-few-fruits =
    { $count ->
        [0] Eat no fruit
        [one] Eat at most { $count } fruit
       *[other] Eat at most { $count } fruits
    }
star-turns =
    { $count ->
        [0] Never turn
        [1] Turn only once
       *[other] Turn at most { $count } times
    }
star-clockwise = Turn only clockwise
star-portals =
    { $count ->
        [0] Use no portal
        [1] Use a portal only once
       *[other] Use portals at most { $count } times
    }
star-edges =
    { $count ->
        [0] Never cross the edge
        [1] Cross the edge only once
       *[other] Cross the edge at most { $count } times
    }
star-lead =
    { $count ->
        [1] Win by a point or more
       *[other] Win by { $count } points or more
    }
# $task is star-seconds.
star-full-speed = { $task }, at full speed
# The daily game's title: a level, and its twists.
daily-moving = { $board } with moving fruit
daily-bonus-walls = { $board } with bonus fruit and growing walls
daily-swap = { $board } with swap ends
daily-portals-poison = { $board } with portals and poison
daily-shedding = { $board } with shedding
daily-bonus-moving = { $board } with bonus fruit and moving fruit
daily-walls = { $board } with growing walls
daily-portals-swap = { $board } with portals and swap ends
daily-bonus-poison = { $board } with bonus fruit and poison
daily-moving-shedding = { $board } with moving fruit and shedding
daily-walls-portals = { $board } with growing walls and portals
daily-bonus-swap = { $board } with bonus fruit and swap ends
daily-poison-shedding = { $board } with poison and shedding
# 45 or 60.
daily-aim-survive = Survive { $seconds } seconds and eat all you can
# 15, 20 or 25.
daily-aim-score = Score { $points } points in few moves
daily-survive = { $title }, survive { $seconds } seconds
daily-score = { $title }, score { $points } points
daily-title = Daily: { $title }
# $place is the level's number on the map.
campaign-title = { $place }: { $title }
goal-outlast-others = Outlast the others
goal-outlast-or-score = Outlast or score { $points }
# $goal is a sentence without its full stop. $rounds is 3.
match-aim = { $goal }. First to { $rounds } rounds.
round-number = Round { $round }
# $result is such as "12 points" or "23.4 s".
maker-to-beat = To beat: the maker's { $result }
maker-proof = It can be won. To beat: the maker's { $result }
maker-race = Race the maker's { $result }
ghost-won-in = Race a ghost that won in { $result }
ghost-scored = Race a ghost that scored { $score }
swipe-to-steer = Swipe to steer
# $controls is such as "WASD or pad 1".
player-controls = { $name }: { $controls }
# The same beside the player's snake.
player-tag = { $name } { $controls }
controls-swipes = Swipes
# A gamepad.
controls-pad = pad { $number }
controls-none = too few keys
roll-call-answer = { $name } is here!
# The buttons of a game. Several stand in one row, so keep them short.
got-it = Got it
ok = OK
resume = Resume
next = Next
go-on = Go on
next-level = Next level
try-again = Try again
again = Again
next-round = Next round
play-again = Play again
pause = Pause
concede = Concede
to-editor = Editor
no-ghost = No ghost
race-maker = Race the maker
help = Help
# From the autopilot.
take-over = Take over
# Play again, against the ghost of this game.
race-it = Race it
# Watch the game again.
watch-replay = Replay
full-speed = Full speed
# Watch the level being won.
show-me = Show me
daily-best =
    { $moves ->
        [one] Your best: score { $score } in { $moves } move
       *[other] Your best: score { $score } in { $moves } moves
    }
share = Share
copy = Copy
uncounted-piloted = The autopilot helped: this game does not count
uncounted-invincible = A game that cannot be lost does not count
# A trial is a test of a level, from the editor.
uncounted-trial = A trial keeps no score
uncounted-rules = Changed rules: one star at most, and no best
slowed-no-star = Slowed to { $pace }: no star for time, and no best
slowed-no-best = Slowed to { $pace }: no best
was-slowed-no-star = Slowed earlier: no star for time, and no best
was-slowed-no-best = Slowed earlier: no best
uncounted-stars = Stars are kept only in the campaign
# A lesson is a title and a line, shown once when a piece or twist is new.
lesson-fruit = Placed fruit
lesson-fruit-help = This fruit is laid out for you, and does not grow back.
lesson-exits = The exit
lesson-exits-help = Steer into it to win. Some open only once you have the points.
lesson-keys = Keys and doors
lesson-keys-help = Run over a key, and the doors of its shape open for good.
lesson-plates = Plates and gates
lesson-plates-help = A gate stays open while some of you, or your shed skin, lies on its plate.
lesson-patrols = Patrols
lesson-patrols-help = A patrol walks over your body, but kills your head.
lesson-portals = Portals
lesson-portals-help = Go into one, and you come out of its twin, heading the same way.
lesson-wrap = Open edges
lesson-wrap-help = Leave by one edge, and you come back in at the other.
lesson-accelerate = Accelerate
lesson-accelerate-help = The more you eat, the faster you go.
lesson-bonus = Bonus fruit
lesson-bonus-help = A star is worth 5 points, but it does not stay long.
lesson-growing-walls = Growing walls
lesson-growing-walls-help = Each fruit that you eat adds a wall somewhere.
lesson-poison = Poison
lesson-poison-help = Steer round it. It costs 3 points and 3 segments.
lesson-moving-fruit = Moving fruit
lesson-moving-fruit-help = Fruit drifts and bounces. Head for where it is going.
lesson-swap-ends = Swap ends
lesson-swap-ends-help = After each fruit your tail becomes your head, so you back out of dead ends.
lesson-shedding = Shedding
lesson-shedding-help = Every fourth fruit leaves your rear half behind, as a wall for a while.
lesson-obstacles = Obstacles
lesson-obstacles-help = Some walls are scattered by chance.
lesson-rivals = Rivals
lesson-rivals-help = They want your fruit. Whoever runs into another snake is out.
lesson-shrink = The closing edge
lesson-shrink-help = The marked ring is about to become wall. Keep your head inside it.
lesson-trails = Trails
lesson-trails-help = No tail ever moves, so every cell that you cross becomes a wall.
lesson-brawl = Brawl
lesson-brawl-help = A snake that crashes turns into fruit, and soon comes back.
no-save = There is no saved game, so this is a new one.
save-gone = That game is no longer saved, so this is a new one.
bots-missing-flag = Rivals stand in for the bots of this game: name them again with --bot
bots-missing = Rivals stand in for the bots of this game
# The chosen game cannot start. $cause is one of the messages that begin with unfit-, so a colon will do.
plain-game = This is a plain game, because { $cause }.
ghost-solo-only = Only a plain solo game can race a ghost
ghost-refused = No ghost: { $cause }
ghost-none = No ghost yet: set a score with these rules first
ghost-gone = No ghost: the replays of these scores are gone
ghost-next-best = The best game's replay is gone, so this is the best that is left
# The name of the only player at a screen.
you = You
# How a game ended. Several of these sentences can follow one another.
end-time = Time is up.
end-points = Points decide.
end-draw = It is a draw.
end-living = Only the living can win.
end-fruit-points = The fruit is gone: points decide.
end-fruit-draw = The fruit is gone: it is a draw.
end-full-points = The board is full: points decide.
end-full-draw = The board is full: it is a draw.
# $who is "you" for the only player at the screen. Nobody's gender is known.
feat-exit =
    { $who ->
        [you] You reached the exit.
       *[other] { $name } reached the exit.
    }
feat-survived =
    { $who ->
        [you] You survived.
       *[other] { $name } survived.
    }
feat-filled =
    { $who ->
        [you] You filled the board.
       *[other] { $name } filled the board.
    }
feat-grew =
    { $who ->
        [you] You grew enough to fill the board.
       *[other] { $name } grew enough to fill the board.
    }
feat-goal =
    { $who ->
        [you] You reached the goal.
       *[other] { $name } reached the goal.
    }
feat-scored =
    { $who ->
        [you] You scored { $score }.
       *[other] { $name } scored { $score }.
    }
death-wall =
    { $who ->
        [you] You hit a wall.
       *[other] { $name } hit a wall.
    }
death-portal =
    { $who ->
        [you] You hit a wall beyond a portal.
       *[other] { $name } hit a wall beyond a portal.
    }
death-new-wall =
    { $who ->
        [you] You hit a new wall.
       *[other] { $name } hit a new wall.
    }
death-edge =
    { $who ->
        [you] You hit the closing edge.
       *[other] { $name } hit the closing edge.
    }
death-door =
    { $who ->
        [you] You hit a locked door.
       *[other] { $name } hit a locked door.
    }
death-gate =
    { $who ->
        [you] You hit a shut gate.
       *[other] { $name } hit a shut gate.
    }
death-skin =
    { $who ->
        [you] You hit shed skin.
       *[other] { $name } hit shed skin.
    }
death-patrol =
    { $who ->
        [you] You met a patrol.
       *[other] { $name } met a patrol.
    }
death-own-trail =
    { $who ->
        [you] You hit your own trail.
       *[other] { $name } hit its own trail.
    }
death-itself =
    { $who ->
        [you] You bit yourself.
       *[other] { $name } bit itself.
    }
death-trail =
    { $who ->
        [you] You hit another snake's trail.
       *[other] { $name } hit another snake's trail.
    }
death-snake =
    { $who ->
        [you] You hit a snake.
       *[other] { $name } hit a snake.
    }
death-wreck =
    { $who ->
        [you] You hit a crashed snake.
       *[other] { $name } hit a crashed snake.
    }
death-duel =
    { $who ->
        [you] You lost a head-to-head.
       *[other] { $name } lost a head-to-head.
    }
death-head-on =
    { $who ->
        [you] You crashed head on.
       *[other] { $name } crashed head on.
    }
death-hunger =
    { $who ->
        [you] You starved.
       *[other] { $name } starved.
    }
death-hazard =
    { $who ->
        [you] You ran out of health in the hazard.
       *[other] { $name } ran out of health in the hazard.
    }
# Each follows the death of the same name.
advice-portal = You leave a portal heading the way you went in.
advice-new-wall = Each fruit that is eaten adds one.
advice-edge = Leave the marked cells before they close.
advice-door = Take the key of its shape first.
advice-skin = It is a wall until it crumbles.
advice-patrol = Only your head has to dodge it.
advice-wreck = It stays in the way for a moment.
advice-duel = Meet only the heads of shorter snakes.
advice-hunger = Each move costs health, and eating restores it.
advice-hazard = Keep your head out of it, or eat as you go.
# A plate is a switch in the floor, which holds a gate open.
advice-gate-room = Its plate is in another room.
advice-gate-cross = Cross the plate of its shape, and get there before your tail leaves it.
advice-gate-shed = Shed your skin on its plate to hold it open.
advice-gate-grow = Grow to { $needed } segments to reach it from its plate.
round-nobody = Nobody wins the round
match-won =
    { $who ->
        [you] You win the match!
       *[other] { $name } wins the match!
    }
round-won =
    { $who ->
        [you] You win the round
       *[other] { $name } wins the round
    }
rounds-won =
    { $wins ->
        [one] { $name }: { $wins } round
       *[other] { $name }: { $wins } rounds
    }
# Speeds, from the slowest.
speed-gentle = Gentle
speed-slow = Slow
speed-normal = Normal
speed-brisk = Brisk
speed-fast = Fast
speed-fierce = Fierce
speed-wild = Wild
# Moves a second.
speed-other = { $speed }/s
points-count =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
# Follows a time, as in "23.4 s". Leave out the space if your language has none there.
unit-seconds = { " " }s
# A time in seconds. Terminals have large type only for a point and a comma.
tenths = { $whole }.{ $tenths }
end-conceded =
    { $who ->
        [you] You conceded.
       *[other] { $name } conceded.
    }
matches-won = Matches won: { $winners }
result-unfinished = The game was left unfinished here
result-replay-end = End of replay
result-cleared = Level cleared!
result-won = You win!
ghost-never-won = You beat the ghost, which never won!
ghost-tie = A dead heat with the ghost
ghost-beaten-points =
    { $count ->
        [one] You beat the ghost by { $count } point!
       *[other] You beat the ghost by { $count } points!
    }
ghost-beaten-moves =
    { $count ->
        [one] You beat the ghost by { $count } move!
       *[other] You beat the ghost by { $count } moves!
    }
ghost-beaten-time = You beat the ghost by { $time }!
ghost-wins-points =
    { $count ->
        [one] The ghost wins by { $count } point
       *[other] The ghost wins by { $count } points
    }
ghost-wins-moves =
    { $count ->
        [one] The ghost wins by { $count } move
       *[other] The ghost wins by { $count } moves
    }
ghost-wins-time = The ghost wins by { $time }
result-score = Score { $result }
result-score-best = Score { $result }, best { $best }
result-score-record = Score { $result }, up from { $best }
result-time = Time { $result }
result-time-best = Time { $result }, best { $best }
result-time-record = Time { $result }, down from { $best }
# The player paused so often that they went move by move.
result-stepped = Marked as stepped, for its many pauses
daily-attempt =
    { $streak ->
        [one] Attempt { $attempts } today. Streak: { $streak } day.
       *[other] Attempt { $attempts } today. Streak: { $streak } days.
    }
daily-attempt-on =
    { $streak ->
        [one] Attempt { $attempts } on { $date }. Streak: { $streak } day.
       *[other] Attempt { $attempts } on { $date }. Streak: { $streak } days.
    }
maker-beaten = You beat the maker's { $result }!
world-open = { $world } is open!
new-look = A new look in Options: { $look }!
world-opens-at = { $world } opens at { $stars } stars
# $cause is whole sentences, such as "You hit a wall."
last-game = Last game: { $cause } Score { $score }.
# The totals at the campaign's ending.
ending-levels = { $cleared } of { $all } levels
# The sum of them, such as 21:07.
ending-time = { $time } in best times
ending-mishaps =
    { $count ->
        [one] { $count } mishap on the way
       *[other] { $count } mishaps on the way
    }
ending-makers =
    { $count ->
        [one] { $count } maker's best beaten
       *[other] { $count } makers' bests beaten
    }
ending-all-help = Options has gold for your snake, and each level now has its maker's best to beat.
ending-all = Every star!
ending-some-help = Every star would bring a crown, a golden snake and the makers' bests to beat.
ending-some = You made it!
state-end = The end

## Replays

# A noun: a recorded game. It is a title, and a state in the status line like the next two.
replay = Replay
replay-end = End
# The game shows how a level is won.
replay-showing = Showing
# The number from which a game's chance follows.
replay-seed = Seed
replay-seed-is = Seed { $seed }
# The game was played slower than its own speed.
replay-seed-slowed = Seed { $seed }, slowed
replay-watch-again = Watch again
replay-save-gif = Save GIF
replay-download = Download
replay-one-way = That is one way to win
# A button: now the player tries the level.
replay-your-turn = Your turn
# Tags on the snakes of a paused replay.
replay-tag = { $name } length { $length }
replay-tag-health = { $name } length { $length }, health { $health }
# Hints: keys, and then what they do. To seek is to jump back or on, and a step is one move.
replay-hint-seek = Arrows seek
replay-hint-step = { $one } or { $other } step
replay-hint-speed = { $one } or { $other } speed
replay-hint-gif = { $key } GIF
replay-gif-saving = Saving a GIF...
replay-gif-saved = Saved as { $file }
replay-gif-failed = The GIF was not saved: { $cause }
# It follows a colon. "snake" is the program's name.
replay-newer = format { $version } comes from a newer version of snake: update snake to open it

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
# In place of the title of a level that has none yet.
editor-untitled = Untitled
# The title of a level that began as a copy of a built-in one.
copy-of = { $title } copy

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
# The level leaves its speed, theme or the like to the player.
editor-any = any
editor-bad-size = For the size, use WxH, such as 40x30, with each side from { $least } to { $most }.
editor-bad-goal = For the goal, use a whole number from 1 to { $most }.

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
editor-no-files = This program keeps no level files

## Playing online

# The rows of the forms that host and join a game.
online-address = Address
online-address-about = Or paste the whole invitation
# A field: the network address on which the host waits for guests.
online-listen = Listen
online-listen-about = 0.0.0.0 is every address of this machine
# The password of a game.
online-code = Code
online-code-about = The word that lets friends in
online-name-about = What the others call you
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
# A label in the list that describes the game.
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
online-ping = Ping
# The label of the score of somebody whose connection is gone.
online-score-away = { $name } away
online-no-signal = No signal
online-play-next = You play next
online-no-seat = No seat yet
# A tag on the player's own snake.
online-you = { $name } (you)
# Hints: a key, and then what it does.
online-hint-menu = Esc menu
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
