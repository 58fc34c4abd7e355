// The sources, versions and people that the store has. No rows for a misspelt one must not read as "nobody".
import { fill, h } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { notice, requestJson } from "./api.js";

const MOST_OFFERED = 1000;
const MOST_LISTED = 12;
// By the parameter's name.
const PATTERNS = new Map([
  ["source", "?evidence gg:sourceId ?value"],
  ["version", "?evidence gg:sourceId ?source ; gg:sourceVersion ?value"],
  ["subject", "?run gg:subjectId ?value"],
]);

const ask = (query, params) => requestJson("audit", { json: { query, params } });

const scopeOf = (name, { source }) => (name === "version" && source?.trim() ? { source: source.trim() } : {});

async function valuesOf(name, params) {
  const query = `SELECT DISTINCT ?value { ${PATTERNS.get(name)} } ORDER BY ?value LIMIT ${MOST_OFFERED}`;
  return (await ask(query, scopeOf(name, params))).results.bindings.map(({ value }) => value.value);
}

/** A list of suggestions for a parameter's field, which is filled whenever that gets the focus. */
export function knownValues(field, params) {
  if (!PATTERNS.has(field.name)) return "";
  const list = h("datalist", { id: `known-${field.name}` });
  field.setAttribute("list", list.id);
  field.addEventListener("focus", async () => {
    // The query itself will show why the store does not answer.
    const values = await valuesOf(field.name, params).catch(() => []);
    fill(
      list,
      values.map((value) => h("option", { value })),
    );
  });
  return list;
}

/** A notice about the first parameter whose value the store lacks, if there is one. */
export async function unknownValue(params) {
  for (const [name, pattern] of PATTERNS) {
    const value = params[name];
    if (!value || (await ask(`ASK { ${pattern} }`, { ...scopeOf(name, params), value })).boolean) continue;
    const known = await valuesOf(name, params);
    const isAlike = (other) => other.toLowerCase().includes(value.toLowerCase().slice(0, 3));
    const listed = [...new Set([...known.filter(isAlike), ...known])].slice(0, MOST_LISTED);
    const values = listed.join(", ") + (known.length > MOST_LISTED ? " …" : "");
    return notice(
      "degraded",
      h("b", t(`unknown_${name}`, { value })),
      h("p", t("nothing_was_searched")),
      known.length > 0 && h("p", t("known_values", { values })),
    );
  }
}

/** A notice about runs that a query may have missed although the store knows its values, if there are such. */
export async function blindSpot({ source, version, exercise }, rows) {
  if (exercise && !rows) return notice("degraded", t("exercise_not_found", { value: exercise }));
  const unversioned =
    "ASK { ?evidence gg:sourceId ?source FILTER NOT EXISTS { ?evidence gg:sourceVersion ?any } }";
  if (source && version && (await ask(unversioned, { source })).boolean)
    return notice("degraded", t("some_have_no_version"));
}
