// The dialog that starts a design: from a shipped pattern, a generated one or a file.

import { Board } from "./board.js";
import { byId, capitalized, clearProblems, fill, html, setOptions, showProblem, svg } from "./dom.js";
import { ask, request } from "./server.js";
import { open } from "./work.js";

async function openAndClose(fetchDesign) {
  if (!(await open(fetchDesign))) return false;
  byId("start-dialog").close();
  byId("tab-design").click();
  return true;
}

async function shippedButton(name) {
  const design = await ask("shipped", { name });
  const picture = svg("svg", { class: "board", "aria-hidden": true });
  new Board(picture).show(design);
  return html("button", { onclick: () => openAndClose(() => design) }, picture, design.name);
}

export function startStarters(start) {
  setOptions(byId("palette"), start.palettes.map((name) => [name, capitalized(name)]));
  byId("start-over").onclick = async () => {
    clearProblems();
    try {
      if (!byId("shipped").children.length) fill(byId("shipped"), await Promise.all(start.patterns.map(shippedButton)));
      byId("start-dialog").showModal();
    } catch (error) {
      showProblem(error.message);
    }
  };
  byId("generator").onsubmit = async (event) => {
    event.preventDefault();
    const values = { seed: byId("seed").valueAsNumber, palette: byId("palette").value };
    if (await openAndClose(() => ask("generate", values))) byId("seed").stepUp();
  };
  byId("file").onchange = async ({ target }) => {
    const [file] = target.files;
    // One byte over the limit is enough to be refused, and spares sending the rest.
    const send = () => request(`upload?name=${encodeURIComponent(file.name)}`, file.slice(0, start.most_bytes + 1));
    if (file) await openAndClose(async () => (await send()).json());
    target.value = "";
  };
}
