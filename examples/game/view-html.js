// Draws a scene as elements.

import { has } from "./faults.js";

const TAGS = { symbol: "img", button: "button" };
const SVG = "http://www.w3.org/2000/svg";
const NO_FONT_HAS_THIS = "\u{10FFFD}";

export function written(text) {
  return has("missing-glyph") ? text.replace(/\p{Sc}/u, NO_FONT_HAS_THIS) : text;
}

function createLine({ points }) {
  const svg = document.createElementNS(SVG, "svg");
  Object.assign(svg.style, { position: "absolute", inset: 0, width: "100%", height: "100%" });
  const line = svg.appendChild(document.createElementNS(SVG, "polyline"));
  line.setAttribute("points", points.map(({ x, y }) => `${x},${y}`).join(" "));
  Object.assign(line.style, { fill: "none", stroke: "#ffd45e", strokeWidth: 6 });
  return document.body.appendChild(svg);
}

function create(thing, onPress) {
  if (thing.kind === "line") return createLine(thing);
  const element = document.createElement(TAGS[thing.kind] ?? "div");
  element.className = thing.kind === "text" ? `${thing.key.split(" ")[0]} text` : thing.kind;
  if (thing.kind === "button") element.onclick = () => onPress(thing.key);
  return document.body.appendChild(element);
}

function update(element, thing, layer) {
  const { style } = element;
  style.zIndex = layer;
  if (thing.kind === "line") return;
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
