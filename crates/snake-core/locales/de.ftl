### German. Written by a language model. The player is addressed as "du".
### Glossary: snake = Schlange, fruit = Frucht, twist = Extra, rule = Regel, rival = Rivale, bot = Bot,
### autopilot and pilot = Autopilot, ghost = Geist, replay = das Replay, maker = Autor, mark = Aufgabe,
### star = Stern, move = Zug, turn = Kurve / abbiegen, game = Spiel, round = Runde, match = Match, seat = Platz,
### host = Host, lobby = Lobby, plate = Platte, gate = Tor, key of a door = Schlüssel, door = Tür, patrol = Wache,
### beat = Route, party = Party, daily = Tagesspiel, streak = Serie, level = das Level, board = Spielfeld,
### cell = Feld, wall = Mauer, segment = Segment, goal = Ziel, best = Rekord, Records = Rekorde, health = Energie,
### score table = Bestenliste / Liste, look = Look, theme = Design, Save (by the player) = Sichern,
### size = Größe (labels are set in capitals, where Maße would read as Masse).

language-name = Deutsch

## Everywhere

back = Zurück
cancel = Abbrechen
quit = Beenden
menu = Menü
page-of = Seite { $page } von { $pages }

## Language

language = Sprache
language-automatic = Automatisch
language-chosen = Aktiv

## Menus

list = { $first }, { $next }
sentences = { $first } { $next }
game-title = Snake
state-ready = Bereit
score = Punkte
best = Rekord
start = Start
swipe-to-start = Zum Start wischen
home-keys = Start: Rechts oder Enter
home-play = Spielen
campaign = Kampagne
daily = Tagesspiel
party = Party
online = Online
home-host-or-join = Hosten, beitreten
home-join-again = Wieder beitreten
create = Bauen
home-draw = Level zeichnen
continue = Fortsetzen
board-and-twists = Spielfeld und Extras
records = Rekorde
options = Optionen
home-host = Spiel hosten
home-host-help = Freunde spielen an ihren eigenen Geräten mit
home-join = Spiel beitreten
home-join-help = Mit Adresse und Code vom Host
home-continue-round = Weiter: Runde { $round }
home-continue-score = Weiter: { $score } Pkt.
home-daily-best = Rekord { $score }, Serie { $streak }
home-daily-new = Heute neu
home-daily-streak = Neu, Serie { $streak }
home-daily-no-score = 0 Punkte, Serie { $streak }
players-count =
    { $count ->
        [one] { $count } Spieler
       *[other] { $count } Spieler
    }
rivals-count =
    { $count ->
        [one] { $count } Rivale
       *[other] { $count } Rivalen
    }
home-saved-daily = Tag { $date }
home-saved-race = Geist, { $score } Pkt.
board-tiny = Winzig
board-small = Klein
board-classic = Klassisch
board-large = Groß
board-huge = Riesig
board-fit = Bildfüllend
board = Spielfeld
board-open-help = Freies Spielfeld, { $size }
open-boards = Freie Spielfelder
your-levels = Deine Level
levels = Level
board-refused = Das geht nicht: { $cause }.
create-new = Neues Level
create-remove-or-restore = Level entfernen, zurückholen
create-copy = Als Vorlage nutzen
create-remove-title = Level entfernen
create-remove = Entfernen
create-restore = Zurückholen
create-removed = Entfernt
draft-title = Ungesichertes Level
draft-question = Du hast an „{ $title }“ gebaut und noch nicht gesichert.
draft-carry-on = Weiter
draft-discard = Verwerfen
draft-later = Später
stars-of = { $stars }/{ $all } Sterne
map-title = Kampagne: { $stars }/{ $all } Sterne
map-next-look = Ab { $stars } Sternen gibt es einen neuen Look: { $look }
map-kept-stars = Sterne aus inzwischen entfernten Leveln: { $kept }
ending = Das Finale
ending-help = Deine Bilanz
map-world-shut = { $world }: ab { $stars } Sternen
map-earn =
    { $count ->
        [one] Hol noch { $count } Stern
       *[other] Hol noch { $count } Sterne
    }
full-stop = { $sentence }.
map-maker = Autor: { $result }.
race-best = Gegen den Rekord
race-best-help = Rekordlauf als Geist, mit denselben Früchten
race-best-none = Hol erst Punkte mit diesen Regeln
party-help = Wer zuerst drei Runden gewinnt, holt das Match
party-too-few = Füge Spieler oder Rivalen hinzu
people = Namen und Farben
people-too-few = Nur bei mehreren Spielern
online-game = Das Spiel
allow-autopilot = Autopilot erlauben
allow-autopilot-help = Alle dürfen ihm ihre Schlange überlassen
no-rivals = Es gibt keine Rivalen
rules-on = { $count } an
twists = Extras
more-rules = Mehr Regeln
player-number = Spieler { $number }
type-name = Namen eingeben
colour-number = Farbe { $number }
speed-help = Züge pro Sekunde: { $speed }
bots = Bots
bots-help = Wie viele der mit --bot genannten Bots mitspielen
seats = Plätze
seats-help = Wie viele Leute mitspielen
tour-levels = Level-Tour
tour-levels-help = Jede Runde ein neues Level
value-skipped = Übersprungen: { $cause }.
unfit-length = Länge { $value } passt nicht zum { $board }-Spielfeld: Nimm { $least } bis { $most }
unfit-obstacles = Hinderniszahl { $value } passt nicht zum { $board }-Spielfeld: Nimm { $least } bis { $most }
unfit-snakes = { $count } Schlangen sind zu viele: Es gehen höchstens { $most }, nimm also weniger Rivalen
unfit-start =
    { $count ->
        [one] Das { $board }-Spielfeld ist zu eng für eine Schlange der Länge { $length }: Nimm ein größeres, eine kürzere Startlänge oder weniger Gegner
       *[other] Das { $board }-Spielfeld ist zu eng für { $count } Schlangen der Länge { $length }: Nimm ein größeres, eine kürzere Startlänge oder weniger Gegner
    }
