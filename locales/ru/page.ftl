### Страница в браузере.

link-expired = Ссылка устарела или неполная. Новую даст кнопка «Открыть доску» в Discord.
link-for-one-game = Эта ссылка — только для партии { $game } и реваншей после неё.
page-reads-no-files = Эта страница не читает файлы.
link-only-watches = По этой ссылке партию { $game } можно только смотреть.
link-cannot = Эта ссылка — только для партии { $game }. Сделайте это в Discord.
get-a-link = Этой странице нужна ссылка на партию. Чтобы получить её, нажмите **Открыть доску** под доской в Discord.
names-no-command = Такой команды нет.
page-has-no-threads = На странице веток нет.
spectator = Зритель
page-game-damaged = Эта партия повреждена.
address-leads-nowhere = По этому адресу ничего нет.

page-game = Партия { $id } · { $game }
page-your-move = Ваш ход ({ $colour })
page-move-of = Ход { $at } из { $length }
page-rematch-offered = { $player } предлагает реванш.
page-paused = Партия на паузе.
page-cut-off = Нет связи с Discord, поэтому часы стоят.
page-go-to-the-end = Чтобы играть, перейдите к последнему ходу.
page-takes-no-move = Здесь нельзя сделать ход.
page-no-longer = Здесь этого больше нельзя сделать.
page-not-a-game = Это действие для партии, а она сейчас не открыта.
page-other-game = Это действие для партии { $id }, а она сейчас не открыта.
page-typing-help = Введите клетку, например `b2`, или название кнопки.
page-size-tiny =
    { $cells ->
        [one] Крошечный · { $cells } клетка
        [few] Крошечный · { $cells } клетки
       *[other] Крошечный · { $cells } клеток
    }
page-size-small =
    { $cells ->
        [one] Малый · { $cells } клетка
        [few] Малый · { $cells } клетки
       *[other] Малый · { $cells } клеток
    }
page-size-usual =
    { $cells ->
        [one] Обычный · { $cells } клетка
        [few] Обычный · { $cells } клетки
       *[other] Обычный · { $cells } клеток
    }
page-size-large =
    { $cells ->
        [one] Большой · { $cells } клетка
        [few] Большой · { $cells } клетки
       *[other] Большой · { $cells } клеток
    }

analysis-title-at-on-page = Анализ · { $variant } на { $board }
analysis-to-play-on-page = Пробуйте ходы за оба цвета.
analysis-gone-on-page =
    { $limit ->
        [one] Этой доски анализа больше нет: она хранится { $limit } день после последнего обращения.
        [few] Этой доски анализа больше нет: она хранится { $limit } дня после последнего обращения.
       *[other] Этой доски анализа больше нет: она хранится { $limit } дней после последнего обращения.
    }
chart-explained-on-page = На графике — моя оценка шансов Красных. Нажмите на него, чтобы перейти к ходу.
expected-line-on-page = Ожидаемый вариант (ходы пронумерованы на доске): { $names }.
friend-explained-on-page = {""}**С другом** — игра вдвоём за этим экраном.
lesson-how-on-page = {""}
lesson-title-on-page = Шаг { $step } из { $steps } · { $game }
lesson-try-again-on-page = {""}
puzzle-task-on-page = {""}
tour-rim-icosa-on-page = {""}
tour-rim-triangle-on-page = {""}
tour-global-loop-icosa-on-page = {""}
puzzle-already-solved-on-page = Эту задачу вы уже решили.
no-such-puzzle-on-page = У меня нет задачи { $id }.
no-such-game-on-page = Не нахожу партию { $id }.
outdated-on-page = Этого здесь больше нет, ничего не изменилось.
unknown-command-on-page = Не понимаю, что значит { $word }. Введите клетку, например `b2`, или название кнопки.
resign-question-on-page = Сдать партию { $id }? Тогда { $player } проиграет, а { $winner } победит.
rematch-offered-on-page = Реванш уже предложен.
not-started-on-page = Эта партия ещё не началась.
challenge-closed-on-page = Это предложение больше не действует.
is-paused-on-page = Партия на паузе.
your-own-proposal-on-page = Ответить на это должен соперник.
not-your-proposal-on-page = Отозвать может только тот, кто предложил.
too-late-to-abort-on-page = Оба игрока уже сделали по ходу, прерывать поздно.
in-tournament-on-page = Турнирную партию ждут другие, поэтому её нельзя прервать, поставить на паузу или отменить.
opponent-deleted-on-page = Данные вашего соперника удалены по его просьбе.
no-game-going-on-page = У вас нет текущей партии.
nothing-to-answer-on-page = Ничто не ждёт вашего ответа.
nothing-to-withdraw-on-page = У вас нет открытых запросов.
channel-not-allowed-on-page = Там, где шла эта партия, сервер не разрешает начинать новые.
cancelled-channel-deleted-on-page = Партия отменена, без рейтинга: место в Discord, где она шла, удалено.
plan-not-found-on-page = Ни один ваш план не начинается с { $moves }, поэтому ничего не удалено.
plan-too-many-on-page =
    { $limit ->
        [one] В партии может быть не больше { $limit } плана.
       *[other] В партии может быть не больше { $limit } планов.
    }
