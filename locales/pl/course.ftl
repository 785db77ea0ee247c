### Kurs.

course-menu =
    {""}**Ucz się, grając**
    Każdy krok to jedna idea i jeden ruch do znalezienia. Nauka jednej gry zajmuje około pięciu minut.
course-progress = { $game } · { $done }/{ $steps }
lesson-title = **{ $title }** · { $game } · krok { $step } z { $steps }
lesson-how = Wybierz pole albo wpisz `/answer` i jego nazwę.
lesson-right = ✅ Dobry ruch: **{ $cell }**.
lesson-try-again = Spróbuj innego ruchu.
course-ended = To koniec kursu. Teraz zagraj ze mną krótką partię na najniższym poziomie.
learn-tip = Nie znasz tej gry? **Nauka** w pięć minut pokaże ci, jak wygrać.

wrong-swap = ❌ Zamiana tu nie pomoże.
wrong-no-side = ❌ **{ $cell }** nie styka się z żadną z czerwonych krawędzi otworu.
wrong-same-side = ❌ **{ $cell }** styka się z { $stone }, ale po tej samej stronie planszy. Spójrz na ciemne pola obok { $stone }: mają nazwy pól z przeciwnej strony.
wrong-no-touch = ❌ **{ $cell }** nie styka się z { $stone }. Spójrz na ciemne pola obok { $stone }: mają nazwy pól z przeciwnej strony.
wrong-bridge-too-near = ❌ **{ $cell }** styka się z { $stone }. Most sięga o krok dalej.
wrong-no-bridge = ❌ Most wymaga dwóch pustych pól, które stykają się i z **{ $cell }**, i z { $stone }.
wrong-cut = ❌ { $opponent } zajmuje ostatnie pole między { $one } a { $other }, więc te kamienie pozostają rozdzielone.
wrong-no-ring = ❌ Po **{ $cell }** w pierścieniu wciąż jest luka.
wrong-no-path = ❌ Po **{ $cell }** twoje boki wciąż nie są połączone.
wrong-gap = ❌ Po **{ $cell }** w twoim łańcuchu wciąż jest luka.
wrong-only-a-path = ❌ Po **{ $cell }** wciąż masz tylko ścieżkę Möbiusa, bez pętli.
wrong-only-a-loop = ❌ Po **{ $cell }** masz pętlę Möbiusa, ale nie masz ścieżki.
wrong-ring-shrinks = ❌ **{ $cell }** zamyka tylko pierścień, który da się ściągnąć do punktu.
wrong-no-block = ❌ **{ $cell }** nie blokuje groźby i { $opponent } od razu wygrywa.
wrong-one-threat = ❌ **{ $cell }** grozi wygraną tylko na { $threat }, a { $opponent } to blokuje.
wrong-no-threat = ❌ Po **{ $cell }** nie da się wygrać następnym kamieniem.
wrong-loses = ❌ Po **{ $cell }** { $opponent } może wymusić wygraną. Ponumerowane kamienie pokazują początek.

lesson-rim-title = Przez brzeg
lesson-rim = Gdy wyjdziesz za brzeg, wracasz z przeciwnej strony. Zagraj po drugiej stronie na polu, które styka się z **f3**.
lesson-rim-done = Stykające się kamienie tworzą łańcuch, także przez brzeg. Ciemne pola wokół planszy pokazują, dokąd prowadzi każdy krok.

lesson-loop-title = Zamknij pętlę
lesson-loop = Wygrywasz łańcuchem, który biegnie przez planszę i przez brzeg wraca do swojego początku. Połącz końce **b3** i **f3** jednym kamieniem.
lesson-loop-done = To pętla globalna. Kto pierwszy ją zbuduje, wygrywa.

lesson-ring-title = Pierścień nie wygrywa
lesson-ring = Nie każda pętla wygrywa. Zamknij pierścień wokół niebieskiego kamienia i się przekonaj.
lesson-ring-done = Nikt nie wygrywa. Ten pierścień nie przecina brzegu, więc jak luźną gumkę da się go ściągnąć do punktu.

lesson-twice-title = Dwa przejścia nie wygrywają
lesson-twice = Ten łańcuch przechodzi przez brzeg z f1 na b6. Zamknij go, wracając przez brzeg z **b6** do **d1**.
lesson-twice-done = To nadal nie wygrana: łańcuch wyszedł i wrócił, więc jest tylko pierścieniem wokół niebieskiego kamienia. Parzysta liczba przejść przez brzeg nigdy nie wygrywa.

lesson-thrice-title = Trzy przejścia wygrywają
lesson-thrice = Ten łańcuch przecina brzeg trzy razy: z b6 na e1, z d1 na d6 i z e5 na b3. Wypełnij ostatnią lukę, między **b4** a **b6**.
lesson-thrice-done = Wygrywa nieparzysta liczba przejść: jedno, trzy albo pięć.

