"""The counters beside the board, the caption and the bar."""

from pygame import Rect

from slotviz.amounts import by, fixed
from slotviz.game.board import Cell
from slotviz.render import text
from slotviz.render.images import fitted
from slotviz.render.layout import Layout
from slotviz.render.painter import Painter, Setting
from slotviz.render.shapes import BLACK, WHITE, darker, halo, lighter, metal, mix, panel, put
from slotviz.rounds.events import Mark, UpdateMeter
from slotviz.rounds.round import Round
from slotviz.theme.load import Theme
from slotviz.timeline.asides import METER_TITLES


def draw_plates(p: Painter) -> None:
    scene = p.frame.scene
    if p.timeline.has_chain:
        _counter(p, "chain", "MULTIPLIER", by(scene.chain))
    for meter in scene.meters[: 4 - p.timeline.has_chain]:
        _meter(p, meter)
    if scene.free:
        _counter(p, "free", "FREE SPIN", f"{scene.free_spin} / {scene.free_total}")
    if scene.bonus_multiplier != 1 or scene.tier:
        _counter(p, "bonus", scene.tier.upper() or "BONUS", by(scene.bonus_multiplier))
    if scene.ways:
        _counter(p, "ways", "WAYS", f"{scene.ways:,}")
    _counter(p, "spin_win", "TUMBLE WIN" if p.game.tumbles else "SPIN WIN", p.money(p.frame.spin_win))


def _plate(p: Painter, name: str, title: str) -> Rect:
    box, colours = p.plate(name), p.colours
    if pulse := p.frame.pulses.get(name, 0):
        put(p.surface, halo((round(box.width * 1.3), box.height * 2), colours.accent), box.center, pulse)
    rim = metal(colours.free_frame if p.frame.free > 0.5 else colours.frame)
    p.surface.blit(
        panel(
            box.size, p.px(13), (lighter(colours.plate, 0.08), darker(colours.plate, 0.3)), rim, p.px(3), 0.94
        ),
        box,
    )
    text.write(
        p.surface, title, p.body(14), colours.muted, (box.centerx, box.y + p.px(17)), box.width - p.px(20)
    )
    return box


def _counter(p: Painter, name: str, title: str, figure: str) -> None:
    box = _plate(p, name, title)
    size = 36 + 2 * round(3 * p.frame.pulses.get(name, 0))
    centre = box.centerx, box.y + p.px(50)
    text.write_figures(p.surface, figure, p.display(size), p.colours.accent, centre, box.width - p.px(22))


def _meter(p: Painter, meter: UpdateMeter) -> None:
    end = max(1, *(mark.at for mark in meter.marks), meter.value)
    box = _plate(p, meter.meter, f"{METER_TITLES.get(meter.meter, meter.meter).upper()}  {meter.value}/{end}")
    track = Rect(box.x + p.px(12), box.bottom - p.px(19), box.width - p.px(42), p.px(9))
    step, accent = track.width / end, p.colours.accent
    for pip in range(end) if end <= 16 else ():
        fill = (lighter(accent, 0.5), accent) if pip < meter.value else (lighter(p.colours.plate, 0.22),)
        p.surface.blit(
            panel((round(step) - p.px(2), track.height), p.px(3), fill),
            (track.x + pip * step + p.px(9), track.y),
        )
    if end > 16:
        p.surface.fill(lighter(p.colours.plate, 0.22), track.move(p.px(9), 0))
        p.surface.fill(accent, (track.x + p.px(9), track.y, step * meter.value, track.height))
    for mark in meter.marks:
        _mark(p, meter, mark, (track.x + p.px(9) + step * (mark.at - 0.5), box.y + p.px(44)))


def _mark(p: Painter, meter: UpdateMeter, mark: Mark, centre: tuple[float, float]) -> None:
    side, alpha = p.px(34), 1 if meter.value >= mark.at else 0.55
    if meter.value >= mark.at:
        put(p.surface, halo((p.px(46),) * 2, p.colours.accent, 0.8), centre)
    if meter.meter == "turn_wild":
        put(p.surface, p.picture(Cell(mark.symbol), p.px(38)), centre, alpha)
        return
    put(
        p.surface,
        fitted(p.theme.house if meter.meter == "trail" else p.theme.shield, (side, side)),
        centre,
        alpha,
    )
    label = text.headline(mark.label, p.display(14), WHITE, p.px(44))
    put(p.surface, label, (centre[0], centre[1] + (p.px(8) if meter.meter == "trail" else 0)))


def caption_face(caption: str, layout: Layout, theme: Theme) -> text.Face:
    usual = text.face(theme.fonts.text, layout.unit * (38 if layout.presenting else 20))
    return text.shrunk(caption, usual, layout.caption.width, least=0.55 if layout.presenting else 0.7)


def stamp(played: Round, setting: Setting) -> str:
    """What a picture needs in order to prove anything."""
    bet = f"bet {fixed(setting.bet)} · unit: credits, badges in × bet"
    return f"Game ID {played.game.game_id} · {bet} · {played.address}"


def draw_bar(p: Painter) -> None:
    surface, layout, colours, setting, played = p.surface, p.layout, p.colours, p.setting, p.timeline.round
    box, face = layout.caption, caption_face(p.frame.caption, layout, p.theme)
    caption = text.label(text.clipped(p.frame.caption, face, box.width), face, colours.text)
    put(surface, caption, (box.centerx, box.centery + (-p.px(8) if setting.note else p.px(2))))
    if setting.presenting:
        text.write(
            surface, setting.note, p.body(19), colours.muted, (box.centerx, box.bottom - p.px(18)), box.width
        )
        text.write(surface, setting.heading, p.display(28), colours.accent, layout.heading.center, box.width)
    balance = setting.bank + ((played.payout if p.frame.paid else 0) - played.cost) * setting.bet
    stake = "BET" if played.cost == 1 else f"BET · COSTS {p.money(played.cost)}"
    controls = layout.controls
    if pulse := p.frame.pulses.get("win", 0):
        put(surface, halo(controls["win"].size, colours.accent, 0.7), controls["win"].center, pulse)
    for name, title, figure, colour in (
        ("balance", "BALANCE", fixed(balance, 2, p.game.rounding), colours.text),
        ("bet", stake, fixed(setting.bet), colours.text),
        ("win", "WIN", p.money(p.frame.win), colours.accent if p.frame.win else colours.text),
    ):
        box = controls[name]
        text.write(
            surface, title, p.body(13), colours.muted, (box.centerx, box.centery - p.px(17)), box.width
        )
        text.write(surface, figure, p.display(27), colour, (box.centerx, box.centery + p.px(8)), box.width)
    for name, sign in (("less", "−"), ("more", "+")):
        box = controls[name]
        surface.blit(
            panel(box.size, box.height / 2, (lighter(colours.plate, 0.1),), metal(colours.frame), p.px(2)),
            box,
        )
        put(surface, text.label(sign, p.display(20), colours.text), (box.centerx, box.centery - p.px(1) / 2))
    box, accent = controls["spin"], colours.accent
    face_colours = (lighter(accent, 0.65), accent, darker(accent, 0.22))
    surface.blit(
        panel(box.size, box.height / 2, face_colours, (lighter(accent, 0.8), darker(accent, 0.55)), p.px(3)),
        box,
    )
    text.write(surface, "SPIN", p.display(24), mix(BLACK, accent, 0.14), box.center, box.width - p.px(24))
    text.write(
        surface,
        stamp(played, setting),
        p.body(max(13, 11 / layout.unit)),
        colours.muted,
        layout.footer.center,
        layout.footer.width - p.px(12),
    )
