### Dlaczego nie da się odczytać pliku lub wklejonej partii.

here-is-record = Oto zapis partii w formacie SGF.
on-hexworld = Na hexworld: { $link }
no-moves-yet = Nie ma jeszcze ruchów.
moves-title = **Ruchy**
anonymous = Anonim
cannot-use-record = Nie mogę użyć tego zapisu. { $why }
outcome-called-off = Odwołana
left-out-branches = To główny wariant zapisu. Pozostałe warianty pominięto.
left-out-games = To pierwsza partia z zapisu. Pozostałe partie pominięto.
left-out-both = To główny wariant pierwszej partii z zapisu. Pozostałe warianty i partie pominięto.
bare-swap = „swap” odczytano jako swap-sides, co zostawia pierwszy kamień bez zmian. Jeśli ten kamień został odbity i zmienił kolor, napisz swap-pieces.
link-at-earlier-move = Link pokazuje partię przed ostatnim ruchem i tak ją odczytuję.
record-too-large = Zapis jest za duży: limit to 1 MB.
not-sgf = To nie jest zapis SGF: taki zaczyna się od „(;”.
record-of-go = To zapis innej gry, np. go: zapisy gry Hex mają GM[11] i nie mają komi.
record-of-other-game = To nie Hex, tylko zapis innej gry z Little Golem.
record-bad-size = Rozmiar w zapisie, SZ, nie jest liczbą.
record-oblong = Plansza w zapisie ma wymiary { $width } na { $height }, a odczytuję tylko plansze Hex o równych bokach.
record-bad-board = Nie da się użyć planszy z zapisu. { $why }
record-bad-mesh = Nie da się użyć własnej planszy z zapisu. { $why }
record-no-mesh = Zapis dotyczy własnej planszy, ale brakuje w nim właściwości MESH.
record-wrong-mesh = MESH w zapisie to nie ta plansza, którą wskazuje BOARD: jedno z nich zmieniono.
record-too-long = Zapis przekracza limit ruchów i kamieni, który wynosi { $limit }.
record-bad-turn = PL w zapisie wskazuje, kto ma ruch, a nie jest to ani B, ani W.
record-bad-move = Ruch { $number }: { $cause }
paste-too-long = To przekracza limit ruchów i kamieni, który wynosi { $limit }.
paste-no-board = Do tych ruchów trzeba podać planszę.
paste-numbering = Ruchy są ponumerowane nie po kolei: jest { $found }, a powinno być { $expected }.
paste-setup-words = Kamienie do ustawienia zapisz tak: setup red b1 b2 blue a1, a ewentualne ruchy po słowie „then”.
paste-other-link = W tym linku nie ma ruchów. Tylko plansze z hexworld.org i trmph.com umieszczają je w linku, po znaku #. Z innych stron pobierz partię jako SGF.
paste-damaged-link = Ten link jest uszkodzony: powinien kończyć się np. tak: #11,f6e7.
paste-moves-before-link = Link zawiera całą partię, więc nie może być przed nim ruchów.
paste-oblong = Plansza z linku ma wymiary { $width } na { $height }, a odczytuję tylko plansze Hex o równych bokach.
paste-bad-board = Nie da się użyć planszy z tego linku. { $why }
paste-other-game = To inna partia, na planszy { $board }.
paste-moves-round-record = Wklejony zapis to cała partia, więc nie może być ruchów przed nim ani po nim.
paste-mesh = Zapisu z własną planszą nie można wkleić. Prześlij go jako plik.
paste-side-line = { $cell } jest w nawiasie, jak wariant poboczny. Usuń ten wariant albo same nawiasy, jeśli został zagrany.
paste-bad-setup = Nie da się ustawić kamieni. { $why }
paste-bad-move = ruch { $number }: { $cause }
syntax-open-value = nawias „[” nie jest zamknięty.
syntax-open-tree = urywa się przed ostatnim „)”.
syntax-stray = oczekiwano właściwości, np. B[f3].
out-of-turn-after-swap = Po swap-sides ruch nadal ma W, a zapis daje go B.
no-mirror = Tylko klasyczny Hex ma swap-pieces. Na tej planszy zamiana to swap-sides.
record-damaged-at-start = Zapis jest uszkodzony w wierszu { $line }, przed pierwszym ruchem: { $cause }
record-damaged = Zapis jest uszkodzony w wierszu { $line }, po ruchu { $moves }: { $cause }
record-bad-first-setup = Nie da się postawić kamieni, które zapis ustawia przed pierwszym ruchem. { $cause }
record-bad-setup = Nie da się postawić kamieni, które zapis ustawia po ruchu { $moves }. { $cause }

cannot-use-mesh = Nie mogę użyć tej siatki. { $why }
mesh-recut =
    { $faces ->
        [one] Jedna ściana była podzielona innymi przekątnymi niż przeciwległa. Teraz jest podzielona tak samo.
        [few] { $faces } ściany były podzielone innymi przekątnymi niż przeciwległe. Teraz są podzielone tak samo.
       *[other] { $faces } ścian było podzielonych innymi przekątnymi niż przeciwległe. Teraz są podzielone tak samo.
    }
mesh-too-many-bytes = Plik jest za duży: limit to 1 MB.
mesh-too-many-cells = Siatka jest za duża: może mieć do { $limit } pól, czyli do { $vertices } wierzchołków.
mesh-no-faces = W pliku nie ma ścian. Wyeksportuj siatkę jako Wavefront OBJ.
mesh-bad-vertex = Wiersz { $line }: wierzchołek wymaga trzech skończonych liczb, np. „v 0.5 -1 0”.
mesh-bad-face = Wiersz { $line }: ściana wymaga co najmniej trzech numerów wierzchołków, np. „f 1 2 3”.
mesh-no-such-vertex = Wiersz { $line }: nie ma wierzchołka { $index }.
mesh-crossed-face = Wiersz { $line }: ściana dwa razy przechodzi przez wierzchołek { $vertex }.
mesh-collapsed = Siatka nie ma rozmiaru: każda ściana jest tylko punktem lub odcinkiem.
mesh-open = Siatka jest otwarta: krawędź od wierzchołka { $from } do { $to } ma ścianę tylko z jednej strony (wiersz { $line }). Wypełnij otwór.
mesh-branched = Siatka nie jest sferą: na krawędzi od wierzchołka { $from } do { $to } spotykają się więcej niż dwie ściany (wiersz { $line }). Usuń ściany wewnętrzne lub powtórzone.
mesh-pinched = Siatka nie jest sferą: dwa jej płaty stykają się w wierzchołku { $vertex }.
mesh-apart = Siatka nie jest sferą: składa się z kilku części i żadne krawędzie nie prowadzą od wierzchołka { $from } do { $to }. Wyeksportuj tylko jeden obiekt.
mesh-not-a-sphere = Siatka nie jest sferą: ma rączkę lub skręcenie. Wierzchołki ({ $vertices }) minus krawędzie ({ $edges }) plus ściany ({ $faces }) powinny dać 2.
mesh-no-antipode = Siatka nie jest symetryczna: wierzchołek { $vertex } nie ma punktu antypodycznego. Najbliższy jest wierzchołek { $nearest }, ale nie leży naprzeciw niego względem środka.
mesh-no-opposite-edge = Siatka nie jest symetryczna: krawędź od wierzchołka { $from } do { $to } (wiersz { $line }) nie ma krawędzi przeciwległej, od wierzchołka { $opposite_from } do { $opposite_to }. Podziel przeciwległe ściany tak samo.
mesh-no-opposite-face = Siatka nie jest symetryczna: ściana z wiersza { $line } nie ma ściany przeciwległej.
mesh-face-spans-antipodes = Siatka jest za rzadka: ściana z wiersza { $line } zawiera wierzchołek { $one } i antypodyczny do niego wierzchołek { $antipode }, a to jedno pole. Zagęść siatkę.
mesh-doubled-edge = Siatka jest za rzadka: wierzchołek { $vertex } sąsiaduje z wierzchołkiem { $one } i antypodycznym do niego wierzchołkiem { $antipode }, więc dwa pola stykałyby się dwa razy. Zagęść siatkę.
mesh-two-edges = Wierzchołek { $vertex } ma tylko dwie krawędzie, a pole musi mieć trzy boki. Usuń go razem z antypodycznym albo dodaj każdemu krawędź.
custom-board = Własna plansza { $hash }
goal-or-draw = Jeśli plansza zapełni się bez takiej pętli, jest remis.
