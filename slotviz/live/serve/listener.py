"""One loopback port that speaks both HTTPS and plain HTTP, since games differ in which they put before rgs_url."""

import asyncio
import os
import socket
import ssl
from collections.abc import Callable
from contextlib import suppress

from slotviz.errors import SlotvizError

USUAL_PORT = 8443
_TLS_HANDSHAKE = b"\x16"  # the first byte of every TLS connection


class Listener:
    def __init__(self, port: int | None, tls: ssl.SSLContext) -> None:
        self.sockets = _listen(port)
        self.port: int = self.sockets[0].getsockname()[1]
        self._tls = tls
        self._tasks: set[asyncio.Task[None]] = set()

    async def start(self, protocol: Callable[[], asyncio.Protocol]) -> None:
        for listening in self.sockets:
            listening.setblocking(False)
            self._keep(asyncio.create_task(self._accept(listening, protocol)))

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for listening in self.sockets:
            listening.close()

    def _keep(self, task: asyncio.Task[None]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _accept(self, listening: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
        while True:
            with suppress(ConnectionError):  # the caller has hung up already
                connection, _ = await asyncio.get_running_loop().sock_accept(listening)
                self._keep(asyncio.create_task(self._greet(connection, protocol)))

    async def _greet(self, connection: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
        try:
            is_tls = await _first_byte(connection) == _TLS_HANDSHAKE
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            loop = asyncio.get_running_loop()
            await loop.connect_accepted_socket(protocol, connection, ssl=self._tls if is_tls else None)
        except (OSError, asyncio.CancelledError):  # such as a browser that does not trust the certificate yet
            connection.close()


async def _first_byte(connection: socket.socket) -> bytes:
    """It is left unread."""
    loop = asyncio.get_running_loop()
    arrived = asyncio.Event()
    loop.add_reader(connection, arrived.set)
    try:
        await arrived.wait()
    finally:
        loop.remove_reader(connection)
    return connection.recv(1, socket.MSG_PEEK)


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
