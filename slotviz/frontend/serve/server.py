"""The stand-in game server: HTTPS and plain HTTP on one loopback port, on a thread of its own."""

import asyncio
import json
import logging
import re
import secrets
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

from aiohttp import web

from slotviz import limits
from slotviz.books.json_values import Json
from slotviz.errors import SlotvizError
from slotviz.frontend.serve.certificate import server_context
from slotviz.frontend.serve.front import Front
from slotviz.frontend.serve.listener import Listener
from slotviz.frontend.serve.wallet import ROUTES, Refusal, Wallet
from slotviz.sources import Address

_LOOPBACK = r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?"
# Windows takes types from its registry, where these are often wrong or missing.
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".wasm": "application/wasm",
}
_SILENT = logging.Logger("slotviz.server", logging.CRITICAL)  # or a garbled request prints a traceback

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class WalletCall(NamedTuple):
    """A request that a game made of the wallet."""

    route: str  # a key of ROUTES, or "replay"
    body: Json
    refusal: str  # empty if it was granted


class Server:
    """The stand-in server.

    It listens from the moment that it is made. With no `port`, it takes the usual one or any free one.
    """

    def __init__(self, wallet: Wallet, front: Front, port: int | None = None) -> None:
        self.wallet = wallet
        self.front = front
        self.session = secrets.token_hex(8)
        self.on_call: Callable[[WalletCall], object] = lambda call: None
        slug = re.sub(r"[^a-z0-9]+", "-", wallet.dealer.source.info.game_id.lower()).strip("-")
        self.game = slug or "game"
        self.hosted_path = f"/{self.game}/v1/"  # as Stake hosts a game
        self._listener = Listener(port, server_context())
        self.port = self._listener.port
        self._wallet_thread = ThreadPoolExecutor(
            1
        )  # one request at a time, and a search holds up no download
        # The listener needs add_reader, which Windows' usual loop lacks.
        self._loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        app = web.Application(middlewares=[self._guard], client_max_size=limits.REQUEST_BYTES)
        app.add_routes([web.post(path, self._post, name=route) for route, path in ROUTES.items()])
        app.router.add_get("/bet/replay/{game}/{version}/{mode}/{id}", self._replay)
        app.router.add_route("*", "/{path:.*}", self._page)
        self._runner = web.AppRunner(app, access_log=None, logger=_SILENT, shutdown_timeout=0.5)
        self._wait_for(self._runner.setup())
        assert self._runner.server
        self._wait_for(self._listener.start(self._runner.server))

    @property
    def host(self) -> str:
        return f"localhost:{self.port}"

    def page(self, device: str = "desktop", path: str = "/") -> str:
        """Returns the address that opens the game for play."""
        return self.front.page(self.host, {"sessionID": self.session} | self._display(device), path)

    def replay_page(self, address: Address, device: str = "desktop") -> str:
        """Returns the address that opens one round in the game's replay mode, which has no session."""
        replay = {
            "replay": "true",
            "game": self.game,
            "version": "1",
            "mode": address.mode.upper(),
            "event": str(address.round),
            "amount": str(self.wallet.terms.bets.default),
        }
        return self.front.page(self.host, replay | self._display(device))

    def _display(self, device: str) -> dict[str, str]:
        terms = self.wallet.terms
        return {
            "lang": terms.language,
            "device": device,
            "currency": terms.currency,
            "social": "true" if terms.social else "false",
        }

    def close(self) -> None:
        self._wait_for(self._listener.stop())
        self._wait_for(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        self._wallet_thread.shutdown(wait=False, cancel_futures=True)

    def _wait_for(self, work: Any) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Another site's page must not reach the books, even through a name that points here."""
        origin = request.headers.get("Origin", "").lower()
        if not re.fullmatch(_LOOPBACK, request.headers.get("Host", "").lower()):
            return _refused(Refusal("ERR_VAL", "This server answers only to localhost.", 403))
        if origin not in ("", self.front.origin) and not re.fullmatch(f"https?://{_LOOPBACK}", origin):
            return _refused(
                Refusal("ERR_VAL", "That page may not use this server. Name it with --front.", 403)
            )
        try:
            response = web.Response(status=204) if request.method == "OPTIONS" else await handler(request)
        except Refusal as refusal:
            response = _refused(refusal)
        except SlotvizError as error:
            response = _refused(Refusal("ERR_GEN", str(error), 500))
        response.headers.update({"Cache-Control": "no-cache", "Vary": "Origin"})
        if origin:
            response.headers["Access-Control-Allow-Origin"] = origin
            response.headers["Access-Control-Allow-Headers"] = "*"
            response.headers["Access-Control-Allow-Methods"] = "GET, POST"
            response.headers["Access-Control-Allow-Private-Network"] = "true"
        return response

    async def _answer(self, route: str, body: Json, reply: Callable[[], Json]) -> web.Response:
        try:
            text = await self._loop.run_in_executor(self._wallet_thread, lambda: json.dumps(reply()))
        except Refusal as refusal:
            self.on_call(WalletCall(route, body, f"{refusal.code}: {refusal}"))
            raise
        self.on_call(WalletCall(route, body, ""))
        return web.json_response(text=text)

    async def _post(self, request: web.Request) -> web.Response:
        try:
            body = json.loads(await request.read())
        except web.HTTPRequestEntityTooLarge:
            raise Refusal(
                "ERR_VAL", f"The body is over the limit of {limits.REQUEST_BYTES:,} bytes."
            ) from None
        except (ValueError, RecursionError, web.RequestPayloadError):
            body = None
        if not isinstance(body, dict):
            raise Refusal("ERR_VAL", "The body must be a JSON object.")
        route = str(request.match_info.route.name)
        return await self._answer(route, body, lambda: self.wallet.answer(route, body))

    async def _replay(self, request: web.Request) -> web.Response:
        asked = dict(request.match_info)
        return await self._answer("replay", asked, lambda: self.wallet.replay(asked["mode"], asked["id"]))

    async def _page(self, request: web.Request) -> web.StreamResponse:
        if request.method in ("GET", "HEAD"):
            is_first_page = request.path in ("/", self.hosted_path)
            if is_first_page and (self.front.url or (self.front.folder and not request.query)):
                return web.Response(status=302, headers={"Location": self.page(path=request.path)})
            if file := self.front.file(request.path.removeprefix(self.hosted_path)):
                kind = _TYPES.get(file.suffix.lower())
                return web.FileResponse(file, headers={"Content-Type": kind} if kind else None)
            if request.path == "/":
                return web.Response(
                    text=f"slotviz is serving. Open your game with ?{self.page().partition('?')[2]}"
                )
        if request.path in ROUTES.values():
            raise Refusal("ERR_VAL", "This route takes POST.")
        raise Refusal("ERR_VAL", "There is no such route or file.", 404)


def _refused(refusal: Refusal) -> web.Response:
    return web.json_response({"error": refusal.code, "message": str(refusal)}, status=refusal.status)
