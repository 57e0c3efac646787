// The tick boxes of rules and assumptions.
import { el, fill } from "./dom.js";
import { change, now } from "./game.js";

const ASSUMPTIONS = { anchored: "anchoring", unique: "uniqueness" };

export function listRules(onChange) {
  const { rules } = now.opened;
  const boxes = new Map(rules.map((rule) => [rule, el("input", {
    type: "checkbox", value: rule.id, checked: now.game.rules?.includes(rule.id) ?? rule.on,
  })]));
  const groups = [];

  function sync() {
    for (const [all, members] of groups) {
      const ticked = members.filter((rule) => boxes.get(rule).checked).length;
      all.checked = ticked === members.length;
      all.indeterminate = ticked > 0 && !all.checked;
    }
  }

  function changed() {
    sync();
    const usual = rules.every((rule) => boxes.get(rule).checked === rule.on);
    change({ rules: usual ? null : rules.filter((rule) => boxes.get(rule).checked).map((rule) => rule.id) });
    onChange();
  }

  // A rule that is never on by default, such as a teaching case, is left alone by its group's box.
  function group(name, members) {
    const all = el("input", { type: "checkbox", name });
    const usual = members.filter((rule) => rule.on || rule.assumes);
    all.onchange = () => usual.forEach((rule) => { boxes.get(rule).checked = all.checked; });
    groups.push([all, usual]);
    return el("details", { onchange: changed }, el("summary", {}, el("label", {}, all, ` ${name}`)),
      members.map((rule) => el("label", { title: rule.why }, boxes.get(rule), ` ${rule.id}`)));
  }

  const grouped = (some, key) => [...Map.groupBy(some, key)].map(([name, members]) => group(name, members));
  fill("#levels", grouped(rules.filter((rule) => !rule.assumes), (rule) => rule.level));
  fill("#assumptions", grouped(rules.filter((rule) => rule.assumes), (rule) => ASSUMPTIONS[rule.assumes]));
  sync();
}
