package skirmish;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Runs a student's classes for `skirmish check`. Each line that it reads gets a line of JSON. */
public final class Driver {
    /** One of the two games. */
    interface Game {
        void serve(String verb, String rest, Json reply) throws Exception;
    }

    private static final long CPU_NANOS = 1_000_000_000L;
    private static final long WALL_NANOS = 6_000_000_000L;
    private static final OutputStream REPLIES = new FileOutputStream(FileDescriptor.out);

    static final Screen SCREEN = new Screen();
    private static volatile boolean busy;
    private static volatile int requests;
    /** Why the student's code was stopped. It is kept here, since that code may catch what is thrown. */
    private static volatile Json breakdown;

    private Driver() {}

    /** Takes `ants` or `grid`, and the name of the student's class. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Game game = arguments[0].equals("ants") ? new Ants(arguments[1]) : new Grid(arguments[1]);
        Thread worker = new Thread() {
            @Override
            public void run() {
                try {
                    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                        send(answer(game, line));
                    }
                } catch (IOException gone) {
                    // Nobody is left to tell.
                }
                Runtime.getRuntime().halt(0);
            }
        };
        worker.start();
        watch(worker);
    }

    /** Our own slow work must not be taken for a hang. */
    static void restartWatch() {
        requests++;
    }

    /** Gives what to throw through the student's code. */
    static Error stop(String kind) {
        Threads.stopIfLeftOver();
        Error stop = new Error(kind);
        if (breakdown == null) {
            breakdown = describe(kind, "", stop.getStackTrace());
        }
        Threads.end();
        return stop;
    }

    private static Json answer(Game game, String line) throws IOException {
        String[] words = line.split(" ", 2);
        Json reply = new Json();
        // New streams, since the student's code may have closed the last.
        System.setOut(new PrintStream(SCREEN, false, "UTF-8"));
        System.setErr(System.out);
        SCREEN.clear();
        breakdown = null;
        requests++;
        busy = true;
        try {
            if (words[0].equals("edit")) {
                Edits.begin(words[1]);
            } else if (words[0].equals("seen")) {
                Edits.tell(reply);
            } else {
                game.serve(words[0], words.length > 1 ? words[1] : "", reply);
            }
        } catch (Throwable thrown) {
            crashed(thrown);
        }
        busy = false;
        return reply.put("output", SCREEN.text()).put("breakdown", breakdown);
    }

    static void crashed(Throwable thrown) {
        boolean wrapper = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        if (wrapper && thrown.getCause() != null) {
            crashed(thrown.getCause());
        } else if (breakdown == null) {
            FreshLoader.release();
            String message = thrown.getMessage() == null ? "" : ": " + thrown.getMessage();
            breakdown = describe("crash", thrown.getClass().getSimpleName() + message, thrown.getStackTrace());
        }
    }

    /** Judges by processor time where it can, so that a busy machine is not taken for a hang. */
    @SuppressWarnings("deprecation") // `getId` has no successor in Java 8.
    private static void watch(Thread worker) throws IOException, InterruptedException {
        while (worker.isAlive()) {
            int request = requests;
            long began = System.nanoTime();
            long usedBefore = -1;
            for (Thread.sleep(100); busy && request == requests; Thread.sleep(100)) {
                long used = ManagementFactory.getThreadMXBean().getThreadCpuTime(worker.getId());
                usedBefore = usedBefore < 0 ? used : usedBefore;
                if (used - usedBefore > CPU_NANOS || System.nanoTime() - began > WALL_NANOS) {
                    boolean isOurs = Unseen.mayBeAwaited(began + (System.nanoTime() - began) / 2);
                    Json hang = describe("hang", isOurs ? "a window or a sound to wait for" : "", worker.getStackTrace());
                    send(new Json().put("output", SCREEN.text()).put("breakdown", hang));
                    Runtime.getRuntime().halt(0);
                }
            }
        }
    }

    private static Json describe(String kind, String what, StackTraceElement[] stack) {
        Json description = new Json().put("kind", kind).put("what", what);
        // Endless recursion repeats a few calls a thousand times.
        Set<String> seen = new HashSet<>();
        List<Json> frames = new ArrayList<>();
        for (StackTraceElement frame : stack) {
            String at = frame.getFileName() + ":" + frame.getLineNumber();
            if (FreshLoader.isStudents(frame.getClassName()) && seen.add(at)) {
                if (frames.isEmpty()) {
                    description.put("at", at);
                }
                frames.add(new Json().put("at", at).put("method", frame.getMethodName()));
            }
        }
        return description.put("stack", frames);
    }

    private static synchronized void send(Json reply) throws IOException {
        // A process that the student's code started may have left a line unfinished.
        REPLIES.write(("\n" + reply + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
