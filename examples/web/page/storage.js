/* exported BrowserStorage */
'use strict';

/**
 * The keys of `localStorage` that start with a prefix. Every use of `localStorage` may throw, even naming it.
 * @implements {GameStorage}
 */
class BrowserStorage {
    /** Why the last failure happened. @type {'blocked' | 'full'} */
    trouble = 'blocked';

    #prefix;
    /** What this tab last wrote or took up under each key. @type {Map<string, unknown>} */
    #seen = new Map();

    constructor(folder = '') {
        this.#prefix = `lib2048/${folder}`;
    }

    /** @param {string} key */
    read(key) {
        try {
            return localStorage.getItem(this.#prefix + key);
        } catch {
            return undefined;
        }
    }

    /**
     * @param {string} key
     * @param {string} value
     */
    write(key, value) {
        try {
            localStorage.setItem(this.#prefix + key, value);
            this.#seen.set(key, value);
            return true;
        } catch (error) {
            this.trouble = error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
            return false;
        }
    }

    /**
     * Whether there is a value that this tab has not seen: from an earlier visit, or from another tab.
     * @param {string} key
     */
    hasNews(key) {
        const seen = this.#seen.get(key);
        const value = this.read(key);
        this.#seen.set(key, value);
        return typeof value === 'string' && value !== seen;
    }
}
