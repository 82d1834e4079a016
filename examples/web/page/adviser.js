/* exported Adviser */
'use strict';

/** Hints and autoplay. */
class Adviser {
    static #hintMs = 250;
    static #autoplayMs = 120;

    isAutoplaying = false;

    #display;
    #play;
    #search = new Search(() => {
        this.stop();
        this.#display.showMessage('Hints and autoplay need a web worker, which this browser did not run.');
    });

    /**
     * @param {Display} display
     * @param {(direction: Direction) => void} play Makes a move for autoplay.
     */
    constructor(display, play) {
        this.#display = display;
        this.#play = play;
    }

    /** @param {Game} game */
    hint(game) {
        if (!game.canMove || (this.#search.isThinking && !this.isAutoplaying)) return;
        this.stop();
        this.#display.showHint('thinking');
        this.#search.ask({
            save: game.toSave(),
            milliseconds: Adviser.#hintMs,
            onAnswer: (direction) => this.#display.showHint(direction),
        });
    }

    /** @param {Game} game */
    toggleAutoplay(game) {
        this.isAutoplaying = !this.isAutoplaying;
        this.follow(game);
    }

    /**
     * Drops the advice for the last position. Autoplay asks for one move, and playing that leads here again.
     * @param {Game} game
     */
    follow(game) {
        if (!this.isAutoplaying || !game.canMove) return this.stop();
        this.#display.showHint(null);
        this.#display.showAutoplay(true);
        this.#search.ask({ save: game.toSave(), milliseconds: Adviser.#autoplayMs, onAnswer: this.#play });
    }

    stop() {
        this.isAutoplaying = false;
        this.#search.forget();
        this.#display.showAutoplay(false);
        this.#display.showHint(null);
    }
}
