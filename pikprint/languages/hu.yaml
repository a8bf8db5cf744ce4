# Model-translated from en.yaml.
# Articles (a/az) and endings depend on how a number is spoken, so none touches a placeholder.
# Children are addressed as "te", adults as "Ön".
format: 1
language: hu
name: Magyar
text:
  notation:
    times: "·"
    divide: ":"

  # Words that may be typed in a list of cards. Other forms of a word follow it, after commas.
  lists:
    red: piros, vörös
    yellow: sárga
    green: zöld
    blue: kék
    odd: páratlan
    even: páros
    joker: dzsóker

  card:
    or_eleven: vagy 11
    any_odd: bármely itteni páratlan szám
    any_even: bármely itteni páros szám
    joker: dzsóker
    spare: üres pótlap
    reminder: Emlékeztető
    not_in_play: Ne keverd a pakliba

  common:
    players: "{range} játékos"
    cards: "{count} lap"
    points: "{count} pont"
    set: "{number}. készlet"
    table: Az asztalon
    hand: A kezedben
    name: Név
    date: Dátum

  sheet:
    number: "{number}. ív (összesen {total})"
    backs: hátlapok
    scale: 100%-os méretben
    flip_long: fordítás a hosszú élen
    flip_short: fordítás a rövid élen
    fold: hajtsa félbe a szaggatott vonalon, ragassza össze, vágja ki
    bar: 50 mm

  rulebook:
    title: Játékszabály
    contents: Mi van a dobozban?
    setup: Előkészületek
    take_out: Vedd ki az emlékeztetőket és az üres lapokat, ha vannak.
    turn: Te következel
    example: Egy példa
    special: Különleges lapok
    easier: Könnyebb játék
    credits: "E kiadás képei és szövege: pikprint."
    spares: "{count} pótlap: nem kerül játékba."

  pik:
    title: PIK
    tagline: Adj össze, vonj ki, szorozz, ossz! Ürítsd ki az asztalt!
    plain_tagline: Számold ki egy lapod számát! Ürítsd ki az asztalt!
    ages: 8–12 év
    goal: >-
      Számolj az asztal lapjaival úgy, hogy egy kezedben lévő szám jöjjön ki. A felhasznált lapok a
      tieid lesznek, és a csillagosak pontot érnek.
    plain_goal: >-
      Számolj az asztal lapjaival úgy, hogy egy kezedben lévő szám jöjjön ki. A felhasznált lapok a
      tieid lesznek. Az nyer, aki a legtöbb pontot gyűjti.
    number_cards: "**{count} számkártya:** {numbers}."
    copies:
      one: Minden számból egy van.
      other: Minden szám {count} színben szerepel. A szín a játékban nem számít.
    own_copies:
      one: Minden számból egy van.
      other: Minden szám {count} lapon szerepel.
    wild_cards:
      one: "**{count} dzsóker**, amely egy számot helyettesíthet."
      other: "**{count} dzsóker**, ezek számokat helyettesíthetnek."
    dot_cards: "**{count} pöttyös lap**, szám nélkül."
    deal: Keverd meg a paklit, és ossz mindenkinek **{count} lapot**. A tiédet ne mutasd meg!
    deal_short:
      one: >-
        Keverd meg a paklit, tedd félre az asztalra szánt lapokat, és ossz mindenkinek **{count}
        lapot**, ha jut.
      other: >-
        Keverd meg a paklit, és tedd félre az asztalra szánt lapokat. A többit oszd ki egyesével,
        amíg jut: fejenként **legfeljebb {count} lapot**. A tiédet ne mutasd meg!
    lay_out: Tegyél az asztalra **{count} lapot** képpel felfelé.
    start: >-
      Ha marad lap, tedd félre képpel lefelé. Bárki kezdhet, utána mindig a bal oldali szomszéd
      következik.
    turn_intro: "Játssz ki egy lapot a kezedből. Az **első** lehetséges lépést válaszd:"
    calculate: >-
      **Számolj!** Végezz el egy műveletet ({signs}) két asztali lappal. Az eredménnyel tovább
      számolhatsz, mindig egy újabb asztali lappal. Ha a végén egy kezedben lévő szám jön ki, tedd
      azt a lapot és a felhasznált asztali lapokat a saját kupacodba.
    one_step: >-
      **Számolj!** Végezz el egy műveletet ({signs}) két asztali lappal. Ha egy kezedben lévő szám
      jön ki, tedd azt a lapot és a két asztali lapot a saját kupacodba.
    one_sign: >-
      **Számolj!** Végezd el ezt a műveletet két asztali lappal: {signs}. Ha egy kezedben lévő szám
      jön ki, tedd azt a lapot és a két asztali lapot a saját kupacodba.
    same_number: >-
      **Keress párt!** Ha semmit sem tudsz kiszámolni, vigyél el egy asztali lapot egy olyan
      lapoddal, amelyen ugyanaz a szám áll. Mindkettő a kupacodba kerül.
    lay_down: "**Tegyél le egy lapot** képpel felfelé az asztalra, ha párt sem találsz."
    turn_over: Ezután a következő játékos jön. Új lapot nem húzol.
    calculating_heading: Hogyan számolj?
    any_order: >-
      A műveletek **sorrendje szabad**, de egy lépésben minden műveletet és minden lapot **csak
      egyszer** használhatsz. Egy művelet is elég.
    most_signs: "**Legfeljebb {count} műveletet** végezhetsz."
    one_chain: >-
      Mindig **az előző eredménnyel számolj tovább**, bármilyen nagy is. Két külön részeredményt nem
      kapcsolhatsz össze.
    subtracting: "**Kivonáskor** bármelyik szám állhat elöl, de 0 alá nem mehetsz."
    dividing: >-
      **Osztáskor** bármelyik szám állhat elöl, de nem lehet maradék, és 0-val nem oszthatsz.
    pik_heading: PIK!
    pik: >-
      Ha az utolsó lapot is elviszed az asztalról, kiáltsd: **„PIK!”** Fordíts keresztbe egy lapot a
      kupacodban, hogy el ne felejtsd. A következő játékosnak le kell tennie egy lapot.
    example_steps: "Így számolsz:"
    example_take: "A kupacodba kerül a lapod ({hand}), az asztalról pedig ezek: {cards}."
    example_stays: A fel nem használt lapok a helyükön maradnak.
    example_passing: >-
      Az asztalon marad viszont ez a lap: {number}. Ez a szám csak részeredmény volt.
    example_points: Minden csillagos lap egy pontot ér, így **{count} pontot** kapsz.
    example_score: "**{count} pontot** kapsz."
    one: "**Az 1-es lehet 11 is.** Minden alkalommal te döntöd el."
    odd: "**Az egypöttyös lap** a játék bármelyik páratlan száma lehet: {numbers}."
    even: "**A kétpöttyös lap** a játék bármelyik páros száma lehet: {numbers}."
    wild_odd: "**Ez a dzsóker** a játék bármelyik páratlan száma lehet: {numbers}."
    wild_even: "**Ez a dzsóker** a játék bármelyik páros száma lehet: {numbers}."
    special_where: >-
      A különleges lapok a kezedben és az asztalon is érvényesek, számoláshoz és párkereséshez is.
    never_eleven: Pöttyös lap sosem lehet 11.
    end_heading: Mindenki keze üres?
    new_deal: >-
      Ha már senkinek sincs lap a kezében, ossz mindenkinek **újabb {count} lapot**, de az asztalra
      ne tegyél. Így megy ez, amíg minden lap el nem fogy.
    short_deal: Ha az utolsó osztásra kevés lap marad, ossz egyesével, amíg jut.
    one_deal: Csak egy osztás van. A játék addig tart, amíg mindenki keze ki nem ürül.
    leftovers: >-
      Ekkor vége a fordulónak. Az asztalon maradt lapokat az kapja, aki utoljára vitt el lapot. Ez
      nem számít PIK-nek.
    scoring_heading: Pontozás
    score_stars: "A kupacodban minden csillagos lap **1 pontot** ér: {numbers}."
    score_total: A pakliban {count} csillagos lap van.
    score_primes: A csillagos számok a prímszámok. Egy prímszám csak 1-gyel és önmagával osztható.
    score_primes_and_one: >-
      A csillagos számok a prímszámok és az 1. Egy prímszám csak 1-gyel és önmagával osztható. A
      matematikában az 1 nem prímszám, de itt az is pontot ér.
    score_numbers: "A kupacodban ezek a lapok egyenként **1 pontot** érnek: {numbers}."
    primes: Ezek a prímszámok. Egy prímszám csak 1-gyel és önmagával osztható.
    primes_and_one: >-
      Ezek a prímszámok és az 1. Egy prímszám csak 1-gyel és önmagával osztható. A matematikában az
      1 nem prímszám, de itt az is pontot ér.
    score_others: A többi lap nem ér pontot.
    score_dots: A pöttyös lap sosem ér pontot, bármelyik szám helyett állt is.
    score_wild: A dzsóker sosem ér pontot, bármelyik szám helyett állt is.
    score_only_piks: Ebben a pakliban maguk a lapok nem érnek pontot.
    match_heading: Ki nyer?
    score_pik: Minden PIK **2 pontot** ér.
    match: >-
      Írd fel a pontokat, és keverd össze az összes lapot. Az új fordulót az előző kezdő bal oldali
      szomszédja kezdi. Annyi forduló van, ahány játékos, vagy megegyezés szerint ennek többszöröse.
      **Az nyer, akinek összesen a legtöbb pontja van.** Döntetlennél több győztes van.
    easier: >-
      Egy lépésben csak egy műveletet szabad végezni, így minden számoláshoz csak két asztali lap
      kell. Tízéves kor alatt így érdemes játszani.
    open_hands: Tedd ki a lapjaidat képpel felfelé, és segíts a többieknek is számolni.
    credits: A PIK-et Alexandru Russin találta ki. Az eredeti játék képeit Stela Crețu rajzolta.
    # The two reminder cards. Keep these very short.
    short_calculate: >-
      **Számold ki** egy lapod számát az asztal lapjaiból! Minden művelet csak egyszer.
    short_one_step: "**Számold ki** egy lapod számát két asztali lapból: {signs}"
    short_steps:
      one: >-
        **Számold ki** egy lapod számát {count} asztali lapból! Minden jel csak egyszer: {signs}
      other: >-
        **Számold ki** egy lapod számát 2–{count} asztali lapból! Minden jel csak egyszer: {signs}
    short_same_number: Nem megy? **Keress párt** egy lapodnak az asztalon!
    short_lay_down: Pár sincs? **Tegyél le** egy lapot!
    short_star: "**1 pontot** ér minden csillagos lap:"
    short_numbers: "**1 pontot** ér minden ilyen lap:"
    short_pik: "**2 pontot** ér a PIK: kiürítetted az asztalt."
    short_leftovers: Ami az asztalon marad, azé, aki utoljára vitt el lapot.

  pi:
    title: Pí
    tagline: Rakd ki a tizedesjegyeket! Ne nálad maradjon lap!
    ages: 7 éves kortól
    about_pi: >-
      Mérd meg egy kör kerületét (körben), aztán az átmérőjét (a közepén át). A kerület mindig
      kicsit több, mint az átmérő 3-szorosa. Ennek az aránynak a neve **π** („pí”). A tizedesjegyei,
      vagyis a tizedesvessző utáni számjegyei sosem érnek véget.
    goal: >-
      A többiekkel együtt sorban kiraksz {count} tizedesjegyet, és közben igyekszel megszabadulni a
      lapjaidtól:
    digit_cards: "**{count} számkártya**"
    jokers: "**{count} dzsóker**"
    lives:
      one: Mindenki kap **{count} korongot**, ez az élete. Érme vagy gomb is jó.
      other: Mindenki kap **{count} korongot**, ezek az életei. Érme vagy gomb is jó.
    deal: Keverd meg a paklit, és ossz mindenkinek **{count} lapot**.
    reserve: Ha marad lap, tedd le képpel lefelé. Ez a **húzópakli**.
    start: >-
      Az osztó bal oldali szomszédja kezd, és a játék balra halad tovább. Az asztal az elején üres,
      és az első lap csak ez lehet: **{digit}**.
    lay: >-
      **Ha nálad van a következő tizedesjegy, le kell tenned** a sor végére. További lapokat is
      letehetsz, amíg mindegyik éppen a következő tizedesjegy.
    draw: >-
      **Ha nincs nálad, húzz egy lapot** a húzópakliból. Ezután a következő játékos jön, akkor is,
      ha az új lapod jó lenne. Nincs húzópakli? Akkor passzolj.
    example_row: Az eddigi sor
    example_run: "A sor így folytatódik: **{digits}**. Ezeket a lapokat egyszerre leteheted."
    example_one: A következő tizedesjegy **{digit}**, ezért ezt a lapot teszed le.
    example_stop: "Utána ez jön: {digit}. Ilyen lapod nincs, ezért itt megállsz."
    ring: >-
      **Nem kell fejből tudnod a tizedesjegyeket.** Minden lapon ott van az összes, és meg van
      jelölve, hová illik az a lap.
    look_up: "**Nem kell fejből tudnod a tizedesjegyeket.** Tedd őket oda, ahol mindenki látja."
    joker: "**A dzsóker értéke {digit}**, más nem lehet."
    this_joker: "**Ennek a dzsókernek az értéke {digit}**, más nem lehet."
    some_spare:
      one: Hagyj ki {count} ilyen dzsókert. Ez pótlap.
      other: Hagyj ki {count} ilyen dzsókert. Ezek pótlapok.
    spare_joker: >-
      **A dzsókerek pótlapok.** Hagyd ki őket, vagy tedd be mindegyiket egy olyan lap helyett,
      amelynek a száma {digit}.
    end_heading: Ki veszít?
    round_end: >-
      Ha elfogytak a lapjaid, megmenekültél. Amikor már csak egy játékosnál van lap, vége a
      fordulónak: ő **elveszít egy életet**, és bead egy korongot. Szedd össze az összes lapot. Most
      az osztó bal oldali szomszédja oszt.
    game_end: Az veszíti el a játékot, akinek először fogynak el az életei. Mindenki más nyer.
    easier: Mindenki nyílt lapokkal játszik, és a többiekkel együtt kimond minden tizedesjegyet.
    credits: A Pí játékot Paul Wright tette közzé (pagat.com).
    decimals: A tizedesjegyek

  # A quarter of a page in all. Keep these short.
  rulecard:
    pik_turn: Te jössz. Az első lehetséges lépést válaszd!
    pik_start: A játék balra halad.
    pik_one_step: >-
      **Számold ki** egy lapod számát két asztali lapból ({signs}). Mindhárom lap a tiéd.
    pik_steps:
      one: "**Számold ki** egy lapod számát {count} asztali lapból ({signs}). Mindkettő a tiéd."
      other: >-
        **Számold ki** egy lapod számát 2–{count} asztali lapból, mindig az eredménnyel folytatva.
        Minden jel ({signs}) csak egyszer, bármilyen sorrendben. A lapod és ezek a lapok a tieid.
    pik_not_below: 0 alá nem mehetsz.
    pik_no_remainder: Maradék nem lehet.
    pik_match: "**Keress párt:** ugyanazt a számot a kezedben és az asztalon. Mindkét lap a tiéd."
    pik_lay_down: "**Tegyél le** egy lapot képpel felfelé."
    pik_one: Az **1** lehet 11 is.
    pik_odd: "**Egy pötty:** a pakli bármely páratlan száma."
    pik_even: "**Két pötty:** a pakli bármely páros száma."
    pik_new_deal: Minden kéz üres? Ossz újabb {count} lapot fejenként, amíg tart a pakli.
    pik_leftovers: Ami az asztalon marad, azé, aki utoljára vitt el lapot.
    pik_match_end: Mindenki egy fordulót kezd. A legtöbb pont nyer.
    pi_goal: Rakd ki sorban ezeket a tizedesjegyeket, és szabadulj meg a lapjaidtól!
    pi_start: Az osztó bal oldali szomszédja kezd, a játék balra halad.
    pi_end: >-
      Ha üres a kezed, megmenekültél. Akinél utoljára marad lap, **elveszít egy életet**, és az osztó
      bal szomszédja oszt. Az veszít, akinek először fogynak el az életei.

  solve:
    take: "Kézből: {hand}; asztalról: {cards}"
    same_number: ugyanaz a szám
    stands_for: "{card} értéke itt {number}"
    one: az 1-es
    odd: az egypöttyös lap
    even: a kétpöttyös lap
    nothing: Semmit sem lehet elvinni. Tegyél le egy lapot az asztalra.
    more: Van még {count} lehetséges lépés. Az --all kapcsolóval mind látható.
    more_ways: és még {count} másik számolás

  box:
    cut: vágás
    fold: hajtás
    glue: ragasztás
    join: a másik fél alá ragasztandó

  band:
    how: >-
      Vágja szét a pántokat, hajtsa mindegyiket a lapjai köré, és ragassza a fülét a másik vége alá.

  booklet:
    how: vágja ki, rakja sorba, hajtsa félbe, tűzze össze

  tokens:
    title: Életek és tizedesjegyek
    lives: "Életek: vágd ki, és oszd szét őket a játékosok között."
    strip: "Tizedesjegyek: vágd ki és ragaszd össze a csíkokat, így követheted a sort."

  scoresheet:
    title: Pontozólap
    round: Forduló
    cards: Lapok
    piks: PIK · 2
    sum: Pont
    total: Összesen
    game: "{number}. játék"
    pik_how: Írd be a neveket az ülésrend szerint. A nyíl mutatja, ki kezdi a fordulót.
    pi_how: Minden elvesztett életért húzz át egy szívet. Az veszít, akinek egy sem marad.

  checklist:
    title: Ellenőrzőlista
    how: Pipálja ki a meglévő lapokat. Amelyiknél nincs pipa, azt kell újra kinyomtatni.

  worksheets:
    title: "{number}. feladatlap"
    level: "{number}. szint"
    answers: Megoldások
    take: Vigyél el minél többet!
    find_pik: "Keresd a PIK-et: vigyél el minden asztali lapot!"
    one_step: "**Két asztali lapból, egy művelettel** számold ki az egyik lapod számát!"
    chain: >-
      Kezdj két asztali lappal és egy művelettel! **Utána mindig az előző eredménnyel és egy újabb
      asztali lappal számolj**, bármelyik állhat elöl. A végén egy kezedben lévő szám jöjjön ki!
    once: >-
      Minden jelet és lapot csak egyszer használhatsz. Nem lehet tört, maradék vagy 0-nál kisebb
      szám.
    most_steps:
      one: Csak {count} műveletet végezz!
      other: Legfeljebb {count} műveletet végezz!
    ring: Karikázd be a felhasznált lapokat, a kezedben lévőt is!
    most_stars: >-
      Szerezz minél több **csillagos lapot**! Ha ugyanannyi a csillag, a több lap a jobb.
    most_stars_one_step: Szerezz minél több **csillagos lapot**!
    most_cards: Használj fel minél több lapot!
    one: "**Az 1-es** lehet 11 is."
    dots: >-
      **Egy pötty** bármely páratlan, **két pötty** bármely páros szám lehet ezek közül: {numbers}.
    odd: páratlan
    even: páros
    signs:
      one: Műveleti jel
      other: Műveleti jelek
    seed: "kód: {seed}"
    example: Példa
    example_stars: "Példa: így {count} csillagos lapot szerzel, többet nem lehet."
    marking_takes: >-
      Minden megoldás a legjobb lépést mutatja. Ugyanezekkel a lapokkal más számolás is helyes, ha
      szabályos.
    others: Még {count} ugyanilyen jó lépés van.
    continue: Folytasd a tizedesjegyek sorát! Töltsd ki az üres mezőket!
    look_up: >-
      Minden sor az alábbi szám egy részlete. **Keresd meg a helyét**, és látod, mi következik!
    in_order: >-
      Tedd le a lapjaidat **ebben a sorrendben**, mindegyiket csak egyszer! Állj meg az első olyan
      számjegynél, amely nincs nálad, és a többi mezőt hagyd üresen!
    row: Az eddigi sor
    lay: Tegyél le minél több lapot! Karikázd be és írd a mezőkbe őket!
    example_stop: "Példa: most ez jönne: {digit}. Ilyen lapod már nincs, ezért megállsz."
    marking_rows: A megoldások a vastag keretes mezőkben vannak.

  guide:
    title: Pedagógusoknak
    practises: Mit fejleszt?
    lesson: Az első óra (45 perc)
    easier: Könnyítés
    harder: Nehezítés
    note: Megjegyzés az 1-ről
    pik_practises: >-
      A fejszámolást a négy alapművelettel, a visszafelé gondolkodást és a számolás elmagyarázását.
      A lapok képe egyenlő csoportokra bontva mutatja a számot; a prímszámok nem bonthatók így fel.
    pik_show: >-
      **5 perc.** Adjon körbe néhány lapot. Kérdezze meg, miért áll némelyik kép egyenlő
      csoportokból, a többi miért nem, és mely lapokon van csillag.
    pik_model: >-
      **10 perc.** Írja fel a táblára az alábbi példát. Gyűjtsék össze, hányféleképpen jöhet ki a
      kézben lévő szám.
    pik_play: >-
      **20 perc.** Játék csoportokban, eleinte lépésenként egy művelettel. A játékos hangosan
      számol, a többiek ellenőrzik.
    pik_talk: >-
      **10 perc.** Számolják össze a pontokat. Mi volt a leghosszabb számolás? Mely számok jöttek ki
      a legkönnyebben?
    pik_easier: >-
      Lépésenként csak egy műveletet, vagy csak összeadást és kivonást engedjen. Játszhatnak nyílt
      lapokkal, párban, papíron számolva.
    pik_harder: >-
      Kérjen minden lépésben legalább két műveletet. Írassa le a számolást egyetlen zárójeles
      műveletsorként. Ha valaki nem vett észre egy jobb lépést, a következő játékos lecsaphat rá.
    one_note: >-
      A PIK-ben az 1 is csillagos, és pontot ér, mint a prímek, de **az 1 nem prímszám**: a
      prímeknek pontosan két osztójuk van, az 1-nek csak egy. Mondja így: „a prímszámok és az 1”.
    pik_plain_practises: >-
      A fejszámolást ({signs}), a visszafelé gondolkodást és a számolás elmagyarázását.
    pik_plain_show: >-
      **5 perc.** Adjon körbe néhány lapot. A tanulók keressenek két olyan számot, amelyekből
      kiszámolható egy harmadik lap száma.
    pik_plain_model: >-
      **10 perc.** Játsszanak néhány lépést nyílt lapokkal úgy, hogy mindenki lássa őket.
    pik_plain_play: >-
      **20 perc.** Játék csoportokban. A játékos hangosan számol, a többiek ellenőrzik.
    pik_plain_talk: >-
      **10 perc.** Számolják össze a pontokat. Mely számok jöttek ki a legkönnyebben?
    pik_plain_easier: Játszhatnak nyílt lapokkal, párban, korongokkal vagy papíron számolva.
    pik_plain_harder: >-
      Írasson le minden számolást. Ha valaki nem vett észre egy lehetőséget, a következő játékos
      lecsaphat rá.
    plain_one_note: >-
      A PIK-ben az 1 is pontot ér, mint a prímek, de **az 1 nem prímszám**: a prímeknek pontosan két
      osztójuk van, az 1-nek csak egy. Mondja így: „a prímszámok és az 1”.
    pi_plain_practises: >-
      A tizedesjegyek sorrendjének követését, a tájékozódást egy sorozatban, az emlékezetet és az
      előre tervezést.
    pi_practises: >-
      A tizedesjegyek sorrendjének követését, a tájékozódást egy hosszú sorozatban, az emlékezetet
      és az előre tervezést. Jó alkalom arra, hogy a végtelen tizedes törtekről beszélgessenek.
    pi_show: "**5 perc.** Írja fel a számot a táblára, és olvassák fel együtt a tizedesjegyeit."
    pi_model: >-
      **10 perc.** Minden csoport sorban kirakja a teljes pakliját, képpel felfelé. Mely számjegyek
      a leggyakoribbak? Hiányzik valamelyik?
    pi_play: "**20 perc.** Játék csoportokban. Aki letesz egy tizedesjegyet, ki is mondja."
    pi_talk: >-
      **10 perc.** Ki tudja fejből a legtöbb tizedesjegyet? Megérheti-e visszatartani egy lapot?
    pi_easier: >-
      Játsszanak nyílt lapokkal és egy élettel, a tizedesjegyek pedig legyenek leírva előttük.
    pi_harder: >-
      Mielőtt valaki letesz egy lapot, elfordul, és fejből elmondja az összes addigi tizedesjegyet.
    sets: Készletek visszavétele
    sets_how: >-
      Tegyen egy pipát, valahányszor egy készlet hiánytalanul visszakerül. Az üres lapok és az
      emlékeztetők nem számítanak.
    cutting: Vágás
    cutting_stack:
      one: Egyszerre **{count} ívet** vágjon, képpel felfelé.
      other: >-
        Tegyen egymásra legfeljebb **{count} ívet** képpel felfelé, az elsőt legfelülre. Igazítsa
        össze őket.
    cutting_strips: Vágja őket csíkokra (**1–{last}.** vágás).
    cutting_cards: >-
      Hagyja a csíkokat egymás mellett, és vágja el őket keresztben (**{first}–{last}.** vágás).
    cutting_sets: >-
      Egy kötegbe csak egy készlet kerüljön. Csomagolja el, mielőtt a következőbe kezd.

  calibrate:
    title: Nyomtatási próbalap
    print: >-
      Nyomtassa kétoldalasan, 100%-on („Tényleges méret”), ahogy a kártyákat is fogja. Ezt az oldalt
      nézve tartsa a fény felé, hogy a hátoldal vonalai átlátsszanak a réseken.
    flip: Melyik kör mögött látszik a pötty?
    long: hosszú él
    short: rövid él
    across: Melyik **betűnél** a legegyenesebb a vonal?
    down: Melyik **számnál** a legegyenesebb a vonal?
    checks: Három gyors ellenőrzés
    margin: >-
      Keresse meg minden szélen a legkisebb számot, amelynek látszik a vonala. Írja le a felső és az
      alsó, majd a bal és a jobb közül a nagyobbat.
    rulers: "Mérje le vonalzóval a két skálát. Helyesen: vízszintes 150 mm, függőleges 200 mm."
    save: >-
      Írja be a válaszokat a pikprint studio oldalán vagy e parancs után. A NAME helyére tetszőleges
      nyomtatónevet írjon.
    save_again: Írja be a válaszokat a pikprint studio oldalán vagy e parancs után.
    corrected: "Ehhez a nyomtatóhoz igazítva: „{printer}”. Ha minden rendben, az eredmény L és 11."
    back: Ez a hátoldal. A lapot a másik oldaláról olvassa le.

  # The sheet that shows what was made from photos.
  proof:
    title: Kártyák fényképekről
    how: >-
      Minden lap kétszer látható: ahogy a fényképen van, és ahogy nyomtatva lesz. Ellenőrizze a
      nevét, és hogy nem áll-e fejjel lefelé.
    lost: Elveszett lapok
    photos: Melyik lap hol van
    found: Előtte és utána
    all_missing: "{count} lap hiányzik. Ami hiányzik, a pikprint saját rajzával készül."
    rebuilt: "Pótolva ennek a rajzával: {card}."
    missing: Hiányzik. A pikprint saját rajzával készül.
    back: A hátlap
    one_back: "{count} hátlap alapján készült."
    doubt_cut_off: Lelóg a fényképről.
    doubt_overlapped: Egy másik lap takarja.
    doubt_unsure: A körvonala bizonytalan.
    doubt_glare: Csillog.
    doubt_blur: Életlen.
    doubt_few_pixels: Túl kicsi a felbontás.
    doubt_colour: A színe nem egyezik a nevével.

  # How to print, shown after a build.
  advice:
    scale: >-
      Mindig 100%-on („Tényleges méret”) nyomtasson, ne válassza az „Oldalhoz igazítás” lehetőséget.
    paper: "A nyomtatási ablakban ezt a papírméretet válassza: {paper}."
    every_set: >-
      A játék fájljaiban már minden készlet benne van, ezért mindegyikből egy példányt nyomtasson.
    stock_cards: A kártyákat 200–300 g/m²-es kartonra nyomtassa.
    stock_folded: >-
      A kártyákat kb. 160 g/m²-es papírra nyomtassa. Összehajtva kétszer olyan vastag lesz.
    margin: A margó felül és alul {ends} mm, kétoldalt {sides} mm.
    reprinted: "Ebben a fájlban {count} lap van: {cards}."
    rules_long: >-
      A játékszabályt ({title}) sima papírra, kétoldalasan nyomtassa, a hosszú él mentén fordítva.
    rules_short: >-
      A játékszabályt ({title}) sima papírra, kétoldalasan nyomtassa, a rövid él mentén fordítva.
    rules_one_side: A játékszabályt ({title}) sima papírra, egyoldalasan nyomtassa.
    band: A pántokat sima papírra, egyoldalasan nyomtassa.
    original_backs: >-
      Ezek a hátlapok eltérnek a pikprint 1.0 hátlapjaitól, és az eltérő hátlap elárulja a lapot. Ha
      a paklija ilyen régi, használja ezt: {option}.
    yellowed: "Hogy ezek a lapok ne üssenek el a régiektől, használja ezt: {option}."
    worksheets: >-
      A feladatlapokból minden tanulónak készítsen egy másolatot sima papírra. A megoldások Önnek
      szólnak.
    test_long: A próbalapot kétoldalasan nyomtassa, a hosszú él mentén fordítva.
    test_short: A próbalapot kétoldalasan nyomtassa, a rövid él mentén fordítva.
    test_manual: >-
      Előbb a próbalap elejét nyomtassa ki ({fronts}. oldal), majd a hátoldalát ({backs}. oldal).
    cutter: >-
      {file}: a körvonalak együttes mérete {width} × {height} mm, és az ív bal szélétől {left}
      mm-re, a tetejétől {top} mm-re kezdődnek. Állítsa be ezt a vágógép programjában, mert az
      módosíthatta.
    duplex_long: A kártyákat kétoldalasan nyomtassa, a hosszú él mentén fordítva.
    duplex_short: A kártyákat kétoldalasan nyomtassa, a rövid él mentén fordítva.
    manual: >-
      Előbb a kártyák előlapját nyomtassa ki (oldalak: {fronts}), majd a hátlapjukat (oldalak:
      {backs}).
    refeed_long: >-
      A kettő között tegye vissza az íveket a tálcába úgy, hogy a nyomtató az üres oldalra
      nyomtasson, és ugyanaz az él menjen be elsőként.
    refeed_short: >-
      A kettő között tegye vissza az íveket a tálcába úgy, hogy a nyomtató az üres oldalra
      nyomtasson, és az ellenkező él menjen be elsőként.
    refeed_order: >-
      Először próbálja ki két sima papírral. Ha a hátoldalak felcserélődnek, fordítsa meg a hátlapok
      sorrendjét.
    refeed_reversed: >-
      A hátlapok fordított sorrendben jönnek, ezért az utolsó ív menjen be elsőként.
    fronts: A kártyákat egyoldalasan nyomtassa.
    fold: >-
      A kártyákat egyoldalasan nyomtassa. Minden ívet hajtson félbe a szaggatott vonalon, ragassza
      össze, majd vágja ki a kártyákat.
    shop: >-
      Minden oldal egy kártya egyik oldala, előbb az előlap, majd a hátlap, {bleed} mm kifutóval.
    booklet_long: A füzetet sima papírra, kétoldalasan nyomtassa, a hosszú él mentén fordítva.
    booklet_short: A füzetet sima papírra, kétoldalasan nyomtassa, a rövid él mentén fordítva.
    booklet_manual:
      one: >-
        A füzetet sima papírra nyomtassa: előbb ezt az oldalt: {fronts}, majd a hátoldalára ezt:
        {backs}.
      other: >-
        A füzetet sima papírra nyomtassa: előbb ezeket az oldalakat: {fronts}, majd a hátoldalukra
        ezeket: {backs}.
    booklet_folded: >-
      A füzetet egyoldalasan nyomtassa. Vágás előtt minden ívet hajtson félbe a szaggatott vonalon,
      és ragassza össze.
    box: >-
      A dobozt ({title}) merev kartonra, egyoldalasan nyomtassa. {stack} mm magas pakli fér bele.
      Előbb vágja ki a kártyákat: ha a pakli magasabb, adja meg a magasságát itt: {option}.
    tight_ends: >-
      A kártyák csak {length} mm-re vannak a papír végeitől. Sok HP tintasugaras nyomtatónak 12,7 mm
      kell; ezeknél a margóhoz írja be: 12.7,3.
    costs: "{option}: emiatt {count} ívvel több kell."
    cost: "Ívek: {sheets}. Egyenes vágások: {cuts}, karos vágóval {stacked}."
    cost_time: >-
      A vágás és az összeállítás ívenként haladva kb. {minutes} perc, karos vágóval {stacked} perc.
    cheaper: >-
      Olcsóbb ezzel: {option}. Ívek: {sheets}. Vágások: {cuts}, karos vágóval {stacked} (kb.
      {minutes} perc).
    cutting_order:
      one: >-
        Karos vágóval vágjon {count} ívet csíkokra, majd az egymás mellé tett csíkokat keresztben.
        Minden készletet csomagoljon el, mielőtt a következőbe kezd.
      other: >-
        Karos vágónál tegyen egymásra egy készletből legfeljebb {count} ívet. Vágja őket csíkokra,
        majd az egymás mellé tett csíkokat keresztben. Minden készletet csomagoljon el, mielőtt a
        következőbe kezd.
    rulecard: A szabálykártyákat kartonra vagy sima papírra, egyoldalasan nyomtassa.
    groups: "A csoportok létszáma: {sizes}."
    sheets: "{count} ív"

  studio:
    tagline: Otthon nyomtatható matekjátékok
    page_language: Az oldal nyelve
    tasks: Mit szeretne tenni?
    print: Játék nyomtatása
    replace: Lapok pótlása
    mine: Testreszabás
    calibrate: Nyomtató beállítása
    game: Játék
    my_deck: Saját pakli
    language: A kártyák nyelve
    paper: Papír
    ink: Festék
    ink_colour: Színes
    ink_low: Takarékos
    ink_mono: Csak fekete
    theme: Stílus
    theme_garden: Kert
    theme_classic: Klasszikus
    theme_bold: Markáns
    sides: Hogyan nyomtat a nyomtatója két oldalra?
    sides_duplex_long: Magától (hosszú él)
    sides_duplex_short: Magától (rövid él)
    sides_manual_long: Én fordítom meg a papírt
    sides_manual_short: Én fordítom meg, a rövid él mentén
    sides_fold: Sehogy. Hajtogatok és ragasztok
    sides_fronts: Csak az előlapok kellenek
    sides_shop: Nyomdára bízom
    pupils: Hány játékos vagy tanuló lesz?
    pupils_help: Egy készlethez hagyja üresen.
    sets: Hány készlet kell?
    more: További beállítások
    size: Kártyaméret
    size_help: Írja be egy régi lap szélességét és magasságát, például 57x89, vagy hagyja üresen.
    margin: Nem nyomtatható margó (mm)
    bleed: Kifutó (mm)
    gap: Kártyák közötti rés (mm)
    reverse_backs: Hátlapok fordított sorrendben
    printer: Mentett nyomtató
    none: Nincs
    set: Szám a hátlapokon, ha van
    parts: Mit nyomtat?
    part_cards: Kártyák
    part_rulebook: Szabályok
    part_box: Doboz
    part_booklet: Füzet
    part_scoresheet: Pontozólap
    part_checklist: Ellenőrzőlista
    part_tokens: Korongok
    part_rulecard: Szabálykártyák
    part_guide: Tanári útmutató
    part_worksheets: Feladatlapok
    part_answers: Megoldások
    part_reprint: Pótolt lapok
    level: Szint
    count: Különböző feladatlapok száma
    other_puzzles: Más feladatok
    preview: Előnézet
    previous: Előző ív
    next: Következő ív
    turn_over: Megfordítás
    download: PDF letöltése
    download_all: Összes letöltése (zip)
    total: "Összesen: {sheets}"
    how_to_print: Így nyomtassa ki
    pick: Kattintson a hiányzó vagy szakadt lapokra.
    picked: "Kiválasztva: {number}"
    pick_none: Válasszon egy lapot, és megjelenik az íve.
    clear: Kijelölés törlése
    title: Cím
    colours: Színek és minták
    colour_of: "Szín ehhez: {name}"
    motif_of: "Minta ehhez: {name}"
    motif_heart: Szív
    motif_sun: Nap
    motif_leaf: Levél
    motif_drop: Csepp
    motif_flower: Virág
    motif_moon: Hold
    motif_diamond: Káró
    motif_club: Treff
    motif_spade: Pikk
    motif_fish: Hal
    motif_apple: Alma
    motif_bolt: Villám
    motif_picture: Saját kép
    back: Hátlap
    back_colour: A hátlap színe
    pictures: Képek
    pictures_help: >-
      Húzzon egy képet egy kártyára vagy a hátlapra, vagy kattintson rá, és válasszon fájlt. Ha
      egyszerre többet húz ide, mindegyik az azonos nevű kártyára kerül.
    picture_for: "Kép választása ehhez: {name}"
    remove_picture: "Kép eltávolítása innen: {name}"
    whole_card: Az új képek az egész kártyát kitöltik
    save_deck: Pakli letöltése
    open_deck: Pakli megnyitása
    upload_limit: Paklifájl vagy a képeit is tartalmazó zip, legfeljebb {size} MB.
    start_again: Újrakezdés
    confirm_reset: Elveti a pakli módosításait?
    problem: Ezen változtatni kell.
    offline: A stúdió leállt. Indítsa újra, majd frissítse ezt az oldalt.
    test_step: Nyomtassa ki a próbalapot
    test_help: Kétoldalasan, 100%-on nyomtassa, arra a kartonra, amelyet használni fog.
    test_download: Próbalap letöltése
    read_step: Tartsa a fény felé
    margin_ends: Felső és alsó szél, a nagyobb szám
    margin_sides: Bal és jobb szél, a nagyobb szám
    ruler_across: A 150 mm-es skála mért hossza
    ruler_down: A 200 mm-es skála mért hossza
    save_step: Mentse el a nyomtatót
    printer_name: A nyomtató neve
    save_printer: Mentés
    saved: "Elmentve. A kártyák mostantól ehhez a nyomtatóhoz igazodnak: „{printer}”."
    close: Bezárás
    working: Folyamatban
    enlarge: Nagyítás
    parts_none: Jelölje be, mit szeretne nyomtatni.
    decks_own: A pakli beállítása szerint
    first_set: Az első készlet száma
    stack: A pakli magassága (mm)
    no_marks: Vágójelek nélkül (perforált kartonhoz)
    no_extras: Emlékeztetők és üres pótlapok nélkül
    original_backs: Az 1.0-s változat hátlapjai, a régebbi lapokhoz
    size_poker: Póker
    size_poker-us: Amerikai póker
    size_bridge: Bridzs
    size_mini: Mini
    size_tarot: Tarot
    size_jumbo: Óriás
    size_class: Kicsi, osztálynak
    size_landscape: Fekvő
    size_index: Kartotéklap
    size_a7: A7
    part_band: Papírpánt
    printer_in_use: "Ehhez a nyomtatóhoz igazítva: „{printer}”."
    printer_none: Nincs mentett nyomtató kiválasztva, ezért a hátlapok igazítás nélkül készülnek.
    new_printer: Másik nyomtató beállítása
    check_printer: Ellenőrzés vagy igazítás
    test_by_hand: >-
      Nyomtassa ki az 1. oldalt, tegye vissza az ívet úgy, ahogy a kártyáknál fogja, majd nyomtassa
      ki a 2. oldalt.
    confirm_printer: Már van „{printer}” nevű nyomtató. Lecseréli?
    confirm_forget: "Eltávolítja ezt a nyomtatót: „{printer}”?"
    remove: Eltávolítás
    many_pictures: Több kép választása
    turn_picture: "Kép elforgatása ezen: {name}"
    unmatched: >-
      Ezeknek a fájloknak a neve egyik kártyáéval sem egyezik: {names}. Nevezze el őket a
      kártyájukról (például „{example}”), vagy húzza őket a kártyára.
    too_large: "„{name}”: nagyobb a megengedett {size} MB-nál."
    deck_full: >-
      Ezzel a pakli túllépné a megengedett {size} MB-ot: „{name}”. Használjon kisebb képeket.
    font: Saját betűtípus
    box_text: Felirat a dobozon
    box_image: Kép a dobozon
    credits: Ki készítette a képeket?
    face_bleed: Kifutó a képeimen (mm)
    undo: Visszavonás
    confirm_undo: Visszavonja ezt és az azóta végzett módosításokat?
    did_file: Hozzáadva.
    did_remove: Eltávolítva.
    did_reset: Újrakezdve.
    did_rows: Kártyák hozzáadva.
    kept: Munkáim
    kept_help: >-
      A böngésző ezen az eszközön őrzi a paklijait, képeit és beállításait. A webhelyadatok
      törlésével ezek is törlődnek, ezért töltse le, ami fontos.
    kept_files: "Fájlok: {number} ({size} MB)"
    kept_nothing: Még nem módosított és nem készített paklit.
    take_out: Letöltés
    delete: Törlés
    delete_all: Minden munkám és beállításom törlése
    confirm_delete: "Törli ezt: „{name}”? A törlés nem vonható vissza."
    storage_full: >-
      Ebben a böngészőben nincs hely a munkájának, vagy a böngésző nem őrzi meg. Töltse le a paklit,
      mielőtt bezárja az oldalt.
    storage_no_files: >-
      A böngésző nem tudta megőrizni a képeit. Töltse le a paklit, mielőtt bezárja az oldalt.
    storage_no_printers: >-
      Ez a böngésző nem tudja megőrizni a nyomtatóit. Mielőtt bezárja az oldalt, mentse őket fájlba
      a „Munkáim” részben.
    web_private: A szövegei és a fényképei sosem hagyják el ezt az eszközt.
    web_loading: "Betöltés: {done} / {size} MB"
    web_starting: Indítás folyamatban. Közben már választhat.
    web_load: >-
      A pikprint egy részét nem sikerült betölteni. Ellenőrizze az internetkapcsolatot, és próbálja
      újra, vagy frissítse az oldalt. A munkája megmarad.
    web_crash: >-
      A pikprint leállt, talán mert elfogyott a memória. Próbálja újra; ha sok képe van, használjon
      kevesebbet vagy kisebbeket. A munkája megmarad.
    web_stuck: >-
      A pikprint nem indult el. Ellenőrizze az internetkapcsolatot, és frissítse az oldalt. 2023-as
      vagy újabb böngésző kell hozzá, bekapcsolt JavaScripttel.
    web_try_again: Újrapróbálás
    web_no_pictures: Ezen a webhelyen nem használhatók képek és fényképek. Minden más működik.
    web_no_photos: Ezen a webhelyen nem készíthetők kártyák fényképekről. Minden más működik.
    web_keep: Minden letöltése internet nélküli használathoz ({size} MB)
    web_kept: Minden megvan ezen az eszközön, és internet nélkül is működik.
    web_no_room: Ebben a böngészőben nincs elég hely mindennek.
    web_install: Telepítés alkalmazásként
    web_licences: Licencek
    web_printers_out: Nyomtatók mentése fájlba
    web_printers_in: Nyomtatók betöltése fájlból
    web_printers: "Mentett nyomtatók: {printers}"
    storage_newer: >-
      Az itteni munkáját a pikprint egy újabb változata mentette, ezért érintetlen marad. Amit most
      csinál, az nem lesz elmentve.
    cards: Saját kártyák
    cards_none: >-
      Írjon be egy kártyát, illesszen be egy listát, vagy húzzon ide fájlokat, és itt megjelenik az
      eredmény.
    list: Illesszen be egy listát, soronként egy kártyával
    list_example: "kutya - dog\nmacska - cat"
    use_list: Lista használata
    choose_files: Fájlok választása
    new_cards: Új pakli
    drop_help: Vagy húzzon ide táblázatot vagy képeket. Minden kép az azonos nevű kártyára kerül.
    finished_cards: A képeim kész kártyák
    row: "{number}. sor"
    remove_row: "{number}. sor törlése"
    more_columns: További oszlopok
    rows_where: "{first}–{last} (összesen {total})"
    rows_previous: Előző sorok
    rows_next: Következő sorok
    waiting: "Ezek a kártyák kép nélkül készülnek, amíg ide nem húzza a fájlokat: {names}"
    columns: Melyik oszlop hová kerüljön?
    sheet: Munkalap
    header: Az első sor fejléc
    rows_found: "Sorok: {number}"
    use_columns: Kártyák elkészítése
    columns_no_front: Válasszon oszlopot az előlaphoz.
    column_none: Kimarad
    column_title: Előlap
    column_back: Hátlap
    column_text: Kis szöveg az előlapon
    column_back_text: Kis szöveg a hátlapon
    column_number: Nagy szám
    column_image: Kép
    column_back_image: Kép a hátlapon
    column_face: Kész kártya
    column_colour: Szín
    column_count: Példányszám
    template: Sablon
    template_none: Keretes
    template_plain: Egyszerű
    template_banner: Címsávos
    template_photo: Fénykép
    template_notes: Jegyzet
    template_own: Saját
    hide_answers: Halvány minta, hogy a válaszok ne látsszanak át
    markup: Képletek és félkövér betűk formázása
    markup_help: "Ezeket írhatja be:"
    scan: Kártyák fényképekről
    poster: "{deck}, plakát stílusban"
    language_font: Ha a nyelvi fájl betűtípust is megad, azt a fájlt is válassza ki itt.
    show_problem: Mutassa, mit kell módosítani
    size_typed: Vagy szélesség és magasság (mm)
    language_file: Saját nyelvi fájl
    cost_now: A mostani beállítás
    cost_sheets: Ívek
    cost_cuts: Vágások
    cost_minutes: Percek
    cost_help: >-
      Zárójelben a karos vágóval számolt érték áll. Kattintson egy olcsóbb lehetőségre, ha azt
      választja.
    did_move: Áthelyezve.
    scan_twice: >-
      Túl sok lapnak ez a neve. Ellenőrizze a nevet és a színeket, vagy távolítsa el azt a lapot,
      amely két fényképen is szerepel.
    year: Korosztály
    year_adding: Csak összeadás
    year_subtracting: Összeadás és kivonás
    year_multiplying: Szorzótáblával
    year_everything: Mind a négy alapművelet
    year_ages: "{level} ({ages} év)"
    numbers: Számok a kártyákon
    class_kit: Takarékos osztálycsomag
    class_kit_help: Kis kártyák, papírpánt és rövid szabálykártya minden készlethez.
    yellowed: A régi lapok megsárgult színeivel
    scan_step_photos: Fényképek
    scan_step_outlines: Körvonalak
    scan_step_names: Nevek
    scan_step_result: Nyomtatás
    scan_intro: Újítsa fel elkopott pakliját az eredeti képeivel, az elveszett lapokkal együtt.
    scan_lay: >-
      Tegyen ki kb. 12 lapot egy más színű, minta nélküli asztalra, egymástól ujjnyi távolságra.
    scan_light: Nappali fényben, vaku nélkül fényképezzen, és ne vessen árnyékot a lapokra.
    scan_take: Tartsa a telefont pontosan a lapok fölé úgy, hogy körben az asztal is látsszon.
    scan_backs: >-
      Folytassa, amíg minden lap meg nem lesz. Végül készítsen egy képet néhány hátlapról.
    scan_game: Melyik játék ez?
    scan_other: Más játék
    scan_size_help: >-
      Mérjen meg egy régi lapot mm-ben, például 57x89. Szkennelt képeknél nem kell méret.
    scan_drop: Húzza ide a fényképeket, vagy
    scan_choose: Válasszon fényképeket
    scan_camera: Fénykép készítése
    scan_found: "Lapok: {number}"
    scan_none_found: >-
      A képen nem található lap. Fényképezze újra minta nélküli asztalon, vagy rajzolja meg a
      körvonalakat a következő lépésben.
    scan_are_backs: Ezek hátlapok
    scan_outlines_help: >-
      Minden lapnak legyen körvonala, a vastag vonallal a tetején. Egy lap kiválasztásához
      kattintson a számára. Ezután húzza el a sarkát, vagy lépjen rá a Tab billentyűvel, és
      használja a nyilakat.
    scan_photo: "{number}. fénykép (összesen {total})"
    scan_card: "{number}. lap"
    scan_corner: "{number}. lap, {corner}. sarok"
    scan_add: Lap hozzáadása
    scan_turn: Forgatás
    scan_retake: Ha a végén nem jó, készítse el újra azt a fényképet.
    scan_names_help: >-
      Az azonos rajzú lapok egy sorban vannak. Soronként adja meg, melyik lapról van szó, és
      ellenőrizze a színeket.
    scan_names_other: Ellenőrizze, hogy minden lap a helyes irányban áll-e.
    scan_which: Melyik lap ez?
    scan_apart: Nem ide tartozik
    scan_unnamed: Adja meg, melyik lap van a megjelölt sorokban.
    scan_clean: Lapok megtisztítása
    scan_wait: Ez körülbelül fél percig tart.
    scan_result_help: >-
      Minden lap kétszer látható: amilyen volt, és amilyen nyomtatva lesz. Méretük: {size}.
    scan_print_all: A teljes pakli nyomtatása
    scan_print_lost: Csak az elveszett lapok nyomtatása
    scan_proof: Ellenőrző ív letöltése
    scan_before: Előtte
    scan_after: Utána
    go_on: Tovább
    go_back: Vissza
