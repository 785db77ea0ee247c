### Una partida, del desafío al resultado.

challenge-made = **Partida { $id }** · { $challenger } desafía a { $opponent } a una partida de { $game }.
starts-from-setup = Empieza con las fichas que se ven, y le toca a { $colour }.
to-play-after-pause = **Juega { $colour }:** { $mover }, cuando termine la pausa.
to-play = **Juega { $colour }:** { $mover }.
to-play-by = **Juega { $colour }:** { $mover }. El plazo vence { $due }.
swap-tip = Si esa primera ficha te parece fuerte, pulsa **Intercambiar** y será tuya.
won-by-loop = 🏆 { $winner } gana con { $colour }: **{ $kind }**. { $why }
won = 🏆 { $winner } gana con { $colour }: hizo una cadena de lado a lado.
drawn = **Empate:** el tablero está lleno y nadie tiene un lazo global.
won-by-resignation = 🏆 { $winner } gana con { $colour }: { $loser } se rindió.
won-by-forfeit = { $winner } gana por incomparecencia: { $loser } no hizo ninguna jugada. La partida no puntúa.
won-on-time = 🏆 { $winner } gana con { $colour }: { $loser } se quedó sin tiempo.
aborted = { $player } anuló la partida, así que no puntúa.
cancelled-silent = Partida cancelada, no puntúa: nadie jugó en { $days } días.
cancelled-unplayed = Partida cancelada, no puntúa: el tiempo se acabó antes de que jugaran ambos colores.
called-off = Partida anulada de mutuo acuerdo, así que no puntúa.
cancelled-by-manager = Un administrador de este servidor canceló la partida. No puntúa.
cancelled-both-left = Partida cancelada, no puntúa: las dos personas salieron del torneo.
cancelled-channel-deleted = Partida cancelada, no puntúa: se eliminó su canal.
cancelled-untold = Partida cancelada, no puntúa: no pude publicar aquí para avisar a quien le tocaba.
challenge-declined = { $opponent } rechazó el desafío de { $challenger }.
challenge-withdrawn = Se retiró el desafío de { $challenger }.
challenge-expired = El desafío de { $challenger } caducó.
starts-after =
    { $moves ->
        [one] Empieza tras 1 jugada, y le toca a { $colour }.
       *[other] Empieza tras { $moves } jugadas, y le toca a { $colour }.
    }
red-has-the-edge = Empieza Rojo, y sin intercambio eso es una ventaja.
red-is-chosen = Empieza Rojo, y sin intercambio eso es una ventaja. Como se eligió color, la partida no puntúa.
term-colour = { $challenger } juega con { $colour }
term-random-colours = Colores al azar
term-turns-at-red = Rojo se alterna entre partidas
term-swap = con intercambio
term-no-swap = sin intercambio
term-expiry = caduca { $when }

brief-swap = { $number }. intercambio
brief-challenge = { $player } desafió a { $other } a una partida de { $game }.
brief-start = { $player } y { $other } empezaron a jugar.
brief-reminder = Un recordatorio de turno.
brief-game = Partida { $id } · { $words }
paused = { $player } y { $other } pausaron la partida, por { $days } días como máximo. Cualquiera de las dos partes puede reanudarla.
looked-at-hint = { $player } vio una pista.
remark-in-game = **Partida { $id }** · { $words }
tournament-game-on = Empieza tu partida del torneo.
game-on = Empieza la partida.
swapped = { $mover } **intercambió**, y ahora tiene Rojo y su primera ficha. El intercambio hace justa la primera jugada: si es demasiado buena, se la queda el rival. No se movió ninguna ficha, y { $other } sigue jugando, ahora con Azul.
bot-swapped = **Intercambié**: tu primera ficha era tan buena que me la quedé, como puede hacer quien juega en segundo lugar. Ahora yo soy Rojo, **tú eres Azul** y te toca.
played-after-hint = { $mover } jugó **{ $cell }**, tras ver una pista.
played = { $mover } jugó **{ $cell }**.
undone-one = Se deshizo la última jugada.
undone-two = Se deshicieron las dos últimas jugadas.
clock-changed = El reloj queda así: { $clock }.
resumed = Terminó la pausa.
was-away = Estuve ausente un rato, pero no perdiste tiempo de tu reloj. Si jugaste en ese rato, repite tu jugada.
undo-withdrawn = { $player } retiró la solicitud de deshacer.
pause-withdrawn = { $player } retiró la solicitud de pausa.
call-off-withdrawn = { $player } retiró la solicitud de anular la partida.
call-off-declined = { $player } rechazó la solicitud de anular la partida.
undo-declined = { $player } rechazó la solicitud de deshacer.
pause-declined = { $player } rechazó la solicitud de pausa.
reminder-to-lose = ⏰ Si no juegas, perderás por tiempo { $when }.
reminder-to-cancel = ⏰ Si no juegas, esta partida se cancelará { $when }.

