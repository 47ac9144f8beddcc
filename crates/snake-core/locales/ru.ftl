### Russian. Written by a language model.
### The player is addressed as "вы", in lower case. What others do is told in the present tense,
### which has no gender. Names and titles are never declined.
### Glossary: snake змейка, fruit фрукт, points очки, score счёт, best рекорд, segment звено,
### twist мод, rule правило, rival соперник, bot бот, autopilot and pilot автопилот, ghost призрак,
### replay повтор, maker автор, mark задание, star звезда, move ход, turn поворот, round раунд,
### match матч, seat место, host хост, lobby лобби, plate плита, gate ворота, key of a door ключ,
### key of a keyboard клавиша, patrol страж, its beat маршрут, party вечеринка, daily игра дня,
### streak серия, level уровень, board поле, cell клетка, look окрас, shed skin кожа,
### shape of a key or plate знак.

language-name = Русский

## Everywhere

back = Назад
cancel = Отмена
quit = Выход
menu = Меню
page-of = Стр. { $page } из { $pages }

## Language

language = Язык
language-automatic = Авто
language-chosen = Выбран

## Menus

list = { $first }, { $next }
sentences = { $first } { $next }
game-title = Змейка
state-ready = На старт
score = Счёт
best = Рекорд
start = Старт
swipe-to-start = Начните свайпом
home-keys = Вправо или Enter — старт
home-play = Играть
campaign = Кампания
daily = Игра дня
party = Вечеринка
online = По сети
home-host-or-join = Создать, войти
home-join-again = Вернуться
create = Редактор
home-draw = Свой уровень
continue = Продолжить
board-and-twists = Поле и моды
records = Рекорды
options = Настройки
home-host = Создать игру
home-host-help = Друзья подключатся со своих устройств
home-join = Войти в игру
home-join-help = По адресу и коду с экрана хоста
home-continue-round = Продолжить раунд { $round }
home-continue-score = Продолжить: счёт { $score }
home-daily-best = Рекорд { $score }, серия { $streak }
home-daily-new = Новая
home-daily-streak = Новая, серия { $streak }
home-daily-no-score = Без очков, серия { $streak }
players-count =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }
rivals-count =
    { $count ->
        [one] { $count } соперник
        [few] { $count } соперника
       *[many] { $count } соперников
    }
home-saved-daily = игра дня { $date }
home-saved-race = гонка, счёт { $score }
board-tiny = Мини
board-small = Малое
board-classic = Классика
board-large = Большое
board-huge = Огромное
board-fit = Весь экран
board = Поле
board-open-help = Открытое поле { $size }
open-boards = Открытые поля
your-levels = Ваши уровни
levels = Уровни
board-refused = Не подходит: { $cause }.
create-new = Новый
create-remove-or-restore = Удалить или вернуть уровень
create-copy = Начать с копии
create-remove-title = Удаление уровня
create-remove = Удалить
create-restore = Вернуть
create-removed = Удалённые
draft-title = Черновик уровня
draft-question = Вы рисовали уровень «{ $title }», но не сохранили его.
draft-carry-on = Продолжить
draft-discard = Удалить
draft-later = Позже
stars-of = Звёзды: { $stars }/{ $all }
map-title = Кампания: { $stars } из { $all } звёзд
map-next-look =
    { $stars ->
        [one] За { $stars } звезду змейка получит новый окрас: { $look }
        [few] За { $stars } звезды змейка получит новый окрас: { $look }
       *[many] За { $stars } звёзд змейка получит новый окрас: { $look }
    }
map-kept-stars = Звёзд за уровни, которых больше нет на карте: { $kept }
ending = Финал
ending-help = Ваши итоги
map-world-shut =
    { $stars ->
        [one] { $world }: нужна { $stars } звезда
        [few] { $world }: нужно { $stars } звезды
       *[many] { $world }: нужно { $stars } звёзд
    }
map-earn =
    { $count ->
        [one] Получите ещё { $count } звезду
        [few] Получите ещё { $count } звезды
       *[many] Получите ещё { $count } звёзд
    }
full-stop = { $sentence }.
map-maker = Рекорд автора: { $result }.
race-best = Гонка с рекордом
race-best-help = Против призрака лучшей игры, фрукты те же
race-best-none = Сначала наберите очки с этими правилами
party-help = Матч идёт до трёх побед
party-too-few = Добавьте игрока или соперника
people = Имена и цвета
people-too-few = Только если игроков несколько
online-game = Игра
allow-autopilot = Разрешить автопилот
allow-autopilot-help = Игроки смогут доверить ему змейку
no-rivals = Соперников нет
rules-on = вкл: { $count }
twists = Моды
more-rules = Ещё правила
player-number = Игрок { $number }
type-name = Введите имя
colour-number = Цвет { $number }
speed-help = Ходов в секунду: { $speed }
bots = Боты
bots-help = Сколько играет ботов из указанных в --bot
seats = Места
seats-help = Сколько человек играет
tour-levels = Смена уровней
tour-levels-help = Каждый раунд — новый уровень
value-skipped = Пропущено: { $cause }.
unfit-length = длина { $value } не годится для поля { $board }, выберите от { $least } до { $most }
unfit-obstacles = число препятствий { $value } не годится для поля { $board }, выберите от { $least } до { $most }
unfit-snakes = змеек слишком много ({ $count }, а можно до { $most }), уменьшите число соперников
unfit-start =
    { $count ->
        [one] на поле { $board } не помещается { $count } змейка длиной { $length }, увеличьте поле либо уменьшите длину или число соперников
        [few] на поле { $board } не помещаются { $count } змейки длиной { $length }, увеличьте поле либо уменьшите длину или число соперников
       *[many] на поле { $board } не помещаются { $count } змеек длиной { $length }, увеличьте поле либо уменьшите длину или число соперников
    }
unfit-players = без игроков играть некому, добавьте игрока или бота
format-outlast = Побеждает выживший или первый, кто наберёт 20 очков
format-brawl = Две минуты: погибшие становятся фруктами и возрождаются
format-shrink = Поле сжимается, пока не останется одна змейка
format-trails = Фруктов нет, а хвосты стоят на месте
rule-wrap = Без границ
rule-wrap-help = Края поля соединены
rule-no-self-collision = Сквозь себя
rule-no-self-collision-help = Змейка проползает через себя
rule-invincible = Бессмертие
rule-invincible-help = Ничто не убивает, можно ползти назад. Без рекордов
rule-accelerate = Ускорение
rule-accelerate-help = Чем больше очков, тем быстрее
rule-bonus = Бонусы
rule-bonus-help = Иногда ненадолго появляется звезда на 5 очков
rule-growing-walls = Растущие стены
rule-growing-walls-help = Каждый фрукт добавляет стену
rule-portals = Порталы
rule-portals-help = Вход в одной клетке, выход в другой
rule-poison = Яд
rule-poison-help = Еда, которая отнимает 3 очка и 3 звена
rule-same-fruit = Те же фрукты
rule-same-fruit-help = Один сид — одни и те же фрукты при любом пути
rule-moving-fruit = Живые фрукты
rule-moving-fruit-help = Фрукты плывут и отскакивают: ловите наперерез
rule-swap-ends = Перевёртыш
rule-swap-ends-help = После каждого фрукта хвост становится головой
rule-shedding = Линька
rule-shedding-help = Каждый четвёртый фрукт превращает ползмейки в стену
rule-length = Длина змейки
rule-length-help = Сколько звеньев на старте
rule-food = Еда
rule-food-help = Сколько фруктов на поле сразу
rule-obstacles = Препятствия
rule-obstacles-help = Случайные стены на старте
rule-players = Игроки
rule-players-help = Змейки, которых ведут люди: клавишами или геймпадом
rule-rivals = Соперники
rule-rivals-help = Змейки, которых ведёт компьютер
rule-goal = Цель
rule-goal-help = Счёт для победы; 0 — пока не заполнится поле
rule-speed = Скорость
rule-speed-help = Ходов в секунду: от 0.5 до 1000 либо slow, normal, fast
rule-difficulty = Сложность
rule-difficulty-help = Насколько сильны соперники
rule-rules = Игра
rule-rules-help = Battlesnake: есть здоровье, лоб в лоб побеждает тот, кто длиннее
rule-format = Режим
rule-format-help = Как идёт раунд и кто побеждает
choice-auto = Авто
choice-easy = Легко
choice-normal = Средне
choice-hard = Сложно
choice-expert = Эксперт
choice-classic = Классика
choice-battlesnake = Battlesnake
choice-outlast = На вылет
choice-brawl = Драка
choice-shrink = Сжатие
choice-trails = Следы
choice-meadow = Луг
choice-candy = Конфеты
choice-paper = Бумага
choice-midnight = Полночь
choice-lcd = ЖК
choice-contrast = Контраст
choice-dunes = Дюны
choice-lagoon = Лагуна
choice-glacier = Ледник
choice-temple = Храм
choice-ember = Вулкан
choice-neon = Неон
choice-red = Красный
choice-orange = Оранжевый
choice-yellow = Жёлтый
choice-green = Зелёный
choice-teal = Бирюза
choice-cyan = Голубой
choice-blue = Синий
choice-purple = Лиловый
choice-pink = Розовый
choice-brown = Бурый
choice-white = Белый
choice-black = Чёрный
choice-stripes = Полоски
choice-coral = Коралл
choice-rainbow = Радуга
choice-gold = Золото
quit-game = Выйти из игры
theme = Тема
own-look = Змейка
own-look-help = Звёзды кампании открывают новые окрасы
volume = Громкость
volume-off = Звук выключен
no-sound-device = Звуковое устройство не найдено
name = Имя
name-help = Для рекордов и для друзей по сети
keys = Клавиши
sound = Звук
sound-help = Короткие сигналы: фрукт, столкновение, победа
auto-restart = Автоперезапуск
auto-restart-help = После гибели сразу новая игра
autopilot = Автопилот
autopilot-help = За вас играет компьютер. Без рекордов
show-path = Показывать путь
show-path-help = Видно, что задумал автопилот
reduced-motion = Меньше анимации
reduced-motion-help = Движется только змейка
ascii = Только ASCII
ascii-help = Для терминалов без псевдографики
fullscreen = Полный экран
fullscreen-help = Игра занимает весь экран
touch-pad = Экранные кнопки
touch-pad-help = Стрелки на экране вдобавок к свайпам
vibration = Вибрация
vibration-help = Отклик на каждый фрукт и столкновение
player = Игрок
name-cut =
    { $limit ->
        [one] В имени не больше { $limit } символа, поэтому оно сокращено: { $name }
        [few] В имени не больше { $limit } символов, поэтому оно сокращено: { $name }
       *[many] В имени не больше { $limit } символов, поэтому оно сокращено: { $name }
    }
