/* exported BrowserStorage */
'use strict';

/**
 * The keys of the browser's storage that start with a prefix. Every use of that storage may throw, even naming it.
 * What it refuses waits in memory, with all later writes, until they all fit. So a game is never written over unless
 * its copy is stored too.
 * @implements {GameStorage}
 */
class BrowserStorage {
    /** Why not all is stored, if it is not. @type {'' | 'blocked' | 'full'} */
    trouble = '';

    #prefix;
    #area;
    /** @type {Map<string, string>} */
    #unsaved = new Map();
    /** What this tab last stored or took up under each key. @type {Map<string, string | null>} */
    #seen = new Map();

    /** @param {'localStorage' | 'sessionStorage'} area */
    constructor(folder = '', area = 'localStorage') {
        this.#prefix = `lib2048/${folder}`;
        this.#area = area;
    }

    /** @param {string} key */
    read(key) {
        return this.#unsaved.get(key) ?? this.#readStored(key);
    }

    /**
     * @param {string} key
     * @param {string} value
     */
    write(key, value) {
        this.#unsaved.set(key, value);
        try {
            this.#storeAll([...this.#unsaved]);
            for (const [name, text] of this.#unsaved) this.#seen.set(name, text);
            this.#unsaved.clear();
            this.trouble = '';
        } catch (error) {
            this.trouble = error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
        }
    }

    /**
     * Whether there is a value that this tab has not seen: from an earlier visit, or from another tab.
     * @param {string} key
     */
    hasNews(key) {
        const value = this.#readStored(key);
        const isNew = value !== null && value !== this.#seen.get(key);
        this.#seen.set(key, value);
        if (isNew) this.#unsaved.delete(key);
        return isNew;
    }

    /** All or nothing. @param {[string, string][]} entries */
    #storeAll([[key, value], ...rest]) {
        const area = window[this.#area];
        const old = area.getItem(this.#prefix + key);
        area.setItem(this.#prefix + key, value);
        try {
            if (rest.length) this.#storeAll(rest);
        } catch (error) {
            if (old === null) area.removeItem(this.#prefix + key);
            else area.setItem(this.#prefix + key, old);
            throw error;
        }
    }

    /** @param {string} key */
    #readStored(key) {
        try {
            return window[this.#area].getItem(this.#prefix + key);
        } catch {
            this.trouble = 'blocked';
            return null;
        }
    }
}
