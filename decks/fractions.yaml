# A matching game: each amount as a picture, as a fraction and as a decimal.
#
# After a change, check it with `pikprint verify FILE` and print it with
# `pikprint build FILE`. Both tell you the line of any mistake.
format: 1
game: custom
series: fractions       # keep this, and the sets' backs survive a new file name or level
title: Fractions
markup: true            # 3/4 is stacked, and :pie 3/4: or :bar 3/4: is its picture
notation: true          # 0.5 takes the language's decimal mark
back: {colour: "#6A2C91"}

rules:
  players: 2-4
  text: &rules |
    Find the three cards that show the same amount: a picture, a fraction and a decimal.
    # Getting ready
    - Shuffle the cards. Lay them face down in rows.
    # Your turn
    - Turn three cards over.
    - If all three show the same amount, keep them and go again.
    - If not, turn them back. The next player goes.
    # Who wins?
    When no cards are left, the player with the most cards wins.
    # An easier game
    Lay the cards face up, and sort them into threes together.

template:
  front:
    - {shape: box, at: [3, 3, 57, 82], colour: "{colour}", radius: 3}
    - {shape: box, at: [6, 6, 51, 76], colour: "#FFFFFF", radius: 1.5}
    - {text: "{title}", at: [8, 10, 47, 68], size: 54pt, bold: true}
    - {text: "{text}", at: [8, 10, 47, 68], size: 80pt}

cards:
  - {text: ":pie 1/2:", colour: green}
  - {title: 1/2, colour: yellow}
  - {title: 0.5, colour: blue}

  - {text: ":pie 1/4:", colour: green}
  - {title: 1/4, colour: yellow}
  - {title: 0.25, colour: blue}

  - {text: ":pie 3/4:", colour: green}
  - {title: 3/4, colour: yellow}
  - {title: 0.75, colour: blue}

  - {text: ":pie 1/5:", colour: green}
  - {title: 1/5, colour: yellow}
  - {title: 0.2, colour: blue}

  - {text: ":pie 2/5:", colour: green}
  - {title: 2/5, colour: yellow}
  - {title: 0.4, colour: blue}

  - {text: ":pie 3/5:", colour: green}
  - {title: 3/5, colour: yellow}
  - {title: 0.6, colour: blue}

  - {text: ":pie 4/5:", colour: green}
  - {title: 4/5, colour: yellow}
  - {title: 0.8, colour: blue}

  - {text: ":pie 1/8:", colour: green}
  - {title: 1/8, colour: yellow}
  - {title: 0.125, colour: blue}

  - {text: ":pie 1/10:", colour: green}
  - {title: 1/10, colour: yellow}
  - {title: 0.1, colour: blue}

  - {text: ":pie 3/10:", colour: green}
  - {title: 3/10, colour: yellow}
  - {title: 0.3, colour: blue}

  - {text: ":pie 7/10:", colour: green}
  - {title: 7/10, colour: yellow}
  - {title: 0.7, colour: blue}

  - {text: ":pie 9/10:", colour: green}
  - {title: 9/10, colour: yellow}
  - {title: 0.9, colour: blue}

