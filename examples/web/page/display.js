/* exported element, Display */
'use strict';

/** @param {string} id */
function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Everything that the player sees or hears. */
class Display {
    static #directionNames = ['up', 'right', 'down', 'left'];

    #canvas = new BoardCanvas(/** @type {HTMLCanvasElement} */ (element('canvas')));

    /**
     * @param {View} view
     * @param {boolean} announce Whether a screen reader should speak of an ordinary turn.
     */
    show(view, announce) {
        const state = view.isOver ? 'over' : view.isPausedAtWin ? 'won' : 'playing';
        this.#canvas.show(view);
        element('stage').dataset.state = state;
        element('score').textContent = String(view.score);
        this.showBestScore(view.bestScore);
        this.showHint(null);
        element('also-won').hidden = !view.hasWon;

        // Unlike `disabled`, this lets a button keep the focus.
        element('reset').ariaDisabled = 'false';
        element('undo').ariaDisabled = String(!view.canUndo);
        element('hint').ariaDisabled = element('autoplay').ariaDisabled = String(state !== 'playing');
        if (state === 'won') element('keep-playing').focus();

        this.#listTiles(view.board);
        if (announce || state !== 'playing') element('news').textContent = Display.#newsOf(view);
    }

    /** @param {number} score */
    showBestScore(score) {
        element('best').textContent = String(score);
    }

    /** @param {Direction | 'thinking' | null} hint */
    showHint(hint) {
        const isKnown = typeof hint === 'number';
        element('arrow').hidden = !isKnown;
        if (isKnown) element('arrow').style.setProperty('--turns', String(hint));
        element('advice').textContent = isKnown ? `Hint: ${Display.#directionNames[hint]}` : hint ? 'Thinking…' : '';
    }

    /** @param {boolean} isOn */
    showAutoplay(isOn) {
        element('autoplay').ariaPressed = String(isOn);
    }

    /** @param {string} text */
    showMessage(text, isAboutSize = false) {
        element('message').textContent = text;
        element('size').ariaInvalid = String(isAboutSize);
    }

    /** @param {string[]} problems The library's messages, which start in lower case. */
    showProblems(problems) {
        const text = problems.map((problem) => `${problem[0].toUpperCase()}${problem.slice(1)}.`).join('\n');
        // Writing the same text again would have it read out again.
        if (element('problems').textContent !== text) element('problems').textContent = text;
    }

    /** @param {number[][]} board */
    #listTiles(board) {
        const table = /** @type {HTMLTableSectionElement} */ (element('tiles'));
        table.replaceChildren();
        for (const values of board) {
            const row = table.insertRow();
            for (const value of values) row.insertCell().textContent = value ? String(value) : 'empty';
        }
    }

    /** @param {View} view */
    static #newsOf({ turn, score, isOver, isPausedAtWin }) {
        const news = [];
        if (turn) {
            const { value, row, column } = turn.spawn;
            news.push(`Moved ${Display.#directionNames[turn.direction]}.`);
            if (turn.merges.length) news.push(`Made ${turn.merges.map((merge) => merge.value).join(', ')}.`);
            news.push(`New ${value} in row ${row + 1}, column ${column + 1}.`);
        }
        news.push(`Score ${score}.`);
        if (isOver) news.push('Game over.');
        if (isPausedAtWin) news.push('You win.');
        return news.join(' ');
    }
}
