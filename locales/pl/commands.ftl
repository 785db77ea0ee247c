### Komendy i to, co może się z nimi nie udać.

file-too-large = Ten plik przekracza limit 1 MB.
unknown-command = Nie znam komendy { $word }. Aby wykonać ruch, podaj pole, np. `b2`. Resztę znajdziesz w `/help`.
group-needs-word = `{ $group }` wymaga jeszcze jednego słowa: { $members }.
one-person-only = W komendzie { $command } opcja { $role } to jedna osoba, a podano więcej.
stray-word = Nie wiem, co tu znaczy { $word }. Składnia: { $usage }.
commit-unconfirmed = Podczas zapisu zerwało się połączenie z bazą danych, więc nie wiem, czy zapis się udał. Sprawdź za minutę przez `/board` lub `/games`. Ten sam ruch możesz bezpiecznie wysłać ponownie.
apology = Przepraszam, coś poszło nie tak po mojej stronie. Twoje partie są bezpieczne: `/board` pokazuje stan partii. Spróbuj ponownie za chwilę.
missing-option = Brakuje opcji `{ $option }`. { $about }.
slash-only = To działa tylko jako komenda z ukośnikiem, bo na nią mogę odpowiedzieć prywatnie.
managers-only = To jest dla administratorów serwera: wymaga uprawnienia „Zarządzanie serwerem”.
done-see-game = Gotowe. Zobacz partię { $id } na kanale { $channel }.
done-in-thread = Partia { $id } dostaje własny wątek. Oznaczę cię tam.
too-much-work = To dla mnie dużo pracy w krótkim czasie. Spróbuj ponownie za { $wait } s; ruchów nigdy nie wstrzymuję.
clocks-stand-still = Nie mam teraz połączenia z serwerem tej partii, więc zegary stoją. Spróbuj ponownie za chwilę.
page-of = { $title } · strona { $page } z { $pages }
takes-a-person = `{ $name }` nie może mieć wartości { $echo }. Oznacz osobę z listy, którą otwiera `@`.
takes-a-flag = `{ $name }` nie może mieć wartości { $echo }. Wpisz `yes` lub `no`.
takes-a-number = `{ $name }` nie może mieć wartości { $echo }. Wpisz liczbę, np. `5`.
takes-a-level = `{ $name }` nie może mieć wartości { $echo }. Wpisz liczbę od 1 do 12.
takes-a-game = `{ $name }` nie może mieć wartości { $echo }. Wpisz numer partii, np. `12`.
takes-a-channel = `{ $name }` nie może mieć wartości { $echo }. Podaj kanał.
takes-a-choice = `{ $name }` nie może mieć wartości { $echo }. Wpisz { $choices }.
local-player = Gracz { $number }
suggested-own-board = { $name } · plansza tego serwera
suggested-board =
    { $cells ->
        [one] { $id } · { $title } · { $cells } pole
        [few] { $id } · { $title } · { $cells } pola
       *[other] { $id } · { $title } · { $cells } pól
    }
typed-nothing = (nic)
either = { $others } lub { $last }
as-a-sentence = { $words }.
language-name = Polski

not-in-server = Ten serwer ma moje komendy, ale nie mnie, więc nie mogę wysyłać przypomnień ani ogłoszeń. Administrator może mnie dodać: { $link }
only-a-guest = Jestem tu tylko gościem i mogę jedynie odpowiadać. Zegary, rankingi, wątki, turnieje i ustawienia wymagają więc serwera, do którego mnie dodano: { $link }
answers-are-hidden = ⚠️ **Druga osoba tego nie widzi.** Na tym kanale Discord pokazuje moje odpowiedzi tylko tobie. Zagrajcie w wiadomości prywatnej albo poproś administratora, by włączył „Używanie zewnętrznych aplikacji” lub mnie dodał: { $link }
not-in-private-thread = Nie ma mnie w tym prywatnym wątku, więc nie mogę wysyłać przypomnień ani ogłoszeń. Aby mnie wpuścić, oznacz mnie tutaj.
lacks-permission = Bez uprawnienia **{ $permission }** nie mogę wysyłać przypomnień ani ogłoszeń na kanale { $channel }.
changed-nothing = Niczego nie zmieniam. { $why }
game-damaged = Partia { $id } jest uszkodzona: { $why }. `cancel #{ $id }` usuwa ją z list.
thread-needs-send = Wątki wymagają uprawnienia „Wysyłanie wiadomości w wątkach”.
played-above = Nie udało się użyć wątku, więc partia toczy się tutaj. { $why }
file-lost = Nie udało się pobrać tego pliku z Discorda. Załącz go ponownie.
not-an-attachment = Czytam tylko pliki załączone na Discordzie.
doctor-test = To test polecenia `crosscap doctor`, które zaraz go usunie.
form-too-slow = Formularz otwierał się za długo. Naciśnij ponownie albo użyj `/move`.
thread-name = Partia { $id } · { $variant }
permission-send-in-threads = Wysyłanie wiadomości w wątkach
permission-send = Wysyłanie wiadomości
permission-view = Wyświetlanie kanału
board-follows = Gotowe. Plansza pojawi się na kanale.
already-done = To już zrobione.
upload-failed = ⚠️ Nie udało się przesłać obrazka lub pliku na Discorda. Poproś ponownie za chwilę.
no-files-permission = Aby wysyłać tu obrazki i pliki, potrzebuję uprawnienia **Załączanie plików**.
no-files-limited = Discord ograniczył przesyłanie na tym serwerze, więc nie mogę wysyłać obrazków ani plików.
no-files-filtered = Filtr treści Discorda zatrzymał mój obrazek lub plik.
thread-wrong-channel = Ten rodzaj kanału nie ma wątków.
thread-needs-create = Wątki wymagają uprawnienia „Tworzenie wątków publicznych”.
thread-too-many = Ten serwer ma już tyle otwartych wątków, na ile pozwala Discord.
thread-refused = Discord odmówił.

