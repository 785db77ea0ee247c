### Partia, od wyzwania do wyniku.

challenge-made = **Partia { $id }** · { $challenger } rzuca wyzwanie: { $game }. Przeciwnik: { $opponent }.
starts-from-setup = Partia zaczyna się od pokazanej pozycji. Ruch ma { $colour }.
to-play-after-pause = **Ruch ma { $colour }:** { $mover }, gdy skończy się pauza.
to-play = **Ruch ma { $colour }:** { $mover }.
to-play-by = **Ruch ma { $colour }:** { $mover }, czas mija { $due }.
swap-tip = Jeśli ten pierwszy kamień wygląda na mocny, **Zamiana** pozwala go przejąć.
won-by-loop = 🏆 { $winner } wygrywa jako { $colour }: **{ $kind }**. { $why }
won = 🏆 { $winner } wygrywa jako { $colour }, łańcuchem od boku do boku.
drawn = **Remis:** plansza jest pełna i nikt nie ma pętli globalnej.
won-by-resignation = 🏆 { $winner } wygrywa jako { $colour }: { $loser } poddaje partię.
won-by-forfeit = { $winner } wygrywa walkowerem, bez wpływu na ranking: { $loser } nie wykonuje żadnego ruchu.
won-on-time = 🏆 { $winner } wygrywa jako { $colour }: { $loser } przekracza czas.
aborted = { $player } przerywa partię, więc nie liczy się ona do rankingu.
cancelled-silent = Partia anulowana, bez wpływu na ranking: przez { $days } dni nie było ruchu.
cancelled-unplayed = Partia anulowana, bez wpływu na ranking: czas minął, zanim obie strony wykonały ruch.
called-off = Partia odwołana przez obie strony, więc nie liczy się do rankingu.
cancelled-by-manager = Partia anulowana przez administratora serwera, bez wpływu na ranking.
cancelled-both-left = Partia anulowana, bez wpływu na ranking: obie strony opuściły turniej.
cancelled-channel-deleted = Partia anulowana, bez wpływu na ranking: usunięto jej kanał.
cancelled-untold = Partia anulowana, bez wpływu na ranking: nie udało mi się tu napisać do osoby, która miała ruch.
challenge-declined = { $opponent } odrzuca wyzwanie (od: { $challenger }).
challenge-withdrawn = { $challenger } wycofuje wyzwanie.
challenge-expired = Wyzwanie (od: { $challenger }) wygasło.
starts-after =
    { $moves ->
        [one] Partia zaczyna się po 1 ruchu. Ruch ma { $colour }.
       *[other] Partia zaczyna się po { $moves } ruchach. Ruch ma { $colour }.
    }
red-has-the-edge = Zaczyna Czerwony, a bez zamiany to przewaga.
red-is-chosen = Zaczyna Czerwony, a bez zamiany to przewaga. Wybrano kolor, więc partia jest nierankingowa.
term-colour = { $challenger } gra jako { $colour }
term-random-colours = Kolory losowe
term-turns-at-red = Czerwonymi gracie na przemian
term-swap = z zamianą
term-no-swap = bez zamiany
term-expiry = wygasa { $when }

