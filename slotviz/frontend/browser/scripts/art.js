// Draws a PixiJS game's art piece by piece, with the game's own classes and its own Spine runtime.

const samples = new Map(); // by a look's names, all that it takes to draw that look again

function keepSample(renderer, node, look) {
  const key = JSON.stringify(look.names);
  if (samples.has(key) || !(node.skeleton || node.renderPipeId === "sprite")) return;
  const sample = { renderer, Class: node.constructor, box: localBox(node), tint: node.tint };
  if (node.skeleton) {
    const { data, skin, slots, scaleX, scaleY } = node.skeleton;
    sample.skeleton = { data, skin, scaleX, scaleY, attachments: slots.map((slot) => poseOf(slot).attachment) };
    sample.animations = node.state.tracks.filter(Boolean).map((track) => track.animation);
    sample.speed = node.state.timeScale * (node.state.tracks.find(Boolean)?.timeScale ?? 1) || 1;
  } else {
    sample.textures = (node.textures ?? [node.texture]).map((frame) => frame.texture ?? frame);
    sample.fps = TICKS_A_SECOND * (node.animationSpeed || 1);
    sample.isAnimated = Boolean(node.textures);
  }
  samples.set(key, sample);
}

const TICKS_A_SECOND = 60; // an animated sprite states its speed in frames a tick

// A copy of a sample: {node, seconds, showAt(time)}. Time only goes forwards.
function spineCopy({ Class, skeleton, animations, speed }) {
  const node = new Class(skeleton.data);
  node.autoUpdate = false;
  Object.assign(node.skeleton, { scaleX: skeleton.scaleX, scaleY: skeleton.scaleY });
  // Where y points down, Spine reads scaleY back with its sign turned.
  if (node.skeleton.scaleY !== skeleton.scaleY) node.skeleton.scaleY = -skeleton.scaleY;
  if (skeleton.skin) node.skeleton.setSkin(skeleton.skin);
  node.skeleton.slots.forEach((slot, number) => {
    poseOf(slot).attachment = skeleton.attachments[number];
  });
  animations.forEach((animation, track) => node.state.setAnimation(track, animation.name, false));
  let shown = 0;
  const showAt = (time) => {
    node.update((time - shown) * speed);
    shown = time;
  };
  return { node, showAt, seconds: Math.max(0, ...animations.map((animation) => animation.duration)) / speed };
}

function spriteCopy({ Class, textures, fps, isAnimated }) {
  const node = new Class(isAnimated ? textures : textures[0]);
  node.anchor.set(0.5);
  const showAt = (time) => {
    node.texture = textures[Math.min(textures.length - 1, Math.floor(time * fps))];
  };
  return { node, showAt, seconds: isAnimated ? textures.length / fps : 0 };
}

