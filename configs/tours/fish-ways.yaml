format: 1
title: A tour of Fish Ways
source: fish-ways
scenarios:
  - title: 243 ways
    note: Like symbols on neighbouring reels pay, in any row.
    round: 956
    query: H1 >= 4 and multiplier == 1 and wins == 1 and win > 5
  - title: Cats carry multipliers
    note: A cat scales only the ways that pass through it.
    round: 138
    query: multiplier == 3 and wins == 1 and win > 3 and win < 15
  - title: Two cats multiply
    note: Several multipliers on one way multiply together.
    round: 1763
    query: multiplier == 6 and wins == 1
  - title: The pick bonus
    note: Three balls of yarn open a pick of three hidden prizes.
    round: 11
    query: pickBonus and win == 25
  - title: The max win
    note: At the cap the round ends at once and pays exactly that.
    round: 1779635
    query: capped
languages:  # model-translated
  de:
    titles:
      "243 ways": "243 Wege"
      Like symbols on neighbouring reels pay, in any row.: Gleiche Symbole auf benachbarten Walzen zahlen, in jeder Reihe.
      Cats carry multipliers: Katzen tragen Multiplikatoren
      A cat scales only the ways that pass through it.: Eine Katze vervielfacht nur die Wege, die durch sie führen.
      Two cats multiply: Zwei Katzen multiplizieren sich
      Several multipliers on one way multiply together.: Mehrere Multiplikatoren auf einem Weg werden multipliziert.
      The pick bonus: Der Auswahlbonus
      Three balls of yarn open a pick of three hidden prizes.: Drei Wollknäuel öffnen eine Wahl unter drei verdeckten Preisen.
      The max win: Der Höchstgewinn
      At the cap the round ends at once and pays exactly that.: Am Limit endet die Runde sofort und zahlt genau diesen Betrag.
  es:
    titles:
      "243 ways": "243 formas"
      Like symbols on neighbouring reels pay, in any row.: Los símbolos iguales en rodillos contiguos pagan, en cualquier fila.
      Cats carry multipliers: Los gatos llevan multiplicadores
      A cat scales only the ways that pass through it.: Un gato multiplica solo las formas que pasan por él.
      Two cats multiply: Dos gatos se multiplican
      Several multipliers on one way multiply together.: Varios multiplicadores en una forma se multiplican entre sí.
      The pick bonus: El bono de elección
      Three balls of yarn open a pick of three hidden prizes.: Tres ovillos abren una elección entre tres premios ocultos.
      The max win: El premio máximo
      At the cap the round ends at once and pays exactly that.: En el límite, la ronda termina de inmediato y paga exactamente eso.
  ru:
    titles:
      "243 ways": "243 способа"
      Like symbols on neighbouring reels pay, in any row.: Одинаковые символы на соседних барабанах выигрывают в любом ряду.
      Cats carry multipliers: Коты несут множители
      A cat scales only the ways that pass through it.: Кот умножает только те способы, что проходят через него.
      Two cats multiply: Два кота перемножаются
      Several multipliers on one way multiply together.: Несколько множителей на одном способе перемножаются.
      The pick bonus: Бонус с выбором
      Three balls of yarn open a pick of three hidden prizes.: Три клубка открывают выбор из трёх скрытых призов.
      The max win: Максимальный выигрыш
      At the cap the round ends at once and pays exactly that.: На пределе раунд сразу заканчивается и приносит ровно столько.
