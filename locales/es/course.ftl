### El curso. Cada paso tiene un título, una tarea y lo que se dice al resolverla.

course-menu =
    {""}**Aprende jugando**
    Cada paso es una idea y una jugada que encontrar. Un juego se aprende en unos cinco minutos.
course-progress = { $game } · { $done }/{ $steps }
lesson-title = **{ $title }** · { $game } · paso { $step } de { $steps }
lesson-how = Elige una casilla, o escribe `/answer` y el nombre de la casilla.
lesson-right = ✅ Correcto: **{ $cell }**.
lesson-try-again = Prueba otra jugada.
course-ended = Aquí termina el curso. Ahora prueba una partida corta contra mí, en mi nivel más bajo.
learn-tip = ¿No conoces este juego? Pulsa **Aprender** y en cinco minutos sabrás cómo se gana.

wrong-swap = ❌ Aquí el intercambio no ayuda.
wrong-no-side = ❌ **{ $cell }** no toca ningún borde rojo del agujero.
wrong-same-side = ❌ **{ $cell }** sí toca { $stone }, pero por el mismo lado del tablero. Mira las casillas oscuras junto a { $stone }: llevan el nombre de las del lado opuesto.
wrong-no-touch = ❌ **{ $cell }** no toca { $stone }. Mira las casillas oscuras junto a { $stone }: llevan el nombre de las del lado opuesto.
wrong-bridge-too-near = ❌ **{ $cell }** toca { $stone }. Un puente llega un paso más lejos.
wrong-no-bridge = ❌ Un puente necesita dos casillas vacías que toquen a la vez **{ $cell }** y { $stone }.
wrong-cut = ❌ { $opponent } ocupa la última casilla entre { $one } y { $other }, y tus fichas quedan separadas.
wrong-no-ring = ❌ Tras **{ $cell }**, el anillo sigue teniendo un hueco.
wrong-no-path = ❌ Tras **{ $cell }**, tus lados siguen sin unirse.
wrong-gap = ❌ Tras **{ $cell }**, tu cadena sigue teniendo un hueco.
wrong-only-a-path = ❌ Tras **{ $cell }**, sigues teniendo solo un camino de Möbius, sin lazo.
wrong-only-a-loop = ❌ Tras **{ $cell }**, tienes un lazo de Möbius, pero te falta el camino.
wrong-ring-shrinks = ❌ **{ $cell }** solo cierra un anillo que podría encogerse hasta ser un punto.
wrong-no-block = ❌ **{ $cell }** no detiene a { $opponent }, que gana de inmediato.
wrong-one-threat = ❌ **{ $cell }** solo amenaza con ganar en { $threat }, y { $opponent } bloquea esa casilla.
wrong-no-threat = ❌ Tras **{ $cell }**, no podrías ganar con tu siguiente ficha.
wrong-loses = ❌ Tras **{ $cell }**, { $opponent } puede forzar la victoria. Las fichas numeradas muestran cómo empieza.

lesson-rim-title = Cruzar el borde
lesson-rim = Si sales por el borde, vuelves a entrar por el lado opuesto. Juega en una casilla del lado opuesto que toque **f3**.
lesson-rim-done = Las fichas que se tocan forman una cadena, también a través del borde. Las casillas oscuras que rodean el tablero muestran adónde lleva cada paso.

lesson-loop-title = Cierra un lazo
lesson-loop = Ganas con una cadena que atraviesa el tablero y vuelve a su inicio cruzando el borde. Une sus extremos, **b3** y **f3**, con una ficha.
lesson-loop-done = Eso es un lazo global. Gana quien haga uno primero.

lesson-ring-title = Un anillo no gana
lesson-ring = No todos los lazos ganan. Cierra el anillo alrededor de la ficha azul y verás.
lesson-ring-done = No ganó nadie. Este anillo no cruza el borde, así que podría encogerse hasta ser un punto, como un elástico suelto.

lesson-twice-title = Dos cruces no ganan
lesson-twice = Esta cadena cruza el borde de f1 a b6. Ciérrala cruzando de vuelta, de **b6** a **d1**.
lesson-twice-done = Tampoco gana: salió y volvió, y solo es un anillo alrededor de la ficha azul. Cruzar el borde un número par de veces nunca gana.

lesson-thrice-title = Tres cruces ganan
lesson-thrice = Esta cadena cruza el borde tres veces: de b6 a e1, de d1 a d6 y de e5 a b3. Cierra su último hueco, entre **b4** y **b6**.
lesson-thrice-done = Se gana con un número impar de cruces: uno, tres o cinco.

