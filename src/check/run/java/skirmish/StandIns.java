package skirmish;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Loads stand-ins for the JDK's windows, pictures and sounds, so that a program needs no display, font or speaker.
 * Each has the members of the real class, and {@link Unseen} does what little they do.
 */
final class StandIns extends ClassLoader {
    /** It comes before the real class's name. */
    static final String PREFIX = "unseen.";
    static final StandIns LOADER = new StandIns();

    private static final Pattern NAME =
        Pattern.compile("(?<=^|L)(?:java/(?:awt|applet)|javax/(?:swing|sound|imageio)|sun/audio)/[\\w/$]+");
    /** These are plain values, with which a game may well count. */
    private static final Pattern VALUE = Pattern.compile("java/awt/(?:Point|Dimension|Rectangle|Insets|Color|geom/.*)");

    private StandIns() {
        super(StandIns.class.getClassLoader());
    }

    /** Puts stand-ins into a name or a signature from a class file. */
    static String renamed(String text) {
        if (!text.contains("/")) {
            return text;
        }
        StringBuilder renamed = new StringBuilder();
        int copied = 0;
        for (Matcher name = NAME.matcher(text); name.find();) {
            if (needsOne(name.group())) {
                renamed.append(text, copied, name.start()).append(PREFIX.replace('.', '/'));
                copied = name.start();
            }
        }
        return renamed.append(text, copied, text.length()).toString();
    }

    private static boolean needsOne(String name) {
        try {
            Class<?> real = real(name.replace('/', '.'));
            return !VALUE.matcher(name).matches() && !real.isEnum() && !Throwable.class.isAssignableFrom(real);
        } catch (ClassNotFoundException missing) {
            return false;
        }
    }

    private static Class<?> real(String name) throws ClassNotFoundException {
        return Class.forName(name, false, StandIns.class.getClassLoader());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!name.startsWith(PREFIX)) {
            throw new ClassNotFoundException(name);
        }
        Driver.restartWatch();
        try {
            byte[] code = StandInWriter.write(real(name.substring(PREFIX.length())));
            return defineClass(name, code, 0, code.length);
        } catch (IOException failure) {
            throw new ClassNotFoundException(name, failure);
        }
    }
}