name-empty = В имени нужен хотя бы один символ
your-name = Ваше имя
name-limit =
    { $limit ->
        [one] Не больше { $limit } символа
        [few] Не больше { $limit } символов
       *[many] Не больше { $limit } символов
    }
name-save = Сохранить
key-press = Нажмите новую клавишу
key-swapped = Клавиша была занята. Теперь «{ $action }» — { $key }
spelling-help = Вверх, вниз: буква. Вправо: ещё, влево: стереть, A: готово
keys-more = Ещё клавиши
keys-reset = Сбросить клавиши
keys-usual = Клавиши и так стандартные
key-help = Выберите и нажмите новую клавишу
key-up = Вверх
key-down = Вниз
key-left = Влево
key-right = Вправо
action-pause = Старт, пауза
restart = Заново
faster = Быстрее
slower = Медленнее
action-continue = Продолжить, копировать
action-watch = Смотреть повтор
action-rename = Подписать рекорд
action-step-back = Ход назад
action-step-on = Ход вперёд
action-dash = Рывок (зажать)
action-race = Гонка с призраком
action-gif = Сохранить GIF
action-of-player = { $action } (игрок { $number })
key-space = Пробел
key-refused = Эта клавиша не подходит: нажмите другую
key-arrows = Стрелки
key-keypad = Numpad
steer-no-keys = Клавиши указаны в «Настройках»
steer-with = Управление: { $keys }
steer-with-any = Управление: { $keys } или { $last }
key-missing = У действия «{ $action }» нет клавиши: откройте «Настройки», «Клавиши»
either = { $one } или { $other }
key-does = { $key }: { $does }
records-none = Рекордов пока нет
unfinished = Начатые игры
records-campaign-help = Ваш рекорд на каждом уровне
records-daily-help = Ваш рекорд за каждый день
records-last = Повтор прошлой игры
cleared-tables = Очищенные таблицы
cleared-tables-help = Их можно вернуть
open-file = Открыть файл
open-file-help = Повтор или уровень
unfinished-none = Таких нет
unfinished-limit = Если их больше { $most }, самая короткая завершится
records-stars-watch =
    { $count ->
        [one] { $count } звезда. Выберите, чтобы посмотреть
        [few] { $count } звезды. Выберите, чтобы посмотреть
       *[many] { $count } звёзд. Выберите, чтобы посмотреть
    }
records-no-replay = Повтора нет
stars-count =
    { $count ->
        [one] { $count } звезда
        [few] { $count } звезды
       *[many] { $count } звёзд
    }
table-restore =
    { $count ->
        [one] Вернуть { $count } результат
        [few] Вернуть { $count } результата
       *[many] Вернуть { $count } результатов
    }
records-replay-gone = Повтор не сохранился
records-stepped = Пошаговая игра, с паузами. Выберите, чтобы посмотреть
records-watch = Выберите, чтобы посмотреть
moves-count =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
table-race = Гонка с рекордом
table-clear = Очистить таблицу
table-clear-question = Очистить таблицу?
table-clear-help = { $table }. Её можно будет вернуть в «Рекордах».
table-clear-yes = Очистить
daily-date = Игра дня { $date }
party-of = Вечеринка на { $count }
twists-count =
    { $count ->
        [one] { $count } мод
        [few] { $count } мода
       *[many] { $count } модов
    }
export = Экспорт прогресса
export-help = Все ваши данные в одном файле
import = Импорт прогресса
import-help = Добавится к тому, что уже есть
import-none = В «Загрузках» и «Документах» нет файла прогресса
import-other = Другой файл
import-other-help = Введите или вставьте путь к нему
import-empty = Сначала введите или вставьте путь к файлу
import-file = Файл
import-example = Например, ~/Desktop/snake.zip
import-button = Импорт
import-failed = Не удалось импортировать { $path }: { $cause }
export-failed = Экспорт не удался: { $cause }
export-done = Экспортировано: { $place }
copied = Скопировано
no-clipboard = Буфер обмена недоступен
pad-disconnected = Геймпад отключился
warnings-at-exit = { $warning } (и ещё { $more }, список — при выходе)
warnings-more = { $warning } (и ещё { $more })

## Play

too-small = Мало места
keys-back = Esc: назад
keys-move = Стрелки: навигация
keys-choose = Enter: выбрать
keys-quit = { $key }: выход
new-best = Новый рекорд!
not-counting = Вне зачёта
slowed-to = Темп { $pace }
tap-to-start = Коснитесь экрана
enter-to-start = Enter — старт
steer-to-start = Задайте курс
state-get-ready = Внимание
state-paused = Пауза
state-match-over = Конец матча
game-over = Конец игры
state-round-over = Конец раунда
state-not-counted = Вне зачёта
state-slowed = Замедлено
state-playing = Игра
state-watching = Просмотр
does-speed = скорость
does-pause = пауза
roll-call = Понажимайте клавиши, чтобы найти свою змейку
keys-pause = Esc: пауза
does-take-over = за руль
does-path = путь
does-concede = сдаться
does-restart = заново
does-dash = рывок
does-autopilot = автопилот
keys-editor = Esc: редактор
state-won = Победа
state-back-soon = Возрождение
state-crashed = Гибель
figure-move = Ход
figure-length = Длина
figure-speed = Скорость
seconds-short = { $seconds } с
figure-time = Время
name-and-wins = { $name } ({ $wins })
figure-rounds = Раунды
figure-round = Раунд
figure-lead = Отрыв
figure-health = Здоровье
figure-bonus = Бонус
figure-missed = мимо
figure-time-star = На звезду
figure-moves-left = Ещё ходов
figure-star = Звезда
figure-fruit = Фрукты
figure-keys-left = Ещё ключей
figure-may-eat = Лимит еды
figure-turns-left = Ещё поворотов
figure-clockwise = По часовой
figure-yes = да
figure-no = нет
figure-trips-left = Ещё порталов
figure-crossings-left = Ещё переходов
figure-ahead = Отрыв
goal-beat-rival =
    { $points ->
        [one] Наберите { $points } очко раньше соперника
        [few] Наберите { $points } очка раньше соперника
       *[many] Наберите { $points } очков раньше соперника
    }
goal-beat-rivals =
    { $points ->
        [one] Наберите { $points } очко раньше соперников
        [few] Наберите { $points } очка раньше соперников
       *[many] Наберите { $points } очков раньше соперников
    }
goal-score =
    { $points ->
        [one] Наберите { $points } очко
        [few] Наберите { $points } очка
       *[many] Наберите { $points } очков
    }
