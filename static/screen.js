// The table screen: a new roll stands for a while, and what would not fit is made smaller.
"use strict";

(() => {
  const STANDS_MS = 9000;
  const latest = () => Number(document.getElementById("board-roll").dataset.key);
  let newest = latest();
  let timer = null;

  // Nobody can scroll a TV.
  function fit() {
    for (const panel of document.querySelectorAll("[data-fit]")) {
      for (let size = 100; size >= 40; size -= 5) {
        panel.style.fontSize = `${size}%`;
        const tooTall = panel.scrollHeight > panel.clientHeight + 1;
        if (!tooTall && panel.scrollWidth <= panel.clientWidth + 1) break;
      }
    }
  }

  function stand(standing) {
    document.body.classList.toggle("rolling", standing);
    fit();
  }

  // An undo brings an older roll back, which is no news.
  document.addEventListener("live:updated", () => {
    if (latest() > newest) {
      newest = latest();
      clearTimeout(timer);
      timer = setTimeout(() => stand(false), STANDS_MS);
      stand(true);
    } else stand(latest() === newest && document.body.matches(".rolling"));
  });
  for (const type of ["resize", "load"]) addEventListener(type, fit);
  fit();
})();
