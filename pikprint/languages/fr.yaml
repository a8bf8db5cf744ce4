# Model-translated from en.yaml.
# Words in {braces} are filled in, and **stars** make bold type.
# A string with `one` and `other` follows the language's plural rules for {count}.
format: 1
language: fr
name: Français
text:
  notation:
    times: "×"
    divide: "÷"

  # Words that may be typed in a list of cards. Other forms of a word follow it, after commas.
  lists:
    red: rouge
    yellow: jaune
    green: vert, verte
    blue: bleu, bleue
    odd: impair, impaire
    even: pair, paire
    joker: joker

  card:
    or_eleven: ou 11
    any_odd: au choix
    any_even: au choix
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
    ages: 8–12 ans
    goal: >-
      Fais un calcul avec les cartes de la table pour obtenir un nombre que tu as en main. Les
      cartes utilisées sont à toi, et celles qui ont une étoile rapportent des points.
    number_cards:
      one: "**{count} carte nombre :** {numbers}."
      other: "**{count} cartes nombres :** {numbers}."
    copies:
      one: Chaque nombre n’apparaît qu’une fois.
      other: Chaque nombre existe en {count} couleurs. Les couleurs ne comptent pas dans le jeu.
    dot_cards:
      one: "**{count} carte à ronds**, sans nombre."
      other: "**{count} cartes à ronds**, sans nombre."
    deal:
      one: Mélange. Distribue **{count} carte** à chacun et cache la tienne.
      other: Mélange. Distribue **{count} cartes** à chacun et cache les tiennes.
    lay_out:
      one: Pose **{count} carte** sur la table, face visible.
      other: Pose **{count} cartes** sur la table, face visible.
    start: >-
      Mets le reste de côté, face cachée. Choisissez qui commence, puis jouez chacun votre tour,
      vers la gauche.
    turn_intro: >-
      Tu joues une carte de ta main. Fais **une seule** de ces actions. Essaie-les dans l’ordre.
    calculate: >-
      **Calcule.** Fais une opération ({signs}) avec deux cartes de la table. Tu peux continuer
      avec le résultat et d’autres cartes de la table, une à la fois. Si tu arrives à un nombre de
      ta main, mets cette carte sur ton tas, avec toutes celles que tu as utilisées.
    same_number: >-
      **Fais une paire.** Si tu ne trouves pas de calcul, prends une carte de la table avec une
      carte de ta main qui a le même nombre. Mets les deux sur ton tas.
    lay_down: "**Pose.** Ni calcul ni paire ? Pose une de tes cartes sur la table, face visible."
    once: >-
      Chaque signe et chaque carte ne servent qu’une fois par tour. Tu peux calculer dans les deux
      sens : ton résultat moins la carte, ou la carte moins ton résultat. Pas de fraction, pas de
      reste, rien en dessous de 0 et pas de division par 0.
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
      one: "Chaque carte étoile vaut un point : tu gagnes donc **{count} point**."
      other: "Chaque carte étoile vaut un point : tu gagnes donc **{count} points**."
    one: "**Un 1 peut servir de 11.** Tu choisis à chaque fois."
    odd: "**Un rond** remplace n’importe quel nombre impair du jeu : {numbers}."
    even: "**Deux ronds** remplacent n’importe quel nombre pair du jeu : {numbers}."
    special_where: Ces cartes marchent aussi bien dans ta main que sur la table.
    never_eleven: Une carte à ronds ne remplace jamais 11.
    end_heading: Les mains vides ?
    new_deal:
      one: >-
        Quand tout le monde a les mains vides, redistribue **{count} carte** à chacun, sans en
        poser sur la table. Continuez jusqu’à ce que toutes les cartes soient jouées.
      other: >-
        Quand tout le monde a les mains vides, redistribue **{count} cartes** à chacun, sans en
        poser sur la table. Continuez jusqu’à ce que toutes les cartes soient jouées.
    short_deal: S’il n’en reste pas assez à la fin, distribue-les une par une, tant qu’il y en a.
    leftovers: >-
      La manche est alors finie. Le dernier joueur à avoir pris des cartes ramasse celles qui
      restent sur la table. Ce n’est pas un PIK.
    scoring_heading: Les points
    score_stars: "Chaque carte étoile de ton tas rapporte **1 point** : {numbers}."
    score_total:
      one: Le jeu contient {count} carte étoile.
      other: Le jeu contient {count} cartes étoiles.
    score_primes: >-
      Ce sont les nombres premiers. Un nombre premier n’est divisible que par 1 et par lui-même.
    score_primes_and_one: >-
      Ce sont les nombres premiers, et le 1. Un nombre premier n’est divisible que par 1 et par
      lui-même. En maths, 1 n’est pas premier, mais ici il rapporte aussi un point.
    score_pik: Chaque PIK rapporte **2 points**.
    match: >-
      Notez vos points et mélangez toutes les cartes. Le voisin de gauche de celui qui a commencé
      lance la manche suivante. Jouez jusqu’à ce que chacun ait commencé une fois. **Le plus grand
      total gagne.** En cas d’égalité, vous partagez la victoire.
    easier: >-
      Jouez avec un seul signe par tour : chaque calcul ne prend alors que deux cartes de la
      table. C’est idéal avant dix ans.
    credits: >-
      PIK a été inventé par Alexandru Russin. Les dessins du jeu original étaient de Stela Crețu.
    # The two reminder cards. Keep these very short.
    short_calculate: >-
      **Calcule** un nombre de ta main avec les cartes de la table. Chaque signe une seule fois.
    short_same_number: Pas de calcul ? **Fais une paire** avec une carte de la table.
    short_lay_down: Pas de paire ? **Pose** une carte.
    short_star: "**1 point** par carte étoile :"
    short_pik: "**2 points** par PIK : tu as vidé la table."
    short_leftovers: Les cartes restantes vont au dernier qui en a pris.

  pi:
    title: Pi
    tagline: Aligne les décimales. Ne sois pas le dernier à avoir des cartes !
    ages: Dès 7 ans
    about_pi: >-
      Mesure le tour de n’importe quel cercle, puis sa largeur. Le tour fait toujours un peu plus
      de 3 fois la largeur. Ce nombre s’appelle **π** (« pi »). Ses décimales, les chiffres après
      la virgule, ne s’arrêtent jamais.
    goal:
      one: >-
        Ensemble, vous posez {count} décimale, et chacun essaie de se débarrasser de ses cartes :
      other: >-
        Ensemble, vous posez ces {count} décimales dans l’ordre, et chacun essaie de se
        débarrasser de ses cartes :
    # A colon is added after these, so they end in a no-break space.
    digit_cards:
      one: "**{count} carte chiffre **"
      other: "**{count} cartes chiffres **"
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
      Celui qui distribue est le donneur. Son voisin de gauche commence, puis on tourne vers la
      gauche. Au début, la table est vide, et la première carte posée doit être un **{digit}**.
    lay: >-
      **Si tu as la décimale suivante, tu dois la poser** au bout de la rangée. Tu peux poser
      d’autres cartes, tant qu’elles continuent la suite des décimales.
    draw: >-
      **Sinon, prends une carte** dans la pioche. Ton tour est fini, même si c’est la bonne carte.
      Pas de pioche ? Passe ton tour.
    example_row: Déjà sur la table
    example_run: >-
      Les décimales continuent par **{digits}** : tu peux donc poser ces cartes en un seul tour.
    example_stop: "Ensuite, il faut un {digit}. Tu n’en as pas : ton tour est fini."
    ring: >-
      **Pas besoin de savoir les décimales par cœur.** Chaque carte les montre toutes et indique
      les places de son chiffre.
    joker: "**Un joker est un {digit}**, et rien d’autre."
    spare_joker: >-
      **Les jokers sont en plus.** Laisse-les de côté, ou mets chacun à la place d’un {digit}.
    end_heading: Qui perd ?
    round_end: >-
      Dès que tu n’as plus de cartes, tu ne risques plus rien. Quand un seul joueur en a encore,
      arrêtez : il **perd une vie** et rend un jeton. Ramassez toutes les cartes. Le voisin de
      gauche du donneur distribue à son tour.
    game_end: Le premier qui n’a plus de vies perd la partie. Tous les autres gagnent.
    easier: Jouez cartes visibles, et dites chaque décimale ensemble à voix haute.
    credits: Pi a été proposé à pagat.com par Paul Wright.
    decimals: Les décimales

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

  booklet:
    how: découper, empiler dans l’ordre des pages, plier et agrafer

  tokens:
    title: Vies et décimales
    lives: "Les vies : découpe-les et partage-les entre les joueurs."
    strip: "Les décimales : découpe les bandes et colle-les bout à bout pour suivre la partie."

  scoresheet:
    title: Feuille de score
    round: Manche
    stars: Étoiles
    piks: PIK × 2
    sum: Points
    total: Total
    game: Partie {number}
    pik_how: >-
      Écrivez vos prénoms dans l’ordre où vous êtes assis. La flèche montre qui commence chaque
      manche.
    pi_how: Barre un cœur à chaque vie perdue. Le premier qui n’a plus de cœurs perd la partie.

  checklist:
    title: Inventaire
    how: Coche chaque carte que tu as. Celles qui ne sont pas cochées sont à réimprimer.

  worksheets:
    title: Fiche {number}
    level: Niveau {number}
    answers: Corrigé
    take: Trouve la meilleure prise.
    find_pik: "Trouve le PIK : prends toutes les cartes de la table."
    pik_how: >-
      Obtiens un nombre de ta main avec les cartes de la table. Chaque signe ({signs}) et chaque
      carte ne servent qu’une fois. Gagne le plus d’étoiles possible, en comptant la carte que tu
      joues. À égalité, mieux vaut prendre plus de cartes.
    level_1: Ici, un seul signe suffit.
    level_2: Il te faudra deux ou trois signes.
    level_3: Il te faudra jusqu’à quatre signes. Pense aux cartes spéciales.
    only_best: Aucune autre prise n’est aussi bonne.
    others:
      one: "{count} autre prise est aussi bonne."
      other: "{count} autres prises sont aussi bonnes."
    continue: Continue les décimales. Remplis les cases vides.
    run: >-
      Écris dans l’ordre les cartes que tu peux poser à la suite. Poses-en le plus possible. Les
      décimales sont sur les vraies cartes.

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
      **10 minutes.** Écrivez l’exemple ci-dessous au tableau. Recueillez toutes les solutions de
      la classe pour obtenir la carte en main.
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
      Faites jouer cartes visibles, avec une seule vie et la bande des décimales sur la table.
    pi_harder: >-
      Rangez la bande. Avant de poser une carte, l’élève récite de mémoire toutes les décimales
      déjà posées.

  calibrate:
    title: Page de test de l’imprimante
    print: >-
      Imprimez une feuille recto verso, à 100 % (« Taille réelle »), comme vous le ferez pour les
      cartes. Tenez-la devant une lumière, ce côté vers vous.
    flip: Derrière quel cercle voyez-vous le point ?
    long: bord long
    short: bord court
    across: >-
      Les traits du verso se voient par transparence. À quelle **lettre** l’alignement est-il le
      meilleur ?
    down: À quel **nombre**, à gauche ou à droite, est-il le meilleur ?
    margin: >-
      Sur chaque bord, cherchez le plus petit nombre dont le trait est imprimé. Notez le plus
      grand entre le haut et le bas, puis entre la gauche et la droite.
    rulers: >-
      Mesurez les deux règles avec une vraie, en mm. Vous devriez trouver 150 en largeur et 200 en
      hauteur.
    save: >-
      Tapez vos réponses dans pikprint studio ou après cette commande (NAME : un nom pour
      l’imprimante).
    corrected: Cette page est corrigée pour « {printer} ». Si tout va bien, vous lisez L et 11.
    back: Ceci est le verso. Lisez la feuille de l’autre côté.

  # How to print, shown after a build.
  advice:
    scale: Imprimez à 100 % (« Taille réelle »), jamais avec « Ajuster à la page ».
    paper: Choisissez le format {paper} dans la fenêtre d’impression.
    one_copy: Chaque fichier contient déjà tous les jeux. Un seul exemplaire suffit.
    stock: >-
      Prenez du papier cartonné de 200 à 300 g/m² pour les cartes et la boîte, et du papier
      ordinaire pour le reste.
    duplex_long: Imprimez les cartes recto verso, en retournant sur le bord long.
    duplex_short: Imprimez les cartes recto verso, en retournant sur le bord court.
    manual: Imprimez d’abord les faces des cartes (p. {fronts}), puis leurs dos (p. {backs}).
    refeed_long: >-
      Entre les deux, remettez les feuilles dans le bac pour imprimer le côté vierge, le même bord
      entrant en premier.
    refeed_short: >-
      Entre les deux, remettez les feuilles dans le bac pour imprimer le côté vierge, le bord
      opposé entrant en premier.
    refeed_order: >-
      Essayez d’abord avec deux feuilles ordinaires. Si leurs dos sont intervertis, inversez
      l’ordre des dos.
    fronts: Imprimez les cartes au recto seulement.
    fold: >-
      Imprimez les cartes au recto seulement. Pliez chaque feuille sur les pointillés, collez-la,
      puis découpez.
    shop: Chaque page est un côté d’une carte, la face puis le dos, avec {bleed} mm de fond perdu.
    booklet: Imprimez le livret sur du papier ordinaire, de la même façon que les cartes.
    booklet_folded: >-
      Imprimez le livret au recto seulement. Pliez chaque feuille sur les pointillés et collez-la
      avant de découper.
    one_sided: Imprimez la boîte au recto seulement.
    tight_ends: >-
      Les cartes arrivent à {length} mm des extrémités de la feuille. Beaucoup d’imprimantes à jet
      d’encre HP exigent 12,7 mm ; dans ce cas, réglez la marge sur 12.7,3.
    costs:
      one: Avec {option}, il faut {count} feuille de plus.
      other: Avec {option}, il faut {count} feuilles de plus.
    groups: "Joueurs par groupe : {sizes}."
    sheets:
      one: "{count} feuille"
      other: "{count} feuilles"

  studio:
    tagline: Des jeux de maths à imprimer chez soi
    page_language: Langue de cette page
    tasks: Que voulez-vous faire ?
    print: Imprimer un jeu
    replace: Remplacer des cartes
    mine: Personnaliser
    calibrate: Régler l’imprimante
    game: Jeu
    my_deck: Mon jeu
    language: Langue des cartes
    paper: Papier
    ink: Encre
    ink_colour: En couleurs
    ink_low: Économique
    ink_mono: Noir et blanc
    theme: Style
    theme_garden: Jardin
    theme_classic: Classique
    theme_bold: Contrasté
    sides: Comment votre imprimante fait-elle le recto verso ?
    sides_duplex_long: Toute seule (bord long)
    sides_duplex_short: Toute seule (bord court)
    sides_manual_long: Je retourne le papier
    sides_manual_short: Je retourne le papier tête-bêche
    sides_fold: "Elle ne le fait pas : je plie et je colle"
    sides_fronts: Je ne veux que les faces
    sides_shop: Un imprimeur s’en charge
    pupils: Combien de joueurs ou d’élèves ?
    pupils_help: Laissez vide pour un seul jeu.
    sets: Combien d’exemplaires ?
    more: Plus d’options
    size: Taille des cartes
    size_help: Mesurez une ancienne carte et tapez par exemple 57x89, ou laissez vide.
    margin: Marge non imprimable (mm)
    bleed: Fond perdu (mm)
    gap: Espace entre les cartes (mm)
    reverse_backs: Inverser l’ordre des dos
    printer: Imprimante enregistrée
    none: Aucune
    set: Numéro au dos, s’il y en a un
    parts: À imprimer
    part_cards: Cartes
    part_rulebook: Règles
    part_box: Boîte
    part_booklet: Livret
    part_scoresheet: Feuille de score
    part_checklist: Inventaire
    part_tokens: Jetons
    part_guide: Fiche enseignant
    part_worksheets: Exercices
    part_answers: Corrigé
    part_reprint: Cartes de remplacement
    level: Niveau
    count: Fiches différentes
    other_puzzles: Autres exercices
    preview: Aperçu
    previous: Feuille précédente
    next: Feuille suivante
    turn_over: Retourner
    download: Télécharger ce PDF
    download_all: Tout télécharger (zip)
    total: "En tout : {sheets}"
    how_to_print: Comment imprimer
    pick: Cliquez sur les cartes perdues ou déchirées.
    picked: "Cartes choisies : {number}"
    pick_none: Choisissez une carte pour voir sa feuille.
    clear: Effacer
    title: Titre
    colours: Couleurs et motifs
    colour_of: "Couleur : {name}"
    motif_of: "Motif : {name}"
    motif_heart: Cœur
    motif_sun: Soleil
    motif_leaf: Feuille
    motif_drop: Goutte
    motif_flower: Fleur
    motif_moon: Lune
    motif_diamond: Carreau
    motif_club: Trèfle
    motif_spade: Pique
    motif_fish: Poisson
    motif_apple: Pomme
    motif_bolt: Éclair
    motif_picture: Mon image
    back: Dos
    back_colour: Couleur du dos
    pictures: Images
    pictures_help: >-
      Déposez une image sur une carte ou sur le dos, ou cliquez dessus pour choisir un fichier.
    picture_for: "Choisir une image : {name}"
    remove_picture: "Retirer l’image : {name}"
    whole_card: Les nouvelles images couvrent toute la carte
    save_deck: Télécharger mon jeu
    open_deck: Ouvrir un jeu
    upload_limit: Un fichier de jeu, ou un zip avec ses images, de {size} Mo au plus.
    start_again: Recommencer
    confirm_reset: Abandonner vos modifications de ce jeu ?
    problem: Il y a quelque chose à corriger.
    offline: Le studio s’est arrêté. Relancez-le, puis actualisez cette page.
    test_step: Imprimez la page de test
    test_help: Imprimez-la recto verso à 100 %, sur le papier cartonné que vous utiliserez.
    test_download: Télécharger la page de test
    read_step: Tenez-la devant une lumière
    margin_ends: "Bords haut et bas : le plus grand nombre"
    margin_sides: "Bords gauche et droit : le plus grand nombre"
    ruler_across: La règle de 150 mm mesure
    ruler_down: La règle de 200 mm mesure
    save_step: Enregistrez votre imprimante
    printer_name: Un nom pour cette imprimante
    save_printer: Enregistrer
    saved: C’est enregistré. Vos cartes sont maintenant réglées pour « {printer} ».
    close: Fermer
