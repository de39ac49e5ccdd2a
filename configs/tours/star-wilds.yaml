format: 1
title: A tour of Star Wilds
source: star-wilds
scenarios:
  - title: Both ways
    note: Lines pay from the left and from the right.
    round: 234
    query: wins == 2 and win > 2 and not respin
  - title: A star fills its reel
    note: It is held, and the other reels spin again.
    round: 14
    query: wild_reel and win > 4 and win < 10
  - title: Star after star
    note: Each new star gives one more respin.
    round: 719
    query: wins >= 10 and win > 60 and win < 100 and respin
  - title: Five rockets
    note: A line across all five reels pays once.
    round: 3176
    query: H1 == 5 and not capped
  - title: The max win
    note: At the cap the round ends at once and pays exactly that.
    round: 187852
    query: capped
languages:  # model-translated
  de:
    titles:
      Both ways: In beide Richtungen
      Lines pay from the left and from the right.: Linien zahlen von links und von rechts.
      A star fills its reel: Ein Stern füllt seine Walze
      It is held, and the other reels spin again.: Er bleibt, und die übrigen Walzen drehen erneut.
      Star after star: Stern auf Stern
      Each new star gives one more respin.: Jeder neue Stern gibt einen weiteren Respin.
      Five rockets: Fünf Raketen
      A line across all five reels pays once.: Eine Linie über alle fünf Walzen zahlt einmal.
      The max win: Der Höchstgewinn
      At the cap the round ends at once and pays exactly that.: Am Limit endet die Runde sofort und zahlt genau diesen
        Betrag.
  es:
    titles:
      Both ways: En ambos sentidos
      Lines pay from the left and from the right.: Las líneas pagan desde la izquierda y desde la derecha.
      A star fills its reel: Una estrella llena su rodillo
      It is held, and the other reels spin again.: Queda fija, y los demás rodillos giran otra vez.
      Star after star: Estrella tras estrella
      Each new star gives one more respin.: Cada estrella nueva da otro regiro.
      Five rockets: Cinco cohetes
      A line across all five reels pays once.: Una línea en los cinco rodillos paga una vez.
      The max win: El premio máximo
      At the cap the round ends at once and pays exactly that.: En el límite, la ronda termina de inmediato y paga exactamente
        eso.
  ru:
    titles:
      Both ways: В обе стороны
      Lines pay from the left and from the right.: Линии платят слева и справа.
      A star fills its reel: Звезда заполняет барабан
      It is held, and the other reels spin again.: Она остаётся, а остальные барабаны вращаются снова.
      Star after star: Звезда за звездой
      Each new star gives one more respin.: Каждая новая звезда даёт ещё один респин.
      Five rockets: Пять ракет
      A line across all five reels pays once.: Линия через все пять барабанов платит один раз.
      The max win: Максимальный выигрыш
      At the cap the round ends at once and pays exactly that.: На пределе раунд сразу заканчивается и приносит ровно
        столько.
