// What runs are counted and filtered by.
import { facetName, facetValue, label, say, t } from "../shared/words.js";

export const VERDICTS = ["supported", "degraded", "rejected", "unavailable"];
const SUPPORTS = [
  "supported",
  "partial",
  "uncertain",
  "unsupported",
  "contradicted",
  "invalid_provenance",
  "invalid_contract",
];

const isFailure = (reason) => !reason.endsWith("_supported") || reason.endsWith("_not_supported");

/**
 * Each facet has a `key`, a `title`, a run's `values`, a value's `name`, and each value's `counts` by verdict.
 * `side` is the key of the report to go by: "report", or in a comparison "other".
 */
export function facetsOf(runs, side) {
  const ofClaims = (pick) => (view) => view[side].claims.flatMap(pick);
  const named = (group) => (code) => label(group, code);
  const causeOf = ([, { cause }]) => JSON.stringify(cause);
  const reasonsOf = (view) =>
    [...view[side].reasons, ...ofClaims((claim) => claim.reasons)(view)].filter(isFailure);
  const builtIn = [
    { key: "verdict", values: (view) => [view[side].verdict], name: named("verdict"), order: VERDICTS },
    { key: "support", values: ofClaims((claim) => claim.support), name: named("support"), order: SUPPORTS },
    { key: "reason", values: reasonsOf, name: named("reason") },
    { key: "note", values: ofClaims((claim) => claim.notes.map(({ note }) => note)), name: named("note") },
    { key: "cause", values: (view) => view.attributions.map(causeOf), name: (key) => say(JSON.parse(key)) },
  ].map((facet) => ({ ...facet, title: () => t(`by_${facet.key}`) }));
  const supplied = [...new Set(runs.flatMap((view) => view.facets.map(([name]) => name)))].map((name) => ({
    key: `facet:${name}`,
    title: () => facetName(name),
    values: (view) => new Map(view.facets).get(name) ?? [],
    name: (value) => facetValue(name, value),
    supplied: true,
  }));
  return [...builtIn, ...supplied].map((facet) => ({ ...facet, counts: counted(facet, runs, side) }));
}

function counted({ values, order }, runs, side) {
  const counts = new Map();
  for (const view of runs) {
    for (const value of values(view)) {
      if (!counts.has(value)) counts.set(value, { value, count: 0, verdicts: {} });
      const entry = counts.get(value);
      entry.count += 1;
      const { verdict } = view[side];
      entry.verdicts[verdict] = (entry.verdicts[verdict] ?? 0) + 1;
    }
  }
  return [...counts.values()].sort((a, b) =>
    order ? order.indexOf(a.value) - order.indexOf(b.value) : b.count - a.count,
  );
}

const searchable = new WeakMap();
const foldedText = (text) => text.normalize("NFKC").toLowerCase();

function textOf(view) {
  if (!searchable.has(view)) {
    const pairs = [...view.given.flatMap(({ said }) => said), ...view.evidence.flatMap(({ parts }) => parts)];
    const words = [
      view.report.run_id,
      view.question,
      view.subject_id,
      ...view.report.claims.map((claim) => claim.intervention),
      ...view.evidence.flatMap((item) => [item.id, item.source_id]),
      ...pairs.map(([, text]) => text),
    ];
    searchable.set(view, foldedText(words.join("\n")));
  }
  return searchable.get(view);
}

/** The runs that hold every word of `search`, the value `chosen` for each facet's key, and the mark of any `figure`. */
export function matching(runs, facets, { chosen, search, figure }) {
  const words = foldedText(search).split(/\s+/).filter(Boolean);
  const active = facets.filter(({ key }) => chosen.has(key));
  return runs.filter(
    (view) =>
      (!figure || view.marks.includes(figure.mark)) &&
      active.every(({ key, values }) => values(view).includes(chosen.get(key))) &&
      words.every((word) => textOf(view).includes(word)),
  );
}
