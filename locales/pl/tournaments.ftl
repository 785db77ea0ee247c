### Turnieje.

no-tournament = Na tym kanale nie ma turnieju. Organizator może go utworzyć: `/tournament create`.
tournament-over = Turniej { $name } już się skończył.
names-and-more = { $names } i jeszcze { $more }

organisers-only = To jest dla organizatorów: wymaga uprawnienia „Zarządzanie wydarzeniami” lub „Zarządzanie serwerem”.
tournament-needs-server = Turniej wymaga kanału na serwerze.
bad-tournament-name = Nazwa turnieju musi mieć od 1 do { $limit } drukowalnych znaków.
tournament-needs-clock = Turniej wymaga zegara, np. `3d` lub `10m+5s`. Inaczej jeden gracz mógłby wstrzymać wszystkich.
bad-rounds = `rounds` to liczba od 1 do { $limit }.
start-out-of-range = `start` musi wypadać w ciągu najbliższych { $limit } dni. Godzinę bez przesunięcia, takiego jak `+01:00`, traktuję jako UTC.
bad-start = Nie rozumiem czasu startu { $typed }. Wpisz, za ile ma być start, np. `2h` lub `3 days`, albo termin z przesunięciem względem UTC, np. `2030-01-31 18:00 +01:00`.
tournament-under-way = Na tym kanale trwa już turniej. Użyj innego kanału albo anuluj turniej: `/tournament cancel`.
tournament-open = Zapisy są otwarte. Jeśli też chcesz grać, naciśnij **Dołącz**. Turniej zaczniesz w dowolnej chwili przez `/tournament start`.
nothing-to-change = Podaj nowy `start`, liczbę rund w `rounds` albo jedno i drugie.
tournament-changed = Zmieniono turniej { $name } i zaproszenie do niego.
begun-already = Turniej { $name } już się zaczął.
too-few-players = Turniej { $name } wymaga co najmniej { $limit } graczy, a ma { $players }.
tournament-begins =
    { $players ->
        [one] Zaczyna się turniej { $name }, z udziałem { $players } gracza.
       *[other] Zaczyna się turniej { $name }, z udziałem { $players } graczy.
    }
not-an-entrant = Ten gracz nie bierze udziału w turnieju { $name }.
remove-early-question = Czy { $player } ma opuścić turniej { $name }? Powiadomię tę osobę o usunięciu na tym kanale. Będzie mogła dołączyć ponownie.
remove-question = Czy { $player } ma opuścić turniej { $name }? Powiadomię tę osobę o usunięciu na tym kanale. Przegra niedokończone partie i nie będzie mogła wrócić.
entrant-removed = Decyzją organizatora { $player } opuszcza turniej { $name }.
finish-needs-final = Przed finałem turnieju { $name } nie da się wskazać zwycięzcy. `/tournament cancel` kończy go bez zwycięzcy.
finish-needs-results = Turniej { $name } nie ma zakończonej rundy, która wskazałaby zwycięzcę. `/tournament cancel` kończy go bez zwycięzcy.
finish-rounds-question = Zakończyć teraz turniej { $name }? Liczą się tylko zakończone rundy. Trwające partie skończą się bez wpływu na ranking.
finish-games-question = Zakończyć teraz turniej { $name }? Liczą się tylko zakończone partie. Pozostałe skończą się bez wpływu na ranking.
finish-would-win =
    { $count ->
        [one] Wygra wtedy { $names }.
       *[other] Zwycięstwem podzielą się wtedy: { $names }.
    }
cancel-question = Anulować turniej { $name }? Niedokończone partie skończą się bez wpływu na ranking, a pozostałe zostaną bez zmian.
finish-instead = Aby zakończyć go ze zwycięzcą, użyj `/tournament finish`.
named-tournament-cancelled = Turniej { $name } został anulowany.

