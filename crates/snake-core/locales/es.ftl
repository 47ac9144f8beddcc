### Spanish. Written by a language model. The player is addressed as "tú", in words for both Spain and Latin America.
### Glossary: snake = serpiente, fruit = fruta, twist = variante, rule = regla, rival = rival, bot = bot,
### autopilot / pilot = autopiloto / piloto, ghost = fantasma, replay = repetición, maker = autor, mark = reto,
### star = estrella, move = paso, turn = giro, game = partida, round = ronda, match = torneo, seat = puesto,
### host = anfitrión, lobby = sala, plate = placa, gate = reja, key of a door = llave, door = puerta,
### patrol = guardia, beat = ruta, party = fiesta, daily = diario, streak = racha, level = nivel, board = tablero,
### cell = casilla, wall = muro, segment = segmento, goal = meta, best = récord, Records = Récords, health = salud,
### look = aspecto, theme = tema, speed = ritmo, to slow = frenar, to outlast = aguantar,
### shedding = muda de piel (never "muda" alone: after "fruta" it reads as "mute").

language-name = Español

## Everywhere

back = Atrás
cancel = Cancelar
quit = Salir
menu = Menú
page-of = Página { $page } de { $pages }

## Language

language = Idioma
language-automatic = Automático
language-chosen = En uso

## Menus

list = { $first }, { $next }
sentences = { $first } { $next }
game-title = Snake
state-ready = Listo
score = Puntos
best = Récord
start = Empezar
swipe-to-start = Desliza y empieza
home-keys = Derecha o Enter: empezar
home-play = Jugar
campaign = Campaña
daily = Diario
party = Fiesta
online = En línea
home-host-or-join = Crear o unirse
home-join-again = Reconectar
create = Crear
home-draw = Dibuja un nivel
continue = Continuar
board-and-twists = Tablero y variantes
records = Récords
options = Opciones
home-host = Crear partida
home-host-help = Tus amigos se unen desde sus pantallas
home-join = Unirse a partida
home-join-help = Con la dirección y el código del anfitrión
home-continue-round = Continuar ronda { $round }
home-continue-score =
    { $score ->
        [one] Continuar: { $score } pt
       *[other] Continuar: { $score } pts
    }
home-daily-best = Récord { $score }, racha { $streak }
home-daily-new = Nuevo hoy
home-daily-streak = Nuevo, racha { $streak }
home-daily-no-score = Sin puntos, racha { $streak }
players-count =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
rivals-count =
    { $count ->
        [one] { $count } rival
       *[other] { $count } rivales
    }
home-saved-daily = diario { $date }
home-saved-race =
    { $score ->
        [one] carrera, { $score } pt
       *[other] carrera, { $score } pts
    }
board-tiny = Mini
board-small = Pequeño
board-classic = Clásico
board-large = Grande
board-huge = Enorme
board-fit = A medida
board = Tablero
board-open-help = Un tablero libre de { $size }
open-boards = Tableros libres
your-levels = Tus niveles
levels = Niveles
board-refused = No se puede: { $cause }.
create-new = Nuevo nivel
create-remove-or-restore = Quitar o recuperar un nivel
create-copy = Partir de una copia
create-remove-title = Quitar un nivel
create-remove = Quitar
create-restore = Recuperar
create-removed = Quitados
draft-title = Nivel sin guardar
draft-question = Estabas dibujando { $title } y no lo guardaste.
draft-carry-on = Seguir
draft-discard = Descartar
draft-later = Luego
stars-of = { $stars }/{ $all } estrellas
map-title = Campaña: { $stars } de { $all } estrellas
map-next-look = Con { $stars } estrellas tu serpiente estrena aspecto: { $look }
map-kept-stars = Estrellas de niveles que ya no están en el mapa: { $kept }
ending = El final
ending-help = Tus totales
map-world-shut = { $world }: se abre con { $stars } estrellas
map-earn =
    { $count ->
        [one] Gana { $count } estrella más
       *[other] Gana { $count } estrellas más
    }
full-stop = { $sentence }.
map-maker = Autor: { $result }.
race-best = Contra tu récord
race-best-help = Contra su fantasma, con la misma fruta
race-best-none = Primero haz puntos con estas reglas
party-help = Quien gane tres rondas se lleva el torneo
party-too-few = Añade un jugador o un rival
people = Nombres y colores
people-too-few = Solo con varios jugadores
online-game = La partida
allow-autopilot = Permitir autopiloto
allow-autopilot-help = Cada cual puede cederle su serpiente
no-rivals = No hay rivales
rules-on = { $count } en uso
twists = Variantes
more-rules = Más reglas
player-number = Jugador { $number }
type-name = Pon un nombre
colour-number = Color { $number }
speed-help = Pasos por segundo: { $speed }
bots = Bots
bots-help = Cuántos de los bots indicados con --bot juegan
seats = Puestos
seats-help = Cuántas personas juegan
tour-levels = Rotar niveles
tour-levels-help = Un nivel nuevo en cada ronda
value-skipped = Se omitió: { $cause }.
unfit-length = un largo de { $value } no sirve en este tablero de { $board }: usa de { $least } a { $most }
unfit-obstacles = ese número de obstáculos ({ $value }) no sirve en este tablero de { $board }: usa de { $least } a { $most }
unfit-snakes = { $count } serpientes son demasiadas: el máximo es { $most }, así que usa menos rivales
unfit-start =
    { $count ->
        [one] en este tablero de { $board } no cabe una serpiente de largo { $length }: usa un tablero mayor, menos largo o menos oponentes
       *[other] en este tablero de { $board } no caben { $count } serpientes de largo { $length }: usa un tablero mayor, menos largo o menos oponentes
    }
