"""Someone at the real window, with keys and a mouse."""

import time
from argparse import ArgumentParser

import pygame
from pygame.event import Event, post

from slotviz.cli import play


class User:
    def __init__(self, *words):
        parser = ArgumentParser()
        play.arguments(parser)
        self.app = play.build(parser.parse_args([*map(str, words), "--size", "1280x720"]))
        self.session, self.playback = self.app.session, self.app.session.playback
        self.game_tab = self.app.tool_tabs["Game"]
        pygame.event.clear()
        self.app.tick(0)

    def send(self, kind, **fields):
        post(Event(kind, **fields))
        self.app.tick(0)

    def press(self, *keys, mod=0):
        for key in keys:
            self.send(
                pygame.KEYDOWN, key=pygame.key.key_code(key), mod=mod, unicode=key if len(key) == 1 else ""
            )
            if len(key) == 1 and not mod:
                self.send(pygame.TEXTINPUT, text=key)

    def enter(self, text):
        self.press(*text, "return")

    def click(self, point):
        self.send(pygame.MOUSEBUTTONDOWN, pos=point, button=1)
        self.send(pygame.MOUSEBUTTONUP, pos=point, button=1)

    def find(self, test):
        return [region.rect for region in self.app.ui.regions if region.rect and test(region)]

    def click_on(self, name, number=0):
        self.click(self.find(lambda region: name in (region.tag, region.field, region.tip))[number].center)

    def drag(self, start, *points):
        self.send(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        for point in points:
            self.send(pygame.MOUSEMOTION, pos=point)
        self.send(pygame.MOUSEBUTTONUP, pos=points[-1], button=1)

    def place_of(self, tag):
        return self.find(lambda region: region.tag == tag)[-1]

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.app.tick(0.1)

    def wait_for(self, done):
        deadline = time.monotonic() + 200
        while not done():
            assert time.monotonic() < deadline
            time.sleep(0.02)
            self.app.tick(0.02)
        self.app.tick(0)

    def on_stage(self, rect):
        return rect.move(self.app.framing.room.topleft).center

    @property
    def frame(self):
        return self.app.stage.painter.frame

    @property
    def step(self):
        return self.playback.step.index