unfit-players = Mit 0 Spielern spielt niemand: Füge einen Spieler oder Bot hinzu
format-outlast = Es siegt, wer übrig bleibt oder zuerst 20 hat
format-brawl = Zwei Minuten: Wer crasht, wird zu Früchten und kommt wieder
format-shrink = Der Rand rückt vor, bis eine Schlange übrig ist
format-trails = Keine Früchte, jede Schlange zieht eine Spur
rule-wrap = Randlos
rule-wrap-help = Die Ränder sind verbunden
rule-no-self-collision = Überkreuzen
rule-no-self-collision-help = Schlangen dürfen über sich selbst kriechen
rule-invincible = Unbesiegbar
rule-invincible-help = Nichts ist tödlich, Umkehren erlaubt. Keine Rekorde
rule-accelerate = Beschleunigen
rule-accelerate-help = Je mehr Punkte, desto schneller
rule-bonus = Bonusfrucht
rule-bonus-help = Ab und zu erscheint kurz ein Stern für 5 Punkte
rule-growing-walls = Mauerwuchs
rule-growing-walls-help = Jeder Happen bringt eine neue Mauer
rule-portals = Portale
rule-portals-help = Zwei Felder führen zueinander
rule-poison = Gift
rule-poison-help = Futter, das 3 Punkte und 3 Segmente kostet
rule-same-fruit = Gleiche Früchte
rule-same-fruit-help = Gleicher Seed, gleiche Früchte, egal auf welchem Weg
rule-moving-fruit = Wanderfrüchte
rule-moving-fruit-help = Früchte treiben umher und prallen ab: Fang sie ab
rule-swap-ends = Kopftausch
rule-swap-ends-help = Jede Frucht macht den Schwanz zum Kopf
rule-shedding = Häutung
rule-shedding-help = Jede vierte Frucht macht deine hintere Hälfte zur Mauer
rule-length = Startlänge
rule-length-help = Segmente zu Beginn
rule-food = Futter
rule-food-help = Wie viele Früchte gleichzeitig ausliegen
rule-obstacles = Hindernisse
rule-obstacles-help = Zufällige Mauern zu Beginn
rule-players = Spieler
rule-players-help = Schlangen, die ihr mit Tasten oder Pads steuert
rule-rivals = Rivalen
rule-rivals-help = Schlangen, die der Computer steuert
rule-goal = Ziel
rule-goal-help = Punkte zum Sieg; bei 0 muss das Spielfeld voll werden
rule-speed = Tempo
rule-speed-help = Züge pro Sekunde: 0.5 bis 1000, slow, normal oder fast
rule-difficulty = Schwierigkeit
rule-difficulty-help = Wie gut die Rivalen spielen
rule-rules = Variante
rule-rules-help = Battlesnake: mit Energie, Kopf an Kopf siegt die Längere
rule-format = Modus
rule-format-help = Wie eine Runde gespielt und gewonnen wird
choice-auto = Auto
choice-easy = Leicht
choice-normal = Normal
choice-hard = Schwer
choice-expert = Profi
choice-classic = Klassisch
choice-battlesnake = Battlesnake
choice-outlast = Knockout
choice-brawl = Gerangel
choice-shrink = Engpass
choice-trails = Spuren
choice-meadow = Wiese
choice-candy = Bonbon
choice-paper = Papier
choice-midnight = Mitternacht
choice-lcd = LCD
choice-contrast = Kontrast
choice-dunes = Dünen
choice-lagoon = Lagune
choice-glacier = Gletscher
choice-temple = Tempel
choice-ember = Glut
choice-neon = Neon
choice-red = Rot
choice-orange = Orange
choice-yellow = Gelb
choice-green = Grün
choice-teal = Petrol
choice-cyan = Cyan
choice-blue = Blau
choice-purple = Lila
choice-pink = Rosa
choice-brown = Braun
choice-white = Weiß
choice-black = Schwarz
choice-stripes = Streifen
choice-coral = Koralle
choice-rainbow = Regenbogen
choice-gold = Gold
quit-game = Spiel beenden
theme = Design
own-look = Schlange
own-look-help = Sterne in der Kampagne schalten mehr Looks frei
volume = Lautstärke
volume-off = Der Ton ist aus
no-sound-device = Kein Audiogerät gefunden
name = Name
name-help = Für deine Rekorde und für Freunde online
keys = Tasten
sound = Ton
sound-help = Kurze Töne bei Früchten, Crashs und Siegen
auto-restart = Auto-Neustart
auto-restart-help = Nach dem Aus geht es sofort von vorn los
autopilot = Autopilot
autopilot-help = Der Computer spielt für dich. Keine Rekorde
show-path = Weg anzeigen
show-path-help = Sieh, was der Autopilot vorhat
reduced-motion = Weniger Bewegung
reduced-motion-help = Nur die Schlange bewegt sich
ascii = Nur ASCII
ascii-help = Für Terminals ohne Blockzeichen
fullscreen = Vollbild
fullscreen-help = Das Spiel füllt den Bildschirm
touch-pad = Steuerkreuz
touch-pad-help = Pfeile zum Tippen, zusätzlich zum Wischen
vibration = Vibration
vibration-help = Spür jede Frucht und jeden Crash
player = Spieler
name-cut = Namen haben höchstens { $limit } Zeichen, deiner wird zu { $name } gekürzt
name-empty = Ein Name braucht mindestens ein Zeichen
your-name = Dein Name
name-limit = Höchstens { $limit } Zeichen
name-save = Sichern
key-press = Drück die neue Taste
key-swapped = Getauscht: „{ $action }“ liegt jetzt auf { $key }
spelling-help = Hoch, runter: Zeichen. Rechts: neu, links: weg, A: fertig
keys-more = Mehr Tasten
keys-reset = Tasten zurücksetzen
keys-usual = Das sind schon die Standardtasten
key-help = Auswählen, dann die neue Taste drücken
key-up = Hoch
key-down = Runter
key-left = Links
key-right = Rechts
action-pause = Start, Pause
restart = Neustart
faster = Schneller
slower = Langsamer
action-continue = Fortsetzen, kopieren
action-watch = Replay ansehen
action-rename = Namen eintragen
action-step-back = Zug zurück
action-step-on = Zug vor
action-dash = Sprint (halten)
action-race = Gegen den Geist
action-gif = GIF sichern
action-of-player = { $action } (Spieler { $number })
key-space = Leertaste
key-refused = Diese Taste geht nicht: Drück eine andere
key-arrows = Pfeile
key-keypad = Numpad
steer-no-keys = Tasten: siehe Optionen
steer-with = Steuerung: { $keys }
steer-with-any = Steuerung: { $keys } oder { $last }
key-missing = „{ $action }“ hat keine Taste: Wähl eine unter Optionen, Tasten
either = { $one } oder { $other }
key-does = { $key }: { $does }
records-none = Noch keine Einträge
unfinished = Offene Spiele
records-campaign-help = Dein Rekord in jedem Level
records-daily-help = Dein Rekord von jedem Tag
records-last = Letztes Spiel ansehen
cleared-tables = Geleerte Listen
cleared-tables-help = Hol eine zurück
open-file = Datei öffnen
open-file-help = Ein Replay oder ein Level
unfinished-none = Es gibt keine
unfinished-limit = Bei mehr als { $most } wird das kürzeste beendet
records-stars-watch =
    { $count ->
        [one] { $count } Stern. Zum Ansehen auswählen
       *[other] { $count } Sterne. Zum Ansehen auswählen
    }
records-no-replay = Dazu gibt es kein Replay
stars-count =
    { $count ->
        [one] { $count } Stern
       *[other] { $count } Sterne
    }
table-restore =
    { $count ->
        [one] { $count } Eintrag zurückholen
       *[other] { $count } Einträge zurückholen
    }
records-replay-gone = Das Replay dazu ist weg
records-stepped = Zug um Zug, mit Pausen. Zum Ansehen auswählen
records-watch = Zum Ansehen auswählen
moves-count =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
table-race = Gegen den Rekord
table-clear = Liste leeren
table-clear-question = Diese Liste leeren?
table-clear-help = { $table }. Zurückholen geht unter „Rekorde“.
table-clear-yes = Leeren
daily-date = Tagesspiel { $date }
party-of = { $count }er-Party
twists-count = { $count } Extras
export = Spielstand exportieren
export-help = Alles, was du hast, in einer Datei
import = Spielstand importieren
import-help = Ergänzt, was du hier schon hast
import-none = In Downloads und Dokumente liegt kein Spielstand
import-other = Andere Datei
import-other-help = Pfad eingeben oder einfügen
import-empty = Gib zuerst den Pfad der Datei an
import-file = Datei
import-example = Etwa ~/Desktop/snake.zip
import-button = Importieren
import-failed = { $path } lässt sich nicht importieren: { $cause }
export-failed = Nichts wurde exportiert: { $cause }
export-done = Exportiert: { $place }
copied = Kopiert
no-clipboard = Hier gibt es keine Zwischenablage
pad-disconnected = Ein Pad wurde getrennt
warnings-at-exit = { $warning } (noch { $more }, Liste beim Beenden)
warnings-more = { $warning } (und noch { $more })

## Play

too-small = Zu klein
keys-back = Esc: zurück
keys-move = Pfeile: bewegen
keys-choose = Enter: wählen
keys-quit = { $key }: beenden
new-best = Rekord!
not-counting = Zählt nicht
slowed-to = Gebremst: { $pace }
tap-to-start = Start: Tippen
enter-to-start = Start: Enter
steer-to-start = Lenk los!
state-get-ready = Achtung
state-paused = Pause
state-match-over = Match vorbei
game-over = Spiel vorbei
state-round-over = Runde vorbei
state-not-counted = Zählt nicht
state-slowed = Gebremst
state-playing = Läuft
state-watching = Zuschauen
does-speed = Tempo
does-pause = Pause
roll-call = Drück deine Tasten und finde deine Schlange
keys-pause = Esc: Pause
does-take-over = übernehmen
does-path = Weg
does-concede = aufgeben
does-restart = Neustart
does-dash = Sprint
does-autopilot = Autopilot
keys-editor = Esc: Editor
state-won = Sieg
state-back-soon = Gleich zurück
state-crashed = Crash
figure-move = Zug
figure-length = Länge
figure-speed = Tempo
seconds-short = { $seconds }s
figure-time = Zeit
name-and-wins = { $name } ({ $wins })
figure-rounds = Runden
figure-round = Runde
figure-lead = Vorn
figure-health = Energie
figure-bonus = Bonus
figure-missed = verpasst
figure-time-star = Zeitstern
figure-moves-left = Züge übrig
figure-star = Stern
figure-fruit = Früchte
figure-keys-left = Schlüssel
figure-may-eat = Fresslimit
figure-turns-left = Kurven übrig
figure-clockwise = Rechtsherum
figure-yes = ja
figure-no = nein
figure-trips-left = Sprünge übrig
figure-crossings-left = Randwechsel übrig
figure-ahead = Vorn
goal-beat-rival =
    { $points ->
        [one] Erreiche zuerst { $points } Punkt
       *[other] Erreiche zuerst { $points } Punkte
    }
goal-beat-rivals =
    { $points ->
        [one] Erreiche zuerst { $points } Punkt
       *[other] Erreiche zuerst { $points } Punkte
    }
goal-score =
    { $points ->
        [one] Hol { $points } Punkt
       *[other] Hol { $points } Punkte
    }
goal-fruit = Friss alle Früchte
goal-exit = Erreiche den Ausgang
goal-score-exit = Hol { $points } Pkt., dann zum Ausgang
goal-survive =
    { $seconds ->
        [one] Überlebe { $seconds } Sekunde
       *[other] Überlebe { $seconds } Sekunden
    }
