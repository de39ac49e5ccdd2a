// Reads the document: its texts, pictures and boxes, and through the other readers its canvases.

const UNSEEN_TAGS = new Set(["SCRIPT", "STYLE", "NOSCRIPT", "TEMPLATE", "OPTION"]);
const CANVAS_PROBE = 50; // pixels a side. A smaller canvas that cannot be read is no loss.

const boxOf = ({ left, top, right, bottom }) => [left, top, right, bottom];

function childrenOf(element) {
  if (element.assignedElements) return element.assignedElements({ flatten: true });
  return (element.shadowRoot ?? element).children;
}

// Calls `visit(element, style, state)` on each element that can be seen. It returns false to skip the children.
function walkDocument(element, outer, visit) {
  if (UNSEEN_TAGS.has(element.tagName)) return;
  const style = getComputedStyle(element);
  const alpha = outer.alpha * Number(style.opacity);
  if (style.display === "none" || alpha < FAINTEST) return;
  const state = { ...outer, alpha, box: boxOf(element.getBoundingClientRect()) };
  if (style.position === "fixed") state.clip = EVERYWHERE;
  if (style.zIndex !== "auto") state.layers = [...outer.layers, Number(style.zIndex)];
  else if (style.position === "absolute" || style.position === "fixed") state.layers = [...outer.layers, 0.5];
  if (style.filter !== "none") {
    state.effects = [...outer.effects, ...style.filter.match(/[a-z-]+(?=\()/g).map((name) => `filter ${name}`)];
    state.light *= Number(style.filter.match(/brightness\(([\d.]+)/)?.[1] ?? 1);
  }
  if (style.visibility === "visible" && visit(element, style, state) === false) return;
  // What overflows the body is not hidden on purpose. It has left the screen.
  const clips = style.overflow !== "visible" && element !== document.body && style.display !== "contents";
  const inner = clips ? { ...state, clip: shared(state.clip, state.box) } : state;
  for (const child of childrenOf(element)) walkDocument(child, inner, visit);
}

function walkPage(visit) {
  if (document.body)
    walkDocument(document.body, { alpha: 1, light: 1, clip: EVERYWHERE, effects: [], layers: [] }, visit);
}

// Its id or its first class. Later classes tend to come and go.
function handleOf(element) {
  if (element.id && !/\d/.test(element.id)) return `#${element.id}`;
  return element.classList.length ? `.${element.classList[0]}` : element.localName;
}

// A figure may be split over spans, as in <b>$</b>1<small>.00</small>. It is read whole.
function isOneText(element) {
  const isPart = (child) => !child.children.length && getComputedStyle(child).display === "inline";
  if (!element.children.length || ![...element.children].every(isPart)) return false;
  return /^\S*\d\S*$/.test(element.textContent.trim());
}

// Svelte leaves thousands of empty nodes in one element, which the browser skips faster than a script can.
const OWN_WORDS = document.createExpression("text()[normalize-space()]");
const ALL_WORDS = document.createExpression(".//text()[normalize-space()]");
const range = new Range(); // one serves for all, since the browser keeps every range up to date

function ownText(element, style, whole) {
  if (element.tagName === "SELECT") return { text: element.selectedOptions[0]?.text ?? "" };
  if (element.tagName === "INPUT")
    return { text: /^(text|number|button|submit)$/.test(element.type) ? element.value : "" };
  const found = (whole ? ALL_WORDS : OWN_WORDS).evaluate(element, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  const inked = Array.from({ length: found.snapshotLength }, (_, at) => found.snapshotItem(at));
  if (!inked.length) return { text: "" };
  let text = inked.map((node) => node.data).join("");
  if (style.textTransform === "uppercase") text = text.toUpperCase();
  if (style.textTransform === "lowercase") text = text.toLowerCase();
  range.setStartBefore(inked[0]);
  range.setEndAfter(inked.at(-1));
  return { text: text.replace(/\s+/g, " ").trim(), box: boxOf(range.getBoundingClientRect()) };
}

function pictureNames(element, style) {
  const names = [];
  if (element.tagName === "IMG" && element.complete && element.naturalWidth) {
    names.push(fileName(element.src) || element.src);
  }
  if (element.tagName === "svg") names.push(`drawing ${digest(element.innerHTML)}`);
  const file = style.backgroundImage.match(/url\("(.*?)"\)/)?.[1];
  if (file) names.push(`${fileName(file) || file} at ${style.backgroundPosition}`);
  else if (style.backgroundImage !== "none") names.push(`gradient ${digest(style.backgroundImage)}`);
  if (alphaOf(style.backgroundColor)) names.push(`box: ${style.backgroundColor}`);
  return names;
}

function alphaOf(colour) {
  return Number(colour.match(/^rgba\(.*, ([\d.]+)\)$/)?.[1] ?? 1);
}

// How opaque an element's ground is. A gradient is as opaque as its clearest colour.
function groundOf(style) {
  const stops = style.backgroundImage.match(/rgba?\([^)]*\)/g);
  if (style.backgroundClip === "text") return 0;
  return Math.max(alphaOf(style.backgroundColor), stops ? Math.min(...stops.map(alphaOf)) : 0);
}

const LEAST_LINE_DRAWING = 100; // pixels across. A smaller drawing is an icon.
const POINTS_A_PATH = 24; // about four to a reel

function linesOfDrawing(svg, box) {
  if (box[2] - box[0] < LEAST_LINE_DRAWING) return undefined;
  // The browser's own test of opacity would find all clear, since drawing.js makes the whole page so.
  const isClear = (part) => part !== svg && (getComputedStyle(part).opacity === "0" || isClear(part.parentElement));
  const isDrawn = (shape) =>
    shape.checkVisibility({ visibilityProperty: true }) && !isClear(shape) && getComputedStyle(shape).stroke !== "none";
  const pointsOf = (shape) => {
    const length = shape.getTotalLength();
    const along = (_, at) => shape.getPointAtLength((length * at) / POINTS_A_PATH);
    const points = shape.points ?? Array.from({ length: length && POINTS_A_PATH + 1 }, along);
    return [...points].map((point) => point.matrixTransform(shape.getScreenCTM()));
  };
  return linesIn(box, [...svg.querySelectorAll("polyline, path, line")].filter(isDrawn).map(pointsOf));
}

function itemsOfElement(element, style, state, whole) {
  const effects = [...state.effects, ...[...element.classList].map((name) => `class ${name}`)];
  if (style.boxShadow !== "none") effects.push("shadow");
  if (style.outlineStyle !== "none") effects.push("outline");
  if (style.animationName !== "none") effects.push(`animation ${style.animationName}`);
  const items = [];
  const { alpha, light } = state;
  const names = pictureNames(element, style);
  if (names.length || effects.length) {
    const lines = element.tagName === "svg" ? linesOfDrawing(element, state.box) : undefined;
    const look = lookOf({ names, effects, solid: groundOf(style), lines });
    items.push({ id: idOf(element), look, box: state.box, alpha, light });
  }
  const { text, box = state.box } = ownText(element, style, whole);
  if (text) {
    const look = lookOf({
      names: [`"${text}"`],
      effects: state.effects,
      text,
      style: `${handleOf(element.parentElement ?? element)} ${handleOf(element)}`,
      size: 0, // its style tells it apart
      missing: missingFromSystem(text, style.fontFamily),
    });
    items.push({ id: -idOf(element), look, box, alpha, light });
  }
  return items.filter((item) => middleIsIn(item.box, state.clip));
}

function byLayers(one, other) {
  for (let at = 0; at < Math.max(one.layers.length, other.layers.length); at++) {
    const difference = (one.layers[at] ?? 0) - (other.layers[at] ?? 0);
    if (difference) return difference;
  }
  return 0;
}

// Everything on the page, from back to front.
function readPage() {
  const groups = [];
  walkPage((element, style, state) => {
    if (element.tagName === "VIDEO") unread.add("a video");
    if (element.tagName !== "CANVAS") {
      const whole = isOneText(element);
      groups.push({ layers: state.layers, items: itemsOfElement(element, style, state, whole) });
      return !whole && (element.tagName !== "svg" || Boolean(element.querySelector("text")));
    }
    if (pixiViews.has(element)) {
      groups.push({ layers: state.layers, items: readPixi(element, state.box, state.alpha) });
    } else if (canvasMarks.has(element)) {
      groups.push({ layers: state.layers, items: readCanvas(element, state.box, state.alpha) });
    } else if (areaOf(state.box) > CANVAS_PROBE ** 2 && usedCanvases.has(element)) {
      unread.add("a canvas");
    }
    return false;
  });
  const items = groups.sort(byLayers).flatMap((group) => group.items);
  return items.filter((item) => areaOf(item.box) >= 1 && item.box.every(Number.isFinite));
}

// What can be pressed: [{words, box}].
function readButtons() {
  const buttons = [];
  walkPage((element, style, state) => {
    if (pixiViews.has(element)) {
      buttons.push(...pixiButtons(element, state.box));
      return false;
    }
    const isButton =
      element.matches("button, [role=button], [onclick], input[type=button]") || style.cursor === "pointer";
    if (!isButton || element.tagName === "CANVAS") return true;
    const onTop = document.elementFromPoint((state.box[0] + state.box[2]) / 2, (state.box[1] + state.box[3]) / 2);
    const isFree = element.contains(onTop) || Boolean(onTop?.shadowRoot);
    if (isFree && !element.disabled && !element.closest("a[href]")) {
      const words = [element.innerText, element.ariaLabel, element.title, element.id, element.getAttribute("class")];
      buttons.push({ words: words.filter(Boolean).join(" "), box: state.box });
    }
    return false;
  });
  return buttons;
}
