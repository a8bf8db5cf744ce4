# Model-translated from en.yaml.
# Words in {braces} are filled in, and **stars** make bold type.
# A string with `one` and `other` follows the language's plural rules for {count}.
format: 1
language: es
name: Español
text:
  notation:
    times: "×"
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

  card:
    or_eleven: u 11
    any_odd: cualquiera de estos
    any_even: cualquiera de estos
    joker: comodín
    spare: carta en blanco
    reminder: Recordatorio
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
    take_out: Aparta los recordatorios y las cartas en blanco, si las hay.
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
    ages: 8–12 años
    goal: >-
      Haz cuentas con las cartas de la mesa para conseguir un número que tengas en la mano. Te
      quedas las cartas que uses, y las que llevan estrella dan puntos.
    number_cards:
      one: "**{count} carta con número:** {numbers}."
      other: "**{count} cartas con número:** {numbers}."
    copies:
      one: Cada número sale una vez.
      other: Cada número viene en {count} colores. El color no importa en el juego.
    dot_cards:
      one: "**{count} carta de lunares**, sin número."
      other: "**{count} cartas de lunares**, sin número."
    deal:
      one: Baraja. Reparte **{count} carta** a cada jugador y no enseñes la tuya.
      other: Baraja. Reparte **{count} cartas** a cada jugador y no enseñes las tuyas.
    lay_out:
      one: Pon **{count} carta** boca arriba en la mesa.
      other: Pon **{count} cartas** boca arriba en la mesa.
    start: >-
      Deja el resto a un lado, boca abajo. Elegid quién empieza. El turno pasa hacia la izquierda.
    turn_intro: Juegas una carta de tu mano. Haz solo **una** de estas cosas. Pruébalas en orden.
    calculate: >-
      **Calcula.** Haz una operación ( {signs} ) con dos cartas de la mesa. Puedes seguir con el
      resultado y más cartas de la mesa, de una en una. Si llegas a un número de tu mano, pon esa
      carta en tu montón, con todas las que hayas usado.
    same_number: >-
      **Empareja.** Si no encuentras ninguna cuenta, llévate una carta de la mesa con otra de tu
      mano que tenga el mismo número. Pon las dos en tu montón.
    lay_down: >-
      **Deja una carta.** ¿Ni cuenta ni pareja? Pon una de tus cartas boca arriba en la mesa.
    once: >-
      Usa cada signo y cada carta una sola vez por turno. Vale en los dos sentidos: tu resultado
      menos la carta, o la carta menos tu resultado. No valen fracciones, divisiones con resto,
      números menores que 0 ni dividir entre 0.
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
      one: Cada carta con estrella es un punto, así que ganas **{count} punto**.
      other: Cada carta con estrella es un punto, así que ganas **{count} puntos**.
    one: "**Un 1 puede hacer de 11.** Tú eliges cada vez."
    odd: "**Un lunar** puede ser cualquier número impar del juego: {numbers}."
    even: "**Dos lunares** pueden ser cualquier número par del juego: {numbers}."
    special_where: Estas cartas funcionan igual en tu mano y en la mesa.
    never_eleven: Una carta de lunares nunca hace de 11.
    end_heading: ¿Manos vacías?
    new_deal:
      one: >-
        Cuando nadie tenga cartas en la mano, reparte **{count} carta más** a cada jugador, pero
        no pongas ninguna en la mesa. Seguid hasta jugar todas las cartas.
      other: >-
        Cuando nadie tenga cartas en la mano, reparte **{count} cartas más** a cada jugador, pero
        no pongas ninguna en la mesa. Seguid hasta jugar todas las cartas.
    short_deal: Si al final no hay bastantes, repártelas de una en una hasta que se acaben.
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
    score_pik: Cada PIK vale **2 puntos**.
    match: >-
      Apuntad los puntos y barajad todas las cartas. Abre la nueva ronda el jugador a la izquierda
      del que empezó. Jugad hasta que todos hayáis empezado una vez. **Gana quien sume más
      puntos.** Si hay empate, compartís la victoria.
    easier: >-
      Jugad con un solo signo por turno: así cada cuenta usa solo dos cartas de la mesa. Va bien
      para menores de diez años.
    credits: PIK lo inventó Alexandru Russin. Los dibujos del original eran de Stela Crețu.
    # The two reminder cards. Keep these very short.
    short_calculate: >-
      **Calcula** un número de tu mano con cartas de la mesa. Cada signo, solo una vez.
    short_same_number: ¿No hay cuenta? **Empareja** una carta con otra igual de la mesa.
    short_lay_down: ¿No hay pareja? **Deja** una carta.
    short_star: "**1 punto** por cada carta con estrella:"
    short_pik: "**2 puntos** por cada PIK: has vaciado la mesa."
    short_leftovers: Las que sobren son para el último que se llevó cartas.

  pi:
    title: Pi
    tagline: Coloca los decimales. ¡No seas el último con cartas!
    ages: 7+ años
    about_pi: >-
      Mide el borde de cualquier círculo y luego su ancho. El borde siempre mide un poco más de
      3 veces el ancho. Ese número se llama **π** («pi»). Sus decimales, las cifras que van
      después de la coma, no se acaban nunca.
    goal:
      one: "Entre todos colocáis {count} decimal, y cada uno intenta quedarse sin cartas:"
      other: >-
        Entre todos colocáis en orden estos {count} decimales, y cada uno intenta quedarse sin
        cartas:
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
      one: Baraja. Reparte **{count} carta** a cada jugador.
      other: Baraja. Reparte **{count} cartas** a cada jugador.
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
      Los decimales siguen con **{digits}**, así que puedes poner estas cartas en un solo turno.
    example_stop: Después viene un {digit}. No tienes ninguno, así que tu turno termina.
    ring: >-
      **No hace falta saberse los decimales de memoria.** Cada carta los muestra todos y marca los
      sitios donde va su cifra.
    joker: "**Un comodín es un {digit}**, y nada más."
    spare_joker: >-
      **Los comodines son de repuesto.** Déjalos fuera, o pon cada uno en lugar de un {digit}.
    end_heading: ¿Quién pierde?
    round_end: >-
      Si te quedas sin cartas, te salvas. Cuando solo un jugador tenga cartas, parad: ese jugador
      **pierde una vida** y entrega una ficha. Recoged todas las cartas. Ahora reparte el jugador
      a la izquierda del que repartió.
    game_end: El primero que se quede sin vidas pierde la partida. Todos los demás ganan.
    easier: Jugad con las cartas boca arriba y decid juntos cada decimal en voz alta.
    credits: Paul Wright envió el juego Pi a pagat.com.
    decimals: Los decimales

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

  booklet:
    how: recortar, apilar por orden de página, doblar y grapar

  tokens:
    title: Vidas y decimales
    lives: "Vidas: recórtalas y repártelas entre los jugadores."
    strip: "Decimales: recorta las tiras y pégalas una tras otra para seguir la partida."

  scoresheet:
    title: Hoja de puntos
    round: Ronda
    stars: Estrellas
    piks: PIK × 2
    sum: Puntos
    total: Total
    game: Partida {number}
    pik_how: >-
      Escribid los nombres en el orden en que estáis sentados. La flecha indica quién empieza cada
      ronda.
    pi_how: Tacha un corazón por cada vida perdida. Quien se quede sin ninguno pierde la partida.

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
    pik_how: >-
      Consigue un número de tu mano con cartas de la mesa. Usa cada signo ( {signs} ) y cada carta
      una sola vez. Gana todas las estrellas que puedas, contando la carta que juegas. Si hay
      empate, es mejor llevarse más cartas.
    level_1: Aquí basta con un signo.
    level_2: Necesitarás dos o tres signos.
    level_3: Necesitarás hasta cuatro signos. Fíjate en las cartas especiales.
    only_best: No hay otra jugada igual de buena.
    others:
      one: Hay {count} jugada más igual de buena.
      other: Hay {count} jugadas más igual de buenas.
    continue: Continúa los decimales. Rellena las casillas vacías.
    run: >-
      Escribe en orden las cartas que puedes poner ahora. Pon todas las que puedas. Los decimales
      vienen en las cartas de verdad.

  guide:
    title: Guía docente
    practises: Qué se trabaja
    lesson: Una primera sesión (45 min)
    easier: Más fácil
    harder: Más difícil
    note: Sobre el 1
    pik_practises: >-
      El cálculo mental con las cuatro operaciones, razonar hacia atrás desde un resultado y
      explicar un cálculo a los demás. El dibujo de cada carta descompone su número en grupos
      iguales; un primo no se puede descomponer así.
    pik_show: >-
      **5 minutos.** Reparte algunas cartas. Pregunta por qué unos dibujos forman grupos iguales y
      otros no, y qué cartas llevan estrella.
    pik_model: >-
      **10 minutos.** Copia en la pizarra el ejemplo de abajo. Anota todas las formas que
      encuentre la clase de obtener la carta de la mano.
    pik_play: >-
      **20 minutos.** Se juega en grupos, al principio con una operación por turno. Cada jugador
      dice sus pasos en voz alta y los demás los comprueban.
    pik_talk: >-
      **10 minutos.** Contad los puntos. Pregunta cuál ha sido el cálculo más largo y qué números
      eran más fáciles de obtener.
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
    pi_practises: >-
      Leer decimales en orden, no perderse en una serie larga, memorizar y planear con varios
      turnos de antelación. Da pie a hablar de los números cuyos decimales no terminan nunca.
    pi_show: >-
      **5 minutos.** Escribe el número en la pizarra y leed juntos sus decimales en voz alta.
    pi_model: >-
      **10 minutos.** Cada grupo coloca toda su baraja en orden, boca arriba. ¿Qué cifras se
      repiten más? ¿Falta alguna?
    pi_play: "**20 minutos.** Se juega en grupos. Los jugadores dicen cada decimal al ponerlo."
    pi_talk: >-
      **10 minutos.** ¿Quién sabe decir más decimales sin mirar? ¿Puede convenir guardarse una
      carta?
    pi_easier: >-
      Pueden jugar con las cartas a la vista, una sola vida y la tira de decimales en la mesa.
    pi_harder: >-
      Guarda la tira. Antes de poner una carta, cada jugador dice de memoria todos los decimales
      que ya han salido.

  calibrate:
    title: Hoja de prueba de la impresora
    print: >-
      Imprime una hoja a doble cara, al 100 % («Tamaño real»), igual que imprimirás las cartas.
      Mírala al trasluz, con esta cara hacia ti.
    flip: ¿Qué círculo tiene el punto detrás?
    long: borde largo
    short: borde corto
    across: Las líneas del dorso se ven por los huecos. ¿En qué **letra** coinciden mejor?
    down: ¿En qué **número**, a la izquierda o a la derecha, coinciden mejor?
    margin: >-
      En cada borde, busca el número más bajo cuya línea se haya impreso. Anota el mayor entre
      arriba y abajo, y luego el mayor entre izquierda y derecha.
    rulers: >-
      Mide las dos reglas con una de verdad, en mm. La horizontal debería medir 150 y la vertical,
      200.
    save: >-
      Escribe tus respuestas en pikprint studio o tras este comando (NAME: un nombre para tu
      impresora).
    corrected: Esta hoja está corregida para «{printer}». Si todo va bien, leerás L y 11.
    back: Este es el dorso. Lee la hoja por la otra cara.

  # How to print, shown after a build.
  advice:
    scale: Imprime al 100 % («Tamaño real»), nunca con «Ajustar a la página».
    paper: Elige el papel {paper} en la ventana de impresión.
    one_copy: Cada archivo ya contiene todas las barajas, así que imprime una sola copia.
    stock: Usa cartulina de 200–300 g/m² para las cartas y la caja, y papel normal para lo demás.
    duplex_long: Imprime las cartas a doble cara, volteando por el borde largo.
    duplex_short: Imprime las cartas a doble cara, volteando por el borde corto.
    manual: >-
      Imprime primero las caras de las cartas (páginas: {fronts}) y luego los dorsos (páginas:
      {backs}).
    refeed_long: >-
      Entre un paso y otro, vuelve a poner las hojas en la bandeja para imprimir el lado en
      blanco, de modo que entre primero el mismo borde.
    refeed_short: >-
      Entre un paso y otro, vuelve a poner las hojas en la bandeja para imprimir el lado en
      blanco, de modo que entre primero el borde opuesto.
    refeed_order: >-
      Prueba antes con dos hojas normales. Si los dorsos salen intercambiados, invierte el orden
      de los dorsos.
    fronts: Imprime las cartas a una sola cara.
    fold: >-
      Imprime las cartas a una cara. Dobla cada hoja por la línea discontinua, pégala y luego
      recorta.
    shop: >-
      Cada página es un lado de una carta, primero la cara y luego el dorso, con {bleed} mm de
      sangrado.
    booklet: Imprime el librito en papel normal, de la misma forma que las cartas.
    booklet_folded: >-
      Imprime el librito a una cara. Dobla cada hoja por la línea discontinua y pégala antes de
      recortar.
    one_sided: Imprime la caja a una sola cara.
    tight_ends: >-
      Las cartas quedan a {length} mm de los extremos del papel. Muchas impresoras HP de inyección
      de tinta necesitan 12,7 mm; en ese caso, pon el margen en 12.7,3.
    costs:
      one: Con {option} hace falta {count} hoja más.
      other: Con {option} hacen falta {count} hojas más.
    groups: "Jugadores por grupo: {sizes}."
    sheets:
      one: "{count} hoja"
      other: "{count} hojas"

  studio:
    tagline: Juegos de matemáticas para imprimir en casa
    page_language: Idioma de esta página
    tasks: ¿Qué quieres hacer?
    print: Imprimir un juego
    replace: Reponer cartas
    mine: Personalizar
    calibrate: Ajustar la impresora
    game: Juego
    my_deck: Mi baraja
    language: Idioma de las cartas
    paper: Papel
    ink: Tinta
    ink_colour: A todo color
    ink_low: Ahorrar tinta
    ink_mono: Solo negro
    theme: Estilo
    theme_garden: Jardín
    theme_classic: Clásico
    theme_bold: Llamativo
    sides: ¿Cómo imprime tu impresora a doble cara?
    sides_duplex_long: Ella sola (borde largo)
    sides_duplex_short: Ella sola (borde corto)
    sides_manual_long: Yo doy la vuelta al papel
    sides_manual_short: Yo doy la vuelta al papel, de arriba abajo
    sides_fold: "No puede: doblaré y pegaré"
    sides_fronts: No necesito los dorsos
    sides_shop: Lo hará una imprenta
    pupils: ¿Cuántos jugadores o alumnos?
    pupils_help: Déjalo vacío para una sola baraja.
    sets: ¿Cuántas barajas?
    more: Más opciones
    size: Tamaño de las cartas
    size_help: Mide una carta vieja y escribe, por ejemplo, 57x89, o déjalo vacío.
    margin: Margen no imprimible (mm)
    bleed: Sangrado (mm)
    gap: Espacio entre cartas (mm)
    reverse_backs: Invertir el orden de los dorsos
    printer: Impresora guardada
    none: Ninguna
    set: Número del dorso, si lo hay
    parts: Qué imprimir
    part_cards: Cartas
    part_rulebook: Reglas
    part_box: Caja
    part_booklet: Librito
    part_scoresheet: Hoja de puntos
    part_checklist: Lista de cartas
    part_tokens: Fichas de vida
    part_guide: Guía docente
    part_worksheets: Ejercicios
    part_answers: Soluciones
    part_reprint: Cartas de reposición
    level: Nivel
    count: Fichas distintas
    other_puzzles: Otros ejercicios
    preview: Vista previa
    previous: Hoja anterior
    next: Hoja siguiente
    turn_over: Dar la vuelta
    download: Descargar este PDF
    download_all: Descargar todo (zip)
    total: "En total: {sheets}"
    how_to_print: Cómo imprimirlo
    pick: Haz clic en las cartas perdidas o rotas.
    picked: "Cartas elegidas: {number}"
    pick_none: Elige una carta para ver su hoja.
    clear: Borrar
    title: Título
    colours: Colores y motivos
    colour_of: "Color: {name}"
    motif_of: "Motivo: {name}"
    motif_heart: Corazón
    motif_sun: Sol
    motif_leaf: Hoja
    motif_drop: Gota
    motif_flower: Flor
    motif_moon: Luna
    motif_diamond: Diamante
    motif_club: Trébol
    motif_spade: Pica
    motif_fish: Pez
    motif_apple: Manzana
    motif_bolt: Rayo
    motif_picture: Mi imagen
    back: Dorso
    back_colour: Color del dorso
    pictures: Imágenes
    pictures_help: >-
      Arrastra una imagen a una carta o al dorso, o haz clic encima para elegir un archivo.
    picture_for: "Elegir una imagen: {name}"
    remove_picture: "Quitar la imagen: {name}"
    whole_card: Las imágenes nuevas cubren toda la carta
    save_deck: Descargar mi baraja
    open_deck: Abrir una baraja
    upload_limit: Un archivo de baraja, o un zip con sus imágenes, de hasta {size} MB.
    start_again: Empezar de nuevo
    confirm_reset: ¿Quieres descartar tus cambios en esta baraja?
    problem: Hay algo que corregir.
    offline: El estudio se ha detenido. Vuelve a iniciarlo y recarga esta página.
    test_step: Imprime la hoja de prueba
    test_help: Imprímela a doble cara y al 100 %, en la cartulina que vayas a usar.
    test_download: Descargar la hoja de prueba
    read_step: Mírala al trasluz
    margin_ends: "Bordes de arriba y abajo: el número mayor"
    margin_sides: "Bordes izquierdo y derecho: el número mayor"
    ruler_across: La regla de 150 mm mide
    ruler_down: La regla de 200 mm mide
    save_step: Guarda tu impresora
    printer_name: Un nombre para esta impresora
    save_printer: Guardar
    saved: Guardado. Tus cartas ya usan los ajustes de «{printer}».
    close: Cerrar