cannot-read-file = Nie mogę odczytać pliku { $file }: { $why }.
form-question = { $label }? { $example }.
terminal-has-no-threads = W terminalu nie ma wątków.
welcome =
    Crosscap w terminalu. Po `quit` partie zostają zachowane.
      challenge bot        gra z komputerem; możesz dodać planszę: `challenge bot klein`
      challenge, accept    dwie osoby przy tej klawiaturze
      f3                   stawia kamień; sama liczba naciska [przycisk]
      help, rules          więcej informacji
file-saved = Zapisano { $path }
file-not-saved = Nie udało się zapisać { $path }: { $why }
channel-numbered = kanał { $number }
in-seconds = za { $seconds } s
in-minutes =
    { $minutes ->
        [one] za { $minutes } minutę
        [few] za { $minutes } minuty
       *[other] za { $minutes } minut
    }
in-hours =
    { $hours ->
        [one] za { $hours } godzinę
        [few] za { $hours } godziny
       *[other] za { $hours } godzin
    }
in-days =
    { $days ->
        [one] za { $days } dzień
        [few] za { $days } dni
       *[other] za { $days } dni
    }

command-games = Pokaż swoje partie i te, do których można dołączyć lub je oglądać
command-help = Jak zagrać pierwszą partię
command-accept = Przyjmij wyzwanie lub prośbę
command-decline = Odrzuć wyzwanie lub prośbę
command-game-withdraw = Wycofaj swoje wyzwanie lub prośbę
command-challenge = Zacznij partię ze znajomym lub ze mną
command-game-rematch = Zagraj ponownie, odwrotnymi kolorami
command-me-reminders = Włącz lub wyłącz przypomnienia
command-me-confirm = Zobacz wpisany ruch na planszy, zanim zostanie wykonany
command-analyse = Przeanalizuj prywatnie partię lub pozycję
command-plan = Wybierz swoje odpowiedzi z góry
command-move = Postaw kamień
command-swap = Przejmij kolor czerwony zamiast wykonywać drugi ruch
command-leaderboard = Najlepsi gracze tego serwera
command-profile = Rankingi i wyniki gracza
command-settings-hide-player = Usuń gracza z listy rankingowej
command-settings-add-board = Dodaj własną planszę
command-settings-remove-board = Usuń planszę; partie na niej toczą się dalej
command-export = Pobierz zapis partii jako SGF
command-game-moves = Pokaż listę ruchów
command-game-undo = Poproś o cofnięcie swojego ostatniego ruchu
command-game-pause = Poproś o zatrzymanie zegara
command-game-resume = Uruchom zegar ponownie
command-game-call-off = Poproś o odwołanie partii, bez wyniku
command-game = Cofanie, pauza, przerwanie, rewanż i inne
command-me = Twoje ustawienia i dane
command-settings = Ustawienia tego serwera
command-me-delete = Usuń swoje dane
command-board = Pokaż planszę lub jej inny widok
command-replay = Pokaż partię jako animację
command-game-why = Zobacz, dlaczego zwycięska pętla wygrywa
command-hint = Zobacz najlepsze pola z wyjaśnieniem, w partii nierankingowej
command-rules = Zobacz na obrazkach, jak wygrać
command-learn = Naucz się gry w praktyce, ruch po ruchu
command-settings-show = Pokaż ustawienia
command-settings-defaults = Ustaw domyślną planszę, zegar i wątki
command-settings-old-boards = Co zrobić z planszą, gdy pojawi się nowsza
command-settings-language = Wybierz język partii i turniejów
command-settings-channel = Wybierz kanały, na których wolno grać
command-settings-all-channels = Zezwól na grę na wszystkich kanałach
command-game-share = Udostępnij zakończoną partię całemu serwerowi
command-game-review = Zobacz błędy w zakończonej partii i spróbuj je poprawić
command-resign = Poddaj partię
command-game-abort = Przerwij partię, zanim obie strony wykonają ruch
command-game-cancel = Dla administratorów: anuluj partię, która utknęła, bez wpływu na ranking
command-try = Zobacz ruchy na planszy, zanim je wykonasz
command-settings-daily-puzzle = Włącz codzienne zadanie
command-puzzle = Znajdź wygrywający ruch
command-answer = Postaw kamień w swoim zadaniu

