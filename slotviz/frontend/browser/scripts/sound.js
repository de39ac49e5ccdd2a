// Sounds are never played. Each ends on the page's stepped clock, since a game may wait for that.

const soundEnds = new WeakMap(); // by sound, the timer that ends it

function endSoundIn(sound, seconds) {
  clearTimeout(soundEnds.get(sound));
  if (!Number.isFinite(seconds)) return;
  const timer = setTimeout(() => sound.dispatchEvent(new Event("ended")), 1000 * seconds);
  soundEnds.set(sound, timer);
}

const secondsUntil = (when) => Math.max(0, when - now / 1000);
Object.defineProperty(AudioContext.prototype, "currentTime", { get: () => now / 1000 });

// An offline context renders into a buffer, and has no time to keep.
const { start: realStart, stop: realStop } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (when = 0, offset = 0, length = undefined) {
  if (!(this.context instanceof AudioContext)) return realStart.call(this, when, offset, length);
  const whole = this.loop ? Number.POSITIVE_INFINITY : (this.buffer?.duration ?? 0) - offset;
  endSoundIn(this, secondsUntil(when) + Math.min(whole, length ?? whole) / this.playbackRate.value);
};
AudioBufferSourceNode.prototype.stop = function (when = 0) {
  if (!(this.context instanceof AudioContext)) return realStop.call(this, when);
  endSoundIn(this, secondsUntil(when));
};

HTMLAudioElement.prototype.play = async function () {
  const length = Number.isNaN(this.duration) ? 0 : this.duration; // it is not a number until the file has loaded
  endSoundIn(this, this.loop ? Number.POSITIVE_INFINITY : (length - this.currentTime) / this.playbackRate);
};
HTMLAudioElement.prototype.pause = function () {
  endSoundIn(this, Number.POSITIVE_INFINITY);
};