goal-outlast-rival = Überlebe den Rivalen
goal-outlast-rivals = Überlebe die Rivalen
figure-exit = Ausgang
figure-exit-open = offen
figure-exit-at = ab { $points }
figure-rivals = Rivalen
star-seconds =
    { $count ->
        [one] Schaff es in { $count } Sekunde
       *[other] Schaff es in { $count } Sekunden
    }
star-moves =
    { $count ->
        [one] Schaff es in { $count } Zug
       *[other] Schaff es in { $count } Zügen
    }
star-keys =
    { $count ->
        [1] Lass einen Schlüssel liegen
       *[other] Lass { $count } Schlüssel liegen
    }
star-few-fruits =
    { $count ->
        [0] Friss keine Frucht
        [one] Friss höchstens { $count } Frucht
       *[other] Friss höchstens { $count } Früchte
    }
star-turns =
    { $count ->
        [0] Bieg nie ab
        [1] Bieg nur einmal ab
       *[other] Bieg höchstens { $count }-mal ab
    }
star-clockwise = Bieg nur rechts ab
star-portals =
    { $count ->
        [0] Nutze kein Portal
        [1] Nutze nur einmal ein Portal
       *[other] Nutze Portale höchstens { $count }-mal
    }
star-edges =
    { $count ->
        [0] Geh nie über den Rand
        [1] Geh nur einmal über den Rand
       *[other] Geh höchstens { $count }-mal über den Rand
    }
star-lead =
    { $count ->
        [1] Siege mit einem Punkt Vorsprung
       *[other] Siege mit { $count } Punkten Vorsprung
    }
star-full-speed = { $task }, bei vollem Tempo
daily-moving = { $board } mit Wanderfrüchten
daily-bonus-walls = { $board } mit Bonusfrucht und Mauerwuchs
daily-swap = { $board } mit Kopftausch
daily-portals-poison = { $board } mit Portalen und Gift
daily-shedding = { $board } mit Häutung
daily-bonus-moving = { $board } mit Bonusfrucht und Wanderfrüchten
daily-walls = { $board } mit Mauerwuchs
daily-portals-swap = { $board } mit Portalen und Kopftausch
daily-bonus-poison = { $board } mit Bonusfrucht und Gift
daily-moving-shedding = { $board } mit Wanderfrüchten und Häutung
daily-walls-portals = { $board } mit Mauerwuchs und Portalen
daily-bonus-swap = { $board } mit Bonusfrucht und Kopftausch
daily-poison-shedding = { $board } mit Gift und Häutung
daily-aim-survive = Überlebe { $seconds } Sekunden und friss, was du kannst
daily-aim-score = Hol { $points } Punkte in möglichst wenigen Zügen
daily-survive = { $title }, überlebe { $seconds } Sekunden
daily-score = { $title }, hol { $points } Punkte
daily-title = Tagesspiel: { $title }
campaign-title = { $place }: { $title }
goal-outlast-others = Überlebe die anderen
goal-outlast-or-score = Überlebe oder hol { $points } Punkte
match-aim = { $goal }. { $rounds } Runden zum Sieg.
round-number = Runde { $round }
maker-to-beat = Schlag den Autor: { $result }
maker-proof = Es ist zu schaffen. Schlag den Autor: { $result }
maker-race = Gegen den Autor: { $result }
ghost-won-in = Gegen einen Geist, Siegzeit: { $result }
ghost-scored = Gegen einen Geist mit { $score } Pkt.
swipe-to-steer = Wischen zum Lenken
player-controls = { $name }: { $controls }
player-tag = { $name } { $controls }
controls-swipes = Wischen
controls-pad = Pad { $number }
controls-none = zu wenige Tasten
roll-call-answer = { $name } ist da!
got-it = Alles klar
ok = OK
resume = Weiter
next = Weiter
go-on = Weiter
next-level = Nächstes Level
try-again = Noch mal
again = Noch mal
next-round = Nächste Runde
play-again = Neues Spiel
pause = Pause
concede = Aufgeben
to-editor = Editor
no-ghost = Ohne Geist
race-maker = Gegen den Autor
help = Hilfe
take-over = Übernehmen
race-it = Mit Geist
watch-replay = Replay
full-speed = Volles Tempo
show-me = Lösung
daily-best =
    { $moves ->
        [one] Dein Rekord: { $score } Pkt. in { $moves } Zug
       *[other] Dein Rekord: { $score } Pkt. in { $moves } Zügen
    }
share = Teilen
copy = Kopieren
uncounted-piloted = Der Autopilot hat geholfen: Das Spiel zählt nicht
uncounted-invincible = Ein Spiel, das man nicht verlieren kann, zählt nicht
uncounted-trial = Ein Testspiel wird nicht gewertet
uncounted-rules = Andere Regeln: höchstens ein Stern, kein Rekord
slowed-no-star = Auf { $pace } gebremst: kein Zeitstern, kein Rekord
slowed-no-best = Auf { $pace } gebremst: kein Rekord
was-slowed-no-star = Vorher gebremst: kein Zeitstern, kein Rekord
was-slowed-no-best = Vorher gebremst: kein Rekord
uncounted-stars = Sterne zählen nur in der Kampagne
lesson-fruit = Ausgelegte Früchte
lesson-fruit-help = Diese Früchte liegen für dich bereit und wachsen nicht nach.
lesson-exits = Der Ausgang
lesson-exits-help = Kriech hinein, um zu siegen. Manche öffnen sich erst mit genug Punkten.
lesson-keys = Schlüssel und Türen
lesson-keys-help = Hol einen Schlüssel, und die Türen mit seiner Form bleiben offen.
lesson-plates = Platten und Tore
lesson-plates-help = Ein Tor ist offen, solange du oder deine alte Haut auf seiner Platte liegt.
lesson-patrols = Wachen
lesson-patrols-help = Wachen laufen über deinen Körper, doch am Kopf sind sie tödlich.
lesson-portals = Portale
lesson-portals-help = Kriech in eins hinein, und du kommst in gleicher Richtung aus dem anderen.
lesson-wrap = Offene Ränder
lesson-wrap-help = Geh über einen Rand, und du kommst gegenüber wieder herein.
lesson-accelerate = Beschleunigen
lesson-accelerate-help = Je mehr du frisst, desto schneller wirst du.
lesson-bonus = Bonusfrucht
lesson-bonus-help = Ein Stern bringt 5 Punkte, bleibt aber nicht lange.
lesson-growing-walls = Mauerwuchs
lesson-growing-walls-help = Mit jeder Frucht, die du frisst, wächst irgendwo eine Mauer.
lesson-poison = Gift
lesson-poison-help = Weich ihm aus. Es kostet 3 Punkte und 3 Segmente.
lesson-moving-fruit = Wanderfrüchte
lesson-moving-fruit-help = Früchte treiben umher und prallen ab. Schneid ihnen den Weg ab.
lesson-swap-ends = Kopftausch
lesson-swap-ends-help = Nach jeder Frucht wird dein Schwanz zum Kopf. So entkommst du Sackgassen.
lesson-shedding = Häutung
lesson-shedding-help = Bei jeder vierten Frucht wird deine hintere Hälfte eine Weile zur Mauer.
lesson-obstacles = Hindernisse
lesson-obstacles-help = Einige Mauern sind zufällig verteilt.
lesson-rivals = Rivalen
lesson-rivals-help = Sie wollen deine Früchte. Wer eine andere Schlange rammt, ist raus.
lesson-shrink = Der Rand rückt vor
lesson-shrink-help = Der markierte Ring wird gleich zur Mauer. Bleib mit dem Kopf weiter innen.
lesson-trails = Spuren
lesson-trails-help = Du ziehst eine Spur: Jedes Feld, über das du kriechst, wird zur Mauer.
lesson-brawl = Gerangel
lesson-brawl-help = Nach einem Crash wird eine Schlange zu Früchten und kommt bald wieder.
no-save = Es ist kein Spiel gespeichert, also beginnt ein neues.
save-gone = Das Spiel ist nicht mehr gespeichert, also beginnt ein neues.
bots-missing-flag = Rivalen vertreten die Bots dieses Spiels: Gib sie wieder mit --bot an
bots-missing = Rivalen vertreten die Bots dieses Spiels
plain-game = Stattdessen läuft ein Standardspiel. { $cause }.
ghost-solo-only = Einen Geist gibt es nur im normalen Solospiel
ghost-refused = Kein Geist: { $cause }
ghost-none = Noch kein Geist: Hol erst Punkte mit diesen Regeln
ghost-gone = Kein Geist: Die Replays dieser Einträge sind weg
ghost-next-best = Das Replay des Rekords ist weg, dies ist das nächstbeste
you = Du
end-time = Die Zeit ist um.
end-points = Die Punkte entscheiden.
end-draw = Unentschieden.
end-living = Nur wer lebt, kann siegen.
end-fruit-points = Die Früchte sind weg: Die Punkte entscheiden.
end-fruit-draw = Die Früchte sind weg: unentschieden.
end-full-points = Das Spielfeld ist voll: Die Punkte entscheiden.
end-full-draw = Das Spielfeld ist voll: unentschieden.
feat-exit =
    { $who ->
        [you] Du hast den Ausgang erreicht.
       *[other] { $name } hat den Ausgang erreicht.
    }
