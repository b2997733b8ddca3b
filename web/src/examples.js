// The examples page. Each live board is made from the HTML shown beside it, so the two cannot differ.

// With their full addresses, the script's line and the iframe can be pasted into any page.
for (const code of document.querySelectorAll("pre code")) {
  code.textContent = code.textContent.replace(/(?<=src=")(tabiya\.js|embed\.html)/, (file) => new URL(file, location.href).href);
}

for (const example of document.querySelectorAll(".example")) {
  example.insertAdjacentHTML("beforeend", example.querySelector("pre")?.textContent ?? "");
}
