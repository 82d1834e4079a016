/* exported Game */
'use strict';

/** @typedef {'remove' | 'swap'} PowerUp */

/** The game of one mode, saved after every change. A method that returns a boolean says whether there is news. */
class Game {
    view = /** @type {View} */ ({});
    /** Until then, the view is a preview. */
    hasBegun;
    /** What went wrong with the storage at the last change, in a player's words. */
    problems = '';

    #session;

    /**
     * @param {GameModule} library
     * @param {Mode} mode
     */
    constructor(library, mode) {
        this.mode = mode;
        this.shelf = new Shelf(library, mode);
        this.hasBegun = mode.kind === 'level';
        this.#session = new library.Session(mode.level(), mode.storage, mode.bestKey ?? '');
        if (!this.catchUp()) this.#look();
    }

    get bestScore() {
        return this.#session.bestScore();
    }

    get canMove() {
        return this.hasBegun && !this.view.isOver && !this.view.isPausedAtWin;
    }

    get canUndo() {
        return this.view.canUndo || this.#canUndoStart;
    }

    /** A power-up can also revive a lost game. @param {PowerUp} powerUp */
    canUse(powerUp) {
        return this.view[`${powerUp}sLeft`] > 0 && (this.canMove || this.view.canRevive);
    }

    /** The board as it stands, with its rules and the spawns to come. */
    toLevel() {
        return this.#session.toLevel();
    }

    toReplay() {
        return this.#session.toReplay();
    }

    /** Takes up what an earlier visit or another tab has saved. */
    catchUp() {
        this.shelf.catchUp();
        if (!this.mode.storage.hasNews('game')) return false;
        const resumed = this.#session.resume();
        this.hasBegun ||= resumed === true;
        this.#look(typeof resumed === 'boolean' ? null : resumed);
        return true;
    }

    /** @param {string} level */
    preview(level) {
        if (this.hasBegun) return false;
        this.#session.restart(level);
        this.#look();
        return true;
    }

    /** @param {string} level */
    start(level) {
        this.#shelve();
        this.#session.restart(level);
        this.hasBegun = true;
        return this.#commit();
    }

    retry() {
        this.#shelve();
        return this.#session.retry() && this.#commit();
    }

    /** Exchanges this game for one on the shelf. @param {string} save */
    bringBack(save) {
        this.shelf.update(this.#isPlayed ? this.#shelved : null, save);
        // The library moves a best score out of the save only when it replaces that save itself.
        this.#session.restart(this.mode.level());
        this.#session.save();
        this.mode.storage.write('game', save);
        this.hasBegun = this.#session.resume() === true;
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
        const isUsed = powerUp === 'remove' ? this.#session.remove(first) : this.#session.swap(first, second);
        return isUsed && this.#commit();
    }

    undo() {
        if (this.#canUndoStart) return this.bringBack(this.shelf.games[0].save);
        return this.#session.undo() && this.#commit();
    }

    get #isPlayed() {
        return this.view.moveCount > 0 || this.view.canUndo;
    }

    /** Only until the new game's first step, so that undoing a game to its opening stops there. */
    get #canUndoStart() {
        return this.shelf.games.length > 0 && !this.#isPlayed && !this.view.canRedo;
    }

    get #shelved() {
        return { save: this.#session.toSave(), view: this.view };
    }

    #shelve() {
        if (this.#isPlayed) this.shelf.update(this.#shelved);
    }

    #commit() {
        this.#look(this.#session.save() ? null : 'storeFailed');
        return true;
    }

    /** @param {Failure | null} ofSave The session's other failures are those of the best score. */
    #look(ofSave = null) {
        const { kind, storage } = this.mode;
        this.#session.render((view) => (this.view = view));
        if (kind === 'level' && this.view.hasWon) storage.write('won', 'yes');

        const sentences = new Set([ofSave && explainFailure(ofSave, 'saved game')]);
        for (let failure; (failure = this.#session.takeStoreError());)
            if (failure !== 'otherGame') sentences.add(explainFailure(failure, 'best score'));
        if (storage.trouble) sentences.add(`Your progress is not being saved: the storage is ${storage.trouble}.`);
        this.problems = [...sentences].filter(Boolean).join(' ');
    }
}

/**
 * @param {Failure} failure
 * @param {string} what
 */
function explainFailure(failure, what) {
    if (failure === 'storeFailed') return `Your ${what} could not be stored.`;
    return failure === 'damaged' ? `Your ${what} is damaged.` : `Your ${what} needs another version of this page.`;
}
