### Los comandos y sus posibles errores.

file-too-large = Ese archivo supera el límite de 1 MB.
unknown-command = No conozco el comando { $word }. Para jugar, escribe una casilla, como `b2`. Lo demás está en `/help`.
group-needs-word = A `{ $group }` le falta una palabra: { $members }.
one-person-only = El comando { $command } admite una sola persona en { $role }, y nombraste a varias.
stray-word = No sé qué significa { $word } aquí. Se escribe así: { $usage }.
commit-unconfirmed = Perdí la conexión con mi base de datos al guardar eso, y no sé si quedó guardado. Compruébalo en un minuto con `/board` o `/games`. Puedes enviar la misma jugada otra vez sin riesgo.
apology = Lo siento, tuve un fallo. Tus partidas están a salvo: `/board` muestra cómo va cada una. Inténtalo de nuevo en un momento.
missing-option = Falta `{ $option }`. { $about }.
slash-only = Eso solo funciona como comando de barra diagonal, porque así puedo responder en privado.
managers-only = Eso es para administradores: hace falta el permiso Gestionar servidor.
done-see-game = Listo. Mira la partida { $id } en { $channel }.
done-in-thread = La partida { $id } tendrá su propio hilo. Te avisaré allí.
too-much-work = Es mucho trabajo para mí en poco tiempo. Inténtalo de nuevo en { $wait } s; las jugadas nunca tienen que esperar.
clocks-stand-still = Ahora no tengo conexión con el servidor de esta partida, así que los relojes están parados. Inténtalo de nuevo en un rato.
page-of = { $title } · página { $page } de { $pages }
takes-a-person = `{ $name }` no admite { $echo }. Usa una mención, elegida de la lista que se abre con `@`.
takes-a-flag = `{ $name }` no admite { $echo }. Usa `yes` (sí) o `no`.
takes-a-number = `{ $name }` no admite { $echo }. Usa un número, como `5`.
takes-a-level = `{ $name }` no admite { $echo }. Usa un número del 1 al 12.
takes-a-game = `{ $name }` no admite { $echo }. Usa el número de una partida, como `12`.
takes-a-channel = `{ $name }` no admite { $echo }. Indica un canal.
takes-a-choice = `{ $name }` no admite { $echo }. Usa { $choices }.
local-player = Jugador { $number }
suggested-own-board = { $name } · propio de este servidor
suggested-board = { $id } · { $title } · { $cells } casillas
typed-nothing = un texto vacío
either = { $others } o { $last }
as-a-sentence = { $words }.
language-name = Español

not-in-server = Este servidor tiene mis comandos, pero yo no estoy en él, así que no puedo publicar recordatorios ni anuncios. Un administrador puede añadirme: { $link }
only-a-guest = Aquí solo estoy de visita y no puedo publicar por mi cuenta. Los relojes, las puntuaciones, los hilos, los torneos y los ajustes necesitan un servidor que me haya añadido: { $link }
answers-are-hidden = ⚠️ **La otra persona no puede ver esto.** En este canal, Discord solo te muestra mis respuestas a ti. Juega por mensaje directo, o pide a un administrador que permita Usar aplicaciones externas o que me añada: { $link }
not-in-private-thread = No estoy en este hilo privado, así que no puedo publicar recordatorios ni anuncios. Para que entre, mencióname aquí.
lacks-permission = Sin el permiso **{ $permission }** no puedo publicar recordatorios ni anuncios en { $channel }.
changed-nothing = No cambié nada. { $why }
game-damaged = La partida { $id } está dañada: { $why }. `cancel #{ $id }` la quita de las listas.
thread-needs-send = Para usar hilos necesito el permiso Enviar mensajes en hilos.
played-above = No pude usar un hilo, así que la partida se juega aquí. { $why }
file-lost = No pude descargar ese archivo de Discord. Adjúntalo otra vez.
not-an-attachment = Solo leo archivos adjuntos en Discord.
doctor-test = Una prueba de `crosscap doctor`, que luego la borra.
form-too-slow = El formulario tardó demasiado en abrirse. Pulsa otra vez o usa `/move`.
thread-name = Partida { $id } · { $variant }
permission-send-in-threads = Enviar mensajes en hilos
permission-send = Enviar mensajes
permission-view = Ver canal
board-follows = Listo. El tablero aparecerá en el canal.
already-done = Eso ya está hecho.
upload-failed = ⚠️ No pude subir la imagen o el archivo a Discord. Pídelo otra vez en un momento.
no-files-permission = Para enviar imágenes y archivos aquí necesito el permiso **Adjuntar archivos**.
no-files-limited = Discord limitó las subidas en este servidor, así que no puedo enviar imágenes ni archivos.
no-files-filtered = El filtro de contenido de Discord bloqueó mi imagen o archivo.
thread-wrong-channel = Este tipo de canal no tiene hilos.
thread-needs-create = Para usar hilos necesito el permiso Crear hilos públicos.
thread-too-many = Este servidor ya tiene el máximo de hilos abiertos que permite Discord.
thread-refused = Discord lo rechazó.

