### Uma partida, do desafio ao resultado.

challenge-made = **Partida { $id }** · { $challenger } desafia { $opponent } para jogar { $game }.
starts-from-setup = Ela começa com as peças mostradas, na vez do { $colour }.
to-play-after-pause = **Vez do { $colour }:** { $mover }, quando a pausa acabar.
to-play = **Vez do { $colour }:** { $mover }.
to-play-by = **Vez do { $colour }:** { $mover }. O prazo acaba { $due }.
swap-tip = Se essa primeira peça parece forte, aperte **Trocar** para ficar com ela.
won-by-loop = 🏆 { $winner } vence com o { $colour }: **{ $kind }**. { $why }
won = 🏆 { $winner } vence com o { $colour }: fez uma cadeia de um lado ao outro.
drawn = **Empate:** o tabuleiro está cheio, e ninguém tem um laço global.
won-by-resignation = 🏆 { $winner } vence com o { $colour }: { $loser } desistiu.
won-by-forfeit = { $winner } vence por W.O., sem valer rating: { $loser } não fez nenhuma jogada.
won-on-time = 🏆 { $winner } vence com o { $colour }: { $loser } ficou sem tempo.
aborted = { $player } abortou a partida, então ela não vale rating.
cancelled-silent = Partida cancelada, sem valer rating: ninguém jogou por { $days } dias.
cancelled-unplayed = Partida cancelada, sem valer rating: o tempo acabou antes de as duas cores jogarem.
called-off = Partida anulada de comum acordo, então não vale rating.
cancelled-by-manager = Partida cancelada pela administração deste servidor, sem valer rating.
cancelled-both-left = Partida cancelada, sem valer rating: as duas pessoas saíram do torneio.
cancelled-channel-deleted = Partida cancelada, sem valer rating: o canal dela foi excluído.
cancelled-untold = Partida cancelada, sem valer rating: não consegui postar aqui para avisar quem tinha a vez.
challenge-declined = { $opponent } recusou o desafio de { $challenger }.
challenge-withdrawn = O desafio de { $challenger } foi retirado.
challenge-expired = O desafio de { $challenger } expirou.
starts-after =
    { $moves ->
        [one] Ela começa depois de { $moves } jogada, na vez do { $colour }.
       *[other] Ela começa depois de { $moves } jogadas, na vez do { $colour }.
    }
red-has-the-edge = O Vermelho joga primeiro, e sem a troca isso é uma vantagem.
red-is-chosen = O Vermelho joga primeiro, e sem a troca isso é uma vantagem. Como a cor foi escolhida, a partida não vale rating.
term-colour = { $challenger } fica com o { $colour }
term-random-colours = Cores sorteadas
term-turns-at-red = Vocês se revezam no Vermelho
term-swap = com troca
term-no-swap = sem troca
term-expiry = expira { $when }

brief-swap = { $number }. troca
brief-challenge = { $player } desafiou { $other } para jogar { $game }.
brief-start = { $player } e { $other } começaram.
brief-reminder = Um lembrete para jogar.
brief-game = Partida { $id } · { $words }
paused = { $player } e { $other } pausaram a partida, por até { $days } dias. Qualquer um pode retomar.
looked-at-hint = { $player } viu uma dica.
remark-in-game = **Partida { $id }** · { $words }
tournament-game-on = Sua partida do torneio começou.
game-on = A partida começou.
swapped = { $mover } **trocou**, e agora tem o Vermelho e a primeira peça. A troca deixa a primeira jogada justa: se ela for boa demais, quem joga em segundo fica com ela. Nenhuma peça saiu do lugar, e { $other } continua com o Azul.
bot-swapped = Eu **troquei**: sua primeira peça era tão boa que fiquei com ela, como pode fazer quem joga em segundo. Agora eu sou o Vermelho, **você é o Azul**, e é a sua vez.
played-after-hint = { $mover } jogou em **{ $cell }**, depois de uma dica.
played = { $mover } jogou em **{ $cell }**.
undone-one = A última jogada foi desfeita.
undone-two = As duas últimas jogadas foram desfeitas.
clock-changed = O controle de tempo mudou: { $clock }.
resumed = A pausa acabou.
was-away = Fiquei um pouco fora do ar, mas você não perdeu tempo no relógio. Se você jogou nesse período, jogue de novo.
undo-withdrawn = { $player } retirou o pedido para desfazer a jogada.
pause-withdrawn = { $player } retirou o pedido de pausa.
call-off-withdrawn = { $player } retirou o pedido para anular a partida.
call-off-declined = { $player } recusou o pedido para anular a partida.
undo-declined = { $player } recusou o pedido para desfazer a jogada.
pause-declined = { $player } recusou o pedido de pausa.
reminder-to-lose = ⏰ Se não jogar, você perde por tempo { $when }.
reminder-to-cancel = ⏰ Se você não jogar, esta partida será cancelada { $when }.

