package skirmish;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** What the student's code prints during one request, up to a limit. */
final class Screen extends OutputStream {
    /** Marks a place where the program waited for a person. */
    static final int PAUSE = 0;
    /** Marks that it has a button, a timer or a thread that may be waiting for what never comes here. */
    static final int UNDRIVEN = 1;

    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private boolean keeps;
    private int room;

    void clear() {
        kept.reset();
        keeps = false;
        room = 1 << 20;
    }

    void record(int bytes) {
        keeps = true;
        room = bytes;
    }

    void mark(int mark) {
        if (keeps) {
            kept.write(mark);
        }
    }

    String text() {
        return new String(kept.toByteArray(), StandardCharsets.UTF_8);
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
        Threads.notePrint();
        if (length > room) {
            room = 0;
            throw Driver.stop("flood");
        }
        room -= length;
        if (keeps) {
            kept.write(bytes, from, length);
        }
    }
}
