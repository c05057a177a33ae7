// Requests to the Python side, which does all geometry and all rules.

export async function request(job, body) {
  let response;
  try {
    response = await fetch(`api/${job}`, body === undefined ? {} : { method: "POST", body });
  } catch {
    throw new Error("The studio does not answer. Start it again with: quiltgen studio. Your work is kept.");
  }
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  throw new Error(answer.error ?? "quiltgen failed by its own fault. The terminal has the details.");
}

export const ask = async (job, values) => (await request(job, values && JSON.stringify(values))).json();
