/* exported Adviser */
'use strict';

/** The worker's whole program, beside `loadLib2048`. */
function answerQuestions() {
    const loading = loadLib2048();
    onmessage = async ({ data: { id, board, classicOdds, milliseconds } }) => {
        try {
            postMessage({ id, direction: (await loading).bestMove(board, classicOdds, milliseconds) });
        } catch (error) {
            reportError(error); // A rejected promise alone would not reach the page.
        }
    };
}

/** Runs the library's search in a worker, so that the page answers input meanwhile. */
class Adviser {
    /** @type {Worker | null} */
    #worker = null;
    #lastId = 0;
    /** @type {((direction: Direction) => void) | null} */
    #onAnswer = null;
    #onFailure;

    /** @param {() => void} onFailure Called if the browser cannot run the worker. */
    constructor(onFailure) {
        this.#onFailure = onFailure;
    }

    get isThinking() {
        return this.#onAnswer !== null;
    }

    /**
     * Replaces any earlier question.
     * @param {View} view A game that is not over.
     * @param {number} milliseconds
     * @param {(direction: Direction) => void} onAnswer
     */
    ask({ board, classicOdds }, milliseconds, onAnswer) {
        this.#onAnswer = onAnswer;
        try {
            this.#worker ??= this.#startWorker();
            this.#worker.postMessage({ id: ++this.#lastId, board, classicOdds, milliseconds });
        } catch {
            this.#fail();
        }
    }

    /** Drops the answer that is on its way. */
    forget() {
        this.#onAnswer = null;
    }

    #startWorker() {
        // A file:// page may start a worker from a blob, but not from a file.
        const source = new Blob([`${loadLib2048}\n(${answerQuestions})();`], { type: 'text/javascript' });
        const worker = new Worker(URL.createObjectURL(source));
        worker.onerror = () => this.#fail();
        worker.onmessage = ({ data: { id, direction } }) => {
            if (id !== this.#lastId) return;
            const onAnswer = this.#onAnswer;
            this.forget();
            onAnswer?.(direction);
        };
        return worker;
    }

    #fail() {
        this.#worker?.terminate();
        this.#worker = null;
        this.forget();
        this.#onFailure();
    }
}
