/* exported Adviser */
'use strict';

/** Hints, the chance of the target, and autoplay. */
class Adviser {
    isAutoplaying = false;

    #coach;
    #display;
    #play;
    #takeBack = () => {};

    /**
     * @param {CoachWorker} coach
     * @param {Display} display
     * @param {(direction: Direction) => void} play Makes a move for autoplay.
     */
    constructor(coach, display, play) {
        this.#coach = coach;
        this.#display = display;
        this.#play = play;
    }

    /** @param {Game} game */
    hint(game) {
        this.#think(game, 'hint', 0.25, (/** @type {Direction} */ best) =>
            this.#display.showAdvice(`Hint: ${directionNames[best]}`, best),
        );
    }

    /** @param {Game} game */
    analyse(game) {
        this.#think(game, 'analyse', 3, (/** @type {Analysis} */ analysis) =>
            this.#display.showAdvice(describeAnalysis(analysis, game.view), analysis.best),
        );
    }

    /** @param {Game} game */
    toggleAutoplay(game) {
        this.isAutoplaying = !this.isAutoplaying;
        this.follow(game);
        if (this.isAutoplaying) this.#display.showThinking(); // The coach may have to load first.
    }

    /**
     * Drops the advice for the last position. Autoplay asks for one move, and playing that leads here again.
     * @param {Game} game
     */
    follow(game) {
        if (!this.isAutoplaying || !game.canMove) return this.stop();
        this.#display.showAdvice('');
        this.#display.showAutoplay(true);
        this.#ask(game, { task: 'hint', seconds: 0.12, isPaced: true, onAnswer: this.#play });
    }

    stop() {
        this.isAutoplaying = false;
        this.#takeBack();
        this.#display.showAutoplay(false);
        this.#display.showAdvice('');
    }

    /**
     * @param {Game} game
     * @param {Question['task']} task
     * @param {number} seconds
     * @param {Question['onAnswer']} onAnswer
     */
    #think(game, task, seconds, onAnswer) {
        if (!game.canMove) return;
        this.stop();
        this.#display.showThinking();
        this.#ask(game, { task, seconds, onAnswer });
    }

    /**
     * @param {Game} game
     * @param {Omit<Question, 'text' | 'view' | 'onFailure'>} question
     */
    #ask(game, question) {
        const onFailure = (/** @type {string} */ message) => {
            this.stop();
            this.#display.showMessage(message);
        };
        this.#takeBack = this.#coach.ask({ ...question, text: game.toLevel(), view: game.view, onFailure });
    }
}