nothing-to-answer = En este canal no tienes desafíos ni solicitudes por responder.
nothing-to-withdraw = En este canal no hay desafíos ni solicitudes que puedas retirar.
no-game-going = No tienes ninguna partida en curso en este canal. Empieza una con `/challenge`, o mira las tuyas con `/games`.
no-game-here = Aún no hay partidas en este canal. Empieza una con `/challenge`.
no-game-ended = Aún no ha terminado ninguna partida en este canal.
game-is-in = La partida { $id } está en { $channel }.
others-in-private = `/games` te muestra en privado tus otras partidas.
no-game-going-but = No tienes ninguna partida en curso en este canal. { $links }
game-elsewhere-private = La partida { $id } se juega en otro canal. `/games` te da el enlace en privado.
game-elsewhere = La partida { $id } se juega en { $channel }. Usa el comando allí.
no-such-game = No encuentro la partida { $id } aquí. `/games` muestra las tuyas.

page-is-off = Aquí los tableros ya no se abren en el navegador. Mira este con `/board`.
players-link =
    { $link }
    Quien tenga este enlace puede jugar por ti en la partida { $game }, así que no lo compartas. Caduca { $expiry }.
spectators-link =
    { $link }
    Con este enlace puedes ver la partida { $game }. Caduca { $expiry }.
only-players-share = Solo quienes jugaron la partida { $id } pueden elegir quién la ve.
share-needs-server = Solo se pueden compartir las partidas de un servidor. `/export` te da el registro de esta.
shared = { $player } compartió la partida { $id }. Cualquiera en este servidor puede verla con `/board game:{ $id }`.
unshared = { $player } dejó de compartir la partida { $id }: vuelve a verse solo en su canal.

text-withheld = No hice nada con ese mensaje, porque Discord me ocultó su texto. Empieza con una mención a mí (a la **app**, no al rol del mismo nombre), o usa `/move`.
no-move-several = No hice ninguna jugada, porque escribiste más de una casilla.
no-move-question = No hice ninguna jugada, porque eso parece una pregunta. Para jugar, envía solo la casilla.
no-move-stray = No hice ninguna jugada, porque no sé qué significa { $word }. Para jugar, envía solo la casilla. Lo demás está en `/help`.
no-move-yet = Aún no hice ninguna jugada. Para jugar, pulsa el botón o envía solo la casilla.
still-your-move = Sigue siendo tu turno en la partida { $id }.
moved-on = La partida ya avanzó, así que no cambié nada. Así está ahora.
not-a-player = No juegas en la partida { $id }. Empieza una tuya con `/challenge`.
no-edits =
    { $why }
    No se hizo ninguna jugada. No leo los mensajes editados, así que envía uno nuevo.
choose-a-cell = **Partida { $id }** · Elige una casilla para { $colour }. Verás la jugada antes de confirmarla.
not-played-yet = Falta confirmar **{ $name }**.
move-form-title = Partida { $id }: juega { $colour }
move-form-label = Casilla
move-form-example = Su nombre, como { $example }

