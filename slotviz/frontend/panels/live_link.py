"""The window as a real front end's game server."""

from __future__ import annotations

from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING

from slotviz.app.state.session import Session
from slotviz.errors import SlotvizError, extra_needed

if TYPE_CHECKING:
    from slotviz.frontend.serve.dealer import Dealer
    from slotviz.frontend.serve.sdk import Served
    from slotviz.frontend.serve.wallet import Wallet


class LiveLink:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.front = ""
        self.page = ""
        self._spins: SimpleQueue[Served] = SimpleQueue()
        self._wallet: Wallet | None = None
        self._close: Callable[[], None] = lambda: None

    @property
    def running(self) -> bool:
        return self._wallet is not None

    @property
    def waiting(self) -> Served | None:
        """Returns the round that the game's next spin will get."""
        return self._wallet.dealer.sent if self._wallet else None

    def start(self, front: str) -> None:
        from slotviz.frontend.serve.front import parse_front
        from slotviz.frontend.serve.session_settings import SessionSettings
        from slotviz.frontend.serve.wallet import Wallet

        with extra_needed("Serving a game", "live"):
            from slotviz.frontend.serve.server import Server
        wallet = Wallet(self._new_dealer(), SessionSettings(), self._spins.put)
        parsed = parse_front(front.strip().strip('"'))
        self.stop()
        server = Server(wallet, parsed)
        self.front = front
        self._wallet = wallet
        self._close = server.close
        # A dev server's page is reached through ours, so that the browser asks about the certificate first.
        self.page = f"https://{server.host}/" if parsed.url else server.page()
        self.open_browser()

    def _new_dealer(self, waiting: Served | None = None) -> Dealer:
        from slotviz.frontend.serve.dealer import Dealer

        dealer = Dealer(self.session.source, self.session.address.seed)
        dealer.sent = waiting
        return dealer

    def open_browser(self) -> None:
        import webbrowser

        # On a thread of its own, since some browsers keep their caller waiting.
        Thread(target=webbrowser.open, args=(self.page,), daemon=True).start()

    def stop(self) -> None:
        self._close()
        self._wallet = None
        self._close = lambda: None

    def send(self) -> Served:
        from slotviz.frontend.serve.sdk import served

        if not self._wallet:
            raise SlotvizError("No game is being served. Press G to start one.")
        dealt = served(self.session.source, self.session.address)
        self._wallet.dealer.sent = dealt
        return dealt

    def follow(self) -> bool:
        """Serves whatever source is on show, and shows the browser's spin. Returns whether there was one."""
        session = self.session
        if self._wallet and self._wallet.dealer.source is not session.source:
            self._wallet.dealer = self._new_dealer(self.waiting)
        if self._spins.empty():
            return False
        if (dealt := self._spins.get()).source.spec == session.source.spec:
            session.go(dealt.address)
        return True
