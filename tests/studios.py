"""Made-up studios. Each has a small game with mechanics of its own, and its own way of writing books."""

import random
import re
from itertools import takewhile

REELS, ROWS = 5, 4
PAYING = ["OAK", "ASH", "ELM", "FIR", "YEW"]
MECHANICS = {  # and the kind of step that shows each
    "blast": "removeCells",
    "mystery": "setCells",
    "mystery_by_symbol": "setCells",
    "shuffle": "setBoard",
    "wild_reel": "setCells",
    "wild_reel_ahead": "setCells",
    "random_wilds": "setCells",
    "sticky": "holdCells",
    "walking": "moveCells",
    "wild_values": "giveValues",
    "multiplier": "applyMultiplier",
    "meter": "setMeter",
    "coins": "collectPrizes",
}
WORDS = {
    "reveal": "reveal|spin result|show grid|reels landed|deal",
    "wins": "win info|payout|line wins|symbol pay|hits",
    "lit": "glow|highlight cells|light up",
    "badges": "badge|float amounts|show pays",
    "tumble": "tumble board|cascade|drop|avalanche|settle",
    "clear": "pop symbols|clear winners|poof",
    "spin_total": "set win|spin win|win update",
    "total": "set total win|total win update|bank",
    "final": "final win|round end|round total|done",
    "trigger": "free spin trigger|fs start|bonus award|enter free games",
    "counter": "update free spin|fs counter|free game tick",
    "bonus_end": "free spin end|fs summary|bonus complete",
    "blast": "blast|lightning strike|dragon breath",
    "mystery": "mystery reveal|morph|open crates",
    "shuffle": "upgrade|alchemy|reshuffle lows",
    "wild_reel": "expand wild|wild column|geyser",
    "random_wilds": "random wilds|fairy dust|wild drop",
    "sticky": "sticky wilds|lock cells|honey",
    "walking": "walking wilds|march|shift",
    "wild_values": "wild multipliers|charge up",
    "multiplier": "win multiplier|apply mult|thunder",
    "meter": "jar meter|rage update|progress",
    "coins": "collect|gather|reel in",
}
KEYS = {
    "board": "board|grid|reels|screen",
    "positions": "positions|cells|coords|tiles",
    "symbol": "symbol|sym|symbol id",
    "amount": "amount|win|payout|win amount",
    "wins": "wins|hits|win list",
    "new": "new symbols|fresh|incoming",
    "gone": "exploding symbols|removed|gone",
    "to": "to|new symbol|into",
    "multiplier": "multiplier|mult|factor",
    "value": "cash value|prize value|coin",
    "reel": "reel|reel index|col",
}
SDK = {"reveal", "wins", "tumble", "spin_total", "total", "final", "trigger", "counter", "bonus_end"}


class Studio:
    def __init__(self, seed, mechanics=None):
        dice = random.Random(seed)
        self.seed, self.mechanics = (
            seed,
            mechanics or dice.sample(sorted(MECHANICS), dice.choice([1, 2, 2, 3])),
        )
        self.tumbles = "blast" in self.mechanics or (
            not {"sticky", "walking"} & set(self.mechanics) and dice.random() < 0.5
        )
        self.sdk = dice.random() < 0.4  # it keeps the SDK's core events, and adds its own
        self.case = dice.choice(["camel", "snake", "kebab", "upper"])
        self.words = {kind: dice.choice(words.split("|")) for kind, words in WORDS.items()}
        self.keys = {kind: dice.choice(words.split("|")) for kind, words in KEYS.items()}
        self.padded = dice.random() < (0.8 if self.sdk else 0.3)
        self.own_top = dice.choice([0, int(self.padded)])
        self.place = dice.choice(["reel row", "col row", "x y", "pair", "reelIdx rowIdx"])
        self.envelope = dice.choice(["", "", "data", "payload"])
        self.in_bets = dice.random() < 0.3
        self.objects = self.sdk or bool({"coins"} & set(self.mechanics)) or dice.random() < 0.5
        self.wins = "listed" if self.sdk else dice.choice(["listed", "listed", "each", "split"])
        self.refill = "lists" if self.sdk else dice.choice(["lists", "by_reel", "board", "split", "placed"])
        self.by_rows = not self.sdk and self.refill != "board" and dice.random() < 0.15
        self.counts_down = not self.sdk and dice.random() < 0.3

    def __repr__(self):
        return " ".join(f"{key}={value}" for key, value in vars(self).items() if key not in ("words", "keys"))

    def rounds(self, count):
        return [Play(self, number) for number in range(count)]


