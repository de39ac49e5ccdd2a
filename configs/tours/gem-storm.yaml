format: 1
title: A tour of Gem Storm
source: gem-storm
scenarios:
  - title: Eight or more, anywhere
    note: The count matters; the position does not.
    round: 668
    query: H2 >= 9 and tumbles == 1 and not freeSpinTrigger
  - title: Two wins at once
    note: Each win has its own colour and its own badge.
    round: 11
    query: wins >= 2 and tumbles == 1 and not freeSpinTrigger
  - title: A tumble chain
    note: Every tumble raises the multiplier, which applies when the chain ends.
    round: 74
    query: tumbles == 3 and win > 4 and win < 15 and not freeSpinTrigger
  - title: Storm orbs
    note: Orbs on the last board add to the chain multiplier.
    round: 333
    query: multiplier >= 12 and tumbles == 2 and not freeSpinTrigger
  - title: Free spins
    note: Four crowns open free spins, where orbs are far more common.
    round: 126
    query: freeSpinTrigger
  - title: A retrigger
    note: Three crowns in a free spin give five more.
    round: 2238
    query: retrigger
  - title: Buying the bonus
    note: This mode costs more, and always lands the crowns.
    mode: bonus
    round: 0
    query: betMode and freeSpinTrigger
  - title: The max win
    note: At the cap the round ends at once and pays exactly that.
    round: 5973694
    query: capped
languages:  # model-translated
  de:
    titles:
      Eight or more, anywhere: Acht oder mehr, egal wo
      The count matters; the position does not.: Es zählt die Anzahl, nicht die Lage.
      Two wins at once: Zwei Gewinne zugleich
      Each win has its own colour and its own badge.: Jeder Gewinn hat seine Farbe und sein Schild.
      A tumble chain: Eine Kaskadenkette
      Every tumble raises the multiplier, which applies when the chain ends.: Jede Kaskade erhöht den Multiplikator, der am Ende der Kette wirkt.
      Storm orbs: Sturmkugeln
      Orbs on the last board add to the chain multiplier.: Kugeln auf dem letzten Spielfeld erhöhen den Kettenmultiplikator.
      Free spins: Freispiele
      Four crowns open free spins, where orbs are far more common.: Vier Kronen öffnen Freispiele mit weit mehr Kugeln.
      A retrigger: Eine Verlängerung
      Three crowns in a free spin give five more.: Drei Kronen in einem Freispiel geben fünf weitere.
      Buying the bonus: Den Bonus kaufen
      This mode costs more, and always lands the crowns.: Diese Einsatzart kostet mehr und bringt immer die Kronen.
      The max win: Der Höchstgewinn
      At the cap the round ends at once and pays exactly that.: Am Limit endet die Runde sofort und zahlt genau diesen Betrag.
  es:
    titles:
      Eight or more, anywhere: Ocho o más, en cualquier lugar
      The count matters; the position does not.: Importa la cantidad, no la posición.
      Two wins at once: Dos premios a la vez
      Each win has its own colour and its own badge.: Cada premio tiene su color y su insignia.
      A tumble chain: Una cadena de cascadas
      Every tumble raises the multiplier, which applies when the chain ends.: Cada cascada sube el multiplicador, que se aplica al terminar la cadena.
      Storm orbs: Orbes de tormenta
      Orbs on the last board add to the chain multiplier.: Los orbes del último tablero se suman al multiplicador de cadena.
      Free spins: Giros gratis
      Four crowns open free spins, where orbs are far more common.: Cuatro coronas abren los giros gratis, con muchos más orbes.
      A retrigger: Una reactivación
      Three crowns in a free spin give five more.: Tres coronas en un giro gratis dan cinco más.
      Buying the bonus: Comprar el bono
      This mode costs more, and always lands the crowns.: Este modo cuesta más y siempre trae las coronas.
      The max win: El premio máximo
      At the cap the round ends at once and pays exactly that.: En el límite, la ronda termina de inmediato y paga exactamente eso.
  ru:
    titles:
      Eight or more, anywhere: Восемь и больше, в любом месте
      The count matters; the position does not.: Важно количество, а не положение.
      Two wins at once: Два выигрыша сразу
      Each win has its own colour and its own badge.: У каждого выигрыша свой цвет и свой значок.
      A tumble chain: Цепочка каскадов
      Every tumble raises the multiplier, which applies when the chain ends.: Каждый каскад повышает множитель, который действует в конце цепочки.
      Storm orbs: Сферы бури
      Orbs on the last board add to the chain multiplier.: Сферы на последнем поле прибавляются к множителю цепочки.
      Free spins: Фриспины
      Four crowns open free spins, where orbs are far more common.: Четыре короны открывают фриспины, где сфер гораздо больше.
      A retrigger: Продление
      Three crowns in a free spin give five more.: Три короны во фриспине дают ещё пять.
      Buying the bonus: Покупка бонуса
      This mode costs more, and always lands the crowns.: Этот режим дороже, и короны выпадают всегда.
      The max win: Максимальный выигрыш
      At the cap the round ends at once and pays exactly that.: На пределе раунд сразу заканчивается и приносит ровно столько.
