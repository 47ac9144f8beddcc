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


# (end of Levels)

## The editor


# (end of The editor)

## Playing online


# (end of Playing online)

## Stored things


# (end of Stored things)

## The terminal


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

