### Torneos.

no-tournament = No hay ningún torneo en este canal. Un organizador puede crear uno con `/tournament create`.
tournament-over = { $name } ya terminó.
names-and-more = { $names } y { $more } más

organisers-only = Eso es para organizadores: hace falta el permiso Gestionar eventos o Gestionar servidor.
tournament-needs-server = Un torneo necesita un canal de un servidor.
bad-tournament-name = El nombre de un torneo debe tener de 1 a { $limit } caracteres imprimibles.
tournament-needs-clock = Un torneo necesita un reloj, como `3d` o `10m+5s`. Si no, una persona podría hacer esperar a todas las demás.
bad-rounds = `rounds` admite un número del 1 al { $limit }.
start-out-of-range = `start` debe estar dentro de los próximos { $limit } días. Si la hora no lleva un desfase, como `+01:00`, se lee como UTC.
bad-start = No entiendo la hora de inicio { $typed }. Escribe cuánto falta, como `2h` o `3 days`, o una fecha y hora con su desfase respecto a UTC, como `2030-01-31 18:00 +01:00`.
tournament-under-way = Este canal ya tiene un torneo en curso. Usa otro canal, o cancela el torneo con `/tournament cancel`.
tournament-open = El torneo está abierto. Para jugar tú también, pulsa **Unirme**. Puedes iniciarlo cuando quieras con `/tournament start`.
nothing-to-change = Indica otro inicio (`start`), un número de rondas (`rounds`) o ambas cosas.
tournament-changed = Actualicé { $name } y su invitación.
begun-already = { $name } ya empezó.
too-few-players = { $name } necesita al menos { $limit } participantes, y tiene { $players }.
tournament-begins =
    { $players ->
        [one] Empieza { $name }, con { $players } participante.
       *[other] Empieza { $name }, con { $players } participantes.
    }
not-an-entrant = Esa persona no participa en { $name }.
remove-early-question = ¿Quitar a { $player } de { $name }? Se lo diré en este canal. Podrá volver a unirse.
remove-question = ¿Quitar a { $player } de { $name }? Se lo diré en este canal. Perderá las partidas que no haya terminado y no podrá volver.
entrant-removed = Un organizador quitó a { $player } de { $name }.
finish-needs-final = { $name } no puede tener ganador antes de su final. `/tournament cancel` termina el torneo sin ganador.
finish-needs-results = { $name } no tiene ninguna ronda terminada que decida un ganador. `/tournament cancel` termina el torneo sin ganador.
finish-rounds-question = ¿Terminar { $name } ahora? Solo cuentan las rondas terminadas. Las partidas en curso acaban sin puntuar.
finish-games-question = ¿Terminar { $name } ahora? Solo cuentan las partidas terminadas. Las demás acaban sin puntuar.
finish-would-win =
    { $count ->
        [one] Ganaría { $names }.
       *[other] Compartirían la victoria: { $names }.
    }
cancel-question = ¿Cancelar { $name }? Sus partidas en curso acaban sin puntuar, y las demás quedan como están.
finish-instead = Para que el torneo termine con un ganador, usa `/tournament finish`.
named-tournament-cancelled = Se canceló { $name }.

joined = Ya estás en { $name }. Te avisaré cuando empiecen tus partidas.
joined-late = Entras en { $name } desde la ronda { $round }, sin puntos por ahora. Te avisaré cuando empiece tu partida.
joined-already = Ya estabas en { $name }.
too-late-to-join = { $name } ya empezó, así que es tarde para unirse.
half-over = Ya se jugó la mitad de { $name }, así que es tarde para unirse.
tournament-full = No queda lugar en { $name }: admite { $limit } participantes.
out-for-good = Saliste de { $name } o te quitaron, así que no puedes volver.
not-entered = No participas en { $name }.
not-left-out = No estás fuera de las rondas de { $name }, así que no hay nada que hacer.
welcome-back = Qué bien que volviste. Juegas de nuevo en { $name } desde la próxima ronda.
leave-question = ¿Salir de { $name }? Perderás todas las partidas que no hayas terminado y no podrás volver.
left-tournament = Saliste de { $name }.

format-both-colours = Un torneo en grupos de hasta ocho: juegas dos veces contra cada rival de tu grupo, una con cada color.
format-once = Un torneo en grupos de hasta ocho: juegas una vez contra cada rival de tu grupo.
format-by-rounds = Cada ronda empieza en cuanto termina la anterior.
format-all-at-once = Todas tus partidas empiezan a la vez.
format-swiss =
    { $rounds ->
        [one] Un torneo suizo de { $rounds } ronda: juegas una partida.
       *[other] Un torneo suizo de { $rounds } rondas: en cada una juegas contra otra persona, con puntos parecidos a los tuyos.
    }
open-until = Puedes unirte hasta que termine la ronda { $round }.
first-move-limit =
    { $minutes ->
        [one] No te alejes: tienes { $minutes } minuto para tu primera jugada de cada partida.
       *[other] No te alejes: tienes { $minutes } minutos para tu primera jugada de cada partida.
    }
games-each =
    { $games ->
        [one] Con { $players } participantes, cada persona juega **{ $games } partida**.
       *[other] Con { $players } participantes, cada persona juega **{ $games } partidas**.
    }