nothing-to-answer = Nenhum desafio ou pedido espera sua resposta neste canal.
nothing-to-withdraw = Você não tem desafio nem pedido aberto neste canal.
no-game-going = Você não tem partida em andamento neste canal. `/challenge` começa uma, e `/games` lista as suas.
no-game-here = Ainda não há partidas neste canal. `/challenge` começa uma.
no-game-ended = Nenhuma partida terminou neste canal ainda.
game-is-in = A partida { $id } está em { $channel }.
others-in-private = `/games` lista suas outras partidas, só para você.
no-game-going-but = Você não tem partida em andamento neste canal. { $links }
game-elsewhere-private = A partida { $id } é em outro canal. `/games` mostra o link, só para você.
game-elsewhere = A partida { $id } é em { $channel }. Use o comando lá.
no-such-game = Não encontrei a partida { $id } aqui. `/games` lista as suas.

page-is-off = Aqui os tabuleiros não abrem mais no navegador. `/board` mostra este.
players-link =
    { $link }
    Quem tiver este link pode jogar por você na partida { $game }, então não passe para ninguém. Ele expira { $expiry }.
spectators-link =
    { $link }
    Com este link você assiste à partida { $game }. Ele expira { $expiry }.
only-players-share = Só os jogadores da partida { $id } escolhem quem pode vê-la.
share-needs-server = Só dá para compartilhar partidas de um servidor. `/export` gera o registro desta.
shared = { $player } compartilhou a partida { $id }. Qualquer pessoa deste servidor pode vê-la com `/board game:{ $id }`.
unshared = { $player } deixou a partida { $id } visível só no canal dela de novo.

text-withheld = Não fiz nada com essa mensagem, porque o Discord escondeu o texto de mim. Comece me mencionando (o **app**, não o cargo de mesmo nome), ou use `/move`.
no-move-several = Não fiz a jogada, porque você indicou mais de uma casa.
no-move-question = Não fiz a jogada, porque isso parece uma pergunta. Para jogar, envie só a casa.
no-move-stray = Não fiz a jogada, porque não sei o que { $word } significa. Para jogar, envie só a casa. `/help` explica o resto.
no-move-yet = Ainda não fiz a jogada. Para jogar, aperte o botão ou envie só a casa.
still-your-move = Ainda é a sua vez na partida { $id }.
moved-on = A partida já avançou, então não mudei nada. Agora ela está assim.
not-a-player = Você não joga na partida { $id }. `/challenge` começa uma para você.
no-edits =
    { $why }
    Nenhuma jogada foi feita. Não leio edições, então envie uma nova mensagem.
choose-a-cell = **Partida { $id }** · Escolha uma casa para o { $colour }. Você verá a jogada antes de confirmar.
not-played-yet = A jogada em **{ $name }** ainda não foi feita.
move-form-title = Partida { $id }: vez do { $colour }
move-form-label = Casa
move-form-example = O nome dela, como { $example }

