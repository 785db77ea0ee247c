### O curso. Cada passo tem um título para a imagem, uma tarefa e o que se diz depois de resolvida.

course-menu =
    {""}**Aprenda jogando**
    Cada passo traz uma ideia e uma jogada para encontrar. Você aprende um jogo em uns cinco minutos.
course-progress = { $game } · { $done }/{ $steps }
lesson-title = **{ $title }** · { $game } · passo { $step } de { $steps }
lesson-how = Escolha uma casa, ou digite `/answer` e o nome dela.
lesson-right = ✅ Isso mesmo: **{ $cell }**.
lesson-try-again = Tente outra jogada.
course-ended = O curso acaba aqui. Agora tente uma partida curta contra o meu nível mais fácil.
learn-tip = Primeira vez neste jogo? Aperte **Aprender** e veja como vencer, em cinco minutos.

wrong-swap = ❌ A troca não ajuda aqui.
wrong-no-side = ❌ **{ $cell }** não toca nenhuma borda vermelha do buraco.
wrong-same-side = ❌ **{ $cell }** toca { $stone }, mas do mesmo lado do tabuleiro. Veja as casas escuras perto de { $stone }: elas têm o nome das casas do outro lado.
wrong-no-touch = ❌ **{ $cell }** não toca { $stone }. Veja as casas escuras perto de { $stone }: elas têm o nome das casas do outro lado.
wrong-bridge-too-near = ❌ **{ $cell }** toca { $stone }. Uma ponte vai um passo além.
wrong-no-bridge = ❌ Uma ponte precisa de duas casas vazias que toquem tanto **{ $cell }** quanto { $stone }.
wrong-cut = ❌ O { $opponent } ocupa a última casa entre { $one } e { $other }, e elas ficam separadas.
wrong-no-ring = ❌ Depois de **{ $cell }**, o anel continua aberto.
wrong-no-path = ❌ Depois de **{ $cell }**, seus lados ainda não estão ligados.
wrong-gap = ❌ Depois de **{ $cell }**, sua cadeia ainda tem uma brecha.
wrong-only-a-path = ❌ Depois de **{ $cell }**, você ainda só tem um caminho de Möbius, sem laço.
wrong-only-a-loop = ❌ Depois de **{ $cell }**, você tem um laço de Möbius, mas falta o caminho.
wrong-ring-shrinks = ❌ **{ $cell }** só fecha um anel que poderia encolher até virar um ponto.
wrong-no-block = ❌ **{ $cell }** não bloqueia o { $opponent }, que vence na hora.
wrong-one-threat = ❌ **{ $cell }** só ameaça vencer em { $threat }, e o { $opponent } bloqueia.
wrong-no-threat = ❌ Depois de **{ $cell }**, você não conseguiria vencer com a próxima peça.
wrong-loses = ❌ Depois de **{ $cell }**, o { $opponent } pode forçar a vitória. As peças numeradas mostram o começo.

lesson-rim-title = Cruzando a borda
lesson-rim = Quem sai pela borda volta pelo lado oposto. Jogue numa casa do outro lado que toque **f3**.
lesson-rim-done = Peças que se tocam formam uma cadeia, mesmo através da borda. As casas escuras ao redor do tabuleiro mostram aonde cada passo leva.

lesson-loop-title = Feche um laço
lesson-loop = Você vence com uma cadeia que atravessa o tabuleiro e volta ao início pela borda. Ligue as pontas **b3** e **f3** com uma peça.
lesson-loop-done = Isso é um laço global, e o primeiro jogador a fazer um vence.

lesson-ring-title = Anel não vence
lesson-ring = Nem todo laço vence. Feche o anel ao redor da peça azul e veja.
lesson-ring-done = Ninguém venceu. Este anel não cruza a borda, então poderia encolher até virar um ponto, como um elástico solto.

lesson-twice-title = Duas vezes não vence
lesson-twice = Esta cadeia cruza a borda de f1 para b6. Feche-a cruzando de volta, de **b6** para **d1**.
lesson-twice-done = Ainda não é vitória: ela foi e voltou, e é só um anel ao redor da peça azul. Cruzar a borda um número par de vezes nunca vence.

lesson-thrice-title = Três vezes vence
lesson-thrice = Esta cadeia cruza a borda três vezes: de b6 para e1, de d1 para d6 e de e5 para b3. Feche a última brecha, entre **b4** e **b6**.
lesson-thrice-done = Cruzar a borda um número ímpar de vezes vence: uma, três ou cinco.

