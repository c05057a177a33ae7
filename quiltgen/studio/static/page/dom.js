// Building elements, and bringing those on the screen up to date. Text only ever goes in as text, never as markup.

export const byId = (id) => document.getElementById(id);
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

const LIVE = ["value", "checked"]; // what the user can change, so that the attribute no longer shows it
const nodes = (children) => children.flat(Infinity).filter((child) => child || child === 0).map((child) => (child instanceof Node ? child : new Text(child)));

function built(node, attributes, children) {
  node.properties = {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on") || LIVE.includes(name)) node.properties[name] = value;
    else if (value !== false && value !== undefined) node.setAttribute(name, value);
  }
  fill(node, children);
  return Object.assign(node, node.properties);
}

// Children may be nested lists, and those that are false, null or empty are left out.
export function fill(node, ...children) {
  node.replaceChildren();
  for (const child of nodes(children)) node.append(child);
}

export const html = (tag, attributes = {}, ...children) => built(document.createElement(tag), attributes, children);
export const svg = (tag, attributes = {}, ...children) => built(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// As `fill`, but elements that are there already stay, and with them the focus, the caret and a click under way.
// So a handler must reach its element through the event. The content of one that has data-kept is left alone.
export function update(node, ...children) {
  const wanted = nodes(children);
  const ids = new Set(wanted.map((child) => child.id));
  for (const old of [...node.children]) if (old.id && !ids.has(old.id)) old.remove();
  wanted.forEach((child, index) => {
    const old = node.childNodes[index];
    if (old?.nodeName === child.nodeName && old.id === child.id) copy(child, old);
    else if (old && !old.id) old.replaceWith(child);
    else node.insertBefore(child, old ?? null);
  });
  while (node.childNodes.length > wanted.length) node.lastChild.remove();
}

function copy(from, to) {
  if (from instanceof Text) {
    if (to.data !== from.data) to.data = from.data;
    return;
  }
  for (const name of to.getAttributeNames()) if (name !== "open" && !from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes) if (to.getAttribute(name) !== value) to.setAttribute(name, value);
  if (!to.dataset.kept) update(to, [...from.childNodes]);
  for (const name in to.properties) if (name.startsWith("on")) to[name] = null;
  to.properties = from.properties;
  for (const [name, value] of Object.entries(from.properties)) if (to[name] !== value) to[name] = value;
}

const painters = [];
export const onRedraw = (painter) => painters.push(painter);
export const redraw = () => painters.forEach((painter) => painter());

export function saveFile(name, blob) {
  const link = html("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
