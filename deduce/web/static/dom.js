// Building elements. Text only ever becomes text nodes, never markup.

export const $ = (selector) => document.querySelector(selector);

export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const fill = (selector, ...children) => $(selector).replaceChildren(...children.flat().filter(Boolean));

export const paragraph = (text, className = "") => el("p", { className }, text);

export const line = (label, text, note, className = "") =>
  el("div", { className: `line ${className}` }, el("b", {}, `${label}`),
    el("span", {}, text, " ", note && el("small", {}, `[${note}]`)));

export const stepLines = (lines) =>
  lines.map((each) => line(each.number, each.text, each.note, each.depth ? "inner" : each.basis));

export const table = ([head, ...rows]) =>
  el("table", {}, el("tr", {}, head.map((cell) => el("th", {}, cell))),
    rows.map((row) => el("tr", {}, row.map((cell) => el("td", {}, cell)))));

export function picture(svg, alt) {
  const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  return el("img", { src, alt, onload: () => URL.revokeObjectURL(src) });
}

export const sections = (parts) => parts.flatMap((part) => [
  el("h3", {}, part.title),
  ...part.paragraphs.map((text) => paragraph(text)),
  part.table.length && table(part.table),
  ...part.items.map((item, index) => line(index + 1, item)),
]);

export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

// A dialog covers the rest of the page, so the notices move with it.
export function show(selector) {
  const dialog = $(selector);
  dialog.append($("#notices"));
  dialog.onclose = () => dialog.contains($("#notices")) && document.body.append($("#notices"));
  if (!dialog.open) dialog.showModal();
}
