// Says that a file is too large before it is sent, which on a phone can take a minute.
"use strict";

for (const form of document.querySelectorAll("[data-upload]")) {
  const input = form.elements.file;
  input.addEventListener("change", () => {
    const tooLarge = input.files[0]?.size > Number(input.dataset.limit);
    input.setCustomValidity(tooLarge ? input.dataset.tooLarge : "");
    input.reportValidity();
  });
  form.addEventListener("submit", ({ submitter }) => submitter?.setAttribute("aria-busy", "true"));
  addEventListener(
    "pageshow",
    () => form.querySelector("[aria-busy]")?.removeAttribute("aria-busy"),
  );
}
