// Put before a worker's own script, this answers the line "memory" with the
// size in bytes of the WebAssembly memories that the worker has made.
{
  const memories = [];
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = WebAssembly[name];
    WebAssembly[name] = async (...args) => {
      const made = await instantiate(...args);
      memories.push(...Object.values((made.instance ?? made).exports).filter((x) => x instanceof WebAssembly.Memory));
      return made;
    };
  }
  self.addEventListener("message", (event) => {
    if (event.data !== "memory") return;
    event.stopImmediatePropagation();
    self.postMessage(`memory ${memories.reduce((sum, m) => sum + m.buffer.byteLength, 0)}`);
  });
}
