// Tells a browser that cannot run Qiyuan why. It is not a module, and is written so that an old one can read it.

(function () {
  // A module with one function, which makes a vector of zeros.
  var WITH_VECTORS = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

  /** @returns {string | undefined} the id of the paragraph that says why */
  function obstacle() {
    if (location.protocol === "file:") return "from-a-file";
    var isRecent = "WebAssembly" in window && "DecompressionStream" in window && "Worker" in window;
    return isRecent && WebAssembly.validate(new Uint8Array(WITH_VECTORS)) ? undefined : "too-old";
  }

  var reason = document.getElementById(obstacle() || "");
  if (reason) {
    reason.hidden = false;
    document.getElementsByTagName("progress")[0].hidden = true;
  }
})();
