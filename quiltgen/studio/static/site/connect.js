// @ts-check
// The static site's first script. It has the page's jobs run in workers, in place of a server.

import { redraw } from "../page/dom.js";
import { useTransport } from "../page/server.js";
import { askToPersist, prepareOffline } from "./offline.js";
import { decodedPhoto, drawnPng } from "./pictures.js";
import { fetchPrepared, Python } from "./python.js";

/**
 * @typedef {import("../page/server.js").Json} Json
 * @typedef {import("../page/server.js").JobRequest} JobRequest
 */

// The rest of the site is fetched for offline use after her first change, or else so long after the start.
const OFFLINE_DELAY = 10_000;
const RETRY_PAUSE = 5000;
const INSECURE = "This studio works only at an address that begins with https://. Try that, or tell who published it.";

const main = new Python("Loading the studio");
// Downloads have a worker of their own, so that no edit and no save waits for a booklet.
const printer = new Python("Getting ready to print");

/** @type {Json} */
let shippedThumbnails = {};

/** @type {Map<string, string | undefined>} */
const pictures = new Map();

async function firstAnswer() {
  if (!isSecureContext) throw new Error(INSECURE);
  const [site, start] = await Promise.all(["site.json", "start.json"].map(fetchPrepared));
  shippedThumbnails = JSON.parse(await site.text()).thumbnails;
  return { status: 200, data: await start.arrayBuffer(), type: "application/json" };
}

/**
 * @param {JobRequest} request
 * @param {boolean} canWait Whether every other job goes first, as a save must before the figures.
 */
async function send(request, canWait = request.job === "fabric") {
  const { job, body } = request;
  if (job === "start") return firstAnswer();
  const ready = job === "upload" && body instanceof Blob ? { ...request, body: await decodedPhoto(body) } : request;
  const { status, data, type, document, png } = await (job === "download" ? printer : main).run(ready, canWait);
  if (job === "designs/save" || job === "backup/restore") askToPersist();
  if (job === "designs/save" || job === "download") prepareOffline();
  if (png) return { status, document, type: "image/png", data: await drawnPng(data, png) };
  return { status, document, type: type ?? "", data };
}

/** @type {import("../page/server.js").Transport["pictureAddress"]} */
function pictureAddress(job, query) {
  if (job === "thumbnail" && query.shipped)
    return new URL(`../${shippedThumbnails[query.shipped]}`, import.meta.url).href;
  const key = JSON.stringify([job, query]);
  if (!pictures.has(key)) {
    pictures.set(key, undefined);
    send({ job, query }, true).then(
      ({ data, type }) => {
        pictures.set(key, URL.createObjectURL(new Blob([data], { type })));
        redraw();
      },
      () => setTimeout(() => pictures.delete(key), RETRY_PAUSE),
    );
  }
  return pictures.get(key);
}

useTransport({ send, pictureAddress });
if (isSecureContext)
  main.start().then(
    () => setTimeout(prepareOffline, navigator.serviceWorker?.controller ? 0 : OFFLINE_DELAY),
    () => {}, // the first job tries again, and shows the reason
  );
