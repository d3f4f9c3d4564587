// Fills in the catalogue's address, which is not known until the site is hosted, and adds buttons that copy.

const folder = new URL(".", location.href);
const address =
  folder.protocol === "file:" && !folder.host
    ? decodeURIComponent(folder.pathname).replace(/^\/(?=[a-z]:)/i, "")
    : folder.origin + folder.pathname;

/** @param {string} word */
function quotedForShell(word) {
  if (/^[\w%+./:@~-]+$/.test(word)) return word;
  // Every shell takes double quotes, but only single ones keep these characters from being expanded.
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

for (const place of document.querySelectorAll("[data-address]")) {
  place.textContent = place.getAttribute("data-address") === "shell" ? quotedForShell(address) : address;
}

// A page without HTTPS has no clipboard. A click on the text selects all of it there.
for (const code of navigator.clipboard ? document.querySelectorAll(".copyable code") : []) {
  const { copy = "", copied = "" } = document.body.dataset;
  const button = document.createElement("button");
  button.textContent = copy;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = copied;
    setTimeout(() => button.replaceChildren(copy), 2000);
  });
  code.after(button);
}
