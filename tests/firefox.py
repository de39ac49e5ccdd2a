"""The installed Firefox, by WebDriver BiDi. Playwright drives only its own build of it."""

import asyncio
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

# Its own traffic goes to a closed port on this machine, and it looks up no name.
_SETTINGS = """
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", "127.0.0.1");
user_pref("network.proxy.http_port", 1);
user_pref("network.proxy.ssl", "127.0.0.1");
user_pref("network.proxy.ssl_port", 1);
user_pref("network.proxy.failover_direct", false);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.dns.disabled", true);
"""
_PATIENCE = 120  # seconds


def in_firefox(address, script, folder):
    """Opens a page and returns the string that `script` promises."""
    program = shutil.which("firefox-esr") or shutil.which("firefox") or pytest.skip("there is no Firefox")
    profile = folder / "profile"
    profile.mkdir()
    (profile / "user.js").write_text(_SETTINGS)
    command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as firefox:
        try:
            socket = next(found[0] for line in firefox.stderr if (found := re.search(r"ws://\S+", line)))
            work = asyncio.wait_for(_evaluate(socket, address, script), _PATIENCE)
            with ThreadPoolExecutor(1) as thread:  # Playwright's loop may be running in this one
                return thread.submit(asyncio.run, work).result()
        finally:
            firefox.terminate()


async def _evaluate(socket, address, script):
    import aiohttp

    async with (
        aiohttp.ClientSession() as client,
        client.ws_connect(f"{socket}/session", max_msg_size=0) as connection,
    ):

        async def ask(method, **params):
            await connection.send_json({"id": 1, "method": method, "params": params})
            reply = await connection.receive_json()
            assert reply["type"] == "success", reply
            return reply["result"]

        await ask("session.new", capabilities={})
        tab = (await ask("browsingContext.create", type="tab"))["context"]
        await ask("browsingContext.navigate", context=tab, url=address, wait="complete")
        answer = await ask("script.evaluate", expression=script, target={"context": tab}, awaitPromise=True)
        return answer["result"]["value"]
