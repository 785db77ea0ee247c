### Команды и ошибки в них.

file-too-large = Файл слишком большой: предел — 1 МБ.
unknown-command = Я не знаю команды { $word }. Чтобы сделать ход, укажите клетку, например `b2`. Остальное — в `/help`.
group-needs-word = После `{ $group }` нужно ещё одно слово: { $members }.
one-person-only = В команде { $command } можно указать только одного человека ({ $role }), а у вас их больше.
stray-word = Не понимаю, что здесь значит { $word }. Формат команды: { $usage }.
commit-unconfirmed = При сохранении пропала связь с базой данных, и я не знаю, засчитано ли это. Проверьте через минуту: `/board` или `/games`. Тот же ход можно спокойно отправить ещё раз.
apology = Извините, у меня что-то пошло не так. Ваши партии целы: `/board` покажет позицию. Попробуйте ещё раз чуть позже.
missing-option = Нужно указать `{ $option }`. { $about }.
slash-only = Это работает только как слэш-команда: на неё я могу ответить вам лично.
managers-only = Это для администраторов сервера: нужно право «Управлять сервером».
done-see-game = Готово. Партия { $id } — в { $channel }.
done-in-thread = У партии { $id } будет своя ветка. Я упомяну вас там.
too-much-work = Слишком много работы за короткое время. Повторите через { $wait } с. Ходов это ограничение не касается.
clocks-stand-still = Сейчас у меня нет связи с сервером этой партии, поэтому часы стоят. Попробуйте чуть позже.
page-of = { $title } · страница { $page } из { $pages }
takes-a-person = Для `{ $name }` не подходит { $echo }. Нужно упоминание: наберите `@` и выберите из списка.
takes-a-flag = Для `{ $name }` не подходит { $echo }. Нужно `yes` или `no`.
takes-a-number = Для `{ $name }` не подходит { $echo }. Нужно число, например `5`.
takes-a-level = Для `{ $name }` не подходит { $echo }. Нужно число от 1 до 12.
takes-a-game = Для `{ $name }` не подходит { $echo }. Нужен номер партии, например `12`.
takes-a-channel = Для `{ $name }` не подходит { $echo }. Нужен канал.
takes-a-choice = Для `{ $name }` не подходит { $echo }. Нужно { $choices }.
local-player = Игрок { $number }
suggested-own-board = { $name } · доска этого сервера
suggested-board =
    { $cells ->
        [one] { $id } · { $title } · { $cells } клетка
        [few] { $id } · { $title } · { $cells } клетки
       *[other] { $id } · { $title } · { $cells } клеток
    }
typed-nothing = пустое значение
either = { $others } или { $last }
as-a-sentence = { $words }.
language-name = Русский

not-in-server = На этом сервере есть мои команды, но нет меня, поэтому я не могу отправлять напоминания и объявления. Администратор может меня добавить: { $link }
only-a-guest = Я здесь только гость и не могу писать по своей инициативе. Для часов, рейтингов, веток, турниров и настроек нужен сервер, на который меня добавили: { $link }
answers-are-hidden = ⚠️ **Ваш друг этого не видит.** В этом канале Discord показывает мои ответы только вам. Играйте в личных сообщениях или попросите администратора дать право «Использовать внешние приложения» либо добавить меня: { $link }
not-in-private-thread = Меня нет в этой приватной ветке, поэтому я не могу отправлять напоминания и объявления. Чтобы впустить меня, упомяните меня здесь.
lacks-permission = Без права **{ $permission }** я не могу отправлять напоминания и объявления в { $channel }.
changed-nothing = Ничего не изменилось. { $why }
game-damaged = Партия { $id } повреждена: { $why }. `cancel #{ $id }` уберёт её из списков.
thread-needs-send = Для веток нужно право «Отправлять сообщения в ветках».
played-above = С веткой не получилось, поэтому партия идёт здесь. { $why }
file-lost = Не удалось получить файл из Discord. Прикрепите его ещё раз.
not-an-attachment = Я читаю только файлы, прикреплённые в Discord.
doctor-test = Проверка от `crosscap doctor`. Это сообщение будет удалено.
form-too-slow = Форма не успела открыться. Нажмите ещё раз или используйте `/move`.
thread-name = Партия { $id } · { $variant }
permission-send-in-threads = Отправлять сообщения в ветках
permission-send = Отправлять сообщения
permission-view = Просмотр канала
board-follows = Готово. Доска появится в канале.
already-done = Это уже сделано.
upload-failed = ⚠️ Не удалось загрузить картинку или файл в Discord. Повторите чуть позже.
no-files-permission = Чтобы отправлять сюда картинки и файлы, мне нужно право **Прикреплять файлы**.
no-files-limited = Discord ограничил загрузку файлов на этом сервере, поэтому я не могу отправлять картинки и файлы.
no-files-filtered = Фильтр контента Discord не пропустил мою картинку или файл.
thread-wrong-channel = В каналах этого типа нет веток.
thread-needs-create = Для веток нужно право «Создавать публичные ветки».
thread-too-many = На этом сервере уже столько открытых веток, сколько позволяет Discord.
thread-refused = Discord отказал.

