/* exported describeGame, describeRules, describeAnalysis, describeMove, verdictOn */
'use strict';

// The game in words.

const directionNames = ['up', 'right', 'down', 'left'];

/** @param {Square} square */
function nameOf({ value, isWall }) {
    if (isWall) return 'wall';
    return value ? String(value) : 'empty';
}

/** @param {Square} square */
function describeSquare(square) {
    return `${nameOf(square)} in row ${square.row + 1}, column ${square.column + 1}`;
}

/** @param {Step} step */
function describeStep({ isUndone, direction, slides, merges, spawns, removed }) {
    if (isUndone) return ['Undone.'];
    if (removed.length) return removed.map(({ from }) => `Removed ${describeSquare(from)}.`);
    if (direction === null) return [`Swapped ${slides.map(({ from }) => describeSquare(from)).join(' and ')}.`];
    return [
        `Moved ${directionNames[direction]}.`,
        ...(merges.length ? [`Made ${merges.map(nameOf).join(', ')}.`] : []),
        ...spawns.map((spawn) => `New ${describeSquare(spawn)}.`),
    ];
}

/**
 * For screen readers.
 * @param {Game} game
 * @param {Step | null} step
 */
function describeGame(game, step) {
    const { score, movesLeft } = game.view;
    const { title, note } = verdictOn(game);
    const limit = movesLeft === null ? '' : `${countOf(movesLeft, 'move')} left.`;
    return [...(step ? describeStep(step) : []), `Score ${score}.`, limit, title, note].filter(Boolean).join(' ');
}

/** How the game stands, with the words that lie over the board. @param {Game} game */
function verdictOn({ hasBegun, mode, view }) {
    const isOutOfMoves = view.movesLeft === 0;
    const made = view.hasWon ? `You made ${view.rules.target}.` : '';
    if (!hasBegun) return { state: 'waiting', title: '', note: '' };
    if (view.isPausedAtWin || (view.hasWon && (mode.kind === 'level' || isOutOfMoves)))
        return { state: 'won', title: 'You win!', note: made };
    if (view.canRevive) return { state: 'stuck', title: 'Stuck!', note: 'A power-up can still save the game.' };
    if (view.isOver) return { state: 'over', title: isOutOfMoves ? 'Out of moves' : 'Game Over!', note: made };
    return { state: 'playing', title: '', note: '' };
}

/** @param {View} view */
function describeRules({ board, rules: { merges, target, moveLimit, removes, swaps } }) {
    return [
        describeMerges(merges),
        board.flat().some((square) => square.isWall) && 'Tiles stop at walls.',
        moveLimit ? `Make ${target} in ${countOf(moveLimit, 'move')}.` : `Make ${target}.`,
        removes + swaps > 0 && 'A power-up costs no move.',
    ]
        .filter(Boolean)
        .join(' ');
}

/** @param {Rules['merges']} merges */
function describeMerges(merges) {
    if (merges === 'doubling') return 'Equal tiles merge.';
    if (merges === 'fibonacci') return 'Neighbours in 1, 1, 2, 3, 5, 8, 13… merge.';
    if (merges.length === 0) return 'No tiles merge.';
    return `These merge: ${merges.slice(0, 6).join(', ')}${merges.length > 6 ? '…' : '.'}`;
}

/**
 * @param {Analysis} analysis
 * @param {View} view
 */
function describeAnalysis({ chance, error, best }, { hasWon, rules, removesLeft, swapsLeft }) {
    const move = `The best move is ${directionNames[best]}.`;
    const odds = `${percent(chance)} of its games${removesLeft + swapsLeft > 0 ? ' without power-ups' : ''}`;
    if (hasWon) return `You have made ${rules.target}. ${move}`;
    if (error === 0) return `Perfect play makes ${rules.target} in ${odds}. ${move}`;
    if (error >= 0.5) return `This game is too long to tell the chance of ${rules.target}. ${move}`;
    return `The coach makes ${rules.target} in about ${odds}, give or take ${percent(error)}. ${move}`;
}

/**
 * @param {ReviewedMove} move
 * @param {number} number From 1.
 */
function describeMove({ played, best, grade, isChance, isExact, value, loss }, number) {
    const verdict = ['the best', 'good', 'an inaccuracy', 'a mistake', 'a blunder'][grade];
    const sentences = [`Move ${number}, ${directionNames[played]}, was ${verdict}.`];
    if (best === played) return value > 0 ? sentences[0] : `At move ${number}, the game was already lost.`;
    sentences.push(`It was better to go ${directionNames[best]}.`);
    if (!isChance) sentences.push(`That was worth about ${countOf(Math.ceil(loss), 'point')}.`);
    else if (isExact) sentences.push(`The chance fell from ${percent(value)} to ${percent(value - loss)}.`);
    return sentences.join(' ');
}

/** Only a certainty is 0% or 100%. @param {number} share */
function percent(share) {
    if (share > 1e-9 && share < 0.005) return 'under 1%';
    return share >= 0.995 && share < 1 - 1e-9 ? 'over 99%' : `${Math.round(100 * Math.abs(share))}%`;
}

/**
 * @param {number} count
 * @param {string} noun
 */
function countOf(count, noun) {
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
