/* exported Search */
'use strict';

/** The worker's whole program, beside `loadLib2048`. */
function answerQuestions() {
    const loading = loadLib2048();
    onmessage = async ({ data: { save, milliseconds } }) => {
        try {
            postMessage((await loading).bestMove(save, milliseconds));
        } catch (error) {
            reportError(error); // A rejected promise alone would not reach the page.
        }
    };
}

/** @typedef {{save: string, milliseconds: number, onAnswer: (direction: Direction) => void}} Question */

/**
 * Runs the library's search in a worker, so that the page answers input meanwhile. The worker gets one question at a
 * time, so that those which were dropped never queue up before the one that counts.
 */
class Search {
    /** @type {Worker | null} */
    #worker = null;
    /** The question whose answer is wanted. @type {Question | null} */
    #wanted = null;
    /** The question that the worker is busy with. @type {Question | null} */
    #running = null;
    #onFailure;

    /** @param {() => void} onFailure Called if the browser cannot run the worker. */
    constructor(onFailure) {
        this.#onFailure = onFailure;
    }

    get isThinking() {
        return this.#wanted !== null;
    }

    /**
     * Replaces any earlier question.
     * @param {Question} question About a game that is not over.
     */
    ask(question) {
        this.#wanted = question;
        this.#sendWanted();
    }

    /** Drops the answer that is on its way. */
    forget() {
        this.#wanted = null;
    }

    #sendWanted() {
        if (this.#running || !this.#wanted) return;
        const { save, milliseconds } = (this.#running = this.#wanted);
        try {
            this.#worker ??= this.#startWorker();
            this.#worker.postMessage({ save, milliseconds });
        } catch {
            this.#fail();
        }
    }

    /** @param {Direction} direction */
    #receive(direction) {
        const answered = this.#running;
        this.#running = null;
        if (answered !== this.#wanted) return this.#sendWanted();
        this.forget();
        answered?.onAnswer(direction);
    }

    #startWorker() {
        // A file:// page may start a worker from a blob, but not from a file.
        const source = new Blob([`${loadLib2048}\n(${answerQuestions})();`], { type: 'text/javascript' });
        const worker = new Worker(URL.createObjectURL(source));
        worker.onerror = () => this.#fail();
        worker.onmessage = ({ data }) => this.#receive(data);
        return worker;
    }

    #fail() {
        this.#worker?.terminate();
        this.#worker = this.#running = this.#wanted = null;
        this.#onFailure();
    }
}
