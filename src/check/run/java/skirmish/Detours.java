package skirmish;

import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;

/** What a student's code gets in place of the JDK's exits, sleeps, dice, console and file names. */
public final class Detours {
    /** The dice differ from game to game, but not from check to check. So a program always gets the same report. */
    private static SplittableRandom seeds = new SplittableRandom(0);

    private Detours() {}

    /** One JVM has to last for many games. */
    public static void exit(int status) {
        throw Driver.stop("exit");
    }

    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    public static void halt(Runtime runtime, int status) {
        exit(status);
    }

    public static void sleep(long milliseconds) throws InterruptedException {
        Threads.nap();
    }

    public static void sleep(long milliseconds, int nanoseconds) throws InterruptedException {
        Threads.nap();
    }

    public static void sleep(Duration time) throws InterruptedException {
        Threads.nap();
    }

    public static void sleep(TimeUnit unit, long time) throws InterruptedException {
        Threads.nap();
    }

    public static double random() {
        return new Random().nextDouble();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, new Random());
    }

    private static synchronized long nextSeed() {
        return seeds.nextLong();
    }

    static synchronized void reseed(long seed) {
        seeds = new SplittableRandom(seed);
    }

    public static Path get(String first, String... more) {
        return Paths.get(DataFiles.locate(Paths.get(first, more).toString()));
    }

    public static Path get(URI address) {
        return Paths.get(address);
    }

    public static Path of(String first, String... more) {
        return get(first, more);
    }

    public static Path of(URI address) {
        return get(address);
    }

    public static Console console() {
        return new Console();
    }

    /** The JDK has a console only at a terminal. */
    public static final class Console {
        private Console() {}

        public String readLine() {
            return Keyboard.KEYBOARD.readLine();
        }

        public String readLine(String format, Object... values) {
            return printf(format, values).readLine();
        }

        public char[] readPassword() {
            return readLine().toCharArray();
        }

        public char[] readPassword(String format, Object... values) {
            return readLine(format, values).toCharArray();
        }

        public Console printf(String format, Object... values) {
            System.out.printf(format, values);
            return this;
        }

        public Console format(String format, Object... values) {
            return printf(format, values);
        }

        public PrintWriter writer() {
            return new PrintWriter(System.out, true);
        }

        public Reader reader() {
            return new InputStreamReader(Keyboard.KEYBOARD, charset());
        }

        public Charset charset() {
            return StandardCharsets.UTF_8;
        }

        public boolean isTerminal() {
            return true;
        }

        public void flush() {}
    }

    public static final class Random extends java.util.Random {
        private static final long serialVersionUID = 1;

        public Random() {
            super(nextSeed());
        }

        public Random(long seed) {
            super(seed);
        }
    }

    public static final class File extends java.io.File {
        private static final long serialVersionUID = 1;

        public File(String name) {
            super(DataFiles.locate(name));
        }

        public File(String folder, String name) {
            this(new java.io.File(folder, name).getPath());
        }

        public File(java.io.File folder, String name) {
            this(new java.io.File(folder, name).getPath());
        }

        public File(URI address) {
            super(address);
        }
    }

    public static final class FileReader extends java.io.FileReader {
        public FileReader(String name) throws FileNotFoundException {
            super(DataFiles.locate(name));
        }

        public FileReader(java.io.File file) throws FileNotFoundException {
            this(file.getPath());
        }

        /** Java 8 has no constructor to take the charset, and a grid is the same in all the usual ones. */
        public FileReader(String name, Charset charset) throws FileNotFoundException {
            this(name);
        }

        public FileReader(java.io.File file, Charset charset) throws FileNotFoundException {
            this(file);
        }

        public FileReader(FileDescriptor file) {
            super(file);
        }
    }

    public static final class FileInputStream extends java.io.FileInputStream {
        public FileInputStream(String name) throws FileNotFoundException {
            super(DataFiles.locate(name));
        }

        public FileInputStream(java.io.File file) throws FileNotFoundException {
            this(file.getPath());
        }

        public FileInputStream(FileDescriptor file) {
            super(file);
        }
    }
}
