package skirmish;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Loads the student's classes anew, so that no static field outlives its game. */
final class FreshLoader extends ClassLoader {
    private static final Path FOLDER = Paths.get(System.getProperty("java.class.path")).toAbsolutePath();
    private static final Map<String, byte[]> CLASSES = new ConcurrentHashMap<>();

    /** Memory to let go of when the student's code has taken all the rest, so that we can say so. */
    private static byte[] reserve;

    FreshLoader() {
        super(ClassLoader.getSystemClassLoader().getParent());
        Unseen.forget();
        reserve = reserve == null ? new byte[1 << 20] : reserve;
    }

    static void release() {
        reserve = null;
    }

    /** The files have been compiled again. */
    static void forgetClasses() {
        CLASSES.clear();
    }

    static boolean isStudents(String name) {
        return CLASSES.containsKey(name);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.startsWith(Detours.class.getName()) || name.startsWith(StandIns.PREFIX)
            || name.equals("skirmish.Edits")) {
            return StandIns.LOADER.loadClass(name);
        }
        // Asking the parent first costs an exception for each class.
        return isStudents(name) && findLoadedClass(name) == null ? findClass(name) : super.loadClass(name, resolve);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            if (!isStudents(name)) {
                Path file = FOLDER.resolve(name.replace('.', '/') + ".class");
                CLASSES.put(name, Rewriter.rewrite(Files.readAllBytes(file)));
            }
        } catch (IOException missing) {
            throw new ClassNotFoundException(name);
        }
        byte[] code = CLASSES.get(name);
        return defineClass(name, code, 0, code.length);
    }

    @Override
    protected URL findResource(String name) {
        return DataFiles.resource(name);
    }
}
