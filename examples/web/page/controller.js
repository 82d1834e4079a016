/* exported Controller */
'use strict';

/** Passes the player's wishes to the game, and the game to the display. */
class Controller {
    #library;
    #display;
    #adviser;
    #settings = new Settings();
    /** Those of the modes that have been opened. @type {Record<string, Game>} */
    #games = {};
    /** @type {TilePicker | null} */
    #picker = null;

    /**
     * @param {Lib2048} library
     * @param {Display} display
     */
    constructor(library, display) {
        this.#library = library;
        this.#display = display;
        this.#adviser = new Adviser(display, (direction) => this.#change((game) => game.play(direction)));
        this.#settings.show(null);
        this.openMode();
    }

    /** Shows the chosen mode's game as it was left. */
    openMode() {
        this.#game.catchUp();
        this.#adviser.stop();
        this.#show(false);
        this.#settings.show(this.#game.view);
        this.explainOdds();
    }

    /** Follows what another tab has saved, and says whether there was any. */
    catchUp() {
        const hasNews = this.#game.catchUp();
        if (hasNews) this.openMode();
        return hasNews;
    }

    start() {
        const { size, sizeRule } = this.#settings;
        if (size === null) this.#display.showMessage(sizeRule, true);
        else this.#begin(size);
        this.#display.focusBoard();
    }

    reset() {
        if (!this.#game.view) return;
        this.#begin(this.#game.view.board.length);
        this.#display.focusBoard();
    }

    /** @param {Direction} direction */
    move(direction) {
        if (this.#picker) {
            this.#picker.moveCursor(direction);
            return this.#display.showPicker(this.#picker);
        }
        if (this.#adviser.isAutoplaying) this.#adviser.stop();
        this.#change((game) => game.play(direction));
    }

    undo() {
        this.#adviser.stop();
        this.#change((game) => game.undo());
        this.#settings.show(this.#game.view); // It may have brought back a game of another size.
    }

    keepPlaying() {
        this.#change((game) => game.keepPlaying());
        this.#display.focusBoard();
    }

    hint() {
        this.#stopPicking();
        this.#adviser.hint(this.#game);
    }

    toggleAutoplay() {
        this.#stopPicking();
        this.#adviser.toggleAutoplay(this.#game);
    }

    /**
     * @param {PowerUp} powerUp
     * @param {boolean} byKeyboard
     */
    togglePowerUp(powerUp, byKeyboard) {
        const { view } = this.#game;
        if (this.#picker?.powerUp === powerUp) return this.#stopPicking();
        if (!view || !this.#game.canUse(powerUp)) return;
        this.#adviser.stop();
        this.#picker = new TilePicker(powerUp, view.board, byKeyboard);
        this.#display.showPicker(this.#picker);
        this.#display.focusBoard();
    }

    /** @param {Cell} [cell] By default, the one under the cursor. */
    pick(cell) {
        const picker = this.#picker;
        if (!picker) return;
        // A key must not spend a charge on a tile that the player cannot see to be chosen.
        if (cell || picker.showsCursor) picker.pick(cell ?? picker.cursor);
        else picker.showsCursor = true;
        if (picker.isComplete) this.#change((game) => game.use(picker.powerUp, picker.picked));
        else this.#display.showPicker(picker);
    }

    /** Leaves a field or a power-up, and goes back to the board. */
    cancel() {
        this.#stopPicking();
        this.#settings.show(this.#game.view);
        this.#display.showMessage('');
        this.#display.focusBoard();
    }

    explainOdds() {
        const { view } = this.#game;
        const differs = view !== null && view.classicOdds !== this.#settings.classicOdds;
        this.#display.showMessage(differs ? 'The odds change with the next Start or Reset.' : '');
    }

    get #game() {
        const { modeName, size } = this.#settings;
        this.#games[modeName] ??= new Game(this.#library, modes[modeName], this.#levelOf(size ?? 4));
        return this.#games[modeName];
    }

    /** @param {number} size */
    #levelOf(size) {
        return levelOf(modes[this.#settings.modeName], size, this.#settings.classicOdds);
    }

    /** @param {number} size */
    #begin(size) {
        const seed = chooseSeed();
        if (seed === null) {
            this.#display.showMessage('The seed in the address must be a whole number from 0 to 2^64 - 1.');
            return;
        }
        this.#adviser.stop();
        if (!this.#change((game) => game.start(this.#levelOf(size), seed))) return;
        this.#settings.clearWaiting();
        this.#settings.show(this.#game.view);
    }

    /**
     * A tab that has slept through another's saves shows them instead: the wish was meant for an older board.
     * @param {(game: Game) => boolean} change
     */
    #change(change) {
        const hasChanged = !this.catchUp() && change(this.#game);
        if (hasChanged) this.#show(true);
        return hasChanged;
    }

    /** @param {boolean} followsLastShown Whether the game's last step started from the board that is on show. */
    #show(followsLastShown) {
        const game = this.#game;
        this.#stopPicking();
        this.#display.show(game, followsLastShown ? (game.view?.step ?? null) : null, !this.#adviser.isAutoplaying);
        if (!this.#adviser.isAutoplaying) this.#display.showMessage('');
        this.#adviser.follow(game);
    }

    #stopPicking() {
        if (this.#picker) this.#display.showPicker((this.#picker = null));
    }
}

/** The address's `?seed=`, null if that is no seed, or a random one if there is none. */
function chooseSeed() {
    const given = new URLSearchParams(location.search).get('seed')?.trim();
    if (given === undefined) return crypto.getRandomValues(new BigUint64Array(1))[0];
    return /^\d{1,20}$/.test(given) && BigInt(given) < 2n ** 64n ? BigInt(given) : null;
}
