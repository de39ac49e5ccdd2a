"""`slotviz schema`: the JSON Schema of game or theme files."""

import json
from argparse import ArgumentParser, Namespace
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from slotviz.game.format import GameFile
from slotviz.theme.format import ThemeFile


class _ForEditors(GenerateJsonSchema):
    """A file that extends another may leave out any key, and defaults are not JSON, so neither is stated."""

    def default_schema(self, schema: Any) -> Any:
        return self.generate_inner(schema["schema"])

    def field_is_required(self, field: Any, total: bool) -> bool:
        return False

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("kind", choices=("game", "theme"))


def run(args: Namespace) -> int:
    schema = (GameFile if args.kind == "game" else ThemeFile).model_json_schema(schema_generator=_ForEditors)
    if args.kind == "game":
        schema["anyOf"] = [{"required": ["grid", "pays", "symbols", "reels"]}, {"required": ["extends"]}]
    print(json.dumps({"$schema": _ForEditors.schema_dialect, **schema}, indent=1))
    return 0
