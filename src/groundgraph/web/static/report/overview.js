// The top of the report: how the batch went, and why. Every bar is a way into the runs behind it.
import { h } from "../shared/dom.js";
import { label, sign, t } from "../shared/words.js";
import { barChart, percent, stack } from "./charts.js";
import { VERDICTS } from "./facets.js";

const BAR_TONES = { note: "note", cause: "accent" };

const verdictSegments = (counts) =>
  VERDICTS.map((tone) => ({ tone, count: counts[tone] ?? 0, name: label("verdict", tone) }));

export function verdictsView(verdicts, side, choose) {
  const counts = {};
  for (const verdict of verdicts) counts[verdict] = (counts[verdict] ?? 0) + 1;
  const segments = verdictSegments(counts);
  const tile = ({ tone, count, name }) =>
    h(
      "button.tally",
      {
        type: "button",
        "data-tone": tone,
        disabled: count && choose ? null : "",
        onclick: () => choose([["verdict", tone]]),
      },
      h("span", sign(tone), name),
      h("b", count.toLocaleString("en")),
      h("span.muted", percent(count / verdicts.length)),
    );
  const caption = h("figcaption", t("verdicts"), side && h("span.tag.side", side));
  return h(
    "figure.card.verdicts",
    caption,
    h("div.tallies", segments.map(tile)),
    stack(segments, verdicts.length),
  );
}

export function supportView({ key, name, counts }, choose) {
  const segments = counts.map(({ value, count }) => ({ tone: value, count, name: name(value) }));
  const entry = ({ tone, count, name: words }) =>
    h(
      "button",
      { type: "button", onclick: () => choose([[key, tone]]) },
      sign(tone),
      h("span.name", words),
      h("b", count.toLocaleString("en")),
    );
  const total = counts.reduce((sum, { count }) => sum + count, 0);
  return h(
    "figure.card",
    { "data-facet": key },
    h("div.legend", h("b.grow", t("chart_support")), segments.map(entry)),
    stack(segments, total),
  );
}

export function facetChart(facet, choose) {
  const rows = facet.counts.map(({ value, count, verdicts }) => {
    const name = facet.name(value);
    const tone = BAR_TONES[facet.key] ?? reasonTone(value);
    const segments = facet.supplied ? verdictSegments(verdicts) : [{ tone, count, name }];
    return { name, count, segments, choose: () => choose([[facet.key, value]]) };
  });
  const title = facet.supplied ? t("verdicts_by", { name: facet.title() }) : t(`chart_${facet.key}`);
  const chart = barChart(title, rows, { shares: facet.supplied, size: facet.supplied ? 20 : 6 });
  chart.dataset.facet = facet.key;
  chart.classList.toggle("worded", !facet.supplied);
  return chart;
}

function reasonTone(reason) {
  if (/contradicted|contraindicated/.test(reason)) return "contradicted";
  if (reason.endsWith("uncertain")) return "uncertain";
  return /not_supported|missing|^no_/.test(reason) ? "unsupported" : "invalid_provenance";
}
