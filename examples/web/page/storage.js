/* exported browserStorage */
'use strict';

/** Every use of `localStorage` may throw, even naming it. @type {GameStorage} */
const browserStorage = (() => {
    const prefix = 'lib2048/';

    /** @param {unknown} error */
    function problemOf(error) {
        const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
        return { problem: `this browser's storage is ${isFull ? 'full' : 'blocked'}` };
    }

    return {
        read(key) {
            try {
                return { value: localStorage.getItem(prefix + key) };
            } catch (error) {
                return problemOf(error);
            }
        },
        write(key, value) {
            try {
                localStorage.setItem(prefix + key, value);
                return {};
            } catch (error) {
                return problemOf(error);
            }
        },
    };
})();
