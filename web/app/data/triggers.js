// The moments at which the page looks again. Given a signal, each ends with it.

export function onShown(callback, signal) {
  document.addEventListener("visibilitychange", () => document.hidden || callback(), { signal });
}

/** When what failed or was missed may work: the tab is shown, or the connection is back. */
export function onReturn(callback, signal) {
  onShown(callback, signal);
  addEventListener("online", () => callback(), { signal });
}

export function every(milliseconds, callback, signal) {
  const interval = setInterval(callback, milliseconds);
  signal?.addEventListener("abort", () => clearInterval(interval));
}
