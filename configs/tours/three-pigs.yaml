format: 1
title: A tour of Three Pigs
source: three-pigs
scenarios:
  - title: 25 lines
    note: Each line pays once, from the left.
    round: 51
    query: wins == 3 and tumbles == 1 and not freeSpinTrigger
  - title: The first pig turns wild
    note: After two tumbles every straw pig is wild.
    round: 3
    query: symbolTurnsWild and tumbles == 3 and not freeSpinTrigger
  - title: All three pigs turn wild
    note: The second follows after four tumbles, and the third after six.
    round: 170
    query: tumbles == 6 and not freeSpinTrigger
  - title: Free spins
    note: Three wolves give ten free spins.
    round: 619
    query: freeSpinTrigger
  - title: The moon trail
    note: Moons fill the trail, and each house gives a reward.
    round: 368
    query: trailReward
  - title: The second house doubles wins
    note: Six moons give two more spins and ×2.
    round: 853
    query: bonusMultiplier
  - title: The max win
    note: At the cap the round ends at once and pays exactly that.
    round: 473273
    query: capped
languages:  # model-translated
  de:
    titles:
      "25 lines": "25 Linien"
      Each line pays once, from the left.: Jede Linie zahlt einmal, von links.
      The first pig turns wild: Das erste Schwein wird zum Joker
      After two tumbles every straw pig is wild.: Nach zwei Kaskaden ist jedes Strohschwein ein Joker.
      All three pigs turn wild: Alle drei Schweine werden zu Jokern
      The second follows after four tumbles, and the third after six.: Das zweite folgt nach vier Kaskaden, das dritte nach sechs.
      Free spins: Freispiele
      Three wolves give ten free spins.: Drei Wölfe geben zehn Freispiele.
      The moon trail: Der Mondpfad
      Moons fill the trail, and each house gives a reward.: Monde füllen den Pfad, und jedes Haus gibt eine Belohnung.
      The second house doubles wins: Das zweite Haus verdoppelt Gewinne
      Six moons give two more spins and ×2.: Sechs Monde geben zwei weitere Freispiele und ×2.
      The max win: Der Höchstgewinn
      At the cap the round ends at once and pays exactly that.: Am Limit endet die Runde sofort und zahlt genau diesen Betrag.
  es:
    titles:
      "25 lines": "25 líneas"
      Each line pays once, from the left.: Cada línea paga una vez, desde la izquierda.
      The first pig turns wild: El primer cerdito se vuelve comodín
      After two tumbles every straw pig is wild.: Tras dos cascadas, cada cerdito de paja es comodín.
      All three pigs turn wild: Los tres cerditos se vuelven comodines
      The second follows after four tumbles, and the third after six.: El segundo lo hace tras cuatro cascadas y el tercero tras seis.
      Free spins: Giros gratis
      Three wolves give ten free spins.: Tres lobos dan diez giros gratis.
      The moon trail: El sendero de la luna
      Moons fill the trail, and each house gives a reward.: Las lunas llenan el sendero, y cada casa da una recompensa.
      The second house doubles wins: La segunda casa duplica los premios
      Six moons give two more spins and ×2.: Seis lunas dan dos giros más y ×2.
      The max win: El premio máximo
      At the cap the round ends at once and pays exactly that.: En el límite, la ronda termina de inmediato y paga exactamente eso.
  ru:
    titles:
      "25 lines": "25 линий"
      Each line pays once, from the left.: Каждая линия оплачивается один раз, слева.
      The first pig turns wild: Первый поросёнок становится вайлдом
      After two tumbles every straw pig is wild.: После двух каскадов каждый поросёнок-косарь — вайлд.
      All three pigs turn wild: Все три поросёнка становятся вайлдами
      The second follows after four tumbles, and the third after six.: Второй — после четырёх каскадов, третий — после шести.
      Free spins: Фриспины
      Three wolves give ten free spins.: Три волка дают десять фриспинов.
      The moon trail: Лунная тропа
      Moons fill the trail, and each house gives a reward.: Луны заполняют тропу, и каждый домик даёт награду.
      The second house doubles wins: Второй домик удваивает выигрыши
      Six moons give two more spins and ×2.: Шесть лун дают ещё два спина и ×2.
      The max win: Максимальный выигрыш
      At the cap the round ends at once and pays exactly that.: На пределе раунд сразу заканчивается и приносит ровно столько.