busy = Estou ocupado demais agora, e nada foi alterado. Tente de novo daqui a pouco.
outdated = Não reconheço mais esse botão ou comando, e não mudei nada. `/board` mostra sua partida com botões novos, e `/help` lista os comandos.
not-started = Essa partida não começou: o desafio ainda espera um `/accept`.
challenge-closed = Esse desafio não está mais aberto. `/challenge` cria outro.
game-over = Essa partida já terminou.
not-your-turn = Não é a sua vez: quem joga é o { $colour }.
swap-is-off = Esta partida foi combinada sem troca.
not-your-swap = Só quem joga em segundo pode trocar, e só no lugar da segunda jogada.
your-own-proposal = Quem responde é a outra pessoa. `/game withdraw` retira o que você pediu.
not-your-proposal = Só quem pediu pode retirar o pedido. Você pode recusar com `/decline`.
nothing-proposed = Essa partida já começou, e não há pedido aberto nela.
request-pending = Já há um pedido aberto nessa partida. Responda ou retire o pedido primeiro.
asked-enough = Você já pediu { $limit } vezes desde a última jogada, e esse é o limite.
nothing-to-undo = Você não fez nenhuma jogada que possa ser desfeita.
no-clock-to-pause = Esta partida não tem relógio para pausar.
is-paused = Esta partida está pausada. `/game resume` faz o relógio voltar a correr.
not-paused = Esta partida não está pausada.
too-late-to-abort = As duas cores já jogaram, então é tarde para abortar. Você pode desistir com `/resign`, ou pedir para anular com `/game call-off`.
in-tournament = Outras pessoas dependem de uma partida de torneio, então não dá para abortar, pausar nem anular. Você pode desistir com `/resign`.
hint-in-rated-game = Só há dicas em partidas que não valem rating, e esta vale.
bad-clock = Não entendi esse relógio. Escreva `3d` para 3 dias por jogada, `10m+5s` para 10 minutos e mais 5 segundos a cada jogada, ou `none`. O tempo vai de { $min_minutes } min a { $max_days } dias.
cell-taken = A casa { $cell } já está ocupada pelo { $player }.
off-board = Essa casa não existe neste tabuleiro.
already-over = A partida já terminou.
no-swap-in = { $variant } não tem troca.
no-swap-now = Só quem joga em segundo pode trocar, logo depois da primeira jogada.

channel-not-allowed = Este canal não permite novas partidas. Tente em { $others }.
too-many-games = Você tem { $limit } partidas e desafios, e esse é o limite. Termine uma partida ou retire um desafio primeiro.
too-many-challenges = Você tem { $limit } desafios para essa pessoa que estão abertos ou não deram em nada nas últimas 24 horas, e esse é o limite. Ela ainda pode aceitar um, ou desafiar você.
too-many-open-challenges = Você tem { $limit } desafios para qualquer pessoa que estão abertos ou não deram em nada nas últimas 24 horas, e esse é o limite. Você ainda pode desafiar alguém pelo nome.
someone-elses-challenge = Esse desafio é de outra pessoa. `/challenge` cria um seu.
kb-has-no-swap = Hex KB não tem troca: o autor não permite mudar as regras.
other-bot = Esse é outro bot, e ele não joga. Escolha uma pessoa, ou jogue comigo.
not-yourself = Você não pode se desafiar. Escolha alguém, ou deixe em branco para qualquer pessoa aceitar.
person-needs-server = Para jogar com uma pessoa, faça o desafio onde vocês conversam: no canal de um servidor, ou na DM de vocês, se você me adicionou à sua conta. Aqui, `/challenge` sem opções começa uma partida comigo.
level-needs-bot = `level` é para partidas contra mim. Tire essa opção, ou tire o adversário.
board-or-level = { $why } Para jogar contra mim, inclua um nível de 1 a 12, como em `level 3`.
from-needs-record = `from` conta as jogadas de um `record`, e você não enviou nenhum.
record-on-other-board = Esse registro é de uma partida em outro tabuleiro. Tire a opção `board`.
record-decided = Essa partida já está decidida. Inclua `from`, com um número menor que { $length }, para começar numa jogada anterior.
not-over = A partida { $id } não terminou, ou nunca foi jogada.
rematch-offered = A revanche já foi oferecida: é a partida { $id }. `/challenge` cria outra.
opponent-deleted = Seu adversário excluiu os próprios dados. `/challenge` começa uma nova partida.

the-bot = Crosscap ({ $level })
anyone = qualquer pessoa
former-player = ex-participante
game-on-board = { $variant } em `{ $board }`
header-before-first-move = **Partida { $id }** · { $game } · antes da jogada 1
header-at-move = **Partida { $id }** · { $game } · jogada { $moves }
header-players =
    { $title }
    🔴 Vermelho: { $red } · 🔵 Azul: { $blue }