feat-survived =
    { $who ->
        [you] Du hast überlebt.
       *[other] { $name } hat überlebt.
    }
feat-filled =
    { $who ->
        [you] Du hast das Spielfeld gefüllt.
       *[other] { $name } hat das Spielfeld gefüllt.
    }
feat-grew =
    { $who ->
        [you] Du bist lang genug fürs ganze Spielfeld.
       *[other] { $name } ist lang genug fürs ganze Spielfeld.
    }
feat-goal =
    { $who ->
        [you] Du hast das Ziel erreicht.
       *[other] { $name } hat das Ziel erreicht.
    }
feat-scored =
    { $who ->
        [you] Du hast { $score } Pkt. geholt.
       *[other] { $name } hat { $score } Pkt. geholt.
    }
death-wall =
    { $who ->
        [you] Du hast eine Mauer gerammt.
       *[other] { $name } hat eine Mauer gerammt.
    }
death-portal =
    { $who ->
        [you] Du hast hinterm Portal eine Mauer gerammt.
       *[other] { $name } hat hinterm Portal eine Mauer gerammt.
    }
death-new-wall =
    { $who ->
        [you] Du hast eine neue Mauer gerammt.
       *[other] { $name } hat eine neue Mauer gerammt.
    }
death-edge =
    { $who ->
        [you] Der Rand hat dich erwischt.
       *[other] Der Rand hat { $name } erwischt.
    }
death-door =
    { $who ->
        [you] Du hast eine verschlossene Tür gerammt.
       *[other] { $name } hat eine verschlossene Tür gerammt.
    }
death-gate =
    { $who ->
        [you] Du hast ein geschlossenes Tor gerammt.
       *[other] { $name } hat ein geschlossenes Tor gerammt.
    }
death-skin =
    { $who ->
        [you] Du hast alte Haut gerammt.
       *[other] { $name } hat alte Haut gerammt.
    }
death-patrol =
    { $who ->
        [you] Eine Wache hat dich erwischt.
       *[other] Eine Wache hat { $name } erwischt.
    }
death-own-trail =
    { $who ->
        [you] Du hast deine eigene Spur gerammt.
       *[other] { $name } hat die eigene Spur gerammt.
    }
death-itself =
    { $who ->
        [you] Du hast dich gebissen.
       *[other] { $name } hat sich gebissen.
    }
death-trail =
    { $who ->
        [you] Du hast eine fremde Spur gerammt.
       *[other] { $name } hat eine fremde Spur gerammt.
    }
death-snake =
    { $who ->
        [you] Du hast eine Schlange gerammt.
       *[other] { $name } hat eine Schlange gerammt.
    }
death-wreck =
    { $who ->
        [you] Du hast eine tote Schlange gerammt.
       *[other] { $name } hat eine tote Schlange gerammt.
    }
death-duel =
    { $who ->
        [you] Du hast Kopf an Kopf verloren.
       *[other] { $name } hat Kopf an Kopf verloren.
    }
death-head-on =
    { $who ->
        [you] Du hattest einen Frontalcrash.
       *[other] { $name } hatte einen Frontalcrash.
    }
death-hunger =
    { $who ->
        [you] Du bist verhungert.
       *[other] { $name } ist verhungert.
    }
death-hazard =
    { $who ->
        [you] Du hast in der Gefahrenzone alle Energie verloren.
       *[other] { $name } hat in der Gefahrenzone alle Energie verloren.
    }
advice-portal = Im Portal behältst du deine Richtung.
advice-new-wall = Mit jeder gefressenen Frucht kommt eine dazu.
advice-edge = Verlass die markierten Felder rechtzeitig.
advice-door = Hol erst den Schlüssel mit ihrer Form.
advice-skin = Sie ist eine Mauer, bis sie zerfällt.
advice-patrol = Nur dein Kopf muss ihr ausweichen.
advice-wreck = Sie liegt noch kurz im Weg.
advice-duel = Leg dich nur mit kürzeren Schlangen an.
advice-hunger = Jeder Zug kostet Energie, Fressen füllt sie auf.
advice-hazard = Bleib mit dem Kopf draußen oder friss unterwegs.
advice-gate-room = Seine Platte liegt in einem anderen Raum.
advice-gate-cross = Kriech über die Platte mit seiner Form und sei am Tor, bevor dein Schwanz sie verlässt.
advice-gate-shed = Häute dich auf seiner Platte, dann bleibt es offen.
advice-gate-grow = Mit { $needed } Segmenten reichst du von der Platte bis zum Tor.
round-nobody = Niemand gewinnt die Runde
match-won =
    { $who ->
        [you] Du gewinnst das Match!
       *[other] { $name } gewinnt das Match!
    }
round-won =
    { $who ->
        [you] Du gewinnst die Runde
       *[other] { $name } gewinnt die Runde
    }
rounds-won =
    { $wins ->
        [one] { $name }: { $wins } Runde
       *[other] { $name }: { $wins } Runden
    }
speed-gentle = Ruhig
speed-slow = Langsam
speed-normal = Normal
speed-brisk = Flott
speed-fast = Schnell
speed-fierce = Rasant
speed-wild = Wild
speed-other = { $speed }/s
points-count =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
unit-seconds = { " " }s
tenths = { $whole },{ $tenths }
end-conceded =
    { $who ->
        [you] Du hast aufgegeben.
       *[other] { $name } hat aufgegeben.
    }
matches-won = Matchsiege: { $winners }
result-unfinished = Hier wurde das Spiel unterbrochen
result-replay-end = Ende des Replays
result-cleared = Level geschafft!
result-won = Gewonnen!
ghost-never-won = Du schlägst den Geist, er kam nie ans Ziel!
ghost-tie = Gleichauf mit dem Geist
ghost-beaten-points =
    { $count ->
        [one] Du schlägst den Geist um { $count } Punkt!
       *[other] Du schlägst den Geist um { $count } Punkte!
    }
ghost-beaten-moves =
    { $count ->
        [one] Du schlägst den Geist um { $count } Zug!
       *[other] Du schlägst den Geist um { $count } Züge!
    }
ghost-beaten-time = Du schlägst den Geist um { $time }!
ghost-wins-points =
    { $count ->
        [one] Der Geist liegt { $count } Punkt vorn
       *[other] Der Geist liegt { $count } Punkte vorn
    }
ghost-wins-moves =
    { $count ->
        [one] Der Geist liegt { $count } Zug vorn
       *[other] Der Geist liegt { $count } Züge vorn
    }
ghost-wins-time = Der Geist liegt { $time } vorn
result-score = Punkte { $result }
result-score-best = Punkte { $result }, Rekord { $best }
result-score-record = Punkte { $result }, bisher { $best }
result-time = Zeit { $result }
result-time-best = Zeit { $result }, Rekord { $best }
result-time-record = Zeit { $result }, bisher { $best }
result-stepped = Wegen vieler Pausen als „Zug um Zug“ markiert
daily-attempt =
    { $streak ->
        [one] { $attempts }. Versuch heute. Serie: { $streak } Tag.
       *[other] { $attempts }. Versuch heute. Serie: { $streak } Tage.
    }
daily-attempt-on =
    { $streak ->
        [one] { $attempts }. Versuch am { $date }. Serie: { $streak } Tag.
       *[other] { $attempts }. Versuch am { $date }. Serie: { $streak } Tage.
    }
maker-beaten = Du schlägst den Autor ({ $result })!
world-open = Neue Welt: { $world }!
new-look = Neuer Look in den Optionen: { $look }!
world-opens-at = { $world }: ab { $stars } Sternen
last-game = Letztes Spiel: { $cause } Punkte: { $score }.
ending-levels = { $cleared } von { $all } Leveln
ending-time = { $time } Gesamtbestzeit
ending-mishaps =
    { $count ->
        [one] { $count } Panne unterwegs
       *[other] { $count } Pannen unterwegs
    }
ending-makers =
    { $count ->
        [one] { $count } Autorenrekord geknackt
       *[other] { $count } Autorenrekorde geknackt
    }
ending-all-help = In den Optionen wartet Gold für deine Schlange, und in jedem Level der Rekord des Autors.
ending-all = Alle Sterne!
ending-some-help = Für alle Sterne gibt es eine Krone, eine goldene Schlange und Autorenrekorde zum Knacken.
ending-some = Geschafft!
state-end = Ende

## Replays

