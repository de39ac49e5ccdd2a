"""From a scenario to the round and steps that it means."""

import dataclasses
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

from slotviz.amounts import times
from slotviz.books.sdk.dialect import Overrides
from slotviz.engine.force import Force
from slotviz.errors import SlotvizError
from slotviz.files.document import describe, find_key, validate
from slotviz.files.values import parse_path
from slotviz.files.yaml_tree import read_yaml
from slotviz.game.load import bundled_ids
from slotviz.language.catalogue import Languages
from slotviz.language.translator import Translator
from slotviz.render.clip import Clip
from slotviz.render.stage.painter import Setting
from slotviz.rounds.round import as_id
from slotviz.scenarios.format import Origin, Scenario, ScenarioFile
from slotviz.sources import Address, Source, SourceSpec, is_books, open_source
from slotviz.theme.load import Theme, bundled_names, load_theme
from slotviz.timeline.show import PLAIN_VIEWING, Viewing
from slotviz.timeline.timeline import Timeline

GAME_CHANGED = "the game has changed since this was saved"
_PAYOUT_TOLERANCE = Fraction(1, 10_000)  # in bets: payouts are shown, and so copied, to four places


@dataclass(frozen=True)
class Stop:
    scenario: Scenario
    source: Source
    address: Address
    theme_name: str | None
    theme: Theme
    timeline: Timeline
    step: int | None  # the one that matters
    problems: tuple[str, ...]  # where the round is not what the scenario says
    game_changed: bool
    languages: Languages  # the playlist's own
    notes: tuple[str, ...] = ()  # what else has changed since it was saved

    @property
    def steps(self) -> range:
        """What a presenter sees: the spin around the step that matters, or else the whole round."""
        return range(len(self.timeline.steps)) if self.step is None else self.timeline.spin_around(self.step)

    @property
    def remarks(self) -> list[str]:
        return [*self.problems, *self.notes]

    def words(self, say: Translator) -> tuple[str, str]:
        """Its title and its note."""
        say = dataclasses.replace(say, added=(*say.added, self.languages))
        return say.title(self.scenario.title), say.title(self.scenario.note)

    def clip(self, setting: Setting, viewing: Viewing | None = None) -> Clip:
        timeline = Timeline(self.timeline.round, self.theme, viewing) if viewing else self.timeline
        heading, note = self.words(timeline.cast.say)
        return Clip(
            timeline, dataclasses.replace(setting, presenting=True, heading=heading, note=note), self.steps
        )


def is_playlist(name: str) -> bool:
    path = Path(name)
    return (
        path.suffix.lower() in (".yaml", ".yml")
        and path.is_file()
        and find_key(read_yaml(path), "scenarios") is not None
    )


def tour_of(source: Source) -> Path:
    """`tours/NAME.yaml` beside the game file, or else beside the one that it extends."""
    tours = [file.resolve().parent / "tours" / f"{file.stem}.yaml" for file in source.files]
    if tour := next((tour for tour in tours if tour.is_file()), None):
        return tour
    raise SlotvizError(f"{source.spec.name} has no tour. Write a playlist as {tours[0]}.")


