'use strict';

/** Passes the player's wishes to the library, and the library's views to the display. */
class Controller {
    static #hintMs = 250;
    static #autoplayMs = 120;

    #display;
    /** @type {Session} */
    #session;
    #adviser = new Adviser(() => {
        this.#stopAdvice();
        this.#display.showMessage('Hints and autoplay need a web worker, which this browser did not run.');
    });
    #size = /** @type {HTMLInputElement} */ (element('size'));
    #classic = /** @type {HTMLInputElement} */ (element('classic'));
    /** Null before the first game. @type {View | null} */
    #view = null;
    #isAutoplaying = false;

    /**
     * @param {Lib2048} library
     * @param {Display} display
     */
    constructor(library, display) {
        this.#display = display;
        this.#session = new library.Session(browserStorage, (view) => this.#show(view));
        if (this.#session.resume() && this.#view) {
            this.#size.value = String(this.#view.board.length);
            this.#classic.checked = this.#view.classicOdds;
        } else {
            display.showBestScore(this.#session.bestScore());
            display.showProblems(this.#session.takeProblems());
        }
    }

    start() {
        const { min, max, valueAsNumber, validity } = this.#size;
        if (validity.valid) this.#begin(valueAsNumber);
        else this.#display.showMessage(`The size must be a whole number from ${min} to ${max}.`, true);
    }

    reset() {
        if (this.#view) this.#begin(this.#view.board.length);
    }

    /** @param {Direction} direction */
    move(direction) {
        if (!this.#view) return;
        if (this.#isAutoplaying) this.#stopAdvice();
        this.#session.play(direction);
    }

    undo() {
        this.#stopAdvice();
        this.#session.undo();
    }

    keepPlaying() {
        this.#session.keepPlaying();
        element('canvas').focus({ preventScroll: true });
    }

    hint() {
        const view = this.#playableView();
        if (!view || (this.#adviser.isThinking && !this.#isAutoplaying)) return;
        this.#stopAdvice();
        this.#display.showHint('thinking');
        this.#adviser.ask(view, Controller.#hintMs, (direction) => this.#display.showHint(direction));
    }

    toggleAutoplay() {
        const wasOn = this.#isAutoplaying;
        this.#stopAdvice();
        if (!wasOn) this.#autoplay();
    }

    explainOdds() {
        const differs = this.#view !== null && this.#view.classicOdds !== this.#classic.checked;
        this.#display.showMessage(differs ? 'The odds change with the next Start or Reset.' : '');
    }

    /** @param {number} size */
    #begin(size) {
        const seed = chooseSeed();
        if (seed === null) {
            this.#display.showMessage('The seed in the address must be a whole number from 0 to 2^64 - 1.');
            return;
        }
        this.#stopAdvice();
        this.#size.value = String(size);
        this.#session.start(size, this.#classic.checked, Number(seed >> 32n), Number(BigInt.asUintN(32, seed)));
        element('canvas').focus({ preventScroll: true });
    }

    /** @param {View} view */
    #show(view) {
        this.#view = view;
        this.#adviser.forget();
        this.#display.show(view, !this.#isAutoplaying);
        this.#display.showProblems(this.#session.takeProblems());
        if (this.#isAutoplaying) this.#autoplay();
        else this.#display.showMessage('');
    }

    #playableView() {
        return this.#view?.isOver || this.#view?.isPausedAtWin ? null : this.#view;
    }

    /** Asks for one move. Playing it shows a view, which asks for the next. */
    #autoplay() {
        const view = this.#playableView();
        this.#isAutoplaying = view !== null;
        this.#display.showAutoplay(this.#isAutoplaying);
        if (view) this.#adviser.ask(view, Controller.#autoplayMs, (direction) => this.#session.play(direction));
    }

    #stopAdvice() {
        this.#isAutoplaying = false;
        this.#adviser.forget();
        this.#display.showAutoplay(false);
        this.#display.showHint(null);
    }
}

/** The address's `?seed=`, null if that is no seed, or a random one if there is none. */
function chooseSeed() {
    const given = new URLSearchParams(location.search).get('seed')?.trim();
    if (given === undefined) return crypto.getRandomValues(new BigUint64Array(1))[0];
    return /^\d{1,20}$/.test(given) && BigInt(given) < 2n ** 64n ? BigInt(given) : null;
}

async function main() {
    const display = new Display();
    let library;
    try {
        library = await loadLib2048();
    } catch {
        display.showMessage('The game could not load. It needs WebAssembly, and lib2048.js beside this page.');
        return;
    }
    const controller = new Controller(library, display);

    element('setup').addEventListener('submit', () => controller.start());
    element('first-start').addEventListener('click', () => controller.start());
    element('reset').addEventListener('click', () => controller.reset());
    element('classic').addEventListener('change', () => controller.explainOdds());
    element('undo').addEventListener('click', () => controller.undo());
    element('hint').addEventListener('click', () => controller.hint());
    element('autoplay').addEventListener('click', () => controller.toggleAutoplay());
    element('keep-playing').addEventListener('click', () => controller.keepPlaying());
    listenForKeys(controller);
    listenForSwipes(element('canvas'), (direction) => controller.move(direction));
}

main().finally(() => element('page').removeAttribute('aria-busy'));
