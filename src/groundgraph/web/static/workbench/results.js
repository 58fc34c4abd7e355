// What an audit found: a table whose runs are links, a yes or no, or a graph; and its downloads.
import { h, tableOf } from "../shared/dom.js";
import { label, t } from "../shared/words.js";
import { runAddress } from "./address.js";
import { downloadButton, request } from "./api.js";
import { blindSpot, unknownValue } from "./known.js";

const RESULTS_JSON = "application/sparql-results+json";
const ROWS_SHOWN = 500;
const CHARACTERS_SHOWN = 100_000;
// Columns that hold our codes, each with its group of labels.
const CODED = {
  verdict: "verdict",
  before: "verdict",
  after: "verdict",
  support: "support",
  field: "field",
  reason: "reason",
};

/** `json` has the `query` and its `params`. */
export async function resultOf(json) {
  const response = await request("audit", { json, accept: `${RESULTS_JSON}, text/turtle` });
  const download = (caption, suffix, accept) =>
    downloadButton(t("download", { what: caption }), `audit.${suffix}`, "audit", { json, accept });
  const card = (summary, downloads, ...body) =>
    h("section.card.stacked", h("div.actions", h("b.grow", summary), downloads), body);
  if (!response.headers.get("Content-Type").startsWith(RESULTS_JSON)) {
    const turtle = await response.text();
    const summary = t(turtle.length > CHARACTERS_SHOWN ? "graph_cut" : "graph");
    const text = h("pre", { tabindex: 0 }, turtle.slice(0, CHARACTERS_SHOWN));
    return card(summary, download("Turtle", "ttl", "text/turtle"), text);
  }
  const { head, results, boolean } = await response.json();
  const asJson = download("JSON", "json", RESULTS_JSON);
  if (!results) return card(t(boolean ? "ask_true" : "ask_false"), asJson);
  const total = results.bindings.length;
  const unknown = !total && (await unknownValue(json.params));
  const missed = await blindSpot(json.params, total);
  if (unknown) return [unknown, missed];
  const rows = results.bindings.slice(0, ROWS_SHOWN);
  // That column is shown as a mark on the decision.
  const columns = head.vars.filter((name) => name !== "superseded" || !head.vars.includes("decision"));
  const cells = rows.map((row) => columns.map((name) => cellView(name, row)));
  return card(
    t(total > ROWS_SHOWN ? "rows_cut" : "rows", { count: total, shown: ROWS_SHOWN }),
    [download("CSV", "csv", "text/csv"), asJson],
    missed,
    rows.some(isSuperseded) && h("p.muted", t("superseded_about")),
    total > 0 &&
      tableOf(
        columns.map((name) => label("variable", name)),
        cells,
      ),
  );
}

const isSuperseded = (row) => row.superseded?.value === "true";

function cellView(column, row) {
  const term = row[column];
  if (term?.type === "triple") return JSON.stringify(term.value);
  if (term?.type !== "literal") return term?.value;
  if (column === "run_id") return h("a", { href: runAddress(term.value, row.decision?.value) }, term.value);
  if (column === "decision")
    return h(
      "span.place",
      term.value,
      isSuperseded(row) && h("span.tag", { "data-tone": "note" }, t("superseded")),
    );
  return Object.hasOwn(CODED, column) ? label(CODED[column], term.value) : term.value;
}