replay = Replay
replay-end = Ende
replay-showing = Lösung
replay-seed = Seed
replay-seed-is = Seed { $seed }
replay-seed-slowed = Seed { $seed }, gebremst
replay-watch-again = Noch mal sehen
replay-save-gif = GIF sichern
replay-download = Download
replay-one-way = So kann man gewinnen
replay-your-turn = Jetzt du
replay-tag = { $name } Länge { $length }
replay-tag-health = { $name } Länge { $length }, Energie { $health }
replay-hint-seek = Pfeile: spulen
replay-hint-step = { $one } oder { $other }: Zug
replay-hint-speed = { $one } oder { $other }: Tempo
replay-hint-gif = { $key }: GIF
replay-gif-saving = GIF wird gesichert...
replay-gif-saved = Gesichert als { $file }
replay-gif-failed = Das GIF wurde nicht gesichert: { $cause }
replay-newer = Format { $version } stammt aus einer neueren Version von snake: Aktualisiere snake, um es zu öffnen

## Levels

world-meadow = Wiese
world-dunes = Dünen
world-lagoon = Lagune
world-glacier = Gletscher
world-temple = Tempel
world-ember = Glut
world-neon = Neon
world-place = { $world } { $number }
world-board = Spielfeld { $number }

level-garden = Garten
hint-garden = Schnapp dir die Früchte. Meide die Mauern und deinen eigenen Schwanz.
level-orchard = Obstgarten
hint-orchard = Achte auf die Bäume. Die Gassen dazwischen sind frei.
level-brackets = Klammern
hint-brackets = Bieg in einer Klammer ab, bevor du ihre Ecke erreichst.
level-crossroads = Kreuzung
hint-crossroads = Vier Äcker, die sich in der Mitte und am Rand treffen.
level-courtyard = Innenhof
hint-courtyard = Ein Hof mit vier Toren und einem Brunnen.
level-wormholes = Wurmlöcher
hint-wormholes = Nur die Portale führen durch die Mauer. Du behältst deine Richtung.
level-slalom = Slalom
hint-slalom = Runter, hoch, runter, hoch.
level-apartments = Wohnblock
hint-apartments = Sechs Zimmer: Such den Rückweg, bevor du hineingehst.
level-pinwheel = Windrad
hint-pinwheel = Alles dreht sich in eine Richtung.
level-islands = Inseln
hint-islands = Portale verbinden die Inseln zu einem Ring. Nimm den kürzeren Weg.
level-coil = Spirale
hint-coil = Rein ist leicht. Halt eine Gasse für den Rückweg frei.
level-labyrinth = Labyrinth
hint-labyrinth = Jeder Gang führt irgendwohin, und nur wenige sind breit.
level-breadcrumbs = Brotkrumen
hint-breadcrumbs = Folge der Spur zum Ausgang. Ein paar Krumen sind weggerollt.
level-over-the-edge = Tellerrand
hint-over-the-edge = Geh über einen Rand, und du kommst gegenüber wieder herein.
level-big-apple = Riesenapfel
hint-big-apple = Folge den Ringen und achte darauf, wie lang sie dich machen.
level-latchkey = Sesam
hint-latchkey = Ein Schlüssel öffnet die Türen, die seine Form zeigen.
level-elbow-room = Spielraum
hint-elbow-room = Die Mauern sind Türen. Öffne sie, bevor es dir zu eng wird.
level-mirage = Trugbild
hint-mirage = Die Täler sind über die Ränder verbunden. Was nah aussieht, ist der Umweg.
level-pyramid = Pyramide
hint-pyramid = Vier Schlüssel bis zur Spitze, und der letzte liegt im Keller.
level-minnows = Fischlein
hint-minnows = Die Früchte schwimmen. Schneid ihnen den Weg ab.
level-aquarium = Aquarium
hint-aquarium = Jeder Schlüssel öffnet ein Becken voller Früchte. Leere eins nach dem anderen.
level-rapids = Wildwasser
hint-rapids = Der Fluss fließt über die Ränder weiter, und jeder Fang macht dich schneller.
level-whale = Wal
hint-whale = Zum Maul hinein, zum Schlüssel in der Flosse und durchs Blasloch hinaus.
level-crevasses = Eisspalten
hint-crevasses = Beim Fressen wird dein Schwanz zum Kopf. Früchte in Sackgassen sind also sicher.
level-pendulum = Pendel
hint-pendulum = Jede Frucht tauscht Kopf und Schwanz. Lass dein Ende dort, wo du als Nächstes hinwillst.
level-thin-ice = Dünnes Eis
hint-thin-ice = Bei jeder vierten Frucht häutest du dich zur Hälfte. Die Haut wird eine Weile zur Mauer.
level-snowflake = Eiskristall
hint-snowflake = Drei Arme sind verschlossen. Geh nur in Sackgassen, in denen eine Frucht liegt.
level-threshold = Schwelle
hint-threshold = Ein Tor ist offen, solange du auf seinen Platten liegst. Wer frisst, reicht weiter.
level-offering = Opfergabe
hint-offering = Die Platten am Start öffnen alle Tore. Friss dich in den Nebenräumen lang genug fürs letzte Tor.
level-old-skin = Alte Haut
hint-old-skin = Bei jeder vierten Frucht häutest du dich zur Hälfte. Haut auf den Platten hält ein Tor offen.
level-turnstiles = Drehkreuze
hint-turnstiles = Finde den Schlüssel. Ein Tor öffnet sich nur von dem Raum aus, in dem seine Platten liegen.
level-sanctum = Heiligtum
hint-sanctum = Das Doppeltor öffnet sich nur, solange du auf beiden Arten von Platten liegst.
level-sentries = Wachposten
hint-sentries = Wachen sind nur für deinen Kopf gefährlich. Über den Rest laufen sie hinweg.
level-carousel = Karussell
hint-carousel = Zwei Ringe aus Wachen kreisen gegeneinander. Schlüpf dicht hinter einer durch.
level-heatwave = Hitzewelle
hint-heatwave = Durchquere die Welle der Wachen, hol den Schlüssel und komm zurück zum Ausgang.
level-anvil = Amboss
hint-anvil = Die Platten im Kreis der Wachen öffnen die Räume mit den Schlüsseln.
level-eruption = Ausbruch
hint-eruption = Der Rand rückt vor, also fang mit den äußeren Früchten an.
level-duel = Duell
hint-duel = Hol die Früchte, die dir näher sind als dem Rivalen.
level-light-cycles = Lichtrenner
hint-light-cycles = Jede Schlange zieht eine Spur. Sichere dir mehr Platz als die Rivalen.
level-arcade = Spielhalle
hint-arcade = Friss das Labyrinth leer. Die Wachen bleiben auf ihren Routen, und die Ränder sind verbunden.
level-heist = Bankraub
hint-heist = Ein geknackter Tresor steht allen offen. Öffne ihn, wenn du am nächsten dran bist.
level-ouroboros = Ouroboros
hint-ouroboros = Geh im Uhrzeigersinn um die Welt zum Schlüssel. Er öffnet die Mitte.

piece-fruit = Frucht
piece-exit = Ausgang
piece-key = Schlüssel
piece-door = Tür
piece-plate = Platte
piece-gate = Tor
piece-patrol = Wache

flaw-no-start = Kein Feld ist frei: Setz ein @ dorthin, wo die Schlange startet.
flaw-portal-ends = Portal { $letter } braucht zwei Enden im Bild, hat aber { $ends }.
flaw-portals-touch = Zwei Portale berühren sich: Lass ein Feld dazwischen frei.
flaw-doomed = Wer hier startet, kann nur crashen: Gib der Schlange Platz zum Liegen und Wenden.
flaw-crowded = Mit Länge, Hindernissen und Rivalen des Levels fehlt den Schlangen der Platz: Nimm weniger.
flaw-unpaired =
    { $piece ->
        [key] Dieser Schlüssel hat keine Tür: Zeichne eine.
        [door] Diese Tür hat keinen Schlüssel: Zeichne einen.
        [plate] Diese Platte hat kein Tor: Zeichne eins.
       *[gate] Dieses Tor hat keine Platte: Zeichne eine.
    }
flaw-nothing-to-reach =
    { $piece ->
        [fruit] Das Ziel braucht eine erreichbare Frucht: Zeichne eine.
       *[exit] Das Ziel braucht einen erreichbaren Ausgang: Zeichne einen.
    }
flaw-many-pieces = Ein Level darf höchstens { $most } Früchte, Schlüssel, Türen und Ähnliches haben.
flaw-many-patrols = Ein Level darf höchstens { $most } Wachen haben.
flaw-long-beat = Die Route dieser Wache ist zu lang: Ein Rundgang darf höchstens 5000 Schritte dauern.
flaw-walled-off =
    { $piece ->
        [fruit] Diese Frucht ist eingemauert: Öffne einen Weg oder versetze sie.
        [exit] Dieser Ausgang ist eingemauert: Öffne einen Weg oder versetze ihn.
        [key] Dieser Schlüssel ist eingemauert: Öffne einen Weg oder versetze ihn.
       *[plate] Diese Platte ist eingemauert: Öffne einen Weg oder versetze sie.
    }
flaw-behind-own =
    { $piece ->
        [key] Dieser Schlüssel liegt hinter seiner eigenen Tür: Leg ihn auf die Seite der Schlange.
       *[plate] Diese Platte liegt hinter ihrem eigenen Tor: Leg sie auf die Seite der Schlange.
    }