// One picture from two, drawn on black and on white. Light that is added, as a glow is, comes out see-through.
function matted(onBlack, onWhite) {
  const image = new ImageData(onBlack.width, onBlack.height);
  for (let at = 0; at < image.data.length; at += 4) {
    const through = (channel) => onWhite.pixels[at + channel] - onBlack.pixels[at + channel];
    const alpha = 255 - Math.min(through(0), through(1), through(2));
    if (!alpha) continue;
    for (let channel = 0; channel < 3; channel++) {
      image.data[at + channel] = (255 * onBlack.pixels[at + channel]) / alpha;
    }
    image.data[at + 3] = alpha;
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas.toDataURL("image/png").split(",")[1];
}

function blankTexture(renderer, target, width, height, resolution) {
  const frame = Object.assign(renderer.screen.clone(), { x: 0, y: 0, width, height });
  return renderer.generateTexture({ target, frame, resolution });
}

// As a PNG, in base 64.
function drawnTogether(renderer, nodes, texture) {
  const drawnOn = (shade) => {
    nodes.forEach((container, number) => {
      renderer.render({ container, target: texture, clear: number === 0, clearColor: [shade, shade, shade, 1] });
    });
    return renderer.extract.pixels(texture);
  };
  return matted(drawnOn(0), drawnOn(1));
}

// The frames of some layers, each {names, x, y, width, height} from the middle of a square. Null if one is not known.
function drawLayers({ layers, side, fps, mostFrames }) {
  const kept = layers.map((layer) => samples.get(JSON.stringify(layer.names)));
  if (kept.includes(undefined)) return null;
  const { renderer } = kept[0];
  const holder = emptyContainer(kept[0].Class);
  const copies = layers.map((layer, number) => {
    const sample = kept[number];
    const copy = sample.skeleton ? spineCopy(sample) : spriteCopy(sample);
    const [left, top, right, bottom] = sample.box;
    copy.node.tint = sample.tint;
    copy.node.scale.set(layer.width / (right - left), layer.height / (bottom - top));
    copy.node.position.set(side / 2 + layer.x, side / 2 + layer.y);
    return copy;
  });
  const texture = blankTexture(renderer, holder, side, side, 1);
  const firstSeen = [...samples.values()]; // which is the order in which the game draws them
  const order = kept.map((_, number) => number);
  order.sort((one, other) => firstSeen.indexOf(kept[one]) - firstSeen.indexOf(kept[other]));
  holder.addChild(...order.map((number) => copies[number].node));
  const seconds = Math.max(...copies.map((copy) => copy.seconds));
  const count = Math.min(mostFrames, Math.max(1, Math.round(seconds * fps)));
  const frames = [];
  for (let frame = 0; frame < count; frame++) {
    for (const copy of copies) copy.showAt(frame / fps);
    frames.push(drawnTogether(renderer, [holder], texture));
  }
  texture.destroy(true);
  return frames;
}

// PixiJS's Container is the last class in a node's line that can hold children.
function emptyContainer(Class) {
  const Parent = Object.getPrototypeOf(Class);
  return Parent.prototype?.addChild ? emptyContainer(Parent) : new Class();
}

let listedPieces = []; // as listPieces last found them

// All that is on the stage now, in the order in which it is drawn.
function listPieces() {
  listedPieces = [];
  walkPage((element, _style, page) => {
    if (!pixiViews.has(element)) return true;
    const view = pixiViews.get(element);
    walkPixi(element, page.box, page.alpha, (node, state) => {
      if (!canBeRead(node)) return;
      const { names, text } = lookOfNode(view.renderer, node, state.depth, state.effects);
      // The size that a Spine states may be far from what it draws.
      const { minX, minY, maxX, maxY } = node.getLocalBounds();
      const box = placed(state.matrix, node.skeleton ? [minX, minY, maxX, maxY] : localBox(node));
      listedPieces.push({ view, node, names, isText: Boolean(text), isSpine: Boolean(node.skeleton), box });
    });
    return false;
  });
  return listedPieces.map(({ names, isText, isSpine, box }) => ({ names, isText, isSpine, box }));
}

// Hides all that neither is wanted nor holds something that is. Returns what it hid.
function hideOthers(node, wanted) {
  if (node.measurable === false || !node.renderable) return []; // a mask stays
  const holdsWanted = (one) => wanted.has(one) || one.children.some(holdsWanted);
  if (holdsWanted(node)) return node.children.flatMap((child) => hideOthers(child, wanted));
  node.renderable = false;
  return [node];
}

// The whole canvas with only these of the listed pieces on it, and where the canvas lies.
function drawPieces({ numbers, width }) {
  if (!listedPieces.length) return null;
  const { view } = listedPieces[numbers[0]];
  const { renderer } = view;
  const wanted = new Set(numbers.map((number) => listedPieces[number].node));
  const stages = view.stages.map((stage) => stage.container);
  const hidden = stages.flatMap((stage) => hideOthers(stage, wanted));
  const { screen } = renderer;
  const nothing = emptyContainer(stages[0].constructor);
  const texture = blankTexture(renderer, nothing, screen.width, screen.height, width / screen.width);
  try {
    const { left, top, right, bottom } = renderer.canvas.getBoundingClientRect();
    return { picture: drawnTogether(renderer, stages, texture), box: [left, top, right, bottom] };
  } finally {
    texture.destroy(true);
    for (const node of hidden) node.renderable = true;
  }
}
