// What the edition is doing, for the notices and the foot of the page.

export const status = {
  /** @type {Record<string, string>} The page's strings, once they have come. */
  strings: {},
  /** Bytes of the bundles that are being fetched. */
  done: 0,
  total: 0,
  /** Python is starting, or taking a bundle in. */
  starting: false,
  /** Calls that wait for either. */
  waiting: 0,
  /** Something could not be fetched, and waits for `tryAgain`. */
  failed: false,
  /** The browser has refused some of the user's work. */
  unkept: false,
};

const events = new EventTarget();

/** @param {() => void} listener */
export const onStatus = (listener) => events.addEventListener("status", listener);

/** @param {Partial<typeof status>} changes */
export function setStatus(changes) {
  Object.assign(status, changes);
  events.dispatchEvent(new Event("status"));
}

export function tryAgain() {
  setStatus({ failed: false });
  events.dispatchEvent(new Event("again"));
}

/**
 * Never fails: after each failure it waits until the user or the network says to try again.
 * @template T
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T>}
 */
export async function untilItWorks(attempt) {
  for (;;) {
    try {
      return await attempt();
    } catch {
      setStatus({ failed: true });
      await new Promise((resolve) => events.addEventListener("again", resolve, { once: true }));
    }
  }
}

addEventListener("online", tryAgain);
