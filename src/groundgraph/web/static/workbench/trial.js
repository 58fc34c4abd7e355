// The form of Try as a run, and back.

export const DOSAGE = ["sets", "repetitions", "duration", "rest", "intensity", "frequency"];
const TEXTS = ["title", "goal", "progression", "text"];
const LISTS = ["stop_conditions", "contraindications"];

const isBlank = (value) =>
  value == null || (typeof value === "object" ? !Object.keys(value).length : !`${value}`.trim());

/** An object of each name's value, without the blank ones. */
const picked = (names, valueOf) =>
  Object.fromEntries(names.map((name) => [name, valueOf(name)]).filter(([, value]) => !isBlank(value)));

export const hasText = (typed) => Object.values(typed).some((text) => text.trim());

export function runFromForm(typed) {
  const claim = {
    ...picked(TEXTS, (name) => typed[name]),
    ...picked(["dosage"], () => picked(DOSAGE, (name) => typed[name])),
    ...picked(LISTS, (name) => typed[name]?.split("\n").filter((line) => line.trim())),
    evidence_ids: ["E1"],
  };
  return { evidence: [{ evidence_id: "E1", text: typed.evidence ?? "" }], claims: [claim] };
}

/** Equal for runs that differ only in the order of their keys, or in whether a number is written as text. */
function canonical(value) {
  if (Array.isArray(value)) return value.map(canonical);
  if (value?.constructor !== Object) return typeof value === "number" ? String(value) : value;
  return Object.keys(value)
    .sort()
    .map((key) => [key, canonical(value[key])]);
}

/** The form that stands for exactly this run, or null if the text is no such run. */
export function formFromJson(json) {
  try {
    const run = JSON.parse(json);
    const [claim] = run.claims;
    const typed = {
      ...picked(["evidence"], () => String(run.evidence[0].text)),
      ...picked(TEXTS, (name) => claim[name]?.toString()),
      ...picked(DOSAGE, (name) => claim.dosage?.[name]?.toString()),
      ...picked(LISTS, (name) => claim[name]?.join("\n")),
    };
    const [ours, theirs] = [runFromForm(typed), run].map((one) => JSON.stringify(canonical(one)));
    // A one-line input would drop a line break.
    const fits = ["title", "goal", "progression", ...DOSAGE].every((name) => !typed[name]?.includes("\n"));
    return fits && ours === theirs ? typed : null;
  } catch {
    return null;
  }
}
