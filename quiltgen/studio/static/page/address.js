// Which tab is open. The address says it, so that Back and a reload stay in the studio.

import { closeDialog } from "./dialog.js";
import { redraw } from "./dom.js";
import { clearNews } from "./news.js";

export const TABS = { designs: "My designs", design: "Design", take: "Print", play: "Play" };

export const currentTab = () => Object.keys(TABS).find((name) => location.search === `?${name}`);

function arrive() {
  closeDialog();
  redraw();
}

export function goTo(tab) {
  if (tab === currentTab()) return;
  history.pushState(null, "", `?${tab}`);
  scrollTo(0, 0);
  arrive();
}

// My designs lies behind the first tab that she sees.
export function startAt(tab) {
  history.scrollRestoration = "manual"; // the lists come later, so the old place would be another
  addEventListener("popstate", () => {
    clearNews();
    arrive();
  });
  if (currentTab()) return;
  history.replaceState(null, "", "?designs");
  if (tab !== "designs") history.pushState(null, "", `?${tab}`);
}
