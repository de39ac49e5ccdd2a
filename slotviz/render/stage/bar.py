"""Under the board: the caption, the money, the buttons and the stamp."""

from pygame import Rect

from slotviz.language.translator import Translator
from slotviz.render import text
from slotviz.render.layout import Layout
from slotviz.render.shapes import Point, Size, halo, mix
from slotviz.render.stage.buttons import draw_buttons
from slotviz.render.stage.painter import Painter
from slotviz.rounds.round import Round
from slotviz.theme.format import Colour
from slotviz.theme.load import Theme


def caption_face(layout: Layout, theme: Theme) -> text.Face:
    size = 20
    if layout.presenting:
        size = 27 if layout.narrow else 34
    return text.face(theme.text_fonts, layout.unit * size)


def caption_fits(caption: str, layout: Layout, theme: Theme) -> bool:
    lines, face = text.in_box(caption, caption_face(layout, theme), layout.caption.size)
    return len(lines) <= text.lines_in(layout.caption.height, face)


def address_of(played: Round, say: Translator) -> str:
    key = "stamp.round" if played.seed is None else "stamp.seeded"
    address = say(key, game=played.game.id, mode=played.mode, seed=str(played.seed), round=str(played.id))
    if played.choices:
        return say("stamp.chosen", address=address, options=", ".join(map(say.title, played.choices)))
    return say("stamp.forced", address=address) if played.forced else address


def stamp(played: Round, say: Translator) -> tuple[str, str]:
    """What a picture needs in order to prove anything."""
    key = "stamp.money" if say.in_money else "stamp.bets"
    unit = say.currency or say("stamp.credits")
    return say(key, id=played.game.game_id, bet=say.price(), unit=unit), address_of(played, say)


def draw_bar(painter: Painter) -> None:
    _caption(painter)
    _money(painter)
    if not painter.setting.is_demo:
        draw_buttons(painter)
    _stamp(painter)


def _paragraph(painter: Painter, words: str, face: text.Face, colour: Colour, box: Rect) -> None:
    lines, face = text.in_box(words, face, box.size)
    most = text.lines_in(box.height, face)
    if len(lines) > most:  # the rest goes on the last line, which is then cut short
        lines = (*lines[: most - 1], " ".join(lines[most - 1 :]))
    for number, line in enumerate(lines):
        y = box.centery + (number - (len(lines) - 1) / 2) * face.size * 1.15
        painter.put(text.label(text.clipped(line, face, box.width), face, colour), (box.centerx, y))
    size: Size = min(box.width, max(map(face.width, lines))), round(len(lines) * face.size * 1.15)
    painter.note(words, box.center, size)


def _caption(painter: Painter) -> None:
    box = painter.layout.caption.copy()
    setting = painter.setting
    if setting.presenting:
        painter.write(
            setting.heading or painter.cast.game.title,
            painter.display(28),
            painter.colours.accent,
            painter.layout.heading.center,
            box.width,
        )
        if setting.note:
            share = 0.45 if painter.layout.narrow else 0.38
            note = Rect(box.x, box.bottom - box.height * share, box.width, box.height * share)
            _paragraph(painter, setting.note, painter.body(19), painter.colours.muted, note)
            box.height -= note.height
    if not (setting.presenting and painter.frame.routine):
        _paragraph(
            painter,
            painter.frame.caption,
            caption_face(painter.layout, painter.theme),
            painter.colours.text,
            box,
        )


def figure_in(box: Rect, painter: Painter, colour: Colour) -> tuple[text.Face, Colour, Point, int]:
    """How an amount is written in the bar: its face, colour, centre and width."""
    return painter.display(27), colour, (box.centerx, box.centery + painter.px(9)), box.width


def _money(painter: Painter) -> None:
    say = painter.say
    played = painter.timeline.round
    colours = painter.colours
    controls = painter.layout.controls
    bank = painter.setting.bank
    gain = ((played.payout if painter.frame.paid else 0) - played.cost) * say.bet
    if pulse := painter.frame.pulses.get("win", 0):
        painter.put(halo(controls["win"].size, colours.accent, 0.7), controls["win"].center, pulse)
    balance = "" if bank is None else say.credits(bank + gain)
    win_colour = colours.accent if painter.frame.win else colours.text
    for name, title, figure, colour in (
        ("balance", say("bar.balance"), balance, colours.text),
        ("bet", _title_of_the_bet(painter), painter.next_price(1), colours.text),
        ("win", say("bar.win"), say.money(painter.frame.win), win_colour),
    ):
        box = controls[name]
        painter.write(
            title, painter.body(13), colours.muted, (box.centerx, box.centery - painter.px(16)), box.width
        )
        if figure:
            painter.write(figure, *figure_in(box, painter, colour))


def _title_of_the_bet(painter: Painter) -> str:
    say = painter.say
    cost = painter.timeline.round.cost
    if painter.setting.next_bet not in (None, say.bet):
        return say("bar.next_bet")
    return say("bar.bet") if cost == 1 else say("bar.cost", cost=say.price(cost))


def _stamp(painter: Painter) -> None:
    box = painter.layout.footer
    proof, address = stamp(painter.timeline.round, painter.say)
    size = max(13, 11 / painter.layout.unit)
    colour = painter.colours.muted
    width = box.width - painter.px(12)
    if not painter.setting.stamped:
        painter.write(
            address, painter.body(size * 0.75), mix(colour, painter.colours.plate, 0.5), box.center, width
        )
    elif painter.layout.narrow:
        for line, share in ((proof, 0.28), (address, 0.72)):
            painter.write(line, painter.body(size), colour, (box.centerx, box.y + box.height * share), width)
    else:
        painter.write(f"{proof} · {address}", painter.body(size), colour, box.center, width)
