"""`slotviz games`: list the bundled games."""

from argparse import ArgumentParser, Namespace

from slotviz.cli.console import say_json, table
from slotviz.game.load import bundled_games, bundled_models, load_game


def arguments(parser: ArgumentParser) -> None:
    pass


def run(args: Namespace) -> int:
    games = [load_game(name) for name in bundled_games()]
    models = {game.id: [name for name in bundled_models() if name.startswith(game.id)] for game in games}
    if args.json:
        say_json([{"id": game.id, "title": game.title, "models": models[game.id]} for game in games])
    else:
        rows = [
            (g.id, g.title, g.grid_in_words, g.pays, ", ".join(g.all_modes), ", ".join(models[g.id]))
            for g in games
        ]
        table(("Id", "Title", "Grid", "Pays", "Modes", "Other models"), rows)
    return 0
