// The element's text, as its author sees it. Blog editors turn line ends into markup.

/**
 * @param {Node} node
 * @returns {string}
 */
export function textOf(node) {
  if (node.nodeType === Node.TEXT_NODE) {
    // Some keep the line end as well as the tag, which would make a blank line.
    return node.previousSibling?.nodeName === "BR" ? String(node.nodeValue).replace(/^\n/, "") : String(node.nodeValue);
  }
  const text = [...node.childNodes].map(textOf).join("");
  return { BR: "\n", P: `\n${text}\n`, DIV: `\n${text}\n` }[node.nodeName] ?? text;
}
