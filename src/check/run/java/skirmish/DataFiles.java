package skirmish;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;

/** Finds the file that a student's code means, though it names the place that it had on the student's computer. */
final class DataFiles {
    private static final File GRID = new File("data.txt");

    private DataFiles() {}

    /** A name that fits no file is left for the student's code to write, or to miss. */
    static String locate(String name) {
        File file = new File(name.replace('\\', '/'));
        if (file.getName().equalsIgnoreCase(GRID.getName()) && GRID.exists()) {
            return GRID.getPath();
        }
        File found = file.exists() ? file : search(file.getName());
        return (found == null ? file : found).getPath();
    }

    static URL resource(String name) {
        File file = new File(locate(name));
        try {
            return file.exists() ? file.toURI().toURL() : null;
        } catch (MalformedURLException impossible) {
            throw new AssertionError(impossible);
        }
    }

    /** Each data file is in the working folder under its bare name too. Windows and macOS ignore its case. */
    private static File search(String name) {
        for (File file : new File(".").listFiles()) {
            if (file.isFile() && file.getName().equalsIgnoreCase(name)) {
                return file;
            }
        }
        return null;
    }
}