flaw-in-circle =
    { $piece ->
        [key] Vor diesem Schlüssel geht eine Tür oder ein Tor ohne ihn nicht auf: Leg ihn auf die Seite der Schlange.
       *[plate] Vor dieser Platte geht eine Tür oder ein Tor ohne sie nicht auf: Leg sie auf die Seite der Schlange.
    }
flaw-far-gate =
    { $needed ->
        [one] Von der Platte zu diesem Tor braucht es { $needed } Segment, möglich sind nur { $longest }: Rück die Platte näher oder leg mehr Früchte vors Tor.
       *[other] Von der Platte zu diesem Tor braucht es { $needed } Segmente, möglich sind nur { $longest }: Rück die Platte näher oder leg mehr Früchte vors Tor.
    }
flaw-in-dead-end =
    { $piece ->
        [fruit] Aus der Sackgasse mit dieser Frucht kommt keine Schlange heraus: Mach sie breiter.
        [key] Aus der Sackgasse mit diesem Schlüssel kommt keine Schlange heraus: Mach sie breiter.
       *[plate] Aus der Sackgasse mit dieser Platte kommt keine Schlange heraus: Mach sie breiter.
    }
flaw-no-way =
    { $piece ->
        [fruit] Jeder Weg zu dieser Frucht endet im Crash: Gib der Schlange Platz zum Wenden.
       *[exit] Jeder Weg zu diesem Ausgang endet im Crash: Gib der Schlange Platz zum Wenden.
    }
flaw-standing-patrol = Diese Wache steht für immer im Weg: Gib ihr eine Route oder versetze sie.
flaw-patrol-at-start = Wer hier startet, entkommt den Wachen nicht: Lass Platz zum Ausweichen.
flaw-patrols-in-way =
    { $piece ->
        [fruit] Keine Schlange kommt an den Wachen vorbei zu dieser Frucht: Lass Platz zum Ausweichen.
       *[exit] Keine Schlange kommt an den Wachen vorbei zu diesem Ausgang: Lass Platz zum Ausweichen.
    }
flaw-no-room =
    { $needed ->
        [one] Das Ziel verlangt { $needed } Punkt, der Platz reicht nur für { $most }: Senke das Ziel oder schaff mehr Platz.
       *[other] Das Ziel verlangt { $needed } Punkte, der Platz reicht nur für { $most }: Senke das Ziel oder schaff mehr Platz.
    }

remark-start-walled-off = Start { $number } ist eingemauert, die Schlange startet woanders.
remark-start-doomed = Start { $number } endet im Crash, die Schlange startet woanders.
remark-unreachable =
    { $count ->
        [one] { $count } Feld ist unerreichbar.
       *[other] { $count } Felder sind unerreichbar.
    }
remark-dead-ends =
    { $count ->
        [one] { $count } Feld liegt in einer Sackgasse.
       *[other] { $count } Felder liegen in Sackgassen.
    }
remark-fillable = Lässt sich füllen.
remark-fill-unknown = Ob eine Schlange es füllen kann, ist unklar.
remark-fill-dead-ends =
    { $count ->
        [one] Nicht zu füllen: Es gibt { $count } Sackgasse.
       *[other] Nicht zu füllen: Es gibt { $count } Sackgassen.
    }
remark-fill-colours =
    { $count ->
        [one] Nicht zu füllen: Eine Schachbrettfarbe hat { $count } Feld mehr.
       *[other] Nicht zu füllen: Eine Schachbrettfarbe hat { $count } Felder mehr.
    }
remark-fill-narrows =
    { $count ->
        [one] Nicht zu füllen: Engstellen lassen ein Feld übrig.
       *[other] Nicht zu füllen: Engstellen lassen { $count } Felder übrig.
    }

## The editor

editor-wall = Mauer
editor-line = Linie
editor-rectangle = Rechteck
editor-fill = Füllen
editor-start = Start
editor-portal = Portal
editor-pieces = Objekte
editor-mirror = Spiegel
editor-mirror-off = aus
editor-mirror-across = seitlich
editor-mirror-down = vertikal
editor-mirror-both = beides
editor-details = Titel, Größe, Ziel
editor-undo = Rückgängig
editor-redo = Wiederholen
editor-play-rivals = Gegen Rivalen
editor-autopilot = Autopilot
editor-download = Download
editor-play = Spielen
editor-save = Sichern
editor-share = Teilen
editor-leave = Beenden

editor-cell = Feld
editor-size = Größe
editor-unsaved = Ungesichert
editor-saved = Gesichert
editor-untitled = Ohne Titel
copy-of = Kopie von { $title }

editor-key-stretch = Pfeile: ziehen
editor-key-finish = Leertaste: fertig
editor-key-cancel = Esc: abbrechen
editor-key-move = Pfeile oder Maus: bewegen
editor-key-tools = Tab: Werkzeuge
editor-key-leap = Pos1 Ende [ ]: springen
editor-key-leave = Q: beenden
editor-key-type = Tippen oder Pfeile nutzen
editor-key-draw = Leertaste: zeichnen
editor-key-rub-out = Leertaste: radieren
editor-key-line = Leertaste: Linie beginnen
editor-key-corner = Leertaste: erste Ecke
editor-key-unfill = Leertaste: Verbundenes radieren
editor-key-fill = Leertaste: zumauern
editor-key-turn = Leertaste: Start drehen
editor-key-start = Leertaste: Start setzen
editor-key-unportal = Leertaste: Portal entfernen
editor-key-portal = Leertaste: ein Ende setzen
editor-key-lead = Leertaste: Route verlängern
editor-key-beat = Leertaste: neue Route
editor-key-shape = Leertaste: andere Form
editor-key-piece = Leertaste: setzen, K: nächstes Objekt

editor-prove = Spiel es zum Beweis durch.
editor-won-points =
    { $count ->
        [one] Mit { $count } Punkt gewonnen.
       *[other] Mit { $count } Punkten gewonnen.
    }
editor-won-time = In { $time } gewonnen.
editor-misses-one = Der Sieg verfehlt eine Aufgabe.
editor-misses-both = Der Sieg verfehlt beide Aufgaben.
editor-win-kept = Dein Sieg wird im Level festgehalten.
editor-win-piloted = Der Autopilot hat geholfen, der Sieg zählt also nicht.
editor-win-other-rules = Der Sieg zählt nicht: Wähl „Spielen“, dort gelten die Rivalen und Regeln des Levels.
editor-win-too-long = Der Sieg ist zu lang zum Festhalten: Die Grenze liegt bei { $most } Zügen.
editor-win-fewer-marks = Der frühere Sieg bleibt, denn er erfüllt mehr Aufgaben.
editor-win-no-better = Der frühere Sieg bleibt, denn dieser war nicht besser.
editor-win-stale = Das Spiel in der Datei führt nicht mehr zum Sieg.
editor-win-gone = Das Level hat sich geändert, sein Sieg ist weg.
editor-star = Stern { $number }
editor-mark-none = ohne
editor-mark-no-goal = Sterne gibt es nur in Leveln mit Ziel.
editor-mark-no-win = Gewinne einmal, dann stehen Aufgaben zur Wahl.
editor-mark-choose = Wähl eine Aufgabe, die dein Sieg erfüllt.
editor-mark-met = Dein Sieg erfüllt die Aufgabe.
editor-mark-missed = Dein Sieg verfehlt die Aufgabe.
editor-mark-about = { $mark }. { $advice }

editor-title = Titel
editor-author = Autor
editor-hint = Tipp
editor-hint-about = Ein kurzer Rat, der vor dem Start erscheint
editor-width = Breite
editor-height = Höhe
editor-goal = Ziel
editor-goal-none = ohne
editor-goal-score = Punktzahl
editor-goal-fruit = Alle Früchte
editor-goal-exit = Ausgang
editor-goal-survive = Überleben
editor-goal-outlast = Knockout
editor-goal-about = Spielen, bis das Spielfeld voll ist
editor-points = Punkte
editor-seconds = Sekunden
editor-no-number = Dieses Ziel braucht keine Zahl
editor-length = Länge
editor-any = frei
editor-bad-size = Gib die Größe als BxH an, etwa 40x30, jede Seite von { $least } bis { $most }.
editor-bad-goal = Gib als Ziel eine ganze Zahl von 1 bis { $most } an.

editor-first-start = Jedes Level braucht Start 1. Das Werkzeug „Start“ versetzt ihn.
editor-taken = Das Feld ist belegt. Das Werkzeug „Mauer“ radiert.
editor-no-letter = Für ein weiteres Portal ist kein Buchstabe frei.
editor-letter-taken = Ein Portal belegt den Buchstaben dieses Objekts. Entferne es und setz es danach neu.
editor-no-undo = Es gibt nichts rückgängig zu machen.
editor-no-redo = Es gibt nichts zu wiederholen.
editor-file-mistake = In der Datei: { $mistake }.
editor-unplayable = Noch nicht spielbar. { $flaw }
editor-no-trial = So ist es nicht spielbar: { $cause }

