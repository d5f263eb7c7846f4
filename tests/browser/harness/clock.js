// The page's sense of time, so that a test of haste does not depend on how fast the machine is.

/** Runs in the page. From then on `testClock` moves its clock, and can fix the time stamp of its events. */
export function installClock() {
  if (window.testClock) return;
  const realNow = performance.now.bind(performance);
  const realStamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  const clock = { skippedMs: 0, fixedStamp: undefined, lastPressAt: 0 };
  window.testClock = clock;
  performance.now = () => realNow() + clock.skippedMs;
  Object.defineProperty(Event.prototype, 'timeStamp', {
    get() {
      return clock.fixedStamp ?? realStamp.call(this) + clock.skippedMs;
    },
  });
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, (event) => (clock.lastPressAt = event.timeStamp), true);
}