unfit-players = con 0 jugadores no jugaría nadie: añade un jugador o un bot
format-outlast = Gana la última serpiente viva o la primera en llegar a 20
format-brawl = Dos minutos: quien muere se vuelve fruta y regresa
format-shrink = Los bordes se cierran hasta que queda una serpiente
format-trails = No hay fruta y las colas nunca se mueven
rule-wrap = Sin bordes
rule-wrap-help = Los bordes se conectan
rule-no-self-collision = Atravesarse
rule-no-self-collision-help = La serpiente pasa sobre sí misma
rule-invincible = Invencible
rule-invincible-help = Nada te mata y puedes dar marcha atrás. Sin récords
rule-accelerate = Acelerar
rule-accelerate-help = A más puntos, más velocidad
rule-bonus = Fruta extra
rule-bonus-help = A veces aparece un rato una estrella que vale 5
rule-growing-walls = Muros crecientes
rule-growing-walls-help = Comer añade un muro
rule-portals = Portales
rule-portals-help = Dos casillas conectadas entre sí
rule-poison = Veneno
rule-poison-help = Comida que quita 3 puntos y 3 segmentos
rule-same-fruit = Misma fruta
rule-same-fruit-help = Misma semilla, misma fruta, vayas por donde vayas
rule-moving-fruit = Fruta móvil
rule-moving-fruit-help = La fruta se mueve y rebota: córtale el paso
rule-swap-ends = Inversión
rule-swap-ends-help = Cada fruta convierte la cola en cabeza
rule-shedding = Muda de piel
rule-shedding-help = Cada cuatro frutas, tu mitad trasera queda como muro
rule-length = Largo inicial
rule-length-help = Segmentos al empezar
rule-food = Comida
rule-food-help = Frutas a la vez en el tablero
rule-obstacles = Obstáculos
rule-obstacles-help = Muros al azar al empezar
rule-players = Jugadores
rule-players-help = Serpientes guiadas por personas, con teclas o mandos
rule-rivals = Rivales
rule-rivals-help = Serpientes guiadas por la máquina
rule-goal = Meta
rule-goal-help = Puntos para ganar, o 0 para llenar el tablero
rule-speed = Ritmo
rule-speed-help = Pasos por segundo: de 0.5 a 1000, o slow, normal o fast
rule-difficulty = Dificultad
rule-difficulty-help = El nivel de juego de los rivales
rule-rules = Juego
rule-rules-help = En Battlesnake hay salud, y en un cara a cara gana la más larga
rule-format = Modo
rule-format-help = Cómo se juega y se gana una ronda
choice-auto = Auto
choice-easy = Fácil
choice-normal = Normal
choice-hard = Difícil
choice-expert = Experto
choice-classic = Clásico
choice-battlesnake = Battlesnake
choice-outlast = Aguante
choice-brawl = Pelea
choice-shrink = Cerco
choice-trails = Estelas
choice-meadow = Pradera
choice-candy = Dulces
choice-paper = Papel
choice-midnight = Medianoche
choice-lcd = LCD
choice-contrast = Contraste
choice-dunes = Dunas
choice-lagoon = Laguna
choice-glacier = Glaciar
choice-temple = Templo
choice-ember = Brasas
choice-neon = Neón
choice-red = Rojo
choice-orange = Naranja
choice-yellow = Amarillo
choice-green = Verde
choice-teal = Turquesa
choice-cyan = Cian
choice-blue = Azul
choice-purple = Morado
choice-pink = Rosa
choice-brown = Marrón
choice-white = Blanco
choice-black = Negro
choice-stripes = Rayas
choice-coral = Coral
choice-rainbow = Arcoíris
choice-gold = Oro
quit-game = Salir del juego
theme = Tema
own-look = Serpiente
own-look-help = Las estrellas de la campaña dan más aspectos
volume = Volumen
volume-off = El sonido está apagado
no-sound-device = No hay ningún dispositivo de sonido
name = Nombre
name-help = Para tus récords y tus amigos en línea
keys = Teclas
sound = Sonido
sound-help = Efectos breves al comer, chocar y ganar
auto-restart = Autorreinicio
auto-restart-help = Al morir, empiezas de nuevo al instante
autopilot = Autopiloto
autopilot-help = La máquina juega por ti. Sin récords
show-path = Mostrar su ruta
show-path-help = Mira lo que planea el autopiloto
reduced-motion = Menos movimiento
reduced-motion-help = Solo se mueve la serpiente
ascii = Solo ASCII
ascii-help = Para terminales sin caracteres de bloque
fullscreen = Pantalla completa
fullscreen-help = El juego ocupa toda la pantalla
touch-pad = Cruceta táctil
touch-pad-help = Flechas para tocar, además de deslizar
vibration = Vibración
vibration-help = Siente cada fruta y cada choque
player = Jugador
name-cut = Un nombre tiene hasta { $limit } caracteres, así que el tuyo queda en { $name }
name-empty = El nombre necesita al menos un carácter
your-name = Tu nombre
name-limit = Hasta { $limit } caracteres
name-save = Guardar
key-press = Pulsa la nueva tecla
key-swapped = Era la tecla de «{ $action }», que ahora es { $key }
spelling-help = Arriba, abajo: letra. Derecha añade, izquierda borra, A: fin
keys-more = Más teclas
keys-reset = Restablecer teclas
keys-usual = Ya son las teclas de siempre
key-help = Elígela y pulsa la nueva tecla
key-up = Arriba
key-down = Abajo
key-left = Izquierda
key-right = Derecha
action-pause = Empezar, pausa
restart = Reiniciar
faster = Acelerar
slower = Frenar
action-continue = Continuar, copiar
action-watch = Ver la repetición
action-rename = Firmar récord
action-step-back = Paso atrás
action-step-on = Paso adelante
action-dash = Turbo (mantén)
action-race = Contra fantasma
action-gif = Guardar GIF
action-of-player = { $action } (jugador { $number })
key-space = Espacio
key-refused = Esa tecla no se puede usar: pulsa otra
key-arrows = Flechas
key-keypad = Numérico
steer-no-keys = Mira las teclas en Opciones
steer-with = Muévete con { $keys }
steer-with-any = Muévete con { $keys } o { $last }
key-missing = «{ $action }» no tiene tecla: asígnale una en Opciones, Teclas
either = { $one } o { $other }
key-does = { $key }: { $does }
records-none = Aún no hay récords
unfinished = Partidas a medias
records-campaign-help = Tu récord en cada nivel
records-daily-help = Tu récord de cada día
records-last = Ver última partida
cleared-tables = Tablas vaciadas
cleared-tables-help = Recupera una
open-file = Abrir archivo
open-file-help = Una repetición o un nivel
unfinished-none = No hay ninguna
unfinished-limit = Pasadas las { $most }, se cierra la menos avanzada
records-stars-watch =
    { $count ->
        [one] { $count } estrella. Elige la partida para verla
       *[other] { $count } estrellas. Elige la partida para verla
    }
records-no-replay = No tiene repetición
stars-count =
    { $count ->
        [one] { $count } estrella
       *[other] { $count } estrellas
    }
table-restore =
    { $count ->
        [one] Recuperar { $count } resultado
       *[other] Recuperar { $count } resultados
    }
records-replay-gone = La repetición ya no existe
records-stepped = Paso a paso, con pausas. Elige la partida para verla
records-watch = Elige la partida para verla
moves-count =
    { $count ->
        [one] { $count } paso
       *[other] { $count } pasos
    }
table-race = Contra el récord
table-clear = Vaciar esta tabla
table-clear-question = ¿Vaciar esta tabla?
table-clear-help = { $table }. Podrás recuperarla en Récords.
table-clear-yes = Vaciar
daily-date = Diario { $date }
party-of = Fiesta de { $count }
twists-count = { $count } variantes
export = Exportar progreso
export-help = Todo lo tuyo en un solo archivo
import = Importar progreso
import-help = Se suma a lo que tienes aquí
import-none = No hay archivos de progreso en Descargas ni en Documentos
import-other = Otro archivo
import-other-help = Escribe o pega su ruta
import-empty = Primero escribe o pega la ruta del archivo
import-file = Archivo
import-example = Como ~/Desktop/snake.zip
import-button = Importar
import-failed = No se puede importar { $path }: { $cause }
export-failed = No se exportó nada: { $cause }
export-done = Exportado a { $place }
copied = Copiado
no-clipboard = Aquí no hay portapapeles
pad-disconnected = Se ha desconectado un mando
warnings-at-exit = { $warning } (verás { $more } más al salir)
warnings-more = { $warning } (y { $more } más)

## Play

too-small = No cabe
keys-back = Esc: atrás
keys-move = Flechas: mover
keys-choose = Enter: elegir
keys-quit = { $key }: salir
new-best = ¡Récord!
not-counting = No cuenta
slowed-to = Ritmo al { $pace }
tap-to-start = Toca y empieza
enter-to-start = Enter: empezar
steer-to-start = Gira y empieza
state-get-ready = Prepárate
state-paused = En pausa
state-match-over = Fin de torneo
game-over = Fin del juego
state-round-over = Fin de ronda
state-not-counted = No cuenta
state-slowed = Más lento
state-playing = Jugando
state-watching = Mirando
does-speed = ritmo
does-pause = pausa
roll-call = Prueba tus teclas para hallar tu serpiente
keys-pause = Esc: pausa
does-take-over = controlar
does-path = ruta
does-concede = rendirse
does-restart = reiniciar
does-dash = turbo
does-autopilot = autopiloto
keys-editor = Esc: editor
state-won = Victoria
state-back-soon = Reviviendo
state-crashed = Choque
figure-move = Paso
figure-length = Largo
figure-speed = Ritmo
seconds-short = { $seconds }s
figure-time = Tiempo
name-and-wins = { $name } ({ $wins })
figure-rounds = Rondas
figure-round = Ronda
figure-lead = Ventaja
figure-health = Salud
figure-bonus = Extra
figure-missed = fallo
figure-time-star = Estrella
figure-moves-left = Pasos
figure-star = Estrella
figure-fruit = Fruta
figure-keys-left = Llaves
figure-may-eat = Bocados
figure-turns-left = Giros
figure-clockwise = Solo derecha
figure-yes = sí
figure-no = no
figure-trips-left = Viajes
figure-crossings-left = Cruces
figure-ahead = Ventaja
goal-beat-rival =
    { $points ->
        [one] Haz { $points } punto antes que el rival
       *[other] Haz { $points } puntos antes que el rival
    }
