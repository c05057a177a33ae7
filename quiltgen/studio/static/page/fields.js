// Text fields that change the design. What is typed stays in its field until it is taken, with the reason if it is refused.

import { button, iconButton } from "./controls.js";
import { byId, html, redraw } from "./dom.js";
import { forThisTab } from "./storage.js";

const typed = new Map(Object.entries(forThisTab.get("typed") ?? {})); // by the field's id: { label, text, error }
const sending = new Map();

function note(id, entry) {
  if (entry) typed.set(id, entry);
  else typed.delete(id);
  forThisTab.set("typed", Object.fromEntries(typed));
}

export function forgetTyped(...ids) {
  for (const id of ids.length ? ids : [...typed.keys()]) note(id, null);
}

// After a reload, the caret goes back to where she was typing.
export function resumeTyping() {
  const [id] = [...typed].find(([, { error }]) => !error) ?? [];
  byId(id)?.focus();
}

// The fields that show something other than the design has.
export const untaken = () => [...typed.values()];
export const typingSettled = () => Promise.all(sending.values());

function send(id, value, take) {
  const entry = typed.get(id);
  if (!entry || sending.has(entry)) return;
  const job = async () => {
    const error = entry.text === value ? null : await take(entry.text).then(() => null, (refusal) => refusal.message);
    if (typed.get(id) === entry) note(id, error && { ...entry, error });
    sending.delete(entry);
    redraw();
    if (error) byId(`${id}-about`)?.scrollIntoView({ block: "nearest" });
  };
  sending.set(entry, Promise.resolve().then(job));
}

// `take(text)` resolves when the design has the value, and rejects with the reason why not.
export function field(id, label, given, take, { help, around = (input) => input, tag = "input", isParagraphs = false, ...attributes } = {}) {
  const [value, entry] = [String(given), typed.get(id)];
  const giveUp = () => {
    forgetTyped(id);
    redraw();
  };
  const input = html(tag, {
    id,
    value: entry?.text ?? value,
    autocomplete: "off",
    "aria-invalid": Boolean(entry?.error),
    "aria-describedby": `${id}-about`,
    oninput: ({ target }) => note(id, { label, text: target.value, error: typed.get(id)?.error }),
    onblur: () => send(id, value, take),
    onkeydown: (event) => {
      if (event.key === "Escape") giveUp();
      if (event.key !== "Enter" || isParagraphs) return;
      event.preventDefault();
      send(id, value, take);
    },
    ...attributes,
  });
  const refusal = entry?.error && html("div", { class: "notice error", role: "alert" }, entry.error, button(value ? `Keep ${value}` : "Leave it empty", giveUp));
  return html("div", { class: "field" }, html("label", { for: id }, label), around(input), html("div", { id: `${id}-about`, class: "about" }, refusal || help));
}

// A whole number, with a button on either side. `step(change)` is for those.
export function counter(id, label, value, take, step) {
  const stepper = (name, words, change) => iconButton(name, `${words} ${label.toLowerCase()}`, () => {
    forgetTyped(id);
    step(change);
  });
  const around = (input) => html("div", { class: "counter" }, stepper("minus", "Fewer", -1), input, stepper("plus", "More", 1));
  return field(id, label, value, take, { around, inputmode: "numeric" });
}
