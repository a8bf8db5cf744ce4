# Model-translated from en.yaml.
# Words in {braces} are filled in, and **stars** make bold type.
# A string with `one` and `other` follows the language's plural rules for {count}.
format: 1
language: es
name: Español
text:
  notation:
    times: ×
    divide: ":"

  # Words that may be typed in a list of cards. Other forms of a word follow it, after commas.
  lists:
    red: rojo, roja
    yellow: amarillo, amarilla
    green: verde
    blue: azul
    odd: impar
    even: par
    joker: comodín
    jack: jota, jotas, sota, sotas
    queen: reina, reinas, dama, damas
    king: rey, reyes
    ace: as, ases
    under: unter, unters, inferior, inferiores
    over: ober, obers, superior, superiores
    knight: caballo, caballos
    hearts: corazones, corazón
    diamonds: diamantes, diamante, rombos, rombo
    clubs: tréboles, trébol
    spades: picas, pica
    acorns: bellotas, bellota
    leaves: hojas, hoja
    german_hearts: corazones, corazón
    bells: cascabeles, cascabel, campanas, campana
    coins: oros, oro, monedas, moneda
    cups: copas, copa
    swords: espadas, espada
    latin_clubs: bastos, basto
    of: de, del, el, la, los, las

  card:
    or_eleven: u 11
    any_odd: cualquiera de estos impares
    any_even: cualquiera de estos pares
    joker: comodín
    spare: carta en blanco
    reminder: Carta de ayuda
    not_in_play: No la mezcles

  common:
    players: "{range} jugadores"
    cards:
      one: "{count} carta"
      other: "{count} cartas"
    points:
      one: "{count} punto"
      other: "{count} puntos"
    set: Baraja {number}
    table: En la mesa
    hand: En tu mano
    name: Nombre
    date: Fecha

  sheet:
    number: Hoja {number} de {total}
    backs: dorsos
    scale: imprimir al 100 %
    flip_long: voltear por el borde largo
    flip_short: voltear por el borde corto
    fold: doblar por la línea discontinua, pegar y cortar
    bar: 50 mm

  rulebook:
    title: Cómo se juega
    contents: Qué hay en la caja
    setup: Preparación
    take_out: Aparta las cartas de ayuda y las cartas en blanco, si las hay.
    turn: Tu turno
    example: Un ejemplo
    special: Cartas especiales
    easier: Más fácil
    credits: Los dibujos y los textos de esta edición son de pikprint.
    spares:
      one: "{count} carta de repuesto: déjala fuera del juego."
      other: "{count} cartas de repuesto: déjalas fuera del juego."

  pik:
    title: PIK
    tagline: Suma, resta, multiplica, divide. ¡Vacía la mesa!
    plain_tagline: Calcula un número de tu mano. ¡Vacía la mesa!
    ages: 8–12 años
    goal: >-
      Haz cuentas con las cartas de la mesa para conseguir un número que tengas en la mano. Te
      quedas las cartas que uses, y las que llevan estrella dan puntos.
    plain_goal: >-
      Haz cuentas con las cartas de la mesa para conseguir un número que tengas en la mano. Te
      quedas las cartas que uses. Gana quien junte más puntos.
    number_cards:
      one: "**{count} carta con número:** {numbers}."
      other: "**{count} cartas con número:** {numbers}."
    copies:
      one: Cada número sale una vez.
      other: Cada número viene en {count} colores. El color no importa en el juego.
    own_copies:
      one: Cada número sale una vez.
      other: Cada número sale en {count} cartas.
    wild_cards:
      one: "**{count} comodín**, que puede hacer de número."
      other: "**{count} comodines**, que pueden hacer de números."
    dot_cards:
      one: "**{count} carta de lunares**, sin número."
      other: "**{count} cartas de lunares**, sin número."
    deal:
      one: Baraja y reparte **{count} carta** a cada jugador. No enseñes la tuya.
      other: Baraja y reparte **{count} cartas** a cada jugador. No enseñes las tuyas.
    deal_short:
      one: >-
        Baraja y reserva las cartas para la mesa. Si alcanza, reparte **{count} carta** a cada
        jugador.
      other: >-
        Baraja y reserva las cartas para la mesa. Reparte las demás de una en una, hasta donde
        alcancen: **{count} cartas como máximo** por jugador. No enseñes las tuyas.
    lay_out:
      one: Pon **{count} carta** boca arriba en la mesa.
      other: Pon **{count} cartas** boca arriba en la mesa.
    start: >-
      Si sobran cartas, déjalas a un lado, boca abajo. Se elige quién empieza, y el turno pasa
      hacia la izquierda.
    turn_intro: Juega una carta de tu mano. Haz lo **primero** que puedas de esta lista.
    calculate: >-
      **Calcula.** Usa uno de los signos {signs} con dos cartas de la mesa. Puedes seguir con el
      resultado y más cartas de la mesa, de una en una. Si llegas a un número de tu mano, pon esa
      carta en tu montón, con todas las que hayas usado.
    one_step: >-
      **Calcula.** Usa uno de los signos {signs} con dos cartas de la mesa. Si el resultado es un
      número de tu mano, pon las tres cartas en tu montón.
    one_sign: >-
      **Calcula.** Usa el signo {signs} con dos cartas de la mesa. Si el resultado es un número de
      tu mano, pon las tres cartas en tu montón.
    same_number: >-
      **Empareja.** Si no encuentras ninguna cuenta, llévate una carta de la mesa con otra de tu
      mano que tenga el mismo número. Pon las dos en tu montón.
    lay_down: >-
      **Deja una carta.** ¿Ni cuenta ni pareja? Pon una de tus cartas boca arriba en la mesa.
    turn_over: Ahí acaba tu turno. No robas ninguna carta.
    calculating_heading: Cómo calcular
    any_order: >-
      Usa los signos **en cualquier orden**, pero cada signo y cada carta, **una sola vez** por
      turno. Basta con un signo.
    most_signs:
      one: Puedes usar **{count} signo como máximo**.
      other: Puedes usar **{count} signos como máximo**.
    one_chain: >-
      **Sigue siempre con tu último resultado**, por grande que sea. No vale hacer dos cuentas por
      separado y luego juntarlas.
    subtracting: "**Resta** en el orden que quieras, pero sin bajar de 0."
    dividing: "**Divide** en el orden que quieras, pero sin resto y nunca entre 0."
    pik_heading: ¡PIK!
    pik: >-
      Si te llevas la última carta de la mesa, grita **«¡PIK!»**. Pon atravesada una carta de tu
      montón para acordarte. El siguiente jugador tiene que dejar una carta.
    example_steps: "Calculas así:"
    example_take: Pones tu {hand} en tu montón, con las cartas {cards} de la mesa.
    example_stays: Las cartas que no has usado se quedan donde están.
    example_passing: >-
      La carta del {number} se queda en la mesa: {number} solo era un paso de la cuenta.
    example_points:
      one: "Cada carta con estrella vale un punto: ganas **{count} punto**."
      other: "Cada carta con estrella vale un punto: ganas **{count} puntos**."
    example_score:
      one: Ganas **{count} punto**.
      other: Ganas **{count} puntos**.
    one: "**Un 1 puede hacer de 11.** Tú eliges cada vez."
    odd: "**Un lunar** puede ser cualquier número impar del juego: {numbers}."
    even: "**Dos lunares** pueden ser cualquier número par del juego: {numbers}."
    wild_odd: "**Este comodín** puede ser cualquier número impar del juego: {numbers}."
    wild_even: "**Este comodín** puede ser cualquier número par del juego: {numbers}."
    special_where: Las cartas especiales sirven en tu mano y en la mesa, para calcular o emparejar.
    never_eleven: Una carta de lunares nunca hace de 11.
    end_heading: ¿Manos vacías?
    new_deal:
      one: >-
        Cuando nadie tenga cartas en la mano, reparte **{count} carta más** a cada jugador, pero
        ninguna a la mesa. Se sigue hasta jugar todas las cartas.
      other: >-
        Cuando nadie tenga cartas en la mano, reparte **{count} cartas más** a cada jugador, pero
        ninguna a la mesa. Se sigue hasta jugar todas las cartas.
    short_deal: Si al final no hay bastantes, repártelas de una en una hasta que se acaben.
    one_deal: Solo se reparte una vez. Se juega hasta que nadie tenga cartas en la mano.
    leftovers: >-
      Entonces termina la ronda. El último jugador que se llevó cartas recoge las que queden en la
      mesa. Eso no es un PIK.
    scoring_heading: Los puntos
    score_stars: "Cada carta con estrella de tu montón vale **1 punto**: {numbers}."
    score_total:
      one: La baraja tiene {count} carta con estrella.
      other: La baraja tiene {count} cartas con estrella.
    score_primes: >-
      Llevan estrella los números primos. Un primo solo es divisible entre 1 y entre sí mismo.
    score_primes_and_one: >-
      Llevan estrella los números primos y el 1. Un primo solo es divisible entre 1 y entre sí
      mismo. En matemáticas el 1 no es primo, pero aquí también puntúa.
    score_numbers: "Cada una de estas cartas de tu montón vale **1 punto**: {numbers}."
    primes: Son los números primos. Un primo solo es divisible entre 1 y entre sí mismo.
    primes_and_one: >-
      Son los números primos y el 1. Un primo solo es divisible entre 1 y entre sí mismo. En
      matemáticas el 1 no es primo, pero aquí también puntúa.
    score_others: Las demás cartas no dan puntos.
    score_dots: Una carta de lunares nunca da puntos, haga del número que haga.
    score_wild: Un comodín nunca da puntos, haga del número que haga.
    score_only_piks: En esta baraja, las cartas por sí solas no dan puntos.
    match_heading: ¿Quién gana?
    score_pik: Cada PIK vale **2 puntos**.
    match: >-
      Apunta los puntos y baraja todas las cartas. La nueva ronda la empieza el siguiente jugador
      por la izquierda. Se juega hasta que todos hayan empezado una vez, o más, si así se decide.
      **Gana quien sume más puntos.** Si hay empate, se comparte la victoria.
    easier: >-
      Usa un solo signo por turno: así cada cuenta lleva solo dos cartas de la mesa. Va bien para
      menores de diez años.
    factors_heading: Los dibujos
    factors: >-
      Cada carta muestra su número en grupos iguales, que indican sus **factores**: {sum}. Un número
      primo no tiene esos grupos.
    open_hands: Todos juegan con las cartas boca arriba y se ayudan a encontrar una cuenta.
    credits: PIK lo inventó Alexandru Russin. Los dibujos del original eran de Stela Crețu.
    # The two reminder cards. Keep these very short.
    short_calculate: >-
      **Calcula** un número de tu mano con cartas de la mesa. Cada signo, solo una vez.
    short_one_step: "**Calcula** un número de tu mano con dos cartas de la mesa: {signs}"
    short_steps:
      one: >-
        **Calcula** un número de tu mano con {count} carta de la mesa. Cada signo, una vez:
        {signs}
      other: >-
        **Calcula** un número de tu mano con cartas de la mesa (de 2 a {count}). Cada signo, una
        vez: {signs}
    short_same_number: ¿No hay cuenta? **Empareja** con una de la mesa del mismo número.
    short_lay_down: ¿No hay pareja? **Deja** una carta.
    short_star: "**1 punto** por cada carta con estrella:"
    short_numbers: "**1 punto** por cada una de estas cartas:"
    short_pik: "**2 puntos** por cada PIK: has vaciado la mesa."
    short_leftovers: Las que sobren son para el último que se llevó cartas.

  turns:
    title: Tus primeros turnos
    match: Una pareja
    how_match: No encuentras ninguna cuenta, así que tu {number} se lleva el {number} de la mesa.
    step: Un solo signo
    how_step: "**{sum}**. Tu {number} se lleva esas dos cartas."
    dots: Una carta de lunares
    wild: Un comodín
    how_dots: "Aquí hace de {number}: **{sum}**."
    how_pik: "**{sum}**, y la mesa queda vacía. Grita «¡PIK!»."

  pi:
    title: Pi
    tagline: Coloca los decimales. ¡No seas el último con cartas!
    ages: Desde 7 años
    about_pi: >-
      Mide un círculo por el borde (la circunferencia) y de lado a lado por el centro (el diámetro).
      La circunferencia mide siempre algo más de 3 veces el diámetro. Ese número se llama **π**
      («pi»). Sus decimales, las cifras que van después de la coma, no se acaban nunca.
    goal:
      one: "Entre todos hay que colocar {count} decimal, y cada uno intenta quedarse sin cartas:"
      other: >-
        Entre todos hay que colocar en orden estos {count} decimales, y cada uno intenta quedarse
        sin cartas:
    digit_cards:
      one: "**{count} carta con cifra**"
      other: "**{count} cartas con cifra**"
    jokers:
      one: "**{count} comodín**"
      other: "**{count} comodines**"
    lives:
      one: "Cada jugador recibe **{count} ficha**: es su vida. Sirve una moneda o un botón."
      other: Cada jugador recibe **{count} fichas**, una por vida. Sirven monedas o botones.
    deal:
      one: Baraja y reparte **{count} carta** a cada jugador.
      other: Baraja y reparte **{count} cartas** a cada jugador.
    reserve: "Si sobran cartas, déjalas boca abajo: son el **mazo**."
    start: >-
      Empieza el jugador a la izquierda de quien reparte, y el turno pasa hacia la izquierda. Al
      principio la mesa está vacía, y la primera carta tiene que ser un **{digit}**.
    lay: >-
      **Si tienes el decimal que sigue, debes ponerlo** al final de la fila. Puedes poner más
      cartas, siempre que cada una sea el siguiente decimal.
    draw: >-
      **Si no lo tienes, roba una carta** del mazo. Tu turno termina, aunque esa carta sirva. ¿No
      hay mazo? Pues pasas.
    example_row: La fila hasta ahora
    example_run: >-
      Los decimales que siguen son **{digits}**, así que puedes poner estas cartas en un solo turno.
    example_one: El decimal que sigue es el **{digit}**, así que pones esa carta.
    example_stop: Después viene un {digit}. No tienes ninguno, así que tu turno termina.
    ring: >-
      **No hace falta saberse los decimales de memoria.** Cada carta los muestra todos y marca los
      sitios donde va su cifra.
    long_row: >-
      La fila se hace larga. Las cartas pueden solaparse o girar al llegar al borde de la mesa.
    look_up: "**No hace falta saberse los decimales de memoria.** Déjalos a la vista de todos."
    joker: "**Un comodín hace de {digit}**, y de nada más."
    this_joker: "**Este comodín hace de {digit}**, y de nada más."
    some_spare:
      one: Deja fuera {count} comodín como este. Es de repuesto.
      other: Deja fuera {count} comodines como este. Son de repuesto.
    spare_joker: >-
      **Los comodines son de repuesto.** Déjalos fuera, o pon cada uno en lugar de un {digit}.
    end_heading: ¿Quién pierde?
    round_end: >-
      Si te quedas sin cartas, te salvas. Cuando solo un jugador tiene cartas, se acaba la ronda:
      ese jugador **pierde una vida** y entrega una ficha. Se juntan todas las cartas y reparte el
      jugador a la izquierda de quien repartió.
    game_end: El primero que se quede sin vidas pierde la partida. Todos los demás ganan.
    easier: Todos juegan con las cartas boca arriba y dicen juntos cada decimal en voz alta.
    credits: El juego Pi es una aportación de Paul Wright a pagat.com.
    decimals: Los decimales

  # A quarter of a page in all. Keep these short.
  rulecard:
    pik_turn: "Tu turno: haz lo primero que puedas."
    pik_start: El turno pasa a la izquierda.
    pik_one_step: >-
      **Calcula** un número de tu mano con dos cartas de la mesa, usando {signs}. Te llevas las
      tres.
    pik_steps:
      one: >-
        **Calcula** un número de tu mano con {count} carta de la mesa, usando {signs}. Te llevas
        las dos.
      other: >-
        **Calcula** un número de tu mano con cartas de la mesa (de 2 a {count}). Sigue con cada
        resultado. Usa {signs} en cualquier orden, sin repetir. Te llevas esas cartas y la tuya.
    pik_not_below: No bajes de 0.
    pik_no_remainder: Divide sin resto.
    pik_match: "**Empareja** una carta tuya con una de la mesa del mismo número. Te llevas las dos."
    pik_lay_down: "**Deja** una carta tuya boca arriba en la mesa."
    pik_one: Un **1** puede ser 11.
    pik_odd: "**Un lunar** es cualquier número impar del juego."
    pik_even: "**Dos lunares** son cualquier número par del juego."
    pik_new_deal:
      one: ¿Manos vacías? Reparte {count} más a cada uno, hasta agotar la baraja.
      other: ¿Manos vacías? Reparte {count} más a cada uno, hasta agotar la baraja.
    pik_leftovers: El último en llevarse cartas recoge las que sobren.
    pik_match_end: Cada jugador empieza una ronda. Gana quien sume más.
    pi_goal: Coloca en orden estos decimales y quédate sin cartas.
    pi_start: Se empieza a la izquierda de quien reparte y se sigue hacia la izquierda.
    pi_end: >-
      Sin cartas, te salvas. El último con cartas **pierde una vida**, y el turno de repartir pasa a
      la izquierda. El primero que se quede sin vidas pierde la partida.

  solve:
    take: Juega {hand} y llévate {cards}
    same_number: el mismo número
    stands_for: "{card} hace de {number}"
    one: el 1
    odd: la carta de un lunar
    even: la carta de dos lunares
    nothing: No puedes llevarte nada. Deja una carta en la mesa.
    more:
      one: Hay {count} jugada más. Añade --all para verla.
      other: Hay {count} jugadas más. Añade --all para verlas.
    more_ways:
      one: y {count} forma más
      other: y {count} formas más

  box:
    cut: cortar
    fold: doblar
    glue: pegar
    join: pegar bajo la otra mitad

  band:
    how: Recorta las fajas, rodea con cada una sus cartas y pega la pestaña bajo el otro extremo.

  booklet:
    how: recortar, apilar por orden de página, doblar y grapar

  tokens:
    title: Vidas y decimales
    lives: "Vidas: recórtalas y repártelas entre los jugadores."
    strip: "Decimales: recorta las tiras y pégalas una tras otra para seguir la partida."

  scoresheet:
    title: Hoja de puntos
    round: Ronda
    cards: Cartas
    piks: PIK × 2
    sum: Puntos
    total: Total
    game: Partida {number}
    pik_how: Escribe los nombres por orden de asiento. La flecha indica quién empieza cada ronda.
    pi_how: Tacha un corazón por cada vida perdida. Quien se quede sin ninguno pierde la partida.

  drawsheet:
    title: Hoja de dibujo
    count: Dibuja {number} de lo que quieras
    figure: Dibuja un {number} grande y decóralo
    word: "Dibuja: {word}"
    how: Llena el marco y usa colores vivos. No pintes sobre los cuatro códigos.

  checklist:
    title: Lista de cartas
    how: >-
      Marca cada carta que tengas. Las que queden sin marcar son las que hay que volver a
      imprimir.

  worksheets:
    title: Ficha {number}
    level: Nivel {number}
    answers: Soluciones
    take: Llévate todo lo que puedas.
    find_pik: "Busca el PIK: llévate todas las cartas de la mesa."
    one_step: Usa **dos cartas de la mesa y un signo** para conseguir un número de tu mano.
    chain: >-
      Empieza con dos cartas de la mesa y un signo. **Cada nuevo paso usa tu último resultado y
      otra carta de la mesa**, en el orden que quieras. Termina en un número de tu mano.
    once: Usa cada signo y cada carta una sola vez. Sin fracciones, sin restos y sin bajar de 0.
    most_steps:
      one: Haz solo {count} paso.
      other: Haz {count} pasos como máximo.
    ring: Rodea las cartas que uses, también la de tu mano.
    most_stars: >-
      Gana todas las **cartas con estrella** que puedas. Si hay empate, mejor con más cartas.
    most_stars_one_step: Gana todas las **cartas con estrella** que puedas.
    most_cards: Usa todas las cartas que puedas.
    one: "**Un 1** puede hacer de 11."
    dots: >-
      De los números {numbers}, **un lunar** puede ser cualquier impar y **dos lunares**, cualquier
      par.
    odd: impar
    even: par
    signs:
      one: Tu signo
      other: Tus signos
    seed: semilla {seed}
    example: Ejemplo
    example_stars:
      one: "Ejemplo: así ganas {count} carta con estrella, y no se pueden ganar más."
      other: "Ejemplo: así ganas {count} cartas con estrella, y no se pueden ganar más."
    marking_takes: >-
      Cada solución es la mejor jugada. También vale otro cálculo con las mismas cartas, si cumple
      las reglas.
    others:
      one: Hay {count} jugada más igual de buena.
      other: Hay {count} jugadas más igual de buenas.
    continue: Continúa los decimales. Rellena las casillas vacías.
    look_up: Cada fila es un trozo del número de abajo. **Búscalo** para ver cómo sigue.
    in_order: >-
      Coloca cartas de tu mano **en ese orden**, cada una solo una vez. Detente en la primera cifra
      que no tengas y deja vacías las demás casillas.
    row: La fila hasta ahora
    lay: Coloca todas las cartas que puedas. Rodéalas y escríbelas en las casillas.
    example_stop: "Ejemplo: ahora toca un {digit}. No te queda ninguno, así que paras."
    marking_rows: Las soluciones están en las casillas de borde grueso.

  slides:
    title: Diapositivas
    pik: ¿Qué puedes llevarte?
    pi: "{number} … ¿Qué cartas puedes colocar?"
    more:
      one: Hay {count} jugada más.
      other: Hay {count} jugadas más.

  guide:
    title: Guía docente
    practises: Qué se trabaja
    lesson: Una primera sesión (45 min)
    easier: Más fácil
    harder: Más difícil
    note: Sobre el 1
    pik_practises: >-
      Calcular mentalmente con las cuatro operaciones, razonar hacia atrás desde un resultado y
      explicar un cálculo a los demás. El dibujo de cada carta descompone su número en grupos
      iguales; un primo no se puede descomponer así.
    pik_show: >-
      **5 minutos.** Reparte algunas cartas. Pregunta por qué unos dibujos forman grupos iguales y
      otros no, y qué cartas llevan estrella.
    pik_model: >-
      **10 minutos.** Proyecta las diapositivas y recoge las ideas de la clase antes de pasar a las
      soluciones. La última es el ejemplo de abajo.
    pik_play: >-
      **20 minutos.** Se juega en grupos, al principio con una operación por turno. Cada jugador
      dice sus pasos en voz alta y los demás los comprueban.
    pik_talk: >-
      **10 minutos.** Se cuentan los puntos. Pregunta cuál ha sido el cálculo más largo y qué
      números eran más fáciles de obtener.
    pik_easier: >-
      Permite una sola operación por turno, o solo + y −. Pueden jugar con las cartas a la vista,
      por parejas y con papel para las cuentas.
    pik_harder: >-
      Exige al menos dos operaciones por jugada. Pide que escriban una jugada como operación
      combinada, con paréntesis. Deja que el siguiente jugador reclame una jugada mejor que se
      haya pasado por alto.
    one_note: >-
      En PIK, el 1 lleva estrella y puntúa como los primos, pero **el 1 no es primo**: un primo
      tiene exactamente dos divisores, y el 1 solo tiene uno. Di «los primos y el 1».
    # For other signs, themes and cards than the usual ones.
    pik_plain_practises: >-
      Calcular mentalmente con {signs}, razonar hacia atrás desde un resultado y explicar un cálculo
      a los demás.
    pik_plain_show: >-
      **5 minutos.** Reparte algunas cartas. Pide que busquen dos cuyos números den el de una
      tercera.
    pik_plain_model: >-
      **10 minutos.** Juega unos turnos con las cartas descubiertas, a la vista de toda la clase.
    pik_plain_play: >-
      **20 minutos.** Se juega en grupos. Cada jugador dice su cálculo en voz alta y los demás lo
      comprueban.
    pik_plain_talk: >-
      **10 minutos.** Se cuentan los puntos. Pregunta qué números eran más fáciles de obtener.
    pik_plain_easier: >-
      Pueden jugar con las cartas a la vista, por parejas y con fichas o papel para las cuentas.
    pik_plain_harder: >-
      Pide que escriban cada cálculo. Deja que el siguiente jugador reclame uno que se haya pasado
      por alto.
    plain_one_note: >-
      En PIK, el 1 puntúa como los primos, pero **el 1 no es primo**: un primo tiene exactamente
      dos divisores, y el 1 solo tiene uno. Di «los primos y el 1».
    pi_plain_practises: >-
      Leer decimales en orden, no perderse en una serie, memorizar y planear con varios turnos de
      antelación.
    pi_practises: >-
      Leer decimales en orden, no perderse en una serie larga, memorizar y planear con varios
      turnos de antelación. Da pie a hablar de los números cuyos decimales no terminan nunca.
    pi_show: >-
      **5 minutos.** Escribe el número en la pizarra y lee sus decimales en voz alta con la clase.
    pi_model: >-
      **10 minutos.** Cada grupo coloca toda su baraja en orden, boca arriba. ¿Qué cifras se
      repiten más? ¿Falta alguna?
    pi_play: "**20 minutos.** Se juega en grupos. Los jugadores dicen cada decimal al ponerlo."
    pi_talk: >-
      **10 minutos.** ¿Quién sabe decir más decimales sin mirar? ¿Puede convenir guardarse una
      carta?
    pi_easier: >-
      Pueden jugar con las cartas a la vista, una sola vida y los decimales escritos sobre la
      mesa.
    pi_harder: >-
      Antes de poner una carta, el jugador dice de memoria, sin mirar, todos los decimales que ya
      han salido.
    materials: Diapositivas y fichas
    materials_how: >-
      Cada **diapositiva** muestra una situación de juego, y la siguiente, sus soluciones. Las
      **fichas** plantean ejercicios del mismo tipo: usa el nivel 1 tras esta sesión, y los niveles
      2 y 3 más adelante.
    replace: Una carta perdida
    replace_how: >-
      Guarda el PDF de las cartas. En el estudio, abre **Cartas perdidas**, elige ese PDF y haz clic
      en la carta. O escribe una línea como esta, donde el número tras la @ es el de la baraja:
    sets: Devolución
    sets_how: >-
      Marca una casilla cada vez que una baraja vuelva completa. No cuentan las cartas de ayuda ni
      las que están en blanco.
    cutting: Cómo cortar
    cutting_stack:
      one: Corta **{count} hoja** cada vez, boca arriba.
      other: Apila hasta **{count} hojas** boca arriba, con la primera encima. Iguala los bordes.
    cutting_strips: "Haz los cortes **1–{last}**: salen tiras."
    cutting_cards: Deja las tiras juntas y haz los cortes **{first}–{last}**.
    cutting_sets: No mezcles barajas en una pila. Guarda cada una antes de empezar la siguiente.

  calibrate:
    title: Hoja de prueba de la impresora
    print: >-
      Imprime a doble cara y al 100 % («Tamaño real»), igual que imprimirás las cartas. Mira esta
      cara al trasluz: las líneas del dorso se verán por los huecos.
    flip: ¿Qué círculo tiene el punto detrás?
    long: borde largo
    short: borde corto
    across: ¿Qué **letra** tiene la línea más recta?
    down: ¿Qué **número** tiene la línea más recta?
    bottom: ¿Y qué **letra** aquí abajo?
    checks: Tres comprobaciones rápidas
    margin: >-
      En cada borde, busca el número más bajo cuya línea se haya impreso. Anota el mayor entre
      arriba y abajo, y luego el mayor entre izquierda y derecha.
    rulers: >-
      Mide las dos reglas con una de verdad, en mm. La horizontal debería medir 150 y la vertical,
      200.
    save: >-
      Escribe tus respuestas en pikprint studio o tras este comando (NAME: un nombre para tu
      impresora).
    save_again: Escribe tus respuestas en pikprint studio o tras este comando.
    corrected: Esta hoja está corregida para «{printer}». Si todo va bien, leerás L y 11.
    back: Este es el dorso. Lee la hoja por la otra cara.

  # The sheet that shows what was made from photos.
  proof:
    title: Cartas a partir de fotos
    how: >-
      Cada carta aparece como salió en la foto y, al lado, como se imprimirá. Comprueba su nombre
      y que no esté al revés.
    lost: Cartas perdidas
    photos: Dónde está cada carta
    found: Antes y después
    all_missing: "Cartas que faltan: {count}. Lo que falta se imprime con el diseño de pikprint."
    rebuilt: Reconstruida con el dibujo de {card}.
    missing: Falta. Se imprime con el diseño de pikprint.
    back: El dorso
    one_back:
      one: A partir de {count} dorso.
      other: A partir de {count} dorsos.
    doubt_cut_off: Cortada por el borde de la foto.
    doubt_overlapped: Tapada por otra carta.
    doubt_unsure: Contorno dudoso.
    doubt_glare: Con reflejos.
    doubt_blur: Borrosa.
    doubt_few_pixels: Muy pocos píxeles.
    doubt_colour: El color no coincide con el nombre.

  # How to print, shown after a build.

  key:
    title: Soluciones
    end: Fin
    reprint: >-
      Este es el reparto {seed}. Para reimprimir una carta perdida, deja la lista como está y usa:
      {options}

  pairs:
    title: Parejas
    goal: Encuentra las dos cartas que van juntas.
    setup: Baraja las cartas. Ponlas boca abajo, en filas.
    step_1: >-
      En tu turno, da la vuelta a dos cartas. Cada pareja tiene un marco liso y otro con estrellas.
    step_2: ¿Van juntas? Quédatelas y juega otra vez.
    step_3: Si no, ponlas otra vez boca abajo e intenta recordarlas. Le toca al siguiente.
    end: Cuando no queden cartas, gana quien tenga más parejas.

  loop:
    title: Yo tengo, ¿quién tiene?
    have: Yo tengo
    who: ¿Quién tiene…?
    goal: "Escucha bien: la cadena tiene que pasar por toda la clase."
    setup: Reparte todas las cartas. Si sobran, algunos se quedan con dos.
    step_1: Puede empezar cualquiera. Lee en voz alta la pregunta que hay abajo en tu carta.
    step_2: ¿Está la respuesta arriba en tu carta? Dila en voz alta.
    step_3: Ahora lee tu pregunta y pon tu carta boca abajo.
    end: Toda la clase gana cuando quien empezó da la última respuesta. ¿Se puede hacer más rápido?

  dominoes:
    title: Dominó
    goal: Pon cada respuesta junto a su pregunta.
    setup: Mezcla las fichas. Pon una boca arriba en la mesa y reparte las demás.
    step_1: En tu turno, mira las dos puntas de la fila.
    step_2: ¿Tienes la respuesta de una punta o la pregunta de la otra? Pon ahí esa ficha.
    step_3: Si no encaja ninguna de tus fichas, le toca al siguiente.
    end: >-
      Gana el primero que se queda sin fichas. Pon también las demás. Si todo está bien, las dos
      puntas encajan.

  bingo:
    title: Bingo
    goal: Sé el primero en tapar una línea entera de tu cartón.
    setup: >-
      Cada uno toma un cartón y unas fichas. Quien dirige el juego pone en orden las cartas para
      cantar.
    step_1: Quien dirige lee o enseña la siguiente carta.
    step_2: ¿Está la respuesta en tu cartón? Tapa esa casilla.
    step_3: Cuando tapes toda una fila, una columna o una diagonal, grita «¡Bingo!».
    end: >-
      Quien dirige comprueba la línea con las soluciones. Si está bien, ganas. Para jugar otra vez,
      baraja las cartas para cantar.
    first: En este orden, el cartón {board} es el primero en hacer línea, con la carta {call}.

  spot:
    title: Encuentra el igual
    goal: Dos cartas siempre tienen una sola cosa en común. Sé el primero en encontrarla.
    setup: Reparte una carta a cada jugador. Pon las demás en un montón, boca arriba.
    step_1: Todos miran a la vez su carta y la de arriba del montón.
    step_2: ¿Has encontrado lo que está en las dos? Dilo en voz alta y toma la carta del montón.
    step_3: Ponla encima de la tuya. Es tu nueva carta.
    end: Cuando se acabe el montón, gana quien tenga más cartas.

  families:
    title: Familias
    goal: Reúne familias completas.
    setup: Baraja las cartas y repártelas todas. No dejes que nadie vea las tuyas.
    step_1: En tu turno, pide a un jugador una carta de las que salen abajo en una de las tuyas.
    step_2: Si la tiene, te la da y vuelves a pedir. Si no, le toca a ese jugador.
    step_3: Cuando tengas una familia completa, ponla en la mesa.
    end: Cuando todas las familias estén en la mesa, gana quien tenga más.

  # Ordinary packs. The letters stand in the cards' corners.
  pack:
    title: Naipes
    card: "{rank} de {suit}"
    jack: J
    queen: Q
    king: K
    ace: A
    under: U
    over: O