goal-fruit = Съешьте все фрукты
goal-exit = Доберитесь до выхода
goal-score-exit =
    { $points ->
        [one] Наберите { $points } очко и ползите к выходу
        [few] Наберите { $points } очка и ползите к выходу
       *[many] Наберите { $points } очков и ползите к выходу
    }
goal-survive =
    { $seconds ->
        [one] Продержитесь { $seconds } секунду
        [few] Продержитесь { $seconds } секунды
       *[many] Продержитесь { $seconds } секунд
    }
goal-outlast-rival = Переживите соперника
goal-outlast-rivals = Переживите соперников
figure-exit = Выход
figure-exit-open = открыт
figure-exit-at = при { $points }
figure-rivals = Соперники
star-seconds =
    { $count ->
        [one] Уложитесь в { $count } секунду
        [few] Уложитесь в { $count } секунды
       *[many] Уложитесь в { $count } секунд
    }
star-moves =
    { $count ->
        [one] Уложитесь в { $count } ход
        [few] Уложитесь в { $count } хода
       *[many] Уложитесь в { $count } ходов
    }
star-keys =
    { $count ->
        [1] Оставьте один ключ
        [one] Оставьте { $count } ключ
        [few] Оставьте { $count } ключа
       *[many] Оставьте { $count } ключей
    }
star-few-fruits =
    { $count ->
        [0] Не ешьте фрукты
        [one] Не больше { $count } фрукта
        [few] Не больше { $count } фруктов
       *[many] Не больше { $count } фруктов
    }
star-turns =
    { $count ->
        [0] Не поворачивайте
        [1] Поверните только раз
        [one] Не больше { $count } поворота
        [few] Не больше { $count } поворотов
       *[many] Не больше { $count } поворотов
    }
star-clockwise = Повороты только по часовой
star-portals =
    { $count ->
        [0] Обойдитесь без порталов
        [1] В портал — только раз
        [one] В портал — не больше { $count } раза
        [few] В портал — не больше { $count } раз
       *[many] В портал — не больше { $count } раз
    }
star-edges =
    { $count ->
        [0] Не пересекайте край
        [1] Через край — только раз
        [one] Через край — не больше { $count } раза
        [few] Через край — не больше { $count } раз
       *[many] Через край — не больше { $count } раз
    }
star-lead =
    { $count ->
        [1] Победите с отрывом от 1 очка
        [one] Победите с отрывом от { $count } очка
        [few] Победите с отрывом от { $count } очков
       *[many] Победите с отрывом от { $count } очков
    }
star-full-speed = { $task } без замедления
daily-moving = { $board } с живыми фруктами
daily-bonus-walls = { $board } с бонусами и растущими стенами
daily-swap = { $board } с перевёртышем
daily-portals-poison = { $board } с порталами и ядом
daily-shedding = { $board } с линькой
daily-bonus-moving = { $board } с бонусами и живыми фруктами
daily-walls = { $board } с растущими стенами
daily-portals-swap = { $board } с порталами и перевёртышем
daily-bonus-poison = { $board } с бонусами и ядом
daily-moving-shedding = { $board } с живыми фруктами и линькой
daily-walls-portals = { $board } с растущими стенами и порталами
daily-bonus-swap = { $board } с бонусами и перевёртышем
daily-poison-shedding = { $board } с ядом и линькой
daily-aim-survive =
    { $seconds ->
        [one] Продержитесь { $seconds } секунду и съешьте побольше
        [few] Продержитесь { $seconds } секунды и съешьте побольше
       *[many] Продержитесь { $seconds } секунд и съешьте побольше
    }
daily-aim-score =
    { $points ->
        [one] Наберите { $points } очко за минимум ходов
        [few] Наберите { $points } очка за минимум ходов
       *[many] Наберите { $points } очков за минимум ходов
    }
daily-survive =
    { $seconds ->
        [one] { $title }, продержаться { $seconds } секунду
        [few] { $title }, продержаться { $seconds } секунды
       *[many] { $title }, продержаться { $seconds } секунд
    }
daily-score =
    { $points ->
        [one] { $title }, набрать { $points } очко
        [few] { $title }, набрать { $points } очка
       *[many] { $title }, набрать { $points } очков
    }
daily-title = Игра дня: { $title }
campaign-title = { $place }: { $title }
goal-outlast-others = Переживите остальных
goal-outlast-or-score =
    { $points ->
        [one] Переживите всех или наберите { $points } очко
        [few] Переживите всех или наберите { $points } очка
       *[many] Переживите всех или наберите { $points } очков
    }
match-aim =
    { $rounds ->
        [one] { $goal }. Игра до { $rounds } победы.
        [few] { $goal }. Игра до { $rounds } побед.
       *[many] { $goal }. Игра до { $rounds } побед.
    }
round-number = Раунд { $round }
maker-to-beat = Побейте рекорд автора: { $result }
maker-proof = Пройти можно. Побейте рекорд автора: { $result }
maker-race = Гонка с автором: { $result }
ghost-won-in = Гонка с призраком. Его результат: { $result }
ghost-scored = Гонка с призраком. Его счёт: { $score }
swipe-to-steer = Управляйте свайпами
player-controls = { $name }: { $controls }
player-tag = { $name } { $controls }
controls-swipes = Свайпы
controls-pad = геймпад { $number }
controls-none = мало клавиш
roll-call-answer = { $name } здесь!
got-it = Понятно
ok = ОК
resume = Играть
next = Далее
go-on = Дальше
next-level = Следующий
try-again = Ещё раз
again = Ещё раз
next-round = Новый раунд
play-again = Играть ещё
pause = Пауза
concede = Сдаться
to-editor = Редактор
no-ghost = Без призрака
race-maker = Гонка с автором
help = Помощь
take-over = За руль
race-it = Гонка
watch-replay = Повтор
full-speed = Полный темп
show-me = Решение
daily-best =
    { $moves ->
        [one] Ваш рекорд: счёт { $score } за { $moves } ход
        [few] Ваш рекорд: счёт { $score } за { $moves } хода
       *[many] Ваш рекорд: счёт { $score } за { $moves } ходов
    }
share = Отправить
copy = Копировать
uncounted-piloted = Помогал автопилот: игра вне зачёта
uncounted-invincible = Игра, где нельзя проиграть, идёт вне зачёта
uncounted-trial = В пробной игре счёт не сохраняется
uncounted-rules = Правила изменены: не больше одной звезды и без рекорда
slowed-no-star = Темп { $pace }: без звезды за время и без рекорда
slowed-no-best = Темп { $pace }: без рекорда
was-slowed-no-star = Было замедление: без звезды за время и без рекорда
was-slowed-no-best = Было замедление: без рекорда
uncounted-stars = Звёзды сохраняются только в кампании
lesson-fruit = Фрукты наперечёт
lesson-fruit-help = Эти фрукты разложены заранее и заново не вырастают.
lesson-exits = Выход
lesson-exits-help = Заползите в него, чтобы победить. Иногда сначала нужно набрать очки.
lesson-keys = Ключи и двери
lesson-keys-help = Подберите ключ — и двери с тем же знаком откроются насовсем.
lesson-plates = Плиты и ворота
lesson-plates-help = Ворота открыты, пока на их плите лежите вы или ваша сброшенная кожа.
lesson-patrols = Стражи
lesson-patrols-help = Телу страж не вредит, но для головы он смертелен.
lesson-portals = Порталы
lesson-portals-help = Войдёте в один — выйдете из парного в том же направлении.
lesson-wrap = Без границ
lesson-wrap-help = Уползёте за один край — появитесь с другого.
lesson-accelerate = Ускорение
lesson-accelerate-help = Чем больше едите, тем быстрее ползёте.
lesson-bonus = Бонусы
lesson-bonus-help = Звезда даёт 5 очков, но быстро исчезает.
lesson-growing-walls = Растущие стены
lesson-growing-walls-help = С каждым съеденным фруктом где-то вырастает стена.
lesson-poison = Яд
lesson-poison-help = Обходите его: он отнимает 3 очка и 3 звена.
lesson-moving-fruit = Живые фрукты
lesson-moving-fruit-help = Фрукты плывут и отскакивают. Ползите им наперерез.
lesson-swap-ends = Перевёртыш
lesson-swap-ends-help = После каждого фрукта хвост становится головой: так можно выйти из тупика.
lesson-shedding = Линька
lesson-shedding-help = Каждый четвёртый фрукт на время превращает заднюю половину змейки в стену.
lesson-obstacles = Препятствия
lesson-obstacles-help = Часть стен расставлена случайно.
lesson-rivals = Соперники
lesson-rivals-help = Им нужны ваши фрукты. Кто врежется в другую змейку, выбывает.
lesson-shrink = Поле сжимается
lesson-shrink-help = Отмеченное кольцо вот-вот станет стеной. Держите голову внутри.
lesson-trails = Следы
lesson-trails-help = Хвосты стоят на месте, так что каждая пройденная клетка становится стеной.
lesson-brawl = Драка
lesson-brawl-help = Разбившаяся змейка превращается во фрукты и скоро возрождается.
no-save = Сохранённой игры нет, поэтому начата новая.
save-gone = Этого сохранения больше нет, поэтому начата новая игра.
bots-missing-flag = Вместо ботов играют соперники: укажите ботов снова через --bot
bots-missing = Вместо ботов в этой игре — соперники
plain-game = Начата обычная игра: { $cause }.
ghost-solo-only = Гонка с призраком есть только в обычной одиночной игре
ghost-refused = Призрака нет: { $cause }
ghost-none = Призрака пока нет: сначала наберите очки с этими правилами
ghost-gone = Призрака нет: повторы этих игр не сохранились
ghost-next-best = Повтор рекорда не сохранился, взят лучший из оставшихся
you = Вы
end-time = Время вышло.
end-points = Решают очки.
end-draw = Ничья.
end-living = Победить могут только живые.
end-fruit-points = Фрукты кончились: решают очки.
end-fruit-draw = Фрукты кончились: ничья.
end-full-points = Поле заполнено: решают очки.
end-full-draw = Поле заполнено: ничья.
feat-exit =
    { $who ->
        [you] Вы добрались до выхода.
       *[other] { $name } добирается до выхода.
    }