cannot-read-file = No puedo leer { $file }: { $why }.
form-question = ¿{ $label }? { $example }.
terminal-has-no-threads = En una terminal no hay hilos.
welcome =
    Crosscap en la terminal. Las partidas se guardan al salir con `quit`.
      challenge bot        juega contra la máquina; con otro tablero: `challenge bot klein`
      challenge, accept    dos personas en este teclado
      f3                   pon una ficha; un número solo pulsa un [botón]
      help, rules          más información
file-saved = Se guardó { $path }
file-not-saved = No se pudo guardar { $path }: { $why }
channel-numbered = canal { $number }
in-seconds = en { $seconds } s
in-minutes =
    { $minutes ->
        [one] en { $minutes } minuto
       *[other] en { $minutes } minutos
    }
in-hours =
    { $hours ->
        [one] en { $hours } hora
       *[other] en { $hours } horas
    }
in-days =
    { $days ->
        [one] en { $days } día
       *[other] en { $days } días
    }

command-games = Mira tus partidas, y otras para unirte u observar
command-help = Cómo jugar tu primera partida
command-accept = Acepta un desafío o una solicitud
command-decline = Rechaza un desafío o una solicitud
command-game-withdraw = Retira tu desafío o tu solicitud
command-challenge = Empieza una partida con alguien, o conmigo
command-game-rematch = Juega otra vez, con los colores cambiados
command-me-reminders = Activa o desactiva tus recordatorios
command-me-confirm = Mira en el tablero la jugada que escribes, antes de hacerla
command-analyse = Explora en privado una partida o una posición
command-plan = Elige tus respuestas por adelantado
command-move = Pon una ficha
command-swap = Quédate con Rojo, en vez de hacer la segunda jugada
command-leaderboard = Quiénes juegan mejor en este servidor
command-profile = Las puntuaciones y el historial de alguien
command-settings-hide-player = Quita a alguien de la clasificación
command-settings-add-board = Añade un tablero propio
command-settings-remove-board = Quita un tablero; sus partidas continúan
command-export = Descarga el registro de una partida en SGF
command-game-moves = Muestra la lista de jugadas
command-game-undo = Pide deshacer tu última jugada
command-game-pause = Pide parar el reloj
command-game-resume = Vuelve a poner en marcha el reloj
command-game-call-off = Propón anular la partida, sin resultado
command-game = Deshacer, pausar, anular, revancha y más
command-me = Tus ajustes y tus datos
command-settings = Los ajustes de este servidor
command-me-delete = Borra tus datos
command-board = Muestra el tablero, u otra vista de él
command-replay = Muestra una partida como animación
command-game-why = Mira por qué gana el lazo ganador
command-hint = Mira las mejores casillas y por qué lo son, en una partida no puntuada
command-rules = Aprende cómo se gana, con imágenes
command-learn = Aprende un juego en la práctica, jugada a jugada
command-settings-show = Muestra los ajustes
command-settings-defaults = Elige el tablero, el reloj y los hilos predeterminados
command-settings-old-boards = Qué pasa con un tablero cuando se publica uno más nuevo
command-settings-language = Elige el idioma de las partidas y los torneos
command-settings-channel = Elige los canales que permiten partidas
command-settings-all-channels = Permite partidas en todos los canales
command-game-share = Deja que todo el servidor vea una partida terminada
command-game-review = Mira los errores de una partida terminada e intenta corregirlos
command-resign = Ríndete en una partida
command-game-abort = Anula la partida antes de que hayan jugado ambos colores
command-game-cancel = Para administradores: cancela una partida atascada, sin que puntúe
command-try = Prueba jugadas en el tablero antes de hacerlas
command-settings-daily-puzzle = Haz que se publique un problema cada día
command-puzzle = Encuentra la jugada ganadora
command-answer = Pon una ficha en el problema que estás resolviendo

