### Pomoc, zasady i zadania.

daily-on = Codziennie o północy UTC opublikuję zadanie na kanale { $channel }. Dzisiejsze wyślę teraz, jeśli jeszcze go nie było na tym serwerze.
daily-off = Nie będę publikować zadania dnia.
daily-puzzle =
    {""}**Zadanie dnia** · { $variant } na planszy `{ $board }`
    {""}**{ $colour } zaczyna i wygrywa.** Tylko ty widzisz swoje ruchy.
puzzles-only-on = Zadania są tylko na planszach: { $boards }.
no-such-theme = Na planszy `{ $board }` nie ma zadań na ten temat. Wybierz { $themes }.
no-such-puzzle = Nie mam zadania { $id }. `/puzzle` da ci inne.
puzzle-look-here = Szukaj wśród złotych pól. Po podpowiedzi zadanie nie liczy się do rankingu.
puzzle-earlier-position = Ten przycisk dotyczył wcześniejszej pozycji.
puzzle-solved = **{ $played }** wygrywa. Rozwiązane!
puzzle-right = **{ $played }** to dobry ruch. Odpowiadam **{ $reply }**.
puzzle-wrong = **{ $played }** wypuszcza wygraną. Oto dlaczego:
puzzle-unclear = Nie umiem dowieść, czy **{ $played }** wygrywa, czy przegrywa, więc ten ruch się nie liczy. Znajdź pewniejszy.
puzzle-solution = Oto jak wygrać:
puzzle-not-begun = Nie masz otwartego zadania ani lekcji. Zacznij od `/puzzle` lub `/learn`.
puzzle-already-solved = To zadanie masz już rozwiązane. `/puzzle` da ci następne.
puzzle-task = **{ $colour } zaczyna i wygrywa.** Wybierz pole albo wpisz `/answer` i jego nazwę.
puzzle-rating = Twój ranking w zadaniach: { $before } → **{ $after }**
puzzle-title = **Zadanie { $id }** · { $variant } na planszy `{ $board }`
idea-across-the-seam = Krawędzie są sklejone, więc łańcuch może wyjść z jednej strony i wrócić z innej.
idea-make-a-bridge = Most to dwa kamienie, między którymi są dwa puste pola. Nie da się go przeciąć: gdy przeciwnik zajmie jedno pole, zajmujesz drugie.
idea-two-threats = Zagroź wygraną w dwóch miejscach naraz: zablokować da się tylko jedno.
idea-save-the-bridge = Gdy przeciwnik zajmie jedno z dwóch pól mostu, zajmij drugie.
idea-block-the-loop = Gdy pętli brakuje tylko jednego kamienia, najpierw ją tam zablokuj.
idea-block-the-path = Gdy ścieżce brakuje tylko jednego kamienia, najpierw ją tam zablokuj.
idea-mobius-pair = Ścieżka Möbiusa i pętla Möbiusa wygrywają tylko razem. Masz jedną? Zbuduj drugą.
idea-global-loop = Zamknij pętlę, która okrąża całą planszę.
idea-simple = Połącz swoje dwa boki.
to-play-and-win = { $colour } zaczyna i wygrywa

introduction =
    Czerwony i Niebieski na zmianę stawiają kamień na pustym polu. Krawędzie planszy są sklejone, więc łańcuch kamieni może wyjść z jednej strony i wrócić z innej.

    {""}**Twoja pierwsza partia**
    1. `/learn` nauczy cię grać w pięć minut. Potem wyzwij kogoś przez `/challenge` albo zagraj ze mną: `/challenge level:1`.
    2. Gdy masz ruch, naciśnij **Ruch** i wybierz pole albo wpisz `/move b2`.
    3. Wysyłam planszę i oznaczam osobę, która ma ruch. Możesz myśleć nawet kilka dni.

    {""}**Trzy gry**, zależnie od planszy: `/challenge board:klein`
    `icosa` · Projective Hex. Zrób pętlę: wyjdź za brzeg i wróć z przeciwnej strony.
    `klein` · Hex KB. Połącz swoje dwa boki otworu i uważaj na lustro.
    `hex` · Klasyczny Hex. Połącz swoje dwa boki.

    `/try b2` daje podgląd ruchu, `/games` pokazuje twoje partie, a `/puzzle` daje pozycję do wygrania.
help-command =
    { $usage }
    { $about }.

    { $options }
help-option = `{ $name }` { $about }.
help-option-with-choices = `{ $name }` { $about }: { $choices }.
help-commands =
    { $lines }

    Działają też jako zwykły tekst, gdy najpierw mnie oznaczysz: `move b2` albo samo `b2`.
help-family = `{ $name }` · { $game } · { $title } · rozmiary { $sizes }, standardowo { $usual }
help-boards =
    {""}**Plansze**
    { $lines }

    Mniejsza plansza to krótsza partia: `/challenge board:icosa-2`.

