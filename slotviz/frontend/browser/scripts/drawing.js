// Drawing is nearly all that a game costs, so it is left out until a picture is wanted.

let drawing = false;
// biome-ignore lint/style/useConst: the other scripts set it
let insideUndrawnStage = false; // even passes to textures are wasted then

// The browser does not paint a page that is wholly clear. It still lays it out, and clicks still reach it.
const clearPage = new CSSStyleSheet();
clearPage.replaceSync(":root { opacity: 0 !important; }");
document.adoptedStyleSheets.push(clearPage);

function setDrawing(on) {
  drawing = on;
  clearPage.disabled = on;
}

const DRAW_CALLS = [
  "clear",
  "drawArrays",
  "drawElements",
  "drawArraysInstanced",
  "drawElementsInstanced",
  "drawRangeElements",
  "blitFramebuffer",
];

// What a game draws to a texture is kept, since it may do that only once.
const drawsToTexture = new WeakMap();
for (const type of [window.WebGLRenderingContext, window.WebGL2RenderingContext]) {
  if (!type) continue;
  const { bindFramebuffer } = type.prototype;
  type.prototype.bindFramebuffer = function (target, framebuffer) {
    if (target !== this.READ_FRAMEBUFFER) drawsToTexture.set(this, Boolean(framebuffer));
    return bindFramebuffer.call(this, target, framebuffer);
  };
  for (const name of DRAW_CALLS) {
    const draw = type.prototype[name];
    if (!draw) continue;
    type.prototype[name] = function (...values) {
      if (drawing || (drawsToTexture.get(this) && !insideUndrawnStage)) draw.apply(this, values);
    };
  }
}
