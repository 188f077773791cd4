package skirmish;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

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
        System.setIn(new Keyboard(Integer.parseInt(words[0]), words[2].split("\t", -1)));
        Entry.runMain(new FreshLoader().loadClass(className));
    }

    /** Gives one line at a time, as a person does, so that a new `Scanner` for each loses nothing. */
    private static final class Keyboard extends InputStream {
        /** Marks the place in the output where the program waited. */
        private static final int PAUSE = 0;

        private final int lines;
        private final String[] keys;
        private int typed;
        private byte[] line = {};
        private int taken;
        private boolean closed;

        Keyboard(int lines, String[] keys) {
            this.lines = lines;
            this.keys = keys;
        }

        @Override
        public int read() throws IOException {
            if (closed) {
                throw new IOException("Stream closed");
            }
            if (available() == 0) {
                Driver.SCREEN.write(PAUSE);
                if (typed == lines) {
                    throw Driver.stop("waiting");
                }
                line = (keys[Math.min(typed++, keys.length - 1)] + "\n").getBytes(StandardCharsets.UTF_8);
                taken = 0;
            }
            return line[taken++];
        }

        @Override
        public int read(byte[] into, int from, int room) throws IOException {
            int count = 0;
            while (count < room && (count == 0 || available() > 0)) {
                into[from + count++] = (byte) read();
            }
            return count;
        }

        @Override
        public int available() {
            return line.length - taken;
        }

        @Override
        public void close() {
            closed = true;
        }
    }
}
