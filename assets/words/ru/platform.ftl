### Model-translated from ../en/platform.ftl.

app-title = Drop & Jump

startup-no-display = нет дисплея, на котором можно открыть окно
startup-no-adapter = не найдена подходящая видеокарта
startup-advice = Обе игры работают и в терминале: `dropjump four` и `dropjump pegs`.

sound-off = Звук выключен. M включит его снова.
sound-on = Звук включён.

not-saving = Не сохранено
saving-fails = Игра идёт, но не сохраняется: { $cause }.
saving-works-again = Сохранение снова работает, ничего не пропало.
open-dialog-title = Открыть партию
save-dialog-title = Сохранить партию
no-file-dialog = Здесь нет окна выбора файла. Скопируй и вставь партию или перетащи сюда её файл.
file-not-opened = Файл { $file } не открыт: { $cause }.
file-not-saved = Файл { $file } не сохранён: { $cause }.
file-saved = Партия сохранена в { $file }.

bad-link = Партию по этой ссылке не открыть: { $cause }.
link-copied = Ссылка на партию скопирована.
copy-by-hand = Скопируй ссылку, чтобы поделиться партией.
copy-result-by-hand = Скопируй свой результат отсюда.
paste-by-hand = Вставь сюда партию или ссылку.
file-unreadable = браузер не смог его прочитать
storage-full = в браузере кончилось место
storage-refused = браузер не даёт ничего сохранять

graphics-lost = Игра закрылась: видеокарта перезапущена или отключена. Запусти игру снова и продолжай с последнего хода.
graphics-out-of-memory = Игра закрылась: видеокарте не хватило памяти. Запусти игру снова и продолжай с последнего хода.
graphics-failed = Игра закрылась: видеодрайвер сообщил о сбое. Запусти игру снова и продолжай с последнего хода.