lesson-bridge-title = Most
lesson-bridge = Dwa kamienie tworzą most, gdy z oboma stykają się dwa puste pola, jak tutaj złote. Zbuduj kolejny most od **d3**.
lesson-bridge-done = Most sięga dalej niż kamień postawiony tuż obok, a jest równie bezpieczny.

lesson-save-title = Obroń most
lesson-save = Niebieski zajął jedno pole twojego mostu. Połącz **b4** i **d3**, zanim je rozdzieli.
lesson-save-done = Mostu nie da się przeciąć: gdy przeciwnik zajmie jedno jego pole, zajmij drugie.

lesson-rim-bridge-title = Most przez brzeg
lesson-rim-bridge = {""}**e2** i **b6** wydają się odległe, ale tworzą most przez brzeg. Niebieski zajął jedno jego pole: obroń most.
lesson-rim-bridge-done = Brzeg to nie koniec planszy. Co działa na środku, działa też przez brzeg.

lesson-block-title = Blokada
lesson-block = Łańcuch Niebieskiego przecina brzeg i brakuje mu tylko jednego kamienia. Zatrzymaj go.
lesson-block-done = Przed każdym ruchem sprawdź, czym grozi ostatni kamień, także przez brzeg.

lesson-two-threats-title = Dwie groźby
lesson-two-threats = Z **d5** do twojego długiego łańcucha prowadzi przez brzeg więcej niż jedna droga. Znajdź ruch, który grozi wygraną w kilku miejscach naraz.
lesson-two-threats-done = Niebieski może zablokować tylko jedną z tych gróźb, więc wygrasz w następnym ruchu.

lesson-weak-title = Słabe pola
lesson-weak = Większość pól styka się z sześcioma innymi, ale złote tylko z pięcioma. Tutaj otwarcie na złotym polu przegrywa, więc zacznij od mocniejszego.
lesson-weak-done = Każda plansza ma kilka słabych pól, w rogach lub na pięciokątach. Kamień ma stamtąd mniej dróg.

lesson-swap-title = Zamiana
lesson-swap = Teraz grasz jako Niebieski, a Czerwony zaczął od mocnego pola **c3**. Zamiast pierwszego ruchu możesz wybrać zamianę i przejąć kolor czerwony razem z tym kamieniem.
lesson-swap-done = Dlatego warto zaczynać od przeciętnego pola: mocne przejmie przeciwnik.

lesson-sides-title = Twoje boki
lesson-sides = Grasz jako Czerwony, a twoje dwa boki to czerwone krawędzie otworu. Zagraj na polu, które styka się z jednym z tych boków.
lesson-sides-done = Twój cel to łańcuch kamieni od jednego czerwonego boku do drugiego. Taki łańcuch nazywamy ścieżką.

lesson-straight-seam-title = Szew prosty
lesson-straight-seam = Gdy wyjdziesz za prawą krawędź, wracasz z lewej, na tej samej wysokości. Zagraj po lewej na polu, które styka się z **h4**.
lesson-straight-seam-done = Ciemne pola wokół planszy pokazują, dokąd prowadzi każdy krok.

lesson-mirrored-seam-title = Szew lustrzany
lesson-mirrored-seam = Gdy wyjdziesz górą, wracasz dołem: ciemne pola nad **b1** mówią, gdzie. Zagraj na dole na polu, które styka się z **b1**.
lesson-mirrored-seam-done = Kolory idą tam w odwrotnej kolejności: ten szew zamienia lewą stronę z prawą, jak lustro. Zawsze licz, ile razy przecina go ścieżka.

lesson-simple-title = Zwykła ścieżka
lesson-simple = {""}**e1** styka się z jednym twoim bokiem, a **b4** z drugim. Dokończ ścieżkę między nimi.
lesson-simple-done = Ścieżka, która nie przecina żadnego szwu, to zwykła ścieżka. Wygrywa od razu.

lesson-cylinder-title = Ścieżka walcowa
lesson-cylinder = Teraz idź w drugą stronę, przez szew prosty. Dokończ ścieżkę z **g4** do **b4**.
lesson-cylinder-done = Ta ścieżka okrąża planszę raz, jak opaska na walcu. Nie przechodzi przez lustro i wygrywa od razu.

lesson-there-and-back-title = Tam i z powrotem
lesson-there-and-back = Ta ścieżka wychodzi górą na f1 i wchodzi na g8. Poprowadź ją z powrotem przez ten sam szew, z **f8** do **a1**.
lesson-there-and-back-done = Dwa przejścia przez lustro się znoszą, więc ścieżka wygrywa. Wygląda na zwykłą, ale okrążyła całą planszę, więc jest walcowa.

lesson-mobius-path-title = Ścieżka Möbiusa to za mało
lesson-mobius-path = Ta ścieżka przecina szew lustrzany tylko raz, z e1 na a8. Dokończ ją między **a8** a **b6** i zobacz, co się stanie.
lesson-mobius-path-done = Twoje boki są połączone, ale to jeszcze nie wygrana! Ścieżka, która przecina szew lustrzany nieparzystą liczbę razy, to ścieżka Möbiusa. Potrzebuje pomocy.

