# Russian. Model-translated: have a native speaker read it before a client does.
format: 1
titles:
  {
    Gem Storm: Буря самоцветов, Fish Ways: Рыбьи тропы, Three Pigs: Три поросёнка, Iron Pigs: Железные свиньи,
    Wolf Ways: Волчьи тропы, Orchard: Фруктовый сад,
    Diamond: Алмаз, Ruby: Рубин, Emerald: Изумруд, Sapphire: Сапфир, Amethyst: Аметист, Topaz: Топаз,
    Aquamarine: Аквамарин, Opal: Опал, Wild: Вайлд, Crown: Корона, Storm Orb: Сфера бури,
    Goldfish: Золотая рыбка, Clownfish: Рыба-клоун, Pufferfish: Рыба-ёж, Crab: Краб, Starfish: Морская звезда,
    Shell: Ракушка, Anchor: Якорь, Lifebuoy: Спасательный круг, Cat: Кот, Yarn Ball: Клубок,
    Brick Pig: Поросёнок-каменщик, Stick Pig: Поросёнок-плотник, Straw Pig: Поросёнок-косарь, Lantern: Фонарь,
    Toadstool: Гриб, Brick: Кирпич, Haystack: Стог, Acorn: Жёлудь, Wolf: Волк, Moon: Луна, Pine: Ель,
    Gold Pig: Золотая свинья, Steel Pig: Стальная свинья, Copper Pig: Медная свинья, Anvil: Наковальня,
    Hammer: Молот, Gear: Шестерня, Apple: Яблоко, Pear: Груша, Strawberry: Клубника, Orange: Апельсин, Plum: Слива,
    Blueberry: Черника, Lemon: Лимон, Bee: Пчела, Basket: Корзина,
    Huff: Дуновение, Puff: Порыв, Gale: Ураган, Buy free spins: Покупка фриспинов,
    Big win: Большой выигрыш, Super win: Супервыигрыш, Mega win: Мегавыигрыш, Epic win: Эпический выигрыш,
    Max win: Максимальный выигрыш,
    Expand: Расширение, Change: Превращение, Hold: Закрепление, Move: Сдвиг, Remove: Удаление, Boost: Усиление,
    Prize: Приз, Meter: Счётчик, Pay: Выплата, Collect: Сбор, Multiply: Множитель, Spins: Спины, Trigger: Запуск,
    Star Wilds: Дикие звёзды, Tomb Book: Книга гробницы, Coin Vault: Хранилище монет, Thunder Gems: Камни грома,
    Rocket: Ракета, Saucer: Тарелка, Comet: Комета, Ringed Planet: Планета с кольцом, Blue Planet: Голубая планета,
    Red Planet: Красная планета, Crescent: Полумесяц, Star: Звезда, Gold Mask: Золотая маска,
    Black Cat: Чёрная кошка, Scarab: Скарабей, Eye: Око, Ankh: Анх, Lotus: Лотос, Urn: Урна, Feather: Перо,
    Book: Книга, Gold Bars: Слитки, Money Bag: Мешок денег, Pocket Watch: Карманные часы, Banknotes: Банкноты,
    Key: Ключ, Padlock: Замок, Top Hat: Цилиндр, Coin: Монета, Magnet: Магнит, Safe: Сейф, Empty Box: Пустая ячейка,
    Winged Helm: Крылатый шлем, Goblet: Кубок, Lyre: Лира, Laurel: Лавр, Garnet: Гранат, Citrine: Цитрин,
    Jade: Нефрит, Lapis: Лазурит, Temple: Храм, Thunder Orb: Громовая сфера, Mini: Мини, Minor: Малый,
    Major: Большой, Grand: Гранд,
    Edited: Изменено,
    the game file and strips bundled with slotviz: файл игры и ленты из поставки slotviz,
    "slotviz stats with seed 1, over 200 million rounds (±0.07 points at 95%)":
      "slotviz stats с сидом 1, 200 миллионов раундов (±0,07 пункта при 95 %)",
    "slotviz stats with seed 1, over 200 million rounds (±0.08 points at 95%)":
      "slotviz stats с сидом 1, 200 миллионов раундов (±0,08 пункта при 95 %)",
    "slotviz stats with seed 1, over 200 million rounds (±0.08 points at 95%) and 10 million bought rounds (±0.05)":
      "slotviz stats с сидом 1, 200 миллионов раундов (±0,08 пункта при 95 %) и 10 миллионов купленных раундов (±0,05)",
    "slotviz stats with seed 1, over 200 million rounds (±0.09 points at 95%)":
      "slotviz stats с сидом 1, 200 миллионов раундов (±0,09 пункта при 95 %)",
    "slotviz stats with seed 1, over 200 million rounds (±0.11 points at 95%) and 10 million bought rounds (±0.06)":
      "slotviz stats с сидом 1, 200 миллионов раундов (±0,11 пункта при 95 %) и 10 миллионов купленных раундов (±0,06)",
    "slotviz stats with seed 1, over 200 million rounds (±0.28 points at 95%) and 10 million bought rounds (±0.36)":
      "slotviz stats с сидом 1, 200 миллионов раундов (±0,28 пункта при 95 %) и 10 миллионов купленных раундов (±0,36)",
    "slotviz stats with seed 1, over 200 million rounds (±0.35 points at 95%)":
      "slotviz stats с сидом 1, 200 миллионов раундов (±0,35 пункта при 95 %)",
  }
