"""Reading pages as their libraries and the browser really behave."""

import io
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PIL import Image

from browsers import BROWSER_MARKS
from slotviz.frontend.browser.gestures import Gesture, screen_of
from slotviz.frontend.browser.launch import find_browser, launched
from slotviz.frontend.browser.page import ArtLayer, GamePage
from slotviz.frontend.browser.trace import Box, TraceWriter

pytestmark = BROWSER_MARKS
LATEST_PIXI = "pixi.js@8.23.0"
STAGE = """
const app = new PIXI.Application();
await app.init({width: 400, height: 300});
document.body.append(app.canvas);
const add = (node, x = 100, y = 100) => Object.assign(app.stage.addChild(node), {x, y});
const text = (words) => new PIXI.Text({text: words});
"""


@pytest.fixture(scope="module")
def browser():
    with launched(find_browser(None)) as one:
        yield one


@pytest.fixture
def opened(browser, tmp_path):
    """Returns a function that opens a page with a script, and waits until the script has run."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    page = GamePage(browser, screen_of(400, 300))

    def open_page(script, *libraries, body=""):
        (tmp_path / "libraries.js").write_bytes(b";\n".join(libraries))
        (tmp_path / "index.html").write_text(
            f'<body style="margin:0">{body}<script src=libraries.js></script>'
            f'<script type=module>window.slotvizKeepsArt = true; {script}; console.log("ready")</script>',
            encoding="utf-8",
        )
        page.open(f"http://127.0.0.1:{server.server_port}/")
        page.step(0, 20)
        while "ready" not in page.logs and not page.errors:
            page.step(0, 20)
            page.pause(0.05)
        assert page.errors == []
        return page

    yield open_page
    page.close()
    server.shutdown()
    server.server_close()


def on_show(page, frames=4):
    """Returns each look in the last of so many frames, with its span."""
    writer = TraceWriter(20)
    writer.add(page.step(frames, 20, afresh=True).changes, frames)
    trace = writer.trace(frames)
    return [(trace.looks[span["look"]], span) for span in trace.at(frames - 1)]


def texts(page, frames=4):
    return [look.text for look, _ in on_show(page, frames) if look.text]


@pytest.fixture
def pixi(opened, npm_file):
    def open_stage(script, *more, version=LATEST_PIXI):
        return opened(STAGE + script, npm_file(version, "dist/pixi.min.js"), *more)

    return open_stage


@pytest.mark.parametrize("version", ["pixi.js@8.0.5", "pixi.js@8.1.8", LATEST_PIXI])
def test_every_pixi_8_is_read(pixi, version):
    assert texts(pixi('add(text("$4.00"))', version=version)) == ["$4.00"]


def test_a_button_with_a_text_of_its_own_and_markup_are_read_as_they_look(pixi):
    page = pixi("""
        const button = add(new PIXI.Container());
        button.text = "hidden";
        button.addChild(text("SPIN"));
        add(new PIXI.HTMLText({text: "<h1>$4.00</h1>"}), 200, 20);
        add(new PIXI.Text({text: "<b1>$5.00</b1>", style: {tagStyles: {b1: {fill: "red"}}}}), 20, 200);
    """)
    assert sorted(texts(page)) == ["$4.00", "$5.00", "SPIN"]


def test_a_panel_that_a_layer_puts_behind_a_text_does_not_hide_it(pixi):
    page = pixi("""
        const behind = app.stage.addChild(new PIXI.RenderLayer());
        add(text("$1.00"));
        behind.attach(add(new PIXI.Graphics().rect(-50, -50, 200, 120).fill("red")));
        add(text("$2.00"), 100, 220);
        add(new PIXI.Graphics().rect(-50, -20, 200, 80).fill("red"), 100, 220);
    """)
    assert {look.text: round(float(span["veil"])) for look, span in on_show(page) if look.text} == {
        "$1.00": 0,
        "$2.00": 1,
    }


def test_on_render_runs_in_each_frame_within_nested_render_groups(pixi):
    page = pixi("""
        const group = () => new PIXI.Container({isRenderGroup: true});
        const inner = add(group()).addChild(group());
        const counter = inner.addChild(text("0"));
        counter.onRender = () => { counter.text = String(Number(counter.text) + 1); };
    """)
    assert int(texts(page, 21)[0]) >= 20


def test_particles_are_named_as_unread(pixi):
    page = pixi("add(new PIXI.ParticleContainer()).addParticle(new PIXI.Particle(PIXI.Texture.WHITE))")
    assert page.step(2, 20).unread == {"PixiJS particles"}


def test_spine_4_3_tells_its_attachments_apart_and_can_be_captured(pixi, npm_file):
    runtime = npm_file("@esotericsoftware/spine-pixi-v8@4.3.13", "dist/iife/spine-pixi-v8.js")
    page = pixi(
        """
        const atlas = new spine.TextureAtlas("a.png\\nsize:1,1\\nH1\\nbounds:0,0,1,1\\nH2\\nbounds:0,0,1,1\\n");
        atlas.pages[0].setTexture(spine.SpineTexture.from(PIXI.Texture.WHITE.source));
        const region = {width: 40, height: 40};
        const data = new spine.SkeletonJson(new spine.AtlasAttachmentLoader(atlas)).readSkeletonData({
          skeleton: {spine: "4.3.00", width: 40, height: 40},
          bones: [{name: "root"}],
          slots: [{name: "face", bone: "root", attachment: "H1"}],
          skins: [{name: "default", attachments: {face: {H1: region, H2: region}}}],
          animations: {win: {bones: {root: {rotate: [{value: 0}, {time: 0.5, value: 45}]}}}},
        });
        add(new spine.Spine({skeletonData: data})).state.setAnimation(0, "win", true);
        add(new spine.Spine({skeletonData: data}), 200).skeleton.setAttachment("face", "H2");
        """,
        runtime,
    )
    looks = [look for look, _ in on_show(page) if "spine" in look.effects]
    assert [look.names[-1].split()[-1] for look in looks] == ["H1", "H2"]
    frames = page.draw_layers([ArtLayer(looks[0].names, Box(0, 0, 40, 40))], 80, 10, 10)
    assert len(set(frames)) > 2


def test_web_animations_keep_the_stepped_time(opened):
    page = opened(
        """
        const say = (words) => () => document.body.insertAdjacentHTML("beforeend", `<p>${words}</p>`);
        const fade = (element, milliseconds) => element.animate({left: [0, "9px"]}, milliseconds);
        onkeydown = () => {
          const reversed = fade(box, 400);
          reversed.reverse();
          reversed.onfinish = say("reversed");
          const paused = fade(box, 100);
          paused.pause();
          paused.onfinish = say("paused");
          const shadow = document.body.appendChild(document.createElement("div")).attachShadow({mode: "closed"});
          fade(shadow.appendChild(document.createElement("i")), 400).onfinish = say("shadow");
          say(fade(box, 9000).playState)();
          fade(box, 400).onfinish = say("key");
          setTimeout(undefined);
          const sound = new AudioContext().createBufferSource();
          sound.buffer = new AudioBuffer({length: 3200, sampleRate: 8000});
          sound.onended = say("sound");
          sound.start();
        };
        """,
        body="<div id=box></div>",
    )
    page.perform(Gesture("Space"))
    page.pause(0.6)
    assert texts(page, 4) == ["running"]
    assert sorted(texts(page, 8)) == ["key", "reversed", "running", "shadow", "sound"]


def test_a_picture_has_the_size_of_the_page_on_a_hidpi_screen(opened):
    page = opened("", body="Hello")
    metrics = {"width": 400, "height": 300, "deviceScaleFactor": 2, "mobile": False}
    page._devtools.send("Emulation.setDeviceMetricsOverride", metrics)
    assert Image.open(io.BytesIO(page.screenshot())).size == (400, 300)


def test_a_page_is_painted_only_for_a_picture(opened):
    page = opened("", body="<div style='height: 300px; background: red'>Hello</div>")

    def is_red(jpeg):
        return Image.open(io.BytesIO(jpeg)).getpixel((200, 200))[1] < 50

    assert [is_red(page.screenshot()), is_red(page.picture()), is_red(page.screenshot())] == [
        False,
        True,
        False,
    ]
    assert texts(page) == ["Hello"]
