"""Under the board: the caption, the money, the buttons and the stamp."""

from pygame import Rect

from slotviz.language.translator import Translator
from slotviz.render import text
from slotviz.render.layout import Layout
from slotviz.render.shapes import BLACK, Point, Size, darker, halo, lighter, metal, mix, panel
from slotviz.render.stage.painter import Painter
from slotviz.rounds.round import Round
from slotviz.theme.format import Colour
from slotviz.theme.load import Theme

_UNLIT: Colour = (96, 100, 116)


def caption_face(layout: Layout, theme: Theme) -> text.Face:
    return text.face(
        theme.text_fonts, layout.unit * ((27 if layout.narrow else 34) if layout.presenting else 20)
    )


def caption_fits(caption: str, layout: Layout, theme: Theme) -> bool:
    lines, face = text.in_box(caption, caption_face(layout, theme), layout.caption.size)
    return len(lines) <= text.lines_in(layout.caption.height, face)


def address_of(played: Round, say: Translator) -> str:
    key = "stamp.round" if played.seed is None else "stamp.seeded"
    address = say(key, game=played.game.id, mode=played.mode, seed=str(played.seed), round=str(played.id))
    return say("stamp.forced", address=address) if played.forced else address


def stamp(played: Round, say: Translator) -> tuple[str, str]:
    """What a picture needs in order to prove anything."""
    key = "stamp.money" if say.in_money else "stamp.bets"
    unit = say.currency or say("stamp.credits")
    return say(key, id=played.game.game_id, bet=say.money(1), unit=unit), address_of(played, say)


def draw_bar(p: Painter) -> None:
    _caption(p)
    _money(p)
    if not p.setting.fixed_bet:
        _bet_buttons(p)
    _spin_button(p)
    _stamp(p)


def _paragraph(p: Painter, words: str, face: text.Face, colour: Colour, box: Rect) -> None:
    lines, face = text.in_box(words, face, box.size)
    most = text.lines_in(box.height, face)
    lines = (*lines[: most - 1], " ".join(lines[most - 1 :])) if len(lines) > most else lines
    for number, line in enumerate(lines):
        y = box.centery + (number - (len(lines) - 1) / 2) * face.size * 1.15
        p.put(text.label(text.clipped(line, face, box.width), face, colour), (box.centerx, y))
    size: Size = min(box.width, max(map(face.width, lines))), round(len(lines) * face.size * 1.15)
    p.note(words, box.center, size)


def _caption(p: Painter) -> None:
    box = p.layout.caption.copy()
    setting = p.setting
    if setting.presenting:
        p.write(
            setting.heading or p.cast.game.title,
            p.display(28),
            p.colours.accent,
            p.layout.heading.center,
            box.width,
        )
        if setting.note:
            share = 0.45 if p.layout.narrow else 0.38
            note = Rect(box.x, box.bottom - box.height * share, box.width, box.height * share)
            _paragraph(p, setting.note, p.body(19), p.colours.muted, note)
            box.height -= note.height
    if not (setting.presenting and p.frame.routine):
        _paragraph(p, p.frame.caption, caption_face(p.layout, p.theme), p.colours.text, box)


def figure_in(box: Rect, p: Painter, colour: Colour) -> tuple[text.Face, Colour, Point, int]:
    """How an amount is written in the bar: its face, colour, centre and width."""
    return p.display(27), colour, (box.centerx, box.centery + p.px(9)), box.width


def _money(p: Painter) -> None:
    say = p.say
    played = p.timeline.round
    colours = p.colours
    controls = p.layout.controls
    bank = p.setting.bank
    gain = ((played.payout if p.frame.paid else 0) - played.cost) * say.bet
    stake = say("bar.bet") if played.cost == 1 else say("bar.cost", cost=say.money(played.cost))
    if pulse := p.frame.pulses.get("win", 0):
        p.put(halo(controls["win"].size, colours.accent, 0.7), controls["win"].center, pulse)
    for name, title, figure, colour in (
        ("balance", say("bar.balance"), "" if bank is None else say.credits(bank + gain), colours.text),
        ("bet", stake, say.money(1), colours.text),
        ("win", say("bar.win"), say.money(p.frame.win), colours.accent if p.frame.win else colours.text),
    ):
        box = controls[name]
        p.write(title, p.body(13), colours.muted, (box.centerx, box.centery - p.px(16)), box.width)
        if figure:
            p.write(figure, *figure_in(box, p, colour))


def _bet_buttons(p: Painter) -> None:
    colours = p.colours
    lit = not p.frame.plays_itself
    for name, sign in (("less", "−"), ("more", "+")):
        box = p.layout.controls[name]
        rim = metal(colours.frame if lit else _UNLIT)
        p.put(
            panel(box.size, box.height / 2, (lighter(colours.plate, 0.1),), rim, box.height / 14), box.center
        )
        face = text.face(p.theme.display_fonts, box.height * 0.66)
        p.write(
            sign, face, colours.text if lit else _UNLIT, (box.centerx, box.centery - p.px(1) / 2), box.width
        )


def _spin_button(p: Painter) -> None:
    colours = p.colours
    lit = not p.frame.plays_itself
    box = p.layout.controls["spin"]
    colour = colours.accent if lit else darker(_UNLIT, 0.5)
    shades = lighter(colour, 0.7 if lit else 0.05), colour, darker(colour, 0.25)
    p.put(
        panel(box.size, box.height / 2, shades, (lighter(shades[0], 0.15), darker(colour, 0.55)), p.px(3)),
        box.center,
    )
    ink = mix(BLACK, colour, 0.14) if lit else lighter(_UNLIT, 0.25)
    p.write(
        p.say("bar.free" if p.frame.scene.free else "bar.spin"),
        p.display(24),
        ink,
        box.center,
        box.width - p.px(20),
    )


def _stamp(p: Painter) -> None:
    box = p.layout.footer
    proof, address = stamp(p.timeline.round, p.say)
    size = max(13, 11 / p.layout.unit)
    colour = p.colours.muted
    width = box.width - p.px(12)
    if not p.setting.stamped:
        p.write(address, p.body(size * 0.75), mix(colour, p.colours.plate, 0.5), box.center, width)
    elif p.layout.narrow:
        for line, share in ((proof, 0.28), (address, 0.72)):
            p.write(line, p.body(size), colour, (box.centerx, box.y + box.height * share), width)
    else:
        p.write(f"{proof} · {address}", p.body(size), colour, box.center, width)
