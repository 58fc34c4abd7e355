// The curator's edits that are not published yet. The service sees them only when they are reviewed.
import { fill, h } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { addressOf } from "./address.js";
import { input } from "./forms.js";
import { kept } from "./kept.js";

export const [draft, keepDraft] = kept("draft", { edits: [], author: "", reason: "" });
const bar = h("div.draft-bar", { role: "status" });

export const namesOf = ({ en, zh }) =>
  (document.documentElement.lang === "zh" ? [zh, en] : [en, zh]).filter(Boolean);

/** `summary` is the term's, and `edit` as the service takes it. */
export function addEdit({ term, en, zh }, edit) {
  const added = { term, names: { en, zh }, ...edit };
  setEdits([...draft.edits.filter((one) => JSON.stringify(one) !== JSON.stringify(added)), added]);
}

export const dropEdit = (edit) => setEdits(draft.edits.filter((one) => one !== edit));

export function setEdits(edits) {
  draft.edits = edits;
  keepDraft();
  draftBar();
}

export function editInWords({ operation, term, names, value = "" }) {
  return t(`draft_${term.endsWith(":") ? "new" : operation}`, { term: namesOf(names)[0] ?? term, value });
}

export function draftBar() {
  const review = h(
    "a.button.primary",
    { href: addressOf("ontology", { show: "changes" }) },
    t("review_draft"),
  );
  const count = draft.edits.length;
  return fill(bar, count > 0 && [h("b.grow", t("draft_size", { count })), review]);
}

/** A named token says who it is. Without one, the page asks. */
export function authorInput({ name }, edited) {
  const changed = () => {
    keepDraft();
    edited?.();
  };
  return !name && input(draft, "author", t("your_name"), { required: "", maxlength: 200, changed });
}