games-at-most =
    { $games ->
        [one] Con { $players } participantes, cada persona juega hasta **{ $games } partida**.
       *[other] Con { $players } participantes, cada persona juega hasta **{ $games } partidas**.
    }
finalists-games =
    { $games ->
        [one] Quien gane su grupo sigue jugando, hasta { $games } partida en total.
       *[other] Quien gane su grupo sigue jugando, hasta { $games } partidas en total.
    }
takes-minutes =
    { $count ->
        [one] Dura cerca de **{ $count } minuto**.
       *[other] Dura unos **{ $count } minutos**.
    }
takes-hours =
    { $count ->
        [one] Dura cerca de **{ $count } hora**.
       *[other] Dura unas **{ $count } horas**.
    }
takes-days =
    { $count ->
        [one] Dura cerca de **{ $count } día**.
       *[other] Dura unos **{ $count } días**.
    }
takes-weeks =
    { $count ->
        [one] Dura cerca de **{ $count } semana**.
       *[other] Dura unas **{ $count } semanas**.
    }
takes-months =
    { $count ->
        [one] Dura cerca de **{ $count } mes**.
       *[other] Dura unos **{ $count } meses**.
    }
suggest-rounds = Es mucho para una sola sesión. Un organizador puede acortarlo: `/tournament change rounds:{ $rounds }`
begins-at = Empieza { $when }.
begins-by-organiser = Lo iniciará un organizador.
nobody-joined = Aún no se ha unido nadie.
entrants =
    { $count ->
        [one] **{ $count } participante:** { $names }
       *[other] **{ $count } participantes:** { $names }
    }

plan-changed = Hubo un cambio de planes.
round-of-begins = La ronda { $round } de { $rounds } empieza { $when }.
has-bye = { $player }, descansas en la ronda { $round }, porque el número de participantes es impar. Recibes un punto.
left-out = { $player }, no hiciste tu primera jugada, así que perdiste esa partida por incomparecencia. Quedas fuera de las próximas rondas hasta que pulses **Ya volví**.

tournament-starting = Está empezando.
round-begins = La ronda { $round } empieza { $when }.
winners-go-through = Quien gane su grupo pasa de fase.
tables-explained = **Posiciones** muestra los { $count } grupos, empezando por el tuyo.
standings = **Posiciones**
final = **Final**
group = **Grupo { $number }**
stage-and-group = **Fase { $stage }, grupo { $number }**
round-of = { $name } · ronda { $round } de { $rounds }
after-round = { $name } · tras la ronda { $round } de { $rounds }
games-left =
    { $left ->
        [one] { $name } · queda { $left } partida
       *[other] { $name } · quedan { $left } partidas
    }
group-leader = { $heading } · { $name } suma { $points }
row-of-leaver = { $scores } { $name } (salió)
row-of-absentee = { $scores } { $name } (ausente)
points-column = Pts
buchholz-column = Riv
key-buchholz = `Riv` = puntos de los rivales, para desempatar
key-bye = `+` = descansó y recibió un punto
key-not-played = `–` = sin jugar
key-not-counted = `–` = sin jugar, o no cuenta
goes-through = { $name } pasa de fase.

tournament-won = 🏆 { $winner } ganó el torneo.
tournament-shared = 🏆 Comparten la victoria, con igualdad en puntos y en todos los desempates: { $winners }.
finished-early = Un organizador lo terminó antes de tiempo.
out-of-pairings = Terminó tras la ronda { $round }, porque ya no había rivales nuevos para todos.
tie-head-to-head = Un empate en puntos se decidió por las partidas entre quienes empataron.
tie-buchholz = Un empate en puntos se decidió por Buchholz: los puntos de todos tus rivales.
tie-sonneborn-berger = Un empate en puntos se decidió por Sonneborn–Berger: los puntos de los rivales que venciste.
tie-seeding = Ningún resultado servía para desempatar, así que decidió la mayor puntuación inicial o, si era igual, quién se unió primero.
tournament-no-winner = El torneo no tiene ganador: sus últimos participantes se retiraron, o no jugaron ninguna de sus partidas.
tournament-too-few = Se canceló el torneo. Había menos de { $limit } participantes.
tournament-cancelled = Se canceló el torneo.

button-join = Unirme
button-leave = Salir
button-im-back = Ya volví
button-standings = Posiciones
button-remove-entrant = Quitar
button-finish-now = Terminar ahora
button-cancel-the-tournament = Cancelar el torneo

command-tournament = Crea un torneo, únete y síguelo
command-tournament-create = Invita a este canal a un torneo
command-tournament-join = Únete al torneo
command-tournament-standings = Muestra las posiciones
command-tournament-withdraw = Sal del torneo
command-tournament-change = Cambia su inicio o sus rondas
command-tournament-start = Inícialo ahora
command-tournament-remove = Quita a alguien del torneo
command-tournament-finish = Termínalo ahora, con ganador
command-tournament-cancel = Termínalo sin ganador
option-tournaments-name = Cómo se llama el torneo
option-start = Cuándo empieza automáticamente: 2h, 3 days o 2030-01-31 18:00 +01:00
option-rounds = Lo convierte en un suizo de 1 a 15 rondas, con una partida por ronda. En una tarde caben unas 5
option-entrant = A quién quitar