busy = Ahora tengo demasiado trabajo, y no cambié nada. Inténtalo de nuevo en un momento.
outdated = Ya no reconozco ese botón o comando, y no cambié nada. `/board` muestra tu partida con botones nuevos, y `/help`, los comandos.
not-started = Esa partida no ha empezado: falta aceptar el desafío con `/accept`.
challenge-closed = Ese desafío ya no está abierto. Crea otro con `/challenge`.
game-over = Esa partida ya terminó.
not-your-turn = No es tu turno: le toca a { $colour }.
swap-is-off = Esta partida se acordó sin intercambio.
not-your-swap = Solo puede intercambiar quien juega en segundo lugar, y solo en vez de la segunda jugada.
your-own-proposal = Eso debe responderlo tu rival. Puedes retirarlo con `/game withdraw`.
not-your-proposal = Solo puede retirarlo quien lo pidió. Puedes rechazarlo con `/decline`.
nothing-proposed = Esa partida ya empezó, y no tiene ninguna solicitud pendiente.
request-pending = Ya hay una solicitud pendiente en esa partida. Respóndela o retírala primero.
asked-enough = Ya hiciste { $limit } solicitudes desde la última jugada, y ese es el límite.
nothing-to-undo = No tienes ninguna jugada que se pueda deshacer.
no-clock-to-pause = Esta partida no tiene reloj que pausar.
is-paused = Esta partida está en pausa. Reanúdala con `/game resume`.
not-paused = Esta partida no está en pausa.
too-late-to-abort = Ya jugaron ambos colores, así que es tarde para anularla por tu cuenta. Puedes rendirte con `/resign` o proponer anularla con `/game call-off`.
in-tournament = Una partida de torneo no se puede pausar ni anular, ni siquiera de mutuo acuerdo, porque hay más gente esperando. Puedes rendirte con `/resign`.
hint-in-rated-game = Las pistas son para partidas no puntuadas, y esta sí puntúa.
bad-clock = No entiendo ese reloj. Escribe `3d` para 3 días por jugada, `10m+5s` para 10 minutos y 5 segundos más con cada jugada, o `none` para jugar sin reloj. El tiempo puede ir de { $min_minutes } minutos a { $max_days } días.
cell-taken = En { $cell } ya hay una ficha de { $player }.
off-board = Esa casilla no está en este tablero.
already-over = La partida ya terminó.
no-swap-in = { $variant } no tiene intercambio.
no-swap-now = Solo puede intercambiar quien juega en segundo lugar, justo después de la primera jugada.

channel-not-allowed = En este canal no se permiten partidas nuevas. Prueba en { $others }.
too-many-games = Ya tienes { $limit } partidas y desafíos, y ese es el límite. Primero termina una partida o retira un desafío.
too-many-challenges = Llegaste al límite de { $limit } desafíos a esa persona, contando los abiertos y los que quedaron en nada en el último día. Aún puede aceptar uno, o desafiarte a ti.
too-many-open-challenges = Llegaste al límite de { $limit } desafíos para cualquiera, contando los abiertos y los que quedaron en nada en el último día. Aún puedes desafiar a alguien en concreto.
someone-elses-challenge = Ese desafío es de otra persona. Crea uno tuyo con `/challenge`.
kb-has-no-swap = Hex KB no tiene intercambio: su autor no permite cambiar las reglas.
other-bot = Ese es otro bot, y no puede jugar. Elige a una persona, o a mí.
not-yourself = No puedes jugar contra ti. Elige a otra persona, o a nadie para que acepte cualquiera.
person-needs-server = Para jugar con una persona, desafíala donde hables con ella: en un canal de un servidor, o por mensaje directo si me añadiste a tu cuenta. Aquí, escribe solo `/challenge` para jugar contra mí.
level-needs-bot = `level` es para las partidas contra mí. Quítalo, o quita el rival.
board-or-level = { $why } Para jugar contra mí, añade un nivel del 1 al 12, como en `level 3`.
from-needs-record = `from` cuenta las jugadas de un registro, pero falta `record`.
record-on-other-board = Ese registro es de una partida en otro tablero. Quita `board`.
record-decided = Esa partida ya está decidida. Para empezar en una jugada anterior, añade `from` con un número menor que { $length }.
not-over = La partida { $id } no ha terminado, o nunca se jugó.
rematch-offered = Ya se ofreció la revancha: es la partida { $id }. Crea otra con `/challenge`.
opponent-deleted = Tu rival borró sus datos. Empieza otra partida con `/challenge`.

the-bot = Crosscap ({ $level })
anyone = cualquiera
former-player = alguien que ya no está
game-on-board = { $variant } en `{ $board }`
header-before-first-move = **Partida { $id }** · { $game } · antes de la jugada 1
header-at-move = **Partida { $id }** · { $game } · jugada { $moves }
header-players =
    { $title }
    🔴 Rojo: { $red } · 🔵 Azul: { $blue }
