// Plays two notes when a reply has ended. It shows settings and turn events.
(() => {
  const extension = window.hermesExt.register("reply-chime");
  if (!extension) return;
  const { settings, events } = extension;
  /** @type {Map<string, number>} */
  const startedAt = new Map();
  /** @type {AudioContext | undefined} */
  let audio;

  /** @param {number[]} pitches in hertz */
  function play(pitches) {
    const context = (audio ??= new AudioContext());
    context.resume();
    pitches.forEach((frequency, place) => {
      const [tone, volume, at] = [new OscillatorNode(context, { frequency }), new GainNode(context), context.currentTime + place * 0.14];
      volume.gain.setValueAtTime(0.12, at).exponentialRampToValueAtTime(0.001, at + 0.5);
      tone.connect(volume).connect(context.destination);
      tone.start(at);
      tone.stop(at + 0.5);
    });
  }

  /** @param {Hermes.TurnEvent} event */
  function ended({ type, streamId, sessionId, timestamp }) {
    const seconds = timestamp - (startedAt.get(streamId) ?? timestamp);
    const isWatching = document.hasFocus() && window.S.session?.session_id === sessionId;
    startedAt.delete(streamId);
    if (seconds < Number(settings.get("seconds")) || (isWatching && settings.get("when") === "away")) return;
    if (type === "turn:complete") play([660, 880]);
    if (type === "turn:error" && settings.get("failures")) play([440, 330]);
  }

  events.on("turn:start", ({ streamId, timestamp }) => startedAt.set(streamId, timestamp));
  events.on("turn:complete", ended);
  events.on("turn:error", ended);
  events.on("turn:cancel", ended);
})();
