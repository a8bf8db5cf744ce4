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

  card:
    or_eleven: oder 11
    any_odd: eine dieser Zahlen
    any_even: eine dieser Zahlen
    joker: Joker
    spare: Ersatzkarte
    reminder: Merkkarte
    not_in_play: Nicht mitmischen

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
    ages: 8–12 Jahre
    goal: >-
      Rechne mit den Karten auf dem Tisch so, dass eine Zahl aus deiner Hand herauskommt.
      Die benutzten Karten gehören dann dir, und die mit Stern bringen Punkte.
    number_cards:
      one: "**{count} Zahlenkarte:** {numbers}."
      other: "**{count} Zahlenkarten:** {numbers}."
    copies:
      one: Jede Zahl gibt es einmal.
      other: Jede Zahl gibt es in {count} Farben. Die Farben sind im Spiel egal.
    dot_cards:
      one: "**{count} Tupfenkarte** ohne Zahl."
      other: "**{count} Tupfenkarten** ohne Zahl."
    deal:
      one: Mische und gib jedem **{count} Karte**. Zeig deine niemandem.
      other: Mische und gib jedem **{count} Karten**. Zeig deine niemandem.
    lay_out:
      one: Leg **{count} Karte** offen auf den Tisch.
      other: Leg **{count} Karten** offen auf den Tisch.
    start: Der Rest kommt verdeckt zur Seite. Macht aus, wer anfängt. Ihr spielt im Uhrzeigersinn.
    turn_intro: >-
      Du spielst eine Handkarte. Mach nur **eins** von diesen Dingen. Probiere sie der Reihe nach.
    calculate: >-
      **Rechnen.** Setz eines der Zeichen {signs} zwischen zwei Tischkarten. Mit dem Ergebnis
      darfst du weiterrechnen, immer mit einer weiteren Tischkarte. Kommt am Ende eine Zahl aus
      deiner Hand heraus? Dann leg diese Karte und alle benutzten Tischkarten auf deinen Stapel.
    same_number: >-
      **Paar bilden.** Findest du keine Rechnung, nimm eine Tischkarte mit derselben Zahl wie eine
      deiner Handkarten. Leg beide auf deinen Stapel.
    lay_down: "**Ablegen.** Geht beides nicht, leg eine deiner Handkarten offen auf den Tisch."
    once: >-
      Jedes Zeichen und jede Karte darfst du pro Zug nur einmal benutzen. Die Reihenfolge wählst du:
      Ergebnis minus Karte oder Karte minus Ergebnis. Keine Brüche, kein Rest, nichts unter 0 und
      nie durch 0 teilen.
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
    one: "**Eine 1 darf auch eine 11 sein.** Das entscheidest du jedes Mal neu."
    odd: "**Ein Tupfen** darf jede ungerade Zahl des Spiels sein: {numbers}."
    even: "**Zwei Tupfen** dürfen jede gerade Zahl des Spiels sein: {numbers}."
    special_where: Das gilt auf der Hand und auf dem Tisch.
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
    score_pik: Jedes PIK bringt **2 Punkte**.
    match: >-
      Schreibt eure Punkte auf und mischt alle Karten. Die neue Runde beginnt, wer einen Platz
      weiter links sitzt. Spielt, bis alle einmal angefangen haben. **Wer insgesamt die meisten
      Punkte hat, gewinnt.** Bei Gleichstand teilt ihr euch den Sieg.
    easier: >-
      Erlaubt nur ein Rechenzeichen pro Zug. Dann braucht jede Rechnung nur zwei Tischkarten.
      Das passt gut für Kinder unter zehn.
    credits: PIK wurde von Alexandru Russin erfunden. Die Bilder des Originals stammen von Stela Crețu.
    # The two reminder cards. Keep these very short.
    short_calculate: "**Errechne** eine Handkarte aus Tischkarten. Jedes Zeichen nur einmal."
    short_same_number: "Geht nicht? Bilde ein **Paar** aus gleichen Zahlen."
    short_lay_down: "Kein Paar? Eine Karte **ablegen**."
    short_star: "**1 Punkt** für jede Sternkarte:"
    short_pik: "**2 Punkte** für jedes PIK: Tisch abgeräumt."
    short_leftovers: Den Rest bekommt, wer zuletzt Karten genommen hat.

  pi:
    title: Pi
    tagline: Leg Ziffer an Ziffer. Bleib nicht auf deinen Karten sitzen!
    ages: Ab 7 Jahren
    about_pi: >-
      Miss einen Kreis einmal außen herum und einmal quer durch die Mitte. Der Weg außen herum ist
      immer etwas mehr als 3-mal so lang. Diese Zahl heißt **π** („Pi“). Ihre Ziffern nach dem Komma
      hören nie auf.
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
      Wer links vom Geber sitzt, fängt an. Ihr spielt im Uhrzeigersinn. Am Anfang ist der Tisch
      leer, und die erste Karte muss eine **{digit}** sein.
    lay: >-
      **Hast du die nächste Ziffer, musst du sie legen**, und zwar ans Ende der Reihe. Du darfst
      weitere Karten anlegen, solange jede die nächste Ziffer ist.
    draw: >-
      **Hast du sie nicht, zieh eine Karte** vom Vorrat. Dein Zug ist dann vorbei, auch wenn die
      neue Karte passt. Kein Vorrat da? Dann setzt du einfach aus.
    example_row: Die Reihe bisher
    example_run: "Die nächsten Ziffern sind **{digits}**. Diese Karten darfst du also in einem Zug legen."
    example_stop: Dann kommt eine {digit}. Du hast keine, also ist dein Zug zu Ende.
    ring: >-
      **Du musst die Ziffern nicht auswendig können.** Jede Karte zeigt sie alle, und ihre eigenen
      Plätze sind markiert.
    joker: "**Ein Joker ist eine {digit}** und nichts anderes."
    spare_joker: "**Die Joker sind Ersatzkarten.** Lass sie weg oder tausche jeden gegen eine {digit}."
    end_heading: Wer verliert?
    round_end: >-
      Ist deine Hand leer, bist du für diese Runde sicher. Hat nur noch ein Spieler Karten, ist
      Schluss: Er **verliert ein Leben** und gibt einen Chip ab. Sammelt alle Karten ein. Jetzt
      teilt aus, wer links vom Geber sitzt.
    game_end: Wer zuerst kein Leben mehr hat, verliert das Spiel. Alle anderen gewinnen.
    easier: Spielt mit offenen Karten und sagt jede Ziffer gemeinsam laut.
    credits: Pi wurde von Paul Wright bei pagat.com eingereicht.
    decimals: Nach dem Komma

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

  booklet:
    how: ausschneiden, nach Seitenzahl stapeln, falten und heften

  tokens:
    title: Leben und Ziffern
    lives: "Leben: Schneide sie aus und verteile sie an alle, die mitspielen."
    strip: "Die Ziffern zum Mitlesen: Schneide die Streifen aus und klebe sie aneinander."

  scoresheet:
    title: Spielzettel
    round: Runde
    stars: Sterne
    piks: PIKs · 2
    sum: Punkte
    total: Summe
    game: Spiel {number}
    pik_how: Tragt eure Namen so ein, wie ihr sitzt. Der Pfeil zeigt, wer die Runde beginnt.
    pi_how: Streich für jedes verlorene Leben ein Herz durch. Wer keins mehr hat, verliert das Spiel.

  checklist:
    title: Checkliste
    how: Hake jede Karte ab, die du hast. Die Karten ohne Haken musst du neu drucken.

  worksheets:
    title: Arbeitsblatt {number}
    level: Stufe {number}
    answers: Lösungen
    take: Nimm so viel wie möglich.
    find_pik: "Finde das PIK: Nimm alle Karten vom Tisch."
    pik_how: >-
      Errechne aus Tischkarten eine Zahl aus deiner Hand. Benutze die Zeichen {signs} und die
      Karten höchstens je einmal. Hol dir möglichst viele Sterne, auch deine gespielte Karte
      zählt. Bei gleich vielen Sternen sind mehr Karten besser.
    level_1: Hier reicht ein Zeichen.
    level_2: Du brauchst zwei oder drei Zeichen.
    level_3: Du brauchst bis zu vier Zeichen. Achte auf besondere Karten.
    only_best: Kein anderer Zug ist so gut.
    others:
      one: "{count} anderer Zug ist genauso gut."
      other: "{count} andere Züge sind genauso gut."
    continue: Wie geht die Zahl weiter? Fülle die leeren Kästchen aus.
    run: >-
      Schreib der Reihe nach die Karten auf, die du jetzt legen kannst. Leg möglichst viele. Auf
      einer echten Karte kannst du die Ziffern nachsehen.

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
      **10 Minuten.** Schreiben Sie das Beispiel unten an die Tafel. Sammeln Sie alle Rechenwege zur
      Handkarte, die die Klasse findet.
    pik_play: >-
      **20 Minuten.** Spiel in Gruppen, zunächst mit einem Rechenschritt pro Zug. Die Kinder sagen
      jeden Schritt laut, die anderen prüfen ihn.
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
    pi_play: "**20 Minuten.** Spiel in Gruppen. Die Kinder nennen jede Ziffer, die sie legen."
    pi_talk: >-
      **10 Minuten.** Wer kann die meisten Stellen auswendig? Kann es sich lohnen, eine Karte
      zurückzuhalten?
    pi_easier: >-
      Lassen Sie mit offenen Karten und nur einem Leben spielen. Der Ziffernstreifen liegt dabei auf
      dem Tisch.
    pi_harder: >-
      Legen Sie den Streifen weg. Wer eine Karte legen will, sagt vorher alle bisherigen Stellen
      auswendig auf.

  calibrate:
    title: Drucker-Testblatt
    print: >-
      Drucken Sie das Blatt beidseitig mit 100 % („Tatsächliche Größe“), genau wie später die
      Karten. Halten Sie es gegen das Licht, diese Seite zu Ihnen.
    flip: Hinter welchem Kreis liegt der Punkt?
    long: lange Kante
    short: kurze Kante
    across: >-
      In den Lücken scheinen die Linien der Rückseite durch. Bei welchem **Buchstaben** passen sie
      am besten?
    down: Bei welcher **Zahl**, links oder rechts, passen sie am besten?
    margin: >-
      Suchen Sie an jedem Rand die kleinste Zahl, deren Linie gedruckt wurde. Notieren Sie die
      größere von oben und unten, dann die von links und rechts.
    rulers: >-
      Messen Sie beide Skalen mit einem Lineal nach, in mm. Richtig sind 150 waagerecht und 200
      senkrecht.
    save: >-
      Geben Sie die Antworten in pikprint studio oder nach diesem Befehl ein. NAME ist ein frei
      gewählter Druckername.
    corrected: Dieses Blatt ist für „{printer}“ korrigiert. Stimmt alles, lesen Sie L und 11 ab.
    back: Das ist die Rückseite. Lesen Sie das Blatt von der anderen Seite.

  # How to print, shown after a build.
  advice:
    scale: Drucken Sie mit 100 % („Tatsächliche Größe“), nie mit „An Seite anpassen“.
    paper: Wählen Sie im Druckfenster das Papierformat {paper}.
    one_copy: Jede Datei enthält schon alle Sätze; drucken Sie also nur ein Exemplar.
    stock: Nehmen Sie für Karten und Schachtel Karton mit 200–300 g/m², für den Rest normales Papier.
    duplex_long: Drucken Sie die Karten beidseitig, an der langen Kante gewendet.
    duplex_short: Drucken Sie die Karten beidseitig, an der kurzen Kante gewendet.
    manual: >-
      Drucken Sie zuerst die Vorderseiten der Karten (S. {fronts}), dann die Rückseiten
      (S. {backs}).
    refeed_long: >-
      Legen Sie die Bogen dazwischen so wieder ein, dass die leere Seite bedruckt wird,
      mit derselben Kante voran.
    refeed_short: >-
      Legen Sie die Bogen dazwischen so wieder ein, dass die leere Seite bedruckt wird,
      mit der gegenüberliegenden Kante voran.
    refeed_order: >-
      Testen Sie es erst mit zwei Blatt Papier. Sind die Rückseiten vertauscht, drucken Sie sie in
      umgekehrter Reihenfolge.
    fronts: Drucken Sie die Karten nur einseitig.
    fold: >-
      Drucken Sie die Karten einseitig. Falten Sie jeden Bogen an der gestrichelten Linie, kleben
      Sie ihn zusammen und schneiden Sie dann.
    shop: Jede Seite zeigt eine Kartenseite, erst vorn, dann hinten, mit {bleed} mm Beschnitt.
    booklet: Drucken Sie das Regelheft auf normales Papier, auf dieselbe Weise wie die Karten.
    booklet_folded: >-
      Drucken Sie das Regelheft einseitig. Falten Sie jeden Bogen an der gestrichelten Linie und
      kleben Sie ihn vor dem Schneiden zusammen.
    one_sided: Drucken Sie die Schachtel nur einseitig.
    tight_ends: >-
      Die Karten reichen oben und unten bis auf {length} mm an den Papierrand. Viele
      HP-Tintendrucker brauchen 12,7 mm; stellen Sie für diese den Rand auf 12.7,3.
    costs:
      one: "{option} kostet {count} Bogen mehr."
      other: "{option} kostet {count} Bogen mehr."
    groups: "Gruppengrößen: {sizes}."
    sheets:
      one: "{count} Bogen"
      other: "{count} Bogen"

  studio:
    tagline: Mathespiele zum Selbstausdrucken
    page_language: Sprache dieser Seite
    tasks: Was möchten Sie tun?
    print: Spiel drucken
    replace: Karten ersetzen
    mine: Selbst gestalten
    calibrate: Drucker ausrichten
    game: Spiel
    my_deck: Mein Kartenspiel
    language: Sprache der Karten
    paper: Papier
    ink: Tinte
    ink_colour: Farbig
    ink_low: Sparsam
    ink_mono: Nur Schwarz
    theme: Stil
    theme_garden: Garten
    theme_classic: Klassisch
    theme_bold: Kräftig
    sides: Wie druckt Ihr Drucker beidseitig?
    sides_duplex_long: Von selbst (lange Kante)
    sides_duplex_short: Von selbst (kurze Kante)
    sides_manual_long: Ich wende das Papier
    sides_manual_short: Ich wende das Papier über Kopf
    sides_fold: Gar nicht. Ich falte und klebe
    sides_fronts: Ich brauche nur die Vorderseiten
    sides_shop: Das macht eine Druckerei
    pupils: Wie viele spielen mit?
    pupils_help: Für einen Kartensatz leer lassen.
    sets: Wie viele Kartensätze?
    more: Mehr Einstellungen
    size: Kartengröße
    size_help: Messen Sie eine alte Karte und geben Sie z. B. 57x89 ein, oder lassen Sie das Feld leer.
    margin: Nicht bedruckbarer Rand (mm)
    bleed: Beschnitt (mm)
    gap: Kartenabstand (mm)
    reverse_backs: Rückseiten in umgekehrter Reihenfolge
    printer: Gespeicherter Drucker
    none: Keiner
    set: Nummer auf den Rückseiten, falls vorhanden
    parts: Was wird gedruckt?
    part_cards: Karten
    part_rulebook: Regeln
    part_box: Schachtel
    part_booklet: Regelheft
    part_scoresheet: Spielzettel
    part_checklist: Checkliste
    part_tokens: Chips
    part_guide: Für die Lehrkraft
    part_worksheets: Arbeitsblätter
    part_answers: Lösungen
    part_reprint: Ersatzkarten
    level: Stufe
    count: Verschiedene Arbeitsblätter
    other_puzzles: Andere Aufgaben
    preview: Vorschau
    previous: Voriger Bogen
    next: Nächster Bogen
    turn_over: Umdrehen
    download: PDF herunterladen
    download_all: Alles herunterladen (ZIP)
    total: "Insgesamt: {sheets}"
    how_to_print: So drucken Sie
    pick: Klicken Sie die Karten an, die fehlen oder kaputt sind.
    picked: "Ausgewählt: {number}"
    pick_none: Wählen Sie eine Karte, um ihren Bogen zu sehen.
    clear: Auswahl aufheben
    title: Titel
    colours: Farben und Motive
    colour_of: Farbe für „{name}“
    motif_of: Motiv für „{name}“
    motif_heart: Herz
    motif_sun: Sonne
    motif_leaf: Blatt
    motif_drop: Tropfen
    motif_flower: Blume
    motif_moon: Mond
    motif_diamond: Karo
    motif_club: Kreuz
    motif_spade: Pik
    motif_fish: Fisch
    motif_apple: Apfel
    motif_bolt: Blitz
    motif_picture: Mein Bild
    back: Rückseite
    back_colour: Farbe der Rückseite
    pictures: Bilder
    pictures_help: >-
      Ziehen Sie ein Bild auf eine Karte oder die Rückseite, oder klicken Sie darauf und wählen Sie
      eine Datei.
    picture_for: Bild für „{name}“ wählen
    remove_picture: Bild von „{name}“ entfernen
    whole_card: Neue Bilder füllen die ganze Karte
    save_deck: Mein Spiel herunterladen
    open_deck: Spiel öffnen
    upload_limit: Eine Spieldatei, auch als ZIP mit ihren Bildern, bis {size} MB.
    start_again: Neu anfangen
    confirm_reset: Ihre Änderungen an diesem Spiel verwerfen?
    problem: Hier muss etwas geändert werden.
    offline: Das Studio läuft nicht mehr. Starten Sie es wieder und laden Sie diese Seite neu.
    test_step: Testblatt drucken
    test_help: Drucken Sie es beidseitig mit 100 % auf den Karton, den Sie verwenden möchten.
    test_download: Testblatt herunterladen
    read_step: Gegen das Licht halten
    margin_ends: Rand oben und unten, die größere Zahl
    margin_sides: Rand links und rechts, die größere Zahl
    ruler_across: Die 150-mm-Skala misst
    ruler_down: Die 200-mm-Skala misst
    save_step: Drucker speichern
    printer_name: Name für diesen Drucker
    save_printer: Speichern
    saved: Gespeichert. Ihre Karten sind jetzt auf „{printer}“ abgestimmt.
    close: Schließen
