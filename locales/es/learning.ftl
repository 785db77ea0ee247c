### La ayuda, las reglas y los problemas.

daily-on = Publicaré un problema en { $channel } cada día a medianoche UTC. El de hoy sale ahora, si este servidor aún no lo recibió.
daily-off = No publicaré el problema del día.
daily-puzzle =
    {""}**Problema del día** · { $variant } en `{ $board }`
    {""}**{ $colour } juega y gana.** Solo tú ves tus jugadas.
puzzles-only-on = Solo hay problemas para resolver en { $boards }.
no-such-theme = Ningún problema de `{ $board }` trata ese tema. Elige { $themes }.
no-such-puzzle = No encuentro el problema { $id }. `/puzzle` te da otro.
puzzle-look-here = Busca entre las casillas doradas. Tras una pista, el problema no puntúa.
puzzle-earlier-position = Ese botón era de una posición anterior.
puzzle-solved = **{ $played }** gana. ¡Resuelto!
puzzle-right = Correcto: **{ $played }**. Respondo con **{ $reply }**.
puzzle-wrong = **{ $played }** deja escapar la victoria. Mira por qué:
puzzle-unclear = No puedo demostrar si **{ $played }** gana o pierde, así que no cuenta. Busca una jugada más segura.
puzzle-solution = Así se gana:
puzzle-not-begun = No estás resolviendo ningún problema ni lección. Empieza con `/puzzle` o `/learn`.
puzzle-already-solved = Ya resolviste ese problema. `/puzzle` te da el siguiente.
puzzle-task = **{ $colour } juega y gana.** Elige una casilla, o escribe `/answer` y el nombre de la casilla.
puzzle-rating = Tu puntuación en problemas: { $before } → **{ $after }**
puzzle-title = **Problema { $id }** · { $variant } en `{ $board }`
idea-across-the-seam = Los bordes están pegados entre sí, así que una cadena puede salir por un lado y volver por otro.
idea-make-a-bridge = Un puente son dos fichas con dos casillas vacías entre ellas. No se puede cortar: si tu rival ocupa una casilla, tú ocupas la otra.
idea-two-threats = Amenaza con ganar en dos sitios a la vez: solo se puede bloquear uno.
idea-save-the-bridge = Si tu rival ocupa una de las dos casillas de un puente, ocupa tú la otra.
idea-block-the-loop = Si a un lazo solo le falta una ficha, lo primero es bloquearlo ahí.
idea-block-the-path = Si a un camino solo le falta una ficha, lo primero es bloquearlo ahí.
idea-mobius-pair = Un camino de Möbius y un lazo de Möbius solo ganan juntos. Si tienes uno, haz el otro.
idea-global-loop = Cierra un lazo que dé toda la vuelta al tablero.
idea-simple = Une tus dos lados.
to-play-and-win = { $colour } juega y gana

introduction =
    Rojo y Azul ponen por turnos una ficha en una casilla vacía. Los bordes del tablero están pegados entre sí, así que una cadena puede salir por un lado y volver por otro.

    {""}**Tu primera partida**
    1. Aprende en cinco minutos con `/learn`. Luego desafía a alguien con `/challenge`, o a mí: `/challenge level:1`.
    2. En tu turno, pulsa **Poner ficha** y elige una casilla, o escribe `/move b2`.
    3. Yo publico el tablero y aviso a quien le toca. Puedes tomarte días, si quieres.

    {""}**Tres juegos**, según el tablero: `/challenge board:klein`
    `icosa` · Projective Hex. Haz un lazo que salga por el borde y vuelva por el lado opuesto.
    `klein` · Hex KB. Une tus dos lados del agujero, y cuidado con el espejo.
    `hex` · Hex clásico. Une tus dos lados.

    `/try b2` prueba una jugada, `/games` muestra tus partidas y `/puzzle` te da una posición para ganar.
help-command =
    { $usage }
    { $about }.

    { $options }
help-option = `{ $name }` { $about }.
help-option-with-choices = `{ $name }` { $about }: { $choices }.
help-commands =
    { $lines }

    También funcionan como texto si me mencionas antes: `move b2`, o solo `b2`.
help-family = `{ $name }` · { $game } · { $title } · tamaños { $sizes }; el habitual es { $usual }
help-boards =
    {""}**Tableros**
    { $lines }

    Con un tamaño menor, la partida es más rápida: `/challenge board:icosa-2`.