lesson-bridge-title = El puente
lesson-bridge = Dos fichas forman un puente cuando hay dos casillas vacías que tocan ambas fichas, como aquí las doradas. Haz otro puente desde **d3**.
lesson-bridge-done = Un puente llega más lejos que dos fichas juntas, y es igual de seguro.

lesson-save-title = Salva el puente
lesson-save = Azul ocupó una casilla de tu puente. Une **b4** y **d3** antes de que Azul las separe.
lesson-save-done = Un puente no se puede cortar: si tu rival ocupa una de sus casillas, ocupa tú la otra.

lesson-rim-bridge-title = Un puente sobre el borde
lesson-rim-bridge = {""}**e2** y **b6** parecen estar lejos, pero forman un puente a través del borde. Azul ocupó una de sus casillas: salva el puente.
lesson-rim-bridge-done = El borde no es un límite. Lo que funciona en el centro también funciona a través del borde.

lesson-block-title = Bloquea
lesson-block = La cadena de Azul cruza el borde y solo le falta una ficha. Detenla.
lesson-block-done = Antes de cada jugada, mira qué amenaza la última ficha, también a través del borde.

lesson-two-threats-title = Dos amenazas
lesson-two-threats = Desde **d5** hay más de una forma de cruzar el borde hasta tu cadena larga. Encuentra la jugada que amenaza con ganar en varios sitios a la vez.
lesson-two-threats-done = Azul solo puede bloquear una de las amenazas, así que ganas en tu siguiente jugada.

lesson-weak-title = Casillas débiles
lesson-weak = Casi todas las casillas tocan otras seis, pero las doradas solo tocan cinco. Aquí, si abres en una dorada, pierdes. Empieza en una casilla más fuerte.
lesson-weak-done = Todo tablero tiene algunas casillas débiles, en sus esquinas o pentágonos. Una ficha ahí tiene menos formas de continuar.

lesson-swap-title = El intercambio
lesson-swap = Ahora eres Azul, y Rojo abrió en **c3**, una casilla fuerte. En vez de hacer tu primera jugada, puedes intercambiar: pasas a ser Rojo y te quedas con esa ficha.
lesson-swap-done = Por eso conviene abrir en una casilla modesta: si es fuerte, se la queda tu rival.

lesson-sides-title = Tus lados
lesson-sides = Eres Rojo, y tus dos lados son los bordes rojos del agujero. Juega en una casilla que toque uno de ellos.
lesson-sides-done = Tu objetivo es hacer una cadena de fichas de un lado rojo al otro. Esa cadena se llama camino.

lesson-straight-seam-title = La costura recta
lesson-straight-seam = Si sales por el borde derecho, vuelves a entrar por el izquierdo, a la misma altura: los dos bordes están unidos por una costura. Juega en una casilla de la izquierda que toque **h4**.
lesson-straight-seam-done = Las casillas oscuras que rodean el tablero muestran adónde lleva cada paso.

lesson-mirrored-seam-title = La costura espejo
lesson-mirrored-seam = Si sales por arriba, vuelves a entrar por abajo: las casillas oscuras sobre **b1** dicen dónde. Juega en una casilla de abajo que toque **b1**.
lesson-mirrored-seam-done = Abajo los colores van en orden inverso: esta costura invierte izquierda y derecha, como un espejo. Cuenta siempre cuántas veces la cruza un camino.

lesson-simple-title = Victoria simple
lesson-simple = {""}**e1** toca uno de tus lados, y **b4**, el otro. Completa el camino entre esas dos fichas.
lesson-simple-done = Un camino que no cruza ninguna costura se llama simple, y gana de inmediato.

lesson-cylinder-title = Victoria por cilindro
lesson-cylinder = Ahora da la vuelta por el otro lado, cruzando la costura recta. Completa el camino de **g4** a **b4**.
lesson-cylinder-done = Este camino da una vuelta, como una cinta alrededor de un cilindro. No pasa por el espejo, y gana de inmediato.

lesson-there-and-back-title = Ida y vuelta
lesson-there-and-back = Este camino sale por arriba en f1 y entra por g8. Haz que vuelva por la misma costura, de **f8** a **a1**.
lesson-there-and-back-done = Dos cruces del espejo se anulan, así que gana. Parece simple, pero dio toda la vuelta al tablero: es un cilindro.

lesson-mobius-path-title = Un camino de Möbius no basta
lesson-mobius-path = Este camino cruza la costura espejo una sola vez, de e1 a a8. Complétalo, entre **a8** y **b6**, y verás.
lesson-mobius-path-done = Tus lados están unidos, ¡pero aún no ganas! Un camino que cruza la costura espejo un número impar de veces es un camino de Möbius, y necesita ayuda.