class Playlist:
    def __init__(
        self,
        path: Path,
        source: SourceSpec | None = None,
        theme: str | None = None,
        viewing: Viewing = PLAIN_VIEWING,
        adapter: Path | None = None,
    ) -> None:
        """`source` serves scenarios that name none; `theme` overrides the file's. `adapter` is the user's choice."""
        self.adapter = adapter or (source.adapter if source else None)
        self.path = path
        self.default_source = source
        self.theme = theme
        self.viewing = viewing
        self.tree = read_yaml(path)
        self.file = validate(ScenarioFile, self.tree)
        if not self.file.scenarios:
            raise SlotvizError(
                describe(self.tree, ["scenarios"], "lists none. Add one, as in '- {title: First, round: 7}'.")
            )
        self.found: dict[int, int | str | None] = {}  # the round of each stop that has been searched for
        self._sources: dict[SourceSpec, Source] = {}
        self._themes: dict[tuple[str | None, str], Theme] = {}

    def __len__(self) -> int:
        return len(self.file.scenarios)

    def stops(self) -> list[Stop]:
        return [self.stop(index) for index in range(len(self))]

    def stop(self, index: int) -> Stop:
        """One that holds only a query is searched for now, unless its round is in `found`."""
        from slotviz.analysis.find import first_match

        with self._blaming(index):
            scenario, source, address = self.origin(index)
            if self.needs_search(index):
                self.found[index] = first_match(source, scenario.query, address)
            if index not in self.found:
                return self._resolve(scenario, source, address)
            if self.found[index] is None:
                raise SlotvizError(
                    f"no round searched matches '{scenario.query}'. Loosen it, or name a round."
                )
            return self._resolve(scenario, source, address.at(self.found[index]))

    def needs_search(self, index: int) -> bool:
        listed = self.file.scenarios[index]
        named = (
            listed.round is not None
            or listed.board
            or listed.stops
            or listed.next
            or listed.edits
            or listed.choices
        )
        return bool(listed.query) and not named and index not in self.found

    def origin(self, index: int) -> tuple[Scenario, Source, Address]:
        """The scenario with what it inherits, and its round as far as it names one."""
        scenario = self.file.scenarios[index]
        inherited: dict[str, Any] = {
            key: getattr(self.file, key) for key in Origin.model_fields if getattr(scenario, key) is None
        }
        scenario = scenario.model_copy(update=inherited)
        stops = scenario.stops if isinstance(scenario.stops, str) else " ".join(scenario.stops)
        force = Force(scenario.board, stops, scenario.next, scenario.edits, scenario.choices)
        address = Address(
            scenario.mode or "", scenario.seed or 0, scenario.round and as_id(scenario.round), force
        )
        return scenario, self._open(scenario), address

    def search_of(self, index: int) -> tuple[SourceSpec, Address, str]:
        """What to search, from where and for what. A mistake in it is raised here."""
        from slotviz.analysis.find import query_for

        with self._blaming(index):
            scenario, source, address = self.origin(index)
            query_for(source, address, scenario.query)
            return source.spec, address, scenario.query

    @contextmanager
    def _blaming(self, index: int) -> Iterator[None]:
        try:
            yield
        except SlotvizError as error:
            raise SlotvizError(describe(self.tree, ["scenarios", index], str(error))) from None

    def _located(self, name: str, bundled: list[str]) -> str:
        return name if name in bundled else str(self.path.parent / parse_path(name))

    def _open(self, origin: Origin) -> Source:
        overrides = Overrides(origin.padding, origin.row_offset, origin.payout_unit, origin.board_order)
        spec = self.default_source
        if origin.source:
            name = self._located(origin.source, bundled_ids())
            spec = SourceSpec(name, origin.events, overrides, origin.infer is not False)
            if is_books(name):
                spec = dataclasses.replace(spec, adapter=self.adapter)
        if spec is None:
            raise SlotvizError("names no source. Add source: with a game's id or a path, here or at the top.")
        return self._source(spec)

    def _source(self, spec: SourceSpec) -> Source:
        if spec not in self._sources:
            self._sources[spec] = open_source(spec)
        return self._sources[spec]

    def _resolve(self, scenario: Scenario, source: Source, address: Address) -> Stop:
        from slotviz.analysis.find import query_for, round_matches, step_that_matters
        from slotviz.scenarios.stored_steps import moment_of

        played = source.round(address)
        theme_name = self.theme or (scenario.theme and self._located(scenario.theme, bundled_names()))
        key = theme_name, played.game.theme
        if key not in self._themes:
            self._themes[key] = load_theme(*key)
        timeline = Timeline(played, self._themes[key], self.viewing)
        moment = moment_of(scenario, source, address.at(played.id), timeline)
        step = moment.step if moment else None
        problems = []
        notes = [moment.note] if moment and moment.note else []
        if scenario.adapter and not source.spec.adapter:
            notes.append(
                f"it was saved with an adapter, which runs only if you add --adapter {scenario.adapter}"
            )
        if scenario.expect is not None and abs(played.payout - scenario.expect) > _PAYOUT_TOLERANCE:
            problems.append(f"it pays {times(played.payout)}, not the expected {times(scenario.expect)}")
        if step is not None and step >= len(timeline.steps):
            problems.append(f"it has no step {step}")
            step = len(timeline.steps) - 1
        if scenario.query:
            query = query_for(source, address, scenario.query)
            if not round_matches(timeline, query):
                problems.append(f"it does not match '{scenario.query}'")
            if step is None:
                step = step_that_matters(timeline, query)
        changed = bool(scenario.fingerprint) and scenario.fingerprint != source.fingerprint
        if changed:
            notes.append(GAME_CHANGED)
        return Stop(
            scenario,
            source,
            dataclasses.replace(address, mode=source.mode_of(address), round=played.id),
            theme_name,
            self._themes[key],
            timeline,
            step,
            tuple(problems),
            changed,
            self.file.languages,
            tuple(notes),
        )


def playlist_for(
    spec: SourceSpec, tour: bool, theme: str | None, viewing: Viewing = PLAIN_VIEWING
) -> Playlist | None:
    """The source's tour, or the source itself if it is a playlist."""
    if tour:
        return Playlist(tour_of(open_source(spec)), spec, theme, viewing)
    if is_playlist(spec.name):
        return Playlist(Path(spec.name), theme=theme, viewing=viewing, adapter=spec.adapter)
    return None