goal-beat-rivals =
    { $points ->
        [one] Haz { $points } punto antes que los rivales
       *[other] Haz { $points } puntos antes que los rivales
    }
goal-score =
    { $points ->
        [one] Haz { $points } punto
       *[other] Haz { $points } puntos
    }
goal-fruit = Come toda la fruta
goal-exit = Llega a la salida
goal-score-exit = Suma { $points } y llega a la salida
goal-survive =
    { $seconds ->
        [one] Sobrevive { $seconds } segundo
       *[other] Sobrevive { $seconds } segundos
    }
goal-outlast-rival = Aguanta más que el rival
goal-outlast-rivals = Aguanta más que los rivales
figure-exit = Salida
figure-exit-open = abierta
figure-exit-at = con { $points }
figure-rivals = Rivales
star-seconds =
    { $count ->
        [one] Termina en { $count } segundo o menos
       *[other] Termina en { $count } segundos o menos
    }
star-moves =
    { $count ->
        [one] Termina en { $count } paso o menos
       *[other] Termina en { $count } pasos o menos
    }
star-keys =
    { $count ->
        [1] Deja una llave sin usar
       *[other] Deja { $count } llaves sin usar
    }
star-few-fruits =
    { $count ->
        [0] No comas fruta
        [one] No comas más de { $count } fruta
       *[other] No comas más de { $count } frutas
    }
star-turns =
    { $count ->
        [0] No gires nunca
        [1] Gira solo una vez
       *[other] No gires más de { $count } veces
    }
star-clockwise = Gira solo a tu derecha
star-portals =
    { $count ->
        [0] No uses portales
        [1] Usa un portal solo una vez
       *[other] Usa portales { $count } veces o menos
    }
star-edges =
    { $count ->
        [0] No cruces el borde
        [1] Cruza el borde solo una vez
       *[other] Cruza el borde { $count } veces o menos
    }
star-lead =
    { $count ->
        [1] Gana por un punto o más
       *[other] Gana por { $count } puntos o más
    }
star-full-speed = { $task }, sin frenar
daily-moving = { $board } con fruta móvil
daily-bonus-walls = { $board } con fruta extra y muros crecientes
daily-swap = { $board } con inversión
daily-portals-poison = { $board } con portales y veneno
daily-shedding = { $board } con muda de piel
daily-bonus-moving = { $board } con fruta extra y fruta móvil
daily-walls = { $board } con muros crecientes
daily-portals-swap = { $board } con portales e inversión
daily-bonus-poison = { $board } con fruta extra y veneno
daily-moving-shedding = { $board } con muda de piel y fruta móvil
daily-walls-portals = { $board } con muros crecientes y portales
daily-bonus-swap = { $board } con fruta extra e inversión
daily-poison-shedding = { $board } con veneno y muda de piel
daily-aim-survive = Sobrevive { $seconds } segundos y come cuanto puedas
daily-aim-score = Haz { $points } puntos en pocos pasos
daily-survive = { $title }, sobrevive { $seconds } segundos
daily-score = { $title }, haz { $points } puntos
daily-title = Diario: { $title }
campaign-title = { $place }: { $title }
goal-outlast-others = Aguanta más que el resto
goal-outlast-or-score = Sobrevive o suma { $points }
match-aim = { $goal }. Se gana con { $rounds } rondas.
round-number = Ronda { $round }
maker-to-beat = Supera al autor: { $result }
maker-proof = Se puede ganar. Supera al autor: { $result }
maker-race = Contra el autor: { $result }
ghost-won-in = Contra un fantasma que ganó en { $result }
ghost-scored =
    { $score ->
        [one] Contra un fantasma que hizo { $score } pt
       *[other] Contra un fantasma que hizo { $score } pts
    }
swipe-to-steer = Desliza para girar
player-controls = { $name }: { $controls }
player-tag = { $name } { $controls }
controls-swipes = Deslizar
controls-pad = mando { $number }
controls-none = faltan teclas
roll-call-answer = ¡{ $name } está aquí!
got-it = Entendido
ok = OK
resume = Seguir
next = Seguir
go-on = Seguir
next-level = Próximo nivel
try-again = Reintentar
again = Otra vez
next-round = Próxima ronda
play-again = Otra partida
pause = Pausa
concede = Rendirse
to-editor = Editor
no-ghost = Sin fantasma
race-maker = Contra el autor
help = Ayuda
take-over = Controlar
race-it = Competir
watch-replay = Repetición
full-speed = Ritmo 100%
show-me = Ver cómo
daily-best =
    { $moves ->
        [one] Tu récord: { $score } pts en { $moves } paso
       *[other] Tu récord: { $score } pts en { $moves } pasos
    }
share = Compartir
copy = Copiar
uncounted-piloted = Ayudó el autopiloto: esta partida no cuenta
uncounted-invincible = Una partida que no se puede perder no cuenta
uncounted-trial = Las pruebas no guardan puntos
uncounted-rules = Otras reglas: una estrella como mucho y sin récord
slowed-no-star = Ritmo al { $pace }: sin estrella de tiempo ni récord
slowed-no-best = Ritmo al { $pace }: sin récord
was-slowed-no-star = Bajaste el ritmo: sin estrella de tiempo ni récord
was-slowed-no-best = Bajaste el ritmo: sin récord
uncounted-stars = Las estrellas solo se guardan en la campaña
lesson-fruit = Fruta limitada
lesson-fruit-help = Solo hay la fruta que ves: no vuelve a crecer.
lesson-exits = La salida
lesson-exits-help = Entra en ella para ganar. Algunas solo se abren con suficientes puntos.
lesson-keys = Llaves y puertas
lesson-keys-help = Pasa sobre una llave y las puertas con su forma se abren para siempre.
lesson-plates = Placas y rejas
lesson-plates-help = Una reja sigue abierta mientras tu cuerpo o tu piel vieja pise su placa.
lesson-patrols = Guardias
lesson-patrols-help = Un guardia pasa sobre tu cuerpo, pero si toca tu cabeza, mueres.
lesson-portals = Portales
lesson-portals-help = Entra en uno y saldrás por su pareja, en la misma dirección.
lesson-wrap = Sin bordes
lesson-wrap-help = Sal por un borde y volverás por el opuesto.
lesson-accelerate = Acelerar
lesson-accelerate-help = Cuanto más comes, más rápido vas.
lesson-bonus = Fruta extra
lesson-bonus-help = Una estrella vale 5 puntos, pero dura poco.
lesson-growing-walls = Muros crecientes
lesson-growing-walls-help = Cada fruta que comes añade un muro en algún lugar.
lesson-poison = Veneno
lesson-poison-help = Esquívalo. Te quita 3 puntos y 3 segmentos.
lesson-moving-fruit = Fruta móvil
lesson-moving-fruit-help = La fruta se mueve y rebota. Adelántate a ella.
lesson-swap-ends = Inversión
lesson-swap-ends-help = Tras cada fruta, tu cola pasa a ser tu cabeza: así sales de los callejones.
lesson-shedding = Muda de piel
lesson-shedding-help = Cada cuatro frutas, dejas atrás medio cuerpo, que hace de muro un rato.
lesson-obstacles = Obstáculos
lesson-obstacles-help = Hay algunos muros repartidos al azar.
lesson-rivals = Rivales
lesson-rivals-help = Quieren tu fruta. Quien choca con otra serpiente queda fuera.
lesson-shrink = El cerco
lesson-shrink-help = El anillo marcado se volverá muro. Quédate en la zona interior.
lesson-trails = Estelas
lesson-trails-help = Las colas nunca se mueven: cada casilla que cruzas se vuelve muro.
lesson-brawl = Pelea
lesson-brawl-help = La serpiente que choca se vuelve fruta y regresa enseguida.
no-save = No hay partida guardada, así que esta es nueva.
save-gone = Esa partida ya no está guardada, así que esta es nueva.
bots-missing-flag = Unos rivales suplen a los bots de esta partida: indícalos de nuevo con --bot
bots-missing = Unos rivales suplen a los bots de esta partida
plain-game = Esta es una partida simple, porque { $cause }.
ghost-solo-only = Solo hay fantasma en partidas simples de un jugador
ghost-refused = Sin fantasma: { $cause }
ghost-none = Aún no hay fantasma: primero haz puntos con estas reglas
ghost-gone = Sin fantasma: las repeticiones de esta tabla ya no están
ghost-next-best = La repetición del récord ya no está; esta es la mejor que queda
you = Tú
end-time = Se acabó el tiempo.
end-points = Deciden los puntos.
end-draw = Es un empate.
end-living = Solo gana quien sigue con vida.
end-fruit-points = Se acabó la fruta: deciden los puntos.
end-fruit-draw = Se acabó la fruta: es un empate.
end-full-points = Tablero lleno: deciden los puntos.
end-full-draw = Tablero lleno: es un empate.
feat-exit =
    { $who ->
        [you] Llegaste a la salida.
       *[other] { $name } llegó a la salida.
    }
