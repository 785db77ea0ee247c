### Ajuda, regras e quebra-cabeças.

daily-on = Vou postar um quebra-cabeça em { $channel } todo dia à meia-noite UTC. O de hoje sai agora, se este servidor ainda não o recebeu.
daily-off = Não vou postar o quebra-cabeça do dia.
daily-puzzle =
    {""}**Quebra-cabeça do dia** · { $variant } em `{ $board }`
    {""}**O { $colour } joga e vence.** Só você vê suas jogadas.
puzzles-only-on = Só há quebra-cabeças em { $boards }.
no-such-theme = Nenhum quebra-cabeça em `{ $board }` tem esse tema. Escolha { $themes }.
no-such-puzzle = Não tenho o quebra-cabeça { $id }. `/puzzle` traz outro.
puzzle-look-here = Procure entre as casas douradas. Depois de uma dica, o quebra-cabeça não vale rating.
puzzle-earlier-position = Esse botão era de uma posição anterior.
puzzle-solved = **{ $played }** vence. Resolvido!
puzzle-right = Isso mesmo: **{ $played }**. Eu respondo com **{ $reply }**.
puzzle-wrong = **{ $played }** deixa a vitória escapar. Veja por quê:
puzzle-unclear = Não consigo provar se **{ $played }** vence ou perde, então essa não conta. Encontre uma jogada mais segura.
puzzle-solution = Veja como vencer:
puzzle-not-begun = Você não tem quebra-cabeça nem lição em andamento. Comece com `/puzzle` ou `/learn`.
puzzle-already-solved = Você já resolveu esse quebra-cabeça. `/puzzle` traz o próximo.
puzzle-task = **O { $colour } joga e vence.** Escolha uma casa, ou digite `/answer` e o nome dela.
puzzle-rating = Seu rating de quebra-cabeças: { $before } → **{ $after }**
puzzle-title = **Quebra-cabeça { $id }** · { $variant } em `{ $board }`
idea-across-the-seam = As bordas são coladas umas nas outras, então uma cadeia pode sair por um lado e voltar por outro.
idea-make-a-bridge = Uma ponte são duas peças com duas casas vazias entre elas. Não dá para cortá-la: se ocuparem uma casa, você ocupa a outra.
idea-two-threats = Ameace vencer em dois lugares ao mesmo tempo: só dá para bloquear um.
idea-save-the-bridge = Se ocuparem uma das duas casas de uma ponte, ocupe a outra.
idea-block-the-loop = Quando só falta uma peça para um laço, bloqueie ali primeiro.
idea-block-the-path = Quando só falta uma peça para um caminho, bloqueie ali primeiro.
idea-mobius-pair = Um caminho de Möbius e um laço de Möbius só vencem juntos. Se você tem um, faça o outro.
idea-global-loop = Feche um laço que dê a volta inteira no tabuleiro.
idea-simple = Ligue seus dois lados.
to-play-and-win = O { $colour } joga e vence

introduction =
    Vermelho e Azul se revezam pondo uma peça numa casa vazia. As bordas do tabuleiro são coladas umas nas outras, então uma cadeia de peças pode sair por um lado e voltar por outro.

    {""}**Sua primeira partida**
    1. Aprenda em cinco minutos com `/learn`. Depois desafie alguém com `/challenge`, ou jogue comigo: `/challenge level:1`.
    2. Na sua vez, aperte **Jogar** e escolha uma casa, ou digite `/move b2`.
    3. Eu posto o tabuleiro e marco quem joga em seguida. Você pode levar dias para jogar, se quiser.

    {""}**Três jogos**, conforme o tabuleiro: `/challenge board:klein`
    `icosa` · Projective Hex. Faça um laço que sai pela borda e volta pelo lado oposto.
    `klein` · Hex KB. Ligue seus dois lados do buraco, e cuidado com o espelho.
    `hex` · Hex clássico. Ligue seus dois lados.

    `/try b2` testa uma jogada, `/games` lista suas partidas, e `/puzzle` traz uma posição para você vencer.
help-command =
    { $usage }
    { $about }.

    { $options }
help-option = `{ $name }` { $about }.
help-option-with-choices = `{ $name }` { $about }: { $choices }.
help-commands =
    { $lines }

    Eles também funcionam como texto, depois de me mencionar: `move b2`, ou só `b2`.
help-family = `{ $name }` · { $game } · { $title } · tamanhos { $sizes }, padrão { $usual }
help-boards =
    {""}**Tabuleiros**
    { $lines }

    Num tamanho menor, a partida é mais rápida: `/challenge board:icosa-2`.

