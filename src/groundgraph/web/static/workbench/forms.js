// Inputs that keep their text in a page's state, so that it outlives a change of page or language.
import { h, onTyped } from "../shared/dom.js";
import { t } from "../shared/words.js";

/** A labelled input for `state[name]`; a text area if it has `rows`. */
export function input(state, name, caption, { changed, ...attributes } = {}) {
  const field = h(attributes.rows ? "textarea" : "input", {
    name,
    dir: "auto",
    autocomplete: "off",
    ...attributes,
  });
  field.value = state[name] ?? "";
  onTyped(field, () => {
    state[name] = field.value;
    changed?.();
  });
  return h("label.control.grow", h("span", caption), field);
}

export const DATE = { type: "date", min: "1901-01-01", max: "9998-12-30" };

/** Marks a field as the one to mend, and says why beneath it. */
export function complain(field, words) {
  const complaint = h("small.complaint", { role: "alert" }, words);
  field.parentElement.querySelector(".complaint")?.remove();
  field.after(complaint);
  field.ariaInvalid = "true";
  const mended = () => {
    complaint.remove();
    field.ariaInvalid = null;
  };
  field.addEventListener("input", mended, { once: true });
}

/** Complains of the first field that cannot be sent, in the page's language and not the browser's. */
export function isFilledIn(form, { focus = true } = {}) {
  const isBlank = (field) => field.required && !field.value.trim();
  const field = [...form.elements].find((field) => !field.validity.valid || isBlank(field));
  if (!field) return true;
  const name = field.labels[0].firstChild.textContent;
  const problem = field.type === "date" ? "date_unfinished" : isBlank(field) ? "fill_in" : "not_accepted";
  complain(field, t(problem, { name }));
  if (focus) field.focus();
  return false;
}

/** `name` is as for `h`. The page stays where it is on submit. */
export function form(name, submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    if (isFilledIn(event.target)) submit();
  };
  return h(name, { onsubmit, novalidate: "" }, children);
}
