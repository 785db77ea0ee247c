### Rankingi i ustawienia.

board-name-taken = Jest już plansza o nazwie `{ $name }`. Najpierw ją usuń albo wybierz inną nazwę.
too-many-boards = Serwer może mieć do { $limit } własnych plansz. Najpierw którąś usuń.
board-already-here = Ta plansza już tu jest, jako `{ $name }`.
board-added =
    { $cells ->
        [one] Dodano planszę, ma { $cells } pole. Aby na niej zagrać: `/challenge board:{ $name }`.
        [few] Dodano planszę, ma { $cells } pola. Aby na niej zagrać: `/challenge board:{ $name }`.
       *[other] Dodano planszę, ma { $cells } pól. Aby na niej zagrać: `/challenge board:{ $name }`.
    }
bad-board-name = Nazwa planszy to najwyżej 24 znaki: litery, cyfry i łączniki. Zaczyna się od dwóch liter, ale nie od nazwy wbudowanej planszy.
no-own-board = Ten serwer nie ma własnej planszy o nazwie { $name }. Listę pokazuje `/settings show`.
every-channel = wszystkie
settings =
    {""}**Ustawienia**
    Domyślna plansza: `{ $board }`
    Domyślny zegar: { $clock }
    Osobny wątek dla każdej partii: { $threads }
    Kanały dla nowych partii: { $channels }
    Stare plansze: { $old }
    Język: { $language }
    Zadanie dnia: { $daily }
    Własne plansze: { $own }
any-language = taki jak w danym wyzwaniu
no-daily-channel = brak
no-own-boards = brak
too-many-channels = Lista mieści do { $limit } kanałów. `/settings all-channels` otwiera wszystkie.
channel-list-empty = Prowadzę listę kanałów, na których wolno grać. Jest pusta, więc otwarte są wszystkie. Zezwól na grę na wybranych, a pozostałe się zamkną.
last-channel = Nie zostałby żaden kanał do gry. Najpierw zezwól na grę na jednym, a pozostałe się zamkną.
threads-on = tak
threads-off = nie

confirm-on = Gdy wpiszesz ruch, najpierw go pokażę i poczekam, aż naciśniesz **Zagraj**.
confirm-off = Gdy wpiszesz ruch, od razu go wykonam.
delete-question = Usunąć twoje dane ze wszystkich serwerów? Poddasz niedokończone partie i opuścisz turnieje, a twoje rankingi znikną. Zakończone partie zostaną dla przeciwników, bez twojej nazwy. Tego nie da się cofnąć.
data-deleted = Twoje dane zostały usunięte.
reminders-on = Przypomnę ci raz, zanim skończy ci się czas.
reminders-off = Koniec z przypomnieniami, na wszystkich serwerach. Nadal cię oznaczę, gdy będzie twój ruch.

rating-changes = Rankingi: { $changes }
score-leader = W partiach tej dwójki { $player } prowadzi { $won }:{ $lost }.
score-level = Bilans jest równy, { $won }:{ $won }.
score-you-lead = Prowadzisz { $won }:{ $lost }.
score-you-trail = Przegrywasz { $won }:{ $lost }.
leaderboard-empty = W tej grze nie ma tu jeszcze zakończonych partii rankingowych.
leaderboard-title-unsure = **Lista rankingowa: { $variant }** · ? oznacza ranking jeszcze niepewny
leaderboard-title = **Lista rankingowa: { $variant }**
nobody-ranked-so = Na listach rankingowych tego serwera nikt nie nazywa się { $name }. Wybierz gracza z listy.
several-ranked-so = Kilku graczy nazywa się { $name }. Wybierz jednego z listy albo podaj jego ID użytkownika.
player-hidden = { $player } znika z list rankingowych. Ranking zostaje zachowany, a partia rankingowa przywróci tę osobę na listę.
bots-have-no-profile = Boty nie mają profilu: partie ze mną są nierankingowe.
profile-gone = Ten gracz nie ma tu już profilu.
highest-level = **Najwyższy pokonany poziom:** { $levels }
profile-puzzle-rating = **Ranking w zadaniach:** { $rating }
recent-games = **Ostatnie partie**
no-finished-games = Nie ma tu jeszcze zakończonych partii.
profile-title = **Profil:** { $player }
no-rating = bez rankingu
tally = **{ $variant }:** wygrane: { $won }, przegrane: { $lost } · { $rating }
tally-with-draws = **{ $variant }:** wygrane: { $won }, przegrane: { $lost }, remisy: { $drawn } · { $rating }
wins-by-type = **Wygrane według typu pętli:** { $wins }
recent-win = Partia { $id } · `{ $board }` · wygrana · przeciwnik: { $other }
recent-loss = Partia { $id } · `{ $board }` · przegrana · przeciwnik: { $other }
recent-draw = Partia { $id } · `{ $board }` · remis · przeciwnik: { $other }
rating-after-games =
    { $games ->
        [one] { $rating }{ $doubt } po 1 partii rankingowej
       *[other] { $rating }{ $doubt } po { $games } partiach rankingowych
    }
trophies-counted = 🏆 **Wygrane turnieje:** { $count }
trophies-named = 🏆 **Wygrane turnieje:** { $names }
trophies-named-and-more = 🏆 **Wygrane turnieje:** { $names } i jeszcze { $more }