near-miss-path = Os lados do { $colour } estão ligados, mas por um caminho de Möbius: ainda falta um laço de Möbius para vencer.
near-miss-loop = O { $colour } tem um laço de Möbius, mas para vencer ainda falta um caminho entre os lados dele.
term-rated = vale rating
term-unrated = não vale rating
game-has-only =
    { $count ->
        [one] Esta partida só tem { $count } jogada.
       *[other] Esta partida só tem { $count } jogadas.
    }
outcome-resigned = O { $colour } desistiu
outcome-forfeited = O { $colour } perdeu por W.O.
outcome-out-of-time = O { $colour } ficou sem tempo
outcome-cancelled = Cancelada
level = Nível { $number }

which-game = Qual partida? Inclua o número, como em `game:{ $id }`.
which-game-or-press = Qual partida? Aperte um botão ou inclua o número, como em `game:{ $id }`.
and-more = …e mais { $hidden }.
list-against = contra { $other }
list-players = { $player } contra { $other }
list-game = Partida { $id } · `{ $board }` · { $players } · { $state }
state-answer-and-move = espera sua resposta e sua jogada
state-answer = espera sua resposta
state-unaccepted = ainda não aceita
state-paused = pausada
state-your-move = sua vez
state-their-move = vez do adversário
state-at-move = jogada { $moves }
state-over = encerrada
your-games = **Suas partidas**
games-out-of-reach = **Suas partidas onde não posso postar.** Abra um link para jogar
open-challenges = **Desafios abertos neste canal**
under-way = **Em andamento neste canal**
games-elsewhere = Você tem partidas em outros canais. `/games` lista todas, só para você.
no-games-to-list = Você não tem partida em andamento aqui, e ninguém está jogando neste canal. `/challenge` começa uma.
state-due = **{ $state }**, o prazo acaba { $deadline }

game-menu = **Partida { $id }** · O que você quer fazer?
question-for-other = Essa pergunta era para a outra pessoa.
resign-question = Desistir da partida { $id }? Nesse caso, { $player } perde e { $winner } vence. Para continuar jogando, ignore esta mensagem.
cancelled-unreadable = **Partida { $id }** · Cancelada, sem valer rating: não consigo mais ler os dados dela.
asks-pause = { $player } pede para pausar a partida. { $other }, você concorda?
asks-call-off = { $player } pede para anular a partida, sem valer rating. { $other }, você concorda?
asks-undo-one = { $player } pede para desfazer a última jogada. { $other }, você concorda?
asks-undo-two = { $player } pede para desfazer as duas últimas jogadas. { $other }, você concorda?

plan-live-clock = Não dá para planejar respostas numa partida com relógio em tempo real.
plan-against-bot = Eu jogo na hora, então você não precisa planejar respostas.
plan-not-found = Nenhum plano seu começa com { $moves }, então não apaguei nenhum. `/plan` lista seus planos.
plan-lacks-reply-on-turn = É a sua vez, então um plano é a jogada que você pretende fazer, a do adversário e a sua resposta, como em `b2 c2 d1`. Ele deve terminar com uma jogada sua.
plan-lacks-reply = Um plano é a jogada do adversário, a sua resposta, e assim por diante, como em `b2 c2`. Ele deve terminar com uma jogada sua.
plan-other-game = Um plano tem jogadas alternadas das duas cores, depois da última jogada da partida.
plan-too-long = Um plano pode prever até { $limit } jogadas.
plan-too-many = Você pode ter até { $limit } planos por partida. `/plan clear` libera espaço.
no-plans = Você não tem planos. `/plan b2 c2` responde a b2 com c2 na hora, enquanto você está fora.
your-plans =
    {""}**Seus planos**, que só você vê:
    { $lines }
    Eles acabam se houver qualquer outra jogada, ou se uma for desfeita.
plan-first-step = se { $theirs }, então **{ $reply }**
plan-next-step = depois, se { $theirs }, **{ $reply }**
plan-own-step = após **{ $cell }**

no-clock = sem relógio
clock-a-move = { $time } por jogada
clock-for-the-game = { $time } para a partida
clock-with-increment = { $time }, mais { $increment } por jogada
days =
    { $count ->
        [one] { $count } dia
       *[other] { $count } dias
    }
hours =
    { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
