// The page's small behaviours: tracks of boxes, steppers and menus.
"use strict";

(() => {
  const byId = (id) => document.getElementById(id);
  const { onClick } = dialogs;
  const clamp = (number, lowest, highest) => Math.max(lowest, Math.min(highest, number));

  function announceChange(field) {
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }

  function draw(track, wanted) {
    const most = Number(track.dataset.most);
    const marked = clamp(wanted, 0, most);
    track.dataset.marked = marked;
    track.querySelectorAll("input").forEach((box, index) => (box.checked = index < marked));
    for (const left of track.querySelectorAll("[data-left]")) left.textContent = most - marked;
    for (const shown of track.querySelectorAll("[data-level]")) {
      const level = Number(shown.dataset.level) + shown.dataset.perMark * marked;
      shown.textContent = String(level).replace("-", "−");
    }
    for (const ink of track.querySelectorAll("[data-cross]")) {
      ink.setAttribute("d", `M0 0${ink.dataset.cross.repeat(marked)}`);
    }
    return marked;
  }
  document.addEventListener("live:unsent", ({ target, detail }) => {
    draw(target, Number(target.dataset.marked) + detail);
  });

  // A track answers a tap at once, and sends the difference from what it showed.
  function mark(track, wanted) {
    const before = Number(track.dataset.marked);
    const marked = draw(track, wanted);
    const values = new FormData();
    values.set("change", marked - before);
    if (marked !== before) outbox.send(track, track.dataset.track, values, { repeatable: true });
  }

  onClick("[data-track] :is(input, svg.boxes, [data-step])", (element, event) => {
    const track = element.closest("[data-track]");
    const marked = Number(track.dataset.marked);
    if (element.dataset.step) return mark(track, marked + Number(element.dataset.step));
    const { left, width } = element.getBoundingClientRect();
    const box = Number(
      element.value ?? Math.ceil(((event.clientX - left) / width) * track.dataset.most),
    );
    mark(track, box === marked ? box - 1 : box);
  });

  onClick("[data-nudge]", (button) => {
    const field = button.parentElement.querySelector("input");
    const number = Number(field.value.replace("−", "-").replace("±", "")) || 0;
    field.value = clamp(
      number + Number(button.dataset.nudge),
      field.dataset.min,
      field.dataset.max,
    );
    announceChange(field);
  });

  // The pad gathers faces, and sends them when it has as many as were asked for.
  onClick("[data-face]", ({ form, dataset }) => {
    const field = form.elements.faces;
    const faces = [
      ...(field.matches("[aria-invalid]") ? [] : field.value.match(/\d+/g) ?? []),
      dataset.face,
    ];
    if (faces.length > Number(form.dataset.pad)) return;
    field.removeAttribute("aria-invalid");
    field.value = faces.join(" ");
    if (form.elements.total) form.elements.total.value = "";
    if (faces.length === Number(form.dataset.pad)) form.requestSubmit();
  });

  // An idea replaces an earlier idea, and is added to anything that the player wrote.
  onClick("[data-fill]", (button) => {
    const field = byId(button.dataset.fill);
    const keep = field.matches("textarea") && field.value !== field.dataset.idea && field.value;
    field.value = field.dataset.idea = keep ? `${keep} ${button.value}` : button.value;
    if (keep) delete field.dataset.idea;
    announceChange(field);
    button.parentElement.replaceChildren();
  });

  onClick("[data-copy]", (button) => {
    const field = byId(button.dataset.copy);
    field.select();
    // The clipboard API is missing on plain http.
    if (document.execCommand("copy")) dialogs.notifyOf("copied");
  });

  onClick("[data-lessons-switch]", (button) => {
    const root = document.documentElement.dataset;
    root.lessons = root.lessons === "off" ? "on" : "off";
    const values = new FormData();
    values.set("lessons", root.lessons);
    // Not from the button, which would count as saving the form that it stands in.
    outbox.send(document.getElementById("outbox"), button.dataset.lessonsSwitch, values);
  });

  onClick("[data-theme-switch]", (button) => {
    const root = document.documentElement.dataset;
    const dark = root.theme
      ? root.theme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    root.theme = dark ? "light" : "dark";
    // Safari keeps a cookie that a script has set for only a week.
    const values = new FormData();
    values.set("theme", root.theme);
    outbox.send(button, button.dataset.themeSwitch, values);
  });

  document.addEventListener("click", ({ target }) => {
    for (const menu of document.querySelectorAll(".menu[open]")) {
      if (!menu.contains(target) || target.closest("a, button")) menu.open = false;
    }
  });
  // A menu hangs from its button's right edge, unless a row has wrapped and left no room for that.
  document.addEventListener("toggle", ({ target }) => {
    const list = target.matches(".menu[open]") && target.lastElementChild;
    if (!list) return;
    list.style.right = "";
    list.style.right = `${Math.min(0, list.getBoundingClientRect().left - 4)}px`;
  }, true);
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") document.querySelector(".menu[open]")?.removeAttribute("open");
  });

  // The reply to a tap can arrive between the halves of a double tap, which would then act twice.
  // iOS does not count taps in `detail`, so two touches on one spot are also a double tap.
  let lastTap = { timeStamp: -Infinity };
  let byTouch = false;
  document.addEventListener(
    "pointerdown",
    (event) => (byTouch = event.pointerType === "touch"),
    true,
  );
  document.addEventListener("keydown", () => (byTouch = false), true);
  document.addEventListener("click", (event) => {
    const near = Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < 24;
    const double = (event.detail > 1 || (byTouch && near)) &&
      event.timeStamp - lastTap.timeStamp < 400;
    lastTap = event;
    if (
      double && event.target.closest("button:not([data-step], [data-nudge], [data-face], [hx-get])")
    ) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, true);

  function reveal(root) {
    for (const element of root.querySelectorAll("[data-reveal]")) {
      const list = element.closest("[data-scroller]");
      const [inner, outer] = [element, list].map((each) => each.getBoundingClientRect());
      list.scrollBy(
        inner.left - outer.left - (outer.width - inner.width) / 2,
        inner.top - outer.top - (outer.height - inner.height) / 2,
      );
    }
  }
  reveal(document);
  document.addEventListener("live:subject", ({ target }) => {
    reveal(target);
    if (target.matches("[data-top]")) scrollTo(0, 0);
  });

  document.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("[data-line]")) return;
    event.preventDefault();
    event.target.form.requestSubmit();
  });

  // The stylesheet shows the section of a sheet that the address names.
  function markSection() {
    const shown = document.querySelector(":target")?.closest(".leaf")?.id ?? "play";
    for (const link of document.querySelectorAll("#sections a")) {
      if (link.hash === `#${shown}`) link.setAttribute("aria-current", "true");
      else link.removeAttribute("aria-current");
    }
  }
  for (const type of ["hashchange", "pageshow"]) addEventListener(type, markSection);

  // Browsers without field-sizing need help to fit a text box to its text.
  if (!CSS.supports("field-sizing", "content")) {
    const fit = (box) => {
      box.style.height = "auto";
      box.style.height = `${box.scrollHeight + 2}px`;
    };
    htmx.onLoad((root) => root.querySelectorAll("textarea").forEach(fit));
    // A box in a section that was hidden had no height to measure.
    for (const type of ["hashchange", "beforeprint", "resize"]) {
      addEventListener(type, () => document.querySelectorAll(".leaf textarea").forEach(fit));
    }
    for (const type of ["input", "live:filled"]) {
      document.addEventListener(type, ({ target }) => target.matches("textarea") && fit(target));
    }
  }
})();
