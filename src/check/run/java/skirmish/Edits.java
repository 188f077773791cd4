package skirmish;

import java.util.Arrays;

/**
 * The switches in the copy of a student's program on which small edits are tried. Each call names its site. At one
 * site the value is changed, and at all the others it stays as the student wrote it.
 */
public final class Edits {
    private static final int LESS = 1, EQUAL = 2, GREATER = 4;
    private static final int OPPOSITE = 1;

    /** For each site, the relations that it has met. Any that is no comparison meets only `EQUAL`. */
    private static final byte[] REACHED = new byte[1 << 15];
    private static boolean hasBegun;
    private static int editedSite = -1;
    private static int change;
    private static int steps;
    private static int mostSteps = Integer.MAX_VALUE;
    private static Integer nullMade;
    private static Integer nullStored;

    private Edits() {}

    /** `edit SITE CHANGE STEPS SEED`: holds until the next. A site of -1 is no edit. */
    static void begin(String request) {
        if (!hasBegun) {
            FreshLoader.forgetClasses();
            hasBegun = true;
        }
        String[] words = request.split(" ");
        editedSite = Integer.parseInt(words[0]);
        change = Integer.parseInt(words[1]);
        mostSteps = Integer.parseInt(words[2]);
        Detours.reseed(Long.parseLong(words[3]));
        steps = 0;
        nullMade = null;
        nullStored = null;
        Arrays.fill(REACHED, (byte) 0);
    }

    /** `seen`: what has happened since the last `edit`. */
    static void tell(Json reply) {
        Json reached = new Json();
        for (int site = 0; site < REACHED.length; site++) {
            if (REACHED[site] != 0) {
                reached.put(Integer.toString(site), REACHED[site]);
            }
        }
        reply.put("reached", reached).put("steps", steps).put("null_made", nullMade).put("null_stored", nullStored);
    }

    /** Tells whether this is the site to change. An endless loop is stopped here, long before the driver would notice. */
    private static boolean reach(int site, int relation) {
        REACHED[site] |= (byte) relation;
        if (++steps > mostSteps) {
            throw Driver.stop("crash");
        }
        return site == editedSite;
    }

    public static int number(int site, int value) {
        return reach(site, EQUAL) ? value + change : value;
    }

    public static double number(int site, double value) {
        return reach(site, EQUAL) ? value + change : value;
    }

    /** An operator is the set of relations for which it is true. The change is another such set. */
    public static boolean compare(int site, int operator, double left, double right) {
        int relation = left < right ? LESS : left > right ? GREATER : EQUAL;
        return ((reach(site, relation) ? change : operator) & relation) != 0;
    }

    public static boolean truth(int site, boolean value) {
        return value != reach(site, EQUAL);
    }

    /** What is added is taken away, or else left out. */
    public static int term(int site, int value) {
        return !reach(site, EQUAL) ? value : change == OPPOSITE ? -value : 0;
    }

    public static long term(int site, long value) {
        return term(site, 1) * value;
    }

    public static float term(int site, float value) {
        return term(site, 1) * value;
    }

    public static double term(int site, double value) {
        return term(site, 1) * value;
    }

    /** These two may be joined to a text, so they stay as they are. */
    public static char term(int site, char value) {
        return value;
    }

    public static <T> T term(int site, T value) {
        return value;
    }

    public static boolean makesNull(int site) {
        nullMade = nullStored == null ? Integer.valueOf(site) : nullMade;
        return reach(site, EQUAL);
    }

    public static <T> T stored(int site, T value) {
        reach(site, EQUAL);
        if (value == null && nullStored == null) {
            nullStored = site;
        }
        return value;
    }
}
