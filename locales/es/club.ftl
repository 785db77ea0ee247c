### Puntuaciones y ajustes.

board-name-taken = Ya hay un tablero llamado `{ $name }`. Quítalo primero o elige otro nombre.
too-many-boards = Un servidor puede tener hasta { $limit } tableros propios. Quita uno primero.
board-already-here = Ese tablero ya está aquí, con el nombre `{ $name }`.
board-added = Tablero añadido, con { $cells } casillas. Para jugar en él: `/challenge board:{ $name }`.
bad-board-name = El nombre de un tablero tiene hasta 24 letras, cifras y guiones. Empieza por dos letras, pero no por el nombre de un tablero predefinido.
no-own-board = Este servidor no tiene ningún tablero propio llamado { $name }. `/settings show` muestra los que tiene.
every-channel = todos los canales
settings =
    {""}**Ajustes**
    Tablero predeterminado: `{ $board }`
    Reloj predeterminado: { $clock }
    Un hilo por partida: { $threads }
    Se permiten partidas nuevas en: { $channels }
    Tableros anteriores: { $old }
    Idioma: { $language }
    Problema del día: { $daily }
    Tableros propios: { $own }
any-language = el de cada desafío
no-daily-channel = no
no-own-boards = ninguno
too-many-channels = La lista admite hasta { $limit } canales. `/settings all-channels` los abre todos.
channel-list-empty = Mi lista de canales que permiten partidas está vacía, así que todos están abiertos. Permite los que quieras, y se cerrarán los demás.
last-channel = Así no quedaría ningún canal para jugar. Permite uno primero, y se cerrarán los demás.
threads-on = sí
threads-off = no

confirm-on = Cuando escribas una jugada, te la mostraré y esperaré a que pulses **Jugar**.
confirm-off = Cuando escribas una jugada, la haré de inmediato.
delete-question = ¿Borrar tus datos en todos los servidores? Te rindes en tus partidas sin terminar, sales de tus torneos y se borran tus puntuaciones. Tus rivales conservan las partidas terminadas, sin tu nombre. Esto no se puede deshacer.
data-deleted = Tus datos están borrados.
reminders-on = Te enviaré un recordatorio antes de que se te acabe el tiempo.
reminders-off = No habrá más recordatorios, en ningún servidor. Seguiré avisándote cuando sea tu turno.

rating-changes = Puntuaciones: { $changes }
score-leader = En sus partidas entre sí, { $player } va ganando { $won }–{ $lost }.
score-level = El marcador está igualado: { $won }–{ $won }.
score-you-lead = Vas ganando { $won }–{ $lost }.
score-you-trail = Vas perdiendo { $won }–{ $lost }.
leaderboard-empty = Aquí nadie ha terminado aún una partida puntuada de este juego.
leaderboard-title-unsure = **Clasificación: { $variant }** · ? indica una puntuación provisional
leaderboard-title = **Clasificación: { $variant }**
nobody-ranked-so = Nadie se llama { $name } en las clasificaciones de este servidor. Elige a alguien de la lista.
several-ranked-so = Varias personas se llaman { $name }. Elige a una de la lista o indica su ID de usuario.
player-hidden = { $player } ya no aparece en las clasificaciones. Conserva su puntuación, y volverá si juega una partida puntuada.
bots-have-no-profile = Los bots no tienen perfil: las partidas contra mí no puntúan.
profile-gone = Esa persona ya no tiene perfil aquí.
highest-level = **Nivel más alto vencido:** { $levels }
profile-puzzle-rating = **Puntuación en problemas:** { $rating }
recent-games = **Partidas recientes**
no-finished-games = Aún no hay partidas terminadas aquí.
profile-title = **Perfil** de { $player }
no-rating = sin puntuación
tally =
    {""}**{ $variant }:** { $won ->
        [one] { $won } victoria
       *[other] { $won } victorias
    }, { $lost ->
        [one] { $lost } derrota
       *[other] { $lost } derrotas
    } · { $rating }
tally-with-draws =
    {""}**{ $variant }:** { $won ->
        [one] { $won } victoria
       *[other] { $won } victorias
    }, { $lost ->
        [one] { $lost } derrota
       *[other] { $lost } derrotas
    }, { $drawn ->
        [one] { $drawn } empate
       *[other] { $drawn } empates
    } · { $rating }
wins-by-type = **Victorias por tipo de lazo:** { $wins }
recent-win = Partida { $id } · `{ $board }` · venció a { $other }
recent-loss = Partida { $id } · `{ $board }` · perdió contra { $other }
recent-draw = Partida { $id } · `{ $board }` · empató con { $other }
rating-after-games =
    { $games ->
        [one] { $rating }{ $doubt } tras 1 partida puntuada
       *[other] { $rating }{ $doubt } tras { $games } partidas puntuadas
    }
trophies-counted = 🏆 **Torneos ganados:** { $count }
trophies-named = 🏆 **Torneos ganados:** { $names }
trophies-named-and-more = 🏆 **Torneos ganados:** { $names } y { $more } más
