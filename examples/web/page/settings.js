/* exported Settings */
'use strict';

/** The mode, and the size and odds of the next game: their controls, and what is remembered of them. */
class Settings {
    #mode = /** @type {HTMLSelectElement} */ (element('mode'));
    #size = /** @type {HTMLInputElement} */ (element('size'));
    #classic = /** @type {HTMLInputElement} */ (element('classic'));
    #storage = new BrowserStorage();
    /** The mode, and any `size` or `odds` that waits for the next game. Read once, so each tab keeps its mode. */
    #chosen = new URLSearchParams(this.#storage.read('settings') ?? '');

    constructor() {
        this.#size.addEventListener('input', () => this.#choose('size', this.size === null ? '' : `${this.size}`));
        this.#classic.addEventListener('input', () => this.#choose('odds', this.classicOdds ? 'classic' : 'even'));
        this.#mode.addEventListener('input', () => this.#choose('mode', this.#mode.value));
    }

    get modeName() {
        const name = this.#chosen.get('mode') ?? '';
        return Object.hasOwn(modes, name) ? name : 'classic';
    }

    /** Null if the field holds no valid size. */
    get size() {
        return this.#size.validity.valid ? this.#size.valueAsNumber : null;
    }

    get sizeRule() {
        return `The size must be a whole number from ${this.#size.min} to ${this.#size.max}.`;
    }

    get classicOdds() {
        return this.#classic.checked;
    }

    /**
     * The controls show what is waiting, or else what the game has.
     * @param {View | null} view
     */
    show(view) {
        const odds = this.#chosen.get('odds');
        this.#mode.value = this.modeName;
        this.#size.value = this.#chosen.get('size') || String(view?.board.length ?? this.size ?? 4);
        this.#classic.checked = odds ? odds === 'classic' : (view?.classicOdds ?? this.classicOdds);
    }

    /** A game has begun, so nothing waits any more. */
    clearWaiting() {
        this.#choose('size', '');
        this.#choose('odds', '');
    }

    /**
     * @param {string} name
     * @param {string} value Empty for no choice.
     */
    #choose(name, value) {
        if (value) this.#chosen.set(name, value);
        else this.#chosen.delete(name);
        this.#storage.write('settings', String(this.#chosen));
    }
}