# With --lang, these take the place of the same words above. They are model-translated.
translations:
  - en: Fractions
    ar: الكسور
    de: Brüche
    es: Fracciones
    fr: Fractions
    hu: Törtek
    ro: Fracții
    ru: Дроби
    uk: Дроби
  - en: *rules
    ar: |
      ابحث عن البطاقات الثلاث التي تمثّل المقدار نفسه: صورة وكسر وعدد عشري.
      # قبل أن تبدأ
      - اخلط البطاقات وضعها مقلوبة في صفوف.
      # في دورك
      - اكشف ثلاث بطاقات.
      - إذا كانت كلها تمثّل المقدار نفسه، فخذها والعب مرة أخرى.
      - وإلا فاقلبها من جديد، ويلعب اللاعب التالي.
      # من الفائز؟
      عندما تنتهي البطاقات، يفوز من جمع أكبر عدد منها.
      # لعبة أسهل
      ضع البطاقات مكشوفة، ورتّبها مع زملائك في مجموعات من ثلاث.
    de: |
      Finde die drei Karten, die gleich viel zeigen: ein Bild, einen Bruch und eine Dezimalzahl.
      # Vorbereitung
      - Misch die Karten. Leg sie verdeckt in Reihen aus.
      # Du bist dran
      - Deck drei Karten auf.
      - Zeigen alle drei gleich viel, behältst du sie und bist noch einmal dran.
      - Wenn nicht, dreh sie wieder um. Dann ist der Nächste dran.
      # Wer gewinnt?
      Sind alle Karten weg, gewinnt, wer die meisten hat.
      # So wird es leichter
      Leg die Karten offen aus und such mit den anderen immer drei, die zusammengehören.
    es: |
      Busca las tres cartas que muestran la misma cantidad: un dibujo, una fracción y un decimal.
      # Preparación
      - Baraja las cartas. Colócalas boca abajo en filas.
      # Tu turno
      - Da la vuelta a tres cartas.
      - Si las tres muestran la misma cantidad, quédatelas y vuelve a jugar.
      - Si no, ponlas otra vez boca abajo. Le toca al siguiente.
      # ¿Quién gana?
      Cuando no queden cartas, gana quien tenga más.
      # Un juego más fácil
      Coloca las cartas boca arriba y forma los tríos con tus compañeros.
    fr: |
      Trouve les trois cartes qui montrent la même quantité : un dessin, une fraction et un nombre décimal.
      # Mise en place
      - Mélange les cartes. Pose-les en rangées, face cachée.
      # À ton tour
      - Retourne trois cartes.
      - Si les trois montrent la même quantité, garde-les et rejoue.
      - Sinon, remets-les face cachée. C’est au joueur suivant.
      # Qui gagne ?
      Quand il ne reste plus de cartes, celui qui en a le plus gagne.
      # Un jeu plus facile
      Pose les cartes face visible et groupe-les par trois avec tes camarades.
    hu: |
      Keresd meg azt a három lapot, amely ugyanannyit mutat: egy ábrát, egy törtet és egy tizedes törtet.
      # Előkészületek
      - Keverd meg a lapokat. Rakd ki őket sorokba, képpel lefelé.
      # Te következel
      - Fordíts fel három lapot.
      - Ha mindhárom ugyanannyit mutat, vedd el őket, és újra te jössz.
      - Ha nem, fordítsd vissza őket. A következő játékos jön.
      # Ki nyer?
      Ha elfogytak a lapok, az nyer, akinek a legtöbb van.
      # Könnyebb játék
      Rakd ki a lapokat képpel felfelé, és rendezd őket hármasával a többiekkel együtt.
    ro: |
      Găsește cele trei cărți care arată aceeași cantitate: un desen, o fracție și un număr zecimal.
      # Pregătirea
      - Amestecă toate cărțile. Așază-le pe rânduri, cu fața în jos.
      # E rândul tău
      - Întoarce trei cărți.
      - Dacă toate trei arată aceeași cantitate, păstrează-le și joacă din nou.
      - Dacă nu, întoarce-le la loc. E rândul următorului jucător.
      # Cine câștigă?
      Când nu mai sunt cărți, câștigă cine are cele mai multe.
      # Un joc mai ușor
      Așază cărțile cu fața în sus și grupează-le câte trei împreună cu ceilalți.
    ru: |
      Найди три карты, на которых одно и то же число: рисунок, обыкновенную дробь и десятичную.
      # Подготовка
      - Перемешай карты. Разложи их рядами лицом вниз.
      # Твой ход
      - Открой три карты.
      - Если на всех трёх одно и то же число, забери их и ходи ещё раз.
      - Если нет, переверни их обратно. Ходит следующий игрок.
      # Кто побеждает?
      Когда карты закончатся, побеждает тот, у кого их больше всех.
      # Игра попроще
      Разложи карты лицом вверх и собери тройки вместе с друзьями.
    uk: |
      Знайди три карти, на яких те саме число: малюнок, звичайний дріб і десятковий.
      # Підготовка
      - Перетасуй карти. Розклади їх рядами лицем донизу.
      # Твій хід
      - Відкрий три карти.
      - Якщо на всіх трьох те саме число, забери їх і ходи ще раз.
      - Якщо ні, переверни їх назад. Ходить наступний гравець.
      # Хто перемагає?
      Коли карти закінчаться, перемагає той, у кого їх найбільше.
      # Простіша гра
      Розклади карти лицем догори та збери трійки разом із друзями.
