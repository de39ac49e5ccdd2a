format: 1
title: A tour of Iron Pigs
source: iron-pigs
scenarios:
  - title: Pigs put on armour
    note: Once three pigs have tumbled away, the rest are protected.
    round: 115
    query: protect and tumbles == 2 and not freeSpinTrigger
  - title: Armour holds
    note: A protected winner pays, and loses a layer instead of leaving.
    round: 1258
    query: loseLayer and tumbles == 3 and not freeSpinTrigger
  - title: 'Three wolves: Huff'
    note: The first tier starts at ×1 and resets both meters each spin.
    round: 479
    query: tier == 1
  - title: 'Four wolves: Puff'
    note: The second starts at ×2 and keeps the armour.
    round: 3160
    query: tier == 2
  - title: 'Five wolves: Gale'
    note: The third starts at ×3 and keeps both meters.
    round: 1589664
    query: tier == 3
  - title: Moons double the multiplier
    note: Three and six moons each add two spins and double it.
    round: 473
    query: trailReward
  - title: The max win
    note: At the cap the round ends at once and pays exactly that.
    round: 243889
    query: capped
languages:  # model-translated
  de:
    titles:
      Pigs put on armour: Die Schweine rüsten sich
      Once three pigs have tumbled away, the rest are protected.: Sind drei Schweine verschwunden, sind die übrigen geschützt.
      Armour holds: Die Rüstung hält
      A protected winner pays, and loses a layer instead of leaving.: Ein geschütztes Symbol zahlt und verliert eine Schicht, statt zu verschwinden.
      "Three wolves: Huff": "Drei Wölfe: Husten"
      The first tier starts at ×1 and resets both meters each spin.: Die erste Stufe beginnt bei ×1 und leert beide Leisten bei jeder Drehung.
      "Four wolves: Puff": "Vier Wölfe: Prusten"
      The second starts at ×2 and keeps the armour.: Die zweite beginnt bei ×2 und behält die Rüstung.
      "Five wolves: Gale": "Fünf Wölfe: Sturm"
      The third starts at ×3 and keeps both meters.: Die dritte beginnt bei ×3 und behält beide Leisten.
      Moons double the multiplier: Monde verdoppeln den Multiplikator
      Three and six moons each add two spins and double it.: Drei und sechs Monde geben je zwei Freispiele und verdoppeln ihn.
      The max win: Der Höchstgewinn
      At the cap the round ends at once and pays exactly that.: Am Limit endet die Runde sofort und zahlt genau diesen Betrag.
  es:
    titles:
      Pigs put on armour: Los cerdos se ponen la armadura
      Once three pigs have tumbled away, the rest are protected.: Cuando han desaparecido tres cerdos, los demás quedan protegidos.
      Armour holds: La armadura resiste
      A protected winner pays, and loses a layer instead of leaving.: Un ganador protegido paga y pierde una capa en vez de salir.
      "Three wolves: Huff": "Tres lobos: Soplo"
      The first tier starts at ×1 and resets both meters each spin.: El primer nivel empieza en ×1 y reinicia ambos medidores en cada giro.
      "Four wolves: Puff": "Cuatro lobos: Soplido"
      The second starts at ×2 and keeps the armour.: El segundo empieza en ×2 y conserva la armadura.
      "Five wolves: Gale": "Cinco lobos: Vendaval"
      The third starts at ×3 and keeps both meters.: El tercero empieza en ×3 y conserva ambos medidores.
      Moons double the multiplier: Las lunas duplican el multiplicador
      Three and six moons each add two spins and double it.: Con tres y con seis lunas se añaden dos giros y se duplica.
      The max win: El premio máximo
      At the cap the round ends at once and pays exactly that.: En el límite, la ronda termina de inmediato y paga exactamente eso.
  ru:
    titles:
      Pigs put on armour: Свиньи надевают броню
      Once three pigs have tumbled away, the rest are protected.: Когда исчезнут три свиньи, остальные получают защиту.
      Armour holds: Броня держит
      A protected winner pays, and loses a layer instead of leaving.: Защищённый символ выигрывает и не исчезает, а теряет слой.
      "Three wolves: Huff": "Три волка: Дуновение"
      The first tier starts at ×1 and resets both meters each spin.: Первый уровень начинается с ×1, и обе шкалы обнуляются в каждом спине.
      "Four wolves: Puff": "Четыре волка: Порыв"
      The second starts at ×2 and keeps the armour.: Второй начинается с ×2 и сохраняет броню.
      "Five wolves: Gale": "Пять волков: Ураган"
      The third starts at ×3 and keeps both meters.: Третий начинается с ×3 и сохраняет обе шкалы.
      Moons double the multiplier: Луны удваивают множитель
      Three and six moons each add two spins and double it.: Три и шесть лун добавляют по два спина и удваивают его.
      The max win: Максимальный выигрыш
      At the cap the round ends at once and pays exactly that.: На пределе раунд сразу заканчивается и приносит ровно столько.
