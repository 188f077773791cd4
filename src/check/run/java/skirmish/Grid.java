package skirmish;

/** Runs a grid program's `main`, and types a line whenever it waits for one. */
final class Grid implements Driver.Game {
    private final String className;

    Grid(String className) {
        this.className = className;
    }

    /** `run LINES BYTES KEYS`: the keys have tabs between them, and the last is typed again and again. */
    @Override
    public void serve(String verb, String rest, Json reply) throws Exception {
        String[] words = rest.split(" ", 3);
        Driver.SCREEN.record(Integer.parseInt(words[1]));
        Keyboard.KEYBOARD.reset(Integer.parseInt(words[0]), words[2].split("\t", -1));
        System.setIn(Keyboard.KEYBOARD);
        ClassLoader loader = new FreshLoader();
        Threads.begin(loader);
        try {
            Entry.runMain(loader.loadClass(className));
            if (Threads.awaitOthers()) {
                Driver.SCREEN.mark(Screen.UNDRIVEN);
            }
        } finally {
            Threads.end();
            // Another thread may have woken this one, to stop it.
            Thread.interrupted();
        }
    }
}