lesson-mobius-loop-title = Añade el lazo
lesson-mobius-loop = La ayuda es un lazo de Möbius: una cadena cerrada, en cualquier parte, que también cruza la costura espejo un número impar de veces. Cierra el lazo de la derecha.
lesson-mobius-loop-done = Un camino de Möbius y un lazo de Möbius ganan juntos. Da igual cuál completes primero.

lesson-own-side-title = Un lazo que usa tu lado
lesson-own-side = Tu lado cuenta como una ficha tuya, así que une **b4** con **c6**. Ya tienes un camino de Möbius: ahora cierra el lazo de la izquierda, entre **b3** y **c1**.
lesson-own-side-done = Un lazo que usa uno de tus lados necesita menos fichas.

lesson-double-mobius-title = Doble Möbius
lesson-double-mobius = Este camino ya cruzó por arriba una vez, de f1 a g8, y subió hasta **h1**. Cruza por arriba otra vez para llegar a **e7**.
lesson-double-mobius-done = Reflejarse dos veces es como no reflejarse, así que este camino gana sin lazo.

lesson-stop-the-loop-title = Impide el lazo
lesson-stop-the-loop = Azul unió sus lados con un camino de Möbius, pero la partida no está perdida. Impide el lazo de Möbius que le falta.
lesson-stop-the-loop-done = Mientras Azul no tenga un lazo, tu camino aún puede pasar y ganar.

lesson-portal-title = El portal
lesson-portal = En este tablero tus lados son el de arriba y el de abajo, y los dos anillos verdes son las mismas seis casillas. Une **c1** y **g5** con una ficha.
lesson-portal-done = Una ficha en el portal aparece en los dos anillos, así que una cadena que entra por uno sale por el otro.

lesson-portal-path-title = Cruzar el portal
lesson-portal-path = El portal es el espejo de este tablero, y tu camino lo cruza una vez. Continúalo desde **c4** hasta el lado de abajo.
lesson-portal-path-done = Si pasa una vez por el espejo, es un camino de Möbius: aún necesitas un lazo. Un camino que evita el portal, o que lo cruza dos veces, gana por sí solo.

lesson-portal-loop-title = Un lazo por el portal
lesson-portal-loop = Aquí un lazo de Möbius recorre el tablero de un anillo al otro. Cierra el que va de b3 a b3, entre **b6** y **d6**.
lesson-portal-loop-done = El camino y el lazo ganan juntos, como en el otro tablero.

lesson-join-title = Une tus lados
lesson-join = Eres Rojo, y ganas con una cadena de fichas del lado de arriba al de abajo. Llena el hueco entre **c2** y **c4**.
lesson-join-done = Azul intenta unir la izquierda con la derecha, y solo un color puede lograr su objetivo.

lesson-hex-bridge-title = El puente
lesson-hex-bridge = Dos fichas forman un puente cuando hay dos casillas vacías que tocan ambas fichas, como aquí las doradas. Haz otro puente desde **c3**.
lesson-hex-bridge-done = Un puente llega más lejos que dos fichas juntas, y es igual de seguro.

lesson-hex-save-title = Salva el puente
lesson-hex-save = Azul ocupó una casilla de tu puente. Une **c2** y **b4** antes de que Azul las separe.
lesson-hex-save-done = Un puente no se puede cortar: si tu rival ocupa una de sus casillas, ocupa tú la otra.

lesson-edge-title = El borde
lesson-edge = {""}**c4** está a una fila de tu lado, y tenía dos formas de llegar a él. Azul ocupó una: completa tu cadena.
lesson-edge-done = Una ficha en la segunda fila tiene un puente hasta su lado, así que es como si ya lo tocara.

lesson-afar-title = Bloquea de lejos
lesson-afar = Azul avanza hacia la derecha, y esquivaría cualquier ficha que toque **b4**. Bloquea más adelante, en esa misma fila.
lesson-afar-done = Bloquear a distancia te da tiempo para responder a un lado u otro de tu ficha.

lesson-hex-swap-title = El intercambio
lesson-hex-swap = Ahora eres Azul, y Rojo abrió en **c3**, una casilla fuerte. En vez de hacer tu primera jugada, puedes intercambiar: pasas a ser Rojo y te quedas con esa ficha.
lesson-hex-swap-done = Por eso conviene abrir en una casilla modesta: si es fuerte, se la queda tu rival.