cannot-read-file = Не могу прочитать { $file }: { $why }.
form-question = { $label }? { $example }.
terminal-has-no-threads = В терминале веток нет.
welcome =
    Crosscap в терминале. После выхода (`quit`) партии сохраняются.
      challenge bot        игра с компьютером; можно указать доску: `challenge bot klein`
      challenge, accept    двое за одной клавиатурой
      f3                   поставить камень; просто число нажимает [кнопку]
      help, rules          узнать больше
file-saved = Сохранено: { $path }
file-not-saved = Не удалось сохранить { $path }: { $why }
channel-numbered = канал { $number }
in-seconds = через { $seconds } с
in-minutes =
    { $minutes ->
        [one] через { $minutes } минуту
        [few] через { $minutes } минуты
       *[other] через { $minutes } минут
    }
in-hours =
    { $hours ->
        [one] через { $hours } час
        [few] через { $hours } часа
       *[other] через { $hours } часов
    }
in-days =
    { $days ->
        [one] через { $days } день
        [few] через { $days } дня
       *[other] через { $days } дней
    }

command-games = Ваши партии, а также чужие вызовы и партии для просмотра
command-help = Как сыграть первую партию
command-accept = Принять вызов или запрос
command-decline = Отклонить вызов или запрос
command-game-withdraw = Отозвать свой вызов или запрос
command-challenge = Начать партию с другом или со мной
command-game-rematch = Сыграть ещё раз, поменявшись цветами
command-me-reminders = Включить или выключить напоминания
command-me-confirm = Видеть введённый ход на доске, прежде чем он будет сделан
command-analyse = Изучить партию или позицию; видно только вам
command-plan = Выбрать свои ответы заранее
command-move = Поставить камень
command-swap = Обмен: перейти за Красных вместо второго хода партии
command-leaderboard = Лучшие игроки сервера
command-profile = Рейтинги и результаты игрока
command-settings-hide-player = Убрать игрока из таблицы лидеров
command-settings-add-board = Добавить свою доску
command-settings-remove-board = Удалить доску; партии на ней продолжатся
command-export = Получить запись партии в формате SGF
command-game-moves = Показать список ходов
command-game-undo = Попросить вернуть свой последний ход
command-game-pause = Попросить остановить часы
command-game-resume = Снова запустить часы
command-game-call-off = Предложить отменить партию без результата
command-game = Возврат хода, пауза, отмена, реванш и другое
command-me = Ваши настройки и данные
command-settings = Настройки сервера
command-me-delete = Удалить свои данные
command-board = Показать доску в обычном или другом виде
command-replay = Показать партию как анимацию
command-game-why = Узнать, почему эта петля побеждает
command-hint = Лучшие клетки с объяснением, в партии без рейтинга
command-rules = Как победить: правила в картинках
command-learn = Освоить игру на практике, ход за ходом
command-settings-show = Показать настройки
command-settings-defaults = Задать доску, контроль времени и ветки по умолчанию
command-settings-old-boards = Что делать со старой доской, когда появляется новая
command-settings-language = Выбрать язык партий и турниров
command-settings-channel = Выбрать каналы, где разрешены партии
command-settings-all-channels = Разрешить партии во всех каналах
command-game-share = Открыть законченную партию всему серверу
command-game-review = Увидеть ошибки законченной партии и найти ходы лучше
command-resign = Сдаться
command-game-abort = Прервать партию, пока оба игрока не сделали по ходу
command-game-cancel = Для администраторов: отменить зависшую партию, без рейтинга
command-try = Посмотреть ходы на доске, прежде чем их делать
command-settings-daily-puzzle = Публиковать задачу каждый день
command-puzzle = Найти выигрывающий ход
command-answer = Поставить камень в своей задаче

