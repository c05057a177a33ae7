// Starts the page, and switches between its tabs.

import { startBrush } from "./brush.js";
import { startDesign } from "./design.js";
import { byId, clearProblems, showProblem } from "./dom.js";
import { startPalette } from "./palette.js";
import { mountPlay } from "./play/tab.js";
import { ask } from "./server.js";
import { startStarters } from "./starters.js";
import { showTake, startTake } from "./take.js";
import { onChange, open, resume, work } from "./work.js";

const TABS = ["design", "take", "play"];
let play;

function openTab(chosen) {
  for (const name of TABS) {
    byId(name).hidden = name !== chosen;
    byId(`tab-${name}`).setAttribute("aria-selected", name === chosen);
    byId(`tab-${name}`).tabIndex = name === chosen ? 0 : -1;
  }
  history.replaceState(null, "", `?${chosen}`);
  showTake();
  play.setVisible(chosen === "play");
}

function startTabs() {
  TABS.forEach((name, index) => {
    byId(`tab-${name}`).onclick = () => {
      clearProblems();
      openTab(name);
    };
    byId(`tab-${name}`).onkeydown = ({ key }) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
      const next = step && byId(`tab-${TABS.at((index + step) % TABS.length)}`);
      next?.focus();
      next?.click();
    };
  });
  openTab(TABS.find((name) => location.search === `?${name}`) ?? TABS[0]);
}

try {
  const start = await ask("start");
  for (const startPart of [startBrush, startPalette, startDesign, startStarters, startTake]) startPart(start);
  await resume(start);
  play = await mountPlay(byId("play"), {
    async openDesign(pattern) {
      if (pattern) await open(() => ask("show", { pattern }));
      openTab("design");
    },
  });
  play.setDesign(work.design.pattern);
  onChange((design) => play.setDesign(design.pattern));
  startTabs();
} catch (error) {
  showProblem(error.message);
}
