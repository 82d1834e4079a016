/* exported Settings */
'use strict';

/** The mode, and the size and odds of the next game. */
class Settings {
    #menu = /** @type {HTMLSelectElement} */ (element('mode'));
    #size = /** @type {HTMLInputElement} */ (element('size'));
    #classic = /** @type {HTMLInputElement} */ (element('classic'));
    /** A tab keeps its own mode, and a new tab takes the one that was chosen last. */
    #ofTab = new BrowserStorage('', 'sessionStorage');
    #ofBrowser = new BrowserStorage();
    #chosen = new URLSearchParams(this.#ofTab.read('settings') ?? this.#ofBrowser.read('settings') ?? '');
    /** The game whose size and odds the controls were last set to. */
    #followed = '';

    constructor() {
        this.#ofTab.write('settings', String(this.#chosen));
    }

    get mode() {
        if (this.#modeName !== 'levels') return modes[this.#modeName];
        return levelPack.find(({ title }) => title === this.#chosen.get('level')) ?? levelPack[0];
    }

    /** Null if the field holds no valid size. */
    get size() {
        return this.#size.validity.valid ? this.#size.valueAsNumber : null;
    }

    get sizeRule() {
        return `The size must be a whole number from ${this.#size.min} to ${this.#size.max}.`;
    }

    get hasClassicOdds() {
        return this.#classic.checked;
    }

    /**
     * @param {string} name A value of the menu.
     * @param {Mode} [level] One of the pack.
     */
    choose(name, level) {
        this.#chosen.set('mode', name);
        if (level?.title) this.#chosen.set('level', level.title);
        for (const storage of [this.#ofTab, this.#ofBrowser]) storage.write('settings', String(this.#chosen));
    }

    /** What the player has set lasts until a game of another mode, size or odds is shown. @param {View} view */
    follow(view) {
        if (this.#followed !== this.#describe(view)) this.reset(view);
    }

    /** @param {View} view */
    reset(view) {
        this.#followed = this.#describe(view);
        this.#menu.value = this.#modeName;
        this.#size.value = String(view.board.length);
        this.#classic.checked = view.rules.hasClassicOdds;
    }

    get #modeName() {
        const name = this.#chosen.get('mode') ?? '';
        return name === 'levels' || Object.hasOwn(modes, name) ? name : 'classic';
    }

    /** @param {View} view */
    #describe({ board, rules }) {
        return `${this.#modeName} ${board.length} ${rules.hasClassicOdds}`;
    }
}