lesson-bridge-title = A ponte
lesson-bridge = Duas peças formam uma ponte quando duas casas vazias tocam ambas, como as douradas aqui. Faça outra ponte a partir de **d3**.
lesson-bridge-done = Uma ponte vai mais longe que duas peças encostadas, com a mesma segurança.

lesson-save-title = Salve a ponte
lesson-save = O Azul ocupou uma casa da sua ponte. Ligue **b4** e **d3** antes que ele as separe.
lesson-save-done = Não dá para cortar uma ponte: se ocuparem uma das casas dela, ocupe a outra.

lesson-rim-bridge-title = Uma ponte pela borda
lesson-rim-bridge = {""}**e2** e **b6** parecem distantes, mas formam uma ponte através da borda. O Azul ocupou uma das casas dela: salve a ponte.
lesson-rim-bridge-done = A borda não é o fim do tabuleiro. Tudo o que funciona no meio também funciona através dela.

lesson-block-title = Bloqueie
lesson-block = A cadeia do Azul cruza a borda, e só falta uma peça para ela fechar. Bloqueie.
lesson-block-done = Antes de cada jogada, veja o que a última peça ameaça, inclusive do outro lado da borda.

lesson-two-threats-title = Duas ameaças
lesson-two-threats = De **d5**, há mais de um jeito de cruzar a borda até a sua cadeia longa. Encontre a jogada que ameaça vencer em vários lugares ao mesmo tempo.
lesson-two-threats-done = O Azul só consegue bloquear uma das ameaças, então você vence na próxima jogada.

lesson-weak-title = Casas fracas
lesson-weak = Quase toda casa toca outras seis, mas as douradas só tocam cinco. Aqui, quem começa numa delas perde, então comece numa casa mais forte.
lesson-weak-done = Todo tabuleiro tem algumas casas fracas, nos cantos ou nos pentágonos. Uma peça ali tem menos saídas.

lesson-swap-title = A troca
lesson-swap = Agora você é o Azul, e o Vermelho começou na casa forte **c3**. No lugar da sua primeira jogada, você pode trocar: fica com o Vermelho e com essa peça.
lesson-swap-done = Por isso, quem começa deve escolher uma casa modesta: se ela for forte, o adversário fica com ela.

lesson-sides-title = Seus lados
lesson-sides = Você é o Vermelho, e seus dois lados são as bordas vermelhas do buraco. Jogue numa casa que toque uma delas.
lesson-sides-done = Seu objetivo é fazer uma cadeia de peças de um lado vermelho ao outro. Essa cadeia se chama caminho.

lesson-straight-seam-title = A costura direta
lesson-straight-seam = Quem sai pela borda direita volta pela esquerda, na mesma altura: as duas bordas são unidas por uma costura. Jogue numa casa da esquerda que toque **h4**.
lesson-straight-seam-done = As casas escuras ao redor do tabuleiro mostram aonde cada passo leva.

lesson-mirrored-seam-title = A costura espelhada
lesson-mirrored-seam = Quem sai pela borda de cima volta pela de baixo: as casas escuras acima de **b1** dizem onde. Jogue numa casa de baixo que toque **b1**.
lesson-mirrored-seam-done = Ali as cores vêm na ordem contrária: esta costura inverte esquerda e direita, como um espelho. Sempre conte quantas vezes um caminho passa por ela.

lesson-simple-title = Vitória simples
lesson-simple = {""}**e1** toca um dos seus lados, e **b4** toca o outro. Complete o caminho entre elas.
lesson-simple-done = Um caminho que não cruza nenhuma costura se chama simples, e vence na hora.

lesson-cylinder-title = Vitória por cilindro
lesson-cylinder = Agora dê a volta pelo outro lado, cruzando a costura direta. Complete o caminho de **g4** até **b4**.
lesson-cylinder-done = Este caminho dá uma volta, como uma fita ao redor de um cilindro. Ele não passa pelo espelho, e vence na hora.

lesson-there-and-back-title = Ida e volta
lesson-there-and-back = Este caminho sai pela borda de cima em f1 e entra em g8. Leve-o de volta pela mesma costura, de **f8** até **a1**.
lesson-there-and-back-done = Duas passagens pelo espelho se anulam, então ele vence. Parece simples, mas deu a volta inteira no tabuleiro, por isso é um cilindro.

lesson-mobius-path-title = Caminho de Möbius não basta
lesson-mobius-path = Este caminho cruza a costura espelhada só uma vez, de e1 para a8. Complete-o entre **a8** e **b6** e veja.
lesson-mobius-path-done = Seus lados estão ligados, mas você não venceu! Um caminho que cruza a costura espelhada um número ímpar de vezes é um caminho de Möbius, e precisa de ajuda.

