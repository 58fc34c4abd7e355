// A review of changes to the terms: likely slips first, then the verdicts that would flip, and the button that publishes.
import { fill, h, inBatches, jumpTo } from "../shared/dom.js";
import { label, showMore, sign, t, translated } from "../shared/words.js";
import { addressOf } from "./address.js";
import { button, failure, load, notice, requestJson, save, show } from "./api.js";
import { authorInput, draft, keepDraft } from "./draft.js";
import { flipView } from "./flips.js";
import { form, input } from "./forms.js";

const isSlip = ({ code }) => code.startsWith("slip_");

/** `ask` requests the review. `published` hears that it went into use, and `file` names a workbook. */
export function review(setup, ask, { file, published } = {}) {
  const place = h("div.result.stacked");
  const again = () => load(place, async () => reviewView(await ask()), "reviewing");

  function reviewView(found) {
    const { ok, problems, changes, flips, runs_checked: runs } = found;
    const others = problems.filter((problem) => !isSlip(problem));
    const passes = flips.filter(({ before, after }) => after === "supported" && before !== after).length;
    const outcome = ok
      ? t(found.ticket ? "review_passed" : "review_changes_nothing", { count: flips.length, passes, runs })
      : t("review_failed");
    return [
      problems.filter(isSlip).map(slipView),
      notice(ok ? "accent" : "rejected", h("b", file && file + label("word", "colon"), outcome)),
      others.length > 0 && problemsView(others, file),
      flips.length > 0 &&
        h(
          "section.card.flips",
          h("h2", t("flips", { count: flips.length })),
          h("ul.rows", inBatches(flips, 20, flipRow, showMore)),
        ),
      changes.length > 0 &&
        h("section.card.changes", h("h2", t("changes", { count: changes.length })), changeList(changes)),
      found.ticket && publishView(found),
    ];
  }

  function publishView({ ticket, revision, archive }) {
    const bytes = () => Uint8Array.from(atob(archive), (byte) => byte.charCodeAt(0));
    const download = button(
      t("download_folder"),
      () => save(new Blob([bytes()]), `ontology-${revision}.zip`),
      "link",
    );
    const hindrance = !setup.has_store
      ? "publishing_needs_a_store"
      : !setup.rights.includes("publish") && "publishing_needs_a_role";
    if (hindrance) return h("div.card.actions", h("p.grow", t(hindrance)), download);
    const [refusal, send] = [h("div.result"), h("button.button.primary", t("publish"))];

    async function publish() {
      send.disabled = true;
      try {
        const { number } = await requestJson("publish", {
          json: { ticket, author: draft.author, reason: draft.reason },
        });
        draft.reason = "";
        keepDraft();
        published?.();
        const history = h("a", { href: addressOf("ontology", { show: "history" }) }, t("ontology_history"));
        show(place, notice("supported", h("b", t("published", { number })), " ", history));
        document
          .querySelector(".in-use")
          ?.replaceChildren(t("revision_in_use", { revision: `${number} · ${revision}` }));
        jumpTo(place);
      } catch (error) {
        fill(refusal, failure(error), error.status === 409 && button(t("review_again"), again));
        send.disabled = false;
      }
    }

    const reason = input(draft, "reason", t("why"), { required: "", maxlength: 2000, changed: keepDraft });
    const actions = h("div.actions", send, h("span.muted.grow", t("publish_about")), download);
    return form(
      "form.card.stacked.publish",
      publish,
      h("div.controls", reason, authorInput(setup)),
      actions,
      refusal,
    );
  }

  again();
  return place;
}

export const changeList = (changes) =>
  h(
    "ul",
    inBatches(changes, 50, (change) => h("li", change), showMore),
  );

const cellOf = ({ sheet, cell }) => cell && `${sheet}!${cell}`;

/** Some remedies are commands, which are of no use here. */
function remedyOf({ code, remedy }) {
  const own = label("page", `remedy_${code}`);
  return own === `remedy_${code}` ? remedy : own;
}

function slipView(slip) {
  const place = cellOf(slip) && h("span.muted", ` (${cellOf(slip)})`);
  return notice("degraded", h("b", t("likely_slip"), slip.message), place, h("p", slip.remedy));
}

function problemsView(problems, file) {
  const row = (problem) =>
    h(
      "li",
      h(
        "p.actions",
        h(
          "span.place",
          sign(problem.severity === "error" ? "rejected" : "degraded"),
          t(`severity_${problem.severity}`),
        ),
        file && h("span.muted", cellOf(problem) || problem.sheet),
      ),
      h("p", translated(problem.message)),
      h("p.muted", remedyOf(problem)),
    );
  return h(
    "section.card.problems",
    h("h2", t("problems", { count: problems.length })),
    h("ul.rows", inBatches(problems, 50, row, showMore)),
  );
}

const flipRow = ({ run_id: id, claim_id: claim, title, fields: lines, ...supports }) =>
  flipView("support", { ...supports, id, title: title ?? claim, lines });