joined = Grasz w turnieju { $name }. Oznaczę cię, gdy zaczną się twoje partie.
joined-late = Grasz w turnieju { $name } od rundy { $round }, na razie bez punktów. Oznaczę cię, gdy zacznie się twoja partia.
joined-already = Już grasz w turnieju { $name }.
too-late-to-join = Turniej { $name } już się zaczął, więc za późno, by dołączyć.
half-over = Minęła już połowa turnieju { $name }, więc za późno, by dołączyć.
tournament-full = Turniej { $name } jest pełny: mieści do { $limit } graczy.
out-for-good = Po odejściu lub usunięciu z turnieju { $name } nie możesz do niego wrócić.
not-entered = Nie grasz w turnieju { $name }.
not-left-out = Nie pomijam cię w turnieju { $name }, więc nie musisz nic robić.
welcome-back = Witaj z powrotem. Od następnej rundy znów grasz w turnieju { $name }.
leave-question = Opuścić turniej { $name }? Przegrasz wszystkie niedokończone partie i nie będzie można wrócić.
left-tournament = Opuszczasz turniej { $name }.

format-both-colours = Turniej w grupach do ośmiu osób: z każdym w swojej grupie grasz dwa razy, raz każdym kolorem.
format-once = Turniej w grupach do ośmiu osób: z każdym w swojej grupie grasz raz.
format-by-rounds = Każda runda zaczyna się, gdy tylko skończy się poprzednia.
format-all-at-once = Wszystkie twoje partie zaczynają się naraz.
format-swiss =
    { $rounds ->
        [one] Turniej systemem szwajcarskim, { $rounds } runda: grasz jedną partię.
        [few] Turniej systemem szwajcarskim, { $rounds } rundy: w każdej grasz z kimś nowym, o wyniku zbliżonym do twojego.
       *[other] Turniej systemem szwajcarskim, { $rounds } rund: w każdej grasz z kimś nowym, o wyniku zbliżonym do twojego.
    }
open-until = Możesz dołączyć do końca rundy { $round }.
first-move-limit =
    { $minutes ->
        [one] Bądź w pobliżu: na pierwszy ruch w każdej partii masz { $minutes } minutę.
        [few] Bądź w pobliżu: na pierwszy ruch w każdej partii masz { $minutes } minuty.
       *[other] Bądź w pobliżu: na pierwszy ruch w każdej partii masz { $minutes } minut.
    }
games-each =
    { $games ->
        [one] Przy { $players } graczach każdy gra **{ $games } partię**.
        [few] Przy { $players } graczach każdy gra **{ $games } partie**.
       *[other] Przy { $players } graczach każdy gra **{ $games } partii**.
    }
games-at-most =
    { $games ->
        [one] Przy { $players } graczach każdy gra najwyżej **{ $games } partię**.
        [few] Przy { $players } graczach każdy gra najwyżej **{ $games } partie**.
       *[other] Przy { $players } graczach każdy gra najwyżej **{ $games } partii**.
    }
finalists-games =
    { $games ->
        [one] Zwycięzcy grup grają dalej, łącznie najwyżej { $games } partię.
        [few] Zwycięzcy grup grają dalej, łącznie najwyżej { $games } partie.
       *[other] Zwycięzcy grup grają dalej, łącznie najwyżej { $games } partii.
    }
takes-minutes =
    { $count ->
        [one] Potrwa mniej więcej **{ $count } minutę**.
        [few] Potrwa mniej więcej **{ $count } minuty**.
       *[other] Potrwa mniej więcej **{ $count } minut**.
    }
takes-hours =
    { $count ->
        [one] Potrwa mniej więcej **{ $count } godzinę**.
        [few] Potrwa mniej więcej **{ $count } godziny**.
       *[other] Potrwa mniej więcej **{ $count } godzin**.
    }
takes-days =
    { $count ->
        [one] Potrwa mniej więcej **{ $count } dzień**.
        [few] Potrwa mniej więcej **{ $count } dni**.
       *[other] Potrwa mniej więcej **{ $count } dni**.
    }
takes-weeks =
    { $count ->
        [one] Potrwa mniej więcej **{ $count } tydzień**.
        [few] Potrwa mniej więcej **{ $count } tygodnie**.
       *[other] Potrwa mniej więcej **{ $count } tygodni**.
    }
takes-months =
    { $count ->
        [one] Potrwa mniej więcej **{ $count } miesiąc**.
        [few] Potrwa mniej więcej **{ $count } miesiące**.
       *[other] Potrwa mniej więcej **{ $count } miesięcy**.
    }
suggest-rounds = To długo jak na jedno posiedzenie. Organizator może skrócić turniej: `/tournament change rounds:{ $rounds }`
begins-at = Zaczyna się { $when }.
begins-by-organiser = Turniej rozpocznie organizator.
nobody-joined = Nie ma jeszcze chętnych.
entrants =
    { $count ->
        [one] **{ $count } gracz:** { $names }
       *[other] **{ $count } graczy:** { $names }
    }