feat-survived =
    { $who ->
        [you] Вы выжили.
       *[other] { $name } остаётся в живых.
    }
feat-filled =
    { $who ->
        [you] Вы заполнили поле.
       *[other] { $name } заполняет поле.
    }
feat-grew =
    { $who ->
        [you] Вы доросли до размеров поля.
       *[other] { $name } дорастает до размеров поля.
    }
feat-goal =
    { $who ->
        [you] Вы достигли цели.
       *[other] { $name } достигает цели.
    }
feat-scored =
    { $who ->
        [you] Ваш счёт: { $score }.
       *[other] { $name }: счёт { $score }.
    }
death-wall =
    { $who ->
        [you] Вы врезались в стену.
       *[other] { $name } врезается в стену.
    }
death-portal =
    { $who ->
        [you] Вы врезались в стену за порталом.
       *[other] { $name } врезается в стену за порталом.
    }
death-new-wall =
    { $who ->
        [you] Вы врезались в новую стену.
       *[other] { $name } врезается в новую стену.
    }
death-edge =
    { $who ->
        [you] Вы врезались в наступающий край.
       *[other] { $name } врезается в наступающий край.
    }
death-door =
    { $who ->
        [you] Вы врезались в запертую дверь.
       *[other] { $name } врезается в запертую дверь.
    }
death-gate =
    { $who ->
        [you] Вы врезались в закрытые ворота.
       *[other] { $name } врезается в закрытые ворота.
    }
death-skin =
    { $who ->
        [you] Вы врезались в сброшенную кожу.
       *[other] { $name } врезается в сброшенную кожу.
    }
death-patrol =
    { $who ->
        [you] Вы попались стражу.
       *[other] { $name } попадается стражу.
    }
death-own-trail =
    { $who ->
        [you] Вы врезались в свой след.
       *[other] { $name } врезается в свой след.
    }
death-itself =
    { $who ->
        [you] Вы укусили себя.
       *[other] { $name } кусает себя.
    }
death-trail =
    { $who ->
        [you] Вы врезались в чужой след.
       *[other] { $name } врезается в чужой след.
    }
death-snake =
    { $who ->
        [you] Вы врезались в змейку.
       *[other] { $name } врезается в змейку.
    }
death-wreck =
    { $who ->
        [you] Вы врезались в погибшую змейку.
       *[other] { $name } врезается в погибшую змейку.
    }
death-duel =
    { $who ->
        [you] Вы проиграли схватку лоб в лоб.
       *[other] { $name } проигрывает схватку лоб в лоб.
    }
death-head-on =
    { $who ->
        [you] Вы столкнулись лоб в лоб.
       *[other] { $name } сталкивается лоб в лоб.
    }
death-hunger =
    { $who ->
        [you] Вы погибли от голода.
       *[other] { $name } погибает от голода.
    }
death-hazard =
    { $who ->
        [you] Вы потеряли всё здоровье в опасной зоне.
       *[other] { $name } теряет всё здоровье в опасной зоне.
    }
advice-portal = Портал не меняет направления движения.
advice-new-wall = Каждый съеденный фрукт добавляет ещё одну.
advice-edge = Уходите с отмеченных клеток, пока они не закрылись.
advice-door = Сначала возьмите ключ с тем же знаком.
advice-skin = Пока она не рассыплется, это стена.
advice-patrol = Беречь от него нужно только голову.
advice-wreck = Она исчезает не сразу.
advice-duel = Идите в лоб только на тех, кто короче.
advice-hunger = Каждый ход отнимает здоровье, а еда его возвращает.
advice-hazard = Не суйте туда голову или ешьте по пути.
advice-gate-room = Их плита в другой комнате.
advice-gate-cross = Проползите по плите с тем же знаком и успейте, пока с неё не сошёл хвост.
advice-gate-shed = Сбросьте кожу на плиту, чтобы они не закрылись.
advice-gate-grow =
    { $needed ->
        [one] Дорастите до { $needed } звена, чтобы дотянуться до них от плиты.
        [few] Дорастите до { $needed } звеньев, чтобы дотянуться до них от плиты.
       *[many] Дорастите до { $needed } звеньев, чтобы дотянуться до них от плиты.
    }
round-nobody = В раунде нет победителя
match-won =
    { $who ->
        [you] Вы выиграли матч!
       *[other] { $name } выигрывает матч!
    }
round-won =
    { $who ->
        [you] Вы выиграли раунд
       *[other] { $name } выигрывает раунд
    }
rounds-won =
    { $wins ->
        [one] { $name }: { $wins } раунд
        [few] { $name }: { $wins } раунда
       *[many] { $name }: { $wins } раундов
    }
speed-gentle = Спокойно
speed-slow = Медленно
speed-normal = Средне
speed-brisk = Бодро
speed-fast = Быстро
speed-fierce = Лихо
speed-wild = Бешено
speed-other = { $speed }/с
points-count =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
unit-seconds = { " " }с
tenths = { $whole },{ $tenths }
end-conceded =
    { $who ->
        [you] Вы сдались.
       *[other] { $name } сдаётся.
    }
matches-won = Выиграно матчей: { $winners }
result-unfinished = Здесь игра была прервана
result-replay-end = Конец повтора
result-cleared = Уровень пройден!
result-won = Победа!
ghost-never-won = Вы обошли призрака: он так и не дошёл до цели!
ghost-tie = Ничья с призраком
ghost-beaten-points =
    { $count ->
        [one] Вы обошли призрака на { $count } очко!
        [few] Вы обошли призрака на { $count } очка!
       *[many] Вы обошли призрака на { $count } очков!
    }
ghost-beaten-moves =
    { $count ->
        [one] Вы обошли призрака на { $count } ход!
        [few] Вы обошли призрака на { $count } хода!
       *[many] Вы обошли призрака на { $count } ходов!
    }
ghost-beaten-time = Вы обошли призрака на { $time }!
ghost-wins-points =
    { $count ->
        [one] Призрак обошёл вас на { $count } очко
        [few] Призрак обошёл вас на { $count } очка
       *[many] Призрак обошёл вас на { $count } очков
    }
ghost-wins-moves =
    { $count ->
        [one] Призрак обошёл вас на { $count } ход
        [few] Призрак обошёл вас на { $count } хода
       *[many] Призрак обошёл вас на { $count } ходов
    }
ghost-wins-time = Призрак обошёл вас на { $time }
result-score = Счёт { $result }
result-score-best = Счёт { $result }, рекорд { $best }
result-score-record = Счёт { $result }, прежний рекорд { $best }
result-time = Время { $result }
result-time-best = Время { $result }, рекорд { $best }
result-time-record = Время { $result }, прежний рекорд { $best }
result-stepped = Много пауз: игра отмечена как пошаговая
daily-attempt =
    { $streak ->
        [one] Попытка { $attempts } за сегодня. Серия: { $streak } день.
        [few] Попытка { $attempts } за сегодня. Серия: { $streak } дня.
       *[many] Попытка { $attempts } за сегодня. Серия: { $streak } дней.
    }
daily-attempt-on =
    { $streak ->
        [one] Попытка { $attempts } за { $date }. Серия: { $streak } день.
        [few] Попытка { $attempts } за { $date }. Серия: { $streak } дня.
       *[many] Попытка { $attempts } за { $date }. Серия: { $streak } дней.
    }
