format: 1
title: A tour of Orchard
source: orchard
scenarios:
  - title: Clusters
    note: Five or more like fruit, joined by their sides.
    round: 20568
    query: H1 >= 8 and tumbles == 1 and wins == 1 and not freeSpinTrigger
  - title: Several clusters at once
    note: Each has its own outline, and a bee joins all that it touches.
    round: 121
    query: wins >= 3 and tumbles == 1 and not freeSpinTrigger
  - title: Free spins
    note: Three baskets open the bonus.
    round: 2
    query: freeSpinTrigger
  - title: Positions gain multipliers
    note: In free spins, a position that is won on gets ×2.
    round: 23
    query: updateGrid
  - title: Multipliers add up
    note: They grow with each win, and all those under a cluster add up.
    round: 2126
    query: multiplier >= 20
  - title: The max win
    note: At the cap the round ends at once and pays exactly that.
    round: 3207131
    query: capped
languages:  # model-translated
  de:
    titles:
      Clusters: Gruppen
      Five or more like fruit, joined by their sides.: Fünf oder mehr gleiche Früchte, Seite an Seite.
      Several clusters at once: Mehrere Gruppen zugleich
      Each has its own outline, and a bee joins all that it touches.: Jede hat ihren Umriss, und eine Biene gehört zu allen, die sie berührt.
      Free spins: Freispiele
      Three baskets open the bonus.: Drei Körbe öffnen den Bonus.
      Positions gain multipliers: Felder erhalten Multiplikatoren
      In free spins, a position that is won on gets ×2.: In den Freispielen erhält ein Feld, auf dem gewonnen wird, ×2.
      Multipliers add up: Multiplikatoren addieren sich
      They grow with each win, and all those under a cluster add up.: Sie wachsen mit jedem Gewinn, und alle unter einer Gruppe werden addiert.
      The max win: Der Höchstgewinn
      At the cap the round ends at once and pays exactly that.: Am Limit endet die Runde sofort und zahlt genau diesen Betrag.
  es:
    titles:
      Clusters: Grupos
      Five or more like fruit, joined by their sides.: Cinco o más frutas iguales, unidas por los lados.
      Several clusters at once: Varios grupos a la vez
      Each has its own outline, and a bee joins all that it touches.: Cada uno tiene su contorno, y una abeja se suma a todos los que toca.
      Free spins: Giros gratis
      Three baskets open the bonus.: Tres cestas abren el bono.
      Positions gain multipliers: Las casillas ganan multiplicadores
      In free spins, a position that is won on gets ×2.: En los giros gratis, una casilla en la que se gana recibe ×2.
      Multipliers add up: Los multiplicadores se suman
      They grow with each win, and all those under a cluster add up.: Crecen con cada premio, y todos los de un grupo se suman.
      The max win: El premio máximo
      At the cap the round ends at once and pays exactly that.: En el límite, la ronda termina de inmediato y paga exactamente eso.
  ru:
    titles:
      Clusters: Кластеры
      Five or more like fruit, joined by their sides.: Пять и больше одинаковых фруктов, соприкасающихся сторонами.
      Several clusters at once: Несколько кластеров сразу
      Each has its own outline, and a bee joins all that it touches.: У каждого свой контур, а пчела входит во все, которых касается.
      Free spins: Фриспины
      Three baskets open the bonus.: Три корзины открывают бонус.
      Positions gain multipliers: Ячейки получают множители
      In free spins, a position that is won on gets ×2.: Во фриспинах ячейка, в которой был выигрыш, получает ×2.
      Multipliers add up: Множители складываются
      They grow with each win, and all those under a cluster add up.: Они растут с каждым выигрышем, и все под кластером складываются.
      The max win: Максимальный выигрыш
      At the cap the round ends at once and pays exactly that.: На пределе раунд сразу заканчивается и приносит ровно столько.
