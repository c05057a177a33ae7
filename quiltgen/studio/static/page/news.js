// One message at a time, over the page.

import { button, iconButton, notice } from "./controls.js";
import { byId, fill, html } from "./dom.js";

export const clearNews = () => fill(byId("news"));

// `action` is [text, job], for a button.
export function tell(text, level = "", action) {
  const offer = action && button(action[0], () => {
    clearNews();
    action[1]();
  });
  fill(byId("news"), notice(level, html("span", {}, text.replaceAll(" × ", "\u00a0×\u00a0")), offer, iconButton("close", "Close this message", clearNews)));
}

export const complain = (error) => tell(error.message, "error");
