/* exported Shelf */
'use strict';

/** @typedef {{save: string, view: View | null}} Shelved A game that cannot be read has no view. */

/** The last few games of a mode that a new one replaced. They are stored a save to a line. */
class Shelf {
    static #room = 5;

    #library;
    #mode;
    /** @type {Shelved[]} */
    #games = [];

    /**
     * @param {GameModule} library
     * @param {Mode} mode
     */
    constructor(library, mode) {
        this.#library = library;
        this.#mode = mode;
    }

    /** The newest first. */
    get games() {
        return this.#games.flatMap(({ save, view }) => (view ? [{ save, view }] : []));
    }

    /** Takes up what an earlier visit or another tab has stored. */
    catchUp() {
        if (!this.#mode.storage.hasNews('replaced')) return;
        const saves = (this.#mode.storage.read('replaced') ?? '').split('\n').filter(Boolean);
        this.#games = saves.slice(0, Shelf.#room).map((save) => ({ save, view: this.#viewOf(save) }));
    }

    /**
     * @param {Shelved | null} added
     * @param {string} [taken] The save of a game that leaves the shelf.
     */
    update(added, taken) {
        const others = this.#games.filter(({ save }) => save !== taken);
        this.#games = (added ? [added, ...others] : others).slice(0, Shelf.#room);
        this.#mode.storage.write('replaced', this.#games.map(({ save }) => save).join('\n'));
    }

    /** @param {string} save */
    #viewOf(save) {
        const session = new this.#library.Session(this.#mode.level(), { read: () => null, write() {} }, '');
        /** @type {View | null} */
        let view = null;
        if (session.load(save)) session.render((shown) => (view = shown));
        session.delete();
        return view;
    }
}
