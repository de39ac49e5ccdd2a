# Every message, by its key. A game or a theme rewords any of them under `languages:`.
# {name} is a value. A table gives plural forms, chosen by {n}.
format: 1
messages:
  unit.multiplier: "×{factor}"
  unit.badge: "{bets}×"
  unit.pay: "{bets}× bet"
  unit.coins: {one: "{n} coin", other: "{n} coins"}
  unit.credits: "{amount} credits"

  bar.balance: "BALANCE"
  bar.bet: "BET"
  bar.cost: "BET · COSTS {cost}"
  bar.win: "WIN"
  bar.spin: "SPIN"
  bar.free: "FREE"
  bar.stop: "{title}   ·   {number} of {total}"
  stamp.bets: "Game ID {id} · bet {bet} · unit: {unit}, badges in × bet"
  stamp.money: "Game ID {id} · bet {bet} · unit: {unit}"
  stamp.credits: "credits"
  stamp.round: "{game} · {mode} · round {round}"
  stamp.seeded: "{game} · {mode} · seed {seed} · round {round}"
  stamp.forced: "{address} · forced"
  overlay.stop: "stop {stop}"

  label.wild: "WILD"
  label.scatter: "SCATTER"
  label.bonus: "BONUS"
  plate.chain: "MULTIPLIER"
  plate.free: "FREE SPIN"
  plate.bonus: "BONUS"
  plate.ways: "WAYS"
  plate.tumble_win: "TUMBLE WIN"
  plate.spin_win: "SPIN WIN"
  plate.bonus_win: "BONUS WIN"
  plate.capped: "CAPPED WIN"
  meter.turn_wild: "Wild meter"
  meter.protection: "Armour meter"
  meter.trail: "Trail"

  counters.heading: "Counters"
  counters.tumble_so_far: "Tumble win so far: {pay}"
  counters.tumble: "Tumble win: {pay}"
  counters.spin: "The spin pays {pay}"
  counters.round: "Round total: {pay}"
  counters.final: "Final win: {pay}"
  counters.chain: "Chain multiplier: {by}"
  counters.free_spins: "Free spins awarded: {n}"
  counters.ways: "Ways to win: {n}"
  counters.mode: "{mode}: costs {pay}"
  counters.meter: "{meter}: {value} of {end}"
  counters.grid: "Positions with a multiplier: {n}"

  reveal.title: "Reveal"
  reveal.caption: "The board lands"
  reveal.caption_ways: {one: "The board lands, with {n} way to win", other: "The board lands, with {n} ways to win"}
  reveal.free_title: "Free spin {number}"
  reveal.free_caption: "Free spin {number} of {total}"
  reveal.free_caption_ways: {one: "Free spin {number} of {total}, with {n} way to win", other: "Free spin {number} of {total}, with {n} ways to win"}
  reveal.board: "The board"
  reveal.stops: "Stops: {stops}"
  reveal.heights: "Reel heights"

  win.title: "{n} {symbol}"
  win.nameless_title: "Win"
  win.nameless: "A win pays {pay}"
  win.none: "No wins listed"
  win.anywhere: {one: "{symbol}: {n} anywhere pays {pay}", other: "{symbol}: {n} anywhere pay {pay}"}
  win.cluster: "{symbol}: a cluster of {n} pays {pay}"
  win.line: {one: "{symbol}: {n} on line {line} pays {pay}", other: "{symbol}: {n} on line {line} pay {pay}"}
  win.some_line: {one: "{symbol}: {n} on a line pays {pay}", other: "{symbol}: {n} on a line pay {pay}"}
  win.ways: {one: "{symbol}: {n} way, {reels} from the left, pays {pay}", other: "{symbol}: {n} ways, {reels} from the left, pay {pay}"}
  win.together: {one: "{n} win pays {pay}", other: "{n} wins pay {pay} in all"}
  win.turn: "Win {number} of {total}. {win}"
  win.capped: "{caption}. The cap is {pay}"
  why.line: "Line {line}: {tally}"
  why.some_line: "A line: {tally}"
  why.cluster: "Cluster: {tally}"
  why.scatter: "Scatters: {tally}"
  why.anywhere: "Anywhere: {tally}"
  why.pays: "{span} pays {bets} × bet"
  why.multiplier: "Multiplier {by}: {sum}"
  why.cell_multipliers: "Cell multipliers {factors} = {by}: {sum}"
  why.chain: "Chain multiplier {by}: {sum}"
  why.way_pays: {one: "{n} reel pays {bets} × bet a way", other: "{n} reels pay {bets} × bet a way"}
  why.ways: {one: "{product} = {n} way", other: "{product} = {n} ways"}
  why.book_ways: "The book counts {n}"
  why.ways_through: {one: "{n} passes through {by}", other: "{n} pass through {by}"}
  why.paid_as: "{sum}, which the book pays as {result}"
  why.book_pays: "With its multipliers the book pays {bets}"

  tumble.title: "Tumble {number}"
  tumble.caption: "The winners vanish and new symbols fall in"
  tumble.caption_rising: "The winners vanish and new symbols fall in; the multiplier rises to {by}"
  tumble.refill: "The cells above the gaps fall, and new symbols fill the reels"
  tumble.cleared: "The winners vanish, and at the cap nothing takes their place"
  tumble.nothing: "Nothing leaves, so the board is counted again"
  tumble.nothing_rising: "Nothing leaves, so the board is counted again; the multiplier rises to {by}"
  tumble.heading: {one: "{n} cell tumbled away", other: "{n} cells tumbled away"}
  tumble.reel: "Reel {reel}: {n} out; in come {symbols}"

  whole_win.title: "Multiplier {by}"
  whole_win.caption: "The chain ends: {by} turns {before} into {after}"
  whole_win.board: "On the last board: {factors}"
  whole_win.chain: "From the chain: {by}"
  bonus_win.title: "Bonus {by}"
  bonus_win.caption: "The bonus multiplier turns {before} into {after}"
  bonus_win.caption_without: "The bonus multiplier turns {before} into {after}; it leaves {symbols} wins out"
  bonus_win.without: "{symbols} wins of {bets} are left out"
  carry.title: "{by} carries over"
  carry.caption: "The chain multiplier lasts through free spins: it stays at {by}"
  carry.banner: "MULTIPLIER STAYS"
  grid.title: "Positions grow"
  grid.caption: {one: "{n} position just won on: its multiplier grows", other: "{n} positions just won on: their multipliers grow"}
  grid.heading: "Position multipliers"
  cell.holds: "Reel {reel}, row {row}: {value}"
  cell.moves: "{symbol}: from reel {reel}, row {row} to reel {to_reel}, row {to_row}"
  cell.value: "Reel {reel}, row {row}: now {value}"

  turn_wild.title: "{symbol} turns wild"
  turn_wild.caption: {one: "After {n} tumble, every {symbol} turns wild", other: "After {n} tumbles, every {symbol} turns wild"}
  turn_wild.cells: "{n} on the board now, and each one that falls in"
  armour.title: {one: "Armour: {n} layer", other: "Armour: {n} layers"}
  armour.caption: {one: "{removed} have tumbled away, so the rest wear {n} layer of armour", other: "{removed} have tumbled away, so the rest wear {n} layers of armour"}
  armour.heading: "Protection"
  armour.who: "Every {symbols} wears it, as does each one that falls in"
  armour.holds: "Armour holds"
  armour.holds_caption: {one: "Armour holds: {n} protected winner stays, one layer thinner", other: "Armour holds: {n} protected winners stay, one layer thinner"}
  wild_reel.item: "reel {reel} at {by}"
  wild_reel.none: "No wild reel is listed"
  wild_reel.expand: "Wilds expand"
  wild_reel.expand_caption: "A wild expands to fill {reels}"
  wild_reel.stay: "Wild reels stay"
  wild_reel.stay_caption: "Expanded wilds stay on {reels}"
  prizes.stick: "Prizes stick"
  prizes.stick_caption: "New prizes stick to the board: {prizes}"
  prizes.pay: "Prizes pay"
  prizes.pay_caption: {one: "{n} prize pays {pay}", other: "{n} prizes add up to {pay}"}
  prizes.heading: "Prizes"

  free.banner: "FREE SPINS"
  free.every_win: "Every win {by}"
  free.title: {one: "{n} free spin", other: "{n} free spins"}
  free.caption: {one: "{symbol}: {count} on the board, for {n} free spin", other: "{symbol}: {count} on the board, for {n} free spins"}
  free.caption_plain: {one: "The bonus gives {n} free spin", other: "The bonus gives {n} free spins"}
  retrigger.banner: "MORE FREE SPINS"
  retrigger.title: "Retrigger {more}"
  retrigger.caption: {one: "{symbol} again: {n} more spin, {total} in all", other: "{symbol} again: {n} more spins, {total} in all"}
  retrigger.caption_plain: {one: "{n} more spin, {total} in all", other: "{n} more spins, {total} in all"}
  tier.title: "Tier {number}: {title}"
  tier.caption: "Bonus tier {number} starts at {by}."
  tier.keeps: "Kept between spins: {meters}"
  tier.resets: "Meters reset each spin"
  bonus.banner: "BONUS"
  bonus.title: "Bonus"
  bonus.caption: "The bonus begins"
  bonus.caption_reason: "The bonus begins: {reason}"
  summary.banner: "TOTAL WIN"
  summary.note: {one: "in {n} free spin", other: "in {n} free spins"}
  summary.title: "Free spins end"
  summary.caption: {one: "{n} free spin paid {pay}", other: "{n} free spins paid {pay}"}
  collect.title: "Collect {n} {symbol}"
  collect.caption: "{symbol}: {n} more for the trail, {total} collected so far"
  reward.banner: "TRAIL REWARD"
  reward.spins: {one: "+{n} SPIN", other: "+{n} SPINS"}
  reward.note: "Wins are now {by}"
  reward.title: "Trail reward"
  reward.caption_spins: {one: "{at} collected: {n} more spin", other: "{at} collected: {n} more spins"}
  reward.caption_multiplier: "{at} collected: the multiplier goes to {by}"
  reward.caption_both: {one: "{at} collected: {n} more spin, and the multiplier goes to {by}", other: "{at} collected: {n} more spins, and the multiplier goes to {by}"}

  pick.banner: "PICK ONE"
  pick.opened: "YOUR PRIZE"
  pick.invite: "Pick one: each hides a prize"
  pick.title: "Pick bonus"
  pick.caption: "The pick wins a prize of {pay}"
  pick.decided: "The round decides the prize, {pay}; a click only decides where it is shown"
  pick.others: "The others hide {prizes}"
  pick.untouched: "It is a prize, so no multiplier touches it"

  cap.banner: "WIN CAP REACHED"
  cap.title: "Win cap"
  cap.caption: "The round reaches its cap, and pays exactly {pay}"
  end.total: "Total"
  end.caption: "The round pays {pay}"
  end.no_win: "No win"
  end.no_win_caption: "No win this round"
  end.staked: "Staked {cost}, returned {pay}"

  general.becomes: {one: "{name}: {n} cell becomes {symbol}", other: "{name}: {n} cells become {symbol}"}
  general.fills: {one: "{name}: {symbol} fills reel {reels}", other: "{name}: {symbol} fills reels {reels}"}
  general.values: {one: "{name}: {n} cell gets {values}", other: "{name}: {n} cells get {values}"}
  general.held: {one: "{name}: {n} cell is held", other: "{name}: {n} cells are held"}
  general.removed: {one: "{name}: {n} cell leaves", other: "{name}: {n} cells leave"}
  general.moved: {one: "{name}: {n} symbol moves", other: "{name}: {n} symbols move"}
  general.pointed: {one: "{name}: {n} cell", other: "{name}: {n} cells"}
  general.won: {one: "{name}: {n} cell wins", other: "{name}: {n} cells win"}
  general.meter: "{meter}: {value}"
  general.multiplier: "{name}: the multiplier is {by}"
  general.multiplied: "{name}: {by} turns {before} into {after}"
  general.collected: {one: "{name}: {n} prize comes to {pay}", other: "{name}: {n} prizes come to {pay}"}

  studio.board: "New board"
  studio.board_caption: "{name}: the board is replaced"
  studio.cells: "New cells"
  studio.cells_caption: {one: "{name}: {n} cell changed", other: "{name}: {n} cells changed"}
  studio.banner: "Banner"
  studio.values: "{name}: {values}"
  studio.named_cells: {one: "{n} cell", other: "{n} cells"}
  studio.caption: "{name}: an event of the studio's own"
  studio.unknown: "Unknown event"
  studio.hint: "To show what it does, describe it in a file and pass --events FILE."
  fault.banner: "THE BOOK BREAKS HERE"
  fault.note: "The Why panel has the event"
  fault.title: "Fault"
  fault.event: "The event"

  paytable.title: "Paytable"
  paytable.symbol: "Symbol"
  paytable.close: "Close"
  paytable.bet: "Bet {bet}"
  paytable.unit_bets: "× total bet"
  paytable.unit_coins: "coins"
  paytable.unit_currency: "currency"
  paytable.bets: "Values are × total bet."
  paytable.coins: "Values are coins: {coins} to the bet, each worth {coin} at a bet of {bet}."
  paytable.currency: "Values are currency (play credits) at a bet of {bet}, rounded {rounding}."
  paytable.each_way: "Each is for one way."
  paytable.each_line: "Each is for one line."
  paytable.lines: "Lines"
  paytable.line: "Line {number}"
  rounding.half_up: "to the nearest {step}, halves up"
  rounding.half_even: "to the nearest {step}, halves to even"
  rounding.down: "down to {step}"

  sheet.title: "Game sheet"
  sheet.field: "Field"
  sheet.value: "Value"
  sheet.game_id: "Game ID"
  sheet.rtp: "RTP"
  sheet.mode_rtp: "RTP, {mode}"
  sheet.percent: "{share}%"
  sheet.rtp_source: "RTP source"
  sheet.source: "Sheet source"
  sheet.checked: "Checked"
  sheet.unit: "Unit"
  sheet.rounding: "Rounding"
  sheet.rounded: "amounts are exact, and shown rounded {rounding}"
  sheet.draft: "DRAFT: not checked, and not for release."
  sheet.missing: "Missing: {fields}."
  sheet.withheld: "The numbers are withheld until the game file has: {fields}."

  rules.grid: "The grid"
  rules.rows: {one: "{n} reel of {rows} rows.", other: "{n} reels of {rows} rows."}
  rules.variable_rows: {one: "{n} reel of {fewest} to {most} rows, drawn on each spin.", other: "{n} reels of {fewest} to {most} rows, drawn for each reel on each spin."}
  rules.way_count: {one: "{n} way to win.", other: "{n} ways to win."}
  rules.most_ways: {one: "Up to {n} way to win.", other: "Up to {n} ways to win."}
  rules.line_count: {one: "{n} line, always in play.", other: "{n} lines, always in play."}
  rules.counting: "How wins are counted"
  rules.anywhere: "Symbols pay anywhere: the count matters and the position does not. Wilds count towards every symbol at once. A board of nothing but wilds pays nothing."
  rules.ways: "A symbol pays when it shows on neighbouring reels from the first, in any row. Its counts on those reels multiply to give the ways, and each way pays. Only the longest run pays, and it needs one symbol that is not a wild."
  rules.lines: "A symbol pays along a line, on neighbouring reels from the first. Each line pays once: its best win after multipliers."
  rules.cluster: "A cluster is like symbols joined by their sides; corners do not join. A wild joins every cluster that it touches, but starts none."
  rules.wins_add: "Different wins on one board add up."
  rules.natural: "Wilds alone never make a win of {symbols}: the symbol itself must be in it."
  rules.specials: "Wilds and scatters"
  rules.wild: "{symbol} is a wild symbol: it counts towards regular symbols."
  rules.wild_except: "{symbol} is a wild symbol: it counts towards regular symbols, and never replaces {symbols}."
  rules.wild_pays: "It also pays as itself, counting wilds only."
  rules.scatter: "{symbol} is a scatter: it counts anywhere, without wilds."
  rules.scatter_each_board: "It pays on every board, and leaves with the other wins."
  rules.scatter_last_board: "It pays once, on the last board of a spin."
  rules.tumbles: "Tumbles"
  rules.tumble: "Winning symbols vanish, the rest fall, and new ones drop in. This repeats while there are wins, and tumble wins add up until the chain ends."
  rules.multipliers: "Multipliers"
  rules.whole_win: "{symbol} shows {factors}. On the last board of a winning spin it scales the whole win."
  rules.cell_ways: "{symbol} carries {factors}, which scales only the ways through it."
  rules.cell_wins: "{symbol} carries {factors}, which scales only the wins through it."
  rules.position_free: "During free spins, a position that is won on gets {by}."
  rules.position_always: "In any spin, a position that is won on gets {by}."
  rules.position_gains: "With each further win on it, it gains {step}, up to {most}."
  rules.position_multiplies: "With each further win on it, it is multiplied by {factor} and gains {step}, up to {most}."
  rules.position_lasts: "It scales the wins through that position, and lasts through free spins."
  rules.cells_add: "Several cell multipliers in one win add up."
  rules.cells_multiply: "Several cell multipliers in one win multiply together."
  rules.chain_climbs: "The chain multiplier starts at ×1 and climbs {rungs} and stays on top, tumble by tumble."
  rules.chain_rises: "The chain multiplier starts at ×1 and rises by {step}, tumble by tumble."
  rules.chain_each_win: "It scales each board's wins."
  rules.chain_at_end: "It scales the whole win when the chain ends."
  rules.chain_lasts: "It lasts through free spins."
  rules.chain_resets: "It starts again on each spin."
  rules.whole_add: "Several multipliers on the whole win add up."
  rules.whole_multiply: "Several multipliers on the whole win multiply together."
  rules.meters: "Meters"
  rules.turn_wild: "{symbols} turn into {wild} after {tumbles} tumbles of a spin, on the board and as they arrive. Until then each has its own pays. The meter resets each spin."
  rules.armour_stage: {one: "{n} layer once {removed} have tumbled away", other: "{n} layers once {removed} have tumbled away"}
  rules.armour: "Every {symbols} wears {stages}. A protected winner pays, and loses a layer instead of leaving. The meter resets each spin."
  rules.free_spins: "Free spins"
  rules.award: "{span} give {n}"
  rules.last_award: "{span} or more give {n}"
  rules.trigger: "{symbol} symbols on a spin's last board give free spins: {awards}."
  rules.retrigger: "During free spins, {awards} more."
  rules.no_retrigger: "They cannot be retriggered."
  rules.free_multiplier: "Each free spin's total is multiplied {by}."
  rules.tier_name: "tier {number}"
  rules.tier_keeps: "With {span}, {tier} starts at {by} and keeps these between spins: {meters}."
  rules.tier: "With {span}, {tier} starts at {by} and keeps no meter between spins."
  rules.trail_spins: {one: "{at} {symbol} symbols collected on the trail give {n} more spin.", other: "{at} {symbol} symbols collected on the trail give {n} more spins."}
  rules.trail_multiplier: "{at} {symbol} symbols collected on the trail multiply the bonus multiplier {by}."
  rules.trail_both: {one: "{at} {symbol} symbols collected on the trail give {n} more spin and multiply the bonus multiplier {by}.", other: "{at} {symbol} symbols collected on the trail give {n} more spins and multiply the bonus multiplier {by}."}
  rules.multiplier_excludes: "The bonus multiplier leaves out {symbols} wins."
  rules.pick: "{count} or more {symbol} symbols open a pick of {boxes} hidden prizes: {prizes}. It is a prize, so no multiplier touches it. The round decides the prize; the pick only decides where it is shown."
  rules.modes: "Bet modes"
  rules.mode: "{mode} costs {pay}."
  rules.mode_lands: {one: "It lands at least {n} {symbol} symbol.", other: "It lands at least {n} {symbol} symbols."}
  rules.mode_reels: "It spins the {reels} reels."
  rules.mode_free_reels: "It plays free spins on the {reels} reels."
  rules.max_win: "Max win"
  rules.cap: "At {pay} a round ends at once, and pays exactly that."
  rules.no_cap: "Wins are not capped."
