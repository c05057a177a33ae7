// The page's one dialog.

import { PRIMARY, box, button, iconButton, notice } from "./controls.js";
import { byId, fill, html, onRedraw, update } from "./dom.js";

export const closeDialog = () => byId("dialog").close();

export class Dialog {
  static #current;
  problem = "";
  #isBusy = false;

  // `body()` gives its content. It closes when `submit()` resolves, and shows the reason if that rejects.
  // `foot()` may give buttons in place of Cancel.
  // The focus then goes to the element that `focusAfter()` gives, or back to where it was, or else to the open tab.
  constructor({ title, body, action, submit, cancel = "Cancel", isWide = false, foot = () => /** @type {unknown} */ (null), focusAfter = () => /** @type {Element | null} */ (null) }) {
    Object.assign(this, { title, body, action, submit, cancel, isWide, foot, focusAfter });
  }

  static {
    onRedraw(() => Dialog.#current?.draw());
  }

  get isOpen() {
    return Dialog.#current === this && byId("dialog").open;
  }

  open() {
    Dialog.#current = this;
    const root = byId("dialog");
    root.className = this.isWide ? "wide" : "";
    fill(root, this.#form());
    root.onclose = () => this.#restoreFocus();
    root.showModal();
  }

  draw() {
    if (this.isOpen) update(byId("dialog"), this.#form());
  }

  async finish(job) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      await job();
      if (this.isOpen) closeDialog();
    } catch (error) {
      this.problem = error.message;
      this.draw();
    }
    this.#isBusy = false;
  }

  #restoreFocus() {
    if (byId("dialog").open) return;
    const isLost = document.activeElement === document.body || !document.activeElement.getClientRects().length;
    (this.focusAfter() ?? (isLost ? document.querySelector("#tabs [aria-selected=true]") : null))?.focus();
  }

  #form() {
    const onsubmit = (event) => {
      event.preventDefault();
      if (this.action) this.finish(this.submit);
    };
    const problem = html("div", { id: "dialog-problem", role: "alert" }, this.problem && notice("error", this.problem));
    return html("form", { onsubmit },
      html("h2", { id: "dialog-title" }, this.title),
      box("dialog-body", this.body()),
      box("dialog-foot", problem, box("row", this.foot() ?? (this.cancel && button(this.cancel, closeDialog)), this.action && html("button", PRIMARY, this.action))),
      iconButton("close", "Close", closeDialog));
  }
}
