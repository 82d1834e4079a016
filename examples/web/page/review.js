/* exported ReviewScreen */
'use strict';

/** The coach's review of a game. It shows one move at a time, on the board as it was before that move. */
class ReviewScreen {
    #library;
    #coach;
    #dialog = /** @type {HTMLDialogElement} */ (element('review-dialog'));
    #slider = /** @type {HTMLInputElement} */ (element('review-move'));
    #progress = /** @type {HTMLProgressElement} */ (element('review-progress'));
    #canvas = new BoardCanvas(/** @type {HTMLCanvasElement} */ (element('review-canvas')));
    /** @type {ReplayViewer | null} */
    #viewer = null;
    /** @type {ReviewedMove[]} */
    #moves = [];
    /** @type {CoursePlot | null} */
    #plot = null;
    #takeBack = () => {};

    /**
     * @param {GameModule} library
     * @param {CoachWorker} coach
     */
    constructor(library, coach) {
        this.#library = library;
        this.#coach = coach;
        this.#dialog.addEventListener('close', () => this.#dialog.open || this.#takeBack());
        this.#slider.addEventListener('input', () => this.#showMove(this.#slider.valueAsNumber - 1));
        element('plot').addEventListener('click', ({ clientX, clientY }) => {
            if (this.#plot) this.#showMove(this.#plot.moveAt(clientX, clientY));
        });
    }

    /** @param {string} replay */
    begin(replay) {
        this.#viewer?.delete();
        this.#viewer = new this.#library.ReplayViewer(replay);
        this.#canvas.point(null);
        this.#progress.value = 0;
        this.#showState('working', 'The coach is going through the game…');
        element('accuracy').textContent = '';
        this.#viewer.render(0, (view) => {
            this.#showBoard(view);
            this.#takeBack = this.#coach.ask({
                task: 'review',
                text: replay,
                view,
                onProgress: (done) => (this.#progress.value = done),
                onAnswer: (review) => this.#showReview(review, view.rules.target),
                onFailure: (message) => this.#showState('empty', message),
            });
        });
    }

    /**
     * @param {Review} review
     * @param {number} target
     */
    #showReview({ accuracy, moves }, target) {
        if (moves.length === 0) return this.#showState('empty', 'This game has no move to review.');
        this.#moves = moves;
        const { worst } = (this.#plot = new CoursePlot(moves));
        const chances = moves.filter((move) => move.isChance);
        // A search that is not exact looks only some way ahead.
        const word = chances.every((move) => move.isExact) ? 'Chance of' : 'Outlook for';
        element('chance-key').textContent = chances.length ? `${word} ${target}` : '';
        element('score-key').textContent = chances.length < moves.length ? 'Expected score' : '';
        element('worst-key').textContent = worst.length ? 'Worst moves' : '';
        element('accuracy').textContent = `${Math.round(100 * accuracy)}% accuracy`;
        element('worst').replaceChildren(
            ...[...worst]
                .sort((a, b) => a - b)
                .map((index) => {
                    const onclick = () => this.#showMove(index);
                    return newElement('button', { onclick, ariaLabel: `Move ${index + 1}` }, `${index + 1}`);
                }),
        );
        this.#slider.max = String(moves.length);
        this.#showState('done', '');
        this.#showMove(worst[0] ?? 0);
        this.#slider.focus();
    }

    /** @param {number} index */
    #showMove(index) {
        const move = this.#moves[index];
        this.#viewer?.render(move.step, (view) => this.#showBoard(view));
        this.#canvas.point(move.value > 0 ? move.best : null);
        this.#plot?.showCursor(index);
        this.#slider.valueAsNumber = index + 1;
        for (const button of elements('#worst button')) button.ariaPressed = `${button.textContent === `${index + 1}`}`;
        element('review-text').textContent = describeMove(move, index + 1);
    }

    /** @param {View} view */
    #showBoard({ board }) {
        this.#canvas.show(board, null);
        listTiles(element('review-tiles'), board);
    }

    /**
     * @param {'working' | 'done' | 'empty'} state
     * @param {string} text
     */
    #showState(state, text) {
        this.#progress.hidden = state !== 'working';
        element('course').hidden = state !== 'done';
        element('review-text').textContent = text;
    }
}
