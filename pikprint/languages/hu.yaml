# Model-translated from en.yaml.
# Articles (a/az) and endings depend on how a number is spoken, so none touches a placeholder.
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
    any_odd: ezek bármelyike
    any_even: ezek bármelyike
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
    fold: hajtsa be a szaggatott vonalon, ragassza, vágja ki
    bar: 50 mm

  rulebook:
    title: Játékszabály
    contents: Mi van a dobozban?
    setup: Előkészületek
    take_out: Vegyétek ki az emlékeztetőket és az üres lapokat, ha vannak.
    turn: Te következel
    example: Egy példa
    special: Különleges lapok
    easier: Könnyebb játék
    credits: E kiadás képei és szövege a pikprintből származnak.
    spares: "{count} pótlap: nem kerül játékba."

  pik:
    title: PIK
    tagline: Adj össze, vonj ki, szorozz, ossz! Ürítsd ki az asztalt!
    ages: 8–12 év
    goal: >-
      Számolj az asztal lapjaival úgy, hogy egy kezedben lévő szám jöjjön ki.
      A felhasznált lapok a tieid lesznek, és a csillagosak pontot érnek.
    number_cards: "**{count} számkártya:** {numbers}."
    copies:
      one: Minden számból egy van.
      other: Minden szám {count} színben szerepel. A szín a játékban nem számít.
    dot_cards: "**{count} pöttyös lap**, szám nélkül."
    deal: Keverjetek, és osszatok mindenkinek **{count} lapot**. Ne mutasd meg őket!
    lay_out: Tegyetek az asztalra **{count} lapot** képpel felfelé.
    start: >-
      A többit tegyétek félre, képpel lefelé. Döntsétek el, ki kezd, aztán mindig a bal oldali
      szomszéd következik.
    turn_intro: >-
      Egy lapot játszol ki a kezedből. Próbáld sorban ezeket a lépéseket, de csak **egyet** tegyél
      meg.
    calculate: >-
      **Számolj!** Tégy két asztali lap közé egy műveleti jelet ({signs}). Az eredménnyel tovább
      számolhatsz, mindig egy újabb asztali lappal. Ha a végén egy kezedben lévő szám jön ki, tedd
      azt a lapot és a felhasznált asztali lapokat a saját kupacodba.
    same_number: >-
      **Keress párt!** Ha nem találsz számolást, vigyél el egy asztali lapot egy ugyanolyan
      számú lapoddal. Mindkettő a kupacodba kerül.
    lay_down: "**Tegyél le egy lapot** képpel felfelé az asztalra, ha párt sem találsz."
    once: >-
      Egy lépésben minden jelet és minden lapot csak egyszer használhatsz. A sorrend szabad:
      kivonhatod a lapot az eredményből, vagy az eredményt a lapból. Nem lehet tört, maradék vagy
      0-nál kisebb szám, és 0-val nem oszthatsz.
    pik_heading: PIK!
    pik: >-
      Ha az utolsó lapot is elviszed az asztalról, kiáltsd: **„PIK!”** Fordíts keresztbe egy lapot
      a kupacodban, hogy el ne felejtsd. A következő játékosnak le kell tennie egy lapot.
    example_steps: "Így számolsz:"
    example_take: "A kupacodba kerül a lapod ({hand}), az asztalról pedig ezek: {cards}."
    example_stays: A fel nem használt lapok a helyükön maradnak.
    example_passing: "Ez a lap az asztalon marad: {number}. A száma csak részeredmény volt."
    example_points: Minden csillagos lap egy pont, így **{count} pontot** nyersz.
    one: "**Az 1-es lehet 11 is.** Minden alkalommal te döntöd el."
    odd: "**Az egypöttyös lap** a játék bármelyik páratlan száma lehet: {numbers}."
    even: "**A kétpöttyös lap** a játék bármelyik páros száma lehet: {numbers}."
    special_where: Ezek a lapok a kezedben és az asztalon is így működnek.
    never_eleven: Pöttyös lap sosem lehet 11.
    end_heading: Elfogytak a lapjaitok?
    new_deal: >-
      Ha már senkinek sincs lap a kezében, osszatok mindenkinek **újabb {count} lapot**, de az
      asztalra ne tegyetek. Folytassátok, amíg minden lapot ki nem játszottatok.
    short_deal: Ha az utolsó osztásra kevés lap marad, osszatok egyesével, amíg el nem fogy.
    leftovers: >-
      Ekkor vége a fordulónak. Az asztalon maradt lapokat az kapja, aki utoljára vitt el lapot. Ez
      nem számít PIK-nek.
    scoring_heading: Pontozás
    score_stars: "A kupacodban minden csillagos lap **1 pontot** ér: {numbers}."
    score_total: A pakliban {count} csillagos lap van.
    score_primes: A csillagos számok a prímszámok. Egy prímszám csak 1-gyel és önmagával osztható.
    score_primes_and_one: >-
      A csillagos számok a prímszámok és az 1. Egy prímszám csak 1-gyel és önmagával osztható.
      A matematikában az 1 nem prímszám, de itt az is pontot ér.
    score_pik: Minden PIK **2 pontot** ér.
    match: >-
      Írjátok fel a pontokat, és keverjétek össze az összes lapot. Az új fordulót az előző kezdő
      bal oldali szomszédja kezdi. Annyi fordulót játsszatok, ahányan vagytok. **Az nyer,
      akinek összesen a legtöbb pontja van.** Döntetlennél több győztes van.
    easier: >-
      Egy lépésben csak egy jelet használjatok, így minden számoláshoz csak két asztali lap kell.
      Tíz év alatt így érdemes játszani.
    credits: A PIK-et Alexandru Russin találta ki. Az eredeti játék képeit Stela Crețu rajzolta.
    # The two reminder cards. Keep these very short.
    short_calculate: "**Számold ki** egy lapod számát az asztal lapjaiból! Minden jel csak egyszer."
    short_same_number: "Nem megy? **Keress párt** egy lapodnak az asztalon!"
    short_lay_down: "Pár sincs? **Tegyél le** egy lapot!"
    short_star: "**1 pont** minden csillagos lap:"
    short_pik: "**2 pont** minden PIK: kiürítetted az asztalt."
    short_leftovers: A megmaradt lapokat az kapja, aki utoljára vitt el.

  pi:
    title: Pí
    tagline: Rakjátok ki a tizedesjegyeket! Ne nálad maradjon lap!
    ages: 7 éves kortól
    about_pi: >-
      Mérd meg, milyen hosszú az út egy kör mentén, és milyen a közepén át. Körben mindig kicsit
      több mint 3-szor akkora. Ennek a számnak a neve **π** („pí”). A tizedesjegyei, vagyis a vessző
      utáni számjegyei sosem érnek véget.
    goal: >-
      Együtt raktok ki sorban {count} tizedesjegyet, és közben mindenki igyekszik megszabadulni
      a lapjaitól:
    digit_cards: "**{count} számkártya**"
    jokers: "**{count} dzsóker**"
    lives:
      one: Mindenki kap **{count} korongot**, ez az élete. Érme vagy gomb is jó.
      other: Mindenki kap **{count} korongot**, ezek az életei. Érme vagy gomb is jó.
    deal: Keverjetek, és osszatok mindenkinek **{count} lapot**.
    reserve: Ha marad lap, tegyétek le képpel lefelé. Ez a **húzópakli**.
    start: >-
      Az osztó bal oldali szomszédja kezd, és balra haladtok tovább. Az asztal az elején üres, és
      az első lap csak ez lehet: **{digit}**.
    lay: >-
      **Ha nálad van a következő tizedesjegy, le kell tenned** a sor végére. További lapokat is
      letehetsz, amíg mindegyik éppen a következő tizedesjegy.
    draw: >-
      **Ha nincs nálad, húzz egy lapot** a húzópakliból. Ezután a következő játékos jön, akkor is,
      ha az új lapod jó lenne. Nincs húzópakli? Akkor passzolj.
    example_row: Az eddigi sor
    example_run: "A sor így folytatódik: **{digits}**. Ezeket a lapokat egyszerre leteheted."
    example_stop: "Utána ez jön: {digit}. Ilyen lapod nincs, ezért itt megállsz."
    ring: >-
      **Nem kell fejből tudnod a tizedesjegyeket.** Minden lapon ott van az összes, és meg van
      jelölve, hová illik az a lap.
    joker: "**A dzsóker értéke {digit}**, más nem lehet."
    spare_joker: >-
      **A dzsókerek pótlapok.** Hagyjátok ki őket, vagy tegyétek be mindegyiket egy olyan lap
      helyett, amelynek a száma {digit}.
    end_heading: Ki veszít?
    round_end: >-
      Ha elfogytak a lapjaid, megmenekültél. Amikor már csak egy játékosnál van lap, álljatok meg:
      ő **elveszít egy életet**, és bead egy korongot. Szedjétek össze az összes lapot. Most az
      osztó bal oldali szomszédja oszt.
    game_end: Az veszíti el a játékot, akinek először fogynak el az életei. Mindenki más nyer.
    easier: Játsszatok nyílt lapokkal, és mondjatok ki együtt minden tizedesjegyet.
    credits: A Pí játékot Paul Wright küldte be a pagat.com oldalra.
    decimals: A tizedesjegyek

  solve:
    take: "Kézből: {hand}; asztalról: {cards}"
    same_number: ugyanaz a szám
    stands_for: "{card} értéke itt {number}"
    one: az 1-es
    odd: az egypöttyös lap
    even: a kétpöttyös lap
    nothing: Semmit sem lehet elvinni. Tegyél le egy lapot az asztalra.
    more: "Van még {count} lehetséges lépés. Az --all kapcsolóval mindet láthatod."
    more_ways: és még {count} másik számolás

  box:
    cut: vágás
    fold: hajtás
    glue: ragasztás
    join: a másik fél alá ragasztandó

  booklet:
    how: vágja ki, rakja sorba, hajtsa félbe, tűzze össze

  tokens:
    title: Életek és tizedesjegyek
    lives: "Életek: vágjátok ki, és osszátok szét őket egymás között."
    strip: "Tizedesjegyek: vágjátok ki és ragasszátok össze a csíkokat, így követhetitek a sort."

  scoresheet:
    title: Pontozólap
    round: Forduló
    stars: Csillag
    piks: PIK · 2
    sum: Pont
    total: Összesen
    game: "{number}. játék"
    pik_how: Írjátok be a neveket az ülésrend szerint. A nyíl mutatja, ki kezdi a fordulót.
    pi_how: Minden elvesztett életért húzzatok át egy szívet. Az veszít, akinek egy sem marad.

  checklist:
    title: Ellenőrzőlista
    how: Pipáld ki a meglévő lapokat. Amelyiknél nincs pipa, azt kell újra kinyomtatni.

  worksheets:
    title: "{number}. feladatlap"
    level: "{number}. szint"
    answers: Megoldások
    take: Vigyél el minél többet!
    find_pik: "Keresd a PIK-et: vigyél el minden lapot!"
    pik_how: >-
      Számold ki egy lapod számát az asztal lapjaiból! Minden jelet ({signs}) és lapot csak
      egyszer használhatsz. Szerezz minél több csillagos lapot; a kijátszott lap is számít. Ha
      ugyanannyi a csillag, a több lap a jobb.
    level_1: Itt egy jel is elég.
    level_2: Két vagy három jel kell.
    level_3: Akár négy jel is kellhet. Figyelj a különleges lapokra!
    only_best: Nincs más ilyen jó lépés.
    others: Még {count} ugyanilyen jó lépés van.
    continue: Folytasd a tizedesjegyeket! Töltsd ki az üres mezőket!
    run: >-
      Írd le sorban, mely lapokat teheted le! Tegyél le minél többet! A tizedesjegyeket megnézheted
      egy igazi kártyán.

  guide:
    title: Pedagógusoknak
    practises: Mit fejleszt?
    lesson: Az első óra (45 perc)
    easier: Könnyítés
    harder: Nehezítés
    note: Megjegyzés az 1-ről
    pik_practises: >-
      A fejszámolást a négy alapművelettel, a visszafelé gondolkodást és a számolás
      elmagyarázását. A lapok képe egyenlő csoportokra bontva mutatja a számot; a prímszámok nem
      bonthatók így fel.
    pik_show: >-
      **5 perc.** Adjon körbe néhány lapot. Kérdezze meg, miért áll némelyik kép egyenlő
      csoportokból, a többi miért nem, és mely lapokon van csillag.
    pik_model: >-
      **10 perc.** Írja fel a táblára az alábbi példát. Gyűjtsék össze, hányféleképpen jöhet ki
      a kézben lévő szám.
    pik_play: >-
      **20 perc.** Játék csoportokban, eleinte lépésenként egy művelettel. A játékos hangosan
      számol, a többiek ellenőrzik.
    pik_talk: >-
      **10 perc.** Számolják össze a pontokat. Mi volt a leghosszabb számolás? Mely számok jöttek
      ki a legkönnyebben?
    pik_easier: >-
      Lépésenként csak egy műveletet, vagy csak összeadást és kivonást engedjen. Játszhatnak nyílt
      lapokkal, párban, papíron számolva.
    pik_harder: >-
      Kérjen minden lépésben legalább két műveletet. Írassa le a számolást egyetlen zárójeles
      műveletsorként. Ha valaki nem vett észre egy jobb lépést, a következő játékos lecsaphat rá.
    one_note: >-
      A PIK-ben az 1 is csillagos, és pontot ér, mint a prímek, de **az 1 nem prímszám**: a
      prímeknek pontosan két osztójuk van, az 1-nek csak egy. Mondja így: „a prímszámok és az 1”.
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
    pi_easier: Játsszanak nyílt lapokkal és egy élettel, a tizedesjegyek csíkja pedig legyen előttük.
    pi_harder: >-
      Tegyék el a csíkot. Mielőtt valaki letesz egy lapot, fejből elmondja az összes addigi
      tizedesjegyet.

  calibrate:
    title: Nyomtatási próbalap
    print: >-
      Nyomtassa egy papír két oldalára, 100%-on („Tényleges méret”), ahogy a kártyákat is fogja.
      Tartsa a fény felé úgy, hogy ez az oldal nézzen Ön felé.
    flip: Melyik kör mögött látszik a pötty?
    long: hosszú él
    short: rövid él
    across: >-
      A réseken átlátszanak a hátoldal vonalai. Melyik **betűnél** illeszkednek a legjobban?
    down: Melyik **számnál** illeszkednek a legjobban a bal vagy a jobb oldalon?
    margin: >-
      Keresse meg minden szélen a legkisebb számot, amelynek látszik a vonala. Írja le a felső és
      az alsó, majd a bal és a jobb közül a nagyobbat.
    rulers: >-
      Mérje le a két skálát mm-ben (helyesen: vízszintes 150, függőleges 200).
    save: >-
      Írja be a válaszokat a pikprint studio oldalán vagy e parancs után. A NAME a nyomtató
      tetszőleges neve.
    corrected: "Ehhez a nyomtatóhoz igazítva: „{printer}”. Ha minden rendben, az eredmény L és 11."
    back: Ez a hátoldal. A lapot a másik oldaláról olvassa le.

  # How to print, shown after a build.
  advice:
    scale: Mindig 100%-on („Tényleges méret”) nyomtasson, ne válassza az „Oldalhoz igazítás” lehetőséget.
    paper: "A nyomtatási ablakban ezt a papírméretet válassza: {paper}."
    one_copy: A fájlokban már minden készlet benne van, ezért csak egy példányt nyomtasson.
    stock: A kártyákhoz és a dobozhoz 200–300 g/m²-es kartont használjon, a többihez sima papírt.
    duplex_long: A kártyákat kétoldalasan nyomtassa, a hosszú él mentén fordítva.
    duplex_short: A kártyákat kétoldalasan nyomtassa, a rövid él mentén fordítva.
    manual: "Előbb a kártyák előlapját nyomtassa ki (oldalak: {fronts}), majd a hátlapjukat (oldalak: {backs})."
    refeed_long: >-
      A kettő között tegye vissza az íveket a tálcába úgy, hogy a nyomtató az üres oldalra
      nyomtasson, és ugyanaz az él menjen be elsőként.
    refeed_short: >-
      A kettő között tegye vissza az íveket a tálcába úgy, hogy a nyomtató az üres oldalra
      nyomtasson, és az ellenkező él menjen be elsőként.
    refeed_order: >-
      Először próbálja ki két sima papírral. Ha a hátoldalak felcserélődnek, fordítsa meg a
      hátlapok sorrendjét.
    fronts: A kártyákat egyoldalasan nyomtassa.
    fold: >-
      A kártyákat egyoldalasan nyomtassa. Minden ívet hajtson félbe a szaggatott vonalon, ragassza
      össze, majd vágja ki a kártyákat.
    shop: Minden oldal egy kártya egyik oldala, előbb az előlap, majd a hátlap, {bleed} mm kifutóval.
    booklet: A füzetet sima papírra nyomtassa, ugyanúgy, mint a kártyákat.
    booklet_folded: >-
      A füzetet egyoldalasan nyomtassa. Vágás előtt minden ívet hajtson félbe a szaggatott vonalon,
      és ragassza össze.
    one_sided: A dobozt egyoldalasan nyomtassa.
    tight_ends: >-
      A kártyák csak {length} mm-re vannak a papír végeitől. Sok HP tintasugaras nyomtatónak
      12,7 mm kell; ezeknél a margóhoz írja be: 12.7,3.
    costs: "{option}: emiatt {count} ívvel több kell."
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
    size_help: "Mérjen meg egy régi lapot, és írja be így: 57x89. Üresen is hagyhatja."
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
    clear: Törlés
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
    pictures_help: Húzzon egy képet egy kártyára vagy a hátlapra, vagy kattintson rá, és válasszon fájlt.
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
