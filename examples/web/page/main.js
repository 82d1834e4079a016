'use strict';

async function main() {
    const canvas = new BoardCanvas(/** @type {HTMLCanvasElement} */ (element('canvas')));
    const display = new Display(canvas);
    let library;
    try {
        library = await loadGame();
    } catch {
        display.showMessage('The game could not load. It needs WebAssembly, and lib2048-game.js beside this page.');
        return;
    }
    const coach = new CoachWorker();
    const controller = new Controller(library, coach, display);
    const dialogs = new Dialogs(library, controller, new ReviewScreen(library, coach));

    listenToControls(controller, dialogs);
    listenForKeys(controller, display);
    listenForPointer(controller, canvas);
    addEventListener('storage', () => controller.catchUp());
    addEventListener('pageshow', () => controller.catchUp()); // A page that Back brings up has missed those events.
    addEventListener('hashchange', () => dialogs.openLink());
    dialogs.openLink();
}

main().finally(() => element('page').removeAttribute('aria-busy'));
