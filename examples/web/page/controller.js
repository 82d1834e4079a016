/* exported Controller */
'use strict';

/** Passes the player's wishes to the game, and the game to the display. */
class Controller {
    #library;
    #display;
    #adviser;
    #settings = new Settings();
    /** Those of the modes that have been opened. @type {Map<Mode, Game>} */
    #games = new Map();
    /** @type {TilePicker | null} */
    #picker = null;

    /**
     * @param {GameModule} library
     * @param {CoachWorker} coach
     * @param {Display} display
     */
    constructor(library, coach, display) {
        this.#library = library;
        this.#display = display;
        this.#adviser = new Adviser(coach, display, (direction) => this.#change((game) => game.play(direction)));
        this.#show(false);
    }

    get game() {
        const { mode } = this.#settings;
        const game = this.#games.get(mode) ?? new Game(this.#library, mode);
        this.#games.set(mode, game);
        return game;
    }

    get isPicking() {
        return this.#picker !== null;
    }

    /**
     * Shows a mode's game as it was left.
     * @param {string} name A value of the menu.
     * @param {Mode} [level] One of the pack.
     */
    openMode(name, level) {
        this.#settings.choose(name, level);
        this.game.catchUp();
        this.#adviser.stop();
        this.#show(false);
    }

    /** Follows what another tab has saved, and says whether there was any. */
    catchUp() {
        if (!this.game.catchUp()) return false;
        this.#adviser.stop();
        this.#show(false);
        return true;
    }

    /** The size or the odds of the next game have changed. */
    followSettings() {
        const { size, hasClassicOdds } = this.#settings;
        const { game } = this;
        if (size !== null && game.preview(game.mode.level(size, hasClassicOdds))) this.#show(false);
        const differs = game.hasBegun && game.view.rules.hasClassicOdds !== hasClassicOdds;
        this.#display.showMessage(differs ? 'The odds change with the next Start or Reset.' : '');
    }

    start(size = this.#settings.size) {
        const seed = chooseSeed();
        if (size === null) this.#display.showMessage(this.#settings.sizeRule, true);
        else if (seed === null) this.#display.showMessage('The seed in the address must be from 0 to 2^64 - 1.');
        else this.begin(this.game.mode.level(size, this.#settings.hasClassicOdds, seed));
        this.#display.focusBoard();
    }

    reset() {
        this.start(this.game.view.board.length);
    }

    /** @param {string} level */
    begin(level) {
        this.#replace((game) => game.start(level));
    }

    retry() {
        this.#replace((game) => game.retry());
    }

    bringBack(save = this.game.shelf.games[0]?.save) {
        if (save) this.#replace((game) => game.bringBack(save));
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
    }

    keepPlaying() {
        this.#change((game) => game.keepPlaying());
        this.#display.focusBoard();
    }

    /** @param {'hint' | 'analyse' | 'toggleAutoplay'} wish */
    advise(wish) {
        this.#stopPicking();
        this.#adviser[wish](this.game);
    }

    /**
     * @param {PowerUp} powerUp
     * @param {boolean} byKeyboard
     */
    togglePowerUp(powerUp, byKeyboard) {
        if (this.#picker?.powerUp === powerUp) return this.#stopPicking();
        if (!this.game.canUse(powerUp)) return;
        this.#adviser.stop();
        this.#picker = new TilePicker(powerUp, this.game.view.board, byKeyboard);
        this.#display.showPicker(this.#picker);
        this.#display.focusBoard();
    }

    /** @param {Cell} [cell] By default, the one under the cursor. */
    pick(cell) {
        const picker = this.#picker;
        if (!picker) return;
        // A key must not spend a charge on a tile that the player cannot see to be chosen.
        if (cell || picker.showsCursor) picker.pick(cell ?? picker.cursor);
        picker.showsCursor = !cell;
        if (picker.isComplete) this.#change((game) => game.use(picker.powerUp, picker.picked));
        else this.#display.showPicker(picker);
    }

    /** Ends autoplay and the choice of tiles, before a dialog opens. */
    pause() {
        this.#stopPicking();
        this.#adviser.stop();
    }

    /** Leaves a field, a power-up or the coach's work, and goes back to the board. */
    cancel() {
        this.pause();
        this.#settings.reset(this.game.view);
        this.#display.showMessage('');
        this.#display.focusBoard();
    }

    /** @param {(game: Game) => boolean} change Puts another game in this one's place. */
    #replace(change) {
        this.#change(change);
        this.cancel();
    }

    /**
     * A tab that has slept through another's saves shows them instead: the wish was meant for an older board.
     * @param {(game: Game) => boolean} change
     */
    #change(change) {
        if (!this.catchUp() && change(this.game)) this.#show(true);
    }

    /** @param {boolean} followsLastShown Whether the game's last step started from the board that is on show. */
    #show(followsLastShown) {
        const { game } = this;
        this.#stopPicking();
        this.#settings.follow(game.view);
        this.#display.show(game, followsLastShown ? game.view.step : null, !this.#adviser.isAutoplaying);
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
