// One run, as web/views.py describes it. The report and the workbench both draw runs with this.
import { claimView, problemsView, uncheckedView } from "./claim.js";
import { folded, h, inBatches } from "./dom.js";
import { editsView } from "./edits.js";
import { passageView } from "./passage.js";
import { badge, facetName, facetValue, label, localTime, showMore, t } from "./words.js";

/** With `sides`, the two checkers' names, each claim is drawn once for each. `control` is as for a claim. */
export function runView(view, sides, control) {
  const reports = [view.report, view.other].filter(Boolean);
  const side = (index) => (view.other ? (sides?.[index] ?? "AB"[index]) : null);
  const evidence = new Map(view.evidence.map((item) => [item.id, item]));
  const expected = new Map(view.expected);
  const labelled = new Map(view.labelled);
  const attributions = new Map(view.attributions);
  const claim = (given, position) => {
    const cards = reports.map(
      (report, index) =>
        report.claims[position] &&
        claimView(report.claims[position], {
          given,
          evidence,
          side: side(index),
          control,
          expected: expected.get(given.id),
          labelled: index === 0 ? labelled.get(given.id) : [],
          attribution: index === 0 && attributions.get(given.id),
        }),
    );
    return h("div.claims", cards);
  };
  const verdicts = reports.map((report, index) =>
    h("span.verdict", side(index) && h("span.tag.side", side(index)), badge("verdict", report.verdict)),
  );
  const problems = reports.map((report) => problemsView(report.violations, report.reasons));
  const everyPassage = () => inBatches(view.evidence, 20, (item) => passageView(item, []), showMore);
  return h(
    "section.run",
    h("header", h("h2", view.report.run_id), verdicts, contextOf(view)),
    view.question && h("p.question", { dir: "auto" }, view.question),
    view.edits && editsView(view.edits),
    h("div.findings", problems, view.retrieval_error && h("p.muted", view.retrieval_error)),
    inBatches(view.given, 25, claim, showMore),
    h("div.findings", uncheckedView(view.report.unchecked)),
    view.evidence.length > 0 && folded(t("all_evidence", { count: view.evidence.length }), everyPassage),
    reports.map((report, index) => smallPrint(report, side(index))),
  );
}

function contextOf({ report, facets, subject_id: subject, as_of: moment }) {
  const named = facets ?? [["configuration", [report.configuration_id]]];
  const tag = (name, text) => text && h("span.tag", name, label("word", "colon"), text);
  return [
    named.map(([name, values]) =>
      tag(facetName(name), values.map((value) => facetValue(name, value)).join(", ")),
    ),
    tag(t("subject"), subject),
    tag(t("as_of"), moment && localTime(moment)),
  ];
}

function smallPrint({ skipped_checks: skipped, revisions }, side) {
  const headed = (heading, items) => h("p", heading, label("word", "colon"), items.join(" · "));
  return h(
    "footer.small-print",
    side && h("span.tag.side", side),
    skipped.length > 0 &&
      headed(
        label("word", "skipped_checks"),
        skipped.map((name) => t(`check_${name}`)),
      ),
    headed(
      t("revisions"),
      Object.entries(revisions).map(([name, revision]) => `${t(`revision_of_${name}`)} ${revision}`),
    ),
  );
}

/** What a run is about, for a list. */
export function gistOf({ report, given }) {
  return report.claims
    .map((claim, index) => claim.intervention ?? given[index]?.said[0]?.[1])
    .filter(Boolean)
    .join(" · ");
}

/** One line of a list of runs. */
export function runEntry(name, verdicts, gist, attributes) {
  return h(
    "button.entry",
    { type: "button", ...attributes },
    h("span.line", h("b", name)),
    h(
      "span.line",
      h("span.gist", gist.slice(0, 120)),
      verdicts.map((verdict) => badge("verdict", verdict)),
    ),
  );
}