rules-page = **{ $variant }: { $title }** · { $page } de { $pages }
tour-rim-title = Cruzando a borda
tour-rim = Quem sai por qualquer ponto da borda volta pelo lado oposto. As casas escuras em volta mostram aonde você chega, e as setas iguais mostram quais partes da borda estão coladas.
tour-rim-icosa = Cada casa verde aparece duas vezes, mas é uma só.
tour-rim-line-1 = Uma só cadeia contínua
tour-rim-projex = Cada casa da borda toca as duas que ficam bem do outro lado do tabuleiro.
tour-rim-triangle = Cada casa verde aparece duas vezes, mas é uma só: cada canto também é o meio do lado oposto.
tour-global-loop-title = Um laço global vence
tour-global-loop = Siga a cadeia do Vermelho pelo tabuleiro até sair pela borda: ela volta ao ponto onde começou. Isso é um laço global, e ele vence. Cruzar a borda três ou cinco vezes também vale. Só uma das cores consegue fazer um laço assim, e num tabuleiro cheio sempre há um, então não existe empate.
tour-global-loop-icosa = Aqui, as duas casas verdes g9 são uma só.
tour-twice-title = Cruzar duas vezes não vence
tour-twice = Este laço está fechado, mas cruza a borda duas vezes: vai e volta. Ele só cerca um pedaço do tabuleiro, e poderia encolher até virar um ponto. Cruzar a borda um número par de vezes nunca vence.
tour-twice-line-1 = Cruza a borda duas vezes: não vence
tour-seams-title = Cruzando as costuras
tour-seams = Quem sai pela borda direita volta pela esquerda. Quem sai pela borda de cima volta pela de baixo, numa casa da mesma cor.
tour-seams-klein = Assim, b1 leva a e10, e as casas escuras em volta mostram aonde você chega. Embaixo as cores vêm na ordem contrária, porque cruzar a borda de cima é como passar por um espelho. Um mundo colado desse jeito se chama garrafa de Klein.
tour-seams-line-1 = Vermelho: sai pelo topo em b1, entra em e10
tour-seams-line-2 = Azul: sai pela direita, entra pela esquerda
tour-portal-title = Através do portal
tour-portal = Os dois anéis verdes são as mesmas seis casas, desenhadas duas vezes.
tour-seams-portal = Uma peça ali aparece nos dois, então a cadeia que entra por um anel continua pelo outro, espelhada. Um mundo colado desse jeito se chama garrafa de Klein.
tour-seams-line-3 = Uma só cadeia contínua, pelo portal
tour-simple-title = Vitória simples
tour-simple = Uma cadeia que liga seus dois lados se chama caminho. O tipo mais simples vence na hora. Seus lados contam como peças suas.
tour-simple-hex = Num tabuleiro cheio, sempre há caminho de uma cor, e só de uma, então não existe empate.
tour-cylinder-title = Vitória por cilindro
tour-cylinder = Este caminho também vence na hora. Um corte ao longo dele abriria a garrafa, formando um tubo.
tour-cylinder-klein = O caminho dá uma volta, da esquerda para a direita.
tour-cylinder-portal = Ele passa entre os dois anéis do portal.
tour-mobius-path-title = Caminho de Möbius não basta
tour-mobius-path = Este caminho liga os lados do Vermelho, mas chega espelhado. Um caminho de Möbius como este não impede o Azul de fazer um caminho também, então não vence sozinho.
tour-mobius-path-klein = Ele cruza a borda de cima uma vez; qualquer número ímpar de vezes dá no mesmo.
tour-mobius-path-portal = Ele passa pelo portal uma vez; qualquer número ímpar de vezes dá no mesmo.
tour-mobius-loop-title = Laço de Möbius também não
tour-mobius-loop = Um laço de Möbius é um anel fechado de peças que volta espelhado. Pode ficar em qualquer lugar, e pode passar por um dos seus lados. Sem um caminho, ele não vence.
tour-mobius-title = Juntos, eles vencem
tour-mobius = Um caminho de Möbius e um laço de Möbius da mesma cor vencem juntos, não importa qual fique pronto por último. Eles podem estar separados ou ter uma casa em comum.
tour-double-mobius-title = Vitória por Möbius duplo
tour-double-mobius = Espelhar duas vezes é o mesmo que não espelhar, então este caminho vence sozinho. Um corte ao longo dele dividiria a garrafa em duas faixas de Möbius.
tour-double-mobius-klein = O caminho cruza a borda de cima duas vezes, no mesmo sentido.
tour-double-mobius-portal = Ele passa pelo portal duas vezes, no mesmo sentido.
tour-no-swap = Há um tipo de cadeia que precisa de outra para vencer; as próximas páginas mostram qual. Hex KB foi criado por Mark Steere, e não tem troca.
tour-swap = Começar é uma grande vantagem, então quem joga em segundo pode trocar: em vez de jogar, fica com o Vermelho e com a primeira peça.
tour-turns = Vermelho e Azul se revezam pondo uma peça numa casa vazia, e o Vermelho começa. As peças nunca saem do lugar, e as que estão em casas que se tocam formam uma cadeia.
tour-goal-title = Como jogar