maker-beaten = Вы побили рекорд автора: { $result }!
world-open = Открыт мир «{ $world }»!
new-look = Новый окрас в «Настройках»: { $look }!
world-opens-at =
    { $stars ->
        [one] Мир «{ $world }» откроется за { $stars } звезду
        [few] Мир «{ $world }» откроется за { $stars } звезды
       *[many] Мир «{ $world }» откроется за { $stars } звёзд
    }
last-game = Прошлая игра: { $cause } Счёт { $score }.
ending-levels = Уровни: { $cleared } из { $all }
ending-time = Сумма рекордов: { $time }
ending-mishaps =
    { $count ->
        [one] { $count } неудача в пути
        [few] { $count } неудачи в пути
       *[many] { $count } неудач в пути
    }
ending-makers =
    { $count ->
        [one] Побит { $count } рекорд автора
        [few] Побито { $count } рекорда авторов
       *[many] Побито { $count } рекордов авторов
    }
ending-all-help = В «Настройках» вас ждёт золотой окрас, а на каждом уровне — рекорд автора. Побейте его!
ending-all = Все звёзды!
ending-some-help = За все звёзды вас ждут корона, золотая змейка и рекорды авторов.
ending-some = Вы справились!
state-end = Конец

## Replays

replay = Повтор
replay-end = Конец
replay-showing = Решение
replay-seed = Сид
replay-seed-is = Сид { $seed }
replay-seed-slowed = Сид { $seed }, замедлено
replay-watch-again = Смотреть снова
replay-save-gif = Сохранить GIF
replay-download = Скачать
replay-one-way = Вот один из способов победить
replay-your-turn = Теперь вы
replay-tag = { $name }: длина { $length }
replay-tag-health = { $name }: длина { $length }, здоровье { $health }
replay-hint-seek = Стрелки: перемотка
replay-hint-step = { $one } или { $other }: ход
replay-hint-speed = { $one } или { $other }: скорость
replay-hint-gif = { $key }: GIF
replay-gif-saving = Сохраняем GIF...
replay-gif-saved = Сохранено как { $file }
replay-gif-failed = Не удалось сохранить GIF: { $cause }
replay-newer = формат { $version } появился в более новой версии snake, обновите snake

## Levels

world-meadow = Луг
world-dunes = Дюны
world-lagoon = Лагуна
world-glacier = Ледник
world-temple = Храм
world-ember = Вулкан
world-neon = Неон
world-place = { $world } { $number }
world-board = Поле { $number }

level-garden = Огород
hint-garden = Ползите от фрукта к фрукту. Берегитесь стен и своего хвоста.
level-orchard = Сад
hint-orchard = Осторожно, деревья! Дорожки между ними свободны.
level-brackets = Скобки
hint-brackets = Внутри скобки поворачивайте, не доходя до угла.
level-crossroads = Перекрёсток
hint-crossroads = Четыре поляны сходятся в центре и по краям.
level-courtyard = Дворик
hint-courtyard = Двор с четырьмя входами и колодцем.
level-wormholes = Червоточины
hint-wormholes = За стену ведут только порталы. Направление при этом не меняется.
level-slalom = Слалом
hint-slalom = Вниз, вверх, вниз, вверх.
level-apartments = Коммуналка
hint-apartments = Шесть комнат. Прежде чем войти, подумайте, как выйти.
level-pinwheel = Вертушка
hint-pinwheel = Всё крутится в одну сторону.
level-islands = Острова
hint-islands = Порталы связывают острова в кольцо. Выбирайте путь покороче.
level-coil = Спираль
hint-coil = Войти легко. Оставьте дорожку, чтобы выйти.
level-labyrinth = Лабиринт
hint-labyrinth = Каждая дорожка куда-то ведёт, но широких мало.
level-breadcrumbs = Крошки
hint-breadcrumbs = Ползите по следу. Несколько крошек откатилось в сторону.
level-over-the-edge = Через край
hint-over-the-edge = Уползёте за один край — появитесь с противоположного.
level-big-apple = Яблочко
hint-big-apple = Ползите по кольцам и помните, что вы растёте.
level-latchkey = Ключик
hint-latchkey = Ключ открывает двери с тем же знаком.
level-elbow-room = В тесноте
hint-elbow-room = Стены здесь — двери. Откройте их, пока не стало тесно.
level-mirage = Мираж
hint-mirage = Долины соединены краями поля. Близкое здесь на деле далеко.
level-pyramid = Пирамида
hint-pyramid = До вершины четыре ключа, и последний — в подземелье.
level-minnows = Мальки
hint-minnows = Фрукты плавают. Ползите им наперерез.
level-aquarium = Аквариум
hint-aquarium = Каждый ключ выпускает стайку фруктов. Открывайте по одному.
level-rapids = Стремнина
hint-rapids = Река замкнута в кольцо, а каждый фрукт вас ускоряет.
level-whale = Кит
hint-whale = В пасть, за ключом в хвост — и наружу через дыхало.
level-crevasses = Расщелины
hint-crevasses = После еды хвост становится головой, так что фрукт в тупике не опасен.
level-pendulum = Маятник
hint-pendulum = Каждый фрукт меняет местами голову и хвост. Оставляйте хвост там, куда хотите ползти.
level-thin-ice = Тонкий лёд
hint-thin-ice = После каждого четвёртого фрукта вы сбрасываете полтела. Эта кожа на время становится стеной.
level-snowflake = Снежинка
hint-snowflake = Три луча заперты. Заползайте в тупик, только если там лежит фрукт.
level-threshold = Порог
hint-threshold = Ворота открыты, пока вы лежите на их плитах. Ешьте, чтобы дотянуться дальше.
level-offering = Подношение
hint-offering = Плиты у старта открывают все ворота. Растите в боковых залах, пока не дотянетесь до последних.
level-old-skin = Старая кожа
hint-old-skin = После каждого четвёртого фрукта вы сбрасываете кожу. Оставьте её на плитах, и ворота не закроются.
level-turnstiles = Турникеты
hint-turnstiles = Найдите ключ. Ворота открываются только из того зала, где лежат их плиты.
level-sanctum = Святилище
hint-sanctum = Двойные ворота открыты, только пока вы лежите на плитах обоих видов.
level-sentries = Часовые
hint-sentries = Стражи опасны только для головы. Через тело они просто перешагнут.
level-carousel = Карусель
hint-carousel = Два кольца стражей кружат навстречу друг другу. Проскочите у стража за спиной.
level-heatwave = Пекло
hint-heatwave = Проберитесь за ключом сквозь волну стражей и вернитесь к выходу.
level-anvil = Наковальня
hint-anvil = Плиты внутри маршрута стражей открывают комнаты с ключами.
level-eruption = Извержение
hint-eruption = Поле сжимается, так что начните с фруктов по краям.
level-duel = Дуэль
hint-duel = Ползите к тем фруктам, которые ближе к вам, чем к сопернику.
level-light-cycles = Светоциклы
hint-light-cycles = Хвосты не двигаются. Отгородите себе больше места, чем у соперников.
level-arcade = Аркада
hint-arcade = Соберите всё в лабиринте. Стражи не сходят с маршрутов, а края соединены.
level-heist = Ограбление
hint-heist = В открытое хранилище попадёт любой. Отпирайте его, когда вы ближе всех.
level-ouroboros = Уроборос
hint-ouroboros = Обогните мир по часовой стрелке и возьмите ключ. Он открывает центр.

piece-fruit = Фрукт
piece-exit = Выход
piece-key = Ключ
piece-door = Дверь
piece-plate = Плита
piece-gate = Ворота
piece-patrol = Страж

flaw-no-start = Нет свободной клетки: поставьте @ там, где стартует змейка.
flaw-portal-ends = У портала { $letter } на схеме должно быть два конца, а не { $ends }.
flaw-portals-touch = Два портала стоят вплотную: оставьте между ними клетку.
flaw-doomed = С этого старта змейка точно разобьётся: дайте ей место, чтобы лечь и развернуться.
flaw-crowded = С такой длиной, препятствиями и соперниками змейки не помещаются: уменьшите что-нибудь.
flaw-unpaired =
    { $piece ->
        [key] У этого ключа нет двери: нарисуйте её.
        [door] У этой двери нет ключа: нарисуйте его.
        [plate] У этой плиты нет ворот: нарисуйте их.
       *[gate] У этих ворот нет плиты: нарисуйте её.
    }
flaw-nothing-to-reach =
    { $piece ->
        [fruit] Для цели нужен фрукт, до которого можно добраться: нарисуйте его.
       *[exit] Для цели нужен выход, до которого можно добраться: нарисуйте его.
    }