editor-saved-as = Gesichert als { $file }.
editor-saved-in = Gesichert als { $file } (Ort: { $folder }).
editor-saved-unplayable = Gesichert, aber noch nicht spielbar.
editor-no-draft = Es wird kein Entwurf angelegt, also lieber oft sichern ({ $cause }).
editor-ask-save = Vor dem Beenden sichern?
editor-has-changes = „{ $title }“ hat ungesicherte Änderungen.
editor-discard = Verwerfen
editor-keep-editing = Weiterbauen
editor-not-saved = Nicht gesichert
editor-changed-on-disk = { $file } wurde von außen geändert.
editor-save-failed = { $cause }.
editor-still-here = Deine Zeichnung ist noch da.
editor-save-as-new = Als neues Level sichern
editor-overwrite = Ersetzen
editor-no-files = Dieses Programm speichert keine Leveldateien

## Playing online

online-address = Adresse
online-address-about = Oder füge die ganze Einladung ein
online-listen = Adresse
online-listen-about = 0.0.0.0 steht für alle Adressen dieses Rechners
online-code = Code
online-code-about = Das Wort, mit dem Freunde hereinkommen
online-name-about = So nennen dich die anderen
online-watch = Nur zuschauen
online-watch-guest = Keinen Platz belegen
online-watch-host = Für den großen Bildschirm im Raum
online-join = Beitreten
online-open = Lobby öffnen
online-open-about = Dort wählst du das Spiel
online-who = Wer spielt?
online-mistake = { $field }: { $advice }.
online-bad-listen = Nimm eine IP-Adresse mit Port, etwa 0.0.0.0:{ $port }
online-bad-address = Nimm einen Namen oder eine IP-Adresse mit Port, etwa 192.168.1.20:{ $port } oder [::1]:{ $port }
online-bad-port = Nimm als Port eine ganze Zahl von 0 bis 65535
online-bad-code = Nimm ein Wort aus bis zu { $most } Buchstaben und Ziffern

online-lobby = Lobby
online-ready = Bereit
online-start = Jetzt starten
online-nobody = Noch ist niemand da
online-change = Spiel ändern
online-colour = Farbe
online-remove-somebody = Jemanden entfernen
online-person = { $name }: { $labels }
online-is-host = Host
online-ms = { $ms } ms
online-is-away = weg
online-is-ready = bereit
online-is-not-ready = nicht bereit
online-is-piloted = Autopilot
online-is-cramped = Bildschirm zu klein
online-watchers = { $count } im Publikum.
online-queue = Warteliste: { $names }.
online-waiting-for = Warten auf die Rückkehr von { $names }.
online-waiting-more = Warten auf Mitspieler: noch { $count }.
online-starting = Start in { $seconds } s.
online-next-seat = Das Spiel ist voll. Der nächste freie Platz ist deiner
online-place = Das Spiel ist voll. Du bist Nummer { $place } der Warteliste
online-rivals =
    { $count ->
        [one] { $count } Rivale ({ $difficulty })
       *[other] { $count } Rivalen ({ $difficulty })
    }

online-copy-invitation = Einladung kopieren
online-copy-link = Link kopieren
online-next-address = Nächste Adresse
online-next-address-about = Falls Freunde diese nicht erreichen
online-address-of = { $place } von { $count }
online-no-phones = Für Handys: mit --features web kompilieren.
online-no-network = Dieser Rechner ist in keinem Netz. Nutze das WLAN oder den Hotspot deiner Freunde.
online-loopback = Niemand hat sich verbunden. Egal, was die Firewall erlaubt: Nur dieser Rechner erreicht { $ip }. Gib deinen Freunden einen Tunnel oder hoste auf 0.0.0.0.
online-firewall = Niemand hat sich verbunden. Prüfe, ob deine Freunde in deinem WLAN sind und deine Firewall snake auf TCP-Port { $port } zulässt.
online-firewall-or-address = Niemand hat sich verbunden. Prüfe, ob deine Freunde in deinem WLAN sind und deine Firewall snake auf TCP-Port { $port } zulässt, oder nimm eine andere Adresse.

online-goes-on = Das Spiel läuft weiter.
online-goes-on-piloted = Das Spiel läuft weiter, der Autopilot lenkt.
online-goes-on-unsteered = Das Spiel läuft weiter, niemand lenkt deine Schlange.
online-piloted = Der Autopilot lenkt.
online-unsteered = Deine Schlange kriecht ohne dich weiter.
online-not-allowed = Der Host hat das nicht erlaubt
online-no-autopilot = Der Host hat den Autopiloten nicht erlaubt
online-end-match = Match beenden
online-remove = { $name } entfernen
online-leave = Verlassen
online-stop = Hosten beenden
online-stop-title = Hosten beenden?
online-stop-about = Das beendet das Spiel für alle.
online-carry-on = Weiter
online-rematch = Revanche

online-ping = Ping
online-score-away = { $name } weg
online-no-signal = Kein Signal
online-play-next = Gleich dran
online-no-seat = Noch kein Platz
online-you = { $name } (du)
online-hint-menu = Esc: Menü
online-hint-take-over = { $key }: übernehmen
online-hint-held = Der Autopilot lenkt, bis du abbiegst
online-hint-next-match = Du spielst im nächsten Match mit

online-joined = { $name } ist dabei
online-queued = { $name } wartet auf einen Platz
online-seated = { $name } hat einen Platz
online-away = { $name } ist weg und behält vorerst den Platz
online-left = { $name } ist gegangen
online-dropped = { $name } ist offline: Der Autopilot übernimmt
online-returned = { $name } ist zurück
online-removed = { $name } wurde entfernt
online-too-many =
    { $count ->
        [one] { $count } Person ist hier: Entferne erst jemanden
       *[other] { $count } Personen sind hier: Entferne erst jemanden
    }
online-too-long = Ein Onlinespiel muss insgesamt unter { $most } Segmenten bleiben: Senke die Startlänge
online-grew-too-long = Das Match ist vorbei: Die Schlangen sind zu lang zum Senden

online-connecting = Verbinden
online-reconnecting = Neu verbinden
online-not-connected = Nicht verbunden
online-over = Das Spiel ist vorbei
online-wait = Zuschauen, warten
online-play-alone = Solo spielen
online-host-left = Der Host ist gegangen.
online-lost = Die Verbindung zum Host ist abgerissen. Tritt neu bei, um deinen Platz zurückzubekommen.
online-malformed = Der Host hat etwas Unverständliches gesendet. Prüft, ob ihr dieselbe Version von snake habt.
online-you-removed = Der Host hat dich aus dem Spiel entfernt. Bitte um ein neues Spiel.
online-replaced = Du bist in einem anderen Tab oder Fenster neu beigetreten. Spiel dort weiter.
online-cannot-join = Beitritt zu { $address } nicht möglich: { $cause }
online-cannot-host = Hosten nicht möglich: { $cause }
online-no-answer = Es kommt keine Antwort. Prüfe die Adresse und die Firewall des Hosts.
online-hung-up = Die Verbindung wurde ohne Antwort getrennt. Prüfe die Adresse und ob dort ein Spiel läuft.
online-other-program = Was dort antwortet, ist kein snake-Spiel. Prüfe Adresse und Port.
online-version = Beim Host nutzt snake Version { $theirs } des Protokolls, hier Version { $ours }. Aktualisiert die ältere.
online-wrong-code = Der Code ist falsch. Frag den Host nach dem Code aus der Lobby.
online-guesses = Es gab zu viele falsche Codes. Warte kurz und tritt neu bei.
online-full = Das Spiel ist voll. Warte auf einen Platz oder bitte den Host um mehr Plätze.
online-full-of-watchers = Das Spiel ist voll, auch im Publikum. Versuch es später noch mal.
online-which-seat = Unter diesem Namen sind mehrere Plätze reserviert. Häng deine Nummer aus der Lobby an: 1, wenn du zuerst da warst.
online-unknown-name = Der Name `{ $name }` ist unbekannt. Prüfe die Schreibweise oder nimm die IP-Adresse.
online-refused = Dort hostet niemand. Prüfe den Port und ob `snake host` läuft.
online-unreachable = { $error }. Prüfe die Adresse und dein eigenes Netzwerk.
online-port-taken = Port { $port } ist belegt. Nimm einen anderen, oder 0 für einen beliebigen (--listen ADDRESS:PORT).
online-port-forbidden = Port { $port } ist nicht erlaubt. Nimm einen über 1023 (--listen ADDRESS:PORT).
online-foreign-ip = { $ip } ist keine Adresse dieses Rechners. Nimm eine von seinen oder 0.0.0.0 (--listen ADDRESS:PORT).
online-cannot-listen = { $address }: { $error }. Nimm eine andere Adresse (--listen ADDRESS:PORT).

## Stored things