feat-survived =
    { $who ->
        [you] Sobreviviste.
       *[other] { $name } sobrevivió.
    }
feat-filled =
    { $who ->
        [you] Llenaste el tablero.
       *[other] { $name } llenó el tablero.
    }
feat-grew =
    { $who ->
        [you] Creciste como para llenar el tablero.
       *[other] { $name } creció como para llenar el tablero.
    }
feat-goal =
    { $who ->
        [you] Alcanzaste la meta.
       *[other] { $name } alcanzó la meta.
    }
feat-scored =
    { $who ->
        [you] Sumaste { $score }.
       *[other] { $name } sumó { $score }.
    }
death-wall =
    { $who ->
        [you] Chocaste con un muro.
       *[other] { $name } chocó con un muro.
    }
death-portal =
    { $who ->
        [you] Chocaste con un muro tras un portal.
       *[other] { $name } chocó con un muro tras un portal.
    }
death-new-wall =
    { $who ->
        [you] Chocaste con un muro nuevo.
       *[other] { $name } chocó con un muro nuevo.
    }
death-edge =
    { $who ->
        [you] Chocaste con el cerco.
       *[other] { $name } chocó con el cerco.
    }
death-door =
    { $who ->
        [you] Chocaste con una puerta cerrada.
       *[other] { $name } chocó con una puerta cerrada.
    }
death-gate =
    { $who ->
        [you] Chocaste con una reja cerrada.
       *[other] { $name } chocó con una reja cerrada.
    }
death-skin =
    { $who ->
        [you] Chocaste con piel vieja.
       *[other] { $name } chocó con piel vieja.
    }
death-patrol =
    { $who ->
        [you] Te topaste con un guardia.
       *[other] { $name } se topó con un guardia.
    }
death-own-trail =
    { $who ->
        [you] Chocaste con tu propia estela.
       *[other] { $name } chocó con su propia estela.
    }
death-itself =
    { $who ->
        [you] Te mordiste.
       *[other] { $name } se mordió.
    }
death-trail =
    { $who ->
        [you] Chocaste con una estela ajena.
       *[other] { $name } chocó con una estela ajena.
    }
death-snake =
    { $who ->
        [you] Chocaste con una serpiente.
       *[other] { $name } chocó con una serpiente.
    }
death-wreck =
    { $who ->
        [you] Chocaste con una serpiente caída.
       *[other] { $name } chocó con una serpiente caída.
    }
death-duel =
    { $who ->
        [you] Perdiste un cara a cara.
       *[other] { $name } perdió un cara a cara.
    }
death-head-on =
    { $who ->
        [you] Chocaste de frente.
       *[other] { $name } chocó de frente.
    }
death-hunger =
    { $who ->
        [you] Moriste de hambre.
       *[other] { $name } murió de hambre.
    }
death-hazard =
    { $who ->
        [you] Te quedaste sin salud en la zona de peligro.
       *[other] { $name } se quedó sin salud en la zona de peligro.
    }
advice-portal = Sales del portal en la dirección en que entraste.
advice-new-wall = Cada fruta comida añade uno.
advice-edge = Sal de las casillas marcadas antes de que se cierren.
advice-door = Primero consigue la llave con su forma.
advice-skin = Es un muro hasta que se deshace.
advice-patrol = Solo tu cabeza tiene que esquivarlo.
advice-wreck = Sigue estorbando un momento.
advice-duel = Ve de frente solo contra serpientes más cortas.
advice-hunger = Cada paso gasta salud, y comer la repone.
advice-hazard = No metas la cabeza en ella, o come por el camino.
advice-gate-room = Su placa está en otro cuarto.
advice-gate-cross = Cruza la placa con su forma y llega a la reja con la cola aún encima.
advice-gate-shed = Muda la piel sobre su placa para dejarla abierta.
advice-gate-grow = Crece hasta { $needed } segmentos para alcanzarla desde su placa.
round-nobody = Nadie gana la ronda
match-won =
    { $who ->
        [you] ¡Ganas el torneo!
       *[other] ¡{ $name } gana el torneo!
    }
round-won =
    { $who ->
        [you] Ganas la ronda
       *[other] { $name } gana la ronda
    }
rounds-won =
    { $wins ->
        [one] { $name }: { $wins } ronda
       *[other] { $name }: { $wins } rondas
    }
speed-gentle = Suave
speed-slow = Lento
speed-normal = Normal
speed-brisk = Ágil
speed-fast = Rápido
speed-fierce = Feroz
speed-wild = Salvaje
speed-other = { $speed }/s
points-count =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
unit-seconds = { " " }s
tenths = { $whole },{ $tenths }
end-conceded =
    { $who ->
        [you] Te rendiste.
       *[other] { $name } se rindió.
    }
matches-won = Torneos ganados: { $winners }
result-unfinished = Aquí la partida quedó a medias
result-replay-end = Fin de la repetición
result-cleared = ¡Nivel superado!
result-won = ¡Ganaste!
ghost-never-won = ¡Venciste al fantasma, que no llegó a ganar!
ghost-tie = Empate con el fantasma
ghost-beaten-points =
    { $count ->
        [one] ¡Venciste al fantasma por { $count } punto!
       *[other] ¡Venciste al fantasma por { $count } puntos!
    }
ghost-beaten-moves =
    { $count ->
        [one] ¡Venciste al fantasma por { $count } paso!
       *[other] ¡Venciste al fantasma por { $count } pasos!
    }
ghost-beaten-time = ¡Venciste al fantasma por { $time }!
ghost-wins-points =
    { $count ->
        [one] El fantasma gana por { $count } punto
       *[other] El fantasma gana por { $count } puntos
    }
ghost-wins-moves =
    { $count ->
        [one] El fantasma gana por { $count } paso
       *[other] El fantasma gana por { $count } pasos
    }
ghost-wins-time = El fantasma gana por { $time }
result-score = Puntos { $result }
result-score-best = Puntos { $result }, récord { $best }
result-score-record = Puntos { $result }, antes { $best }
result-time = Tiempo { $result }
result-time-best = Tiempo { $result }, récord { $best }
result-time-record = Tiempo { $result }, antes { $best }
result-stepped = Marcada como «paso a paso» por tantas pausas
daily-attempt =
    { $streak ->
        [one] Intento { $attempts } de hoy. Racha: { $streak } día.
       *[other] Intento { $attempts } de hoy. Racha: { $streak } días.
    }
daily-attempt-on =
    { $streak ->
        [one] Intento { $attempts } del { $date }. Racha: { $streak } día.
       *[other] Intento { $attempts } del { $date }. Racha: { $streak } días.
    }
maker-beaten = ¡Superaste al autor ({ $result })!
world-open = ¡Nuevo mundo: { $world }!
new-look = ¡Nuevo aspecto en Opciones: { $look }!
world-opens-at = { $world } se abre con { $stars } estrellas
last-game = Última partida: { $cause } Puntos: { $score }.
ending-levels = { $cleared } de { $all } niveles
ending-time = { $time } sumando tus récords
ending-mishaps =
    { $count ->
        [one] { $count } tropiezo en el camino
       *[other] { $count } tropiezos en el camino
    }
ending-makers =
    { $count ->
        [one] { $count } récord de autor batido
       *[other] { $count } récords de autor batidos
    }