flaw-many-pieces = Фруктов, ключей, дверей и прочего на уровне может быть не больше { $most }.
flaw-many-patrols = Стражей на уровне может быть не больше { $most }.
flaw-long-beat = Маршрут этого стража слишком длинный: круг должен занимать не больше 5000 шагов.
flaw-walled-off =
    { $piece ->
        [fruit] Этот фрукт замурован: откройте проход или перенесите его.
        [exit] Этот выход замурован: откройте проход или перенесите его.
        [key] Этот ключ замурован: откройте проход или перенесите его.
       *[plate] Эта плита замурована: откройте проход или перенесите её.
    }
flaw-behind-own =
    { $piece ->
        [key] Этот ключ лежит за своей же дверью: перенесите его на сторону змейки.
       *[plate] Эта плита лежит за своими же воротами: перенесите её на сторону змейки.
    }
flaw-in-circle =
    { $piece ->
        [key] Этот ключ лежит за дверью или воротами, которые без него не открыть: перенесите его на сторону змейки.
       *[plate] Эта плита лежит за дверью или воротами, которые без неё не открыть: перенесите её на сторону змейки.
    }
flaw-far-gate =
    { $needed ->
        [one] От плиты до этих ворот { $needed } звено, а змейка дорастёт лишь до { $longest }: придвиньте плиту или добавьте фруктов перед воротами.
        [few] От плиты до этих ворот { $needed } звена, а змейка дорастёт лишь до { $longest }: придвиньте плиту или добавьте фруктов перед воротами.
       *[many] От плиты до этих ворот { $needed } звеньев, а змейка дорастёт лишь до { $longest }: придвиньте плиту или добавьте фруктов перед воротами.
    }
flaw-in-dead-end =
    { $piece ->
        [fruit] Из тупика с этим фруктом змейке не выбраться: расширьте его.
        [key] Из тупика с этим ключом змейке не выбраться: расширьте его.
       *[plate] Из тупика с этой плитой змейке не выбраться: расширьте его.
    }
flaw-no-way =
    { $piece ->
        [fruit] Любой путь к этому фрукту ведёт к гибели: дайте змейке место для разворота.
       *[exit] Любой путь к этому выходу ведёт к гибели: дайте змейке место для разворота.
    }
flaw-standing-patrol = Этот страж навсегда загородил путь: задайте ему маршрут или перенесите его.
flaw-patrol-at-start = С этого старта змейке не уйти от стражей: оставьте место, чтобы увернуться.
flaw-patrols-in-way =
    { $piece ->
        [fruit] К этому фрукту не пройти мимо стражей: оставьте место, чтобы увернуться.
       *[exit] К этому выходу не пройти мимо стражей: оставьте место, чтобы увернуться.
    }
flaw-no-room =
    { $needed ->
        [one] Для цели нужно { $needed } очко, а места змейке хватит лишь на { $most }: снизьте цель или добавьте места.
        [few] Для цели нужно { $needed } очка, а места змейке хватит лишь на { $most }: снизьте цель или добавьте места.
       *[many] Для цели нужно { $needed } очков, а места змейке хватит лишь на { $most }: снизьте цель или добавьте места.
    }

remark-start-walled-off = Старт { $number } замурован, поэтому змейка начнёт в другом месте.
remark-start-doomed = Старт { $number } ведёт к гибели, поэтому змейка начнёт в другом месте.
remark-unreachable =
    { $count ->
        [one] { $count } клетка недоступна.
        [few] { $count } клетки недоступны.
       *[many] { $count } клеток недоступно.
    }
remark-dead-ends =
    { $count ->
        [one] { $count } клетка в тупике.
        [few] { $count } клетки в тупиках.
       *[many] { $count } клеток в тупиках.
    }
remark-fillable = Поле можно заполнить.
remark-fill-unknown = Можно ли заполнить поле, неизвестно.
remark-fill-dead-ends =
    { $count ->
        [one] Поле не заполнить: на нём { $count } тупик.
        [few] Поле не заполнить: на нём { $count } тупика.
       *[many] Поле не заполнить: на нём { $count } тупиков.
    }
remark-fill-colours =
    { $count ->
        [one] Поле не заполнить: при шахматной раскраске клеток одного цвета на { $count } больше.
        [few] Поле не заполнить: при шахматной раскраске клеток одного цвета на { $count } больше.
       *[many] Поле не заполнить: при шахматной раскраске клеток одного цвета на { $count } больше.
    }
remark-fill-narrows =
    { $count ->
        [one] Поле не заполнить: из-за узких мест останется { $count } клетка.
        [few] Поле не заполнить: из-за узких мест останутся { $count } клетки.
       *[many] Поле не заполнить: из-за узких мест останется { $count } клеток.
    }

## The editor

editor-wall = Стена
editor-line = Линия
editor-rectangle = Рамка
editor-fill = Заливка
editor-start = Старт
editor-portal = Портал
editor-pieces = Объекты
editor-mirror = Зеркало
editor-mirror-off = выкл
editor-mirror-across = лево-право
editor-mirror-down = верх-низ
editor-mirror-both = обе оси
editor-details = Имя, размер, цель
editor-undo = Отменить
editor-redo = Вернуть
editor-play-rivals = С соперниками
editor-autopilot = Автопилот
editor-download = Скачать
editor-play = Играть
editor-save = Сохранить
editor-share = Отправить
editor-leave = Выйти

editor-cell = Клетка
editor-size = Размер
editor-unsaved = Не сохранён
editor-saved = Сохранён
editor-untitled = Без имени
copy-of = { $title } (копия)

editor-key-stretch = Стрелки: тянуть
editor-key-finish = Пробел: готово
editor-key-cancel = Esc: отмена
editor-key-move = Стрелки, мышь: курсор
editor-key-tools = Tab: панель
editor-key-leap = Home End [ ]: прыжок
editor-key-leave = Q: выйти
editor-key-type = Ввод текста или стрелки
editor-key-draw = Пробел: рисовать
editor-key-rub-out = Пробел: стереть
editor-key-line = Пробел: начать линию
editor-key-corner = Пробел: начать с угла
editor-key-unfill = Пробел: стереть всё смежное
editor-key-fill = Пробел: залить стеной
editor-key-turn = Пробел: повернуть старт
editor-key-start = Пробел: поставить старт
editor-key-unportal = Пробел: убрать портал
editor-key-portal = Пробел: поставить вход
editor-key-lead = Пробел: продлить маршрут
editor-key-beat = Пробел: начать маршрут
editor-key-shape = Пробел: другой знак
editor-key-piece = Пробел: поставить, K: другой объект

editor-prove = Проверьте уровень: победите в нём.
editor-won-points =
    { $count ->
        [one] Победа: { $count } очко.
        [few] Победа: { $count } очка.
       *[many] Победа: { $count } очков.
    }
editor-won-time = Победа за { $time }.
editor-misses-one = Но одно задание не выполнено.
editor-misses-both = Но оба задания не выполнены.
editor-win-kept = Ваша победа хранится вместе с уровнем.
editor-win-piloted = Помогал автопилот, поэтому победа не сохранена.
editor-win-other-rules = Победа не сохранена: выберите «Играть» — там соперники и правила самого уровня.
editor-win-too-long =
    { $most ->
        [one] Игра слишком длинная, победа не сохранена: предел — { $most } ход.
        [few] Игра слишком длинная, победа не сохранена: предел — { $most } хода.
       *[many] Игра слишком длинная, победа не сохранена: предел — { $most } ходов.
    }
editor-win-fewer-marks = Оставлена прежняя победа: в ней выполнено больше заданий.
editor-win-no-better = Оставлена прежняя победа: новая не лучше.
editor-win-stale = Игра из файла уровня больше не ведёт к победе.
editor-win-gone = Уровень изменился, поэтому победа сброшена.
editor-star = Звезда { $number }
editor-mark-none = нет
editor-mark-no-goal = Звёзды даёт только уровень с целью.
editor-mark-no-win = Победите, и появятся задания на выбор.
editor-mark-choose = Выберите задание, выполненное в вашей победе.
editor-mark-met = В вашей победе это выполнено.
editor-mark-missed = В вашей победе это не выполнено.
editor-mark-about = { $mark }. { $advice }

editor-title = Имя
editor-author = Автор
editor-hint = Совет
editor-hint-about = Строка с подсказкой перед стартом
editor-width = Ширина
editor-height = Высота
editor-goal = Цель
editor-goal-none = Нет
editor-goal-score = Счёт
editor-goal-fruit = Все фрукты
editor-goal-exit = Выход
editor-goal-survive = Выжить
editor-goal-outlast = На вылет
editor-goal-about = Игра идёт, пока не заполнится поле
editor-points = Очки
editor-seconds = Секунды
editor-no-number = Этой цели число не нужно
editor-length = Длина
editor-any = на выбор
editor-bad-size = Укажите размер как WxH, например 40x30; каждая сторона от { $least } до { $most }.
editor-bad-goal = Для цели укажите целое число от 1 до { $most }.

