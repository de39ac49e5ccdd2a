// Reads PixiJS 8, by taking over each renderer's `render`.

const pixiViews = new Map(); // by canvas: {renderer, render, stages, drawnAt}

function hookRenderer(renderer) {
  if (pixiViews.has(renderer.canvas)) return;
  const view = { renderer, render: renderer.render.bind(renderer), stages: [], drawnAt: -1 };
  pixiViews.set(renderer.canvas, view);
  renderer.render = (first, second) => {
    const options = first?.container ? first : { container: first, target: second?.renderTexture };
    if (options.target) return view.render(first, second);
    if (view.drawnAt !== now) view.stages = [];
    view.drawnAt = now;
    view.stages = [...view.stages.filter((one) => one.container !== options.container), { ...options }];
    if (drawing || !options.container.renderGroup) renderStage(view, options);
    else runOnRender(options.container.renderGroup, renderer);
  };
}
window.__PIXI_RENDERER_INIT__ = hookRenderer;
window.__PIXI_APP_INIT__ = (app) => hookRenderer(app.renderer);

// Those hooks came with 8.2. An earlier renderer shows itself when it first notes the stage that it has drawn.
Object.defineProperty(Object.prototype, "_lastObjectRendered", {
  configurable: true,
  set(container) {
    Object.defineProperty(this, "_lastObjectRendered", { value: container, writable: true, configurable: true });
    if (!this.renderPipes || pixiViews.has(this.canvas)) return;
    hookRenderer(this);
    pixiViews.get(this.canvas).stages = [{ container }];
  },
});

// Games animate in their `onRender` callbacks, so those run even when nothing is drawn.
function runOnRender(group, renderer) {
  group.runOnRender?.(renderer);
  if (group.isCachedAsTexture && !group.textureNeedsUpdate) return;
  for (const child of group.renderGroupChildren) runOnRender(child, renderer);
}

function renderStage(view, options) {
  insideUndrawnStage = !drawing;
  try {
    view.render({ ...options });
  } finally {
    insideUndrawnStage = false;
  }
}

// Now and then each stage is rendered even so. That brings its hit areas up to date, and frees what has left it.
function renderStages() {
  for (const [canvas, view] of pixiViews) {
    if (!view.renderer.renderPipes) pixiViews.delete(canvas); // it has been destroyed
    if (!canvas.isConnected || !pixiViews.has(canvas)) continue;
    for (const options of view.stages) {
      if (options.container.destroyed) continue;
      if (drawing) refreshCaches(options.container);
      try {
        renderStage(view, options);
      } catch (error) {
        reportError(error);
      }
    }
  }
}

function refreshCaches(node) {
  if (node.isCachedAsTexture) node.updateCacheTexture();
  node.children?.forEach(refreshCaches);
}

const textureFacts = new WeakMap();
function factsOf(texture) {
  if (textureFacts.has(texture)) return textureFacts.get(texture);
  const { source, frame } = texture;
  const part = [frame.x, frame.y, frame.width, frame.height].map((length) => length * source.resolution);
  const facts = source.resource ? inspectImage(source.resource, ...part) : { solid: 0, lettering: false, hash: "" };
  const file = fileName(source.label);
  const label = fileName(texture.label);
  if (label && label !== file) facts.name = file ? `${file}: ${label}` : label;
  else if (file && frame.width === source.width && frame.height === source.height) facts.name = file;
  else if (facts.hash) facts.name = `${file || "picture"} ${facts.hash}`;
  else facts.name = `drawn texture ${epoch % 1e6}-${source.uid} at ${frame.x},${frame.y}`;
  textureFacts.set(texture, facts);
  return facts;
}

const bitmapGlyphs = new Map();
// A bitmap font draws nothing for a letter that it lacks, so each letter is drawn once to see.
function hasBitmapGlyph(renderer, node, letter) {
  const key = `${node.style.fontFamily} ${letter}`;
  if (!bitmapGlyphs.has(key)) {
    let hasInk = true;
    try {
      const probe = new node.constructor({ text: letter, style: { fontFamily: node.style.fontFamily, fontSize: 16 } });
      const frame = Object.assign(renderer.screen.clone(), { x: -16, y: -16, width: 64, height: 64 });
      hasInk = renderer.extract.pixels({ target: probe, frame, resolution: 1 }).pixels.some(Boolean);
      probe.destroy();
    } catch {
      // Nothing is known of it then, and nothing is said.
    }
    bitmapGlyphs.set(key, hasInk);
  }
  return bitmapGlyphs.get(key);
}