brief-swap = { $number }. zamiana
brief-challenge = { $player } rzuca wyzwanie: { $game }. Przeciwnik: { $other }.
brief-start = { $player } i { $other } zaczynają.
brief-reminder = Przypomnienie o ruchu.
brief-game = Partia { $id } · { $words }
paused = { $player } i { $other } robią pauzę, najwyżej na { $days } dni. Każda ze stron może wznowić grę.
looked-at-hint = { $player } korzysta z podpowiedzi.
remark-in-game = **Partia { $id }** · { $words }
tournament-game-on = Twoja partia turniejowa się zaczęła.
game-on = Partia się zaczęła.
swapped = { $mover } wybiera **zamianę** i przejmuje kolor czerwony razem z pierwszym kamieniem. Zamiana wyrównuje szanse: jeśli pierwszy ruch jest za dobry, przejmuje go drugi gracz. Żaden kamień nie zmienia miejsca, a { $other } gra dalej jako Niebieski.
bot-swapped = Wybieram **zamianę**: twój pierwszy kamień jest tak dobry, że go przejmuję, bo drugi gracz ma do tego prawo. Teraz ja gram czerwonymi, **ty grasz niebieskimi** i masz ruch.
played-after-hint = { $mover } gra **{ $cell }**, po podpowiedzi.
played = { $mover } gra **{ $cell }**.
undone-one = Cofnięto ostatni ruch.
undone-two = Cofnięto dwa ostatnie ruchy.
clock-changed = Nowe ustawienie zegara: { $clock }.
resumed = Koniec pauzy.
was-away = Przez jakiś czas mnie nie było, ale nic nie tracisz na zegarze. Ruch wysłany pod moją nieobecność wykonaj ponownie.
undo-withdrawn = { $player } wycofuje prośbę o cofnięcie ruchu.
pause-withdrawn = { $player } wycofuje prośbę o pauzę.
call-off-withdrawn = { $player } wycofuje prośbę o odwołanie partii.
call-off-declined = { $player } odrzuca prośbę o odwołanie partii.
undo-declined = { $player } odrzuca prośbę o cofnięcie ruchu.
pause-declined = { $player } odrzuca prośbę o pauzę.
reminder-to-lose = ⏰ Jeśli nie wykonasz ruchu, { $when } przegrasz na czas.
reminder-to-cancel = ⏰ Jeśli nie wykonasz ruchu, { $when } ta partia zostanie anulowana.

nothing-to-answer = Na tym kanale żadne wyzwanie ani prośba nie czeka na twoją odpowiedź.
nothing-to-withdraw = Nie masz na tym kanale otwartego wyzwania ani prośby.
no-game-going = Nie masz na tym kanale trwającej partii. `/challenge` zaczyna nową, a `/games` pokazuje twoje.
no-game-here = Na tym kanale nie ma jeszcze partii. `/challenge` zaczyna nową.
no-game-ended = Na tym kanale nie zakończyła się jeszcze żadna partia.
game-is-in = Partia { $id } jest na kanale { $channel }.
others-in-private = Pozostałe twoje partie pokaże prywatnie `/games`.
no-game-going-but = Nie masz na tym kanale trwającej partii. { $links }
game-elsewhere-private = Partia { $id } toczy się na innym kanale. `/games` poda ci link prywatnie.
game-elsewhere = Partia { $id } toczy się na kanale { $channel }. Użyj komendy tam.
no-such-game = Nie znajduję tu partii { $id }. `/games` pokazuje twoje partie.

page-is-off = Plansze nie otwierają się tu już w przeglądarce. Tę pokaże `/board`.
players-link =
    { $link }
    Kto ma ten link, może wykonywać za ciebie ruchy w partii { $game }, więc nikomu go nie dawaj. Wygasa { $expiry }.
spectators-link =
    { $link }
    Ten link pozwala oglądać partię { $game }. Wygasa { $expiry }.
only-players-share = Tylko gracze partii { $id } decydują, kto ją widzi.
share-needs-server = Udostępnić można tylko partię na serwerze. `/export` da ci jej zapis.
shared = { $player } udostępnia partię { $id }. Każdy na tym serwerze zobaczy ją przez `/board game:{ $id }`.
unshared = { $player } kończy udostępnianie partii { $id }: znów widać ją tylko na jej kanale.

