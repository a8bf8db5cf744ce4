# A custom deck: match each tricky times-table question with its answer.
#
# After a change, check it with `pikprint verify FILE` and print it with
# `pikprint build FILE`. Both tell you the line of any mistake.
format: 1
game: custom
series: times-tables    # keep this, and the sets' backs survive a new file name or level
title: Times Tables
markup: true            # your own text may hold **bold**, 3/4, 2^5 and :heart:

# Lines that start with # are notes and do nothing. To use one of the settings
# below, delete its # and the space after it.
#
# language: en          # `pikprint list` shows them all
# theme: garden         # garden, classic or bold
# size: poker           # or measure an old card: 57x89mm
# back: {colour: teal}  # or a picture beside this file: {image: back.jpg}

# Optional. With `text`, the deck gets a rulebook: a line that starts with # is
# a heading, and one that starts with - is a point in a list.
rules:
  players: 2-4
  text: |
    Find the answer that belongs to each question.
    # Getting ready
    - Shuffle the cards and lay them all face down.
    # Your turn
    - Turn two cards over.
    - If they are a question and its answer, keep them and go again.
    - If not, turn them back. The next player goes.
    # Who wins?
    When no cards are left, the player with the most pairs wins.

# A card may have a title, text, number, image, face, colour and count.
# To keep the cards in a spreadsheet with those columns, replace this whole
# list with one line:  cards: words.xlsx
cards:
  - {title: 6 × 6, colour: blue}
  - {number: 36, text: thirty-six, colour: yellow}
  - {title: 6 × 7, colour: blue}
  - {number: 42, text: forty-two, colour: yellow}
  - {title: 6 × 8, colour: blue}
  - {number: 48, text: forty-eight, colour: yellow}
  - {title: 6 × 9, colour: blue}
  - {number: 54, text: fifty-four, colour: yellow}
  - {title: 7 × 7, colour: blue}
  - {number: 49, text: forty-nine, colour: yellow}
  - {title: 7 × 8, colour: blue}
  - {number: 56, text: fifty-six, colour: yellow}
  - {title: 7 × 9, colour: blue}
  - {number: 63, text: sixty-three, colour: yellow}
  - {title: 8 × 8, colour: blue}
  - {number: 64, text: sixty-four, colour: yellow}
  - {title: 8 × 9, colour: blue}
  - {number: 72, text: seventy-two, colour: yellow}

