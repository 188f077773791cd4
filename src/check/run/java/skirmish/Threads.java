package skirmish;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/** The threads of one run of a grid program. They are known by the class loader that they inherit. */
final class Threads {
    /** A thread that sleeps this often while nothing is printed is waiting for something, or plays music. */
    private static final int IDLE_NAPS = 300;
    private static final int IDLE_LOOKS = 20;
    private static final long LOOK_NANOS = 200_000;

    private static final Map<Thread, Integer> NAPS = new ConcurrentHashMap<>();
    private static volatile ClassLoader loader;
    private static volatile Thread main;
    private static volatile Thread lastPrinter;
    private static volatile int prints;

    private Threads() {}

    static void begin(ClassLoader fresh) {
        loader = fresh;
        main = Thread.currentThread();
        main.setContextClassLoader(fresh);
        // The death of a thread that plays a sound does not stop the game.
        Thread.setDefaultUncaughtExceptionHandler(new Thread.UncaughtExceptionHandler() {
            @Override
            public void uncaughtException(Thread thread, Throwable thrown) {
                if (!isLeftOver() && thread == lastPrinter) {
                    Driver.crashed(thrown);
                    end();
                }
            }
        });
    }

    /** Wakes the run's other threads. Each is stopped when it next prints, reads or sleeps. */
    static synchronized void end() {
        for (Thread thread : others()) {
            thread.interrupt();
        }
        loader = null;
    }

    static boolean isLeftOver() {
        ClassLoader own = Thread.currentThread().getContextClassLoader();
        return own instanceof FreshLoader && own != loader;
    }

    static void stopIfLeftOver() {
        if (isLeftOver()) {
            throw new Error("its run is over");
        }
    }

    /** Takes the place of every sleep. */
    static void nap() throws InterruptedException {
        stopIfLeftOver();
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        NAPS.put(Thread.currentThread(), naps(Thread.currentThread()) + 1);
        if (naps(Thread.currentThread()) > IDLE_NAPS) {
            LockSupport.parkNanos(LOOK_NANOS);
        }
    }

    static void notePrint() {
        stopIfLeftOver();
        lastPrinter = Thread.currentThread();
        prints++;
        if (!NAPS.isEmpty()) {
            NAPS.clear();
        }
    }

    static int prints() {
        return prints;
    }

    /** A thread that only reads must not get its next line before the program has answered the last. */
    static void awaitAnswer(int printsBefore) {
        if (Thread.currentThread() == lastPrinter || others().isEmpty()) {
            return;
        }
        long until = System.nanoTime() + 200_000_000L;
        while (loader != null && (prints == printsBefore || isAtWork(lastPrinter)) && System.nanoTime() < until) {
            LockSupport.parkNanos(LOOK_NANOS);
        }
    }

    /** A program goes on after its `main`, while a thread is at work. Tells whether any is left waiting. */
    static boolean awaitOthers() {
        // A thread that has just been woken still seems to wait, so they have to be idle at several looks.
        for (int idleLooks = 0; idleLooks < IDLE_LOOKS; idleLooks++) {
            boolean isAnyLeft = false;
            for (Thread thread : others()) {
                isAnyLeft |= !thread.isDaemon();
                idleLooks = !thread.isDaemon() && isAtWork(thread) ? 0 : idleLooks;
            }
            if (!isAnyLeft) {
                return false;
            }
            LockSupport.parkNanos(LOOK_NANOS);
        }
        return true;
    }

    private static boolean isAtWork(Thread thread) {
        Thread.State state = thread.getState();
        return (state == Thread.State.RUNNABLE || state == Thread.State.BLOCKED) && naps(thread) < IDLE_NAPS;
    }

    private static int naps(Thread thread) {
        return NAPS.getOrDefault(thread, 0);
    }

    private static List<Thread> others() {
        List<Thread> others = new ArrayList<>();
        Thread[] all = new Thread[loader == null ? 0 : 2 * main.getThreadGroup().activeCount()];
        for (int left = all.length == 0 ? 0 : main.getThreadGroup().enumerate(all); left > 0; left--) {
            Thread thread = all[left - 1];
            if (thread != Thread.currentThread() && thread.getContextClassLoader() == loader) {
                others.add(thread);
            }
        }
        return others;
    }
}
