// A browser can stop a page's sound, as for a phone call, and lets it go on only as the player presses something.

/** The engine's sound library keeps its context to itself, so this notes the context as the library starts it. */
export function keepSoundRunning() {
  const { resume } = globalThis.AudioContext?.prototype ?? {};
  if (!resume) return;
  /** @type {AudioContext | undefined} */
  let context;
  AudioContext.prototype.resume = function () {
    context = this;
    return resume.call(this);
  };
  const resumeIfStopped = () => {
    if (context && context.state !== "running") context.resume().catch(console.warn);
  };
  for (const type of ["keydown", "pointerup", "touchend"]) addEventListener(type, resumeIfStopped, { capture: true });
}
