# Model-translated from en.yaml.
# Plurals of {count}: `one` is 1, `few` is 0 and 2–19, and `other` takes "de", as in 20 de cărți.
format: 1
language: ro
name: Română
text:
  notation:
    times: "×"
    divide: ":"

  # Words that may be typed in a list of cards. Other forms of a word follow it, after commas.
  lists:
    red: roșu, roșie
    yellow: galben, galbenă
    green: verde
    blue: albastru, albastră
    odd: impar, impară
    even: par, pară
    joker: joker

  card:
    or_eleven: sau 11
    any_odd: oricare dintre ele
    any_even: oricare dintre ele
    joker: joker
    spare: rezervă goală
    reminder: Reguli pe scurt
    not_in_play: Nu o pune în joc

  common:
    players: "{range} jucători"
    cards:
      one: "{count} carte"
      few: "{count} cărți"
      other: "{count} de cărți"
    points:
      one: "{count} punct"
      few: "{count} puncte"
      other: "{count} de puncte"
    set: Setul {number}
    table: Pe masă
    hand: În mâna ta
    name: Nume
    date: Data

  sheet:
    number: Foaia {number} din {total}
    backs: verso
    scale: imprimați la 100%
    flip_long: întoarceți pe latura lungă
    flip_short: întoarceți pe latura scurtă
    fold: îndoiți pe linia întreruptă, lipiți, apoi tăiați
    bar: 50 mm

  rulebook:
    title: Cum se joacă
    contents: Ce e în cutie
    setup: Pregătirea
    take_out: Scoateți cărțile goale și pe cele cu reguli, dacă există.
    turn: E rândul tău
    example: Un exemplu
    special: Cărți speciale
    easier: Un joc mai ușor
    credits: Imaginile și textul acestei ediții provin din pikprint.
    spares:
      one: "{count} carte de rezervă: nu intră în joc."
      few: "{count} cărți de rezervă: nu intră în joc."
      other: "{count} de cărți de rezervă: nu intră în joc."

  pik:
    title: PIK
    tagline: Adună, scade, înmulțește, împarte. Golește masa!
    ages: 8–12 ani
    goal: >-
      Calculează cu cărțile de pe masă ca să obții un număr pe care îl ai în mână.
      Cărțile folosite devin ale tale, iar cele cu stea îți aduc puncte.
    number_cards:
      one: "**{count} carte cu număr:** {numbers}."
      few: "**{count} cărți cu numere:** {numbers}."
      other: "**{count} de cărți cu numere:** {numbers}."
    copies:
      one: Fiecare număr apare o singură dată.
      few: Fiecare număr apare în {count} culori. Culorile nu contează în joc.
      other: Fiecare număr apare în {count} de culori. Culorile nu contează în joc.
    dot_cards:
      one: "**{count} carte cu buline**, fără număr."
      few: "**{count} cărți cu buline**, fără număr."
      other: "**{count} de cărți cu buline**, fără număr."
    deal:
      one: Amestecați și dați fiecăruia câte **{count} carte**. Nu o arăta pe a ta!
      few: Amestecați și dați fiecăruia câte **{count} cărți**. Nu le arăta pe ale tale!
      other: Amestecați și dați fiecăruia câte **{count} de cărți**. Nu le arăta pe ale tale!
    lay_out:
      one: Puneți pe masă **{count} carte** cu fața în sus.
      few: Puneți pe masă **{count} cărți** cu fața în sus.
      other: Puneți pe masă **{count} de cărți** cu fața în sus.
    start: >-
      Lăsați restul deoparte, cu fața în jos. Alegeți cine începe, apoi jucați pe rând, spre
      stânga.
    turn_intro: >-
      Joci o carte din mână. Faci doar **una** dintre aceste mutări. Încearcă-le în ordine.
    calculate: >-
      **Calculează.** Pune unul dintre semnele {signs} între două cărți de pe masă. Poți continua
      cu rezultatul și cu încă o carte de pe masă, apoi cu alta. Dacă la sfârșit obții un număr
      din mâna ta, pune în teancul tău acea carte și toate cărțile folosite de pe masă.
    same_number: >-
      **Fă o pereche.** Dacă nu găsești niciun calcul, ia o carte de pe masă cu o carte din mână
      care are același număr. Pune-le în teancul tău.
    lay_down: "**Lasă o carte.** Dacă nu ai nicio pereche, pune o carte din mână pe masă, cu fața în sus."
    once: >-
      Într-o mutare, folosești fiecare semn și fiecare carte cel mult o dată. Ordinea o alegi tu:
      poți scădea cartea din rezultat sau rezultatul din carte. Fără fracții, fără rest, fără
      numere sub 0 și fără împărțire la 0.
    pik_heading: PIK!
    pik: >-
      Dacă iei și ultima carte de pe masă, strigă **„PIK!”** Așază de-a curmezișul o carte din
      teancul tău, ca să ții minte. Următorul jucător trebuie să lase o carte pe masă.
    example_steps: "Calculezi așa:"
    example_take: Pui în teancul tău cartea {hand} din mână și cărțile {cards} de pe masă.
    example_stays: Cărțile nefolosite rămân la locul lor.
    example_passing: >-
      Cartea {number} rămâne pe masă: {number} a fost doar un rezultat pe parcurs.
    example_points:
      one: Fiecare carte cu stea e un punct, deci câștigi **{count} punct**.
      few: Fiecare carte cu stea e un punct, deci câștigi **{count} puncte**.
      other: Fiecare carte cu stea e un punct, deci câștigi **{count} de puncte**.
    one: "**Un 1 poate fi folosit ca 11.** Tu alegi, de fiecare dată."
    odd: "**O bulină** poate fi orice număr impar din joc: {numbers}."
    even: "**Două buline** pot fi orice număr par din joc: {numbers}."
    special_where: Aceste cărți se folosesc la fel și din mână, și de pe masă.
    never_eleven: O carte cu buline nu e niciodată 11.
    end_heading: Nu mai aveți cărți?
    new_deal:
      one: >-
        Când nimeni nu mai are cărți în mână, dați fiecăruia **încă {count} carte**, dar nu puneți
        niciuna pe masă. Continuați până ați jucat toate cărțile.
      few: >-
        Când nimeni nu mai are cărți în mână, dați fiecăruia **încă {count} cărți**, dar nu puneți
        niciuna pe masă. Continuați până ați jucat toate cărțile.
      other: >-
        Când nimeni nu mai are cărți în mână, dați fiecăruia **încă {count} de cărți**, dar nu
        puneți niciuna pe masă. Continuați până ați jucat toate cărțile.
    short_deal: Dacă la sfârșit sunt prea puține, împărțiți-le una câte una, cât ajung.
    leftovers: >-
      Atunci runda se încheie. Cine a luat cărți ultima dată le primește și pe cele rămase pe
      masă. Acesta nu e un PIK.
    scoring_heading: Punctajul
    score_stars: "Fiecare carte cu stea din teancul tău aduce **1 punct**: {numbers}."
    score_total:
      one: Pachetul are {count} carte cu stea.
      few: Pachetul are {count} cărți cu stea.
      other: Pachetul are {count} de cărți cu stea.
    score_primes: >-
      Cărțile cu stea sunt numerele prime. Un număr prim se împarte exact doar la 1 și la el însuși.
    score_primes_and_one: >-
      Cărțile cu stea sunt numerele prime și 1. Un număr prim se împarte exact doar la 1 și la el
      însuși. La matematică, 1 nu e număr prim, dar aici aduce și el un punct.
    score_pik: Fiecare PIK aduce **2 puncte**.
    match: >-
      Notați punctele și amestecați toate cărțile. Runda nouă o începe următorul jucător din
      stânga. Jucați până când fiecare a început o dată. **Câștigă cine are cele mai multe puncte
      în total.** La egalitate, câștigați împreună.
    easier: >-
      Folosiți un singur semn la o mutare, deci doar două cărți de pe masă în fiecare calcul.
      E mai potrivit pentru copiii sub zece ani.
    credits: PIK a fost inventat de Alexandru Russin. Jocul original a fost ilustrat de Stela Crețu.
    # The two reminder cards. Keep these very short.
    short_calculate: "**Calculează** un număr din mână cu cărțile de pe masă. Fiecare semn doar o dată."
    short_same_number: "Niciun calcul? **Fă o pereche** cu o carte de pe masă."
    short_lay_down: "Nicio pereche? **Lasă o carte.**"
    short_star: "**1 punct** pentru fiecare stea:"
    short_pik: "**2 puncte** pentru fiecare PIK: ai golit masa."
    short_leftovers: Cărțile rămase sunt ale ultimului care a luat.

  pi:
    title: Pi
    tagline: Înșiră zecimalele. Nu rămâne ultimul cu cărți în mână!
    ages: De la 7 ani
    about_pi: >-
      Măsoară un cerc de jur împrejur, apoi de-a latul, prin centru. Primul drum e mereu de
      puțin peste 3 ori mai lung. Acest număr se numește **π** („pi”). Zecimalele lui, adică
      cifrele de după virgulă, nu se termină niciodată.
    goal:
      one: "Așezați împreună {count} zecimală, iar fiecare încearcă să scape de cărțile sale:"
      few: >-
        Așezați împreună, în ordine, aceste {count} zecimale, iar fiecare încearcă să scape de
        cărțile sale:
      other: >-
        Așezați împreună, în ordine, aceste {count} de zecimale, iar fiecare încearcă să scape de
        cărțile sale:
    digit_cards:
      one: "**{count} carte cu cifră**"
      few: "**{count} cărți cu cifre**"
      other: "**{count} de cărți cu cifre**"
    jokers:
      one: "**{count} joker**"
      few: "**{count} jokeri**"
      other: "**{count} de jokeri**"
    lives:
      one: Fiecare ia **{count} jeton**, adică o viață. Merge și o monedă sau un nasture.
      few: Fiecare ia **{count} jetoane**, câte unul pentru fiecare viață. Merg și monede sau nasturi.
      other: >-
        Fiecare ia **{count} de jetoane**, câte unul pentru fiecare viață. Merg și monede sau
        nasturi.
    deal:
      one: Amestecați și dați fiecăruia câte **{count} carte**.
      few: Amestecați și dați fiecăruia câte **{count} cărți**.
      other: Amestecați și dați fiecăruia câte **{count} de cărți**.
    reserve: Dacă rămân cărți, puneți-le cu fața în jos. Ele formează **grămada**.
    start: >-
      Începe jucătorul din stânga celui care a împărțit, apoi jucați pe rând, spre stânga. La
      început masa e goală, iar prima carte trebuie să fie un **{digit}**.
    lay: >-
      **Dacă ai zecimala care urmează, trebuie să o pui** la capătul șirului. Poți pune și alte
      cărți, cât timp fiecare e chiar zecimala următoare.
    draw: >-
      **Dacă nu o ai, trage o carte** din grămadă. Rândul tău s-a încheiat, chiar dacă noua carte
      se potrivește. Nu ai de unde trage? Zici „pas”.
    example_row: Șirul de până acum
    example_run: "Urmează zecimalele **{digits}**, deci poți pune aceste cărți la aceeași mutare."
    example_stop: Apoi vine un {digit}. Nu ai niciunul, așa că rândul tău se încheie.
    ring: >-
      **Nu trebuie să știi zecimalele pe de rost.** Le găsești pe toate pe fiecare carte, iar
      locurile acelei cărți sunt marcate.
    joker: "**Jokerul este un {digit}** și nimic altceva."
    spare_joker: >-
      **Jokerii sunt de rezervă.** Lăsați-i deoparte sau puneți-l pe fiecare în locul unui {digit}.
    end_heading: Cine pierde?
    round_end: >-
      Dacă nu mai ai cărți în mână, ai scăpat. Când un singur jucător mai are cărți, opriți-vă: el
      **pierde o viață** și dă un jeton. Strângeți toate cărțile. Acum împarte următorul jucător
      din stânga.
    game_end: Primul care rămâne fără vieți pierde jocul. Toți ceilalți câștigă.
    easier: Jucați cu cărțile la vedere și spuneți împreună, cu voce tare, fiecare zecimală.
    credits: Jocul Pi a fost trimis la pagat.com de Paul Wright.
    decimals: Zecimalele

  solve:
    take: Joacă {hand}, ia {cards}
    same_number: același număr
    stands_for: "{card} ține locul lui {number}"
    one: cartea 1
    odd: cartea cu o bulină
    even: cartea cu două buline
    nothing: Nu poți lua nimic. Lasă o carte pe masă.
    more:
      one: Mai există {count} mutare. Adaugă --all ca să o vezi.
      few: Mai există {count} mutări. Adaugă --all ca să le vezi.
      other: Mai există {count} de mutări. Adaugă --all ca să le vezi.
    more_ways:
      one: și încă {count} variantă
      few: și încă {count} variante
      other: și încă {count} de variante

  box:
    cut: tăiați
    fold: îndoiți
    glue: lipiți
    join: lipiți sub cealaltă jumătate

  booklet:
    how: decupați, ordonați paginile, îndoiți și capsați

  tokens:
    title: Vieți și zecimale
    lives: "Viețile: decupați-le și împărțiți-le între jucători."
    strip: "Zecimalele: decupați benzile și lipiți-le cap la cap, ca să urmăriți șirul."

  scoresheet:
    title: Foaie de scor
    round: Runda
    stars: Stele
    piks: PIK × 2
    sum: Puncte
    total: Total
    game: Jocul {number}
    pik_how: Scrieți numele în ordinea în care stați. Săgeata arată cine începe fiecare rundă.
    pi_how: Tăiați o inimă pentru fiecare viață pierdută. Cine rămâne fără inimi pierde jocul.

  checklist:
    title: Lista cărților
    how: Bifează fiecare carte pe care o ai. Cele nebifate trebuie imprimate din nou.

  worksheets:
    title: Fișa {number}
    level: Nivelul {number}
    answers: Răspunsuri
    take: Ia cât mai mult.
    find_pik: "Găsește PIK-ul: ia toate cărțile de pe masă."
    pik_how: >-
      Obține un număr din mână cu cărțile de pe masă. Folosește fiecare semn ({signs}) și fiecare
      carte cel mult o dată. Câștigă cât mai multe cărți cu stea, socotind-o și pe cea jucată. La
      egalitate, e mai bine să iei mai multe cărți.
    level_1: Aici ajunge un singur semn.
    level_2: Ai nevoie de două sau trei semne.
    level_3: Ai nevoie de până la patru semne. Atenție la cărțile speciale!
    only_best: Nicio altă mutare nu e la fel de bună.
    others:
      one: Mai există {count} mutare la fel de bună.
      few: Mai există {count} mutări la fel de bune.
      other: Mai există {count} de mutări la fel de bune.
    continue: Continuă șirul zecimalelor. Completează căsuțele goale.
    run: >-
      Scrie, în ordine, cărțile pe care le poți pune acum. Pune cât mai multe. Găsești zecimalele
      pe o carte din joc.

  guide:
    title: Pentru profesor
    practises: Ce se exersează
    lesson: Prima lecție (45 min)
    easier: Mai ușor
    harder: Mai greu
    note: Despre numărul 1
    pik_practises: >-
      Calculul mintal cu cele patru operații, mersul invers de la rezultat și explicarea unui
      calcul. Desenul de pe o carte arată grupele egale care formează numărul ei; un număr prim nu
      are astfel de grupe.
    pik_show: >-
      **5 minute.** Dați elevilor câteva cărți. Întrebați de ce unele desene au grupe egale, iar
      altele nu, și care cărți au stea.
    pik_model: >-
      **10 minute.** Scrieți pe tablă exemplul de mai jos. Notați toate felurile în care elevii
      obțin numărul din mână.
    pik_play: >-
      **20 de minute.** Se joacă pe grupe, la început cu o singură operație la o mutare. Jucătorul
      spune fiecare pas cu voce tare, iar ceilalți verifică.
    pik_talk: >-
      **10 minute.** Numărați punctele. Care a fost cel mai lung calcul? Ce numere s-au obținut cel
      mai ușor?
    pik_easier: >-
      Permiteți o singură operație la o mutare sau doar + și −. Elevii pot juca în perechi, cu
      cărțile la vedere și cu o ciornă pentru calcule.
    pik_harder: >-
      Cereți cel puțin două operații în fiecare calcul. Elevii îl scriu apoi ca pe un singur
      exercițiu cu paranteze. Următorul jucător poate revendica o mutare mai bună, rămasă
      neobservată.
    one_note: >-
      În PIK, 1 are stea și aduce un punct, ca numerele prime, dar **1 nu este număr prim**: un
      număr prim are exact doi divizori, iar 1 are doar unul. Spuneți „numerele prime și 1”.
    pi_practises: >-
      Citirea zecimalelor în ordine, orientarea într-un șir lung, memoria și planificarea câtorva
      mutări. Jocul deschide o discuție despre numerele cu o infinitate de zecimale.
    pi_show: "**5 minute.** Scrieți numărul pe tablă și citiți-i împreună zecimalele, cu voce tare."
    pi_model: >-
      **10 minute.** Fiecare grupă își așază tot pachetul în ordine, cu fața în sus. Ce cifre apar
      cel mai des? Lipsește vreuna?
    pi_play: "**20 de minute.** Se joacă pe grupe. Elevii rostesc fiecare zecimală pe care o pun."
    pi_talk: >-
      **10 minute.** Cine poate spune cele mai multe zecimale fără să se uite? Merită uneori să
      păstrezi o carte?
    pi_easier: Se joacă cu cărțile la vedere, cu o singură viață și cu banda cu zecimale pe masă.
    pi_harder: >-
      Puneți banda deoparte. Înainte să pună o carte, jucătorul spune din memorie toate zecimalele
      de până atunci.

  calibrate:
    title: Foaie de test pentru imprimantă
    print: >-
      Imprimați o foaie față-verso, la 100% („Dimensiune reală”), așa cum veți imprima cărțile.
      Țineți-o în lumină, cu această față spre dumneavoastră.
    flip: În spatele cărui cerc se vede punctul?
    long: latura lungă
    short: latura scurtă
    across: >-
      Liniile de pe verso se văd prin spațiile libere. La ce **literă** se aliniază cel mai bine?
    down: La ce **număr**, din stânga sau din dreapta, se aliniază cel mai bine?
    margin: >-
      Găsiți la fiecare margine cel mai mic număr cu linia imprimată. Notați-l pe cel mai mare
      dintre sus și jos, apoi dintre stânga și dreapta.
    rulers: >-
      Măsurați cele două rigle, în mm (corect: 150 orizontal, 200 vertical).
    save: >-
      Scrieți răspunsurile în pikprint studio sau după această comandă. NAME este un nume ales
      pentru imprimantă.
    corrected: Foaia este corectată pentru „{printer}”. Dacă totul e în regulă, citiți L și 11.
    back: Acesta este versoul. Citiți foaia de pe cealaltă parte.

  # How to print, shown after a build.
  advice:
    scale: Imprimați la 100% („Dimensiune reală”), niciodată cu „Încadrare în pagină”.
    paper: Alegeți formatul {paper} în fereastra de imprimare.
    one_copy: Fiecare fișier conține deja toate seturile, deci imprimați un singur exemplar.
    stock: Folosiți carton de 200–300 g/m² pentru cărți și cutie, iar pentru restul, hârtie obișnuită.
    duplex_long: Imprimați cărțile față-verso, cu întoarcere pe latura lungă.
    duplex_short: Imprimați cărțile față-verso, cu întoarcere pe latura scurtă.
    manual: "Imprimați întâi fețele cărților (pag. {fronts}), apoi versoul lor (pag. {backs})."
    refeed_long: >-
      Între cele două etape, puneți foile înapoi în tavă astfel încât să se imprime partea albă
      și să intre prima aceeași margine.
    refeed_short: >-
      Între cele două etape, puneți foile înapoi în tavă astfel încât să se imprime partea albă
      și să intre prima marginea opusă.
    refeed_order: >-
      Încercați întâi cu două foi obișnuite. Dacă versourile ies schimbate între ele, inversați
      ordinea versourilor.
    fronts: Imprimați cărțile pe o singură față.
    fold: >-
      Imprimați cărțile pe o singură față. Îndoiți fiecare foaie pe linia întreruptă, lipiți-o,
      apoi tăiați.
    shop: Fiecare pagină este o parte a unei cărți, întâi fața, apoi versoul, cu {bleed} mm adaos de tăiere.
    booklet: Imprimați broșura pe hârtie obișnuită, cu aceleași setări ca la cărți.
    booklet_folded: >-
      Imprimați broșura pe o singură față. Îndoiți fiecare foaie pe linia întreruptă și lipiți-o
      înainte de a tăia.
    one_sided: Imprimați cutia pe o singură față.
    tight_ends: >-
      Cărțile ajung la {length} mm de capetele foii. Multe imprimante HP cu jet de cerneală au
      nevoie de 12,7 mm; pentru ele, setați marginea la 12.7,3.
    costs:
      one: "{option} consumă {count} foaie în plus."
      few: "{option} consumă {count} foi în plus."
      other: "{option} consumă {count} de foi în plus."
    groups: "Mărimea grupelor: {sizes}."
    sheets:
      one: "{count} foaie"
      few: "{count} foi"
      other: "{count} de foi"

  studio:
    tagline: Jocuri de matematică de imprimat acasă
    page_language: Limba acestei pagini
    tasks: Ce doriți să faceți?
    print: Imprimă un joc
    replace: Înlocuiește cărți
    mine: Personalizează
    calibrate: Reglează imprimanta
    game: Joc
    my_deck: Pachetul meu
    language: Limba cărților
    paper: Hârtie
    ink: Cerneală
    ink_colour: Color
    ink_low: Economic
    ink_mono: Doar negru
    theme: Aspect
    theme_garden: Grădină
    theme_classic: Clasic
    theme_bold: Îndrăzneț
    sides: Cum imprimați față-verso?
    sides_duplex_long: Automat (latura lungă)
    sides_duplex_short: Automat (latura scurtă)
    sides_manual_long: Întorc eu foaia
    sides_manual_short: Întorc eu foaia, pe latura scurtă
    sides_fold: Nu pot. Îndoi și lipesc
    sides_fronts: Am nevoie doar de fețe
    sides_shop: Merg la o tipografie
    pupils: Câți jucători sau elevi sunt?
    pupils_help: Lăsați gol pentru un singur set.
    sets: Câte seturi?
    more: Mai multe opțiuni
    size: Mărimea cărților
    size_help: Măsurați o carte veche și scrieți, de exemplu, 57x89, sau lăsați gol.
    margin: Margine neimprimabilă (mm)
    bleed: Adaos de tăiere (mm)
    gap: Spațiu între cărți (mm)
    reverse_backs: Inversează ordinea versourilor
    printer: Imprimantă salvată
    none: Niciuna
    set: Numărul de pe verso, dacă există
    parts: Ce se imprimă
    part_cards: Cărți
    part_rulebook: Reguli
    part_box: Cutie
    part_booklet: Broșură
    part_scoresheet: Foaie de scor
    part_checklist: Lista cărților
    part_tokens: Jetoane
    part_guide: Pagina profesorului
    part_worksheets: Fișe de lucru
    part_answers: Răspunsuri
    part_reprint: Cărți de schimb
    level: Nivel
    count: Fișe diferite
    other_puzzles: Alte exerciții
    preview: Previzualizare
    previous: Foaia anterioară
    next: Foaia următoare
    turn_over: Întoarce
    download: Descarcă acest PDF
    download_all: Descarcă tot (zip)
    total: "În total: {sheets}"
    how_to_print: Cum se imprimă
    pick: Faceți clic pe cărțile pierdute sau rupte.
    picked: "Cărți alese: {number}"
    pick_none: Alegeți o carte ca să-i vedeți foaia.
    clear: Deselectează
    title: Titlu
    colours: Culori și motive
    colour_of: Culoare pentru {name}
    motif_of: Motiv pentru {name}
    motif_heart: Inimă
    motif_sun: Soare
    motif_leaf: Frunză
    motif_drop: Picătură
    motif_flower: Floare
    motif_moon: Lună
    motif_diamond: Romb
    motif_club: Treflă
    motif_spade: Pică
    motif_fish: Pește
    motif_apple: Măr
    motif_bolt: Fulger
    motif_picture: Imaginea mea
    back: Verso
    back_colour: Culoarea versoului
    pictures: Imagini
    pictures_help: Trageți o imagine pe o carte sau pe verso ori faceți clic ca să alegeți un fișier.
    picture_for: Alege o imagine pentru {name}
    remove_picture: Elimină imaginea de pe {name}
    whole_card: Imaginile noi acoperă toată cartea
    save_deck: Descarcă pachetul
    open_deck: Deschide un pachet
    upload_limit: Un fișier de pachet sau un zip cu tot cu imagini, de cel mult {size} MB.
    start_again: Ia-o de la capăt
    confirm_reset: Renunțați la modificările acestui pachet?
    problem: Aici trebuie schimbat ceva.
    offline: Studioul s-a oprit. Porniți-l din nou, apoi reîncărcați pagina.
    test_step: Imprimați foaia de test
    test_help: Imprimați-o față-verso, la 100%, pe cartonul pe care îl veți folosi.
    test_download: Descarcă foaia de test
    read_step: Țineți-o în lumină
    margin_ends: Marginile de sus și de jos, numărul mai mare
    margin_sides: Marginile din stânga și din dreapta, numărul mai mare
    ruler_across: Rigla de 150 mm măsoară
    ruler_down: Rigla de 200 mm măsoară
    save_step: Salvați imprimanta
    printer_name: Un nume pentru această imprimantă
    save_printer: Salvează
    saved: S-a salvat. Cărțile folosesc acum reglajele pentru „{printer}”.
    close: Închide
