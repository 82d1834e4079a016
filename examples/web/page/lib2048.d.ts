// What ../bindings.cpp and ../coach.cpp offer to the page.

/** Up, right, down, left. */
type Direction = 0 | 1 | 2 | 3;

interface Cell {
    row: number;
    column: number;
}

/** A cell and what is in it. An empty cell and a wall have the value 0. */
interface Square extends Cell {
    value: number;
    /** The tile's place in its series, from 1. */
    rank: number;
    isWall: boolean;
}

interface Path {
    from: Square;
    to: Square;
}

/** A turn or an edit, as it was made, even if it has just been undone. */
interface Step {
    isUndone: boolean;
    /** Null for an edit. */
    direction: Direction | null;
    slides: Path[];
    merges: Square[];
    spawns: Square[];
    removed: Path[];
}

interface Rules {
    /** For a series of the level's own, the pairs that merge, such as "1+2". */
    merges: 'doubling' | 'fibonacci' | string[];
    target: number;
    moveLimit: number | null;
    removes: number;
    swaps: number;
    hasClassicOdds: boolean;
    isClassic: boolean;
}

interface View {
    board: Square[][];
    rules: Rules;
    score: number;
    moveCount: number;
    movesLeft: number | null;
    removesLeft: number;
    swapsLeft: number;
    isOver: boolean;
    canRevive: boolean;
    hasWon: boolean;
    isPausedAtWin: boolean;
    canUndo: boolean;
    canRedo: boolean;
    /** The step that led here, if one did. */
    step: Step | null;
}

interface GameStorage {
    read(key: string): string | null;
    write(key: string, value: string): void;
}

type Failure = 'storeFailed' | 'newerVersion' | 'damaged' | 'otherGame';

/** The methods of the library's `Game`. A boolean says whether the call had its effect. */
interface Session {
    restart(level: string): void;
    retry(): boolean;
    play(direction: Direction): boolean;
    undo(): boolean;
    keepPlaying(): boolean;
    remove(cell: Cell): boolean;
    swap(a: Cell, b: Cell): boolean;
    toLevel(): string;
    toReplay(): string;
    toSave(): string;
    load(save: string): boolean;
    save(): boolean;
    /** False if there is no save. */
    resume(): boolean | Failure;
    takeStoreError(): Failure | null;
    bestScore(): number;
    render(show: (view: View) => void): void;
    /** Frees its memory. */
    delete(): void;
}

interface ReplayViewer {
    render(step: number, show: (view: View) => void): void;
    delete(): void;
}

interface GameModule {
    Session: new (level: string, storage: GameStorage, bestKey: string) => Session;
    ReplayViewer: new (replay: string) => ReplayViewer;
    /** Each is empty for a sound text. No other text may be given to the rest. */
    faultInLevel(text: string): string;
    faultInReplay(text: string): string;
}

interface Analysis {
    chance: number;
    /** 0 if the level was solved. */
    error: number;
    best: Direction;
}

/** As in the library's review.hpp, with the score before the move. */
interface ReviewedMove {
    step: number;
    score: number;
    played: Direction;
    best: Direction;
    /** From 0 for the best move to 4 for a blunder. */
    grade: number;
    /** Whether the value and the loss are chances of the target, or else points still to come. */
    isChance: boolean;
    isExact: boolean;
    value: number;
    loss: number;
}

interface Review {
    accuracy: number;
    moves: ReviewedMove[];
}

interface CoachModule {
    hint(level: string, seconds: number): Direction | null;
    analyse(level: string, seconds: number): Analysis;
    review(replay: string, showPercent: (percent: number) => void): Review;
}

// The build makes a script for each of these.
declare function loadGame(): Promise<GameModule>;
declare function loadCoach(): Promise<CoachModule>;
declare function loadStrongCoach(): Promise<CoachModule>;
declare const levelTexts: string[];
