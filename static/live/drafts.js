// Keeps what is typed in a form that has a button, such as a dialog's, until it is saved or
// discarded. It is back when the form is next shown, whether Escape or a reload took it away.
"use strict";

const drafts = (() => {
  const FORMS = "form[hx-post]:not([data-choices], [data-fleeting] *, :has([type=password]))";
  const WORDS = "textarea, [type=search], [type=text]:not([inputmode=numeric])";
  const hasDraft = (form) => form?.matches(FORMS) && !edits.savesItself(form);
  const find = (id) => storage.all("draft").findLast((draft) => draft.id === id);

  // A row's address holds its place in the list, so its name is needed too.
  const idOf = (form) =>
    hasDraft(form) && `${form.getAttribute("hx-post")} ${form.elements.was?.value ?? ""}`;
  const drop = (id) => id && storage.drop("draft", id);

  document.addEventListener("input", ({ target }) => {
    const { form, name } = target;
    const id = name && idOf(form);
    if (!id) return;
    const old = find(id);
    // Numbers and ticks alone are choices for one roll, and would mislead in the next.
    if (!old && !edits.isEditing(form) && !target.matches(WORDS)) return;
    const names = [...Object.keys(old?.values ?? {}), ...edits.unitOf(form, name)];
    const base = names.map((name) => [name, edits.baseOf(form)[name]]);
    storage.keep("draft", id, { values: edits.read(form, names), base: Object.fromEntries(base) });
  });

  // So that previews and searches follow.
  function announce(form, name, types) {
    const field = [...form.elements].find((field) => field.name === name);
    for (const type of types) field?.dispatchEvent(new Event(type, { bubbles: true }));
  }

  function restore(form) {
    const draft = !form.matches("[data-dirty]") && find(idOf(form) || null);
    const names = Object.keys(draft?.values ?? {});
    if (!draft || JSON.stringify(edits.read(form, names)) === JSON.stringify(draft.values)) return;
    edits.write(form, draft.values);
    Object.assign(edits.baseOf(form), draft.base);
    for (const name of names) {
      form.querySelector(`details:has([name="${name}"])`)?.setAttribute("open", "");
    }
    announce(form, names[0], ["input", "change"]);
    if (!form.closest("dialog") || form.matches("[role=search]")) return;
    const note = document.getElementById("draft-note").content.firstElementChild.cloneNode(true);
    form.prepend(note);
    note.querySelector("button").addEventListener("click", () => {
      note.remove();
      form.reset();
      form.removeAttribute("data-dirty");
      edits.startOver(form);
      announce(form, names[0], ["change"]);
      drop(draft.id);
    });
  }

  htmx.onLoad((root) => [root, ...root.querySelectorAll("form")].filter(hasDraft).forEach(restore));

  return { idOf, drop };
})();