editor-first-start = Старт 1 нужен каждому уровню. Перенесите его инструментом «Старт».
editor-taken = Клетка занята. Стереть можно инструментом «Стена».
editor-no-letter = Для нового портала не осталось букв.
editor-letter-taken = Буква этого объекта занята порталом. Уберите портал, а потом поставьте снова.
editor-no-undo = Отменять нечего.
editor-no-redo = Возвращать нечего.
editor-file-mistake = В файле уровня: { $mistake }.
editor-unplayable = Играть пока нельзя. { $flaw }
editor-no-trial = Так сыграть нельзя: { $cause }

editor-saved-as = Сохранено как { $file }.
editor-saved-in = Сохранено как { $file } ({ $folder }).
editor-saved-unplayable = Сохранено, но играть пока нельзя.
editor-no-draft = Черновик не ведётся, сохраняйтесь почаще ({ $cause }).
editor-ask-save = Сохранить перед выходом?
editor-has-changes = В уровне «{ $title }» есть несохранённые изменения.
editor-discard = Не сохранять
editor-keep-editing = Остаться
editor-not-saved = Не сохранено
editor-changed-on-disk = Файл { $file } изменён другой программой.
editor-save-failed = { $cause }.
editor-still-here = Всё, что вы нарисовали, на месте.
editor-save-as-new = Сохранить как новый
editor-overwrite = Заменить
editor-no-files = Эта программа не хранит файлы уровней

## Playing online

online-address = Адрес
online-address-about = Или вставьте приглашение целиком
online-listen = Адрес
online-listen-about = 0.0.0.0 — все адреса этого компьютера
online-code = Код
online-code-about = Слово, по которому войдут друзья
online-name-about = Так вас увидят другие
online-watch = Я зритель
online-watch-guest = Не занимать место
online-watch-host = Для общего большого экрана
online-join = Войти
online-open = Открыть лобби
online-open-about = Игру выберете в лобби
online-who = Кто играет?
online-mistake = { $field }: { $advice }.
online-bad-listen = укажите IP-адрес и порт, например 0.0.0.0:{ $port }
online-bad-address = укажите имя или IP-адрес и порт, например 192.168.1.20:{ $port } или [::1]:{ $port }
online-bad-port = порт должен быть целым числом от 0 до 65535
online-bad-code = нужно одно слово из букв и цифр, не длиннее { $most } знаков

online-lobby = Лобби
online-ready = Готовность
online-start = Начать сейчас
online-nobody = Пока никого нет
online-change = Изменить игру
online-colour = Цвет
online-remove-somebody = Исключить игрока
online-person = { $name }: { $labels }
online-is-host = хост
online-ms = { $ms } мс
online-is-away = нет связи
online-is-ready = наготове
online-is-not-ready = готовится
online-is-piloted = автопилот
online-is-cramped = экран мал
online-watchers = Зрителей: { $count }.
online-queue = В очереди на место: { $names }.
online-waiting-for = Ждём возвращения: { $names }.
online-waiting-more =
    { $count ->
        [one] Ждём ещё { $count } игрока.
        [few] Ждём ещё { $count } игроков.
       *[many] Ждём ещё { $count } игроков.
    }
online-starting = Старт через { $seconds } с.
online-next-seat = Мест нет. Первое свободное — ваше
online-place = Мест нет. Ваш номер в очереди: { $place }
online-rivals =
    { $count ->
        [one] { $count } соперник ({ $difficulty })
        [few] { $count } соперника ({ $difficulty })
       *[many] { $count } соперников ({ $difficulty })
    }

online-copy-invitation = Копировать приглашение
online-copy-link = Копировать ссылку
online-next-address = Другой адрес
online-next-address-about = Если по этому друзья не могут войти
online-address-of = { $place } из { $count }
online-no-phones = Для телефонов нужна сборка с --features web.
online-no-network = Этот компьютер не в сети. Подключитесь к тому же Wi-Fi или точке доступа, что и друзья.
online-loopback = Никто не подключился. Адрес { $ip } доступен только с этого компьютера, как ни настраивай брандмауэр. Дайте друзьям туннель или укажите адрес 0.0.0.0.
online-firewall = Никто не подключился. Проверьте, что друзья в вашей сети Wi-Fi, а брандмауэр открывает для snake TCP-порт { $port }.
online-firewall-or-address = Никто не подключился. Проверьте, что друзья в вашей сети Wi-Fi, а брандмауэр открывает для snake TCP-порт { $port }, или попробуйте другой адрес.

online-goes-on = Игра продолжается.
online-goes-on-piloted = Игра продолжается, за вас рулит автопилот.
online-goes-on-unsteered = Игра продолжается, а вашей змейкой никто не управляет.
online-piloted = За вас рулит автопилот.
online-unsteered = Змейка ползёт дальше без вас.
online-not-allowed = Хост этого не разрешил
online-no-autopilot = Хост не разрешил автопилот
online-end-match = Завершить матч
online-remove = Исключить: { $name }
online-leave = Выйти
online-stop = Закрыть лобби
online-stop-title = Закрыть лобби?
online-stop-about = Игра закончится для всех.
online-carry-on = Продолжить
online-rematch = Реванш

online-ping = Пинг
online-score-away = { $name } офлайн
online-no-signal = Нет связи
online-play-next = Вы на очереди
online-no-seat = Пока нет места
online-you = { $name } (вы)
online-hint-menu = Esc: меню
online-hint-take-over = { $key }: за руль
online-hint-held = Автопилот рулит до вашего первого поворота
online-hint-next-match = Вы играете в следующем матче

online-joined = { $name } теперь с нами
online-queued = { $name } ждёт места
online-seated = { $name } получает место
online-away = { $name } не на связи, место пока сохраняется
online-left = { $name } выходит из игры
online-dropped = { $name } теряет связь: пока рулит автопилот
online-returned = { $name } снова с нами
online-removed = Хост исключает игрока: { $name }
online-too-many =
    { $count ->
        [one] Здесь { $count } человек: сначала исключите одного
        [few] Здесь { $count } человека: сначала исключите одного
       *[many] Здесь { $count } человек: сначала исключите одного
    }
online-too-long = В игре по сети общая длина змеек должна быть меньше { $most }: уменьшите её
online-grew-too-long = Матч окончен: змейки слишком длинные для передачи по сети

online-connecting = Подключение
online-reconnecting = Переподключение
online-not-connected = Нет подключения
online-over = Игра окончена
online-wait = Смотреть и ждать
online-play-alone = Одиночная игра
online-host-left = Хост вышел из игры.
online-lost = Связь с хостом потеряна. Войдите снова, чтобы вернуться на своё место.
online-malformed = Хост прислал что-то непонятное. Проверьте, что у вас одна и та же версия snake.
online-you-removed = Хост исключил вас из игры. Попросите создать новую.
online-replaced = Вы вошли снова из другой вкладки или окна. Продолжайте там.
online-cannot-join = Не удалось подключиться к { $address }: { $cause }
online-cannot-host = Не удалось создать игру: { $cause }
online-no-answer = нет ответа. Проверьте адрес и брандмауэр хоста.
online-hung-up = соединение закрыто без ответа. Проверьте адрес и убедитесь, что игра создана.
online-other-program = там отвечает не snake. Проверьте адрес и порт.
online-version = у хоста версия протокола { $theirs }, а у вас { $ours }. Обновите snake там, где версия старее.
online-wrong-code = неверный код. Спросите у хоста код из его лобби.
online-guesses = слишком много неверных кодов. Подождите немного и войдите снова.
online-full = мест нет. Дождитесь свободного или попросите хоста добавить ещё.
online-full-of-watchers = мест нет даже для зрителей. Попробуйте позже.
online-which-seat = под этим именем занято несколько мест. Добавьте к нему свой номер, как было в лобби: 1 — у того, кто вошёл первым.
online-unknown-name = имя `{ $name }` не найдено. Проверьте написание или укажите IP-адрес.
online-refused = там нет игры. Проверьте порт и убедитесь, что запущена команда `snake host`.
online-unreachable = { $error }. Проверьте адрес и свою сеть.
online-port-taken = порт { $port } занят. Укажите другой или 0 — любой свободный (--listen АДРЕС:ПОРТ).
online-port-forbidden = порт { $port } запрещён. Укажите порт выше 1023 (--listen АДРЕС:ПОРТ).
online-foreign-ip = { $ip } — не адрес этого компьютера. Укажите один из его адресов или 0.0.0.0 (--listen АДРЕС:ПОРТ).
online-cannot-listen = { $address }: { $error }. Укажите другой адрес (--listen АДРЕС:ПОРТ).

