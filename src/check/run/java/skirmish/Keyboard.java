package skirmish;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Gives one line at a time, as a person does, so that a new `Scanner` for each loses nothing. */
final class Keyboard extends InputStream {
    /** There is only one, since `java.lang.IO` keeps the first that it sees. */
    static final Keyboard KEYBOARD = new Keyboard();
    /** A program that asks this often whether a key was pressed is waiting for one. */
    private static final int POLLS = 50;

    /** The ants game types nothing, and closes any number of message boxes. */
    private int pausesLeft = Integer.MAX_VALUE;
    private String[] keys = {""};
    private int typed;
    private byte[] line = {};
    private int taken;
    private int polls;
    private int printsBefore;
    private boolean closed;

    private Keyboard() {}

    /** The last of the keys is typed again and again. */
    void reset(int pauses, String[] newKeys) {
        pausesLeft = pauses;
        keys = newKeys;
        typed = 0;
        taken = line.length;
        closed = false;
    }

    /** Waits for nothing but a person's go-ahead, as a message box does. */
    void pause() {
        Threads.stopIfLeftOver();
        if (typed > 0) {
            Threads.awaitAnswer(printsBefore);
        }
        Driver.SCREEN.mark(Screen.PAUSE);
        printsBefore = Threads.prints();
        if (pausesLeft-- <= 0) {
            throw Driver.stop("waiting");
        }
    }

    String readLine() {
        pause();
        polls = 0;
        return keys[Math.min(typed++, keys.length - 1)];
    }

    @Override
    public int read() throws IOException {
        if (closed) {
            throw new IOException("Stream closed");
        }
        if (taken == line.length) {
            type();
        }
        return line[taken++];
    }

    @Override
    public int read(byte[] into, int from, int room) throws IOException {
        int count = 0;
        while (count < room && (count == 0 || taken < line.length)) {
            into[from + count++] = (byte) read();
        }
        return count;
    }

    @Override
    public int available() {
        if (taken == line.length && ++polls > POLLS) {
            type();
        }
        return line.length - taken;
    }

    @Override
    public void close() {
        closed = true;
    }

    private void type() {
        line = (readLine() + "\n").getBytes(StandardCharsets.UTF_8);
        taken = 0;
    }
}