rules-page = **{ $variant }: { $title }** · { $page } z { $pages }
tour-rim-title = Przez brzeg
tour-rim = Gdy w dowolnym miejscu wyjdziesz za brzeg, wracasz z przeciwnej strony. Ciemne pola dookoła pokazują, dokąd trafisz, a jednakowe strzałki – które części brzegu są sklejone.
tour-rim-icosa = Zielone pole jest narysowane dwa razy, ale to jedno pole.
tour-rim-line-1 = Jeden nieprzerwany łańcuch
tour-rim-projex = Każde pole brzegowe styka się z dwoma leżącymi dokładnie naprzeciw.
tour-rim-triangle = Zielone pole jest narysowane dwa razy, ale to jedno pole: każdy róg jest zarazem środkiem przeciwległego boku.
tour-global-loop-title = Pętla globalna wygrywa
tour-global-loop = Prześledź czerwony łańcuch przez planszę i za brzeg: wraca tam, gdzie się zaczął. To pętla globalna i daje wygraną. Może też przecinać brzeg trzy albo pięć razy. Taką pętlę może mieć tylko jeden gracz, a na pełnej planszy ktoś zawsze ją ma, więc nie ma remisów.
tour-global-loop-icosa = Tutaj dwa zielone pola g9 to jedno pole.
tour-twice-title = Dwa przejścia przez brzeg nie wygrywają
tour-twice = Ta pętla jest zamknięta, ale przecina brzeg dwa razy: tam i z powrotem. Ogradza tylko kawałek planszy i da się ją ściągnąć do punktu. Parzysta liczba przejść nigdy nie wygrywa.
tour-twice-line-1 = Przecina brzeg dwa razy: nie wygrywa
tour-seams-title = Przez szwy
tour-seams = Gdy wyjdziesz za prawą krawędź, wracasz z lewej. Gdy wyjdziesz górą, wracasz dołem, na pole tego samego koloru.
tour-seams-klein = Z b1 trafiasz więc na e10, a ciemne pola dookoła pokazują, dokąd prowadzi każdy krok. Na dole kolory idą w odwrotnej kolejności, bo przejście górą odbija cię jak lustro. Tak sklejony świat to butelka Kleina.
tour-seams-line-1 = Czerwony: wychodzi na b1, wraca na e10
tour-seams-line-2 = Niebieski: wychodzi z prawej, wraca z lewej
tour-portal-title = Przez portal
tour-portal = Dwa zielone pierścienie to te same sześć pól, narysowane dwa razy.
tour-seams-portal = Postawiony tam kamień widać w obu, więc łańcuch, który wchodzi w jeden pierścień, biegnie dalej z drugiego, w odbiciu lustrzanym. Tak sklejony świat to butelka Kleina.
tour-seams-line-3 = Jeden nieprzerwany łańcuch przez portal
tour-simple-title = Zwykła ścieżka
tour-simple = Łańcuch, który łączy twoje dwa boki, to ścieżka. Ta najprostsza wygrywa od razu. Twoje boki liczą się jak twoje kamienie.
tour-simple-hex = Na pełnej planszy ścieżkę ma zawsze dokładnie jeden gracz, więc nie ma remisów.
tour-cylinder-title = Ścieżka walcowa
tour-cylinder = Ta ścieżka też wygrywa od razu. Butelka rozcięta wzdłuż niej stałaby się rurą.
tour-cylinder-klein = Ścieżka okrąża planszę raz, od lewej do prawej.
tour-cylinder-portal = Ścieżka biegnie między dwoma pierścieniami portalu.
tour-mobius-path-title = Ścieżka Möbiusa to za mało
tour-mobius-path = Ta ścieżka łączy czerwone boki, ale dociera w odbiciu lustrzanym. Taka ścieżka Möbiusa nie przeszkadza Niebieskiemu zbudować własnej, więc sama nie wygrywa.
tour-mobius-path-klein = Przecina górną krawędź raz; każda nieparzysta liczba przejść działa tak samo.
tour-mobius-path-portal = Przechodzi przez portal raz; każda nieparzysta liczba przejść działa tak samo.
tour-mobius-loop-title = Pętla Möbiusa to też za mało
tour-mobius-loop = Pętla Möbiusa to zamknięty łańcuch kamieni, który wraca w odbiciu lustrzanym. Może leżeć gdziekolwiek i biec przez jeden z twoich boków. Bez ścieżki nie wygrywa.
tour-mobius-title = Razem wygrywają
tour-mobius = Ścieżka Möbiusa i pętla Möbiusa jednego koloru wygrywają razem, niezależnie od tego, która powstanie później. Mogą leżeć osobno albo mieć jedno wspólne pole.
tour-double-mobius-title = Podwójna ścieżka Möbiusa
tour-double-mobius = Dwa odbicia to tyle co żadne, więc ta ścieżka wygrywa sama. Butelka rozcięta wzdłuż niej rozpadłaby się na dwie wstęgi Möbiusa.
tour-double-mobius-klein = Ścieżka przecina górną krawędź dwa razy, w tę samą stronę.
tour-double-mobius-portal = Ścieżka przechodzi przez portal dwa razy, w tę samą stronę.
tour-no-swap = Na kolejnych stronach zobaczysz, jaki łańcuch wygrywa tylko w parze z drugim. Autorem Hex KB jest Mark Steere. W tej grze nie ma zamiany.
tour-swap = Pierwszy ruch daje dużą przewagę, więc drugi gracz może wybrać zamianę: zamiast ruchu przejąć kolor czerwony razem z pierwszym kamieniem.
tour-turns = Czerwony i Niebieski na zmianę stawiają kamień na pustym polu. Zaczyna Czerwony. Kamieni się nie przesuwa, a te na stykających się polach tworzą łańcuch.
tour-goal-title = Jak grać