option-topic = Nazwa komendy albo słowo commands lub boards
option-opponent = Z kim chcesz grać. Pomiń, aby wyzwanie mógł przyjąć każdy
option-colour = Twój kolor. Zaczyna Czerwony. Bez zamiany wybór koloru czyni partię nierankingową
option-swap = Czy drugi gracz może przejąć pierwszy ruch
option-level = Zagraj ze mną na poziomie od 1 do 12
option-rated = Czy partia liczy się do rankingu
option-thread = Czy partia dostaje własny wątek
option-record = Plik SGF z pozycją początkową; partia będzie nierankingowa
option-from = Zacznij po tylu ruchach z zapisu
option-wanted = Tak, aby włączyć; nie, aby wyłączyć
option-moves = Ruchy do dodania, np. b2 c2 d1, albo link z hexworld lub trmph
option-analysis-record = Plik SGF do otwarcia
option-plans-moves = Ruch przeciwnika, twoja odpowiedź itd.: f7 g8 e6 d5. Pomiń, aby zobaczyć swoje plany
option-cell = Nazwa pustego pola, np. b2
option-game = Każda gra ma osobny ranking
option-player = Czyj profil, jeśli nie twój
option-ratings-ranked = Nazwa gracza na liście rankingowej
option-own-board = Nazwa planszy
option-new-board = Nazwa planszy, której będą używać gracze
option-file = Siatka OBJ sfery o symetrii antypodycznej
option-move = Pokaż planszę po tym ruchu
option-centre = Przerysuj planszę wokół tego pola, aby zajrzeć za szew
option-view = Inny widok planszy
option-threads = Czy każda partia dostaje własny wątek
option-channel = Kanał, razem z jego wątkami
option-allowed = Czy można tam zaczynać nowe partie
option-choice = Zwinąć do jednej linii, usunąć czy zachować
option-shown = Wybierz „nie”, aby partia znów była widoczna tylko na swoim kanale
option-trial-moves = Pola za obu graczy na zmianę, np. b2 c2 d1
option-post = Czy codziennie publikować zadanie
option-daily-puzzle-channel = Gdzie, jeśli nie na tym kanale
option-theme = Co chcesz ćwiczyć
option-puzzle-id = Identyfikator zadania, które chcesz otworzyć
option-course = Której gry chcesz się nauczyć
option-line-move = Zacznij po tym ruchu partii lub zapisu
option-option-game = Która partia, jeśli jest ich kilka
option-board = Która plansza, np. icosa lub klein-12
option-clock = Czas na ruch (3d, 10m), na partię z dodatkiem za ruch (10m+5s) albo none
option-language = Jeden język dla całego serwera albo auto

choice-red = czerwony
choice-blue = niebieski
choice-random = losowo
choice-beginner = początkujący
choice-casual = amator
choice-strong = mocny
choice-expert = ekspert
choice-shrink = zwiń
choice-delete = usuń
choice-keep = zachowaj
choice-flat = płaski
choice-globe = globus
choice-turning-globe = obracający się globus
choice-bottle = butelka
choice-replay = powtórka
choice-cut = rozcięcie
choice-tighten = naciąganie
choice-no-draws = bez remisów
choice-across-the-seam = przez szew
choice-make-a-bridge = zbuduj most
choice-two-threats = dwie groźby
choice-save-the-bridge = obroń most
choice-block-the-loop = zablokuj pętlę
choice-block-the-path = zablokuj ścieżkę
choice-mobius-pair = para Möbiusa
choice-global-loop = pętla globalna
choice-simple = zwykła ścieżka
choice-cylinder = ścieżka walcowa
choice-mobius = ścieżka i pętla Möbiusa
choice-double-mobius = podwójna ścieżka Möbiusa
