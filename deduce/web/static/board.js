// The server's picture, under a clear layer of cells that take the mouse and the keyboard.
import { $, el, fill } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LARGEST = 1.5;
const ENLARGED = 0.8;
const SMALLEST = 0.4;

export const board = { chosen: null, onChoose() {}, onClick() {}, onKey() {} };
let spots = [];
let layer = null;

const parsed = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
const isEdge = (spot) => spot.shape[0].length === 2;

export function lay(all) {
  spots = all.filter((spot) => spot.shape[0].length > 1).sort((a, b) => isEdge(a) - isEdge(b));
  layer = document.createElementNS(SVG, "svg");
  layer.classList.add("spots");
  board.chosen = null;
  for (const spot of spots) {
    const path = (spot.path = document.createElementNS(SVG, "path"));
    path.setAttribute("d", spot.shape.map((ring) => `M${ring.join("L")}${isEdge(spot) ? "" : "Z"}`).join(""));
    path.classList.toggle("edge", isEdge(spot));
    path.dataset.name = spot.name;
    path.append(Object.assign(document.createElementNS(SVG, "title"), { textContent: spot.words }));
    path.onclick = path.oncontextmenu = (event) => {
      event.preventDefault();
      choose(spot);
      board.onClick(spot, event.type === "contextmenu" || event.shiftKey);
    };
    layer.append(path);
  }
}

export function draw(svg, caption = "") {
  const image = parsed(svg);
  layer.setAttribute("viewBox", image.getAttribute("viewBox"));
  if (layer.isConnected) $("#board").firstChild.replaceWith(image);
  else fill("#board", image, layer);
  $("#caption").textContent = caption;
  fit();
}

function fit() {
  if (!layer?.isConnected) return;
  const image = $("#board").firstChild;
  const [, , width, height] = image.getAttribute("viewBox").split(" ").map(Number);
  const room = Math.min(($("#table").clientWidth - 30) / width, (innerHeight - 200) / height);
  const scale = Math.max($("#enlarge").checked ? ENLARGED : SMALLEST, Math.min(LARGEST, room));
  $("#enlarging").hidden = room >= ENLARGED;
  for (const each of [image, layer]) {
    each.setAttribute("width", width * scale);
    each.setAttribute("height", height * scale);
  }
  $("#board").classList.toggle("zoomed", scale > room);
}

addEventListener("resize", fit);
$("#enlarge").onchange = fit;

export const listClues = (clues) => fill("#clues", clues.map((clue) =>
  el("li", { className: clue.state, title: `Read as: ${clue.reading}` }, `${clue.label}. ${clue.text}`)));

function choose(spot) {
  board.chosen?.path.classList.remove("chosen");
  board.chosen = spot;
  spot.path.classList.add("chosen");
  $("#board").focus({ preventScroll: true });
  board.onChoose(spot);
}

// The nearest spot in a direction, by a measure that favours those in line.
function next([right, down]) {
  if (!board.chosen) return spots[0];
  const [x, y] = board.chosen.middle;
  const cost = ({ middle: [u, v] }) => {
    const ahead = (u - x) * right + (v - y) * down;
    return ahead > 1 ? ahead + 3 * Math.abs((u - x) * down - (v - y) * right) : Infinity;
  };
  return spots.reduce((best, spot) => (cost(spot) < cost(best) ? spot : best), board.chosen);
}

$("#board").onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key in ARROWS) {
    choose(next(ARROWS[event.key]));
    board.chosen.path.scrollIntoView({ block: "nearest", inline: "nearest" });
  } else if (board.chosen && [" ", "Enter"].includes(event.key)) board.onClick(board.chosen, event.shiftKey);
  else if (!board.onKey(event.key)) return;
  event.preventDefault();
};