text-withheld = Pomijam tę wiadomość, bo Discord ukrył przede mną jej treść. Zacznij od oznaczenia mnie (**aplikacji**, a nie roli o tej samej nazwie) albo użyj `/move`.
no-move-several = Nie wykonuję ruchu, bo podano więcej niż jedno pole.
no-move-question = Nie wykonuję ruchu, bo to wygląda na pytanie. Aby zagrać, wyślij samą nazwę pola.
no-move-stray = Nie wykonuję ruchu, bo nie wiem, co znaczy { $word }. Aby zagrać, wyślij samą nazwę pola. Resztę znajdziesz w `/help`.
no-move-yet = Ruch nie jest jeszcze wykonany. Aby zagrać, naciśnij przycisk albo wyślij samą nazwę pola.
still-your-move = W partii { $id } nadal jest twój ruch.
moved-on = Partia poszła już dalej, więc niczego nie zmieniam. Teraz wygląda tak.
not-a-player = Nie grasz w partii { $id }. Własną zaczniesz przez `/challenge`.
no-edits =
    { $why }
    Ruch nie został wykonany. Nie czytam edycji, więc wyślij nową wiadomość.
choose-a-cell = **Partia { $id }** · Grasz jako { $colour }. Wybierz pole. Zobaczysz ruch, zanim zostanie wykonany.
not-played-yet = Ruch **{ $name }** nie jest jeszcze wykonany.
move-form-title = Partia { $id }: ruch ma { $colour }
move-form-label = Pole
move-form-example = Nazwa pola, np. { $example }

busy = Mam teraz za dużo pracy, więc nic się nie zmieniło. Spróbuj ponownie za chwilę.
outdated = Nie rozpoznaję już tego przycisku lub komendy, więc niczego nie zmieniam. `/board` pokaże twoją partię z nowymi przyciskami, a `/help` listę komend.
not-started = Ta partia się nie zaczęła: wyzwanie wciąż czeka na `/accept`.
challenge-closed = To wyzwanie jest już nieaktualne. `/challenge` tworzy nowe.
game-over = Ta partia już się skończyła.
not-your-turn = To nie twoja kolej: ruch ma { $colour }.
swap-is-off = W tej partii uzgodniono grę bez zamiany.
not-your-swap = Zamianę może wybrać tylko drugi gracz i tylko zamiast drugiego ruchu.
your-own-proposal = Na to odpowiada przeciwnik. `/game withdraw` wycofuje propozycję.
not-your-proposal = Wycofać propozycję może tylko jej autor. Możesz ją odrzucić: `/decline`.
nothing-proposed = Ta partia już się zaczęła i nie ma w niej otwartej prośby.
request-pending = W tej partii jest już otwarta prośba. Najpierw odpowiedz na nią albo ją wycofaj.
asked-enough = Limit próśb od ostatniego ruchu ({ $limit }) jest już wyczerpany.
nothing-to-undo = Nie masz ruchu, który można cofnąć.
no-clock-to-pause = Ta partia nie ma zegara, więc nie ma czego zatrzymać.
is-paused = W tej partii trwa pauza. `/game resume` znów uruchamia zegar.
not-paused = W tej partii nie ma pauzy.
too-late-to-abort = Obie strony wykonały już ruch, więc za późno na przerwanie partii. Możesz ją poddać (`/resign`) albo poprosić o odwołanie (`/game call-off`).
in-tournament = Na partię turniejową czekają inni, więc nie można jej przerwać, wstrzymać ani odwołać. Możesz ją poddać: `/resign`.
hint-in-rated-game = Podpowiedzi są tylko w partiach nierankingowych, a ta jest rankingowa.
bad-clock = Nie rozumiem tego ustawienia zegara. Wpisz `3d` (3 dni na ruch), `10m+5s` (10 minut i dodatkowe 5 sekund za każdy ruch) albo `none`. Czas może wynosić od { $min_minutes } minut do { $max_days } dni.
cell-taken = Pole { $cell } zajmuje już { $player }.
off-board = Tego pola nie ma na tej planszy.
already-over = Partia już się skończyła.
no-swap-in = W grze { $variant } nie ma zamiany.
no-swap-now = Zamianę może wybrać tylko drugi gracz, zaraz po pierwszym ruchu.

