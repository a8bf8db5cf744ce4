// The page's end of the worker. Calls wait here, where one that is superseded can still be dropped.

/** @import { Answer, Call, Changed, Question } from "./site.js" */
import { needs } from "./needs.js";
import { PATIENCE, fetchLarge } from "./packs.js";
import site from "./site.js";
import { setStatus, status, untilItWorks } from "./status.js";
import { read, write } from "./store.js";
import { drawSvg } from "./svg.js";

/** @typedef {{ signal?: AbortSignal, onProgress?: (share: number) => void, idle?: boolean }} Wishes */

/** The mark of a file that Python sees by its name only, to save memory. */
const EMPTY = "empty";
/** The mark of one that Python has changed in vain. */
const SPOILT = "spoilt";

/** One worker, and what it has been given. The user's work is all in the store, so it may be lost. */
class Python {
  /** @type {Set<string>} */
  bundles = new Set();
  /** @type {Map<string, string | undefined>} */
  marks = new Map();
  /** The own deck whose files it has whole. */
  deck = "";

  /** @param {Worker} worker */
  constructor(worker) {
    this.worker = worker;
  }

  /** @returns {Promise<Python>} */
  static fetched() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    return new Promise((resolve, reject) => {
      const fail = () => {
        clearTimeout(timer);
        worker.terminate();
        reject(new Error("The worker's script has not come."));
      };
      const timer = setTimeout(fail, PATIENCE);
      worker.onerror = fail;
      worker.onmessage = () => {
        clearTimeout(timer);
        resolve(new Python(worker));
      };
    });
  }

  /**
   * @param {Question} question
   * @param {Wishes["onProgress"]} [onProgress]
   * @returns {Promise<Answer>}
   */
  exchange(question, onProgress) {
    return new Promise((resolve, reject) => {
      this.worker.onerror = () => reject(new Error("Python has stopped."));
      this.worker.onmessage = async ({ data, ports }) => {
        if ("progress" in data) onProgress?.(data.progress);
        else if (data.drawing)
          ports[0].postMessage(await drawSvg(data.drawing).catch(() => new Blob()));
        else if (data.answer) resolve(data.answer);
        else reject(new Error("Python has stopped."));
      };
      this.worker.postMessage(question);
    });
  }

  /** @param {string[]} names */
  async load(names) {
    const missing = names.filter((name) => !this.bundles.has(name));
    if (!missing.length) return;
    const fetched = missing.map(async (name) => [name, await fetchLarge(site.bundles[name])]);
    const bundles = Object.fromEntries(await Promise.all(fetched));
    setStatus({ starting: true });
    await this.exchange({ bundles, files: [] }).finally(() => setStatus({ starting: false }));
    for (const name of missing) this.bundles.add(name);
  }

  /**
   * What Python's folder lacks of the store, which another tab may have changed.
   * @param {Call} call
   */
  async news({ query }) {
    const folder = `decks/${query.deck}/`;
    /** @type {Map<string, string | undefined>} */
    let marks = new Map();
    /** @param {string} path */
    const isNew = (path) => marks.get(path) !== this.marks.get(path);
    const { listing, contents } = await read((listing) => {
      if ([...listing.keys()].some((path) => path.startsWith(folder))) this.deck = folder;
      /** @param {string} path */
      const isWhole = (path) => !path.includes("/") || (this.deck && path.startsWith(this.deck));
      marks = new Map(
        [...listing].map(([path, { time, mark }]) => [
          path,
          isWhole(path) ? mark : `${EMPTY} ${time}`,
        ]),
      );
      return [...marks.keys()].filter((path) => isNew(path) && isWhole(path));
    });
    /** @type {Changed[]} */
    const files = [...new Set([...this.marks.keys(), ...marks.keys()])]
      .filter(isNew)
      .map((path) => {
        const entry = listing.get(path);
        return entry ? [path, entry.time, contents.get(path) ?? new Uint8Array()] : [path, 0];
      });
    this.marks = marks;
    return { listing, files };
  }

  /**
   * @param {Call} call
   * @param {Wishes} wishes
   */
  async answer(call, { signal, onProgress }) {
    // A busy worker gets no messages. But it can see that a call's ticket has been revoked.
    let ticket = signal && URL.createObjectURL(new Blob());
    const revoke = URL.revokeObjectURL.bind(URL, ticket ?? "");
    signal?.addEventListener("abort", revoke);
    try {
      for (;;) {
        const { listing, files } = await this.news(call);
        await this.load(needs(call, listing));
        const answer = await this.exchange({ call, files, ticket, bundles: {} }, onProgress);
        const { lacks = "" } = answer;
        if (lacks in site.bundles && !this.bundles.has(lacks)) {
          setStatus({ waiting: status.waiting + 1 });
          await this.load([lacks]).finally(() => setStatus({ waiting: status.waiting - 1 }));
          continue;
        }
        const mark = answer.files.length ? await write(answer.files, listing) : "unchanged";
        for (const [path, , bytes] of answer.files) {
          if (bytes || !mark) this.marks.set(path, mark ?? SPOILT);
          else this.marks.delete(path);
        }
        // Where another tab has changed the same file meanwhile, the change is made on top of that.
        if (signal?.aborted || (answer.status && mark)) return answer;
        // Given up though still wanted: this browser's workers cannot see tickets.
        if (!answer.status) ticket = undefined;
      }
    } finally {
      signal?.removeEventListener("abort", revoke);
      revoke();
    }
  }
}

/** @type {Python | undefined} */
let python;
let working = false;
/** @type {{ idle?: boolean, run: () => Promise<void> }[]} */
const line = [];

async function work() {
  if (working) return;
  working = true;
  while (line.length) {
    // What is only got ready in case comes after all that is waited for.
    const [job] = line.splice(
      Math.max(
        0,
        line.findIndex((one) => !one.idle),
      ),
      1,
    );
    await job.run();
  }
  working = false;
}

/**
 * It fails only if Python has stopped. The next call starts a new one.
 * @param {Call} call
 * @param {Wishes} wishes
 * @returns {Promise<Answer>}
 */
export async function askPython(call, wishes) {
  const { signal, idle } = wishes;
  const bundles = needs(call, (await read()).listing);
  const waits = Number(!idle && bundles.some((name) => !python?.bundles.has(name)));
  setStatus({ waiting: status.waiting + waits });
  /** @type {Promise<Answer>} */
  const answer = new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => reject(signal.reason));
    const run = async () => {
      if (signal?.aborted) return;
      try {
        python ??= await untilItWorks(Python.fetched);
        resolve(await python.answer(call, wishes));
      } catch (error) {
        python?.worker.terminate();
        python = undefined;
        reject(error);
      }
    };
    // It joins the line only with its bundles, so that it holds up no call that has its own.
    fetchLarge(bundles.flatMap((name) => site.bundles[name])).then(() => {
      line.push({ idle, run });
      return work();
    });
  });
  return answer.finally(() => setStatus({ waiting: status.waiting - waits }));
}
