// @ts-check
// The page's one client of the Python side, which does all geometry and all rules. No other script knows the transport.

import { capitalized } from "./dom.js";

/**
 * @typedef {Record<string, any>} Json
 * @typedef {{ job: string, query?: Json, body?: string | Blob, signal?: AbortSignal }} JobRequest
 * @typedef {{ status: number, data: BufferSource, type: string, document?: any }} Reply
 * @typedef {object} Transport How a job reaches `dispatch`: over HTTP, or on the static site in a worker.
 * @property {(request: JobRequest) => Promise<Reply>} send
 * @property {(job: string, query: Json) => string | undefined} pictureAddress
 */

const NO_ANSWER = "The studio does not answer. If it was closed, start it again. Your designs and games are kept.";
const OWN_FAULT = "That failed, by quiltgen's own fault. The studio's other window has the details.";
const OK = 200;
const CLOSING = 503;

/** The request was not refused, so it is worth trying again. */
export class NoAnswer extends Error {}

/** @type {(job: string, query?: Json) => string} */
const addressOf = (job, query) => `api/${job}${query ? `?${new URLSearchParams(query)}` : ""}`;

/** @type {Transport} */
const overHttp = {
  async send({ job, query, body, signal }) {
    const method = body === undefined ? "GET" : "POST";
    const response = await fetch(addressOf(job, query), { method, body, signal }).catch(() => null);
    const data = await response?.arrayBuffer().catch(() => null);
    if (!response || !data || response.status === CLOSING) throw new NoAnswer(NO_ANSWER);
    const document = JSON.parse(decodeURIComponent(response.headers.get("X-Document") ?? "null"));
    return { status: response.status, data, type: response.headers.get("Content-Type") ?? "", document };
  },
  pictureAddress: addressOf,
};

let transport = overHttp;

/**
 * The static site calls this before the page starts.
 * @param {Transport} other
 */
export function useTransport(other) {
  transport = other;
}

/** Whether this is the static site, which keeps the designs in the browser. */
export const isSite = () => transport !== overHttp;

/** @param {JobRequest} request */
async function run(request) {
  const reply = await transport.send(request);
  if (reply.status === OK) return reply;
  throw new Error(reply.type === "application/json" ? capitalized(readJson(reply).error) : OWN_FAULT);
}

/**
 * @param {Reply} reply
 * @returns {Json}
 */
const readJson = ({ data }) => JSON.parse(new TextDecoder().decode(data));

/**
 * Runs a job. Rejects with a message for the user if it is refused. Aborting `signal` stops the job.
 * @param {string} job
 * @param {Json} [values]
 * @param {AbortSignal} [signal]
 */
export const ask = async (job, values, signal) =>
  readJson(await run({ job, body: values && JSON.stringify(values), signal }));

/**
 * Runs a job whose body is a file.
 * @param {string} job
 * @param {Blob} body
 * @param {Json} [query]
 * @param {AbortSignal} [signal]
 */
export const sendFile = async (job, body, query, signal) => readJson(await run({ job, query, body, signal }));

/**
 * Reads a spreadsheet, picture or pattern file as a design. One byte over the limit is enough to be refused.
 * @param {Blob} file
 * @param {Json} values
 * @param {AbortSignal} [signal]
 */
export const upload = (file, values, signal) =>
  sendFile("upload", file.slice(0, offers.most_upload_bytes + 1), values, signal);

/**
 * Makes a file to download.
 * @param {Json} values
 * @param {AbortSignal} [signal]
 * @returns {Promise<{ data: Blob, name: string, summary: string, warnings: string[] }>}
 */
export async function makeDocument(values, signal, job = "download") {
  const { data, type, document } = await run({ job, body: JSON.stringify(values), signal });
  return { data: new Blob([data], { type }), ...document };
}

/**
 * Returns the address of the picture that a job makes. While there is none yet, it returns undefined and then redraws
 * the page. The same query must always give the same picture.
 * @param {string} job
 * @param {Json} query
 */
export const pictureAddress = (job, query) => transport.pictureAddress(job, query);

/**
 * The message of a rejected request.
 * @param {unknown} error
 */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/**
 * All that the page offers, whatever the design.
 * @type {Json}
 */
export const offers = {};
