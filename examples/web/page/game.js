/* exported Game */
'use strict';

/** @typedef {'remove' | 'swap'} PowerUp */

/** The game of one mode, saved after every change. A method that returns a boolean says whether there is news. */
class Game {
    /** Null before the first game. @type {View | null} */
    view = null;
    /** What went wrong with the storage at the last change, in a player's words. */
    problems = '';

    #mode;
    #storage;
    #session;
    /** The save of the game that Start or Reset replaced. */
    #replaced = '';

    /**
     * @param {Lib2048} library
     * @param {Mode} mode
     * @param {Level} level Whose best score is shown until there is a game.
     */
    constructor(library, mode, level) {
        this.#mode = mode;
        this.#storage = new BrowserStorage(mode.folder);
        this.#session = new library.Session(level, this.#storage, (view) => (this.view = view));
        if (!this.catchUp()) this.#noteProblems(null);
    }

    get bestScore() {
        return this.#session.bestScore();
    }

    get canMove() {
        return this.view !== null && !this.view.isOver && !this.view.isPausedAtWin;
    }

    get canUndo() {
        return Boolean(this.view?.canUndo) || this.#canUndoStart;
    }

    /** Null in a mode without power-ups. */
    get charges() {
        return this.#mode.charges ? this.#session.charges() : null;
    }

    /** A power-up can also revive a lost game. @param {PowerUp} powerUp */
    canUse(powerUp) {
        return (this.charges?.[powerUp] ?? 0) > 0 && this.view !== null && !this.view.isPausedAtWin;
    }

    toSave() {
        return this.#session.toSave();
    }

    /** Takes up what an earlier visit or another tab has saved. */
    catchUp() {
        if (!this.#storage.hasNews('game')) return false;
        const resumed = this.#session.resume();
        if (resumed === true) {
            this.#replaced = this.#storage.read('replaced') ?? '';
            this.#session.render();
        }
        this.#noteProblems(typeof resumed === 'boolean' ? null : resumed);
        return true;
    }

    /**
     * @param {Level} level
     * @param {bigint} seed
     */
    start(level, seed) {
        // After a double click on Reset, Undo should bring back the game that was played, not the one in between.
        if (this.view && !this.#canUndoStart) this.#setReplaced(this.toSave());
        this.#session.restart(level, Number(seed >> 32n), Number(BigInt.asUintN(32, seed)));
        return this.#commit();
    }

    /** @param {Direction} direction */
    play(direction) {
        return this.canMove && this.#session.play(direction) && this.#commit();
    }

    keepPlaying() {
        return this.#session.keepPlaying() && this.#commit();
    }

    /**
     * @param {PowerUp} powerUp
     * @param {Cell[]} cells One to remove, or two to swap.
     */
    use(powerUp, [first, second]) {
        if (!this.canUse(powerUp)) return false;
        const isUsed = powerUp === 'remove' ? this.#session.remove(first) : this.#session.swap(first, second);
        return isUsed && this.#commit();
    }

    undo() {
        return this.#canUndoStart ? this.#undoStart() : this.#session.undo() && this.#commit();
    }

    /** Only until the new game's first step, so that undoing a game to its opening stops there. */
    get #canUndoStart() {
        return this.#replaced !== '' && this.view?.moveCount === 0 && !this.view.canUndo && !this.view.canRedo;
    }

    #undoStart() {
        // The game that is given up has no move yet, so there is nothing for the library to set aside.
        this.#storage.write('game', this.#replaced);
        this.#session.load(this.#replaced);
        this.#commit();
        this.#setReplaced('');
        return true;
    }

    /** @param {string} save */
    #setReplaced(save) {
        this.#replaced = save;
        this.#storage.write('replaced', save);
    }

    #commit() {
        this.#noteProblems(this.#session.save() ? null : 'storeFailed');
        this.#session.render();
        return true;
    }

    /** @param {Failure | null} ofSave The session's other failures are those of the best score. */
    #noteProblems(ofSave) {
        const sentences = new Set();
        if (ofSave) sentences.add(this.#explain(ofSave, 'saved game'));
        for (let failure; (failure = this.#session.takeStoreError());)
            sentences.add(this.#explain(failure, 'best score'));
        this.problems = [...sentences].join(' ');
    }

    /**
     * @param {Failure} failure
     * @param {string} what
     */
    #explain(failure, what) {
        return {
            storeFailed: `Your progress is not being saved: this browser's storage is ${this.#storage.trouble}.`,
            newerVersion: `Your ${what} needs a newer page. A copy is kept.`,
            otherGame: 'Another saved game was in the way. A copy is kept.',
            unreadable: `Your ${what} is damaged. A copy is kept.`,
        }[failure];
    }
}
