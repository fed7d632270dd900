### Model-translated from ../en/screens.ftl.

play = Играть
tab-play = Играть
tab-learn = Учиться
tab-puzzles = Задачи
tab-you = Профиль
continue = Продолжить
more-unfinished = Показать ещё { $count }
fewer-unfinished = Свернуть
a-friend = С другом
classic = Классика
your-journey = Твой путь
today-is = Сегодня: { $date }
daily-of-game = Задача дня: { $game }
analyse-detail = Пробуй любой ход и смотри, чем он хорош или плох.
quit = Выход
next-opponent = Новый соперник
daily-being-made = Готовится
spoken-week = Дней с решённой задачей дня на этой неделе: { $days }

who-is-playing = Кто играет?
who-is-playing-detail = У каждого свои партии и успехи.
play-as = Играть как { $name }
add-player = Добавить игрока
switch-player = Сменить игрока
edit-profile = Имя и аватар
first-profile-name = Я
face-number = Аватар { $number }
profile-adult = Взрослый
profile-child = Ребёнок
profile-child-detail = Ребёнок начинает с Кролика: картинки, мало слов и никакого рейтинга.
profile-name-taken = Это имя уже занято.
profile-not-made = Игрок не добавлен: { $cause }.

my-games = Партии
no-games = Партий нет
no-games-detail = Здесь хранятся все твои партии.
search-games = Поиск партий
filter = Фильтр
only-unfinished = Начатые
only-won = Победы
only-lost = Проигрыши
games-found =
    { $count ->
        [0] Ничего не найдено
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }
show-more-games = Показать ещё партии
more-for = Ещё действия: { $game }
name-game = Назвать партию
game-deleted = Удалено: { $game }
file-problem-headline =
    { $count ->
        [1] Проблема с сохранённым файлом
       *[other] Проблема { $number } из { $count } с твоими файлами
    }
delete = Удалить
continue-game = Продолжить: { $game }
keep-it = Оставить

records = Рекорды
records-unaided = Без помощи: { $result }
records-aided = С помощью: { $result }
records-empty = Доиграй партию, и её итог появится здесь.
records-none = пока нет
records-tally = { $wins } · { $draws } · { $losses }
records-four-note = Победы · ничьи · проигрыши. Помощь — отмена, совет или тренер.
records-on = Результаты: { $board }
step-number =
    { $way ->
        [less] { $what }: меньше
       *[more] { $what }: больше
    }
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