lesson-mobius-loop-title = Falta o laço
lesson-mobius-loop = A ajuda é um laço de Möbius: uma cadeia fechada, em qualquer lugar, que também cruza a costura espelhada um número ímpar de vezes. Feche o laço da direita.
lesson-mobius-loop-done = Um caminho de Möbius e um laço de Möbius vencem juntos, não importa qual você complete primeiro.

lesson-own-side-title = Um laço pelo seu lado
lesson-own-side = Seu lado conta como uma peça sua, então ele liga **b4** a **c6**. Você já tem um caminho de Möbius: agora feche o laço da esquerda, entre **b3** e **c1**.
lesson-own-side-done = Um laço que usa um dos seus lados precisa de menos peças.

lesson-double-mobius-title = Möbius duplo
lesson-double-mobius = Este caminho já cruzou a borda de cima uma vez, de f1 para g8, e subiu até **h1**. Cruze essa borda de novo para chegar a **e7**.
lesson-double-mobius-done = Espelhar duas vezes é o mesmo que não espelhar, então este caminho vence sem laço.

lesson-stop-the-loop-title = Impeça o laço
lesson-stop-the-loop = Os lados do Azul estão ligados por um caminho de Möbius, mas a partida não está perdida. Impeça o laço de Möbius que falta para ele.
lesson-stop-the-loop-done = Enquanto o Azul não tiver um laço, o seu caminho ainda pode passar e vencer.

lesson-portal-title = O portal
lesson-portal = Neste tabuleiro, seus lados são o de cima e o de baixo, e os dois anéis verdes são as mesmas seis casas. Ligue **c1** e **g5** com uma peça.
lesson-portal-done = Uma peça no portal aparece nos dois anéis, então a cadeia que entra por um sai pelo outro.

lesson-portal-path-title = Através do portal
lesson-portal-path = O portal é o espelho deste tabuleiro, e seu caminho passa por ele uma vez. Continue de **c4** até o lado de baixo.
lesson-portal-path-done = Com uma passagem pelo espelho, o caminho é de Möbius, então ainda falta um laço. Um caminho que evita o portal, ou passa por ele duas vezes, vence sozinho.

lesson-portal-loop-title = Um laço pelo portal
lesson-portal-loop = Aqui, um laço de Möbius vai de um anel ao outro pelo tabuleiro. Feche o que vai de b3 a b3, entre **b6** e **d6**.
lesson-portal-loop-done = Caminho e laço vencem juntos, como no outro tabuleiro.

lesson-join-title = Ligue seus lados
lesson-join = Você é o Vermelho, e vence com uma cadeia de peças do lado de cima ao de baixo. Feche a brecha entre **c2** e **c4**.
lesson-join-done = O Azul tenta ligar a esquerda à direita, e só um de vocês pode conseguir.

lesson-hex-bridge-title = A ponte
lesson-hex-bridge = Duas peças formam uma ponte quando duas casas vazias tocam ambas, como as douradas aqui. Faça outra ponte a partir de **c3**.
lesson-hex-bridge-done = Uma ponte vai mais longe que duas peças encostadas, com a mesma segurança.

lesson-hex-save-title = Salve a ponte
lesson-hex-save = O Azul ocupou uma casa da sua ponte. Ligue **c2** e **b4** antes que ele as separe.
lesson-hex-save-done = Não dá para cortar uma ponte: se ocuparem uma das casas dela, ocupe a outra.

lesson-edge-title = A borda
lesson-edge = {""}**c4** está a uma fileira de distância do seu lado, e tinha dois jeitos de chegar lá. O Azul fechou um deles: complete sua cadeia.
lesson-edge-done = Uma peça na segunda fileira tem uma ponte até o lado dela, então é como se já estivesse lá.

lesson-afar-title = Bloqueie de longe
lesson-afar = O Azul avança para a direita, e contornaria qualquer peça que tocasse **b4**. Bloqueie mais adiante, na mesma fileira.
lesson-afar-done = Bloquear de longe dá tempo de responder por qualquer lado do bloqueio.

lesson-hex-swap-title = A troca
lesson-hex-swap = Agora você é o Azul, e o Vermelho começou na casa forte **c3**. No lugar da sua primeira jogada, você pode trocar: fica com o Vermelho e com essa peça.
lesson-hex-swap-done = Por isso, quem começa deve escolher uma casa modesta: se ela for forte, o adversário fica com ela.