option-topic = Имя команды, либо commands, либо boards
option-opponent = С кем играть. Если не указать, вызов сможет принять кто угодно
option-colour = Ваш цвет. Начинают Красные. Если обмена нет, с выбором цвета партия идёт без рейтинга
option-swap = Может ли второй игрок забрать первый ход себе
option-level = Играть со мной на уровне от 1 до 12
option-rated = Влияет ли партия на рейтинг
option-thread = Нужна ли партии своя ветка
option-record = Файл SGF с начальной позицией; партия идёт без рейтинга
option-from = После скольких ходов записи начать
option-wanted = Да — включить, нет — выключить
option-moves = Какие ходы добавить, например b2 c2 d1, или ссылка на hexworld либо trmph
option-analysis-record = Какой файл SGF открыть
option-plans-moves = Ход соперника, ваш ответ и так далее: f7 g8 e6 d5. Если не указать, покажу ваши планы
option-cell = Имя пустой клетки, например b2
option-game = У каждой игры свой рейтинг
option-player = Чей профиль, если не ваш
option-ratings-ranked = Имя игрока в таблице лидеров
option-own-board = Имя доски
option-new-board = Как игроки будут называть доску
option-file = Сетка OBJ: центрально-симметричная сфера
option-move = Показать доску после этого хода
option-centre = Перерисовать доску вокруг этой клетки, чтобы заглянуть за шов
option-view = Другой вид доски
option-threads = Создавать ли ветку для каждой партии
option-channel = Канал вместе с его ветками
option-allowed = Можно ли там начинать новые партии
option-choice = Сворачивать в строку, удалять или оставлять
option-shown = Нет — партия снова будет видна только в своём канале
option-trial-moves = Клетки за оба цвета по очереди, например b2 c2 d1
option-post = Публиковать ли задачу каждый день
option-daily-puzzle-channel = Где, если не в этом канале
option-theme = Что потренировать
option-puzzle-id = Код задачи, которую нужно открыть
option-course = Какую игру освоить
option-line-move = Начать после этого хода партии или записи
option-option-game = Какая партия, если их несколько
option-board = Какая доска, например icosa или klein-12
option-clock = Время на ход (3d, 10m), на партию с добавлением (10m+5s) или none
option-language = Один язык для всего сервера или auto

choice-red = красные
choice-blue = синие
choice-random = случайно
choice-beginner = новичок
choice-casual = любитель
choice-strong = сильный
choice-expert = эксперт
choice-shrink = сворачивать
choice-delete = удалять
choice-keep = оставлять
choice-flat = плоский
choice-globe = глобус
choice-turning-globe = вращающийся глобус
choice-bottle = бутылка
choice-replay = повтор
choice-cut = разрез
choice-tighten = натянуть петлю
choice-no-draws = почему нет ничьих
choice-across-the-seam = через шов
choice-make-a-bridge = построить мост
choice-two-threats = две угрозы
choice-save-the-bridge = спасти мост
choice-block-the-loop = перекрыть петлю
choice-block-the-path = перекрыть путь
choice-mobius-pair = пара Мёбиуса
choice-global-loop = глобальная петля
choice-simple = простой путь
choice-cylinder = цилиндр
choice-mobius = путь и петля Мёбиуса
choice-double-mobius = двойной Мёбиус
