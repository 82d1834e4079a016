/* exported Dialogs */
'use strict';

/** The menu, the list of levels, pasting and sharing. */
class Dialogs {
    static #longestText = 100_000;

    #library;
    #controller;
    #review;
    #pasted = /** @type {HTMLTextAreaElement} */ (element('pasted'));

    /**
     * @param {GameModule} library
     * @param {Controller} controller
     * @param {ReviewScreen} review
     */
    constructor(library, controller, review) {
        this.#library = library;
        this.#controller = controller;
        this.#review = review;
    }

    showMenu() {
        const buttons = this.#controller.game.shelf.games.map(({ save, view }) => {
            const size = `${view.board.length}×${view.board[0].length}`;
            const name = `${size}, ${countOf(view.score, 'point')}, ${countOf(view.moveCount, 'move')}`;
            return this.#choice(() => this.#controller.bringBack(save), name);
        });
        element('earlier-games').replaceChildren(...buttons);
        element('earlier').hidden = buttons.length === 0;
        this.#open('menu-dialog');
    }

    showLevels() {
        const buttons = levelPack.map((level, index) => {
            const isWon = level.storage.read('won') !== null;
            const mark = newElement('b', { ariaLabel: `${index + 1}${isWon ? ', won' : ''}` }, `${index + 1}`);
            const button = this.#choice(() => this.#openLevel(level), mark, ` ${level.title}`);
            button.classList.toggle('won', isWon);
            button.autofocus = level === this.#controller.game.mode;
            button.ariaCurrent = String(button.autofocus);
            return button;
        });
        element('levels').replaceChildren(...buttons);
        element('levels-won').textContent = `${elements('#levels .won').length} of ${levelPack.length} won`;
        this.#open('levels-dialog');
    }

    nextLevel() {
        const next = levelPack[levelPack.indexOf(this.#controller.game.mode) + 1];
        if (next) this.#openLevel(next);
        else this.showLevels();
    }

    showReview(replay = this.#controller.game.toReplay()) {
        this.#open('review-dialog');
        this.#review.begin(replay);
    }

    showShare() {
        const { game } = this.#controller;
        const level = game.toLevel();
        const link = new URL(`#${new URLSearchParams({ open: level })}`, location.href);
        link.search = '';
        for (const [id, value] of Object.entries({ link: link.href, level, replay: game.toReplay() }))
            Object.assign(element(`shared-${id}`), { value });
        element('copied').textContent = '';
        this.#open('share-dialog');
    }

    /** @param {HTMLElement} button It follows its field. */
    async copy(button) {
        const field = /** @type {HTMLTextAreaElement} */ (button.previousElementSibling);
        field.select();
        try {
            await navigator.clipboard.writeText(field.value);
            element('copied').textContent = 'Copied.';
        } catch {
            element('copied').textContent = 'The browser would not copy it. It is selected, for you to copy.';
        }
    }

    showPaste(fault = '') {
        element('paste-fault').textContent = fault;
        this.#open('paste-dialog');
    }

    /** Plays a level or a board, or reviews a replay. */
    openPasted() {
        const text = this.#pasted.value;
        const isReplay = text.includes('2048replay');
        const fault = this.#faultIn(text, isReplay);
        if (fault) return this.showPaste(`That cannot be opened: ${fault}`);
        if (isReplay) return this.showReview(text);
        this.#close();
        this.#controller.openMode('pasted');
        this.#controller.begin(text);
    }

    /** The text leaves the address, so that a reload goes on with the game and does not begin it again. */
    openLink() {
        const text = new URLSearchParams(location.hash.slice(1)).get('open');
        if (text === null) return;
        history.replaceState(null, '', location.href.split('#')[0]);
        this.#pasted.value = text;
        this.openPasted();
    }

    /**
     * @param {string} text
     * @param {boolean} isReplay
     */
    #faultIn(text, isReplay) {
        if (text.length > Dialogs.#longestText) return `it is longer than ${Dialogs.#longestText} characters`;
        return isReplay ? this.#library.faultInReplay(text) : this.#library.faultInLevel(text);
    }

    /** @param {Mode} level */
    #openLevel(level) {
        this.#controller.openMode('levels', level);
        this.#controller.cancel();
    }

    /**
     * A button that closes its dialog.
     * @param {() => void} action
     * @param {(string | Node)[]} label
     */
    #choice(action, ...label) {
        const onclick = () => {
            this.#close();
            action();
        };
        return newElement('button', { onclick }, ...label);
    }

    /** @param {string} id */
    #open(id) {
        const dialog = /** @type {HTMLDialogElement} */ (element(id));
        this.#controller.pause();
        if (dialog.open) return;
        this.#close();
        dialog.showModal();
    }

    #close() {
        /** @type {HTMLDialogElement | null} */ (document.querySelector('dialog[open]'))?.close();
    }
}
