// Draws a scene with PixiJS 8. It needs dist/pixi.min.mjs, from the npm package pixi.js, copied beside this file.

import { has } from "./faults.js";
import * as PIXI from "./pixi.min.mjs";
import { SYMBOLS } from "./scene.js";

const FONT_SIZE = 48;

function installFont() {
  const signs = has("missing-glyph") ? "" : "$€¥";
  const style = { fontFamily: "sans-serif", fontWeight: "bold", fontSize: FONT_SIZE, fill: 0xffe9b0 };
  PIXI.BitmapFont.install({ name: "lanterns", style, chars: [["A", "Z"], ["0", "9"], ` .,/×${signs}`] });
  // It keeps to these letters, as a font from a file does.
  PIXI.Cache.get("lanterns-bitmap").ensureCharacters = () => {};
}

function label(size) {
  return new PIXI.BitmapText({ style: { fontFamily: "lanterns", fontSize: size }, anchor: 0.5 });
}

function create(thing, onPress) {
  if (thing.kind === "symbol") return new PIXI.Sprite({ anchor: 0.5 });
  if (thing.kind === "text") return label(thing.height);
  if (thing.kind === "line") return new PIXI.Graphics().poly(thing.points, false).stroke({ color: 0xffd45e, width: 6 });
  const shape = new PIXI.Graphics().roundRect(-thing.width / 2, -thing.height / 2, thing.width, thing.height, 12);
  if (thing.kind === "lit") return shape.fill({ color: 0xffd45e, alpha: 0.2 }).stroke({ color: 0xffd45e, width: 3 });
  if (thing.kind === "panel") return shape.fill(0x16112f);
  const button = new PIXI.Container({ eventMode: "static", cursor: "pointer" });
  button.addChild(shape.fill(0x8a4b12), label(thing.height / 2));
  return button.on("pointertap", () => onPress(thing.key));
}

function update(node, thing, layer) {
  Object.assign(node, { x: thing.x ?? 0, y: thing.y ?? 0, alpha: thing.alpha ?? 1, zIndex: layer });
  if (thing.kind === "text") node.text = thing.text;
  if (thing.kind === "button") node.children[1].text = thing.text;
  if (thing.kind === "symbol") {
    node.texture = PIXI.Assets.get(`symbols/${thing.name}.svg`);
    node.setSize(thing.width, thing.height);
  }
}

export async function open(onPress) {
  const app = new PIXI.Application();
  await app.init({ resizeTo: window, backgroundAlpha: 0, antialias: true });
  document.body.append(app.canvas);
  await PIXI.Assets.load(SYMBOLS.map((name) => `symbols/${name}.svg`));
  installFont();
  let nodes = new Map();
  return (scene) => {
    const kept = new Map();
    for (const thing of scene) {
      const key = `${thing.kind} ${thing.key}`;
      kept.set(key, nodes.get(key) ?? app.stage.addChild(create(thing, onPress)));
      update(kept.get(key), thing, kept.size);
    }
    for (const [key, node] of nodes) {
      if (!kept.has(key)) node.destroy({ children: true });
    }
    nodes = kept;
  };
}
