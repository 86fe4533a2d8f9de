// Ebitengine looks at the fingers once a frame and does not listen for cancelled touches. A tap between two
// slow frames would be lost, two taps would join into a drag, and a cancelled finger would stay down.
// So the page shows it each finger's landing and lifting for at least one frame.
"use strict";

window.cubbyTouches = (() => {
  let canvas, shown = [], shownIsNew = false, cancelled = false;
  const waiting = []; // later sets of fingers, one for each frame

  // Safari reuses its Touch objects, so they are copied.
  const fingersOf = event => [...event.targetTouches].map(({ identifier, clientX, clientY }) => ({ identifier, clientX, clientY }));
  const withShownFingers = event => Object.defineProperty(event, "targetTouches", {
    value: { length: shown.length, item: i => shown[i] },
  });
  function show(fingers) {
    shown = fingers;
    canvas.dispatchEvent(withShownFingers(new Event("touchmove")));
  }

  function change(fingers) {
    if (shownIsNew) waiting.push({ fingers, moved: false });
    else [shown, shownIsNew] = [fingers, true];
  }
  const handlers = {
    touchstart: change,
    touchend: change,
    touchmove(fingers) {
      if (!shownIsNew) shown = fingers;
      else if (waiting.at(-1)?.moved) waiting.at(-1).fingers = fingers;
      else waiting.push({ fingers, moved: true });
    },
    touchcancel(fingers) {
      cancelled = true;
      waiting.length = 0;
      show(fingers);
    },
  };
  for (const [type, handle] of Object.entries(handlers)) {
    addEventListener(type, event => {
      if (!event.isTrusted || !(event.target instanceof HTMLCanvasElement)) return;
      canvas = event.target;
      handle(fingersOf(event));
      withShownFingers(event);
    }, true);
  }

  // endFrame is called when the game has read the fingers. It returns whether a touch was cancelled.
  function endFrame() {
    const next = waiting.shift();
    // A move need not be seen unless something follows it, or every later one would lag by a frame.
    shownIsNew = next !== undefined && (!next.moved || waiting.length > 0);
    if (next) queueMicrotask(() => show(next.fingers)); // The game is still in its frame.
    const wasCancelled = cancelled;
    cancelled = false;
    return wasCancelled;
  }

  return { endFrame };
})();
