// Requests to the service, and how their waits and failures are shown.
import { fill, h } from "../shared/dom.js";
import { t, translated } from "../shared/words.js";
import { redraw } from "./address.js";

export const keepToken = (token) => sessionStorage.setItem("token", token);
export const hasToken = () => Boolean(sessionStorage.getItem("token"));

/** For the query of a request whose answer has words in it. */
export const language = () => ({ lang: document.documentElement.lang });

// Asking again would get the same answer.
const FINAL_STATUSES = [400, 403, 404, 409, 413, 422];

/** A POST if there is a `json` or a `file`. A refusal throws, with the service's message and `status`. */
export async function request(path, { query = {}, json, file, accept } = {}) {
  const headers = new Headers();
  if (hasToken()) headers.set("Authorization", `Bearer ${sessionStorage.getItem("token")}`);
  if (accept) headers.set("Accept", accept);
  const body = file ?? (typeof json === "object" ? JSON.stringify(json) : json);
  if (body != null) headers.set("Content-Type", file ? "application/octet-stream" : "application/json");
  const parameters = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
  const sent = fetch(`workbench/${path}?${parameters}`, {
    method: body == null ? "GET" : "POST",
    headers,
    body,
  });
  const response = await sent.catch(() => Promise.reject(new Error(t("unreachable"))));
  if (response.ok) return response;
  // The frame asks for the setup, and for a token if that is refused too.
  if (response.status === 401 && path !== "setup") redraw();
  const { error } = await response.json().catch(() => ({ error: `HTTP ${response.status}` }));
  throw Object.assign(new Error(error), { status: response.status });
}

export const requestJson = async (path, options) => (await request(path, options)).json();

export const notice = (tone, ...children) =>
  h("div.notice", { "data-tone": tone, role: tone === "rejected" ? "alert" : "status" }, children);

export const button = (caption, onclick, style = "button") =>
  h(`button.${style}`, { type: "button", onclick }, caption);

/** A message that has no translation stands under a sentence that has one. */
export function failure({ message, status }, retry) {
  const words = translated(message);
  const isForeign = status && words === message && document.documentElement.lang !== "en";
  const said = isForeign ? [t("request_failed"), h("p.muted", { lang: "en" }, message)] : words;
  const again = retry && !FINAL_STATUSES.includes(status) && button(t("retry"), retry);
  return notice("rejected", h("div.actions", h("div.grow", said), again));
}

const latestLoad = new WeakMap();

/**
 * Fills `place` with what `build` comes to, and says whether it did. The old content goes at once, and a late
 * answer never hides a newer one. `build` gets a function that says whether its answer is still wanted.
 */
export async function load(place, build, waiting = "working") {
  const turn = Symbol();
  const isLatest = () => latestLoad.get(place) === turn;
  latestLoad.set(place, turn);
  fill(place, h("p.empty", t(waiting))).setAttribute("aria-busy", "true");
  const content = await build(() => isLatest() && place.isConnected).catch((error) =>
    failure(error, () => load(place, build, waiting)),
  );
  if (isLatest()) fill(place, content).removeAttribute("aria-busy");
  return isLatest();
}

/** Fills `place` now, and drops any answer that is on its way there. */
export function show(place, ...content) {
  latestLoad.delete(place);
  fill(place, content).removeAttribute("aria-busy");
}

export function save(blob, name) {
  const link = h("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A plain link could not carry the token. */
export function downloadButton(caption, name, path, options) {
  const problem = h("span");
  const download = button(caption, async () => {
    fill(problem);
    download.disabled = true;
    try {
      const content = await (await request(path, options)).blob();
      // Excel takes CSV for UTF-8 only if it starts with a byte order mark.
      save(name.endsWith(".csv") ? new Blob(["\ufeff", content]) : content, name);
    } catch (error) {
      fill(problem, failure(error));
    }
    download.disabled = false;
  });
  return [download, problem];
}