no-plans-on-page = У вас нет планов.
try-needs-moves-on-page = Проба — это один или несколько ходов после последнего хода партии.

ui-tagline = Hex на односторонних поверхностях.
ui-carry-on = Продолжить
ui-finished = Законченные партии
ui-learn = Обучение: { $game }
ui-play = Играть
ui-rules = Правила
ui-puzzles = Задачи
ui-analyse = Анализ
ui-board = Доска
ui-size = Размер
ui-against = Соперник
ui-colour = Цвет
ui-friend = Друг рядом
ui-bot = Бот моего уровня
ui-bot-level = Бот, уровень { $number }
ui-red = Красные
ui-blue = Синие
ui-any-colour = Любой
ui-language = Язык
ui-home = Главная
ui-to-game = Партия { $id }
ui-you = вы
ui-tap-a-cell = Выберите клетку
ui-play-cell = Сыграть { $cell }
ui-sending = Отправка…
ui-to-the-end = В конец
ui-working = Думаю…
ui-moves = Ходы
ui-one-back = На ход назад
ui-one-forward = На ход вперёд
ui-move-of = Ход { $at } из { $length }
ui-chart = Шансы Красных по ходам
ui-reset-view = Сбросить вид
ui-last-move = Последний ход
ui-globe = Глобус
ui-type = Или введите клетку либо слово
ui-send = Отправить
ui-close = Закрыть
ui-save = Сохранить { $file }
ui-offline = Нет связи. Пробую снова…
ui-offline-clocks = Нет связи, поэтому часы здесь стоят. Если сбой у Crosscap, время вы не потеряете.
ui-unreached = Запрос не дошёл до сервера. Попробуйте ещё раз.
ui-days-left = { $days } д { $hours } ч
ui-how = Как пользоваться доской
ui-how-touch = Тяните, чтобы двигать поверхность; масштаб меняйте двумя пальцами или колёсиком. Тусклые клетки — копии ярких, а сиреневые видны зеркально. Нажмите на клетку, чтобы примерить камень, и ещё раз, чтобы сделать ход.
ui-how-marks = Зелёные кольца — лучшие ходы, золотые клетки — те, о которых идёт речь в тексте, а кольца с номерами — ходы, которые только ожидаются.
ui-how-keys = Стрелки переходят с клетки на клетку, а с Shift двигают поверхность. Enter примеряет камень, повторное нажатие делает ход, Escape убирает камень. Плюс и минус меняют масштаб. Home сбрасывает вид, End находит последний ход. Page Up и Page Down листают ходы.

ui-said-move = Ход { $number }: { $colour }, { $cell }
ui-said-swap = Ход { $number }: обмен
ui-said-start = До первого хода
ui-said-trial = Пробный камень на { $cell }. Выберите клетку ещё раз, чтобы сделать ход.
ui-said-empty = { $cell } пусто
ui-said-stone = { $cell } { $colour }
ui-said-touches = Рядом: { $stones }
