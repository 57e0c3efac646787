// Requests. One that lasts shows its time and can be cancelled, which stops the server's work too.
import { $ } from "./dom.js";

const QUIET_MS = 400;
const running = new Map();

export function complain(error) {
  if (error.name === "AbortError") return;
  $("#error").hidden = false;
  $("#error span").textContent = error.message;
}

export async function send(path, body, options = {}) {
  const init = body === undefined ? {} : {
    method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body),
  };
  const response = await fetch(`api/${path}`, { ...init, ...options }).catch((error) => {
    throw error.name === "AbortError" ? error : new Error("The server does not answer. Is deduce serve running?");
  });
  if (response.ok) return response;
  const reason = await response.json().catch(() => ({}));
  throw new Error(reason.error ?? `The server failed (${response.status}). Its terminal says why.`);
}

// A request replaces any that is still running under the same label.
export async function work(label, path, body, read = "json") {
  running.get(label)?.controller.abort();
  const job = { controller: new AbortController(), start: performance.now() };
  running.set(label, job);
  try {
    return await (await send(path, body, { signal: job.controller.signal }))[read]();
  } finally {
    if (running.get(label) === job) running.delete(label);
    report();
  }
}

export const cancelAll = () => running.forEach((job) => job.controller.abort());

function report() {
  const slow = [...running].map(([label, job]) => [label, performance.now() - job.start])
    .filter(([, time]) => time > QUIET_MS);
  $("#busy").hidden = !slow.length;
  $("#busy span").textContent = slow.map(([label, time]) => `${label}: ${Math.round(time / 1000)} s`).join(", ");
}

setInterval(report, 200);
$("#busy button").onclick = cancelAll;
$("#error button").onclick = () => { $("#error").hidden = true; };
addEventListener("unhandledrejection", (event) => { event.preventDefault(); complain(event.reason); });
