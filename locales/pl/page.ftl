### Strona w przeglądarce.

link-expired = Ten link wygasł albo jest niepełny. Nowy da ci przycisk „Otwórz planszę” na Discordzie.
link-for-one-game = Ten link działa tylko dla partii { $game } i jej rewanżów.
page-reads-no-files = Ta strona nie odczytuje plików.
link-only-watches = Ten link pozwala tylko oglądać partię { $game }.
link-cannot = Ten link działa tylko dla partii { $game }. Zrób to na Discordzie.
get-a-link = Ta strona wymaga linku do partii. Aby go dostać, naciśnij **Otwórz planszę** pod planszą na Discordzie.
names-no-command = To nie jest nazwa komendy.
page-has-no-threads = Na stronie nie ma wątków.
spectator = Widz
page-game-damaged = Ta partia jest uszkodzona.
address-leads-nowhere = Pod tym adresem nic nie ma.

page-game = Partia { $id } · { $game }
page-your-move = Twój ruch, grasz jako { $colour }
page-move-of = Ruch { $at } z { $length }
page-rematch-offered = { $player } proponuje rewanż.
page-paused = Trwa pauza.
page-cut-off = Nie ma połączenia z Discordem, więc zegary stoją.
page-go-to-the-end = Aby zagrać, przejdź do ostatniego ruchu.
page-takes-no-move = Tu nie można wykonać ruchu.
page-no-longer = Tego nie da się już tu zrobić.
page-not-a-game = To dotyczy partii, a żadna nie jest otwarta.
page-other-game = To dotyczy partii { $id }, która nie jest otwarta.
page-typing-help = Wpisz pole, np. `b2`, albo nazwę przycisku.
page-size-tiny =
    { $cells ->
        [one] Malutka · { $cells } pole
        [few] Malutka · { $cells } pola
       *[other] Malutka · { $cells } pól
    }
page-size-small =
    { $cells ->
        [one] Mała · { $cells } pole
        [few] Mała · { $cells } pola
       *[other] Mała · { $cells } pól
    }
page-size-usual =
    { $cells ->
        [one] Standardowa · { $cells } pole
        [few] Standardowa · { $cells } pola
       *[other] Standardowa · { $cells } pól
    }
page-size-large =
    { $cells ->
        [one] Duża · { $cells } pole
        [few] Duża · { $cells } pola
       *[other] Duża · { $cells } pól
    }

analysis-title-at-on-page = Analiza · { $variant } na planszy { $board }
analysis-to-play-on-page = Próbuj ruchów za obu graczy.
analysis-gone-on-page = Tej analizy już nie ma: przechowuję ją przez { $limit } dni od ostatniego użycia.
chart-explained-on-page = Wykres to moja ocena szans Czerwonego. Dotknij go, aby przejść do ruchu.
expected-line-on-page = Wariant, którego się spodziewam, ponumerowany na planszy: { $names }.
friend-explained-on-page = **Ze znajomym** zagrasz przy tym ekranie.
lesson-how-on-page = {""}
lesson-title-on-page = Krok { $step } z { $steps } · { $game }
lesson-try-again-on-page = {""}
puzzle-task-on-page = {""}
tour-rim-icosa-on-page = {""}
tour-rim-triangle-on-page = {""}
tour-global-loop-icosa-on-page = {""}
puzzle-already-solved-on-page = To zadanie masz już rozwiązane.
no-such-puzzle-on-page = Nie mam zadania { $id }.
no-such-game-on-page = Nie znajduję partii { $id }.
outdated-on-page = Tego już tu nie ma. Nic się nie zmieniło.
unknown-command-on-page = Nie wiem, co znaczy { $word }. Wpisz pole, np. `b2`, albo nazwę przycisku.
resign-question-on-page = Poddać partię { $id }? Wtedy { $player } przegrywa, a { $winner } wygrywa.
rematch-offered-on-page = Rewanż już zaproponowano.
not-started-on-page = Ta partia jeszcze się nie zaczęła.
challenge-closed-on-page = Ta propozycja jest już nieaktualna.
is-paused-on-page = W tej partii trwa pauza.
your-own-proposal-on-page = Na to odpowiada przeciwnik.
not-your-proposal-on-page = Wycofać propozycję może tylko jej autor.
too-late-to-abort-on-page = Obie strony wykonały już ruch, więc za późno na przerwanie partii.
in-tournament-on-page = Na partię turniejową czekają inni, więc nie można jej przerwać, wstrzymać ani odwołać.
opponent-deleted-on-page = Druga osoba usunęła swoje dane.
no-game-going-on-page = Nie masz trwającej partii.
nothing-to-answer-on-page = Nic nie czeka na twoją odpowiedź.
nothing-to-withdraw-on-page = Nie masz otwartej prośby.
channel-not-allowed-on-page = Ten serwer nie pozwala na nowe partie tam, gdzie toczyła się tamta.
cancelled-channel-deleted-on-page = Partia anulowana, bez wpływu na ranking: usunięto jej miejsce na Discordzie.
plan-not-found-on-page = Żaden twój plan nie zaczyna się od { $moves }, więc żadnego nie usuwam.
plan-too-many-on-page = W jednej partii możesz mieć do { $limit } planów.
no-plans-on-page = Nie masz planów.
try-needs-moves-on-page = Próba to co najmniej jeden ruch po ostatnim ruchu partii.