option-topic = El nombre de un comando, o bien commands (comandos) o boards (tableros)
option-opponent = Contra quién jugar. Si lo omites, puede aceptar cualquiera
option-colour = Tu color. Empieza Rojo. Si eliges color y no hay intercambio, la partida no puntúa
option-swap = Si quien juega en segundo lugar puede quedarse con la primera jugada
option-level = Juega contra mí, con un nivel del 1 al 12
option-rated = Si la partida cuenta para la puntuación
option-thread = Si la partida tiene su propio hilo
option-record = Un archivo SGF con la posición inicial; la partida no puntúa
option-from = Empieza tras este número de jugadas del registro
option-wanted = Sí para activarlo, no para desactivarlo
option-moves = Jugadas para añadir, como b2 c2 d1, o un enlace de hexworld o trmph
option-analysis-record = Un archivo SGF para abrir
option-plans-moves = Su jugada, tu respuesta, y así sucesivamente: f7 g8 e6 d5. Omítelo para ver tus planes
option-cell = El nombre de una casilla vacía, como b2
option-game = Cada juego tiene sus propias puntuaciones
option-player = De quién es el perfil, si no es el tuyo
option-ratings-ranked = Su nombre en la clasificación
option-own-board = El nombre del tablero
option-new-board = Cómo se llamará el tablero
option-file = Una malla OBJ de una esfera con simetría antipodal
option-move = Muestra el tablero como estaba tras esta jugada
option-centre = Redibuja el tablero en torno a esta casilla, para ver a través de una costura
option-view = Otra forma de ver el tablero
option-threads = Si cada partida tiene su propio hilo
option-channel = El canal, con sus hilos
option-allowed = Si se pueden empezar partidas allí
option-choice = Reducirlo a una línea, borrarlo o conservarlo
option-shown = Elige no para que vuelva a verse solo en su canal
option-trial-moves = Casillas de ambos colores, por turnos, como b2 c2 d1
option-post = Si se publica un problema cada día
option-daily-puzzle-channel = Dónde, si no es en este canal
option-theme = Qué quieres practicar
option-puzzle-id = El ID de un problema, para abrirlo
option-course = Qué juego quieres aprender
option-line-move = Empieza tras esta jugada de la partida o del registro
option-option-game = Qué partida, si hay varias
option-board = Qué tablero, como icosa o klein-12
option-clock = Tiempo por jugada (3d, 10m), por partida con incremento (10m+5s), o none (sin reloj)
option-language = Un idioma para todo el servidor, o auto

choice-red = rojo
choice-blue = azul
choice-random = al azar
choice-beginner = principiante
choice-casual = aficionado
choice-strong = fuerte
choice-expert = experto
choice-shrink = reducir
choice-delete = borrar
choice-keep = conservar
choice-flat = plana
choice-globe = esfera
choice-turning-globe = esfera giratoria
choice-bottle = botella
choice-replay = repetición
choice-cut = cortar
choice-tighten = tensar
choice-no-draws = sin empates
choice-across-the-seam = cruzar la costura
choice-make-a-bridge = hacer un puente
choice-two-threats = dos amenazas
choice-save-the-bridge = salvar el puente
choice-block-the-loop = bloquear el lazo
choice-block-the-path = bloquear el camino
choice-mobius-pair = pareja de Möbius
choice-global-loop = lazo global
choice-simple = simple
choice-cylinder = cilindro
choice-mobius = Möbius
choice-double-mobius = doble Möbius