channel-not-allowed = Na tym kanale nie można zaczynać partii. Spróbuj tutaj: { $others }.
too-many-games = Twój limit partii i wyzwań ({ $limit }) jest wyczerpany. Najpierw zakończ partię albo wycofaj wyzwanie.
too-many-challenges = Twój limit wyzwań dla tej osoby ({ $limit }) jest wyczerpany: liczą się otwarte oraz te z ostatniej doby, z których nic nie wyszło. Ta osoba nadal może któreś przyjąć albo wyzwać ciebie.
too-many-open-challenges = Twój limit wyzwań bez wskazanego przeciwnika ({ $limit }) jest wyczerpany: liczą się otwarte oraz te z ostatniej doby, z których nic nie wyszło. Nadal możesz wskazać przeciwnika.
someone-elses-challenge = To wyzwanie należy do kogoś innego. Własne rzucisz przez `/challenge`.
kb-has-no-swap = W Hex KB nie ma zamiany: autor gry nie pozwala zmieniać zasad.
other-bot = To inny bot, który nie umie grać. Wskaż człowieka albo mnie.
not-yourself = Nie możesz grać ze sobą. Wskaż inną osobę albo nie wskazuj nikogo, a wyzwanie będzie mógł przyjąć każdy.
person-needs-server = Aby zagrać z człowiekiem, rzuć wyzwanie tam, gdzie rozmawiacie: na kanale serwera albo w waszej rozmowie prywatnej, jeśli masz mnie na swoim koncie. Tutaj samo `/challenge` zaczyna partię ze mną.
level-needs-bot = `level` dotyczy partii ze mną. Pomiń tę opcję albo przeciwnika.
board-or-level = { $why } Aby zagrać ze mną, dodaj poziom od 1 do 12, np. `level 3`.
from-needs-record = `from` liczy ruchy zapisu z opcji `record`, a zapisu nie podano.
record-on-other-board = To zapis partii na innej planszy. Pomiń `board`.
record-decided = Ta partia jest już rozstrzygnięta. Aby zacząć od wcześniejszego ruchu, dodaj `from` z liczbą mniejszą niż { $length }.
not-over = Partia { $id } się nie skończyła albo w ogóle się nie odbyła.
rematch-offered = Rewanż już zaproponowano: to partia { $id }. `/challenge` tworzy kolejną.
opponent-deleted = Druga osoba usunęła swoje dane. `/challenge` zaczyna nową partię.

the-bot = Crosscap ({ $level })
anyone = ktokolwiek
former-player = były gracz
game-on-board = { $variant } na planszy `{ $board }`
header-before-first-move = **Partia { $id }** · { $game } · przed 1. ruchem
header-at-move = **Partia { $id }** · { $game } · ruch { $moves }
header-players =
    { $title }
    🔴 Czerwony: { $red } · 🔵 Niebieski: { $blue }
near-miss-path = { $colour } połączył swoje boki, ale ścieżką Möbiusa: do wygranej potrzebuje jeszcze pętli Möbiusa.
near-miss-loop = { $colour } ma pętlę Möbiusa, ale do wygranej potrzebuje jeszcze ścieżki między swoimi bokami.
term-rated = rankingowa
term-unrated = nierankingowa
game-has-only =
    { $count ->
        [one] Ta partia ma tylko { $count } ruch.
        [few] Ta partia ma tylko { $count } ruchy.
       *[other] Ta partia ma tylko { $count } ruchów.
    }
outcome-resigned = { $colour } poddał partię
outcome-forfeited = { $colour } oddał walkowerem
outcome-out-of-time = { $colour } przekroczył czas
outcome-cancelled = Anulowana
level = Poziom { $number }