ending-all-help = Tu serpiente de oro te espera en Opciones, y cada nivel tiene ya un récord de autor por batir.
ending-all = ¡Todas las estrellas!
ending-some-help = Con todas las estrellas tendrás una corona, una serpiente de oro y récords de autor por batir.
ending-some = ¡Lo lograste!
state-end = Fin

## Replays

replay = Repetición
replay-end = Fin
replay-showing = Solución
replay-seed = Semilla
replay-seed-is = Semilla { $seed }
replay-seed-slowed = Semilla { $seed }, más lento
replay-watch-again = Ver otra vez
replay-save-gif = Guardar GIF
replay-download = Descargar
replay-one-way = Esa es una forma de ganar
replay-your-turn = Te toca
replay-tag = { $name } largo { $length }
replay-tag-health = { $name } largo { $length }, salud { $health }
replay-hint-seek = Flechas: saltar
replay-hint-step = { $one } o { $other }: paso
replay-hint-speed = { $one } o { $other }: ritmo
replay-hint-gif = { $key }: GIF
replay-gif-saving = Guardando GIF...
replay-gif-saved = Guardado como { $file }
replay-gif-failed = No se guardó el GIF: { $cause }
replay-newer = el formato { $version } es de una versión más nueva de snake: actualiza snake para abrirlo

## Levels

world-meadow = Pradera
world-dunes = Dunas
world-lagoon = Laguna
world-glacier = Glaciar
world-temple = Templo
world-ember = Brasas
world-neon = Neón
world-place = { $world } { $number }
world-board = Tablero { $number }

level-garden = Jardín
hint-garden = Ve hacia cada fruta. Evita los muros y tu propia cola.
level-orchard = Huerto
hint-orchard = Cuidado con los árboles. Los caminos entre ellos están libres.
level-brackets = Corchetes
hint-brackets = Dentro de un corchete, gira antes de llegar a la esquina.
level-crossroads = Encrucijada
hint-crossroads = Cuatro campos que se unen en el centro y en la orilla.
level-courtyard = Patio
hint-courtyard = Un patio con cuatro entradas y un pozo.
level-wormholes = Pasadizos
hint-wormholes = Solo los portales cruzan el muro. Sales en la misma dirección.
level-slalom = Eslalon
hint-slalom = Abajo, arriba, abajo, arriba.
level-apartments = Vecindario
hint-apartments = Seis cuartos: piensa cómo salir antes de entrar.
level-pinwheel = Remolino
hint-pinwheel = Todo gira hacia el mismo lado.
level-islands = Islas
hint-islands = Los portales unen las islas en círculo. Ve por el lado más corto.
level-coil = Espiral
hint-coil = Entrar es fácil. Deja un carril libre para salir.
level-labyrinth = Laberinto
hint-labyrinth = Todos los pasillos llevan a algún lado, y pocos son anchos.
level-breadcrumbs = Migas de pan
hint-breadcrumbs = Sigue el rastro hasta la salida. Algunas migas rodaron lejos.
level-over-the-edge = Al otro lado
hint-over-the-edge = Sal por un borde y volverás por el opuesto.
level-big-apple = Gran Manzana
hint-big-apple = Sigue los anillos, y ojo con cuánto te hacen crecer.
level-latchkey = Bajo llave
hint-latchkey = Una llave abre las puertas que llevan su forma.
level-elbow-room = A tus anchas
hint-elbow-room = Los muros son puertas. Ábrelas antes de quedarte sin espacio.
level-mirage = Espejismo
hint-mirage = Los valles se unen por los bordes. Lo que parece cerca es el camino largo.
level-pyramid = Pirámide
hint-pyramid = Cuatro llaves hasta la cima, y la última está en el sótano.
level-minnows = Pececitos
hint-minnows = La fruta va nadando. Adelántate a ella.
level-aquarium = Acuario
hint-aquarium = Cada llave suelta la fruta de una pecera. Ábrelas de una en una.
level-rapids = Rápidos
hint-rapids = El río se une por los bordes, y cada bocado te acelera.
level-whale = Ballena
hint-whale = Entra por la boca, busca la llave en la cola y sal por el espiráculo.
level-crevasses = Grietas
hint-crevasses = Al comer, tu cola pasa a ser tu cabeza: entra sin miedo en los callejones con fruta.
level-pendulum = Péndulo
hint-pendulum = Cada fruta cambia cabeza por cola. Deja la cola donde quieras ir después.
level-thin-ice = Hielo fino
hint-thin-ice = Cada cuatro frutas, dejas atrás medio cuerpo. Esa piel hace de muro un rato.
level-snowflake = Copo de nieve
hint-snowflake = Tres brazos están cerrados. Entra en un callejón solo si tiene fruta.
level-threshold = Umbral
hint-threshold = Una reja se abre mientras pisas sus placas. Come para llegar más lejos.
level-offering = Ofrenda
hint-offering = Las placas del inicio abren todas las rejas. Crece en los cuartos laterales hasta alcanzar la última.
level-old-skin = Piel vieja
hint-old-skin = Cada cuatro frutas, mudas la piel de medio cuerpo. Déjala en las placas para mantener abierta una reja.
level-turnstiles = Torniquetes
hint-turnstiles = Encuentra la llave. Una reja solo se abre desde el cuarto que tiene sus placas.
level-sanctum = Santuario
hint-sanctum = La reja doble solo se abre mientras pisas los dos tipos de placa.
level-sentries = Centinelas
hint-sentries = Los guardias solo dañan tu cabeza. Pasan por encima del resto.
level-carousel = Carrusel
hint-carousel = Dos anillos de guardias giran en sentidos opuestos. Cruza justo detrás de uno.
level-heatwave = Ola de calor
hint-heatwave = Cruza la ola de guardias hasta la llave y vuelve a la salida.
level-anvil = Yunque
hint-anvil = Las placas dentro de la ruta de los guardias abren los cuartos de las llaves.
level-eruption = Erupción
hint-eruption = Los bordes se cierran, así que empieza por la fruta de fuera.
level-duel = Duelo
hint-duel = Busca la fruta que esté más cerca de ti que del rival.
level-light-cycles = Motos de luz
hint-light-cycles = Las colas nunca se mueven. Encierra más espacio que tus rivales.
level-arcade = Arcade
hint-arcade = Vacía el laberinto. Los guardias siguen su ruta y los bordes se conectan.
level-heist = Atraco
hint-heist = La bóveda que abres se abre para todos. Ábrela cuando estés más cerca que nadie.
level-ouroboros = Uróboros
hint-ouroboros = Da la vuelta al mundo en sentido horario hasta la llave que abre el centro.

piece-fruit = Fruta
piece-exit = Salida
piece-key = Llave
piece-door = Puerta
piece-plate = Placa
piece-gate = Reja
piece-patrol = Guardia

flaw-no-start = No hay casillas libres: pon una @ donde empieza la serpiente.
flaw-portal-ends = El portal { $letter } necesita dos extremos en el dibujo y tiene { $ends }.
flaw-portals-touch = Dos portales se tocan: deja una casilla entre ellos.
flaw-doomed = Una serpiente que empiece aquí chocará seguro: dale espacio para estirarse y dar la vuelta.
flaw-crowded = Con el largo, los obstáculos y los rivales del nivel, las serpientes no caben: pon menos.
flaw-unpaired =
    { $piece ->
        [key] Esta llave no tiene puerta: dibuja una.
        [door] Esta puerta no tiene llave: dibuja una.
        [plate] Esta placa no tiene reja: dibuja una.
       *[gate] Esta reja no tiene placa: dibuja una.
    }
flaw-nothing-to-reach =
    { $piece ->
        [fruit] La meta necesita una fruta al alcance de la serpiente: dibuja una.
       *[exit] La meta necesita una salida al alcance de la serpiente: dibuja una.
    }
flaw-many-pieces = Un nivel admite hasta { $most } frutas, llaves, puertas y demás.
flaw-many-patrols = Un nivel admite hasta { $most } guardias.
flaw-long-beat = La ruta de este guardia es demasiado larga: debe dar la vuelta en 5000 pasos o menos.
flaw-walled-off =
    { $piece ->
        [fruit] Esta fruta está encerrada: ábrele un camino o muévela.
        [exit] Esta salida está encerrada: ábrele un camino o muévela.
        [key] Esta llave está encerrada: ábrele un camino o muévela.
       *[plate] Esta placa está encerrada: ábrele un camino o muévela.
    }
