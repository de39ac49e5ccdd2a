"""The stand-in game server: HTTPS on loopback, on a thread of its own."""

import asyncio
import json
import logging
import os
import re
import secrets
import socket
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from aiohttp import web

from slotviz import limits
from slotviz.books.raw import Json
from slotviz.errors import SlotvizError
from slotviz.live.serve.certificate import server_context
from slotviz.live.serve.front import Front
from slotviz.live.serve.wallet import Refusal, Wallet

USUAL_PORT = 8443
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


class Server:
    """It listens from the moment that it is made. With no `port`, it takes the usual one or any free one."""

    def __init__(self, wallet: Wallet, front: Front, port: int | None = None) -> None:
        self.wallet, self.front, self.session = wallet, front, secrets.token_hex(8)
        context, sockets = server_context(), _listen(port)
        self.port: int = sockets[0].getsockname()[1]
        self._teller = ThreadPoolExecutor(1)  # one request at a time, and a search holds up no download
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        app = web.Application(middlewares=[self._guard], client_max_size=limits.REQUEST_BYTES)
        app.add_routes([web.post(path, self._post) for path in wallet.routes])
        app.router.add_get("/bet/replay/{game}/{version}/{mode}/{id}", self._replay)
        app.router.add_route("*", "/{path:.*}", self._page)
        self._runner = web.AppRunner(app, access_log=None, logger=_SILENT, shutdown_timeout=0.5)
        self._wait_for(self._runner.setup())
        for listener in sockets:
            self._wait_for(web.SockSite(self._runner, listener, ssl_context=context).start())

    @property
    def host(self) -> str:
        return f"localhost:{self.port}"

    def page(self, device: str = "desktop") -> str:
        terms = self.wallet.terms
        parameters = {"sessionID": self.session, "lang": terms.language, "device": device}
        parameters |= {"currency": terms.currency} | ({"social": "true"} if terms.social else {})
        return self.front.page(self.host, parameters)

    def close(self) -> None:
        self._wait_for(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        self._teller.shutdown(wait=False, cancel_futures=True)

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

    async def _answer(self, route: Callable[..., Json], *arguments: object) -> web.Response:
        text = await self._loop.run_in_executor(self._teller, lambda: json.dumps(route(*arguments)))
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
        return await self._answer(self.wallet.routes[request.path], body)

    async def _replay(self, request: web.Request) -> web.Response:
        return await self._answer(self.wallet.replay, request.match_info["mode"], request.match_info["id"])

    async def _page(self, request: web.Request) -> web.StreamResponse:
        if request.method in ("GET", "HEAD"):
            if request.path == "/" and (self.front.url or (self.front.folder and not request.query)):
                return web.Response(status=302, headers={"Location": self.page()})
            if file := self.front.file(request.path):
                kind = _TYPES.get(file.suffix.lower())
                return web.FileResponse(file, headers={"Content-Type": kind} if kind else None)
            if request.path == "/":
                return web.Response(
                    text=f"slotviz is serving. Open your game with ?{self.page().partition('?')[2]}"
                )
        if request.path in self.wallet.routes:
            raise Refusal("ERR_VAL", "This route takes POST.")
        raise Refusal("ERR_VAL", "There is no such route or file.", 404)


def _refused(refusal: Refusal) -> web.Response:
    return web.json_response({"error": refusal.code, "message": str(refusal)}, status=refusal.status)


def _listen(port: int | None) -> list[socket.socket]:
    try:
        sockets = [socket.create_server(("127.0.0.1", USUAL_PORT if port is None else port))]
    except OSError as error:
        if port is None:
            return _listen(0)
        cause = os.strerror(error.errno) if error.errno else error
        raise SlotvizError(f"Port {port} cannot be used ({cause}). Choose another with --port.") from None
    with suppress(OSError):  # where there is IPv6, localhost may mean it
        sockets.append(socket.create_server(("::1", sockets[0].getsockname()[1]), family=socket.AF_INET6))
    return sockets