# The words above in other languages, model-translated. Delete these if you change the words.
translations:
  - en: Times Tables
    ar: أزواج الضرب
    de: Einmaleins-Paare
    es: Parejas de multiplicar
    fr: Paires à multiplier
    hu: Szorzópárok
    ro: Perechile înmulțirii
    ru: Пары умножения
    uk: Пари множення
  - en: thirty-six
    ar: ستة وثلاثون
    de: sechsunddreißig
    es: treinta y seis
    fr: trente-six
    hu: harminchat
    ro: treizeci și șase
    ru: тридцать шесть
    uk: тридцять шість
  - en: forty-two
    ar: اثنان وأربعون
    de: zweiundvierzig
    es: cuarenta y dos
    fr: quarante-deux
    hu: negyvenkettő
    ro: patruzeci și doi
    ru: сорок два
    uk: сорок два
  - en: forty-eight
    ar: ثمانية وأربعون
    de: achtundvierzig
    es: cuarenta y ocho
    fr: quarante-huit
    hu: negyvennyolc
    ro: patruzeci și opt
    ru: сорок восемь
    uk: сорок вісім
  - en: fifty-four
    ar: أربعة وخمسون
    de: vierundfünfzig
    es: cincuenta y cuatro
    fr: cinquante-quatre
    hu: ötvennégy
    ro: cincizeci și patru
    ru: пятьдесят четыре
    uk: п’ятдесят чотири
  - en: forty-nine
    ar: تسعة وأربعون
    de: neunundvierzig
    es: cuarenta y nueve
    fr: quarante-neuf
    hu: negyvenkilenc
    ro: patruzeci și nouă
    ru: сорок девять
    uk: сорок дев’ять
  - en: fifty-six
    ar: ستة وخمسون
    de: sechsundfünfzig
    es: cincuenta y seis
    fr: cinquante-six
    hu: ötvenhat
    ro: cincizeci și șase
    ru: пятьдесят шесть
    uk: п’ятдесят шість
  - en: sixty-three
    ar: ثلاثة وستون
    de: dreiundsechzig
    es: sesenta y tres
    fr: soixante-trois
    hu: hatvanhárom
    ro: șaizeci și trei
    ru: шестьдесят три
    uk: шістдесят три
  - en: sixty-four
    ar: أربعة وستون
    de: vierundsechzig
    es: sesenta y cuatro
    fr: soixante-quatre
    hu: hatvannégy
    ro: șaizeci și patru
    ru: шестьдесят четыре
    uk: шістдесят чотири
  - en: seventy-two
    ar: اثنان وسبعون
    de: zweiundsiebzig
    es: setenta y dos
    fr: soixante-douze
    hu: hetvenkettő
    ro: șaptezeci și doi
    ru: семьдесят два
    uk: сімдесят два
  - en: |
      Find the answer that belongs to each question.
      # Getting ready
      - Shuffle the cards and lay them all face down.
      # Your turn
      - Turn two cards over.
      - If they are a question and its answer, keep them and go again.
      - If not, turn them back. The next player goes.
      # Who wins?
      When no cards are left, the player with the most pairs wins.
    ar: |
      ابحث عن جواب كل سؤال.
      # الاستعداد
      - اخلط البطاقات وضعها كلها مقلوبة.
      # دورك
      - اكشف بطاقتين.
      - إن كانتا سؤالًا وجوابه فخذهما والعب من جديد.
      - وإلا فاقلبهما، ويأتي دور اللاعب التالي.
      # من يفوز؟
      حين تنتهي البطاقات يفوز من معه أكثر الأزواج.
    de: |
      Finde zu jeder Aufgabe das Ergebnis.
      # Vorbereitung
      - Mischt die Karten und legt alle verdeckt aus.
      # Dein Zug
      - Decke zwei Karten auf.
      - Sind es eine Aufgabe und ihr Ergebnis, behältst du sie und bist noch einmal dran.
      - Wenn nicht, drehst du sie wieder um. Das nächste Kind ist dran.
      # Wer gewinnt?
      Sind alle Karten weg, gewinnt, wer die meisten Paare hat.
    es: |
      Encuentra el resultado de cada operación.
      # Preparación
      - Baraja las cartas y ponlas todas boca abajo.
      # Tu turno
      - Destapa dos cartas.
      - Si son una operación y su resultado, quédatelas y vuelve a jugar.
      - Si no, vuelve a taparlas. Le toca al siguiente.
      # ¿Quién gana?
      Cuando no queden cartas, gana quien tenga más parejas.
    fr: |
      Trouve le résultat de chaque calcul.
      # Préparation
      - Mélange les cartes et pose-les toutes face cachée.
      # À ton tour
      - Retourne deux cartes.
      - Si c’est un calcul et son résultat, garde-les et rejoue.
      - Sinon, cache-les de nouveau. C’est au joueur suivant.
      # Qui gagne ?
      Quand il ne reste plus de cartes, le joueur qui a le plus de paires gagne.
    hu: |
      Keresd meg minden szorzáshoz az eredményét!
      # Előkészület
      - Keverjétek meg a lapokat, és tegyétek le mindet lefordítva.
      # Amikor te jössz
      - Fordíts fel két lapot.
      - Ha az egyik a másik eredménye, tartsd meg őket, és újra te jössz.
      - Ha nem, fordítsd vissza őket. A következő játékos jön.
      # Ki nyer?
      Ha elfogytak a lapok, az nyer, akinek a legtöbb párja van.
    ro: |
      Găsește rezultatul fiecărei înmulțiri.
      # Pregătirea
      - Amestecă toate cărțile și așază-le cu fața în jos.
      # Rândul tău
      - Întoarce două cărți.
      - Dacă sunt o înmulțire și rezultatul ei, le păstrezi și mai joci o dată.
      - Dacă nu, le întorci la loc. Urmează alt jucător.
      # Cine câștigă?
      Când nu mai sunt cărți, câștigă cine are cele mai multe perechi.
    ru: |
      Найди ответ к каждому примеру.
      # Подготовка
      - Перемешай карты и разложи их рубашкой вверх.
      # Твой ход
      - Открой две карты.
      - Если это пример и его ответ, забери их и ходи снова.
      - Если нет, переверни их обратно. Ходит следующий.
      # Кто выигрывает?
      Когда карты кончатся, выигрывает тот, у кого больше пар.
    uk: |
      Знайди відповідь до кожного прикладу.
      # Підготовка
      - Перемішай карти й розклади їх сорочкою догори.
      # Твій хід
      - Відкрий дві карти.
      - Якщо це приклад і його відповідь, забери їх і ходи знову.
      - Якщо ні, переверни їх назад. Ходить наступний.
      # Хто виграє?
      Коли карти закінчаться, виграє той, у кого більше пар.