near-miss-path = { $colour } unió sus lados, pero con un camino de Möbius: aún necesita un lazo de Möbius para ganar.
near-miss-loop = { $colour } tiene un lazo de Möbius, pero para ganar aún necesita un camino entre sus lados.
term-rated = puntuada
term-unrated = no puntuada
game-has-only =
    { $count ->
        [one] Esta partida solo tiene 1 jugada.
       *[other] Esta partida solo tiene { $count } jugadas.
    }
outcome-resigned = { $colour } se rindió
outcome-forfeited = { $colour } no se presentó
outcome-out-of-time = { $colour } se quedó sin tiempo
outcome-cancelled = Cancelada
level = Nivel { $number }

which-game = ¿Qué partida? Añade su número, como en `game:{ $id }`.
which-game-or-press = ¿Qué partida? Pulsa una, o añade su número, como en `game:{ $id }`.
and-more = …y { $hidden } más.
list-against = contra { $other }
list-players = { $player } contra { $other }
list-game = Partida { $id } · `{ $board }` · { $players } · { $state }
state-answer-and-move = espera tu respuesta y tu jugada
state-answer = espera tu respuesta
state-unaccepted = aún sin aceptar
state-paused = en pausa
state-your-move = te toca
state-their-move = le toca a tu rival
state-at-move = jugada { $moves }
state-over = terminada
your-games = **Tus partidas**
games-out-of-reach = **Tus partidas donde no puedo publicar.** Abre un enlace para jugar
open-challenges = **Desafíos abiertos en este canal**
under-way = **En curso en este canal**
games-elsewhere = Tienes partidas en otros canales. `/games` te las muestra en privado.
no-games-to-list = No tienes ninguna partida en curso aquí, y nadie está jugando en este canal. Empieza una con `/challenge`.
state-due = **{ $state }**, el plazo vence { $deadline }

game-menu = **Partida { $id }** · ¿Qué quieres hacer?
question-for-other = Esa pregunta era para la otra persona.
resign-question = ¿Te rindes en la partida { $id }? Perdería { $player } y ganaría { $winner }. Para seguir jugando, ignora esto.
cancelled-unreadable = **Partida { $id }** · Cancelada, no puntúa: ya no puedo leerla.
asks-pause = { $player } pide pausar la partida. { $other }, ¿aceptas?
asks-call-off = { $player } pide anular la partida, sin que puntúe. { $other }, ¿aceptas?
asks-undo-one = { $player } pide deshacer la última jugada. { $other }, ¿aceptas?
asks-undo-two = { $player } pide deshacer las dos últimas jugadas. { $other }, ¿aceptas?

plan-live-clock = No se pueden planear respuestas en una partida en tiempo real.
plan-against-bot = Yo juego al instante, así que no hace falta planear respuestas.
plan-not-found = Ninguno de tus planes empieza por { $moves }, así que no borré ninguno. `/plan` te los muestra.
plan-lacks-reply-on-turn = Es tu turno, así que un plan es la jugada que piensas hacer, la de tu rival y tu respuesta, como en `b2 c2 d1`. Debe terminar con una jugada tuya.
plan-lacks-reply = Un plan es la jugada de tu rival, tu respuesta, y así sucesivamente, como en `b2 c2`. Debe terminar con una jugada tuya.
plan-other-game = Un plan son jugadas de ambos colores, por turnos, después de la última de la partida.
plan-too-long = Un plan puede tener hasta { $limit } jugadas.
plan-too-many = Puedes tener hasta { $limit } planes por partida. Haz espacio con `/plan clear`.
no-plans = No tienes planes. Con `/plan b2 c2`, respondes al instante a b2 con c2, aunque no estés.
your-plans =
    {""}**Tus planes**, que solo tú puedes ver:
    { $lines }
    Se borran si se hace cualquier otra jugada, o si se deshace una.
plan-first-step = si { $theirs }, entonces **{ $reply }**
plan-next-step = luego, si { $theirs }, **{ $reply }**
plan-own-step = tras **{ $cell }**

no-clock = sin reloj
clock-a-move = { $time } por jugada
clock-for-the-game = { $time } para toda la partida
clock-with-increment = { $time }, más { $increment } por jugada
days =
    { $count ->
        [one] 1 día
       *[other] { $count } días
    }
hours =
    { $count ->
        [one] 1 hora
       *[other] { $count } horas
    }
minutes =
    { $count ->
        [one] 1 minuto
       *[other] { $count } minutos
    }
seconds =
    { $count ->
        [one] 1 segundo
       *[other] { $count } segundos
    }
