// One verdict that a change to the terms, or a ruling, would flip.
import { h } from "../shared/dom.js";
import { badge } from "../shared/words.js";
import { runAddress } from "./address.js";

/** `group` says whether `before` and `after` are a run's "verdict" or a claim's "support". */
export function flipView(group, { id, title, before, after, lines }) {
  return h(
    "li",
    h(
      "p.actions",
      badge(group, before),
      "→",
      badge(group, after),
      h("b", { dir: "auto" }, title),
      h("a", { href: runAddress(id) }, id),
    ),
    lines.map((line) => h("p.muted", { dir: "auto" }, line)),
  );
}
