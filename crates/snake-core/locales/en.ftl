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


# (end of The window)

## The page


# (end of The page)