// A button may have a `text` too, but only a real text has a font.
const isText = (node) => typeof node.text === "string" && Boolean(node.style?.fontFamily);

function withoutMarkup(node) {
  if (node.renderPipeId === "htmlText") {
    const spaced = node.text.replace(/<(br|\/p|\/div|\/h\d)\b/gi, " $&");
    return new DOMParser().parseFromString(spaced, "text/html").body.textContent.trim();
  }
  const tags = node.style.tagStyles ?? {};
  return node.text.replace(/<\/?([^<>]+)>/g, (markup, tag) => (tag.trim() in tags ? "" : markup));
}

function textLook(renderer, node, depth, effects) {
  const family = String(node.style.fontFamily);
  const text = withoutMarkup(node);
  const fields = {
    names: [`"${text}"`],
    effects,
    text,
    style: `${family} at depth ${depth}`,
    size: node.style.fontSize,
  };
  if (node.renderPipeId !== "bitmapText") return { ...fields, missing: missingFromSystem(text, family) };
  const letters = [...new Set(text.match(/[^\s\p{Cf}]/gu))];
  const missing = letters.filter((letter) => !hasBitmapGlyph(renderer, node, letter)).join("");
  return { ...fields, missing, ownFont: true };
}

// Spine 4.3 keeps a slot's attachment in its pose.
const poseOf = (slot) => slot.pose ?? slot;

const FEW_SLOTS = 8; // a skeleton this simple may be one holder for every symbol's picture
function spineLook(node, effects) {
  const { data, skin, slots } = node.skeleton;
  const name = `Spine ${data.name || data.animations[0]?.name} ${digest(data.hash ?? "").slice(0, 4)}`;
  const dressed = skin && skin.name !== "default" ? `${name} in ${skin.name}` : name;
  const playing = node.state.tracks.filter(Boolean).map((track) => track.animation?.name);
  const parts = slots.length <= FEW_SLOTS ? slots.map(poseOf).filter((pose) => pose.attachment) : [];
  return {
    names: [
      dressed,
      ...playing.map((animation) => `${name} playing ${animation}`),
      ...parts.map((pose) => `${name} with ${pose.attachment.name}`),
    ],
    effects: [...effects, ...playing.map((animation) => `animation ${animation}`)],
  };
}

function linesOfPath(path) {
  const lines = [];
  for (const { action, data } of path.instructions) {
    if (action === "poly") {
      const points = data[0].flatMap((point) => (typeof point === "number" ? [point] : [point.x, point.y]));
      lines.push(points.flatMap((x, at) => (at % 2 ? [] : [{ x, y: points[at + 1] }])));
    } else if (action in STEP_ENDS) {
      if (action === "moveTo" || !lines.length) lines.push([]);
      lines.at(-1).push({ x: data[STEP_ENDS[action]], y: data[STEP_ENDS[action] + 1] });
    }
  }
  return lines;
}

function graphicsLook(node, effects) {
  const { instructions } = node.context;
  const paints = instructions.slice(0, 8).map(({ action, data }) => {
    const outline = data.path?.instructions.map((step) => step.action[0]).join("") ?? "";
    return `${action} ${outline.slice(0, 12)} #${data.style?.color?.toString(16)}`;
  });
  const fillsItsBox = ({ action, data }) =>
    action === "fill" && data.path.instructions.filter((step) => /rect$/i.test(step.action)).length === 1;
  const ground = instructions.length <= 3 ? instructions.find(fillsItsBox) : null;
  const strokes = instructions.filter(({ action }) => action === "stroke");
  const paths = strokes.flatMap(({ data }) => linesOfPath(data.path));
  const lines = linesIn(localBox(node), paths);
  return { names: [`shape: ${paints.join(", ")}`], effects, solid: ground?.data.style.alpha ?? 0, lines };
}