## Stored things

saved-round = раунд { $round }
saved-score = счёт { $score }
saved-match =
    { $moves ->
        [0] { $title }, раунд { $round }
        [one] { $title }, раунд { $round }, { $moves } ход
        [few] { $title }, раунд { $round }, { $moves } хода
       *[many] { $title }, раунд { $round }, { $moves } ходов
    }
saved-game =
    { $moves ->
        [0] { $title }, счёт { $score }
        [one] { $title }, счёт { $score } за { $moves } ход
        [few] { $title }, счёт { $score } за { $moves } хода
       *[many] { $title }, счёт { $score } за { $moves } ходов
    }
saved-piloted = { $game }, с автопилотом
saved-entered = Начатых игр больше { $most }, поэтому самая короткая ушла в таблицу рекордов: { $game }.
saved-ended = Начатых игр больше { $most }, поэтому самая короткая завершена: { $game }.
saved-too-long = Игру длиннее { $most } ходов сохранить нельзя.
store-daily-line =
    { $moves ->
        [one] Змейка, игра дня { $date }: счёт { $score } за { $moves } ход { $bar } { $challenge }
        [few] Змейка, игра дня { $date }: счёт { $score } за { $moves } хода { $bar } { $challenge }
       *[many] Змейка, игра дня { $date }: счёт { $score } за { $moves } ходов { $bar } { $challenge }
    }

store-cleared = Таблица очищена. Её можно вернуть в «Рекордах»
store-not-cleared = Не удалось очистить: { $cause }
store-table-back = Таблица возвращена
store-table-not-back = Не удалось вернуть таблицу: { $cause }
store-removed = Уровень «{ $title }» удалён. Выберите его ниже, чтобы вернуть
store-not-removed = Не удалось удалить уровень «{ $title }»: { $cause }
store-level-back = Уровень «{ $title }» возвращён
store-level-not-back = Не удалось вернуть уровень «{ $title }»: { $cause }

store-missing = Нет файла { $place }
store-bad-replay = Не удалось прочитать { $place }: { $cause }
store-bad-draft = Черновик { $number } в файле { $place } повреждён ({ $cause }). Он оставлен как есть.
store-damaged-in-browser = Не удалось прочитать { $place } ({ $cause }). Файл оставлен как есть: новый появится, только если очистить данные сайта, но тогда пропадёт весь прогресс.
store-damaged = Не удалось прочитать { $place } ({ $cause }). Файл оставлен как есть: переместите его, и появится новый.
store-unusable = Ничего нового не сохраняется: не удаётся использовать { $place } ({ $cause }).
store-no-recording = Запись не сохранена: { $cause }
store-no-settings = Ваши настройки не сохраняются: { $cause }
store-mend = { $warning } Исправьте это до выхода или сделайте экспорт в «Рекордах».

cause-unreadable = не удалось прочитать { $place } ({ $cause })
cause-gone = этого уровня больше нет
cause-no-progress = это не файл прогресса, нужен файл из пункта «Экспорт прогресса»
cause-damaged = файл обрезан или повреждён, скопируйте или экспортируйте его снова
cause-too-large = файл больше допустимых { $most } МиБ
cause-many-files = внутри слишком много файлов, предел — { $most }
cause-unpacks-large = после распаковки файл больше допустимых { $most } МиБ
cause-bad-part = не удалось прочитать { $file } в архиве ({ $cause })
cause-part = { $file } в архиве
cause-partly-in = { $cause }. Возможно, импортирована лишь часть: исправьте это и повторите импорт
cause-unwritable = не удалось записать { $place } или файл рядом с ним ({ $cause })
cause-not-regular = это не обычный файл
cause-not-a-file = это не файл
cause-read-only = файл только для чтения
cause-no-home = нет домашней папки, укажите её в HOME

import-nothing = В файле нет ничего нового
import-done = Импортировано: { $list }
import-list = { $list }, { $next }
import-bests =
    { $count ->
        [one] { $count } рекорд кампании
        [few] { $count } рекорда кампании
       *[many] { $count } рекордов кампании
    }
import-scores =
    { $count ->
        [one] { $count } результат
        [few] { $count } результата
       *[many] { $count } результатов
    }
import-cleared-scores =
    { $count ->
        [one] { $count } результат из очищенных таблиц
        [few] { $count } результата из очищенных таблиц
       *[many] { $count } результатов из очищенных таблиц
    }
import-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[many] { $count } дней
    }
import-saves =
    { $count ->
        [one] { $count } начатая игра
        [few] { $count } начатые игры
       *[many] { $count } начатых игр
    }
import-levels =
    { $count ->
        [one] { $count } уровень
        [few] { $count } уровня
       *[many] { $count } уровней
    }

## The terminal

terminal-too-small = Этому полю нужен терминал { $need }, а сейчас он { $size }. Увеличьте его или выберите поле поменьше.
terminal-new-best = НОВЫЙ РЕКОРД
terminal-best-was = был { $best }
terminal-best = Рекорд { $best }
terminal-points = { $count } оч.
terminal-locked = закрыт

## The window

window-new-best = НОВЫЙ РЕКОРД
window-was = был { $best }
window-best = РЕКОРД
window-points = { $points } оч.
window-too-small = Это поле не помещается в окне. Увеличьте окно или выберите поле поменьше.

## The page

page-title = Змейка
page-loading = Змейка загружается
page-needs = В этом браузере «Змейка» не работает. Нужен Safari 16.4 (iOS 16.4), Chrome 111, Firefox 121 или новее, с включённым WebAssembly.
page-stopped = Игра остановилась
page-not-loaded = Не удалось её загрузить.
page-still-kept = Ваши рекорды и последнее сохранение целы.
page-reload = Обновить

page-board = Поле
page-up = Вверх
page-right = Вправо
page-down = Вниз
page-left = Влево
page-seek = Позиция в повторе
page-previous = { $label }: предыдущее значение
page-next = { $label }: следующее значение
page-star-earned = Звезда получена
page-star-not-earned = Звезда не получена
page-stars =
    { $all ->
        [one] { $count } из { $all } звезды
        [few] { $count } из { $all } звёзд
       *[many] { $count } из { $all } звёзд
    }
page-rounds-won =
    { $all ->
        [one] Выиграно { $count } из { $all } раунда
        [few] Выиграно { $count } из { $all } раундов
       *[many] Выиграно { $count } из { $all } раундов
    }

page-best = Рекорд
page-was = Был
page-small-screen = Для поля { $board } нужен экран побольше.
page-small-window = Для поля { $board } нужно окно побольше.

page-copy = Скопируйте
page-copy-field = Текст для копирования
page-done = Готово
page-link-copied = Ссылка скопирована. Отправьте её другу.
page-result-copied = Результат и ссылка скопированы. Отправьте их другу.
page-not-shared = Ничего не отправлено.
page-not-exported = Ничего не экспортировано.
page-downloading = Скачивается { $file }
page-game-too-large = Эта игра не умещается в ссылку. Скачайте её и отправьте файлом.
page-level-too-large = Этот уровень не умещается в ссылку. Скачайте его и отправьте файлом.
page-from-safari = Раньше играли в Safari? В «Рекордах» экспортируйте прогресс там и импортируйте здесь.

page-bad-link = Не удалось открыть ссылку: { $cause }.
page-link-long =
    { $count ->
        [one] она длиннее { $count } символа
        [few] она длиннее { $count } символов
       *[many] она длиннее { $count } символов
    }
page-link-damaged = она обрезана или повреждена. Попросите прислать её снова
page-link-large = в ней больше { $size } МиБ
page-bad-file = Не удалось открыть { $file }: { $cause }.
page-bad-import = Не удалось импортировать { $file }: { $cause }.
page-unreadable = Не удалось прочитать { $file } как файл.
page-file-large = файл больше допустимых { $size } МиБ
page-file-unknown = это не повтор и не уровень. Выберите файл .replay или .nsnake
page-level-large = уровень не может быть больше { $size } МиБ
page-level-not-kept = Уровень не сохранён: { $cause }
page-level-gone = этого уровня больше нет
page-no-level = такого уровня нет
page-address-mistake = Ошибка в адресе, { $setting }: { $cause }
page-address-unused = Параметры из адреса не применены: { $cause }
page-settings-unreadable = Не удалось прочитать настройки: { $cause }
page-setting-unused = Настройка { $setting } не применена: { $cause }
page-storage-full = хранилище браузера для этого сайта заполнено
page-storage-refused = браузер не даёт сайту хранить данные; разрешите это, чтобы игры сохранялись
page-stored-file = { $file } (браузер)
page-folder = браузер
page-no-answer = хост не отвечает