ui-tagline = Hex na powierzchniach jednostronnych.
ui-carry-on = Graj dalej
ui-finished = Zakończone partie
ui-learn = Nauka: { $game }
ui-play = Zagraj
ui-rules = Zasady
ui-puzzles = Zadania
ui-analyse = Analizuj
ui-board = Plansza
ui-size = Rozmiar
ui-against = Przeciwnik
ui-colour = Kolor
ui-friend = Osoba obok
ui-bot = Bot, mój poziom
ui-bot-level = Bot, poziom { $number }
ui-red = Czerwony
ui-blue = Niebieski
ui-any-colour = Dowolny
ui-language = Język
ui-home = Start
ui-to-game = Partia { $id }
ui-you = ty
ui-tap-a-cell = Dotknij pola
ui-play-cell = Zagraj { $cell }
ui-sending = Wysyłam…
ui-to-the-end = Do końca
ui-working = Pracuję…
ui-moves = Ruchy
ui-one-back = Ruch wstecz
ui-one-forward = Ruch naprzód
ui-move-of = Ruch { $at } z { $length }
ui-chart = Szanse Czerwonego, ruch po ruchu
ui-reset-view = Resetuj widok
ui-last-move = Ostatni ruch
ui-globe = Globus
ui-type = Lub wpisz pole albo słowo
ui-send = Wyślij
ui-close = Zamknij
ui-save = Zapisz { $file }
ui-offline = Brak połączenia. Próbuję ponownie…
ui-offline-clocks = Brak połączenia, więc zegary tutaj stoją. Jeśli to Crosscap nie działa, nie tracisz czasu.
ui-unreached = To nie dotarło do serwera. Spróbuj ponownie.
ui-days-left = { $days } d { $hours } h
ui-how = Jak używać planszy
ui-how-touch = Przeciągaj, aby przesuwać powierzchnię. Przybliżaj dwoma palcami lub kółkiem myszy. Przygaszone pola to powtórzenia jasnych, a liliowe widać w odbiciu lustrzanym. Dotknij pola, aby przymierzyć kamień, i jeszcze raz, aby zagrać.
ui-how-marks = Zielone kółka to najlepsze ruchy, złote pola to te, o których mówi tekst, a kółka z numerami to ruchy jedynie przewidywane.
ui-how-keys = Strzałki przenoszą z pola na pole, a z klawiszem Shift przesuwają powierzchnię. Enter przymierza kamień, a naciśnięty ponownie wykonuje ruch; Escape zdejmuje kamień. Plus i minus zmieniają powiększenie. Home resetuje widok, a End znajduje ostatni ruch. Page Up i Page Down przewijają ruchy.

ui-said-move = Ruch { $number }: { $colour } { $cell }
ui-said-swap = Ruch { $number }: zamiana
ui-said-start = Przed pierwszym ruchem
ui-said-trial = Próbny kamień na { $cell }. Wybierz to pole ponownie, aby zagrać.
ui-said-empty = { $cell } puste
ui-said-stone = { $cell } { $colour }
ui-said-touches = Sąsiedzi: { $stones }
