### Torneios.

no-tournament = Não há torneio neste canal. Um organizador pode criar um com `/tournament create`.
tournament-over = { $name } já terminou.
names-and-more = { $names } e mais { $more }

organisers-only = Isso é para organizadores: exige a permissão Gerenciar eventos ou Gerenciar servidor.
tournament-needs-server = Um torneio precisa de um canal de servidor.
bad-tournament-name = O nome de um torneio deve ter de 1 a { $limit } caracteres visíveis.
tournament-needs-clock = Um torneio precisa de relógio, como `3d` ou `10m+5s`, senão uma pessoa poderia atrasar todas as outras.
bad-rounds = `rounds` aceita um número de 1 a { $limit }.
start-out-of-range = `start` deve cair nos próximos { $limit } dias. Um horário sem indicação de fuso (como `+01:00`) é lido como UTC.
bad-start = Não entendi o horário de início { $typed }. Escreva quanto tempo falta, como `2h` ou `3 days`, ou um horário com a diferença para o UTC, como `2030-01-31 18:00 +01:00`.
tournament-under-way = Este canal já tem um torneio em andamento. Use outro canal, ou cancele o torneio com `/tournament cancel`.
tournament-open = As inscrições estão abertas. Para jogar também, aperte **Participar**. Para começar a qualquer momento, use `/tournament start`.
nothing-to-change = Informe um novo início em `start`, um número de rodadas em `rounds`, ou os dois.
tournament-changed = Alterei { $name } e o convite.
begun-already = { $name } já começou.
too-few-players = { $name } precisa de pelo menos { $limit } participantes, e tem { $players }.
tournament-begins =
    { $players ->
        [one] { $name } começa, com { $players } participante.
       *[other] { $name } começa, com { $players } participantes.
    }
not-an-entrant = Essa pessoa não participa de { $name }.
remove-early-question = Remover { $player } de { $name }? Vou avisar a pessoa neste canal. Ela poderá entrar de novo.
remove-question = Remover { $player } de { $name }? Vou avisar a pessoa neste canal. Ela perde as partidas que não terminou, e não poderá voltar.
entrant-removed = A organização removeu { $player } de { $name }.
finish-needs-final = { $name } só pode ter vencedor quando chegar à final. `/tournament cancel` encerra sem vencedor.
finish-needs-results = { $name } não tem rodada concluída para definir um vencedor. `/tournament cancel` encerra sem vencedor.
finish-rounds-question = Encerrar { $name } agora? Só contam as rodadas concluídas. As partidas em andamento terminam sem valer rating.
finish-games-question = Encerrar { $name } agora? Só contam as partidas concluídas. As outras terminam sem valer rating.
finish-would-win =
    { $count ->
        [one] { $names } venceria.
       *[other] Estas pessoas dividiriam o título: { $names }.
    }
cancel-question = Cancelar { $name }? As partidas não concluídas terminam sem valer rating, e as outras ficam como estão.
finish-instead = Para encerrar com um vencedor, use `/tournament finish`.
named-tournament-cancelled = Torneio cancelado: { $name }.

joined = Você entrou em { $name }. Vou marcar você quando suas partidas começarem.
joined-late = Você entra em { $name } a partir da rodada { $round }, ainda sem pontos. Vou marcar você quando sua partida começar.
joined-already = Você já participa de { $name }.
too-late-to-join = { $name } já começou, então é tarde para entrar.
half-over = { $name } já chegou à metade, então é tarde para entrar.
tournament-full = { $name } não tem mais vagas: o limite é de { $limit } participantes.
out-for-good = Você saiu de { $name } ou a organização removeu você, então não dá para voltar.
not-entered = Você não participa de { $name }.
not-left-out = Você não está de fora de { $name }, então não precisa fazer nada.
welcome-back = Que bom que você voltou! Você joga de novo em { $name } a partir da próxima rodada.
leave-question = Sair de { $name }? Você perde todas as partidas que não terminou, e não poderá voltar.
left-tournament = Você saiu de { $name }.

format-both-colours = Um torneio em grupos de até oito: você enfrenta cada pessoa do seu grupo duas vezes, uma com cada cor.
format-once = Um torneio em grupos de até oito: você enfrenta cada pessoa do seu grupo uma vez.
format-by-rounds = Cada rodada começa assim que a anterior termina.
format-all-at-once = Todas as suas partidas começam ao mesmo tempo.
format-swiss =
    { $rounds ->
        [one] Um torneio suíço de { $rounds } rodada: você joga uma partida.
       *[other] Um torneio suíço de { $rounds } rodadas: em cada uma você enfrenta alguém diferente, com pontuação parecida com a sua.
    }
open-until = Dá para entrar até o fim da rodada { $round }.
first-move-limit =
    { $minutes ->
        [one] Fique por perto: você tem { $minutes } minuto para sua primeira jogada em cada partida.
       *[other] Fique por perto: você tem { $minutes } minutos para sua primeira jogada em cada partida.
    }
games-each =
    { $games ->
        [one] Com { $players } participantes, cada um joga **{ $games } partida**.
       *[other] Com { $players } participantes, cada um joga **{ $games } partidas**.
    }
