// Requests to the Python side, which does all geometry and all rules.

import { capitalized } from "./dom.js";

export class NoAnswer extends Error {}

export async function request(job, body) {
  const response = await fetch(`api/${job}`, body === undefined ? {} : { method: "POST", body }).catch(() => null);
  if (!response) throw new NoAnswer("The studio does not answer. If it was closed, start it again. Your designs are kept.");
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  throw new Error(capitalized(answer.error ?? "that failed, by quiltgen's own fault. The studio's other window has the details."));
}

export const ask = async (job, values) => (await request(job, values && JSON.stringify(values))).json();

// All that the page offers, whatever the design.
export const offers = {};
