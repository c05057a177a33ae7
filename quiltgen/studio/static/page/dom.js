// @ts-check
// Building elements, and bringing those on the screen up to date. Text only ever goes in as text, never as markup.

/**
 * Attributes by name. A name like "onclick" sets a handler, and false or undefined leaves an attribute out.
 * @typedef {Record<string, any>} Attributes
 */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} text */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

// The user can change these, after which the attribute no longer shows them. So they are set as properties.
const LIVE = ["value", "checked"];

/**
 * The handlers and live values that each element was built with.
 * @type {WeakMap<Node, Attributes>}
 */
const propertiesOf = new WeakMap();

/**
 * Children may be nested lists. Those that are false, null or empty are left out.
 * @param {unknown[]} children
 */
function toNodes(children) {
  const kept = children.flat(Infinity).filter((child) => child || child === 0);
  return kept.map((child) => (child instanceof Node ? child : new Text(String(child))));
}

/**
 * @template {Element} T
 * @param {T} node
 * @param {Attributes} attributes
 * @param {unknown[]} children
 */
function build(node, attributes, children) {
  /** @type {Attributes} */
  const properties = {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on") || LIVE.includes(name)) properties[name] = value;
    else if (value !== false && value !== undefined) node.setAttribute(name, value);
  }
  propertiesOf.set(node, properties);
  Object.assign(fill(node, children), properties);
  return node;
}

/**
 * Replaces an element's children, and returns the element.
 * @template {Element} T
 * @param {T} node
 * @param {...unknown} children
 */
export function fill(node, ...children) {
  node.replaceChildren();
  for (const child of toNodes(children)) node.append(child);
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...unknown} children
 */
export const html = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...unknown} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * Works like `fill`, but elements that are there already stay, and with them the focus, the caret and a click under
 * way. So a handler must reach its element through the event. The content of one that has data-kept is left alone.
 * @param {Element} node
 * @param {...unknown} children
 */
export function update(node, ...children) {
  const wanted = toNodes(children);
  const ids = new Set(wanted.map(idOf));
  for (const old of [...node.children]) if (old.id && !ids.has(old.id)) old.remove();
  wanted.forEach((child, index) => {
    const old = node.childNodes[index];
    if (old?.nodeName === child.nodeName && idOf(old) === idOf(child)) copy(child, old);
    else if (old && !idOf(old)) old.replaceWith(child);
    else node.insertBefore(child, old ?? null);
  });
  while (node.childNodes.length > wanted.length) node.lastChild?.remove();
}

/** @param {Node} node */
const idOf = (node) => (node instanceof Element ? node.id : "");

/**
 * @param {Node} from
 * @param {Node} to
 */
function copy(from, to) {
  if (!(from instanceof Element && to instanceof Element)) {
    if (to.nodeValue !== from.nodeValue) to.nodeValue = from.nodeValue;
    return;
  }
  for (const name of to.getAttributeNames()) if (name !== "open" && !from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes) if (to.getAttribute(name) !== value) to.setAttribute(name, value);
  if (!to.hasAttribute("data-kept")) update(to, [...from.childNodes]);
  const properties = propertiesOf.get(from) ?? {};
  for (const name in propertiesOf.get(to)) if (name.startsWith("on")) Reflect.set(to, name, null);
  for (const [name, value] of Object.entries(properties))
    if (Reflect.get(to, name) !== value) Reflect.set(to, name, value);
  propertiesOf.set(to, properties);
}

/** @typedef {(onlyFigures: boolean) => void} Painter */

/** @type {Painter[]} */
const painters = [];

/** @param {Painter} painter */
export const onRedraw = (painter) => painters.push(painter);

export function redraw() {
  for (const painter of painters) painter(false);
}

/** Redraws when nothing but the figures has changed, so that a painter may do less. */
export function redrawFigures() {
  for (const painter of painters) painter(true);
}

/**
 * Hands a file to the browser's downloads.
 * @param {string} name
 * @param {Blob} blob
 */
export function saveFile(name, blob) {
  const link = html("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
