// Opened from an iPhone's home screen, a page has no Back button, and a PDF or another file would
// fill the screen for good. Handed over as a download, it comes in a sheet that can be closed.
"use strict";

if (navigator.standalone) {
  document.addEventListener("click", async (event) => {
    const link = event.target.closest("a[href]");
    if (!link || !/\.(pdf|zip|json|csv|xlsx)$/.test(link.pathname)) return;
    event.preventDefault();
    const reply = await fetch(link.href).catch(() => null);
    const header = reply?.headers.get("Content-Disposition");
    // Anything but a file is a page that says what is wrong, and has a way back.
    if (!header) return location.assign(link.href);
    const download = document.createElement("a");
    download.href = URL.createObjectURL(await reply.blob());
    download.download = decodeURIComponent(header.match(/filename\*?=(?:utf-8''|")([^"]*)/)[1]);
    download.click();
  });
}