function textureLook(node, tint, effects) {
  const frames = node.textures; // an animated sprite is known by its first frame
  const { name, solid, lettering } = factsOf(frames?.[0]?.texture ?? frames?.[0] ?? node.texture);
  const names = tint === 0xffffff ? [name] : [name, `${name} tinted #${tint.toString(16)}`];
  const fills = node.renderPipeId !== "mesh" && !node.texture.trim;
  const rope = node.geometry?.points;
  return {
    names,
    effects: node.playing ? [...effects, "playing"] : effects,
    solid: fills ? solid : 0,
    lettering,
    lines: rope && linesIn(localBox(node), [rope]),
  };
}

// A look is worked out again only when something that it rests on has changed.
const nodeLooks = new WeakMap();
function lookOfNode(renderer, node, depth, effects) {
  const kind = node.renderPipeId;
  let subject = node.texture;
  if (isText(node)) subject = node.text;
  else if (node.skeleton || node.geometry?.points) subject = now;
  else if (isGraphics(node)) subject = node.context.instructions.at(-1);
  const known = nodeLooks.get(node);
  const stamp = `${effects} ${node.tint} ${node.playing} ${depth}`;
  if (known && known.subject === subject && known.stamp === stamp && looks.has(known.key)) return looks.get(known.key);
  const all = [...effects, kind, ...(node.tint === 0xffffff ? [] : ["tint"])];
  let fields;
  if (isText(node)) fields = textLook(renderer, node, depth, all);
  else if (node.skeleton) fields = spineLook(node, all);
  else if (isGraphics(node)) fields = graphicsLook(node, all);
  else fields = textureLook(node, node.tint, all);
  if (effects.some((effect) => effect.startsWith("blend"))) fields.solid = 0;
  nodeLooks.set(node, { subject, stamp, key: JSON.stringify(fields) });
  return lookOf(fields);
}

const measuredShapes = new WeakMap();
function localBox(node) {
  if (node.skeleton) {
    // Its bounds swing with its animation, and are slow to find. It stands at its origin.
    const width = node.skeleton.data.width || 100;
    const height = node.skeleton.data.height || 100;
    const scale = Math.abs(node.skeleton.scaleX) / 2;
    return [-width * scale, -height * scale, width * scale, height * scale];
  }
  if (node.renderPipeId === "sprite") {
    const { orig, trim } = node.texture;
    const left = -node.anchor.x * orig.width;
    const top = -node.anchor.y * orig.height;
    if (!trim || !factsOf(node.texture).lettering) return [left, top, left + orig.width, top + orig.height];
    return [left + trim.x, top + trim.y, left + trim.x + trim.width, top + trim.y + trim.height];
  }
  if (node.context && measuredShapes.get(node) !== node.context.instructions.at(-1)) {
    // Between two renders, a Graphics notes only the first time that it is drawn anew.
    measuredShapes.set(node, node.context.instructions.at(-1));
    node.context._boundsDirty = true;
  }
  const { minX, minY, maxX, maxY } = node.bounds ?? node.getLocalBounds();
  return [minX, minY, maxX, maxY];
}

function matrixOf(node, screen) {
  node.updateLocalTransform();
  return combined(node.parent ? matrixOf(node.parent, screen) : screen, node.localTransform);
}

const isGraphics = (node) => Array.isArray(node.context?.instructions);

function canBeRead(node) {
  if (isText(node)) return node.text.trim() !== "";
  if (isGraphics(node)) return node.context.instructions.length > 0;
  return Boolean(node.skeleton || (node.texture?.source && node.renderPipeId !== "particle"));
}

// What is drawn, but is neither a text, a shape nor a picture. A DOMContainer's element is read with the document.
function noteIfUnread(node) {
  const kind = node.renderPipeId;
  if (!kind || kind === "dom" || isText(node) || isGraphics(node)) return;
  if (kind !== "particle") unread.add(`a PixiJS object of the kind '${kind}'`);
  else if (node.particleChildren.length) unread.add("PixiJS particles");
}