games-at-most =
    { $games ->
        [one] Com { $players } participantes, cada um joga até **{ $games } partida**.
       *[other] Com { $players } participantes, cada um joga até **{ $games } partidas**.
    }
finalists-games =
    { $games ->
        [one] Quem vence o grupo continua, e joga até { $games } partida no total.
       *[other] Quem vence o grupo continua, e joga até { $games } partidas no total.
    }
takes-minutes =
    { $count ->
        [one] Dura cerca de **{ $count } minuto**.
       *[other] Dura cerca de **{ $count } minutos**.
    }
takes-hours =
    { $count ->
        [one] Dura cerca de **{ $count } hora**.
       *[other] Dura cerca de **{ $count } horas**.
    }
takes-days =
    { $count ->
        [one] Dura cerca de **{ $count } dia**.
       *[other] Dura cerca de **{ $count } dias**.
    }
takes-weeks =
    { $count ->
        [one] Dura cerca de **{ $count } semana**.
       *[other] Dura cerca de **{ $count } semanas**.
    }
takes-months =
    { $count ->
        [one] Dura cerca de **{ $count } mês**.
       *[other] Dura cerca de **{ $count } meses**.
    }
suggest-rounds = É muito tempo para jogar de uma vez. Um organizador pode encurtar: `/tournament change rounds:{ $rounds }`
begins-at = Começa { $when }.
begins-by-organiser = Começa quando um organizador der a largada.
nobody-joined = Ninguém se inscreveu ainda.
entrants =
    { $count ->
        [one] **{ $count } participante:** { $names }
       *[other] **{ $count } participantes:** { $names }
    }

plan-changed = A programação mudou.
round-of-begins = A rodada { $round } de { $rounds } começa { $when }.
has-bye = { $player }, você folga na rodada { $round }, porque o número de participantes é ímpar. A folga vale um ponto.
left-out = { $player }, você não fez a primeira jogada, então perdeu essa partida por W.O. Você fica de fora das próximas rodadas até apertar **Voltei**.

tournament-starting = Está começando.
round-begins = A rodada { $round } começa { $when }.
winners-go-through = Quem vence cada grupo avança.
tables-explained = **Classificação** mostra os { $count } grupos, começando pelo seu.
standings = **Classificação**
final = **Final**
group = **Grupo { $number }**
stage-and-group = **Fase { $stage }, grupo { $number }**
round-of = { $name } · rodada { $round } de { $rounds }
after-round = { $name } · após a rodada { $round } de { $rounds }
games-left =
    { $left ->
        [one] { $name } · falta { $left } partida
       *[other] { $name } · faltam { $left } partidas
    }
group-leader = { $heading } · { $name } tem { $points }
row-of-leaver = { $scores } { $name } (saiu)
row-of-absentee = { $scores } { $name } (ausente)
points-column = Pts
buchholz-column = Adv
key-buchholz = `Adv` = pontos dos adversários, para desempate
key-bye = `+` = folga, vale um ponto
key-not-played = `–` = não jogada
key-not-counted = `–` = não jogada, ou não contada
goes-through = { $name } avança.

tournament-won = 🏆 { $winner } venceu o torneio.
tournament-shared = 🏆 Estas pessoas dividem o título, empatadas em pontos e em todos os critérios de desempate: { $winners }.
finished-early = A organização encerrou o torneio mais cedo.
out-of-pairings = O torneio terminou após a rodada { $round }, porque não havia adversários novos para todos.
tie-head-to-head = O empate em pontos foi decidido pelo confronto direto.
tie-buchholz = O empate em pontos foi decidido pelo Buchholz: os pontos de todos os seus adversários.
tie-sonneborn-berger = O empate em pontos foi decidido pelo Sonneborn–Berger: os pontos de quem você venceu.
tie-seeding = Nenhum resultado desfez o empate, então valeu o maior rating no início e, depois, quem se inscreveu primeiro.
tournament-no-winner = O torneio não tem vencedor: os últimos participantes saíram, ou nenhuma partida deles foi jogada.
tournament-too-few = O torneio foi cancelado. Menos de { $limit } pessoas se inscreveram.
tournament-cancelled = O torneio foi cancelado.

button-join = Participar
button-leave = Sair
button-im-back = Voltei
button-standings = Classificação
button-remove-entrant = Remover
button-finish-now = Encerrar agora
button-cancel-the-tournament = Cancelar o torneio

command-tournament = Crie, dispute e acompanhe um torneio
command-tournament-create = Convide este canal para um torneio
command-tournament-join = Participe do torneio
command-tournament-standings = Mostre a classificação
command-tournament-withdraw = Saia do torneio
command-tournament-change = Mude o início ou o número de rodadas
command-tournament-start = Comece o torneio agora
command-tournament-remove = Tire alguém do torneio
command-tournament-finish = Encerre o torneio agora, com um vencedor
command-tournament-cancel = Encerre o torneio sem vencedor
option-tournaments-name = O nome do torneio
option-start = Quando ele começa sozinho: 2h, 3 days ou 2030-01-31 18:00 +01:00
option-rounds = Faz um torneio suíço de 1 a 15 rodadas, com uma partida por rodada. Umas 5 cabem numa noite
option-entrant = Quem remover
