// The rule editor. Each pause in typing asks three questions of the rule.
import { draw } from "./board.js";
import { $, el, fill, line, paragraph, picture } from "./dom.js";
import { change, now, task } from "./game.js";

const PAUSE_MS = 500;
let timer = null;

const verdict = (found) => [
  ...found.lines.map(([good, text]) => paragraph(text, good ? "good" : "bad")),
  ...found.pictures.map((svg) => picture(svg, "A position that shows it")),
];

function firings(found) {
  const pick = (index) => async (event) => {
    $("#fires .current")?.classList.remove("current");
    event.currentTarget.classList.add("current");
    draw((await ask("Drawing", "fires", { step: index + 1 })).svg);
  };
  if (now.tab === "lab") draw(found.svg);
  return [paragraph(found.summary), el("div", { className: "log" }, found.firings.map((each, index) =>
    Object.assign(line(index + 1, each.text, each.rule), { onclick: pick(index) })))];
}

const ask = (label, name, more) => task(label, name, { own: "", draft: now.game.draft, moves: now.game.moves, ...more });

async function answer(label, name, display) {
  fill(`#${name}`, paragraph("…", "quiet"));
  try {
    fill(`#${name}`, display(await ask(label, name)));
    return true;
  } catch (error) {
    if (error.name !== "AbortError") fill(`#${name}`, paragraph(error.message, "bad"));
    return false;
  }
}

async function examine() {
  fill("#sound");
  fill("#order");
  if (await answer("Matching", "fires", firings)) {
    await Promise.all([answer("Checking the rule", "sound", verdict), answer("Trying orders", "order", verdict)]);
  }
}

async function copy(rule) {
  const { text } = await task("Reading", "source", { own: "", rules: null, rule });
  $("#draft").value = text;
  $("#draft").dispatchEvent(new Event("input"));
}

export function enter(onChange) {
  const { rules } = now.opened;
  const keep = () => {
    change({ draft: $("#draft").value, own: $("#own").checked ? $("#draft").value : "" });
    onChange();
  };
  $("#own").onchange = keep;
  $("#draft").oninput = () => {
    clearTimeout(timer);
    keep();
    timer = setTimeout(examine, PAUSE_MS);
  };
  $("#pattern").onchange = ({ target }) => {
    if (target.value && (!now.game.draft.trim() || confirm("Replace what is in the editor?"))) copy(target.value);
    target.value = "";
  };
  fill("#pattern", el("option", { value: "" }, "Start from a rule…"), rules.map((rule) => el("option", {}, rule.id)));
  $("#draft").value = now.game.draft ||= now.game.own;
  $("#own").checked = Boolean(now.game.own);
  draw(now.opened.svg);
  return now.game.draft ? examine() : copy((rules.find((rule) => rule.level === "basic") ?? rules[0]).id);
}
