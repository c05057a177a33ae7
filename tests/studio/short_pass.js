// A short pass through the static site, for browsers that Playwright cannot drive. It tells the host what it found.

const PATIENCE = 240_000;
const frame = document.querySelector("iframe");
const site = () => frame.contentDocument;
const find = (selector, text = "") =>
  [...site().querySelectorAll(selector)].find((each) => each.textContent.includes(text));
const found = {};

async function until(selector, text) {
  const deadline = Date.now() + PATIENCE;
  while (!find(selector, text)) {
    const error = find(".notice.error");
    if (error) throw new Error(error.textContent);
    if (Date.now() > deadline) throw new Error(`no ${selector} ${text} in: ${find(selector)?.textContent}`);
    await new Promise((done) => setTimeout(done, 200));
  }
  return find(selector, text);
}

async function press(text, selector = "button") {
  await until("body[aria-busy=false]");
  (await until(selector, text)).click();
}

async function download(text, ending) {
  let address;
  frame.contentWindow.HTMLAnchorElement.prototype.click = function () {
    address = this.href;
  };
  await press(text);
  await until(".notice.good", ending);
  return (await fetch(address)).blob();
}

async function pass() {
  await press("Double Irish Chain", ".tile");
  await until("#design:not([hidden]) #canvas .cloth path");
  await press("Print", "#tabs button");
  const method = await until("select[aria-label='Sewn by']");
  method.value = "hand";
  method.dispatchEvent(new Event("change"));
  await press("My designs");
  await until("#my-designs img[src^='blob:']");
  await until("#backup", "works without a network");

  await fetch("/go-offline");
  await new Promise((onload) => Object.assign(frame, { onload }).contentWindow.location.reload());
  await press("Double Irish Chain", "#my-designs .tile");
  await press("Print", "#tabs button");
  found.cutList = await (await download("Cut list only", ".csv")).text();
  found.templates = await (await download("Download the templates", ".pdf")).slice(0, 5).text();
  const picture = await createImageBitmap(await download("Picture of the quilt", ".png"));
  const canvas = Object.assign(document.createElement("canvas"), { width: 40, height: 40 }).getContext("2d");
  canvas.drawImage(picture, 0, 0, 40, 40);
  found.picture = [
    picture.width,
    picture.height,
    new Set(new Uint32Array(canvas.getImageData(0, 0, 40, 40).data.buffer)).size,
  ];
  await press("Play", "#tabs button");
  await press("Start the game");
  await until("#play-table");
}

pass()
  .catch((error) => Object.assign(found, { error: String(error) }))
  .then(() => fetch(`/found?${encodeURIComponent(JSON.stringify(found))}`));