function brightness(tint) {
  return Math.max(tint >> 16, (tint >> 8) & 255, tint & 255) / 255;
}

// Calls `visit(node, state)` on each node that can be seen, in the order of the tree.
function walkStage(node, outer, screen, visit) {
  // A mask is not measurable. What lies in a Spine's slot is, though it is left out of the build as masks are.
  if (!node.visible || !node.renderable || node.measurable === false) return;
  const alpha = outer.alpha * node.alpha * (node.skeleton?.color.a ?? 1);
  if (alpha < FAINTEST) return;
  node.updateLocalTransform();
  const state = {
    matrix: combined(outer.matrix, node.localTransform),
    alpha,
    light: outer.light * brightness(node.tint),
    clip: outer.clip,
    effects: outer.effects,
    depth: outer.depth + 1,
    attached: node.parentRenderLayer ? node : outer.attached,
  };
  const { mask, filters, blendMode } = node;
  if (mask?.renderPipeId && !node._maskOptions?.inverse) {
    state.clip = shared(state.clip, placed(matrixOf(mask, screen), localBox(mask)));
  }
  if (filters?.some?.((filter) => filter.enabled)) state.effects = [...state.effects, "filter"];
  if (blendMode !== "normal" && blendMode !== "inherit") state.effects = [...state.effects, `blend ${blendMode}`];
  visit(node, state);
  if (isText(node)) return; // the children of a split text are its letters
  if (node.sortableChildren) node.sortChildren();
  for (const child of node.children) walkStage(child, state, screen, visit);
}

// What is attached to a RenderLayer has its place from the tree, but is drawn where the layer stands.
function inDrawingOrder(visits) {
  const byAttached = Map.groupBy(visits, ({ state }) => state.attached);
  const drawnWith = (attached) =>
    (byAttached.get(attached) ?? []).flatMap((visit) => {
      const layer = visit.node;
      if (!layer.renderLayerChildren) return [visit];
      if (layer.sortableChildren) layer.sortRenderLayerChildren();
      return layer.renderLayerChildren.flatMap(drawnWith);
    });
  return drawnWith(undefined);
}

function walkPixi(canvas, box, alpha, visit) {
  const { renderer, stages } = pixiViews.get(canvas);
  const screen = fitting([0, 0, renderer.screen.width, renderer.screen.height], box);
  const top = { matrix: screen, alpha, light: 1, clip: EVERYWHERE, effects: [], depth: 0 };
  const visits = [];
  for (const { container } of stages) {
    if (!container.destroyed) walkStage(container, top, screen, (node, state) => visits.push({ node, state }));
  }
  const hasLayers = visits.some(({ state }) => state.attached);
  for (const { node, state } of hasLayers ? inDrawingOrder(visits) : visits) visit(node, state);
}

function readPixi(canvas, box, alpha) {
  const { renderer } = pixiViews.get(canvas);
  const items = [];
  walkPixi(canvas, box, alpha, (node, state) => {
    if (!canBeRead(node)) return noteIfUnread(node);
    const place = placed(state.matrix, localBox(node));
    if (!middleIsIn(place, state.clip)) return;
    const look = lookOfNode(renderer, node, state.depth, state.effects);
    if (window.slotvizKeepsArt) keepSample(renderer, node, look);
    items.push({ id: idOf(node), look, box: place, alpha: state.alpha, light: state.light });
  });
  return items;
}

function wordsIn(node) {
  if (!node.visible) return [];
  const own = [isText(node) ? withoutMarkup(node) : "", node.label, fileName(node.texture?.label)];
  return [...own.filter(Boolean), ...node.children.flatMap(wordsIn)];
}

function pixiButtons(canvas, box) {
  const buttons = [];
  walkPixi(canvas, box, 1, (node, state) => {
    if (!node.isInteractive?.()) return;
    const { left, top, right, bottom } = node.hitArea?.getBounds?.() ?? node.getLocalBounds();
    const own = [left, top, right, bottom];
    buttons.push({ words: wordsIn(node).join(" "), box: placed(state.matrix, own) });
  });
  return buttons;
}
