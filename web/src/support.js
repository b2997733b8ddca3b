// Whether this browser is one that docs/hosting.md lists. Each feature here is the last that one of them gained.

export const supported = "adoptedStyleSheets" in document && CSS.supports("selector(:has(*)) and (color: color-mix(in srgb, red, red))");

export const TOO_OLD = "this browser is too old, and the board needs Safari 16.4, Chrome 111, Firefox 121 or later";
