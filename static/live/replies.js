// Applies the server's answer to a change: the page's regions, a form's faults, a dialog or a notice.
"use strict";

const replies = (() => {
  const byId = (id) => document.getElementById(id);

  // A form that saves by itself leaves the writer in peace: neither text nor focus is taken away.
  function showFaults({ form, unasked, sent }, corrected, reply) {
    const quietly = unasked && !outbox.isLeaving();
    if (quietly && (form.matches("[data-dirty]") || outbox.holds(form))) {
      if (sent) edits.notePartlySaved(form, sent, reply);
      return;
    }
    outbox.stay();
    corrected.setAttribute(form.matches("[data-choices]") ? "data-chosen" : "data-dirty", "");
    const open = [...form.querySelectorAll("details[id][open]")];
    const focused = form.contains(document.activeElement) && document.activeElement;
    htmx.swap(form, corrected.outerHTML, { swapStyle: "outerHTML", settleDelay: 0 });
    const shown = byId(corrected.id);
    const field = shown.querySelector("[aria-invalid=true]");
    for (const details of open) byId(details.id)?.setAttribute("open", "");
    field?.closest("details")?.setAttribute("open", "");
    if (focused) regions.refocus(focused, shown);
    if (quietly) return;
    const conflict = shown.querySelector("[data-conflict]");
    if (conflict) return conflict.scrollIntoView({ block: "center" });
    field?.focus();
    // In the middle, as a dialog's buttons and the tabs cover the edge.
    (field?.closest(".field")?.querySelector(".fault") ?? field ?? shown.querySelector(".fault"))
      ?.scrollIntoView({ block: "center" });
  }

  // A refused action for a turn that has passed must not keep that turn on the screen.
  function letGoIfStale(source, reply) {
    const subject = source.closest("[data-region][data-key]");
    const key = subject && reply.getElementById(subject.id)?.dataset.key;
    if (!key || key === subject.dataset.key) return;
    for (const form of subject.querySelectorAll("[data-dirty]")) form.removeAttribute("data-dirty");
  }

  function apply(job, xhr) {
    const reply = regions.parse(xhr);
    const saved = xhr.status < 300;
    if (xhr.getResponseHeader("HX-Redirect")) return stream.stop();
    if (saved && job.sent) {
      const exact = xhr.getResponseHeader("X-Saved") === xhr.getResponseHeader("X-Entry");
      edits.noteSaved(job.form, job.sent, reply, exact);
    }
    if (saved && !job.unasked) dialogs.clearWarnings();
    if (job.values.has("cancel")) regions.keepChoicesOf(null);
    if (saved && job.form?.matches("[data-chosen]") && reply.querySelector("[data-own-action]")) {
      regions.keepChoicesOf(job.form);
    } else if (saved) job.form?.removeAttribute("data-chosen");
    const dialog = reply.querySelector("[data-dialog]");
    const corrected = xhr.status === 422 && job.form?.id && reply.getElementById(job.form.id);
    if (corrected && job.form.isConnected) return showFaults(job, corrected, reply);
    if (!saved) outbox.stay();
    if (!saved && job.dirty && !job.form.matches("[data-choices]")) job.form.dataset.dirty = "";
    if (xhr.status === 409) letGoIfStale(job.source, reply);
    if (saved && job.form) regions.clearFaults(job.form);
    if (dialog) dialogs.open(dialog.outerHTML);
    else if (saved && job.source.closest("dialog") && !job.source.closest("[data-stay]")) {
      byId("dialog").close();
    }
    if (saved && job.form?.matches("[data-clear]")) job.form.reset();
    regions.showIfNewer(xhr, reply);
    const notice = reply.querySelector("[data-notice]");
    if (notice) {
      dialogs.notify(notice, job.source).querySelector("[data-confirm]")?.addEventListener(
        "click",
        () => {
          job.values.set("confirmed", "1");
          outbox.send(job.source, job.path, job.values);
        },
      );
    } else if (!saved) {
      dialogs.notifyOf(xhr.status === 413 ? "too-large" : "gone");
      stream.refresh();
    }
  }

  return { apply };
})();