rules-page = **{ $variant }: { $title }** · { $page } de { $pages }
tour-rim-title = Cruzar el borde
tour-rim = Si sales por cualquier punto del borde, vuelves a entrar por el lado opuesto. Las casillas oscuras de alrededor muestran adónde llegas, y las flechas iguales indican qué partes del borde están unidas.
tour-rim-icosa = Cada casilla verde se dibuja dos veces, pero es una sola.
tour-rim-line-1 = Una sola cadena continua
tour-rim-projex = Cada casilla del borde toca las dos que tiene justo enfrente, al otro lado del tablero.
tour-rim-triangle = Cada casilla verde se dibuja dos veces, pero es una sola: cada esquina es también el centro del lado opuesto.
tour-global-loop-title = Un lazo global gana
tour-global-loop = Sigue la cadena de Rojo: atraviesa el tablero, sale por el borde y vuelve a entrar donde empezó. Eso es un lazo global, y gana. También vale cruzar el borde tres o cinco veces. Solo un color puede hacer un lazo así, y en un tablero lleno siempre hay uno, así que no hay empates.
tour-global-loop-icosa = Aquí las dos casillas verdes g9 son la misma.
tour-twice-title = Cruzar el borde dos veces no gana
tour-twice = Este lazo está cerrado, pero cruza el borde dos veces: ida y vuelta. Solo encierra una zona del tablero, y podría encogerse hasta ser un punto. Un número par de cruces nunca gana.
tour-twice-line-1 = Cruza el borde dos veces: no gana
tour-seams-title = Cruzar las costuras
tour-seams = Si sales por el borde derecho, vuelves a entrar por el izquierdo. Si sales por arriba, vuelves a entrar por abajo, en una casilla del mismo color.
tour-seams-klein = Así, b1 lleva a e10, y las casillas oscuras de alrededor muestran adónde llegas. Abajo los colores van en orden inverso, porque cruzar por arriba te refleja como un espejo. Un mundo unido de esta forma se llama botella de Klein.
tour-seams-line-1 = Rojo: sale arriba por b1 y entra por e10
tour-seams-line-2 = Azul: sale por la derecha, entra por la izquierda
tour-portal-title = Cruzar el portal
tour-portal = Los dos anillos verdes son las mismas seis casillas, dibujadas dos veces.
tour-seams-portal = Una ficha ahí aparece en ambos, así que una cadena que entra por un anillo continúa desde el otro, reflejada. Un mundo unido de esta forma se llama botella de Klein.
tour-seams-line-3 = Una sola cadena, a través del portal
tour-simple-title = Victoria simple
tour-simple = Una cadena que une tus dos lados se llama camino. El tipo más sencillo gana de inmediato. Tus lados cuentan como fichas tuyas.
tour-simple-hex = En un tablero lleno siempre hay camino de un color, y solo de uno, así que no hay empates.
tour-cylinder-title = Victoria por cilindro
tour-cylinder = Este camino también gana de inmediato. Un corte a lo largo de él convertiría la botella en un tubo.
tour-cylinder-klein = El camino da una vuelta de izquierda a derecha.
tour-cylinder-portal = Pasa entre los dos anillos del portal.
tour-mobius-path-title = Un camino de Möbius no basta
tour-mobius-path = Este camino une los lados de Rojo, pero llega reflejado. Es un camino de Möbius: no impide que Azul haga también un camino, así que no gana por sí solo.
tour-mobius-path-klein = Cruza el borde de arriba una vez; pasa lo mismo con cualquier número impar de veces.
tour-mobius-path-portal = Cruza el portal una vez; pasa lo mismo con cualquier número impar de veces.
tour-mobius-loop-title = Un lazo de Möbius tampoco
tour-mobius-loop = Un lazo de Möbius es un anillo cerrado de fichas que vuelve reflejado. Puede estar en cualquier parte, y puede pasar por uno de tus lados. Sin un camino, no gana.
tour-mobius-title = Juntos, ganan
tour-mobius = Un camino de Möbius y un lazo de Möbius del mismo color ganan juntos, da igual cuál se complete primero. Pueden estar separados o compartir una casilla.
tour-double-mobius-title = Victoria por doble Möbius
tour-double-mobius = Reflejarse dos veces es como no reflejarse, así que este camino gana por sí solo. Un corte a lo largo de él dividiría la botella en dos bandas de Möbius.
tour-double-mobius-klein = El camino cruza el borde de arriba dos veces, en el mismo sentido.
tour-double-mobius-portal = Cruza el portal dos veces, en el mismo sentido.
tour-no-swap = Hay un tipo de cadena que necesita otra más para ganar; las páginas siguientes muestran cuál. Hex KB es de Mark Steere, y no tiene intercambio.
tour-swap = Empezar es una gran ventaja, así que quien juega en segundo lugar puede intercambiar: en vez de jugar, se queda con Rojo y su primera ficha.
tour-turns = Rojo y Azul ponen por turnos una ficha en una casilla vacía. Empieza Rojo. Las fichas nunca se mueven, y las que están en casillas que se tocan forman una cadena.
tour-goal-title = Cómo se juega
