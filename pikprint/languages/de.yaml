# Model-translated from en.yaml.
# Words in {braces} are filled in, and **stars** make bold type.
# A string with `one` and `other` follows the language's plural rules for {count}.
# A card's dots are "Tupfen", because "Punkte" are the points scored.
format: 1
language: de
name: Deutsch
text:
  notation:
    times: "·"
    divide: ":"

  # Words that may be typed in a list of cards. Other forms of a word follow it, after commas.
  lists:
    red: rot
    yellow: gelb
    green: grün
    blue: blau
    odd: ungerade
    even: gerade
    joker: joker
    jack: Bube, Buben, Bauer, Bauern, Junge, Jungen
    queen: Dame, Damen, Königin, Königinnen
    king: König, Könige, Königs, Koenig, Koenige
    ace: Ass, Asse, As, Daus, Däuser, Sau
    under: Unter, Untern, Wenzel, Under
    over: Ober, Obern
    knight: Reiter, Ritter
    hearts: Herz, Herzen
    diamonds: Karo, Karos, Eckstein, Ecken
    clubs: Kreuz, Kreuze, Treff
    spades: Pik, Piks, Schippe, Schippen, Schaufel, Schaufeln
    acorns: Eichel, Eicheln, Eckern, Ecker
    leaves: Grün, Gruen, Laub, Blatt, Blätter, Gras
    german_hearts: Herz, Herzen, Rot
    bells: Schellen, Schelle, Schell
    coins: Münzen, Münze, Muenzen, Gold
    cups: Kelche, Kelch, Becher, Pokale, Pokal
    swords: Schwerter, Schwert
    latin_clubs: Stäbe, Stab, Staebe, Keulen, Keule, Stöcke, Stock
    of: der, die, das, den, von, in

  card:
    or_eleven: oder 11
    any_odd: eine dieser ungeraden Zahlen
    any_even: eine dieser geraden Zahlen
    joker: Joker
    spare: Ersatzkarte
    reminder: Merkkarte
    not_in_play: Nicht ins Spiel mischen

  common:
    players: "{range} Spieler"
    cards:
      one: "{count} Karte"
      other: "{count} Karten"
    points:
      one: "{count} Punkt"
      other: "{count} Punkte"
    set: Satz {number}
    table: Auf dem Tisch
    hand: Deine Hand
    name: Name
    date: Datum

  sheet:
    number: Bogen {number} von {total}
    backs: Rückseiten
    scale: mit 100 % drucken
    flip_long: an langer Kante wenden
    flip_short: an kurzer Kante wenden
    fold: an der Strichlinie falten, kleben, schneiden
    bar: 50 mm

  rulebook:
    title: Spielregeln
    contents: Das ist drin
    setup: Vorbereitung
    take_out: Sind Merkkarten oder leere Karten dabei? Nimm sie heraus.
    turn: Dein Zug
    example: Ein Beispiel
    special: Besondere Karten
    easier: So geht es leichter
    credits: Bilder und Texte dieser Ausgabe stammen von pikprint.
    spares:
      one: "{count} Ersatzkarte: Sie spielt nicht mit."
      other: "{count} Ersatzkarten: Sie spielen nicht mit."

  pik:
    title: PIK
    tagline: Plus, minus, mal, geteilt. Räum den Tisch ab!
    plain_tagline: Errechne eine Zahl aus deiner Hand. Räum den Tisch ab!
    ages: 8–12 Jahre
    goal: >-
      Rechne mit den Karten auf dem Tisch so, dass eine Zahl aus deiner Hand herauskommt.
      Die benutzten Karten gehören dann dir, und die mit Stern bringen Punkte.
    plain_goal: >-
      Rechne mit den Karten auf dem Tisch so, dass eine Zahl aus deiner Hand herauskommt. Die
      benutzten Karten gehören dann dir. Wer die meisten Punkte sammelt, gewinnt.
    number_cards:
      one: "**{count} Zahlenkarte:** {numbers}."
      other: "**{count} Zahlenkarten:** {numbers}."
    copies:
      one: Jede Zahl gibt es einmal.
      other: Jede Zahl gibt es in {count} Farben. Die Farben sind im Spiel egal.
    own_copies:
      one: Jede Zahl gibt es einmal.
      other: Jede Zahl steht auf {count} Karten.
    wild_cards:
      one: "**{count} Joker**, der für eine Zahl stehen kann."
      other: "**{count} Joker**, die für Zahlen stehen können."
    dot_cards:
      one: "**{count} Tupfenkarte** ohne Zahl."
      other: "**{count} Tupfenkarten** ohne Zahl."
    deal:
      one: Mische und gib jedem **{count} Karte**. Halte deine geheim.
      other: Mische und gib jedem **{count} Karten**. Halte deine geheim.
    deal_short:
      one: >-
        Mische. Leg die Karten für den Tisch beiseite. Gib jedem **{count} Karte**, wenn es reicht.
      other: >-
        Mische. Leg die Karten für den Tisch beiseite. Verteile die anderen einzeln, so weit sie
        reichen: **höchstens {count} Karten** für jeden. Halte deine geheim.
    lay_out:
      one: Leg **{count} Karte** offen auf den Tisch.
      other: Leg **{count} Karten** offen auf den Tisch.
    start: >-
      Übrige Karten kommen verdeckt zur Seite. Macht aus, wer anfängt. Ihr spielt im Uhrzeigersinn.
    turn_intro: Spiele eine Handkarte. Mach von dieser Liste das **Erste**, was geht.
    calculate: >-
      **Rechnen.** Setz eines der Zeichen {signs} zwischen zwei Tischkarten. Mit dem Ergebnis
      darfst du weiterrechnen, immer mit einer weiteren Tischkarte. Kommt am Ende eine Zahl aus
      deiner Hand heraus? Dann leg diese Karte und alle benutzten Tischkarten auf deinen Stapel.
    one_step: >-
      **Rechnen.** Setz eines der Zeichen {signs} zwischen zwei Tischkarten. Kommt eine Zahl aus
      deiner Hand heraus? Dann leg diese Karte und beide Tischkarten auf deinen Stapel.
    one_sign: >-
      **Rechnen.** Setz das Zeichen {signs} zwischen zwei Tischkarten. Kommt eine Zahl aus deiner
      Hand heraus? Dann leg diese Karte und beide Tischkarten auf deinen Stapel.
    same_number: >-
      **Paar bilden.** Findest du keine Rechnung, nimm eine Tischkarte mit derselben Zahl wie eine
      deiner Handkarten. Leg beide auf deinen Stapel.
    lay_down: "**Ablegen.** Geht beides nicht, leg eine deiner Handkarten offen auf den Tisch."
    turn_over: Dann ist dein Zug vorbei. Du ziehst keine Karte nach.
    calculating_heading: So rechnest du
    any_order: >-
      Benutze die Rechenzeichen **in beliebiger Reihenfolge**, aber jedes Zeichen und jede Karte
      **nur einmal** pro Zug. Ein Zeichen reicht.
    most_signs:
      one: Du darfst **höchstens {count} Zeichen** benutzen.
      other: Du darfst **höchstens {count} Zeichen** benutzen.
    one_chain: >-
      Rechne immer **mit dem letzten Ergebnis weiter**, egal wie groß es ist. Du darfst nicht zwei
      Ergebnisse getrennt ausrechnen und dann verbinden.
    subtracting: "**Minus:** Jede der beiden Zahlen darf vorn stehen. Rechne aber nie unter 0."
    dividing: >-
      **Geteilt:** Jede der beiden Zahlen darf vorn stehen. Teile aber ohne Rest und nie durch 0.
    pik_heading: PIK!
    pik: >-
      Nimmst du die letzte Karte vom Tisch, ruf **„PIK!“** Leg zum Merken eine Karte in deinem
      Stapel quer. Wer nach dir dran ist, muss eine Karte ablegen.
    example_steps: "Du rechnest:"
    example_take: Du legst deine {hand} auf deinen Stapel, dazu {cards} vom Tisch.
    example_stays: Karten, die du nicht benutzt hast, bleiben liegen.
    example_passing: >-
      Die Karte {number} bleibt auf dem Tisch: {number} war nur ein Zwischenergebnis.
    example_points:
      one: "Jede Sternkarte zählt einen Punkt, also bekommst du **{count} Punkt**."
      other: "Jede Sternkarte zählt einen Punkt, also bekommst du **{count} Punkte**."
    example_score:
      one: Du bekommst **{count} Punkt**.
      other: Du bekommst **{count} Punkte**.
    one: "**Eine 1 darf auch eine 11 sein.** Das entscheidest du jedes Mal neu."
    odd: "**Ein Tupfen** darf jede ungerade Zahl des Spiels sein: {numbers}."
    even: "**Zwei Tupfen** dürfen jede gerade Zahl des Spiels sein: {numbers}."
    wild_odd: "**Dieser Joker** darf jede ungerade Zahl des Spiels sein: {numbers}."
    wild_even: "**Dieser Joker** darf jede gerade Zahl des Spiels sein: {numbers}."
    special_where: Das gilt auf der Hand und auf dem Tisch, beim Rechnen und für Paare.
    never_eleven: Eine Tupfenkarte ist nie eine 11.
    end_heading: Alle Hände leer?
    new_deal:
      one: >-
        Hat niemand mehr Handkarten, bekommt jeder **{count} neue Karte**. Auf den Tisch kommt
        keine. Macht so weiter, bis alle Karten gespielt sind.
      other: >-
        Hat niemand mehr Handkarten, bekommt jeder **{count} neue Karten**. Auf den Tisch kommt
        keine. Macht so weiter, bis alle Karten gespielt sind.
    short_deal: Sind es zum Schluss zu wenige, verteile sie einzeln, so weit sie reichen.
    one_deal: Es wird nur einmal ausgeteilt. Spielt, bis niemand mehr Handkarten hat.
    leftovers: >-
      Dann ist die Runde vorbei. Wer zuletzt Karten genommen hat, bekommt den Rest vom Tisch. Das
      ist kein PIK.
    scoring_heading: Punkte
    score_stars: "Jede Karte mit Stern in deinem Stapel bringt **1 Punkt**: {numbers}."
    score_total:
      one: Es gibt {count} Sternkarte.
      other: Es gibt {count} Sternkarten.
    score_primes: >-
      Einen Stern haben die Primzahlen. Eine Primzahl ist nur durch 1 und durch sich selbst teilbar.
    score_primes_and_one: >-
      Einen Stern haben die Primzahlen und die 1. Eine Primzahl ist nur durch 1 und durch sich
      selbst teilbar. In Mathe ist die 1 keine Primzahl, aber hier bringt sie auch einen Punkt.
    score_numbers: "Jede dieser Karten in deinem Stapel bringt **1 Punkt**: {numbers}."
    primes: Das sind die Primzahlen. Eine Primzahl ist nur durch 1 und durch sich selbst teilbar.
    primes_and_one: >-
      Das sind die Primzahlen und die 1. Eine Primzahl ist nur durch 1 und durch sich selbst
      teilbar. In Mathe ist die 1 keine Primzahl, aber hier bringt sie auch einen Punkt.
    score_others: Andere Karten bringen nichts.
    score_dots: Eine Tupfenkarte bringt nie Punkte, egal für welche Zahl sie stand.
    score_wild: Ein Joker bringt nie Punkte, egal für welche Zahl er stand.
    score_only_piks: In diesem Spiel bringen die Karten selbst keine Punkte.
    match_heading: Wer gewinnt?
    score_pik: Jedes PIK bringt **2 Punkte**.
    match: >-
      Schreibt eure Punkte auf und mischt alle Karten. In der neuen Runde fängt der Nächste im
      Uhrzeigersinn an. Spielt, bis alle einmal angefangen haben, oder einigt euch auf zweimal oder
      öfter. **Wer insgesamt die meisten Punkte hat, gewinnt.** Bei Gleichstand teilt ihr euch den
      Sieg.
    easier: >-
      Erlaubt nur ein Rechenzeichen pro Zug. Dann braucht jede Rechnung nur zwei Tischkarten.
      Das passt gut für Kinder unter zehn.
    factors_heading: Die Bilder
    factors: >-
      Eine Karte zeigt ihre Zahl in gleich großen Gruppen. So siehst du ihre **Faktoren**: {sum}.
      Bei einer Primzahl gibt es solche Gruppen nicht.
    open_hands: Spielt mit offenen Karten und helft einander, eine Rechnung zu finden.
    credits: PIK wurde von Alexandru Russin erfunden. Die Bilder des Originals stammen von Stela Crețu.
    # The two reminder cards. Keep these very short.
    short_calculate: "**Errechne** eine Handkarte aus Tischkarten. Jedes Zeichen nur einmal."
    short_one_step: "**Errechne** eine Handkarte aus zwei Tischkarten: {signs}"
    short_steps:
      one: "**Errechne** eine Handkarte aus {count} Tischkarte. Jedes Zeichen einmal: {signs}"
      other: >-
        **Errechne** eine Handkarte aus 2 bis {count} Tischkarten. Jedes Zeichen einmal: {signs}
    short_same_number: "Geht nicht? Bilde ein **Paar** aus gleichen Zahlen."
    short_lay_down: Kein Paar? **Leg** eine Karte **ab**.
    short_star: "**1 Punkt** für jede Sternkarte:"
    short_numbers: "**1 Punkt** für jede dieser Karten:"
    short_pik: "**2 Punkte** für jedes PIK: Tisch abgeräumt."
    short_leftovers: Den Rest bekommt, wer zuletzt Karten genommen hat.

  turns:
    title: Deine ersten Züge
    match: Ein Paar
    how_match: Du findest keine Rechnung, also nimmt deine {number} die {number} vom Tisch.
    step: Ein Rechenzeichen
    how_step: "**{sum}**. Deine {number} nimmt diese beiden Karten."
    dots: Eine Tupfenkarte
    wild: Ein Joker
    how_dots: "Hier steht die Karte für {number}: **{sum}**."
    how_pik: "**{sum}**, und der Tisch ist leer. Ruf „PIK!“"

  pi:
    title: Pi
    tagline: Leg Ziffer an Ziffer. Bleib nicht auf deinen Karten sitzen!
    ages: Ab 7 Jahren
    about_pi: >-
      Miss einen Kreis einmal außen herum und einmal quer durch die Mitte. Der Umfang ist immer
      etwas mehr als 3-mal so lang wie der Durchmesser. Die genaue Zahl heißt **π** („Pi“). Ihre
      Ziffern nach dem Komma hören nie auf.
    goal:
      one: "Zusammen legt ihr {count} Ziffer nach dem Komma, und alle wollen ihre Karten loswerden:"
      other: >-
        Zusammen legt ihr der Reihe nach diese {count} Ziffern nach dem Komma, und alle wollen ihre
        Karten loswerden:
    digit_cards:
      one: "**{count} Ziffernkarte**"
      other: "**{count} Ziffernkarten**"
    jokers:
      one: "**{count} Joker**"
      other: "**{count} Joker**"
    lives:
      one: Jeder nimmt **{count} Chip** als Leben. Eine Münze oder ein Knopf geht auch.
      other: Jeder nimmt **{count} Chips**, einen für jedes Leben. Münzen oder Knöpfe gehen auch.
    deal:
      one: Mische und gib jedem **{count} Karte**.
      other: Mische und gib jedem **{count} Karten**.
    reserve: Bleiben Karten übrig, leg sie verdeckt hin. Sie sind der **Vorrat**.
    start: >-
      Wer austeilt, ist der Geber. Wer links von ihm sitzt, fängt an. Ihr spielt im Uhrzeigersinn.
      Am Anfang ist der Tisch leer, und die erste Karte muss eine **{digit}** sein.
    lay: >-
      **Hast du die nächste Ziffer, musst du sie legen**, und zwar ans Ende der Reihe. Du darfst
      weitere Karten anlegen, solange jede die nächste Ziffer ist.
    draw: >-
      **Hast du sie nicht, zieh eine Karte** vom Vorrat. Dein Zug ist dann vorbei, auch wenn die
      neue Karte passt. Kein Vorrat da? Dann ist der Nächste dran.
    example_row: Die Reihe bisher
    example_run: "Die nächsten Ziffern sind **{digits}**. Diese Karten darfst du also in einem Zug legen."
    example_one: Die nächste Ziffer ist die **{digit}**, also legst du diese Karte.
    example_stop: Dann kommt eine {digit}. Du hast keine, also ist dein Zug zu Ende.
    ring: >-
      **Du musst die Ziffern nicht auswendig können.** Jede Karte zeigt sie alle, und ihre eigenen
      Plätze sind markiert.
    long_row: Die Reihe wird lang. Legt die Karten überlappend oder am Tischrand um die Ecke.
    look_up: "**Du musst die Ziffern nicht auswendig können.** Leg sie so hin, dass alle sie sehen."
    joker: "**Ein Joker zählt als {digit}** und als nichts anderes."
    this_joker: "**Dieser Joker zählt als {digit}** und als nichts anderes."
    some_spare:
      one: Lass {count} solchen Joker weg. Er ist eine Ersatzkarte.
      other: Lass {count} solche Joker weg. Sie sind Ersatzkarten.
    spare_joker: >-
      **Die Joker sind Ersatzkarten.** Lass sie weg oder nimm jeden statt einer {digit} ins Spiel.
    end_heading: Wer verliert?
    round_end: >-
      Ist deine Hand leer, bist du für diese Runde sicher. Hat nur noch ein Spieler Karten, ist
      Schluss: Er **verliert ein Leben** und gibt einen Chip ab. Sammelt alle Karten ein. Jetzt
      teilt aus, wer links vom Geber sitzt.
    game_end: Wer zuerst kein Leben mehr hat, verliert das Spiel. Alle anderen gewinnen.
    easier: Spielt mit offenen Karten und sagt jede Ziffer gemeinsam laut.
    credits: Das Spiel Pi ist ein Beitrag von Paul Wright zu pagat.com.
    decimals: Nach dem Komma

  # A quarter of a page in all. Keep these short.
  rulecard:
    pik_turn: "Dein Zug: Mach das Erste, was geht."
    pik_start: Spielt im Uhrzeigersinn.
    pik_one_step: >-
      **Errechne** eine Handkarte aus zwei Tischkarten, mit {signs}. Nimm alle drei Karten.
    pik_steps:
      one: "**Errechne** eine Handkarte aus {count} Tischkarte, mit {signs}. Nimm beide."
      other: >-
        **Errechne** eine Handkarte aus 2 bis {count} Tischkarten. Rechne stets mit dem Ergebnis
        weiter. Nutze {signs} in freier Reihenfolge, jedes nur einmal. Nimm diese Karten samt
        Handkarte.
    pik_not_below: Nie unter 0.
    pik_no_remainder: Teile ohne Rest.
    pik_match: "**Bilde ein Paar** aus Hand- und Tischkarte mit gleicher Zahl. Nimm beide."
    pik_lay_down: "**Leg** eine Handkarte offen auf den Tisch."
    pik_one: Eine **1** darf 11 sein.
    pik_odd: "**Ein Tupfen:** jede ungerade Zahl des Spiels."
    pik_even: "**Zwei Tupfen:** jede gerade Zahl des Spiels."
    pik_new_deal:
      one: Alle Hände leer? Gib jedem {count} neue, solange es Karten gibt.
      other: Alle Hände leer? Gib jedem {count} neue, solange es Karten gibt.
    pik_leftovers: Wer zuletzt Karten nahm, bekommt den Rest vom Tisch.
    pik_match_end: Jeder beginnt eine Runde. Die höchste Summe gewinnt.
    pi_goal: Legt diese Ziffern nach dem Komma der Reihe nach und werdet eure Karten los.
    pi_start: Beginnt links vom Geber und spielt im Uhrzeigersinn.
    pi_end: >-
      Wer keine Karten mehr hat, ist sicher. Wer als Letzter welche hat, **verliert ein Leben**.
      Der Nächste nach dem Geber teilt aus. Wer zuerst kein Leben mehr hat, verliert das Spiel.

  # The cards' names are all feminine, so they read the same as subject and as object.
  solve:
    take: Spiele {hand}, nimm {cards}
    same_number: dieselbe Zahl
    stands_for: "{card} steht für {number}"
    one: die 1
    odd: die Karte mit einem Tupfen
    even: die Karte mit zwei Tupfen
    nothing: Du kannst nichts nehmen. Leg eine Karte auf den Tisch.
    more:
      one: Es gibt noch {count} weiteren Zug. Mit --all siehst du ihn.
      other: Es gibt noch {count} weitere Züge. Mit --all siehst du sie.
    more_ways:
      one: und {count} weiterer Rechenweg
      other: und {count} weitere Rechenwege

  box:
    cut: schneiden
    fold: falten
    glue: kleben
    join: unter die andere Hälfte kleben

  band:
    how: >-
      Banderolen ausschneiden, um die Karten falten und die Lasche unter das andere Ende kleben.

  booklet:
    how: ausschneiden, nach Seitenzahl stapeln, falten und heften

  tokens:
    title: Leben und Ziffern
    lives: "Leben: Schneide sie aus und verteile sie an alle, die mitspielen."
    strip: "Die Ziffern zum Mitlesen: Schneide die Streifen aus und klebe sie aneinander."

  scoresheet:
    title: Spielzettel
    round: Runde
    cards: Karten
    piks: PIKs · 2
    sum: Punkte
    total: Summe
    game: Spiel {number}
    pik_how: Tragt eure Namen so ein, wie ihr sitzt. Der Pfeil zeigt, wer die Runde beginnt.
    pi_how: >-
      Streicht für jedes verlorene Leben ein Herz durch. Wer keins mehr hat, verliert das Spiel.

  drawsheet:
    title: Malblatt
    count: Male etwas {number}-mal
    figure: Male eine große {number} und verziere sie
    word: "Male: {word}"
    how: Nutze den ganzen Rahmen und kräftige Farben. Male nicht auf die vier Codes.

  checklist:
    title: Checkliste
    how: Hake jede Karte ab, die du hast. Die Karten ohne Haken musst du neu drucken.

  worksheets:
    title: Arbeitsblatt {number}
    level: Stufe {number}
    answers: Lösungen
    take: Nimm so viel wie möglich.
    find_pik: "Finde das PIK: Nimm alle Karten vom Tisch."
    one_step: Errechne mit **zwei Tischkarten und einem Rechenzeichen** eine Zahl aus deiner Hand.
    chain: >-
      Beginne mit zwei Tischkarten und einem Zeichen. **Rechne mit dem Ergebnis und je einer neuen
      Tischkarte weiter**, egal was vorn steht. Ziel ist eine Zahl aus deiner Hand.
    once: >-
      Benutze jedes Zeichen und jede Karte nur einmal. Keine Brüche, kein Rest, nichts unter 0.
    most_steps:
      one: Mach nur {count} Rechenschritt.
      other: Mach höchstens {count} Rechenschritte.
    ring: Kreise die benutzten Karten ein, auch die Handkarte.
    most_stars: Hol dir möglichst viele **Sternkarten**. Bei Gleichstand sind mehr Karten besser.
    most_stars_one_step: Hol dir möglichst viele **Sternkarten**.
    most_cards: Benutze möglichst viele Karten.
    one: "**Eine 1** darf auch eine 11 sein."
    dots: >-
      **Ein Tupfen** darf jede ungerade, **zwei Tupfen** dürfen jede gerade dieser Zahlen sein:
      {numbers}.
    odd: ungerade
    even: gerade
    signs:
      one: Dein Zeichen
      other: Deine Zeichen
    seed: Startwert {seed}
    example: Beispiel
    example_stars:
      one: "Beispiel: Das bringt {count} Sternkarte. Mehr geht nicht."
      other: "Beispiel: Das bringt {count} Sternkarten. Mehr geht nicht."
    marking_takes: >-
      Angegeben ist jeweils der beste Zug. Ein anderer Rechenweg mit denselben Karten ist auch
      richtig, wenn er die Regeln einhält.
    others:
      one: "{count} anderer Zug ist genauso gut."
      other: "{count} andere Züge sind genauso gut."
    continue: Wie geht die Zahl weiter? Fülle die leeren Kästchen aus.
    look_up: >-
      Jede Reihe ist ein Stück der Zahl unten. **Suche die Stelle**, dann siehst du, wie es
      weitergeht.
    in_order: >-
      Leg deine Handkarten **in dieser Reihenfolge** an, jede nur einmal. Hör bei der ersten Ziffer
      auf, die dir fehlt, und lass die übrigen Kästchen leer.
    row: Die Reihe bisher
    lay: Leg möglichst viele Karten. Kreise sie ein und schreib sie in die Kästchen.
    example_stop: >-
      Beispiel: Danach kommt die {digit}. Dafür hast du keine Karte mehr, also hörst du auf.
    marking_rows: Die Lösungen stehen in den dick umrandeten Kästchen.

  slides:
    title: Folien
    pik: Was kannst du nehmen?
    pi: "{number} … Welche Karten kannst du legen?"
    more:
      one: Es gibt noch {count} weiteren Zug.
      other: Es gibt noch {count} weitere Züge.

  guide:
    title: Für die Lehrkraft
    practises: Was geübt wird
    lesson: "Erste Stunde (45\u00a0Min.)"
    easier: Leichter
    harder: Schwieriger
    note: Hinweis zur 1
    pik_practises: >-
      Kopfrechnen in allen vier Grundrechenarten, Rückwärtsrechnen von einer Zielzahl aus und das
      Erklären von Rechenwegen. Das Bild einer Karte zerlegt ihre Zahl in gleich große Gruppen; bei
      einer Primzahl geht das nicht.
    pik_show: >-
      **5 Minuten.** Geben Sie einige Karten herum. Fragen Sie, warum manche Bilder gleich große
      Gruppen zeigen und andere nicht, und welche Karten einen Stern haben.
    pik_model: >-
      **10 Minuten.** Zeigen Sie die Folien und sammeln Sie die Ideen der Klasse, bevor Sie zu den
      Lösungen weiterblättern. Die letzte Folie zeigt das Beispiel unten.
    pik_play: >-
      **20 Minuten.** Lassen Sie in Gruppen spielen, zunächst mit einem Rechenschritt pro Zug. Die
      Kinder sagen jeden Schritt laut, die anderen prüfen ihn.
    pik_talk: >-
      **10 Minuten.** Lassen Sie die Punkte zählen. Fragen Sie nach der längsten Rechnung und
      danach, welche Zahlen am leichtesten zu erreichen waren.
    pik_easier: >-
      Erlauben Sie einen Rechenschritt pro Zug oder nur + und −. Lassen Sie zu zweit mit offenen
      Karten spielen und auf Papier rechnen.
    pik_harder: >-
      Verlangen Sie mindestens zwei Schritte pro Rechnung. Lassen Sie einen Zug als einen Term mit
      Klammern aufschreiben. Wurde ein besserer Zug übersehen, darf ihn das nächste Kind für sich
      beanspruchen.
    one_note: >-
      Bei PIK hat die 1 einen Stern und zählt wie die Primzahlen, aber **1 ist keine Primzahl**:
      Eine Primzahl hat genau zwei Teiler, die 1 nur einen. Sagen Sie „die Primzahlen und die 1“.
    # For other signs, themes and cards than the usual ones.
    pik_plain_practises: >-
      Kopfrechnen mit {signs}, Rückwärtsrechnen von einer Zielzahl aus und das Erklären von
      Rechenwegen.
    pik_plain_show: >-
      **5 Minuten.** Geben Sie einige Karten herum. Die Kinder suchen zwei, aus deren Zahlen sich
      die Zahl einer dritten errechnen lässt.
    pik_plain_model: >-
      **10 Minuten.** Spielen Sie einige Züge mit offenen Karten vor, für alle gut sichtbar.
    pik_plain_play: >-
      **20 Minuten.** Lassen Sie in Gruppen spielen. Die Kinder sagen jede Rechnung laut, die
      anderen prüfen sie.
    pik_plain_talk: >-
      **10 Minuten.** Lassen Sie die Punkte zählen. Fragen Sie, welche Zahlen am leichtesten zu
      erreichen waren.
    pik_plain_easier: >-
      Lassen Sie zu zweit mit offenen Karten spielen und mit Plättchen oder auf Papier rechnen.
    pik_plain_harder: >-
      Lassen Sie jede Rechnung aufschreiben. Wurde eine übersehen, darf das nächste Kind sie für
      sich beanspruchen.
    plain_one_note: >-
      Bei PIK zählt die 1 wie die Primzahlen, aber **1 ist keine Primzahl**: Eine Primzahl hat genau
      zwei Teiler, die 1 nur einen. Sagen Sie „die Primzahlen und die 1“.
    pi_plain_practises: >-
      Nachkommastellen der Reihe nach lesen, in einer Folge den Überblick behalten, sich Ziffern
      merken und einige Züge vorausplanen.
    pi_practises: >-
      Nachkommastellen der Reihe nach lesen, in einer langen Folge den Überblick behalten, sich
      Ziffern merken und einige Züge vorausplanen. Das Spiel führt zu einem Gespräch über Zahlen,
      deren Nachkommastellen nie enden.
    pi_show: >-
      **5 Minuten.** Schreiben Sie die Zahl an die Tafel und lesen Sie die Nachkommastellen
      gemeinsam laut.
    pi_model: >-
      **10 Minuten.** Jede Gruppe legt alle ihre Karten offen in der richtigen Reihenfolge aus.
      Welche Ziffern kommen am häufigsten vor? Fehlt eine?
    pi_play: >-
      **20 Minuten.** Lassen Sie in Gruppen spielen. Die Kinder nennen jede Ziffer, die sie legen.
    pi_talk: >-
      **10 Minuten.** Wer kann die meisten Stellen auswendig? Kann es sich lohnen, eine Karte
      zurückzuhalten?
    pi_easier: >-
      Lassen Sie mit offenen Karten und nur einem Leben spielen. Die Nachkommastellen liegen
      aufgeschrieben auf dem Tisch.
    pi_harder: >-
      Wer eine Karte legen will, schaut weg und sagt erst alle bisherigen Stellen auswendig auf.
    materials: Folien und Arbeitsblätter
    materials_how: >-
      Jede **Folie** zeigt eine Spielsituation, die nächste die Lösungen. Die **Arbeitsblätter**
      stellen Aufgaben derselben Art: Stufe 1 passt nach dieser Stunde, Stufe 2 und 3 später.
    replace: Eine verlorene Karte
    replace_how: >-
      Bewahren Sie das PDF der Karten auf. Öffnen Sie im Studio **Verlorene Karten**, wählen Sie
      dieses PDF und klicken Sie auf die Karte. Oder tippen Sie eine Zeile wie diese; nach @ steht
      die Nummer des Satzes:
    sets: Rückgabe
    sets_how: >-
      Haken Sie ab, wenn ein Satz vollständig zurückkommt. Leere Karten und Merkkarten zählen nicht.
    cutting: Zuschneiden
    cutting_stack:
      one: Schneiden Sie jeweils **{count} Bogen**, Vorderseite oben.
      other: Stapeln Sie bis zu **{count} Bogen** bündig, Vorderseite oben, den ersten obenauf.
    cutting_strips: Die Schnitte **1–{last}** ergeben Streifen.
    cutting_cards: >-
      Lassen Sie die Streifen nebeneinander liegen und machen Sie die Schnitte **{first}–{last}**.
    cutting_sets: >-
      Stapeln Sie nie verschiedene Sätze zusammen. Verpacken Sie jeden Satz vor dem nächsten.

  calibrate:
    title: Drucker-Testblatt
    print: >-
      Drucken Sie beidseitig mit 100 % („Tatsächliche Größe“), genau wie später die Karten. Halten
      Sie das Blatt gegen das Licht, diese Seite zu Ihnen: Die Linien der Rückseite scheinen in den
      Lücken durch.
    flip: Hinter welchem Kreis liegt der Punkt?
    long: lange Kante
    short: kurze Kante
    across: Bei welchem **Buchstaben** ist die Linie am geradesten?
    down: Bei welcher **Zahl** ist die Linie am geradesten?
    bottom: Und bei welchem **Buchstaben** hier unten?
    checks: Drei kurze Kontrollen
    margin: >-
      Suchen Sie an jedem Rand die kleinste Zahl, deren Linie gedruckt wurde. Notieren Sie die
      größere von oben und unten, dann die von links und rechts.
    rulers: >-
      Messen Sie beide Skalen mit einem Lineal nach, in mm. Richtig sind 150 waagerecht und 200
      senkrecht.
    save: >-
      Geben Sie die Antworten in pikprint studio oder nach diesem Befehl ein. NAME ist ein frei
      gewählter Druckername.
    save_again: Geben Sie die Antworten in pikprint studio oder nach diesem Befehl ein.
    corrected: Dieses Blatt ist für „{printer}“ korrigiert. Stimmt alles, lesen Sie L und 11 ab.
    back: Das ist die Rückseite. Lesen Sie das Blatt von der anderen Seite.

  # The sheet that shows what was made from photos.
  proof:
    title: Karten aus Fotos
    how: >-
      Sie sehen jede Karte wie auf dem Foto und daneben wie im Druck. Prüfen Sie, ob ihr Name stimmt
      und ob sie richtig herum steht.
    lost: Verlorene Karten
    photos: Wo jede Karte liegt
    found: Vorher und nachher
    all_missing: "Fehlende Karten: {count}. Was fehlt, wird im Stil von pikprint gedruckt."
    rebuilt: Nachgebildet mit dem Bild von {card}.
    missing: Fehlt. Wird im Stil von pikprint gedruckt.
    back: Die Rückseite
    one_back:
      one: Aus {count} Rückseite erstellt.
      other: Aus {count} Rückseiten erstellt.
    doubt_cut_off: Vom Fotorand abgeschnitten.
    doubt_overlapped: Liegt unter einer anderen Karte.
    doubt_unsure: Umriss unklar.
    doubt_glare: Spiegelung.
    doubt_blur: Unscharf.
    doubt_few_pixels: Zu wenige Pixel.
    doubt_colour: Die Farbe passt nicht zum Namen.

  # How to print, shown after a build.

  key:
    title: Lösungsblatt
    end: Ende
    reprint: >-
      Das ist Verteilung {seed}. Um eine verlorene Karte nachzudrucken, lassen Sie die Liste
      unverändert und verwenden Sie: {options}

  pairs:
    title: Paare finden
    goal: Finde die zwei Karten, die zusammengehören.
    setup: Mische die Karten. Leg sie verdeckt in Reihen hin.
    step_1: >-
      Bist du dran, deck zwei Karten auf. Ein Paar hat einen einfachen Rahmen und einen mit Sternen.
    step_2: Gehören sie zusammen? Dann behalte sie. Du bist noch einmal dran.
    step_3: Wenn nicht, dreh sie wieder um und merk sie dir. Der Nächste ist dran.
    end: Sind alle Karten weg, gewinnt, wer die meisten Paare hat.

  loop:
    title: Ich habe, wer hat?
    have: Ich habe
    who: Wer hat …?
    goal: Hört gut zu und schafft es gemeinsam einmal durch die ganze Klasse.
    setup: Verteilt alle Karten. Bleiben welche übrig, nehmen manche von euch zwei.
    step_1: Jeder darf anfangen. Lies die Frage unten auf deiner Karte vor.
    step_2: Steht die Antwort oben auf deiner Karte? Dann ruf sie laut.
    step_3: Lies jetzt deine eigene Frage vor und dreh deine Karte um.
    end: >-
      Wer angefangen hat, gibt die letzte Antwort. Dann habt ihr alle gewonnen. Schafft ihr es noch
      schneller?

  dominoes:
    title: Domino
    goal: Leg jede Antwort an ihre Frage.
    setup: Mische die Steine. Leg einen offen auf den Tisch und verteile den Rest.
    step_1: Bist du dran, schau dir beide Enden der Reihe an.
    step_2: >-
      Hast du die Antwort für das eine Ende oder die Frage für das andere? Dann leg diesen Stein
      dort an.
    step_3: Passt keiner deiner Steine, ist der Nächste dran.
    end: >-
      Wer zuerst keine Steine mehr hat, gewinnt. Legt auch den Rest an. Stimmt alles, passen die
      beiden Enden zusammen.

  bingo:
    title: Bingo
    goal: Deck als Erster eine ganze Reihe auf deiner Tafel ab.
    setup: >-
      Jeder nimmt eine Tafel und ein paar Plättchen. Der Spielleiter legt die Aufrufkarten in die
      richtige Reihenfolge.
    step_1: Der Spielleiter liest die nächste Karte vor oder zeigt sie.
    step_2: Steht die Antwort auf deiner Tafel? Dann deck dieses Feld ab.
    step_3: >-
      Ist eine ganze Reihe voll, quer, von oben nach unten oder von Ecke zu Ecke? Dann ruf „Bingo!“
    end: >-
      Der Spielleiter prüft die Reihe mit dem Lösungsblatt. Stimmt sie, gewinnst du. Mischt die
      Aufrufkarten für ein neues Spiel.
    first: In dieser Reihenfolge hat Tafel {board} als erste eine volle Reihe, bei Aufruf {call}.

  spot:
    title: Was ist gleich?
    goal: Auf zwei Karten ist immer genau eine Sache gleich. Finde sie als Erster.
    setup: Gib jedem eine Karte. Leg den Rest als offenen Stapel hin.
    step_1: Alle schauen gleichzeitig auf ihre eigene Karte und auf die oberste Karte des Stapels.
    step_2: Hast du gefunden, was auf beiden ist? Ruf es laut und nimm die Karte vom Stapel.
    step_3: Leg sie auf deine Karte. Sie ist jetzt deine neue Karte.
    end: Ist der Stapel weg, gewinnt, wer die meisten Karten hat.

  families:
    title: Familien
    goal: Sammle ganze Familien.
    setup: Mische die Karten und verteile sie alle. Zeig deine niemandem.
    step_1: >-
      Bist du dran, frag einen Mitspieler nach einer Karte, die unten auf einer deiner Karten steht.
    step_2: Hat er sie, gibt er sie dir, und du fragst weiter. Wenn nicht, ist er dran.
    step_3: Hast du eine ganze Familie, leg sie auf den Tisch.
    end: Liegen alle Familien auf dem Tisch, gewinnt, wer die meisten hat.

  # Ordinary packs. The letters stand in the cards' corners.
  pack:
    title: Spielkarten
    card: "{suit}-{rank}"
    jack: B
    queen: D
    king: K
    ace: A
    under: U
    over: O
