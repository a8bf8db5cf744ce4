# Model-translated from en.yaml.
# Words in {braces} are filled in, and **stars** make bold type.
# A string with `one` and `other` follows the language's plural rules for {count}.
format: 1
language: fr
name: Français
text:
  notation:
    times: ×
    divide: ÷

  # Words that may be typed in a list of cards. Other forms of a word follow it, after commas.
  lists:
    red: rouge
    yellow: jaune
    green: vert, verte
    blue: bleu, bleue
    odd: impair, impaire
    even: pair, paire
    joker: joker
    jack: valet, valets
    queen: dame, dames, reine, reines
    king: roi, rois
    ace: as
    under: unter, unters, valet inférieur, inférieur, inférieurs
    over: ober, obers, valet supérieur, supérieur, supérieurs
    knight: cavalier, cavaliers
    hearts: cœur, cœurs, coeur, coeurs
    diamonds: carreau, carreaux
    clubs: trèfle, trèfles
    spades: pique, piques
    acorns: gland, glands
    leaves: feuille, feuilles, vert
    german_hearts: cœur, cœurs, coeur, coeurs, rouge
    bells: grelot, grelots, cloche, cloches
    coins: denier, deniers, or, ors, pièce, pièces
    cups: coupe, coupes
    swords: épée, épées
    latin_clubs: bâton, bâtons, massue, massues
    of: de, du, des, d’, d', le, la, les, l’, l'

  card:
    or_eleven: ou 11
    any_odd: un de ces nombres impairs
    any_even: un de ces nombres pairs
    joker: joker
    spare: carte vierge
    reminder: Aide-mémoire
    not_in_play: À garder hors du jeu

  common:
    players: "{range} joueurs"
    cards:
      one: "{count} carte"
      other: "{count} cartes"
    points:
      one: "{count} point"
      other: "{count} points"
    set: Jeu {number}
    table: Sur la table
    hand: Dans ta main
    name: Prénom
    date: Date

  sheet:
    number: Feuille {number} sur {total}
    backs: dos
    scale: imprimer à 100 %
    flip_long: retourner sur le bord long
    flip_short: retourner sur le bord court
    fold: plier sur les pointillés, coller, découper
    bar: 50 mm

  rulebook:
    title: Règle du jeu
    contents: Dans la boîte
    setup: Pour commencer
    take_out: Retire les aide-mémoire et les cartes vierges, s’il y en a.
    turn: À toi de jouer
    example: Un exemple
    special: Cartes spéciales
    easier: Plus facile
    credits: Les dessins et les textes de cette édition viennent de pikprint.
    spares:
      one: "{count} carte de rechange : laisse-la hors du jeu."
      other: "{count} cartes de rechange : laisse-les hors du jeu."

  pik:
    title: PIK
    tagline: Additionne, soustrais, multiplie, divise. Vide la table !
    plain_tagline: Calcule un nombre de ta main. Vide la table !
    ages: 8–12 ans
    goal: >-
      Fais un calcul avec les cartes de la table pour obtenir un nombre que tu as en main. Les
      cartes utilisées sont à toi, et celles qui ont une étoile rapportent des points.
    plain_goal: >-
      Fais un calcul avec les cartes de la table pour obtenir un nombre que tu as en main. Les
      cartes utilisées sont à toi. Marque le plus de points pour gagner.
    number_cards:
      one: "**{count} carte nombre :** {numbers}."
      other: "**{count} cartes nombres :** {numbers}."
    copies:
      one: Chaque nombre n’apparaît qu’une fois.
      other: Chaque nombre existe en {count} couleurs. Les couleurs ne comptent pas dans le jeu.
    own_copies:
      one: Chaque nombre n’apparaît qu’une fois.
      other: Chaque nombre figure sur {count} cartes.
    wild_cards:
      one: "**{count} joker**, qui peut remplacer un nombre."
      other: "**{count} jokers**, qui peuvent remplacer des nombres."
    dot_cards:
      one: "**{count} carte à ronds**, sans nombre."
      other: "**{count} cartes à ronds**, sans nombre."
    deal:
      one: Mélange. Distribue **{count} carte** à chacun et cache la tienne.
      other: Mélange. Distribue **{count} cartes** à chacun et cache les tiennes.
    deal_short:
      one: >-
        Mélange. Réserve les cartes pour la table et, si possible, distribue **{count} carte** à
        chacun.
      other: >-
        Mélange. Réserve les cartes pour la table. Distribue les autres une par une, tant qu’il y en
        a : **{count} cartes au plus** à chacun. Cache les tiennes.
    lay_out:
      one: Pose **{count} carte** sur la table, face visible.
      other: Pose **{count} cartes** sur la table, face visible.
    start: >-
      S’il reste des cartes, mets-les de côté, face cachée. On choisit qui commence, puis on joue
      dans le sens des aiguilles d’une montre.
    turn_intro: Joue une carte de ta main. Fais la **première** action possible de cette liste.
    calculate: >-
      **Calcule.** Utilise un des signes {signs} avec deux cartes de la table. Tu peux continuer
      avec le résultat et d’autres cartes de la table, une à la fois. Si tu arrives à un nombre de
      ta main, mets cette carte sur ton tas, avec toutes celles que tu as utilisées.
    one_step: >-
      **Calcule.** Utilise un des signes {signs} avec deux cartes de la table. Si le résultat est
      un nombre de ta main, mets les trois cartes sur ton tas.
    one_sign: >-
      **Calcule.** Utilise le signe {signs} avec deux cartes de la table. Si le résultat est un
      nombre de ta main, mets les trois cartes sur ton tas.
    same_number: >-
      **Fais une paire.** Si tu ne trouves pas de calcul, prends une carte de la table avec une
      carte de ta main qui a le même nombre. Mets les deux sur ton tas.
    lay_down: "**Pose.** Ni calcul ni paire ? Pose une de tes cartes sur la table, face visible."
    turn_over: Ton tour est alors fini. Tu ne pioches pas.
    calculating_heading: Comment calculer
    any_order: >-
      Utilise les signes **dans l’ordre que tu veux**, mais chaque signe et chaque carte **une
      seule fois** par tour. Un seul signe suffit.
    most_signs:
      one: Tu peux utiliser **{count} signe au plus**.
      other: Tu peux utiliser **{count} signes au plus**.
    one_chain: >-
      **Repars toujours de ton dernier résultat**, même très grand. Tu ne peux pas faire deux
      calculs séparés, puis les réunir.
    subtracting: "**Soustrais** dans un sens ou dans l’autre, sans descendre en dessous de 0."
    dividing: "**Divise** dans un sens ou dans l’autre, sans reste et jamais par 0."
    pik_heading: PIK !
    pik: >-
      Si tu prends la dernière carte de la table, crie **« PIK ! »** Mets une carte de ton tas en
      travers pour t’en souvenir. Le joueur suivant doit poser une carte.
    example_steps: "Tu calcules :"
    example_take: Tu mets ton {hand} sur ton tas, avec les cartes {cards} de la table.
    example_stays: Les cartes que tu n’as pas utilisées restent à leur place.
    example_passing: >-
      La carte {number} reste sur la table : {number} n’était qu’une étape du calcul.
    example_points:
      one: "Chaque carte étoile vaut un point : tu gagnes **{count} point**."
      other: "Chaque carte étoile vaut un point : tu gagnes **{count} points**."
    example_score:
      one: Tu gagnes **{count} point**.
      other: Tu gagnes **{count} points**.
    one: "**Un 1 peut servir de 11.** Tu choisis à chaque fois."
    odd: "**Un rond** remplace n’importe quel nombre impair du jeu : {numbers}."
    even: "**Deux ronds** remplacent n’importe quel nombre pair du jeu : {numbers}."
    wild_odd: "**Ce joker** remplace n’importe quel nombre impair du jeu : {numbers}."
    wild_even: "**Ce joker** remplace n’importe quel nombre pair du jeu : {numbers}."
    special_where: >-
      Les cartes spéciales servent dans ta main comme sur la table, pour un calcul ou une paire.
    never_eleven: Une carte à ronds ne remplace jamais 11.
    end_heading: Les mains vides ?
    new_deal:
      one: >-
        Quand tout le monde a les mains vides, redistribue **{count} carte** à chacun, sans en
        poser sur la table. On continue jusqu’à la dernière carte.
      other: >-
        Quand tout le monde a les mains vides, redistribue **{count} cartes** à chacun, sans en
        poser sur la table. On continue jusqu’à la dernière carte.
    short_deal: S’il n’en reste pas assez à la fin, distribue-les une par une, tant qu’il y en a.
    one_deal: On ne distribue qu’une fois. On joue jusqu’à ce que tout le monde ait les mains vides.
    leftovers: >-
      La manche est alors finie. Le dernier joueur à avoir pris des cartes ramasse celles qui
      restent sur la table. Ce n’est pas un PIK.
    scoring_heading: Les points
    score_stars: "Chaque carte étoile de ton tas rapporte **1 point** : {numbers}."
    score_total:
      one: Le jeu contient {count} carte étoile.
      other: Le jeu contient {count} cartes étoiles.
    score_primes: >-
      Les cartes étoiles sont les nombres premiers. Un nombre premier n’est divisible que par 1 et
      par lui-même.
    score_primes_and_one: >-
      Les cartes étoiles sont les nombres premiers, et le 1. Un nombre premier n’est divisible que
      par 1 et par lui-même. En maths, 1 n’est pas premier, mais ici il compte aussi.
    score_numbers: "Dans ton tas, chacune de ces cartes rapporte **1 point** : {numbers}."
    primes: >-
      Ce sont les nombres premiers. Un nombre premier n’est divisible que par 1 et par lui-même.
    primes_and_one: >-
      Ce sont les nombres premiers, et le 1. Un nombre premier n’est divisible que par 1 et par
      lui-même. En maths, 1 n’est pas premier, mais ici il compte aussi.
    score_others: Les autres cartes ne rapportent rien.
    score_dots: Une carte à ronds ne rapporte rien, quel que soit le nombre remplacé.
    score_wild: Un joker ne rapporte rien, quel que soit le nombre remplacé.
    score_only_piks: Dans ce jeu, les cartes elles-mêmes ne rapportent rien.
    match_heading: Qui gagne ?
    score_pik: Chaque PIK rapporte **2 points**.
    match: >-
      Note les points et mélange toutes les cartes. Le joueur suivant, vers la gauche, commence
      une nouvelle manche. On joue jusqu’à ce que chacun ait commencé une fois, ou plusieurs si on
      le décide. **Le plus grand total gagne.** À égalité, on partage la victoire.
    easier: >-
      N’utilise qu’un signe par tour : chaque calcul ne prend alors que deux cartes de la table.
      C’est idéal pour les moins de dix ans.
    factors_heading: Les images
    factors: >-
      Une carte montre son nombre en groupes égaux, qui donnent ses **facteurs** : {sum}. Un nombre
      premier n’a pas de tels groupes.
    open_hands: On joue cartes visibles, et on s’aide à trouver un calcul.
    credits: >-
      PIK a été inventé par Alexandru Russin. Les dessins du jeu original étaient de Stela Crețu.
    # The two reminder cards. Keep these very short.
    short_calculate: >-
      **Calcule** un nombre de ta main avec les cartes de la table. Chaque signe une seule fois.
    short_one_step: "**Calcule** un nombre de ta main avec deux cartes de la table : {signs}"
    short_steps:
      one: >-
        **Calcule** un nombre de ta main avec {count} carte de la table. Chaque signe une fois :
        {signs}
      other: >-
        **Calcule** un nombre de ta main avec 2 à {count} cartes de la table. Chaque signe une
        fois : {signs}
    short_same_number: Pas de calcul ? **Fais une paire** avec le même nombre sur la table.
    short_lay_down: Pas de paire ? **Pose** une carte.
    short_star: "**1 point** par carte étoile :"
    short_numbers: "**1 point** pour chacune de ces cartes :"
    short_pik: "**2 points** par PIK : tu as vidé la table."
    short_leftovers: Les cartes restantes vont au dernier qui en a pris.

  turns:
    title: Tes premiers tours
    match: Une paire
    how_match: "Tu ne trouves pas de calcul : ton {number} prend le {number} de la table."
    step: Un seul signe
    how_step: "**{sum}**. Ton {number} prend ces deux cartes."
    dots: Une carte à ronds
    wild: Un joker
    how_dots: "Ici, cette carte sert de {number} : **{sum}**."
    how_pik: "**{sum}**, et la table est vide. Crie « PIK ! »"

  pi:
    title: Pi
    tagline: Aligne les décimales. Ne sois pas le dernier à avoir des cartes !
    ages: Dès 7 ans
    about_pi: >-
      Mesure le tour de n’importe quel cercle, puis son diamètre, qui passe par le centre. Le tour
      fait toujours un peu plus de 3 fois le diamètre. Ce nombre s’appelle **π** (« pi »). Ses
      décimales, les chiffres après la virgule, ne s’arrêtent jamais.
    goal:
      one: "Ensemble, on pose {count} décimale, et chacun essaie de se débarrasser de ses cartes :"
      other: >-
        Ensemble, on pose ces {count} décimales dans l’ordre, et chacun essaie de se débarrasser
        de ses cartes :
    digit_cards:
      one: "**{count} carte chiffre**"
      other: "**{count} cartes chiffres**"
    jokers:
      one: "**{count} joker**"
      other: "**{count} jokers**"
    lives:
      one: "Chacun prend **{count} jeton** : c’est sa vie. Une pièce ou un bouton fait l’affaire."
      other: Chacun prend **{count} jetons**, un par vie. Des pièces ou des boutons font l’affaire.
    deal:
      one: Mélange. Distribue **{count} carte** à chacun.
      other: Mélange. Distribue **{count} cartes** à chacun.
    reserve: "S’il reste des cartes, pose-les face cachée : c’est la **pioche**."
    start: >-
      Celui qui distribue est le donneur. Son voisin de gauche commence, puis on joue dans le sens
      des aiguilles d’une montre. Au début, la table est vide, et la première carte posée doit être
      un **{digit}**.
    lay: >-
      **Si tu as la décimale suivante, tu dois la poser** au bout de la rangée. Tu peux poser
      d’autres cartes, tant qu’elles continuent la suite des décimales.
    draw: >-
      **Sinon, prends une carte** dans la pioche. Ton tour est fini, même si c’est la bonne carte.
      Pas de pioche ? Passe ton tour.
    example_row: Déjà sur la table
    example_run: >-
      Les décimales suivantes sont **{digits}** : tu peux donc poser ces cartes en un seul tour.
    example_one: "La décimale suivante est **{digit}** : tu poses donc cette carte."
    example_stop: "Ensuite, il faut un {digit}. Tu n’en as pas : ton tour est fini."
    ring: >-
      **Pas besoin de savoir les décimales par cœur.** Chaque carte les montre toutes et indique
      les places de son chiffre.
    long_row: >-
      La rangée devient longue. Les cartes peuvent se chevaucher, ou tourner au bord de la table.
    look_up: "**Pas besoin de savoir les décimales par cœur.** Laisse-les à la vue de tous."
    joker: "**Un joker remplace un {digit}**, et rien d’autre."
    this_joker: "**Ce joker remplace un {digit}**, et rien d’autre."
    some_spare:
      one: Laisse de côté {count} joker comme celui-ci. Il est en plus.
      other: Laisse de côté {count} jokers comme celui-ci. Ils sont en plus.
    spare_joker: >-
      **Les jokers sont en plus.** Laisse-les de côté, ou mets chacun à la place d’un {digit}.
    end_heading: Qui perd ?
    round_end: >-
      Dès que tu n’as plus de cartes, tu ne risques plus rien. Quand un seul joueur en a encore, on
      arrête : il **perd une vie** et rend un jeton. On ramasse toutes les cartes. Le voisin de
      gauche du donneur distribue à son tour.
    game_end: Le premier qui n’a plus de vies perd la partie. Tous les autres gagnent.
    easier: On joue cartes visibles, et on dit chaque décimale ensemble à voix haute.
    credits: Le jeu Pi est une contribution de Paul Wright à pagat.com.
    decimals: Les décimales

  # A quarter of a page in all. Keep these short.
  rulecard:
    pik_turn: À toi ! Fais la première action possible.
    pik_start: On joue dans le sens horaire.
    pik_one_step: >-
      **Calcule** un nombre de ta main avec deux cartes de la table et {signs}. Prends les trois
      cartes.
    pik_steps:
      one: >-
        **Calcule** un nombre de ta main avec {count} carte de la table et {signs}. Prends les
        deux.
      other: >-
        **Calcule** un nombre de ta main avec 2 à {count} cartes de la table. Repars de chaque
        résultat. Utilise {signs} dans n’importe quel ordre, une fois chacun. Prends ces cartes et
        la tienne.
    pik_not_below: Rien en dessous de 0.
    pik_no_remainder: Pas de reste.
    pik_match: "**Fais une paire** : même nombre en main et sur la table. Prends les deux cartes."
    pik_lay_down: "**Pose** une carte sur la table, face visible."
    pik_one: Un **1** peut servir de 11.
    pik_odd: "**Un rond** remplace tout nombre impair du jeu."
    pik_even: "**Deux ronds** remplacent tout nombre pair du jeu."
    pik_new_deal:
      one: Mains vides ? Redonne {count} carte à chacun, tant qu’il en reste.
      other: Mains vides ? Redonne {count} cartes à chacun, tant qu’il en reste.
    pik_leftovers: Le dernier à avoir pris ramasse les cartes restantes.
    pik_match_end: Chacun commence une manche. Le plus grand total gagne.
    pi_goal: Pose ces décimales dans l’ordre et vide ta main.
    pi_start: On commence à gauche du donneur et on joue dans le sens horaire.
    pi_end: >-
      Sans cartes, tu ne risques rien. Le dernier à en avoir **perd une vie**, et le joueur à
      gauche du donneur redistribue. Le premier qui n’a plus de vies perd la partie.

  solve:
    take: Joue {hand}, prends {cards}
    same_number: le même nombre
    stands_for: "{card} sert de {number}"
    one: le 1
    odd: la carte à un rond
    even: la carte à deux ronds
    nothing: Il n’y a rien à prendre. Pose une carte sur la table.
    more:
      one: Il y a {count} autre prise. Ajoute --all pour la voir.
      other: Il y a {count} autres prises. Ajoute --all pour les voir.
    more_ways:
      one: et {count} autre façon
      other: et {count} autres façons

  box:
    cut: couper
    fold: plier
    glue: coller
    join: coller sous l’autre moitié

  band:
    how: Découpez les bandeaux, entourez-en chaque paquet et collez la languette sous l’autre bout.

  booklet:
    how: découper, empiler dans l’ordre des pages, plier et agrafer

  tokens:
    title: Vies et décimales
    lives: "Les vies : découpe-les et partage-les entre les joueurs."
    strip: "Les décimales : découpe les bandes et colle-les bout à bout pour suivre la partie."

  scoresheet:
    title: Feuille de score
    round: Manche
    cards: Cartes
    piks: PIK × 2
    sum: Points
    total: Total
    game: Partie {number}
    pik_how: Écris les prénoms dans l’ordre des places. La flèche montre qui commence chaque manche.
    pi_how: Barre un cœur à chaque vie perdue. Le premier qui n’a plus de cœurs perd la partie.

  drawsheet:
    title: Feuille de dessin
    count: Dessine {number} fois ce que tu veux
    figure: Dessine un grand {number} et décore-le
    word: "Dessine : {word}"
    how: Remplis le cadre avec des couleurs vives. Ne dessine pas sur les quatre codes.

  checklist:
    title: Inventaire
    how: Cochez chaque carte que vous avez. Celles qui ne sont pas cochées sont à réimprimer.

  worksheets:
    title: Fiche {number}
    level: Niveau {number}
    answers: Corrigé
    take: Trouve la meilleure prise.
    find_pik: "Trouve le PIK : prends toutes les cartes de la table."
    one_step: Utilise **deux cartes de la table et un signe** pour obtenir un nombre de ta main.
    chain: >-
      Commence avec deux cartes de la table et un signe. **À chaque étape, reprends ton dernier
      résultat et une autre carte de la table**, dans le sens que tu veux. Termine sur un nombre
      de ta main.
    once: >-
      Chaque signe et chaque carte ne servent qu’une fois. Pas de fraction, pas de reste, rien en
      dessous de 0.
    most_steps:
      one: Fais seulement {count} étape.
      other: Fais {count} étapes au plus.
    ring: Entoure les cartes utilisées, y compris dans ta main.
    most_stars: >-
      Gagne le plus de **cartes étoiles** possible. À égalité, mieux vaut prendre plus de cartes.
    most_stars_one_step: Gagne le plus de **cartes étoiles** possible.
    most_cards: Utilise le plus de cartes possible.
    one: "**Un 1** peut servir de 11."
    dots: >-
      **Un rond** remplace un nombre impair et **deux ronds** un nombre pair, au choix parmi
      {numbers}.
    odd: impair
    even: pair
    signs:
      one: Ton signe
      other: Tes signes
    seed: tirage {seed}
    example: Exemple
    example_stars:
      one: "Exemple : tu gagnes {count} carte étoile, et on ne peut pas faire mieux."
      other: "Exemple : tu gagnes {count} cartes étoiles, et on ne peut pas faire mieux."
    marking_takes: >-
      Voici les meilleures prises. Tout autre calcul permis avec les mêmes cartes est juste aussi.
    others:
      one: "{count} autre prise est aussi bonne."
      other: "{count} autres prises sont aussi bonnes."
    continue: Continue les décimales. Remplis les cases vides.
    look_up: >-
      Chaque rangée est un morceau du nombre ci-dessous. **Retrouve-le** pour connaître la suite.
    in_order: >-
      Pose les cartes de ta main **dans cet ordre**, une seule fois chacune. Arrête-toi au premier
      chiffre que tu n’as pas et laisse les autres cases vides.
    row: Déjà sur la table
    lay: Pose le plus de cartes possible. Entoure-les et écris-les dans les cases.
    example_stop: "Exemple : il faut ensuite un {digit}. Tu n’en as plus, donc tu t’arrêtes."
    marking_rows: Les réponses sont dans les cases au bord épais.

  slides:
    title: Diapositives
    pik: Que peux-tu prendre ?
    pi: "{number} … Quelles cartes peux-tu poser ?"
    more:
      one: Il y a {count} autre prise.
      other: Il y a {count} autres prises.

  guide:
    title: Pour l’enseignant
    practises: Compétences travaillées
    lesson: Une première séance (45 min)
    easier: Plus facile
    harder: Plus difficile
    note: À propos du 1
    pik_practises: >-
      Calculer mentalement avec les quatre opérations, raisonner à partir d’un nombre cible et
      expliquer un calcul. Le dessin d’une carte décompose son nombre en groupes égaux ; un nombre
      premier ne se décompose pas ainsi.
    pik_show: >-
      **5 minutes.** Faites circuler des cartes. Demandez pourquoi certains dessins forment des
      groupes égaux et d’autres non, et quelles cartes ont une étoile.
    pik_model: >-
      **10 minutes.** Projetez les diapositives et recueillez les idées de la classe avant de passer
      aux réponses. La dernière reprend l’exemple ci-dessous.
    pik_play: >-
      **20 minutes.** Faites jouer en groupes, d’abord avec une opération par tour. Chacun dit ses
      étapes à voix haute et les autres vérifient.
    pik_talk: >-
      **10 minutes.** Comptez les points. Demandez quel a été le plus long calcul et quels nombres
      étaient les plus faciles à obtenir.
    pik_easier: >-
      Autorisez une seule opération par tour, ou seulement + et −. Faites jouer cartes visibles,
      en binômes, avec un brouillon.
    pik_harder: >-
      Exigez au moins deux opérations par prise. Faites écrire une prise en une seule expression
      avec parenthèses. Laissez le joueur suivant réclamer une meilleure prise passée inaperçue.
    one_note: >-
      Dans PIK, le 1 a une étoile et rapporte un point comme les nombres premiers, mais **1 n’est
      pas premier** : un nombre premier a exactement deux diviseurs, et 1 n’en a qu’un. Dites
      « les nombres premiers, et le 1 ».
    # For other signs, themes and cards than the usual ones.
    pik_plain_practises: >-
      Calculer mentalement avec {signs}, raisonner à partir d’un nombre cible et expliquer un
      calcul.
    pik_plain_show: >-
      **5 minutes.** Faites circuler des cartes. Demandez d’en trouver deux dont les nombres
      donnent celui d’une troisième.
    pik_plain_model: "**10 minutes.** Jouez quelques tours cartes visibles, devant toute la classe."
    pik_plain_play: >-
      **20 minutes.** Faites jouer en groupes. Chacun dit son calcul à voix haute et les autres
      vérifient.
    pik_plain_talk: >-
      **10 minutes.** Comptez les points. Demandez quels nombres étaient les plus faciles à
      obtenir.
    pik_plain_easier: Faites jouer cartes visibles, en binômes, avec des jetons ou un brouillon.
    pik_plain_harder: >-
      Faites écrire chaque calcul. Laissez le joueur suivant réclamer un calcul passé inaperçu.
    plain_one_note: >-
      Dans PIK, le 1 rapporte un point comme les nombres premiers, mais **1 n’est pas premier** :
      un nombre premier a exactement deux diviseurs, et 1 n’en a qu’un. Dites « les nombres
      premiers, et le 1 ».
    pi_plain_practises: >-
      Lire des décimales dans l’ordre, se repérer dans une suite, mémoriser et anticiper quelques
      tours.
    pi_practises: >-
      Lire des décimales dans l’ordre, se repérer dans une longue suite, mémoriser et anticiper
      quelques tours. Le jeu permet d’aborder les nombres dont les décimales ne s’arrêtent jamais.
    pi_show: >-
      **5 minutes.** Écrivez le nombre au tableau et lisez ensemble ses décimales à voix haute.
    pi_model: >-
      **10 minutes.** Chaque groupe aligne toutes ses cartes dans l’ordre, face visible. Quels
      chiffres reviennent le plus souvent ? En manque-t-il un ?
    pi_play: >-
      **20 minutes.** Faites jouer en groupes. Les élèves disent chaque décimale en la posant.
    pi_talk: >-
      **10 minutes.** Qui peut réciter le plus de décimales sans regarder ? Peut-on avoir intérêt
      à garder une carte ?
    pi_easier: >-
      Faites jouer cartes visibles, avec une seule vie et les décimales écrites sur la table.
    pi_harder: >-
      Avant de poser une carte, l’élève récite de mémoire, sans regarder, toutes les décimales
      déjà posées.
    materials: Diapositives et fiches
    materials_how: >-
      Chaque **diapositive** montre une situation, et la suivante ses réponses. Les **fiches**
      proposent le même type d’exercice : le niveau 1 après cette séance, les niveaux 2 et 3 plus
      tard.
    replace: Une carte perdue
    replace_how: >-
      Gardez le PDF des cartes. Dans le studio, ouvrez **Cartes perdues**, choisissez ce PDF et
      cliquez sur la carte. Ou tapez une ligne comme celle-ci, où le numéro après @ est celui du jeu :
    sets: Retour des jeux
    sets_how: >-
      Cochez une case chaque fois qu’un jeu revient complet, sans compter les cartes vierges et
      les aide-mémoire.
    cutting: Découpe
    cutting_stack:
      one: Coupez **{count} feuille** à la fois, face visible.
      other: >-
        Empilez jusqu’à **{count} feuilles** face visible, la première dessus. Alignez bien les
        bords.
    cutting_strips: Faites les coupes **1–{last}** pour obtenir des bandes.
    cutting_cards: Gardez les bandes côte à côte et faites les coupes **{first}–{last}**.
    cutting_sets: >-
      Ne mêlez jamais deux jeux dans une pile. Rangez chaque jeu avant de passer au suivant.

  calibrate:
    title: Page de test de l’imprimante
    print: >-
      Imprimez recto verso à 100 % (« Taille réelle »), comme pour les cartes. Regardez ce côté à
      contre-jour : les traits du verso apparaissent dans les espaces.
    flip: Derrière quel cercle voyez-vous le point ?
    long: bord long
    short: bord court
    across: Quelle **lettre** a le trait le plus droit ?
    down: Quel **nombre** a le trait le plus droit ?
    bottom: Et quelle **lettre** ici, en bas ?
    checks: Trois vérifications rapides
    margin: >-
      Sur chaque bord, cherchez le plus petit nombre dont le trait est imprimé. Notez le plus
      grand entre le haut et le bas, puis entre la gauche et la droite.
    rulers: >-
      Mesurez les deux règles avec une vraie, en mm. Vous devriez trouver 150 en largeur et 200 en
      hauteur.
    save: >-
      Tapez vos réponses dans pikprint studio ou après cette commande (NAME : un nom pour
      l’imprimante).
    save_again: Tapez vos réponses dans pikprint studio ou après cette commande.
    corrected: Cette page est corrigée pour « {printer} ». Si tout va bien, vous lisez L et 11.
    back: Ceci est le verso. Lisez la feuille de l’autre côté.

  # The sheet that shows what was made from photos.
  proof:
    title: Cartes d’après photos
    how: >-
      Chaque carte apparaît telle que photographiée et, à côté, telle qu’elle sera imprimée.
      Vérifiez son nom et son sens.
    lost: Cartes perdues
    photos: La place de chaque carte
    found: Avant et après
    all_missing: >-
      Cartes manquantes : {count}. Ce qui manque s’imprime dans le style de pikprint.
    rebuilt: Reconstituée avec le dessin de {card}.
    missing: Manquante. Imprimée avec le dessin de pikprint.
    back: Le dos
    one_back:
      one: D’après {count} dos.
      other: D’après {count} dos.
    doubt_cut_off: Coupée par le bord de la photo.
    doubt_overlapped: Sous une autre carte.
    doubt_unsure: Contour incertain.
    doubt_glare: Reflets.
    doubt_blur: Floue.
    doubt_few_pixels: Trop peu de pixels.
    doubt_colour: La couleur ne correspond pas au nom.

  # How to print, shown after a build.

  key:
    title: Corrigé
    end: Fin
    reprint: >-
      Ceci est la donne {seed}. Pour réimprimer une carte perdue, gardez la liste telle quelle et
      utilisez : {options}

  pairs:
    title: Les paires
    goal: Trouve les deux cartes qui vont ensemble.
    setup: Mélange les cartes. Pose-les en rangées, face cachée.
    step_1: À ton tour, retourne deux cartes. Une paire a un cadre simple et un cadre à étoiles.
    step_2: Elles vont ensemble ? Garde-les et rejoue.
    step_3: Sinon, remets-les face cachée et essaie de t’en souvenir. C’est au joueur suivant.
    end: Quand il n’y a plus de cartes, celui qui a le plus de paires gagne.

  loop:
    title: J’ai, qui a ?
    have: J’ai
    who: Qui a… ?
    goal: Écoutez bien, et faites ensemble le tour de la classe.
    setup: Distribue toutes les cartes. S’il en reste, certains en prennent deux.
    step_1: N’importe qui peut commencer. Lis à voix haute la question en bas de ta carte.
    step_2: La réponse est en haut de ta carte ? Dis-la bien fort.
    step_3: Lis ensuite ta question, puis pose ta carte face cachée.
    end: >-
      Vous avez tous gagné quand celui qui a commencé donne la dernière réponse. Pouvez-vous aller
      plus vite ?

  dominoes:
    title: Dominos
    goal: Pose chaque réponse à côté de sa question.
    setup: Mélange les dominos. Poses-en un sur la table, face visible, et distribue les autres.
    step_1: À ton tour, regarde les deux bouts de la rangée.
    step_2: Tu as la réponse pour un bout, ou la question pour l’autre ? Poses-y ce domino.
    step_3: Si aucun de tes dominos ne va, c’est au joueur suivant.
    end: >-
      Le premier qui n’a plus de dominos gagne. Posez aussi les autres. Si tout est juste, les deux
      bouts vont ensemble.

  bingo:
    title: Bingo
    goal: Sois le premier à couvrir une ligne entière de ta grille.
    setup: Chacun prend une grille et des jetons. Le meneur range les cartes de tirage dans l’ordre.
    step_1: Le meneur lit ou montre la carte suivante.
    step_2: La réponse est sur ta grille ? Couvre cette case.
    step_3: Quand toute une ligne, une colonne ou une diagonale est couverte, crie « Bingo ! »
    end: >-
      Le meneur vérifie la ligne avec le corrigé. Si elle est juste, tu gagnes. Pour rejouer,
      mélange les cartes de tirage.
    first: >-
      Dans cet ordre, la grille {board} est la première à compléter une ligne, au tirage {call}.

  spot:
    title: Trouve le point commun
    goal: Deux cartes ont toujours une seule chose en commun. Sois le premier à la trouver.
    setup: Distribue une carte à chacun. Fais une pile avec les autres, face visible.
    step_1: Tous en même temps, regardez votre carte et celle du dessus de la pile.
    step_2: Tu as trouvé ce qui est sur les deux ? Dis-le bien fort et prends la carte de la pile.
    step_3: Pose-la sur la tienne. C’est ta nouvelle carte.
    end: Quand la pile est vide, celui qui a le plus de cartes gagne.

  families:
    title: Les familles
    goal: Réunis des familles complètes.
    setup: Mélange les cartes et distribue-les toutes. Ne montre les tiennes à personne.
    step_1: À ton tour, demande à un joueur une carte indiquée en bas d’une des tiennes.
    step_2: S’il l’a, il te la donne et tu demandes encore. Sinon, c’est à lui de jouer.
    step_3: Quand tu as une famille complète, pose-la sur la table.
    end: Quand toutes les familles sont sur la table, celui qui en a le plus gagne.

  # Ordinary packs. The letters stand in the cards' corners.
  pack:
    title: Cartes à jouer
    card: "{rank} de {suit}"
    jack: V
    queen: D
    king: R
    ace: A
    under: U
    over: O
