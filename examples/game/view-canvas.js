// Draws the board on a 2D canvas, and leaves the meters and the button to HTML, as many games do.

import { SYMBOLS } from "./scene.js";
import * as html from "./view-html.js";

async function load(name) {
  const image = new Image();
  image.src = `symbols/${name}.svg`;
  await image.decode();
  return [name, image];
}

function paint(pen, thing, images) {
  const box = [thing.x - thing.width / 2, thing.y - thing.height / 2, thing.width, thing.height];
  pen.globalAlpha = thing.alpha ?? 1;
  if (thing.kind === "symbol") {
    pen.drawImage(images.get(thing.name), ...box);
  } else if (thing.kind === "line") {
    Object.assign(pen, { strokeStyle: "#ffd45e", lineWidth: 6 });
    pen.beginPath();
    for (const { x, y } of thing.points) pen.lineTo(x, y);
    pen.stroke();
  } else if (thing.kind === "text") {
    Object.assign(pen, { font: `bold ${thing.height}px sans-serif`, textAlign: "center", textBaseline: "middle" });
    Object.assign(pen, {
      fillStyle: "#ffe9b0",
      strokeStyle: "#16112f",
      lineWidth: thing.height / 5,
      lineJoin: "round",
    });
    pen.strokeText(html.written(thing.text), thing.x, thing.y);
    pen.fillText(html.written(thing.text), thing.x, thing.y);
  } else {
    Object.assign(pen, {
      fillStyle: thing.kind === "lit" ? "#ffd45e33" : "#16112f",
      strokeStyle: "#ffd45e",
      lineWidth: 3,
    });
    pen.beginPath();
    pen.roundRect(...box, 12);
    pen.fill();
    if (thing.kind === "lit") pen.stroke();
  }
}

export async function open(onPress) {
  const images = new Map(await Promise.all(SYMBOLS.map(load)));
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const pen = canvas.getContext("2d");
  const drawElements = html.open(onPress);
  return (scene) => {
    const things = [...scene];
    if (canvas.width !== innerWidth || canvas.height !== innerHeight) {
      Object.assign(canvas, { width: innerWidth, height: innerHeight });
    }
    pen.clearRect(0, 0, canvas.width, canvas.height);
    for (const thing of things.filter((thing) => thing.onBoard)) paint(pen, thing, images);
    drawElements(things.filter((thing) => !thing.onBoard));
  };
}
