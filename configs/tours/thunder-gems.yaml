format: 1
title: A tour of Thunder Gems
source: thunder-gems
scenarios:
  - title: Eight anywhere
    note: Winners tumble away, and new symbols fall in.
    round: 237
    query: tumbles == 3 and not orbs and not freeSpinTrigger
  - title: Orbs multiply
    note: When the tumbles end, the orbs add up and multiply the win.
    round: 1933
    query: orbs and multiplier == 13 and not freeSpinTrigger
  - title: The total grows
    note: In free spins the orbs add up through the whole bonus.
    round: 169
    query: spin(thunder and multiplier >= 40)
  - title: Five more
    note: Three temples in a free spin add five spins.
    round: 1758
    query: retrigger == 1
  - title: The max win
    note: At the cap the round ends at once and pays exactly that.
    round: 6626045
    query: capped
languages:  # model-translated
  de:
    titles:
      Eight anywhere: Acht an beliebiger Stelle
      Winners tumble away, and new symbols fall in.: Gewinnsymbole verschwinden, und neue fallen nach.
      Orbs multiply: Kugeln vervielfachen
      When the tumbles end, the orbs add up and multiply the win.: Nach den Kaskaden werden die Kugeln addiert und vervielfachen
        den Gewinn.
      The total grows: Die Summe wächst
      In free spins the orbs add up through the whole bonus.: In Freispielen addieren sich die Kugeln über den ganzen
        Bonus.
      Five more: Fünf weitere
      Three temples in a free spin add five spins.: Drei Tempel in einem Freispiel geben fünf weitere.
      The max win: Der Höchstgewinn
      At the cap the round ends at once and pays exactly that.: Am Limit endet die Runde sofort und zahlt genau diesen
        Betrag.
  es:
    titles:
      Eight anywhere: Ocho en cualquier lugar
      Winners tumble away, and new symbols fall in.: Los ganadores desaparecen y caen símbolos nuevos.
      Orbs multiply: Los orbes multiplican
      When the tumbles end, the orbs add up and multiply the win.: Al acabar las cascadas, los orbes se suman y multiplican
        el premio.
      The total grows: El total crece
      In free spins the orbs add up through the whole bonus.: En los giros gratis los orbes se suman durante todo el bono.
      Five more: Cinco más
      Three temples in a free spin add five spins.: Tres templos en un giro gratis añaden cinco giros.
      The max win: El premio máximo
      At the cap the round ends at once and pays exactly that.: En el límite, la ronda termina de inmediato y paga exactamente
        eso.
  ru:
    titles:
      Eight anywhere: Восемь где угодно
      Winners tumble away, and new symbols fall in.: Выигравшие символы исчезают, и падают новые.
      Orbs multiply: Сферы умножают
      When the tumbles end, the orbs add up and multiply the win.: После каскадов сферы складываются и умножают выигрыш.
      The total grows: Множитель растёт
      In free spins the orbs add up through the whole bonus.: Во фриспинах сферы складываются весь бонус.
      Five more: Ещё пять
      Three temples in a free spin add five spins.: Три храма во фриспине добавляют пять спинов.
      The max win: Максимальный выигрыш
      At the cap the round ends at once and pays exactly that.: На пределе раунд сразу заканчивается и приносит ровно
        столько.