messages:
  unit.multiplier: "×{factor}"
  unit.badge: "{bets}×"
  unit.pay: "{bets}× ставки"
  unit.coins: {one: "{n} монета", many: "{n} монет", other: "{n} монеты"}
  unit.credits: "{amount} кредита"

  bar.balance: "БАЛАНС"
  bar.bet: "СТАВКА"
  bar.next_bet: "СЛЕДУЮЩАЯ СТАВКА"
  bar.cost: "СТАВКА · ЦЕНА {cost}"
  bar.win: "ВЫИГРЫШ"
  bar.spin: "КРУТИТЬ"
  bar.free: "ФРИСПИН"
  bar.stop_spin: "СТОП"
  bar.auto: "АВТО"
  bar.turbo: "ТУРБО"
  bar.buy: "КУПИТЬ"
  bar.confirm: "КУПИТЬ БОНУС?"
  bar.cancel: "Отмена"
  bar.stop: "{title}   ·   {number} из {total}"
  bar.ante: "Повышенная ставка"
  bar.ante_on: "АНТЕ ВКЛ"
  bar.ante_off: "АНТЕ ВЫКЛ"
  stamp.bets: "ID игры {id} · ставка {bet} · единица: {unit}, значки в × ставки"
  stamp.money: "ID игры {id} · ставка {bet} · единица: {unit}"
  stamp.credits: "кредиты"
  stamp.round: "{game} · {mode} · раунд {round}"
  stamp.seeded: "{game} · {mode} · сид {seed} · раунд {round}"
  stamp.forced: "{address} · задан вручную"
  stamp.chosen: "{address} · выбор: {options}"
  overlay.stop: "стоп {stop}"

  label.wild: "ВАЙЛД"
  label.scatter: "СКАТТЕР"
  label.bonus: "БОНУС"
  plate.chain: "МНОЖИТЕЛЬ"
  plate.free: "ФРИСПИН"
  plate.respins: "РЕСПИНЫ"
  plate.bonus: "БОНУС"
  plate.ways: "СПОСОБЫ"
  plate.tumble_win: "ВЫИГРЫШ КАСКАДА"
  plate.spin_win: "ВЫИГРЫШ СПИНА"
  plate.bonus_win: "ВЫИГРЫШ БОНУСА"
  plate.capped: "ПРЕДЕЛ ВЫИГРЫША"
  meter.turn_wild: "Шкала вайлдов"
  meter.protection: "Шкала брони"
  meter.trail: "Тропа"

  counters.heading: "Счётчики"
  counters.tumble_so_far: "Выигрыш каскада на данный момент: {pay}"
  counters.tumble: "Выигрыш каскада: {pay}"
  counters.spin: "Спин приносит {pay}"
  counters.round: "Итог раунда: {pay}"
  counters.final: "Окончательный выигрыш: {pay}"
  counters.chain: "Множитель цепочки: {by}"
  counters.free_spins: "Получено фриспинов: {n}"
  counters.free_spins_tally: "Получено фриспинов: {n}. Выиграно пока: {pay}"
  counters.ways: "Способов выиграть: {n}"
  counters.mode: "{mode}: стоит {pay}"
  counters.meter: "{meter}: {value} из {end}"
  counters.grid: "Ячеек с множителем: {n}"

  reveal.title: "Спин"
  reveal.caption: "Барабаны останавливаются"
  reveal.caption_ways: {one: "Барабаны останавливаются: {n} способ выиграть", many: "Барабаны останавливаются: {n} способов выиграть", other: "Барабаны останавливаются: {n} способа выиграть"}
  reveal.free_title: "Фриспин {number}"
  reveal.free_caption: "Фриспин {number} из {total}"
  reveal.free_caption_ways: {one: "Фриспин {number} из {total}: {n} способ выиграть", many: "Фриспин {number} из {total}: {n} способов выиграть", other: "Фриспин {number} из {total}: {n} способа выиграть"}
  reveal.board: "Поле"
  reveal.stops: "Позиции остановки: {stops}"
  reveal.heights: "Высота барабанов"
  reveal.row: "Ряд {row}: {symbols}"

  win.title: "{n} {symbol}"
  win.nameless_title: "Выигрыш"
  win.nameless: "Выигрыш приносит {pay}"
  win.none: "Выигрыши не указаны"
  win.anywhere: {one: "{symbol}: {n} символ в любом месте приносит {pay}", many: "{symbol}: {n} символов в любом месте приносят {pay}", other: "{symbol}: {n} символа в любом месте приносят {pay}"}
  win.cluster: "{symbol}: кластер из {n} приносит {pay}"
  win.line: {one: "{symbol}: {n} символ на линии {line} приносит {pay}", many: "{symbol}: {n} символов на линии {line} приносят {pay}", other: "{symbol}: {n} символа на линии {line} приносят {pay}"}
  win.some_line: {one: "{symbol}: {n} символ на линии приносит {pay}", many: "{symbol}: {n} символов на линии приносят {pay}", other: "{symbol}: {n} символа на линии приносят {pay}"}
  win.ways: {one: "{symbol}: {n} способ, {reels} подряд слева, приносит {pay}", many: "{symbol}: {n} способов, {reels} подряд слева, приносят {pay}", other: "{symbol}: {n} способа, {reels} подряд слева, приносят {pay}"}
  win.ways_right: {one: "{symbol}: {n} способ, {reels} подряд справа, приносит {pay}", many: "{symbol}: {n} способов, {reels} подряд справа, приносят {pay}", other: "{symbol}: {n} способа, {reels} подряд справа, приносят {pay}"}
  win.together: {one: "{n} выигрыш приносит {pay}", many: "{n} выигрышей приносят в сумме {pay}", other: "{n} выигрыша приносят в сумме {pay}"}
  win.turn: "Выигрыш {number} из {total}. {win}"
  win.capped: "{caption}. Предел — {pay}"
  why.line: "Линия {line}: {tally}"
  why.some_line: "Линия: {tally}"
  why.cluster: "Кластер: {tally}"
  why.scatter: "Скаттеры: {tally}"
  why.anywhere: "В любом месте: {tally}"
  why.pays: "За {span} выплачивается {bets} × ставка"
  why.multiplier: "Множитель {by}: {sum}"
  why.cell_multipliers: "Множители ячеек {factors} = {by}: {sum}"
  why.largest: "(наибольший из {factors})"
  why.chain: "Множитель цепочки {by}: {sum}"
  why.way_pays: {one: "{n} барабан: {bets} × ставка за способ", many: "{n} барабанов: {bets} × ставка за способ", other: "{n} барабана: {bets} × ставка за способ"}
  why.ways: {one: "{product} = {n} способ", many: "{product} = {n} способов", other: "{product} = {n} способа"}
  why.book_ways: "В книге указано {n}"
  why.ways_with_multipliers: "Ячейка считается столько раз, каков её множитель"
  why.stray: "На поле {symbol}: барабан {reel}, ряд {row}"
  why.ways_through: {one: "{n} проходит через {by}", other: "{n} проходят через {by}"}
  why.paid_as: "{sum}; по книге выплачено {result}"
  why.book_pays: "С учётом множителей книга выплачивает {bets}"
  why.split: {one: "{n} ячейка считается за {count}", few: "{n} ячейки считаются за {count} каждая", many: "{n} ячеек считаются за {count} каждая", other: "{n} ячейки считаются за {count} каждая"}
  why.group: {one: "{n} ячейка: общий {by} учитывается один раз", few: "{n} ячейки: общий {by} учитывается один раз", many: "{n} ячеек: общий {by} учитывается один раз", other: "{n} ячейки: общий {by} учитывается один раз"}
  why.ones: {one: "{n} множитель {by} ничего не добавляет", few: "{n} множителя {by} ничего не добавляют", many: "{n} множителей {by} ничего не добавляют", other: "{n} множителя {by} ничего не добавляют"}

  tumble.title: "Каскад {number}"
  tumble.caption: "Выигравшие символы исчезают, и падают новые"
  tumble.caption_rising: "Выигравшие символы исчезают, и падают новые; множитель растёт до {by}"
  tumble.refill: "Символы падают в пустые ячейки, и новые заполняют барабаны"
  tumble.cleared: "Выигравшие символы исчезают, и на пределе их ничто не заменяет"
  tumble.nothing: "Ничего не исчезает, и поле считается заново"
  tumble.nothing_rising: "Ничего не исчезает, и поле считается заново; множитель растёт до {by}"
  tumble.heading: {one: "Исчез {n} символ", many: "Исчезло {n} символов", other: "Исчезло {n} символа"}
  tumble.reel: "Барабан {reel}: уходит {n}; приходят {symbols}"

  whole_win.title: "Множитель {by}"
  whole_win.caption: "Цепочка окончена: {by} превращает {before} в {after}"
  whole_win.board: "На последнем поле: {factors}"
  whole_win.caption_mid_chain: "{by} превращает {before} в {after}"
  whole_win.board_mid_chain: "На поле: {factors}"
  whole_win.chain: "От цепочки: {by}"
  bonus_win.title: "Бонус {by}"
  bonus_win.caption: "Множитель бонуса превращает {before} в {after}"
  bonus_win.caption_without: "Множитель бонуса превращает {before} в {after}; он не действует на выигрыши: {symbols}"
  bonus_win.without: "Не учитываются выигрыши на {bets}: {symbols}"
  carry.title: "{by} сохраняется"
  carry.caption: "Множитель цепочки действует все фриспины: он остаётся {by}"
  carry.banner: "МНОЖИТЕЛЬ ОСТАЁТСЯ"
  grid.title: "Ячейки растут"
  grid.caption: {one: "Выиграла {n} ячейка: множители растут", many: "Выиграли {n} ячеек: их множители растут", other: "Выиграли {n} ячейки: их множители растут"}
  grid.heading: "Множители ячеек"
  grid.ones: "{by} не увеличивает выигрыш. Здесь следующий выигрыш повысит множитель."
  cell.holds: "Барабан {reel}, ряд {row}: {value}"
  cell.moves: "{symbol}: с барабана {reel}, ряд {row}, на барабан {to_reel}, ряд {to_row}"
  cell.value: "Барабан {reel}, ряд {row}: теперь {value}"

  turn_wild.title: "{symbol} становится вайлдом"
  turn_wild.caption: {one: "После {n} каскада каждый символ «{symbol}» становится вайлдом", other: "После {n} каскадов каждый символ «{symbol}» становится вайлдом"}
  turn_wild.cells: "Сейчас на поле: {n}, а также каждый, который упадёт"
  armour.title: {one: "Броня: {n} слой", many: "Броня: {n} слоёв", other: "Броня: {n} слоя"}
  armour.caption: {one: "Исчезло уже {removed}, и у остальных {n} слой брони", many: "Исчезло уже {removed}, и у остальных {n} слоёв брони", other: "Исчезло уже {removed}, и у остальных {n} слоя брони"}
  armour.heading: "Защита"
  armour.who: "Её носят {symbols}, включая те, что упадут"
  armour.holds: "Броня держит"
  armour.holds_caption: {one: "Броня держит: {n} символ остаётся и теряет слой", many: "Броня держит: {n} символов остаются и теряют по слою", other: "Броня держит: {n} символа остаются и теряют по слою"}
  wild_reel.item: "барабан {reel} с {by}"
  wild_reel.none: "Барабаны с вайлдами не указаны"
  wild_reel.expand: "Вайлды расширяются"
  wild_reel.expand_caption: "Вайлд расширяется и заполняет {reels}"
  wild_reel.stay: "Вайлды остаются"
  wild_reel.stay_caption: "Расширенные вайлды остаются: {reels}"
  prizes.stick: "Призы закрепляются"
  prizes.stick_caption: "Новые призы закрепляются на поле: {prizes}"
  prizes.pay: "Выплата призов"
  prizes.pay_caption: {one: "{n} приз приносит {pay}", many: "{n} призов дают в сумме {pay}", other: "{n} приза дают в сумме {pay}"}
  prizes.heading: "Призы"

  free.banner: "ФРИСПИНЫ"
  free.every_win: "Каждый выигрыш {by}"
  free.title: {one: "{n} фриспин", many: "{n} фриспинов", other: "{n} фриспина"}
  free.caption: {one: "{symbol}: {count} на поле, и это {n} фриспин", many: "{symbol}: {count} на поле, и это {n} фриспинов", other: "{symbol}: {count} на поле, и это {n} фриспина"}
  free.caption_plain: {one: "Бонус даёт {n} фриспин", many: "Бонус даёт {n} фриспинов", other: "Бонус даёт {n} фриспина"}
  retrigger.banner: "ЕЩЁ ФРИСПИНЫ"
  retrigger.title: "Продление {more}"
  retrigger.caption: {one: "Снова {symbol}: ещё {n} спин, всего {total}", many: "Снова {symbol}: ещё {n} спинов, всего {total}", other: "Снова {symbol}: ещё {n} спина, всего {total}"}
  retrigger.caption_plain: {one: "Ещё {n} спин, всего {total}", many: "Ещё {n} спинов, всего {total}", other: "Ещё {n} спина, всего {total}"}
  tier.title: "Уровень {number}: {title}"
  tier.caption: "Уровень бонуса {number} начинается с {by}."
  tier.keeps: "Сохраняется между спинами: {meters}"
  tier.resets: "Шкалы обнуляются в каждом спине"
  bonus.banner: "БОНУС"
  bonus.title: "Бонус"
  bonus.caption: "Бонус начинается"
  bonus.caption_reason: "Бонус начинается: {reason}"
  summary.banner: "ОБЩИЙ ВЫИГРЫШ"
  summary.note: {one: "за {n} фриспин", many: "за {n} фриспинов", other: "за {n} фриспина"}
  summary.title: "Конец фриспинов"
  summary.caption: {one: "{n} фриспин принёс {pay}", many: "{n} фриспинов принесли {pay}", other: "{n} фриспина принесли {pay}"}
  respins.banner: "РЕСПИН"
  respins.title: "Респин"
  respins.spin: "Респин {number}"
  respins.caption: "Остальные ячейки вращаются снова; осталось респинов: {n}"
  respins.given: {one: "{name}: ещё {n} спин без ставки", many: "{name}: ещё {n} спинов без ставки", other: "{name}: ещё {n} спина без ставки"}
  respins.now: {one: "{name}: остался {n} респин", many: "{name}: осталось {n} респинов", other: "{name}: осталось {n} респина"}
  respins.over: "{name}: респины закончены"
  respins.end: "Конец респинов"
  respins.note: {one: "за {n} респин", many: "за {n} респинов", other: "за {n} респина"}
  respins.paid: {one: "{n} респин принёс {pay}", many: "{n} респинов принесли {pay}", other: "{n} респина принесли {pay}"}
  collect.title: "Собрано: {n} {symbol}"
  collect.caption: "{symbol}: ещё {n} на тропу, всего собрано {total}"
  reward.banner: "НАГРАДА ТРОПЫ"
  reward.spins: {one: "+{n} СПИН", many: "+{n} СПИНОВ", other: "+{n} СПИНА"}
  reward.note: "Выигрыши теперь {by}"
  reward.title: "Награда тропы"
  reward.caption_spins: {one: "Собрано {at}: ещё {n} спин", many: "Собрано {at}: ещё {n} спинов", other: "Собрано {at}: ещё {n} спина"}
  reward.caption_multiplier: "Собрано {at}: множитель становится {by}"
  reward.caption_both: {one: "Собрано {at}: ещё {n} спин, и множитель становится {by}", many: "Собрано {at}: ещё {n} спинов, и множитель становится {by}", other: "Собрано {at}: ещё {n} спина, и множитель становится {by}"}

  pick.banner: "ВЫБИРАЙТЕ"
  pick.opened: "ВАШ ПРИЗ"
  pick.invite: "Выбирайте: приз есть в каждом"
  pick.title: "Бонус с выбором"
  pick.caption: "Выбор приносит приз: {pay}"
  pick.decided: "Приз, {pay}, определяется раундом; щелчок решает лишь, где он появится"
  pick.others: "В остальных: {prizes}"
  pick.untouched: "Это приз, поэтому множители на него не действуют"

  cap.banner: "ДОСТИГНУТ ПРЕДЕЛ"
  cap.title: "Предел выигрыша"
  cap.caption: "Раунд достигает предела и приносит ровно {pay}"
  end.total: "Итого"
  end.caption: "Раунд приносит {pay}"
  end.spin_caption: "{title}: этот спин приносит {pay}"
  end.no_win: "Без выигрыша"
  end.no_win_caption: "В этом раунде выигрыша нет"
  end.staked: "Поставлено {cost}, получено {pay}"

  general.becomes: {one: "{name}: {n} ячейка превращается в {symbol}", many: "{name}: {n} ячеек превращаются в {symbol}", other: "{name}: {n} ячейки превращаются в {symbol}"}
  general.fills: {one: "{name}: {symbol} заполняет барабан {reels}", other: "{name}: {symbol} заполняет барабаны {reels}"}
  general.values: {one: "{name}: {n} ячейка получает {values}", many: "{name}: {n} ячеек получают {values}", other: "{name}: {n} ячейки получают {values}"}
  general.held: {one: "{name}: закреплена {n} ячейка", many: "{name}: закреплено {n} ячеек", other: "{name}: закреплены {n} ячейки"}
  general.released: {one: "{name}: освобождена {n} ячейка", many: "{name}: освобождено {n} ячеек", other: "{name}: освобождены {n} ячейки"}
  general.marked: "{name}: отмечено позиций: {n}"
  general.unmarked: "{name}: снято отметок: {n}"
  general.meter_was: "Было: {value}"
  general.meter_full: "{sum}, но предел — {value}"
  general.jackpot: "{name}: джекпот {jackpot} приносит {pay}"
  jackpot.banner: "ДЖЕКПОТ {jackpot}"
  choice.banner: "ВЫБИРАЙТЕ"
  choice.invite: "Выберите вариант"
  choice.caption: "{name}: выбрано «{option}»"
  choice.options: "Варианты: {options}"
  gamble.banner: "РИСК"
  gamble.won: "Удача"
  gamble.lost: "Неудача"
  gamble.spins: {one: "{n} вращение", few: "{n} вращения", many: "{n} вращений", other: "{n} вращения"}
  gamble.outcomes: "Могло выпасть: {outcomes}"
  gamble.caption: "{name}: выбрано «{option}». Итог: {outcome}"
  general.skipped: {one: "{name}: {n} ячейка не участвует в выигрышах", many: "{name}: {n} ячеек не участвуют в выигрышах", other: "{name}: {n} ячейки не участвуют в выигрышах"}
  general.paid: "{name}: выплата {pay}"
  general.removed: {one: "{name}: исчезает {n} ячейка", many: "{name}: исчезают {n} ячеек", other: "{name}: исчезают {n} ячейки"}
  general.moved: {one: "{name}: перемещается {n} символ", many: "{name}: перемещаются {n} символов", other: "{name}: перемещаются {n} символа"}
  general.pointed: {one: "{name}: {n} ячейка", many: "{name}: {n} ячеек", other: "{name}: {n} ячейки"}
  general.won: {one: "{name}: выигрывает {n} ячейка", many: "{name}: выигрывают {n} ячеек", other: "{name}: выигрывают {n} ячейки"}
  general.meter: "{meter}: {value}"
  general.multiplier: "{name}: множитель равен {by}"
  general.multiplied: "{name}: {by} превращает {before} в {after}"
  general.collected: {one: "{name}: {n} приз приносит {pay}", many: "{name}: {n} призов дают в сумме {pay}", other: "{name}: {n} приза дают в сумме {pay}"}
  general.set_off: "Запускает: {symbols}"
  general.shared: {one: "{name}: {n} ячейка получает общий {by}", few: "{name}: {n} ячейки получают общий {by}", many: "{name}: {n} ячеек получают общий {by}", other: "{name}: {n} ячейки получают общий {by}"}
  general.by_spots: {one: "{name}: {n} приз умножается на множитель позиции", few: "{name}: {n} приза умножаются на множители позиций", many: "{name}: {n} призов умножаются на множители позиций", other: "{name}: {n} приза умножаются на множители позиций"}
  general.split: {one: "{name}: {n} ячейка теперь считается за {counts}", few: "{name}: {n} ячейки теперь считаются за {counts}", many: "{name}: {n} ячеек теперь считаются за {counts}", other: "{name}: {n} ячейки теперь считаются за {counts}"}
  general.spots: {one: "{name}: {n} позиция получает {values}", few: "{name}: {n} позиции получают {values}", many: "{name}: {n} позиций получают {values}", other: "{name}: {n} позиции получают {values}"}
  general.spots_cleared: {one: "{name}: {n} позиция теряет множитель", few: "{name}: {n} позиции теряют множители", many: "{name}: {n} позиций теряют множители", other: "{name}: {n} позиции теряют множители"}
  general.rows: "{name}: барабаны раскрываются, рядов: {rows}"
  general.rows_next: "{name}: рядов на следующем поле: {rows}"

  studio.board: "Новое поле"
  studio.board_caption: "{name}: поле заменяется"
  studio.cells: "Новые ячейки"
  studio.cells_caption: {one: "{name}: изменена {n} ячейка", many: "{name}: изменено {n} ячеек", other: "{name}: изменены {n} ячейки"}
  studio.banner: "Заставка"
  studio.values: "{name}: {values}"
  studio.named_cells: {one: "{n} ячейка", many: "{n} ячеек", other: "{n} ячейки"}
  studio.caption: "{name}: собственное событие студии"
  studio.unknown: "Неизвестное событие"
  studio.hint: "Чтобы показать, что оно делает, выберите прочтение на панели Events или передайте --events ФАЙЛ или --adapter ФАЙЛ."
  studio.not_shown: "Не показано"
  studio.misfit: "{name}: не подходит к показанному полю"
  studio.inferred: "{text} (выведено)"
  studio.inferred_heading: "Выведено"
  studio.inferred_why: "Никто не подтвердил, что делает {name}. При таком прочтении книги сходятся."
  studio.stale: "Поле могло устареть"
  studio.stale_why: "Его могло изменить неизвестное событие, или выигрыш ему не соответствует. Следующее поле из книги показывается как есть."
  fault.banner: "ЗДЕСЬ КНИГА ОБРЫВАЕТСЯ"
  fault.note: "Событие показано на панели «Why»"
  fault.title: "Ошибка"
  fault.event: "Событие"

  paytable.title: "Таблица выплат"
  paytable.symbol: "Символ"
  paytable.close: "Закрыть"
  paytable.bet: "Ставка {bet}"
  paytable.unit_bets: "× общая ставка"
  paytable.unit_coins: "монеты"
  paytable.unit_currency: "валюта"
  paytable.bets: "Значения даны в × общей ставки."
  paytable.coins: "Значения даны в монетах: в ставке их {coins}, и при ставке {bet} каждая стоит {coin}."
  paytable.currency: "Значения даны в валюте (игровые деньги) при ставке {bet} и округлены {rounding}."
  paytable.each_way: "Каждое — за один способ."
  paytable.each_line: "Каждое — за одну линию."
  paytable.lines: "Линии"
  paytable.line: "Линия {number}"
  rounding.half_up: "до {step}, половины вверх"
  rounding.half_even: "до {step}, половины к чётному"
  rounding.down: "вниз до {step}"

  sheet.title: "Паспорт игры"
  sheet.field: "Поле"
  sheet.value: "Значение"
  sheet.game_id: "ID игры"
  sheet.rtp: "RTP"
  sheet.mode_rtp: "RTP, {mode}"
  sheet.percent: "{share}\u00a0%"
  sheet.rtp_source: "Источник RTP"
  sheet.source: "Источник паспорта"
  sheet.checked: "Проверено"
  sheet.unit: "Единица"
  sheet.rounding: "Округление"
  sheet.rounded: "суммы точны, а при показе округляются {rounding}"
  sheet.draft: "ЧЕРНОВИК: не проверен и не предназначен для выпуска."
  sheet.missing: "Не хватает: {fields}."
  sheet.withheld: "Цифры скрыты, пока в файле игры нет: {fields}."

  rules.grid: "Поле"
  rules.rows: {one: "{n} барабан, рядов: {rows}.", many: "{n} барабанов, рядов: {rows}.", other: "{n} барабана, рядов: {rows}."}
  rules.variable_rows: {one: "{n} барабан, от {fewest} до {most} рядов; высота разыгрывается в каждом спине.", many: "{n} барабанов, от {fewest} до {most} рядов; высота каждого разыгрывается в каждом спине.", other: "{n} барабана, от {fewest} до {most} рядов; высота каждого разыгрывается в каждом спине."}
  rules.way_count: {one: "{n} способ выиграть.", many: "{n} способов выиграть.", other: "{n} способа выиграть."}
  rules.most_ways: {one: "До {n} способа выиграть.", other: "До {n} способов выиграть."}
  rules.line_count: {one: "{n} линия, всегда в игре.", many: "{n} линий, всегда в игре.", other: "{n} линии, всегда в игре."}
  rules.counting: "Как считаются выигрыши"
  rules.anywhere: "Символы выигрывают в любом месте: важно количество, а не положение. Вайлды засчитываются всем символам сразу. Поле из одних вайлдов ничего не приносит."
  rules.ways: "Символ выигрывает, если выпал на соседних барабанах начиная с первого, в любом ряду. Его количества на этих барабанах перемножаются и дают число способов; оплачивается каждый. Оплачивается только самая длинная серия, и в ней должен быть хотя бы один символ, кроме вайлда."
  rules.lines: "Символ выигрывает вдоль линии, на соседних барабанах начиная с первого. Каждая линия оплачивается один раз: берётся её лучший выигрыш с учётом множителей."
  rules.lines_any: "Символ выигрывает вдоль линии на соседних барабанах, с какого бы они ни начинались. Каждая линия платит один раз: лучший выигрыш с учётом множителей."
  rules.lines_through: "Символ выигрывает вдоль линии на соседних барабанах, включающих барабан {reel}. Цепочка растёт от него влево, затем вправо, и платит первый символ, который не является диким."
  rules.cluster: "Кластер — это одинаковые символы, соприкасающиеся сторонами; углы не соединяют. Вайлд входит в каждый кластер, которого касается, но сам кластер не начинает."
  rules.wins_add: "Разные выигрыши на одном поле складываются."
  rules.natural: "Одни вайлды не дают выигрыша за {symbols}: в нём должен быть сам символ."
  rules.specials: "Вайлды и скаттеры"
  rules.wild: "{symbol} — дикий символ: он засчитывается обычным символам."
  rules.wild_except: "{symbol} — дикий символ: он засчитывается обычным символам и никогда не заменяет такие, как {symbols}."
  rules.wild_pays: "Он выигрывает и сам по себе; тогда считаются только вайлды."
  rules.scatter: "{symbol} — скаттер: он считается в любом месте, без вайлдов."
  rules.scatter_each_board: "Он оплачивается на каждом поле и исчезает вместе с другими выигрышами."
  rules.scatter_last_board: "Он оплачивается один раз, на последнем поле спина."
  rules.tumbles: "Каскады"
  rules.tumble: "Выигравшие символы исчезают, остальные падают, и сверху приходят новые. Это повторяется, пока есть выигрыши, и они складываются до конца цепочки."
  rules.multipliers: "Множители"
  rules.whole_win: "{symbol} показывает {factors}. На последнем поле выигрышного спина этот множитель умножает весь выигрыш."
  rules.cell_ways: "{symbol} несёт {factors}; умножаются только способы, проходящие через этот символ."
  rules.cell_wins: "{symbol} несёт {factors}; умножаются только выигрыши с этим символом."
  rules.position_free: "Во фриспинах ячейка, в которой был выигрыш, получает {by}."
  rules.position_always: "В любом спине ячейка, в которой был выигрыш, получает {by}."
  rules.position_gains: "С каждым новым выигрышем в ней множитель растёт на {step}, до {most}."
  rules.position_multiplies: "С каждым новым выигрышем в ней множитель умножается на {factor} и растёт на {step}, до {most}."
  rules.position_lasts: "Он умножает выигрыши с этой ячейкой и действует все фриспины."
  rules.cells_add: "Несколько множителей ячеек в одном выигрыше складываются."
  rules.cells_multiply: "Несколько множителей ячеек в одном выигрыше перемножаются."
  rules.chain_climbs: "Множитель цепочки начинается с ×1, с каждым каскадом проходит {rungs} и остаётся на вершине."
  rules.chain_rises: "Множитель цепочки начинается с ×1 и с каждым каскадом растёт на {step}."
  rules.chain_each_win: "Он умножает выигрыши каждого поля."
  rules.chain_at_end: "Он умножает весь выигрыш в конце цепочки."
  rules.chain_lasts: "Он действует все фриспины."
  rules.chain_resets: "В каждом спине он начинается заново."
  rules.whole_add: "Несколько множителей всего выигрыша складываются."
  rules.whole_multiply: "Несколько множителей всего выигрыша перемножаются."
  rules.meters: "Шкалы"
  rules.turn_wild: "{symbols} превращаются в символ «{wild}» после {tumbles} каскадов спина, и на поле, и при появлении. До этого у каждого свои выплаты. Шкала обнуляется в каждом спине."
  rules.armour_stage: {one: "{n} слой, когда исчезло {removed}", many: "{n} слоёв, когда исчезло {removed}", other: "{n} слоя, когда исчезло {removed}"}
  rules.armour: "{symbols} получают {stages}. Защищённый символ приносит выигрыш и не исчезает, а теряет слой. Шкала обнуляется в каждом спине."
  rules.free_spins: "Фриспины"
  rules.award: "{span} дают {n}"
  rules.last_award: "{span} и больше дают {n}"
  rules.trigger: "Символы «{symbol}» на последнем поле спина дают фриспины: {awards}."
  rules.retrigger: "Во фриспинах можно получить ещё: {awards}."
  rules.no_retrigger: "Продлить их нельзя."
  rules.free_multiplier: "Итог каждого фриспина умножается: {by}."
  rules.tier_name: "уровень {number}"
  rules.tier_keeps: "При {span} бонус «{tier}» начинается с {by}, и между спинами сохраняется: {meters}."
  rules.tier: "При {span} бонус «{tier}» начинается с {by}, и шкалы между спинами не сохраняются."
  rules.trail_spins: {one: "Когда символов «{symbol}» на тропе {at}, добавляется {n} спин.", many: "Когда символов «{symbol}» на тропе {at}, добавляется {n} спинов.", other: "Когда символов «{symbol}» на тропе {at}, добавляется {n} спина."}
  rules.trail_multiplier: "Когда символов «{symbol}» на тропе {at}, множитель бонуса умножается: {by}."
  rules.trail_both: {one: "Когда символов «{symbol}» на тропе {at}, добавляется {n} спин, а множитель бонуса умножается: {by}.", many: "Когда символов «{symbol}» на тропе {at}, добавляется {n} спинов, а множитель бонуса умножается: {by}.", other: "Когда символов «{symbol}» на тропе {at}, добавляется {n} спина, а множитель бонуса умножается: {by}."}
  rules.multiplier_excludes: "Множитель бонуса не действует на выигрыши: {symbols}."
  rules.pick: "Если символов «{symbol}» {count} или больше, открывается выбор из {boxes} скрытых призов: {prizes}. Это приз, поэтому множители на него не действуют. Приз определяется раундом; выбор решает лишь, где он появится."
  rules.top_reel: "Над барабанами {reels} лежит ещё один барабан. Его ячейки относятся к ним, а новые въезжают справа."
  rules.bet_range: "Ставка: от {least} до {most}."
  rules.both: "Выигрыши считаются и от последнего барабана, платят обе стороны. Цепочка через все барабаны платит один раз."
  rules.best: "Выигрыши считаются и от последнего барабана, линия платит за лучшую из двух сторон."
  rules.left_first: "Цепочка слева длиной от {count} всегда важнее."
  rules.giant: "{symbol} занимает {size}×{size} ячеек, каждая считается как {counts_as}."
  rules.prizes: "{symbol} показывает приз: {prizes}."
  rules.jackpot: "Джекпот {name}: {pay}."
  rules.shows: "{symbol} показывает {factors}."
  rules.free_values: "Во фриспинах он показывает {factors}."
  rules.not_itself: "Собственные выигрыши он не умножает."
  rules.cells_max: "Из нескольких множителей ячеек в одном выигрыше действует только наибольший."
  rules.chain_free: "Он действует только во фриспинах."
  rules.features: "Особенности"
  rules.modes: "Режимы ставки"
  rules.mode: "{mode} стоит {pay}."
  rules.mode_lands: {one: "Выпадает не менее {n} символа «{symbol}».", other: "Выпадает не менее {n} символов «{symbol}»."}
  rules.mode_reels: "Вращаются барабаны «{reels}»."
  rules.mode_free_reels: "Фриспины идут на барабанах «{reels}»."
  rules.mode_cap: "Максимальный выигрыш в этом режиме: {pay}."
  rules.max_win: "Максимальный выигрыш"
  rules.cap: "На отметке {pay} раунд сразу заканчивается и приносит ровно столько."
  rules.no_cap: "Выигрыши не ограничены."
  rules.most_rows: "Ряды могут открываться, всего до {rows}. Они закрываются в начале и в конце бонуса и с каждым платным вращением."
  rules.split_ways: "Разделённые символы добавляют способы выигрыша."
  rules.spots: "Множитель позиции действует на выигрыши через неё. Он сохраняется до начала или конца бонуса либо до следующего платного вращения."

  rule.when: "{name}. {when}: {actions}."
  rule.on_cells: "{name}. {when}, выбираются {cells}: {actions}."
  rule.during: "{when} (режим: {features})"
  rule.if: "{when}, если {condition}"
  rule.base: "основная игра"
  rule.free_spins: "фриспины"
  rule.respin: "респины"
  rule.feature: "{name}. Спинов: {spins}."
  rule.feature_respins: "{name}. Респинов: {spins}. Закреплённые ячейки остаются до их конца."
  rule.at_spin: "В начале спина"
  rule.at_land: "Когда барабаны останавливаются"
  rule.at_before_wins: "Перед подсчётом выигрышей"
  rule.at_win: "Когда поле выигрывает"
  rule.at_tumble: "После каждого каскада"
  rule.at_settled: "Когда выигрышей больше нет"
  rule.at_paid: "После выигрышей спина"
  rule.at_feature_start: "В начале бонуса"
  rule.at_feature_end: "В конце бонуса"
  rule.any_cell: "все ячейки"
  rule.symbol_cells: "все символы {symbols}"
  rule.reel: "{cells} на барабане {numbers}"
  rule.row: "{cells} в ряду {numbers}"
  rule.held: "{cells} (закреплённые)"
  rule.marked: "{cells} (на отмеченной позиции)"
  rule.not_marked: "{cells} (не на отмеченной позиции)"
  rule.next_to: "{cells} рядом с {symbols}"
  rule.touching: "{cells} рядом с {symbols}, в том числе по диагонали"
  rule.not_held: "{cells} (незакреплённые)"
  rule.winning: "{cells} в выигрыше"
  rule.not_winning: "{cells} вне выигрышей"
  rule.full: "{cells}, если ими заполнен барабан"
  rule.by_chance: "{cells}, с вероятностью {amount} для каждой"
  rule.random: "{cells}, из них {amount} случайно"
  rule.spread_reel: "{cells}, вместе со всем барабаном"
  rule.spread_row: "{cells}, вместе со всем рядом"
  rule.spread_neighbours: "{cells}, вместе с четырьмя соседними"
  rule.spread_around: "{cells}, вместе с восемью вокруг"
  rule.spread_block: "{cells}, вместе с блоком {amount}"
  rule.except: "{cells}, кроме {symbols}"
  rule.do_become: "они превращаются в {amount}"
  rule.do_hold: "они закрепляются"
  rule.do_mark: "их позиции отмечаются"
  rule.do_unmark: "их отметки снимаются"
  rule.do_offer: "игрок выбирает: {options}"
  rule.scale_multiplier: "их множители умножаются на {amount}"
  rule.scale_prize: "их призы умножаются на {amount}"
  rule.do_release: "они освобождаются"
  rule.do_left: "они сдвигаются на барабан влево"
  rule.do_right: "они сдвигаются на барабан вправо"
  rule.do_up: "они поднимаются на ряд"
  rule.do_down: "они опускаются на ряд"
  rule.do_random: "они сдвигаются на случайную соседнюю ячейку"
  rule.do_remove: "они исчезают"
  rule.do_skip: "они не участвуют в выигрышах"
  rule.do_multiplier: "они получают множитель {amount}"
  rule.add_multiplier: "их множители растут на {amount}"
  rule.do_prize: "они получают приз {amount} × ставка"
  rule.add_prize: "их призы растут на {amount} × ставка"
  rule.do_set: "{target} становится {amount}"
  rule.add_set: "{target} растёт на {amount}"
  rule.do_pay: "выплачивается {amount} × ставка"
  rule.do_collect: "их призы выплачиваются"
  rule.collect_by: "каждый символ {target} собирает их призы"
  rule.do_absorb: "каждый новый символ {target} прибавляет их призы к своему"
  rule.times: "{action}, с множителем {amount}"
  rule.do_multiply: "выигрыш спина умножается на {amount}"
  rule.do_spins: "оставшихся спинов становится {amount}"
  rule.add_spins: "оставшихся спинов становится больше на {amount}"
  rule.do_start: "начинается: {amount}"
  rule.drawn: "{values} (по жребию)"
  rule.for_count: "{amount} за {span}"
  rule.group_reel: "{cells}, по барабанам"
  rule.group_all: "{cells}, все как одно целое"
  rule.counts_once: "{actions}. Множитель у них общий и учитывается в выигрыше один раз"
  rule.do_spot: "их позиции получают множитель {amount}"
  rule.add_spot: "множители их позиций растут на {amount}"
  rule.scale_spot: "множители их позиций умножаются на {amount}"
  rule.do_split: "каждая считается за столько символов: {amount}"
  rule.add_split: "число символов в каждой растёт на {amount}"
  rule.scale_split: "число символов в каждой умножается на {amount}"
  rule.do_rows: "число рядов становится {amount}"
  rule.add_rows: "число рядов растёт на {amount}"
  figure.and: "и"
  figure.or: "или"
  figure.not: "не ({a})"
  figure.min: "меньшее из {a} и {b}"
  figure.max: "большее из {a} и {b}"
  figure.floor: "({a}, с округлением вниз)"
  figure.count: "число символов {a}"
  figure.reels: "число барабанов с символом {a}"
  figure.run: "самая длинная цепочка {a}"
  figure.pays: "выплата {a} за {b}"
  figure.chance: "выпадает шанс {a}"
  figure.mode: "режим ставки: {a}"
  figure.cells: "их число"
  figure.symbol: "их символ"
  figure.prizes: "сумма их призов"
  figure.multipliers: "сумма их множителей"
  figure.win: "выигрыш спина"
  figure.feature_win: "выигрыш бонуса"
  figure.round_win: "выигрыш раунда"
  figure.held: "число закреплённых ячеек"
  figure.newly_held: "число только что закреплённых ячеек"
  figure.winners: "число выигрышных ячеек"
  figure.tumbles: "число каскадов"
  figure.spins_left: "оставшиеся спины"
  figure.spins_played: "сыгранные спины"
  figure.lines: "число линий"
  figure.spot: "множитель позиции"

  proof.step: "Шаг {number} из {total}: {title}"
  proof.at: "{step}, через {seconds} с"
  page.steps: "Шаги"
  page.why: "Почему"
  page.controls: "Воспроизведение"
  page.time: "Время"
  page.previous: "Предыдущий"
  page.next: "Следующий"
  page.back: "Шаг назад"
  page.forward: "Шаг вперёд"
  page.play: "Играть или пауза"
  page.speed: "Скорость"
  page.loop: "Повторять шаг"
  page.mute: "Без звука"
  page.keys: "Клавиши"
  page.full: "Во весь экран"
  page.space: "Пробел"
  page.ends: "Первый шаг и конец"
  page.spins: "Предыдущий или следующий спин"
  page.wins: "Следующий выигрыш и самый крупный"
  page.loading: "Загрузка…"
  page.frames: "Кадр назад или вперёд"
  page.stop: "Остановка"
  page.round: "Раунд"
  page.play_money: "Запись. Деньги игровые."
  page.stored: {one: "По кругу играется {n} сохранённый раунд. Деньги игровые.", many: "По кругу играются {n} сохранённых раундов. Деньги игровые.", other: "По кругу играются {n} сохранённых раунда. Деньги игровые."}
  page.old: "Для этой страницы нужен современный браузер со сценариями."
  page.chosen: "Эти раунды подобраны для показа и ничего не говорят о шансах. Деньги игровые."
  page.replay: "Повтор: без ставки и без выплаты"
  page.too_low: "Недостаточно средств"
  page.top_up: "Добавить игровые деньги: {amount}"
