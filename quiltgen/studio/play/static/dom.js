// Building elements. Text only ever goes in as text, never as markup.

export const byId = (id) => document.getElementById(id);
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false) node.setAttribute(name, value);
  }
  fill(node, children);
  return node;
}

export function fill(node, ...children) {
  const fragment = document.createDocumentFragment();
  for (const child of children.flat(Infinity)) if (child || child === 0) fragment.append(child);
  node.replaceChildren(fragment);
}

export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export function painted(shade, className = "") {
  const node = html("span", { class: className });
  node.style.background = shade;
  return node;
}

// Keeps the choice that was made, if it is still on offer.
export function setOptions(select, pairs, chosen = select.value) {
  fill(select, pairs.map(([value, text]) => html("option", { value }, text)));
  if (pairs.some(([value]) => value === chosen)) select.value = chosen;
  return select;
}

// Fills a node anew, and gives the focus to the control that takes the place of the one that had it.
export function refill(node, ...children) {
  const controls = () => [...node.querySelectorAll("button, input, select")];
  const place = controls().indexOf(document.activeElement);
  fill(node, children);
  if (place >= 0) (controls()[place] ?? controls().at(-1))?.focus();
}

export function saveFile(name, blob) {
  const link = html("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const notice = (level, ...children) => html("div", { class: `finding ${level}` }, children);

export function showProblem(text) {
  const place = document.querySelector("dialog[open] .dialog-problem") ?? byId("problem");
  place.textContent = capitalized(text);
}

export function clearProblems() {
  for (const place of document.querySelectorAll("#problem, .dialog-problem")) place.textContent = "";
}
