"""The Game tab's jobs. Each runs in another process, so it opens the source anew, and imports what it alone needs."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from slotviz.app.state.jobs import Tell
from slotviz.errors import extra_needed
from slotviz.sources import Address, SourceSpec, open_source
from slotviz.timeline.timeline import Timeline

if TYPE_CHECKING:
    from slotviz.frontend.check.result import Run
    from slotviz.frontend.check.settings import Settings
    from slotviz.frontend.video.findings import BoardArea, VideoCheck


def watch(
    tell: Tell, path: Path, timeline: Timeline, grid: BoardArea | None, step: int | None
) -> Generator[VideoCheck, None, None]:
    from slotviz.frontend.video.recording import open_recording
    from slotviz.frontend.video.run import verify

    yield verify(open_recording(path), timeline, grid, step)


def test_game(
    tell: Tell, spec: SourceSpec, address: Address, front: str, settings_file: Path | None, folder: Path
) -> Generator[float, None, None]:
    """Saves a run of one round in `folder`, and yields the share that is done.

    With no settings, the set-up rounds are judged too, so that all the questions about the game come up at once.
    """
    from slotviz.frontend.browser.gestures import SCREENS
    from slotviz.frontend.check.judging import Judge, concluded
    from slotviz.frontend.check.result import Run, save_run
    from slotviz.frontend.check.settings import Settings, load_settings
    from slotviz.frontend.serve.front import front_argument, parse_front

    with extra_needed("Testing a game", "live"):
        from slotviz.frontend.browser.launch import find_browser, launched
        from slotviz.frontend.check.plan import Plan, carry_out
        from slotviz.frontend.check.run import Setup

    source = open_source(spec)
    screen = SCREENS["desktop"]
    settings = load_settings(settings_file, source.info.symbols) if settings_file else Settings()
    run = Run(
        spec.name,
        front,
        settings_file=str(settings_file or ""),
        serve_flags=["--front", front_argument(front)],
    )
    judge = Judge(run, settings)
    plan = Plan({screen: [(source, address)]})
    plan.add_setup_rounds(source, judge)
    own_round = source.round(address).address
    others = plan.setup_rounds.get(screen, [])
    plan.rounds[screen] += [choice for choice in others if source.round(choice[1]).address != own_round]
    with launched(find_browser(None)) as browser:
        setup = Setup(
            browser, source, parse_front(front), judge, draws_pictures=True, traces=folder / "traces"
        )
        with closing(carry_out(plan, setup)) as lines:
            for played, _ in enumerate(lines, 1):
                yield played / (plan.round_count + 1)  # the pictures are still to come
    save_run(concluded(judge.run, judge.settings), folder / "run", setup.traces)


def judge_again(
    tell: Tell, spec: SourceSpec, run: Run, folder: Path, settings: Settings, confirms: bool
) -> Generator[Run, None, None]:
    """Judges a saved run under new settings.

    With `confirms`, the user has vouched for what detection can only guess.
    """
    from slotviz.frontend.check.judging import confirmed, judged_again

    source = open_source(spec)
    if confirms:
        settings = confirmed(run, folder, source, settings)
    yield judged_again(run, folder, source, settings)