class Play:
    """One round: its `book`, and the truth that a replay must show."""

    def __init__(self, studio, number):
        self.studio, self.dice, self.has = (
            studio,
            random.Random(f"{studio.seed} {number}"),
            studio.mechanics.__contains__,
        )
        self.events, self.total, self.kept, self.meter = [], 0, set(), 0
        self.truth, self.kinds = [], set()  # each board that wins, with its winning cells; the general events
        self.spin(free=False)
        if number % 6 == 5:
            self.bonus()
        self.core("final", "finalWin", {"amount": self.total}, amount=self.money(self.total))
        self.book = {"id": number, "payoutMultiplier": self.total, "events": self.events}

    def name(self, words, case=None):
        case, words = case or self.studio.case, words.split()
        if case == "camel":
            return words[0] + "".join(word.title() for word in words[1:])
        return {"snake": "_".join(words), "kebab": "-".join(words), "upper": "_".join(words).upper()}[case]

    def spelt(self, **fields):
        case = "camel" if self.studio.case == "camel" else "snake"
        return {
            self.name(self.studio.keys.get(key, key.replace("_", " ")), case): part
            for key, part in fields.items()
        }

    def emit(self, kind, **fields):
        fields, envelope = self.spelt(**fields), self.studio.envelope
        name = self.name(self.studio.words[kind])
        self.events.append(
            {"index": len(self.events), "type": name} | ({envelope: fields} if envelope else fields)
        )

    def core(self, kind, sdk_name, sdk_fields, **fields):
        if self.studio.sdk:
            self.events.append({"index": len(self.events), "type": sdk_name} | sdk_fields)
        else:
            self.emit(kind, **fields)

    def own(self, mechanic, **fields):
        self.kinds.add(MECHANICS[mechanic])
        self.emit(re.sub("_(by_symbol|ahead)", "", mechanic), **fields)

    def money(self, hundredths):
        return hundredths / 100 if self.studio.in_bets else hundredths

    def at(self, cell, top=None, **more):
        row = cell[1] + (self.studio.own_top if top is None else top)
        if self.studio.place == "pair":
            return self.spelt(pos=[cell[0], row], **more) if more else [cell[0], row]
        return dict(zip(self.studio.place.split(), (cell[0], row), strict=True)) | self.spelt(**more)

    def cells(self, cells, top=None):
        return [self.at(cell, top) for cell in sorted(cells)]

    def sdk_cells(self, cells):
        return [{"reel": reel, "row": row + self.studio.padded} for reel, row in sorted(cells)]

    def symbol(self, name, cell=None):
        value = self.spelt(value=self.money(self.coins[cell])) if name == "COIN" and cell else {}
        return {"name": name} | value if self.studio.objects else name

    def written(self, padded):
        reels = [
            [
                *[self.symbol(self.above[reel])] * padded,
                *(self.symbol(name, (reel, row)) for row, name in enumerate(names)),
                *[self.symbol("OAK")] * padded,
            ]
            for reel, names in enumerate(self.board)
        ]
        return [list(row) for row in zip(*reels, strict=True)] if self.studio.by_rows else reels

    def draw(self):
        return self.dice.choice(PAYING)

    def some(self, count):
        return self.dice.sample([(reel, row) for reel in range(REELS) for row in range(ROWS)], count)

    def put(self, cells, name):
        for reel, row in cells:
            self.board[reel][row] = name

    def find(self, name):
        return {(reel, row) for reel in range(REELS) for row in range(ROWS) if self.board[reel][row] == name}

    def happens(self, mechanic, chance=0.5):
        return self.has(mechanic) and self.dice.random() < chance

    def bonus(self):
        before, top = self.total, int(self.studio.padded)
        scatters = self.find("SCATTER")
        self.core(
            "trigger",
            "freeSpinTrigger",
            {"totalFs": 4, "positions": self.sdk_cells(scatters)},
            spins=4,
            positions=self.cells(scatters, top),
        )
        for spin in range(4):
            count = {"remaining": 3 - spin} if self.studio.counts_down else {"current": spin + 1, "total": 4}
            self.core("counter", "updateFreeSpin", {"amount": spin, "total": 4}, **count)
            self.spin(free=True, last=spin == 3)
        self.core(
            "bonus_end",
            "freeSpinEnd",
            {"amount": self.total - before},
            amount=self.money(self.total - before),
        )

    def spin(self, free, last=True):
        self.land(free)
        self.change()
        win = self.pay()
        while win[-1] and self.studio.tumbles:
            win += self.pay()
        win = self.finish(sum(win))
        self.total += win
        if win:
            self.core("spin_total", "setWin", {"amount": win}, amount=self.money(win))
        self.core("total", "setTotalWin", {"amount": self.total}, amount=self.money(self.total))
        if free and not last:
            self.keep_wilds()

    def land(self, free):
        ahead = self.dice.randrange(REELS) if free and self.happens("wild_reel_ahead") else None
        if ahead is not None:
            self.own("wild_reel_ahead", reel=ahead)
        self.board, self.coins = [[self.draw() for _ in range(ROWS)] for _ in range(REELS)], {}
        self.above = [self.draw() for _ in range(REELS)]
        self.put(self.some(self.dice.randrange(3)), "WILD")
        if self.happens("mystery") or self.happens("mystery_by_symbol"):
            self.put(self.some(4), "CRATE")
        if self.happens("coins"):
            self.coins = {cell: self.dice.choice([100, 200, 500, 1000]) for cell in self.some(3)}
            self.put(self.coins, "COIN")
            self.put(self.some(1), "NET")
        self.put([] if free or len(self.events) else [(0, 0), (2, 1), (4, 3)], "SCATTER")
        self.put([*self.kept, *((ahead, row) for row in range(ROWS) if ahead is not None)], "WILD")
        self.core(
            "reveal",
            "reveal",
            {"board": self.written(self.studio.padded)},
            board=self.written(self.studio.padded),
        )

    def change(self):
        if crates := self.find("CRATE"):
            self.put(crates, name := self.draw())
            if self.has("mystery"):
                self.own("mystery", positions=self.cells(crates), to=name)
            else:
                self.own("mystery_by_symbol", to=name)
        if self.happens("shuffle"):
            self.put(self.find("YEW"), "OAK")
            self.own("shuffle", board=self.written(self.studio.own_top))
        if self.happens("wild_reel", 0.4):
            reel = self.dice.choice([1, 3])
            self.put([(reel, row) for row in range(ROWS)], "WILD")
            self.own("wild_reel", reel=reel)
        if self.happens("random_wilds"):
            cells = [cell for cell in self.some(4) if self.board[cell[0]][cell[1]] in PAYING]
            self.put(cells, "WILD")
            self.own("random_wilds", positions=self.cells(cells)) if cells else None
        if self.has("wild_values") and (wilds := self.find("WILD")):
            self.own(
                "wild_values",
                positions=[self.at(cell, multiplier=self.dice.choice([2, 3, 5])) for cell in sorted(wilds)],
            )
        if self.happens("blast", 0.4):
            cells = {cell for cell in self.some(4) if self.board[cell[0]][cell[1]] in PAYING}
            if cells:
                self.own("blast", positions=self.cells(cells))
                self.tumble(cells, announced=True)

    def pay(self):
        wins = []
        for row in range(ROWS):
            line = [names[row] for names in self.board]
            name = next((name for name in line if name != "WILD"), "OAK")
            run = len(list(takewhile(lambda held, name=name: held in (name, "WILD"), line)))
            if name in PAYING and run >= 3:
                wins.append(
                    (name, [(reel, row) for reel in range(run)], 30 * (run - 2) * (1 + PAYING.index(name)))
                )
        if wins:
            cells = {cell for _, cells, _ in wins for cell in cells}
            self.truth.append(([list(names) for names in self.board], cells))
            self.tell_wins(wins)
            if self.studio.tumbles:
                self.tumble(cells)
        return [sum(pay for _, _, pay in wins)]

    def tell_wins(self, wins):
        top, total = int(self.studio.padded), sum(pay for _, _, pay in wins)
        listed = [
            {"symbol": name, "positions": self.cells(cells, top), "amount": self.money(pay)}
            for name, cells, pay in wins
        ]
        if self.studio.wins == "each":
            for win in listed:
                self.emit("wins", **win)
        elif self.studio.wins == "split":
            self.emit(
                "badges", items=[self.at(cells[0], top, amount=self.money(pay)) for _, cells, pay in wins]
            )
            self.emit("lit", positions=self.cells({cell for _, cells, _ in wins for cell in cells}, top))
        else:
            sdk = [
                {"symbol": name, "kind": len(cells), "win": pay, "positions": self.sdk_cells(cells)}
                for name, cells, pay in wins
            ]
            self.core(
                "wins",
                "winInfo",
                {"totalWin": total, "wins": sdk},
                total=self.money(total),
                wins=[self.spelt(**win) for win in listed],
            )

    def tumble(self, cells, announced=False):
        studio, new, top = self.studio, [], int(self.studio.padded)
        through_padding = studio.padded and studio.refill == "lists"
        for reel, names in enumerate(self.board):
            fed = [self.draw() for at in cells if at[0] == reel]
            self.above[reel], *arriving = (
                [*fed, self.above[reel]] if through_padding else [self.above[reel], *fed]
            )
            self.coins |= {
                (reel, row + sum(at[0] == reel and at[1] > row for at in cells)): pay
                for (x, row), pay in sorted(self.coins.items(), reverse=True)
                if x == reel and names[row] == "COIN"
            }
            self.board[reel] = arriving + [name for row, name in enumerate(names) if (reel, row) not in cells]
            new.append([self.symbol(name) for name in fed])
        gone = {} if announced else {"gone": self.cells(cells, top)}
        if studio.refill == "split" and not announced:
            self.emit("clear", positions=gone.pop("gone"))
        elif studio.refill == "by_reel" and not announced:
            gone = {"gone": [[row + top for x, row in sorted(cells) if x == reel] for reel in range(REELS)]}
        refill = {
            "board": {"board": self.written(studio.padded)},
            "split": {"new": {str(reel): fed for reel, fed in enumerate(new) if fed}},
            "placed": {
                "new": [
                    {"reel": reel, "row": row + top, "symbol": name}
                    for reel, fed in enumerate(new)
                    for row, name in enumerate(fed)
                ]
            },
        }.get(studio.refill, {"new": new})
        self.core(
            "tumble",
            "tumbleBoard",
            {"explodingSymbols": [] if announced else self.sdk_cells(cells), "newSymbols": new},
            **gone,
            **refill,
        )

    def finish(self, win):
        if win and self.happens("multiplier"):
            factor = self.dice.choice([2, 3, 10])
            amounts = (
                {"base_win": self.money(win), "total": self.money(win * factor)}
                if self.studio.seed % 2
                else {}
            )
            self.own("multiplier", multiplier=factor, **amounts)
            win *= factor
        if (nets := self.find("NET")) and (coins := sorted(self.find("COIN"))):
            total = sum(self.coins[cell] for cell in coins)
            items = [self.at(cell, value=self.money(self.coins[cell])) for cell in coins]
            self.own("coins", collector=self.at(min(nets)), items=items, total=self.money(total))
            win += total
        if win and self.has("meter"):
            self.meter = min(12, self.meter + 2)
            self.own("meter", filled=self.meter, max=12)
        return win

    def keep_wilds(self):
        wilds, self.kept = sorted(self.find("WILD")), set()
        if self.has("sticky") and wilds:
            self.kept = set(wilds)
            self.own("sticky", positions=self.cells(wilds))
        elif self.has("walking") and (moving := [cell for cell in wilds if cell[0]]):
            self.kept = {(reel - 1, row) for reel, row in moving}
            self.own(
                "walking",
                moves=[{"from": self.at(cell), "to": self.at((cell[0] - 1, cell[1]))} for cell in moving],
            )


def falsehoods(play, played):
    """Where a round, as slotviz shows it with no mark of doubt, differs from the truth."""
    for event, _, _, state in played.history:
        lit = {at for win in event.wins for at in win.positions} if event.type == "winInfo" else None
        board = [[cell.symbol for cell in reel] for reel in state.board]
        if lit and not state.stale and (board, lit) not in play.truth:
            yield "a win differs"
    if played.fault:
        yield played.fault.message
    if played.payout * 100 != play.total:
        yield "the payout differs"