saved-round = Runde { $round }
saved-score = { $score } Pkt.
saved-match =
    { $moves ->
        [0] { $title }, Runde { $round }
        [one] { $title }, Runde { $round } nach { $moves } Zug
       *[other] { $title }, Runde { $round } nach { $moves } Zügen
    }
saved-game =
    { $moves ->
        [0] { $title }, { $score } Pkt.
        [one] { $title }, { $score } Pkt. nach { $moves } Zug
       *[other] { $title }, { $score } Pkt. nach { $moves } Zügen
    }
saved-piloted = { $game }, mit Autopilot
saved-entered = Bei über { $most } offenen Spielen kam das kürzeste in seine Bestenliste ({ $game }).
saved-ended = Bei über { $most } offenen Spielen wurde das kürzeste beendet ({ $game }).
saved-too-long = Ein Spiel mit über { $most } Zügen ist zu lang zum Speichern.
store-daily-line =
    { $moves ->
        [one] Snake-Tagesspiel { $date }: { $score } Pkt. in { $moves } Zug { $bar } { $challenge }
       *[other] Snake-Tagesspiel { $date }: { $score } Pkt. in { $moves } Zügen { $bar } { $challenge }
    }

store-cleared = Geleert. Zurückholen geht unter „Rekorde“
store-not-cleared = Nichts wurde geleert: { $cause }
store-table-back = Die Liste ist wieder da
store-table-not-back = Die Liste wurde nicht zurückgeholt: { $cause }
store-removed = { $title } ist entfernt. Zum Zurückholen unten auswählen
store-not-removed = { $title } wurde nicht entfernt: { $cause }
store-level-back = { $title } ist wieder da
store-level-not-back = { $title } wurde nicht zurückgeholt: { $cause }

store-missing = { $place } fehlt
store-bad-replay = { $place } ist nicht lesbar: { $cause }
store-bad-draft = Entwurf { $number } in { $place } ist beschädigt ({ $cause }). Er bleibt, wie er ist.
store-damaged-in-browser = { $place } ist nicht lesbar ({ $cause }). Die Datei bleibt, wie sie ist: Eine neue gibt es nur, wenn du die Daten dieser Website löschst, und damit deinen ganzen Spielstand.
store-damaged = { $place } ist nicht lesbar ({ $cause }). Die Datei bleibt, wie sie ist: Verschieb sie, um eine neue zu beginnen.
store-unusable = Nichts Neues wird gespeichert: { $place } ist nicht nutzbar ({ $cause }).
store-no-recording = Die Aufnahme wurde nicht gespeichert: { $cause }
store-no-settings = Deine Einstellungen werden nicht gespeichert: { $cause }
store-mend = { $warning } Behebe das, bevor du gehst, oder exportiere unter „Rekorde“.

cause-unreadable = { $place } ist nicht lesbar ({ $cause })
cause-gone = Das Level ist weg
cause-no-progress = Das ist kein Spielstand: Wähl eine Datei von „Spielstand exportieren“
cause-damaged = Die Datei ist unvollständig oder beschädigt: Kopiere oder exportiere sie neu
cause-too-large = Die Datei ist größer als die erlaubten { $most } MiB
cause-many-files = Die Datei enthält mehr als die erlaubten { $most } Dateien
cause-unpacks-large = Entpackt ist die Datei größer als die erlaubten { $most } MiB
cause-bad-part = { $file } darin ist nicht lesbar ({ $cause })
cause-part = { $file } darin
cause-partly-in = { $cause }. Vielleicht fehlt ein Teil: Behebe das und importiere noch mal
cause-unwritable = { $place } oder eine Datei daneben lässt sich nicht schreiben ({ $cause })
cause-not-regular = Das ist keine gewöhnliche Datei
cause-not-a-file = Das ist keine Datei
cause-read-only = Die Datei ist schreibgeschützt
cause-no-home = Es gibt keinen Benutzerordner: Gib in HOME einen an

import-nothing = Darin ist nichts Neues
import-done = Importiert: { $list }
import-list = { $list }, { $next }
import-bests =
    { $count ->
        [one] { $count } Levelrekord
       *[other] { $count } Levelrekorde
    }
import-scores =
    { $count ->
        [one] { $count } Eintrag
       *[other] { $count } Einträge
    }
import-cleared-scores =
    { $count ->
        [one] { $count } Eintrag aus geleerten Listen
       *[other] { $count } Einträge aus geleerten Listen
    }
import-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
import-saves =
    { $count ->
        [one] { $count } offenes Spiel
       *[other] { $count } offene Spiele
    }
import-levels =
    { $count ->
        [one] { $count } Level
       *[other] { $count } Level
    }

## The terminal

terminal-too-small = Dieses Spielfeld braucht ein Terminal mit { $need }, deins hat { $size }. Vergrößere es oder nimm ein kleineres Spielfeld.
terminal-new-best = NEUER REKORD
terminal-best-was = bisher { $best }
terminal-best = Rekord { $best }
terminal-points = { $count } Pkt
terminal-locked = gesperrt

## The window

window-new-best = NEUER REKORD
window-was = bisher { $best }
window-best = REKORD
window-points = { $points } Pkt.
window-too-small = Dieses Spielfeld braucht ein größeres Fenster. Vergrößere es oder nimm ein kleineres Spielfeld.

## The page

page-title = Snake
page-loading = Snake lädt
page-needs = In diesem Browser läuft Snake nicht. Es braucht mindestens Safari 16.4 (iOS 16.4), Chrome 111 oder Firefox 121, mit aktiviertem WebAssembly.
page-stopped = Das Spiel läuft nicht mehr
page-not-loaded = Es konnte nicht geladen werden.
page-still-kept = Deine Rekorde und dein letzter Spielstand bleiben erhalten.
page-reload = Neu laden

page-board = Das Spielfeld
page-up = Hoch
page-right = Rechts
page-down = Runter
page-left = Links
page-seek = Stelle im Replay
page-previous = { $label }: voriger Wert
page-next = { $label }: nächster Wert
page-star-earned = Stern geholt
page-star-not-earned = Stern nicht geholt
page-stars =
    { $all ->
        [one] { $count } von { $all } Stern
       *[other] { $count } von { $all } Sternen
    }
page-rounds-won =
    { $all ->
        [one] { $count } von { $all } Runde gewonnen
       *[other] { $count } von { $all } Runden gewonnen
    }

page-best = Rekord
page-was = Bisher
page-small-screen = Ein { $board }-Spielfeld braucht einen größeren Bildschirm.
page-small-window = Ein { $board }-Spielfeld braucht ein größeres Fenster.

page-copy = Zum Kopieren
page-copy-field = Text zum Kopieren
page-done = Fertig
page-link-copied = Der Link ist kopiert. Schick ihn deinen Freunden.
page-result-copied = Ergebnis und Link sind kopiert. Schick sie deinen Freunden.
page-not-shared = Nichts wurde geteilt.
page-not-exported = Nichts wurde exportiert.
page-downloading = { $file } wird heruntergeladen
page-game-too-large = Dieses Spiel ist zu groß für einen Link. Lade es herunter und verschick die Datei.
page-level-too-large = Dieses Level ist zu groß für einen Link. Lade es herunter und verschick die Datei.
page-from-safari = Schon in Safari gespielt? Exportiere deinen Spielstand dort unter „Rekorde“ und importiere ihn hier.

page-bad-link = Dieser Link lässt sich nicht öffnen: { $cause }.
page-link-long =
    { $count ->
        [one] Er ist länger als { $count } Zeichen
       *[other] Er ist länger als die erlaubten { $count } Zeichen
    }
page-link-damaged = Er ist unvollständig oder beschädigt. Lass ihn dir neu schicken
page-link-large = Er enthält über { $size } MiB
page-bad-file = { $file } lässt sich nicht öffnen: { $cause }.
page-bad-import = { $file } lässt sich nicht importieren: { $cause }.
page-unreadable = { $file } lässt sich nicht als Datei lesen.
page-file-large = Die Datei ist größer als die erlaubten { $size } MiB
page-file-unknown = Das ist weder Replay noch Level. Wähl eine Datei mit .replay oder .nsnake am Ende
page-level-large = Ein Level hat höchstens { $size } MiB
page-level-not-kept = Dieses Level wird nicht gespeichert: { $cause }
page-level-gone = Das Level ist weg
page-no-level = Dieses Level gibt es nicht
page-address-mistake = In der Adresse, { $setting }: { $cause }
page-address-unused = Die Adresse wird ignoriert: { $cause }
page-settings-unreadable = Die Einstellungen sind nicht lesbar: { $cause }
page-setting-unused = Die Einstellung { $setting } wird ignoriert: { $cause }
page-storage-full = Der Browserspeicher für diese Website ist voll
page-storage-refused = Der Browser lässt diese Website nichts speichern; erlaube es, um deine Spiele zu behalten
page-stored-file = { $file } (Browser)
page-folder = Browserspeicher
page-no-answer = Der Host antwortet nicht