flaw-behind-own =
    { $piece ->
        [key] Esta llave está tras su propia puerta: ponla del lado de la serpiente.
       *[plate] Esta placa está tras su propia reja: ponla del lado de la serpiente.
    }
flaw-in-circle =
    { $piece ->
        [key] Esta llave está tras una puerta o reja que no se abre sin ella: ponla del lado de la serpiente.
       *[plate] Esta placa está tras una puerta o reja que no se abre sin ella: ponla del lado de la serpiente.
    }
flaw-far-gate =
    { $needed ->
        [one] Esta reja está a { $needed } segmento de su placa y la serpiente solo llega a { $longest }: acerca la placa o pon más fruta antes de la reja.
       *[other] Esta reja está a { $needed } segmentos de su placa y la serpiente solo llega a { $longest }: acerca la placa o pon más fruta antes de la reja.
    }
flaw-in-dead-end =
    { $piece ->
        [fruit] Ninguna serpiente sale del callejón de esta fruta: ensánchalo.
        [key] Ninguna serpiente sale del callejón de esta llave: ensánchalo.
       *[plate] Ninguna serpiente sale del callejón de esta placa: ensánchalo.
    }
flaw-no-way =
    { $piece ->
        [fruit] Todo camino a esta fruta acaba en choque: deja espacio para dar la vuelta.
       *[exit] Todo camino a esta salida acaba en choque: deja espacio para dar la vuelta.
    }
flaw-standing-patrol = Este guardia corta el paso para siempre: dale una ruta o muévelo.
flaw-patrol-at-start = Una serpiente que empiece aquí no escapa de los guardias: deja espacio para esquivarlos.
flaw-patrols-in-way =
    { $piece ->
        [fruit] Los guardias no dejan llegar a esta fruta: deja espacio para esquivarlos.
       *[exit] Los guardias no dejan llegar a esta salida: deja espacio para esquivarlos.
    }
flaw-no-room =
    { $needed ->
        [one] La meta pide { $needed } punto y solo hay espacio para { $most }: baja la meta o haz más espacio.
       *[other] La meta pide { $needed } puntos y solo hay espacio para { $most }: baja la meta o haz más espacio.
    }

remark-start-walled-off = El inicio { $number } está encerrado: esa serpiente empieza en otro lugar.
remark-start-doomed = El inicio { $number } acaba en choque: esa serpiente empieza en otro lugar.
remark-unreachable =
    { $count ->
        [one] { $count } casilla es inaccesible.
       *[other] { $count } casillas son inaccesibles.
    }
remark-dead-ends =
    { $count ->
        [one] { $count } casilla está en un callejón.
       *[other] { $count } casillas están en callejones.
    }
remark-fillable = Se puede llenar.
remark-fill-unknown = No se sabe si una serpiente podría llenarlo.
remark-fill-dead-ends =
    { $count ->
        [one] No se puede llenar: tiene { $count } callejón.
       *[other] No se puede llenar: tiene { $count } callejones.
    }
remark-fill-colours =
    { $count ->
        [one] No se puede llenar: un color del damero tiene { $count } casilla más.
       *[other] No se puede llenar: un color del damero tiene { $count } casillas más.
    }
remark-fill-narrows =
    { $count ->
        [one] No se puede llenar: por los tramos estrechos sobra una casilla.
       *[other] No se puede llenar: por los tramos estrechos sobran { $count } casillas.
    }

## The editor

editor-wall = Muro
editor-line = Línea
editor-rectangle = Rectángulo
editor-fill = Relleno
editor-start = Inicio
editor-portal = Portal
editor-pieces = Piezas
editor-mirror = Espejo
editor-mirror-off = no
editor-mirror-across = horizontal
editor-mirror-down = vertical
editor-mirror-both = ambos
editor-details = Datos del nivel
editor-undo = Deshacer
editor-redo = Rehacer
editor-play-rivals = Con rivales
editor-autopilot = Autopiloto
editor-download = Descargar
editor-play = Jugar
editor-save = Guardar
editor-share = Enviar
editor-leave = Salir

editor-cell = Casilla
editor-size = Tamaño
editor-unsaved = Sin guardar
editor-saved = Guardado
editor-untitled = Sin título
copy-of = Copia de { $title }

editor-key-stretch = Flechas: estirar
editor-key-finish = Espacio: terminar
editor-key-cancel = Esc: cancelar
editor-key-move = Flechas o ratón: mover
editor-key-tools = Tab: paleta
editor-key-leap = Inicio Fin [ ]: saltar
editor-key-leave = Q: salir
editor-key-type = Escribe o usa las flechas
editor-key-draw = Espacio: dibujar
editor-key-rub-out = Espacio: borrar
editor-key-line = Espacio: iniciar línea
editor-key-corner = Espacio: primera esquina
editor-key-unfill = Espacio: borrar todo lo unido
editor-key-fill = Espacio: llenar de muro
editor-key-turn = Espacio: girar este inicio
editor-key-start = Espacio: poner el inicio
editor-key-unportal = Espacio: quitar este portal
editor-key-portal = Espacio: poner un extremo
editor-key-lead = Espacio: alargar esta ruta
editor-key-beat = Espacio: iniciar ruta
editor-key-shape = Espacio: otra forma
editor-key-piece = Espacio: poner aquí, K: otra pieza

editor-prove = Juega y gana para validarlo.
editor-won-points =
    { $count ->
        [one] Ganado con { $count } punto.
       *[other] Ganado con { $count } puntos.
    }
editor-won-time = Ganado en { $time }.
editor-misses-one = A esa victoria le falta un reto.
editor-misses-both = A esa victoria le faltan los dos retos.
editor-win-kept = Tu victoria se guarda con el nivel.
editor-win-piloted = Ayudó el autopiloto, así que esa victoria no se guarda.
editor-win-other-rules = Esa victoria no se guarda: usa Jugar, que tiene los rivales y las reglas del nivel.
editor-win-too-long = Esa victoria es demasiado larga para guardarla: el límite es de { $most } pasos.
editor-win-fewer-marks = Se conserva la victoria anterior, que cumple más retos.
editor-win-no-better = Se conserva la victoria anterior: esta no fue mejor.
editor-win-stale = La victoria guardada en el archivo ya no es válida.
editor-win-gone = El nivel cambió, así que perdió su victoria.
editor-star = Estrella { $number }
editor-mark-none = sin reto
editor-mark-no-goal = Solo un nivel con meta da estrellas.
editor-mark-no-win = Juega y gana para poder elegir retos.
editor-mark-choose = Elige un reto que tu victoria cumpla.
editor-mark-met = Tu victoria lo cumple.
editor-mark-missed = Tu victoria no lo cumple.
editor-mark-about = { $mark }. { $advice }

editor-title = Título
editor-author = Autor
editor-hint = Pista
editor-hint-about = Un breve consejo que se ve antes de empezar
editor-width = Ancho
editor-height = Alto
editor-goal = Meta
editor-goal-none = Ninguna
editor-goal-score = Puntos
editor-goal-fruit = Toda la fruta
editor-goal-exit = La salida
editor-goal-survive = Sobrevivir
editor-goal-outlast = Aguante
editor-goal-about = Jugar hasta llenar el tablero
editor-points = Puntos
editor-seconds = Segundos
editor-no-number = Esta meta no necesita un número
editor-length = Largo
editor-any = libre
editor-bad-size = Para el tamaño, usa ancho x alto, como 40x30, con cada lado de { $least } a { $most }.
editor-bad-goal = Para la meta, usa un número entero de 1 a { $most }.

editor-first-start = Todo nivel necesita el inicio 1. La herramienta Inicio lo mueve.
editor-taken = Esa casilla está ocupada. La herramienta Muro borra.
editor-no-letter = No quedan letras para otro portal.
editor-letter-taken = Un portal usa la letra de esa pieza. Quita el portal y vuelve a ponerlo después.
editor-no-undo = No hay nada que deshacer.
editor-no-redo = No hay nada que rehacer.
editor-file-mistake = En su archivo: { $mistake }.
editor-unplayable = Aún no se puede jugar. { $flaw }
editor-no-trial = Así no se puede jugar: { $cause }

