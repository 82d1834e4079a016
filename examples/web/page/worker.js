/* exported CoachWorker */
'use strict';

/**
 * @typedef {object} Question
 * @property {'hint' | 'analyse' | 'review'} task
 * @property {string} text A level, or for a review a replay.
 * @property {View} view Of the same game.
 * @property {number} [seconds] How long to think.
 * @property {boolean} [isPaced] The answer takes all of that time, even if the coach needs less.
 * @property {(answer: any) => void} onAnswer
 * @property {(percent: number) => void} [onProgress]
 * @property {(message: string) => void} onFailure
 */

/** The worker's whole program. @param {Promise<CoachModule>} loading */
function answerQuestions(loading) {
    onmessage = async (/** @type {MessageEvent<Required<Question>>} */ { data: { task, text, seconds, isPaced } }) => {
        try {
            const coach = await loading;
            // The page's own timers would slow down when another tab comes to the front.
            const pause = isPaced && new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
            const report = (/** @type {number} */ percent) => postMessage({ percent });
            const answer = task === 'review' ? coach.review(text, report) : coach[task](text, seconds);
            await pause;
            postMessage({ answer });
        } catch (error) {
            reportError(error); // A rejected promise alone would not reach the page.
        }
    };
}

/**
 * Runs the coach in a worker, so that the page answers input meanwhile. The worker gets one question at a time, so that
 * those which were dropped never queue up before the one that counts.
 */
class CoachWorker {
    /** The address of each coach's program, once it has loaded. @type {Record<string, string>} */
    #programs = {};
    #program = '';
    /** @type {Worker | null} */
    #worker = null;
    /** The question whose answer is wanted. @type {Question | null} */
    #wanted = null;
    /** The question that the worker is busy with. @type {Question | null} */
    #running = null;

    /** Replaces any earlier question, and gives a function that takes this one back. @param {Question} question */
    ask(question) {
        this.#forget();
        this.#wanted = question;
        this.#sendWanted();
        return () => {
            if (this.#wanted === question) this.#forget();
        };
    }

    /** Drops the answer that is on its way. Only a hint is short enough to be waited out. */
    #forget() {
        this.#wanted = null;
        if (this.#running && this.#running.task !== 'hint') this.#endWorker();
    }

    async #sendWanted() {
        if (this.#running || !this.#wanted) return;
        const question = (this.#running = this.#wanted);
        const { task, text, seconds, isPaced, view } = question;
        try {
            const program = await this.#load(view);
            if (this.#running !== question) return;
            if (program !== this.#program) this.#startWorker(program);
            this.#worker?.postMessage({ task, text, seconds, isPaced });
        } catch {
            if (this.#running === question) this.#fail();
        }
    }

    /** @param {{percent?: number, answer?: unknown}} message */
    #receive({ percent, answer }) {
        const question = this.#running === this.#wanted ? this.#wanted : null;
        if (percent !== undefined) return question?.onProgress?.(percent);
        this.#running = null;
        if (!question) return this.#sendWanted();
        this.#wanted = null;
        question.onAnswer(answer);
    }

    /** The strong coach is a large download, and of use only on classic 4×4. @param {View} view */
    async #load({ board, rules }) {
        const isStrong = rules.isClassic && board.length === 4 && board[0].length === 4;
        const src = isStrong ? 'lib2048-strong-coach.js' : 'lib2048-coach.js';
        if (this.#programs[src]) return this.#programs[src];
        await new Promise((onload, onerror) =>
            document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror })),
        );
        // A file:// page may start a worker from a blob, but not from a file.
        const source = `(${answerQuestions})((${isStrong ? loadStrongCoach : loadCoach})());`;
        return (this.#programs[src] ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
    }

    /** @param {string} program */
    #startWorker(program) {
        this.#worker?.terminate();
        const worker = (this.#worker = new Worker(program));
        worker.onerror = () => worker === this.#worker && this.#fail();
        worker.onmessage = ({ data }) => worker === this.#worker && this.#receive(data);
        this.#program = program;
    }

    #endWorker() {
        this.#worker?.terminate();
        this.#worker = this.#running = null;
        this.#program = '';
    }

    #fail() {
        const question = this.#wanted;
        this.#wanted = null;
        this.#endWorker();
        question?.onFailure('The coach could not run. It needs its files beside this page, and a web worker.');
    }
}
