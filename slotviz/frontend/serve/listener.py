"""One loopback port that speaks both HTTPS and plain HTTP, since games differ in which they put before rgs_url."""

import asyncio
import os
import socket
import ssl
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from slotviz.errors import SlotvizError

USUAL_PORT = 8443
_TLS_HANDSHAKE = b"\x16"  # the first byte of every TLS connection
_MOST_CONNECTIONS = 400  # a browser opens six, and on Windows select() takes no more than 512
_RETRY_SECONDS = 0.02  # time enough for a dropped connection to be closed


class Listener:
    def __init__(self, port: int | None, tls: ssl.SSLContext) -> None:
        self.sockets = _listen(port)
        self.port: int = self.sockets[0].getsockname()[1]
        self._tls = tls
        self._tasks: set[asyncio.Task[None]] = set()
        self._connections: deque[socket.socket] = deque()  # the oldest first
        self._most_connections = _connections_allowed()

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
            try:
                connection, _ = await asyncio.get_running_loop().sock_accept(listening)
            except ConnectionError:  # the caller has hung up already
                continue
            except OSError:  # the process has run out of file descriptors
                self._drop_oldest()
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            self._connections = deque(other for other in self._connections if other.fileno() >= 0)
            self._connections.append(connection)
            if len(self._connections) > self._most_connections:
                self._drop_oldest()
            self._keep(asyncio.create_task(self._greet(connection, protocol)))

    def _drop_oldest(self) -> None:
        """Ends the oldest connection. Whatever serves it then sees the end, and closes it."""
        if self._connections:
            with suppress(OSError):  # it has been closed already
                self._connections.popleft().shutdown(socket.SHUT_RDWR)

    async def _greet(self, connection: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
        try:
            is_tls = await _first_byte(connection) == _TLS_HANDSHAKE
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            loop = asyncio.get_running_loop()
            await loop.connect_accepted_socket(protocol, connection, ssl=self._tls if is_tls else None)
        except (OSError, asyncio.CancelledError):  # such as a browser that does not trust the certificate yet
            connection.close()


def _connections_allowed() -> int:
    """Returns how many connections may be open.

    Connections may take half of the file descriptors. The rest are for the game's files and the books.
    """
    if sys.platform == "win32":
        return _MOST_CONNECTIONS
    import resource

    limit, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return min(_MOST_CONNECTIONS, limit // 2) if limit > 0 else _MOST_CONNECTIONS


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
