### Model-translated from ../en/screens.ftl.

play = Играть
continue = Продолжить
play-game = Играть: { $game }
game-board = Доска игры «{ $game }»
analyse-detail = Пробуй любой ход и смотри, чем он хорош или плох.
quit = Выход
game-in-play = В игре
next-opponent = Новый соперник
today = Сегодня
task-of-game = { $task }, { $game }
daily-being-made = Готовится
lesson-again = Повтор урока
spoken-week = Дней с решённой задачей дня на этой неделе: { $days }

my-games = Партии
no-games = Партий нет
no-games-detail = Здесь хранятся все твои партии.
file-problem-headline =
    { $count ->
        [1] Проблема с сохранённым файлом
       *[other] Проблема { $number } из { $count } с твоими файлами
    }
open = Открыть
delete = Удалить
open-game = Открыть партию { $number }
continue-game = Продолжить партию { $number }
review-game = Разобрать партию { $number }
copy-game = Копировать партию { $number }
delete-game = Удалить партию { $number }
delete-question = Удалить партию?
delete-for-good = Удалить навсегда
keep-it = Оставить

records = Рекорды
records-unaided = БЕЗ ПОМОЩИ
records-aided = С ПОМОЩЬЮ
records-empty = Доиграй партию, и её итог появится здесь.
records-none = пока нет
records-tally = { $wins } · { $draws } · { $losses }
records-four-note = Победы · ничьи · проигрыши. Помощь — отмена, совет или тренер.
records-pegs-note = Лучший остаток колышков. Помощь — отмена, совет или тренер.

setting-choice = { $setting }: { $choice }
setting-language = Язык
language-automatic = Авто
language-automatic-detail = Как в системе
language-not-loaded = Не удалось загрузить этот язык.
setting-theme = Тема
theme-dark = Тёмная
theme-light = Светлая
theme-high-contrast = Контрастная
setting-sound = Звук
volume = Звук { $percent } %
quieter = Тише
louder = Громче
mute = Выкл.
muted = Тихо
setting-speed = Темп
setting-motion = Эффекты
motion-full = Все
motion-reduced = Меньше
setting-size = Размер
size-small = Малый
size-normal = Обычный
size-large = Большой
size-largest = Макс.

key-control = Ctrl
key-command = Cmd
keys-hint = H
keys-undo = { $command }+Z, { $command }+Y
keys-undo-action = Отмена, вперёд
keys-copy = { $command }+C, { $command }+V
keys-copy-action = Копировать партию, вставить другую
keys-new-game = N
keys-focus = Tab, Esc
keys-focus-action = К кнопкам и обратно
keys-mute = M, F11
keys-mute-action = Звук, полный экран
got-it = Ясно