which-game = Która partia? Dodaj jej numer, np. `game:{ $id }`.
which-game-or-press = Która partia? Naciśnij przycisk albo dodaj jej numer, np. `game:{ $id }`.
and-more = …i jeszcze { $hidden }.
list-against = przeciwnik: { $other }
list-players = { $player } kontra { $other }
list-game = Partia { $id } · `{ $board }` · { $players } · { $state }
state-answer-and-move = czeka na twoją odpowiedź i ruch
state-answer = czeka na twoją odpowiedź
state-unaccepted = czeka na przyjęcie
state-paused = pauza
state-your-move = twój ruch
state-their-move = ruch przeciwnika
state-at-move = ruch { $moves }
state-over = zakończona
your-games = **Twoje partie**
games-out-of-reach = **Twoje partie tam, gdzie nie mogę pisać.** Otwórz link, aby grać
open-challenges = **Otwarte wyzwania na tym kanale**
under-way = **Trwające partie na tym kanale**
games-elsewhere = Masz partie na innych kanałach. `/games` pokaże je prywatnie.
no-games-to-list = Nie masz tu trwającej partii i nikt nie gra na tym kanale. `/challenge` zaczyna nową.
state-due = **{ $state }**, czas mija { $deadline }

game-menu = **Partia { $id }** · Co chcesz zrobić?
question-for-other = To pytanie było do drugiego gracza.
resign-question = Poddać partię { $id }? Wtedy { $player } przegrywa, a { $winner } wygrywa. Aby grać dalej, zignoruj to pytanie.
cancelled-unreadable = **Partia { $id }** · Anulowana, bez wpływu na ranking: nie mogę jej już odczytać.
asks-pause = { $player } prosi o pauzę. { $other }, zgadzasz się?
asks-call-off = { $player } prosi o odwołanie partii, bez wpływu na ranking. { $other }, zgadzasz się?
asks-undo-one = { $player } prosi o cofnięcie ostatniego ruchu. { $other }, zgadzasz się?
asks-undo-two = { $player } prosi o cofnięcie dwóch ostatnich ruchów. { $other }, zgadzasz się?

plan-live-clock = W partii z zegarem do gry na żywo nie można planować odpowiedzi.
plan-against-bot = Odpowiadam od razu, więc nie trzeba planować na czas oczekiwania.
plan-not-found = Żaden twój plan nie zaczyna się od { $moves }, więc żadnego nie usuwam. `/plan` pokazuje ich listę.
plan-lacks-reply-on-turn = Teraz twoja kolej, więc plan to twój zamierzony ruch, ruch przeciwnika i twoja odpowiedź, np. `b2 c2 d1`. Musi kończyć się twoim ruchem.
plan-lacks-reply = Plan to ruch przeciwnika, twoja odpowiedź i tak dalej, np. `b2 c2`. Musi kończyć się twoim ruchem.
plan-other-game = Plan to ruchy obu graczy na zmianę, po ostatnim ruchu partii.
plan-too-long = Plan może sięgać do { $limit } ruchów naprzód.
plan-too-many = W jednej partii możesz mieć do { $limit } planów. `/plan clear` zwalnia miejsce.
no-plans = Nie masz planów. `/plan b2 c2` od razu odpowie na b2 ruchem c2, gdy cię nie będzie.
your-plans =
    {""}**Twoje plany**, widoczne tylko dla ciebie:
    { $lines }
    Każdy inny ruch je kasuje, tak samo jak cofnięcie ruchu.
plan-first-step = jeśli { $theirs }, to **{ $reply }**
plan-next-step = potem jeśli { $theirs }, to **{ $reply }**
plan-own-step = po **{ $cell }**

no-clock = bez zegara
clock-a-move = { $time } na ruch
clock-for-the-game = { $time } na partię
clock-with-increment = { $time } plus { $increment } za ruch
days =
    { $count ->
        [one] { $count } dzień
        [few] { $count } dni
       *[other] { $count } dni
    }
hours =
    { $count ->
        [one] { $count } godzina
        [few] { $count } godziny
       *[other] { $count } godzin
    }
minutes =
    { $count ->
        [one] { $count } minuta
        [few] { $count } minuty
       *[other] { $count } minut
    }
seconds =
    { $count ->
        [one] { $count } sekunda
        [few] { $count } sekundy
       *[other] { $count } sekund
    }
