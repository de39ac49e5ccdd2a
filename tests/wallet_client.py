"""A game's side of the stand-in server, over real HTTPS."""

import http.client
import json
import ssl
from contextlib import closing

from slotviz.frontend.serve.certificate import certificate_file

UNIT = 1_000_000


class Client:
    def __init__(self, port):
        self.port, self.trust = port, ssl.create_default_context(cafile=certificate_file())

    def send(self, method, path, body=None, **headers):
        with closing(http.client.HTTPSConnection("localhost", self.port, context=self.trust)) as connection:
            connection.request(method, path, body, headers)
            reply = connection.getresponse()
            return reply.status, reply.read(), reply.headers

    def post(self, route, **body):
        status, text, _ = self.send("POST", route, json.dumps({"sessionID": "s"} | body))
        reply = json.loads(text)
        assert status == {None: 200, "ERR_MAINTENANCE": 500}.get(reply.get("error"), 400)
        return reply

    def play(self, **changes):
        return self.post("/wallet/play", **{"amount": UNIT, "mode": "BASE"} | changes)

    def spin(self, **changes):
        played = self.play(**changes)["round"]
        self.post("/wallet/end-round")
        return played

    @property
    def balance(self):
        return self.post("/wallet/balance")["balance"]["amount"]
