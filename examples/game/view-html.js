// Draws a scene as elements.

import { has } from "./faults.js";

const TAGS = { symbol: "img", button: "button" };
const NO_FONT_HAS_THIS = "\u{10FFFD}";

export function written(text) {
  return has("missing-glyph") ? text.replace(/\p{Sc}/u, NO_FONT_HAS_THIS) : text;
}

function create(thing, onPress) {
  const element = document.createElement(TAGS[thing.kind] ?? "div");
  element.className = thing.kind === "text" ? `${thing.key.split(" ")[0]} text` : thing.kind;
  if (thing.kind === "button") element.onclick = onPress;
  return document.body.appendChild(element);
}

function update(element, thing, layer) {
  const { style } = element;
  style.zIndex = layer;
  style.opacity = thing.alpha ?? 1;
  if (thing.text && element.textContent !== written(thing.text)) element.textContent = written(thing.text);
  if (thing.name && !element.src.endsWith(`/${thing.name}.svg`)) element.src = `symbols/${thing.name}.svg`;
  if (thing.kind === "text") {
    Object.assign(style, { left: `${thing.x}px`, top: `${thing.y}px`, fontSize: `${thing.height}px` });
    return;
  }
  Object.assign(style, { left: `${thing.x - thing.width / 2}px`, top: `${thing.y - thing.height / 2}px` });
  Object.assign(style, { width: `${thing.width}px`, height: `${thing.height}px` });
}

export function open(onPress) {
  let elements = new Map();
  return (scene) => {
    const kept = new Map();
    for (const thing of scene) {
      const key = `${thing.kind} ${thing.key}`;
      kept.set(key, elements.get(key) ?? create(thing, onPress));
      update(kept.get(key), thing, kept.size);
    }
    for (const [key, element] of elements) {
      if (!kept.has(key)) element.remove();
    }
    elements = kept;
  };
}
