format: 1
title: A tour of Wolf Ways
source: wolf-ways
scenarios:
  - title: The reels change height
    note: Each reel shows two to seven rows, drawn anew on every spin.
    round: 45
    query: ways >= 20000 and wins == 1 and tumbles == 1 and not freeSpinTrigger
  - title: All 117,649 ways
    note: Six reels of seven rows.
    round: 238722
    query: ways == 117649 and tumbles == 1 and not freeSpinTrigger
  - title: The multiplier climbs
    note: Each tumble moves it up a rung, and it scales the next wins.
    round: 51
    query: multiplier == 3 and tumbles == 3 and not freeSpinTrigger
  - title: Pigs turn wild
    note: After four tumbles every straw pig is wild.
    round: 520
    query: symbolTurnsWild and tumbles == 5 and not freeSpinTrigger
  - title: Moons give free spins
    note: Four or more moons open the bonus.
    round: 414
    query: freeSpinTrigger
  - title: The multiplier lasts
    note: In free spins it is never reset.
    round: 438
    query: carryMultiplier
  - title: The max win
    note: At the cap the round ends at once and pays exactly that.
    round: 519806
    query: capped
languages:  # model-translated
  de:
    titles:
      The reels change height: Die Walzen ändern ihre Höhe
      Each reel shows two to seven rows, drawn anew on every spin.: Jede Walze zeigt zwei bis sieben Reihen, bei jeder Drehung neu ausgelost.
      All 117,649 ways: Alle 117.649 Wege
      Six reels of seven rows.: Sechs Walzen mit sieben Reihen.
      The multiplier climbs: Der Multiplikator steigt
      Each tumble moves it up a rung, and it scales the next wins.: Jede Kaskade hebt ihn eine Sprosse, und er vervielfacht die nächsten Gewinne.
      Pigs turn wild: Schweine werden zu Jokern
      After four tumbles every straw pig is wild.: Nach vier Kaskaden ist jedes Strohschwein ein Joker.
      Moons give free spins: Monde geben Freispiele
      Four or more moons open the bonus.: Vier oder mehr Monde öffnen den Bonus.
      The multiplier lasts: Der Multiplikator bleibt
      In free spins it is never reset.: In den Freispielen wird er nie zurückgesetzt.
      The max win: Der Höchstgewinn
      At the cap the round ends at once and pays exactly that.: Am Limit endet die Runde sofort und zahlt genau diesen Betrag.
  es:
    titles:
      The reels change height: Los rodillos cambian de altura
      Each reel shows two to seven rows, drawn anew on every spin.: Cada rodillo muestra de dos a siete filas, sorteadas en cada giro.
      All 117,649 ways: Las 117.649 formas
      Six reels of seven rows.: Seis rodillos de siete filas.
      The multiplier climbs: El multiplicador sube
      Each tumble moves it up a rung, and it scales the next wins.: Cada cascada lo sube un peldaño, y multiplica los premios siguientes.
      Pigs turn wild: Los cerditos se vuelven comodines
      After four tumbles every straw pig is wild.: Tras cuatro cascadas, cada cerdito de paja es comodín.
      Moons give free spins: Las lunas dan giros gratis
      Four or more moons open the bonus.: Cuatro o más lunas abren el bono.
      The multiplier lasts: El multiplicador se mantiene
      In free spins it is never reset.: En los giros gratis nunca se reinicia.
      The max win: El premio máximo
      At the cap the round ends at once and pays exactly that.: En el límite, la ronda termina de inmediato y paga exactamente eso.
  ru:
    titles:
      The reels change height: Барабаны меняют высоту
      Each reel shows two to seven rows, drawn anew on every spin.: На каждом барабане от двух до семи рядов, заново в каждом спине.
      All 117,649 ways: Все 117 649 способов
      Six reels of seven rows.: Шесть барабанов по семь рядов.
      The multiplier climbs: Множитель растёт
      Each tumble moves it up a rung, and it scales the next wins.: Каждый каскад поднимает его на ступень, и он умножает следующие выигрыши.
      Pigs turn wild: Поросята становятся вайлдами
      After four tumbles every straw pig is wild.: После четырёх каскадов каждый поросёнок-косарь — вайлд.
      Moons give free spins: Луны дают фриспины
      Four or more moons open the bonus.: Четыре луны и больше открывают бонус.
      The multiplier lasts: Множитель сохраняется
      In free spins it is never reset.: Во фриспинах он не обнуляется.
      The max win: Максимальный выигрыш
      At the cap the round ends at once and pays exactly that.: На пределе раунд сразу заканчивается и приносит ровно столько.