editor-saved-as = Guardado como { $file }.
editor-saved-in = Guardado como { $file } en { $folder }.
editor-saved-unplayable = Guardado, pero aún no se puede jugar.
editor-no-draft = No hay borrador automático, así que guarda a menudo ({ $cause }).
editor-ask-save = ¿Guardar antes de salir?
editor-has-changes = { $title } tiene cambios sin guardar.
editor-discard = Descartar
editor-keep-editing = Seguir editando
editor-not-saved = No se guardó
editor-changed-on-disk = Otro programa cambió { $file }.
editor-save-failed = { $cause }.
editor-still-here = Lo que dibujaste sigue aquí.
editor-save-as-new = Guardar como nivel nuevo
editor-overwrite = Reemplazar
editor-no-files = Este programa no guarda archivos de nivel

## Playing online

online-address = Dirección
online-address-about = O pega la invitación completa
online-listen = IP local
online-listen-about = 0.0.0.0 abarca todas las direcciones de este equipo
online-code = Código
online-code-about = La palabra con la que entran tus amigos
online-name-about = El nombre que verán los demás
online-watch = Solo mirar
online-watch-guest = Sin ocupar un puesto
online-watch-host = Para la pantalla grande que todos ven
online-join = Unirse
online-open = Abrir la sala
online-open-about = La partida se elige en la sala
online-who = ¿Quién juega?
online-mistake = { $field }: { $advice }.
online-bad-listen = usa una dirección IP y un puerto, como 0.0.0.0:{ $port }
online-bad-address = usa un nombre o una dirección IP, y un puerto, como 192.168.1.20:{ $port } o [::1]:{ $port }
online-bad-port = para el puerto, usa un número entero de 0 a 65535
online-bad-code = usa una palabra de hasta { $most } letras y cifras

online-lobby = Sala
online-ready = Todo listo
online-start = Empezar ya
online-nobody = Aún no se ha unido nadie
online-change = Cambiar la partida
online-colour = Color
online-remove-somebody = Expulsar a alguien
online-person = { $name }: { $labels }
online-is-host = anfitrión
online-ms = { $ms } ms
online-is-away = ausente
online-is-ready = todo listo
online-is-not-ready = sin confirmar
online-is-piloted = piloto
online-is-cramped = pantalla pequeña
online-watchers = { $count } mirando.
online-queue = En fila por un puesto: { $names }.
online-waiting-for = Esperando el regreso de { $names }.
online-waiting-more =
    { $count ->
        [one] Falta { $count } persona.
       *[other] Faltan { $count } personas.
    }
online-starting = Empieza en { $seconds } s.
online-next-seat = La partida está llena. El próximo puesto libre es tuyo
online-place = La partida está llena. Tienes el número { $place } en la fila
online-rivals =
    { $count ->
        [one] { $count } rival ({ $difficulty })
       *[other] { $count } rivales ({ $difficulty })
    }

online-copy-invitation = Copiar la invitación
online-copy-link = Copiar el enlace
online-next-address = Otra dirección
online-next-address-about = Si tus amigos no pueden entrar con esta
online-address-of = { $place } de { $count }
online-no-phones = Para teléfonos, compila con --features web.
online-no-network = Este equipo no está en ninguna red. Conéctate al wifi o al punto de acceso de tus amigos.
online-loopback = Nadie se ha conectado. Aunque el firewall lo permita, solo este equipo llega a { $ip }. Dales un túnel a tus amigos o escucha en 0.0.0.0.
online-firewall = Nadie se ha conectado. Revisa que tus amigos estén en tu wifi y que tu firewall admita snake en el puerto TCP { $port }.
online-firewall-or-address = Nadie se ha conectado. Revisa que tus amigos estén en tu wifi y que tu firewall admita snake en el puerto TCP { $port }, o prueba otra dirección.

online-goes-on = La partida sigue.
online-goes-on-piloted = La partida sigue y un piloto juega por ti.
online-goes-on-unsteered = La partida sigue y nadie guía tu serpiente.
online-piloted = Un piloto juega por ti.
online-unsteered = Tu serpiente sigue sin ti.
online-not-allowed = El anfitrión no lo permite
online-no-autopilot = El anfitrión no permite el autopiloto
online-end-match = Terminar torneo
online-remove = Expulsar a { $name }
online-leave = Salir
online-stop = Cerrar la sala
online-stop-title = ¿Cerrar la sala?
online-stop-about = La partida terminará para todos.
online-carry-on = Seguir
online-rematch = Revancha

online-ping = Ping
online-score-away = { $name } ausente
online-no-signal = Sin señal
online-play-next = Luego te toca
online-no-seat = Aún sin puesto
online-you = { $name } (tú)
online-hint-menu = Esc: menú
online-hint-take-over = { $key }: controlar
online-hint-held = Un piloto te guía hasta tu primer giro
online-hint-next-match = Juegas en el próximo torneo

online-joined = { $name } se unió
online-queued = { $name } espera un puesto
online-seated = { $name } ya tiene puesto
online-away = { $name } está ausente y conserva su lugar por ahora
online-left = { $name } se fue
online-dropped = { $name } se desconectó: un piloto le guarda el puesto
online-returned = { $name } volvió
online-removed = Se expulsó a { $name }
online-too-many =
    { $count ->
        [one] Hay { $count } persona: primero expulsa a alguien
       *[other] Hay { $count } personas: primero expulsa a alguien
    }
online-too-long = Una partida en red debe tener menos de { $most } segmentos en total: reduce el largo
online-grew-too-long = Fin del torneo: las serpientes son demasiado largas para enviarlas

online-connecting = Conectando
online-reconnecting = Reconectando
online-not-connected = Sin conexión
online-over = La partida terminó
online-wait = Mirar y esperar
online-play-alone = Jugar a solas
online-host-left = El anfitrión se fue.
online-lost = Se perdió la conexión con el anfitrión. Vuelve a unirte para recuperar tu puesto.
online-malformed = El anfitrión envió algo sin sentido. Revisa que tenga la misma versión de snake que tú.
online-you-removed = El anfitrión te expulsó de la partida. Pídele que cree otra.
online-replaced = Volviste a unirte desde otra pestaña o ventana. Sigue jugando allí.
online-cannot-join = No puedes unirte a { $address }: { $cause }
online-cannot-host = No se puede crear la partida: { $cause }
online-no-answer = no hay respuesta. Revisa la dirección y que el firewall del anfitrión deje pasar la conexión.
online-hung-up = cortó sin responder. Revisa la dirección y que allí haya una partida.
online-other-program = lo que responde no es una partida de snake. Revisa la dirección y el puerto.
online-version = el snake del anfitrión usa la versión { $theirs } del protocolo, y este, la { $ours }. Actualiza el más antiguo.
online-wrong-code = el código es incorrecto. Pide al anfitrión el que aparece en su sala.
online-guesses = se probaron demasiados códigos incorrectos. Espera un momento y vuelve a unirte.
online-full = la partida está llena. Espera un puesto o pide más al anfitrión.
online-full-of-watchers = la partida está llena: no admite más espectadores. Inténtalo más tarde.
online-which-seat = hay varios puestos reservados con ese nombre. Añádele tu número, como se veía en la sala: 1 para quien se unió primero.
online-unknown-name = no se conoce el nombre `{ $name }`. Revisa cómo se escribe o usa la dirección IP.
online-refused = allí no hay ninguna partida. Revisa el puerto y que `snake host` esté en marcha.
online-unreachable = { $error }. Revisa la dirección y tu propia red.
online-port-taken = el puerto { $port } está en uso. Escucha en otro, o en el 0 para usar cualquiera (--listen ADDRESS:PORT).
online-port-forbidden = el puerto { $port } no está permitido. Escucha en uno mayor que 1023 (--listen ADDRESS:PORT).
online-foreign-ip = { $ip } no es una dirección de este equipo. Escucha en una que lo sea, o en 0.0.0.0 (--listen ADDRESS:PORT).
online-cannot-listen = { $address }: { $error }. Escucha en otra dirección (--listen ADDRESS:PORT).