plan-changed = Plan się zmienił.
round-of-begins = Runda { $round } z { $rounds } zaczyna się { $when }.
has-bye = { $player }, w rundzie { $round } masz wolny los, bo liczba graczy jest nieparzysta. Nie grasz, ale dostajesz punkt.
left-out = { $player }, zabrakło twojego pierwszego ruchu, więc przegrywasz tę partię walkowerem. Pomijam cię w kolejnych rundach, dopóki nie naciśniesz **Wracam**.

tournament-starting = Turniej właśnie się zaczyna.
round-begins = Runda { $round } zaczyna się { $when }.
winners-go-through = Zwycięzca każdej grupy awansuje.
tables-explained = **Tabela** pokazuje wszystkie grupy ({ $count }), zaczynając od twojej.
standings = **Tabela**
final = **Finał**
group = **Grupa { $number }**
stage-and-group = **Etap { $stage }, grupa { $number }**
round-of = { $name } · runda { $round } z { $rounds }
after-round = { $name } · po rundzie { $round } z { $rounds }
games-left =
    { $left ->
        [one] { $name } · do końca { $left } partia
        [few] { $name } · do końca { $left } partie
       *[other] { $name } · do końca { $left } partii
    }
group-leader = { $heading } · { $name } ma { $points } pkt
row-of-leaver = { $scores } { $name } (poza turniejem)
row-of-absentee = { $scores } { $name } (nieobecność)
points-column = Pkt
buchholz-column = Bch
key-buchholz = `Bch` = punkty przeciwników, przy równych wynikach
key-bye = `+` = wolny los, za punkt
key-not-played = `–` = nierozegrana
key-not-counted = `–` = nierozegrana lub niezaliczona
goes-through = { $name } awansuje.

tournament-won = 🏆 { $winner } wygrywa turniej.
tournament-shared = 🏆 Wspólne zwycięstwo, przy równych punktach i wszystkich kryteriach pomocniczych: { $winners }.
finished-early = Turniej zakończono wcześniej decyzją organizatora.
out-of-pairings = Turniej skończył się po rundzie { $round }, bo nie dla wszystkich starczyło nowych przeciwników.
tie-head-to-head = Przy równej liczbie punktów rozstrzygnęły bezpośrednie partie.
tie-buchholz = Przy równej liczbie punktów rozstrzygnął Buchholz: suma punktów wszystkich przeciwników.
tie-sonneborn-berger = Przy równej liczbie punktów rozstrzygnął Sonneborn–Berger: suma punktów pokonanych przeciwników.
tie-seeding = Wyniki nie dały rozstrzygnięcia, więc zdecydował wyższy ranking na starcie, a w dalszej kolejności wcześniejsze zgłoszenie.
tournament-no-winner = Turniej nie ma zwycięzcy: ostatni gracze się wycofali albo żadna ich partia się nie odbyła.
tournament-too-few = Turniej został anulowany. Nie zebrano wymaganych { $limit } graczy.
tournament-cancelled = Turniej został anulowany.

button-join = Dołącz
button-leave = Opuść
button-im-back = Wracam
button-standings = Tabela
button-remove-entrant = Usuń
button-finish-now = Zakończ teraz
button-cancel-the-tournament = Anuluj turniej

command-tournament = Utwórz turniej, dołącz do niego i śledź wyniki
command-tournament-create = Zaproś ten kanał do turnieju
command-tournament-join = Dołącz do turnieju
command-tournament-standings = Pokaż tabelę turnieju
command-tournament-withdraw = Opuść turniej
command-tournament-change = Przesuń start lub ustaw liczbę rund
command-tournament-start = Zacznij turniej teraz
command-tournament-remove = Usuń gracza z turnieju
command-tournament-finish = Zakończ turniej teraz, ze zwycięzcą
command-tournament-cancel = Zakończ turniej bez zwycięzcy
option-tournaments-name = Nazwa turnieju
option-start = Kiedy zacznie się sam: 2h, 3 days albo 2030-01-31 18:00 +01:00
option-rounds = System szwajcarski: od 1 do 15 rund, po jednej partii. Na wieczór wystarczy około 5
option-entrant = Kogo usunąć