lesson-mobius-loop-title = Dodaj pętlę
lesson-mobius-loop = Tą pomocą jest pętla Möbiusa: zamknięty łańcuch w dowolnym miejscu, który też przecina szew lustrzany nieparzystą liczbę razy. Zamknij pętlę po prawej.
lesson-mobius-loop-done = Ścieżka Möbiusa i pętla Möbiusa wygrywają razem. Nieważne, którą skończysz najpierw.

lesson-own-side-title = Pętla przez twój bok
lesson-own-side = Twój bok liczy się jak twój kamień, więc łączy **b4** z **c6**. Masz już ścieżkę Möbiusa: teraz zamknij pętlę po lewej, między **b3** a **c1**.
lesson-own-side-done = Pętla, która biegnie przez twój bok, wymaga mniej kamieni.

lesson-double-mobius-title = Podwójny Möbius
lesson-double-mobius = Ta ścieżka raz wyszła górą, z f1 na g8, i wspięła się do **h1**. Wyjdź górą jeszcze raz, aby dotrzeć do **e7**.
lesson-double-mobius-done = Dwa odbicia to tyle co żadne, więc ta ścieżka wygrywa bez pętli.

lesson-stop-the-loop-title = Zatrzymaj pętlę
lesson-stop-the-loop = Boki Niebieskiego łączy ścieżka Möbiusa, ale partia nie jest przegrana. Zablokuj pętlę Möbiusa, której mu brakuje.
lesson-stop-the-loop-done = Dopóki Niebieski nie ma pętli, twoja ścieżka wciąż może się przebić i wygrać.

lesson-portal-title = Portal
lesson-portal = Na tej planszy twoje boki to góra i dół, a dwa zielone pierścienie to te same sześć pól. Połącz **c1** i **g5** jednym kamieniem.
lesson-portal-done = Kamień w portalu widać w obu pierścieniach, więc łańcuch, który wchodzi w jeden, wychodzi z drugiego.

lesson-portal-path-title = Przez portal
lesson-portal-path = Portal to lustro tej planszy, a twoja ścieżka przechodzi przez niego raz. Poprowadź ją dalej z **c4** do dolnego boku.
lesson-portal-path-done = Jedno przejście przez lustro daje ścieżkę Möbiusa, więc potrzebujesz jeszcze pętli. Ścieżka, która omija portal albo przechodzi przez niego dwa razy, wygrywa sama.

lesson-portal-loop-title = Pętla przez portal
lesson-portal-loop = Tutaj pętla Möbiusa biegnie po planszy od jednego pierścienia do drugiego. Zamknij tę z b3 do b3: luka jest między **b6** a **d6**.
lesson-portal-loop-done = Ścieżka i pętla wygrywają razem, jak na poprzedniej planszy.

lesson-join-title = Połącz swoje boki
lesson-join = Grasz jako Czerwony i wygrywasz łańcuchem kamieni od górnego boku do dolnego. Wypełnij lukę między **c2** a **c4**.
lesson-join-done = Niebieski próbuje połączyć lewy bok z prawym. Udać się może tylko jednemu z was.

lesson-hex-bridge-title = Most
lesson-hex-bridge = Dwa kamienie tworzą most, gdy z oboma stykają się dwa puste pola, jak tutaj złote. Zbuduj kolejny most od **c3**.
lesson-hex-bridge-done = Most sięga dalej niż kamień postawiony tuż obok, a jest równie bezpieczny.

lesson-hex-save-title = Obroń most
lesson-hex-save = Niebieski zajął jedno pole twojego mostu. Połącz **c2** i **b4**, zanim je rozdzieli.
lesson-hex-save-done = Mostu nie da się przeciąć: gdy przeciwnik zajmie jedno jego pole, zajmij drugie.

lesson-edge-title = Krawędź
lesson-edge = Kamień **c4** stoi o rząd od twojego boku i miał do niego dwie drogi. Niebieski zajął jedną: dokończ swój łańcuch.
lesson-edge-done = Kamień w drugim rzędzie ma most do swojego boku, więc to tak, jakby już tam dotarł.

lesson-afar-title = Blokuj z daleka
lesson-afar = Niebieski biegnie w prawo i ominie każdy kamień, który styka się z **b4**. Zablokuj go dalej w tym rzędzie.
lesson-afar-done = Blokada z odstępem daje ci czas na odpowiedź po obu jej stronach.

lesson-hex-swap-title = Zamiana
lesson-hex-swap = Teraz grasz jako Niebieski, a Czerwony zaczął od mocnego pola **c3**. Zamiast pierwszego ruchu możesz wybrać zamianę i przejąć kolor czerwony razem z tym kamieniem.
lesson-hex-swap-done = Dlatego warto zaczynać od przeciętnego pola: mocne przejmie przeciwnik.
