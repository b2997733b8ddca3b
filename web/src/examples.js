// The examples page. Each live board is made from the HTML shown beside it, so the two cannot differ.

for (const example of document.querySelectorAll(".example")) {
  example.insertAdjacentHTML("beforeend", example.querySelector("pre")?.textContent ?? "");
}

// With its full address, the line can be pasted into any page.
const line = /** @type {HTMLElement} */ (document.getElementById("script"));
line.textContent = line.textContent.replace("tabiya.js", new URL("tabiya.js", location.href).href);
