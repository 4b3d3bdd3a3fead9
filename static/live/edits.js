// Forms that edit something stored: what each field started from, what has been changed in it, and
// what to do when somebody else changes it too. campaigns/forms/editing.py is the other half.
"use strict";

const edits = (() => {
  const states = new WeakMap();
  const startIn = (form) => form?.querySelector("input[name=started]");
  const pick = (values, names) => Object.fromEntries(names.map((name) => [name, values[name]]));
  const text = (values, names) => JSON.stringify(names.map((name) => values[name]));
  const alike = (one, other, names) => text(one, names) === text(other, names);
  const controls = (form, name) => [...form.elements].filter((field) => field.name === name);

  function read(form, names) {
    const data = new FormData(form);
    const given = (name) => data.getAll(name).filter(Boolean).map((one) => one.replace(/\r/g, ""));
    return Object.fromEntries(names.map((name) => [name, given(name)]));
  }

  function write(form, values) {
    for (const [name, given] of Object.entries(values)) {
      for (const field of controls(form, name)) {
        const value = given[0] ?? "";
        if (field.type === "checkbox") field.checked = given.includes(field.value);
        else if (field.type === "radio") field.checked = field.value === value;
        else if (field.value !== value) {
          const caret = field === document.activeElement && field.selectionEnd;
          const inside = caret && caret < field.value.length;
          field.value = value;
          if (inside) field.setSelectionRange(caret, caret);
          field.dispatchEvent(new Event("live:filled", { bubbles: true }));
        }
      }
    }
  }

  function startOf(form) {
    const { fields, rows } = JSON.parse(startIn(form).value);
    return { values: { ...fields, ...rows }, fields: Object.keys(fields), rows: Object.keys(rows) };
  }

  // `base` is what a save starts from, `saved` what the field showed when nothing in it was unsaved,
  // and `known` what the server last said. They differ where the server tidies what was typed.
  // A unit is one field, or all the rows, which can move and so only make sense together.
  function stateOf(form) {
    const input = startIn(form);
    if (input && !states.has(input)) {
      const { values, fields, rows } = startOf(form);
      const units = [...fields.map((name) => [name]), rows]
        .filter((unit) => controls(form, unit[0]).length);
      const [base, saved, known] = [0, 1, 2].map(() => ({ ...values }));
      states.set(input, { base, saved, known, units, rows });
    }
    return states.get(input);
  }

  // Cuts a save down to the changed fields and their starting values, and returns those fields.
  // `unanswered` is what the form has sent before, which may or may not have been stored.
  function narrow(form, values, unanswered) {
    const { base, saved, units, rows } = stateOf(form);
    const now = read(form, units.flat());
    const changed = units
      .filter((unit) => !alike(now, saved, unit) || unanswered.some((sent) => unit[0] in sent))
      .flat();
    // A form of one field is known by that field's name.
    const names = units.flat().length === 1 ? units.flat() : changed;
    for (const name of units.flat()) values.delete(name);
    for (const name of names) {
      for (const value of now[name].length ? now[name] : [""]) values.append(name, value);
    }
    const part = (inRows) => pick(base, names.filter((name) => rows.includes(name) === inRows));
    const start = { fields: part(false), rows: part(true), sent: unanswered };
    values.set("started", JSON.stringify(start));
    return pick(now, changed);
  }

  // The same form in a reply. A wizard's steps share an id, but not an address.
  function twin(form, reply) {
    const fresh = form.id && reply.getElementById(form.id);
    const same = startIn(fresh || null) &&
      fresh.getAttribute("hx-post") === form.getAttribute("hx-post");
    return same ? startOf(fresh).values : {};
  }

  // With `exact`, the reply shows this save and nothing later.
  function noteSaved(form, sent, reply, exact) {
    const { base, saved, known, rows } = stateOf(form);
    const stored = exact ? twin(form, reply) : {};
    for (const name in sent) {
      saved[name] = sent[name];
      known[name] = stored[name] ?? sent[name];
      base[name] = rows.includes(name) ? sent[name] : known[name];
    }
  }

  // A draft's good fields are saved even when another has a fault.
  function notePartlySaved(form, sent, reply) {
    const stored = twin(form, reply);
    const good = Object.keys(sent).filter((name) => alike(sent, stored, [name]));
    noteSaved(form, pick(sent, good), reply, false);
  }

  // Fields with nothing unsaved take what is stored. They are not replaced, which would close a
  // phone's keyboard.
  function follow(reply) {
    for (const input of document.querySelectorAll("input[name=started]")) {
      const { form } = input;
      if (outbox.holds(form)) continue;
      const { base, saved, known, units } = stateOf(form);
      const stored = twin(form, reply);
      const offered = (name) =>
        name in stored &&
        controls(form, name).every(({ options }) =>
          !options || [...options].some(({ value }) => value === (stored[name][0] ?? ""))
        );
      for (const unit of units) {
        if (alike(stored, known, unit) || !unit.every(offered)) continue;
        if (!alike(read(form, unit), saved, unit)) continue;
        const values = pick(stored, unit);
        // A space that was just typed is not stored, but the next word needs it.
        if (unit.length > 1 || `${saved[unit[0]]}`.trim() !== `${stored[unit[0]]}`) {
          write(form, values);
        }
        Object.assign(saved, read(form, unit));
        for (const side of [base, known]) Object.assign(side, values);
      }
    }
  }

  // Their text, and after it those of my lines that it lacks.
  function joined([theirs = ""], [mine = ""]) {
    const lines = theirs.split("\n");
    const added = mine.split("\n").filter((line) => !line || !lines.includes(line));
    return [`${theirs}\n${added.join("\n").trim()}`.trim()];
  }

  document.addEventListener("click", ({ target }) => {
    const choice = target.closest("[data-keep]");
    if (!choice) return;
    const { form } = choice;
    const note = choice.closest("[data-conflict]");
    const name = note.dataset.conflict;
    const stored = { [name]: JSON.parse(note.dataset.stored) };
    const { base, saved, known } = stateOf(form);
    for (const side of [base, saved, known]) Object.assign(side, stored);
    if (choice.dataset.keep === "theirs") write(form, stored);
    if (choice.dataset.keep === "both") {
      write(form, { [name]: joined(stored[name], read(form, [name])[name]) });
    }
    const [field] = controls(form, name);
    regions.clearFaults(field.closest(".field") ?? field.parentElement.parentElement);
    note.remove();
    if (!form.querySelector("[data-conflict]")) form.requestSubmit();
  });

  const isEditing = (form) => !!startIn(form);
  const savesItself = (form) => isEditing(form) && form.matches("[hx-trigger*=change]");
  const unitOf = (form, name) => stateOf(form)?.units.find((unit) => unit.includes(name)) ?? [name];
  const baseOf = (form) => stateOf(form)?.base ?? {};
  const startOver = (form) => states.delete(startIn(form));

  return {
    read,
    write,
    narrow,
    noteSaved,
    notePartlySaved,
    follow,
    isEditing,
    savesItself,
    unitOf,
    baseOf,
    startOver,
  };
})();