## Stored things

saved-round = ronda { $round }
saved-score =
    { $score ->
        [one] { $score } pt
       *[other] { $score } pts
    }
saved-match =
    { $moves ->
        [0] { $title }, ronda { $round }
        [one] { $title }, ronda { $round } tras { $moves } paso
       *[other] { $title }, ronda { $round } tras { $moves } pasos
    }
saved-game =
    { $moves ->
        [0] { $title }, puntos: { $score }
        [one] { $title }, puntos: { $score } tras { $moves } paso
       *[other] { $title }, puntos: { $score } tras { $moves } pasos
    }
saved-piloted = { $game }, con autopiloto
saved-entered = Al haber más de { $most } partidas a medias, la menos avanzada pasó a su tabla: { $game }.
saved-ended = Al haber más de { $most } partidas a medias, la menos avanzada terminó: { $game }.
saved-too-long = Una partida de más de { $most } pasos es demasiado larga para guardarla.
store-daily-line =
    { $moves ->
        [one] Snake diario { $date }: { $score } pts en { $moves } paso { $bar } { $challenge }
       *[other] Snake diario { $date }: { $score } pts en { $moves } pasos { $bar } { $challenge }
    }

store-cleared = Tabla vaciada. Puedes recuperarla en Récords
store-not-cleared = No se vació nada: { $cause }
store-table-back = Tabla recuperada
store-table-not-back = No se recuperó la tabla: { $cause }
store-removed = Se quitó { $title }. Elige el nivel abajo para recuperarlo
store-not-removed = No se quitó { $title }: { $cause }
store-level-back = Se recuperó { $title }
store-level-not-back = No se recuperó { $title }: { $cause }

store-missing = Falta { $place }
store-bad-replay = No se puede leer { $place }: { $cause }
store-bad-draft = El borrador { $number } de { $place } está dañado ({ $cause }). Se deja como está.
store-damaged-in-browser = No se puede leer { $place } ({ $cause }). Se deja como está: para empezar uno nuevo hay que borrar los datos de este sitio, y con ellos todo tu progreso.
store-damaged = No se puede leer { $place } ({ $cause }). Se deja como está: muévelo a otro lugar para empezar uno nuevo.
store-unusable = No se guarda nada nuevo: no se puede usar { $place } ({ $cause }).
store-no-recording = No se guardó la grabación: { $cause }
store-no-settings = Tus ajustes no se están guardando: { $cause }
store-mend = { $warning } Arréglalo antes de salir o exporta desde Récords.

cause-unreadable = no se puede leer { $place } ({ $cause })
cause-gone = ese nivel ya no está
cause-no-progress = no es un archivo de progreso: elige uno creado con Exportar progreso
cause-damaged = está incompleto o dañado: cópialo o expórtalo de nuevo
cause-too-large = supera el límite de { $most } MiB
cause-many-files = supera el límite de { $most } archivos
cause-unpacks-large = descomprimido supera el límite de { $most } MiB
cause-bad-part = no se puede leer su { $file } ({ $cause })
cause-part = su { $file }
cause-partly-in = { $cause }. Quizá solo se importó una parte: arréglalo e impórtalo de nuevo
cause-unwritable = no se puede escribir { $place } o un archivo junto a él ({ $cause })
cause-not-regular = no es un archivo normal
cause-not-a-file = no es un archivo
cause-read-only = es de solo lectura
cause-no-home = no hay carpeta personal: indica una en HOME

import-nothing = No trae nada nuevo
import-done = Importado: { $list }
import-list = { $list }, { $next }
import-bests =
    { $count ->
        [one] { $count } récord de nivel
       *[other] { $count } récords de nivel
    }
import-scores =
    { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }
import-cleared-scores =
    { $count ->
        [one] { $count } resultado de tablas vaciadas
       *[other] { $count } resultados de tablas vaciadas
    }
import-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
import-saves =
    { $count ->
        [one] { $count } partida a medias
       *[other] { $count } partidas a medias
    }
import-levels =
    { $count ->
        [one] { $count } nivel
       *[other] { $count } niveles
    }

## The terminal

terminal-too-small = Este tablero necesita una terminal de { $need } y esta es de { $size }. Agrándala o juega en un tablero menor.
terminal-new-best = NUEVO RÉCORD
terminal-best-was = antes { $best }
terminal-best = Récord { $best }
terminal-points =
    { $count ->
        [one] { $count } pt
       *[other] { $count } pts
    }
terminal-locked = bloqueado

## The window

window-new-best = NUEVO RÉCORD
window-was = antes { $best }
window-best = RÉCORD
window-points =
    { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
window-too-small = Este tablero necesita una ventana mayor. Agrándala o juega en un tablero menor.

## The page

page-title = Snake
page-loading = Cargando Snake
page-needs = Snake no funciona en este navegador. Necesita Safari 16.4 (iOS 16.4), Chrome 111, Firefox 121 o uno posterior, con WebAssembly activado.
page-stopped = El juego se detuvo
page-not-loaded = No se pudo cargar.
page-still-kept = Tus récords y tu última partida siguen guardados.
page-reload = Recargar

page-board = El tablero
page-up = Arriba
page-right = Derecha
page-down = Abajo
page-left = Izquierda
page-seek = Posición en la repetición
page-previous = { $label }: anterior
page-next = { $label }: siguiente
page-star-earned = Estrella ganada
page-star-not-earned = Estrella sin ganar
page-stars =
    { $all ->
        [one] { $count } de { $all } estrella
       *[other] { $count } de { $all } estrellas
    }
page-rounds-won =
    { $all ->
        [one] { $count } de { $all } ronda ganada
       *[other] { $count } de { $all } rondas ganadas
    }

page-best = Récord
page-was = Antes
page-small-screen = Un tablero de { $board } necesita una pantalla mayor.
page-small-window = Un tablero de { $board } necesita una ventana mayor.

page-copy = Copia esto
page-copy-field = Texto para copiar
page-done = Listo
page-link-copied = Enlace copiado. Envíaselo a alguien.
page-result-copied = Resultado y enlace copiados. Envíaselos a alguien.
page-not-shared = No se compartió nada.
page-not-exported = No se exportó nada.
page-downloading = Descargando { $file }
page-game-too-large = Esta partida no cabe en un enlace. Descárgala y envía el archivo.
page-level-too-large = Este nivel no cabe en un enlace. Descárgalo y envía el archivo.
page-from-safari = ¿Ya jugaste en Safari? En Récords, exporta allí tu progreso e impórtalo aquí.

page-bad-link = No se puede abrir este enlace: { $cause }.
page-link-long =
    { $count ->
        [one] supera el límite de { $count } carácter
       *[other] supera el límite de { $count } caracteres
    }
page-link-damaged = está incompleto o dañado. Pídelo de nuevo
page-link-large = contiene más de { $size } MiB
page-bad-file = No se puede abrir { $file }: { $cause }.
page-bad-import = No se puede importar { $file }: { $cause }.
page-unreadable = No se puede leer { $file } como archivo.
page-file-large = supera el límite de { $size } MiB
page-file-unknown = no es una repetición ni un nivel. Elige un archivo .replay o .nsnake
page-level-large = un nivel ocupa como máximo { $size } MiB
page-level-not-kept = Este nivel no se guarda: { $cause }
page-level-gone = ese nivel ya no está
page-no-level = ese nivel no existe
page-address-mistake = En la dirección, { $setting }: { $cause }
page-address-unused = No se usa la dirección: { $cause }
page-settings-unreadable = No se pueden leer los ajustes: { $cause }
page-setting-unused = No se usa el ajuste { $setting }: { $cause }
page-storage-full = el almacenamiento del navegador para este sitio está lleno
page-storage-refused = el navegador no deja que este sitio guarde datos; permítelo para conservar tus partidas
page-stored-file = { $file } (navegador)
page-folder = este navegador
page-no-answer = el anfitrión no responde
